//! This process's use of a GPU.
//!
//! Each PE makes one allocation, which its node's other PEs map:
//!
//! ```text
//! | the program's heap | an arena for each team | bounce buffers | control | state | tables by PE |
//! ```

mod agreement;
mod describe;
mod peers;
mod probe;
mod start;

pub(super) use agreement::{fold, greatest};
pub(super) use start::start;

use super::driver::{BusId, Driver, Export, Handle, HeapMemory, Resource, Stream};
use super::jobs::executor::{Allocation, Executor};
use super::jobs::staging::{Origin, SLOTS, Staging};
use super::jobs::{Job, batch};
use super::kernel::Kernels;
use super::layout::{Arena, Control, Mailbox};
use super::registered::Registered;
use super::statistics::Statistics;
use crate::base::fatal::{Routine, fail};
use crate::base::settings::GpuSettings;
use crate::base::{lock, lock_to_read, lock_to_write};
use crate::boot::LocalPe;
use crate::collective::members::Members;
use crate::runtime::teams::team::TeamHandle;
use crate::segment::Allocator;
use crate::segment::address;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::ptr;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::{Relaxed, Release};
use std::sync::{Arc, Mutex, RwLock};

/// How many host addresses stand for the `pSync` arrays in GPU memory. It is odd, since blocks lie at
/// multiples of a power of two.
pub(super) const SYNC_KEYS: usize = 511;

/// What each PE keeps in its host heap, for the node's others.
#[repr(C)]
pub(super) struct HostBlock {
    export: Export,
    gpu: BusId,
    /// On the node's first PE, the process and descriptor of the staging memory's file.
    staging: (u32, i32),
    pub sync_keys: [u64; SYNC_KEYS],
}

/// What kernels do by themselves to the heaps of the node's other PEs. The proxy does the rest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Reach {
    Nothing,
    LoadsAndStores,
    Everything,
}

#[derive(Default)]
pub(super) struct Teams {
    /// By arena: the handle that kernels use, and the host's team. Both are invalid while an arena
    /// is only reserved.
    pub arenas: Vec<Option<(u64, TeamHandle)>>,
    pub serial: u64,
}

/// The blocks that a tensor library owns.
#[derive(Default)]
pub(super) struct Tensors {
    pub live: usize,
    /// Offsets in the heap.
    pub dropped: BTreeSet<usize>,
}

pub struct Session {
    pub me: &'static LocalPe,
    pub(super) driver: Arc<Driver>,
    /// For the program's threads' own copies.
    pub(super) stream: Stream,
    pub(super) settings: GpuSettings,
    /// Whether kernels need the proxy for anything.
    pub is_offloading: bool,
    reach: Reach,
    /// Whether the driver's copies may split a word, as a job does not.
    pub(super) copies_split_words: bool,
    /// Those of this node's PEs, by PE.
    pub(super) allocations: BTreeMap<usize, Allocation>,
    own: Allocation,
    /// What every PE's heap starts at a multiple of.
    pub(super) alignment: usize,
    pub(super) host_block: usize,
    mailbox: usize,
    pub(super) allocator: Mutex<Allocator>,
    pub(super) teams: Mutex<Teams>,
    staging: Arc<Staging>,
    /// Held by the thread that is using the host area of the staging memory.
    pub(super) host_area: Mutex<()>,
    /// `None` once the session is closing.
    executor: Mutex<Option<Executor>>,
    pub(super) kernels: Result<Kernels, String>,
    /// Whether the proxy gives long transfers to the network's card. Set before any kernel posts one.
    pub(super) uses_rdma: AtomicBool,
    pub(super) is_closing: AtomicBool,
    pub registered: Mutex<Registered>,
    pub statistics: Statistics,
    pub(super) tensors: Mutex<Tensors>,
}

/// What must be released, in step with the other PEs, when the session closes.
pub(super) struct Holdings {
    pub heap: HeapMemory,
    pub imports: Vec<HeapMemory>,
    pub resources: Vec<(Resource, Handle)>,
}

static CURRENT: RwLock<Option<Arc<Session>>> = RwLock::new(None);

pub fn current() -> Option<Arc<Session>> {
    lock_to_read(&CURRENT).clone()
}

pub(super) fn set_current(session: Option<Arc<Session>>) {
    let heap = session.as_ref().map_or(0..0, |session| session.heap());
    *lock_to_write(&CURRENT) = session;
    address::set_device_heap(heap);
}

