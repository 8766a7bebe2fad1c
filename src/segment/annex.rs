//! Memory of the program's own that it asks to have made symmetric, beside the heap.
//!
//! Its pages are mapped from a heap block. PEs' annexes may start at different places within a
//! page, so this is the one kind of memory with an offset for each PE.

use super::Window;
use super::heap::{Block, Heap};
use super::sharing;
use crate::sys::{lock, memory};
use std::io;
use std::ops::Range;
use std::sync::Mutex;

struct Annex {
    bytes: Range<usize>,
    /// Where it starts in each PE's slot.
    starts: Vec<usize>,
}

static ANNEX: Mutex<Option<Annex>> = Mutex::new(None);

/// The size and alignment of the block that holds `size` bytes from any address.
pub fn block_for(size: usize) -> (usize, usize) {
    (size.saturating_add(2 * memory::page_size()), memory::page_size())
}

/// Moves `bytes` into `block`, and returns where they start in this PE's slot.
///
/// # Safety
/// The bytes must be writable memory, not on a stack, and stay mapped until `close`.
pub unsafe fn attach(heap: &Heap, block: &Block, bytes: &Range<usize>) -> io::Result<usize> {
    let window: &Window = heap.window();
    let (pages, offset) = (memory::pages_around(bytes), window.heap_offset + block.offset());
    let start = offset + (bytes.start - pages.start);
    heap.zero(block);
    // SAFETY: passed on to the caller; `block_for` made the room long enough.
    unsafe { sharing::share(pages.clone(), pages.end, window.room(offset)) }.map(|()| start)
}

pub fn open(bytes: Range<usize>, starts: Vec<usize>) {
    *lock(&ANNEX) = Some(Annex { bytes, starts });
}

/// Gives the memory back to the program, with its contents.
pub fn close() -> io::Result<()> {
    lock(&ANNEX).take().map_or(Ok(()), |it| sharing::unshare(&memory::pages_around(&it.bytes)))
}

pub(super) fn offset_of(bytes: &Range<usize>) -> Option<usize> {
    let annex = lock(&ANNEX).as_ref()?.bytes.clone();
    (annex.start <= bytes.start && bytes.end <= annex.end).then(|| bytes.start - annex.start)
}

pub(super) fn start_on(pe: usize) -> usize {
    lock(&ANNEX).as_ref().expect("a place in the annex comes from an open one").starts[pe]
}
