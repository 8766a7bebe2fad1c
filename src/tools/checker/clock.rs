//! Vector clocks: which of the other PEs' operations this one may know to be done.
//!
//! A PE's own count rises each time one of its operations is delivered. Before a write is
//! delivered, its PE leaves on the target a mark, which is its count, and the rest of its clock.
//!
//! A program may poll any of its memory with plain loads, and set a flag with a plain store, and
//! the checker sees neither. So a PE is taken to know of every write that has reached it, and a get
//! or a fetching atomic learns all that its target may know. Locks have marks of their own, filed
//! by address. A PE may thus seem to know more than it does, which can hide a race but not invent
//! one.

use super::area::{Area, LOCK_BUCKETS};
use crate::segment::address::SymAddr;
use std::sync::Arc;

/// What a PE knew when it began an operation.
#[derive(Clone)]
pub struct Timestamp {
    pub own: u64,
    /// The entry for the PE itself means nothing.
    pub others: Arc<[u64]>,
}

/// What a mark was left for.
#[derive(Clone, Copy)]
pub enum Marks {
    Writes,
    /// The lock at this offset.
    Lock(usize),
}

impl Marks {
    fn first_word(self, area: &Area) -> usize {
        match self {
            Self::Writes => area.marks(LOCK_BUCKETS),
            Self::Lock(offset) => area.marks(offset / 8 % LOCK_BUCKETS),
        }
    }
}

pub struct Clock {
    pub now: Timestamp,
    /// Counts changes to `now.others`.
    version: u64,
    /// The version that each PE has from this one.
    sent: Vec<u64>,
    scratch: Vec<u64>,
}

/// Keeps the external heap's offsets apart from the slot's.
const EXTERNAL_HEAP: usize = 1 << 60;

/// One number for a symmetric address that can be written.
pub fn offset_of(sym_addr: SymAddr) -> Option<usize> {
    match sym_addr {
        SymAddr::Slot(offset) => Some(offset),
        SymAddr::ExternalHeap(offset) => Some(EXTERNAL_HEAP + offset),
        SymAddr::Constant(_) => None,
    }
}

pub fn sym_addr_at(offset: usize) -> SymAddr {
    offset.checked_sub(EXTERNAL_HEAP).map_or(SymAddr::Slot(offset), SymAddr::ExternalHeap)
}

impl Clock {
    pub fn new(area: &Area) -> Self {
        let zeros = vec![0; area.tracked];
        let now = Timestamp { own: 0, others: zeros.clone().into() };
        Self { now, version: 0, sent: zeros.clone(), scratch: zeros }
    }

    pub fn tick(&mut self) -> u64 {
        self.now.own += 1;
        self.now.own
    }

    /// Comes between a tick and what `pe` could take as a sign of it.
    pub fn release(&mut self, area: &Area, pe: usize, marks: Marks) {
        let Some(sent) = self.sent.get_mut(pe) else { return };
        if std::mem::replace(sent, self.version) != self.version {
            area.write(pe, area.row(area.me), &self.now.others);
        }
        area.write(pe, marks.first_word(area) + area.me, &[self.now.own]);
    }

    /// Comes after a tick, before the program can make a plain store that others may read.
    pub fn publish(&mut self, area: &Area) {
        self.release(area, area.me, Marks::Writes);
    }

    /// Comes after this PE may have seen what the marks on `pe` were left for.
    #[inline]
    pub fn acquire(&mut self, area: &Area, pe: usize, marks: Marks) {
        if area.tracked == 0 {
            return;
        }
        area.read(pe, marks.first_word(area), &mut self.scratch);
        self.scratch[area.me] = 0;
        if self.scratch.iter().zip(&*self.now.others).any(|(mark, known)| mark > known) {
            self.follow(area, pe);
        }
    }

    /// Learns the clocks that go with the marks in `scratch`.
    fn follow(&mut self, area: &Area, pe: usize) {
        let (mut known, mut theirs) = (self.now.others.to_vec(), vec![0; area.tracked]);
        for (writer, &mark) in self.scratch.iter().enumerate() {
            if mark > known[writer] {
                area.read(pe, area.row(writer), &mut theirs);
                theirs[writer] = mark;
                known.iter_mut().zip(&theirs).for_each(|(ours, &count)| *ours = count.max(*ours));
            }
        }
        self.learn(known);
    }

    /// The whole clock, with this PE's own count.
    pub fn entries(&self, me: usize) -> Vec<u64> {
        let entry = |(pe, &count)| if pe == me { self.now.own } else { count };
        self.now.others.iter().enumerate().map(entry).collect()
    }

    pub fn learn(&mut self, mut theirs: Vec<u64>) {
        theirs
            .iter_mut()
            .zip(&*self.now.others)
            .for_each(|(count, &ours)| *count = ours.max(*count));
        self.now.others = theirs.into();
        self.version += 1;
    }
}
