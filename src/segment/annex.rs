//! Memory of the program's own that it asks to have made symmetric, beside the heap.
//!
//! The program is running by then, so the pages cannot be moved into shared memory. They stay
//! private, and a heap block of the same size holds copies of them during collectives.

use super::heap::{Block, Heap};
use crate::sys::lock;
use std::ops::Range;
use std::sync::Mutex;

#[derive(Clone)]
pub(super) struct Annex {
    pub bytes: Range<usize>,
    /// Where the block for the copies starts in a slot.
    pub staging: usize,
}

static ANNEX: Mutex<Option<Annex>> = Mutex::new(None);

/// A barrier must follow before any PE uses the bytes.
///
/// # Safety
/// The bytes must be writable memory and stay so until `close`, and the block must be as long.
pub unsafe fn open(heap: &Heap, block: &Block, bytes: Range<usize>) {
    *lock(&ANNEX) = Some(Annex { bytes, staging: heap.window().heap_offset + block.offset() });
}

pub fn close() {
    *lock(&ANNEX) = None;
}

pub(super) fn current() -> Option<Annex> {
    lock(&ANNEX).clone()
}

pub(super) fn offset_of(bytes: &Range<usize>) -> Option<usize> {
    let annex = current()?.bytes;
    (annex.start <= bytes.start && bytes.end <= annex.end).then(|| bytes.start - annex.start)
}
