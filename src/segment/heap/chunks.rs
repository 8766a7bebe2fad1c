//! What the pager knows of each chunk of a slot, and what it decides from that. A chunk is the
//! memory of one huge page, and is named by its offset in the slot over that size.

use crate::sys::pages::HUGE;
use std::ops::Range;
use std::time::{Duration, Instant};

/// A chunk or a block is in real use once one part in this many has been touched.
pub const REAL_USE: usize = 16;
/// A block that is not yet in real use gets no guess until this many chunks are full.
const AHEAD_FROM: usize = 32;
/// A guess runs at most this many chunks further ahead than a block has been filled.
const AHEAD_LIMIT: usize = 256;
/// A chunk that has failed to collapse this often stays in small pages.
const FAILURE_LIMIT: u8 = 8;

#[derive(Clone, Copy, Default)]
struct Chunk {
    /// How many live blocks have bytes here.
    blocks: u32,
    /// Whether one of them starts in an earlier chunk and fills this one.
    continues_block: bool,
    /// Whether it has been in a block since it was last given back to the system.
    may_hold_pages: bool,
    is_huge: bool,
    is_collapsing: bool,
    failures: u8,
    /// When the pager first found it with pages but no block.
    idle_since: Option<Instant>,
}

impl Chunk {
    fn is_candidate(&self) -> bool {
        self.blocks > 0 && !self.is_huge && self.failures < FAILURE_LIMIT
    }
}

#[derive(Default)]
pub struct Chunks(Vec<Chunk>);

/// The chunks that hold some of `offsets`.
pub fn covering(offsets: &Range<usize>) -> Range<usize> {
    if offsets.is_empty() { 0..0 } else { offsets.start / HUGE..offsets.end.div_ceil(HUGE) }
}

pub fn offsets_of(chunks: &Range<usize>) -> Range<usize> {
    chunks.start * HUGE..chunks.end * HUGE
}

/// Ascending chunks as runs of at most `longest`, which may also span `is_bridge` chunks.
pub fn runs(
    chunks: &[usize],
    longest: usize,
    is_bridge: impl Fn(usize) -> bool,
) -> Vec<Range<usize>> {
    let mut runs: Vec<Range<usize>> = Vec::new();
    for &chunk in chunks {
        match runs.last_mut() {
            Some(run) if chunk - run.start < longest && (run.end..chunk).all(&is_bridge) => {
                run.end = chunk + 1
            }
            _ => runs.push(chunk..chunk + 1),
        }
    }
    runs
}

impl Chunks {
    pub fn add_block(&mut self, offsets: &Range<usize>) {
        let covered = covering(offsets);
        if self.0.len() < covered.end {
            self.0.resize(covered.end, Chunk::default());
        }
        for chunk in &mut self.0[covered] {
            if chunk.blocks == 0 {
                (chunk.may_hold_pages, chunk.failures, chunk.idle_since) = (true, 0, None);
            }
            chunk.blocks += 1;
        }
        self.mark_continued(offsets, true);
    }

    pub fn remove_block(&mut self, offsets: &Range<usize>) {
        self.0[covering(offsets)].iter_mut().for_each(|chunk| chunk.blocks -= 1);
        self.mark_continued(offsets, false);
    }

    fn mark_continued(&mut self, block: &Range<usize>, is_live: bool) {
        (block.start / HUGE + 1..block.end / HUGE)
            .for_each(|chunk| self.0[chunk].continues_block = is_live);
    }

    pub fn is_huge(&self, chunk: usize) -> bool {
        self.0[chunk].is_huge
    }

    /// The first of `chunks` that is in a block and might yet get a huge page.
    pub fn next_candidate(&self, chunks: Range<usize>) -> Option<usize> {
        (chunks.start..chunks.end.min(self.0.len())).find(|&chunk| self.0[chunk].is_candidate())
    }

    /// For each block that is being swept in order, the run that it is likely to use next, which
    /// may be empty. `swept` are the small chunks that are well filled and `touched` those with
    /// more than a few pages, both ascending.
    ///
    /// A block in real use is expected to be swept to its end, and any other as far again as it has
    /// been. The next guess is made once the program has passed the last.
    pub fn ahead_of(&self, swept: &[usize], touched: &[usize]) -> Vec<Range<usize>> {
        // After a failure, a chunk's pages may be the work of the collapse.
        let is_swept = |chunk| swept.binary_search(&chunk).is_ok() && self.0[chunk].failures == 0;
        let guess = |&front: &usize| {
            let follows_used = |&chunk: &usize| {
                self.0[chunk].continues_block && (self.is_huge(chunk - 1) || is_swept(chunk - 1))
            };
            let used = (0..=front).rev().take_while(follows_used).count();
            let rest = self.0[front + 1..].iter().take_while(|chunk| chunk.continues_block);
            let rest = rest.take(REAL_USE * used).count();
            let wanted = match used {
                _ if rest < REAL_USE * used => rest.min(used + AHEAD_LIMIT),
                AHEAD_FROM.. => used,
                _ => 0,
            };
            // The sweep may be in the next chunk already, but not beyond.
            let is_in_order = used > 0 && touched.binary_search(&(front + 2)).is_err();
            let run = front + 1..front + 1 + wanted;
            let is_new = run.clone().all(|chunk| self.0[chunk].is_candidate() && !is_swept(chunk));
            is_in_order.then_some(if is_new { run } else { 0..0 })
        };
        swept
            .iter()
            .filter(|&&chunk| is_swept(chunk) && !is_swept(chunk + 1))
            .filter_map(guess)
            .collect()
    }

