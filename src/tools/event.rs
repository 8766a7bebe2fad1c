//! The program's calls as the tools see them: in bytes, symmetric addresses and the world's PE
//! numbers.

use crate::collective::members::Members;
use crate::conduit::{Amo, Completion, Route, Strides, Word};
use crate::segment::address::SymAddr;
use std::ops::Range;

/// Equal blocks at a regular distance, as addresses or as offsets.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Extent {
    /// Of the lowest block.
    pub start: usize,
    pub block: usize,
    pub blocks: usize,
    pub stride: usize,
}

impl Extent {
    pub fn new<T>(start: *const T, bytes: usize) -> Self {
        Self { start: start as usize, block: bytes, blocks: 1, stride: bytes }
    }

    pub fn strided(first: usize, block: usize, blocks: usize, stride: isize) -> Self {
        let (step, gaps) = (stride.unsigned_abs(), blocks.saturating_sub(1));
        let start = if stride < 0 { first.wrapping_sub(step.wrapping_mul(gaps)) } else { first };
        let extent = Self { start, block, blocks, stride: step };
        match (extent.bytes(), step <= block || gaps == 0) {
            (0, _) => Self::new(first as *const u8, 0),
            (_, true) => Self::new(start as *const u8, extent.span().len()),
            _ => extent,
        }
    }

    /// From the first byte to the last.
    pub fn span(&self) -> Range<usize> {
        let reach = |gaps: usize| gaps.saturating_mul(self.stride).saturating_add(self.block);
        self.start..self.start.saturating_add(self.blocks.checked_sub(1).map_or(0, reach))
    }

    pub fn bytes(&self) -> usize {
        self.block.saturating_mul(self.blocks)
    }

    /// A byte that is in both.
    pub fn overlap(&self, other: &Self) -> Option<usize> {
        let (ours, theirs) = (self.span(), other.span());
        if ours.start.max(theirs.start) >= ours.end.min(theirs.end) {
            return None;
        }
        let (few, many) = if self.blocks <= other.blocks { (self, other) } else { (other, self) };
        // With equal strides the pattern repeats, so the first blocks that come near decide.
        let first = many.start.saturating_sub(few.start + few.block) / few.stride;
        let tries = if few.stride == many.stride { 3 } else { few.blocks };
        (first..few.blocks).take(tries).find_map(|index| {
            let start = few.start + index * few.stride;
            let next = (start + 1).saturating_sub(many.start + many.block).div_ceil(many.stride);
            let from = many.start + next * many.stride;
            (next < many.blocks && from < start + few.block).then_some(from.max(start))
        })
    }
}

#[derive(Clone, Copy)]
pub enum Action {
    Put {
        source: *const u8,
        strides: Strides,
    },
    Get {
        dest: *mut u8,
        strides: Strides,
    },
    /// On a word of `width` bytes. The earlier value goes to `result`, unless that is null.
    Atomic {
        operation: Amo<u64>,
        width: usize,
        result: *mut u8,
    },
}

impl Action {
    pub fn put<T>(source: *const T, bytes: usize) -> Self {
        Self::Put { source: source.cast(), strides: Strides::contiguous(bytes) }
    }

    pub fn get<T>(dest: *mut T, bytes: usize) -> Self {
        Self::Get { dest: dest.cast(), strides: Strides::contiguous(bytes) }
    }

    pub fn atomic<T: Word>(operation: Amo<T>, result: Option<*mut T>) -> Self {
        let result = result.unwrap_or_default().cast();
        Self::Atomic { operation: operation.map(T::bits), width: size_of::<T>(), result }
    }
}

/// An update that must not pass the put that it goes with.
#[derive(Clone, Copy)]
pub struct Signal {
    pub address: usize,
    pub sym_addr: SymAddr,
    pub update: Amo<u64>,
}

/// A one-sided operation whose arguments have passed the usual checks.
#[derive(Clone, Copy)]
pub struct Operation {
    pub context: usize,
    pub pe: usize,
    /// The symmetric argument, as the program passed it and as every PE understands it.
    pub address: usize,
    pub sym_addr: SymAddr,
    pub alignment: usize,
    pub action: Action,
    pub completion: Completion,
    pub signal: Option<Signal>,
}

impl Operation {
    /// What it touches on its target, by this PE's addresses.
    pub fn remote(&self) -> Extent {
        match self.action {
            Action::Put { strides, .. } => {
                Extent::strided(self.address, strides.block, strides.blocks, strides.dest)
            }
            Action::Get { strides, .. } => {
                Extent::strided(self.address, strides.block, strides.blocks, strides.source)
            }
            Action::Atomic { width, .. } => Extent::new(self.address as *const u8, width),
        }
    }

