//! Vector clocks: which of the other PEs' operations this one knows to be done.
//!
//! A PE's own count rises each time one of its operations is delivered. Before a write is
//! delivered, its PE leaves on the target a mark, which is its count filed by address, and the
//! rest of its clock. A wait, lock or fetching atomic reads the marks for its address afterwards.
//! Addresses share marks and clocks are overwritten by later ones, so a PE may think that it knows
//! more than it does. That can hide a race, but not invent one.

use super::area::{Area, BUCKETS};
use crate::segment::address::Place;
use std::ops::Range;
use std::sync::Arc;

/// What a PE knew when it began an operation.
#[derive(Clone)]
pub struct Stamp {
    pub own: u64,
    /// The entry for the PE itself means nothing.
    pub others: Arc<[u64]>,
}

#[derive(Clone, Default)]
struct Peer {
    /// The `version` of the clock that it has from this PE.
    sent: u64,
    /// Covers the wide writes to it.
    hull: Option<Range<usize>>,
    /// Its latest mark whose clock this PE has read.
    followed: u64,
}

pub struct Clock {
    pub now: Stamp,
    /// Counts changes to `now.others`.
    version: u64,
    peers: Vec<Peer>,
    scratch: Vec<u64>,
}

/// Keeps the annex's offsets apart from the slot's.
const ANNEX: usize = 1 << 60;

/// One number for a place that can be written.
pub fn offset_of(place: Place) -> Option<usize> {
    match place {
        Place::Slot(offset) => Some(offset),
        Place::Annex(offset) => Some(ANNEX + offset),
        Place::Constant(_) => None,
    }
}

pub fn place_at(offset: usize) -> Place {
    offset.checked_sub(ANNEX).map_or(Place::Slot(offset), Place::Annex)
}

fn words(bytes: &Range<usize>) -> Range<usize> {
    bytes.start / 8..bytes.end.div_ceil(8)
}

impl Clock {
    pub fn new(area: &Area) -> Self {
        let now = Stamp { own: 0, others: vec![0; area.tracked].into() };
        Self { now, version: 0, peers: vec![Peer::default(); area.tracked], scratch: Vec::new() }
    }

    pub fn tick(&mut self) -> u64 {
        self.now.own += 1;
        self.now.own
    }

    /// Comes between a tick and a write to `offsets` on `pe`.
    pub fn release(&mut self, area: &Area, pe: usize, offsets: Range<usize>) {
        let Some(peer) = self.peers.get_mut(pe) else { return };
        if std::mem::replace(&mut peer.sent, self.version) != self.version {
            area.write(pe, area.row(area.me), &self.now.others);
        }
        if words(&offsets).len() == 1 {
            return area.write(
                pe,
                area.marks(offsets.start / 8 % BUCKETS) + area.me,
                &[self.now.own],
            );
        }
        let hull = peer.hull.get_or_insert(offsets.clone());
        *hull = hull.start.min(offsets.start)..hull.end.max(offsets.end);
        area.write(
            pe,
            area.wide_mark(area.me),
            &[self.now.own, hull.start as u64, hull.end as u64],
        );
    }

    /// Comes after a read of `offsets` on `pe` that may have seen such writes.
    pub fn acquire(&mut self, area: &Area, pe: usize, offsets: Range<usize>) {
        let (n_pes, mut marks) = (self.peers.len(), std::mem::take(&mut self.scratch));
        marks.resize(n_pes, 0);
        for word in words(&offsets).take(if n_pes == 0 { 0 } else { BUCKETS }) {
            area.read(pe, area.marks(word % BUCKETS), &mut marks);
            marks
                .iter()
                .enumerate()
                .for_each(|(writer, &mark)| self.follow(area, pe, writer, mark));
        }
        // Only a wait may rely on a put, and a PE waits on its own memory.
        if pe == area.me {
            marks.resize(3 * n_pes, 0);
            area.read(pe, area.wide_mark(0), &mut marks);
            for (writer, &[mark, start, end]) in marks.as_chunks().0.iter().enumerate() {
                if (start as usize) < offsets.end && offsets.start < end as usize {
                    self.follow(area, pe, writer, mark);
                }
            }
        }
        self.scratch = marks;
    }

    #[inline]
    fn follow(&mut self, area: &Area, pe: usize, writer: usize, mark: u64) {
        if writer != area.me && mark > self.peers[writer].followed {
            self.peers[writer].followed = mark;
            let mut theirs = vec![0; self.peers.len()];
            area.read(pe, area.row(writer), &mut theirs);
            theirs[writer] = mark;
            self.learn(theirs);
        }
    }

    /// The whole clock, with this PE's own count.
    pub fn entries(&self, me: usize) -> Vec<u64> {
        let entry = |(pe, &count)| if pe == me { self.now.own } else { count };
        self.now.others.iter().enumerate().map(entry).collect()
    }

    pub fn learn(&mut self, mut theirs: Vec<u64>) {
        theirs.iter_mut().zip(&*self.now.others).for_each(|(it, &ours)| *it = ours.max(*it));
        self.now.others = theirs.into();
        self.version += 1;
    }

    /// For when every PE knows all that this one has written.
    pub fn forget_hulls(&mut self) {
        self.peers.iter_mut().for_each(|peer| peer.hull = None);
    }
}
