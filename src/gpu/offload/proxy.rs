//! The thread that acts for this PE's kernels, and for other nodes on this PE's GPU heap.
//!
//! It turns requests into one batch for each target, carries out those for this node, and sends
//! the rest. It never waits for a peer or a kernel, so one team's barrier cannot hold up another's.

use super::batch::Batch;
use super::queue::Queue;
use crate::base::fatal::{Routine, fail};
use crate::base::{ending, wait};
use crate::conduit::network::{self, gpu_records as wire};
use crate::gpu::faults;
use crate::gpu::layout::*;
use crate::gpu::session::Session;
use crate::gpu::statistics::Counter;
use std::collections::{BTreeMap, VecDeque};
use std::ops::Range;
use std::sync::atomic::Ordering::Acquire;

const PROXY: Routine = Routine(&"GPU proxy");
/// Long transfers go in pieces of this size.
pub const PIECE_BYTES: usize = 1 << 20;
/// With this much on the network, the queue is left to fill.
const WINDOW_BYTES: usize = 16 << 20;

pub fn batch_channel() -> u64 {
    network::channel("GPU batches", &[])
}

/// Where part of a batch's reply goes.
enum ReplyTarget {
    Reply { ticket: u64, bytes: usize },
    Heap(Range<usize>),
}

struct PendingBatch {
    batch: Batch,
    first_ticket: u64,
    /// `Proxy::fences` at the batch's last operation.
    fences: u64,
    /// Parts of this PE's heap still to be read, and their places in the batch.
    sources: Vec<(Range<usize>, usize)>,
    landings: Vec<ReplyTarget>,
}

struct Sent {
    first_ticket: u64,
    weight: usize,
    landings: Vec<ReplyTarget>,
}

struct Proxy<'a> {
    session: &'a Session,
    queue: Queue<'a>,
    batch_channel: u64,
    reply_channel: u64,
    next_ticket: u64,
    /// How much of that ticket's transfer has been packed.
    packed: usize,
    fences: u64,
    /// No list here is empty.
    sent: BTreeMap<usize, VecDeque<Sent>>,
    sent_bytes: usize,
}

/// Runs until the session closes or the job ends.
pub fn serve(session: &Session) {
    let mut proxy = Proxy {
        session,
        queue: session.queue(),
        batch_channel: batch_channel(),
        reply_channel: network::channel("GPU replies", &[]),
        next_ticket: 0,
        packed: 0,
        fences: 0,
        sent: BTreeMap::new(),
        sent_bytes: 0,
    };
    // An ended job is left to the watcher, which gives the program a moment for its last words.
    let is_closing = || session.is_closing.load(Acquire) || ending::job_status().is_some();
    while !is_closing() {
        wait::until(|| (proxy.step() || is_closing()).then_some(()));
    }
}

