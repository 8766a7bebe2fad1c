//! A batch is some operations on one PE's heap. The same bytes cross the network, lie in the staging
//! memory and are read by the GPU:
//!
//! ```text
//! | header | operations, in five lists | the data to write | room for the reply |
//! ```
//!
//! Puts run first, then atomics, then gets. So a signal never passes its data, and a get sees the puts
//! before it. Within a list the operations run at once, so a batch takes no two whose order would show.

use super::job::Job;
use super::staging::{AREA_BYTES, Staging};
use crate::gpu::layout::*;
use rustc_hash::FxHashMap;
use std::collections::hash_map::Entry;
use std::ops::Range;
use zerocopy::{FromBytes, Immutable, IntoBytes};

/// A long copy is cut into operations of this size, each for one wave.
const PIECE_BYTES: usize = 8 << 10;
/// Data is staged with its heap address's remainder by this, so that copies can use whole vectors.
const VECTOR_BYTES: usize = 16;
/// Likewise for a long copy, since the bus is much slower for parts of cache lines.
const LINE_BYTES: usize = 128;

#[derive(Clone, Copy, FromBytes, IntoBytes, Immutable)]
#[repr(C)]
pub struct Header {
    /// Where the network is to send the reply.
    pub reply_channel: u64,
    ends: [u32; LISTS],
    /// Up to the room for the reply.
    request_bytes: u32,
    reply_bytes: u32,
    padding: [u32; 7],
}

impl Header {
    /// Counted from the start of the batch.
    pub fn reply(&self) -> Range<usize> {
        self.request_bytes as usize..self.request_bytes as usize + self.reply_bytes as usize
    }
}

/// Where the data of a put comes from.
#[derive(Clone, Copy)]
pub enum Source {
    Inline([u8; INLINE_BYTES]),
    /// A number that `Batch::encode` hands back, for its caller to fetch the data.
    At(usize),
}

struct Put {
    bytes: usize,
    source: Source,
    /// Among the data to write.
    position: usize,
}

#[derive(Default)]
pub struct Batch {
    lists: [Vec<Operation>; LISTS],
    /// One for each put in `WRITES`.
    puts: Vec<Put>,
    /// For each offset that a put or update starts at, its list and its place in that or in `puts`.
    latest: FxHashMap<usize, (u32, u32)>,
    data_bytes: usize,
    reply_bytes: usize,
}

fn is_word(offset: usize, bytes: usize) -> bool {
    bytes.is_power_of_two() && bytes <= 8 && offset.is_multiple_of(bytes)
}

fn on_word(offset: usize, bytes: usize, code: u8, operands: [u64; 2]) -> Operation {
    Operation { offset: offset as u64, data: 0, bytes: bytes as u16, code: code.into(), operands }
}

/// The operations that copy between `bytes` at `offset` in a heap and `data`. No aligned word is cut.
pub fn copy_pieces(offset: usize, data: usize, bytes: usize) -> impl Iterator<Item = Operation> {
    let (lead, end) = (offset % VECTOR_BYTES, offset + bytes);
    (offset - lead..end).step_by(PIECE_BYTES).map(move |cut| {
        let start = cut.max(offset);
        let piece = on_word(start, end.min(cut + PIECE_BYTES) - start, 0, [0; 2]);
        Operation { data: (data + (start - offset)) as u32, ..piece }
    })
}

/// Takes `bytes` from `used`, aligned like `offset`, and returns their position.
fn take_room(used: &mut usize, offset: usize, bytes: usize) -> usize {
    let alignment = if bytes > LINE_BYTES { LINE_BYTES } else { VECTOR_BYTES };
    let position = *used + offset.wrapping_sub(*used) % alignment;
    *used = position + bytes;
    position
}

impl Batch {
    /// Keeps the memory.
    pub fn clear(&mut self) {
        self.lists.iter_mut().for_each(Vec::clear);
        self.puts.clear();
        self.latest.clear();
        (self.data_bytes, self.reply_bytes) = (0, 0);
    }

