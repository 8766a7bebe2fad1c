//! PEs of one node that can run rounds together, and the messages that a round carries.

use super::rounds::{Break, INLINE_BYTES, Rounds, Signature};
use super::sync_pool::{BOUNCE_BYTES, KEPT_BLOCKS, SLICE_UNIT, SyncBlockRef, SyncPool};
use super::tree::Links;
use crate::base::current::JobRef;
use crate::base::fatal::{Routine, fail};
use crate::boot::job::MAX_JOB_PES;
use crate::collective::members::Members;
use crate::conduit::ipc;
use std::marker::PhantomData;

/// What a round is for. Members that disagree are stopped, instead of reading each other wrongly.
#[derive(Clone, Copy)]
pub enum Purpose {
    Sync,
    /// Starting or stopping.
    Lifetime,
    Heap,
    Split,
    Broadcast {
        bytes: usize,
        root: usize,
    },
    Collect,
    Fcollect {
        bytes: usize,
    },
    AllToAll {
        /// From each member to each other.
        bytes: usize,
        source_stride: usize,
    },
    Reduce {
        bytes: usize,
    },
    Scan {
        bytes: usize,
    },
    /// The checker's or the profiler's own.
    Tool,
}

impl Purpose {
    /// Four bits of kind, 24 of root, which is enough for any PE, and 52 of size.
    #[inline]
    pub fn signature(self) -> Signature {
        const _: () = assert!(MAX_JOB_PES <= 1 << 24);
        let (kind, root, bytes) = match self {
            Self::Sync => (0, 0, 0),
            Self::Lifetime => (1, 0, 0),
            Self::Heap => (2, 0, 0),
            Self::Split => (3, 0, 0),
            Self::Broadcast { bytes, root } => (4, root, bytes),
            Self::Collect => (5, 0, 0),
            Self::Fcollect { bytes } => (6, 0, bytes),
            Self::AllToAll { bytes, source_stride } => (7, source_stride % (1 << 24), bytes),
            Self::Reduce { bytes } => (8, 0, bytes),
            Self::Scan { bytes } => (9, 0, bytes),
            Self::Tool => (10, 0, 0),
        };
        Signature { tag: kind << 12 | (root >> 12) as u16, arguments: (root << 52 | bytes) as u64 }
    }
}

/// The PE that has left the group. Only the first round of a collective can find that.
pub struct Closed(pub usize);

/// A core can be waiting for about this many bytes at once.
const PREPARED_UP_TO: usize = 1 << 10;

/// Hands out room in this member's two bounce buffers. It fills one while the other is being read.
#[derive(Default)]
struct BounceSpace {
    current: usize,
    used: usize,
    /// The last round with a message in each.
    last_round: [u64; 2],
}

pub struct NodeGroup {
    pub members: Members,
    pub rank: usize,
    pe: usize,
    rounds: Rounds,
    /// The address of each member's bounce buffers.
    bounce_buffers: Box<[usize]>,
    bounce_space: BounceSpace,
    /// Where this member's last long message lies in its bounce buffers, in units of `SLICE_UNIT`.
    label: u16,
    may_run_ahead: bool,
}

impl NodeGroup {
    /// `block_ref` gives the sync block of the member with each rank. This PE must be a member.
    pub fn new(
        pool: JobRef<SyncPool>,
        members: Members,
        block_ref: impl Fn(usize) -> SyncBlockRef,
    ) -> Self {
        let me = pool.me;
        let rank = members.rank(me.pe).expect("a group is made by its members");
        let refs = || (0..members.size).map(|rank| (members.pe(rank), block_ref(rank)));
        let base_round = refs().map(|(_, block)| block.last_round).max().unwrap_or(0);
        let blocks = refs().map(|(pe, block)| pool.block(pe, block.number)).collect();
        let tree = pool.locations_for_tree(members).map(|locations| Links::new(&locations, rank));
        // A root that runs ahead would not notice that a member had evicted the group.
        let may_run_ahead = tree.is_none() && refs().all(|(_, block)| block.number < KEPT_BLOCKS);
        let is_finalizing = Box::new(move |member| me.is_finalizing(members.pe(member)));
        Self {
            members,
            rank,
            pe: me.pe,
            rounds: Rounds::new(blocks, rank, base_round, tree, is_finalizing),
            bounce_buffers: refs()
                .map(|(pe, block)| pool.bounce_buffers(pe, block.number))
                .collect(),
            bounce_space: BounceSpace::default(),
            label: 0,
            may_run_ahead,
        }
    }

