//! Puts and gets of blocks at regular distances.

use super::target::{Role, Target, on_target, slowly};
use crate::conduit::{Completion, Strides, ipc};
use crate::runtime::check;
use crate::runtime::shape::{Shape, extent};
use crate::runtime::teams::context::Call;
use crate::segment::address;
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
    // SAFETY: `locate_blocks` checked the target, and the source is valid for the same blocks.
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
    // SAFETY: `locate_blocks` checked the target, and `dest` is valid for the same blocks.
    unsafe {
        match target {
            Target::Direct(from) => from.get_strided(dest, strides),
            Target::Observed(from) => {
                from.perform(Action::Get { dest, strides }, shape.alignment(), Completion::Blocking)
            }
        }
    }
}

/// Whether both strides are positive, and they and the count are too small for any overflow.
#[inline(always)]
fn is_plain([dest_stride, source_stride]: [isize; 2], count: usize) -> bool {
    let less_one = |number: usize| number.wrapping_sub(1);
    less_one(dest_stride as usize) | less_one(source_stride as usize) | less_one(count) < 1 << 28
}

/// `put` or `get` of single elements of `T`, with a short path for the usual case.
///
/// # Safety
/// The local buffer must be valid for every element.
#[inline(always)]
pub unsafe fn transfer_elements<T: Copy>(
    call: Call,
    role: Role,
    (dest, source): (*mut T, *const T),
    strides @ [dest_stride, source_stride]: [isize; 2],
    count: usize,
    pe: c_int,
) {
    let is_put = role == Role::Dest;
    let (remote, stride, local) = if is_put {
        (dest.cast_const(), dest_stride, source)
    } else {
        (source, source_stride, dest.cast_const())
    };
    // SAFETY: a translated range is mapped, and the local buffer is valid for `nelems` strides.
    unsafe {
        if is_plain(strides, count)
            && !local.is_null()
            && let span = ((count - 1) * stride as usize + 1) * size_of::<T>()
            && let Some(pe) = call.try_world_pe(pe)
            && let Some(mapped) =
                address::translate(remote as usize, span, pe, Some(local as usize))
        {
            let (dest, source) =
                if is_put { (mapped.cast(), source) } else { (dest, mapped.cast_const().cast()) };
            ipc::copy_elements(dest, source, strides, count);
            if !is_put {
                ipc::finish_get();
            }
            return;
        }
        let shape =
            Shape { element: size_of::<T>(), dest_stride, source_stride, block: 1, blocks: count };
        slowly(move || {
            (if is_put { put } else { get })(call, dest.cast(), source.cast(), shape, pe)
        })
    }
}