    fn count(&self) -> usize {
        self.lists.iter().map(Vec::len).sum()
    }

    /// The size of the encoded batch, with its reply.
    pub fn bytes(&self) -> usize {
        self.request_bytes() + self.reply_bytes.next_multiple_of(LINE_BYTES)
    }

    fn data_start(&self) -> usize {
        (size_of::<Header>() + self.count() * size_of::<Operation>()).next_multiple_of(LINE_BYTES)
    }

    fn request_bytes(&self) -> usize {
        self.data_start() + self.data_bytes.next_multiple_of(LINE_BYTES)
    }

    /// Adds a put, which replaces an earlier one of the same bytes. `None` if it has to wait for the
    /// next batch.
    pub fn put(&mut self, offset: usize, bytes: usize, source: Source) -> Option<()> {
        if let (Source::Inline(data), true) = (source, is_word(offset, bytes)) {
            let value = u64::from_le_bytes(data.as_chunks().0[0]);
            return self.add_to(STORES, on_word(offset, bytes, AMO_SET, [value, 0]));
        }
        match self.latest.entry(offset) {
            Entry::Occupied(entry) => {
                let &(list, index) = entry.get();
                let earlier =
                    self.puts.get_mut(index as usize).filter(|_| list as usize == WRITES)?;
                (earlier.bytes == bytes).then(|| earlier.source = source)
            }
            Entry::Vacant(entry) => {
                entry.insert((WRITES as u32, self.puts.len() as u32));
                let position = take_room(&mut self.data_bytes, offset, bytes);
                self.lists[WRITES].extend(copy_pieces(offset, position, bytes));
                self.puts.push(Put { bytes, source, position });
                Some(())
            }
        }
    }

    /// Accounts for a put that is made outside the batch. `None` if it has to wait for the next one.
    pub fn reserve(&mut self, offset: usize) -> Option<()> {
        let Entry::Vacant(entry) = self.latest.entry(offset) else { return None };
        entry.insert((LISTS as u32, 0));
        Some(())
    }

    pub fn changes_memory(&self) -> bool {
        !self.latest.is_empty()
    }

    /// Adds an atomic whose result is not wanted. `None` if it has to wait for the next batch.
    pub fn update(
        &mut self,
        offset: usize,
        bytes: usize,
        code: u8,
        operands: [u64; 2],
    ) -> Option<()> {
        self.add_to(UPDATES, on_word(offset, bytes, code, operands))
    }

    /// Two operations of one kind on one word become one.
    fn add_to(&mut self, list: usize, new: Operation) -> Option<()> {
        let place = (list as u32, self.lists[list].len() as u32);
        let (earlier_list, index) = *self.latest.entry(new.offset as usize).or_insert(place);
        if (earlier_list, index) == place {
            self.lists[list].push(new);
            return Some(());
        }
        let earlier = self.lists[list].get_mut(index as usize).filter(|earlier| {
            earlier_list == place.0 && (earlier.code, earlier.bytes) == (new.code, new.bytes)
        })?;
        let (first, second) = (earlier.operands[0], new.operands[0]);
        earlier.operands[0] = match new.code as u8 {
            AMO_SET => second,
            AMO_ADD => first.wrapping_add(second),
            AMO_AND => first & second,
            AMO_OR => first | second,
            AMO_XOR => first ^ second,
            _ => return None,
        };
        Some(())
    }

    /// Adds an atomic, and returns where in the reply the word's earlier value will be.
    pub fn fetch(&mut self, offset: usize, bytes: usize, code: u8, operands: [u64; 2]) -> usize {
        let position = self.reply_bytes.next_multiple_of(size_of::<u64>());
        self.reply_bytes = position + size_of::<u64>();
        self.lists[FETCHES]
            .push(Operation { data: position as u32, ..on_word(offset, bytes, code, operands) });
        position
    }

