//! All-to-all.
//!
//! Long blocks are put straight in place by their own PEs, which moves the least data. Short ones go
//! through the leaders, in one *bundle* for each pair of runs. Short bundles are in turn forwarded
//! by Bruck's algorithm, so that a leader connects to only a logarithmic number of others.

use super::exchange::Exchange;
use super::leaders::Leaders;
use crate::base::fatal::Routine;
use crate::collective::node::group::{Closed, NodeGroup, Purpose};
use crate::collective::node::movement::Buffer;
use crate::conduit::network::Target;
use crate::conduit::{Route, Strides, ipc};

/// The most that one PE may send to one run through its leader, which copies it all twice.
const THROUGH_LEADER_UP_TO: usize = 8 << 10;
/// The same where every PE is a leader.
const AS_MESSAGES_UP_TO: usize = 64 << 10;
/// Bundles up to this size are forwarded, as are all bundles of short blocks among many runs.
const FORWARD_BUNDLES_UP_TO: usize = 4 << 10;
const SHORT_BLOCK: usize = 1 << 10;
const MANY_RUNS: usize = 32;

/// # Safety
/// As for `movement::all_to_all`.
#[inline(never)]
pub unsafe fn all_to_all(
    routine: Routine,
    (node, leaders): (&mut NodeGroup, &Leaders),
    (dest, source): (Buffer, Buffer),
    strides: Strides,
) -> Result<(), Closed> {
    let (block, size) = (strides.bytes(), leaders.members.size);
    let purpose = Purpose::AllToAll { bytes: block, source_stride: strides.source as usize };
    let run_size = size.div_ceil(leaders.runs());
    // SAFETY: both buffers are valid for a block from each member, here and on every other member.
    unsafe {
        if block * run_size > if run_size == 1 { AS_MESSAGES_UP_TO } else { THROUGH_LEADER_UP_TO } {
            return in_place(routine, (node, leaders), purpose, (dest, source), strides);
        }
        let (members, is_leader) = (node.members, node.rank == 0);
        let all = |stride| Strides {
            blocks: strides.blocks * size,
            dest: stride,
            source: stride,
            ..strides
        };
        let (staged, source) =
            (dest.staged(node.pe()), source.stage(node.pe(), all(strides.source)));
        let buffers =
            node.exchange(routine, purpose, (staged.sym_addr, source.sym_addr, strides.dest))?;
        let exchange = Exchange::begin(leaders, routine, purpose);
        if is_leader {
            let buffers_of = |member| {
                let ((dest, source, dest_stride), pe) = (buffers.of(member), members.pe(member));
                (dest.on(pe), source.on(pe), dest_stride)
            };
            let bundles = Bundles { leaders, strides, buffers_of: &buffers_of };
            let is_short = block * run_size * run_size <= FORWARD_BUNDLES_UP_TO;
            match leaders.runs() > 3 && is_short
                || leaders.runs() > MANY_RUNS && block <= SHORT_BLOCK
            {
                true => bundles.forward(&exchange),
                false => bundles.send_directly(&exchange),
            }
        }
        drop(buffers);
        node.sync(routine)?;
        dest.unstage(staged, all(strides.dest));
    }
    Ok(())
}

/// # Safety
/// As for `all_to_all`.
unsafe fn in_place(
    routine: Routine,
    (node, leaders): (&mut NodeGroup, &Leaders),
    purpose: Purpose,
    (dest, source): (Buffer, Buffer),
    strides: Strides,
) -> Result<(), Closed> {
    // No `dest` may be written before its PE has arrived.
    node.round(routine, purpose)?;
    let exchange = Exchange::begin(leaders, routine, purpose);
    if node.rank == 0 {
        exchange.disseminate([], |none, _, _| none);
    }
    node.sync(routine)?;
    let (members, rank, own_ranks) = (leaders.members, leaders.rank, leaders.own_ranks());
    let address = dest.sym_addr.plus((rank * strides.blocks) as isize * strides.dest);
    let is_contiguous = [strides.dest, strides.source] == [strides.block as isize; 2];
    // This PE's own block comes last, while the others are on their way.
    for member in members.ranks_from((rank + 1) % members.size) {
        let (pe, is_far) = (members.pe(member), !own_ranks.contains(&member));
        let from =
            source.local.wrapping_offset((member * strides.blocks) as isize * strides.source);
        // SAFETY: `dest` is symmetric, and the source stays as it is until `finish`.
        unsafe {
            match Route::to(address, pe) {
                Route::Remote(..) if is_contiguous && is_far => {
                    exchange.put(Target { pe, address }, from, strides.bytes())
                }
                route => route.put_strided(from, strides),
            }
        }
        if is_far {
            exchange.send(pe, &[]);
        }
    }
    for member in members.ranks_from(rank).filter(|member| !own_ranks.contains(member)) {
        exchange.receive(members.pe(member), 0);
    }
    exchange.finish();
    node.sync(routine)
}

/// A bundle holds, for each member of the sending run, its blocks for the receiving run.
struct Bundles<'a> {
    leaders: &'a Leaders,
    strides: Strides,
    /// A member of this run's `dest` and `source`, and the stride of its `dest`.
    buffers_of: &'a dyn Fn(usize) -> (*mut u8, *mut u8, isize),
}

