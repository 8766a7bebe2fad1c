//! Starting and stopping the use of a GPU.

use super::peers::{Peers, Reach};
use super::{HAS_OPENED, HostBlock, OPEN, Open, Session, arena_count, current, running};
use crate::base::fatal::{Routine, fail};
use crate::base::lock;
use crate::base::service_thread::ServiceThread;
use crate::base::settings::{Backend, GpuSettings, HeapKind};
use crate::boot::LocalPe;
use crate::collective::node::group::Purpose;
use crate::gpu::api::teams::{self, Teams};
use crate::gpu::api::{host_api, rma};
use crate::gpu::driver::{Driver, Resource};
use crate::gpu::engine::Engine;
use crate::gpu::kernel::Kernel;
use crate::gpu::layout::{Arena, Control, Mailbox, State};
use crate::gpu::offload::copier::{Copier, CopyBackend, STAGING_BYTES};
use crate::gpu::offload::copy_helper::CopyHelper;
use crate::gpu::offload::proxy;
use crate::gpu::{faults, modules};
use crate::runtime::teams::collectives;
use crate::runtime::teams::team::{self, TeamHandle};
use crate::runtime::{heap, instance};
use crate::segment::{Allocator, address};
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
pub(super) fn fold(routine: Routine, mine: u64, fold: fn(u64, u64) -> u64) -> u64 {
    team::run(routine, TeamHandle::WORLD, |world| world.fold(routine, Purpose::Heap, [mine], fold))
        [0]
}

/// Collective. Each word's maximum.
pub(in crate::gpu) fn greatest<const N: usize>(routine: Routine, mine: [u64; N]) -> [u64; N] {
    team::run(routine, TeamHandle::WORLD, |world| {
        world.fold(routine, Purpose::Heap, mine, u64::max)
    })
}

