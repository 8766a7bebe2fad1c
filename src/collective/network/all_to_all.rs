//! All-to-all.
//!
//! Long blocks are put straight in place by their own PEs, which moves the least data. Short ones go
//! through the leaders, in one *bundle* for each pair of groups. Short bundles are in turn forwarded
//! by Bruck's algorithm, so that a leader connects to only a logarithmic number of others.

use super::exchange::Exchange;
use super::leaders::Leaders;
use crate::base::fatal::Routine;
use crate::collective::node::group::{Closed, NodeGroup, Purpose};
use crate::collective::node::movement::Buffer;
use crate::conduit::network::Target;
use crate::conduit::{Route, Strides, ipc};

/// The most that one PE may send to one group through its leader, which copies it all twice.
const THROUGH_LEADER_UP_TO: usize = 8 << 10;
/// The same without RDMA, where a message costs system calls.
const THROUGH_LEADER_WITHOUT_RDMA: usize = 16 << 10;
/// The same where every PE is a leader.
const AS_MESSAGES_UP_TO: usize = 64 << 10;
/// Bundles up to this size are forwarded, as are all bundles of short blocks among many groups.
const FORWARD_BUNDLES_UP_TO: usize = 4 << 10;
const SHORT_BLOCK: usize = 1 << 10;
const MANY_GROUPS: usize = 32;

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
    let group_size = size.div_ceil(leaders.groups());
    let longest = match group_size {
        1 => AS_MESSAGES_UP_TO,
        _ if leaders.network.has_rdma => THROUGH_LEADER_UP_TO,
        _ => THROUGH_LEADER_WITHOUT_RDMA,
    };
    // SAFETY: both buffers are valid for a block from each member, here and on every other member.
    unsafe {
        if block * group_size > longest {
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
            let is_short = block * group_size * group_size <= FORWARD_BUNDLES_UP_TO;
            match leaders.groups() > 3 && is_short
                || leaders.groups() > MANY_GROUPS && block <= SHORT_BLOCK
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
    let (members, rank) = (leaders.members, leaders.rank);
    let is_far = |member| leaders.group_of(member) != leaders.own_group;
    let address = dest.sym_addr.plus((rank * strides.blocks) as isize * strides.dest);
    let is_contiguous = [strides.dest, strides.source] == [strides.block as isize; 2];
    // This PE's own block comes last, while the others are on their way.
    for member in members.ranks_from((rank + 1) % members.size) {
        let (pe, is_far) = (members.pe(member), is_far(member));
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
    for member in members.ranks_from(rank).filter(|&member| is_far(member)) {
        exchange.receive(members.pe(member), 0);
    }
    exchange.finish();
    node.sync(routine)
}

/// A bundle holds, for each member of the sending group, its blocks for the receiving group.
struct Bundles<'a> {
    leaders: &'a Leaders,
    strides: Strides,
    /// A member of this group's `dest` and `source`, and the stride of its `dest`.
    buffers_of: &'a dyn Fn(usize) -> (*mut u8, *mut u8, isize),
}

impl Bundles<'_> {
    fn own_size(&self) -> usize {
        self.leaders.ranks_of(self.leaders.own_group).len()
    }

    fn len(&self, from: usize, to: usize) -> usize {
        self.leaders.ranks_of(from).len() * self.leaders.ranks_of(to).len() * self.strides.bytes()
    }

    /// This group's bundle for another, if one PE's source already holds it in one piece.
    fn as_it_lies(&self, to: usize) -> Option<*const u8> {
        let mut ranges = self.leaders.ranges_of(to);
        let is_whole = self.own_size() == 1
            && ranges.len() == 1
            && self.strides.source == self.strides.block as isize;
        let offset = ranges.next()?.start * self.strides.bytes();
        is_whole.then(|| (self.buffers_of)(0).1.wrapping_add(offset).cast_const())
    }

    /// Appends this group's bundle for another.
    ///
    /// # Safety
    /// The members' sources must be valid for a block for each rank.
    unsafe fn pack(&self, to: usize, bundle: &mut Vec<u8>) {
        let Strides { block, blocks, source, .. } = self.strides;
        bundle.reserve(self.len(self.leaders.own_group, to));
        for member in 0..self.own_size() {
            let (_, start, _) = (self.buffers_of)(member);
            for ranks in self.leaders.ranges_of(to) {
                let row =
                    Strides { block, blocks: blocks * ranks.len(), dest: block as isize, source };
                // SAFETY: the row is within the member's source, and the bundle has room for it.
                unsafe {
                    let from = start.offset((ranks.start * blocks) as isize * source);
                    ipc::copy_strided(bundle.as_mut_ptr().add(bundle.len()), from, row);
                    bundle.set_len(bundle.len() + row.bytes());
                }
            }
        }
    }

    /// # Safety
    /// The members' destinations must be valid for a block from each rank, and the bundle must have
    /// the length of one from that group.
    unsafe fn unpack(&self, from: usize, bundle: *const u8) {
        let (Strides { block, blocks, .. }, own_size) = (self.strides, self.own_size());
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
        let (own, groups) = (leaders.own_group, leaders.groups());
        // SAFETY: the buffers are valid, and each bundle has its length.
        unsafe {
            for distance in 1..=groups {
                let to = (own + distance) % groups;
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
            for from in (1..groups).map(|distance| (own + groups - distance) % groups) {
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
        let (own, groups) = (leaders.own_group, leaders.groups());
        // Among a power of two of groups, a distance is an exclusive or, as in `Leaders::partners`.
        let ahead = |group: usize, by| {
            if groups.is_power_of_two() { group ^ by } else { (group + groups - by) % groups }
        };
        let behind = |group: usize, by| {
            if groups.is_power_of_two() { group ^ by } else { (group + by) % groups }
        };
        let mut bundles = vec![Vec::new(); groups];
        for (index, bundle) in bundles.iter_mut().enumerate() {
            // SAFETY: the sources are valid.
            unsafe { self.pack(ahead(own, index), bundle) };
        }
        for distance in leaders.distances() {
            let moving = || (0..groups).filter(move |index| index & distance != 0);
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
            // SAFETY: the destinations are valid, and the bundle has come from that group.
            unsafe { self.unpack(behind(own, index), bundle.as_ptr()) };
        }
    }
}
