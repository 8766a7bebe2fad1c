//! The PEs of a collective, on one node or several: shared memory within a run of ranks
//! (`group.rs`), and messages between the runs' leaders (`span.rs`).
//!
//! Every collective here starts with a round of the node's group, before any side effect, so that
//! one which finds the group closed can simply be run again.

use super::arithmetic::Combiner;
use super::network::Leaders;
use super::node::group::{Closed, NodeGroup, Purpose};
use super::node::movement::{self, Buffer};
use super::node::reduce::{self, ReduceKind};
use crate::base::fatal::Routine;
use crate::conduit::{Route, Strides, ipc};
use std::cell::Cell;

pub struct Comm {
    /// This PE's run, or everyone if there is no span.
    pub node: NodeGroup,
    pub leaders: Option<Leaders>,
}

impl Comm {
    #[inline]
    pub fn size(&self) -> usize {
        self.leaders.as_ref().map_or(self.node.members.size, |leaders| leaders.members.size)
    }

    #[inline]
    pub fn rank(&self) -> usize {
        self.leaders.as_ref().map_or(self.node.rank, |leaders| leaders.rank)
    }

    #[inline]
    pub fn sync(&mut self, routine: Routine) -> Result<(), Closed> {
        match self.leaders {
            None => self.node.sync(routine),
            Some(_) => self.meet(routine, Purpose::Sync),
        }
    }

    /// A barrier that only members with the same purpose complete.
    #[inline]
    pub fn meet(&mut self, routine: Routine, purpose: Purpose) -> Result<(), Closed> {
        self.merge(routine, purpose, [], |none, _, _| none).map(drop)
    }

    /// A barrier that folds each word over the members. `fold` may see a member's more than once.
    #[inline]
    pub fn fold<const N: usize>(
        &mut self,
        routine: Routine,
        purpose: Purpose,
        mine: [u64; N],
        fold: impl Fn(u64, u64) -> u64,
    ) -> Result<[u64; N], Closed> {
        self.merge(routine, purpose, mine, |ours, _, theirs| {
            std::array::from_fn(|at| fold(ours[at], theirs[at]))
        })
    }

    /// A barrier that merges a value from each member. `merge` gets the value so far, a PE, and a
    /// value from that PE; it may see one member's more than once.
    #[inline]
    pub fn merge<const N: usize>(
        &mut self,
        routine: Routine,
        purpose: Purpose,
        mine: [u64; N],
        merge: impl Fn([u64; N], usize, [u64; N]) -> [u64; N],
    ) -> Result<[u64; N], Closed> {
        let members = self.node.members;
        let values = self.node.exchange(routine, purpose, mine)?;
        let mut merged =
            (0..members.size).fold(mine, |so_far, it| merge(so_far, members.pe(it), values.of(it)));
        drop(values);
        let Some(leaders) = &self.leaders else { return Ok(merged) };
        if self.node.rank == 0 {
            merged = leaders.begin(routine, purpose).disseminate(merged, merge);
        }
        Ok(self.node.exchange(routine, purpose, merged)?.of(0))
    }

    /// # Safety
    /// As for `movement::broadcast`; only the root may have no `dest`.
    pub unsafe fn broadcast(
        &mut self,
        routine: Routine,
        (given_dest, source): (Option<Buffer>, Buffer),
        bytes: usize,
        mut root: usize,
    ) -> Result<(), Closed> {
        let dest = given_dest.map(|dest| dest.staged(self.node.pe()));
        let read = Strides::contiguous(if self.rank() == root { bytes } else { 0 });
        // SAFETY: the caller vouches for the root's source.
        let mut source = unsafe { source.stage(self.node.pe(), read) };
        if let Some(leaders) = &self.leaders {
            let (purpose, ranks) = (Purpose::Broadcast { bytes, root }, leaders.own_ranks());
            self.node.round(routine, purpose)?;
            if self.node.rank == 0 {
                leaders.begin(routine, purpose).compare_signatures();
            }
            let sender = if ranks.contains(&root) { root } else { ranks.start };
            if leaders.rank == sender {
                source = dest.filter(|_| sender != root).unwrap_or(source);
                // SAFETY: passed on to the caller.
                unsafe { leaders.begin(routine, purpose).broadcast(root, source.local, bytes) };
            }
            root = sender - ranks.start;
        }
        // SAFETY: the caller vouches for both buffers.
        unsafe {
            movement::broadcast(routine, &mut self.node, dest, source, bytes, root)?;
            if let Some((given, staged)) = given_dest.zip(dest) {
                given.unstage(staged, Strides::contiguous(bytes));
            }
        }
        Ok(())
    }

