//! A lane's ordered stream of records to each peer, as far as the queue for the fabric.
//!
//! Records gather in a batch, which is sealed into a numbered packet. The receiver puts packets
//! back in order. So a fence costs nothing, a signal never passes its data, and replies need no
//! addresses, because they answer requests in turn.
//!
//! The card's operations share the queue but bypass the receiver. A barrier in the queue holds back
//! whatever must not pass them, so the program does not wait for that.

use super::peer::{Operation, Peer, Queued, ReplyBuffer, Ticket, Work};
use super::peers::Peers;
use super::wire::{Encoded, LaneId, LongHeader, PacketHeader, Record};
use crate::conduit::fabric::{Caps, HEAD_BYTES};
use crate::conduit::ipc;
use std::ops::Range;
use std::{mem, ptr};
use zerocopy::IntoBytes;
use zerocopy::little_endian::U64;

const PACKET_HEADER: usize = size_of::<PacketHeader>();
/// The most that `Record::encode` gives.
const LONGEST_HEADER: usize = size_of::<[u64; 3]>();
/// What an entry of a queue counts for, besides a packet's head.
const OPERATION_BYTES: usize = 256;
const SPARE_BUFFERS: usize = 32;
/// From this size on, a payload that someone waits for is sent from where it is.
const AWAITED_BODY_FROM: usize = 16 << 10;
pub const APPENDS_PER_POLL: u32 = 1024;

pub struct Streams {
    pub id: LaneId,
    pub secret: u64,
    pub caps: Caps,
    pub peers: Peers,
    /// Peers that may have a batch.
    pub batching: Vec<LaneId>,
    /// Peers that may have a queue.
    pub queueing: Vec<LaneId>,
    /// PEs that may not be settled.
    pub unsettled: Vec<usize>,
    /// Bytes in batches, in packets that the fabric has not finished with, and in awaited replies.
    pub buffered: usize,
    pub awaited_replies: usize,
    pub fences: u64,
    /// At 0 the fast path refuses, so that its caller polls.
    pub appends_left: u32,
    /// What a `Hello` says. The home lane sends none, since the directory has its address.
    address: Option<Vec<u8>>,
    spare_buffers: Vec<Vec<u8>>,
}

impl Streams {
    pub fn new(id: LaneId, secret: u64, caps: Caps, address: Vec<u8>) -> Self {
        Self {
            id,
            secret,
            caps,
            peers: Peers::default(),
            batching: Vec::new(),
            queueing: Vec::new(),
            unsettled: Vec::new(),
            buffered: 0,
            awaited_replies: 0,
            fences: 0,
            appends_left: APPENDS_PER_POLL,
            address: (!id.is_home()).then_some(address),
            spare_buffers: Vec::new(),
        }
    }

    #[inline]
    pub fn peer(&mut self, id: LaneId) -> &mut Peer {
        self.peers.entry(id)
    }

    /// The lane of `pe` that takes requests.
    #[inline]
    pub fn home_of(&mut self, pe: usize) -> &mut Peer {
        self.peer(LaneId::home(pe))
    }

    /// The longest payload that fits a batch. It is a multiple of every element's size.
    pub fn batch_payload(&self) -> usize {
        (self.caps.batch_bytes - PACKET_HEADER - LONGEST_HEADER) & !63
    }

    /// The longest payload of one record.
    pub fn longest_payload(&self) -> usize {
        self.batch_payload().max(self.caps.body_bytes & !63)
    }

    /// Adds a write to a batch that already holds one and has room. This is the fast path.
    ///
    /// # Safety
    /// `payload` must be valid for `bytes`.
    #[inline(always)]
    pub unsafe fn try_append(
        &mut self,
        pe: usize,
        record: Encoded,
        payload: *const u8,
        bytes: usize,
    ) -> bool {
        let Some(peer) = self.peers.get_mut(LaneId::home(pe)) else { return false };
        let has_room = peer.batch.len() + LONGEST_HEADER + bytes <= peer.append_limit
            && self.appends_left != 0;
        if has_room {
            self.appends_left -= 1;
            // SAFETY: `append_limit` is within the batch's capacity, and the payload is valid.
            unsafe { push(&mut peer.batch, record, payload, bytes) };
        }
        has_room
    }

