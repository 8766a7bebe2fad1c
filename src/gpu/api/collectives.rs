//! Collectives that the host runs on GPU memory. They use copies, and none of the stream kernels.

use super::rma::{self, PIECE_BYTES, Target};
use crate::base::fatal::Routine;
use crate::collective::arithmetic::Combiner;
use crate::gpu::session::{HostBlock, SYNC_KEYS, Session};
use crate::runtime::check;
use crate::runtime::teams::collectives;
use crate::runtime::teams::team_or_set::TeamOrSet;
use std::ffi::{c_int, c_long};
use std::mem::offset_of;

/// Offsets in the heap, checked for `bytes`.
#[derive(Clone, Copy)]
pub struct Buffers {
    pub dest: usize,
    pub source: usize,
    pub bytes: usize,
}

impl Buffers {
    pub fn new<T>(
        routine: Routine,
        session: &Session,
        dest: *mut T,
        source: *const T,
        count: usize,
    ) -> Self {
        let bytes = check::bytes(routine, "nelems", count, size_of::<T>());
        let offset = |argument, address| session.symmetric(routine, argument, address, bytes);
        Self {
            dest: offset("dest", dest as usize),
            source: offset("source", source as usize),
            bytes,
        }
    }
}

/// The host address that stands for a `pSync` in the GPU heap.
pub fn sync_key(routine: Routine, session: &Session, sync: *mut c_long) -> *mut c_long {
    let word = session.symmetric(routine, "p_sync", sync as usize, 1) / size_of::<c_long>();
    ((session.host_block + offset_of!(HostBlock, sync_keys)) as *mut c_long)
        .wrapping_add(word % SYNC_KEYS)
}

pub fn barrier(routine: Routine, session: &Session, among: TeamOrSet) {
    rma::quiet(session);
    collectives::barrier(routine, among);
}

/// A team's broadcast writes the root's `dest` too; an active set's does not.
pub fn broadcast(
    routine: Routine,
    session: &Session,
    among: TeamOrSet,
    buffers: Buffers,
    root: c_int,
) {
    let members = among.members(routine);
    let root = members.pe(check::rank(routine, "pe_root", root, members.size));
    collectives::sync(routine, among);
    if root != session.me.pe
        || matches!(among, TeamOrSet::Team(_)) && buffers.dest != buffers.source
    {
        let dest = session.own().start + buffers.dest;
        // SAFETY: both buffers were checked.
        unsafe {
            rma::get(
                routine,
                session,
                dest,
                Target { pe: root, offset: buffers.source },
                buffers.bytes,
            )
        };
    }
    collectives::sync(routine, among);
}

/// Each member works out one slice for everybody, in rank order.
pub fn reduce(
    routine: Routine,
    session: &Session,
    among: TeamOrSet,
    buffers: Buffers,
    combiner: Combiner,
) {
    let (members, Buffers { dest, source, bytes }) = (among.members(routine), buffers);
    check::same_or_apart(routine, dest, source, bytes);
    let rank = members.rank(session.me.pe).expect("only members get here");
    let slice = bytes.div_ceil(members.size).next_multiple_of(size_of::<u64>());
    let end = bytes.min((rank + 1) * slice);
    collectives::sync(routine, among);
    for offset in (rank * slice..end).step_by(PIECE_BYTES) {
        let len = PIECE_BYTES.min(end - offset);
        let mut vectors = [vec![0u8; len], vec![0u8; len]];
        let [total, term] = vectors.each_mut().map(|vector| vector.as_mut_ptr());
        let on = |member, buffer: usize| Target { pe: members.pe(member), offset: buffer + offset };
        // SAFETY: the buffers were checked, and both vectors hold `len` bytes.
        unsafe {
            rma::get(routine, session, total as usize, on(0, source), len);
            for member in 1..members.size {
                rma::get(routine, session, term as usize, on(member, source), len);
                combiner(total, total, term, len);
            }
            for member in 0..members.size {
                rma::put(routine, session, on(member, dest), total as usize, len);
            }
        }
    }
    collectives::sync(routine, among);
}
