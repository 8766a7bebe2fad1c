//! The protocol under every collective: each member posts a message and reads everyone's.
//!
//! A member owns one sync block for each group that it is in, and is the only writer of its sequence words. To
//! take part in round `n` it fills message `n % 2`, stores `n` in that message's sequence word (`Release`), and
//! waits to load `n` from every other member's (`Acquire`). So a round is a barrier, and costs one
//! cache-line transfer. Two messages are enough: whoever posts round `n + 2` has seen everyone post
//! `n + 1`, which they do only after reading round `n`.
//!
//! Round numbers only ever rise on a sync block, from one group to the next. A member leaves a group
//! without the others' help: it waits until they have finished reading the last round, then moves
//! its sequence words past any round that they could start. They see that as `Break::Closed`.

use crate::base::bell::Bell;
use crate::base::current::JobRef;
use crate::base::primitives::AtomicU64;
use crate::base::wait;
use std::cell::UnsafeCell;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};

/// The bytes that travel beside a sequence word.
pub const INLINE_BYTES: usize = 112;

/// A sequence word is a round's number above its signature's tag.
const TAG_BITS: u32 = u16::BITS;

/// What a round is for, with the arguments that its members must all pass.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Signature {
    pub tag: u16,
    pub arguments: u64,
}

#[derive(Default)]
#[repr(C, align(128))]
struct Message {
    seq: AtomicU64,
    /// Of the signature. Written before the sequence word and read after it, like the note.
    arguments: AtomicU64,
    inline_data: UnsafeCell<[u128; INLINE_BYTES / 16]>,
}

/// All zeros is a sync block that has never been used.
#[derive(Default)]
#[repr(C)]
pub struct SyncBlock {
    messages: [Message; 2],
    /// The last round that the owner has finished reading.
    finished: AtomicU64,
    /// See `active_set.rs`.
    pub offer: AtomicU64,
    /// A group's members all sleep on the bell of the first one's sync block.
    bell: Bell,
}

// SAFETY: a note is reached only through raw pointers, in the turns that the protocol gives.
unsafe impl Sync for SyncBlock {}

impl SyncBlock {
    /// No round above this has been posted here. Steady while the sync block is in no group.
    pub fn last_round(&self) -> u64 {
        self.finished.load(Relaxed)
    }

    fn message(&self, round: u64) -> &Message {
        &self.messages[round as usize % 2]
    }

    /// Aligned for any type.
    pub fn inline_data(&self, round: u64) -> *mut u8 {
        self.message(round).inline_data.get().cast()
    }
}

/// Why a round cannot complete, and which member is the cause.
#[derive(Debug, PartialEq)]
pub enum Break {
    Closed(usize),
    OtherSignature(usize),
    Finalized(usize),
}

/// One member's view of a group's sync blocks.
pub struct Rounds {
    blocks: Vec<JobRef<SyncBlock>>,
    rank: usize,
    completed: u64,
}

impl Rounds {
    /// All members pass the same `base_round`, no less than any of the sync blocks' high water.
    pub fn new(blocks: Vec<JobRef<SyncBlock>>, rank: usize, base_round: u64) -> Self {
        let rounds = Self { blocks, rank, completed: base_round };
        rounds.finish_reading();
        rounds
    }

    pub fn block(&self, member: usize) -> JobRef<SyncBlock> {
        self.blocks[member]
    }

    /// The last round whose messages may be read. The next one's may be written.
    pub fn completed(&self) -> u64 {
        self.completed
    }

    /// Posts the next round and waits for everyone's. `finalized` says whether a member has left
    /// for good.
    #[inline]
    pub fn round(
        &mut self,
        Signature { tag, arguments }: Signature,
        finalized: impl Fn(usize) -> bool,
    ) -> Result<(), Break> {
        let round = self.completed + 1;
        let seq = round << TAG_BITS | u64::from(tag);
        let own = self.blocks[self.rank].message(round);
        own.arguments.store(arguments, Relaxed);
        own.seq.store(seq, Release);
        let seq_of = |member: usize| self.blocks[member].message(round).seq.load(Acquire);
        let bell = &self.blocks[0].bell;
        let mut next = 0;
        let outcome = wait::until_rung(bell, || {
            while next < self.blocks.len() {
                if next != self.rank && seq_of(next) != seq {
                    // Asked first: a member may post and then depart between the two loads.
                    let finalized = finalized(next);
                    return match seq_of(next) {
                        posted if posted == seq => continue,
                        posted if posted >> TAG_BITS > round => Some(Err(Break::Closed(next))),
                        posted if posted >> TAG_BITS == round => {
                            Some(Err(Break::OtherSignature(next)))
                        }
                        _ => finalized.then_some(Err(Break::Finalized(next))),
                    };
                }
                if next != self.rank
                    && self.blocks[next].message(round).arguments.load(Relaxed) != arguments
                {
                    return Some(Err(Break::OtherSignature(next)));
                }
                next += 1;
            }
            Some(Ok(()))
        });
        // Ringing here, not after posting, keeps the fence off the path to the others' sequence words.
        // The last member to post never sleeps, so it gets here.
        bell.ring();
        outcome.map(|()| self.completed = round)
    }

    /// Says that this member has read all it will of the completed round.
    #[inline]
    pub fn finish_reading(&self) {
        self.blocks[self.rank].finished.store(self.completed, Release);
    }

    /// Leaves the group. The sync block is then free for another.
    pub fn close(self) {
        // Each member has posted the completed round, so this waits only for code already running.
        for block in &self.blocks {
            wait::until(|| (block.finished.load(Acquire) >= self.completed).then_some(()));
        }
        let (block, beyond) = (self.blocks[self.rank], self.completed + 2);
        for message in &block.messages {
            message.seq.store(beyond << TAG_BITS, Release);
        }
        block.finished.store(beyond, Release);
        self.blocks[0].bell.ring();
    }
}