impl Proxy<'_> {
    /// Returns whether there was any work.
    fn step(&mut self) -> bool {
        faults::check(self.session);
        let is_busy = self.answer_peers() | self.land_replies() | self.drain_queue();
        if is_busy {
            let oldest = self.sent.values().map(|list| list[0].first_ticket).min();
            self.queue.report(self.next_ticket, oldest);
        }
        is_busy
    }

    fn answer_peers(&mut self) -> bool {
        let Some(network) = network::current() else { return false };
        let batches = network.take_messages(self.batch_channel);
        for (pe, batch) in &batches {
            let reply = self.session.execute(self.session.own(), batch);
            let Some((channel, reply)) = Batch::reply_channel(batch).zip(reply) else {
                malformed(*pe)
            };
            network.send(*pe, channel, &reply);
        }
        !batches.is_empty()
    }

    fn land_replies(&mut self) -> bool {
        let Some(network) = network::current().filter(|_| !self.sent.is_empty()) else {
            return false;
        };
        let replies = network.take_messages(self.reply_channel);
        for (pe, reply) in &replies {
            let Some(list) = self.sent.get_mut(pe) else { malformed(*pe) };
            let sent = list.pop_front().expect("no list is empty");
            let oldest = list.front().map(|next| next.first_ticket);
            if oldest.is_none() {
                self.sent.remove(pe);
            }
            self.sent_bytes -= sent.weight;
            self.land(sent.landings, reply).unwrap_or_else(|| malformed(*pe));
            self.queue.set_oldest(*pe, oldest);
        }
        !replies.is_empty()
    }

    fn land(&mut self, landings: Vec<ReplyTarget>, mut reply: &[u8]) -> Option<()> {
        let mut pieces = Vec::new();
        for landing in landings {
            match landing {
                ReplyTarget::Reply { ticket, bytes } => {
                    self.queue.reply(ticket, reply.split_off(..bytes)?)
                }
                ReplyTarget::Heap(span) => {
                    pieces.push((span.start, reply.split_off(..span.len())?))
                }
            }
        }
        // SAFETY: `pack` checked the spans against the heap.
        unsafe { self.session.write(&mut pieces) };
        Some(())
    }

    fn drain_queue(&mut self) -> bool {
        let (mut pending_batches, mut weight) = (BTreeMap::new(), 0);
        // Half, so that kernels fill one part of the queue while the other is carried out.
        let (first, end) = (self.next_ticket, self.next_ticket + QUEUE_LINES as u64 / 2);
        while self.next_ticket < end && weight < PIECE_BYTES && self.sent_bytes < WINDOW_BYTES {
            let Some(words) = self.queue.read(self.next_ticket) else { break };
            // SAFETY: a request is only integers.
            let request = unsafe { std::mem::transmute::<[u64; 6], Request>(words) };
            if request.kind == FENCE {
                self.fences += 1;
            } else {
                let pending =
                    pending_batches.entry(request.pe as usize).or_insert_with(|| PendingBatch {
                        batch: Batch::new(self.reply_channel),
                        first_ticket: self.next_ticket,
                        fences: self.fences,
                        sources: Vec::new(),
                        landings: Vec::new(),
                    });
                let before = pending.batch.weight();
                self.pack(pending, request).unwrap_or_else(|| overwritten());
                weight += pending.batch.weight() - before;
            }
            self.next_ticket += u64::from(self.packed == 0);
        }
        if self.next_ticket != first {
            self.session.statistics.add(Counter::ProxyRequests, self.next_ticket - first);
        }
        pending_batches.into_iter().for_each(|(pe, pending)| self.ship(pe, pending));
        weight != 0 || self.next_ticket != first
    }

    /// Adds a request, or its next piece. `None` if no kernel would have posted it.
    fn pack(&mut self, pending: &mut PendingBatch, request: Request) -> Option<()> {
        let PendingBatch { batch, sources, landings, .. } = pending;
        if std::mem::replace(&mut pending.fences, self.fences) != self.fences {
            batch.fence();
        }
        let (offset, bytes) = (request.offset as usize + self.packed, usize::from(request.bytes));
        let words = request.words.map(u64::to_le_bytes);
        let (data, ticket) = (words.as_flattened().get(..bytes)?, self.next_ticket);
        match request.kind {
            PUT_INLINE => {
                let room = batch.put(offset, bytes);
                batch.bytes[room].copy_from_slice(data);
            }
            GET_INLINE => {
                batch.get(offset, bytes);
                landings.push(ReplyTarget::Reply { ticket, bytes });
            }
            ATOMIC | FETCHING_ATOMIC => {
                let operation = wire::decode_atomic(request.operation, words[..2].as_flattened())?;
                let fetches = request.kind == FETCHING_ATOMIC;
                batch.atomic(offset..offset + bytes, operation, fetches);
                landings.extend(fetches.then_some(ReplyTarget::Reply { ticket, bytes }));
            }
            PUT_FROM_HEAP | GET_INTO_HEAP => {
                let (own, [local, total, ..]) =
                    (self.session.own(), request.words.map(|it| it as usize));
                local.checked_add(total).filter(|&end| end <= own.len)?;
                let (start, len) =
                    (own.start + local + self.packed, PIECE_BYTES.min(total - self.packed));
                if request.kind == PUT_FROM_HEAP {
                    sources.push((start..start + len, batch.put(offset, len).start));
                } else {
                    batch.get(offset, len);
                    landings.push(ReplyTarget::Heap(start..start + len));
                }
                self.packed = (self.packed + len).checked_rem(total)?;
            }
            _ => return None,
        }
        (request.pe < self.session.me.n_pes() as u32).then_some(())
    }

    fn ship(&mut self, pe: usize, pending: PendingBatch) {
        let PendingBatch { mut batch, first_ticket, sources, landings, .. } = pending;
        let spans = sources.iter().map(|source| source.0.clone()).collect();
        // SAFETY: `pack` checked the spans against the heap.
        let mut snapshot = self.session.with_copier(|copier| unsafe { copier.read(spans) });
        for (span, at) in sources {
            batch.bytes[at..][..span.len()].copy_from_slice(snapshot.at(span));
        }
        if let Some(heap) = self.session.mapped(pe) {
            let reply = self.session.execute(heap, &batch.bytes);
            return reply.and_then(|it| self.land(landings, &it)).unwrap_or_else(|| overwritten());
        }
        network::required().send(pe, self.batch_channel, &batch.bytes);
        let list = self.sent.entry(pe).or_default();
        list.push_back(Sent { first_ticket, weight: batch.weight(), landings });
        self.sent_bytes += batch.weight();
        self.queue.set_oldest(pe, Some(list[0].first_ticket));
    }
}

fn malformed(pe: usize) -> ! {
    fail!(PROXY, "PE {pe} sent a malformed message; run one executable and one rushmem on every PE")
}

fn overwritten() -> ! {
    fail!(PROXY, "the queue from kernels was overwritten; look for a stray store in a kernel")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::conduit::Amo::*;

    #[test]
    fn kernels_number_atomics_as_the_wire_does() {
        let operations = [Fetch, Set(0), Swap(0), CompareSwap(0, 0), Add(0), And(0), Or(0), Xor(0)];
        let numbers =
            [AMO_FETCH, AMO_SET, AMO_SWAP, AMO_COMPARE_SWAP, AMO_ADD, AMO_AND, AMO_OR, AMO_XOR];
        assert_eq!(operations.map(|operation| wire::encode_atomic(operation).0), numbers);
    }
}
