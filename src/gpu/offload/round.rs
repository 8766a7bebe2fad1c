//! Packing the requests that are in the queue into one batch for each target.

use super::queue::Queue;
use crate::conduit::network::DeviceTransfer;
use crate::gpu::jobs::batch::{Batch, Source};
use crate::gpu::jobs::staging::BATCH_BYTES;
use crate::gpu::layout::*;
use crate::gpu::session::Session;
use rustc_hash::FxHashMap;
use std::sync::atomic::Ordering::Relaxed;

/// A quarter of the queue, so that kernels, this proxy and the target's can all be at work at once.
const MOST_REQUESTS: u64 = QUEUE_LINES as u64 / 4;

/// Shorter transfers are cheaper in a batch than one by one.
const LEAST_RDMA_BYTES: usize = 2 << 10;

/// Where part of a batch's reply goes.
pub struct Landing {
    /// In the reply.
    pub position: usize,
    pub bytes: usize,
    pub dest: Dest,
}

pub enum Dest {
    Ticket(u64),
    /// An offset in this PE's allocation.
    Heap(usize),
}

/// What the proxy must remember of a batch until it is answered.
#[derive(Default)]
pub struct Tickets {
    pub first: u64,
    /// One more than the last ticket that the batch finishes, if any.
    pub end: Option<u64>,
    pub landings: Vec<Landing>,
}

/// One target's share of a round. Each `Source::At` is an offset in this PE's allocation.
pub struct Share {
    pub batch: Batch,
    /// For the network's card to make, after all earlier batches and before this one.
    pub transfers: Vec<DeviceTransfer>,
    pub tickets: Tickets,
}

/// No kernel would have posted the request.
pub struct Malformed;

pub struct Packer<'a> {
    session: &'a Session,
    pub next_ticket: u64,
    /// How much of that ticket's transfer earlier rounds have packed.
    packed: usize,
    /// Cleared batches, whose memory is used again.
    spare: Vec<Batch>,
}

impl<'a> Packer<'a> {
    pub fn new(session: &'a Session) -> Self {
        Self { session, next_ticket: 0, packed: 0, spare: Vec::new() }
    }

    pub fn recycle(&mut self, mut batch: Batch) {
        batch.clear();
        self.spare.push(batch);
    }

    /// Takes the next requests, by target. The batches fit one area together.
    pub fn take_round(&mut self, queue: &Queue) -> Result<FxHashMap<usize, Share>, Malformed> {
        let (mut shares, mut bytes) = (FxHashMap::<_, Share>::default(), 0);
        let end = self.next_ticket + MOST_REQUESTS;
        while self.next_ticket < end && bytes < BATCH_BYTES {
            let Some(words) = queue.read(self.next_ticket) else { break };
            let request: Request = zerocopy::transmute!(words);
            if request.kind == FENCE {
                self.next_ticket += 1;
                break;
            }
            let share = shares.entry(request.pe as usize).or_insert_with(|| {
                let batch = self.spare.pop().unwrap_or_default();
                bytes += batch.bytes();
                Share {
                    batch,
                    transfers: Vec::new(),
                    tickets: Tickets { first: self.next_ticket, ..Tickets::default() },
                }
            });
            let before = share.batch.bytes();
            if !self.pack(share, request, BATCH_BYTES.saturating_sub(bytes))? {
                break;
            }
            bytes += share.batch.bytes() - before;
            if self.packed == 0 {
                self.next_ticket += 1;
                share.tickets.end = Some(self.next_ticket);
            }
        }
        Ok(shares)
    }

    /// Adds a request, or about `room` bytes of it. Returns false if it has to wait for the next round.
    fn pack(
        &mut self,
        share: &mut Share,
        request: Request,
        room: usize,
    ) -> Result<bool, Malformed> {
        let Share { batch, transfers, tickets: Tickets { landings, .. } } = share;
        let Request { kind, operation, words: [first, second, ..], .. } = request;
        let (offset, bytes) = (request.offset as usize, usize::from(request.bytes));
        let (own, pe) = (self.session.own(), request.pe as usize);
        let is_inside =
            |start: usize, len: usize| len != 0 && start.saturating_add(len) <= own.symmetric_bytes;
        let is_sound = match kind {
            PUT_FROM_HEAP | GET_INTO_HEAP => {
                [offset, first as usize].iter().all(|&start| is_inside(start, second as usize))
            }
            _ => kind < FENCE && bytes <= INLINE_BYTES && is_inside(offset, bytes),
        };
        if !is_sound || pe >= self.session.me.n_pes() {
            return Err(Malformed);
        }
        let mut reply_at = |position| {
            landings.push(Landing { position, bytes, dest: Dest::Ticket(self.next_ticket) })
        };
        match kind {
            PUT_INLINE => {
                return Ok(batch
                    .put(offset, bytes, Source::Inline(zerocopy::transmute!(request.words)))
                    .is_some());
            }
            ATOMIC => return Ok(batch.update(offset, bytes, operation, [first, second]).is_some()),
            GET_INLINE => reply_at(batch.get(offset, bytes)),
            FETCHING_ATOMIC => reply_at(batch.fetch(offset, bytes, operation, [first, second])),
            _ if second as usize >= LEAST_RDMA_BYTES
                && self.session.uses_rdma.load(Relaxed)
                && self.session.mapped(pe).is_none() =>
            {
                let is_write = kind == PUT_FROM_HEAP;
                let must_wait =
                    if is_write { batch.reserve(offset).is_none() } else { batch.changes_memory() };
                if must_wait {
                    return Ok(false);
                }
                let (local, bytes) = (own.start + first as usize, second as usize);
                transfers.push(DeviceTransfer { is_write, local, remote_offset: offset, bytes });
            }
            _ => {
                let (remote, local, total) =
                    (offset + self.packed, first as usize + self.packed, second as usize);
                // A piece ends at an aligned word.
                let bytes =
                    (total - self.packed).min((remote + room + 1).next_multiple_of(64) - remote);
                if kind == GET_INTO_HEAP {
                    landings.push(Landing {
                        position: batch.get(remote, bytes),
                        bytes,
                        dest: Dest::Heap(local),
                    });
                } else if batch.put(remote, bytes, Source::At(local)).is_none() {
                    return Ok(false);
                }
                self.packed = (self.packed + bytes) % total;
            }
        }
        Ok(true)
    }
}
