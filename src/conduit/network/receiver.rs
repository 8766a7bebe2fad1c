//! What a lane does with the packets that reach it.
//!
//! Nothing touches memory without the job's secret and the bounds check of `address::own`. Atomics
//! that arrive here are done by this processor, so they are atomic with those of the node's PEs.

use super::peer::ReplyBuffer;
use super::streams::Streams;
use super::wire::{LaneId, PacketHeader, Record, WAIT_ANSWERS, WordRecord};
use crate::base::hooks;
use crate::boot::LocalPe;
use crate::conduit::amo::Amo;
use crate::conduit::{atomic_of_width, ipc};
use crate::segment::address::{self, OwnHeap, Permission, SymAddr};
use rustc_hash::FxHashMap;
use std::collections::VecDeque;
use std::collections::hash_map::Entry;
use std::mem;
use zerocopy::FromBytes;

/// A tag and the bytes.
pub type Message = (u16, Vec<u8>);

/// The most that one get may ask for, which bounds what its replies hold.
pub const LONGEST_GET: usize = 1 << 20;

/// Twelve records of a stream of atomics.
const LOOK_AHEAD: usize = 12 * 16;

pub const LONG_MESSAGE: usize = 16 << 10;

pub struct Receiver {
    me: &'static LocalPe,
    n_pes: usize,
    /// By sender and channel. No queue is empty.
    mailbox: FxHashMap<(usize, u64), VecDeque<Message>>,
    /// Buffers of long messages that have been read. New ones would cost page faults.
    spare_buffers: Vec<Vec<u8>>,
    /// The payload of `Record::Regions`, in parts that each fit a packet.
    pub regions: Vec<Vec<u8>>,
    /// The puts, gets and atomics that this processor has done for peers.
    pub served: u64,
    /// The status with which another node has ended the job.
    pub abort_status: Option<u8>,
    /// The source of a packet that broke the rules.
    pub offender: Option<usize>,
}

impl Receiver {
    pub fn new(me: &'static LocalPe, n_pes: usize) -> Self {
        let (mailbox, spare_buffers, regions) = Default::default();
        Self {
            me,
            n_pes,
            mailbox,
            spare_buffers,
            regions,
            served: 0,
            abort_status: None,
            offender: None,
        }
    }

    pub fn recycle(&mut self, mut message: Vec<u8>) {
        if self.spare_buffers.len() < 8 && message.capacity() <= 512 << 10 {
            message.clear();
            self.spare_buffers.push(message);
        }
    }

    /// The oldest message from `pe` on `channel`.
    #[inline]
    pub fn take_message(&mut self, pe: usize, channel: u64) -> Option<Message> {
        if self.mailbox.is_empty() {
            return None;
        }
        let Entry::Occupied(mut queue) = self.mailbox.entry((pe, channel)) else { return None };
        if queue.get().len() == 1 {
            queue.remove().pop_front()
        } else {
            queue.get_mut().pop_front()
        }
    }

    /// Every message on `channel` with its sender, each sender's in order.
    pub fn take_messages(&mut self, channel: u64) -> Vec<(usize, Vec<u8>)> {
        let queues = self.mailbox.extract_if(|key, _| key.1 == channel);
        queues
            .flat_map(|((pe, _), queue)| queue.into_iter().map(move |(_, bytes)| (pe, bytes)))
            .collect()
    }

    /// The sender of a message with one of these tags that has not been taken.
    pub fn sender_of(&self, tags: &[u16]) -> Option<usize> {
        let has_it =
            |queue: &VecDeque<Message>| queue.iter().any(|message| tags.contains(&message.0));
        self.mailbox
            .iter()
            .find(|((_, channel), queue)| *channel != WAIT_ANSWERS && has_it(queue))
            .map(|((pe, _), _)| *pe)
    }

    pub fn receive(&mut self, streams: &mut Streams, head: &[u8], body: &[u8]) {
        let Ok((header, records)) = PacketHeader::read_from_prefix(head) else { return };
        let source = header.source();
        if header.secret != streams.secret || source.pe() >= self.n_pes {
            return;
        }
        let peer = streams.peer(source);
        peer.was_heard = true;
        if header.number != peer.accepted {
            peer.early.insert(header.number.get(), [records, body].concat());
            return;
        }
        self.accept(streams, source, records, body);
        loop {
            let peer = streams.peer(source);
            let Some(records) = peer.early.remove(&peer.accepted) else { return };
            self.accept(streams, source, &records, &[]);
        }
    }

