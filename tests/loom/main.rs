//! Model-checks the shipping protocols. Their source files are compiled here unchanged, over a
//! `base` module made of loom's atomics, in which a sleep has no timeout: a lost wake-up is a
//! deadlock, and a missing ordering is a data race on the payload.

mod base;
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

use base::bell::Bell;
use counter_barrier::CounterBarrier;
use loom::cell::UnsafeCell;
// The shipping queue names its layout by this path.
use loom::sync::atomic::{AtomicBool, AtomicU64};
use loom::thread;
use mailbox::Mailbox;
use offload as gpu;
use rounds::{Break, Rounds, Signature, SyncBlock};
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
struct Table {
    blocks: [SyncBlock; 3],
    messages: [[Payload; 2]; 3],
    is_finalizing: AtomicBool,
}

impl Table {
    fn rounds(&'static self, size: usize, rank: usize) -> Rounds {
        Rounds::new(self.blocks[..size].iter().map(Into::into).collect(), rank, 0)
    }

    /// One round in which every member checks every other's message.
    fn exchange(&self, rounds: &mut Rounds, size: usize, rank: usize) -> Result<(), Break> {
        let round = rounds.completed() + 1;
        self.messages[rank][round as usize % 2].write(round);
        rounds.round(Signature::default(), |_| false)?;
        for messages in &self.messages[..size] {
            assert_eq!(messages[round as usize % 2].read(), round);
        }
        rounds.finish_reading();
        Ok(())
    }
}

#[test]
fn a_message_is_not_reused_while_it_is_read() {
    model(2, 2, |table: &'static Table, rank| {
        let mut rounds = table.rounds(2, rank);
        (0..3).for_each(|_| table.exchange(&mut rounds, 2, rank).unwrap());
    });
}

#[test]
fn a_round_of_three_wakes_every_sleeper() {
    model(3, 1, |table: &'static Table, rank| {
        table.exchange(&mut table.rounds(3, rank), 3, rank).unwrap();
    });
}

#[test]
fn a_closed_block_is_free_at_once_and_the_others_find_it_closed() {
    model(2, 3, |table: &'static Table, rank| {
        let mut rounds = table.rounds(2, rank);
        table.exchange(&mut rounds, 2, rank).unwrap();
        if rank == 0 {
            assert_eq!(table.exchange(&mut rounds, 2, rank), Err(Break::Closed(1)));
            return rounds.close();
        }
        rounds.close();
        let block = &table.blocks[1];
        let mut alone = Rounds::new(vec![block.into()], 0, block.last_round());
        table.messages[1].iter().for_each(|message| message.write(u64::MAX));
        alone.round(Signature::default(), |_| false).unwrap();
    });
}

#[test]
fn members_with_different_purposes_both_learn_of_it() {
    model(2, 3, |table: &'static Table, rank| {
        let outcome =
            table.rounds(2, rank).round(Signature { tag: rank as u16, arguments: 0 }, |_| false);
        assert_eq!(outcome, Err(Break::OtherSignature(1 - rank)));
    });
}

#[test]
fn only_the_arguments_of_the_same_round_are_compared() {
    model(2, 2, |table: &'static Table, rank| {
        let mut rounds = table.rounds(2, rank);
        let mut round = |arguments| rounds.round(Signature { tag: 0, arguments }, |_| false);
        (1..4).for_each(|arguments| assert_eq!(round(arguments), Ok(())));
        assert_eq!(round(rank as u64), Err(Break::OtherSignature(1 - rank)));
    });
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

#[test]
fn a_member_that_finalizes_is_blamed_only_for_a_round_that_it_missed() {
    model(2, 3, |table: &'static Table, rank| {
        let mut rounds = table.rounds(2, rank);
        let finalized = |_| table.is_finalizing.load(Acquire);
        assert_eq!(rounds.round(Signature::default(), finalized), Ok(()));
        if rank == 0 {
            return table.is_finalizing.store(true, Release);
        }
        // No bell is rung for a departure; the real sleep has a timeout.
        base::wait::until(|| finalized(0).then_some(()));
        assert_eq!(rounds.round(Signature::default(), finalized), Err(Break::Finalized(0)));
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
        let lock = SharedLock { word: &guarded.word, bells: &guarded.bells, salt: 0 };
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
