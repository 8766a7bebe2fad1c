//! The thread that moves this PE's memory into huge pages as it comes into use, and gives freed
//! memory back to the system.
//!
//! Linux gives shared memory huge pages at a fault only if an administrator says so, but any
//! process may ask it to collapse small pages into one. Doing that at allocation would make an
//! untouched block cost its whole size. So the thread watches the size of the slot's files, and
//! when that grows it collapses the chunks that are in real use, and those that a fill is nearing.
//!
//! Each call to collapse first waits for a kernel thread on every busy processor, under one lock
//! for the whole node. So the calls are few and long.

use super::chunks::{self, Chunks, REAL_USE};
use super::slot::Slot;
use crate::segment::address;
use crate::segment::window::{Files, Window};
use crate::sys::background::Duty;
use crate::sys::fatal::Routine;
use crate::sys::pages::{self, HUGE};
use crate::sys::{cpus, limits};
use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, LazyLock, MutexGuard};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// A chunk with more than this in memory is dense. Its faults have by then cost a good part of what
/// a collapse does.
const DENSE: usize = HUGE / REAL_USE;
/// A sweep in order leaves more than this in each chunk.
const SWEPT: usize = HUGE / 4;
/// So many chunks are worth a call at once, a thread of their own, or making operations wait.
const MANY: usize = 8;
/// Dense chunks wait this long for others, unless no new page is touched for `QUIET`.
const GATHER_FOR: Duration = Duration::from_millis(100);
const QUIET: Duration = Duration::from_millis(2);
/// The wait before another try after a failure, which doubles with each.
const FIRST_RETRY: Duration = Duration::from_millis(10);
/// The most chunks for one call, which finalize may have to wait for.
const LONGEST_RUN: usize = 256;
/// A collapse has a thread for each of the PE's processors, up to this.
const MOST_THREADS: usize = 8;
/// But at least so many while the program runs on, since no process may raise a thread's priority.
const THREADS_AHEAD: usize = 3;

/// The thread sleeps for a quarter of the time since it last saw a change, within these bounds.
const SHORTEST_SLEEP: Duration = Duration::from_micros(200);
const LONGEST_SLEEP: Duration = Duration::from_millis(50);
/// The least time between surveys, for each chunk that was looked at.
const SURVEY_PERIOD: Duration = Duration::from_micros(20);
/// How long freed memory is kept for the next allocation, unless memory is short.
const KEEP_FREED: Duration = Duration::from_secs(2);
/// How often the thread asks how much memory is available, while that matters.
const PRESSURE_PERIOD: Duration = Duration::from_millis(20);

static CAN_COLLAPSE: LazyLock<bool> = LazyLock::new(pages::can_collapse);

pub struct Pager {
    shared: Arc<Shared>,
    thread: Option<JoinHandle<()>>,
}

struct Shared {
    slot: Slot,
    /// A large block has come or gone.
    has_news: AtomicBool,
    /// Whether the thread is in a sleep that is long enough to be worth ending.
    is_resting: AtomicBool,
    is_closing: AtomicBool,
}

impl Pager {
    pub fn new(routine: Routine, window: &'static Window, files: Files) -> Self {
        let slot = Slot::new(window, files);
        let globals = chunks::offsets_of(&slot.globals());
        let shared = Shared {
            slot,
            has_news: false.into(),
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
            Duty::Pager.start(routine, move || Task::new(&shared).run())
        });
        self.shared.has_news.store(true, Relaxed);
        // Only a hint: if it is stale, the news waits for the end of one sleep.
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
    /// This PE's share of the node's processors.
    processors: usize,
    /// The files' size at the last look, and when that or a large block last changed.
    stored: usize,
    changed_at: Instant,
    /// Their size at the last survey that left nothing to do.
    settled_at_size: Option<usize>,
    next_survey: Instant,
    /// Since when dense chunks have been waiting.
    dense_since: Option<Instant>,
    filling_until: Instant,
    retry_after: Duration,
    next_release: Instant,
    /// This PE's share of the memory that can be had before any is short, and when that was read.
    spare: Option<(usize, Instant)>,
    /// Memory is short once less than this is available.
    reserve: usize,
}