    fn accept(&mut self, streams: &mut Streams, source: LaneId, records: &[u8], body: &[u8]) {
        let peer = streams.peer(source);
        (peer.accepted, peer.gap_seconds) = (peer.accepted.wrapping_add(1), 0);
        if self.offender.is_none() && self.act_on_all(streams, source, records, body).is_none() {
            self.offender = Some(source.pe());
        }
    }

    /// Stops with `None`, having touched nothing more, at a record that is not allowed.
    fn act_on_all<'a>(
        &mut self,
        streams: &mut Streams,
        source: LaneId,
        mut records: &'a [u8],
        mut body: &'a [u8],
    ) -> Option<()> {
        let heap = OwnHeap::now();
        while !records.is_empty() {
            records = self.act_on_words(heap, records);
            if records.is_empty() {
                break;
            }
            match Record::take(&mut records, &mut body)? {
                (Record::Put(target), payload) => {
                    let target = heap.own(target, payload.len(), Permission::Write)?;
                    // The source's fences are only the order of its records.
                    ipc::fence();
                    // SAFETY: `own` has checked the target for the payload's length.
                    unsafe { ipc::copy(target, payload.as_ptr(), payload.len()) };
                    self.served += 1;
                }
                (Record::Atomic { target, operation, bytes, fetches }, _) => {
                    let (word, before) = perform(heap, target, operation, bytes)?;
                    prefetch_ahead(word, target, records);
                    if fetches {
                        self.reply(streams, source, &before.to_le_bytes()[..bytes]);
                    }
                    self.served += 1;
                }
                (record, payload) => self.act(streams, source, record, payload)?,
            }
        }
        Some(())
    }

    /// Does the puts and additions of aligned words that `records` starts with, and returns the rest.
    /// The general loop would take several times as long over them.
    #[inline(always)]
    fn act_on_words<'a>(&mut self, heap: OwnHeap, mut records: &'a [u8]) -> &'a [u8] {
        let before = records.len();
        while let Ok((record, rest)) = WordRecord::read_from_prefix(records)
            && let Some(operation) = record.as_put_or_add()
            && let target = SymAddr::Slot(record.offset())
            && let Some((word, _)) = perform(heap, target, operation, 8)
        {
            prefetch_ahead(word, target, rest);
            records = rest;
        }
        self.served += ((before - records.len()) / size_of::<WordRecord>()) as u64;
        records
    }

    fn reply(&self, streams: &mut Streams, to: LaneId, data: &[u8]) {
        streams.notify(to, Record::Reply { finalize_count: self.me.finalize_count() }, data);
    }

    #[inline(never)]
    fn act(
        &mut self,
        streams: &mut Streams,
        source: LaneId,
        record: Record,
        payload: &[u8],
    ) -> Option<()> {
        match record {
            Record::Put(_) | Record::Atomic { .. } => unreachable!("the caller has done these"),
            Record::Get(target, bytes) => {
                let bytes =
                    Some(bytes as usize).filter(|bytes| (1..=LONGEST_GET).contains(bytes))?;
                let data = address::own(target, bytes, Permission::Read)?;
                let reply = Record::Reply { finalize_count: self.me.finalize_count() };
                let longest = streams.longest_payload();
                for done in (0..bytes).step_by(longest) {
                    // SAFETY: `own` has checked the bytes. They stay mapped until a collective that
                    // the source enters only after it has its reply.
                    unsafe {
                        streams.add(source, reply, data.add(done), longest.min(bytes - done))
                    };
                }
                streams.peer(source).is_urgent = true;
                ipc::finish_get();
                self.served += 1;
            }
            Record::AckRequest => {
                ipc::quiet();
                self.reply(streams, source, &[]);
            }
            Record::Reply { finalize_count } => {
                streams.peer(source).finalize_count = finalize_count;
                fill_reply_buffer(streams, source, payload)?;
            }
            Record::Message { channel, tag, is_last } => {
                let partial = &mut streams.peer(source).partial_message;
                if partial.capacity() < LONG_MESSAGE
                    && payload.len() >= LONG_MESSAGE
                    && let Some(spare) = self.spare_buffers.pop()
                {
                    let start = mem::replace(partial, spare);
                    partial.extend(start);
                }
                // A message starts with a short prefix, and most have little more.
                partial.reserve(payload.len().max(if partial.is_empty() { 128 } else { 0 }));
                partial.extend_from_slice(payload);
                if is_last {
                    let message = (tag, mem::take(partial));
                    self.mailbox.entry((source.pe(), channel)).or_default().push_back(message);
                }
            }
            Record::Hello => streams.peer(source).address = Some(payload.to_vec()),
            Record::ListRegions => {
                self.regions
                    .iter()
                    .for_each(|entry| streams.notify(source, Record::Regions, entry));
                streams.notify(source, Record::Regions, &[]);
            }
            Record::Regions => {
                let peer = streams.peer(source);
                if peer.is_fetching_regions {
                    peer.region_list.get_or_insert_default().extend(payload);
                    peer.is_fetching_regions = !payload.is_empty();
                }
            }
            Record::WaitQuery(tag) => {
                let answer = (hooks::get().describe_waits)();
                let part = |is_last| Record::Message { channel: WAIT_ANSWERS, tag, is_last };
                for piece in answer.chunks(streams.batch_payload()) {
                    streams.notify(source, part(false), piece);
                }
                streams.notify(source, part(true), &[]);
            }
            Record::Count => self.me.count_received(self.me.local_rank),
            Record::Goodbye(finalize_count) => streams.peer(source).goodbyes = finalize_count,
            Record::Abort(status) => self.abort_status = Some(status),
        }
        Some(())
    }
}

