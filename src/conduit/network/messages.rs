//! Messages between PEs, for collectives and the GPU proxies. They travel on the home lane.

use super::Network;
use super::engine::Engine;
use super::peer::Ticket;
use super::receiver::{LONG_MESSAGE, Message};
use super::wire::{LaneId, Record};
use crate::base::{hash, hash_words, lock, wait};
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::time::{Duration, Instant};

/// How often a long wait for a message asks whether its sender has left.
const PROBE_PERIOD: Duration = Duration::from_millis(250);

/// The sender of an awaited message has finalized instead.
pub struct Finalized;

/// A channel that every PE derives alike from a name and some numbers. Its lowest four bits are
/// 0001, so that its user can make others from it.
pub fn channel(name: &str, numbers: &[u64]) -> u64 {
    hash_words([hash(name)].into_iter().chain(numbers.iter().copied())) << 4 | 1
}

/// What the collectives on one channel carry from call to call. Only one thread is in them at a time.
#[derive(Default)]
pub struct ChannelState {
    pub calls: AtomicU64,
    /// A hash of every call's arguments.
    pub history: AtomicU64,
    /// How far a sender may have run ahead of its receivers.
    pub bytes_ahead: AtomicU64,
}

impl Network {
    pub fn channel_state(&self, channel: u64) -> Arc<ChannelState> {
        Arc::clone(lock(&self.channels).entry(channel).or_default())
    }

    /// Messages to one PE on one channel arrive in order, and after earlier puts on the home lane.
    pub fn send(&self, pe: usize, channel: u64, message: &[u8]) {
        // SAFETY: the message is a slice.
        unsafe { self.send_tagged(pe, (channel, 0), &[], (message.as_ptr(), message.len())) }
    }

    /// Sends a short `prefix` and then `data`, as one message.
    ///
    /// # Safety
    /// `data` must be valid for `bytes` until this returns.
    pub unsafe fn send_tagged(
        &self,
        pe: usize,
        (channel, tag): (u64, u16),
        prefix: &[u8],
        (data, bytes): (*const u8, usize),
    ) {
        let (id, part) = (LaneId::home(pe), |is_last| Record::Message { channel, tag, is_last });
        let operations = self.home().post(true, |Engine { streams, .. }| {
            streams.land_updates(pe);
            if !prefix.is_empty() {
                streams.notify(id, part(false), prefix);
            }
            let (longest, mut is_copied) = (streams.longest_payload(), true);
            for done in (0..bytes.max(1)).step_by(longest) {
                let len = longest.min(bytes - done);
                // SAFETY: the piece is within `data`, and this waits below if it was not copied.
                is_copied &=
                    unsafe { streams.add(id, part(done + len == bytes), data.add(done), len) };
            }
            (!is_copied).then(|| streams.peer(id).progress.issued())
        });
        if let Some(operations) = operations {
            self.home().await_ticket(Ticket { pe, replies: 0, operations });
        }
    }

    /// Takes back a received message, whose buffer may serve for another.
    #[inline]
    pub fn recycle(&self, message: Vec<u8>) {
        if message.capacity() >= LONG_MESSAGE {
            self.home().visit(|engine| engine.receiver.recycle(message));
        }
    }

    /// The messages that have come on `channel`, with their senders.
    pub fn take_messages(&self, channel: u64) -> Vec<(usize, Vec<u8>)> {
        self.home().visit(|engine| engine.receiver.take_messages(channel)).unwrap_or_default()
    }

    /// The sender of a message with one of these tags that nobody has received.
    pub fn sender_of_unreceived(&self, tags: &[u16]) -> Option<usize> {
        self.home().visit(|engine| engine.receiver.sender_of(tags)).flatten()
    }

    /// Waits for a message, and returns it with its tag.
    pub fn receive(&self, pe: usize, channel: u64) -> Result<Message, Finalized> {
        self.receive_or(pe, channel, &|| ())
    }

    /// The same, calling `on_stall` four times a second until the message comes.
    pub fn receive_or(
        &self,
        pe: usize,
        channel: u64,
        on_stall: &dyn Fn(),
    ) -> Result<Message, Finalized> {
        let (home, me) = (self.home(), self.shared.me);
        let (mut polls, mut probed_at) = (0u32, None);
        let look = |engine: &mut Engine| {
            if let Some(message) = engine.receiver.take_message(pe, channel) {
                engine.traffic.rounds += 1;
                return Some(Ok(Ok(message)));
            }
            // A reply comes after every message that was sent before it.
            let peer = engine.streams.peers.get(LaneId::home(pe));
            if peer.is_some_and(|peer| peer.finalize_count > me.finalize_count()) {
                return Some(Ok(Err(Finalized)));
            }
            engine.lost.get(&pe).cloned().map(Err)
        };
        let outcome = wait::until_rung(&self.shared.bell, || {
            let found = home.with(look);
            polls = polls.saturating_add(1);
            // A short wait does not read the clock.
            if found.is_none()
                && polls > 16
                && probed_at.get_or_insert_with(Instant::now).elapsed() > PROBE_PERIOD
            {
                probed_at = None;
                home.post(true, |Engine { streams, .. }| {
                    streams.home_of(pe).is_acked().then(|| streams.probe(pe))
                });
                on_stall();
            }
            found
        });
        outcome.unwrap_or_else(|fault| self.shared.give_up(&fault))
    }
}
