//! The always-on argument checks and their messages.

use super::instance;
use crate::base::fatal::{Routine, fail};
use crate::collective::node::movement::Buffer;
use crate::segment::address::{Permission, SymAddr};
use std::ffi::c_int;

/// The name of an argument, as the standard has it.
pub type Argument = &'static str;

/// The bytes in `count` elements of `size` bytes.
#[inline(always)]
pub fn bytes(routine: Routine, argument: Argument, count: usize, size: usize) -> usize {
    count.checked_mul(size).unwrap_or_else(|| overflow(routine, argument, count))
}

#[cold]
#[inline(never)]
pub fn overflow(routine: Routine, argument: Argument, count: usize) -> ! {
    instance::running(routine);
    match count as isize {
        negative @ -0x7fff_ffff..0 => {
            fail!(routine, "{argument} {negative} overflows as a count; it must not be negative")
        }
        _ => fail!(routine, "{argument} {count} overflows the address space; check the count"),
    }
}

/// A PE's number among `size`.
#[inline]
pub fn rank(routine: Routine, argument: Argument, rank: c_int, size: usize) -> usize {
    usize::try_from(rank).ok().filter(|&rank| rank < size).unwrap_or_else(|| {
        fail!(routine, "{argument} {rank} is out of range; it must be from 0 to {}", size - 1)
    })
}

/// Checks that `bytes` at `address` are symmetric. An empty range passes at any address.
#[inline(always)]
pub fn symmetric<T>(
    routine: Routine,
    argument: Argument,
    address: *const T,
    bytes: usize,
    access: Permission,
) -> Buffer {
    if bytes == 0 {
        instance::running(routine);
        return Buffer::UNUSED;
    }
    match SymAddr::of(address as usize, bytes, access) {
        Some(sym_addr) => Buffer { local: address.cast_mut().cast(), sym_addr },
        None => not_symmetric(routine, argument, address as usize, bytes),
    }
}

#[cold]
#[inline(never)]
pub(super) fn not_symmetric(
    routine: Routine,
    argument: Argument,
    address: usize,
    bytes: usize,
) -> ! {
    instance::running(routine);
    let what = format_args!("{argument} {address:#x} ({bytes} bytes)");
    if SymAddr::of(address, bytes, Permission::Read).is_some() {
        fail!(routine, "{what} is a constant and cannot be written");
    }
    if SymAddr::of(address, 1, Permission::Read).is_none() {
        fail!(routine, "{what} is not symmetric; use shmem_malloc or a global of the executable");
    }
    let overflows = if bytes > isize::MAX as usize { "the count overflows, and " } else { "" };
    fail!(routine, "{what}: {overflows}its end is not symmetric; check the count")
}

/// Atomic operations need natural alignment.
#[inline(always)]
pub fn aligned<T>(routine: Routine, argument: Argument, address: *const T) {
    #[cold]
    #[inline(never)]
    fn misaligned(routine: Routine, argument: Argument, address: usize, size: usize) -> ! {
        instance::running(routine);
        fail!(routine, "{argument} {address:#x} is misaligned; it must be a multiple of {size}")
    }
    if !(address as usize).is_multiple_of(size_of::<T>()) {
        misaligned(routine, argument, address as usize, size_of::<T>());
    }
}

/// A local buffer that is about to be used.
#[inline(always)]
pub fn not_null<T>(routine: Routine, argument: Argument, address: *const T) {
    #[cold]
    #[inline(never)]
    fn null(routine: Routine, argument: Argument) -> ! {
        fail!(routine, "{argument} is a null pointer")
    }
    if address.is_null() {
        null(routine, argument);
    }
}

/// A reduction's two buffers.
#[inline]
pub fn same_or_apart(routine: Routine, dest: usize, source: usize, bytes: usize) {
    if (1..bytes).contains(&dest.abs_diff(source)) {
        fail!(routine, "dest and source overlap; they must be the same array or apart");
    }
}
