//! Every PE's allocator gives the same answers to the same calls, so the barrier that a heap call
//! needs also compares the calls.

use crate::base::fatal::{Routine, fail};
use crate::collective::comm::Comm;
use crate::collective::node::group::{Closed, Purpose};
use crate::conduit;
use std::fmt;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum HeapCall {
    Allocate { size: usize, alignment: usize },
    Free { offset: usize },
    Resize { offset: usize, size: usize },
}

impl HeapCall {
    fn encode(self) -> [u64; 3] {
        match self {
            Self::Allocate { size, alignment } => [0, size, alignment],
            Self::Free { offset } => [1, offset, 0],
            Self::Resize { offset, size } => [2, offset, size],
        }
        .map(|word| word as u64)
    }

    fn decode(words: [u64; 3]) -> Self {
        match words.map(|word| word as usize) {
            [0, size, alignment] => Self::Allocate { size, alignment },
            [1, offset, _] => Self::Free { offset },
            [_, offset, size] => Self::Resize { offset, size },
        }
    }
}

impl fmt::Display for HeapCall {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Allocate { size, alignment: 1 } => write!(f, "allocates {size} bytes"),
            Self::Allocate { size, alignment } => {
                write!(f, "allocates {size} bytes aligned to {alignment}")
            }
            Self::Free { offset } => write!(f, "frees the block at offset {offset}"),
            Self::Resize { offset, size } => {
                write!(f, "resizes the block at offset {offset} to {size} bytes")
            }
        }
    }
}

/// A barrier that ends the job if the PEs' calls differ. `work` is done while the others arrive.
#[inline(always)]
pub fn agree_during(
    routine: Routine,
    world: &mut Comm,
    mine: HeapCall,
    work: impl FnOnce(),
) -> Result<(), Closed> {
    let (words, node) = (mine.encode(), &mut world.node);
    if world.leaders.is_some() {
        work();
        return agree_between_nodes(routine, world, mine);
    }
    let (others, has_tree) = (node.members.others(node.rank), node.has_tree());
    let calls = node.exchange_during(routine, Purpose::Heap, words, work)?;
    // If each agrees with the first then all agree, which spares a large group reading every line.
    for pe in others.filter(|&pe| !has_tree || pe == 0) {
        if calls.of(pe) != words {
            differ(routine, mine, pe, calls.of(pe));
        }
    }
    Ok(())
}

#[inline(always)]
pub fn agree(routine: Routine, world: &mut Comm, mine: HeapCall) -> Result<(), Closed> {
    agree_during(routine, world, mine, || ())
}

#[inline(never)]
fn agree_between_nodes(routine: Routine, world: &mut Comm, mine: HeapCall) -> Result<(), Closed> {
    conduit::quiet_network();
    let compare =
        |ours, pe, theirs| if ours == theirs { ours } else { differ(routine, mine, pe, theirs) };
    world.merge(routine, Purpose::Heap, mine.encode(), compare).map(drop)
}

#[cold]
fn differ(routine: Routine, mine: HeapCall, pe: usize, theirs: [u64; 3]) -> ! {
    let theirs = HeapCall::decode(theirs);
    fail!(routine, "this PE {mine} but PE {pe} {theirs}; all PEs must pass the same arguments")
}
