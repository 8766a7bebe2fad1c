//! Memory of the program's own that it asks to have made symmetric, beside the heap.
//!
//! Its pages are mapped from a heap block. PEs' annexes may start at different places within a
//! page, so this is the one kind of memory with an offset for each PE.

use super::heap::{Block, Heap};
use super::sharing;
use crate::sys::{lock, memory};
use std::io;
use std::ops::Range;
use std::sync::Mutex;
use std::sync::atomic::Ordering::Relaxed;

static ANNEX: Mutex<Option<Range<usize>>> = Mutex::new(None);

/// The size and alignment of the block that holds `size` bytes from any address.
pub fn block_for(size: usize) -> (usize, usize) {
    (size.saturating_add(2 * memory::page_size()), memory::page_size())
}

/// Moves `bytes` into `block`. A barrier must follow before any PE uses them.
///
/// # Safety
/// The bytes must be writable memory, not on a stack, and stay mapped until `close`.
pub unsafe fn open(heap: &Heap, block: &Block, bytes: &Range<usize>) -> io::Result<()> {
    let window = heap.window();
    let (pages, offset) = (memory::pages_around(bytes), window.heap_offset + block.offset());
    window.me.own_seat().annex_start.store(offset + (bytes.start - pages.start), Relaxed);
    heap.zero(block);
    // SAFETY: passed on to the caller; `block_for` made the room long enough.
    unsafe { sharing::share(pages.clone(), pages.end, window.room(offset)) }?;
    *lock(&ANNEX) = Some(bytes.clone());
    Ok(())
}

/// Gives the memory back to the program, with its contents.
pub fn close() -> io::Result<()> {
    lock(&ANNEX).take().map_or(Ok(()), |bytes| sharing::unshare(&memory::pages_around(&bytes)))
}

pub(super) fn offset_of(bytes: &Range<usize>) -> Option<usize> {
    let annex = lock(&ANNEX).clone()?;
    (annex.start <= bytes.start && bytes.end <= annex.end).then(|| bytes.start - annex.start)
}

pub(super) fn start() -> Option<usize> {
    lock(&ANNEX).as_ref().map(|annex| annex.start)
}
