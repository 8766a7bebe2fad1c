//! What a PE tells the others of its node so that they can map its memory.

use crate::sys::descriptor::{Descriptor, Identity};
use std::ffi::c_int;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicI32, AtomicU64};

/// Each field is written by its PE before a boot barrier, and read by the others after it.
#[repr(C)]
pub struct FileOffer {
    /// The thread that has the descriptors open.
    pub thread: AtomicI32,
    pub heap: OfferedFile,
    pub globals: OfferedFile,
    /// Whether this PE could not open a peer's files.
    pub needs_sockets: AtomicBool,
    /// The name that it then listens on.
    pub socket: AtomicU64,
}

impl FileOffer {
    /// The descriptor and identity of the heap's file, then of the globals' if they are shared.
    pub fn offered(&self) -> impl Iterator<Item = (c_int, Identity)> {
        self.heap.get().into_iter().chain(self.globals.get())
    }
}

#[repr(C)]
pub struct OfferedFile {
    /// -1 for no file.
    number: AtomicI32,
    identity: [AtomicU64; 2],
}

impl OfferedFile {
    pub fn set(&self, file: Option<&Descriptor>) {
        self.number.store(file.map_or(-1, Descriptor::number), Relaxed);
        let identity = file.map(Descriptor::identity).unwrap_or_default();
        self.identity.iter().zip(identity).for_each(|(cell, word)| cell.store(word, Relaxed));
    }

    pub fn get(&self) -> Option<(c_int, Identity)> {
        let identity = self.identity.each_ref().map(|cell| cell.load(Relaxed));
        Some((self.number.load(Relaxed), identity)).filter(|&(number, _)| number >= 0)
    }
}