    /// Adds a get, and returns where in the reply its data will be.
    pub fn get(&mut self, offset: usize, bytes: usize) -> usize {
        if is_word(offset, bytes) {
            return self.fetch(offset, bytes, AMO_FETCH, [0; 2]);
        }
        let position = take_room(&mut self.reply_bytes, offset, bytes);
        self.lists[READS].extend(copy_pieces(offset, position, bytes));
        position
    }

    /// Writes the batch at the start of `room`. For each `Source::At` it gives `fill` the number, and
    /// the part of `room` that the data must go to.
    pub fn encode(
        &self,
        reply_channel: u64,
        room: &mut [u8],
        mut fill: impl FnMut(usize, Range<usize>),
    ) -> Header {
        let (data_start, request_bytes) = (self.data_start(), self.request_bytes());
        let mut places =
            room[size_of::<Header>()..data_start].chunks_exact_mut(size_of::<Operation>());
        let (mut ends, mut count) = ([0; LISTS], 0);
        for (list, operations) in self.lists.iter().enumerate() {
            let base = if list < FETCHES { data_start } else { request_bytes } as u32;
            for (operation, place) in operations.iter().zip(&mut places) {
                let placed = Operation { data: base + operation.data, ..*operation };
                place.copy_from_slice(placed.as_bytes());
            }
            count += operations.len() as u32;
            ends[list] = count;
        }
        for &Put { bytes, source, position } in &self.puts {
            let data = data_start + position..data_start + position + bytes;
            match source {
                Source::Inline(inline) => room[data].copy_from_slice(&inline[..bytes]),
                Source::At(number) => fill(number, data),
            }
        }
        let (request_bytes, reply_bytes) = (request_bytes as u32, self.reply_bytes as u32);
        let header = Header { reply_channel, ends, request_bytes, reply_bytes, padding: [0; _] };
        room[..size_of::<Header>()].copy_from_slice(header.as_bytes());
        header
    }
}

impl Header {
    /// Whether the batch's pieces fit one area.
    fn is_sound(&self) -> bool {
        let operations = self.ends[LISTS - 1] as usize * size_of::<Operation>();
        self.ends.is_sorted()
            && size_of::<Header>() + operations <= self.reply().start
            && self.reply().end <= AREA_BYTES
    }

    /// Whether an operation of that list touches only a heap of `heap_bytes` and its own data.
    fn allows(&self, list: usize, operation: Operation, heap_bytes: usize) -> bool {
        let Operation { offset, data, bytes, code, .. } = operation;
        let (offset, data, bytes) = (offset as usize, data as usize, usize::from(bytes));
        let is_in_reply = |bytes| self.reply().start <= data && data + bytes <= self.reply().end;
        let is_code = |known: u8| code == u16::from(known);
        let is_atomic = is_word(offset, bytes) && bytes >= 4 && code <= u16::from(AMO_XOR);
        offset.saturating_add(bytes) <= heap_bytes
            && match list {
                WRITES => data + bytes <= self.reply().start,
                STORES => is_word(offset, bytes) && is_code(AMO_SET),
                UPDATES => is_atomic && !is_code(AMO_FETCH),
                FETCHES => {
                    let is_get = is_word(offset, bytes) && is_code(AMO_FETCH);
                    (is_atomic && !is_code(AMO_SET) || is_get)
                        && data.is_multiple_of(8)
                        && is_in_reply(8)
                }
                _ => is_in_reply(bytes),
            }
    }
}

