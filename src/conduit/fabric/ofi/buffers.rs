//! The memory that a provider uses for a worker: a context for each operation in flight, and the
//! buffers of receives and of copied packets.
//!
//! Each operation has a numbered slot. The receives have the first slots, copied packets the next,
//! and the remaining slots have a context but no buffer.

use super::ffi::fi_context2;
use memmap2::{Advice, MmapOptions, MmapRaw};
use std::ffi::c_void;
use std::io;
use std::ops::Range;

pub struct Buffers {
    /// The buffers, and then the contexts. It never moves, as providers require of a context.
    mapping: MmapRaw,
    pub buffer_bytes: usize,
    buffers: usize,
}

impl Buffers {
    pub fn new(slots: usize, buffers: usize, buffer_bytes: usize) -> io::Result<Self> {
        let buffer_bytes = buffer_bytes.next_multiple_of(size_of::<fi_context2>());
        let len = buffers * buffer_bytes + slots * size_of::<fi_context2>();
        let mapping = MmapRaw::from(MmapOptions::new().len(len).map_anon()?);
        // Otherwise a fork could leave the card writing to the child's copy.
        mapping.advise(Advice::DontFork)?;
        Ok(Self { mapping, buffer_bytes, buffers })
    }

    /// All the buffers.
    pub fn range(&self) -> Range<usize> {
        self.buffer(0) as usize..self.context(0) as usize
    }

    #[inline]
    pub fn has_buffer(&self, slot: usize) -> bool {
        slot < self.buffers
    }

    #[inline]
    pub fn buffer(&self, slot: usize) -> *mut u8 {
        self.mapping.as_mut_ptr().wrapping_add(slot * self.buffer_bytes)
    }

    #[inline]
    pub fn context(&self, slot: usize) -> *mut c_void {
        self.buffer(self.buffers).cast::<fi_context2>().wrapping_add(slot).cast()
    }

    /// `None` for a pointer that is no context of ours, as in an error that is about no operation.
    #[inline]
    pub fn slot_of(&self, context: *mut c_void) -> Option<usize> {
        let end = self.mapping.as_ptr() as usize + self.mapping.len();
        let offset = (context as usize).checked_sub(self.context(0) as usize)?;
        ((context as usize) < end).then_some(offset / size_of::<fi_context2>())
    }
}
