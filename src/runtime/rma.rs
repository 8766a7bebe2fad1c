//! One-sided operations: check, find the target, and hand over to the conduit.

use super::check::{self, Argument};
use super::context::Call;
use super::lifetime;
use crate::conduit::{Amo, Strides, ipc};
use crate::segment::address::{self, Access, Place};
use crate::sys::fatal::{Routine, fail};
use std::ffi::c_int;
use std::ptr;

/// The symmetric argument of an operation.
#[derive(Clone, Copy)]
pub struct Role(Argument, Access);

pub const DEST: Role = Role("dest", Access::Write);
pub const SOURCE: Role = Role("source", Access::Read);
pub const SIGNAL: Role = Role("sig_addr", Access::Write);

/// Where `bytes` at the symmetric `address` lie on the context's `pe`.
#[inline(always)]
fn locate<T>(call: Call, role: Role, address: *const T, bytes: usize, pe: c_int) -> *mut T {
    #[cold]
    #[inline(never)]
    fn locate_slowly(
        call: Call,
        role: Role,
        address: *const u8,
        bytes: usize,
        pe: c_int,
    ) -> *mut u8 {
        let pe = call.world_pe("pe", pe);
        check::symmetric(call.routine, role.0, address, bytes, role.1).place.on(pe)
    }
    let quickly =
        call.try_world_pe(pe).and_then(|pe| address::translate(address as usize, bytes, pe));
    quickly.unwrap_or_else(|| locate_slowly(call, role, address.cast(), bytes, pe)).cast()
}

#[inline(always)]
pub fn put_value<T: Copy>(call: Call, dest: *mut T, value: T, pe: c_int) {
    // SAFETY: `locate` returns mapped, writable memory of that size.
    unsafe { ipc::store(locate(call, DEST, dest, size_of::<T>(), pe), value) }
}

#[inline(always)]
pub fn get_value<T: Copy>(call: Call, source: *const T, pe: c_int) -> T {
    // SAFETY: `locate` returns mapped memory of that size.
    let value = unsafe { ipc::load(locate(call, SOURCE, source, size_of::<T>(), pe)) };
    ipc::finish_get();
    value
}

/// # Safety
/// `source` must be valid for `count` elements.
#[inline(always)]
pub unsafe fn put<T>(call: Call, dest: *mut T, source: *const T, count: usize, pe: c_int) {
    let bytes = check::bytes(call.routine, "nelems", count, size_of::<T>());
    let target = locate(call, DEST, dest, bytes, pe);
    if bytes != 0 {
        check::not_null(call.routine, "source", source);
        // SAFETY: `locate` vouches for the target, and the caller for the source.
        unsafe { ipc::copy(target.cast(), source.cast(), bytes) }
    }
}

/// # Safety
/// `dest` must be valid for `count` elements.
#[inline(always)]
pub unsafe fn get<T>(call: Call, dest: *mut T, source: *const T, count: usize, pe: c_int) {
    let bytes = check::bytes(call.routine, "nelems", count, size_of::<T>());
    let target = locate(call, SOURCE, source, bytes, pe);
    if bytes != 0 {
        check::not_null(call.routine, "dest", dest);
        // SAFETY: `locate` vouches for the target, and the caller for `dest`.
        unsafe { ipc::copy(dest.cast(), target.cast(), bytes) };
        ipc::finish_get();
    }
}

/// A strided transfer as the program gives it, counted in elements of `element` bytes.
#[derive(Clone, Copy)]
pub struct Layout {
    pub element: usize,
    pub dest_stride: isize,
    pub source_stride: isize,
    pub block: usize,
    pub blocks: usize,
}

