//! Asking the kernel about the pages behind a mapping, and advising it.

use super::checked;
use rustix::fs::{FallocateFlags, fallocate};
use rustix::param::page_size;
use std::ffi::c_int;
use std::fs::{self, File};
use std::io;
use std::ops::Range;
use std::os::unix::fs::FileExt;

/// The unit in which heaps are sized and aligned, a multiple of any page size. Where pages have
/// 4 KiB it is the size of a huge page. Elsewhere huge pages are larger, and none is made.
pub const HUGE: usize = 2 << 20;

/// # Safety
/// If the advice changes contents, they must be the caller's to change.
unsafe fn advise(pages: &Range<usize>, advice: c_int) -> io::Result<()> {
    // SAFETY: advice that changes contents is given only by their owner, and the kernel checks the
    // range.
    checked(unsafe { libc::madvise(pages.start as _, pages.len(), advice) }).map(drop)
}

/// A core dump reads, and so allocates, every page of a shared mapping that it includes.
pub fn include_in_core_dumps(pages: &Range<usize>, include: bool) {
    // SAFETY: this advice changes no contents.
    let _ = unsafe { advise(pages, if include { libc::MADV_DODUMP } else { libc::MADV_DONTDUMP }) };
}

/// Whether the kernel has `collapse` (Linux 6.1), with huge pages of `HUGE` bytes.
pub fn can_collapse() -> bool {
    let size = fs::read_to_string("/sys/kernel/mm/transparent_hugepage/hpage_pmd_size");
    // SAFETY: an empty range only asks whether the advice is known.
    let is_known = unsafe { advise(&(0..0), libc::MADV_COLLAPSE) }.is_ok();
    is_known && size.is_ok_and(|size| size.trim().parse() == Ok(HUGE))
}

/// Moves shared memory into huge pages, while any process goes on using it. The range and its
/// offset in the file must be multiples of `HUGE`. After an error, some may have been moved.
pub fn collapse(pages: &Range<usize>) -> io::Result<()> {
    // The kernel passes over a huge page's worth of a file that holds no page at all.
    for start in pages.clone().step_by(HUGE) {
        populate(&(start..start + 1))?;
    }
    // SAFETY: this advice changes no contents.
    unsafe { advise(pages, libc::MADV_COLLAPSE) }
}

/// Takes the faults that reading `pages` would.
pub fn populate(pages: &Range<usize>) -> io::Result<()> {
    // SAFETY: this advice changes no contents.
    unsafe { advise(pages, libc::MADV_POPULATE_READ) }
}

/// Drops this mapping's page table entries, until the next fault.
///
/// # Safety
/// The mapping must be shared, since a private one would lose its contents.
pub unsafe fn unmap(pages: &Range<usize>) {
    // SAFETY: the file keeps the contents.
    let _ = unsafe { advise(pages, libc::MADV_DONTNEED) };
}

/// How many of the `HUGE` bytes from `start` are in memory, whichever process touched them.
pub fn resident_bytes(start: usize) -> usize {
    let mut pages = [0u8; HUGE >> 12];
    // SAFETY: the array has a byte for each page, since none is smaller than 4 KiB.
    unsafe { libc::mincore(start as _, HUGE, pages.as_mut_ptr()) };
    pages.iter().filter(|&&state| state & 1 != 0).count() * page_size()
}

/// Gives pages of shared memory back to the system, so that they read as zeros. Fails if they are
/// locked, or on older kernels if they are inaccessible.
///
/// # Safety
/// The contents must be the caller's to destroy.
pub unsafe fn remove(pages: &Range<usize>) -> io::Result<()> {
    // SAFETY: the caller gives up the contents.
    unsafe { advise(pages, libc::MADV_REMOVE) }
}

/// The same by their offsets in a file, however they are mapped.
pub fn punch_hole(file: &File, offsets: &Range<usize>) -> io::Result<()> {
    let flags = FallocateFlags::PUNCH_HOLE | FallocateFlags::KEEP_SIZE;
    Ok(fallocate(file, flags, offsets.start as u64, offsets.len() as u64)?)
}

/// Zeroes shared memory, giving its whole pages back to the system instead of writing them.
///
/// # Safety
/// The range must be in a writable shared mapping, and its contents the caller's to destroy.
pub unsafe fn discard(range: &Range<usize>) {
    let page = page_size();
    let inner = range.start.next_multiple_of(page)..range.end / page * page;
    // SAFETY: every write is inside `range`.
    unsafe {
        let zero = |part: Range<usize>| (part.start as *mut u8).write_bytes(0, part.len());
        if inner.is_empty() || remove(&inner).is_err() {
            return zero(range.clone());
        }
        zero(range.start..inner.start);
        zero(inner.end..range.end);
    }
}

/// Calls `visit` with each page in `pages` that the process may have touched. The rest of an
/// anonymous mapping is zero.
pub fn for_touched(pages: Range<usize>, mut visit: impl FnMut(usize)) {
    const PRESENT_OR_SWAPPED: u64 = 0b11 << 62;
    const BATCH: usize = 1024;
    let (page, pagemap) = (page_size(), File::open("/proc/thread-self/pagemap"));
    for first in pages.clone().step_by(BATCH * page) {
        let mut entries = [[0; 8]; BATCH];
        let entries = &mut entries[..BATCH.min((pages.end - first) / page)];
        let position = (first / page * 8) as u64;
        let is_known = pagemap
            .as_ref()
            .is_ok_and(|map| map.read_exact_at(entries.as_flattened_mut(), position).is_ok());
        for (index, &entry) in entries.iter().enumerate() {
            if !is_known || u64::from_ne_bytes(entry) & PRESENT_OR_SWAPPED != 0 {
                visit(first + index * page);
            }
        }
    }
}
