//! This process's use of a GPU.
//!
//! Each PE makes one allocation, which its node's other PEs map:
//!
//! ```text
//! | the program's heap | an arena for each team | control | state | every PE's heap | the node's PEs |
//! ```

mod lifetime;
mod peers;
mod probe;
mod state;

pub(super) use lifetime::greatest;
pub use lifetime::{close, open, try_open};

use super::api::teams::Teams;
use super::dlpack::Tensors;
use super::driver::{BusId, Driver, Export, Handle, HeapMemory, Resource};
use super::kernel::Kernel;
use super::layout::{Arena, Control, Mailbox};
use super::modules;
use super::offload::batch::Mapped;
use super::offload::copier::Copier;
use super::offload::queue::Queue;
use super::registered::Registered;
use super::statistics::Statistics;
use crate::base::fatal::{Routine, fail};
use crate::base::lock;
use crate::base::settings::GpuSettings;
use crate::boot::LocalPe;
use crate::segment::Allocator;
use std::collections::BTreeMap;
use std::slice;
use std::sync::atomic::Ordering::Acquire;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;

/// What each PE keeps in its host heap, for the node's others.
#[repr(C)]
pub(super) struct HostBlock {
    lock: AtomicU64,
    export: Export,
    gpu: BusId,
    /// Addresses that stand for a `pSync` in GPU memory.
    pub sync_keys: [u8; 4096],
}

pub struct Session {
    pub me: &'static LocalPe,
    pub(super) driver: Arc<Driver>,
    /// For the program's threads' own copies.
    pub(super) stream: Handle,
    pub(super) settings: GpuSettings,
    /// Whether kernels need the proxy for anything. It then does every atomic.
    pub is_offloading: bool,
    /// Whether kernels load and store the heaps of this node's other PEs.
    has_peer_access: bool,
    /// Whether the driver's copies may split a word, as the copier's do not.
    pub(super) copies_split_words: bool,
    heaps: BTreeMap<usize, Mapped>,
    /// What every PE's heap starts at a multiple of.
    pub(super) alignment: usize,
    pub(super) host_block: usize,
    mailbox: usize,
    pub(super) allocator: Mutex<Allocator>,
    pub(super) teams: Mutex<Teams>,
    /// `None` once the session is closing.
    copier: Mutex<Option<Copier>>,
    pub(super) kernel: Result<Kernel, String>,
    pub(super) is_closing: AtomicBool,
    pub registered: Mutex<Registered>,
    pub statistics: Statistics,
    pub(super) tensors: Mutex<Tensors>,
}

struct Open {
    session: Arc<Session>,
    proxy: JoinHandle<()>,
    resources: Vec<(Resource, Handle)>,
    heap: HeapMemory,
    imports: Vec<HeapMemory>,
}

static OPEN: Mutex<Option<Open>> = Mutex::new(None);

/// Spares a job with no GPU that lock in every `shmem_free`.
static HAS_OPENED: AtomicBool = AtomicBool::new(false);

pub fn current() -> Option<Arc<Session>> {
    if !HAS_OPENED.load(Acquire) {
        return None;
    }
    lock(&OPEN).as_ref().map(|open| open.session.clone())
}

/// Ends the job unless a GPU is in use.
pub fn running(routine: Routine) -> Arc<Session> {
    let Some(session) = current() else {
        crate::boot::prepare_to_fail();
        fail!(routine, "called before rocshmem_init or after rocshmem_finalize")
    };
    crate::runtime::instance::running(routine);
    modules::fill_waiting(&session);
    session
}

/// The program's teams, the world, the shared team, and the one for `barrier_all`.
fn arena_count(settings: &GpuSettings) -> usize {
    settings.most_teams + 3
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
        let is_allowed = pe == self.me.pe || self.has_peer_access;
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

    /// Completes a batch and returns its reply. `None` if it is malformed.
    pub(super) fn execute(&self, heap: Mapped, batch: &[u8]) -> Option<Vec<u8>> {
        self.with_copier(|copier| heap.execute(copier, batch))
    }
}
