//! A job is five lists of operations on one heap, which run one after another.

use super::staging::Staging;
use crate::gpu::layout::*;
use std::ops::Range;

#[derive(Clone, Copy, Default)]
pub struct Job {
    /// Where the first operation lies in the staging memory.
    pub operations: usize,
    /// The place in the staging memory from which operations count their `data`.
    pub data: usize,
    /// How far the heap lies after this PE's own, modulo the address space.
    pub heap: usize,
    /// How many operations there are up to the end of each list.
    pub ends: [u32; LISTS],
}

/// Adjacent operations of one list, which one of the driver's copies can make.
#[derive(Clone, Copy)]
pub struct Extent {
    /// In the heap.
    pub offset: usize,
    /// In the staging memory.
    pub staged: usize,
    pub bytes: usize,
}

impl Job {
    pub fn to_words(self) -> [u64; JOB_WORDS] {
        let mut words = [0; JOB_WORDS];
        words[JOB_OPERATIONS] = self.operations as u64;
        words[JOB_DATA] = self.data as u64;
        words[JOB_HEAP] = self.heap as u64;
        words[JOB_ENDS..].copy_from_slice(&self.ends.map(u64::from));
        words
    }

    pub fn from_words(words: [u64; JOB_WORDS]) -> Self {
        Self {
            operations: words[JOB_OPERATIONS] as usize,
            data: words[JOB_DATA] as usize,
            heap: words[JOB_HEAP] as usize,
            ends: std::array::from_fn(|list| words[JOB_ENDS + list] as u32),
        }
    }

    /// The number of operations.
    pub fn count(&self) -> usize {
        self.ends[LISTS - 1] as usize
    }

    /// The same job with only some of its lists.
    pub fn only(&self, lists: Range<usize>) -> Self {
        let start_of = |list: usize| list.checked_sub(1).map_or(0, |earlier| self.ends[earlier]);
        let (first, end) = (start_of(lists.start), start_of(lists.end));
        Self {
            operations: self.operations + first as usize * size_of::<Operation>(),
            ends: self.ends.map(|list_end| list_end.clamp(first, end) - first),
            ..*self
        }
    }

    /// The operations of some lists, each with its own place in the staging memory.
    pub fn read<'a>(
        &self,
        staging: &'a Staging,
        lists: Range<usize>,
    ) -> impl Iterator<Item = (usize, Operation)> + use<'a> {
        let part = self.only(lists);
        let places = (part.operations..).step_by(size_of::<Operation>()).take(part.count());
        places.map(|place| (place, staging.load(place)))
    }

    /// The copies of the list `WRITES` or `READS`.
    pub fn extents<'a>(
        &self,
        staging: &'a Staging,
        list: usize,
    ) -> impl Iterator<Item = Extent> + use<'a> {
        let data = self.data;
        let extent = move |(_, copy): (_, Operation)| Extent {
            offset: copy.offset as usize,
            staged: data + copy.data as usize,
            bytes: copy.bytes.into(),
        };
        let mut pieces = self.read(staging, list..list + 1).map(extent).peekable();
        std::iter::from_fn(move || {
            let mut whole = pieces.next()?;
            while let Some(piece) = pieces.next_if(|next| {
                (next.offset, next.staged)
                    == (whole.offset + whole.bytes, whole.staged + whole.bytes)
            }) {
                whole.bytes += piece.bytes;
            }
            Some(whole)
        })
    }

    /// Whether any operation does more than load or store its word.
    pub fn modifies_words(&self, staging: &Staging) -> bool {
        self.read(staging, UPDATES..READS).any(|(_, operation)| operation.code > u16::from(AMO_SET))
    }
}