    /// `purpose` says whether all members give as many bytes.
    ///
    /// # Safety
    /// As for `movement::collect`.
    pub unsafe fn collect(
        &mut self,
        routine: Routine,
        purpose: Purpose,
        dest_for: impl Fn(usize) -> Buffer,
        source: Buffer,
        bytes: usize,
    ) -> Result<(), Closed> {
        let (pe, written) = (self.node.pe(), Cell::new((Buffer::UNUSED, 0)));
        let staged_dest_for = |total| {
            written.set((dest_for(total), total));
            written.get().0.staged(pe)
        };
        // SAFETY: the caller vouches for the source, and `dest_for` has checked the destination.
        unsafe {
            let source = source.stage(pe, Strides::contiguous(bytes));
            self.collect_staged(routine, purpose, staged_dest_for, source, bytes)?;
            let (dest, total) = written.get();
            dest.unstage(dest.staged(pe), Strides::contiguous(total));
        }
        Ok(())
    }

    /// # Safety
    /// As for `collect`.
    unsafe fn collect_staged(
        &mut self,
        routine: Routine,
        purpose: Purpose,
        dest_for: impl Fn(usize) -> Buffer,
        source: Buffer,
        bytes: usize,
    ) -> Result<(), Closed> {
        let (members, is_leader, node) = (self.node.members, self.node.rank == 0, &mut self.node);
        // SAFETY: the caller vouches for this PE's buffers, and each member for its own source.
        unsafe {
            let Some(leaders) = &self.leaders else {
                return match purpose {
                    Purpose::Collect => movement::collect(routine, node, dest_for, source, bytes),
                    _ => movement::fcollect(
                        routine,
                        node,
                        dest_for(bytes * members.size),
                        source,
                        bytes,
                    ),
                };
            };
            let sources = node.exchange(routine, purpose, (bytes, source.sym_addr))?;
            let mut total = 0;
            if is_leader {
                let mut own = Vec::new();
                for (member, (bytes, sym_addr)) in (0..members.size).map(|it| (it, sources.of(it)))
                {
                    own.resize(own.len() + bytes, 0);
                    ipc::copy(
                        own.as_mut_ptr_range().end.sub(bytes),
                        sym_addr.on(members.pe(member)),
                        bytes,
                    );
                }
                let parts = leaders.begin(routine, purpose).gather(own);
                let dest = dest_for(parts.iter().map(Vec::len).sum());
                for part in parts {
                    ipc::copy(dest.local.add(total), part.as_ptr(), part.len());
                    total += part.len();
                }
            }
            drop(sources);
            let total = node.exchange(routine, purpose, total)?.of(0);
            let dest = dest_for(total);
            movement::broadcast(routine, node, (!is_leader).then_some(dest), dest, total, 0)
        }
    }

