//! Checks a collective's arguments, finds its group, and runs it.

use super::observed::Gathering;
use super::strided::{self, Shape};
use super::team::{self, TeamHandle};
use super::{check, lifetime, undefined};
use crate::collective::active_set;
use crate::collective::arithmetic::Combiner;
use crate::collective::group::{Closed, Purpose};
use crate::collective::members::Members;
use crate::collective::movement::Buffer;
use crate::collective::party::Party;
use crate::collective::reduce::Reach;
use crate::conduit::{self, Strides};
use crate::segment::address::{Access, Place};
use crate::sys::fatal::{Routine, fail};
use crate::sys::objects;
use crate::tools::event::{Collective, Extent, Kind, Meeting, Venue};
use crate::tools::waits::{self, Awaited};
use std::ffi::{c_int, c_long};

/// Who takes part in a collective.
#[derive(Clone, Copy)]
pub enum Among {
    Team(TeamHandle),
    ActiveSet { start: c_int, log_stride: c_int, size: c_int, sync: *mut c_long, work: usize },
}

impl Among {
    pub const WORLD: Self = Self::Team(TeamHandle::WORLD);

    /// Adds the address of an active set's `pWrk`, which only the checker looks at.
    pub fn with_work(mut self, address: usize) -> Self {
        if let Self::ActiveSet { work, .. } = &mut self {
            *work = address;
        }
        self
    }

    pub fn members(self, routine: Routine) -> Members {
        self.meeting(routine).members
    }

    /// Ends the job unless this PE is a member.
    pub(super) fn meeting(self, routine: Routine) -> Meeting {
        match self {
            Self::Team(team) => {
                Meeting { members: team::members(routine, team), venue: Venue::Team(team.0) }
            }
            Self::ActiveSet { start, log_stride, size, sync, .. } => Meeting {
                members: active_members(
                    routine,
                    lifetime::running(routine),
                    start,
                    log_stride,
                    size,
                ),
                venue: Venue::ActiveSet(sync as usize),
            },
        }
    }

    #[inline]
    pub(super) fn run(
        self,
        routine: Routine,
        collective: impl FnMut(&mut Party) -> Result<(), Closed>,
    ) {
        match self {
            Self::Team(team) => team::run(routine, team, collective),
            Self::ActiveSet { start, log_stride, size, sync, .. } => {
                let instance = lifetime::running(routine);
                let members = active_members(routine, instance, start, log_stride, size);
                let key = checked_sync_key(routine, sync);
                waits::during(&|| (routine, Awaited::members(self.meeting(routine))), || {
                    active_set::run(routine, &instance.desks, members, key, collective)
                });
            }
        }
    }
}

/// A number for a `pSync` that is the same on every PE. Its words are never used, so a shared
/// library's static will do, though that is not symmetric.
#[inline]
pub(super) fn sync_key(sync: *mut c_long) -> Option<usize> {
    /// Half a terabyte up, so as not to meet the offset of a symmetric `pSync`.
    const IN_LIBRARY: usize = 1 << 39;
    let in_library =
        || Some(IN_LIBRARY | (objects::static_id(sync as usize)? as usize % IN_LIBRARY));
    Place::of(sync as usize, 1, Access::Write).map(Place::offset).or_else(in_library)
}

/// The same, or ends the job.
#[inline]
pub(super) fn checked_sync_key(routine: Routine, sync: *mut c_long) -> usize {
    sync_key(sync).unwrap_or_else(|| check::not_symmetric(routine, "pSync", sync as usize, 1))
}

fn active_members(
    routine: Routine,
    instance: &lifetime::Instance,
    start: c_int,
    log_stride: c_int,
    size: c_int,
) -> Members {
    let set = format_args!("PE_start {start}, logPE_stride {log_stride}, PE_size {size}");
    let (n_pes, stride) =
        (instance.me.n_pes(), (0..31).contains(&log_stride).then(|| 1 << log_stride));
    let members = stride.and_then(|it| Members::all(n_pes).subset(start.into(), it, size.into()));
    match members {
        None => fail!(routine, "the active set ({set}) is out of range for {n_pes} PEs"),
        Some(members) if members.rank(instance.me.pe).is_none() => {
            fail!(routine, "this PE is not in the active set ({set}); only its PEs may call")
        }
        Some(members) => members,
    }
}

/// A collective's two buffers, with the size of their elements.
#[derive(Clone, Copy)]
pub struct Arrays {
    dest: *mut u8,
    source: *const u8,
    element: usize,
    alignment: usize,
}

impl Arrays {
    pub fn new<T>(dest: *mut T, source: *const T) -> Self {
        Self {
            dest: dest.cast(),
            source: source.cast(),
            element: size_of::<T>(),
            alignment: align_of::<T>(),
        }
    }

