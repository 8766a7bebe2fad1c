//! Best-fit allocation of offsets. The same calls give the same offsets on every PE, and the
//! records live in private memory, where no stray put can reach them.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

/// A cache line, so that separate allocations never share one. Arm cores have lines of 64 or 128
/// bytes.
const GRANULE: usize = if cfg!(target_arch = "x86_64") { 64 } else { 128 };

#[derive(Default)]
pub struct Allocator {
    /// Offset to length.
    used: BTreeMap<usize, usize>,
    /// The gaps between used blocks, as length and offset.
    gaps: BTreeSet<(usize, usize)>,
    /// Where the last used block ends. Everything from here to the capacity is free.
    top: usize,
    capacity: usize,
}

impl Allocator {
    pub fn new(capacity: usize) -> Self {
        Self { capacity, ..Self::default() }
    }

    /// `alignment` is a power of two.
    pub fn allocate(&mut self, size: usize, alignment: usize) -> Option<Range<usize>> {
        let len = size.checked_next_multiple_of(GRANULE)?;
        let fit = |free: Range<usize>| {
            let start = free.start.checked_next_multiple_of(alignment)?;
            let block = start..start.checked_add(len)?;
            (block.end <= free.end).then_some((free, block))
        };
        let fit_gap = |&(len, start): &(usize, usize)| fit(start..start + len);
        let gaps_from = |least| self.gaps.range((least, 0)..);
        // Gaps that may be too short once aligned are searched only as a last resort.
        let (free, block) = (gaps_from(len).next().and_then(fit_gap))
            .or_else(|| gaps_from(len.saturating_add(alignment)).next().and_then(fit_gap))
            .or_else(|| fit(self.top..self.capacity))
            .or_else(|| gaps_from(len).find_map(fit_gap))?;
        self.gaps.remove(&(free.len(), free.start));
        self.add_gap(free.start..block.start);
        self.occupy(&block, (free.start < self.top).then_some(free.end));
        Some(block)
    }

    /// Where the last block ends.
    pub fn top(&self) -> usize {
        self.top
    }

    /// The block that starts at `offset`.
    pub fn block(&self, offset: usize) -> Option<Range<usize>> {
        self.used.get(&offset).map(|len| offset..offset + len)
    }

    pub fn free(&mut self, block: &Range<usize>) {
        self.used.remove(&block.start);
        let before = self.used.range(..block.start).next_back().map_or(0, |(at, len)| at + len);
        self.gaps.remove(&(block.start - before, before));
        match self.next_used(block) {
            Some(next) => {
                self.gaps.remove(&(next - block.end, block.end));
                self.add_gap(before..next);
            }
            None => self.top = before,
        }
    }

    /// Changes a block's size without moving it, if there is room.
    pub fn resize(&mut self, block: &Range<usize>, size: usize) -> Option<Range<usize>> {
        let end = block.start.checked_add(size.checked_next_multiple_of(GRANULE)?)?;
        let next = self.next_used(block);
        if end > next.unwrap_or(self.capacity) {
            return None;
        }
        if let Some(next) = next {
            self.gaps.remove(&(next - block.end, block.end));
        }
        self.occupy(&(block.start..end), next);
        Some(block.start..end)
    }

    fn next_used(&self, block: &Range<usize>) -> Option<usize> {
        self.used.range(block.end..).next().map(|(&offset, _)| offset)
    }

    /// Records `block`, and the free space between it and the used block at `next`.
    fn occupy(&mut self, block: &Range<usize>, next: Option<usize>) {
        self.used.insert(block.start, block.len());
        match next {
            Some(next) => self.add_gap(block.end..next),
            None => self.top = block.end,
        }
    }

    fn add_gap(&mut self, gap: Range<usize>) {
        if !gap.is_empty() {
            self.gaps.insert((gap.len(), gap.start));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    const CAPACITY: usize = 1 << 16;

    fn has_room(live: &[Range<usize>], size: usize, alignment: usize) -> bool {
        let mut starts = live.iter().map(|block| block.end).chain([0]);
        starts.any(|start| {
            let start = start.next_multiple_of(alignment);
            let end = start + size.next_multiple_of(GRANULE);
            end <= CAPACITY && live.iter().all(|block| block.end <= start || end <= block.start)
        })
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn blocks_are_aligned_and_apart_and_no_room_is_lost(
            steps in prop::collection::vec((0..4, 1..9000usize, 0..13u32, any::<usize>()), 1..120)
        ) {
            let mut allocator = Allocator::new(CAPACITY);
            let mut live: Vec<Range<usize>> = Vec::new();
            for (action, size, shift, pick) in steps {
                if action < 2 || live.is_empty() {
                    let block = allocator.allocate(size, 1 << shift);
                    prop_assert_eq!(block.is_some(), has_room(&live, size, 1 << shift));
                    prop_assert!(block.iter().all(|block| block.start % (1 << shift) == 0));
                    prop_assert!(block.iter().all(|block| block.len() >= size));
                    live.extend(block);
                } else {
                    let block = live.swap_remove(pick % live.len());
                    prop_assert_eq!(allocator.block(block.start), Some(block.clone()));
                    match action {
                        2 => allocator.free(&block),
                        _ => live.push(allocator.resize(&block, size).unwrap_or(block)),
                    }
                }
                live.sort_by_key(|block| block.start);
                prop_assert!(live.windows(2).all(|pair| pair[0].end <= pair[1].start));
                prop_assert!(live.iter().all(|block| block.end <= CAPACITY));
            }
            live.iter().for_each(|block| allocator.free(block));
            prop_assert!(allocator.gaps.is_empty());
            prop_assert_eq!(allocator.allocate(CAPACITY, 1), Some(0..CAPACITY));
        }
    }
}
