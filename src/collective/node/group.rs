//! PEs of one node that can run rounds together, and the messages that a round carries.

use super::rounds::{Break, INLINE_BYTES, Rounds, Signature};
use super::sync_pool::{BOUNCE_BYTES, SyncBlockRef, SyncPool};
use crate::base::current::JobRef;
use crate::base::fatal::{Routine, fail};
use crate::boot::job::MAX_JOB_PES;
use crate::collective::members::Members;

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

pub struct NodeGroup {
    pub members: Members,
    pub rank: usize,
    pool: JobRef<SyncPool>,
    rounds: Rounds,
    bounce_buffer: Vec<usize>,
}

impl NodeGroup {
    /// `block_ref` gives the sync block of the member with each rank. This PE must be a member.
    pub fn new(
        pool: JobRef<SyncPool>,
        members: Members,
        block_ref: impl Fn(usize) -> SyncBlockRef,
    ) -> Self {
        let rank = members.rank(pool.me.pe).expect("a group is made by its members");
        let booked = || (0..members.size).map(|rank| (members.pe(rank), block_ref(rank)));
        let base_round = booked().map(|(_, block_ref)| block_ref.last_round).max().unwrap_or(0);
        let rounds = booked().map(|(pe, block_ref)| pool.block(pe, block_ref.number)).collect();
        let bounce_buffer =
            booked().map(|(pe, block_ref)| pool.bounce_buffer(pe, block_ref.number)).collect();
        Self { members, rank, pool, rounds: Rounds::new(rounds, rank, base_round), bounce_buffer }
    }

    /// This PE.
    #[inline]
    pub fn pe(&self) -> usize {
        self.pool.me.pe
    }

    /// Leaves the group, without waiting for the others to.
    pub fn close(self) {
        self.rounds.close();
    }

    #[inline]
    fn message(&self, member: usize, round: u64, bytes: usize) -> *mut u8 {
        if bytes <= INLINE_BYTES {
            return self.rounds.block(member).inline_data(round);
        }
        assert!(bytes <= BOUNCE_BYTES);
        (self.bounce_buffer[member] + round as usize % 2 * BOUNCE_BYTES) as *mut u8
    }

    /// Room for a message of `bytes` in the next round. A message of up to `INLINE_BYTES` and a
    /// longer one have separate messages.
    #[inline]
    pub fn outgoing(&mut self, bytes: usize) -> *mut u8 {
        self.message(self.rank, self.rounds.completed() + 1, bytes)
    }

    /// Waits until every member has posted.
    pub fn round(&mut self, routine: Routine, purpose: Purpose) -> Result<Round<'_>, Closed> {
        let (me, members) = (self.pool.me, self.members);
        match self.rounds.round(purpose.signature(), |member| me.is_finalizing(members.pe(member)))
        {
            Ok(()) => Ok(Round(self)),
            Err(Break::Closed(member)) => Err(Closed(members.pe(member))),
            Err(Break::Finalized(member)) => finalized(routine, members.pe(member)),
            Err(Break::OtherSignature(member)) => mismatched(routine, members.pe(member)),
        }
    }

    pub fn sync(&mut self, routine: Routine) -> Result<(), Closed> {
        self.round(routine, Purpose::Sync).map(drop)
    }

    /// A round in which each member posts one value.
    pub fn exchange<T: Copy>(
        &mut self,
        routine: Routine,
        purpose: Purpose,
        value: T,
    ) -> Result<Values<'_, T>, Closed> {
        const { assert!(size_of::<T>() <= INLINE_BYTES) };
        // SAFETY: the note is big enough and aligned, and no member reads it before the round.
        unsafe { self.outgoing(size_of::<T>()).cast::<T>().write(value) };
        Ok(Values { round: self.round(routine, purpose)?, of_type: std::marker::PhantomData })
    }
}

#[cold]
pub fn mismatched(routine: Routine, pe: usize) -> ! {
    fail!(
        routine,
        "PE {pe} is in another collective, or passed another count or root; \
         all PEs must make the same collective calls in the same order"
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
    #[inline]
    pub fn incoming(&self, member: usize, bytes: usize) -> *const u8 {
        self.0.message(member, self.0.rounds.completed(), bytes)
    }
}

impl Drop for Round<'_> {
    #[inline]
    fn drop(&mut self) {
        self.0.rounds.finish_reading();
    }
}

pub struct Values<'a, T> {
    pub round: Round<'a>,
    of_type: std::marker::PhantomData<T>,
}

impl<T: Copy> Values<'_, T> {
    #[inline]
    pub fn of(&self, member: usize) -> T {
        // SAFETY: the member posted the same purpose, so it wrote a `T`, and cannot overwrite it
        // while this round is held.
        unsafe { self.round.incoming(member, size_of::<T>()).cast::<T>().read() }
    }
}
