//! One ordered stream of records to and from each peer, and what a target does with them.
//!
//! Packets are numbered and put back in order on arrival, so a fence costs nothing, a signal never
//! passes its data, and replies need no addresses: they answer requests in turn. The target's own
//! processor does atomics, so they are atomic with those of the PEs on its node.

use super::wire::{self, CHUNK, Header, PACKET_BYTES, PACKET_HEADER, RECORD_HEADER, Record};
use crate::conduit::{Amo, ipc};
use crate::segment::address::{Permission, SymAddr};
use std::collections::{BTreeMap, VecDeque};
use std::{mem, ptr};

/// The PE whose memory the streams serve.
pub trait TargetPe: Send {
    /// The local address of `bytes` at `sym_addr`, if all are symmetric and allow the access.
    fn resolve(&self, sym_addr: SymAddr, bytes: usize, access: Permission) -> Option<*mut u8>;
    fn finalize_count(&self) -> u64;
    fn count_received(&self);
    /// What this node waits for.
    fn answer(&self) -> Vec<u8> {
        Vec::new()
    }
}

/// A tag and the bytes.
pub type Message = (u16, Vec<u8>);

/// Where a request's reply goes.
#[derive(Clone, Copy, Default)]
pub struct ReplyBuffer {
    pub address: usize,
    pub bytes: usize,
}

#[derive(Default)]
pub struct Stream {
    /// Records not yet sealed in a packet, after room for its header.
    batch: Vec<u8>,
    /// Whether the peer is waiting for something in the batch.
    is_urgent: bool,
    sealed: u32,
    accepted: u32,
    early: BTreeMap<u32, Vec<u8>>,
    reply_buffers: VecDeque<ReplyBuffer>,
    pub requests: u64,
    pub replies: u64,
    /// Whether anything that writes was posted after the last request.
    pub has_unconfirmed_writes: bool,
    partial_message: Vec<u8>,
    /// As of the peer's last reply.
    pub finalize_count: u64,
    pub goodbyes: u64,
    /// Set by each packet, for whoever watches for silence to clear.
    pub was_heard: bool,
}

impl Stream {
    pub fn is_settled(&self) -> bool {
        !self.has_unconfirmed_writes && self.replies == self.requests
    }
}

pub struct Streams {
    target_pe: Box<dyn TargetPe>,
    secret: u64,
    me: usize,
    n_pes: usize,
    pub peers: BTreeMap<usize, Stream>,
    /// Peers with a batch; some may have been sealed since.
    batching: Vec<usize>,
    /// Peers that may not be settled.
    pub unsettled: std::collections::BTreeSet<usize>,
    /// Packets to send.
    pub outbox: Vec<(usize, Vec<u8>)>,
    /// Bytes in batches and in replies still to come.
    pub buffered: usize,
    mailbox: BTreeMap<(usize, u64), VecDeque<Message>>,
    /// The answer to `ListRegions`.
    pub regions: Vec<Vec<u8>>,
    pub ended: Option<u8>,
    /// The source of a packet that broke the rules.
    pub offender: Option<usize>,
}

impl Streams {
    pub fn new(target_pe: Box<dyn TargetPe>, secret: u64, me: usize, n_pes: usize) -> Self {
        Self {
            target_pe,
            secret,
            me,
            n_pes,
            peers: BTreeMap::new(),
            batching: Vec::new(),
            unsettled: Default::default(),
            outbox: Vec::new(),
            buffered: 0,
            mailbox: BTreeMap::new(),
            regions: Vec::new(),
            ended: None,
            offender: None,
        }
    }

    #[inline]
    pub fn peer(&mut self, pe: usize) -> &mut Stream {
        self.peers.entry(pe).or_default()
    }

    /// Adds a record to `pe`'s batch.
    ///
    /// # Safety
    /// `payload` must be valid for `bytes`, which are at most a `CHUNK`.
    #[inline]
    unsafe fn append(
        &mut self,
        pe: usize,
        record: Record,
        payload: *const u8,
        bytes: usize,
    ) -> &mut Stream {
        let len = RECORD_HEADER + bytes;
        if self.peer(pe).batch.len() + len > PACKET_BYTES {
            self.seal(pe);
        }
        let stream = self.peers.entry(pe).or_default();
        let batch = &mut stream.batch;
        if batch.is_empty() {
            batch.reserve((PACKET_HEADER + len).max(128));
            batch.resize(PACKET_HEADER, 0);
            self.batching.push(pe);
        }
        batch.reserve(len);
        batch.extend_from_slice(&record.encode(bytes));
        // SAFETY: the caller vouches for the payload, and the room was reserved. It may be memory
        // that a peer writes, so it is never made a slice.
        unsafe {
            ipc::copy(batch.as_mut_ptr().add(batch.len()), payload, bytes);
            batch.set_len(batch.len() + bytes);
        }
        self.buffered += len;
        stream
    }

