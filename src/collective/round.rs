//! The protocol under every collective: each member posts a message and reads everyone's.
//!
//! A member owns one desk for each group that it is in, and is the only writer of its stamps. To
//! take part in round `n` it fills tray `n % 2`, stores `n` in that tray's stamp (`Release`), and
//! waits to load `n` from every other member's (`Acquire`). So a round is a barrier, and costs one
//! cache-line transfer. Two trays are enough: whoever posts round `n + 2` has seen everyone post
//! `n + 1`, which they do only after reading round `n`.
//!
//! Round numbers only ever rise on a desk, from one group to the next. A member leaves a group
//! without the others' help: it waits until they have finished reading the last round, then moves
//! its stamps past any round that they could start. They see that as `Break::Closed`.

use crate::sys::bell::Bell;
use crate::sys::primitives::AtomicU64;
use crate::sys::wait;
use std::cell::UnsafeCell;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};

/// The bytes that travel beside a stamp.
pub const NOTE_BYTES: usize = 112;

/// A stamp is a round's number above its signature's tag.
const TAG_BITS: u32 = u16::BITS;

/// What a round is for, with the arguments that its members must all pass.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Signature {
    pub tag: u16,
    pub arguments: u64,
}

#[derive(Default)]
#[repr(C, align(128))]
struct Tray {
    stamp: AtomicU64,
    /// Of the signature. Written before the stamp and read after it, like the note.
    arguments: AtomicU64,
    note: UnsafeCell<[u128; NOTE_BYTES / 16]>,
}

/// All zeros is a desk that has never been used.
#[derive(Default)]
#[repr(C)]
pub struct Desk {
    trays: [Tray; 2],
    /// The last round that the owner has finished reading.
    finished: AtomicU64,
    /// See `active_set.rs`.
    pub offer: AtomicU64,
    /// A group's members all sleep on the bell of the first one's desk.
    bell: Bell,
}

// SAFETY: a note is reached only through raw pointers, in the turns that the protocol gives.
unsafe impl Sync for Desk {}

impl Desk {
    /// No round above this has been posted here. Steady while the desk is in no group.
    pub fn high_water(&self) -> u64 {
        self.finished.load(Relaxed)
    }

    fn tray(&self, round: u64) -> &Tray {
        &self.trays[round as usize % 2]
    }

    /// Aligned for any type.
    pub fn note(&self, round: u64) -> *mut u8 {
        self.tray(round).note.get().cast()
    }
}

/// Why a round cannot complete, and which member is the cause.
#[derive(Debug, PartialEq)]
pub enum Break {
    Closed(usize),
    OtherSignature(usize),
    Departed(usize),
}

/// One member's view of a group's desks.
pub struct Circle {
    desks: Vec<&'static Desk>,
    rank: usize,
    completed: u64,
}

impl Circle {
    /// All members pass the same `floor`, no less than any of the desks' high water.
    pub fn new(desks: Vec<&'static Desk>, rank: usize, floor: u64) -> Self {
        let circle = Self { desks, rank, completed: floor };
        circle.finish_reading();
        circle
    }

    pub fn desk(&self, member: usize) -> &'static Desk {
        self.desks[member]
    }

    /// The last round whose messages may be read. The next one's may be written.
    pub fn completed(&self) -> u64 {
        self.completed
    }

    /// Posts the next round and waits for everyone's. `departed` says whether a member has left
    /// for good.
    #[inline]
    pub fn round(
        &mut self,
        Signature { tag, arguments }: Signature,
        departed: impl Fn(usize) -> bool,
    ) -> Result<(), Break> {
        let round = self.completed + 1;
        let stamp = round << TAG_BITS | u64::from(tag);
        let own = self.desks[self.rank].tray(round);
        own.arguments.store(arguments, Relaxed);
        own.stamp.store(stamp, Release);
        let stamp_of = |member: usize| self.desks[member].tray(round).stamp.load(Acquire);
        let bell = &self.desks[0].bell;
        let mut next = 0;
        let outcome = wait::until_rung(bell, || {
            while next < self.desks.len() {
                if next != self.rank && stamp_of(next) != stamp {
                    // Asked first: a member may post and then depart between the two loads.
                    let departed = departed(next);
                    return match stamp_of(next) {
                        posted if posted == stamp => continue,
                        posted if posted >> TAG_BITS > round => Some(Err(Break::Closed(next))),
                        posted if posted >> TAG_BITS == round => {
                            Some(Err(Break::OtherSignature(next)))
                        }
                        _ => departed.then_some(Err(Break::Departed(next))),
                    };
                }
                if next != self.rank
                    && self.desks[next].tray(round).arguments.load(Relaxed) != arguments
                {
                    return Some(Err(Break::OtherSignature(next)));
                }
                next += 1;
            }
            Some(Ok(()))
        });
        // Ringing here, not after posting, keeps the fence off the path to the others' stamps.
        // The last member to post never sleeps, so it gets here.
        bell.ring();
        outcome.map(|()| self.completed = round)
    }

    /// Says that this member has read all it will of the completed round.
    #[inline]
    pub fn finish_reading(&self) {
        self.desks[self.rank].finished.store(self.completed, Release);
    }

    /// Leaves the group. The desk is then free for another.
    pub fn close(self) {
        // Each member has posted the completed round, so this waits only for code already running.
        for desk in &self.desks {
            wait::until(|| (desk.finished.load(Acquire) >= self.completed).then_some(()));
        }
        let (desk, beyond) = (self.desks[self.rank], self.completed + 2);
        for tray in &desk.trays {
            tray.stamp.store(beyond << TAG_BITS, Release);
        }
        desk.finished.store(beyond, Release);
        self.desks[0].bell.ring();
    }
}
