//! The pages of this PE's slot: finding those in use, collapsing them and releasing them.

use super::chunks::{self, Chunks};
use crate::base::current::JobRef;
use crate::base::lock;
use crate::segment::window::{Files, Window};
use crate::sys::descriptor::Descriptor;
use crate::sys::memory;
use crate::sys::pages::{self, HUGE};
use std::ops::Range;
use std::os::unix::fs::MetadataExt;
use std::sync::{Mutex, MutexGuard};

/// The most chunks that are released while allocation waits.
const RELEASE_AT_ONCE: usize = 32;

pub struct Slot {
    pub window: JobRef<Window>,
    files: Files,
    chunks: Mutex<Chunks>,
}

impl Slot {
    pub fn new(window: JobRef<Window>, files: Files) -> Self {
        Self { window, files, chunks: Mutex::default() }
    }

    pub fn chunks(&self) -> MutexGuard<'_, Chunks> {
        lock(&self.chunks)
    }

    /// The chunks that lie wholly within shared globals.
    pub fn globals(&self) -> Range<usize> {
        let offsets = self.window.shared_globals().unwrap_or_default();
        offsets.start.div_ceil(HUGE)..offsets.end / HUGE
    }

    /// Each file, with the chunks that it holds.
    fn areas(&self) -> impl Iterator<Item = (&Descriptor, Range<usize>)> {
        let heap = (&self.files.heap, self.window.heap_offset / HUGE..self.window.stride / HUGE);
        self.files.globals.iter().map(|file| (file, self.globals())).chain([heap])
    }

    /// Grows when any PE touches a new page.
    pub fn stored_bytes(&self) -> usize {
        self.areas().filter_map(|(file, _)| Some(file.metadata()?.blocks() as usize * 512)).sum()
    }

    /// Each chunk that has small pages and might yet get a huge one, in ascending order, with its
    /// bytes in memory.
    pub fn survey(&self) -> Vec<(usize, usize)> {
        let mut found = Vec::new();
        for (file, mut area) in self.areas().filter_map(|(file, area)| Some((file.file()?, area))) {
            let next_candidate = |area: &Range<usize>| self.chunks().next_candidate(area.clone());
            while let Some(chunk) = next_candidate(&area)
                && let Some(stored) = memory::next_data(file, chunk * HUGE)
            {
                area.start = (stored / HUGE).max(chunk + 1);
                if stored / HUGE == chunk {
                    found.push((chunk, pages::resident_bytes(self.window.own_slot + chunk * HUGE)));
                }
            }
        }
        found
    }

    /// Returns whether all of `run` is now huge.
    pub fn collapse(&self, run: Range<usize>) -> bool {
        self.chunks().begin_collapse(run.clone());
        let offsets = chunks::offsets_of(&run);
        let addresses = self.window.own_addresses(&offsets);
        // SAFETY: the slot is a shared mapping. The collapse would unmap its pages one at a time.
        unsafe { pages::unmap(&addresses) };
        let succeeded = pages::collapse(&addresses).is_ok();
        if offsets.start < self.window.heap_offset
            && let Some(start) = self.window.globals.address_of(offsets.start)
        {
            // SAFETY: the slot is a shared mapping. Mapped twice, the pages would count twice in
            // RSS.
            unsafe { pages::unmap(&addresses) };
            // Where the program's own address is not aligned alike, it would fault on each page.
            if succeeded {
                let _ = pages::populate(&(start..start + offsets.len()));
            }
        }
        self.chunks().record_collapse(run, succeeded);
        succeeded
    }

    /// Gives the pages of `idle`, which ascend, back to the system, unless a block has them again.
    pub fn release(&self, idle: &[usize]) {
        for run in chunks::runs(idle, RELEASE_AT_ONCE, |_| false) {
            let (mut chunks, offsets) = (self.chunks(), chunks::offsets_of(&run));
            if !chunks.release(run) {
                continue;
            }
            // SAFETY: no block has these bytes, and none can get them while the lock is held.
            let removed = unsafe { pages::remove(&self.window.own_addresses(&offsets)) };
            if let (Err(_), Some(file)) = (removed, self.files.heap.file()) {
                let _ = pages::punch_hole(file, &offsets);
            }
        }
    }
}