    /// Between nodes each block is put straight to its place, which moves the least data.
    ///
    /// # Safety
    /// As for `movement::all_to_all`.
    pub unsafe fn all_to_all(
        &mut self,
        routine: Routine,
        (dest, source): (Buffer, Buffer),
        strides: Strides,
    ) -> Result<(), Closed> {
        let Some(&Leaders { network, members, rank, .. }) = self.leaders.as_ref() else {
            let (staged, blocks) = (dest.staged(self.node.pe()), strides.blocks * self.size());
            let all = |stride| Strides { blocks, dest: stride, source: stride, ..strides };
            // SAFETY: the caller vouches for every member's blocks in both buffers.
            unsafe {
                let source = source.stage(self.node.pe(), all(strides.source));
                movement::all_to_all(routine, &mut self.node, staged, source, strides)?;
                dest.unstage(staged, all(strides.dest));
            }
            return Ok(());
        };
        let purpose =
            Purpose::AllToAll { bytes: strides.bytes(), source_stride: strides.source as usize };
        self.meet(routine, purpose)?;
        let sym_addr = dest.sym_addr.plus((rank * strides.blocks) as isize * strides.dest);
        for member in members.ranks_from(rank) {
            let from =
                source.local.wrapping_offset((member * strides.blocks) as isize * strides.source);
            // SAFETY: the caller vouches for the source, and `dest` is symmetric.
            unsafe { Route::to(sym_addr, members.pe(member)).put_strided(from, strides) }
        }
        network.quiet();
        self.sync(routine)
    }

    /// # Safety
    /// As for `reduce::reduce`.
    #[inline]
    pub unsafe fn reduce(
        &mut self,
        routine: Routine,
        (given_dest, source): (Buffer, Buffer),
        bytes: usize,
        combiner: Combiner,
        kind: ReduceKind,
    ) -> Result<(), Closed> {
        let (is_leader, node) = (self.node.rank == 0, &mut self.node);
        // SAFETY: the caller vouches for both buffers.
        unsafe {
            let whole = Strides::contiguous(bytes);
            let (dest, source) = (given_dest.staged(node.pe()), source.stage(node.pe(), whole));
            match &self.leaders {
                None => reduce::reduce(routine, node, (dest, source), bytes, combiner, kind),
                Some(leaders) if kind == ReduceKind::Reduce => {
                    reduce::reduce(routine, node, (dest, source), bytes, combiner, kind)?;
                    if is_leader {
                        leaders
                            .begin(routine, Purpose::Reduce { bytes })
                            .reduce(dest.local, bytes, combiner);
                    }
                    movement::broadcast(routine, node, (!is_leader).then_some(dest), dest, bytes, 0)
                }
                Some(leaders) => {
                    scan(routine, node, leaders, (dest, source), bytes, combiner, kind)
                }
            }?;
            given_dest.unstage(dest, whole);
        }
        Ok(())
    }
}

/// The leader adds up its run, learns the sum of the runs before, and writes every member's result.
///
/// # Safety
/// As for `reduce::reduce`.
unsafe fn scan(
    routine: Routine,
    node: &mut NodeGroup,
    leaders: &Leaders,
    (dest, source): (Buffer, Buffer),
    bytes: usize,
    combiner: Combiner,
    kind: ReduceKind,
) -> Result<(), Closed> {
    let (members, is_leader, purpose) = (node.members, node.rank == 0, Purpose::Scan { bytes });
    let sym_addrs = node.exchange(routine, purpose, (dest.sym_addr, source.sym_addr))?;
    if is_leader {
        let source_of = |member| sym_addrs.of(member).1.on(members.pe(member)).cast_const();
        let (mut total, mut next) = (vec![0; bytes], vec![0; bytes]);
        // SAFETY: each member checked its own buffers for `bytes`, and the vectors are as long.
        unsafe {
            reduce::fold(total.as_mut_ptr(), &source_of, members.size, bytes, combiner);
            let mut earlier = leaders.begin(routine, purpose).prefix(total, combiner);
            for member in 0..members.size {
                match &earlier {
                    Some(earlier) => {
                        combiner(next.as_mut_ptr(), earlier.as_ptr(), source_of(member), bytes)
                    }
                    None => ipc::copy(next.as_mut_ptr(), source_of(member), bytes),
                }
                let earlier = earlier.get_or_insert_with(|| vec![0; bytes]);
                let result = if kind == ReduceKind::InclusiveScan { &next } else { &*earlier };
                ipc::copy(sym_addrs.of(member).0.on(members.pe(member)), result.as_ptr(), bytes);
                std::mem::swap(earlier, &mut next);
            }
        }
    }
    drop(sym_addrs);
    node.sync(routine)
}