    pub fn notify(&mut self, pe: usize, record: Record) {
        // SAFETY: no bytes are read.
        unsafe { self.append(pe, record, ptr::dangling(), 0) }.is_urgent = true;
    }

    /// Posts a record that changes the target and gets no reply.
    ///
    /// # Safety
    /// As for `append`.
    #[inline]
    pub unsafe fn write(&mut self, pe: usize, record: Record, payload: *const u8, bytes: usize) {
        // SAFETY: passed on to the caller.
        let stream = unsafe { self.append(pe, record, payload, bytes) };
        if !mem::replace(&mut stream.has_unconfirmed_writes, true) {
            self.unsettled.insert(pe);
        }
    }

    /// Posts a request, and returns what `replies` will be once it is answered.
    ///
    /// # Safety
    /// The landing must stay valid for writes until then.
    pub unsafe fn request(
        &mut self,
        pe: usize,
        record: Record,
        payload: &[u8],
        reply_buffer: ReplyBuffer,
    ) -> u64 {
        self.unsettled.insert(pe);
        self.buffered += reply_buffer.bytes;
        // SAFETY: the payload is a slice.
        let stream = unsafe { self.append(pe, record, payload.as_ptr(), payload.len()) };
        stream.reply_buffers.push_back(reply_buffer);
        stream.has_unconfirmed_writes = false;
        stream.requests += 1;
        stream.requests
    }

    /// What `replies` will be once all that was posted to `pe` is done.
    pub fn confirm(&mut self, pe: usize) -> u64 {
        match self.peer(pe) {
            Stream { has_unconfirmed_writes: false, requests, .. } => *requests,
            _ => self.probe(pe),
        }
    }

    pub fn probe(&mut self, pe: usize) -> u64 {
        // SAFETY: the landing is empty.
        unsafe { self.request(pe, Record::AckRequest, &[], ReplyBuffer::default()) }
    }

    /// Starts a message that the next `send` to `pe` ends.
    ///
    /// # Safety
    /// `data` must be valid for `bytes`.
    pub unsafe fn send_start(&mut self, pe: usize, channel: u64, data: *const u8, bytes: usize) {
        for done in (0..bytes).step_by(CHUNK) {
            let record = Record::Message { channel, tag: 0, is_last: false };
            // SAFETY: the piece is within the bytes that the caller vouches for.
            unsafe { self.append(pe, record, data.add(done), CHUNK.min(bytes - done)) };
        }
    }

    pub fn send(&mut self, pe: usize, channel: u64, tag: u16, message: &[u8]) {
        let (start, end) = message.split_at(message.len().saturating_sub(CHUNK));
        let last = Record::Message { channel, tag, is_last: true };
        // SAFETY: both parts are slices.
        unsafe {
            self.send_start(pe, channel, start.as_ptr(), start.len());
            self.append(pe, last, end.as_ptr(), end.len()).is_urgent = true;
        }
    }

    /// The oldest message from `pe` on `channel`, with its tag.
    pub fn take_message(&mut self, pe: usize, channel: u64) -> Option<Message> {
        let queue = self.mailbox.get_mut(&(pe, channel))?;
        let message = queue.pop_front();
        if queue.is_empty() {
            self.mailbox.remove(&(pe, channel));
        }
        message
    }

    /// Every message on `channel` with its sender, each sender's in order.
    pub fn take_messages(&mut self, channel: u64) -> Vec<(usize, Vec<u8>)> {
        let queues = self.mailbox.extract_if(.., |key, _| key.1 == channel);
        queues.flat_map(|((pe, _), queue)| queue.into_iter().map(move |(_, it)| (pe, it))).collect()
    }

    pub fn seal(&mut self, pe: usize) {
        let stream = self.peers.entry(pe).or_default();
        let mut packet = mem::take(&mut stream.batch);
        if let Some(header) = packet.first_chunk_mut() {
            *header =
                Header { secret: self.secret, source: self.me, number: stream.sealed }.encode();
            stream.sealed = stream.sealed.wrapping_add(1);
            stream.is_urgent = false;
            self.buffered -= packet.len() - PACKET_HEADER;
            self.outbox.push((pe, packet));
        }
    }

    /// Seals every batch, or only those that a peer is waiting for.
    pub fn seal_batches(&mut self, all: bool) {
        let mut batching = mem::take(&mut self.batching);
        batching.retain(|&pe| {
            if all || self.peer(pe).is_urgent {
                self.seal(pe);
            }
            !self.peer(pe).batch.is_empty()
        });
        self.batching = batching;
    }

    pub fn is_batching(&self) -> bool {
        !self.batching.is_empty()
    }