impl Layout {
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

/// Like `locate`, for the first of several blocks. The standard's strides are positive; other
/// libraries take any, so these do too.
fn locate_blocks(
    call: Call,
    role: Role,
    address: *const u8,
    (strides, stride): (Strides, isize),
    pe: c_int,
) -> *mut u8 {
    let (below, span) = extent(call.routine, strides.block, strides.blocks, stride);
    locate(call, role, address.wrapping_sub(below), span, pe).wrapping_add(below)
}

/// # Safety
/// `source` must be valid for every block.
pub unsafe fn put_strided(call: Call, dest: *mut u8, source: *const u8, layout: Layout, pe: c_int) {
    let Some(strides) = layout.in_bytes(call.routine) else {
        call.world_pe("pe", pe);
        return;
    };
    let target = locate_blocks(call, DEST, dest, (strides, strides.dest), pe);
    extent(call.routine, strides.block, strides.blocks, strides.source);
    check::not_null(call.routine, "source", source);
    // SAFETY: `locate_blocks` vouches for the target, and the caller for the source.
    unsafe { ipc::copy_strided(target, source, strides) }
}

/// # Safety
/// `dest` must be valid for every block.
pub unsafe fn get_strided(call: Call, dest: *mut u8, source: *const u8, layout: Layout, pe: c_int) {
    let Some(strides) = layout.in_bytes(call.routine) else {
        call.world_pe("pe", pe);
        return;
    };
    let target = locate_blocks(call, SOURCE, source, (strides, strides.source), pe);
    extent(call.routine, strides.block, strides.blocks, strides.dest);
    check::not_null(call.routine, "dest", dest);
    // SAFETY: `locate_blocks` vouches for the target, and the caller for `dest`.
    unsafe { ipc::copy_strided(dest, target, strides) };
    ipc::finish_get();
}

/// A 32-bit or 64-bit type for which every bit pattern is a value.
pub trait Word: Copy {}
impl Word for i32 {}
impl Word for i64 {}
impl Word for isize {}
impl Word for u32 {}
impl Word for u64 {}
impl Word for usize {}
impl Word for f32 {}
impl Word for f64 {}

#[inline(always)]
pub fn atomic<T: Word>(
    call: Call,
    role: Role,
    address: *const T,
    operation: Amo<T>,
    pe: c_int,
) -> T {
    let target = locate(call, role, address, size_of::<T>(), pe);
    check::aligned(call.routine, role.0, address);
    // SAFETY: the target is mapped and aligned like `address`, and `T` is a `Word`.
    unsafe { ipc::atomic(target, operation) }
}

/// Stores the fetched value through `fetch`.
///
/// # Safety
/// `fetch` must be null or valid for a write.
#[inline(always)]
pub unsafe fn atomic_into<T: Word>(
    call: Call,
    fetch: *mut T,
    (role, address): (Role, *const T),
    operation: Amo<T>,
    pe: c_int,
) {
    check::not_null(call.routine, "fetch", fetch);
    // SAFETY: passed on to the caller.
    unsafe { ipc::store(fetch, atomic(call, role, address, operation, pe)) }
}

/// Updates a signal once everything that this thread has put is visible.
#[inline(always)]
pub fn signal(call: Call, address: *mut u64, update: Amo<u64>, pe: c_int) {
    // Every updating `Amo` is a release.
    atomic(call, SIGNAL, address, update, pe);
}

#[inline(always)]
pub fn fence(call: Call) {
    call.check();
    ipc::fence();
}

#[inline(always)]
pub fn quiet(call: Call) {
    call.check();
    ipc::quiet();
}

/// # Safety
/// `pes` must be valid for `count` elements.
pub unsafe fn quiet_pes(call: Call, pes: *const c_int, count: usize) {
    if call.team().is_none() || count == 0 {
        return;
    }
    check::bytes(call.routine, "npes", count, size_of::<c_int>());
    check::not_null(call.routine, "target_pes", pes);
    for index in 0..count {
        // SAFETY: passed on to the caller.
        call.world_pe("target_pes entry", unsafe { pes.add(index).read() });
    }
    ipc::quiet();
}

/// An address through which plain loads and stores reach `address` on the world's `pe`, or null.
pub fn pointer(routine: Routine, address: *const u8, pe: Option<usize>) -> *mut u8 {
    let me = lifetime::running(routine).me;
    match Place::of(address as usize, 1, Access::Read).zip(pe.filter(|&pe| pe < me.n_pes())) {
        None => ptr::null_mut(),
        Some((_, pe)) if pe == me.pe => address.cast_mut(),
        Some((place, pe)) => place.on(pe),
    }
}

/// Sends block `pe` of `source` to every `pe`, and adds one to its `counter` after each.
///
/// # Safety
/// `source` must be valid for `size` bytes for each PE.
pub unsafe fn counted_all_to_all(
    call: Call,
    dest: *mut u8,
    source: *const u8,
    size: usize,
    counter: *mut i64,
) {
    let me = lifetime::running(call.routine).me;
    let total = check::bytes(call.routine, "size", size, me.n_pes());
    check::symmetric(call.routine, "dest", dest, total, Access::Write);
    for pe in (me.pe..me.n_pes()).chain(0..me.pe) {
        let (to, from) = (dest.wrapping_add(me.pe * size), source.wrapping_add(pe * size));
        // SAFETY: passed on to the caller.
        unsafe { put(call, to, from, size, pe as c_int) };
        atomic(call, Role("counter", Access::Write), counter, Amo::Add(1), pe as c_int);
    }
}