    /// Adds a record to a batch, with a copy of its payload.
    ///
    /// # Safety
    /// `payload` must be valid for `bytes`, which are at most `batch_payload`.
    #[inline]
    unsafe fn append(
        &mut self,
        id: LaneId,
        record: Record,
        payload: *const u8,
        bytes: usize,
    ) -> &mut Peer {
        let peer = self.peer(id);
        if peer.batch.len() + LONGEST_HEADER + bytes > peer.reserved {
            self.make_room(id, LONGEST_HEADER + bytes);
        }
        let peer = self.peer(id);
        // SAFETY: `reserved` is within the batch's capacity, and the payload is valid.
        unsafe { push(&mut peer.batch, record.encode(bytes), payload, bytes) };
        peer
    }

    /// Batches grow by doubling, so that a lane with many peers holds little for each.
    fn make_room(&mut self, id: LaneId, bytes: usize) {
        if self.peer(id).batch.len() + bytes > self.caps.batch_bytes {
            self.seal(id);
        }
        let peer = self.peers.entry(id);
        let is_first = peer.batch.is_empty() && peer.sealed == 0;
        if peer.batch.is_empty() {
            peer.batch = self.spare_buffers.pop().unwrap_or_default();
            peer.batch.resize(PACKET_HEADER, 0);
            if !mem::replace(&mut peer.is_batching, true) {
                self.batching.push(id);
            }
        }
        if let Some(address) = self.address.as_ref().filter(|_| is_first) {
            let hello = Record::Hello.encode(address.len());
            peer.batch.extend(hello.words.as_bytes()[..hello.len].iter().chain(address));
            self.seal(id);
            return self.make_room(id, bytes);
        }
        let reserved =
            (peer.batch.len() + bytes).next_power_of_two().clamp(256, self.caps.batch_bytes);
        peer.batch.reserve_exact(reserved - peer.batch.len());
        self.buffered += reserved - mem::replace(&mut peer.reserved, reserved);
    }

    /// Adds a record whose payload is copied if it is short, and is otherwise sent from where
    /// it is. Returns whether it was copied.
    ///
    /// # Safety
    /// `payload` must be valid for `bytes`, which are at most `longest_payload`. If it is not
    /// copied, it must stay valid until `Peer::progress` has passed this record.
    pub unsafe fn add(
        &mut self,
        id: LaneId,
        record: Record,
        payload: *const u8,
        bytes: usize,
    ) -> bool {
        // A body ends its packet. A put would rather share one with whatever completes it.
        let is_awaited = !matches!(record, Record::Put(_)) && bytes >= AWAITED_BODY_FROM;
        let is_body =
            bytes <= self.caps.body_bytes && (is_awaited || bytes >= self.batch_payload());
        if !is_body {
            // SAFETY: the payload is valid, and fits.
            unsafe { self.append(id, record, payload, bytes) };
            return true;
        }
        if self.peer(id).batch.len() + size_of::<LongHeader>() > HEAD_BYTES {
            self.seal(id);
        }
        self.make_room(id, LONGEST_HEADER);
        let Encoded { words, len } = record.encode(bytes);
        self.peer(id).batch.extend(&words.as_bytes()[..len]);
        self.seal_with(id, payload.addr()..payload.addr() + bytes);
        false
    }

    /// Adds a record that the peer is waiting for.
    pub fn notify(&mut self, id: LaneId, record: Record, payload: &[u8]) {
        assert!(payload.len() <= self.batch_payload());
        // SAFETY: the payload is a slice, and fits.
        unsafe { self.append(id, record, payload.as_ptr(), payload.len()) }.is_urgent = true;
    }

