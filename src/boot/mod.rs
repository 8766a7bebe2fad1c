//! Who am I, and where are the others: joining a job.

mod foreign;
pub mod job;
mod pmi;
mod pmix;
pub mod ticket;
pub mod unique_id;
mod watcher;

pub use foreign::say_farewell;

use crate::sys::fatal::{self, Routine, fail};
use crate::sys::{ending, lock, memory, wait};
use job::{Job, Presence};
use std::fs::File;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::{Mutex, OnceLock};

/// This process's place in a job.
pub struct Membership {
    pub job: Job,
    pub pe: usize,
    file: Mutex<Option<File>>,
    is_retired: AtomicBool,
}

static LAUNCHED: OnceLock<&'static Membership> = OnceLock::new();

/// The job that this process was launched in, or one of its own if it had no launcher.
pub fn launched(routine: Routine) -> &'static Membership {
    LAUNCHED.get_or_init(|| {
        if let Some(redeemed) = ticket::redeem() {
            let (job, file, pe) = redeemed.unwrap_or_else(|problem| fail!(routine, "{problem}"));
            return Membership::take_seat(routine, job, file, pe);
        }
        foreign::join(routine).unwrap_or_else(|| Membership::found(routine, 1))
    })
}

/// Makes a failure that comes before any init end the whole job, without waiting for other PEs.
pub fn prepare_to_fail() {
    if ending::has_job() {
        return;
    }
    if ticket::is_present() {
        launched(Routine(&"start-up"));
    } else if !foreign::connect_quietly() {
        fatal::set_pe(0);
    }
}

impl Membership {
    /// Creates a job, as its PE 0.
    fn found(routine: Routine, n_pes: usize) -> &'static Self {
        fatal::set_pe(0);
        let created = memory::create_file().and_then(|file| Ok((Job::create(&file, n_pes)?, file)));
        let (job, file) =
            created.unwrap_or_else(|error| fail!(routine, "cannot create shared memory: {error}"));
        Self::take_seat(routine, job, file, 0)
    }

    fn take_seat(routine: Routine, job: Job, file: File, pe: usize) -> &'static Self {
        let me = Self { job, pe, file: Mutex::new(Some(file)), is_retired: AtomicBool::new(false) };
        let me = Box::leak(Box::new(me));
        me.make_current();
        if !job.seat(pe).claim() {
            fail!(
                routine,
                "another process has already been this PE; launch each program by itself"
            );
        }
        if let Err(error) = watcher::start(me) {
            fail!(routine, "cannot start a thread: {error}; check `ulimit -u`");
        }
        me
    }

    /// Makes this the job that the process's messages and failures belong to.
    pub fn make_current(&self) {
        fatal::set_pe(self.pe);
        ending::set_job(Some(self.job.verdict()));
    }

    /// The job's memory: the `Job` block first, and then whatever the one caller adds.
    pub fn take_file(&self) -> File {
        lock(&self.file).take().expect("a job's memory is laid out once")
    }

    /// Leaves, after `depart`, a job that the caller started and cannot start again.
    pub fn retire(&self) {
        ending::set_job(LAUNCHED.get().map(|launched| launched.job.verdict()));
        self.is_retired.store(true, Release);
        self.job.verdict().wake_watchers();
    }

    pub fn n_pes(&self) -> usize {
        self.job.n_pes()
    }

    /// A barrier of all PEs for start-up, which needs nothing but the job block.
    pub fn muster(&self, routine: Routine) {
        let mine = self.job.seat(self.pe).musters.fetch_add(1, Release) + 1;
        self.await_all(|pe, seat| {
            let gone = seat.presence() == Presence::Gone;
            let arrived = seat.musters.load(Acquire) >= mine;
            if gone && !arrived {
                fail!(routine, "PE {pe} exited without calling it; every PE must");
            }
            arrived
        });
    }

    /// The barrier that ends a PE's use of the library. No collective can be mistaken for it.
    pub fn depart(&self) {
        let mine = self.job.seat(self.pe).departures.fetch_add(1, Release) + 1;
        self.await_all(|_, seat| seat.departures.load(Acquire) >= mine);
        self.job.seat(self.pe).set_presence(Presence::Finalized);
    }

    /// Whether `pe` is in `depart` while this PE is not, and so will join no other collective.
    #[inline]
    pub fn has_departed(&self, pe: usize) -> bool {
        self.job.seat(pe).departures.load(Acquire) > self.job.seat(self.pe).departures.load(Relaxed)
    }

    fn await_all(&self, arrived: impl Fn(usize, &job::Seat) -> bool) {
        let mut next = 0;
        wait::until_rung(self.job.bell(), || {
            while next < self.n_pes() && arrived(next, self.job.seat(next)) {
                next += 1;
            }
            (next == self.n_pes()).then_some(())
        });
        self.job.bell().ring();
    }
}
