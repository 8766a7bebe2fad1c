//! A batch is a list of operations on one PE's GPU heap, in the network's record format. Any
//! process that maps that heap can carry it out.
//!
//! Between two fences, writes come first, then atomics, then reads. So a signal never passes its
//! data, and a stream of small operations needs only a few copies.

use super::copier::Copier;
use crate::base::wait;
use crate::conduit::network::gpu_records::{self as wire, CHUNK, Record};
use crate::conduit::{Amo, ipc};
use crate::segment::address::SymAddr;
use std::ops::Range;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};

/// Starts with the channel for the reply, which holds what was read and fetched, in order.
pub struct Batch {
    pub bytes: Vec<u8>,
    reply_bytes: usize,
}

impl Batch {
    pub fn new(reply_channel: u64) -> Self {
        Self { bytes: reply_channel.to_le_bytes().into(), reply_bytes: 0 }
    }

    pub fn reply_channel(bytes: &[u8]) -> Option<u64> {
        bytes.first_chunk().copied().map(u64::from_le_bytes)
    }

    /// The memory that it takes, there and back.
    pub fn weight(&self) -> usize {
        self.bytes.len() + self.reply_bytes
    }

    /// Returns where in `bytes` the caller must put the data.
    pub fn put(&mut self, offset: usize, len: usize) -> Range<usize> {
        self.bytes.extend(Record::Put(SymAddr::Slot(offset)).encode(len));
        let start = self.bytes.len();
        self.bytes.resize(start + len, 0);
        start..start + len
    }

    pub fn get(&mut self, offset: usize, len: usize) {
        for done in (0..len).step_by(CHUNK) {
            let record = Record::Get(SymAddr::Slot(offset + done), CHUNK.min(len - done) as u16);
            self.bytes.extend(record.encode(0));
        }
        self.reply_bytes += len;
    }

    pub fn atomic(&mut self, word: Range<usize>, operation: Amo<u64>, fetches: bool) {
        let (operation, operands) = wire::encode_atomic(operation);
        let (sym_addr, is_wide) = (SymAddr::Slot(word.start), word.len() == 8);
        self.bytes.extend(
            Record::Atomic { sym_addr, operation, is_wide, fetches }.encode(operands.len()),
        );
        self.bytes.extend(operands);
        self.reply_bytes += if fetches { word.len() } else { 0 };
    }

    pub fn fence(&mut self) {
        self.bytes.extend(Record::AckRequest.encode(0));
    }
}

/// A GPU heap on this node, as this process has it mapped.
#[derive(Clone, Copy)]
pub struct Mapped {
    pub start: usize,
    /// Including the arenas.
    pub len: usize,
    /// In shared host memory. Held around each read, change and write-back of the heap's words.
    pub lock: &'static AtomicU64,
}

/// The operations between two fences.
#[derive(Default)]
struct Phase<'a> {
    writes: Vec<(usize, &'a [u8])>,
    /// Each with its place in the reply, if it has one.
    atomics: Vec<(Range<usize>, Amo<u64>, Option<usize>)>,
    reads: Vec<(Range<usize>, usize)>,
}

impl Mapped {
    /// Completes a batch and returns its reply. `None` if it is malformed.
    pub fn execute(&self, copier: &mut Copier, batch: &[u8]) -> Option<Vec<u8>> {
        let mut records = batch.get(size_of::<u64>()..)?;
        let (mut phase, mut reply) = (Phase::default(), Vec::new());
        let span = |sym_addr: SymAddr, len: usize| {
            let end = sym_addr.offset().checked_add(len).filter(|&end| end <= self.len)?;
            Some(self.start + sym_addr.offset()..self.start + end)
        };
        let room = |reply: &mut Vec<u8>, len: usize| {
            reply.resize(reply.len() + len, 0);
            reply.len() - len
        };
        while !records.is_empty() {
            match Record::take(&mut records)? {
                (Record::Put(sym_addr), data) => {
                    phase.writes.push((span(sym_addr, data.len())?.start, data))
                }
                (Record::Get(sym_addr, len), _) => {
                    phase.reads.push((span(sym_addr, len.into())?, room(&mut reply, len.into())))
                }
                (Record::Atomic { sym_addr, operation, is_wide, fetches }, operands) => {
                    let word = span(sym_addr, if is_wide { 8 } else { 4 })?;
                    let result = fetches.then(|| room(&mut reply, word.len()));
                    phase.atomics.push((word, wire::decode_atomic(operation, operands)?, result));
                }
                (Record::AckRequest, _) => self.run(copier, std::mem::take(&mut phase), &mut reply),
                _ => return None,
            }
        }
        self.run(copier, phase, &mut reply);
        copier.finish();
        Some(reply)
    }

    fn run(&self, copier: &mut Copier, mut phase: Phase, reply: &mut [u8]) {
        // SAFETY: `execute` checked every span against the heap.
        unsafe {
            copier.write(&mut phase.writes);
            if !phase.atomics.is_empty() {
                wait::until(|| self.lock.compare_exchange(0, 1, Acquire, Relaxed).ok());
                update(copier, &phase.atomics, reply);
                self.lock.store(0, Release);
            }
            let mut snapshot = copier.read(phase.reads.iter().map(|it| it.0.clone()).collect());
            for (span, at) in phase.reads {
                reply[at..][..span.len()].copy_from_slice(snapshot.at(span));
            }
        }
    }
}

/// Reads the words once, applies every atomic in turn, and writes back those that changed.
///
/// # Safety
/// The words must all lie in one heap.
unsafe fn update(
    copier: &mut Copier,
    atomics: &[(Range<usize>, Amo<u64>, Option<usize>)],
    reply: &mut [u8],
) {
    // SAFETY: passed on to the caller.
    let mut snapshot = unsafe { copier.read(atomics.iter().map(|it| it.0.clone()).collect()) };
    let mut changed = std::collections::BTreeMap::new();
    for (span, operation, result) in atomics {
        let (bytes, mut word) = (snapshot.at(span.clone()), [0; 8]);
        word[..span.len()].copy_from_slice(bytes);
        let mut value = u64::from_le_bytes(word);
        let mask = u64::MAX >> (64 - 8 * span.len());
        // SAFETY: the word is a local.
        unsafe { ipc::atomic(&mut value, operation.map(|operand| operand & mask)) };
        if let Some(at) = result {
            reply[*at..][..span.len()].copy_from_slice(bytes);
        }
        if value & mask != u64::from_le_bytes(word) {
            bytes.copy_from_slice(&value.to_le_bytes()[..span.len()]);
            changed.insert((span.start, span.len()), value.to_le_bytes());
        }
    }
    let mut pieces: Vec<_> = changed.iter().map(|(&(at, len), word)| (at, &word[..len])).collect();
    // SAFETY: passed on to the caller.
    unsafe { copier.write(&mut pieces) };
    copier.finish();
}
