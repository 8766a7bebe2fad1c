//! Collect and fcollect. Each leader gathers its group's parts, the leaders double what they hold in
//! each round, and each broadcasts the whole within its group.

use super::exchange::{Exchange, IN_PLACE_FROM, Offset};
use super::leaders::Leaders;
use crate::base::fatal::Routine;
use crate::collective::node::group::{self, Closed, NodeGroup, Purpose};
use crate::collective::node::movement::{self, Buffer};
use crate::conduit::ipc;
use std::ops::Range;
use zerocopy::{FromBytes, IntoBytes};

/// In a collect, a group's part up to this size travels with its length.
const WITH_LENGTH_UP_TO: usize = 16 << 10;

/// `purpose` says whether all members give as many bytes.
///
/// # Safety
/// As for `movement::collect`.
#[inline(never)]
pub unsafe fn collect(
    routine: Routine,
    (node, leaders): (&mut NodeGroup, &Leaders),
    purpose: Purpose,
    dest_for: &dyn Fn(usize) -> Buffer,
    source: Buffer,
    bytes: usize,
) -> Result<(), Closed> {
    let (members, is_leader) = (node.members, node.rank == 0);
    let sources = node.exchange(routine, purpose, (bytes, source.sym_addr))?;
    let exchange = Exchange::begin(leaders, routine, purpose);
    let mut total = 0;
    if is_leader {
        // Interleaved parts have to be cut up again, so they start with their members' lengths.
        let is_interleaved = leaders.are_interleaved();
        let equal_bytes = (!matches!(purpose, Purpose::Collect)).then_some(bytes);
        let lengths = || (0..members.size).map(|member| sources.of(member).0);
        let header: Vec<_> =
            lengths().filter(|_| is_interleaved && equal_bytes.is_none()).collect();
        let copy_own = |mut to: *mut u8| {
            let mut append = |from, bytes| {
                // SAFETY: each member checked its source, and `to` has room for the whole part.
                unsafe { ipc::copy(to, from, bytes) };
                to = to.wrapping_add(bytes);
            };
            append(header.as_bytes().as_ptr(), header.as_bytes().len());
            append(source.local, bytes);
            for member in 1..members.size {
                let (bytes, address) = sources.of(member);
                append(address.on(members.pe(member)), bytes);
            }
        };
        let own = (header.as_bytes().len() + lengths().sum::<usize>(), &copy_own as &dyn Fn(_));
        // SAFETY: `dest_for` checks the destination for the length that it is given.
        total = unsafe {
            match is_interleaved {
                true => gather_interleaved(exchange, own, equal_bytes, dest_for),
                false => gather(exchange, own, equal_bytes, &mut |total| dest_for(total))
                    [leaders.groups()],
            }
        };
    }
    drop(sources);
    let total = node.exchange(routine, purpose, total)?.of(0);
    let dest = dest_for(total);
    // SAFETY: each member has checked its destination for `total`.
    unsafe { movement::broadcast(routine, node, (!is_leader).then_some(dest), dest, total, 0) }
}

/// The length of this group's part, and what copies it to a given place.
type OwnPart<'a> = (usize, &'a dyn Fn(*mut u8));

/// Puts every group's part in a buffer, and returns where each starts and where the last ends.
/// `equal_bytes` is what each member gives, if that is the same.
///
/// # Safety
/// The result of `room_for` must be valid for its argument.
unsafe fn gather(
    exchange: Exchange,
    (own_bytes, copy_own): OwnPart,
    equal_bytes: Option<usize>,
    room_for: &mut dyn FnMut(usize) -> Buffer,
) -> Vec<usize> {
    let leaders = exchange.leaders;
    let parts = match equal_bytes {
        Some(bytes) => (0..leaders.groups())
            .map(|group| (leaders.ranks_of(group).len() * bytes, Vec::new()))
            .collect(),
        None => gather_short_parts(&exchange, (own_bytes, copy_own)),
    };
    let mut starts = Vec::with_capacity(parts.len() + 1);
    starts.push(0);
    parts.iter().enumerate().for_each(|(group, (bytes, _))| starts.push(starts[group] + bytes));
    let dest = room_for(starts[leaders.groups()]);
    // SAFETY: `dest` is valid for the sum of the parts.
    unsafe {
        if equal_bytes.is_none() && parts.iter().all(|(bytes, part)| *bytes == part.len()) {
            for ((bytes, part), &start) in parts.iter().zip(&starts) {
                ipc::copy(dest.local.add(start), part.as_ptr(), *bytes);
            }
        } else {
            copy_own(dest.local.add(starts[leaders.own_group]));
            gather_in_place(exchange, dest, &starts);
        }
    }
    starts
}