    /// A call on these arrays, with the bytes that this PE writes and reads.
    fn describe(
        self,
        kind: Kind,
        numbers: &[(&'static str, i64)],
        [dest, source]: [usize; 2],
    ) -> Collective {
        let (dest, source) = (Extent::new(self.dest, dest), Extent::new(self.source, source));
        Collective { dest, source, alignment: self.alignment, ..Collective::new(kind, numbers) }
    }

    fn dest(self, routine: Routine, bytes: usize) -> Buffer {
        check::symmetric(routine, "dest", self.dest, bytes, Access::Write)
    }

    fn source(self, routine: Routine, bytes: usize) -> Buffer {
        check::symmetric(routine, "source", self.source, bytes, Access::Read)
    }
}

pub fn sync(routine: Routine, mut among: Among) {
    if undefined::skips_collective(routine, &mut among) {
        return;
    }
    let _seen = Gathering::plain(routine, among, Kind::Sync, &[]);
    among.run(routine, |party| party.sync(routine));
}

pub fn barrier(routine: Routine, mut among: Among) {
    if undefined::skips_collective(routine, &mut among) {
        return;
    }
    let _seen = Gathering::plain(routine, among, Kind::Barrier, &[]);
    among.run(routine, |party| {
        conduit::quiet_network();
        party.sync(routine)
    });
}

/// A team's broadcast writes the root's `dest` too; an active set's does not.
pub fn broadcast(routine: Routine, mut among: Among, arrays: Arrays, count: usize, root: c_int) {
    if undefined::skips_collective(routine, &mut among) {
        return;
    }
    let bytes = check::bytes(routine, "nelems", count, arrays.element);
    let _seen = Gathering::begin(routine, among, move |rank, _| {
        let (is_root, is_team) = (rank as c_int == root, matches!(among, Among::Team(_)));
        let used = [is_team || !is_root, is_root].map(|is_used| if is_used { bytes } else { 0 });
        arrays.describe(
            Kind::Broadcast,
            &[("PE_root", root.into()), ("nelems", count as i64)],
            used,
        )
    });
    among.run(routine, |party| {
        let root = check::rank(routine, "PE_root", root, party.size());
        let is_root = party.rank() == root;
        let receives = !is_root || matches!(among, Among::Team(_));
        let dest = receives.then(|| arrays.dest(routine, bytes));
        let source = arrays.source(routine, if is_root { bytes } else { 0 });
        // SAFETY: each buffer was checked for the bytes that this PE uses.
        unsafe { party.broadcast(routine, (dest, source), bytes, root) }
    });
}

pub fn collect(routine: Routine, among: Among, arrays: Arrays, count: usize) {
    concatenate(routine, among, arrays, count, |_| Purpose::Collect);
}

pub fn fcollect(routine: Routine, among: Among, arrays: Arrays, count: usize) {
    concatenate(routine, among, arrays, count, |bytes| Purpose::Fcollect { bytes });
}

fn concatenate(
    routine: Routine,
    mut among: Among,
    arrays: Arrays,
    count: usize,
    purpose: fn(usize) -> Purpose,
) {
    if undefined::skips_collective(routine, &mut among) {
        return;
    }
    let bytes = check::bytes(routine, "nelems", count, arrays.element);
    let source = arrays.source(routine, bytes);
    let seen = Gathering::begin(routine, among, move |_, _| match purpose(bytes) {
        Purpose::Collect => arrays.describe(Kind::Collect, &[], [bytes; 2]),
        _ => arrays.describe(Kind::Fcollect, &[("nelems", count as i64)], [bytes; 2]),
    });
    let dest = |total| {
        if let Some(seen) = &seen {
            seen.fills(Extent::new(arrays.dest, total));
        }
        arrays.dest(routine, total)
    };
    // SAFETY: the source was checked, and `dest` is once its length is known.
    among.run(routine, |party| unsafe {
        party.collect(routine, purpose(bytes), dest, source, bytes)
    });
}

pub fn all_to_all(
    routine: Routine,
    mut among: Among,
    arrays: Arrays,
    [dest_stride, source_stride]: [isize; 2],
    count: usize,
) {
    if undefined::skips_collective(routine, &mut among) {
        return;
    }
    let _seen = Gathering::begin(routine, among, move |_, size| {
        let extent = |start: *const u8, stride: isize| {
            let stride = stride.max(1).saturating_mul(arrays.element as isize);
            Extent::strided(start as usize, arrays.element, count.saturating_mul(size), stride)
        };
        let numbers =
            [("nelems", count as i64), ("dst", dest_stride as i64), ("sst", source_stride as i64)];
        let (dest, source) =
            (extent(arrays.dest, dest_stride), extent(arrays.source, source_stride));
        Collective { dest, source, ..arrays.describe(Kind::AllToAll, &numbers, [0; 2]) }
    });
    among.run(routine, |party| {
        if dest_stride < 1 || source_stride < 1 {
            fail!(routine, "dst {dest_stride} and sst {source_stride} must both be at least 1");
        }
        let shape =
            Shape { element: arrays.element, dest_stride, source_stride, block: 1, blocks: count };
        let Some(strides) = shape.in_bytes(routine) else {
            let nothing = Strides { block: 0, blocks: 0, dest: 0, source: 0 };
            // SAFETY: no byte is used.
            return unsafe { party.all_to_all(routine, (Buffer::UNUSED, Buffer::UNUSED), nothing) };
        };
        let blocks = check::bytes(routine, "nelems", count, party.size());
        let span = |stride| strided::extent(routine, strides.block, blocks, stride).1;
        let dest = arrays.dest(routine, span(strides.dest));
        let source = arrays.source(routine, span(strides.source));
        // SAFETY: both buffers were checked for every member's blocks.
        unsafe { party.all_to_all(routine, (dest, source), strides) }
    });
}

/// `combiner` must be for the arrays' element type.
pub fn reduce(
    routine: Routine,
    mut among: Among,
    arrays: Arrays,
    count: usize,
    combiner: Combiner,
    reach: Reach,
) {
    if undefined::skips_collective(routine, &mut among) {
        return;
    }
    let bytes = check::bytes(routine, "nreduce", count, arrays.element);
    let (dest, source) = (arrays.dest(routine, bytes), arrays.source(routine, bytes));
    check::same_or_apart(routine, dest.local as usize, source.local as usize, bytes);
    let _seen = Gathering::begin(routine, among, move |_, _| {
        arrays.describe(Kind::Reduce, &[("nreduce", count as i64)], [bytes; 2])
    });
    // SAFETY: both buffers were checked, and are the same or apart.
    among.run(routine, |party| unsafe {
        party.reduce(routine, (dest, source), bytes, combiner, reach)
    });
}
