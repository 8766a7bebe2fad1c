//! The executable's global variables, moved into this PE's slot without changing their addresses.

use super::address::{Access, Place};
use super::{Window, sharing};
use crate::sys::image::Image;
use crate::sys::memory;
use std::io;
use std::ops::Range;

pub struct Globals {
    pub image: Image,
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

    pub fn address_of(&self, offset: usize) -> Option<usize> {
        self.mirrored.start.checked_add(offset)
    }

    pub fn writable(&self) -> impl Iterator<Item = &Range<usize>> {
        self.image.writable.iter().map(|part| &part.bytes)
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

    /// Moves the globals into this PE's slot of `window`, from wherever they are.
    pub fn move_into(&self, window: &Window) -> io::Result<()> {
        let page = memory::page_size();
        let room = |address| window.room(self.offset_of(address));
        let variable_pages = || self.writable().map(memory::pages_around);
        variable_pages().try_for_each(|pages| sharing::unshare(&pages))?;
        let slot = room(self.mirrored.start).address;
        // SAFETY: this part of the slot is ours, and nothing is mapped from it now.
        unsafe { memory::discard(&(slot..slot + self.span())) };

        let relocated =
            self.image.relocated.iter().flat_map(|it| memory::pages_around(it).step_by(page));
        // A last page that is shared with variables is copied with them.
        for from in relocated.filter(|at| !variable_pages().any(|pages| pages.contains(at))) {
            // SAFETY: the page is in the executable's image, and the slot mirrors it.
            unsafe { sharing::copy_nonzero(from, room(from).address, page) };
        }
        for (part, pages) in self.image.writable.iter().zip(variable_pages()) {
            let bss = part.file_end.next_multiple_of(page).clamp(pages.start, pages.end);
            // SAFETY: the pages are the executable's variables, and the slot mirrors them.
            unsafe { sharing::share(pages.clone(), bss, room(pages.start)) }?;
        }
        Ok(())
    }
}
