//! Puts and gets of blocks at regular distances.

use super::target::{Role, Target, on_target};
use crate::conduit::{Completion, Strides};
use crate::runtime::check;
use crate::runtime::shape::{Shape, extent};
use crate::runtime::teams::context::Call;
use crate::tools::event::Action;
use std::ffi::c_int;

/// Checks a strided transfer, and finds the target of its first block. `None` if nothing is to
/// move. The standard's strides are positive; other libraries take any, so these do too.
fn locate_blocks(
    call: Call,
    role: Role,
    (dest, source): (*const u8, *const u8),
    shape: Shape,
    pe: c_int,
) -> Option<(Target, Strides)> {
    let Some(strides) = shape.in_bytes(call.routine) else {
        call.world_pe("pe", pe);
        return None;
    };
    let side = |argument, address, stride| {
        (argument, address, extent(call.routine, strides.block, strides.blocks, stride))
    };
    let (dest, source) = (side("dest", dest, strides.dest), side("source", source, strides.source));
    let ((_, remote, (below, span)), (argument, local, _)) =
        if role == Role::Dest { (dest, source) } else { (source, dest) };
    let first =
        on_target(call, role, (remote.wrapping_sub(below), span), pe, |target| match target {
            Target::Direct(lowest) => Target::Direct(lowest.plus(below)),
            Target::Observed(lowest) => Target::Observed(lowest.plus(below)),
        });
    check::not_null(call.routine, argument, local);
    Some((first, strides))
}

/// # Safety
/// `source` must be valid for every block.
pub unsafe fn put(call: Call, dest: *mut u8, source: *const u8, shape: Shape, pe: c_int) {
    let Some((target, strides)) = locate_blocks(call, Role::Dest, (dest, source), shape, pe) else {
        return;
    };
    // SAFETY: `locate_blocks` vouches for the target, and the caller for the source.
    unsafe {
        match target {
            Target::Direct(to) => to.put_strided(source, strides),
            Target::Observed(to) => {
                to.perform(Action::Put { source, strides }, shape.alignment(), Completion::Blocking)
            }
        }
    }
}

/// # Safety
/// `dest` must be valid for every block.
pub unsafe fn get(call: Call, dest: *mut u8, source: *const u8, shape: Shape, pe: c_int) {
    let Some((target, strides)) = locate_blocks(call, Role::Source, (dest, source), shape, pe)
    else {
        return;
    };
    // SAFETY: `locate_blocks` vouches for the target, and the caller for `dest`.
    unsafe {
        match target {
            Target::Direct(from) => from.get_strided(dest, strides),
            Target::Observed(from) => {
                from.perform(Action::Get { dest, strides }, shape.alignment(), Completion::Blocking)
            }
        }
    }
}
