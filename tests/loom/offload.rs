//! The queue from kernels: the shipping host end, against the steps of `device/offload.hpp`.
//!
//! The queue has one line, so every ticket after the first must wait for it.

#[path = "../../src/gpu/claim.rs"]
mod claim;
#[path = "../../src/gpu/layout.rs"]
pub mod layout;
#[path = "../../src/gpu/offload/queue.rs"]
mod queue;

use super::base::primitives::{AtomicU64, fence};
use super::{Payload, model};
use layout::Line;
use queue::Queue;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release, SeqCst};

#[derive(Default)]
struct Card {
    tail: AtomicU64,
    known_issued: AtomicU64,
    turn: AtomicU64,
    requests: [Line; 1],
    replies: [Line; 1],
    issued: AtomicU64,
    completed: AtomicU64,
    oldest: [AtomicU64; 1],
    /// What a put reads, and what it writes.
    source: Payload,
    dest: Payload,
}

impl Card {
    fn host_end(&self) -> Queue<'_> {
        let Self { requests, replies, issued, completed, oldest, .. } = self;
        Queue { requests, replies, issued, completed, oldest }
    }

    fn owns_line(&self, ticket: u64) -> bool {
        let first_blocked = self.known_issued.load(Acquire) + 1;
        if ticket == first_blocked {
            let issued = self.issued.load(Acquire);
            if issued < ticket {
                return false;
            }
            fence(Release);
            self.known_issued.store(issued, Relaxed);
        }
        ticket <= first_blocked && self.turn.load(Acquire) == ticket
    }

    /// Returns the reply, or the word itself if there is none.
    fn post(&self, mut word: u64, has_reply: bool) -> Option<u64> {
        let ticket = self.tail.fetch_add(1, Relaxed);
        soon(|| self.owns_line(ticket).then_some(()))?;
        self.requests[0].body[0].store(word, Relaxed);
        fence(Release);
        self.requests[0].stamp.store(ticket + 1, Relaxed);
        if has_reply {
            await_at_least(&self.replies[0].stamp, ticket + 1)?;
            word = self.replies[0].body[0].load(Relaxed);
            fence(Release);
        }
        self.turn.store(ticket + 1, Relaxed);
        Some(word)
    }
}

/// Gives up after a few polls, since loom cannot schedule two threads that spin.
fn soon<T>(mut poll: impl FnMut() -> Option<T>) -> Option<T> {
    (0..3).find_map(|_| {
        poll().or_else(|| {
            loom::thread::yield_now();
            None
        })
    })
}

fn await_at_least(counter: &AtomicU64, value: u64) -> Option<()> {
    soon(|| (counter.load(Acquire) >= value).then_some(()))
}

/// Serves two requests, which must be 10 and 11 in either order.
fn serve_two(card: &Card) -> Option<()> {
    let (queue, mut sum) = (card.host_end(), 0);
    for ticket in 0..2 {
        let [word, ..] = soon(|| queue.read(ticket))?;
        sum += word;
        queue.reply(ticket, &(word + 100).to_le_bytes());
        queue.report(ticket + 1, None);
    }
    assert_eq!(sum, 21);
    Some(())
}

/// Runs a model in which the last member must get to its end in some order.
macro_rules! must_finish {
    ($size:literal, $preemptions:literal, |$card:ident, $rank:ident| $member:expr) => {{
        static HAS_FINISHED: AtomicBool = AtomicBool::new(false);
        model($size, $preemptions, |$card: &'static Card, $rank| {
            let outcome: Option<()> = $member;
            HAS_FINISHED.fetch_or(outcome.is_some() && $rank + 1 == $size, Relaxed);
        });
        assert!(HAS_FINISHED.load(Relaxed));
    }};
}

#[test]
fn a_full_queue_loses_no_request() {
    must_finish!(2, 3, |card, rank| match rank {
        0 => (10..12).try_for_each(|word| card.post(word, false).map(drop)),
        _ => serve_two(card),
    });
}

#[test]
fn each_thread_gets_its_own_reply() {
    must_finish!(3, 1, |card, rank| match rank as u64 {
        2 => serve_two(card),
        rank => card.post(10 + rank, true).map(|reply| assert_eq!(reply, 110 + rank)),
    });
}

#[test]
fn a_put_reads_its_source_before_it_is_issued_and_lands_before_a_quiet_ends() {
    fn put(card: &Card, awaits_one_pe: bool) -> Option<()> {
        card.source.write(7);
        card.post(0, false)?;
        await_at_least(&card.issued, 1)?;
        card.source.write(8);
        await_at_least(if awaits_one_pe { &card.oldest[0] } else { &card.completed }, 1)?;
        assert_eq!(card.dest.read(), 7);
        Some(())
    }
    fn send(card: &Card) -> Option<()> {
        let queue = card.host_end();
        queue.set_oldest(0, None);
        soon(|| queue.read(0))?;
        let data = card.source.read();
        queue.set_oldest(0, Some(0));
        queue.report(1, Some(0));
        card.dest.write(data);
        queue.set_oldest(0, None);
        queue.report(1, None);
        Some(())
    }
    must_finish!(2, 3, |card, rank| if rank == 0 { send(card) } else { put(card, true) });
    must_finish!(2, 3, |card, rank| if rank == 0 { send(card) } else { put(card, false) });
}

#[derive(Default)]
struct MoveList {
    offered: AtomicU64,
    started: AtomicU64,
    heap: Payload,
}

/// The kernel's steps are those of `rushmem_move`. Loom reports it if both sides write the heap.
#[test]
fn a_list_of_moves_is_made_by_at_most_one_side() {
    model(2, 3, |list: &'static MoveList, rank| {
        let is_mine = if rank == 0 {
            let claim = claim::Claim { offered: &list.offered, started: &list.started };
            claim.offer(1);
            claim.withdraw(1)
        } else {
            list.started.store(1, Relaxed);
            fence(SeqCst);
            list.offered.load(Acquire) == 1
        };
        if is_mine {
            list.heap.write(1);
        }
    });
}
