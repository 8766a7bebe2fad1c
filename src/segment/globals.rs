//! The executable's global variables, moved into this PE's slot without changing their addresses.

use super::address::{Access, Place};
use super::fork;
use crate::sys::image::Image;
use crate::sys::{freeze, memory};
use std::fs::File;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::ops::Range;

pub struct Globals {
    image: Image,
    /// The pages that a slot mirrors, from its first byte on.
    mirrored: Range<usize>,
}

impl Globals {
    pub fn of_executable() -> Self {
        let image = Image::of_executable();
        let parts = image.writable.iter().map(|part| &part.bytes).chain(&image.relocated).cloned();
        let hull = parts.reduce(|a, b| a.start.min(b.start)..a.end.max(b.end));
        Self { mirrored: memory::pages_around(&hull.unwrap_or(image.bias..image.bias)), image }
    }

    pub fn span(&self) -> usize {
        self.mirrored.len()
    }

    pub fn bias(&self) -> usize {
        self.image.bias
    }

    pub fn offset_of(&self, address: usize) -> usize {
        address - self.mirrored.start
    }

    pub fn writable(&self) -> impl Iterator<Item = &Range<usize>> {
        self.image.writable.iter().map(|part| &part.bytes)
    }

    /// Equal for executables whose segments lie alike.
    pub fn fingerprint(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        for part in self.writable().chain(&self.image.relocated).chain(&self.image.constant) {
            (part.start - self.bias(), part.len()).hash(&mut hasher);
        }
        hasher.finish()
    }

    pub fn place(&self, bytes: Range<usize>, access: Access) -> Option<Place> {
        let holds = |part: &Range<usize>| part.start <= bytes.start && bytes.end <= part.end;
        let reading = access == Access::Read;
        if self.writable().any(holds) || reading && self.image.relocated.iter().any(holds) {
            Some(Place::Slot(self.offset_of(bytes.start)))
        } else if reading && self.image.constant.iter().any(holds) {
            Some(Place::Constant(bytes.start - self.bias()))
        } else {
            None
        }
    }

    /// Copies the globals to the empty slot at `slot`, which is `file_offset` into `file`, and
    /// maps the writable ones from there.
    pub fn share(&self, slot: usize, file: &File, file_offset: usize) -> io::Result<()> {
        let page = memory::page_size();
        // SAFETY: the page is in the executable's image, and the slot mirrors all of `mirrored`.
        let copy_page = |from| unsafe { copy_nonzero(from, slot + self.offset_of(from), page) };
        if let Some(constants) = &self.image.relocated {
            let pages = memory::pages_around(constants);
            // A last page that is shared with variables is copied with them.
            let shared = |at| self.writable().any(|it| memory::pages_around(it).contains(&at));
            pages.step_by(page).filter(|&at| !shared(at)).for_each(copy_page);
        }
        let pagemap = File::open("/proc/self/pagemap").ok();
        let mut parts = Vec::new();
        for part in &self.image.writable {
            let pages = memory::pages_around(&part.bytes);
            let offset = file_offset + self.offset_of(pages.start);
            let bss = part.file_end.next_multiple_of(page).clamp(pages.start, pages.end);
            let replace = || {
                (pages.start..bss).step_by(page).for_each(copy_page);
                memory::for_touched_pages(pagemap.as_ref(), bss..pages.end, copy_page);
                // SAFETY: the file now holds the same bytes, and nobody can have changed them.
                unsafe { memory::map_over(&pages, file, offset) }
            };
            // SAFETY: the pages are the executable's, and `replace` stores only to the slot.
            unsafe { freeze::while_frozen(&pages, replace) }?;
            parts.push(fork::Part { pages, file_offset: offset });
        }
        fork::protect(parts, file, self.image.is_static)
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
