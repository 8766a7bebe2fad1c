//! Starting and stopping the use of a GPU.
//!
//! Each PE makes one allocation, which its node's other PEs map:
//!
//! ```text
//! | the program's heap | an arena for each team | control | state | every PE's heap | the node's PEs |
//! ```

use super::copier::{Copier, Hands, STAGING_BYTES};
use super::courier::Courier;
use super::driver::{Bound, Driver, Export, Handle, Resource};
use super::kernel::Kernel;
use super::layout::{Arena, Control, LAYOUT_VERSION, Mailbox, State};
use super::parcel::Mapped;
use super::queue::Queue;
use super::teams::Teams;
use super::{faults, modules, proxy, rma, teams};
use crate::boot::Membership;
use crate::collective::group::Purpose;
use crate::runtime::collectives::{self, Among};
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
use std::thread::JoinHandle;
use std::{ptr, slice};

/// What each PE keeps in its host heap, for the node's others.
#[repr(C)]
pub(super) struct Card {
    lock: AtomicU64,
    export: Export,
    /// Addresses that stand for a `pSync` in GPU memory.
    pub sync_keys: [u8; 4096],
}

pub struct Session {
    pub me: &'static Membership,
    pub(super) driver: Arc<Driver>,
    /// For the program's threads' own copies.
    pub(super) stream: Handle,
    pub(super) settings: GpuSettings,
    /// Whether kernels need the proxy for any PE. It then does every atomic.
    pub is_offloading: bool,
    heaps: BTreeMap<usize, Mapped>,
    /// What every PE's heap starts at a multiple of.
    pub(super) alignment: usize,
    pub(super) card: usize,
    mailbox: usize,
    pub(super) allocator: Mutex<Allocator>,
    pub(super) teams: Mutex<Teams>,
    /// `None` once the session is closing.
    copier: Mutex<Option<Copier>>,
    pub(super) kernel: Result<Kernel, String>,
    pub(super) is_closing: AtomicBool,
}

struct Open {
    session: Arc<Session>,
    proxy: JoinHandle<()>,
    resources: Vec<(Resource, Handle)>,
}

static OPEN: Mutex<Option<Open>> = Mutex::new(None);

pub fn current() -> Option<Arc<Session>> {
    lock(&OPEN).as_ref().map(|open| open.session.clone())
}

/// Ends the job unless a GPU is in use.
pub fn running(routine: Routine) -> Arc<Session> {
    let Some(session) = current() else {
        crate::boot::prepare_to_fail();
        fail!(routine, "called before rocshmem_init or after rocshmem_finalize")
    };
    lifetime::running(routine);
    modules::fill_waiting(&session);
    session
}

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

/// The world and its copies, the shared team, and the one for `barrier_all`.
fn arena_count(settings: &GpuSettings) -> usize {
    settings.most_teams + 2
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
    let card = heap::calloc(routine, 1, size_of::<Card>()).cast::<Card>();
    if card.is_null() {
        fail!(routine, "the host's symmetric heap is full; start the GPU before filling it");
    }
    let (heaps, exports) = map_heaps(routine, &gpu, card, heap..heap + len, is_offloading);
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
        card: card as usize,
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
    session.kernel.iter().for_each(|kernel| kernel.connect(routine, &session));
    // SAFETY: `close` takes the flag back before it frees the mailbox.
    faults::stop_kernels_at_exit(Some(unsafe { &(*session.mailbox()).is_ending }));
    // A put's local buffer may now be GPU memory, which the fast path would copy by itself.
    address::close_fast_path();
    rma::serve_host_api();

    let shared = session.clone();
    let proxy = Duty::GpuProxy.start(routine, move || proxy::serve(&shared));
    log::info!("GPU heap of {len} bytes; reverse offload: {}", session.is_offloading);
    *lock(&OPEN) = Some(Open { session, proxy, resources });
    collectives::barrier(routine, Among::WORLD);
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
    card: *mut Card,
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
        // SAFETY: the card is this PE's, and peers read it only after the barrier.
        unsafe { (&raw mut (*card).export).write(export) };
    }
    collectives::barrier(routine, Among::WORLD);
    let place =
        Place::of(card as usize, size_of::<Card>(), Access::Write).expect("it is in the heap");
    let map = |pe| {
        let card = place.on(pe).cast::<Card>();
        // SAFETY: the card has been written, and is freed only after the session's last use.
        let (export, lock) = unsafe { ((*card).export, &(*card).lock) };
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
    heap::free(routine, session.card as *mut u8);
}

impl Session {
    pub(super) fn own(&self) -> Mapped {
        self.heaps[&self.me.pe]
    }

    /// The heap of a PE on this node.
    pub(super) fn mapped(&self, pe: usize) -> Option<Mapped> {
        self.heaps.get(&pe).copied()
    }