fn agreed_settings(routine: Routine, me: &LocalPe) -> GpuSettings {
    let mut settings = crate::base::settings::required(routine).gpu.clone();
    settings.heap_bytes = settings.heap_bytes.next_multiple_of(4096);
    if settings.backend == Backend::Ipc && me.uses_network() {
        fail!(routine, "ROCSHMEM_BACKEND=ipc cannot reach other nodes; unset it");
    }
    let names =
        ["ROCSHMEM_HEAP_SIZE", "ROCSHMEM_MAX_NUM_TEAMS", "ROCSHMEM_BACKEND or the heap's type"];
    let mode = usize::from(settings.backend == Backend::Ro)
        + 2 * usize::from(settings.heap_kind == Some(HeapKind::Host));
    let mine = [settings.heap_bytes, settings.most_teams, mode];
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
    let me = instance::running(routine).me;
    let settings = agreed_settings(routine, me);
    let driver = Arc::new(driver);
    let gpu = driver.bind();
    let len = symmetric_bytes(&settings);
    let total = len
        + size_of::<Control>()
        + size_of::<State>()
        + me.n_pes() * (size_of::<usize>() + size_of::<i32>());
    let heap = gpu
        .allocate_heap(settings.heap_kind, total)
        .unwrap_or_else(|problem| fail!(routine, "{problem}"));
    let kernel = Kernel::load_own(&gpu, driver.is_hip());
    let copies_split_words = driver.is_hip() || settings.heap_kind == Some(HeapKind::Host);
    let move_kernel = kernel.as_ref().ok().filter(|_| copies_split_words);
    let made = (|| {
        let mailbox = gpu.pin(size_of::<Mailbox>() + me.n_pes() * size_of::<AtomicU64>())?;
        let mut engine = Engine::new(driver.clone(), gpu.pin(STAGING_BYTES)?)?;
        move_kernel.map_or(Ok(()), |kernel| engine.use_kernel(kernel.moves, false))?;
        Ok::<_, String>((mailbox, engine, gpu.create_stream()?))
    })();
    let (mailbox, engine, stream) =
        made.unwrap_or_else(|error| fail!(routine, "cannot pin host memory for the GPU: {error}"));
    if let (Err(problem), true, 0) = (&kernel, copies_split_words, me.pe) {
        routine.warn(format_args!(
            "a kernel may see half of a word that the host writes, because {problem}"
        ));
    }

    let mut resources = engine.resources();
    resources.extend([
        (Resource::Pinned, mailbox),
        (Resource::Pinned, engine.staging),
        (Resource::Stream, stream),
    ]);
    resources.extend(kernel.iter().map(|kernel| (Resource::Module, kernel.module)));
    let host_block = heap::calloc(routine, 1, size_of::<HostBlock>()).cast::<HostBlock>();
    if host_block.is_null() {
        fail!(routine, "the host's symmetric heap is full; start the GPU before filling it");
    }
    let peers = Peers::map(routine, &driver, host_block, &heap, len);
    let reach = peers.choose_reach(routine, &settings, kernel.as_ref().ok(), stream);
    let is_offloading = me.uses_network() || reach != Reach::Everything;
    drop(gpu);
    let spawn_helper = || {
        let heaps = peers.for_helper(&heap, reach)?;
        CopyHelper::spawn_helper(&driver, &heaps, move_kernel.map(|kernel| &*kernel.path))
            .map_err(|error| error.to_string())
    };
    let courier = is_offloading
        .then(spawn_helper)
        .and_then(|hired| hired.map_err(|error| warn_of_no_helper(routine, me, error)).ok());
    let hands = courier.map_or(CopyBackend::InProcess(engine), CopyBackend::Helper);
    let Peers { heaps, imports, .. } = peers;
    let alignment = fold(routine, 1 << heap.start.trailing_zeros(), u64::min) as usize;

    let session = Arc::new(Session {
        me,
        driver,
        stream,
        is_offloading,
        has_peer_access: reach != Reach::Nothing,
        copies_split_words,
        heaps,
        alignment,
        host_block: host_block as usize,
        mailbox,
        allocator: Mutex::new(Allocator::new(settings.heap_bytes)),
        teams: Mutex::new(Teams::new(arena_count(&settings))),
        copier: Mutex::new(Some(Copier::new(hands))),
        kernel,
        is_closing: AtomicBool::new(false),
        registered: Default::default(),
        statistics: Default::default(),
        tensors: Default::default(),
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
    let proxy = ServiceThread::GpuProxy.start(routine, move || proxy::serve(&shared));
    log::info!("GPU heap of {len} bytes; reverse offload: {}", session.is_offloading);
    *lock(&OPEN) = Some(Open { session, proxy, resources, heap, imports });
    HAS_OPENED.store(true, Release);
    collectives::barrier_all(routine);
}

/// As on a GPU in exclusive mode, which allows no second process.
fn warn_of_no_helper(routine: Routine, me: &LocalPe, error: String) {
    if me.local_rank == 0 {
        routine.warn(format_args!(
            "reverse offload has no helper process ({error}); wait for each kernel before any \
             copy, free or other kernel's first launch, or on NVIDIA use MPS or a shared compute mode"
        ));
    }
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
    let Some(Open { proxy, resources, heap, imports, .. }) = lock(&OPEN).take() else { return };
    session.is_closing.store(true, Release);
    let _ = proxy.join();
    faults::stop_kernels_at_exit(None);
    modules::clear_all(&session);
    teams::close(routine, &session);
    drop(lock(&session.copier).take());
    // SAFETY: no kernel runs, the proxy has ended, and finalize may overlap no other call. A heap
    // is freed only once every peer has unmapped it.
    unsafe {
        imports.into_iter().for_each(|import| gpu.release_heap(import));
        meet();
        // A tensor that outlives the job must still have its memory.
        if lock(&session.tensors).live == 0 {
            gpu.release_heap(heap)
        } else {
            std::mem::forget(heap)
        }
        resources.into_iter().for_each(|(kind, handle)| gpu.release(kind, handle));
    }
    heap::free(routine, session.host_block as *mut u8);
}
