//! The block of shared memory that a job's PEs on one node, and our launcher, all see.

mod counter_barrier;
mod directory;
pub mod file_offer;

use crate::base::bell::Bell;
use crate::base::ending::{self, JobExit};
use crate::base::liveness::Liveness;
use crate::sys::memory::{self, Mapping};
use crate::sys::{cpus, fill_random, limits};
use counter_barrier::CounterBarrier;
use directory::Directory;
use file_offer::FileOffer;
use std::ffi::CStr;
use std::fs::File;
use std::mem::ManuallyDrop;
use std::os::unix::fs::FileExt;
use std::sync::atomic::Ordering::{AcqRel, Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicU64, AtomicUsize};
use std::{io, slice};

pub(super) const OTHER_VERSION: &str =
    "another version of rushmem; use one installation for oshrun and every PE";

/// The label by which `rushmem waits` tells a job's memory from other files.
pub const FILE_LABEL: &CStr = c"rushmem";

/// The most PEs on one node.
pub const MAX_PES: usize = 2048;
/// The most PEs on all nodes together.
pub const MAX_JOB_PES: usize = 1 << 24;

/// Changes with the layout of anything in the job's memory, or on the wire. `tests/layouts.rs`
/// fails if a layout has changed and this has not.
static LAYOUT: [u8; 8] = *b"rushjob8";

/// Read from memory, so that a test can make another version by editing the library.
pub(super) fn layout() -> u64 {
    u64::from_ne_bytes(*std::hint::black_box(&LAYOUT))
}

#[repr(C)]
struct Header {
    /// The first four fields are at the same offsets in every version. So PEs of another version
    /// can detect the mismatch, and still end the job with one message.
    layout: AtomicU64,
    n_pes: AtomicUsize,
    n_local: AtomicUsize,
    job_exit: JobExit,
    secret: AtomicU64,
    launcher: Liveness,
    /// Whether a PE has died, and so will not leave by itself.
    has_dead_pe: AtomicBool,
    /// Whether the other nodes have the exit status too.
    other_nodes_told: AtomicBool,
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
pub enum PeState {
    /// The process has not called the library.
    NotStarted,
    Running,
    Finalized,
    /// The process has ended, or has nothing left to flush.
    Exited,
}

/// What one PE tells the others. Only that PE writes it, except that others may mark it exited.
#[repr(C, align(128))]
pub struct PeRecord {
    state: AtomicU32,
    pe: AtomicUsize,
    process_id: AtomicU32,
    /// One more than the processor that it was last seen on, or 0.
    cpu: AtomicU32,
    pub(super) boot_barriers: CounterBarrier,
    pub(super) finalize_barriers: CounterBarrier,
    /// What the PEs must agree on to lay out symmetric memory, each written before a boot barrier
    /// and read after it.
    pub globals_fingerprint: AtomicU64,
    pub least_heap: AtomicUsize,
    pub affordable_heap: AtomicUsize,
    pub files: FileOffer,
    pub(super) liveness: Liveness,
}

impl PeRecord {
    pub fn pe(&self) -> usize {
        self.pe.load(Relaxed)
    }

    pub fn state(&self) -> PeState {
        use PeState::*;
        [NotStarted, Running, Finalized, Exited][self.state.load(Acquire) as usize]
    }

    pub fn set_state(&self, state: PeState) {
        self.state.store(state as u32, Release);
    }

    pub(super) fn cpu(&self) -> Option<usize> {
        (self.cpu.load(Relaxed) as usize).checked_sub(1)
    }

    /// Others read this line, so it is written only for a change.
    pub(super) fn set_cpu(&self, cpu: usize) {
        if self.cpu() != Some(cpu) {
            self.cpu.store(cpu as u32 + 1, Relaxed);
        }
    }

    /// The id of the PE's process, if that has ended without finalizing.
    pub fn dead_process(&self) -> Option<u32> {
        let has_died = self.liveness.is_dead() && self.state() == PeState::Running;
        has_died.then(|| self.process_id.load(Relaxed))
    }

    pub(super) fn claim(&self) -> bool {
        let (absent, running) = (PeState::NotStarted as u32, PeState::Running as u32);
        let claimed = self.state.compare_exchange(absent, running, AcqRel, Acquire);
        claimed.map(|_| self.process_id.store(std::process::id(), Relaxed)).is_ok()
    }
}

#[derive(Clone, Copy)]
pub struct Job {
    header: &'static Header,
    records: &'static [PeRecord],
    directory: Directory,
}

impl Job {
    const DIRECTORY_OFFSET: usize =
        (size_of::<Header>() + (MAX_PES + 1) * size_of::<PeRecord>()).next_multiple_of(64);

    fn len_for(n_pes: usize) -> usize {
        (Self::DIRECTORY_OFFSET + Directory::len(n_pes)).next_multiple_of(1 << 16)
    }

    /// The bytes that the block takes at the start of the job's file: whole pages of any size.
    pub fn file_len(&self) -> usize {
        Self::len_for(self.directory.n_pes())
    }

