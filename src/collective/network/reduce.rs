//! Reductions. Operands stay in the order of their groups, so every member gets the same bits.

use super::exchange::{Exchange, IN_PLACE_FROM, Offset};
use super::leaders::Leaders;
use crate::base::fatal::Routine;
use crate::collective::arithmetic::Combiner;
use crate::collective::node::group::{Closed, NodeGroup, Purpose};
use crate::collective::node::movement::{self, Buffer};
use crate::collective::node::reduce::{self as on_node, ReduceKind};
use crate::conduit::network::{Combine, Target};
use std::ops::Range;
use zerocopy::IntoBytes;

/// From this size on, a round that others follow halves the data instead of sending all of it.
const HALVE_FROM: usize = 16 << 10;
/// On RDMA hardware, an operand is read in pieces of this size.
const PIECE: usize = 1 << 20;

/// # Safety
/// As for `on_node::reduce`.
#[inline(never)]
pub unsafe fn reduce(
    routine: Routine,
    (node, leaders): (&mut NodeGroup, &Leaders),
    (dest, mut source): (Buffer, Buffer),
    bytes: usize,
    combiner: Combiner,
) -> Result<(), Closed> {
    let is_leader = node.rank == 0;
    // SAFETY: both buffers are valid for `bytes`, and are the same or apart.
    unsafe {
        if node.members.size > 1 {
            on_node::reduce(routine, node, (dest, source), bytes, combiner, ReduceKind::Reduce)?;
            source = dest;
        }
        let exchange = Exchange::begin(leaders, routine, Purpose::Reduce { bytes });
        if is_leader {
            Reduction { exchange, dest, operand: source, combiner }.run(bytes);
        }
        movement::broadcast(routine, node, (!is_leader).then_some(dest), dest, bytes, 0)
    }
}

/// One leader's side of a reduction.
struct Reduction<'a> {
    exchange: Exchange<'a>,
    dest: Buffer,
    /// What this group has so far: the source at first, and then `dest`.
    operand: Buffer,
    combiner: Combiner,
}

/// A round in which two leaders divided the data, and which they later undo with their results.
struct Division {
    partner: usize,
    kept: Option<Range<usize>>,
    given: Option<Range<usize>>,
    /// The partner's `dest`, if data goes straight between the buffers.
    target: Option<Target>,
}

