//! PEs of one node that can run rounds together, and the messages that a round carries.

use super::desks::{BULK_BYTES, Booking, Desks};
use super::members::Members;
use super::round::{Break, Circle, NOTE_BYTES, Signature};
use crate::boot::job::MAX_JOB_PES;
use crate::sys::fatal::{Routine, fail};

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
    pub(super) fn signature(self) -> Signature {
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

pub struct Group {
    pub members: Members,
    pub rank: usize,
    desks: &'static Desks,
    circle: Circle,
    bulk: Vec<usize>,
}

impl Group {
    /// `booking` gives the desk of the member with each rank. This PE must be a member.
    pub fn new(
        desks: &'static Desks,
        members: Members,
        booking: impl Fn(usize) -> Booking,
    ) -> Self {
        let rank = members.rank(desks.me.pe).expect("a group is made by its members");
        let booked = || (0..members.size).map(|rank| (members.pe(rank), booking(rank)));
        let floor = booked().map(|(_, booking)| booking.high_water).max().unwrap_or(0);
        let circle = booked().map(|(pe, booking)| desks.desk(pe, booking.number)).collect();
        let bulk = booked().map(|(pe, booking)| desks.bulk(pe, booking.number)).collect();
        Self { members, rank, desks, circle: Circle::new(circle, rank, floor), bulk }
    }

    /// This PE.
    #[inline]
    pub fn pe(&self) -> usize {
        self.desks.me.pe
    }

    /// Leaves the group, without waiting for the others to.
    pub fn close(self) {
        self.circle.close();
    }

    #[inline]
    fn tray(&self, member: usize, round: u64, bytes: usize) -> *mut u8 {
        if bytes <= NOTE_BYTES {
            return self.circle.desk(member).note(round);
        }
        assert!(bytes <= BULK_BYTES);
        (self.bulk[member] + round as usize % 2 * BULK_BYTES) as *mut u8
    }

    /// Room for a message of `bytes` in the next round. A message of up to `NOTE_BYTES` and a
    /// longer one have separate trays.
    #[inline]
    pub fn outgoing(&mut self, bytes: usize) -> *mut u8 {
        self.tray(self.rank, self.circle.completed() + 1, bytes)
    }

    /// Waits until every member has posted.
    pub fn round(&mut self, routine: Routine, purpose: Purpose) -> Result<Round<'_>, Closed> {
        let (me, members) = (self.desks.me, self.members);
        match self.circle.round(purpose.signature(), |member| me.has_departed(members.pe(member))) {
            Ok(()) => Ok(Round(self)),
            Err(Break::Closed(member)) => Err(Closed(members.pe(member))),
            Err(Break::Departed(member)) => departed(routine, members.pe(member)),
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
        const { assert!(size_of::<T>() <= NOTE_BYTES) };
        // SAFETY: the note is big enough and aligned, and no member reads it before the round.
        unsafe { self.outgoing(size_of::<T>()).cast::<T>().write(value) };
        Ok(Values { round: self.round(routine, purpose)?, of_type: std::marker::PhantomData })
    }
}

#[cold]
pub(super) fn mismatched(routine: Routine, pe: usize) -> ! {
    fail!(
        routine,
        "PE {pe} is in another collective, or passed another count or root; \
         all PEs must make the same collective calls in the same order"
    )
}

#[cold]
pub(super) fn departed(routine: Routine, pe: usize) -> ! {
    fail!(routine, "PE {pe} exited or called shmem_finalize without making this collective call")
}

/// A completed round, whose messages stay readable until it is dropped.
pub struct Round<'a>(&'a Group);

impl Round<'_> {
    /// The message of `bytes` that `member` posted.
    #[inline]
    pub fn incoming(&self, member: usize, bytes: usize) -> *const u8 {
        self.0.tray(member, self.0.circle.completed(), bytes)
    }
}

impl Drop for Round<'_> {
    #[inline]
    fn drop(&mut self) {
        self.0.circle.finish_reading();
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