    /// Lays out a new job on one node in an empty file.
    pub fn create(file: &File, n_pes: usize) -> io::Result<Self> {
        let mut secret = [0; 8];
        fill_random(&mut secret)?;
        Self::create_part(file, &vec![0; n_pes], 0, u64::from_le_bytes(secret))
    }

    /// Lays out the part on `here` of a job whose PEs are on `nodes`.
    pub(super) fn create_part(
        file: &File,
        nodes: &[u64],
        here: u64,
        secret: u64,
    ) -> io::Result<Self> {
        let pes: Vec<_> = (0..nodes.len()).filter(|&pe| nodes[pe] == here).collect();
        if pes.len() > MAX_PES {
            let problem =
                format!("{} PEs are more than the {MAX_PES} that a node may have", pes.len());
            return Err(io::Error::other(problem));
        }
        memory::resize(file, Self::len_for(nodes.len()))?;
        let job = Self::map(file, nodes.len(), pes.len())?;
        job.header.layout.store(layout(), Relaxed);
        job.header.n_pes.store(nodes.len(), Relaxed);
        job.header.n_local.store(pes.len(), Relaxed);
        job.header.secret.store(secret, Relaxed);
        job.records.iter().zip(pes).for_each(|(record, pe)| record.pe.store(pe, Relaxed));
        job.directory.fill(nodes, here);
        Ok(job)
    }

    /// Maps a job that another process created before it handed the file over.
    pub fn open(file: &File) -> io::Result<Self> {
        let mut first_fields = [[0; 8]; 3];
        file.read_exact_at(first_fields.as_flattened_mut(), 0)?;
        let [theirs, n_pes, n_local] = first_fields.map(u64::from_ne_bytes);
        if theirs != layout() {
            if theirs.to_ne_bytes().starts_with(&LAYOUT[..7]) {
                ending::set_job(Some(Self::map(file, 0, 0)?.exit()));
            }
            return Err(io::Error::other(format!("it was started by {OTHER_VERSION}")));
        }
        Self::map(file, n_pes as usize, n_local as usize)
    }

    fn map(file: &File, n_pes: usize, n_local: usize) -> io::Result<Self> {
        assert!(n_local <= MAX_PES);
        let start = ManuallyDrop::new(Mapping::of_file(file, 0, Self::len_for(n_pes))?).start();
        let records = (start + size_of::<Header>()).next_multiple_of(align_of::<PeRecord>());
        // SAFETY: the mapping covers all three and is never removed. Every field is an atomic or
        // a liveness mutex, for which zeros and other processes' writes are valid.
        Ok(unsafe {
            Self {
                header: &*(start as *const Header),
                records: slice::from_raw_parts(records as *const PeRecord, n_local),
                directory: Directory::at(start + Self::DIRECTORY_OFFSET, n_pes),
            }
        })
    }

    /// Unmaps the file. References into the block stay valid, and read zeros.
    pub(super) fn detach(&self) {
        let start = std::ptr::from_ref(self.header) as usize;
        // SAFETY: zeros are valid for every field. On failure the block only stays as it is.
        let _ =
            Mapping::zeroed(self.file_len()).and_then(|zeros| unsafe { zeros.move_over(start) });
    }

    pub fn directory(&self) -> &Directory {
        &self.directory
    }

    /// The same on every node, and unknown outside the job.
    pub fn secret(&self) -> u64 {
        self.header.secret.load(Relaxed)
    }

    /// Local ranks go by PE order, so in a job on one node they equal the PE numbers.
    pub fn record(&self, local_rank: usize) -> &'static PeRecord {
        &self.records[local_rank]
    }

    pub fn records(&self) -> &'static [PeRecord] {
        self.records
    }

    pub fn exit(&self) -> &'static JobExit {
        &self.header.job_exit
    }

    pub fn mark_other_nodes_told(&self) {
        self.header.other_nodes_told.store(true, Relaxed);
    }

    pub fn other_nodes_told(&self) -> bool {
        self.header.other_nodes_told.load(Relaxed)
    }

    pub(super) fn mark_dead_pe(&self) {
        self.header.has_dead_pe.store(true, Relaxed);
    }

    pub(super) fn has_dead_pe(&self) -> bool {
        self.header.has_dead_pe.load(Relaxed)
    }

    pub fn launcher(&self) -> &'static Liveness {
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

    pub fn received(&self, local_rank: usize) -> &'static AtomicU64 {
        &self.header.received[local_rank]
    }

    /// Adds the caller's processors to the job's. Call it before a boot barrier.
    pub fn offer_cpus(&self) {
        for cpu in cpus::allowed() {
            self.header.cpus[cpu / 64].fetch_or(1 << (cpu % 64), Relaxed);
        }
    }

    /// Whether PEs outnumber their processors.
    pub fn is_oversubscribed(&self) -> bool {
        self.records.len() > self.processors()
    }

    /// How many processors this node's PEs offered, or their quota if that is less.
    pub fn processors(&self) -> usize {
        limits::processors().unwrap_or(usize::MAX).min(self.offered_processors())
    }

    /// The same without the quota, and so the same for every PE.
    pub fn offered_processors(&self) -> usize {
        self.header.cpus.iter().map(|set| set.load(Relaxed).count_ones() as usize).sum()
    }
}