    /// Whether the chunk is huge, or may be at any moment.
    pub fn is_worth_keeping(&self, chunk: usize) -> bool {
        self.0[chunk].is_huge || self.0[chunk].is_collapsing
    }

    pub fn begin_collapse(&mut self, chunks: Range<usize>) {
        self.0[chunks].iter_mut().for_each(|chunk| chunk.is_collapsing = true);
    }

    pub fn record_collapse(&mut self, chunks: Range<usize>, succeeded: bool) {
        for chunk in &mut self.0[chunks] {
            chunk.is_collapsing = false;
            chunk.is_huge |= succeeded;
            chunk.failures = chunk.failures.saturating_add(u8::from(!succeeded));
        }
    }

    /// The chunks that may hold pages and have been in no block for `least`, in ascending order.
    pub fn idle_for(&mut self, least: Duration, now: Instant) -> Vec<usize> {
        let chunks = self.0.iter_mut().enumerate();
        let idle = chunks.filter(|(_, chunk)| chunk.blocks == 0 && chunk.may_hold_pages);
        idle.filter_map(|(number, chunk)| {
            (now - *chunk.idle_since.get_or_insert(now) >= least).then_some(number)
        })
        .collect()
    }

    /// Records that the pages of `chunks` are going back to the system, unless a block now has one.
    #[must_use]
    pub fn release(&mut self, chunks: Range<usize>) -> bool {
        let are_free = self.0[chunks.clone()].iter().all(|chunk| chunk.blocks == 0);
        if are_free {
            self.0[chunks].fill(Chunk::default());
        }
        are_free
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_blocks(blocks: &[Range<usize>]) -> Chunks {
        let mut chunks = Chunks::default();
        blocks.iter().for_each(|block| chunks.add_block(&offsets_of(block)));
        chunks
    }

    fn ahead(chunks: &Chunks, full: &[usize]) -> Vec<usize> {
        chunks.ahead_of(full, full).into_iter().flatten().collect()
    }

    #[test]
    fn a_lone_full_chunk_is_no_sign_of_more() {
        assert_eq!(ahead(&with_blocks(&[0..50, 50..99]), &[3, 20, 49, 50]), [0; 0]);
    }

    #[test]
    fn the_guess_grows_with_use_and_stays_in_the_block() {
        let mut chunks = with_blocks(&[0..1000, 1000..2000]);
        assert_eq!(ahead(&with_blocks(&[0..20, 20..40]), &[0, 1, 2]), Vec::from_iter(3..20));
        assert_eq!(ahead(&chunks, &[0, 1, 2]), [0; 0]);
        chunks.record_collapse(4..40, true);
        assert_eq!(ahead(&chunks, &[0, 1, 2, 3, 40]), Vec::from_iter(41..81));
        chunks.record_collapse(0..100, true);
        assert_eq!(ahead(&chunks, &[100]), Vec::from_iter(101..201 + AHEAD_LIMIT));
        chunks.record_collapse(0..800, true);
        assert_eq!(ahead(&chunks, &[800]), Vec::from_iter(801..1000));
    }

    #[test]
    fn a_guess_ends_with_a_block_that_ends_inside_a_chunk() {
        let mut chunks = Chunks::default();
        chunks.add_block(&(0..20 * HUGE + 64));
        chunks.add_block(&(20 * HUGE + 64..40 * HUGE));
        assert_eq!(ahead(&chunks, &[0, 1, 2]), Vec::from_iter(3..20));
    }

    #[test]
    fn touches_beyond_the_front_are_no_sweep() {
        assert!(with_blocks(&[0..20, 20..40]).ahead_of(&[0, 1, 2], &[0, 1, 2, 3, 4]).is_empty());
    }

    #[test]
    fn runs_span_only_bridges_and_are_bounded() {
        assert_eq!(runs(&[0, 1, 3, 6, 7, 8, 9, 10], 4, |chunk| chunk == 2), [0..4, 6..10, 10..11]);
    }

    #[test]
    fn only_chunks_that_no_block_touches_go_idle() {
        let (mut chunks, start, second) =
            (Chunks::default(), Instant::now(), Duration::from_secs(1));
        let (small, large) = (0..64, 64..3 * HUGE);
        chunks.add_block(&small);
        chunks.add_block(&large);
        chunks.remove_block(&large);
        assert_eq!(chunks.idle_for(second, start), [0; 0]);
        assert_eq!(chunks.idle_for(second, start + second), [1, 2]);
        chunks.add_block(&(HUGE..HUGE + 64));
        assert!(!chunks.release(1..3) && chunks.release(2..3));
        chunks.remove_block(&(HUGE..HUGE + 64));
        assert_eq!(chunks.idle_for(second, start + 2 * second), [0; 0]);
    }
}