    /// What it reads or fills here.
    pub fn local(&self) -> Extent {
        match self.action {
            Action::Put { source, strides } => {
                Extent::strided(source as usize, strides.block, strides.blocks, strides.source)
            }
            Action::Get { dest, strides } => {
                Extent::strided(dest as usize, strides.block, strides.blocks, strides.dest)
            }
            Action::Atomic { width, result, .. } => {
                Extent::new(result, if result.is_null() { 0 } else { width })
            }
        }
    }

    /// Its signal, as an operation of its own.
    pub fn signalling(&self) -> Option<Self> {
        self.signal.map(|Signal { address, sym_addr, update }| {
            let action = Action::atomic(update, None);
            Self { address, sym_addr, alignment: 8, action, signal: None, ..*self }
        })
    }

    /// Hands it, without its signal, to the conduit.
    ///
    /// # Safety
    /// Its local buffer must be valid until it completes.
    pub unsafe fn perform(&self) {
        let (route, completion) = (self.route(), self.completion);
        // SAFETY: the target was checked, and the local buffer is valid until completion.
        unsafe {
            match self.action {
                Action::Put { source, strides } if strides.blocks == 1 => {
                    route.put(source, strides.block, completion)
                }
                Action::Put { source, strides } => route.put_strided(source, strides),
                Action::Get { dest, strides } if strides.blocks == 1 => {
                    route.get(dest, strides.block, completion)
                }
                Action::Get { dest, strides } => route.get_strided(dest, strides),
                Action::Atomic { operation, width, result } => {
                    let result = Some(result).filter(|result| !result.is_null());
                    match width {
                        4 => route.atomic(
                            operation.map(|operand| operand as u32),
                            result.map(|result| result.cast()),
                            completion,
                        ),
                        _ => {
                            route.atomic(operation, result.map(|result| result.cast()), completion)
                        }
                    }
                }
            }
        }
    }

    pub fn route(&self) -> Route {
        Route::to(self.sym_addr, self.pe)
    }
}

/// The kinds of collective. Those that move data come last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Hash)]
pub enum Kind {
    Sync,
    Barrier,
    Allocate,
    Free,
    Resize,
    Split,
    Broadcast,
    Collect,
    Fcollect,
    AllToAll,
    Reduce,
}

/// A collective call, whose arguments have not been checked.
#[derive(Clone, Copy)]
pub struct Collective {
    pub kind: Kind,
    /// The arguments that every member must pass alike, by name. A root comes first.
    pub numbers: [(&'static str, i64); 3],
    /// What this PE writes and reads. An empty one may still have an address that must agree.
    pub dest: Extent,
    pub source: Extent,
    pub alignment: usize,
}

impl Collective {
    pub fn new(kind: Kind, numbers: &[(&'static str, i64)]) -> Self {
        let numbers = std::array::from_fn(|at| numbers.get(at).copied().unwrap_or_default());
        Self { kind, numbers, dest: Extent::default(), source: Extent::default(), alignment: 1 }
    }
}

/// The PEs of a collective, and how this PE tells them from another such group.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct CollectiveId {
    pub members: Members,
    pub key: CollectiveKey,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum CollectiveKey {
    Team(usize),
    /// The address of the `pSync`.
    ActiveSet(usize),
}

#[cfg(test)]
mod tests {
    use super::Extent;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;
    use std::collections::BTreeSet;

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(1), cases: 20_000, ..Default::default()
        })]

        #[test]
        fn extents_overlap_when_their_bytes_do(
            shapes in prop::array::uniform2((100..150usize, 0..5usize, 0..8usize, -9..10isize))
        ) {
            let [ours, theirs] = shapes.map(|(first, block, blocks, stride)| {
                let starts = (0..blocks as isize).map(|block| first.wrapping_add_signed(block * stride));
                let bytes: BTreeSet<_> = starts.flat_map(|start| start..start + block).collect();
                (Extent::strided(first, block, blocks, stride), bytes)
            });
            match ours.0.overlap(&theirs.0) {
                Some(byte) => prop_assert!(ours.1.contains(&byte) && theirs.1.contains(&byte)),
                None => prop_assert!(ours.1.is_disjoint(&theirs.1)),
            }
        }
    }
}
