//! The block of shared memory that a job's PEs and their launcher all see.

use crate::sys::bell::Bell;
use crate::sys::ending::Verdict;
use crate::sys::lifeline::Lifeline;
use crate::sys::memory::Mapping;
use crate::sys::{cpus, memory};
use std::fs::File;
use std::io;
use std::mem::ManuallyDrop;
use std::slice;
use std::sync::atomic::Ordering::{AcqRel, Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU32, AtomicU64, AtomicUsize};

pub const MAX_PES: usize = 2048;

/// Changes with the layout of anything in the job's memory.
const LAYOUT: u64 = u64::from_be_bytes(*b"rushmem1");

#[repr(C)]
struct Header {
    layout: AtomicU64,
    n_pes: AtomicUsize,
    launcher: Lifeline,
    verdict: Verdict,
    bell: Bell,
    /// The union of the PEs' affinity masks.
    cpus: [AtomicU64; cpus::MAX_CPUS / 64],
    lock_bells: [Bell; 128],
    /// Operations that reached each PE, in a job that counts them.
    received: [AtomicU64; MAX_PES],
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Presence {
    /// The process has not called the library.
    Absent,
    Running,
    Finalized,
    /// The process has ended, or has nothing left to flush.
    Gone,
}

/// What one PE tells the others. Only that PE writes it, except that others may mark it gone.
#[repr(C, align(128))]
pub struct Seat {
    presence: AtomicU32,
    pub(super) musters: AtomicU64,
    pub(super) departures: AtomicU64,
    /// The terms for symmetric memory, each written before a muster and read after it.
    pub globals_fingerprint: AtomicU64,
    pub least_heap: AtomicUsize,
    pub affordable_heap: AtomicUsize,
    pub heap_alignment: AtomicUsize,
    pub(super) lifeline: Lifeline,
}

impl Seat {
    pub fn presence(&self) -> Presence {
        use Presence::*;
        [Absent, Running, Finalized, Gone][self.presence.load(Acquire) as usize]
    }

    pub fn set_presence(&self, presence: Presence) {
        self.presence.store(presence as u32, Release);
    }

    pub(super) fn claim(&self) -> bool {
        let (absent, running) = (Presence::Absent as u32, Presence::Running as u32);
        self.presence.compare_exchange(absent, running, AcqRel, Acquire).is_ok()
    }
}

#[derive(Clone, Copy)]
pub struct Job {
    header: &'static Header,
    seats: &'static [Seat],
}

impl Job {
    /// The bytes that the block takes at the start of the job's file: whole pages of any size.
    pub const LEN: usize =
        (size_of::<Header>() + (MAX_PES + 1) * size_of::<Seat>()).next_multiple_of(1 << 16);

    /// Lays out a new job in an empty file.
    pub fn create(file: &File, n_pes: usize) -> io::Result<Self> {
        memory::resize(file, Self::LEN)?;
        let job = Self::map(file)?;
        job.header.layout.store(LAYOUT, Relaxed);
        job.header.n_pes.store(n_pes, Relaxed);
        Ok(Self { seats: &job.seats[..n_pes], ..job })
    }

    /// Maps a job that another process created before it handed the file over.
    pub fn open(file: &File) -> io::Result<Self> {
        let job = Self::map(file)?;
        if job.header.layout.load(Relaxed) != LAYOUT {
            return Err(io::Error::other("it was started by another version of rushmem"));
        }
        Ok(Self { seats: &job.seats[..job.header.n_pes.load(Relaxed)], ..job })
    }

    fn map(file: &File) -> io::Result<Self> {
        let start = ManuallyDrop::new(Mapping::of_file(file, 0, Self::LEN)?).start();
        let seats = (start + size_of::<Header>()).next_multiple_of(align_of::<Seat>());
        // SAFETY: the mapping covers both and is never removed. Every field is an atomic or a
        // lifeline, for which zeros and other processes' writes are valid.
        Ok(unsafe {
            Self {
                header: &*(start as *const Header),
                seats: slice::from_raw_parts(seats as *const Seat, MAX_PES),
            }
        })
    }

    /// Lets go of the file. References into the block stay valid, and read zeros.
    pub(super) fn detach(&self) {
        let start = std::ptr::from_ref(self.header) as usize;
        // SAFETY: zeros are valid for every field. On failure the block only stays as it is.
        let _ = Mapping::zeroed(Self::LEN).and_then(|zeros| unsafe { zeros.move_over(start) });
    }

    pub fn n_pes(&self) -> usize {
        self.seats.len()
    }

    pub fn seat(&self, pe: usize) -> &'static Seat {
        &self.seats[pe]
    }

    pub fn seats(&self) -> &'static [Seat] {
        self.seats
    }

    pub fn verdict(&self) -> &'static Verdict {
        &self.header.verdict
    }

    pub fn launcher(&self) -> &'static Lifeline {
        &self.header.launcher
    }

    /// For events too rare to need a bell of their own.
    pub fn bell(&self) -> &'static Bell {
        &self.header.bell
    }

    pub fn lock_bells(&self) -> &'static [Bell] {
        &self.header.lock_bells
    }

    pub fn received(&self, pe: usize) -> &'static AtomicU64 {
        &self.header.received[pe]
    }

    /// Adds the caller's processors to the job's. Call it before a muster.
    pub fn offer_cpus(&self) {
        for cpu in cpus::allowed() {
            self.header.cpus[cpu / 64].fetch_or(1 << (cpu % 64), Relaxed);
        }
    }

    /// Whether PEs outnumber the processors that they offered, or their quota.
    pub fn is_crowded(&self) -> bool {
        let offered: u32 = self.header.cpus.iter().map(|set| set.load(Relaxed).count_ones()).sum();
        self.n_pes() > cpus::quota().unwrap_or(usize::MAX).min(offered as usize)
    }
}