    /// Posts a record that changes the target and gets no reply. Returns whether it was copied.
    ///
    /// # Safety
    /// As for `add`.
    pub unsafe fn write(
        &mut self,
        pe: usize,
        record: Record,
        payload: *const u8,
        bytes: usize,
    ) -> bool {
        self.land_updates(pe);
        // SAFETY: the caller keeps the payload valid for as long as `add` needs it.
        let is_copied = unsafe { self.add(LaneId::home(pe), record, payload, bytes) };
        let peer = self.unsettle(pe);
        (peer.has_unacked_writes, peer.precedes_rdma, peer.append_limit) =
            (true, true, peer.reserved);
        is_copied
    }

    /// Posts the update of a signal, which later RDMA writes may pass unless a fence comes between.
    pub fn signal(&mut self, pe: usize, record: Record) {
        self.land_updates(pe);
        self.notify(LaneId::home(pe), record, &[]);
        let fences = self.fences;
        let peer = self.unsettle(pe);
        peer.has_unacked_writes = true;
        peer.signal_fences.get_or_insert(fences);
    }

    /// Posts a request, and returns a ticket for its reply.
    ///
    /// # Safety
    /// The buffer, and any operand that it is combined with, must stay valid until then.
    #[inline]
    pub unsafe fn request(&mut self, pe: usize, record: Record, buffer: ReplyBuffer) -> Ticket {
        // SAFETY: there is no payload.
        unsafe { self.append(LaneId::home(pe), record, ptr::dangling(), 0) };
        self.buffered += buffer.bytes + size_of::<ReplyBuffer>();
        self.awaited_replies += 1;
        let peer = self.unsettle(pe);
        peer.reply_buffers.push_back(buffer);
        (peer.has_unacked_writes, peer.append_limit) = (false, 0);
        peer.precedes_rdma |= matches!(record, Record::Atomic { .. });
        peer.requests += 1;
        Ticket { pe, replies: peer.requests, operations: 0 }
    }

    /// Asks for a reply whether or not anything needs one.
    pub fn probe(&mut self, pe: usize) -> Ticket {
        // SAFETY: the buffer is empty.
        unsafe { self.request(pe, Record::AckRequest, ReplyBuffer::default()) }
    }

    /// A ticket for every record that has been posted to `pe`.
    pub fn ack(&mut self, pe: usize) -> Ticket {
        match self.home_of(pe) {
            &mut Peer { has_unacked_writes: false, requests, .. } => {
                Ticket { pe, replies: requests, operations: 0 }
            }
            _ => self.probe(pe),
        }
    }

    /// A ticket for everything that has been posted to `pe`, records and the card's operations.
    pub fn settle(&mut self, pe: usize) -> Ticket {
        self.land_updates(pe);
        Ticket { operations: self.home_of(pe).progress.issued(), ..self.ack(pe) }
    }

    /// Puts `pe` on the list of those that a quiet looks at.
    #[inline]
    pub fn unsettle(&mut self, pe: usize) -> &mut Peer {
        let peer = self.peers.entry(LaneId::home(pe));
        if !mem::replace(&mut peer.is_unsettled, true) {
            self.unsettled.push(pe);
        }
        peer
    }

    pub fn forget_settled(&mut self) {
        self.unsettled.retain(|&pe| {
            let peer = self.peers.entry(LaneId::home(pe));
            peer.is_unsettled = !peer.is_settled();
            peer.is_unsettled
        });
    }

    /// Holds back whatever is posted to `pe` next until the card's updates are in its memory.
    #[inline]
    pub fn land_updates(&mut self, pe: usize) {
        if self.caps.transfer_bytes == 0 || self.home_of(pe).unlanded_since.take().is_none() {
            return;
        }
        let id = LaneId::home(pe);
        if mem::take(&mut self.peer(id).needs_flush) {
            self.enqueue(id, Work::Flush);
        }
        let peer = self.peer(id);
        peer.has_blind_updates = false;
        let barrier = Queued::Barrier(peer.progress.issued());
        self.push_to_queue(id, barrier);
    }

