//! The queue from kernels: the shipping host end, against the steps of `device/offload.hpp`.
//!
//! The queue has one line, so every ticket after the first must wait for it.

#[allow(dead_code, reason = "the model needs only a line")]
#[path = "../../src/gpu/layout.rs"]
mod layout;
#[path = "../../src/gpu/queue.rs"]
mod queue;

use super::sys::primitives::{AtomicU64, fence};
use super::sys::wait;
use super::{Payload, model};
use layout::Line;
use queue::Queue;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};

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

    fn post(&self, word: u64, has_reply: bool) -> Option<u64> {
        let ticket = self.tail.fetch_add(1, Relaxed);
        wait::until(|| self.owns_line(ticket).then_some(()));
        self.requests[0].body[0].store(word, Relaxed);
        fence(Release);
        self.requests[0].stamp.store(ticket + 1, Relaxed);
        let reply = has_reply.then(|| {
            await_at_least(&self.replies[0].stamp, ticket + 1);
            let reply = self.replies[0].body[0].load(Relaxed);
            fence(Release);
            reply
        });
        self.turn.store(ticket + 1, Relaxed);
        reply
    }
}

fn await_at_least(counter: &AtomicU64, value: u64) {
    wait::until(|| (counter.load(Acquire) >= value).then_some(()));
}

/// Serves two requests, which must be 10 and 11 in either order.
fn serve_two(card: &Card) {
    let (queue, mut sum) = (card.host_end(), 0);
    for ticket in 0..2 {
        let [word, ..] = wait::until(|| queue.read(ticket));
        sum += word;
        queue.reply(ticket, &(word + 100).to_le_bytes());
        queue.report(ticket + 1, None);
    }
    assert_eq!(sum, 21);
}

#[test]
fn a_full_queue_loses_no_request() {
    model(2, 3, |card: &'static Card, rank| match rank {
        0 => serve_two(card),
        _ => (10..12).for_each(|word| assert_eq!(card.post(word, false), None)),
    });
}

#[test]
fn each_thread_gets_its_own_reply() {
    model(3, 1, |card: &'static Card, rank| match rank as u64 {
        0 => serve_two(card),
        rank => assert_eq!(card.post(9 + rank, true), Some(109 + rank)),
    });
}

#[test]
fn a_put_reads_its_source_before_it_is_issued_and_lands_before_a_quiet_ends() {
    fn put(card: &Card, awaits_one_pe: bool) {
        card.source.write(7);
        card.post(0, false);
        await_at_least(&card.issued, 1);
        card.source.write(8);
        await_at_least(if awaits_one_pe { &card.oldest[0] } else { &card.completed }, 1);
        assert_eq!(card.dest.read(), 7);
    }
    fn send(card: &Card) {
        let queue = card.host_end();
        queue.set_oldest(0, None);
        wait::until(|| queue.read(0));
        let data = card.source.read();
        queue.set_oldest(0, Some(0));
        queue.report(1, Some(0));
        card.dest.write(data);
        queue.set_oldest(0, None);
        queue.report(1, None);
    }
    model(2, 3, |card: &'static Card, rank| if rank == 0 { send(card) } else { put(card, true) });
    model(2, 3, |card: &'static Card, rank| if rank == 0 { send(card) } else { put(card, false) });
}
