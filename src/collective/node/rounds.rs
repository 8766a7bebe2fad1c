//! The protocol under every collective of one node: in each round, each member posts a message.
//!
//! A member owns one sync block for each group that it is in, and is its only writer. To post round
//! `n`, it fills slot `n % SLOTS` and then stores `n` in the slot's `seq` (`Release`). Readers load
//! that with `Acquire`. There are three ways to complete a round:
//!
//! - Wait for every other member's slot. This is a barrier.
//! - In a tree: wait for the children's slots, post, wait for the parent's `released`, and store
//!   one's own. This is a barrier too, after which any member's slot may be read.
//! - Wait for one member's slot, or for none. This lets the root of a broadcast run ahead.
//!
//! A slot is reused once every member has finished reading it. A member posts a round only after it
//! has read the one before, so a barrier shows that. Otherwise each member's `finished` does.
//!
//! A slot also holds a hash of the signatures of all rounds so far. So a member that skipped the
//! comparison in one round makes it in the next, or when it leaves the group.
//!
//! Round numbers only rise in a sync block, from one group to the next. A member leaves without the
//! others' help: it waits until they have finished reading, then moves its numbers past any round
//! that they could start. They see that as `Break::Closed`.

use super::tree::Links;
use crate::base::bell::Bell;
use crate::base::current::JobRef;
use crate::base::primitives::AtomicU64;
use crate::base::wait;
use std::cell::UnsafeCell;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};

/// The bytes that travel in a slot itself.
pub const INLINE_BYTES: usize = 112;

/// How many rounds a member may be ahead of the slowest. Tests run out of slots sooner.
const SLOTS: u64 = if cfg!(test) { 2 } else { 16 };

/// A member that leaves adds this to its last round. One that stays is never half as far ahead.
const CLOSED_GAP: u64 = 4 * SLOTS;

/// A `seq` is a round's number above a label, which the poster chooses.
const LABEL_BITS: u32 = u16::BITS;

/// What a round is for, with the arguments that its members must all pass.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Signature {
    pub tag: u16,
    pub arguments: u64,
}

#[derive(Default)]
#[repr(C, align(128))]
struct Slot {
    seq: AtomicU64,
    /// Written before `seq` and read after it, like the data.
    history: AtomicU64,
    inline_data: UnsafeCell<[u128; INLINE_BYTES / 16]>,
}

/// A round's number, in a cache line of its own.
#[derive(Default)]
#[repr(C, align(128))]
struct Counter(AtomicU64);

/// All zeros is a sync block that has never been used.
#[derive(Default)]
#[repr(C)]
pub struct SyncBlock {
    slots: [Slot; SLOTS as usize],
    /// The last round that the owner has finished reading.
    finished: Counter,
    /// In a tree, the last round that the owner knows every member to have posted.
    released: Counter,
    /// In a tree, those who wait for the owner sleep on this. Otherwise all use the first member's.
    bell: Bell,
    /// See `active_set.rs`.
    pub offer: AtomicU64,
}

// SAFETY: inline data is reached only through raw pointers, in the turns that the protocol gives.
unsafe impl Sync for SyncBlock {}

impl SyncBlock {
    /// No round above this has been posted here. Steady while the sync block is in no group.
    pub fn last_round(&self) -> u64 {
        self.finished.0.load(Relaxed)
    }

    #[inline(always)]
    fn slot(&self, round: u64) -> &Slot {
        &self.slots[(round % SLOTS) as usize]
    }
}

/// Why a round cannot complete, and the rank of the member that is the cause.
#[derive(Debug, PartialEq)]
pub enum Break {
    Closed(usize),
    OtherSignature(usize),
    Finalized(usize),
}

/// One member's view of a group's sync blocks.
pub struct Rounds {
    blocks: Box<[JobRef<SyncBlock>]>,
    own: JobRef<SyncBlock>,
    rank: usize,
    tree: Option<Links>,
    /// Whether the member of a rank is in finalize, and so will post nothing more.
    is_finalizing: Box<dyn Fn(usize) -> bool + Send>,
    /// The last round that this member has posted.
    posted: u64,
    history: u64,
    /// Every member is known to have finished reading this round.
    all_finished: u64,
    /// Whether some member's signature of the last round has not been compared with ours.
    is_unchecked: bool,
}

