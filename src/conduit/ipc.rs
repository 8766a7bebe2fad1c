//! The conduit to PEs on this node: loads, stores and CPU atomics on their mapped memory.
//!
//! Every operation is complete at its source when it returns. What is left to order is the
//! processor's own store buffer.

use super::{Amo, Strides};
use std::ptr;
use std::sync::atomic::Ordering::{AcqRel, Acquire, Release, SeqCst};
use std::sync::atomic::{self, AtomicU32, AtomicU64};

/// One store, where `T` fits a register.
///
/// # Safety
/// `dest` must be valid for a write of `T`.
#[inline(always)]
pub unsafe fn store<T: Copy>(dest: *mut T, value: T) {
    // SAFETY: passed on to the caller.
    unsafe { dest.write_unaligned(value) }
}

/// # Safety
/// `source` must be valid for a read of `T`.
#[inline(always)]
pub unsafe fn load<T: Copy>(source: *const T) -> T {
    // SAFETY: passed on to the caller.
    unsafe { source.read_unaligned() }
}

/// # Safety
/// Both pointers must be valid for `bytes`.
#[inline(always)]
pub unsafe fn copy(dest: *mut u8, source: *const u8, bytes: usize) {
    // SAFETY: passed on to the caller.
    unsafe {
        // `memmove` stores a lone word twice, which could set a flag again after its owner had
        // seen and cleared it.
        match bytes {
            8 => store(dest.cast::<u64>(), load(source.cast())),
            4 => store(dest.cast::<u32>(), load(source.cast())),
            2 => store(dest.cast::<u16>(), load(source.cast())),
            1 => store(dest, load(source)),
            _ => ptr::copy(source, dest, bytes),
        }
    }
}

/// # Safety
/// Both pointers must be valid for every block.
pub unsafe fn copy_strided(dest: *mut u8, source: *const u8, strides: Strides) {
    #[inline(always)]
    unsafe fn each_block(dest: *mut u8, source: *const u8, strides: Strides, block: usize) {
        for index in 0..strides.blocks as isize {
            // SAFETY: passed on to the caller.
            unsafe {
                let (to, from) = (index * strides.dest, index * strides.source);
                ptr::copy(source.offset(from), dest.offset(to), block);
            }
        }
    }
    let block = strides.block;
    // SAFETY: passed on to the caller. A constant size turns each copy into one move.
    unsafe {
        match block {
            _ if strides.is_contiguous() => copy(dest, source, strides.bytes()),
            1 => each_block(dest, source, strides, 1),
            2 => each_block(dest, source, strides, 2),
            4 => each_block(dest, source, strides, 4),
            8 => each_block(dest, source, strides, 8),
            16 => each_block(dest, source, strides, 16),
            _ => each_block(dest, source, strides, block),
        }
    }
}

/// Applies `operation` and returns the word's earlier value (or, for `Set`, its new one).
///
/// # Safety
/// `target` must be valid and aligned, and every bit pattern must be a valid `T`.
#[inline(always)]
pub unsafe fn atomic<T: Copy>(target: *mut T, operation: Amo<T>) -> T {
    const { assert!(size_of::<T>() == 4 || size_of::<T>() == 8) };
    macro_rules! apply_as {
        ($Atomic:ty, $Word:ty) => {{
            let word = <$Atomic>::from_ptr(target.cast());
            let bits = |value: T| std::mem::transmute_copy::<T, $Word>(&value);
            let before = match operation {
                Amo::Fetch => word.load(Acquire),
                Amo::Set(value) => {
                    word.store(bits(value), Release);
                    return value;
                }
                Amo::Swap(value) => word.swap(bits(value), AcqRel),
                Amo::CompareSwap(expected, new) => word
                    .compare_exchange(bits(expected), bits(new), AcqRel, Acquire)
                    .unwrap_or_else(|found| found),
                Amo::Add(value) => word.fetch_add(bits(value), AcqRel),
                Amo::And(value) => word.fetch_and(bits(value), AcqRel),
                Amo::Or(value) => word.fetch_or(bits(value), AcqRel),
                Amo::Xor(value) => word.fetch_xor(bits(value), AcqRel),
            };
            std::mem::transmute_copy(&before)
        }};
    }
    // SAFETY: the caller vouches for the target, and the word has the size of `T`.
    unsafe {
        if size_of::<T>() == 4 { apply_as!(AtomicU32, u32) } else { apply_as!(AtomicU64, u64) }
    }
}

/// Keeps later loads after a get, as the program's order implies.
#[inline(always)]
pub fn finish_get() {
    atomic::fence(Acquire);
}

/// Orders earlier stores before later ones.
#[inline(always)]
pub fn fence() {
    atomic::fence(Release);
}

/// Makes earlier stores visible to every PE before any later load or store.
#[inline(always)]
pub fn quiet() {
    atomic::fence(SeqCst);
}