/// The program's teams, the world, the shared team, and the one for `barrier_all`.
fn arena_count(settings: &GpuSettings) -> usize {
    settings.most_teams + 3
}

impl Session {
    pub(super) fn own(&self) -> Allocation {
        self.own
    }

    fn heap(&self) -> Range<usize> {
        self.own.start..self.own.start + self.settings.heap_bytes
    }

    /// The offset of `bytes` at `address`, if all are in the program's part of the heap.
    pub fn offset_of(&self, address: usize, bytes: usize) -> Option<usize> {
        let offset = address.checked_sub(self.own.start)?;
        (offset.checked_add(bytes)? <= self.settings.heap_bytes).then_some(offset)
    }

    /// The address of the heap of a PE on this node.
    pub(super) fn mapped(&self, pe: usize) -> Option<usize> {
        self.allocations.get(&pe).map(|allocation| allocation.start)
    }

    /// The address at which kernels reach `pe`'s heap by themselves.
    pub(super) fn direct(&self, pe: usize) -> Option<usize> {
        self.mapped(pe).filter(|_| pe == self.me.pe || self.reach != Reach::Nothing)
    }

    /// Whether kernels reach every member's heap by themselves.
    pub(super) fn maps_all(&self, members: &Members) -> bool {
        (0..members.size).all(|rank| self.direct(members.pe(rank)).is_some())
    }

    /// The address through which this PE's kernels reach `address` on `pe`, or null.
    pub fn pointer(&self, address: usize, pe: usize) -> *mut u8 {
        let place = self.offset_of(address, 1).zip(self.direct(pe));
        place.map_or(ptr::null_mut(), |(offset, heap)| (heap + offset) as *mut u8)
    }

    pub(super) fn arena_address(&self, number: usize) -> usize {
        self.heap().end + number * size_of::<Arena>()
    }

    /// What modules are filled from.
    pub(super) fn state_address(&self) -> usize {
        self.own.control() + size_of::<Control>()
    }

    pub(super) fn mailbox(&self) -> *mut Mailbox {
        self.mailbox as *mut Mailbox
    }

    pub(super) fn staging(&self) -> &Staging {
        &self.staging
    }

    /// Ends the job if they did not load.
    pub(super) fn kernels(&self, routine: Routine) -> &Kernels {
        self.kernels.as_ref().unwrap_or_else(|problem| fail!(routine, "{problem}"))
    }

    /// # Safety
    /// The job must meet the conditions of `Executor::run`.
    pub(super) unsafe fn run(&self, job: &Job) {
        // SAFETY: the caller has checked the job's operations and its heap.
        unsafe { lock(&self.executor).as_mut().expect("finalize overlaps no other call").run(job) }
    }

    /// Under reverse offload, runs a peer's batch at `place` on this PE's heap. `None` if it is malformed.
    pub(super) fn run_batch(&self, place: usize) -> Option<batch::Header> {
        let (job, header) = batch::check(&self.staging, place, self.own.symmetric_bytes)?;
        // SAFETY: the operations have just been checked, and the heap is this PE's own.
        unsafe { self.run(&job) };
        Some(header)
    }

    /// Which part of the staging memory belongs to a PE of this node.
    pub(super) fn part_of(&self, pe: usize) -> Option<usize> {
        self.mapped(pe).map(|_| self.allocations.range(..pe).count())
    }

    /// Under reverse offload, hands the batch at `place` to `pe` if that is on this node. Returns its
    /// number on the link, which must have room.
    pub(super) fn post_to_link(&self, origin: Origin, pe: usize, place: usize) -> Option<usize> {
        let to = self.part_of(pe)?;
        let link = self.staging.link(origin, self.staging.parts.own, to);
        let number = link.posted.load(Relaxed) + 1;
        link.places[(number - 1) % SLOTS].store(place, Relaxed);
        link.posted.store(number, Release);
        self.staging.header_of(to).proxy_bell.ring();
        Some(number)
    }

    /// Ends the job if the helper process has died.
    pub(super) fn check_helper(&self) {
        if let Ok(executor) = self.executor.try_lock() {
            executor.iter().for_each(Executor::check_helper);
        }
    }

    /// Ends the helper process, and the thread that launches the service kernel.
    pub(super) fn stop_jobs(&self) {
        drop(lock(&self.executor).take());
    }
}
