//! Collect and fcollect. Each leader gathers its run's parts, the leaders double what they hold in
//! each round, and each broadcasts the whole within its run.

use super::exchange::{Exchange, IN_PLACE_FROM, Offset};
use super::leaders::Leaders;
use crate::base::fatal::Routine;
use crate::collective::node::group::{self, Closed, NodeGroup, Purpose};
use crate::collective::node::movement::{self, Buffer};
use crate::conduit::ipc;
use std::ops::Range;
use zerocopy::{FromBytes, IntoBytes};

/// In a collect, a run's part up to this size travels with its length.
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
    let copy_own = |mut to: *mut u8| {
        for member in 0..members.size {
            let (bytes, address) = sources.of(member);
            let from = if member == 0 { source.local } else { address.on(members.pe(member)) };
            // SAFETY: each member checked its source, and `to` has room for the whole run's.
            unsafe { ipc::copy(to, from, bytes) };
            to = to.wrapping_add(bytes);
        }
    };
    let mut total = 0;
    if is_leader {
        let own_bytes = (0..members.size).map(|member| sources.of(member).0).sum();
        let parts = matches!(purpose, Purpose::Collect)
            .then(|| gather_short_parts(&exchange, own_bytes, &copy_own));
        let mut starts = vec![0];
        for run in 0..leaders.runs() {
            total +=
                parts.as_ref().map_or(leaders.ranks_of(run).len() * bytes, |parts| parts[run].0);
            starts.push(total);
        }
        let dest = dest_for(total);
        // SAFETY: `dest_for` has checked the destination for the sum of the parts.
        unsafe {
            match parts.filter(|parts| parts.iter().all(|(bytes, part)| *bytes == part.len())) {
                Some(parts) => {
                    for ((bytes, part), start) in parts.iter().zip(starts) {
                        ipc::copy(dest.local.add(start), part.as_ptr(), *bytes);
                    }
                }
                None => {
                    copy_own(dest.local.add(starts[leaders.own_run]));
                    gather_in_place(exchange, dest, &starts);
                }
            }
        }
    }
    drop(sources);
    let total = node.exchange(routine, purpose, total)?.of(0);
    let dest = dest_for(total);
    // SAFETY: each member has checked its destination for `total`.
    unsafe { movement::broadcast(routine, node, (!is_leader).then_some(dest), dest, total, 0) }
}

/// The runs whose parts `run` holds before the round at `distance`, as far as its partner lacks
/// them. They may wrap round to the first run.
fn held_by(leaders: &Leaders, run: usize, distance: usize) -> [Range<usize>; 2] {
    let runs = leaders.runs();
    let first = if runs.is_power_of_two() { run & !(distance - 1) } else { run };
    let end = first + distance.min(runs - distance);
    [first..end.min(runs), 0..end.saturating_sub(runs)]
}

/// Each run's length, with its part if that is short.
fn gather_short_parts(
    exchange: &Exchange,
    own_bytes: usize,
    copy_own: &dyn Fn(*mut u8),
) -> Vec<(usize, Vec<u8>)> {
    let leaders = exchange.leaders;
    let sent_of = |bytes| if bytes <= WITH_LENGTH_UP_TO { bytes } else { 0 };
    let (mut parts, mut own) = (vec![(0, Vec::new()); leaders.runs()], vec![0; sent_of(own_bytes)]);
    if !own.is_empty() {
        copy_own(own.as_mut_ptr());
    }
    parts[leaders.own_run] = (own_bytes, own);
    for distance in leaders.distances() {
        let ((to, from), mut message) = (leaders.partners(distance), Vec::new());
        for run in held_by(leaders, leaders.own_run, distance).into_iter().flatten() {
            message.extend_from_slice(parts[run].0.as_bytes());
            message.extend_from_slice(&parts[run].1);
        }
        exchange.send(leaders.leader(to), &message);
        let message = exchange.receive_any(leaders.leader(from));
        let mut rest = &message[..];
        let mut take_part = || {
            let bytes = usize::read_from_bytes(rest.split_off(..size_of::<usize>())?).ok()?;
            Some((bytes, rest.split_off(..sent_of(bytes))?.to_vec()))
        };
        for run in held_by(leaders, from, distance).into_iter().flatten() {
            parts[run] = take_part()
                .unwrap_or_else(|| group::mismatched(exchange.routine, leaders.leader(from)));
        }
    }
    parts
}

/// Fills in the other runs' parts of `dest`, which start at `starts`.
///
/// # Safety
/// `dest` must be valid for the last of `starts`.
unsafe fn gather_in_place(exchange: Exchange, dest: Buffer, starts: &[usize]) {
    let (leaders, offset) = (exchange.leaders, Offset::of(dest));
    let parts_of = |run, distance| {
        let parts = held_by(leaders, run, distance).into_iter().filter(|runs| !runs.is_empty());
        parts.map(|runs| starts[runs.start]..starts[runs.end])
    };
    let is_long = |part: &Range<usize>| part.len() >= IN_PLACE_FROM;
    for distance in leaders.distances() {
        let (to, from) = leaders.partners(distance);
        let (outgoing, incoming) =
            (|| parts_of(leaders.own_run, distance), || parts_of(from, distance));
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
