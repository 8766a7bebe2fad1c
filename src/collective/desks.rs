//! The part of the job's memory where collectives meet: every PE's desks, and their bulk trays.

use super::round::Desk;
use crate::boot::Membership;
use crate::boot::job::Job;
use crate::sys::memory::Mapping;
use std::fs::File;
use std::io;

/// Desks `0..TEAM_DESKS` of each PE serve teams; the rest serve active sets.
pub const TEAM_DESKS: usize = 768;
pub const SET_DESKS: usize = 256;
const DESKS: usize = TEAM_DESKS + SET_DESKS;

/// The size of a bulk tray. Each desk has two, used in turn like its notes.
pub const BULK_BYTES: usize = 4096;

/// Desks with one number lie side by side, so that a big team touches few pages.
pub struct Desks {
    pub me: &'static Membership,
    memory: Mapping,
}

impl Desks {
    fn len(job: &Job) -> usize {
        DESKS * job.seats().len() * (size_of::<Desk>() + 2 * BULK_BYTES)
    }

    /// Where the desks end in the job's file.
    pub fn file_end(job: &Job) -> usize {
        job.file_len() + Self::len(job)
    }

    /// The file must have grown to `file_end` before a desk is used.
    pub fn map(me: &'static Membership, file: &File) -> io::Result<Self> {
        Ok(Self {
            me,
            memory: Mapping::of_sparse_file(file, me.job.file_len(), Self::len(&me.job))?,
        })
    }

    fn index(&self, pe: usize, number: usize) -> usize {
        assert!(number < DESKS);
        number * self.me.job.seats().len() + self.me.seat_of(pe).expect("a group is on one node")
    }

    pub(super) fn desk(&self, pe: usize, number: usize) -> &'static Desk {
        // SAFETY: the index is in the mapping, which outlives every group. A desk holds only atomics
        // and cells, and starts as zeros.
        unsafe { &*(self.memory.start() as *const Desk).add(self.index(pe, number)) }
    }

    /// The address of a desk's first bulk tray.
    pub(super) fn bulk(&self, pe: usize, number: usize) -> usize {
        let trays = self.memory.start() + DESKS * self.me.job.seats().len() * size_of::<Desk>();
        trays + self.index(pe, number) * 2 * BULK_BYTES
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
