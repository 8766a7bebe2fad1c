//! The part of the job's memory where collectives meet: every PE's sync blocks, and their bounce buffers.

use super::rounds::SyncBlock;
use crate::base::current::JobRef;
use crate::base::fatal::{Routine, fail};
use crate::boot::LocalPe;
use crate::boot::job::Job;
use crate::sys::memory::{Mapping, page_size};
use std::fs::File;
use std::io;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::{Acquire, Release};

/// Sync blocks `0..TEAM_BLOCKS` of each PE serve teams; the rest serve active sets.
pub const TEAM_BLOCKS: usize = 768;
pub const SET_BLOCKS: usize = 256;
const BLOCKS: usize = TEAM_BLOCKS + SET_BLOCKS;

/// The size of a bounce buffer. Each sync block has two, used in turn like its notes.
pub const BOUNCE_BYTES: usize = 4096;

/// Every PE's sync block with one number, and then their bounce buffers, make a row of whole pages. So a big
/// team touches few pages, and `mlockall` locks only the rows that are in use.
pub struct SyncPool {
    pub me: &'static LocalPe,
    memory: Mapping,
    row_bytes: usize,
    is_accessible: Box<[AtomicBool]>,
}

impl SyncPool {
    fn row_bytes(job: &Job) -> usize {
        (job.records().len() * (size_of::<SyncBlock>() + 2 * BOUNCE_BYTES))
            .next_multiple_of(page_size())
    }

    /// Where the sync blocks end in the job's file.
    pub fn file_end(job: &Job) -> usize {
        job.file_len() + BLOCKS * Self::row_bytes(job)
    }

    /// The file must have grown to `file_end` before a sync block is used.
    pub fn map(me: &'static LocalPe, file: &File) -> io::Result<Self> {
        let row_bytes = Self::row_bytes(&me.job);
        let memory = Mapping::reserve_file(file, me.job.file_len(), BLOCKS * row_bytes)?;
        let is_accessible = (0..BLOCKS).map(|_| AtomicBool::new(false)).collect();
        Ok(Self { me, memory, row_bytes, is_accessible })
    }

    /// The address of a row, which is made accessible on first use.
    fn row(&self, number: usize) -> usize {
        let start = self.memory.start() + number * self.row_bytes;
        if !self.is_accessible[number].load(Acquire) {
            if let Err(error) = self.memory.permit(&(start..start + self.row_bytes)) {
                fail!(Routine(&"collective"), "cannot map memory: {error}; raise vm.max_map_count");
            }
            self.is_accessible[number].store(true, Release);
        }
        start
    }

    fn local_rank(&self, pe: usize) -> usize {
        self.me.local_rank_of(pe).expect("a group is on one node")
    }

    pub fn block(&self, pe: usize, number: usize) -> JobRef<SyncBlock> {
        // SAFETY: the row is in the mapping, which outlives every group. A sync block holds only atomics
        // and cells, and starts as zeros.
        unsafe { JobRef::new(&*(self.row(number) as *const SyncBlock).add(self.local_rank(pe))) }
    }

    /// The address of a sync block's first bounce buffer.
    pub fn bounce_buffer(&self, pe: usize, number: usize) -> usize {
        let messages =
            self.row(number) + self.row_bytes - self.me.job.records().len() * 2 * BOUNCE_BYTES;
        messages + self.local_rank(pe) * 2 * BOUNCE_BYTES
    }

    /// What this PE must tell the others for sync block `number` to join a group.
    pub fn block_ref(&self, number: usize) -> SyncBlockRef {
        SyncBlockRef { number, last_round: self.block(self.me.pe, number).last_round() }
    }
}

#[derive(Clone, Copy)]
#[repr(C)]
pub struct SyncBlockRef {
    pub number: usize,
    pub last_round: u64,
}
