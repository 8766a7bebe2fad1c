//! Scans. Each leader adds up its group, learns the sum of the groups before, and writes every
//! member's result. Long data goes in pieces, which stay in the cache and let all groups work at once.

use super::exchange::Exchange;
use super::leaders::Leaders;
use crate::base::fatal::Routine;
use crate::collective::arithmetic::Combiner;
use crate::collective::node::group::{Closed, NodeGroup, Purpose};
use crate::collective::node::movement::Buffer;
use crate::collective::node::reduce::{self as on_node, ReduceKind};
use crate::conduit::ipc;
use std::mem::{self, MaybeUninit};

const PIECE: usize = 120 << 10;

/// # Safety
/// As for `on_node::reduce`.
#[inline(never)]
pub unsafe fn scan(
    routine: Routine,
    (node, leaders): (&mut NodeGroup, &Leaders),
    (dest, source): (Buffer, Buffer),
    bytes: usize,
    combiner: Combiner,
    kind: ReduceKind,
) -> Result<(), Closed> {
    // Only consecutive ranks can be added up ahead of the others.
    let ungrouped = leaders.are_interleaved().then(|| leaders.ungrouped());
    let (leaders, ranks) = match &ungrouped {
        Some(ungrouped) => (ungrouped, node.rank..node.rank + 1),
        None => (leaders, 0..node.members.size),
    };
    let (members, is_leader, purpose) =
        (node.members, node.rank == ranks.start, Purpose::Scan { bytes });
    let buffers = node.exchange(routine, purpose, (dest.sym_addr, source.sym_addr))?;
    let exchange = Exchange::begin(leaders, routine, purpose);
    if is_leader {
        // A chain sends each byte once from each group, which wins once its pipeline is mostly full.
        let is_chain = leaders.groups() <= 2 + bytes / PIECE;
        let mut scan = Scan::new(exchange, combiner, bytes.min(PIECE));
        for start in (0..bytes.max(1)).step_by(PIECE) {
            let len = PIECE.min(bytes - start);
            let pieces_of = |member: usize| {
                let (dest, source) = buffers.of(ranks.start + member);
                [dest, source].map(|at| at.on(members.pe(ranks.start + member)).wrapping_add(start))
            };
            let dest_of = |member| pieces_of(member)[0];
            let source_of = |member| pieces_of(member)[1].cast_const();
            scan.exchange.flow_one_way(len);
            // SAFETY: each member checked its own buffers for `bytes`, and the scratch holds a piece.
            unsafe {
                let has_earlier = scan.sum_earlier_groups(&source_of, ranks.len(), len, is_chain);
                scan.write_results((&dest_of, &source_of), ranks.len(), len, (has_earlier, kind));
            }
            scan.exchange.await_receipts();
        }
    }
    drop(buffers);
    node.sync(routine)
}

struct Scan<'a> {
    exchange: Exchange<'a>,
    combiner: Combiner,
    /// Each points to a piece of the scratch.
    total: *mut u8,
    earlier: *mut u8,
    _scratch: [Box<[MaybeUninit<u128>]>; 2],
}

impl<'a> Scan<'a> {
    fn new(exchange: Exchange<'a>, combiner: Combiner, bytes: usize) -> Self {
        let mut scratch =
            [(); 2].map(|()| Box::new_uninit_slice(bytes.div_ceil(size_of::<u128>())));
        let [total, earlier] = scratch.each_mut().map(|piece| piece.as_mut_ptr().cast());
        Self { exchange, combiner, total, earlier, _scratch: scratch }
    }

    /// Leaves the sum of all earlier groups in `earlier`, and returns false if there are none.
    ///
    /// # Safety
    /// The scratch and each member's source must be valid for `len`.
    unsafe fn sum_earlier_groups(
        &self,
        source_of: &dyn Fn(usize) -> *const u8,
        size: usize,
        len: usize,
        is_chain: bool,
    ) -> bool {
        let Self { exchange, combiner, total, earlier, .. } = self;
        let (leaders, own, groups) =
            (exchange.leaders, exchange.leaders.own_group, exchange.leaders.groups());
        // The sum that goes to later groups.
        let mut sum = source_of(0);
        // SAFETY: every buffer and message holds `len`, and a combiner's result may be an operand.
        unsafe {
            if size > 1 && own + 1 < groups {
                on_node::fold(*total, source_of, size, len, *combiner);
                sum = *total;
            }
            for distance in leaders.distances().take(if is_chain { 1 } else { usize::MAX }) {
                let is_passed_on = own + if is_chain { 1 } else { 2 * distance } < groups;
                if !is_chain && own + distance < groups {
                    exchange.send_from(leaders.leader(own + distance), sum, len);
                }
                if let Some(from) = own.checked_sub(distance) {
                    let theirs = exchange.receive(leaders.leader(from), len);
                    match distance {
                        1 => ipc::copy(*earlier, theirs.as_ptr(), len),
                        _ => combiner(*earlier, theirs.as_ptr(), *earlier, len),
                    }
                    if is_passed_on {
                        combiner(*total, theirs.as_ptr(), sum, len);
                        sum = *total;
                    }
                }
                if is_chain && is_passed_on {
                    exchange.send_from(leaders.leader(own + 1), sum, len);
                }
            }
        }
        own != 0
    }

    /// # Safety
    /// The scratch and each member's buffers must be valid for `len`.
    unsafe fn write_results(
        &mut self,
        (dest_of, source_of): (&dyn Fn(usize) -> *mut u8, &dyn Fn(usize) -> *const u8),
        size: usize,
        len: usize,
        (has_earlier, kind): (bool, ReduceKind),
    ) {
        for member in 0..size {
            let is_first = member == 0 && !has_earlier;
            let is_last_inclusive = member + 1 == size && kind == ReduceKind::InclusiveScan;
            let sum = if is_last_inclusive { dest_of(member) } else { self.total };
            // SAFETY: all hold `len`. A member's source is read before its `dest`, which may be the
            // same buffer, is written.
            unsafe {
                match is_first {
                    true => ipc::copy(sum, source_of(0), len),
                    false => (self.combiner)(sum, self.earlier, source_of(member), len),
                }
                match kind {
                    ReduceKind::InclusiveScan if is_last_inclusive => {}
                    ReduceKind::InclusiveScan => ipc::copy(dest_of(member), sum, len),
                    _ if is_first => dest_of(0).write_bytes(0, len),
                    _ => ipc::copy(dest_of(member), self.earlier, len),
                }
            }
            mem::swap(&mut self.total, &mut self.earlier);
        }
    }
}