impl Bundles<'_> {
    fn len(&self, from: usize, to: usize) -> usize {
        self.leaders.ranks_of(from).len() * self.leaders.ranks_of(to).len() * self.strides.bytes()
    }

    /// This run's bundle for another, if one PE's source already holds it in one piece.
    fn as_it_lies(&self, to: usize) -> Option<*const u8> {
        let is_whole = self.leaders.own_ranks().len() == 1
            && self.strides.source == self.strides.block as isize;
        let offset = self.leaders.ranks_of(to).start * self.strides.bytes();
        is_whole.then(|| (self.buffers_of)(0).1.wrapping_add(offset).cast_const())
    }

    /// Appends this run's bundle for another.
    ///
    /// # Safety
    /// The members' sources must be valid for a block for each rank.
    unsafe fn pack(&self, to: usize, bundle: &mut Vec<u8>) {
        let (ranks, Strides { block, blocks, source, .. }) =
            (self.leaders.ranks_of(to), self.strides);
        let row = Strides { block, blocks: blocks * ranks.len(), dest: block as isize, source };
        bundle.reserve(self.len(self.leaders.own_run, to));
        for member in 0..self.leaders.own_ranks().len() {
            // SAFETY: the row is within the member's source, and the bundle has room for it.
            unsafe {
                let from =
                    (self.buffers_of)(member).1.offset((ranks.start * blocks) as isize * source);
                ipc::copy_strided(bundle.as_mut_ptr().add(bundle.len()), from, row);
                bundle.set_len(bundle.len() + row.bytes());
            }
        }
    }

    /// # Safety
    /// The members' destinations must be valid for a block from each rank, and the bundle must have
    /// the length of one from that run.
    unsafe fn unpack(&self, from: usize, bundle: *const u8) {
        let (Strides { block, blocks, .. }, own_size) =
            (self.strides, self.leaders.own_ranks().len());
        for member in 0..own_size {
            let (dest, _, stride) = (self.buffers_of)(member);
            for (row, rank) in self.leaders.ranks_of(from).enumerate() {
                let piece = bundle.wrapping_add((row * own_size + member) * block * blocks);
                let strides = Strides { block, blocks, dest: stride, source: block as isize };
                // SAFETY: this is the member's block from `rank`, and the piece is as long.
                unsafe {
                    ipc::copy_strided(
                        dest.offset((rank * blocks) as isize * stride),
                        piece,
                        strides,
                    )
                };
            }
        }
    }

    /// # Safety
    /// The members' buffers must be valid for a block for each rank.
    unsafe fn send_directly(&self, exchange: &Exchange) {
        let (leaders, mut bundle) = (self.leaders, Vec::new());
        let (own, runs) = (leaders.own_run, leaders.runs());
        // SAFETY: the buffers are valid, and each bundle has its length.
        unsafe {
            for distance in 1..=runs {
                let to = (own + distance) % runs;
                let ready = self.as_it_lies(to).unwrap_or_else(|| {
                    bundle.clear();
                    self.pack(to, &mut bundle);
                    bundle.as_ptr()
                });
                match to == own {
                    true => self.unpack(own, ready),
                    false => exchange.send_from(leaders.leader(to), ready, self.len(own, to)),
                }
            }
            for from in (1..runs).map(|distance| (own + runs - distance) % runs) {
                self.unpack(
                    from,
                    exchange.receive(leaders.leader(from), self.len(from, own)).as_ptr(),
                );
            }
        }
    }

    /// Bundle `index` has that far to go, and moves in the round of each bit that is set in it.
    ///
    /// # Safety
    /// As for `send_directly`.
    unsafe fn forward(&self, exchange: &Exchange) {
        let (leaders, mut message) = (self.leaders, Vec::new());
        let (own, runs) = (leaders.own_run, leaders.runs());
        // Among a power of two of runs, a distance is an exclusive or, as in `Leaders::partners`.
        let ahead = |run: usize, by| {
            if runs.is_power_of_two() { run ^ by } else { (run + runs - by) % runs }
        };
        let behind =
            |run: usize, by| if runs.is_power_of_two() { run ^ by } else { (run + by) % runs };
        let mut bundles = vec![Vec::new(); runs];
        for (index, bundle) in bundles.iter_mut().enumerate() {
            // SAFETY: the sources are valid.
            unsafe { self.pack(ahead(own, index), bundle) };
        }
        for distance in leaders.distances() {
            let moving = || (0..runs).filter(move |index| index & distance != 0);
            message.clear();
            moving().for_each(|index| message.extend_from_slice(&bundles[index]));
            exchange.send(leaders.leader(ahead(own, distance)), &message);
            let len = |index: usize| {
                let origin = behind(own, index & (2 * distance - 1));
                self.len(origin, ahead(origin, index))
            };
            let received =
                exchange.receive(leaders.leader(behind(own, distance)), moving().map(len).sum());
            let mut rest = &received[..];
            for index in moving() {
                bundles[index].clear();
                bundles[index]
                    .extend_from_slice(rest.split_off(..len(index)).expect("the lengths add up"));
            }
        }
        for (index, bundle) in bundles.iter().enumerate() {
            // SAFETY: the destinations are valid, and the bundle has come from that run.
            unsafe { self.unpack(behind(own, index), bundle.as_ptr()) };
        }
    }
}