    /// This PE.
    #[inline]
    pub fn pe(&self) -> usize {
        self.pe
    }

    #[inline]
    pub fn has_tree(&self) -> bool {
        self.rounds.tree().is_some()
    }

    /// Whether the sender in `round_from` goes on without waiting.
    #[inline]
    pub fn may_run_ahead(&self) -> bool {
        self.may_run_ahead
    }

    /// Leaves the group, once the others have read the last round.
    pub fn close(self) {
        // Only a broadcast can end before every member has entered it.
        let routine = Routine(&"broadcast");
        if let Err(cause) = self.rounds.close() {
            mismatched(routine, explain(routine, self.members, cause).0);
        }
    }

    /// Room for this member's message of `bytes` in the next round, which is at most `BOUNCE_BYTES`.
    /// A message of up to `INLINE_BYTES` and a longer one may go in the same round.
    #[inline(always)]
    pub fn outgoing(&mut self, routine: Routine, bytes: usize) -> Result<*mut u8, Closed> {
        let room = if bytes <= INLINE_BYTES { self.rounds.take_slot() } else { self.bounce(bytes) };
        room.map_err(|cause| explain(routine, self.members, cause))
    }

    fn bounce(&mut self, bytes: usize) -> Result<*mut u8, Break> {
        assert!(bytes <= BOUNCE_BYTES);
        let space = &mut self.bounce_space;
        let other = 1 - space.current;
        let is_other_free = space.last_round[other] <= self.rounds.all_finished();
        // Starting afresh whenever it can keeps the same few lines in use.
        if is_other_free || space.used + bytes > BOUNCE_BYTES {
            if !is_other_free {
                self.rounds.await_finished(space.last_round[other])?;
            }
            (space.current, space.used) = (other, 0);
        }
        let offset = space.current * BOUNCE_BYTES + space.used;
        space.used += bytes.next_multiple_of(SLICE_UNIT);
        space.last_round[space.current] = self.rounds.next_round();
        self.label = (offset / SLICE_UNIT) as u16;
        Ok((self.bounce_buffers[self.rank] + offset) as *mut u8)
    }

    /// Takes the lines that the next long message will use from those who read them last, in case it
    /// is like this round's. That is then no longer on the way from one member to another.
    #[inline(always)]
    fn prepare_bounce(&self) {
        let BounceSpace { current, used, last_round } = self.bounce_space;
        if last_round[current] + 1 == self.rounds.next_round() && used <= PREPARED_UP_TO {
            let other = self.bounce_buffers[self.rank] + (1 - current) * BOUNCE_BYTES;
            ipc::prefetch_for_write(other as *const u8, used);
        }
    }

