//! The thread that moves this PE's memory into huge pages as it comes into use, and gives freed
//! memory back to the system.
//!
//! Linux gives shared memory huge pages at a fault only if an administrator says so, but any
//! process may ask it to collapse small pages into one. Doing that at allocation would make an
//! untouched block cost its whole size. So the thread watches the size of the slot's files, and
//! when that grows it collapses the chunks that are in real use, and those that a fill is nearing.

use super::budget::{Budget, READING_PERIOD};
use super::chunks::{self, Chunks, REAL_USE};
use super::collapse::{Collapser, MANY, Pattern, QUIET};
use super::slot::Slot;
use crate::base::current::JobRef;
use crate::base::fatal::Routine;
use crate::base::service_thread::ServiceThread;
use crate::segment::window::{Files, Window};
use crate::sys::cpus;
use crate::sys::pages::{self, HUGE};
use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, LazyLock, MutexGuard};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// A chunk with more than this in memory is dense. Its faults have by then cost a good part of what
/// a collapse does.
const DENSE: usize = HUGE / REAL_USE;
const NEARLY_DENSE: usize = DENSE / 4;
/// A sweep in order leaves more than this in each chunk.
const SWEPT: usize = HUGE / 4;
/// Dense chunks wait this long for others, unless the program stops touching new pages.
const GATHER_FOR: Duration = Duration::from_millis(100);
/// The wait before another try after a failure, which doubles with each up to the second of these.
const RETRY_AFTER: [Duration; 2] = [Duration::from_millis(10), Duration::from_secs(2)];

/// The thread sleeps for a quarter of the time since it last saw a change, within these bounds.
const SHORTEST_SLEEP: Duration = Duration::from_micros(200);
const LONGEST_SLEEP: Duration = Duration::from_millis(50);
/// The least time between surveys, for each chunk that was looked at.
const SURVEY_PERIOD: Duration = Duration::from_micros(20);
/// How long freed memory is kept for the next allocation, unless memory is short.
const KEEP_FREED: Duration = Duration::from_secs(2);

static CAN_COLLAPSE: LazyLock<bool> = LazyLock::new(pages::can_collapse);

pub struct Pager {
    shared: Arc<Shared>,
    thread: Option<JoinHandle<()>>,
}

struct Shared {
    slot: Slot,
    /// A large block has come or gone.
    large_block_changed: AtomicBool,
    /// Whether the thread is in a sleep that is long enough to be worth ending.
    is_resting: AtomicBool,
    is_closing: AtomicBool,
}

impl Pager {
    pub fn new(routine: Routine, window: JobRef<Window>, files: Files) -> Self {
        let slot = Slot::new(window, files);
        let globals = chunks::offsets_of(&slot.globals());
        let shared = Shared {
            slot,
            large_block_changed: false.into(),
            is_resting: false.into(),
            is_closing: false.into(),
        };
        let mut pager = Self { shared: Arc::new(shared), thread: None };
        if !globals.is_empty() {
            pager.chunks().add_block(&globals);
            pager.wake(routine);
        }
        pager
    }

    pub fn chunks(&self) -> MutexGuard<'_, Chunks> {
        self.shared.slot.chunks()
    }

    pub fn is_running(&self) -> bool {
        self.thread.is_some()
    }

    /// Has the thread look now, and often for a while. A PE with little memory never starts it.
    pub fn wake(&mut self, routine: Routine) {
        let thread = self.thread.get_or_insert_with(|| {
            let shared = Arc::clone(&self.shared);
            ServiceThread::Pager.start(routine, move || Task::new(&shared).run())
        });
        self.shared.large_block_changed.store(true, Relaxed);
        // Only a hint: if it is stale, the change waits for the end of one sleep.
        if self.shared.is_resting.swap(false, Relaxed) {
            thread.thread().unpark();
        }
    }

    /// Gives huge pages to `offsets` of the slot, which are in a block, without waiting for use.
    pub fn collapse_now(&self, offsets: &Range<usize>) {
        if *CAN_COLLAPSE {
            self.shared.slot.collapse(chunks::covering(offsets));
        }
    }

    pub fn stop(&mut self) {
        if let Some(thread) = self.thread.take() {
            self.shared.is_closing.store(true, Relaxed);
            thread.thread().unpark();
            let _ = thread.join();
        }
    }
}

impl Drop for Pager {
    fn drop(&mut self) {
        self.stop();
    }
}

/// The thread's own state.
struct Task<'a> {
    shared: &'a Shared,
    slot: &'a Slot,
    collapser: Collapser<'a>,
    budget: Budget,
    /// The files' size at the last look, and when that or a large block last changed.
    stored: usize,
    changed_at: Instant,
    last_survey: Vec<(usize, usize)>,
    /// The files' size at the last survey that left nothing to do.
    settled_at_size: Option<usize>,
    next_survey: Instant,
    /// Since when dense chunks have been waiting.
    dense_since: Option<Instant>,
    /// Until when a sweep is expected to be in huge pages, where it cannot be seen.
    sweeping_until: Instant,
    retry_after: Duration,
    next_release: Instant,
}

impl<'a> Task<'a> {
    fn new(shared: &'a Shared) -> Self {
        let (now, Shared { slot, is_closing, .. }) = (Instant::now(), shared);
        let job = slot.window.me.job;
        Self {
            shared,
            slot,
            collapser: Collapser {
                slot,
                is_closing,
                processors: job.processors() / job.records().len(),
            },
            budget: Budget::new(job.records().len()),
            stored: 0,
            changed_at: now,
            last_survey: Vec::new(),
            settled_at_size: None,
            next_survey: now,
            dense_since: None,
            sweeping_until: now,
            retry_after: RETRY_AFTER[0],
            next_release: now,
        }
    }

