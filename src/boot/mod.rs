//! Who am I, and where are the others: joining a job.

pub mod job;
pub mod ticket;
mod watcher;

use crate::sys::fatal::{self, Routine, fail};
use crate::sys::{ending, memory, wait};
use job::{Job, Presence};
use std::fs::File;
use std::sync::OnceLock;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};

/// This process's place in its job.
pub struct Membership {
    pub job: Job,
    /// The job's memory: the `Job` block first, and then whatever the layers above add.
    pub file: File,
    pub pe: usize,
}

static MEMBERSHIP: OnceLock<Membership> = OnceLock::new();

/// Finds the job, without waiting for any other PE. From then on a failure ends all of it.
pub fn join(routine: Routine) -> &'static Membership {
    MEMBERSHIP.get_or_init(|| {
        let found = ticket::redeem().unwrap_or_else(alone);
        let me = found.unwrap_or_else(|problem| fail!(routine, "{problem}"));
        fatal::set_pe(me.pe);
        ending::join(me.job.verdict());
        if !me.job.seat(me.pe).claim() {
            fail!(
                routine,
                "another process has already been this PE; start each program with its own oshrun"
            );
        }
        me
    })
}

pub fn joined() -> Option<&'static Membership> {
    MEMBERSHIP.get()
}

fn alone() -> Result<Membership, String> {
    fatal::set_pe(0);
    let create = || {
        let file = memory::create_file()?;
        Ok(Membership { job: Job::create(&file, 1)?, file, pe: 0 })
    };
    create().map_err(|error: std::io::Error| format!("cannot create shared memory: {error}"))
}

impl Membership {
    pub fn n_pes(&self) -> usize {
        self.job.n_pes()
    }

    /// Starts the thread that ends this process when the job ends.
    pub fn watch(&'static self, routine: Routine) {
        if let Err(error) = watcher::start(self) {
            fail!(routine, "cannot start a thread: {error}; check `ulimit -u`");
        }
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
            // The watcher has not started during the first musters.
            watcher::check_lifelines(self);
            (next == self.n_pes()).then_some(())
        });
        self.job.bell().ring();
    }
}
