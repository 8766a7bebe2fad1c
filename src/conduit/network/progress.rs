//! Who drives the lanes: a thread of the program that is waiting, and otherwise the progress thread.
//!
//! While the program polls a lane, the progress thread leaves it alone and only naps, since waking
//! for each packet would take the core. While the program only posts, the thread sends lingering
//! batches after each nap, and serves arrivals on the home lane. While no lane has work, it sleeps
//! until a packet comes.

use super::Network;
use super::engine::Engine;
use super::lane::{LONGEST_LINGER, Lane, nanoseconds};
use crate::base::fatal::Routine;
use crate::base::service_thread::ServiceThread;
use crate::conduit::fabric::Wakeup;
use crate::sys::cpus;
use std::sync::atomic::Ordering::{Relaxed, SeqCst};
use std::sync::atomic::{AtomicU32, AtomicU64, fence};
use std::time::{Duration, Instant};

/// How often the thread sends the batches of a program that posts but does not poll.
const NAP: Duration = Duration::from_micros(300);
/// How soon an idle thread notices an event for which the fabric's descriptor failed to wake it.
const MISSED_WAKEUP: Duration = Duration::from_millis(10);
const LOOP_POLL_PERIOD: Duration = Duration::from_micros(2);
const SECOND: Duration = Duration::from_secs(1);

/// Decides which turns of a program's own polling loop poll the network. A poll may be a system call,
/// so a tight loop polls once in `LOOP_POLL_PERIOD`, and a slower one every time. Threads race on
/// these counts, which only changes how often they poll.
#[derive(Default)]
pub struct Pacer {
    stride: AtomicU32,
    polled_at: AtomicU64,
}

impl Pacer {
    /// How many turns to skip after a poll.
    pub fn next_stride(&self) -> u32 {
        let (now, stride) = (nanoseconds(), u64::from(self.stride.load(Relaxed)));
        let elapsed = now.saturating_sub(self.polled_at.load(Relaxed)).max(1);
        let stride = ((stride + 1) * LOOP_POLL_PERIOD.as_nanos() as u64 / elapsed).min(1023) as u32;
        self.polled_at.store(now, Relaxed);
        self.stride.store(stride, Relaxed);
        stride
    }
}

impl Network {
    /// One step of progress by a thread of the program, on the home lane and on its own.
    #[inline]
    pub(super) fn drive(&self) {
        self.home().drive();
        for lane in self.other_lanes() {
            if lane.has_work.load(Relaxed) && lane.engine.is_mine() {
                lane.drive();
            }
        }
    }

    /// `timeout` is how many seconds a peer may stay silent.
    pub(super) fn start_thread(&'static self, routine: Routine, timeout: Option<u64>) {
        ServiceThread::Network.start(routine, move || _ = self.serve(timeout));
    }

    /// Runs until the lanes are shut down or the job ends.
    fn serve(&self, timeout: Option<u64>) -> Option<()> {
        cpus::prefer_low_latency();
        let (home, shared) = (self.home(), self.shared);
        let (mut flushed_at, mut watched_at) = (Instant::now(), Instant::now());
        // Whether the program has left the network alone since the last nap.
        let mut is_unused = false;
        loop {
            let is_in_use = super::current().is_some_and(|current| std::ptr::eq(current, self));
            if !is_in_use && self.abandon_if_closed() || shared.me.job.exit().status().is_some() {
                return None;
            }
            if watched_at.elapsed() >= SECOND {
                watched_at = Instant::now();
                timeout.map_or(Some(()), |timeout| self.watch_for_silence(timeout))?;
            }
            let is_due = flushed_at.elapsed() >= NAP;
            if is_due {
                flushed_at = Instant::now();
                let was_posted =
                    self.lanes().filter(|lane| lane.was_posted.swap(false, Relaxed)).count() != 0;
                is_unused =
                    !self.serve_other_lanes()? && !was_posted && !home.has_work.load(Relaxed);
            }
            if home.is_driven() {
                // Each waking costs the program some microseconds.
                shared.wakeup.sleep(
                    None,
                    if self.other_lanes().all(Lane::is_idle_or_driven) {
                        LONGEST_LINGER
                    } else {
                        NAP
                    },
                );
                continue;
            }
            let (readable, longest) = match home.visit(|engine| step(engine, is_due))? {
                Wakeup::Now => continue,
                Wakeup::Timer(None) => (None, NAP),
                Wakeup::Timer(readable) => (readable, MISSED_WAKEUP),
                Wakeup::Readable(readable) => {
                    (Some(readable), SECOND.saturating_sub(watched_at.elapsed()))
                }
            };
            // A poster sets `has_work`, fences, and then reads `is_asleep`.
            shared.is_asleep.store(is_unused, Relaxed);
            fence(SeqCst);
            let is_idle = is_unused && self.lanes().all(|lane| !lane.has_work.load(Relaxed));
            shared.wakeup.sleep(readable, if is_idle { longest } else { NAP });
            // Whoever wakes the thread has work for it.
            is_unused &= shared.is_asleep.swap(false, Relaxed);
        }
    }

    /// Returns whether any is in use.
    fn serve_other_lanes(&self) -> Option<bool> {
        let mut is_used = false;
        for lane in self.other_lanes() {
            is_used |= lane.has_work.load(Relaxed);
            if !lane.is_idle_or_driven() {
                lane.visit(|engine| {
                    engine.flush();
                    (0..64).take_while(|_| engine.poll()).count()
                })?;
            }
        }
        Some(is_used)
    }

    fn watch_for_silence(&self, timeout: u64) -> Option<()> {
        // Each node's first PE asks the next node's, so that even a job that only waits notices a cut.
        let me = self.shared.me;
        if me.local_rank == 0 && me.spans_nodes() {
            let next = me.job.directory().node_leaders().find(|&pe| pe > me.pe).unwrap_or(0);
            self.home().visit(|engine| {
                let is_needed = !engine.is_finalizing && engine.streams.home_of(next).is_acked();
                is_needed.then(|| engine.streams.probe(next))
            })?;
        }
        let mut watched =
            self.lanes().filter(|lane| lane.is_home || lane.is_unsettled.load(Relaxed));
        watched.try_for_each(|lane| lane.visit(|engine| engine.watch_for_silence(timeout)))
    }
}

/// One poll by the progress thread, and how it may sleep afterwards.
fn step(engine: &mut Engine, batches_are_due: bool) -> Wakeup {
    if batches_are_due {
        engine.flush();
    }
    if engine.poll() || engine.is_stopped() { Wakeup::Now } else { engine.worker.arm() }
}