    pub fn receive(&mut self, packet: &[u8]) {
        let Some((Header { secret, source, number }, records)) = Header::split(packet) else {
            return;
        };
        if secret != self.secret || source >= self.n_pes || source == self.me {
            return;
        }
        let stream = self.peer(source);
        stream.was_heard = true;
        if number != stream.accepted {
            stream.early.insert(number, records.to_vec());
            return;
        }
        self.accept(source, records);
        loop {
            let stream = self.peer(source);
            let Some(records) = stream.early.remove(&stream.accepted) else { return };
            self.accept(source, &records);
        }
    }

    fn accept(&mut self, source: usize, mut records: &[u8]) {
        let stream = self.peer(source);
        stream.accepted = stream.accepted.wrapping_add(1);
        while !records.is_empty() && self.offender.is_none() {
            let done =
                Record::take(&mut records).and_then(|(it, payload)| self.act(source, it, payload));
            if done.is_none() {
                self.offender = Some(source);
            }
        }
    }

    /// # Safety
    /// As for `append`.
    unsafe fn reply(&mut self, pe: usize, data: *const u8, bytes: usize) {
        let record = Record::Reply { finalize_count: self.target_pe.finalize_count() };
        // SAFETY: passed on to the caller.
        unsafe { self.append(pe, record, data, bytes) }.is_urgent = true;
    }

    /// `None`, with nothing touched, if the record is not allowed.
    #[inline]
    fn act(&mut self, source: usize, record: Record, payload: &[u8]) -> Option<()> {
        match record {
            Record::Put(sym_addr) => {
                let target = self.target_pe.resolve(sym_addr, payload.len(), Permission::Write)?;
                // The source's fences are only the order of its records.
                ipc::fence();
                // SAFETY: the node vouches for the target.
                unsafe { ipc::copy(target, payload.as_ptr(), payload.len()) };
            }
            Record::Get(sym_addr, bytes) => {
                let bytes = Some(usize::from(bytes)).filter(|&bytes| bytes <= CHUNK)?;
                let target = self.target_pe.resolve(sym_addr, bytes, Permission::Read)?;
                // SAFETY: the node vouches for the target.
                unsafe { self.reply(source, target, bytes) };
                ipc::finish_get();
            }
            Record::Atomic { sym_addr, operation, is_wide, fetches } => {
                let (operation, bytes) =
                    (wire::decode_atomic(operation, payload)?, if is_wide { 8 } else { 4 });
                let access = if matches!(operation, Amo::Fetch) {
                    Permission::Read
                } else {
                    Permission::Write
                };
                let target = self
                    .target_pe
                    .resolve(sym_addr, bytes, access)
                    .filter(|it| it.addr() % bytes == 0)?;
                // SAFETY: the node vouches for the target, and it is aligned.
                unsafe {
                    let before = match is_wide {
                        true => ipc::atomic(target.cast::<u64>(), operation),
                        false => ipc::atomic(target.cast(), operation.map(|it| it as u32)).into(),
                    };
                    if fetches {
                        self.reply(source, before.to_le_bytes().as_ptr(), bytes);
                    }
                }
            }
            Record::AckRequest => {
                ipc::quiet();
                // SAFETY: no bytes are read.
                unsafe { self.reply(source, ptr::dangling(), 0) };
            }
            Record::Reply { finalize_count } => {
                let stream = self.peer(source);
                let reply_buffer = stream
                    .reply_buffers
                    .pop_front_if(|reply_buffer| reply_buffer.bytes == payload.len())?;
                if reply_buffer.bytes != 0 {
                    // SAFETY: whoever made the request vouched for the landing.
                    unsafe {
                        ipc::copy(
                            reply_buffer.address as *mut u8,
                            payload.as_ptr(),
                            reply_buffer.bytes,
                        )
                    };
                }
                stream.replies += 1;
                stream.finalize_count = finalize_count;
                if stream.is_settled() {
                    self.unsettled.remove(&source);
                }
                self.buffered -= reply_buffer.bytes;
            }
            Record::Message { channel, tag, is_last } => {
                let partial = &mut self.peer(source).partial_message;
                partial.extend_from_slice(payload);
                if is_last {
                    let message = (tag, mem::take(partial));
                    self.mailbox.entry((source, channel)).or_default().push_back(message);
                }
            }
            Record::ListRegions => {
                let list = wire::pack(&self.regions);
                self.send(source, wire::REGIONS, 0, &list);
            }
            Record::Question(tag) => {
                let answer = self.target_pe.answer();
                self.send(source, wire::ANSWERS, tag, &answer);
            }
            Record::Count => self.target_pe.count_received(),
            Record::Goodbye(finalize_count) => self.peer(source).goodbyes = finalize_count,
            Record::End(status) => self.ended = Some(status),
        }
        Some(())
    }
}

#[cfg(test)]
#[path = "streams_tests.rs"]
mod tests;
