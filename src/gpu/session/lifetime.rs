//! Starting and stopping the use of a GPU.

use super::{HAS_OPENED, HostBlock, OPEN, Open, Session, arena_count, current, running};
use crate::boot::Membership;
use crate::collective::group::Purpose;
use crate::gpu::copier::{Copier, Hands, STAGING_BYTES};
use crate::gpu::courier::Courier;
use crate::gpu::driver::{Bound, Driver, Export, Resource};
use crate::gpu::kernel::Kernel;
use crate::gpu::layout::{Arena, Control, Mailbox, State};
use crate::gpu::parcel::Mapped;
use crate::gpu::teams::Teams;
use crate::gpu::{faults, host_api, modules, proxy, rma, teams};
use crate::runtime::team::{self, TeamHandle};
use crate::runtime::{heap, lifetime};
use crate::segment::Allocator;
use crate::segment::address::{self, Access, Place};
use crate::sys::background::Duty;
use crate::sys::fatal::{Routine, fail};
use crate::sys::lock;
use crate::sys::settings::{Backend, GpuSettings, Settings};
use std::collections::BTreeMap;
use std::sync::atomic::Ordering::Release;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::{Arc, Mutex};

/// Collective. Ends the job if a PE has no GPU.
pub fn open(routine: Routine) {
    if current().is_none() {
        start(routine, Driver::open().unwrap_or_else(|problem| fail!(routine, "{problem}")));
    }
}

/// Collective. Fails on all PEs alike if one has no GPU.
pub fn try_open(routine: Routine) -> Result<Arc<Session>, String> {
    if current().is_none() {
        let driver = Driver::open();
        let all_have_one = fold(routine, driver.is_ok().into(), u64::min);
        let driver = driver?;
        if all_have_one == 0 {
            return Err("another PE has no GPU".into());
        }
        start(routine, driver);
    }
    Ok(running(routine))
}

/// Collective.
fn fold(routine: Routine, mine: u64, fold: fn(u64, u64) -> u64) -> u64 {
    team::run(routine, TeamHandle::WORLD, |world| world.fold(routine, Purpose::Heap, [mine], fold))
        [0]
}

fn agreed_settings(routine: Routine, me: &Membership) -> GpuSettings {
    let mut settings = Settings::from_environment().unwrap_or_else(|it| fail!(routine, "{it}")).gpu;
    settings.heap_bytes = settings.heap_bytes.next_multiple_of(4096);
    match settings.backend {
        Backend::Gda => {
            fail!(routine, "ROCSHMEM_BACKEND=gda is not supported; unset it, or use ro")
        }
        Backend::Ipc if me.spans_nodes() => {
            fail!(routine, "ROCSHMEM_BACKEND=ipc cannot reach other nodes; unset it")
        }
        _ => {}
    }
    let names = ["ROCSHMEM_HEAP_SIZE", "ROCSHMEM_MAX_NUM_TEAMS", "ROCSHMEM_BACKEND"];
    let mine = [settings.heap_bytes, settings.most_teams, (settings.backend == Backend::Ro).into()];
    let compare = |ours: [u64; 3], pe, theirs: [u64; 3]| {
        if let Some(index) = (0..3).find(|&index| ours[index] != theirs[index]) {
            fail!(routine, "{} differs on PE {pe}; give every PE the same", names[index]);
        }
        ours
    };
    team::run(routine, TeamHandle::WORLD, |world| {
        world.merge(routine, Purpose::Heap, mine.map(|it| it as u64), compare)
    });
    settings
}

fn symmetric_bytes(settings: &GpuSettings) -> usize {
    settings.heap_bytes + arena_count(settings) * size_of::<Arena>()
}