    /// Queues work for the fabric, and returns what `Progress::completed` will be after it.
    #[inline]
    pub fn enqueue(&mut self, id: LaneId, work: Work) -> u64 {
        self.buffered += weight(&work);
        let progress = &mut self.peer(id).progress;
        let is_awaited = !matches!(&work, Work::Packet { body, .. } if body.is_empty());
        let (number, issued) = (is_awaited.then(|| progress.issue()), progress.issued());
        self.push_to_queue(id, Queued::Operation(Operation { work, number }));
        issued
    }

    #[inline]
    fn push_to_queue(&mut self, id: LaneId, entry: Queued) {
        let peer = self.peers.entry(id);
        peer.queue.push_back(entry);
        if !mem::replace(&mut peer.is_queueing, true) {
            self.queueing.push(id);
        }
    }

    /// Takes back what the fabric has finished with.
    #[inline]
    pub fn retire(&mut self, id: LaneId, Operation { work, number }: Operation) {
        self.buffered -= weight(&work);
        if let Some(number) = number {
            self.peer(id).progress.complete(number);
        }
        match work {
            Work::Packet { mut head, .. } if self.spare_buffers.len() < SPARE_BUFFERS => {
                head.clear();
                self.spare_buffers.push(head);
            }
            Work::Packet { .. } => {}
            _ => self.peer(id).was_heard = true,
        }
    }

    #[inline]
    pub fn seal(&mut self, id: LaneId) {
        self.seal_with(id, 0..0);
    }

    fn seal_with(&mut self, id: LaneId, body: Range<usize>) {
        let peer = self.peers.entry(id);
        let mut head = mem::take(&mut peer.batch);
        let header = PacketHeader::new(self.secret, self.id, peer.sealed);
        if header.write_to_prefix(&mut head).is_ok() {
            peer.sealed = peer.sealed.wrapping_add(1);
            (peer.is_urgent, peer.append_limit) = (false, 0);
            self.buffered -= mem::take(&mut peer.reserved);
            self.enqueue(id, Work::Packet { head, body });
        }
    }

    /// Seals every batch, or only those that a peer is waiting for.
    pub fn seal_batches(&mut self, all: bool) {
        let mut index = 0;
        while let Some(&id) = self.batching.get(index) {
            let peer = self.peers.entry(id);
            if !all && !peer.is_urgent && !peer.batch.is_empty() {
                index += 1;
                continue;
            }
            // Later puts may go by RDMA only once these are known to be done.
            if self.caps.transfer_bytes != 0 && peer.has_unacked_writes && !peer.batch.is_empty() {
                self.probe(id.pe());
            }
            self.seal(id);
            self.peer(id).is_batching = false;
            self.batching.swap_remove(index);
        }
    }
}

fn weight(work: &Work) -> usize {
    OPERATION_BYTES + if let Work::Packet { head, .. } = work { head.len() } else { 0 }
}

/// # Safety
/// The batch must have spare capacity for `LONGEST_HEADER` and `bytes`, and `payload` must be valid
/// for `bytes`.
#[inline(always)]
unsafe fn push(
    batch: &mut Vec<u8>,
    Encoded { words, len }: Encoded,
    payload: *const u8,
    bytes: usize,
) {
    // SAFETY: the caller has made the room. A peer may be writing the payload, so it is never a slice.
    unsafe {
        let (used, end) = (batch.len(), batch.as_mut_ptr().add(batch.len()));
        for (at, word) in words.into_iter().enumerate() {
            end.cast::<U64>().add(at).write(word);
        }
        if bytes != 0 {
            ipc::copy(end.add(len), payload, bytes);
        }
        batch.set_len(used + len + bytes);
    }
}
