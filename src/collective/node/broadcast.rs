//! Broadcast. A short one is no barrier: its root returns without waiting for anyone.

use super::group::{Closed, NodeGroup, Purpose};
use super::sync_pool::{BOUNCE_BYTES, SLICE_UNIT};
use crate::base::fatal::Routine;
use crate::collective::buffer::Buffer;
use crate::conduit::ipc;
use crate::sys::topology;

/// # Safety
/// `dest`, where given, and the root's `source` must be valid for `bytes`.
#[inline(always)]
pub unsafe fn broadcast(
    routine: Routine,
    group: &mut NodeGroup,
    dest: Option<Buffer>,
    source: Buffer,
    bytes: usize,
    root: usize,
) -> Result<(), Closed> {
    let is_root = group.rank == root;
    let dest = dest.filter(|dest| !is_root || dest.local != source.local);
    // A root that runs ahead writes one piece while the others read the last. The more of them there
    // are, the less its extra copy counts.
    let most_pieces = if group.may_run_ahead() { group.members.size.min(4) } else { 1 };
    if bytes > most_pieces * BOUNCE_BYTES {
        // SAFETY: the buffers are valid for `bytes`.
        return unsafe { broadcast_directly(routine, group, dest, source, bytes, root) };
    }
    let mut done = 0;
    loop {
        let (len, own_piece) = ((bytes - done).min(BOUNCE_BYTES), source.local.wrapping_add(done));
        if is_root {
            // SAFETY: the root's source is valid for `bytes`, and the message has room for a piece.
            unsafe { ipc::copy(group.outgoing(routine, len)?, own_piece, len) };
        }
        let round = group.round_from(routine, Purpose::Broadcast { bytes, root }, root)?;
        if let Some(dest) = dest {
            // The root's own message may be on its way to another core.
            let piece = if is_root { own_piece } else { round.incoming(root, len) };
            // SAFETY: `dest` is valid for `bytes`, and the root posted `len` of them.
            unsafe { ipc::copy(dest.local.add(done), piece, len) };
        }
        done += len;
        if done == bytes {
            return Ok(());
        }
    }
}

/// The others read the start of the root's source, and the root writes the rest to each of them.
///
/// # Safety
/// As for `broadcast`.
#[inline(never)]
unsafe fn broadcast_directly(
    routine: Routine,
    group: &mut NodeGroup,
    dest: Option<Buffer>,
    source: Buffer,
    bytes: usize,
    root: usize,
) -> Result<(), Closed> {
    let (members, is_root) = (group.members, group.rank == root);
    // What the others are to read, should this member be the root.
    let read = match dest {
        // With no copy of its own to make, it takes an equal share of theirs.
        None => (bytes - bytes / members.size) & !(SLICE_UNIT - 1),
        // While everything stays in the caches, a lone receiver is best served first.
        Some(_) if members.size == 2 && bytes <= topology::private_cache_bytes() / 4 => 0,
        Some(_) => bytes,
    };
    let own = (dest.map(|dest| dest.sym_addr), source.sym_addr, read);
    let posts = group.exchange(routine, Purpose::Broadcast { bytes, root }, own)?;
    let (_, roots_source, read) = posts.of(root);
    // SAFETY: each member checked its own buffers for `bytes`, and has entered the collective.
    unsafe {
        if is_root {
            for member in members.others(root).filter(|_| read < bytes) {
                if let (Some(dest), ..) = posts.of(member) {
                    let dest = dest.on(members.pe(member));
                    ipc::copy(dest.add(read), source.local.add(read), bytes - read);
                }
            }
        } else if let Some(dest) = dest {
            ipc::copy(dest.local, roots_source.on(members.pe(root)), read);
        }
    }
    drop(posts);
    let copy_own = || {
        if let Some(dest) = dest.filter(|_| is_root) {
            // SAFETY: both of the root's buffers are valid for `bytes`.
            unsafe { ipc::copy(dest.local, source.local, bytes) };
        }
    };
    group.round_during(routine, Purpose::Sync, copy_own).map(drop)
}
