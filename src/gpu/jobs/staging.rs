//! Pinned host memory, in which jobs and their data lie.
//!
//! Under reverse offload a node's PEs and their helpers all map and pin one file, with a part for each
//! PE. So a batch goes from one GPU to another with no copy by a processor. Without offload each PE
//! has a file of its own, with only the first two pieces:
//!
//! ```text
//! | header | the host threads' area | the proxy's area | its copies | words | slots | links |
//! ```
//!
//! Places are offsets in the file, since each process maps it at another address.

use crate::base::bell::Bell;
use crate::gpu::driver::{Driver, Resource};
use crate::gpu::layout::{JOB_WORDS, Offer, Operation};
use crate::sys::memory::{self, Mapping};
use std::fs::File;
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize};
use std::{io, slice};
use zerocopy::{FromBytes, Immutable, IntoBytes};

/// The most data that one batch carries, there and back.
pub const BATCH_BYTES: usize = 2 << 20;
/// Holds a batch with its operations and its reply.
pub const AREA_BYTES: usize = BATCH_BYTES + (64 << 10);
/// How many rounds of batches a proxy can have on their way within the node.
pub const SLOTS: usize = 4;

/// At least the largest page.
const HEADER_BYTES: usize = 64 << 10;
const HOST_AREA: usize = HEADER_BYTES;
const PROXY_AREA: usize = HOST_AREA + AREA_BYTES;
const COPIES: usize = PROXY_AREA + AREA_BYTES;
pub const COPIES_BYTES: usize = 512 << 10;
const WORDS: usize = COPIES + COPIES_BYTES;
/// A word for each operation that an area can hold.
const FIRST_SLOT: usize = WORDS + AREA_BYTES / size_of::<Operation>() * size_of::<u64>();
const LINKS: usize = FIRST_SLOT + SLOTS * AREA_BYTES;

/// What a process needs to launch the service kernel when it is asked to.
#[repr(C)]
pub struct Launcher {
    pub bell: Bell,
    /// From when the driver has taken a launch until the kernel has ended.
    pub is_launched: AtomicBool,
}

/// Starts as zeros.
#[repr(C)]
pub struct Header {
    pub offer: Offer,
    pub proxy_bell: Bell,
    /// The PE's own, then its helper's.
    pub launchers: [Launcher; 2],
    /// A job for the helper to run by DMA. The PE raises `dma_posted`, and the helper `dma_done`.
    pub dma_job: [AtomicU64; JOB_WORDS],
    pub dma_posted: AtomicU64,
    pub dma_bell: Bell,
    pub dma_done: AtomicU64,
    /// In the node's first part: held while any gate is closed.
    pub gates_lock: AtomicBool,
}

/// Hands batches to a PE of this node, which runs them in place and in order. The origin writes a
/// batch's place and raises `posted` (release). The target raises `done` (release) after the reply.
#[repr(C, align(128))]
pub struct Link {
    pub posted: AtomicUsize,
    pub places: [AtomicUsize; SLOTS],
    pub done: AtomicUsize,
}

/// Each has its own link to every PE of the node.
#[derive(Clone, Copy)]
pub enum Origin {
    Proxy,
    HostThreads,
}

/// Whose parts a file has.
#[derive(Clone, Copy, FromBytes, IntoBytes, Immutable)]
#[repr(C)]
pub struct Parts {
    /// The node's PEs, or 0 for a file that is not shared.
    pub count: usize,
    pub own: usize,
}

impl Parts {
    pub const PRIVATE: Self = Self { count: 0, own: 0 };

    fn each(self) -> usize {
        match self.count {
            0 => PROXY_AREA,
            count => (LINKS + 2 * count * size_of::<Link>()).next_multiple_of(HEADER_BYTES),
        }
    }

    fn bytes(self) -> usize {
        self.count.max(1) * self.each()
    }

    pub fn create_file(self) -> io::Result<File> {
        let file = memory::create_file(c"rushmem-gpu-staging")?;
        memory::resize(&file, self.bytes()).map(|()| file)
    }