impl Rounds {
    /// All members pass the same `base_round`, no less than any sync block's `last_round`. They all
    /// pass their links in one tree, or none does.
    pub fn new(
        blocks: Box<[JobRef<SyncBlock>]>,
        rank: usize,
        base_round: u64,
        tree: Option<Links>,
        is_finalizing: Box<dyn Fn(usize) -> bool + Send>,
    ) -> Self {
        let own = blocks[rank];
        own.finished.0.store(base_round, Release);
        Self {
            blocks,
            own,
            rank,
            tree,
            is_finalizing,
            posted: base_round,
            history: 0,
            all_finished: base_round,
            is_unchecked: false,
        }
    }

    #[inline(always)]
    pub fn tree(&self) -> Option<&Links> {
        self.tree.as_ref()
    }

    #[inline(always)]
    pub fn next_round(&self) -> u64 {
        self.posted + 1
    }

    #[inline(always)]
    pub fn all_finished(&self) -> u64 {
        self.all_finished
    }

    /// Waits until the next round's slot is free, and returns its data, which is aligned for any type.
    /// This must come before each round.
    #[inline(always)]
    pub fn take_slot(&mut self) -> Result<*mut u8, Break> {
        if self.next_round() > self.all_finished + SLOTS {
            // For half of the slots, so that the others' counters are seldom read.
            self.await_finished(self.next_round() - SLOTS.div_ceil(2))?;
        }
        Ok(self.own.slot(self.next_round()).inline_data.get().cast())
    }

    /// The address of a slot that this member will post soon, but that nobody is waiting for yet.
    #[inline(always)]
    pub fn later_slot(&self) -> *const u8 {
        std::ptr::from_ref(self.own.slot(self.posted + 3)).cast()
    }

    /// The data and the label that `member` posted in the last round, which must have been awaited.
    #[inline(always)]
    pub fn message(&self, member: usize) -> (*const u8, u16) {
        let slot = self.blocks[member].map(|block| block.slot(self.posted));
        (slot.inline_data.get().cast(), slot.seq.load(Relaxed) as u16)
    }

    #[inline(always)]
    fn begin(&mut self, Signature { tag, arguments }: Signature) {
        const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
        let signature = arguments ^ u64::from(tag).wrapping_mul(ODD);
        self.history = (self.history ^ signature).wrapping_mul(ODD).rotate_left(29);
        self.posted += 1;
    }

    #[inline(always)]
    fn publish(&self, label: u16) {
        let slot = self.own.slot(self.posted);
        slot.history.store(self.history, Release);
        slot.seq.store(self.posted << LABEL_BITS | u64::from(label), Release);
    }

    /// Posts the next round. `await_all` or `await_only` must follow.
    #[inline(always)]
    pub fn post(&mut self, signature: Signature, label: u16) {
        self.begin(signature);
        self.publish(label);
    }

    /// Completes the round as a barrier.
    #[inline(always)]
    pub fn await_all(&mut self) -> Result<(), Break> {
        // Each starts with the next member, so that they do not all ask for one line at once.
        for member in self.rank + 1..self.rank + self.blocks.len() {
            let member = member.checked_sub(self.blocks.len()).unwrap_or(member);
            if let Err(cause) = self.await_post(member, 0) {
                return self.abandon(cause);
            }
        }
        // Ringing here, not after posting, keeps the fence off the path to the others' slots. The
        // last member to post never sleeps, so it gets here.
        self.blocks[0].bell.ring();
        (self.all_finished, self.is_unchecked) = (self.posted - 1, false);
        Ok(())
    }

    /// Completes the round once `sender`, which may be this member, has posted it.
    #[inline(always)]
    pub fn await_only(&mut self, sender: usize) -> Result<(), Break> {
        if sender == self.rank {
            self.blocks[0].bell.ring();
        } else if let Err(cause) = self.await_post(sender, 0) {
            return self.abandon(cause);
        }
        self.is_unchecked = true;
        Ok(())
    }

    /// Runs a round as a barrier, in a group that has a tree. Before this member posts, `absorb` is
    /// given the rank of each child, whose message may then be read.
    pub fn run_in_tree(
        &mut self,
        signature: Signature,
        label: u16,
        absorb: &mut dyn FnMut(&Self, usize),
    ) -> Result<(), Break> {
        self.begin(signature);
        let outcome = self.climb_and_release(label, absorb);
        self.all_finished = self.posted - 1;
        outcome.or_else(|cause| self.abandon(cause))
    }

