//! Whether the library is running, and what it runs on.

use crate::base::current::{CurrentInJob, JobRef};
use crate::base::ending;
use crate::base::fatal::{Routine, fail};
use crate::base::settings::Settings;
use crate::boot::{self, LocalPe};
use crate::collective::node::sync_pool::SyncPool;
use crate::conduit::network::Network;
use crate::segment::Window;
use crate::sys::descriptor::Descriptor;
use crate::tools::waits::wait_table::WaitTable;
use std::sync::atomic::AtomicU8;
use std::sync::atomic::Ordering::{Acquire, Release};
use std::sync::{Arc, Mutex, OnceLock};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Phase {
    Unstarted,
    Running,
    Finalized,
    /// The job has ended and this process is running its exit handlers.
    Exiting,
    ForkedChild,
}

static PHASE: AtomicU8 = AtomicU8::new(Phase::Unstarted as u8);

#[inline]
pub(super) fn phase() -> Phase {
    use Phase::*;
    [Unstarted, Running, Finalized, Exiting, ForkedChild][usize::from(PHASE.load(Acquire))]
}

pub(super) fn enter(phase: Phase) {
    PHASE.store(phase as u8, Release);
}

/// All that an init builds for one job.
pub struct Instance {
    pub me: &'static LocalPe,
    pub pool: SyncPool,
    pub(super) window: Window,
    /// Kept open so that `rushmem waits` can find the job.
    pub(super) _job_file: Descriptor,
    pub(super) wait_table: Arc<WaitTable>,
    pub(super) settings: Arc<Settings>,
    pub(super) network: Option<&'static Network>,
}

/// Kept for later inits, which other PEs may reach without rebuilding theirs.
pub(super) static LAUNCHED: OnceLock<Instance> = OnceLock::new();
/// The instance of a job that the program formed itself. Finalize frees it.
pub(super) static FORMED: Mutex<Option<Arc<Instance>>> = Mutex::new(None);
/// One of those two, or none while no init is open.
pub(super) static CURRENT: CurrentInJob<Instance> = CurrentInJob::none();

#[inline]
pub(super) fn current() -> Option<JobRef<Instance>> {
    CURRENT.get()
}

pub(super) struct Inits {
    /// How many inits have not yet been matched by a finalize.
    pub open: usize,
    pub start_pes_is_open: bool,
}

pub(super) static INITS: Mutex<Inits> = Mutex::new(Inits { open: 0, start_pes_is_open: false });

#[inline]
pub fn is_running() -> bool {
    PHASE.load(Acquire) == Phase::Running as u8
}

/// Whether a call that releases something comes too late to matter, as from a C++ destructor.
pub fn is_over() -> bool {
    !matches!(phase(), Phase::Unstarted | Phase::Running)
}

/// The running library. Ends the job if it is not running.
#[inline]
pub fn running(routine: Routine) -> JobRef<Instance> {
    current().filter(|_| is_running()).unwrap_or_else(|| not_running(routine))
}

/// Like `running`, but exit handlers and forked children may still ask who they are.
#[inline]
pub fn identity(routine: Routine) -> &'static LocalPe {
    current().filter(|_| phase() != Phase::Finalized).unwrap_or_else(|| not_running(routine)).me
}

#[cold]
pub(super) fn not_running(routine: Routine) -> ! {
    match phase() {
        Phase::Unstarted | Phase::Running => {
            boot::prepare_to_fail();
            fail!(routine, "called before shmem_init; call that first")
        }
        Phase::Finalized => fail!(routine, "called after finalize; call shmem_finalize last"),
        Phase::ForkedChild => fail!(routine, "called in a forked child, which is not a PE"),
        // The peers are leaving, and must not see this PE arrive anywhere.
        Phase::Exiting => ending::leave(ending::end_job(1, || ())),
    }
}