/// The word and its earlier value, or `None` if the atomic is not allowed.
#[inline(always)]
fn perform(
    heap: OwnHeap,
    target: SymAddr,
    operation: Amo<u64>,
    bytes: usize,
) -> Option<(*mut u8, u64)> {
    let access = if operation == Amo::Fetch { Permission::Read } else { Permission::Write };
    let word = heap.own(target, bytes, access).filter(|word| word.addr() & (bytes - 1) == 0)?;
    // SAFETY: `own` has checked the word, and it is aligned.
    Some((word, unsafe { atomic_of_width(word, operation, bytes) }))
}

/// An atomic waits for its line, so scattered ones would otherwise miss in turn. This guesses a later
/// one's address from the `word` at which `target` lies.
#[inline(always)]
fn prefetch_ahead(word: *mut u8, target: SymAddr, records: &[u8]) {
    if let Some(Ok((later, _))) = records.get(LOOK_AHEAD..).map(WordRecord::read_from_prefix) {
        ipc::prefetch_line_for_write(
            word.wrapping_sub(target.offset()).wrapping_add(later.offset()),
        );
    }
}

fn fill_reply_buffer(streams: &mut Streams, source: LaneId, payload: &[u8]) -> Option<()> {
    let (peer, bytes) = (streams.peer(source), payload.len());
    let buffer = peer.reply_buffers.front_mut().filter(|buffer| bytes <= buffer.bytes)?;
    // SAFETY: whoever made the request keeps its buffers valid for `buffer.bytes`.
    unsafe {
        match &mut buffer.combine {
            Some(combine) => {
                combine.apply(buffer.address as *mut u8, payload.as_ptr(), 0, bytes);
                combine.ours += bytes;
            }
            None if bytes != 0 => ipc::copy(buffer.address as *mut u8, payload.as_ptr(), bytes),
            None => {}
        }
    }
    (buffer.address, buffer.bytes) = (buffer.address + bytes, buffer.bytes - bytes);
    if buffer.bytes == 0 {
        peer.reply_buffers.pop_front();
        peer.replies += 1;
        if peer.is_acked() {
            (peer.precedes_rdma, peer.signal_fences) = (false, None);
        }
        streams.awaited_replies -= 1;
        streams.buffered -= size_of::<ReplyBuffer>();
    }
    streams.buffered -= bytes;
    Some(())
}

#[cfg(test)]
#[path = "receiver_tests.rs"]
mod tests;