    /// A barrier. Waits until every member has posted.
    #[inline(always)]
    pub fn round(&mut self, routine: Routine, purpose: Purpose) -> Result<Round<'_>, Closed> {
        self.round_during(routine, purpose, || ())
    }

    /// The same, with `work` done while the others arrive. It must be harmless to repeat.
    #[inline(always)]
    pub fn round_during(
        &mut self,
        routine: Routine,
        purpose: Purpose,
        work: impl FnOnce(),
    ) -> Result<Round<'_>, Closed> {
        if self.has_tree() {
            std::hint::cold_path();
            work();
            return self.round_in_tree(routine, purpose, 0, &mut |_| ());
        }
        self.outgoing(routine, 0)?;
        self.rounds.post(purpose.signature(), self.label);
        work();
        self.rounds.await_all().map_err(|cause| explain(routine, self.members, cause))?;
        self.prepare_bounce();
        Ok(Round(self))
    }

    /// A barrier in a group that has a tree. Before this member posts, `absorb` is given each
    /// child's message of `bytes`.
    #[inline(never)]
    pub fn round_in_tree(
        &mut self,
        routine: Routine,
        purpose: Purpose,
        bytes: usize,
        absorb: &mut dyn FnMut(*const u8),
    ) -> Result<Round<'_>, Closed> {
        self.outgoing(routine, 0)?;
        let absorb = &mut |rounds: &Rounds, child| {
            absorb(incoming(rounds, &self.bounce_buffers, child, bytes));
        };
        let outcome = self.rounds.run_in_tree(purpose.signature(), self.label, absorb);
        outcome.map_err(|cause| explain(routine, self.members, cause))?;
        Ok(Round(self))
    }

    /// A round in which only the message of `sender` is read. Nobody need wait for anyone else.
    #[inline(always)]
    pub fn round_from(
        &mut self,
        routine: Routine,
        purpose: Purpose,
        sender: usize,
    ) -> Result<Round<'_>, Closed> {
        if !self.may_run_ahead {
            std::hint::cold_path();
            return self.round(routine, purpose);
        }
        self.outgoing(routine, 0)?;
        self.rounds.post(purpose.signature(), self.label);
        if sender == self.rank {
            // The readers of that slot hold its line, and the fence after a post would wait for it.
            ipc::prefetch_for_write(self.rounds.later_slot(), 1);
        }
        self.rounds.await_only(sender).map_err(|cause| explain(routine, self.members, cause))?;
        Ok(Round(self))
    }

    /// A round in which each member waits only for `previous`, as in a ring. It must come between
    /// two barriers of one collective, during which nobody can leave the group.
    pub fn pass_on(&mut self, routine: Routine, previous: usize) -> Result<(), Closed> {
        self.outgoing(routine, 0)?;
        self.rounds.post(Purpose::Sync.signature(), self.label);
        self.rounds
            .await_only(self.rank)
            .and_then(|()| self.rounds.await_only(previous))
            .map_err(|cause| explain(routine, self.members, cause))?;
        self.rounds.finish_reading();
        Ok(())
    }

    #[inline]
    pub fn sync(&mut self, routine: Routine) -> Result<(), Closed> {
        self.round(routine, Purpose::Sync).map(drop)
    }

    /// A barrier in which each member posts one value.
    #[inline(always)]
    pub fn exchange<T: Copy>(
        &mut self,
        routine: Routine,
        purpose: Purpose,
        value: T,
    ) -> Result<Values<'_, T>, Closed> {
        self.exchange_during(routine, purpose, value, || ())
    }

    /// The same, with `work` done as in `round_during`.
    #[inline(always)]
    pub fn exchange_during<T: Copy>(
        &mut self,
        routine: Routine,
        purpose: Purpose,
        value: T,
        work: impl FnOnce(),
    ) -> Result<Values<'_, T>, Closed> {
        const { assert!(size_of::<T>() <= INLINE_BYTES) };
        let room = self.outgoing(routine, size_of::<T>())?;
        // SAFETY: the room is big enough and aligned, and no member reads it before the round.
        unsafe { room.cast::<T>().write(value) };
        Ok(Values { round: self.round_during(routine, purpose, work)?, of_type: PhantomData })
    }
}

#[inline(always)]
fn incoming(rounds: &Rounds, bounce_buffers: &[usize], member: usize, bytes: usize) -> *const u8 {
    match rounds.message(member) {
        (inline_data, _) if bytes <= INLINE_BYTES => inline_data,
        (_, label) => (bounce_buffers[member] + usize::from(label) * SLICE_UNIT) as *const u8,
    }
}

/// Ends the job, unless a member has only left the group.
#[cold]
#[inline(never)]
fn explain(routine: Routine, members: Members, cause: Break) -> Closed {
    match cause {
        Break::Closed(member) => Closed(members.pe(member)),
        Break::Finalized(member) => finalized(routine, members.pe(member)),
        Break::OtherSignature(member) => mismatched(routine, members.pe(member)),
    }
}

#[cold]
pub fn mismatched(routine: Routine, pe: usize) -> ! {
    fail!(
        routine,
        "PE {pe} is in another collective, or passed another count or root to this one or to an \
         earlier broadcast; all PEs must make the same collective calls in the same order"
    )
}

#[cold]
pub fn finalized(routine: Routine, pe: usize) -> ! {
    fail!(routine, "PE {pe} exited or called shmem_finalize without making this collective call")
}

/// A completed round, whose messages stay readable until it is dropped.
pub struct Round<'a>(&'a NodeGroup);

impl Round<'_> {
    /// The message of `bytes` that `member` posted.
    #[inline(always)]
    pub fn incoming(&self, member: usize, bytes: usize) -> *const u8 {
        incoming(&self.0.rounds, &self.0.bounce_buffers, member, bytes)
    }
}

impl Drop for Round<'_> {
    #[inline(always)]
    fn drop(&mut self) {
        self.0.rounds.finish_reading();
    }
}

pub struct Values<'a, T> {
    pub round: Round<'a>,
    of_type: PhantomData<T>,
}

impl<T: Copy> Values<'_, T> {
    #[inline(always)]
    pub fn of(&self, member: usize) -> T {
        // SAFETY: the member posted the same purpose, so it wrote a `T`, and cannot overwrite it
        // while this round is held.
        unsafe { self.round.incoming(member, size_of::<T>()).cast::<T>().read() }
    }
}
