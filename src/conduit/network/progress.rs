//! Who drives the network: a PE that is waiting, and otherwise a thread of ours.
//!
//! While the program polls, the thread only naps, since waking for each packet would take the
//! core from it. While the program posts, the thread serves arrivals and sends lingering batches
//! after each nap. While the program does neither, the thread sleeps until a packet comes.

use super::Network;
use super::engine::Engine;
use crate::base::fatal::{Routine, fail};
use crate::base::service_thread::ServiceThread;
use crate::base::{large_stack, lock, wait};
use crate::sys::cpus;
use std::os::fd::RawFd;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

/// A lone operation leaves within one of these, and a PE that turns to computing is served within two.
const NAP: Duration = Duration::from_micros(300);
const SECOND: Duration = Duration::from_secs(1);

impl Network {
    /// One step of progress by a thread of the program.
    pub(super) fn drive(&self) {
        self.was_polled.store(true, Relaxed);
        // Whoever has the lock is making progress, or will soon have finished.
        if let Ok(mut guard) = self.engine.try_lock() {
            let is_busy = guard.as_mut().is_some_and(|engine| {
                large_stack::ensure(|| {
                    engine.flush(true);
                    engine.poll()
                })
            });
            drop(guard);
            if is_busy {
                self.follow_up();
            }
        }
    }

    /// Wakes the waiters and acts on bad news, with the engine unlocked.
    fn follow_up(&self) {
        let news = lock(&self.engine).as_ref().map(|it| (it.streams.ended, it.fault()));
        match news {
            Some((Some(status), _)) => {
                self.me.job.mark_other_nodes_told();
                self.me.job.exit().set_once(status, || ());
            }
            Some((_, Some(fault))) => self.give_up(&fault),
            _ => {
                wait::note_traffic();
                self.bell.ring()
            }
        }
    }

    pub(super) fn give_up(&self, fault: &str) -> ! {
        // If a peer has died or ended the job, its own node or the launcher can say more.
        self.me.job.exit().await_status(SECOND / 4);
        self.me.make_current();
        fail!(Routine(&"network"), "{fault}")
    }

    pub(super) fn start_thread(&'static self, routine: Routine) {
        ServiceThread::Network.start(routine, || _ = self.serve());
    }

    /// Runs until the engine is taken away or the job ends.
    fn serve(&self) -> Option<()> {
        cpus::prefer_low_latency();
        let (mut flushed_at, mut watched_at) = (Instant::now(), Instant::now());
        loop {
            let is_in_use = super::current().is_some_and(|current| std::ptr::eq(current, self));
            if !is_in_use && self.abandon_if_closed() {
                return None;
            }
            if watched_at.elapsed() >= SECOND {
                watched_at = Instant::now();
                lock(&self.engine).as_mut()?.watch_for_silence();
                self.follow_up();
            }
            if self.was_polled.swap(false, Relaxed) {
                self.wakeup.sleep(None, NAP);
                continue;
            }
            let is_due = flushed_at.elapsed() >= NAP;
            if is_due {
                flushed_at = Instant::now();
            }
            let (is_busy, rest) =
                self.step(lock(&self.engine).as_mut().filter(|it| !it.is_stopped())?, is_due);
            if is_busy {
                self.follow_up();
            }
            if let Some((readable, timeout)) = rest {
                self.wakeup.sleep(
                    Some(readable),
                    timeout.min(SECOND.saturating_sub(watched_at.elapsed())),
                );
                self.is_asleep.store(false, Relaxed);
            }
        }
    }

    /// Whether anything happened, and if not, what to sleep on and for how long.
    fn step(
        &self,
        engine: &mut Engine,
        batches_are_due: bool,
    ) -> (bool, Option<(RawFd, Duration)>) {
        engine.flush(batches_are_due);
        if engine.poll() {
            return (true, None);
        }
        let Some(readable) = engine.fabric.arm() else { return (false, None) };
        let is_idle = batches_are_due
            && !self.was_posted.swap(false, Relaxed)
            && !engine.streams.is_batching();
        // Under the lock, so that the next `post` sees it.
        self.is_asleep.store(is_idle, Relaxed);
        (false, Some((readable, if is_idle { SECOND } else { NAP })))
    }
}
