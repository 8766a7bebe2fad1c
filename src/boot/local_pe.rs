//! The PE that this process is: its job, its number and its local rank.

use super::LAUNCHED;
use super::job::{FILE_LABEL, Job, PeRecord, PeState};
use super::liveness::watcher::Watcher;
use crate::base::fatal::{self, Routine, fail};
use crate::base::settings;
use crate::base::{ending, lock};
use crate::sys::memory;
use std::fs::File;
use std::ops::Range;
use std::sync::Mutex;
use std::sync::atomic::Ordering::Relaxed;

pub struct LocalPe {
    pub job: Job,
    pub pe: usize,
    /// This PE's index among those of its node.
    pub local_rank: usize,
    /// Whether this PE shares symmetric memory with no other, as under `RUSHMEM_CONDUIT=ucx`.
    /// Otherwise its shared-memory domain is its whole node.
    pub is_isolated: bool,
    pub(super) file: Mutex<Option<File>>,
    pub(super) watcher: Watcher,
}

/// One for each job that this process has joined. None is ever freed, since other threads may
/// still be reading it.
static JOINED: Mutex<Vec<&'static LocalPe>> = Mutex::new(Vec::new());

/// Ends our threads, at the end of a process that has finalized.
pub fn retire_all() {
    lock(&JOINED).iter().for_each(|me| me.retire());
}

impl LocalPe {
    /// Creates the job's memory for this node.
    pub(super) fn create_job(
        routine: Routine,
        pe: usize,
        lay_out: impl FnOnce(&File) -> std::io::Result<Job>,
    ) -> &'static Self {
        fatal::set_pe(pe);
        let created = memory::create_file(FILE_LABEL).and_then(|file| Ok((lay_out(&file)?, file)));
        let (job, file) =
            created.unwrap_or_else(|error| fail!(routine, "cannot create shared memory: {error}"));
        Self::join(routine, job, file, pe)
    }

    pub(super) fn join(routine: Routine, job: Job, file: File, pe: usize) -> &'static Self {
        let me = &*Box::leak(Box::new(Self {
            job,
            pe,
            local_rank: job.directory().local_rank(pe).expect("a PE is on the node that it joins"),
            // A bad setting is reported once the job can be ended.
            is_isolated: settings::get().is_ok_and(|settings| settings.isolate_pes),
            file: Mutex::new(Some(file)),
            watcher: Watcher::default(),
        }));
        me.make_current();
        if !me.own_record().claim() {
            fail!(
                routine,
                "another process has already been this PE; launch each program by itself"
            );
        }
        me.watcher.start(routine, job, me.local_rank);
        lock(&JOINED).push(me);
        me
    }

    /// Makes this the job that the process's messages and failures belong to.
    pub fn make_current(&self) {
        fatal::set_pe(self.pe);
        ending::set_job(Some(self.job.exit()));
    }

    /// The job's memory: the `Job` block first, and then whatever the one caller adds.
    pub fn take_file(&self) -> File {
        lock(&self.file).take().expect("a job's memory is laid out once")
    }

    /// Leaves, after `finalize_barrier`, a job that the caller started and cannot start again.
    pub fn retire(&self) {
        ending::set_job(LAUNCHED.get().map(|launched| launched.job.exit()));
        self.watcher.stop(&self.job);
    }

    #[inline]
    pub fn n_pes(&self) -> usize {
        self.job.directory().n_pes()
    }

    #[inline]
    pub fn own_record(&self) -> &'static PeRecord {
        self.job.record(self.local_rank)
    }

    pub fn spans_nodes(&self) -> bool {
        self.job.records().len() < self.n_pes()
    }

    pub fn uses_network(&self) -> bool {
        self.run_of(self.pe).len() < self.n_pes()
    }

    /// The local rank of `pe`, if it is in this PE's shared-memory domain.
    #[inline]
    pub fn local_rank_of(&self, pe: usize) -> Option<usize> {
        self.job.directory().local_rank(pe).filter(|_| !self.is_isolated || pe == self.pe)
    }

    /// The longest run of consecutive PEs in one shared-memory domain that includes `pe`.
    pub fn run_of(&self, pe: usize) -> Range<usize> {
        if self.is_isolated { pe..pe + 1 } else { self.job.directory().run_of(pe) }
    }

    /// The number of shared-memory domains, if the PEs were dealt out to them in turn.
    pub fn cycle(&self) -> Option<usize> {
        if self.is_isolated { Some(self.n_pes()) } else { self.job.directory().cycle() }
    }

    /// The PEs of this shared-memory domain, in ascending order.
    pub fn shm_domain_pes(&self) -> Vec<usize> {
        self.job
            .records()
            .iter()
            .map(PeRecord::pe)
            .filter(|&pe| self.local_rank_of(pe).is_some())
            .collect()
    }

    pub fn count_received(&self, local_rank: usize) {
        self.job.received(local_rank).fetch_add(1, Relaxed);
    }

    /// A barrier of this node's PEs for start-up, which needs nothing but the job block.
    pub fn boot_barrier(&self, routine: Routine) {
        let all = self.job.records().iter().map(|record| &record.boot_barriers);
        let has_exited = |index| self.job.record(index).state() == PeState::Exited;
        if let Err(index) = self.own_record().boot_barriers.pass(all, self.job.bell(), has_exited) {
            fail!(
                routine,
                "PE {} exited without calling it; every PE must",
                self.job.record(index).pe()
            );
        }
    }

    /// This node's part of the barrier that ends the use of the library. No collective can be
    /// mistaken for it.
    pub fn finalize_barrier(&self) {
        let all = self.job.records().iter().map(|record| &record.finalize_barriers);
        // A PE that exits without entering ends the job by itself.
        let _ = self.own_record().finalize_barriers.pass(all, self.job.bell(), |_| false);
    }

    /// How many times this PE has entered `finalize_barrier`.
    #[inline]
    pub fn finalize_count(&self) -> u64 {
        self.own_record().finalize_barriers.count()
    }

    /// Whether `pe`, of this node, is in `finalize_barrier` while this PE is not. It will then
    /// join no other collective.
    #[inline]
    pub fn is_finalizing(&self, pe: usize) -> bool {
        self.local_rank_of(pe).is_some_and(|local_rank| {
            self.job.record(local_rank).finalize_barriers.count() > self.finalize_count()
        })
    }
}