impl<'a> Task<'a> {
    fn new(shared: &'a Shared) -> Self {
        let (now, job) = (Instant::now(), shared.slot.window.me.job);
        Self {
            shared,
            slot: &shared.slot,
            processors: job.processors() / job.seats().len(),
            stored: 0,
            changed_at: now,
            settled_at_size: None,
            next_survey: now,
            dense_since: None,
            filling_until: now,
            retry_after: FIRST_RETRY,
            next_release: now,
            spare: None,
            reserve: limits::memory() / 8,
        }
    }

    fn run(mut self) {
        cpus::prefer_low_latency();
        let mut has_idle = false;
        while !self.shared.is_closing.load(Relaxed) {
            let stored = self.slot.stored_bytes();
            if stored > self.stored {
                self.changed_at = Instant::now();
            } else if self.shared.has_news.swap(false, Relaxed) {
                // Less urgent than a fault, or a loop that only allocates would keep the thread busy.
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
                self.next_release = Instant::now() + PRESSURE_PERIOD;
            }
            let longest = if has_idle { PRESSURE_PERIOD } else { LONGEST_SLEEP };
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
        let with_over = |least| -> Vec<usize> {
            survey.iter().filter(|&&(_, bytes)| bytes > least).map(|&(chunk, _)| chunk).collect()
        };
        let (full, dense, nearly_dense) =
            (with_over(HUGE - 1), with_over(DENSE), with_over(DENSE / 4));
        // Chunks ahead go first: they save faults, and the others cost a copy whenever it is made.
        let sweeps = self.slot.chunks().ahead_of(&with_over(SWEPT), &nearly_dense);
        let ahead: Vec<_> = sweeps.iter().cloned().flat_map(|run| self.out_of_reach(run)).collect();
        if ahead.len() >= MANY && self.can_afford(ahead.len()) {
            self.collapse(&ahead, false);
            // The fill takes no faults in those chunks, which must not be mistaken for its end.
            self.filling_until = Instant::now() + started.elapsed() / 2;
            return true;
        }
        // Where pages are touched all over, the nearly dense will be dense in a moment. If other
        // PEs have found that already, the faults will stop only when this one joins them.
        let are_others_collapsing = self.slot.window.me.job.collapsing_pes().load(Relaxed) != 0;
        let evidence = if are_others_collapsing { &nearly_dense } else { &dense };
        let is_scattered = sweeps.is_empty() && evidence.len() >= full.len() + MANY;
        let wanted = if is_scattered { nearly_dense } else { dense };
        if wanted.is_empty() {
            return false;
        }
        let has_waited = self.dense_since.get_or_insert(started).elapsed() > GATHER_FOR;
        if !is_scattered && !has_waited && self.changed_at.max(self.filling_until).elapsed() < QUIET
        {
            return true;
        }
        let chosen = if self.can_afford(wanted.len() - full.len()) { wanted } else { full };
        if self.collapse(&chosen, is_scattered) {
            self.retry_after = FIRST_RETRY;
            return false;
        }
        self.next_survey = Instant::now() + self.retry_after;
        self.retry_after = (2 * self.retry_after).min(KEEP_FREED);
        true
    }

    /// The part of `run` that can be collapsed before a fill that is entering it gets there.
    ///
    /// A fill is about twice as fast as a collapse, until it reaches small pages. So on a shared
    /// processor each of the threads needs a lead, which also covers the call's first wait.
    fn out_of_reach(&self, run: Range<usize>) -> Range<usize> {
        let lead = if self.processors >= THREADS_AHEAD { 0 } else { run.len() / 16 + 3 };
        run.start + lead..run.end
    }

    /// Returns whether all of `chunks`, which ascend, are now huge. A fault on a chunk makes its
    /// collapse fail, so one-sided operations wait during a long one.
    fn collapse(&mut self, chunks: &[usize], is_scattered: bool) -> bool {
        let (Shared { slot, is_closing, .. }, job) = (self.shared, self.slot.window.me.job);
        let collapse_run = |run: Range<usize>| {
            // Each try skips the chunks that are done.
            (0..3).any(|_| {
                if is_scattered {
                    await_quiet(slot);
                }
                is_closing.load(Relaxed) || slot.collapse(run.clone())
            })
        };
        let collapse = |part: &[usize]| {
            let known = slot.chunks();
            let runs = chunks::runs(part, LONGEST_RUN, |chunk| known.is_huge(chunk));
            drop(known);
            runs.into_iter().fold(true, |all, run| all & collapse_run(run))
        };
        let collapse_many = || {
            let least_threads = if is_scattered { 1 } else { THREADS_AHEAD };
            let (started, threads) =
                (Instant::now(), self.processors.clamp(least_threads, MOST_THREADS));
            job.collapsing_pes().fetch_add(1, Relaxed);
            let succeeded =
                in_parallel(chunks.chunks(chunks.len().div_ceil(threads).max(MANY)), collapse);
            job.collapsing_pes().fetch_sub(1, Relaxed);
            // The node's other PEs are usually at the same point, and this one would hinder them.
            let deadline = Instant::now() + started.elapsed();
            while is_scattered
                && job.collapsing_pes().load(Relaxed) != 0
                && Instant::now() < deadline
            {
                thread::sleep(SHORTEST_SLEEP);
            }
            succeeded
        };
        let succeeded = if chunks.len() < MANY {
            collapse(chunks)
        } else {
            address::suspend_during(collapse_many)
        };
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
        let is_short = self.stored.min(idle.len() * HUGE) > *self.spare_memory();
        self.slot.release(if is_short { &idle } else { &expired });
        true
    }

    /// Whether there is memory to spare for `chunks` more, which then count as taken.
    fn can_afford(&mut self, chunks: usize) -> bool {
        let spare = self.spare_memory();
        spare.checked_sub(chunks * HUGE).map(|rest| *spare = rest).is_some()
    }

    fn spare_memory(&mut self) -> &mut usize {
        let fresh = self.spare.filter(|(_, read_at)| read_at.elapsed() < PRESSURE_PERIOD);
        let read = || {
            let spare = limits::available_memory().saturating_sub(self.reserve);
            (spare / self.slot.window.me.job.seats().len(), Instant::now())
        };
        &mut self.spare.insert(fresh.unwrap_or_else(read)).0
    }
}

/// Gives the other PEs a few scheduler ticks to stop touching new pages here.
fn await_quiet(slot: &Slot) {
    let mut stored = slot.stored_bytes();
    for _ in 0..20 {
        thread::sleep(QUIET);
        if std::mem::replace(&mut stored, slot.stored_bytes()) == stored {
            return;
        }
    }
}

/// Runs `work` on the first part here and on each other in a thread, or here too if none can be
/// started. Returns whether all succeeded.
fn in_parallel<'a>(
    mut parts: impl Iterator<Item = &'a [usize]>,
    work: impl Fn(&[usize]) -> bool + Sync,
) -> bool {
    let (first, work) = (parts.next().unwrap_or_default(), &work);
    thread::scope(|scope| {
        let start = |part| {
            let builder = thread::Builder::new().name(Duty::Pager.name().into());
            builder.spawn_scoped(scope, move || work(part)).map_err(|_| part)
        };
        let others: Vec<_> = parts.map(start).collect();
        others.into_iter().fold(work(first), |all, other| {
            all & other.map_or_else(work, |thread| thread.join().unwrap_or(false))
        })
    })
}