/// The job that runs the batch at `place` on this PE's own heap. `None` if the batch is malformed.
pub fn check(staging: &Staging, place: usize, heap_bytes: usize) -> Option<(Job, Header)> {
    let header = Some(staging.load::<Header>(place)).filter(Header::is_sound)?;
    let job =
        Job { operations: place + size_of::<Header>(), data: place, heap: 0, ends: header.ends };
    let is_allowed = |list| {
        job.read(staging, list..list + 1)
            .all(|(_, operation)| header.allows(list, operation, heap_bytes))
    };
    (0..LISTS).all(is_allowed).then_some((job, header))
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    const HEAP_BYTES: usize = 64 << 10;

    fn inline(value: u64) -> Source {
        Source::Inline(zerocopy::transmute!([value; 4]))
    }

    fn decode(batch: &Batch) -> (Header, Vec<(usize, Operation)>) {
        let mut room = vec![0; batch.bytes()];
        let header = batch.encode(0, &mut room, |_, _| ());
        let operation = |index: u32| {
            let bytes = &room[size_of::<Header>() + index as usize * size_of::<Operation>()..];
            (
                header.ends.partition_point(|&end| end <= index),
                Operation::read_from_prefix(bytes).unwrap().0,
            )
        };
        (header, (0..header.ends[LISTS - 1]).map(operation).collect())
    }

    #[test]
    fn operations_on_one_word_are_merged_or_kept_apart() {
        let mut batch = Batch::default();
        batch.put(8, 8, inline(1)).and(batch.put(8, 8, inline(2))).unwrap();
        batch.update(16, 8, AMO_ADD, [3, 0]).and(batch.update(16, 8, AMO_ADD, [4, 0])).unwrap();
        assert!(batch.update(16, 8, AMO_SET, [5, 0]).is_none());
        assert!(batch.update(8, 8, AMO_SET, [5, 0]).is_none());
        assert!(batch.put(16, 8, inline(6)).is_none() && batch.put(8, 24, inline(6)).is_none());
        let merged: Vec<_> =
            decode(&batch).1.iter().map(|(list, one)| (*list, one.operands[0])).collect();
        assert_eq!(merged, [(STORES, 2), (UPDATES, 7)]);
    }

    #[test]
    fn a_batch_that_strays_is_refused() {
        let mut batch = Batch::default();
        batch.fetch(8, 8, AMO_ADD, [1, 0]);
        let (header, operations) = decode(&batch);
        let good = operations[0].1;
        assert!(header.allows(FETCHES, good, 16) && !header.allows(FETCHES, good, 15));
        for bad in [
            Operation { offset: u64::MAX - 7, ..good },
            Operation { offset: 4, ..good },
            Operation { bytes: 2, ..good },
            Operation { code: 8, ..good },
            Operation { data: good.data + 8, ..good },
            Operation { data: good.data - 8, ..good },
        ] {
            assert!(!header.allows(FETCHES, bad, 16));
        }
        assert!(!Header { ends: [0, 0, 0, 9, 9], ..header }.is_sound());
        assert!(!Header { ends: [1, 0, 0, 1, 1], ..header }.is_sound());
        assert!(!Header { reply_bytes: u32::MAX, ..header }.is_sound());
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn copies_pass_the_check_and_cut_no_word(
            copies in prop::collection::vec((0..HEAP_BYTES / 2, 1..HEAP_BYTES / 2, any::<bool>()), 1..8)
        ) {
            let (mut batch, mut total) = (Batch::default(), 0);
            for &(offset, bytes, is_put) in &copies {
                let is_added = if is_put { batch.put(offset, bytes, Source::At(0)).is_some() } else { batch.get(offset, bytes); true };
                total += if is_added { bytes } else { 0 };
            }
            let (header, operations) = decode(&batch);
            prop_assert!(header.is_sound());
            prop_assert_eq!(operations.iter().map(|(_, one)| usize::from(one.bytes)).sum::<usize>(), total);
            for (list, one) in operations {
                prop_assert!(header.allows(list, one, HEAP_BYTES));
                prop_assert!(list == FETCHES || one.offset % 16 == u64::from(one.data % 16));
                prop_assert!(one.offset % 16 == 0 || copies.iter().any(|copy| copy.0 as u64 == one.offset));
            }
        }
    }
}
