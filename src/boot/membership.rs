//! This process's place in a job.

use super::job::FILE_LABEL;
use super::job::{Job, Presence, Seat};
use super::{LAUNCHED, ward, watcher};
use crate::sys::fatal::{self, Routine, fail};
use crate::sys::settings::Settings;
use crate::sys::{ending, lock, memory};
use std::fs::File;
use std::ops::Range;
use std::sync::Mutex;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::{Relaxed, Release};
use std::thread::JoinHandle;

pub struct Membership {
    pub job: Job,
    pub pe: usize,
    /// This PE's index among those of its host.
    pub seat: usize,
    /// Whether each PE counts as a node of its own. Otherwise a node is a host.
    pub is_isolated: bool,
    pub(super) file: Mutex<Option<File>>,
    pub(super) ward: Mutex<Option<ward::Ward>>,
    watcher: Mutex<Option<JoinHandle<()>>>,
    pub(super) is_retired: AtomicBool,
}

/// Past ones too, which are never freed: other threads may still look at them.
static MEMBERSHIPS: Mutex<Vec<&'static Membership>> = Mutex::new(Vec::new());

/// Ends our threads, at the end of a process that has finalized.
pub fn retire_all() {
    lock(&MEMBERSHIPS).iter().for_each(|me| me.retire());
}

impl Membership {
    /// Creates the job's memory for this host.
    pub(super) fn found(
        routine: Routine,
        pe: usize,
        lay_out: impl FnOnce(&File) -> std::io::Result<Job>,
    ) -> &'static Self {
        fatal::set_pe(pe);
        let created = memory::create_file(FILE_LABEL).and_then(|file| Ok((lay_out(&file)?, file)));
        let (job, file) =
            created.unwrap_or_else(|error| fail!(routine, "cannot create shared memory: {error}"));
        Self::take_seat(routine, job, file, pe)
    }

    pub(super) fn take_seat(routine: Routine, job: Job, file: File, pe: usize) -> &'static Self {
        let me = Box::leak(Box::new(Self {
            job,
            pe,
            seat: job.directory().seat(pe).expect("a PE is on the host that it joins"),
            // A bad setting is reported once the job can be ended.
            is_isolated: Settings::from_environment().is_ok_and(|settings| settings.isolate_pes),
            file: Mutex::new(Some(file)),
            ward: Mutex::new(None),
            watcher: Mutex::new(None),
            is_retired: AtomicBool::new(false),
        }));
        me.make_current();
        if !me.own_seat().claim() {
            fail!(
                routine,
                "another process has already been this PE; launch each program by itself"
            );
        }
        *lock(&me.watcher) = Some(watcher::start(routine, me));
        lock(&MEMBERSHIPS).push(me);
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
        drop(lock(&self.watcher).take().map(JoinHandle::join));
    }

    #[inline]
    pub fn n_pes(&self) -> usize {
        self.job.directory().n_pes()
    }

    #[inline]
    pub fn own_seat(&self) -> &'static Seat {
        self.job.seat(self.seat)
    }

    pub fn spans_hosts(&self) -> bool {
        self.job.seats().len() < self.n_pes()
    }

    pub fn spans_nodes(&self) -> bool {
        self.block_of(self.pe).len() < self.n_pes()
    }

    /// The seat of a PE on this node.
    #[inline]
    pub fn seat_of(&self, pe: usize) -> Option<usize> {
        self.job.directory().seat(pe).filter(|_| !self.is_isolated || pe == self.pe)
    }

    /// The longest run of consecutive PEs on one node that includes `pe`.
    pub fn block_of(&self, pe: usize) -> Range<usize> {
        if self.is_isolated { pe..pe + 1 } else { self.job.directory().block(pe) }
    }

    /// The PEs on this node, in ascending order.
    pub fn node_pes(&self) -> Vec<usize> {
        self.job.seats().iter().map(Seat::pe).filter(|&pe| self.seat_of(pe).is_some()).collect()
    }

    pub fn count_received(&self, seat: usize) {
        self.job.received(seat).fetch_add(1, Relaxed);
    }

    /// A barrier of this host's PEs for start-up, which needs nothing but the job block.
    pub fn muster(&self, routine: Routine) {
        let all = self.job.seats().iter().map(|seat| &seat.musters);
        let is_gone = |index| self.job.seat(index).presence() == Presence::Gone;
        if let Err(index) = self.own_seat().musters.pass(all, self.job.bell(), is_gone) {
            fail!(
                routine,
                "PE {} exited without calling it; every PE must",
                self.job.seat(index).pe()
            );
        }
    }

    /// This host's part of the barrier that ends the use of the library. No collective can be
    /// mistaken for it.
    pub fn depart(&self) {
        let all = self.job.seats().iter().map(|seat| &seat.departures);
        // A PE that goes without entering ends the job.
        let _ = self.own_seat().departures.pass(all, self.job.bell(), |_| false);
    }

    /// How many times this PE has entered `depart`.
    #[inline]
    pub fn departures(&self) -> u64 {
        self.own_seat().departures.count()
    }

    /// Whether `pe`, of this node, is in `depart` while this PE is not, and so will join no other
    /// collective.
    #[inline]
    pub fn has_departed(&self, pe: usize) -> bool {
        self.seat_of(pe)
            .is_some_and(|seat| self.job.seat(seat).departures.count() > self.departures())
    }
}
