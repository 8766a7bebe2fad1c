//! One-sided operations: check, find the target, and hand over to the conduit.

use super::check::{self, Argument};
use super::context::Call;
use super::{counters, lifetime};
use crate::conduit::{Amo, Strides, ipc};
use crate::segment::address::{self, Access, Place};
use crate::sys::fatal::{Routine, fail};
use std::ffi::c_int;
use std::ptr;

/// What an operation does with its symmetric argument.
#[derive(Clone, Copy)]
pub enum Role {
    /// Reads it.
    Source,
    /// Writes it.
    Dest,
    /// Writes it and returns what it held.
    Exchange,
    Signal,
    Counter,
}

impl Role {
    fn argument(self) -> Argument {
        match self {
            Self::Source => "source",
            Self::Dest | Self::Exchange => "dest",
            Self::Signal => "sig_addr",
            Self::Counter => "counter",
        }
    }

    fn access(self) -> Access {
        if matches!(self, Self::Source) { Access::Read } else { Access::Write }
    }
}

/// Runs `operation` on where `bytes` at the symmetric `address` lie on the context's `pe`.
/// The slow path runs the operation itself, so that the fast one saves no registers for it.
#[inline(always)]
fn on_target<T, R>(
    call: Call,
    role: Role,
    (address, bytes): (*const T, usize),
    pe: c_int,
    operation: impl FnOnce(*mut T) -> R,
) -> R {
    #[cold]
    #[inline(never)]
    fn slowly<R>(work: impl FnOnce() -> R) -> R {
        work()
    }
    match call.try_world_pe(pe).and_then(|pe| address::translate(address as usize, bytes, pe)) {
        Some(target) => operation(target.cast()),
        None => slowly(move || operation(locate(call, role, address.cast(), bytes, pe).cast())),
    }
}

/// Finds any target, or says what is wrong with the call.
#[inline(never)]
fn locate(call: Call, role: Role, address: *const u8, bytes: usize, pe: c_int) -> *mut u8 {
    let pe = call.world_pe("pe", pe);
    let place =
        check::symmetric(call.routine, role.argument(), address, bytes, role.access()).place;
    counters::record(call, matches!(role, Role::Source | Role::Exchange), pe);
    place.on(pe)
}

#[inline(always)]
pub fn put_value<T: Copy>(call: Call, dest: *mut T, value: T, pe: c_int) {
    // SAFETY: the target is mapped and writable for that size.
    let store = move |target| unsafe { ipc::store(target, value) };
    on_target(call, Role::Dest, (dest, size_of::<T>()), pe, store)
}

#[inline(always)]
pub fn get_value<T: Copy>(call: Call, source: *const T, pe: c_int) -> T {
    on_target(call, Role::Source, (source, size_of::<T>()), pe, |target| {
        // SAFETY: the target is mapped for that size.
        let value = unsafe { ipc::load(target) };
        ipc::finish_get();
        value
    })
}

/// # Safety
/// `source` must be valid for `count` elements.
#[inline(always)]
pub unsafe fn put<T>(call: Call, dest: *mut T, source: *const T, count: usize, pe: c_int) {
    let bytes = check::bytes(call.routine, "nelems", count, size_of::<T>());
    on_target(call, Role::Dest, (dest, bytes), pe, move |target| {
        if bytes != 0 {
            check::not_null(call.routine, "source", source);
            // SAFETY: the target is mapped and writable, and the caller vouches for the source.
            unsafe { ipc::copy(target.cast(), source.cast(), bytes) }
        }
    })
}

/// # Safety
/// `dest` must be valid for `count` elements.
#[inline(always)]
pub unsafe fn get<T>(call: Call, dest: *mut T, source: *const T, count: usize, pe: c_int) {
    let bytes = check::bytes(call.routine, "nelems", count, size_of::<T>());
    on_target(call, Role::Source, (source, bytes), pe, move |target| {
        if bytes != 0 {
            check::not_null(call.routine, "dest", dest);
            // SAFETY: the target is mapped, and the caller vouches for `dest`.
            unsafe { ipc::copy(dest.cast(), target.cast(), bytes) };
            ipc::finish_get();
        }
    })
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

/// The target of the first of several blocks. The standard's strides are positive; other
/// libraries take any, so these do too.
fn locate_blocks(
    call: Call,
    role: Role,
    address: *const u8,
    (strides, stride): (Strides, isize),
    pe: c_int,
) -> *mut u8 {
    let (below, span) = extent(call.routine, strides.block, strides.blocks, stride);
    on_target(call, role, (address.wrapping_sub(below), span), pe, |it| it.wrapping_add(below))
}

/// # Safety
/// `source` must be valid for every block.
pub unsafe fn put_strided(call: Call, dest: *mut u8, source: *const u8, layout: Layout, pe: c_int) {
    let Some(strides) = layout.in_bytes(call.routine) else {
        call.world_pe("pe", pe);
        return;
    };
    let target = locate_blocks(call, Role::Dest, dest, (strides, strides.dest), pe);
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
    let target = locate_blocks(call, Role::Source, source, (strides, strides.source), pe);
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
    check::aligned(call.routine, role.argument(), address);
    // SAFETY: the target is mapped and aligned like `address`, and `T` is a `Word`.
    let apply = move |target| unsafe { ipc::atomic(target, operation) };
    on_target(call, role, (address, size_of::<T>()), pe, apply)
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
    atomic(call, Role::Signal, address, update, pe);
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
        atomic(call, Role::Counter, counter, Amo::Add(1), pe as c_int);
    }
}
