//! Collapsing chunks while the program and the other PEs run.
//!
//! Two things in the kernel shape this. Each call first waits for a kernel thread on every busy
//! processor, under one lock for the whole node, so the calls are few and long. And a chunk fails
//! if it takes a fault meanwhile, so one-sided operations wait during a long collapse.

use super::chunks;
use super::slot::Slot;
use crate::base::service_thread::ServiceThread;
use crate::segment::address;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

/// So many chunks are worth a call at once, a thread of their own, or making operations wait.
pub const MANY: usize = 8;
/// A program that has touched no new page for this long has stopped.
pub const QUIET: Duration = Duration::from_millis(2);
/// The most chunks for one call, which finalize may have to wait for.
const LONGEST_RUN: usize = 256;
/// A collapse has a thread for each of the PE's processors, up to this.
const MOST_THREADS: usize = 8;
/// But at least so many against a sweep, since no process may raise a thread's priority.
const SWEEP_THREADS: usize = 3;

/// How the program is touching new pages.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pattern {
    /// In order, or not at all.
    Sweep,
    /// All over, and usually from every PE.
    Scattered,
}

pub struct Collapser<'a> {
    pub slot: &'a Slot,
    pub is_closing: &'a AtomicBool,
    /// This PE's share of the node's processors.
    pub processors: usize,
}

impl Collapser<'_> {
    /// The part of `run` that can be collapsed before a sweep that is entering it gets there.
    ///
    /// A sweep is about twice as fast as a collapse, until it reaches small pages. So on a shared
    /// processor the collapse needs a lead, which also covers the call's first wait.
    pub fn out_of_reach(&self, run: Range<usize>) -> Range<usize> {
        let lead = if self.processors >= SWEEP_THREADS { 0 } else { run.len() / 16 + 3 };
        run.start + lead..run.end
    }

    pub fn is_any_pe_collapsing(&self) -> bool {
        self.slot.window.me.job.collapsing_pes().load(Relaxed) != 0
    }

    /// Returns whether all of `chunks`, which ascend, are now huge.
    pub fn collapse(&self, chunks: &[usize], pattern: Pattern) -> bool {
        if chunks.len() < MANY {
            return self.collapse_here(chunks, pattern);
        }
        let (started, collapsing_pes) = (Instant::now(), self.slot.window.me.job.collapsing_pes());
        let least_threads = if pattern == Pattern::Sweep { SWEEP_THREADS } else { 1 };
        let each =
            chunks.len().div_ceil(self.processors.clamp(least_threads, MOST_THREADS)).max(MANY);
        address::suspend_during(|| {
            collapsing_pes.fetch_add(1, Relaxed);
            let succeeded =
                in_parallel(chunks.chunks(each), |part| self.collapse_here(part, pattern));
            collapsing_pes.fetch_sub(1, Relaxed);
            // The node's other PEs are usually at the same point, and this one would hinder them.
            let deadline = Instant::now() + started.elapsed();
            while pattern == Pattern::Scattered
                && self.is_any_pe_collapsing()
                && Instant::now() < deadline
            {
                thread::sleep(QUIET / 8);
            }
            succeeded
        })
    }

    fn collapse_here(&self, chunks: &[usize], pattern: Pattern) -> bool {
        let known = self.slot.chunks();
        let runs = chunks::runs(chunks, LONGEST_RUN, |chunk| known.is_huge(chunk));
        drop(known);
        let attempt = |run: &Range<usize>| {
            if pattern == Pattern::Scattered {
                self.await_quiet();
            }
            self.is_closing.load(Relaxed) || self.slot.collapse(run.clone())
        };
        // Each attempt skips the chunks that are done.
        runs.iter().fold(true, |all, run| all & (0..3).any(|_| attempt(run)))
    }

    /// Gives the other PEs some scheduler ticks to stop touching new pages here.
    fn await_quiet(&self) {
        let mut stored = self.slot.stored_bytes();
        for _ in 0..20 {
            thread::sleep(QUIET);
            if std::mem::replace(&mut stored, self.slot.stored_bytes()) == stored {
                return;
            }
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
            let builder = thread::Builder::new().name(ServiceThread::Pager.name().into());
            builder.spawn_scoped(scope, move || work(part)).map_err(|_| part)
        };
        let others: Vec<_> = parts.map(start).collect();
        others.into_iter().fold(work(first), |all, other| {
            all & other.map_or_else(work, |thread| thread.join().unwrap_or(false))
        })
    })
}
