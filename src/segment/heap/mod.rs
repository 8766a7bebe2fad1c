//! This PE's symmetric heap. Nothing here talks to another PE.

pub(super) mod allocator;
mod budget;
mod chunks;
mod collapse;
mod pager;
mod slot;

use super::window::Files;
use super::{Window, address};
use crate::base::current::JobRef;
use crate::base::fatal::{Routine, fail};
use crate::sys::memory;
use crate::sys::pages::{self, HUGE};
use allocator::Allocator;
use pager::Pager;
use std::ops::Range;
use std::ptr;
use std::time::{Duration, Instant};

/// From this size on, dropping small pages is the cheaper way to zero them.
const DISCARD_FROM: usize = 1 << 20;
/// The heap shrinks once this much at its end is free.
const SHRINK_FROM: usize = 32 << 20;
/// But no more often than this, so that a loop that allocates and frees makes few system calls.
const SHRINK_PERIOD: Duration = Duration::from_millis(250);

/// A live allocation, as offsets into the heap.
pub struct Block(Range<usize>);

impl Block {
    pub fn offset(&self) -> usize {
        self.0.start
    }
}

pub struct Heap {
    window: JobRef<Window>,
    allocator: Allocator,
    pager: Pager,
    /// How far addresses are symmetric: whole pages, up to the last block or beyond.
    grown: usize,
    /// How far every PE's heap is accessible here: whole chunks, over all that is grown or pinned.
    /// `mlockall` locks only these.
    accessible: usize,
    /// How far the pages are pinned for a network card. Those must never be given back.
    pinned: usize,
    shrunk_at: Option<Instant>,
    capacity: usize,
    /// The largest alignment that every PE's heap starts on.
    alignment: usize,
}

impl Heap {
    /// `capacity` and `alignment` are the least of any PE's.
    pub fn new(
        routine: Routine,
        window: JobRef<Window>,
        files: Files,
        capacity: usize,
        alignment: usize,
    ) -> Self {
        Self {
            window,
            allocator: Allocator::new(capacity),
            pager: Pager::new(routine, window, files),
            grown: 0,
            accessible: 0,
            pinned: 0,
            shrunk_at: None,
            capacity,
            alignment,
        }
    }

    pub fn window(&self) -> JobRef<Window> {
        self.window
    }

    pub fn capacity(&self) -> usize {
        self.capacity
    }

    /// The next offsets of the slot to pin, if the heap has outgrown those that are. Steps grow
    /// with the heap, so that they stay few.
    pub fn take_unpinned(&mut self, routine: Routine) -> Option<Range<usize>> {
        (self.grown > self.pinned).then(|| {
            let end = self.grown.max(self.pinned + self.pinned / 4).next_multiple_of(HUGE);
            let start = std::mem::replace(&mut self.pinned, end.min(self.capacity));
            self.set_end(routine, self.grown);
            let offsets = self.in_slot(&(start..self.pinned));
            // Pinning allocates every page, and none can be moved afterwards.
            self.pager.chunks().add_block(&offsets);
            self.pager.collapse_now(&offsets);
            offsets
        })
    }

    pub fn address(&self, block: &Block) -> *mut u8 {
        (self.window.heap.start + block.0.start) as *mut u8
    }

    fn in_slot(&self, offsets: &Range<usize>) -> Range<usize> {
        self.window.heap_offset + offsets.start..self.window.heap_offset + offsets.end
    }

    fn addresses(&self, offsets: &Range<usize>) -> Range<usize> {
        self.window.own_addresses(&self.in_slot(offsets))
    }

    /// The live block that starts at `address`.
    pub fn block(&self, address: *mut u8) -> Option<Block> {
        self.allocator.block((address as usize).checked_sub(self.window.heap.start)?).map(Block)
    }

    pub fn allocate(&mut self, routine: Routine, size: usize, alignment: usize) -> Option<Block> {
        if alignment > self.alignment {
            return None;
        }
        let block = self.allocator.allocate(size, alignment)?;
        self.record(routine, &(0..0), &block);
        Some(Block(block))
    }

    pub fn free(&mut self, routine: Routine, block: Block) {
        self.forget(&block);
        self.release(routine, block);
    }

    /// The first half of `free`. It leaves the memory alone, so peers may still be using that.
    pub fn forget(&mut self, block: &Block) {
        self.allocator.free(&block.0);
    }

