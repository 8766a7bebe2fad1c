//! The checker: finds a program's errors while it runs.
//!
//! PEs exchange clocks and accesses through a hidden block of the symmetric heap (`area.rs`), so
//! one node and many work alike. A thread of the checker's delivers what has been held long enough,
//! compares the accesses that have reached this PE, and looks for deadlock.

mod access;
mod area;
mod buffers;
mod clock;
mod collectives;
mod deadlock;
mod finding;
mod handles;
mod history;
mod ignored;
mod locks;
mod mailbox;
mod memory;
mod notes;
mod operations;
mod origin;
mod problem;
mod queue;
mod races;
mod tally;

pub use area::Area;
pub use collectives::CheckedCollective;
pub use handles::{ContextOptions, ThreadLevel, set_requested_level};
pub use ignored::Ignored;
pub use memory::RED_ZONE;
pub(super) use notes::explain_failure;
pub use origin::Scope;
pub use problem::Problem;
pub use tally::{exit_status, global_exit_status, summarize};

use super::allocations::Allocations;
use super::names;
use super::site::{Site, SiteId};
use crate::base::current::{CurrentInJob, JobRef};
use crate::base::fatal::Routine;
use crate::base::service_thread::{self, ServiceThread};
use crate::base::{ending, lock};
use crate::boot::LocalPe;
use crate::segment::address::SymAddr;
use rustc_hash::FxHashSet;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::{Arc, Mutex, RwLock};
use std::thread::{self, JoinHandle};
use std::time::Duration;

/// How often the checker's thread runs while there is work, and while there is none.
const BUSY_TICK: Duration = Duration::from_millis(1);
const IDLE_TICK: Duration = Duration::from_millis(10);

/// The handles that the runtime gives the predefined context and team.
pub const DEFAULT_CONTEXT: usize = 1;
pub const SHARED_TEAM: usize = 2;

pub struct Checker {
    me: &'static LocalPe,
    area: Area,
    seed: u64,
    ignored: Ignored,
    /// Whether the job goes on after a finding.
    goes_on: bool,
    /// A hash of each finding that this PE has reported or silenced.
    reported: Mutex<FxHashSet<u64>>,
    has_summarized: AtomicBool,
    /// Counts this PE's writes and collectives.
    steps: AtomicU64,
    /// Whether this PE can synchronize through MPI or `shmem_ptr`, of which the checker sees
    /// nothing.
    has_unseen_synchronization: AtomicBool,
    origin: Mutex<origin::Origin>,
    history: Mutex<history::History>,
    allocations: Arc<RwLock<Allocations>>,
    handles: handles::Handles,
    collectives: Mutex<collectives::Collectives>,
    locks: Mutex<locks::Locks>,
    thread: Mutex<Option<JoinHandle<()>>>,
    is_closed: AtomicBool,
}

/// Whether any job of this process has been checked.
static HAS_RUN: AtomicBool = AtomicBool::new(false);
static OWNED: Mutex<Option<Arc<Checker>>> = Mutex::new(None);
static CURRENT: CurrentInJob<Checker> = CurrentInJob::none();

#[inline]
pub fn current() -> Option<JobRef<Checker>> {
    CURRENT.get()
}

/// What `open` needs to know of the init.
pub struct Start {
    /// Of `Area::bytes` zeros, on every PE.
    pub area: SymAddr,
    pub heap_offset: usize,
    pub seed: u64,
    pub ignored: Ignored,
    pub goes_on: bool,
    pub threads_before_init: Vec<i32>,
}

pub fn open(routine: Routine, me: &'static LocalPe, start: Start) {
    let area = Area::new(start.area, me.pe, me.n_pes());
    let checker = Arc::new(Checker {
        me,
        origin: Mutex::new(origin::Origin::new(&area, start.seed)),
        area,
        seed: start.seed,
        ignored: start.ignored,
        goes_on: start.goes_on,
        reported: Mutex::default(),
        has_summarized: AtomicBool::new(false),
        steps: AtomicU64::new(0),
        has_unseen_synchronization: AtomicBool::new(false),
        history: Mutex::default(),
        allocations: Arc::new(RwLock::new(Allocations::new(start.heap_offset))),
        handles: handles::Handles::new(),
        collectives: Mutex::default(),
        locks: Mutex::default(),
        thread: Mutex::default(),
        is_closed: AtomicBool::new(false),
    });
    *lock(&OWNED) = Some(Arc::clone(&checker));
    // SAFETY: `OWNED` keeps it until `close`, which comes after its thread has ended.
    let checker = unsafe { JobRef::new(&*checker) };
    names::use_allocations(&checker.allocations);
    notes::SEED.store(start.seed, Relaxed);
    CURRENT.set(Some(checker));
    HAS_RUN.store(true, Relaxed);
    let detector = deadlock::DeadlockDetector::new(&start.threads_before_init);
    *lock(&checker.thread) =
        Some(ServiceThread::Checker.start(routine, move || checker.run_thread(detector)));
}

/// Words for the end of a fatal error in a checked program, which say where the call was made.
pub fn describe_call_site() -> String {
    if !HAS_RUN.load(Relaxed) {
        return String::new();
    }
    // Once the job has ended, calls fail only because a peer has gone.
    super::HAS_BAD_CALL.fetch_or(ending::job_status().is_none(), Relaxed);
    let site = Site::here(Routine(&""));
    let is_call = !site.module.is_empty() && !service_thread::is_this_thread();
    if is_call { format!("; called at {}", site.place()) } else { String::new() }
}

/// Comes after the last barrier of finalize, while symmetric memory is still there.
pub fn stop() {
    if let Some(checker) = current() {
        checker.is_closed.store(true, Relaxed);
        let thread = lock(&checker.thread).take();
        if let Some(thread) = thread {
            thread.thread().unpark();
            // A panic would have ended the process.
            let _ = thread.join();
        }
    }
}

/// Frees a stopped checker.
pub fn close() {
    CURRENT.set(None);
    *lock(&OWNED) = None;
}

impl Checker {
    /// Starts one of the program's calls.
    pub(super) fn enter(&self, site: SiteId, thread: i32) {
        self.area.publish_sites_through(site);
        self.check_thread_level(site, thread);
    }

    /// From now on, accesses that do not overlap in time are taken to be ordered.
    pub fn expect_unseen_synchronization(&self) {
        self.has_unseen_synchronization.store(true, Relaxed);
    }

    fn run_thread(&self, mut detector: deadlock::DeadlockDetector) {
        // Many PEs on few cores would otherwise do little but this.
        let slowdown = self.me.job.records().len().div_ceil(16) as u32;
        while !self.is_closed.load(Relaxed) && ending::job_status().is_none() {
            let is_holding = self.deliver_overdue();
            let had_mail = self.read_mail();
            detector.look(self, is_holding);
            thread::park_timeout(
                slowdown * if is_holding || had_mail { BUSY_TICK } else { IDLE_TICK },
            );
        }
    }
}
