//! The PEs of a collective, on one node or several: shared memory within a run of ranks
//! (`group.rs`), and messages between the runs' leaders (`span.rs`).
//!
//! Every collective here starts with a round of the node's group, before any side effect, so that
//! one which finds the group closed can simply be run again.

use super::arithmetic::Combiner;
use super::group::{Closed, Group, Purpose};
use super::movement::{self, Buffer};
use super::reduce::{self, Reach};
use super::span::Span;
use crate::conduit::{Route, Strides, ipc};
use crate::sys::fatal::Routine;
use std::cell::Cell;

pub struct Party {
    /// This PE's run, or everyone if there is no span.
    pub node: Group,
    pub span: Option<Span>,
}

impl Party {
    #[inline]
    pub fn size(&self) -> usize {
        self.span.as_ref().map_or(self.node.members.size, |span| span.members.size)
    }

    #[inline]
    pub fn rank(&self) -> usize {
        self.span.as_ref().map_or(self.node.rank, |span| span.rank)
    }

    #[inline]
    pub fn sync(&mut self, routine: Routine) -> Result<(), Closed> {
        match self.span {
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
        let Some(span) = &self.span else { return Ok(merged) };
        if self.node.rank == 0 {
            merged = span.talk(routine, purpose).disseminate(merged, merge);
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
        if let Some(span) = &self.span {
            let (purpose, ranks) = (Purpose::Broadcast { bytes, root }, span.own_ranks());
            self.node.round(routine, purpose)?;
            if self.node.rank == 0 {
                span.talk(routine, purpose).compare_signatures();
            }
            let speaker = if ranks.contains(&root) { root } else { ranks.start };
            if span.rank == speaker {
                source = dest.filter(|_| speaker != root).unwrap_or(source);
                // SAFETY: passed on to the caller.
                unsafe { span.talk(routine, purpose).broadcast(root, source.local, bytes) };
            }
            root = speaker - ranks.start;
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
            let Some(span) = &self.span else {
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
            let sources = node.exchange(routine, purpose, (bytes, source.place))?;
            let mut total = 0;
            if is_leader {
                let mut own = Vec::new();
                for (member, (bytes, place)) in (0..members.size).map(|it| (it, sources.of(it))) {
                    own.resize(own.len() + bytes, 0);
                    ipc::copy(
                        own.as_mut_ptr_range().end.sub(bytes),
                        place.on(members.pe(member)),
                        bytes,
                    );
                }
                let parts = span.talk(routine, purpose).gather(own);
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
        let Some(&Span { network, members, rank, .. }) = self.span.as_ref() else {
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
        let place = dest.place.plus((rank * strides.blocks) as isize * strides.dest);
        for member in members.ranks_from(rank) {
            let from =
                source.local.wrapping_offset((member * strides.blocks) as isize * strides.source);
            // SAFETY: the caller vouches for the source, and `dest` is symmetric.
            unsafe { Route::to(place, members.pe(member)).put_strided(from, strides) }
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
        reach: Reach,
    ) -> Result<(), Closed> {
        let (is_leader, node) = (self.node.rank == 0, &mut self.node);
        // SAFETY: the caller vouches for both buffers.
        unsafe {
            let whole = Strides::contiguous(bytes);
            let (dest, source) = (given_dest.staged(node.pe()), source.stage(node.pe(), whole));
            match &self.span {
                None => reduce::reduce(routine, node, (dest, source), bytes, combiner, reach),
                Some(span) if reach == Reach::All => {
                    reduce::reduce(routine, node, (dest, source), bytes, combiner, reach)?;
                    if is_leader {
                        span.talk(routine, Purpose::Reduce { bytes })
                            .reduce(dest.local, bytes, combiner);
                    }
                    movement::broadcast(routine, node, (!is_leader).then_some(dest), dest, bytes, 0)
                }
                Some(span) => scan(routine, node, span, (dest, source), bytes, combiner, reach),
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
    node: &mut Group,
    span: &Span,
    (dest, source): (Buffer, Buffer),
    bytes: usize,
    combiner: Combiner,
    reach: Reach,
) -> Result<(), Closed> {
    let (members, is_leader, purpose) = (node.members, node.rank == 0, Purpose::Scan { bytes });
    let places = node.exchange(routine, purpose, (dest.place, source.place))?;
    if is_leader {
        let source_of = |member| places.of(member).1.on(members.pe(member)).cast_const();
        let (mut total, mut next) = (vec![0; bytes], vec![0; bytes]);
        // SAFETY: each member checked its own buffers for `bytes`, and the vectors are as long.
        unsafe {
            reduce::fold(total.as_mut_ptr(), &source_of, members.size, bytes, combiner);
            let mut earlier = span.talk(routine, purpose).prefix(total, combiner);
            for member in 0..members.size {
                match &earlier {
                    Some(earlier) => {
                        combiner(next.as_mut_ptr(), earlier.as_ptr(), source_of(member), bytes)
                    }
                    None => ipc::copy(next.as_mut_ptr(), source_of(member), bytes),
                }
                let earlier = earlier.get_or_insert_with(|| vec![0; bytes]);
                let result = if reach == Reach::UpToSelf { &next } else { &*earlier };
                ipc::copy(places.of(member).0.on(members.pe(member)), result.as_ptr(), bytes);
                std::mem::swap(earlier, &mut next);
            }
        }
    }
    drop(places);
    node.sync(routine)
}
