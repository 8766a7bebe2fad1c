//! The shape of a strided transfer, checked for overflow.

use super::check;
use crate::base::fatal::{Routine, fail};
use crate::conduit::Strides;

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
    pub fn alignment(self) -> usize {
        self.element.min(align_of::<u64>())
    }

    /// The same in bytes. `None` if nothing is to move.
    #[inline(always)]
    pub fn in_bytes(self, routine: Routine) -> Option<Strides> {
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
#[inline(always)]
pub fn extent(routine: Routine, block: usize, blocks: usize, stride: isize) -> (usize, usize) {
    let reach = (blocks - 1).checked_mul(stride.unsigned_abs());
    let span = reach.and_then(|reach| reach.checked_add(block));
    let Some(span) = span.filter(|&span| span.max(blocks) <= isize::MAX as usize) else {
        check::overflow(routine, "nelems or nblocks", blocks)
    };
    (if stride < 0 { span - block } else { 0 }, span)
}
