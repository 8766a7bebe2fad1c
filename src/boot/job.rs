//! The block of shared memory that a job's PEs on one host, and our launcher, all see.

use super::directory::Directory;
use super::file_offer::FileOffer;
use super::turnstile::Turnstile;
use crate::sys::bell::Bell;
use crate::sys::ending::{self, Verdict};
use crate::sys::lifeline::Lifeline;
use crate::sys::memory::Mapping;
use crate::sys::{cpus, fill_random, limits, memory};
use std::ffi::CStr;
use std::fs::File;
use std::mem::ManuallyDrop;
use std::os::unix::fs::FileExt;
use std::sync::atomic::Ordering::{AcqRel, Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicU64, AtomicUsize};
use std::{io, slice};

pub(super) const OTHER_VERSION: &str =
    "another version of rushmem; use one installation for oshrun and every PE";

/// By which `rushmem waits` tells a job's memory from other files.
pub const FILE_LABEL: &CStr = c"rushmem";

/// On one host.
pub const MAX_PES: usize = 2048;
/// On all hosts together.
pub const MAX_JOB_PES: usize = 1 << 24;

/// Changes with the layout of anything in the job's memory, or on the wire.
static LAYOUT: [u8; 8] = *b"rushjob5";

/// Read from memory, so that a test can make another version by editing the library.
pub(super) fn layout() -> u64 {
    u64::from_ne_bytes(*std::hint::black_box(&LAYOUT))
}

#[repr(C)]
struct Header {
    /// These four are where every version has them, so that one can refuse another in one voice.
    layout: AtomicU64,
    n_pes: AtomicUsize,
    n_seats: AtomicUsize,
    verdict: Verdict,
    secret: AtomicU64,
    launcher: Lifeline,
    /// Whether a PE has died, and so will not leave by itself.
    has_casualty: AtomicBool,
    /// Whether the other hosts have the verdict too.
    verdict_is_shared: AtomicBool,
    bell: Bell,
    /// How many PEs are moving memory into huge pages.
    collapsing_pes: AtomicU32,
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
    pe: AtomicUsize,
    process_id: AtomicU32,
    pub(super) musters: Turnstile,
    pub(super) departures: Turnstile,
    /// The terms for symmetric memory, each written before a muster and read after it.
    pub globals_fingerprint: AtomicU64,
    pub least_heap: AtomicUsize,
    pub affordable_heap: AtomicUsize,
    pub files: FileOffer,
    pub(super) lifeline: Lifeline,
}

impl Seat {
    pub fn pe(&self) -> usize {
        self.pe.load(Relaxed)
    }

    pub fn presence(&self) -> Presence {
        use Presence::*;
        [Absent, Running, Finalized, Gone][self.presence.load(Acquire) as usize]
    }

    pub fn set_presence(&self, presence: Presence) {
        self.presence.store(presence as u32, Release);
    }

    /// The id of the PE's process, if that has ended without finalizing.
    pub fn casualty(&self) -> Option<u32> {
        let has_died = self.lifeline.is_cut() && self.presence() == Presence::Running;
        has_died.then(|| self.process_id.load(Relaxed))
    }

    pub(super) fn claim(&self) -> bool {
        let (absent, running) = (Presence::Absent as u32, Presence::Running as u32);
        let claimed = self.presence.compare_exchange(absent, running, AcqRel, Acquire);
        claimed.map(|_| self.process_id.store(std::process::id(), Relaxed)).is_ok()
    }
}

#[derive(Clone, Copy)]
pub struct Job {
    header: &'static Header,
    seats: &'static [Seat],
    directory: Directory,
}

impl Job {
    const DIRECTORY_OFFSET: usize =
        (size_of::<Header>() + (MAX_PES + 1) * size_of::<Seat>()).next_multiple_of(64);

    fn len_for(n_pes: usize) -> usize {
        (Self::DIRECTORY_OFFSET + Directory::len(n_pes)).next_multiple_of(1 << 16)
    }

    /// The bytes that the block takes at the start of the job's file: whole pages of any size.
    pub fn file_len(&self) -> usize {
        Self::len_for(self.directory.n_pes())
    }

    /// Lays out a new job on one host in an empty file.
    pub fn create(file: &File, n_pes: usize) -> io::Result<Self> {
        let mut secret = [0; 8];
        fill_random(&mut secret)?;
        Self::create_part(file, &vec![0; n_pes], 0, u64::from_le_bytes(secret))
    }

