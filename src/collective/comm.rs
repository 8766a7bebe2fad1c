//! The PEs of a collective, on one node (`node/`) or several (`network/`).
//!
//! Buffers in private memory are staged here, so that the algorithms see only shared memory.

use super::arithmetic::Combiner;
use super::network::{self, Exchange, Leaders};
use super::node::group::{Closed, NodeGroup, Purpose};
use super::node::movement::{self, Buffer};
use super::node::reduce::{self, ReduceKind};
use crate::base::fatal::Routine;
use crate::conduit::Strides;
use std::cell::Cell;

pub struct Comm {
    /// The members of this PE's group, which are all of them if there are no leaders.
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
        let merged = (0..members.size)
            .fold(mine, |so_far, member| merge(so_far, members.pe(member), values.of(member)));
        drop(values);
        match &self.leaders {
            None => Ok(merged),
            Some(leaders) => {
                merge_between_nodes(routine, (&mut self.node, leaders), purpose, merged, merge)
            }
        }
    }

    /// # Safety
    /// As for `movement::broadcast`; only the root may have no `dest`.
    #[inline]
    pub unsafe fn broadcast(
        &mut self,
        routine: Routine,
        (given_dest, source): (Option<Buffer>, Buffer),
        bytes: usize,
        root: usize,
    ) -> Result<(), Closed> {
        let dest = given_dest.map(|dest| dest.staged(self.node.pe()));
        let read = Strides::contiguous(if self.rank() == root { bytes } else { 0 });
        // SAFETY: the root's source and any `dest` are valid for `bytes`, as are their copies.
        unsafe {
            let (source, node) = (source.stage(self.node.pe(), read), &mut self.node);
            match &self.leaders {
                None => movement::broadcast(routine, node, dest, source, bytes, root),
                Some(leaders) => {
                    network::broadcast(routine, (node, leaders), (dest, source), bytes, root)
                }
            }?;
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
    #[inline]
    pub unsafe fn collect(
        &mut self,
        routine: Routine,
        purpose: Purpose,
        dest_for: impl Fn(usize) -> Buffer,
        source: Buffer,
        bytes: usize,
    ) -> Result<(), Closed> {
        let (pe, written) = (self.node.pe(), Cell::new((Buffer::UNUSED, 0)));
        let staged_for = |total| {
            let dest = dest_for(total);
            written.set((dest, total));
            dest.staged(pe)
        };
        let (size, node) = (self.node.members.size, &mut self.node);
        // SAFETY: the source is valid for `bytes`, and `dest_for` checks the destination.
        unsafe {
            let source = source.stage(pe, Strides::contiguous(bytes));
            match (&self.leaders, purpose) {
                (None, Purpose::Collect) => {
                    movement::collect(routine, node, staged_for, source, bytes)
                }
                (None, _) => {
                    movement::fcollect(routine, node, staged_for(bytes * size), source, bytes)
                }
                (Some(leaders), _) => {
                    network::collect(routine, (node, leaders), purpose, &staged_for, source, bytes)
                }
            }?;
            let (dest, total) = written.get();
            dest.unstage(dest.staged(pe), Strides::contiguous(total));
        }
        Ok(())
    }

    /// # Safety
    /// As for `movement::all_to_all`.
    #[inline]
    pub unsafe fn all_to_all(
        &mut self,
        routine: Routine,
        (dest, source): (Buffer, Buffer),
        strides: Strides,
    ) -> Result<(), Closed> {
        let (pe, blocks) = (self.node.pe(), strides.blocks * self.node.members.size);
        let all = |stride| Strides { blocks, dest: stride, source: stride, ..strides };
        // SAFETY: both buffers are valid for every member's blocks, as are their copies.
        unsafe {
            // That stages buffers itself, since it puts long blocks straight into private memory.
            if let Some(leaders) = &self.leaders {
                return network::all_to_all(
                    routine,
                    (&mut self.node, leaders),
                    (dest, source),
                    strides,
                );
            }
            let (staged, source) = (dest.staged(pe), source.stage(pe, all(strides.source)));
            movement::all_to_all(routine, &mut self.node, staged, source, strides)?;
            dest.unstage(staged, all(strides.dest));
        }
        Ok(())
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
        let (node, whole) = (&mut self.node, Strides::contiguous(bytes));
        // SAFETY: both buffers are valid for `bytes`, as are their copies.
        unsafe {
            let buffers = (given_dest.staged(node.pe()), source.stage(node.pe(), whole));
            match (&self.leaders, kind) {
                (None, _) => reduce::reduce(routine, node, buffers, bytes, combiner, kind),
                (Some(leaders), ReduceKind::Reduce) => {
                    network::reduce(routine, (node, leaders), buffers, bytes, combiner)
                }
                (Some(leaders), _) => {
                    network::scan(routine, (node, leaders), buffers, bytes, combiner, kind)
                }
            }?;
            given_dest.unstage(buffers.0, whole);
        }
        Ok(())
    }
}

#[inline(never)]
fn merge_between_nodes<const N: usize>(
    routine: Routine,
    (node, leaders): (&mut NodeGroup, &Leaders),
    purpose: Purpose,
    mut merged: [u64; N],
    merge: impl Fn([u64; N], usize, [u64; N]) -> [u64; N],
) -> Result<[u64; N], Closed> {
    let exchange = Exchange::begin(leaders, routine, purpose);
    if node.rank == 0 {
        merged = exchange.disseminate(merged, merge);
    }
    Ok(node.exchange(routine, purpose, merged)?.of(0))
}
