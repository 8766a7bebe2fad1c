//! What a lane keeps for each lane of another PE that it has exchanged packets with.

use super::wire::Segment;
use crate::conduit::fabric::{Atomic, Descriptor, Endpoint, Key, Transfer};
use std::collections::{BTreeMap, VecDeque};
use std::ops::Range;

/// `result[i] = left[i] op right[i]` over `bytes`. `result` may be either operand.
pub type Combiner =
    unsafe extern "C" fn(result: *mut u8, left: *const u8, right: *const u8, bytes: usize);

/// How data that arrives is combined with local data, in place of being copied.
#[derive(Clone, Copy)]
pub struct Combine {
    pub combiner: Combiner,
    /// The address of the local operand.
    pub ours: usize,
    pub ours_is_left: bool,
}

impl Combine {
    /// Combines the local operand, from `offset` on, with `theirs`.
    ///
    /// # Safety
    /// All three buffers must be valid for `bytes`.
    pub unsafe fn apply(self, result: *mut u8, theirs: *const u8, offset: usize, bytes: usize) {
        let ours = (self.ours + offset) as *const u8;
        let (left, right) = if self.ours_is_left { (ours, theirs) } else { (theirs, ours) };
        // SAFETY: the caller keeps the buffers valid for `bytes`.
        unsafe { (self.combiner)(result, left, right, bytes) }
    }
}

/// Where the replies to a request go.
#[derive(Clone, Copy, Default)]
pub struct ReplyBuffer {
    pub address: usize,
    pub bytes: usize,
    pub combine: Option<Combine>,
}

/// Numbers a peer's operations, which complete in any order, and knows up to which all are done.
#[derive(Default)]
pub struct Progress {
    /// Every operation before this one is complete.
    pub completed: u64,
    later: VecDeque<bool>,
}

impl Progress {
    /// The number that the next operation will get.
    pub fn issued(&self) -> u64 {
        self.completed + self.later.len() as u64
    }

    pub fn issue(&mut self) -> u64 {
        self.later.push_back(false);
        self.issued() - 1
    }

    pub fn complete(&mut self, number: u64) {
        self.later[(number - self.completed) as usize] = true;
        while self.later.pop_front_if(|is_done| *is_done).is_some() {
            self.completed += 1;
        }
    }
}

/// Is reached when everything that had been posted to a peer, when this was made, is complete.
#[derive(Clone, Copy, Default)]
pub struct Ticket {
    pub pe: usize,
    pub replies: u64,
    pub operations: u64,
}

/// What a card's operation holds until it completes.
#[derive(Clone, Copy)]
pub enum Held {
    Nothing,
    /// A bounce buffer, whose first `bytes` then go to `dest`.
    Bounce {
        slot: usize,
        dest: usize,
        bytes: usize,
    },
    /// A registration made for this operation alone.
    Registration(Descriptor),
}

pub enum Work {
    /// `body` is memory of the program's, and may be empty.
    Packet {
        head: Vec<u8>,
        body: Range<usize>,
    },
    Transfer(Transfer, Held),
    Atomic(Atomic, Held),
    Flush,
}

pub struct Operation {
    pub work: Work,
    /// Its number in `Peer::progress`. A packet without a body has none, as nobody waits for it.
    pub number: Option<u64>,
}

/// What waits for the fabric, in order.
pub enum Queued {
    Operation(Operation),
    /// Holds back the rest until `Progress::completed` reaches this.
    Barrier(u64),
}

/// A registered part of a peer's memory.
pub struct Region {
    pub segment: Segment,
    pub offsets: Range<usize>,
    pub key: Key,
}

#[derive(Default)]
pub struct Peer {
    /// Records not yet sealed in a packet, after room for its header.
    pub batch: Vec<u8>,
    /// The length up to which a write may join the batch with no other bookkeeping, or 0.
    pub append_limit: usize,
    /// What the batch counts for in `Streams::buffered`.
    pub reserved: usize,
    /// Whether the peer is waiting for something in the batch.
    pub is_urgent: bool,
    pub sealed: u32,
    pub queue: VecDeque<Queued>,
    pub progress: Progress,
    pub endpoint: Option<Endpoint>,
    /// From its `Hello`.
    pub address: Option<Vec<u8>>,

    /// Whether it is in each of the lists of `Streams`.
    pub is_batching: bool,
    pub is_queueing: bool,
    pub is_unsettled: bool,

    pub reply_buffers: VecDeque<ReplyBuffer>,
    pub requests: u64,
    pub replies: u64,
    /// Whether a record that writes was posted after the last request.
    pub has_unacked_writes: bool,
    /// Whether a record that is not known to be done must precede any later RDMA write.
    pub precedes_rdma: bool,
    /// `Streams::fences` at the oldest signal that is not known to be done.
    pub signal_fences: Option<u64>,

    /// `Streams::fences` at the oldest update by the card that no barrier follows.
    pub unlanded_since: Option<u64>,
    /// Whether any of those updates fetches nothing, so that a read must wait for it.
    pub has_blind_updates: bool,
    /// Whether any of them is a write that needs a flush.
    pub needs_flush: bool,
    pub regions: Vec<Region>,
    pub is_fetching_regions: bool,
    /// The latest `Record::Regions`, until its keys are imported.
    pub region_list: Option<Vec<u8>>,

    pub accepted: u32,
    /// Packets that came before their turn.
    pub early: BTreeMap<u32, Vec<u8>>,
    /// For how long the packet that those wait for has been missing.
    pub gap_seconds: u64,
    pub partial_message: Vec<u8>,
    /// As of the peer's last reply.
    pub finalize_count: u64,
    pub goodbyes: u64,
    /// Set by each packet and completion, and cleared once a second.
    pub was_heard: bool,
    pub silent_seconds: u64,
}

impl Peer {
    /// Whether the peer has acted on every record that was posted to it.
    #[inline]
    pub fn is_acked(&self) -> bool {
        !self.has_unacked_writes && self.replies == self.requests
    }

    /// Whether a quiet would have nothing to wait for.
    pub fn is_settled(&self) -> bool {
        self.is_acked()
            && self.unlanded_since.is_none()
            && self.progress.completed == self.progress.issued()
    }

    pub fn has_reached(&self, ticket: &Ticket) -> bool {
        self.replies >= ticket.replies && self.progress.completed >= ticket.operations
    }

    /// The key for the byte at `offset`, its place under that key, and how many bytes follow there.
    pub fn find(&self, segment: Segment, offset: usize) -> Option<(Key, usize, usize)> {
        let holds =
            |region: &&Region| region.segment == segment && region.offsets.contains(&offset);
        let Region { offsets, key, .. } = self.regions.iter().rev().find(holds)?;
        Some((*key, offset - offsets.start, offsets.end - offset))
    }
}
