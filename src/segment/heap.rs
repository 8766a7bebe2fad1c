//! This PE's symmetric heap. Nothing here talks to another PE.

use super::allocator::Allocator;
use super::{Window, address};
use crate::sys::memory;
use std::ops::Range;
use std::ptr;

/// From this size on, a freed block's pages go back to the system, as with glibc's `free`.
const RELEASE_FROM: usize = 32 << 20;
/// From this size on, dropping pages is the cheaper way to zero a block.
const DISCARD_FROM: usize = 1 << 20;

/// A live allocation, as offsets into the heap.
pub struct Block(Range<usize>);

impl Block {
    pub fn offset(&self) -> usize {
        self.0.start
    }
}

pub struct Heap {
    window: &'static Window,
    allocator: Allocator,
    /// How far allocations have ever reached. Addresses beyond it are not symmetric yet.
    grown: usize,
    /// How far the pages are pinned for a network card. Those must never be given back.
    pinned: usize,
    capacity: usize,
    /// The largest alignment that every PE's heap starts on.
    alignment: usize,
}

impl Heap {
    /// `capacity` and `alignment` are the least of any PE's.
    pub fn new(window: &'static Window, capacity: usize, alignment: usize) -> Self {
        Self {
            window,
            allocator: Allocator::new(capacity),
            grown: 0,
            pinned: 0,
            capacity,
            alignment,
        }
    }

    pub fn window(&self) -> &Window {
        self.window
    }

    pub fn capacity(&self) -> usize {
        self.capacity
    }

    /// The next offsets of the slot to pin, if the heap has outgrown those that are. Steps grow
    /// with the heap, so that they stay few.
    pub fn take_unpinned(&mut self) -> Option<Range<usize>> {
        (self.grown > self.pinned).then(|| {
            let end = self
                .grown
                .max(self.pinned + self.pinned / 4)
                .next_multiple_of(1 << 20)
                .min(self.capacity);
            let start = std::mem::replace(&mut self.pinned, end);
            self.window.heap_offset + start..self.window.heap_offset + end
        })
    }

    pub fn address(&self, block: &Block) -> *mut u8 {
        self.addresses(&block.0).start as *mut u8
    }

    fn addresses(&self, offsets: &Range<usize>) -> Range<usize> {
        self.window.heap.start + offsets.start..self.window.heap.start + offsets.end
    }

    /// The live block that starts at `address`.
    pub fn block(&self, address: *mut u8) -> Option<Block> {
        self.allocator.block((address as usize).checked_sub(self.window.heap.start)?).map(Block)
    }

    pub fn allocate(&mut self, size: usize, alignment: usize) -> Option<Block> {
        if alignment > self.alignment {
            return None;
        }
        let block = self.allocator.allocate(size, alignment)?;
        Some(self.grow_to_hold(block))
    }

    fn grow_to_hold(&mut self, block: Range<usize>) -> Block {
        if block.end > self.grown {
            let grown = block.end.next_multiple_of(memory::page_size());
            memory::include_in_core_dumps(&self.addresses(&(self.grown..grown)), true);
            self.window.expose_heaps(grown).expect("the heaps are mapped");
            address::set_heap_len(grown);
            self.grown = grown;
        }
        Block(block)
    }

    pub fn zero(&self, block: &Block) {
        // SAFETY: the block is live, in this PE's slot, and not yet known to the program.
        unsafe {
            if block.0.len() >= DISCARD_FROM && block.0.start >= self.pinned {
                memory::discard(&self.addresses(&block.0));
            } else {
                self.address(block).write_bytes(0, block.0.len());
            }
        }
    }

    pub fn free(&mut self, block: Block) {
        self.allocator.free(&block.0);
        self.release(&block.0);
    }

    fn release(&self, freed: &Range<usize>) {
        if freed.len() >= RELEASE_FROM && self.pinned == 0 {
            // SAFETY: the bytes are in this PE's slot and no longer the program's.
            unsafe { memory::discard(&self.addresses(freed)) };
        }
    }

    /// Resizes or moves a block. On failure it stays as it was.
    pub fn reallocate(&mut self, block: Block, size: usize) -> Option<Block> {
        if let Some(resized) = self.allocator.resize(&block.0, size) {
            self.release(&(resized.end..block.0.end));
            return Some(self.grow_to_hold(resized));
        }
        let moved = self.allocate(size, 1)?;
        // SAFETY: both blocks are live and apart, and the new one is the larger.
        unsafe {
            ptr::copy_nonoverlapping(self.address(&block), self.address(&moved), block.0.len())
        };
        self.free(block);
        Some(moved)
    }

    /// Frees everything. No page may still be pinned.
    pub fn clear(self) {
        // SAFETY: the bytes are in this PE's slot, and the program has finalized.
        unsafe { memory::discard(&self.addresses(&(0..self.grown))) };
    }
}
