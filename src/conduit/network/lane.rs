//! A lane: one worker with its streams, and the lock and hints through which threads share it.

use super::engine::Engine;
use super::peer::Ticket;
use super::rdma::BURST;
use super::streams::APPENDS_PER_POLL;
use crate::base::bell::Bell;
use crate::base::biased_lock::BiasedLock;
use crate::base::fatal::{Routine, fail};
use crate::base::{large_stack, wait};
use crate::boot::LocalPe;
use crate::conduit::fabric::Caps;
use crate::sys::clock;
use crate::sys::event_fd::EventFd;
use std::sync::atomic::Ordering::{Relaxed, Release, SeqCst};
use std::sync::atomic::{AtomicBool, AtomicU64, fence};
use std::thread;
use std::time::Duration;

/// No batch waits longer than about this for a later call.
pub const LONGEST_LINGER: Duration = Duration::from_millis(1);
/// A lane that the program has polled within this time counts as being driven by it.
const RECENTLY: Duration = Duration::from_micros(100);
/// A lane that has this much unsent or on its way back waits before it posts more.
const MOST_BUFFERED: usize = 2 << 20;

/// What all of a job's lanes have in common.
pub struct Shared {
    pub me: &'static LocalPe,
    pub caps: Caps,
    /// Whether the cards do the job's atomics.
    pub has_card_atomics: bool,
    /// Rung when anything has arrived or finished.
    pub bell: Bell,
    /// Ends the progress thread's sleep.
    pub wakeup: EventFd,
    /// Whether the progress thread has seen no work on any lane, and so will not look again soon.
    pub is_asleep: AtomicBool,
}

impl Shared {
    /// Returns whether the progress thread was asleep.
    fn wake_thread(&self) -> bool {
        let was_asleep = self.is_asleep.load(Relaxed) && self.is_asleep.swap(false, Relaxed);
        if was_asleep {
            self.wakeup.notify();
        }
        was_asleep
    }

    pub fn give_up(&self, fault: &str) -> ! {
        // If a peer has died or ended the job, its own node or the launcher can say more.
        self.me.job.exit().await_status(Duration::from_millis(250));
        self.me.make_current();
        fail!(Routine(&"network"), "{fault}")
    }
}

/// Aligned so that no two lanes share a cache line, nor a pair that is fetched together.
#[repr(align(256))]
pub struct Lane {
    /// `None` once shut down.
    pub(super) engine: BiasedLock<Option<Box<Engine>>>,
    pub(super) shared: &'static Shared,
    pub(super) is_home: bool,
    /// Copies of the engine's state, for threads that decide whether to take the lock.
    pub(super) has_work: AtomicBool,
    pub(super) is_unsettled: AtomicBool,
    /// When the program last polled, in nanoseconds.
    polled_at: AtomicU64,
    /// Set when the program posts, which keeps the progress thread from its long sleep.
    pub(super) was_posted: AtomicBool,
}

/// What a thread has to do once it has released the lock.
#[must_use]
enum FollowUp {
    Nothing,
    WakeWaiters,
    Abort(u8),
    Fail(String),
}

impl Lane {
    pub(super) fn new(shared: &'static Shared, engine: Engine) -> Self {
        let [has_work, is_unsettled, was_posted] = Default::default();
        let is_home = engine.streams.id.is_home();
        let engine = BiasedLock::new(Some(Box::new(engine)));
        Self {
            engine,
            shared,
            is_home,
            has_work,
            is_unsettled,
            polled_at: AtomicU64::new(0),
            was_posted,
        }
    }

    /// Runs `work` for a user of the lane.
    #[inline]
    pub(super) fn with<T>(&self, work: impl FnOnce(&mut Engine) -> T) -> T {
        self.follow_up(self.engine.with(|engine| self.run(engine, work)))
            .unwrap_or_else(|| shut_down())
    }

    /// Runs `work` for a thread that may have no context on this lane. `None` once shut down.
    pub(super) fn visit<T>(&self, work: impl FnOnce(&mut Engine) -> T) -> Option<T> {
        self.follow_up(self.engine.visit(|engine| self.run(engine, work)))
    }

    /// Flushes and polls, unless another thread has the lock, and so is making progress itself.
    #[inline]
    pub(super) fn drive(&self) {
        let work = |engine: &mut Engine| self.flush_and_poll(engine);
        self.follow_up(self.engine.try_visit(|engine| self.run(engine, work)).flatten());
    }

    #[inline]
    fn flush_and_poll(&self, engine: &mut Engine) {
        self.polled_at.store(nanoseconds(), Relaxed);
        engine.flush();
        engine.poll();
    }

    /// If so, the progress thread leaves the lane alone.
    pub(super) fn is_driven(&self) -> bool {
        nanoseconds().saturating_sub(self.polled_at.load(Relaxed)) < RECENTLY.as_nanos() as u64
    }

    pub(super) fn is_idle_or_driven(&self) -> bool {
        !self.has_work.load(Relaxed) || self.is_driven()
    }