    /// Has this thread allocate its PE's part, which then lies in memory near it.
    pub fn allocate_own(self, file: &File) -> io::Result<()> {
        let (start, flags) = (self.own * self.each(), rustix::fs::FallocateFlags::empty());
        Ok(rustix::fs::fallocate(file, flags, start as u64, self.each() as u64)?)
    }
}

pub struct Staging {
    driver: Arc<Driver>,
    pub file: File,
    mapping: Mapping,
    pub parts: Parts,
    /// Where kernels reach the file's first byte.
    pub on_gpu: usize,
}

impl Staging {
    pub fn pin(driver: Arc<Driver>, file: File, parts: Parts) -> Result<Self, String> {
        let mapping =
            Mapping::of_file(&file, 0, parts.bytes()).map_err(|error| error.to_string())?;
        // SAFETY: the mapping lasts until `drop` has unpinned it.
        unsafe { driver.bind().pin_existing(mapping.start(), parts.bytes()) }?;
        let on_gpu = driver.bind().find_pinned(mapping.start())?;
        Ok(Self { driver, file, mapping, parts, on_gpu })
    }

    pub fn own_part(&self) -> usize {
        self.parts.own * self.parts.each()
    }

    /// For the program's threads, one at a time.
    pub fn host_area(&self) -> usize {
        self.own_part() + HOST_AREA
    }

    /// For what the proxy has received from the network.
    pub fn proxy_area(&self) -> usize {
        self.own_part() + PROXY_AREA
    }

    /// For the operations that copy between this PE's heap and its own batches.
    pub fn copies(&self) -> usize {
        self.own_part() + COPIES
    }

    /// For the words that atomics by DMA change.
    pub fn words(&self) -> usize {
        self.own_part() + WORDS
    }

    pub fn slot(&self, number: usize) -> usize {
        self.own_part() + FIRST_SLOT + number * AREA_BYTES
    }

    pub fn header(&self) -> &Header {
        self.header_of(self.parts.own)
    }

    pub fn header_of(&self, part: usize) -> &Header {
        let address = self.address(part * self.parts.each(), size_of::<Header>());
        // SAFETY: a part starts with a header, which is all atomics.
        unsafe { &*(address as *const Header) }
    }

    /// `from` and `to` are the numbers of parts.
    pub fn link(&self, origin: Origin, from: usize, to: usize) -> &Link {
        let index = 2 * from + origin as usize;
        let place = to * self.parts.each() + LINKS + index * size_of::<Link>();
        // SAFETY: a shared part ends with two links for each PE, which are all atomics.
        unsafe { &*(self.address(place, size_of::<Link>()) as *const Link) }
    }

    /// Where this process has `bytes` at `place`. Panics if they are outside the file.
    pub fn address(&self, place: usize, bytes: usize) -> usize {
        assert!(place.saturating_add(bytes) <= self.mapping.range().len());
        self.mapping.start() + place
    }

    pub fn load<T: FromBytes>(&self, place: usize) -> T {
        // SAFETY: the bytes are mapped, and any bytes are a `T`.
        unsafe { (self.address(place, size_of::<T>()) as *const T).read_unaligned() }
    }

    pub fn store(&self, place: usize, bytes: &[u8]) {
        let dest = self.address(place, bytes.len()) as *mut u8;
        // SAFETY: the bytes are mapped, and `copy` allows the two ranges to overlap.
        unsafe { std::ptr::copy(bytes.as_ptr(), dest, bytes.len()) }
    }

    /// # Safety
    /// No other thread, process or GPU may use the places while the result lives.
    #[allow(clippy::mut_from_ref, reason = "the caller owns that range for the time being")]
    pub unsafe fn bytes(&self, places: Range<usize>) -> &mut [u8] {
        let start = self.address(places.start, places.len()) as *mut u8;
        // SAFETY: the bytes are mapped, and the caller has them to itself.
        unsafe { slice::from_raw_parts_mut(start, places.len()) }
    }
}

impl Drop for Staging {
    fn drop(&mut self) {
        // SAFETY: `pin` pinned the mapping, and whatever lets the GPU use it keeps `self` alive.
        unsafe { self.driver.bind().release(Resource::PinnedExisting, self.mapping.start()) }
    }
}