    /// The address at which kernels reach `pe`'s heap by themselves.
    pub(super) fn direct(&self, pe: usize) -> Option<usize> {
        let is_allowed = pe == self.me.pe || self.settings.backend != Backend::Ro;
        self.mapped(pe).filter(|_| is_allowed).map(|heap| heap.start)
    }

    pub(super) fn arena_address(&self, number: usize) -> usize {
        self.own().start + self.settings.heap_bytes + number * size_of::<Arena>()
    }

    pub(super) fn control_address(&self) -> usize {
        self.own().start + self.own().len
    }

    /// What modules are filled from.
    pub(super) fn state_address(&self) -> usize {
        self.control_address() + size_of::<Control>()
    }

    pub(super) fn mailbox(&self) -> *mut Mailbox {
        self.mailbox as *mut Mailbox
    }

    pub(super) fn queue(&self) -> Queue<'_> {
        let mailbox = self.mailbox();
        // SAFETY: the pinned memory holds a mailbox and a word for each PE, and these are atomics.
        unsafe {
            Queue {
                requests: &(*mailbox).requests,
                replies: &(*mailbox).replies,
                issued: &(*mailbox).issued,
                completed: &(*mailbox).completed,
                oldest: slice::from_raw_parts(mailbox.add(1).cast(), self.me.n_pes()),
            }
        }
    }

    /// Writes GPU memory of this PE's own allocation, and waits.
    ///
    /// # Safety
    /// Each piece must fit at its address.
    pub(super) unsafe fn write(&self, pieces: &mut [(usize, &[u8])]) {
        self.with_copier(|copier| {
            // SAFETY: passed on to the caller.
            unsafe { copier.write(pieces) };
            copier.finish();
        })
    }

    pub(super) fn with_copier<T>(&self, work: impl FnOnce(&mut Copier) -> T) -> T {
        work(lock(&self.copier).as_mut().expect("finalize overlaps no other call"))
    }

    /// Completes a parcel and returns its reply. `None` if it is malformed.
    pub(super) fn carry_out(&self, heap: Mapped, parcel: &[u8]) -> Option<Vec<u8>> {
        self.with_copier(|copier| heap.carry_out(copier, parcel))
    }

    /// Fills in the control block and the tables after it.
    fn describe_job(&self) {
        let (me, control) = (self.me, self.control_address());
        let (heaps_at, n_pes) = (self.state_address() + size_of::<State>(), me.n_pes());
        let node_pes_at = heaps_at + n_pes * size_of::<usize>();
        let mut near = [ptr::null_mut(); _];
        let is_near = |pe: &usize| self.direct(*pe).is_some();
        let lowest = me.pe.saturating_sub(near.len() - 1);
        let first = (lowest..=me.pe).rev().take_while(is_near).last().unwrap_or(me.pe);
        let near_pes = (first..n_pes).take_while(is_near).take(near.len()).count();
        for (entry, pe) in near.iter_mut().zip(first..first + near_pes) {
            *entry = self.heaps[&pe].start as *mut u8;
        }
        let state = State {
            heap: self.own().start as *mut u8,
            heap_bytes: self.settings.heap_bytes,
            first_near: first as u32,
            near_pes: near_pes as u32,
            atomic_pes: if self.is_offloading { 0 } else { near_pes as u32 },
            is_offloading: self.is_offloading.into(),
            near,
            my_pe: me.pe as i32,
            n_pes: n_pes as i32,
            arena_count: arena_count(&self.settings) as u32,
            most_contexts: self.settings.most_contexts as u32,
            heaps: heaps_at as *const _,
            node_pes: node_pes_at as *const _,
            arenas: self.arena_address(0) as *mut _,
            control: control as *mut _,
            mailbox: self.mailbox(),
            oldest: self.queue().oldest.as_ptr(),
            layout_version: LAYOUT_VERSION.into(),
        };
        (0..n_pes).for_each(|pe| self.queue().set_oldest(pe, None));
        let heaps: Vec<_> =
            (0..n_pes).flat_map(|pe| self.direct(pe).unwrap_or(0).to_le_bytes()).collect();
        let node_pes: Vec<_> =
            self.heaps.keys().flat_map(|&pe| (pe as i32).to_le_bytes()).collect();
        // SAFETY: `start` allocated room for all of these, and a state has no padding.
        unsafe {
            let state = slice::from_raw_parts((&raw const state).cast(), size_of::<State>());
            self.write(&mut [(control, &vec![0; size_of::<Control>()])]);
            self.write(&mut [
                (self.state_address(), state),
                (heaps_at, &heaps),
                (node_pes_at, &node_pes),
            ]);
        }
    }
}
