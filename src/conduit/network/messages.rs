//! Messages between PEs, for collectives and the GPU proxies.

use super::Network;
use super::streams::Message;
use crate::base::{hash, hash_words};
use std::time::{Duration, Instant};

/// How often a long wait for a message asks whether its sender has left.
const PROBE_PERIOD: Duration = Duration::from_millis(250);

/// The sender of an awaited message has finalized instead.
pub struct Finalized;

/// A channel that every PE derives alike from a name and some numbers.
pub fn channel(name: &str, numbers: &[u64]) -> u64 {
    hash_words([hash(name)].into_iter().chain(numbers.iter().copied())) | 1
}

impl Network {
    /// Those to one PE on one channel arrive in order. The even channels are the network's own.
    pub fn send(&self, pe: usize, channel: u64, message: &[u8]) {
        // SAFETY: no bytes are read from the pointer.
        unsafe { self.send_tagged(pe, channel, 0, (std::ptr::dangling(), 0), message) }
    }

    /// Sends `data` and then `trailer` as one message.
    ///
    /// # Safety
    /// `data` must be valid for `bytes`.
    pub unsafe fn send_tagged(
        &self,
        pe: usize,
        channel: u64,
        tag: u16,
        (data, bytes): (*const u8, usize),
        trailer: &[u8],
    ) {
        self.post(|engine| {
            // SAFETY: the caller vouches for `data`.
            unsafe { engine.streams.send_start(pe, channel, data, bytes) };
            engine.streams.send(pe, channel, tag, trailer);
            engine.streams.seal(pe);
        });
    }

    /// The messages that have come on `channel`, with their senders.
    pub fn take_messages(&self, channel: u64) -> Vec<(usize, Vec<u8>)> {
        self.with(|engine| engine.streams.take_messages(channel))
    }

    /// Waits for a message, and returns it with its tag.
    pub fn receive(&self, pe: usize, channel: u64) -> Result<Message, Finalized> {
        let mut probed_at = Instant::now();
        let outcome = self.wait(|engine| {
            if let Some(message) = engine.streams.take_message(pe, channel) {
                engine.traffic.rounds += 1;
                return Some(Ok(Ok(message)));
            }
            // A reply comes after every message that was sent before it.
            if engine.streams.peer(pe).finalize_count > self.me.finalize_count() {
                return Some(Ok(Err(Finalized)));
            }
            if probed_at.elapsed() > PROBE_PERIOD && engine.streams.peer(pe).is_settled() {
                probed_at = Instant::now();
                engine.streams.probe(pe);
                engine.flush(true);
            }
            engine.lost.get(&pe).cloned().map(Err)
        });
        outcome.unwrap_or_else(|fault| self.give_up(&fault))
    }
}
