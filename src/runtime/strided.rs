//! Puts and gets of blocks at regular distances.

use super::check;
use super::context::Call;
use super::target::{Role, Target, on_target};
use crate::conduit::{Completion, Strides};
use crate::sys::fatal::{Routine, fail};
use crate::tools::event::Action;
use std::ffi::c_int;

/// A strided transfer as the program gives it, counted in elements of `element` bytes.
#[derive(Clone, Copy)]
pub struct Shape {
    pub element: usize,
    pub dest_stride: isize,
    pub source_stride: isize,
    pub block: usize,
    pub blocks: usize,
}

impl Shape {
    fn alignment(self) -> usize {
        self.element.min(align_of::<u64>())
    }

    /// The same in bytes. `None` if nothing is to move.
    pub(super) fn in_bytes(self, routine: Routine) -> Option<Strides> {
        let block = check::bytes(routine, "bsize", self.block, self.element);
        let stride = |argument, stride: isize| {
            stride.checked_mul(self.element as isize).unwrap_or_else(|| {
                fail!(routine, "{argument} {stride} overflows the address space")
            })
        };
        (block != 0 && self.blocks != 0).then(|| Strides {
            block,
            blocks: self.blocks,
            dest: stride("dst", self.dest_stride),
            source: stride("sst", self.source_stride),
        })
    }
}

/// How far below its first block a run of `blocks` starts, and how many bytes it spans.
pub(super) fn extent(
    routine: Routine,
    block: usize,
    blocks: usize,
    stride: isize,
) -> (usize, usize) {
    let reach = (blocks - 1).checked_mul(stride.unsigned_abs());
    let span = reach.and_then(|reach| reach.checked_add(block));
    let Some(span) = span.filter(|&span| span.max(blocks) <= isize::MAX as usize) else {
        check::overflow(routine, "nelems or nblocks", blocks)
    };
    (if stride < 0 { span - block } else { 0 }, span)
}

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
                to.perform(Action::Put { source, strides }, shape.alignment(), Completion::Now)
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
                from.perform(Action::Get { dest, strides }, shape.alignment(), Completion::Now)
            }
        }
    }
}
