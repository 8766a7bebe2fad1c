//! Puts, gets, atomics and ordering, from the host.

use super::prelude::*;
use crate::conduit::{Amo, Word};
use crate::gpu::api::rma;
use crate::gpu::statistics::Counter;

families! {
    /// Copies nelems elements, from host or GPU memory, to dest on pe. Complete on return.
    [
        rocshmem ctx by_value("", "_put"), rocshmem ctx [mem]("put", ""),
        rocshmem ctx by_value("", "_put_nbi"), rocshmem ctx [mem]("put", "_nbi"),
    ]
    fn(call, dest: *mut T, source: *const T, nelems: usize, pe: c_int) {
        // SAFETY: the API requires a local buffer of `nelems` elements.
        unsafe { put(call, dest.cast(), source.cast(), bytes::<T>(call, nelems), pe) }
    }

    /// Copies nelems elements from source on pe, to host or GPU memory. Complete on return.
    [
        rocshmem ctx by_value("", "_get"), rocshmem ctx [mem]("get", ""),
        rocshmem ctx by_value("", "_get_nbi"), rocshmem ctx [mem]("get", "_nbi"),
    ]
    fn(call, dest: *mut T, source: *const T, nelems: usize, pe: c_int) {
        // SAFETY: the API requires a local buffer of `nelems` elements.
        unsafe { get(call, dest.cast(), source.cast(), bytes::<T>(call, nelems), pe) }
    }

    /// Stores one value on pe.
    [rocshmem ctx by_value("", "_p")]
    fn(call, dest: *mut T, value: T, pe: c_int) {
        // SAFETY: the source is a local.
        unsafe { put(call, dest.cast(), (&raw const value).cast(), size_of::<T>(), pe) }
    }

    /// Loads one value from pe.
    [rocshmem ctx by_value("", "_g")]
    fn(call, source: *const T, pe: c_int) -> T {
        let mut value = T::default();
        // SAFETY: the destination is a local.
        unsafe { get(call, (&raw mut value).cast(), source.cast(), size_of::<T>(), pe) };
        value
    }

    /// Reads source on pe.
    [rocshmem ctx extended_amo("", "_atomic_fetch")]
    fn(call, source: *const T, pe: c_int) -> T { atomic(call, ("source", source), Amo::Fetch, pe) }

    /// Writes dest on pe.
    [rocshmem ctx extended_amo("", "_atomic_set")]
    fn(call, dest: *mut T, value: T, pe: c_int) { atomic(call, ("dest", dest), Amo::Set(value), pe); }

    /// Writes dest on pe, and returns what it held.
    [rocshmem ctx extended_amo("", "_atomic_swap")]
    fn(call, dest: *mut T, value: T, pe: c_int) -> T { atomic(call, ("dest", dest), Amo::Swap(value), pe) }

    /// Writes dest on pe if it equals cond, and returns what it held.
    [rocshmem ctx standard_amo("", "_atomic_compare_swap")]
    fn(call, dest: *mut T, cond: T, value: T, pe: c_int) -> T {
        atomic(call, ("dest", dest), Amo::CompareSwap(cond, value), pe)
    }

    /// Adds one to dest on pe.
    [rocshmem ctx standard_amo("", "_atomic_inc")]
    fn(call, dest: *mut T, pe: c_int) { atomic(call, ("dest", dest), Amo::Add(1), pe); }

    /// The same, returning what it held.
    [rocshmem ctx standard_amo("", "_atomic_fetch_inc")]
    fn(call, dest: *mut T, pe: c_int) -> T { atomic(call, ("dest", dest), Amo::Add(1), pe) }

    /// Adds to dest on pe.
    [rocshmem ctx standard_amo("", "_atomic_add")]
    fn(call, dest: *mut T, value: T, pe: c_int) { atomic(call, ("dest", dest), Amo::Add(value), pe); }

    /// The same, returning what it held.
    [rocshmem ctx standard_amo("", "_atomic_fetch_add")]
    fn(call, dest: *mut T, value: T, pe: c_int) -> T { atomic(call, ("dest", dest), Amo::Add(value), pe) }

    /// Bitwise and into dest on pe.
    [rocshmem ctx bitwise_amo("", "_atomic_and")]
    fn(call, dest: *mut T, value: T, pe: c_int) { atomic(call, ("dest", dest), Amo::And(value), pe); }

    /// The same, returning what it held.
    [rocshmem ctx bitwise_amo("", "_atomic_fetch_and")]
    fn(call, dest: *mut T, value: T, pe: c_int) -> T { atomic(call, ("dest", dest), Amo::And(value), pe) }

    /// Bitwise or into dest on pe.
    [rocshmem ctx bitwise_amo("", "_atomic_or")]
    fn(call, dest: *mut T, value: T, pe: c_int) { atomic(call, ("dest", dest), Amo::Or(value), pe); }

    /// The same, returning what it held.
    [rocshmem ctx bitwise_amo("", "_atomic_fetch_or")]
    fn(call, dest: *mut T, value: T, pe: c_int) -> T { atomic(call, ("dest", dest), Amo::Or(value), pe) }

    /// Bitwise xor into dest on pe.
    [rocshmem ctx bitwise_amo("", "_atomic_xor")]
    fn(call, dest: *mut T, value: T, pe: c_int) { atomic(call, ("dest", dest), Amo::Xor(value), pe); }

    /// The same, returning what it held.
    [rocshmem ctx bitwise_amo("", "_atomic_fetch_xor")]
    fn(call, dest: *mut T, value: T, pe: c_int) -> T { atomic(call, ("dest", dest), Amo::Xor(value), pe) }

    /// The host's own operations are always complete. This also completes what kernels have posted.
    [rocshmem ctx one("fence"), rocshmem ctx one("quiet")]
    fn(call) { rma::quiet(&enter(call)) }
}

fn bytes<T>(call: Call, count: usize) -> usize {
    check::bytes(call.routine, "nelems", count, size_of::<T>())
}

/// # Safety
/// `source` must be valid for `bytes`.
unsafe fn put(call: Call, dest: *mut u8, source: *const u8, bytes: usize, pe: c_int) {
    let session = enter(call);
    session.statistics.add(Counter::HostPuts, 1);
    let dest = target(call, &session, ("dest", dest), bytes, pe);
    // SAFETY: the target has just been checked, and the local buffer is valid for `bytes`.
    unsafe { rma::put(call.routine, &session, dest, local(call, "source", source, bytes), bytes) }
}

/// # Safety
/// `dest` must be valid for `bytes`.
unsafe fn get(call: Call, dest: *mut u8, source: *const u8, bytes: usize, pe: c_int) {
    let session = enter(call);
    session.statistics.add(Counter::HostGets, 1);
    let source = target(call, &session, ("source", source), bytes, pe);
    // SAFETY: the target has just been checked, and the local buffer is valid for `bytes`.
    unsafe { rma::get(call.routine, &session, local(call, "dest", dest, bytes), source, bytes) }
}

#[inline(never)]
fn atomic<T: Word>(
    call: Call,
    address: (check::Argument, *const T),
    operation: Amo<T>,
    pe: c_int,
) -> T {
    let session = enter(call);
    session.statistics.add(Counter::HostAtomics, 1);
    let target = word(call, &session, address, pe);
    let before =
        rma::atomic(call.routine, &session, target, operation.map(T::bits), size_of::<T>());
    // SAFETY: any bits are a `Word`, and its own are the low ones.
    unsafe { std::mem::transmute_copy(&before.to_le_bytes()) }
}
