//! The part of a collective that runs between nodes, in rounds logarithmic in their number.
//!
//! A comm's ranks fall into runs that share a node, and the first of each run leads it. With PEs
//! placed in blocks, as launchers do by default, a node is one run. Every algorithm here keeps
//! ranks in order, so all members get the same bits.

use super::arithmetic::Combiner;
use super::members::Members;
use super::node::group::{self, Purpose};
use super::node::rounds::Signature;
use crate::base::fatal::Routine;
use crate::boot::LocalPe;
use crate::conduit::ipc;
use crate::conduit::network::{self, Network, wire};
use std::ops::Range;

/// From this size on, a reduction halves its data at each round instead of sending all of it.
const HALVE_FROM: usize = 32 << 10;
/// A broadcast moves down its tree in pieces of this size, so that all levels work at once.
const PIECE: usize = 128 << 10;

pub struct Leaders {
    pub network: &'static Network,
    pub members: Members,
    pub rank: usize,
    /// Keeps this comm's messages apart from any other's.
    channel: u64,
    children: u64,
    /// Where each run starts, and last the comm's size.
    bounds: Vec<u32>,
    own_run: usize,
}

impl Leaders {
    /// `None` if the members are one run.
    #[inline]
    pub fn new(me: &LocalPe, members: Members, channel: impl FnOnce() -> u64) -> Option<Self> {
        let (network, rank) = (network::current()?, members.rank(me.pe)?);
        let after_run = |&first: &usize| {
            let (pe, stride) = ((first < members.size).then(|| members.pe(first))?, members.stride);
            let room =
                if stride > 0 { me.run_of(pe).end - 1 - pe } else { pe - me.run_of(pe).start };
            Some(members.size.min(first + room / stride.unsigned_abs() + 1))
        };
        let bounds: Vec<_> =
            std::iter::successors(Some(0), after_run).map(|it| it as u32).collect();
        let mut leaders =
            Self { network, members, rank, channel: channel(), children: 0, bounds, own_run: 0 };
        leaders.own_run = leaders.run_of(rank);
        (leaders.runs() > 1).then_some(leaders)
    }

    /// A new channel for the teams of one split, which have no PE in common.
    pub fn channel_for_child(&mut self) -> u64 {
        self.children += 1;
        network::channel("split", &[self.channel, self.children])
    }

    fn runs(&self) -> usize {
        self.bounds.len() - 1
    }

    fn run_of(&self, rank: usize) -> usize {
        self.bounds.partition_point(|&start| start as usize <= rank) - 1
    }

    /// The ranks of this PE's run.
    pub fn own_ranks(&self) -> Range<usize> {
        self.bounds[self.own_run] as usize..self.bounds[self.own_run + 1] as usize
    }

    pub fn own_members(&self) -> Members {
        let ranks = self.own_ranks();
        self.members.subset(ranks.start as i64, 1, ranks.len() as i64).expect("a run is inside")
    }

    pub fn begin(&self, routine: Routine, purpose: Purpose) -> LeaderExchange<'_> {
        LeaderExchange {
            leaders: self,
            routine,
            signature: purpose.signature(),
            runs: self.runs(),
            own: self.own_run,
        }
    }
}

/// One collective's messages, as a run's leader sends and receives them.
pub struct LeaderExchange<'a> {
    leaders: &'a Leaders,
    routine: Routine,
    signature: Signature,
    runs: usize,
    own: usize,
}

