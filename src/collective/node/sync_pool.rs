//! The part of the job's memory where collectives meet: every PE's sync blocks and bounce buffers.

use super::location::{self, Published};
use super::rounds::SyncBlock;
use super::tree::Location;
use crate::base::current::JobRef;
use crate::base::fatal::{Routine, fail};
use crate::base::settings;
use crate::boot::LocalPe;
use crate::boot::job::Job;
use crate::collective::members::Members;
use crate::sys::memory::{Mapping, page_size};
use std::fs::File;
use std::io;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicU64};

/// Sync blocks `0..TEAM_BLOCKS` of each PE serve teams, and the next `SET_BLOCKS` active sets.
pub const TEAM_BLOCKS: usize = 768;
pub const SET_BLOCKS: usize = 320;
/// A group is never evicted from a sync block below this number.
pub const KEPT_BLOCKS: usize = TEAM_BLOCKS + 64;
const BLOCKS: usize = TEAM_BLOCKS + SET_BLOCKS;

/// The size of a bounce buffer, for messages too long for a slot. Each sync block has two.
pub const BOUNCE_BYTES: usize = 16 << 10;

/// Buffers are divided at multiples of this, so that two members seldom write one cache line.
pub const SLICE_UNIT: usize = 128;

/// The memory starts with a word for each PE's location. Then comes a row of whole pages for each
/// number: every PE's sync block, followed by their bounce buffers. So a big team touches few pages,
/// and `mlockall` locks only the rows that are in use.
pub struct SyncPool {
    pub me: &'static LocalPe,
    memory: Mapping,
    locations_bytes: usize,
    row_bytes: usize,
    is_accessible: Box<[AtomicBool]>,
}

impl SyncPool {
    fn locations_and_row_bytes(job: &Job) -> [usize; 2] {
        let for_each_pe = [size_of::<u64>(), size_of::<SyncBlock>() + 2 * BOUNCE_BYTES];
        for_each_pe.map(|bytes| (job.records().len() * bytes).next_multiple_of(page_size()))
    }

    /// Where the pool ends in the job's file.
    pub fn file_end(job: &Job) -> usize {
        let [locations_bytes, row_bytes] = Self::locations_and_row_bytes(job);
        job.file_len() + locations_bytes + BLOCKS * row_bytes
    }

    /// Maps the pool, and publishes this PE's location. The file must have grown to `file_end`, and
    /// the node's PEs must pass a barrier before they make a group.
    pub fn map(me: &'static LocalPe, file: &File) -> io::Result<Self> {
        let ([locations_bytes, row_bytes], start) =
            (Self::locations_and_row_bytes(&me.job), me.job.file_len());
        let memory = Mapping::reserve_file(file, start, Self::file_end(&me.job) - start)?;
        memory.permit(&(memory.start()..memory.start() + locations_bytes))?;
        let is_accessible = (0..BLOCKS).map(|_| AtomicBool::new(false)).collect();
        let pool = Self { me, memory, locations_bytes, row_bytes, is_accessible };
        let shape = settings::get().ok().and_then(|settings| settings.topology);
        pool.location_word(me.pe).store(Published::of(me, shape).to_word(), Relaxed);
        Ok(pool)
    }

    fn location_word(&self, pe: usize) -> &AtomicU64 {
        // SAFETY: the mapping starts with an accessible word for each local rank.
        unsafe { &*(self.memory.start() as *const AtomicU64).add(self.local_rank(pe)) }
    }

    /// Each member's location, if they are to meet in a tree.
    pub fn locations_for_tree(&self, members: Members) -> Option<Vec<Location>> {
        let published =
            |rank| Published::from_word(self.location_word(members.pe(rank)).load(Relaxed));
        location::wants_tree(self.me, members.size, published)
            .then(|| (0..members.size).map(|rank| published(rank).location).collect())
    }

    /// The address of a row, which is made accessible on first use.
    fn row(&self, number: usize) -> usize {
        let start = self.memory.start() + self.locations_bytes + number * self.row_bytes;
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
        // SAFETY: the row is in the mapping, which outlives every group. A sync block holds only
        // atomics and cells, and starts as zeros.
        unsafe { JobRef::new(&*(self.row(number) as *const SyncBlock).add(self.local_rank(pe))) }
    }

    /// The address of a sync block's two bounce buffers.
    pub fn bounce_buffers(&self, pe: usize, number: usize) -> usize {
        let from_end = self.me.job.records().len() - self.local_rank(pe);
        self.row(number) + self.row_bytes - from_end * 2 * BOUNCE_BYTES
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
