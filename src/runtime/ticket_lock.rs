//! A first-come, first-served lock in one word that is zero when nobody holds it.
//!
//! The high half counts tickets taken and the low half tickets served. A release (`Release`) pairs
//! with the next holder's load or exchange (`Acquire`). Each ticket has a bell, picked from a
//! shared pool, so a release wakes only the next in line.

use crate::sys::bell::Bell;
use crate::sys::primitives::AtomicU64;
use crate::sys::wait;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};

const ONE_TICKET: u64 = 1 << 32;

pub struct TicketLock<'a> {
    pub word: &'a AtomicU64,
    pub bells: &'a [Bell],
    /// The same on every PE; spreads different locks over the bells.
    pub salt: usize,
}

fn taken(word: u64) -> u32 {
    (word >> 32) as u32
}

fn served(word: u64) -> u32 {
    word as u32
}

impl TicketLock<'_> {
    fn bell(&self, ticket: u32) -> &Bell {
        &self.bells[(self.salt + ticket as usize) % self.bells.len()]
    }

    pub fn acquire(&self) {
        let before = self.word.fetch_add(ONE_TICKET, Acquire);
        let ticket = taken(before);
        if served(before) != ticket {
            let is_my_turn = || (served(self.word.load(Acquire)) == ticket).then_some(());
            wait::until_rung(self.bell(ticket), is_my_turn);
        }
    }

    pub fn try_acquire(&self) -> bool {
        let take = |word| (taken(word) == served(word)).then(|| word.wrapping_add(ONE_TICKET));
        self.word.fetch_update(Acquire, Relaxed, take).is_ok()
    }

    /// Returns false if nobody held the lock.
    pub fn release(&self) -> bool {
        let next_of = |word| served(word).wrapping_add(1);
        let serve_next = |word: u64| match taken(word) {
            taken if taken == served(word) => None,
            taken if taken == next_of(word) => Some(0),
            taken => Some(u64::from(taken) << 32 | u64::from(next_of(word))),
        };
        let Ok(before) = self.word.fetch_update(Release, Relaxed, serve_next) else { return false };
        if taken(before) != next_of(before) {
            self.bell(next_of(before)).ring();
        }
        true
    }
}
