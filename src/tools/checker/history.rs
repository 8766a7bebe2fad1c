//! The recent accesses to this PE's memory, filed by address.
//!
//! Only the latest of each PE, set of flags and start is kept, and a history that fills starts
//! afresh. Forgetting an access can hide a race, but not invent one.

use super::access::{Access, AccessFlags, PeAccess};
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;
use std::ops::Range;

const MOST_ACCESSES: usize = 1 << 16;
/// How many wide accesses of one size a new access is compared with.
const MOST_COMPARISONS: usize = 4096;
const WORD: usize = 8;

/// An access within one word.
struct Narrow {
    pe: usize,
    access: Access,
    /// The index of another in the same word.
    next: Option<u32>,
}

#[derive(Default)]
pub struct History {
    narrow: Vec<Narrow>,
    first_in_word: FxHashMap<usize, u32>,
    /// By start, PE and flags. No span in entry k is longer than 4^k bytes.
    wide: Vec<BTreeMap<(usize, usize, AccessFlags), Access>>,
    count: usize,
    /// What every PE knew after the latest barrier of them all.
    horizon: Vec<u64>,
}

impl History {
    fn in_word(&self, word: usize) -> impl Iterator<Item = usize> {
        let first = self.first_in_word.get(&word).copied();
        std::iter::successors(first, |&at| self.narrow[at as usize].next).map(|at| at as usize)
    }

    /// Visits the accesses that may touch `span`.
    pub fn each_near(&self, span: Range<usize>, mut visit: impl FnMut(PeAccess)) {
        let words = span.start / WORD..span.end.div_ceil(WORD);
        let mut visit_narrow = |entry: &Narrow| visit((entry.pe, &entry.access));
        if words.len() < self.narrow.len() {
            words.flat_map(|word| self.in_word(word)).for_each(|at| visit_narrow(&self.narrow[at]));
        } else {
            let is_near = |entry: &&Narrow| words.contains(&(entry.access.extent.start / WORD));
            self.narrow.iter().filter(is_near).for_each(visit_narrow);
        }
        for (level, accesses) in
            self.wide.iter().enumerate().filter(|(_, accesses)| !accesses.is_empty())
        {
            let lowest = (span.start + 1).saturating_sub(1 << (2 * level));
            let near = accesses
                .range((lowest, 0, AccessFlags(0))..)
                .take_while(|(key, _)| key.0 < span.end);
            near.take(MOST_COMPARISONS).for_each(|(&(_, pe, _), access)| visit((pe, access)));
        }
    }

    pub fn add(&mut self, pe: usize, access: Access) {
        if self.count >= MOST_ACCESSES {
            self.narrow.clear();
            self.first_in_word.clear();
            self.wide.clear();
            self.count = 0;
        }
        let span = access.extent.span();
        let (key, word) = ((span.start, pe, access.flags), span.start / WORD);
        if span.end > (word + 1) * WORD {
            let level = span.len().next_power_of_two().ilog2().div_ceil(2) as usize;
            self.wide.resize_with(self.wide.len().max(level + 1), BTreeMap::new);
            self.count += usize::from(self.wide[level].insert(key, access).is_none());
            return;
        }
        let key_of = |entry: &Narrow| (entry.access.extent.start, entry.pe, entry.access.flags);
        let earlier = self.in_word(word).find(|&at| key_of(&self.narrow[at]) == key);
        if let Some(at) = earlier {
            self.narrow[at].access = access;
        } else {
            let next = self.first_in_word.insert(word, self.narrow.len() as u32);
            self.narrow.push(Narrow { pe, access, next });
            self.count += 1;
        }
    }

    /// Drops what was done by the barrier before this one, since the accesses of this one's own
    /// collective are still to come.
    pub fn pass_barrier(&mut self, clock: &[u64]) {
        let horizon = std::mem::replace(&mut self.horizon, clock.to_vec());
        let is_recent =
            |pe: usize, access: &Access| horizon.get(pe).is_none_or(|&known| access.done > known);
        self.wide
            .iter_mut()
            .for_each(|level| level.retain(|&(_, pe, _), access| is_recent(pe, access)));
        self.narrow.retain(|entry| is_recent(entry.pe, &entry.access));
        self.first_in_word.clear();
        for (at, entry) in (0..).zip(&mut self.narrow) {
            entry.next = self.first_in_word.insert(entry.access.extent.start / WORD, at);
        }
        self.count = self.narrow.len() + self.wide.iter().map(BTreeMap::len).sum::<usize>();
    }
}