    /// The second half, which must be the next call.
    pub fn release(&mut self, routine: Routine, block: Block) {
        self.record(routine, &block.0, &(0..0));
    }

    /// Lengthens a block where it is, if `size` is no less and there is room. The result replaces it.
    pub fn grow(&mut self, routine: Routine, block: &Block, size: usize) -> Option<Block> {
        (size >= block.0.len()).then(|| self.resize(routine, block, size))?
    }

    fn resize(&mut self, routine: Routine, block: &Block, size: usize) -> Option<Block> {
        let resized = self.allocator.resize(&block.0, size)?;
        self.record(routine, &block.0, &resized);
        Some(Block(resized))
    }

    /// Resizes or moves a block. On failure it stays as it was.
    pub fn reallocate(&mut self, routine: Routine, block: Block, size: usize) -> Option<Block> {
        if let resized @ Some(_) = self.resize(routine, &block, size) {
            return resized;
        }
        let moved = self.allocate(routine, size, 1)?;
        // SAFETY: both blocks are live and apart, and the new one is the larger.
        unsafe {
            ptr::copy_nonoverlapping(self.address(&block), self.address(&moved), block.0.len())
        };
        self.free(routine, block);
        Some(moved)
    }

    /// Follows the allocator, which has replaced the block `old` by `new`. Either may be empty.
    fn record(&mut self, routine: Routine, old: &Range<usize>, new: &Range<usize>) {
        let top = self.allocator.top();
        let shrinks = self.grown.saturating_sub(top) >= SHRINK_FROM
            && self.shrunk_at.is_none_or(|then| then.elapsed() > SHRINK_PERIOD);
        if shrinks {
            self.shrunk_at = Some(Instant::now());
        }
        if top > self.grown || shrinks {
            self.set_end(routine, top.next_multiple_of(memory::page_size()));
        }
        let mut chunks = self.pager.chunks();
        chunks.remove_block(&self.in_slot(old));
        chunks.add_block(&self.in_slot(new));
        drop(chunks);
        if old.len().max(new.len()) >= HUGE || self.grown > HUGE && !self.pager.is_running() {
            self.pager.wake(routine);
        }
    }

    /// Grows or shrinks the heap to `end`, which no block passes.
    fn set_end(&mut self, routine: Routine, end: usize) {
        let accessible = end.next_multiple_of(HUGE).max(self.pinned);
        if accessible > self.accessible
            && let Err(error) = self.window.permit(&self.in_slot(&(self.accessible..accessible)))
        {
            fail!(
                routine,
                "cannot map {accessible} bytes of heap: {error}; raise vm.max_map_count"
            );
        }
        address::set_heap_len(end);
        if accessible < self.accessible {
            // SAFETY: no block lies there, and the addresses have just stopped being symmetric.
            unsafe { self.window.forbid(&self.in_slot(&(accessible..self.accessible))) };
        }
        // In whole chunks, since a huge page must lie within one mapping.
        let changed = self.accessible.min(accessible)..self.accessible.max(accessible);
        if !changed.is_empty() {
            pages::include_in_core_dumps(&self.addresses(&changed), accessible > self.accessible);
        }
        (self.grown, self.accessible) = (end, accessible);
    }

    pub fn zero(&self, block: &Block) {
        let Range { mut start, end } = block.0;
        let chunks = self.pager.chunks();
        // Huge pages are worth keeping, and pinned ones must be.
        let is_kept = |offset: usize| {
            offset < self.pinned
                || chunks.is_worth_keeping((self.window.heap_offset + offset) / HUGE)
        };
        while start < end {
            let mut boundaries = ((start + 1).next_multiple_of(HUGE)..end).step_by(HUGE);
            let run_end = boundaries.find(|&next| is_kept(next) != is_kept(start)).unwrap_or(end);
            let run = self.addresses(&(start..run_end));
            // SAFETY: the run is in a live block of this PE's slot that the program does not have
            // yet.
            unsafe {
                if run.len() < DISCARD_FROM || is_kept(start) {
                    (run.start as *mut u8).write_bytes(0, run.len());
                } else {
                    pages::discard(&run);
                }
            }
            start = run_end;
        }
    }

    /// Ends the pager's thread.
    pub fn stop_paging(&mut self) {
        self.pager.stop();
    }
}
