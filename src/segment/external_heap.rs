//! Memory of the program's own that it asks to have made symmetric, beside the heap.
//!
//! The program is running by then, so the pages cannot be moved into shared memory. They stay
//! private, and a heap block of the same size holds copies of them during collectives.

use crate::base::lock;
use std::ops::Range;
use std::sync::Mutex;

#[derive(Clone)]
pub(super) struct ExternalHeap {
    pub bytes: Range<usize>,
    /// Where the block for the copies starts in a slot.
    pub staging: usize,
}

static EXTERNAL_HEAP: Mutex<Option<ExternalHeap>> = Mutex::new(None);

/// A barrier must follow before any PE uses the bytes.
///
/// # Safety
/// The bytes must be writable memory and stay so until `close`, and a heap block as long must
/// start at the offset `staging` of the slot.
pub unsafe fn open(bytes: Range<usize>, staging: usize) {
    *lock(&EXTERNAL_HEAP) = Some(ExternalHeap { bytes, staging });
}

pub fn close() {
    *lock(&EXTERNAL_HEAP) = None;
}

pub(super) fn current() -> Option<ExternalHeap> {
    lock(&EXTERNAL_HEAP).clone()
}

pub(super) fn offset_of(bytes: &Range<usize>) -> Option<usize> {
    let external_heap = current()?.bytes;
    (external_heap.start <= bytes.start && bytes.end <= external_heap.end)
        .then(|| bytes.start - external_heap.start)
}
