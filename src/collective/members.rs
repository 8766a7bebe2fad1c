//! Which PEs are in a team or an active set, and in what order.

use crate::base::{lock_to_read, lock_to_write};
use std::sync::RwLock;

/// The PEs of this node, where they are not evenly spaced.
static LISTED: RwLock<Vec<usize>> = RwLock::new(Vec::new());

/// Evenly spaced PEs of the job, or evenly spaced entries of this node's list.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Members {
    pub start: usize,
    pub stride: isize,
    pub size: usize,
    pub is_listed: bool,
}

#[cold]
fn with_list<T>(read: impl FnOnce(&[usize]) -> T) -> T {
    read(&lock_to_read(&LISTED))
}

impl Members {
    pub fn all(size: usize) -> Self {
        Self { start: 0, stride: 1, size, is_listed: false }
    }

    /// The PEs of this node, in ascending order. Replaces the list that an earlier job left.
    pub fn of_node(pes: Vec<usize>) -> Self {
        let (start, size) = (pes[0], pes.len());
        let stride = pes.get(1).map_or(1, |second| second - start);
        if pes.windows(2).all(|pair| pair[1] - pair[0] == stride) {
            return Self { start, stride: stride as isize, size, is_listed: false };
        }
        *lock_to_write(&LISTED) = pes;
        Self { is_listed: true, ..Self::all(size) }
    }

    #[inline]
    fn position(&self, rank: usize) -> usize {
        self.start.wrapping_add_signed(rank as isize * self.stride)
    }

    #[inline]
    pub fn pe(&self, rank: usize) -> usize {
        if self.is_listed { with_list(|pes| pes[self.position(rank)]) } else { self.position(rank) }
    }

    #[inline]
    pub fn rank(&self, pe: usize) -> Option<usize> {
        let position =
            if self.is_listed { with_list(|pes| pes.binary_search(&pe).ok())? } else { pe };
        if self.stride == 1 {
            return position.checked_sub(self.start).filter(|&rank| rank < self.size);
        }
        let rank = (position as isize - self.start as isize).checked_div(self.stride)?;
        usize::try_from(rank)
            .ok()
            .filter(|&rank| rank < self.size && self.position(rank) == position)
    }

    /// Every rank, from `first` round to just before it, so that PEs do not all turn to one at once.
    #[inline]
    pub fn ranks_from(&self, first: usize) -> impl Iterator<Item = usize> + use<> {
        (first..self.size).chain(0..first)
    }

    /// The same without `own`.
    #[inline(always)]
    pub fn others(&self, own: usize) -> impl DoubleEndedIterator<Item = usize> + use<> {
        let size = self.size;
        (own + 1..own + size).map(move |rank| if rank < size { rank } else { rank - size })
    }

    /// The members that a triplet picks by rank, if it stays inside.
    #[inline]
    pub fn subset(&self, start: i64, stride: i64, size: i64) -> Option<Self> {
        let inside = |rank| (0..self.size as i64).contains(&rank);
        let stride = if size == 1 { 1 } else { stride };
        (size > 0 && stride != 0 && inside(start) && inside(start + (size - 1) * stride)).then(
            || Self {
                start: self.position(start as usize),
                stride: self.stride * stride as isize,
                size: size as usize,
                ..*self
            },
        )
    }
}