impl Reduction<'_> {
    /// Recursive doubling, or for long data recursive halving and then doubling. Groups beyond a
    /// power of two first give all of their data to a neighbour.
    ///
    /// # Safety
    /// Both buffers must be valid for `bytes`.
    unsafe fn run(mut self, bytes: usize) {
        let leaders = self.exchange.leaders;
        let (own, levels) = (leaders.own_group, leaders.groups().ilog2());
        let paired = 2 * (leaders.groups() - (1 << levels));
        let (is_idle, mut divisions) = (own < paired && own.is_multiple_of(2), Vec::new());
        let position = if own < paired { own / 2 } else { own - paired / 2 };
        let pe_at =
            |at: usize| leaders.leader(if at < paired / 2 { 2 * at + 1 } else { at + paired / 2 });
        let mut kept = 0..bytes;
        // SAFETY: every range is within `bytes`. A part of `dest` is put only once it is final.
        unsafe {
            if own < paired {
                let (keeps, gives) =
                    if is_idle { (None, Some(0..bytes)) } else { (Some(0..bytes), None) };
                divisions.push(self.divide(leaders.leader(own ^ 1), keeps, gives, is_idle));
            }
            for level in (0..levels).filter(|_| !is_idle) {
                let (partner, is_lower) =
                    (pe_at(position ^ 1 << level), position & 1 << level == 0);
                // Halving in the last round sends no less, but it allows long data to go in place.
                if kept.len() < if level + 1 < levels { HALVE_FROM } else { 2 * IN_PLACE_FROM } {
                    self.exchange.send_from(
                        partner,
                        self.operand.local.add(kept.start),
                        kept.len(),
                    );
                    self.combine_message(partner, &kept, is_lower);
                    continue;
                }
                let middle = kept.start + (kept.len() / 2).next_multiple_of(64);
                let (lower, upper) = (kept.start..middle, middle..kept.end);
                let given;
                (kept, given) = if is_lower { (lower, upper) } else { (upper, lower) };
                divisions.push(self.divide(partner, Some(kept.clone()), Some(given), is_lower));
            }
            for Division { partner, kept, given, target } in divisions.into_iter().rev() {
                if let Some(kept) = kept {
                    self.exchange.deliver(partner, target, self.dest.local, kept);
                }
                if let Some(given) = given {
                    self.exchange.accept(partner, target.is_some(), self.dest.local, given);
                }
            }
        }
        self.exchange.finish();
    }

    /// Combines the partner's operand with this leader's in `kept`, and lets it do so in `given`.
    ///
    /// A long operand is read in place. The partner is done with that part of this leader's buffers
    /// by the time that it delivers the result, which is the next thing to write there.
    ///
    /// # Safety
    /// Both ranges must be within the buffers.
    unsafe fn divide(
        &mut self,
        partner: usize,
        kept: Option<Range<usize>>,
        given: Option<Range<usize>>,
        ours_is_left: bool,
    ) -> Division {
        let mut targets = None;
        if kept.iter().chain(&given).any(|part| part.len() >= IN_PLACE_FROM) {
            let ours = [self.operand, self.dest].map(Offset::of);
            self.exchange.send(partner, ours.as_bytes());
            let [operand, dest]: [Offset; 2] = self.exchange.receive_value(partner);
            let are_ours_reachable = ours.iter().all(|offset| offset.on(partner).is_some());
            targets = operand.on(partner).zip(dest.on(partner)).filter(|_| are_ours_reachable);
        }
        // SAFETY: both ranges are within the buffers.
        unsafe {
            if let Some(given) = given.as_ref().filter(|_| targets.is_none()) {
                self.exchange.send_from(partner, self.operand.local.add(given.start), given.len());
            }
            match (&kept, targets) {
                (Some(kept), Some((operand, _))) => {
                    self.combine_remote(operand, kept, ours_is_left)
                }
                (Some(kept), None) => self.combine_message(partner, kept, ours_is_left),
                (None, _) => {}
            }
        }
        Division { partner, kept, given, target: targets.map(|(_, dest)| dest) }
    }

    /// Says how to combine `part` of the operand, which is in `dest` from then on.
    fn take_operand(&mut self, part: &Range<usize>, ours_is_left: bool) -> Combine {
        let ours = std::mem::replace(&mut self.operand, self.dest).local as usize + part.start;
        Combine { combiner: self.combiner, ours, ours_is_left }
    }

    /// # Safety
    /// `part` must be within the buffers.
    unsafe fn combine_message(&mut self, partner: usize, part: &Range<usize>, ours_is_left: bool) {
        let (theirs, combine) =
            (self.exchange.receive(partner, part.len()), self.take_operand(part, ours_is_left));
        // SAFETY: the part is within both buffers, and the message is as long.
        unsafe { combine.apply(self.dest.local.add(part.start), theirs.as_ptr(), 0, part.len()) }
    }

    /// # Safety
    /// `part` must be within the buffers.
    unsafe fn combine_remote(&mut self, theirs: Target, part: &Range<usize>, ours_is_left: bool) {
        let (lane, combine) =
            (self.exchange.leaders.network.home(), self.take_operand(part, ours_is_left));
        let (theirs, result) =
            (theirs.plus(part.start as isize), self.dest.local.wrapping_add(part.start));
        // SAFETY: the part is within both buffers, a piece fits the scratch, and each get is awaited.
        unsafe {
            if !lane.has_rdma() {
                return lane.await_ticket(lane.start_combining_get(
                    theirs,
                    result,
                    part.len(),
                    combine,
                ));
            }
            let mut scratch = Vec::<u8>::with_capacity(PIECE.min(part.len()));
            for done in (0..part.len()).step_by(PIECE) {
                let (piece, bytes) = (scratch.as_mut_ptr(), PIECE.min(part.len() - done));
                lane.await_ticket(lane.start_get(theirs.plus(done as isize), piece, bytes, true));
                combine.apply(result.add(done), piece, done, bytes);
            }
        }
    }
}
