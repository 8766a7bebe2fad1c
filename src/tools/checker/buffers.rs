//! The local buffer of a held operation: copied if the program may reuse it, and otherwise watched.

use crate::conduit::{Completion, Strides, ipc};
use crate::segment::address::{Permission, SymAddr};
use crate::tools::event::{Action, Extent, Operation};

/// Fills a buffer that is not yet valid. As a pointer it faults, and as a number it is absurd.
pub const POISON: u8 = 0xdb;

pub enum LocalBuffer {
    /// Nothing to keep, or nothing more to check.
    Unwatched,
    Words([u64; 2]),
    Copy(Box<[u8]>),
    /// The hash of a source that the program must leave alone.
    Source(u64),
    Poisoned,
}

/// Calls `visit` with each word of an extent. The last of a block is filled up with `POISON`.
///
/// # Safety
/// The extent must be readable.
#[inline]
unsafe fn each_word(extent: Extent, mut visit: impl FnMut(u64)) {
    for block in 0..extent.blocks {
        let start = (extent.start + block * extent.stride) as *const u8;
        let (words, mut last) = (extent.block / 8, [POISON; 8]);
        // SAFETY: the extent is readable, and each word lies within one of its blocks.
        unsafe {
            (0..words).for_each(|index| visit(ipc::load(start.cast::<u64>().add(index))));
            if !extent.block.is_multiple_of(8) {
                ipc::copy(last.as_mut_ptr(), start.add(words * 8), extent.block % 8);
                visit(u64::from_ne_bytes(last));
            }
        }
    }
}

/// # Safety
/// The extent must be readable.
unsafe fn hash(extent: Extent) -> u64 {
    // Each word is mixed apart from the others, so the processor can work on several at once.
    let (mut sum, mut salt) = (0u64, 0u64);
    let add = |word: u64| {
        salt = salt.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let product = u128::from(word ^ salt) * 0xd6e8_feb8_6659_fd93;
        sum = sum.wrapping_add(product as u64 ^ (product >> 64) as u64);
    };
    // SAFETY: the extent is readable.
    unsafe { each_word(extent, add) };
    sum
}

/// Equal for puts of the same data, going by their two ends. 0 for other operations.
///
/// # Safety
/// The operation's source must be valid.
pub unsafe fn fingerprint(operation: &Operation) -> u64 {
    let Action::Put { .. } = operation.action else { return 0 };
    let source = operation.local();
    let (span, bytes) = (source.span(), source.block.min(64));
    let ends = Extent::strided(span.start, bytes, 2, (span.len() - bytes) as isize);
    let ends = if span.len() < 2 * bytes { source } else { ends };
    // SAFETY: the source is valid, and each end lies within one of its blocks.
    unsafe { hash(ends) | 1 }
}

impl LocalBuffer {
    /// Takes what `operation` will need after its call has returned.
    ///
    /// # Safety
    /// The operation's local buffer must be valid.
    pub unsafe fn keep(operation: &Operation) -> Self {
        let local = operation.local();
        // A program may wait on the word that an operation fills.
        let is_awaitable =
            || local.bytes() <= 8 && SymAddr::of(local.start, 1, Permission::Write).is_some();
        // SAFETY: the local buffer is valid, and each copy has room for it.
        unsafe {
            match (operation.action, operation.completion) {
                (Action::Put { .. }, Completion::Nbi) => Self::Source(hash(local)),
                (Action::Put { source, strides }, Completion::Blocking) => {
                    let (bytes, strides) =
                        (strides.bytes(), Strides { dest: strides.block as isize, ..strides });
                    let mut words = [0; 2];
                    if bytes <= size_of_val(&words) {
                        ipc::copy_strided(words.as_mut_ptr().cast(), source, strides);
                        return Self::Words(words);
                    }
                    let mut copy = Box::<[u8]>::new_uninit_slice(bytes);
                    ipc::copy_strided(copy.as_mut_ptr().cast(), source, strides);
                    Self::Copy(copy.assume_init())
                }
                _ if local.bytes() == 0 || is_awaitable() => Self::Unwatched,
                // Only contiguous operations are non-blocking.
                _ => {
                    (local.start as *mut u8).write_bytes(POISON, local.block);
                    Self::Poisoned
                }
            }
        }
    }

    pub fn copied_bytes(&self) -> usize {
        if let Self::Copy(copy) = self { copy.len() } else { 0 }
    }

    /// The operation, reading from this copy if it is one.
    pub fn substitute(&self, mut operation: Operation) -> Operation {
        let copy = match self {
            Self::Words(words) => words.as_ptr().cast(),
            Self::Copy(copy) => copy.as_ptr(),
            _ => return operation,
        };
        if let Action::Put { source, strides } = &mut operation.action {
            (*source, strides.source) = (copy, strides.block as isize);
        }
        operation
    }

    /// Whether the program has left the buffer alone.
    ///
    /// # Safety
    /// The operation's local buffer must be valid, unless it was copied.
    pub unsafe fn is_intact(&self, operation: &Operation) -> bool {
        let mut changed = 0;
        // SAFETY: these two kinds were not copied, so the local buffer is still valid.
        unsafe {
            match self {
                Self::Source(before) => changed = before ^ hash(operation.local()),
                Self::Poisoned => each_word(operation.local(), |word| {
                    changed |= word ^ u64::from_ne_bytes([POISON; 8])
                }),
                _ => {}
            }
        }
        changed == 0
    }
}
