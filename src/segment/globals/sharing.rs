//! Moving the globals into shared memory, at the same addresses, before the program starts.
//!
//! That is the only safe moment. Later, another thread may store to a page between its copy and
//! its replacement, and the kernel may know the old page as a futex, a buffer or a stack. Globals
//! that were not moved stay private, and peers reach them through `conduit/relay`.

use super::{Globals, update};
use crate::base::lock;
use crate::sys::descriptor::Descriptor;
use crate::sys::elf::executable::Image;
use crate::sys::memory::{self, Mapping};
use crate::sys::proc::maps::{self, Entry};
use crate::sys::proc::threads;
use crate::sys::{pages, signals};
use std::io;
use std::ops::Range;
use std::sync::Mutex;

/// A file for the globals, with the offsets that they have in a slot.
pub(super) struct Backing {
    pub file: Descriptor,
    /// All of the file, and inaccessible except during a copy. It reaches the pages whatever
    /// protection the program gives them, and after the program has closed the file.
    pub view: Mapping,
}

impl Backing {
    /// Allocates nothing.
    pub fn create(len: usize) -> io::Result<Self> {
        let file = memory::create_file(c"rushmem-globals")?;
        memory::resize(&file, len)?;
        Ok(Self { view: Mapping::reserve_file(&file, 0, len)?, file: Descriptor::of(&file)? })
    }

    /// Runs `work` with the view's address, while the view is accessible.
    pub fn with_view<T>(&self, work: impl FnOnce(usize) -> T) -> io::Result<T> {
        self.view.permit(self.view.range())?;
        let result = work(self.view.start());
        // SAFETY: the view is used only here, by one thread at a time.
        unsafe { self.view.forbid(self.view.range()) }?;
        Ok(result)
    }
}

pub(super) struct Shared {
    pub globals: Globals,
    /// `None` in a child that was forked after init, whose globals are private again.
    pub backing: Option<Backing>,
}

pub(super) static SHARED: Mutex<Option<Shared>> = Mutex::new(None);

impl Shared {
    /// Visits each run of the globals' pages that is still mapped from `backing`. Allocates
    /// nothing.
    pub fn for_each_run(&self, backing: &Backing, mut visit: impl FnMut(Entry)) -> io::Result<()> {
        maps::for_each_below(self.globals.origin + self.globals.offsets.end, |entry| {
            let is_in_place = self.globals.address_of(entry.file_offset) == Some(entry.pages.start);
            if entry.file == backing.file.identity() && entry.is_shared && is_in_place {
                visit(entry);
            }
        })
    }
}

/// Shares the globals, unless another thread exists or libc's own variables are among them.
///
/// # Safety
/// The process must be starting: no code of the executable may have run.
pub unsafe fn share() {
    if Image::is_static() || threads::ids().len() != 1 {
        return;
    }
    let globals = Globals::of_executable();
    let Ok(backing) = Backing::create(globals.offsets.end) else { return };
    let page = memory::page_size();
    let move_part = |view: usize, pages: Range<usize>, file_end: usize| {
        // SAFETY: the page is one of the executable's variables, and the view is as long as those.
        let copy = |at| _ = unsafe { update(view + globals.offset_of(at), at, page) };
        let bss = file_end.next_multiple_of(page).clamp(pages.start, pages.end);
        (pages.start..bss).step_by(page).for_each(copy);
        pages::for_touched(bss..pages.end, copy);
        let file = backing.file.file().ok_or(io::ErrorKind::NotFound)?;
        // SAFETY: the file holds the same bytes, since nothing else has run since the copy.
        unsafe { memory::map_over(&pages, file, globals.offset_of(pages.start)) }
    };
    // A part that stays private is noticed at init.
    let _ = signals::with_all_blocked(|| {
        backing.with_view(|view| {
            let mut parts = globals.writable_pages().zip(&globals.image.writable);
            parts.try_for_each(|(pages, part)| move_part(view, pages, part.file_end))
        })
    });
    *lock(&SHARED) = Some(Shared { globals, backing: Some(backing) });
}

/// The globals' file, or why peers cannot map them.
pub(in crate::segment) fn file() -> Result<Descriptor, &'static str> {
    let shared = lock(&SHARED);
    let Some(shared @ Shared { backing: Some(backing), .. }) = &*shared else {
        return Err("the program is static, or had started before the library was loaded");
    };
    let mut mapped = 0;
    let listed = shared.for_each_run(backing, |run| mapped += run.pages.len());
    if listed.is_err()
        || mapped != shared.globals.writable_pages().map(|pages| pages.len()).sum::<usize>()
    {
        return Err("the program has mapped other memory over some of them");
    }
    let file = backing.file.file().and_then(|file| Descriptor::of(file).ok());
    file.ok_or("the program has closed the library's descriptor for them")
}