    fn run(mut self) {
        cpus::prefer_low_latency();
        let mut has_idle = false;
        while !self.shared.is_closing.load(Relaxed) {
            let stored = self.slot.stored_bytes();
            if stored > self.stored {
                self.changed_at = Instant::now();
            } else if self.shared.large_block_changed.swap(false, Relaxed) {
                // Less urgent than a fault, or a loop that only allocates would keep the thread
                // busy.
                self.changed_at = self.changed_at.max(Instant::now() - 2 * QUIET);
            }
            self.stored = stored;
            if *CAN_COLLAPSE
                && self.settled_at_size != Some(stored)
                && Instant::now() >= self.next_survey
            {
                self.settled_at_size = (!self.collapse_what_is_used()).then_some(stored);
            }
            if Instant::now() >= self.next_release {
                has_idle = self.release_idle();
                self.next_release = Instant::now() + READING_PERIOD;
            }
            let longest = if has_idle { READING_PERIOD } else { LONGEST_SLEEP };
            let sleep = (self.changed_at.elapsed() / 4).clamp(SHORTEST_SLEEP, longest);
            self.shared.is_resting.store(sleep > QUIET, Relaxed);
            thread::park_timeout(sleep);
        }
    }

    /// Returns whether there may be more to do even if no page is touched.
    fn collapse_what_is_used(&mut self) -> bool {
        let started = Instant::now();
        let survey = self.slot.survey();
        // So that a large block in sparse use costs little to watch.
        self.next_survey = started + SURVEY_PERIOD * survey.len() as u32;
        let is_spreading = is_spreading(&self.last_survey, &survey);
        let with_over = |least| -> Vec<usize> {
            survey.iter().filter(|&&(_, bytes)| bytes > least).map(|&(chunk, _)| chunk).collect()
        };
        let [full, swept, dense, nearly_dense] =
            [HUGE - 1, SWEPT, DENSE, NEARLY_DENSE].map(with_over);
        self.last_survey = survey;

        // Chunks ahead go first: they save faults, and the others cost a copy whenever it is made.
        let sweeps = self.slot.chunks().ahead_of(&swept, &nearly_dense);
        let ahead: Vec<_> =
            sweeps.iter().flat_map(|run| self.collapser.out_of_reach(run.clone())).collect();
        if ahead.len() >= MANY && self.budget.take(ahead.len() * HUGE) {
            self.collapse(&ahead, Pattern::Sweep);
            self.sweeping_until = Instant::now() + started.elapsed() / 2;
            return true;
        }
        // Other PEs that are collapsing can succeed only once this one stops touching their pages.
        let is_scattered = sweeps.is_empty()
            && (dense.len() >= full.len() + MANY
                || is_spreading && self.collapser.is_any_pe_collapsing());
        let wanted = if is_scattered && is_spreading { nearly_dense } else { dense };
        if wanted.is_empty() {
            return false;
        }
        let has_waited = self.dense_since.get_or_insert(started).elapsed() > GATHER_FOR;
        let is_quiet = self.changed_at.max(self.sweeping_until).elapsed() > QUIET;
        if !(is_scattered || has_waited || is_quiet) {
            return true;
        }
        let chosen =
            if self.budget.take((wanted.len() - full.len()) * HUGE) { wanted } else { full };
        if self.collapse(&chosen, if is_scattered { Pattern::Scattered } else { Pattern::Sweep }) {
            self.retry_after = RETRY_AFTER[0];
            return false;
        }
        self.next_survey = Instant::now() + self.retry_after;
        self.retry_after = (2 * self.retry_after).min(RETRY_AFTER[1]);
        true
    }

    fn collapse(&mut self, chunks: &[usize], pattern: Pattern) -> bool {
        let succeeded = self.collapser.collapse(chunks, pattern);
        (self.dense_since, self.changed_at) = (None, Instant::now());
        succeeded
    }

    /// Returns whether freed memory was being kept.
    fn release_idle(&mut self) -> bool {
        let idle_for = |least| self.slot.chunks().idle_for(least, Instant::now());
        let idle = idle_for(Duration::ZERO);
        if idle.is_empty() {
            return false;
        }
        let expired = idle_for(KEEP_FREED);
        // The program may be about to take as much as it has freed, by other means.
        let can_keep = self.budget.covers(self.stored.min(idle.len() * HUGE));
        self.slot.release(if can_keep { &expired } else { &idle });
        true
    }
}

/// Whether the program keeps coming back to the nearly dense chunks, which will then be dense in a
/// moment. Those of a block that was touched once, thinly, will not.
fn is_spreading(before: &[(usize, usize)], now: &[(usize, usize)]) -> bool {
    let has_grown = |&&(chunk, bytes): &&(usize, usize)| {
        before
            .binary_search_by_key(&chunk, |&(chunk, _)| chunk)
            .is_ok_and(|at| before[at].1 < bytes)
    };
    let nearly_dense = now.iter().filter(|&&(_, bytes)| NEARLY_DENSE < bytes && bytes <= DENSE);
    nearly_dense.clone().filter(has_grown).count() >= MANY.max(nearly_dense.count() / 2)
}
