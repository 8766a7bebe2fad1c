//! Model-checks the shipping protocols. Their source files are compiled here unchanged, over a
//! `sys` module made of loom's atomics, in which a sleep has no timeout: a lost wake-up is a
//! deadlock, and a missing ordering is a data race on the payload.

#[allow(dead_code, reason = "the model uses payloads of its own")]
#[path = "../../src/collective/round.rs"]
mod round;
mod sys;
#[path = "../../src/runtime/ticket_lock.rs"]
mod ticket_lock;

use loom::cell::UnsafeCell;
use loom::sync::atomic::AtomicU64;
use loom::thread;
use round::{Break, Circle, Desk};
use std::sync::atomic::Ordering::Relaxed;
use sys::bell::Bell;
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
    desks: [Desk; 3],
    trays: [[Payload; 2]; 3],
}

impl Table {
    fn circle(&'static self, size: usize, rank: usize) -> Circle {
        Circle::new(self.desks[..size].iter().collect(), rank, 0)
    }

    /// One round in which every member checks every other's message.
    fn exchange(&self, circle: &mut Circle, size: usize, rank: usize) -> Result<(), Break> {
        let round = circle.completed() + 1;
        self.trays[rank][round as usize % 2].write(round);
        circle.round(0, |_| false)?;
        for trays in &self.trays[..size] {
            assert_eq!(trays[round as usize % 2].read(), round);
        }
        circle.finish_reading();
        Ok(())
    }
}

#[test]
fn a_tray_is_not_reused_while_it_is_read() {
    model(2, 2, |table: &'static Table, rank| {
        let mut circle = table.circle(2, rank);
        (0..3).for_each(|_| table.exchange(&mut circle, 2, rank).unwrap());
    });
}

#[test]
fn a_round_of_three_wakes_every_sleeper() {
    model(3, 1, |table: &'static Table, rank| {
        table.exchange(&mut table.circle(3, rank), 3, rank).unwrap();
    });
}

#[test]
fn a_closed_desk_is_free_at_once_and_the_others_find_it_closed() {
    model(2, 3, |table: &'static Table, rank| {
        let mut circle = table.circle(2, rank);
        table.exchange(&mut circle, 2, rank).unwrap();
        if rank == 0 {
            assert_eq!(table.exchange(&mut circle, 2, rank), Err(Break::Closed(1)));
            return circle.close();
        }
        circle.close();
        let desk = &table.desks[1];
        let mut alone = Circle::new(vec![desk], 0, desk.high_water());
        table.trays[1].iter().for_each(|tray| tray.write(u64::MAX));
        alone.round(0, |_| false).unwrap();
    });
}

#[test]
fn members_with_different_purposes_both_learn_of_it() {
    model(2, 3, |table: &'static Table, rank| {
        let outcome = table.circle(2, rank).round(rank as u16, |_| false);
        assert_eq!(outcome, Err(Break::OtherTag(1 - rank)));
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
            lock.acquire();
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
