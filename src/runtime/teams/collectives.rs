//! Checks a collective's arguments, finds its group, and runs it.

use super::observed::ObservedCollective;
use super::team::{self, TeamHandle};
use super::team_or_set::{TeamOrSet, skips_collective};
use crate::base::fatal::{Routine, fail};
use crate::collective::arithmetic::Combiner;
use crate::collective::node::group::Purpose;
use crate::collective::node::movement::Buffer;
use crate::collective::node::reduce::ReduceKind;
use crate::conduit::{self, Strides};
use crate::runtime::check;
use crate::runtime::shape::{self, Shape};
use crate::segment::address::Permission;
use crate::tools::event::{Collective, Extent, Kind};
use std::ffi::c_int;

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

    #[inline(always)]
    fn dest(self, routine: Routine, bytes: usize) -> Buffer {
        check::symmetric(routine, "dest", self.dest, bytes, Permission::Write)
    }

    #[inline(always)]
    fn source(self, routine: Routine, bytes: usize) -> Buffer {
        check::symmetric(routine, "source", self.source, bytes, Permission::Read)
    }
}

pub fn sync(routine: Routine, mut team_or_set: TeamOrSet) {
    if skips_collective(routine, &mut team_or_set) {
        return;
    }
    let _observer = ObservedCollective::plain(routine, team_or_set, Kind::Sync, &[]);
    team_or_set.run(routine, |comm| comm.sync(routine));
}

pub fn barrier(routine: Routine, mut team_or_set: TeamOrSet) {
    if skips_collective(routine, &mut team_or_set) {
        return;
    }
    let _observer = ObservedCollective::plain(routine, team_or_set, Kind::Barrier, &[]);
    team_or_set.run(routine, |comm| {
        conduit::quiet_network();
        comm.sync(routine)
    });
}

/// A team's broadcast writes the root's `dest` too; an active set's does not.
pub fn broadcast(
    routine: Routine,
    mut team_or_set: TeamOrSet,
    arrays: Arrays,
    count: usize,
    root: c_int,
) {
    if skips_collective(routine, &mut team_or_set) {
        return;
    }
    let bytes = check::bytes(routine, "nelems", count, arrays.element);
    let _observer = ObservedCollective::begin(routine, team_or_set, move |rank, _| {
        let (is_root, is_team) = (rank as c_int == root, matches!(team_or_set, TeamOrSet::Team(_)));
        let used = [is_team || !is_root, is_root].map(|is_used| if is_used { bytes } else { 0 });
        arrays.describe(
            Kind::Broadcast,
            &[("PE_root", root.into()), ("nelems", count as i64)],
            used,
        )
    });
    team_or_set.run(routine, |comm| {
        let root = check::rank(routine, "PE_root", root, comm.size());
        let is_root = comm.rank() == root;
        let receives = !is_root || matches!(team_or_set, TeamOrSet::Team(_));
        let dest = receives.then(|| arrays.dest(routine, bytes));
        let source = arrays.source(routine, if is_root { bytes } else { 0 });
        // SAFETY: each buffer was checked for the bytes that this PE uses.
        unsafe { comm.broadcast(routine, (dest, source), bytes, root) }
    });
}

pub fn collect(routine: Routine, team_or_set: TeamOrSet, arrays: Arrays, count: usize) {
    concatenate(routine, team_or_set, arrays, count, |_| Purpose::Collect);
}

pub fn fcollect(routine: Routine, team_or_set: TeamOrSet, arrays: Arrays, count: usize) {
    concatenate(routine, team_or_set, arrays, count, |bytes| Purpose::Fcollect { bytes });
}

#[inline(always)]
fn concatenate(
    routine: Routine,
    mut team_or_set: TeamOrSet,
    arrays: Arrays,
    count: usize,
    purpose: impl Fn(usize) -> Purpose + Copy,
) {
    if skips_collective(routine, &mut team_or_set) {
        return;
    }
    let bytes = check::bytes(routine, "nelems", count, arrays.element);
    let source = arrays.source(routine, bytes);
    let observer =
        ObservedCollective::begin(routine, team_or_set, move |_, _| match purpose(bytes) {
            Purpose::Collect => arrays.describe(Kind::Collect, &[], [bytes; 2]),
            _ => arrays.describe(Kind::Fcollect, &[("nelems", count as i64)], [bytes; 2]),
        });
    let dest = |total| {
        if let Some(observer) = &observer {
            observer.fills(Extent::new(arrays.dest, total));
        }
        arrays.dest(routine, total)
    };
    // SAFETY: the source was checked, and `dest` is once its length is known.
    team_or_set
        .run(routine, |comm| unsafe { comm.collect(routine, purpose(bytes), dest, source, bytes) });
}

pub fn all_to_all(
    routine: Routine,
    mut team_or_set: TeamOrSet,
    arrays: Arrays,
    [dest_stride, source_stride]: [isize; 2],
    count: usize,
) {
    if skips_collective(routine, &mut team_or_set) {
        return;
    }
    let _observer = ObservedCollective::begin(routine, team_or_set, move |_, size| {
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
    team_or_set.run(routine, |comm| {
        if dest_stride < 1 || source_stride < 1 {
            fail!(routine, "dst {dest_stride} and sst {source_stride} must both be at least 1");
        }
        let shape =
            Shape { element: arrays.element, dest_stride, source_stride, block: 1, blocks: count };
        let Some(strides) = shape.in_bytes(routine) else {
            let nothing = Strides { block: 0, blocks: 0, dest: 0, source: 0 };
            // SAFETY: no byte is used.
            return unsafe { comm.all_to_all(routine, (Buffer::UNUSED, Buffer::UNUSED), nothing) };
        };
        let blocks = check::bytes(routine, "nelems", count, comm.size());
        let span = |stride| shape::extent(routine, strides.block, blocks, stride).1;
        let dest = arrays.dest(routine, span(strides.dest));
        let source = arrays.source(routine, span(strides.source));
        // SAFETY: both buffers were checked for every member's blocks.
        unsafe { comm.all_to_all(routine, (dest, source), strides) }
    });
}

/// `combiner` must be for the arrays' element type.
pub fn reduce(
    routine: Routine,
    mut team_or_set: TeamOrSet,
    arrays: Arrays,
    count: usize,
    combiner: Combiner,
    kind: ReduceKind,
) {
    if skips_collective(routine, &mut team_or_set) {
        return;
    }
    let bytes = check::bytes(routine, "nreduce", count, arrays.element);
    let (dest, source) = (arrays.dest(routine, bytes), arrays.source(routine, bytes));
    check::same_or_apart(routine, dest.local as usize, source.local as usize, bytes);
    let _observer = ObservedCollective::begin(routine, team_or_set, move |_, _| {
        arrays.describe(Kind::Reduce, &[("nreduce", count as i64)], [bytes; 2])
    });
    // SAFETY: both buffers were checked, and are the same or apart.
    team_or_set.run(routine, |comm| unsafe {
        comm.reduce(routine, (dest, source), bytes, combiner, kind)
    });
}

/// This and `barrier_all` take a tenth fewer instructions than the general ones above.
pub fn sync_team(routine: Routine, team: TeamHandle) {
    let _observer = ObservedCollective::plain(routine, TeamOrSet::Team(team), Kind::Sync, &[]);
    team::run(routine, team, |comm| comm.sync(routine));
}

pub fn barrier_all(routine: Routine) {
    let _observer = ObservedCollective::plain(routine, TeamOrSet::WORLD, Kind::Barrier, &[]);
    team::run(routine, TeamHandle::WORLD, |world| {
        conduit::quiet_network();
        world.sync(routine)
    });
}
