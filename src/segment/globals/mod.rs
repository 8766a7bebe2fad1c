//! Where the executable's global variables lie, in this process and in a slot.

pub mod fingerprint;
pub mod fork;
mod pause;
pub mod sharing;

use crate::sys::elf::executable::Image;
use crate::sys::memory;
use crate::sys::pages::HUGE;
use std::ops::Range;

pub struct Globals {
    pub image: Image,
    /// The address that has offset 0. An offset equals its address at link time modulo a huge
    /// page, so a program that is loaded there can map huge pages.
    origin: usize,
    /// The offsets of the pages that a slot mirrors.
    pub offsets: Range<usize>,
}

impl Globals {
    pub fn of_executable() -> Self {
        let image = Image::of_executable();
        let parts = image.writable.iter().map(|part| &part.bytes).chain(&image.relocated).cloned();
        let hull = parts.reduce(|a, b| a.start.min(b.start)..a.end.max(b.end));
        let pages = memory::pages_around(&hull.unwrap_or(image.bias..image.bias));
        let origin = pages.start - (pages.start - image.bias) % HUGE;
        Self { image, origin, offsets: pages.start - origin..pages.end - origin }
    }

    pub fn bias(&self) -> usize {
        self.image.bias
    }

    pub fn offset_of(&self, address: usize) -> usize {
        address - self.origin
    }

    pub fn address_of(&self, offset: usize) -> Option<usize> {
        self.origin.checked_add(offset)
    }

    pub fn writable(&self) -> impl Iterator<Item = &Range<usize>> {
        self.image.writable.iter().map(|part| &part.bytes)
    }

    fn writable_pages(&self) -> impl Iterator<Item = Range<usize>> {
        self.writable().map(memory::pages_around)
    }

    /// Copies the constants that hold addresses, and so differ between PEs, into this PE's slot.
    ///
    /// # Safety
    /// `slot` must be where that slot is mapped, with its globals accessible.
    pub(super) unsafe fn publish_relocated(&self, slot: usize) {
        let page = memory::page_size();
        let relocated =
            self.image.relocated.iter().flat_map(|bytes| memory::pages_around(bytes).step_by(page));
        // A last page that holds variables too is shared with them.
        for from in relocated.filter(|at| !self.writable_pages().any(|pages| pages.contains(at))) {
            // SAFETY: the page is in the executable's image, and the slot mirrors it.
            unsafe { update(slot + self.offset_of(from), from, page) };
        }
    }
}

/// Makes `len` bytes at `to` equal those at `from`, and returns whether any differed. Equal words
/// are not written, so untouched private memory stays so. Volatile, so that it never becomes a
/// `memcpy`, which a sanitizer would check.
///
/// # Safety
/// Both addresses must be word-aligned and accessible for `len` bytes.
unsafe fn update(to: usize, from: usize, len: usize) -> bool {
    let mut differed = false;
    for offset in (0..len).step_by(size_of::<usize>()) {
        let (to, from) = ((to + offset) as *mut usize, (from + offset) as *const usize);
        // SAFETY: both words are aligned, and within the accessible ranges.
        unsafe {
            let word = from.read_volatile();
            if to.read_volatile() != word {
                to.write_volatile(word);
                differed = true;
            }
        }
    }
    differed
}
