//! Moving pages of the program's own memory into the job's file and back, at the same addresses.

use crate::sys::memory::{self, Mapping};
use crate::sys::process::Owner;
use crate::sys::{freeze, lock};
use std::fs::File;
use std::io;
use std::ops::Range;
use std::os::unix::fs::MetadataExt;
use std::sync::{Mutex, MutexGuard};

/// Pages that are mapped from a job's file.
pub(super) struct Part {
    pub pages: Range<usize>,
    file: File,
    inode: u64,
    file_offset: usize,
}

static PARTS: Mutex<Vec<Part>> = Mutex::new(Vec::new());
static OWNER: Owner = Owner::nobody();

/// While it lives, no pages move.
pub(super) struct Parts(MutexGuard<'static, Vec<Part>>);

impl Parts {
    pub fn hold() -> Self {
        Self(lock(&PARTS))
    }

    /// None in a forked child, whose pages are private again.
    pub fn list(&self) -> &[Part] {
        if OWNER.is_this_process() { &self.0 } else { &[] }
    }
}

/// Zeroed room in a job's file, and where this process has it mapped.
pub(super) struct Room<'a> {
    pub address: usize,
    pub file: &'a File,
    pub file_offset: usize,
}

/// From `anonymous_from` on, pages that were never touched are known to be zero.
///
/// # Safety
/// The pages must be mapped, writable, and not this thread's stack; the room must be as long.
pub(super) unsafe fn share(
    pages: Range<usize>,
    anonymous_from: usize,
    room: Room,
) -> io::Result<()> {
    let (page, pagemap) = (memory::page_size(), File::open("/proc/thread-self/pagemap").ok());
    let (file, file_offset) = (room.file.try_clone()?, room.file_offset);
    // SAFETY: the caller vouches for both places.
    let copy_page = |at| unsafe { copy_nonzero(at, room.address + (at - pages.start), page) };
    let replace = || {
        (pages.start..anonymous_from).step_by(page).for_each(copy_page);
        memory::for_touched_pages(pagemap.as_ref(), anonymous_from..pages.end, copy_page);
        // SAFETY: the file now holds the same bytes, and nobody can have changed them.
        unsafe { memory::map_over(&pages, &file, file_offset) }
    };
    let mut parts = lock(&PARTS);
    // SAFETY: the caller vouches for the pages, and `replace` stores only to the room.
    unsafe { freeze::while_frozen(&pages, replace) }?;
    parts.push(Part { pages, inode: file.metadata()?.ino(), file, file_offset });
    OWNER.claim();
    Ok(())
}

/// Makes the pages private again, if `share` was given them.
pub(super) fn unshare(pages: &Range<usize>) -> io::Result<()> {
    let mut parts = lock(&PARTS);
    let Some(index) = parts.iter().position(|part| part.pages == *pages) else { return Ok(()) };
    let part = parts.remove(index);
    // SAFETY: the pages are mapped, and the copy that replaces them is taken while they are frozen.
    unsafe { freeze::while_frozen(pages, || part.private_copy()?.move_over(pages.start)) }
}

impl Part {
    /// Allocates only the result.
    pub fn private_copy(&self) -> io::Result<Mapping> {
        let len = self.pages.len();
        let copy = Mapping::zeroed(len)?;
        // Reading a hole would allocate it. But the program may have closed the file.
        let file_is_open = self.file.metadata().is_ok_and(|file| file.ino() == self.inode);
        let mut done = 0;
        while done < len {
            let stored = match file_is_open {
                true => memory::next_stored(&self.file, self.file_offset + done),
                false => Some(self.file_offset..usize::MAX),
            };
            let Some(stored) = stored else { break };
            let start = (stored.start - self.file_offset).min(len);
            done = (stored.end - self.file_offset).min(len);
            // SAFETY: the run is whole pages inside both mappings.
            unsafe { copy_nonzero(self.pages.start + start, copy.start() + start, done - start) };
        }
        Ok(copy)
    }
}

/// Copies into zeroed memory, leaving its pages untouched where there is nothing to copy.
/// Volatile, so that it never becomes a `memcpy`, which a sanitizer would check.
///
/// # Safety
/// Both addresses must be word-aligned and mapped for `len` bytes.
pub(super) unsafe fn copy_nonzero(from: usize, to: usize, len: usize) {
    for offset in (0..len).step_by(size_of::<usize>()) {
        // SAFETY: passed on to the caller.
        unsafe {
            let word = ((from + offset) as *const usize).read_volatile();
            if word != 0 {
                ((to + offset) as *mut usize).write_volatile(word);
            }
        }
    }
}
