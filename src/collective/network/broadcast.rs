//! Broadcast, down a tree of leaders and then within each group.

use super::exchange::{Exchange, IN_PLACE_FROM, Offset};
use super::leaders::Leaders;
use crate::base::fatal::Routine;
use crate::collective::node::group::{Closed, NodeGroup, Purpose};
use crate::collective::node::movement::{self, Buffer};
use zerocopy::IntoBytes;

/// Long data moves down the tree in pieces of this size, so that all levels work at once.
const PIECE: usize = 256 << 10;

/// # Safety
/// As for `movement::broadcast`; only the root may have no `dest`.
#[inline(never)]
pub unsafe fn broadcast(
    routine: Routine,
    (node, leaders): (&mut NodeGroup, &Leaders),
    (dest, source): (Option<Buffer>, Buffer),
    bytes: usize,
    root: usize,
) -> Result<(), Closed> {
    let (purpose, members) = (Purpose::Broadcast { bytes, root }, node.members);
    let (own_root, is_leader) = (members.rank(leaders.members.pe(root)), node.rank == 0);
    let sources = node.exchange(routine, purpose, source.sym_addr)?;
    let roots_source = own_root.map(|rank| sources.of(rank).on(members.pe(rank)));
    drop(sources);
    let exchange = Exchange::begin(leaders, routine, purpose);
    let received = dest.unwrap_or(Buffer::UNUSED);
    // SAFETY: the root checked its source for `bytes`, and stays until its leader is done with it.
    // Any other leader has a `dest` of that size.
    unsafe {
        if is_leader {
            let data = if leaders.rank == root {
                source.local
            } else {
                roots_source.unwrap_or(received.local)
            };
            down_tree(exchange, leaders.group_of(root), (data, Offset::of(received)), bytes);
        }
        match own_root {
            Some(rank) => {
                if rank != 0 {
                    node.sync(routine)?;
                }
                movement::broadcast(routine, node, dest, source, bytes, rank)
            }
            None => movement::broadcast(routine, node, dest, received, bytes, 0),
        }
    }
}

/// # Safety
/// `data` must be valid for `bytes`, and for writes except in the `top` group.
unsafe fn down_tree(
    mut exchange: Exchange,
    top: usize,
    (data, offset): (*mut u8, Offset),
    bytes: usize,
) {
    let leaders = exchange.leaders;
    let (groups, pe_at) = (leaders.groups(), |position| leaders.leader(top + position));
    // A chain sends each byte once from each group, which wins once its pipeline is mostly full.
    let fan_out = if bytes / PIECE > groups { 1 } else { 2 };
    let position = (leaders.own_group + groups - top) % groups;
    let parent = position.checked_sub(1).map(|before| pe_at(before / fan_out));
    let children_of = |position: usize| (fan_out * position + 1..groups).take(fan_out);
    let is_long = bytes >= IN_PLACE_FROM;
    if !is_long {
        exchange.flow_one_way(bytes);
    } else if let Some(parent) = parent {
        exchange.send(parent, offset.as_bytes());
    }
    let target_of =
        |child| is_long.then(|| exchange.receive_value::<Offset>(child).on(child)).flatten();
    let mut children = children_of(position).map(|child| (child, target_of(pe_at(child))));
    let children = [children.next(), children.next()];
    for start in (0..bytes.max(1)).step_by(PIECE) {
        let piece = start..bytes.min(start + PIECE);
        // A leaf has nothing to pass on, so it is told of puts only after the last.
        let is_told = |position| piece.end == bytes || children_of(position).next().is_some();
        // SAFETY: the piece is within `data`, which does not change again before `finish`.
        unsafe {
            if let Some(parent) = parent {
                let is_put = is_long && offset.on(parent).is_some();
                if !is_put || is_told(position) {
                    exchange.accept(parent, is_put, data, piece.clone());
                }
            }
            for &(child, target) in children.iter().flatten() {
                match target.filter(|_| !is_told(child)) {
                    Some(target) => {
                        exchange.put(target.plus(start as isize), data.add(start), piece.len())
                    }
                    None => exchange.deliver(pe_at(child), target, data, piece.clone()),
                }
            }
        }
    }
    exchange.finish();
}
