//! A first-come, first-served lock in one word that is zero when nobody holds it.
//!
//! The high half counts tickets taken and the low half tickets served. A release (`Release`) pairs
//! with the next holder's load or exchange (`Acquire`).

use crate::base::bell::Bell;
use crate::base::primitives::AtomicU64;
use crate::base::wait;
use std::sync::atomic::Ordering::{AcqRel, Acquire};

const ONE_TICKET: u64 = 1 << 32;

fn taken(word: u64) -> u32 {
    (word >> 32) as u32
}

fn served(word: u64) -> u32 {
    word as u32
}

/// The holder counts too.
fn line_length(word: u64) -> u32 {
    taken(word).wrapping_sub(served(word))
}

/// Whether a word could be that of a held lock, with a line of a length that a job could make.
pub fn may_be_held(word: u64) -> bool {
    (1..1 << 24).contains(&line_length(word))
}

/// The protocol, over some way to reach the word. Each access acquires, and each change releases.
pub trait TicketLock {
    fn load(&self) -> u64;
    fn fetch_add(&self, value: u64) -> u64;
    /// Returns what the word held.
    fn compare_swap(&self, expected: u64, new: u64) -> u64;
    /// Returns once `ahead`, the number of tickets before this one, is 0.
    fn await_turn(&self, ticket: u32, ahead: impl Fn() -> u32);
    /// `behind` is the number of tickets after the one whose turn it now is.
    fn announce_turn(&self, ticket: u32, behind: u32);

    /// If there is a line, `around_wait` runs the wait that it is given.
    #[inline(always)]
    fn acquire(&self, around_wait: impl FnOnce(&dyn Fn())) {
        let before = self.fetch_add(ONE_TICKET);
        let ticket = taken(before);
        if served(before) != ticket {
            std::hint::cold_path();
            around_wait(&|| self.await_turn(ticket, || ticket.wrapping_sub(served(self.load()))));
        }
    }

    fn try_acquire(&self) -> bool {
        self.load() == 0 && self.compare_swap(0, ONE_TICKET) == 0
    }

    /// Returns false if nobody held the lock.
    #[inline(always)]
    fn release(&self) -> bool {
        // A guess that nobody waits. A wrong one fetches the word, as a load would have.
        let mut word = ONE_TICKET;
        while word != 0 {
            let next = served(word).wrapping_add(1);
            let is_last = taken(word) == next;
            let new = if is_last { 0 } else { u64::from(taken(word)) << 32 | u64::from(next) };
            let found = self.compare_swap(word, new);
            if found == word {
                if !is_last {
                    self.announce_turn(next, line_length(new) - 1);
                }
                return true;
            }
            word = found;
        }
        false
    }
}

/// A lock whose users all share memory. Each ticket has a bell, picked from a shared pool. Only the
/// next in line polls the lock's word. The rest each poll their own bell, which is rung when they
/// become the next, so a release disturbs two cores however long the line is.
pub struct SharedLock<'a, B> {
    pub word: &'a AtomicU64,
    /// Finds the pool, which a lock with no line never needs.
    pub bells: B,
    /// The same on every PE; spreads different locks over the bells.
    pub salt: usize,
}

impl<'a, B: Fn() -> &'a [Bell]> SharedLock<'a, B> {
    fn bell(&self, ticket: u32) -> &Bell {
        let bells = (self.bells)();
        &bells[(self.salt + ticket as usize) % bells.len()]
    }
}

impl<'a, B: Fn() -> &'a [Bell]> TicketLock for SharedLock<'a, B> {
    fn load(&self) -> u64 {
        self.word.load(Acquire)
    }

    fn fetch_add(&self, value: u64) -> u64 {
        self.word.fetch_add(value, AcqRel)
    }

    fn compare_swap(&self, expected: u64, new: u64) -> u64 {
        self.word.compare_exchange(expected, new, AcqRel, Acquire).unwrap_or_else(|found| found)
    }

    fn await_turn(&self, ticket: u32, ahead: impl Fn() -> u32) {
        let bell = self.bell(ticket);
        // Read before the word, so that a change after that look is not missed.
        let mut count = None;
        wait::until_rung(bell, || {
            let now = Some(bell.count());
            (std::mem::replace(&mut count, now) != now && ahead() <= 1).then_some(())
        });
        // The holder is probably running, and leaving the core would hold up all who come next.
        wait::briefly_while(|| ahead() == 1);
        wait::until_rung(bell, || (ahead() == 0).then_some(()));
    }

    #[inline(never)]
    fn announce_turn(&self, ticket: u32, behind: u32) {
        if behind > 0 {
            self.bell(ticket.wrapping_add(1)).count_and_ring();
        }
        self.bell(ticket).ring();
        // Where PEs share cores, each turn of a long line costs a change of process. Leaving the
        // core now, rather than after joining the line again, lets the line drain.
        wait::yield_if_oversubscribed_and(|| line_length(self.load()) > 1);
    }
}