    /// Lays out the part on `here` of a job whose PEs are on `hosts`.
    pub(super) fn create_part(
        file: &File,
        hosts: &[u64],
        here: u64,
        secret: u64,
    ) -> io::Result<Self> {
        let pes: Vec<_> = (0..hosts.len()).filter(|&pe| hosts[pe] == here).collect();
        if pes.len() > MAX_PES {
            let problem =
                format!("{} PEs are more than the {MAX_PES} that a node may have", pes.len());
            return Err(io::Error::other(problem));
        }
        memory::resize(file, Self::len_for(hosts.len()))?;
        let job = Self::map(file, hosts.len(), pes.len())?;
        job.header.layout.store(layout(), Relaxed);
        job.header.n_pes.store(hosts.len(), Relaxed);
        job.header.n_seats.store(pes.len(), Relaxed);
        job.header.secret.store(secret, Relaxed);
        job.seats.iter().zip(pes).for_each(|(seat, pe)| seat.pe.store(pe, Relaxed));
        job.directory.fill(hosts, here);
        Ok(job)
    }

    /// Maps a job that another process created before it handed the file over.
    pub fn open(file: &File) -> io::Result<Self> {
        let mut first_fields = [[0; 8]; 3];
        file.read_exact_at(first_fields.as_flattened_mut(), 0)?;
        let [theirs, n_pes, n_seats] = first_fields.map(u64::from_ne_bytes);
        if theirs != layout() {
            if theirs.to_ne_bytes().starts_with(&LAYOUT[..7]) {
                ending::set_job(Some(Self::map(file, 0, 0)?.verdict()));
            }
            return Err(io::Error::other(format!("it was started by {OTHER_VERSION}")));
        }
        Self::map(file, n_pes as usize, n_seats as usize)
    }

    fn map(file: &File, n_pes: usize, n_seats: usize) -> io::Result<Self> {
        assert!(n_seats <= MAX_PES);
        let start = ManuallyDrop::new(Mapping::of_file(file, 0, Self::len_for(n_pes))?).start();
        let seats = (start + size_of::<Header>()).next_multiple_of(align_of::<Seat>());
        // SAFETY: the mapping covers all three and is never removed. Every field is an atomic or
        // a lifeline, for which zeros and other processes' writes are valid.
        Ok(unsafe {
            Self {
                header: &*(start as *const Header),
                seats: slice::from_raw_parts(seats as *const Seat, n_seats),
                directory: Directory::at(start + Self::DIRECTORY_OFFSET, n_pes),
            }
        })
    }

    /// Lets go of the file. References into the block stay valid, and read zeros.
    pub(super) fn detach(&self) {
        let start = std::ptr::from_ref(self.header) as usize;
        // SAFETY: zeros are valid for every field. On failure the block only stays as it is.
        let _ =
            Mapping::zeroed(self.file_len()).and_then(|zeros| unsafe { zeros.move_over(start) });
    }

    pub fn directory(&self) -> &Directory {
        &self.directory
    }

    /// The same on every host, and unknown outside the job.
    pub fn secret(&self) -> u64 {
        self.header.secret.load(Relaxed)
    }

    /// Seats go by PE order, so in a job on one host a PE's seat has its number.
    pub fn seat(&self, index: usize) -> &'static Seat {
        &self.seats[index]
    }

    pub fn seats(&self) -> &'static [Seat] {
        self.seats
    }

    pub fn verdict(&self) -> &'static Verdict {
        &self.header.verdict
    }

    pub fn mark_verdict_shared(&self) {
        self.header.verdict_is_shared.store(true, Relaxed);
    }

    pub fn verdict_is_shared(&self) -> bool {
        self.header.verdict_is_shared.load(Relaxed)
    }

    pub(super) fn mark_casualty(&self) {
        self.header.has_casualty.store(true, Relaxed);
    }

    pub(super) fn has_casualty(&self) -> bool {
        self.header.has_casualty.load(Relaxed)
    }

    pub fn launcher(&self) -> &'static Lifeline {
        &self.header.launcher
    }

    /// For events too rare to need a bell of their own.
    pub fn bell(&self) -> &'static Bell {
        &self.header.bell
    }

    pub fn collapsing_pes(&self) -> &'static AtomicU32 {
        &self.header.collapsing_pes
    }

    pub fn lock_bells(&self) -> &'static [Bell] {
        &self.header.lock_bells
    }

    pub fn received(&self, seat: usize) -> &'static AtomicU64 {
        &self.header.received[seat]
    }

    /// Adds the caller's processors to the job's. Call it before a muster.
    pub fn offer_cpus(&self) {
        for cpu in cpus::allowed() {
            self.header.cpus[cpu / 64].fetch_or(1 << (cpu % 64), Relaxed);
        }
    }

    /// Whether PEs outnumber their processors.
    pub fn is_crowded(&self) -> bool {
        self.seats.len() > self.processors()
    }

    /// How many processors this host's PEs offered, or their quota if that is less.
    pub fn processors(&self) -> usize {
        let offered: u32 = self.header.cpus.iter().map(|set| set.load(Relaxed).count_ones()).sum();
        limits::processors().unwrap_or(usize::MAX).min(offered as usize)
    }
}
