//! Atomic memory operations.

use super::prelude::*;
use crate::conduit::Amo;
use crate::runtime::rma::atomics::Role::{Dest, Exchange, Source};
use crate::runtime::rma::atomics::{atomic, atomic_into};

families! {
    /// Reads source on pe.
    [
        shmem ctx extended_amo("", "_atomic_fetch") generic,
        shmem - old_extended_amo("", "_fetch") generic,
        shmem - wider_amo("", "_fetch") generic vendor, shmemx - exact_amo("", "_fetch"),
    ]
    fn(call, source: *const T, pe: c_int) -> T { atomic(call, Source, source, Amo::Fetch, pe) }

    /// The same, with the result in fetch.
    [shmem ctx extended_amo("", "_atomic_fetch_nbi") generic]
    fn(call, fetch: *mut T, source: *const T, pe: c_int) {
        // SAFETY: the caller passes room for the result.
        unsafe { atomic_into(call, fetch, (Source, source), Amo::Fetch, pe) }
    }

    /// Writes dest on pe.
    [
        shmem ctx extended_amo("", "_atomic_set") generic,
        shmem - old_extended_amo("", "_set") generic,
        shmem - wider_amo("", "_set") generic vendor, shmemx - exact_amo("", "_set"),
    ]
    fn(call, dest: *mut T, value: T, pe: c_int) { atomic(call, Dest, dest, Amo::Set(value), pe); }

    /// Writes dest on pe, and returns what it held.
    [
        shmem ctx extended_amo("", "_atomic_swap") generic,
        shmem - old_extended_amo("", "_swap") generic,
        shmem - wider_amo("", "_swap") generic vendor, shmemx - exact_amo("", "_swap"),
    ]
    fn(call, dest: *mut T, value: T, pe: c_int) -> T {
        atomic(call, Exchange, dest, Amo::Swap(value), pe)
    }

    /// The same, with the result in fetch.
    [shmem ctx extended_amo("", "_atomic_swap_nbi") generic]
    fn(call, fetch: *mut T, dest: *mut T, value: T, pe: c_int) {
        // SAFETY: the caller passes room for the result.
        unsafe { atomic_into(call, fetch, (Exchange, dest), Amo::Swap(value), pe) }
    }

    /// Writes dest on pe if it equals cond, and returns what it held.
    [
        shmem ctx standard_amo("", "_atomic_compare_swap") generic,
        shmem - old_amo("", "_cswap") generic,
        shmem - wider_amo("", "_cswap") generic vendor, shmemx - exact_amo("", "_cswap"),
    ]
    fn(call, dest: *mut T, cond: T, value: T, pe: c_int) -> T {
        atomic(call, Exchange, dest, Amo::CompareSwap(cond, value), pe)
    }

    /// The same, with the result in fetch.
    [shmem ctx standard_amo("", "_atomic_compare_swap_nbi") generic]
    fn(call, fetch: *mut T, dest: *mut T, cond: T, value: T, pe: c_int) {
        // SAFETY: the caller passes room for the result.
        unsafe { atomic_into(call, fetch, (Exchange, dest), Amo::CompareSwap(cond, value), pe) }
    }

    /// Adds one to dest on pe.
    [
        shmem ctx standard_amo("", "_atomic_inc") generic,
        shmem - old_amo("", "_inc") generic,
        shmem - wider_amo("", "_inc") generic vendor, shmemx - exact_amo("", "_inc"),
    ]
    fn(call, dest: *mut T, pe: c_int) { atomic(call, Dest, dest, Amo::Add(1), pe); }

    /// The same, returning what it held.
    [
        shmem ctx standard_amo("", "_atomic_fetch_inc") generic,
        shmem - old_amo("", "_finc") generic,
        shmem - wider_amo("", "_finc") generic vendor, shmemx - exact_amo("", "_finc"),
    ]
    fn(call, dest: *mut T, pe: c_int) -> T {
        atomic(call, Exchange, dest, Amo::Add(1), pe)
    }

    /// The same, with the result in fetch.
    [shmem ctx standard_amo("", "_atomic_fetch_inc_nbi") generic]
    fn(call, fetch: *mut T, dest: *mut T, pe: c_int) {
        // SAFETY: the caller passes room for the result.
        unsafe { atomic_into(call, fetch, (Exchange, dest), Amo::Add(1), pe) }
    }

    /// Adds to dest on pe.
    [
        shmem ctx standard_amo("", "_atomic_add") generic,
        shmem - old_amo("", "_add") generic,
        shmem - wider_amo("", "_add") generic vendor, shmemx - exact_amo("", "_add"),
    ]
    fn(call, dest: *mut T, value: T, pe: c_int) { atomic(call, Dest, dest, Amo::Add(value), pe); }

    /// The same, returning what it held.
    [
        shmem ctx standard_amo("", "_atomic_fetch_add") generic,
        shmem - old_amo("", "_fadd") generic,
        shmem - wider_amo("", "_fadd") generic vendor, shmemx - exact_amo("", "_fadd"),
    ]
    fn(call, dest: *mut T, value: T, pe: c_int) -> T {
        atomic(call, Exchange, dest, Amo::Add(value), pe)
    }

    /// The same, with the result in fetch.
    [shmem ctx standard_amo("", "_atomic_fetch_add_nbi") generic]
    fn(call, fetch: *mut T, dest: *mut T, value: T, pe: c_int) {
        // SAFETY: the caller passes room for the result.
        unsafe { atomic_into(call, fetch, (Exchange, dest), Amo::Add(value), pe) }
    }

    /// Bitwise and into dest on pe.
    [
        shmem ctx bitwise_amo("", "_atomic_and") generic,
        shmem ctx old_amo("", "_atomic_and") generic vendor,
        shmemx - exact_bitwise("", "_atomic_and"),
    ]
    fn(call, dest: *mut T, value: T, pe: c_int) { atomic(call, Dest, dest, Amo::And(value), pe); }

    /// The same, returning what it held.
    [
        shmem ctx bitwise_amo("", "_atomic_fetch_and") generic,
        shmem ctx old_amo("", "_atomic_fetch_and") generic vendor,
        shmemx - exact_bitwise("", "_atomic_fetch_and"),
    ]
    fn(call, dest: *mut T, value: T, pe: c_int) -> T {
        atomic(call, Exchange, dest, Amo::And(value), pe)
    }

    /// The same, with the result in fetch.
    [shmem ctx bitwise_amo("", "_atomic_fetch_and_nbi") generic]
    fn(call, fetch: *mut T, dest: *mut T, value: T, pe: c_int) {
        // SAFETY: the caller passes room for the result.
        unsafe { atomic_into(call, fetch, (Exchange, dest), Amo::And(value), pe) }
    }

    /// Bitwise or into dest on pe.
    [
        shmem ctx bitwise_amo("", "_atomic_or") generic,
        shmem ctx old_amo("", "_atomic_or") generic vendor,
        shmemx - exact_bitwise("", "_atomic_or"),
    ]
    fn(call, dest: *mut T, value: T, pe: c_int) { atomic(call, Dest, dest, Amo::Or(value), pe); }

    /// The same, returning what it held.
    [
        shmem ctx bitwise_amo("", "_atomic_fetch_or") generic,
        shmem ctx old_amo("", "_atomic_fetch_or") generic vendor,
        shmemx - exact_bitwise("", "_atomic_fetch_or"),
    ]
    fn(call, dest: *mut T, value: T, pe: c_int) -> T {
        atomic(call, Exchange, dest, Amo::Or(value), pe)
    }

    /// The same, with the result in fetch.
    [shmem ctx bitwise_amo("", "_atomic_fetch_or_nbi") generic]
    fn(call, fetch: *mut T, dest: *mut T, value: T, pe: c_int) {
        // SAFETY: the caller passes room for the result.
        unsafe { atomic_into(call, fetch, (Exchange, dest), Amo::Or(value), pe) }
    }

    /// Bitwise xor into dest on pe.
    [
        shmem ctx bitwise_amo("", "_atomic_xor") generic,
        shmem ctx old_amo("", "_atomic_xor") generic vendor,
        shmemx - exact_bitwise("", "_atomic_xor"),
    ]
    fn(call, dest: *mut T, value: T, pe: c_int) { atomic(call, Dest, dest, Amo::Xor(value), pe); }

    /// The same, returning what it held.
    [
        shmem ctx bitwise_amo("", "_atomic_fetch_xor") generic,
        shmem ctx old_amo("", "_atomic_fetch_xor") generic vendor,
        shmemx - exact_bitwise("", "_atomic_fetch_xor"),
    ]
    fn(call, dest: *mut T, value: T, pe: c_int) -> T {
        atomic(call, Exchange, dest, Amo::Xor(value), pe)
    }

    /// The same, with the result in fetch.
    [shmem ctx bitwise_amo("", "_atomic_fetch_xor_nbi") generic]
    fn(call, fetch: *mut T, dest: *mut T, value: T, pe: c_int) {
        // SAFETY: the caller passes room for the result.
        unsafe { atomic_into(call, fetch, (Exchange, dest), Amo::Xor(value), pe) }
    }
}