/// Gathers the parts in private memory, and then copies the members' blocks to `dest` in rank order.
/// Returns their total length.
///
/// # Safety
/// The result of `dest_for` must be valid for its argument.
unsafe fn gather_interleaved(
    exchange: Exchange,
    own: OwnPart,
    equal_bytes: Option<usize>,
    dest_for: &dyn Fn(usize) -> Buffer,
) -> usize {
    let (leaders, mut gathered) = (exchange.leaders, Vec::new());
    let mut room_for = |bytes| {
        gathered.resize(bytes, 0);
        Buffer::private(gathered.as_mut_ptr())
    };
    // SAFETY: the vector has that many bytes, and does not move until `gather` returns.
    let starts = unsafe { gather(exchange, own, equal_bytes, &mut room_for) };
    let header_bytes = |ranks: usize| equal_bytes.map_or(ranks * size_of::<usize>(), |_| 0);
    let split_part = |group| {
        gathered[starts[group]..starts[group + 1]]
            .split_at(header_bytes(leaders.ranks_of(group).len()))
    };
    let mut parts: Vec<_> = (0..leaders.groups()).map(split_part).collect();
    let total = gathered.len() - header_bytes(leaders.members.size);
    let mut to = dest_for(total).local;
    for rank in 0..leaders.members.size {
        let (lengths, blocks) = &mut parts[leaders.group_of(rank)];
        let bytes = equal_bytes.or_else(|| take_length(lengths));
        let block = bytes.and_then(|bytes| blocks.split_off(..bytes)).expect("the lengths add up");
        // SAFETY: the blocks are apart in `gathered`, so together they are no longer than `total`.
        unsafe { ipc::copy(to, block.as_ptr(), block.len()) };
        to = to.wrapping_add(block.len());
    }
    total
}

fn take_length(bytes: &mut &[u8]) -> Option<usize> {
    usize::read_from_bytes(bytes.split_off(..size_of::<usize>())?).ok()
}

/// The groups whose parts `group` holds before the round at `distance`, as far as its partner lacks
/// them. They may wrap round to the first group.
fn held_by(leaders: &Leaders, group: usize, distance: usize) -> [Range<usize>; 2] {
    let groups = leaders.groups();
    let first = if groups.is_power_of_two() { group & !(distance - 1) } else { group };
    let end = first + distance.min(groups - distance);
    [first..end.min(groups), 0..end.saturating_sub(groups)]
}

/// Each group's length, with its part if that is short.
fn gather_short_parts(
    exchange: &Exchange,
    (own_bytes, copy_own): OwnPart,
) -> Vec<(usize, Vec<u8>)> {
    let leaders = exchange.leaders;
    let sent_of = |bytes| if bytes <= WITH_LENGTH_UP_TO { bytes } else { 0 };
    let (mut parts, mut own) =
        (vec![(0, Vec::new()); leaders.groups()], vec![0; sent_of(own_bytes)]);
    if !own.is_empty() {
        copy_own(own.as_mut_ptr());
    }
    parts[leaders.own_group] = (own_bytes, own);
    for distance in leaders.distances() {
        let ((to, from), mut message) = (leaders.partners(distance), Vec::new());
        for group in held_by(leaders, leaders.own_group, distance).into_iter().flatten() {
            message.extend_from_slice(parts[group].0.as_bytes());
            message.extend_from_slice(&parts[group].1);
        }
        exchange.send(leaders.leader(to), &message);
        let message = exchange.receive_any(leaders.leader(from));
        let mut rest = &message[..];
        let mut take_part = || {
            let bytes = take_length(&mut rest)?;
            Some((bytes, rest.split_off(..sent_of(bytes))?.to_vec()))
        };
        for group in held_by(leaders, from, distance).into_iter().flatten() {
            parts[group] = take_part()
                .unwrap_or_else(|| group::mismatched(exchange.routine, leaders.leader(from)));
        }
    }
    parts
}

/// Fills in the other groups' parts of `dest`, which start at `starts`.
///
/// # Safety
/// `dest` must be valid for the last of `starts`.
unsafe fn gather_in_place(exchange: Exchange, dest: Buffer, starts: &[usize]) {
    let (leaders, offset) = (exchange.leaders, Offset::of(dest));
    let parts_of = |group, distance| {
        let parts =
            held_by(leaders, group, distance).into_iter().filter(|groups| !groups.is_empty());
        parts.map(|groups| starts[groups.start]..starts[groups.end])
    };
    let is_long = |part: &Range<usize>| part.len() >= IN_PLACE_FROM;
    for distance in leaders.distances() {
        let (to, from) = leaders.partners(distance);
        let (outgoing, incoming) =
            (|| parts_of(leaders.own_group, distance), || parts_of(from, distance));
        let (to, from) = (leaders.leader(to), leaders.leader(from));
        if incoming().any(|part| is_long(&part)) {
            exchange.send(from, offset.as_bytes());
        }
        let target = outgoing()
            .any(|part| is_long(&part))
            .then(|| exchange.receive_value::<Offset>(to).on(to));
        // SAFETY: every part is within `dest`, and none changes once it has been filled.
        unsafe {
            for part in outgoing() {
                exchange.deliver(to, target.flatten().filter(|_| is_long(&part)), dest.local, part);
            }
            for part in incoming() {
                exchange.accept(
                    from,
                    is_long(&part) && offset.on(from).is_some(),
                    dest.local,
                    part,
                );
            }
        }
    }
    exchange.finish();
}
