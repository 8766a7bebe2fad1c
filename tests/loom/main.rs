//! Model-checks the shipping protocols. Their source files are compiled here unchanged, over a
//! `base` module made of loom's atomics, in which a sleep has no timeout: a lost wake-up is a
//! deadlock, and a missing ordering is a data race on the payload.

mod base;
mod collectives;
#[path = "../../src/boot/job/counter_barrier.rs"]
mod counter_barrier;
#[path = "../../src/conduit/relay/mailbox.rs"]
mod mailbox;
mod offload;
#[allow(dead_code, reason = "the model uses payloads of its own")]
#[path = "../../src/collective/node/rounds.rs"]
mod rounds;
#[allow(dead_code, reason = "the model has no checker")]
#[path = "../../src/runtime/sync/ticket_lock.rs"]
mod ticket_lock;
#[allow(dead_code, reason = "the model gives the links itself")]
#[path = "../../src/collective/node/tree.rs"]
mod tree;

use base::bell::Bell;
use counter_barrier::CounterBarrier;
use loom::cell::UnsafeCell;
// The shipping queue names its layout by this path.
use loom::sync::atomic::{AtomicBool, AtomicU64};
use loom::thread;
use mailbox::Mailbox;
use offload as gpu;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use ticket_lock::{SharedLock, TicketLock};

/// Runs `member` on `size` threads that share one `S`, in every order within the bound.
fn model<S: Default + 'static>(size: usize, preemptions: usize, member: fn(&'static S, usize)) {
    let mut builder = loom::model::Builder::new();
    builder.preemption_bound = Some(preemptions);
    builder.check(move || {
        let owner = Box::into_raw(Box::<S>::default());
        // SAFETY: every thread is joined before the box is freed.
        let shared: &'static S = unsafe { &*owner };
        let others: Vec<_> =
            (1..size).map(|rank| thread::spawn(move || member(shared, rank))).collect();
        member(shared, 0);
        others.into_iter().for_each(|other| other.join().unwrap());
        // SAFETY: as above.
        drop(unsafe { Box::from_raw(owner) });
    });
}

/// Plain memory, on which loom reports any unordered access.
#[derive(Default)]
struct Payload(UnsafeCell<u64>);

impl Payload {
    fn write(&self, value: u64) {
        // SAFETY: loom panics first if another access is unordered with this one.
        self.0.with_mut(|cell| unsafe { *cell = value });
    }

    fn read(&self) -> u64 {
        // SAFETY: as in `write`.
        self.0.with(|cell| unsafe { *cell })
    }
}

#[derive(Default)]
struct Relay {
    mailboxes: [Mailbox; 2],
    data: Payload,
}

#[test]
fn a_relayed_request_and_its_answer_are_handed_over_whole() {
    model(2, 3, |relay: &'static Relay, rank| {
        let [sender, target] = &relay.mailboxes;
        for turn in [10, 20] {
            if rank == 0 {
                relay.data.write(turn);
                sender.call(1, target, || ());
                assert_eq!(relay.data.read(), turn + 1);
            } else {
                let act = || relay.data.write(relay.data.read() + 1);
                base::wait::until_rung(&target.arrivals, || sender.serve(1, act).then_some(()));
            }
        }
    });
}

#[derive(Default)]
struct Gate {
    barriers: [CounterBarrier; 3],
    bell: Bell,
    notes: [Payload; 3],
    first_is_gone: AtomicBool,
}

impl Gate {
    fn pass(&self, size: usize, rank: usize) -> Result<(), usize> {
        let is_gone = |index| index == 0 && self.first_is_gone.load(Acquire);
        self.barriers[rank].pass(self.barriers[..size].iter(), &self.bell, is_gone)
    }
}

#[test]
fn the_barrier_of_start_up_publishes_and_may_be_reused() {
    model(2, 2, |gate: &'static Gate, rank| {
        for turn in 1..=2 {
            gate.notes[(rank + turn) % 2].write(turn as u64);
            gate.pass(2, rank).unwrap();
            assert_eq!(gate.notes[(rank + turn + 1) % 2].read(), turn as u64);
        }
    });
}

#[test]
fn the_barrier_of_start_up_wakes_all_three() {
    model(3, 1, |gate: &'static Gate, rank| {
        gate.notes[rank].write(1);
        gate.pass(3, rank).unwrap();
        assert!(gate.notes.iter().all(|inline_data| inline_data.read() == 1));
    });
}

#[test]
fn a_pe_that_has_gone_is_blamed_only_for_a_barrier_that_it_missed() {
    model(2, 3, |gate: &'static Gate, rank| {
        assert_eq!(gate.pass(2, rank), Ok(()));
        if rank == 0 {
            gate.first_is_gone.store(true, Release);
            return gate.bell.ring();
        }
        assert_eq!(gate.pass(2, rank), Err(0));
    });
}

#[derive(Default)]
struct Counter {
    count: AtomicU64,
    bell: Bell,
}

impl Counter {
    /// Relaxed, so that only the bell's own fences can keep a wake-up from being lost.
    fn raise(&self) {
        self.count.fetch_add(1, Relaxed);
        self.bell.ring();
    }

    fn await_count(&self, least: u64) {
        base::wait::until_rung(&self.bell, || (self.count.load(Relaxed) >= least).then_some(()));
    }
}

#[test]
fn no_wake_up_is_lost_between_two_ringers() {
    model(3, 3, |counter: &'static Counter, rank| match rank {
        0 => counter.await_count(2),
        _ => counter.raise(),
    });
}

#[test]
fn a_ring_meant_for_one_sleeper_does_not_strand_another() {
    model(3, 2, |counter: &'static Counter, rank| match rank {
        0 => (0..2).for_each(|_| counter.raise()),
        _ => counter.await_count(rank as u64),
    });
}

#[derive(Default)]
struct Guarded {
    word: AtomicU64,
    bells: [Bell; 2],
    count: Payload,
    finished: AtomicU64,
}

#[test]
fn the_lock_excludes_wakes_the_next_and_ends_at_zero() {
    model(3, 2, |guarded: &'static Guarded, rank| {
        let lock = SharedLock { word: &guarded.word, bells: || &guarded.bells[..], salt: 0 };
        if rank != 0 || !lock.try_acquire() {
            lock.acquire(|wait| wait());
        }
        let count = guarded.count.read() + 1;
        guarded.count.write(count);
        assert_eq!(guarded.finished.fetch_add(1, Relaxed) + 1, count);
        assert!(lock.release());
        if count == 3 {
            assert_eq!(guarded.word.load(Relaxed), 0);
            assert!(!lock.release());
        }
    });
}
