//! Puts and gets of contiguous memory: check, find the target, and hand over to the conduit.

use super::atomics::{atomic, signal};
use super::target::{self, Role, Target, on_target, on_target_or};
use crate::base::hooks::{self, Transfer};
use crate::conduit::{Amo, Completion};
use crate::runtime::teams::context::Call;
use crate::runtime::{check, instance};
use crate::segment::address::Permission;
use crate::tools;
use std::ffi::c_int;
use std::mem::MaybeUninit;

#[inline(always)]
pub fn put_value<T: Copy>(call: Call, dest: *mut T, value: T, pe: c_int) {
    on_target(
        call,
        Role::Dest,
        (dest, size_of::<T>()),
        pe,
        #[inline(always)]
        move |target| {
            // A local of its own, so that the fast path's stays in a register.
            let copy = value;
            // SAFETY: a target is writable for that size, and a blocking put is done with the copy.
            unsafe { target.put(&raw const copy, size_of::<T>(), Completion::Blocking) }
        },
    )
}

#[inline(always)]
pub fn get_value<T: Copy>(call: Call, source: *const T, pe: c_int) -> T {
    on_target(
        call,
        Role::Source,
        (source, size_of::<T>()),
        pe,
        #[inline(always)]
        |target| {
            let mut value = MaybeUninit::<T>::uninit();
            // SAFETY: a target is readable for that size, and a blocking get fills its buffer.
            unsafe {
                target.get(value.as_mut_ptr(), size_of::<T>(), Completion::Blocking);
                value.assume_init()
            }
        },
    )
}

/// # Safety
/// `source` must be valid for `count` elements until the put completes.
#[inline(always)]
pub unsafe fn put<T>(
    call: Call,
    dest: *mut T,
    source: *const T,
    count: usize,
    pe: c_int,
    completion: Completion,
) {
    // SAFETY: the source stays valid until the put completes.
    unsafe { put_then::<T, false>(call, (dest, source, count), pe, completion) }
}

/// # Safety
/// As for `put`.
#[inline(always)]
unsafe fn put_then<T, const SIGNALS: bool>(
    call: Call,
    (dest, source, count): (*mut T, *const T, usize),
    pe: c_int,
    completion: Completion,
) {
    let bytes = check::bytes(call.routine, "nelems", count, size_of::<T>());
    on_target_or(
        call,
        Role::Dest,
        (dest, source, bytes),
        pe,
        // SAFETY: the local buffer is valid for the transfer, as this function requires.
        move || unsafe { try_on_gpu(call, true, (dest.cast(), source.cast()), bytes, pe) },
        #[inline(always)]
        move |target| {
            if bytes != 0 {
                check::not_null(call.routine, "source", source);
                // SAFETY: a target is writable, and the source is valid for `bytes`.
                unsafe {
                    match SIGNALS {
                        true => target.put_before_signal(source, bytes, completion),
                        false => target.put(source, bytes, completion),
                    }
                }
            }
        },
    )
}

/// # Safety
/// `dest` must be valid for `count` elements until the get completes.
#[inline(always)]
pub unsafe fn get<T>(
    call: Call,
    dest: *mut T,
    source: *const T,
    count: usize,
    pe: c_int,
    completion: Completion,
) {
    let bytes = check::bytes(call.routine, "nelems", count, size_of::<T>());
    on_target_or(
        call,
        Role::Source,
        (source, dest, bytes),
        pe,
        // SAFETY: the local buffer is valid for the transfer, as this function requires.
        move || unsafe { try_on_gpu(call, false, (source.cast(), dest.cast()), bytes, pe) },
        #[inline(always)]
        move |target| {
            if bytes != 0 {
                check::not_null(call.routine, "dest", dest);
                // SAFETY: a target is readable, and `dest` is valid for `bytes`.
                unsafe { target.get(dest, bytes, completion) }
            }
        },
    )
}

/// A put, then an update of the signal at `address`.
///
/// # Safety
/// `source` must be valid for `count` elements until the put completes.
#[inline(always)]
pub unsafe fn put_signal<T>(
    call: Call,
    (dest, source, count): (*mut T, *const T, usize),
    (address, update): (*mut u64, Amo<u64>),
    pe: c_int,
    completion: Completion,
) {
    // SAFETY: the local buffer is valid for the transfer, as this function requires.
    unsafe {
        if tools::are_on() && count != 0 {
            return target::slowly(move || {
                put_signal_observed(call, (dest, source, count), (address, update), pe, completion)
            });
        }
        put_then::<T, true>(call, (dest, source, count), pe, completion);
    }
    signal(call, address, update, pe)
}

/// The checker must see the two as one, since the signal follows this put and no other.
///
/// # Safety
/// As for `put_signal`.
unsafe fn put_signal_observed<T>(
    call: Call,
    (dest, source, count): (*mut T, *const T, usize),
    (address, update): (*mut u64, Amo<u64>),
    pe: c_int,
    completion: Completion,
) {
    let bytes = check::bytes(call.routine, "nelems", count, size_of::<T>());
    let to = target::locate(call, Role::Dest, dest.cast(), bytes, pe);
    check::not_null(call.routine, "source", source);
    check::aligned(call.routine, "sig_addr", address);
    let signal = target::locate(call, Role::Signal, address.cast(), size_of::<u64>(), pe);
    let (Target::Observed(to), Target::Observed(signal)) = (to, signal) else {
        unreachable!("the tools are never turned off")
    };
    // SAFETY: the local buffer is valid for the transfer, as this function requires.
    unsafe { to.put_signal((source, bytes), (signal, update), completion) }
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
    let me = instance::running(call.routine).me;
    let total = check::bytes(call.routine, "size", size, me.n_pes());
    check::symmetric(call.routine, "dest", dest, total, Permission::Write);
    for pe in (me.pe..me.n_pes()).chain(0..me.pe) {
        let (to, from) = (dest.wrapping_add(me.pe * size), source.wrapping_add(pe * size));
        // SAFETY: the local buffer is valid for the transfer, as this function requires.
        unsafe { put(call, to, from, size, pe as c_int, Completion::Blocking) };
        atomic(call, Role::Counter, counter, Amo::Add(1), pe as c_int);
    }
}

/// `Some` if a buffer was in GPU memory, and the transfer has been completed.
///
/// # Safety
/// The local buffer must be null, or valid for `bytes`.
#[inline(never)]
unsafe fn try_on_gpu(
    Call { routine, context }: Call,
    is_put: bool,
    (symmetric, local): (*const u8, *const u8),
    bytes: usize,
    pe: c_int,
) -> Option<()> {
    let (context, symmetric, local) = (context.0, symmetric as usize, local as usize);
    let transfer = Transfer { routine: routine.0, context, is_put, symmetric, local, bytes, pe };
    // SAFETY: the local buffer is not null, and so is valid for `bytes`.
    (local != 0 && unsafe { (hooks::get().try_gpu_transfer)(transfer) }).then_some(())
}