    #[inline]
    fn run<T>(
        &self,
        engine: &mut Option<Box<Engine>>,
        work: impl FnOnce(&mut Engine) -> T,
    ) -> Option<(T, FollowUp)> {
        let engine = engine.as_mut()?;
        let result = large_stack::ensure(|| work(engine));
        Some((result, self.publish(engine)))
    }

    /// Updates the hints, and wakes the progress thread if there is new work for it.
    fn publish(&self, engine: &mut Engine) -> FollowUp {
        // Other threads read these often, so they are written only when they change. A quiet
        // that finds the lane settled must also see the data that has arrived.
        let update = |hint: &AtomicBool, value| {
            let has_changed = hint.load(Relaxed) != value;
            if has_changed {
                hint.store(value, Release);
            }
            has_changed && value
        };
        if !engine.streams.batching.is_empty() {
            wait::poll_soon();
        }
        update(&self.is_unsettled, !engine.streams.unsettled.is_empty());
        if update(&self.has_work, engine.has_work()) {
            // The thread sets `is_asleep`, fences, and then reads `has_work`.
            fence(SeqCst);
            self.shared.wake_thread();
        }
        match (engine.receiver.abort_status, engine.fault()) {
            _ if engine.is_stopped() => FollowUp::Nothing,
            (Some(status), _) => FollowUp::Abort(status),
            (_, Some(fault)) => FollowUp::Fail(fault),
            _ if std::mem::take(&mut engine.has_news) => FollowUp::WakeWaiters,
            _ => FollowUp::Nothing,
        }
    }

    #[inline]
    fn follow_up<T>(&self, outcome: Option<(T, FollowUp)>) -> Option<T> {
        let (result, follow_up) = outcome?;
        match follow_up {
            FollowUp::Nothing => {}
            FollowUp::WakeWaiters => {
                wait::note_traffic();
                self.shared.bell.ring();
            }
            FollowUp::Abort(status) => {
                self.shared.me.job.mark_other_nodes_told();
                self.shared.me.job.exit().set_once(status, || ());
            }
            FollowUp::Fail(fault) => self.shared.give_up(&fault),
        }
        Some(result)
    }

    /// Like `with`, for work that leaves something to send. With `is_awaited`, all of it leaves now.
    #[inline]
    pub(super) fn post<T>(&self, is_awaited: bool, work: impl FnOnce(&mut Engine) -> T) -> T {
        let (result, is_full) = self.with(|engine| {
            let result = work(engine);
            self.send_what_is_due(engine, is_awaited);
            (result, engine.streams.buffered > MOST_BUFFERED)
        });
        if is_full {
            self.wait(|engine| (engine.streams.buffered <= MOST_BUFFERED / 2).then_some(()));
        }
        result
    }

    fn send_what_is_due(&self, engine: &mut Engine, is_awaited: bool) {
        engine.burst += 1;
        self.was_posted.store(true, Relaxed);
        if is_awaited || self.shared.wake_thread() {
            // The first operation after a pause is likely to be alone.
            engine.flush();
        } else if self.shared.caps.transfer_bytes != 0 && engine.burst <= BURST {
            // A packet costs a card little, so batching pays only in a long run of operations.
            engine.streams.seal_batches(true);
            engine.dispatch();
        } else if engine.streams.appends_left == 0 || engine.burst.is_multiple_of(256) {
            // A thread in a long run of operations does the progress thread's work too, and so is
            // not interrupted, and keeps the bias of its lock.
            let now = nanoseconds();
            self.polled_at.store(now, Relaxed);
            if now.saturating_sub(engine.flushed_at) > LONGEST_LINGER.as_nanos() as u64 {
                engine.flushed_at = now;
                engine.streams.seal_batches(true);
            }
            engine.dispatch();
            _ = (0..16).take_while(|_| engine.poll()).count();
        } else {
            engine.dispatch();
        }
        if engine.streams.appends_left == 0 {
            engine.streams.appends_left = APPENDS_PER_POLL;
        }
    }

    /// Waits until `poll` finds something.
    pub(super) fn wait<T>(&self, mut poll: impl FnMut(&mut Engine) -> Option<T>) -> T {
        wait::until_rung(&self.shared.bell, || {
            // Every wait drives the home lane, but no other.
            if self.is_home {
                return self.with(&mut poll);
            }
            let found = self.visit(|engine| {
                self.flush_and_poll(engine);
                poll(engine)
            });
            found.unwrap_or_else(|| shut_down())
        })
    }

    pub fn await_ticket(&self, ticket: Ticket) {
        self.wait(|engine| engine.streams.home_of(ticket.pe).has_reached(&ticket).then_some(()));
    }
}

pub(super) fn nanoseconds() -> u64 {
    (clock::seconds() * 1e9) as u64
}

/// Another thread is ending the process.
pub(super) fn shut_down() -> ! {
    loop {
        thread::park();
    }
}