    fn climb_and_release(
        &self,
        label: u16,
        absorb: &mut dyn FnMut(&Self, usize),
    ) -> Result<(), Break> {
        let Links { parent, children } = self.tree.as_ref().expect("the group has a tree");
        for &child in children {
            self.await_post(child, child)?;
            absorb(self, child);
        }
        self.publish(label);
        if let &Some(parent) = parent {
            self.own.bell.ring();
            let released = &self.blocks[parent].released.0;
            if self.await_word(released, self.posted, parent, Some(parent))? > self.posted {
                return Err(Break::Closed(parent));
            }
        }
        if !children.is_empty() {
            self.own.released.0.store(self.posted, Release);
            self.own.bell.ring();
        }
        Ok(())
    }

    /// Takes back a round that nobody can complete, so that `close` does not wait for it, and wakes
    /// the others to find the same.
    #[cold]
    fn abandon(&mut self, cause: Break) -> Result<(), Break> {
        (self.posted, self.is_unchecked) = (self.posted - 1, false);
        self.blocks[0].bell.ring();
        Err(cause)
    }

    #[inline(always)]
    fn await_post(&self, member: usize, bell_owner: usize) -> Result<(), Break> {
        let slot = self.blocks[member].slot(self.posted);
        let seq =
            self.await_word(&slot.seq, self.posted << LABEL_BITS, member, Some(bell_owner))?;
        if seq >> LABEL_BITS == self.posted && slot.history.load(Acquire) == self.history {
            return Ok(());
        }
        std::hint::cold_path();
        // Read again: since the first time, the member may have left and reused the slot.
        Err(match slot.seq.load(Acquire) >> LABEL_BITS == self.posted {
            true => Break::OtherSignature(member),
            false => Break::Closed(member),
        })
    }

    /// Returns a word of `member` once it is at least `least`.
    #[inline(always)]
    fn await_word(
        &self,
        word: &AtomicU64,
        least: u64,
        member: usize,
        bell_owner: Option<usize>,
    ) -> Result<u64, Break> {
        let seen = wait::spin_for(|| Some(word.load(Acquire)).filter(|&seen| seen >= least));
        seen.map_or_else(|| self.await_word_slowly(word, least, member, bell_owner), Ok)
    }

    #[cold]
    #[inline(never)]
    fn await_word_slowly(
        &self,
        word: &AtomicU64,
        least: u64,
        member: usize,
        bell_owner: Option<usize>,
    ) -> Result<u64, Break> {
        let poll = || {
            // Asked first: a member may post and then finalize between the two loads.
            let is_finalizing = (self.is_finalizing)(member);
            match word.load(Acquire) {
                seen if seen >= least => Some(Ok(seen)),
                _ => is_finalizing.then_some(Err(Break::Finalized(member))),
            }
        };
        match bell_owner {
            Some(owner) => wait::until_rung(&self.blocks[owner].bell, poll),
            None => wait::until(poll),
        }
    }

    /// Waits until every member has finished reading `round`, which this one has.
    #[inline(never)]
    pub fn await_finished(&mut self, round: u64) -> Result<(), Break> {
        let mut least = self.posted;
        for (member, block) in self.blocks.iter().enumerate() {
            match self.await_word(&block.finished.0, round, member, None)? {
                finished if finished <= self.posted + CLOSED_GAP / 2 => least = least.min(finished),
                _ => return Err(Break::Closed(member)),
            }
        }
        self.all_finished = least;
        Ok(())
    }

    /// Says that this member has read all that it will of the last round.
    #[inline(always)]
    pub fn finish_reading(&self) {
        self.own.finished.0.store(self.posted, Release);
    }

    /// Leaves the group, after which the sync block is free for another. Fails if the last round
    /// was unchecked and turns out not to match.
    pub fn close(self) -> Result<(), Break> {
        let beyond = self.posted + CLOSED_GAP;
        for (member, block) in self.blocks.iter().enumerate() {
            let finished = self.await_word(&block.finished.0, self.posted, member, None)?;
            if self.is_unchecked {
                if (self.posted + 1..beyond).contains(&finished) {
                    return Err(Break::OtherSignature(member));
                }
                // A member that has left has made this comparison itself.
                if let other @ Err(Break::OtherSignature(_)) = self.await_post(member, 0) {
                    return other;
                }
            }
        }
        for slot in &self.own.slots {
            slot.seq.store(beyond << LABEL_BITS, Release);
        }
        self.own.released.0.store(beyond, Release);
        self.own.finished.0.store(beyond, Release);
        self.blocks[if self.tree.is_some() { self.rank } else { 0 }].bell.ring();
        Ok(())
    }
}