fn start(routine: Routine, driver: Driver) {
    let me = lifetime::running(routine).me;
    let settings = agreed_settings(routine, me);
    let is_offloading = me.spans_nodes() || settings.backend == Backend::Ro;
    let driver = Arc::new(driver);
    let gpu = driver.bind();
    let len = symmetric_bytes(&settings);
    let total = len
        + size_of::<Control>()
        + size_of::<State>()
        + me.n_pes() * (size_of::<usize>() + size_of::<i32>());
    let heap = gpu.allocate(total).unwrap_or_else(|error| {
        let mebibytes = total.div_ceil(1 << 20);
        fail!(
            routine,
            "cannot allocate {mebibytes} MiB of GPU memory ({error}); lower ROCSHMEM_HEAP_SIZE"
        )
    });
    let pinned = gpu.pin(size_of::<Mailbox>() + me.n_pes() * size_of::<AtomicU64>());
    let made = pinned.and_then(|it| Ok((it, gpu.pin(STAGING_BYTES)?, gpu.create_stream()?)));
    let (mailbox, staging, stream) =
        made.unwrap_or_else(|error| fail!(routine, "cannot pin host memory for the GPU: {error}"));
    let kernel = Kernel::load(&gpu, driver.is_hip());

    let mut resources = vec![(Resource::Memory, heap), (Resource::Pinned, mailbox)];
    resources.extend([(Resource::Pinned, staging), (Resource::Stream, stream)]);
    resources.extend(kernel.iter().map(|kernel| (Resource::Module, kernel.module)));
    let host_block = heap::calloc(routine, 1, size_of::<HostBlock>()).cast::<HostBlock>();
    if host_block.is_null() {
        fail!(routine, "the host's symmetric heap is full; start the GPU before filling it");
    }
    let (heaps, exports) = map_heaps(routine, &gpu, host_block, heap..heap + len, is_offloading);
    drop(gpu);
    let courier = is_offloading
        .then(|| Courier::hire(&driver, &exports))
        .and_then(|hired| hired.map_err(|error| warn_of_no_courier(routine, me, error)).ok());
    let hands =
        courier.map_or(Hands::Own { driver: driver.clone(), stream, staging }, Hands::Hired);
    let alignment = fold(routine, 1 << heap.trailing_zeros(), u64::min) as usize;

    let session = Arc::new(Session {
        me,
        driver,
        stream,
        is_offloading,
        heaps,
        alignment,
        host_block: host_block as usize,
        mailbox,
        allocator: Mutex::new(Allocator::new(settings.heap_bytes)),
        teams: Mutex::new(Teams::new(arena_count(&settings))),
        copier: Mutex::new(Some(Copier::new(hands))),
        kernel,
        is_closing: AtomicBool::new(false),
        settings,
    });
    session.describe_job();
    teams::open(routine, &session);
    modules::fill_all(&session);
    if let Ok(kernel) = &session.kernel {
        kernel.connect(routine, &session);
    }
    // SAFETY: `close` takes the flag back before it frees the mailbox.
    faults::stop_kernels_at_exit(Some(unsafe { &(*session.mailbox()).is_ending }));
    // A put's local buffer may now be GPU memory, which the fast path would copy by itself.
    address::close_fast_path();
    host_api::serve();

    let shared = session.clone();
    let proxy = Duty::GpuProxy.start(routine, move || proxy::serve(&shared));
    log::info!("GPU heap of {len} bytes; reverse offload: {}", session.is_offloading);
    *lock(&OPEN) = Some(Open { session, proxy, resources });
    HAS_OPENED.store(true, Release);
    team::barrier_all(routine);
}

/// As on a GPU in exclusive mode, which allows no second process.
fn warn_of_no_courier(routine: Routine, me: &Membership, error: std::io::Error) {
    if me.seat == 0 {
        routine.warn(format_args!(
            "reverse offload has no helper process ({error}); use MPS or a shared compute mode, or \
             else wait for each kernel before any copy, free or other kernel's first launch"
        ));
    }
}

/// Collective. Returns the node's heaps, and each one's address with what a courier needs to map it.
fn map_heaps(
    routine: Routine,
    gpu: &Bound,
    host_block: *mut HostBlock,
    own: std::ops::Range<usize>,
    is_offloading: bool,
) -> (BTreeMap<usize, Mapped>, Vec<(usize, Export)>) {
    let me = lifetime::running(routine).me;
    let refuse = |what: std::fmt::Arguments, error| -> ! {
        fail!(
            routine,
            "cannot {what} ({error}); give the node's PEs GPUs with peer access to each other, or \
             set RUSHMEM_CONDUIT=ucx"
        )
    };
    let pes = me.node_pes();
    if pes.len() > 1 || is_offloading {
        let export = gpu
            .export(own.start)
            .unwrap_or_else(|it| refuse(format_args!("share the GPU heap"), it));
        // SAFETY: the block is this PE's, and peers read it only after the barrier.
        unsafe { (&raw mut (*host_block).export).write(export) };
    }
    team::barrier_all(routine);
    let place = Place::of(host_block as usize, size_of::<HostBlock>(), Access::Write)
        .expect("it is in the heap");
    let map = |pe| {
        let host_block = place.on(pe).cast::<HostBlock>();
        // SAFETY: the block has been written, and is freed only after the session's last use.
        let (export, lock) = unsafe { ((*host_block).export, &(*host_block).lock) };
        let start = if pe == me.pe { Ok(own.start) } else { gpu.import(export) };
        let start =
            start.unwrap_or_else(|it| refuse(format_args!("map the GPU heap of PE {pe}"), it));
        ((pe, Mapped { start, len: own.len(), lock }), (start, export))
    };
    pes.into_iter().map(map).collect()
}

/// Collective. Does nothing if no GPU is in use.
pub fn close(routine: Routine) {
    let Some(session) = current() else { return };
    let gpu = session.driver.bind();
    gpu.await_device();
    rma::quiet(&session);
    // Not a plain barrier, which a PE that is still running could complete.
    let meet =
        || team::run(routine, TeamHandle::WORLD, |world| world.meet(routine, Purpose::Lifetime));
    meet();
    let Some(Open { proxy, resources, .. }) = lock(&OPEN).take() else { return };
    session.is_closing.store(true, Release);
    let _ = proxy.join();
    faults::stop_kernels_at_exit(None);
    modules::clear_all(&session);
    teams::close(routine, &session);
    drop(lock(&session.copier).take());
    // SAFETY: no kernel runs, the proxy has ended, and finalize may overlap no other call. A heap
    // is freed only once every peer has unmapped it.
    unsafe {
        for (_, heap) in session.heaps.iter().filter(|(pe, _)| **pe != session.me.pe) {
            gpu.release(Resource::Import, heap.start);
        }
        meet();
        resources.into_iter().for_each(|(kind, handle)| gpu.release(kind, handle));
    }
    heap::free(routine, session.host_block as *mut u8);
}
