//! The host's end of the queue from kernels. `device/queue.hpp` has theirs.
//!
//! A GPU thread draws a ticket from a counter in GPU memory. Ticket `t` owns line `t % lines` of
//! both rings once the ticket a lap before has been issued (so the host has read its request) and
//! has passed the turn on (so its thread has read its reply). The thread writes its request and
//! then its stamp (release). The host takes requests in ticket order (acquire), writes any replies,
//! and reports how far it has got in counters that only grow (release).
//!
//! Kernels write only requests, and the host only the rest, with plain stores. A full queue makes
//! threads wait for the host, which waits for no thread that is waiting.

use crate::base::primitives::AtomicU64;
use crate::gpu::layout::Line;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};

/// `layout::Mailbox` and `layout::State::oldest` say what the counters mean.
pub struct Queue<'a> {
    pub requests: &'a [Line],
    pub replies: &'a [Line],
    pub batched: &'a AtomicU64,
    pub issued: &'a AtomicU64,
    pub completed: &'a AtomicU64,
    pub oldest: &'a [AtomicU64],
    pub answered: &'a [AtomicU64],
}

impl Queue<'_> {
    /// A request that has been posted and is not yet reported as issued.
    pub fn read(&self, ticket: u64) -> Option<[u64; 6]> {
        let line = &self.requests[ticket as usize % self.requests.len()];
        (line.stamp.load(Acquire) == ticket + 1)
            .then(|| line.body.each_ref().map(|word| word.load(Relaxed)))
    }

    /// Only kernels of layout version 1 poll a reply's stamp. Later ones wait for `set_answered`.
    pub fn reply(&self, ticket: u64, data: &[u8]) {
        let line = &self.replies[ticket as usize % self.replies.len()];
        for (word, bytes) in line.body.iter().zip(data.chunks(8)) {
            let mut padded = [0; 8];
            padded[..bytes.len()].copy_from_slice(bytes);
            word.store(u64::from_le_bytes(padded), Relaxed);
        }
        line.stamp.store(ticket + 1, Release);
    }

    pub fn set_batched(&self, end: u64) {
        self.batched.store(end, Release);
    }

    /// Must come after the replies to the tickets below `end` that are for `pe`.
    pub fn set_answered(&self, pe: usize, end: u64) {
        self.answered[pe].store(end, Release);
    }

    /// Must come before the `report` that counts the ticket as issued.
    pub fn set_oldest(&self, pe: usize, ticket: Option<u64>) {
        self.oldest[pe].store(ticket.unwrap_or(u64::MAX), Release);
    }

    pub fn report(&self, issued: u64, completed: u64) {
        self.issued.store(issued, Release);
        self.completed.store(completed, Release);
    }
}