impl LeaderExchange<'_> {
    /// Counts round the ring of runs.
    fn leader(&self, run: usize) -> usize {
        self.leaders.members.pe(self.leaders.bounds[run % self.runs] as usize)
    }

    fn distances(&self) -> impl DoubleEndedIterator<Item = usize> + use<> {
        (0..self.runs.next_power_of_two().ilog2()).map(|round| 1 << round)
    }

    /// # Safety
    /// `data` must be valid for `bytes`.
    unsafe fn send_from(&self, pe: usize, data: *const u8, bytes: usize) {
        let (Leaders { network, channel, .. }, Signature { tag, arguments }) =
            (self.leaders, self.signature);
        // SAFETY: the caller vouches for `data`.
        unsafe { network.send_tagged(pe, *channel, tag, (data, bytes), &arguments.to_le_bytes()) }
    }

    fn send(&self, pe: usize, message: &[u8]) {
        // SAFETY: the message is a slice.
        unsafe { self.send_from(pe, message.as_ptr(), message.len()) }
    }

    /// A message of `bytes`, or of any length.
    fn receive(&self, pe: usize, bytes: Option<usize>) -> Vec<u8> {
        let Ok((tag, mut message)) = self.leaders.network.receive(pe, self.leaders.channel) else {
            group::finalized(self.routine, pe)
        };
        let ending =
            message.split_last_chunk().map(|(data, last)| (data.len(), u64::from_le_bytes(*last)));
        match ending {
            Some((len, arguments))
                if self.signature == (Signature { tag, arguments })
                    && bytes.is_none_or(|bytes| bytes == len) =>
            {
                message.truncate(len);
                message
            }
            _ => group::mismatched(self.routine, pe),
        }
    }

    /// # Safety
    /// `dest` must be valid for `bytes`.
    unsafe fn receive_into(&self, pe: usize, dest: *mut u8, bytes: usize) {
        // SAFETY: passed on to the caller; the message has that length.
        unsafe { ipc::copy(dest, self.receive(pe, Some(bytes)).as_ptr(), bytes) }
    }

    /// A dissemination barrier that also merges a value, which may meet itself more than once.
    pub fn disseminate<const N: usize>(
        &self,
        mut value: [u64; N],
        merge: impl Fn([u64; N], usize, [u64; N]) -> [u64; N],
    ) -> [u64; N] {
        for distance in self.distances() {
            self.send(self.leader(self.own + distance), value.map(u64::to_le_bytes).as_flattened());
            let from = self.leader(self.own + self.runs - distance);
            let message = self.receive(from, Some(N * 8));
            value = merge(
                value,
                from,
                std::array::from_fn(|at| u64::from_le_bytes(message.as_chunks().0[at])),
            );
        }
        value
    }

    /// Compares signatures round the ring of leaders. A broadcast starts with this, since
    /// leaders that name different roots would wait in different trees and never hear each other.
    pub fn compare_signatures(&self) {
        self.send(self.leader(self.own + 1), &[]);
        self.receive(self.leader(self.own + self.runs - 1), Some(0));
    }

    /// Down a binary tree. The root stands in for the leader of its own run. Each parent waits for
    /// its children to ask, so that a root in a loop cannot fill their memory.
    ///
    /// # Safety
    /// `data` must be valid for `bytes`.
    pub unsafe fn broadcast(&self, root: usize, data: *mut u8, bytes: usize) {
        let top = self.leaders.run_of(root);
        let pe_at = |depth| {
            if depth == 0 { self.leaders.members.pe(root) } else { self.leader(top + depth) }
        };
        let position = (self.own + self.runs - top) % self.runs;
        let parent = position.checked_sub(1).map(|before| pe_at(before / 2));
        let children = (2 * position + 1..self.runs).take(2).map(pe_at);
        if let Some(parent) = parent {
            self.send(parent, &[]);
        }
        children.clone().for_each(|child| drop(self.receive(child, Some(0))));
        for done in (0..bytes).step_by(PIECE) {
            let (piece, len) = (data.wrapping_add(done), PIECE.min(bytes - done));
            // SAFETY: passed on to the caller.
            unsafe {
                if let Some(parent) = parent {
                    self.receive_into(parent, piece, len);
                }
                children.clone().for_each(|child| self.send_from(child, piece, len));
            }
        }
    }

    /// Every run's part, in order, by Bruck's doubling.
    pub fn gather(&self, own: Vec<u8>) -> Vec<Vec<u8>> {
        let mut parts = vec![own];
        for distance in self.distances() {
            let count = distance.min(self.runs - distance);
            self.send(self.leader(self.own + self.runs - distance), &wire::pack(&parts[..count]));
            let from = self.leader(self.own + distance);
            parts.extend(wire::unpack(&self.receive(from, None)).map(<[u8]>::to_vec));
            if parts.len() != distance + count {
                group::mismatched(self.routine, from);
            }
        }
        parts.rotate_right(self.own);
        parts
    }

    /// The combination of all earlier runs' totals, or `None` for the first run.
    pub fn prefix(&self, mut total: Vec<u8>, combiner: Combiner) -> Option<Vec<u8>> {
        let mut prefix: Option<Vec<u8>> = None;
        for distance in self.distances() {
            if self.own + distance < self.runs {
                self.send(self.leader(self.own + distance), &total);
            }
            let Some(from) = self.own.checked_sub(distance) else { continue };
            let earlier = self.receive(self.leader(from), Some(total.len()));
            for sum in prefix.iter_mut().chain([&mut total]) {
                let sum = sum.as_mut_ptr();
                // SAFETY: all three vectors have one length.
                unsafe { combiner(sum, earlier.as_ptr(), sum, earlier.len()) };
            }
            prefix.get_or_insert(earlier);
        }
        prefix
    }

    /// Combines every run's `data` in place, by recursive doubling. Runs beyond a power of two
    /// first hand theirs to a neighbour.
    ///
    /// # Safety
    /// `data` must be valid for `bytes`.
    pub unsafe fn reduce(&self, data: *mut u8, bytes: usize, combiner: Combiner) {
        let levels = self.runs.ilog2();
        let paired = 2 * (self.runs - (1 << levels));
        // SAFETY: every range is within `bytes`, and every message has its range's length.
        unsafe {
            let send =
                |pe, part: &Range<usize>| self.send_from(pe, data.add(part.start), part.len());
            let replace =
                |pe, part: &Range<usize>| self.receive_into(pe, data.add(part.start), part.len());
            let combine = |pe, part: &Range<usize>, theirs_is_first: bool| {
                let (theirs, ours) = (self.receive(pe, Some(part.len())), data.add(part.start));
                match theirs_is_first {
                    true => combiner(ours, theirs.as_ptr(), ours, part.len()),
                    false => combiner(ours, ours, theirs.as_ptr(), part.len()),
                }
            };
            let (whole, neighbour) =
                (0..bytes, (self.own < paired).then(|| self.leader(self.own ^ 1)));
            if let Some(neighbour) = neighbour {
                if self.own.is_multiple_of(2) {
                    send(neighbour, &whole);
                    return replace(neighbour, &whole);
                }
                combine(neighbour, &whole, true);
            }
            let position = if self.own < paired { self.own / 2 } else { self.own - paired / 2 };
            let pe_at =
                |at: usize| self.leader(if at < paired / 2 { 2 * at + 1 } else { at + paired / 2 });
            let (mut kept, mut given_away) = (whole.clone(), Vec::new());
            for bit in (0..levels).map(|level| 1 << level) {
                let (partner, is_upper) = (pe_at(position ^ bit), position & bit != 0);
                if kept.len() < HALVE_FROM {
                    send(partner, &kept);
                } else {
                    let middle = kept.start + (kept.len() / 2).next_multiple_of(64);
                    let (lower, upper) = (kept.start..middle, middle..kept.end);
                    let theirs;
                    (kept, theirs) = if is_upper { (upper, lower) } else { (lower, upper) };
                    send(partner, &theirs);
                    given_away.push((partner, kept.clone(), theirs));
                }
                combine(partner, &kept, is_upper);
            }
            for (partner, ours, theirs) in given_away.into_iter().rev() {
                send(partner, &ours);
                replace(partner, &theirs);
            }
            if let Some(neighbour) = neighbour {
                send(neighbour, &whole);
            }
        }
    }
}
