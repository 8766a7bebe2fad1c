//! The part of the job's memory where collectives meet: every PE's desks, and their bulk trays.

use super::round::Desk;
use crate::boot::Membership;
use crate::boot::job::Job;
use crate::sys::fatal::{Routine, fail};
use crate::sys::memory::{Mapping, page_size};
use std::fs::File;
use std::io;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::{Acquire, Release};

/// Desks `0..TEAM_DESKS` of each PE serve teams; the rest serve active sets.
pub const TEAM_DESKS: usize = 768;
pub const SET_DESKS: usize = 256;
const DESKS: usize = TEAM_DESKS + SET_DESKS;

/// The size of a bulk tray. Each desk has two, used in turn like its notes.
pub const BULK_BYTES: usize = 4096;

/// Every PE's desk with one number, and then their bulk trays, make a row of whole pages. So a big
/// team touches few pages, and `mlockall` locks only the rows that are in use.
pub struct Desks {
    pub me: &'static Membership,
    memory: Mapping,
    row_bytes: usize,
    is_accessible: Box<[AtomicBool]>,
}

impl Desks {
    fn row_bytes(job: &Job) -> usize {
        (job.seats().len() * (size_of::<Desk>() + 2 * BULK_BYTES)).next_multiple_of(page_size())
    }

    /// Where the desks end in the job's file.
    pub fn file_end(job: &Job) -> usize {
        job.file_len() + DESKS * Self::row_bytes(job)
    }

    /// The file must have grown to `file_end` before a desk is used.
    pub fn map(me: &'static Membership, file: &File) -> io::Result<Self> {
        let row_bytes = Self::row_bytes(&me.job);
        let memory = Mapping::reserve_file(file, me.job.file_len(), DESKS * row_bytes)?;
        let is_accessible = (0..DESKS).map(|_| AtomicBool::new(false)).collect();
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

    fn seat(&self, pe: usize) -> usize {
        self.me.seat_of(pe).expect("a group is on one node")
    }

    pub(super) fn desk(&self, pe: usize, number: usize) -> &'static Desk {
        // SAFETY: the row is in the mapping, which outlives every group. A desk holds only atomics
        // and cells, and starts as zeros.
        unsafe { &*(self.row(number) as *const Desk).add(self.seat(pe)) }
    }

    /// The address of a desk's first bulk tray.
    pub(super) fn bulk(&self, pe: usize, number: usize) -> usize {
        let trays = self.row(number) + self.row_bytes - self.me.job.seats().len() * 2 * BULK_BYTES;
        trays + self.seat(pe) * 2 * BULK_BYTES
    }

    /// What this PE must tell the others for desk `number` to join a group.
    pub fn booking(&self, number: usize) -> Booking {
        Booking { number, high_water: self.desk(self.me.pe, number).high_water() }
    }
}

#[derive(Clone, Copy)]
#[repr(C)]
pub struct Booking {
    pub number: usize,
    pub high_water: u64,
}
