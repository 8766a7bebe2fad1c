//! The conduit to PEs on this node: loads, stores and CPU atomics on their mapped memory.
//!
//! Every operation is complete at its source when it returns. What is left to order is the
//! processor's own store buffer.

use super::{Amo, Strides};
use std::arch::asm;
use std::ptr;
use std::sync::atomic::Ordering::{AcqRel, Acquire, Release, SeqCst};
use std::sync::atomic::{self, AtomicU32, AtomicU64};

/// One store, where `T` fits a register.
///
/// # Safety
/// `dest` must be valid for a write of `T`.
#[inline(always)]
pub unsafe fn store<T: Copy>(dest: *mut T, value: T) {
    // SAFETY: `dest` is valid, and the write needs no alignment.
    unsafe { dest.write_unaligned(value) }
}

/// # Safety
/// `source` must be valid for a read of `T`.
#[inline(always)]
pub unsafe fn load<T: Copy>(source: *const T) -> T {
    // SAFETY: `source` is valid, and the read needs no alignment.
    unsafe { source.read_unaligned() }
}

/// # Safety
/// Both pointers must be valid for `bytes`.
#[inline(always)]
pub unsafe fn copy(dest: *mut u8, source: *const u8, bytes: usize) {
    // SAFETY: each arm touches exactly `bytes`, and allows overlap.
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

/// Copies `count` elements, with strides that are counted in elements.
///
/// # Safety
/// Both pointers must be valid for every element.
#[inline(always)]
pub unsafe fn copy_elements<T: Copy>(
    dest: *mut T,
    source: *const T,
    [to, from]: [isize; 2],
    count: usize,
) {
    // SAFETY: every offset is that of one of the elements.
    unsafe {
        if [to, from] == [1, 1] {
            return copy(dest.cast(), source.cast(), count * size_of::<T>());
        }
        for index in 0..count as isize {
            store(dest.offset(index * to), load(source.offset(index * from)));
        }
    }
}

/// # Safety
/// Both pointers must be valid for every block.
#[inline(always)]
pub unsafe fn copy_strided(dest: *mut u8, source: *const u8, strides: Strides) {
    // SAFETY: contiguous blocks are one range of `strides.bytes()`.
    unsafe {
        match strides.is_contiguous() {
            true => copy(dest, source, strides.bytes()),
            false => copy_blocks(dest, source, strides),
        }
    }
}

/// # Safety
/// Both pointers must be valid for every block.
#[inline(never)]
unsafe fn copy_blocks(dest: *mut u8, source: *const u8, strides: Strides) {
    let each_block = move |block| {
        for index in 0..strides.blocks as isize {
            let (to, from) = (index * strides.dest, index * strides.source);
            // SAFETY: the offsets are those of one of the blocks.
            unsafe { ptr::copy(source.offset(from), dest.offset(to), block) };
        }
    };
    // A constant size turns each copy into one move.
    match strides.block {
        1 => each_block(1),
        2 => each_block(2),
        4 => each_block(4),
        8 => each_block(8),
        16 => each_block(16),
        block => each_block(block),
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
                    prepare_store(target.cast());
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
    // SAFETY: the target is mapped and aligned, and the word has the size of `T`.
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

/// Comes before a store that may miss. x86 commits stores in order, and on Intel's cores scattered
/// ones otherwise wait for their lines in turn.
#[inline(always)]
pub fn prepare_store(dest: *const u8) {
    if cfg!(target_arch = "x86_64") {
        prefetch_line_for_write(dest);
    }
}

/// Asks for the lines of a range, which need not be valid, ahead of reading them.
#[inline(always)]
pub fn prefetch(start: *const u8, bytes: usize) {
    for_each_line(start, bytes, |_line| {
        // SAFETY: a prefetch never faults, and changes no register or memory.
        unsafe {
            #[cfg(target_arch = "x86_64")]
            asm!("prefetcht1 [{}]", in(reg) _line, options(nostack, readonly, preserves_flags));
            #[cfg(target_arch = "aarch64")]
            asm!("prfm pldl2keep, [{}]", in(reg) _line, options(nostack, readonly, preserves_flags));
        }
    });
}

/// The same ahead of writing them, which also takes them from other cores.
#[inline(always)]
pub fn prefetch_for_write(start: *const u8, bytes: usize) {
    for_each_line(start, bytes, prefetch_line_for_write);
}

#[inline(always)]
pub fn prefetch_line_for_write(_line: *const u8) {
    // SAFETY: a prefetch never faults, and changes no register or memory.
    unsafe {
        #[cfg(target_arch = "x86_64")]
        asm!("prefetchw [{}]", in(reg) _line, options(nostack, readonly, preserves_flags));
        #[cfg(target_arch = "aarch64")]
        asm!("prfm pstl1keep, [{}]", in(reg) _line, options(nostack, readonly, preserves_flags));
    }
}

#[inline(always)]
fn for_each_line(start: *const u8, bytes: usize, visit: impl Fn(*const u8)) {
    /// Where lines are longer, each is only asked for twice.
    const SHORTEST_LINE: usize = 64;
    let lines = start as usize & !(SHORTEST_LINE - 1)..start as usize + bytes;
    lines.step_by(SHORTEST_LINE).for_each(|line| visit(line as *const u8));
}
