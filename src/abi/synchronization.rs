//! Waits, tests, ordering and locks.

use super::prelude::*;
use crate::runtime::rma::{ordering, slowly};
use crate::runtime::sync::lock;
use crate::runtime::sync::wait_until::Mode::{Test, Wait};
use crate::runtime::sync::wait_until::Values::{Each, Same};
use crate::runtime::sync::wait_until::{self, Set};

families! {
    /// Waits until the comparison of ivar with cmp_value holds.
    [
        shmem - standard_amo("", "_wait_until") generic, shmem - short("", "_wait_until") generic,
        shmem - one("wait_until"), shmemx - exact_amo("", "_wait_until"),
    ]
    fn(call, ivar: *mut T, cmp: c_int, cmp_value: T) {
        one(call, Wait, ("ivar", ivar), cmp, cmp_value, drop)
    }

    /// Deprecated. Waits until ivar differs from cmp_value.
    [shmem - old_integer("", "_wait"), shmem - one("wait"), shmemx - exact_amo("", "_wait")]
    fn(call, ivar: *mut T, cmp_value: T) {
        one(call, Wait, ("ivar", ivar), SHMEM_CMP_NE, cmp_value, drop)
    }

    /// Whether the comparison of ivar with cmp_value holds.
    [shmem - standard_amo("", "_test") generic, shmem - short("", "_test") generic]
    fn(call, ivar: *mut T, cmp: c_int, cmp_value: T) -> c_int {
        one(call, Test, ("ivar", ivar), cmp, cmp_value, |seen| seen.is_some().into())
    }

    /// Waits on a signal, and returns the value that satisfied the comparison.
    [shmem - one("signal_wait_until")]
    fn(call, sig_addr: *mut u64, cmp: c_int, cmp_value: u64) -> u64 {
        one(call, Wait, ("sig_addr", sig_addr), cmp, cmp_value, Option::unwrap_or_default)
    }

    /// Waits for each of ivars that a nonzero status entry does not exclude.
    [
        shmem - standard_amo("", "_wait_until_all") generic,
        shmem - short("", "_wait_until_all") generic vendor,
    ]
    fn(call, ivars: *mut T, nelems: usize, status: *const c_int, cmp: c_int, cmp_value: T) {
        // SAFETY: the API requires local arrays of `nelems` elements.
        unsafe { set(call, ivars, nelems, status, cmp, Same(cmp_value)).all(Wait) };
    }

    /// The same, with a value for each variable.
    [
        shmem - standard_amo("", "_wait_until_all_vector") generic,
        shmem - short("", "_wait_until_all_vector") generic vendor,
    ]
    fn(call, ivars: *mut T, nelems: usize, status: *const c_int, cmp: c_int, cmp_values: *const T) {
        // SAFETY: the API requires local arrays of `nelems` elements.
        unsafe { set(call, ivars, nelems, status, cmp, Each(cmp_values)).all(Wait) };
    }

    /// Waits for one of ivars and returns its index, or SIZE_MAX if all are excluded.
    [
        shmem - standard_amo("", "_wait_until_any") generic,
        shmem - short("", "_wait_until_any") generic vendor,
    ]
    fn(
        call, ivars: *mut T, nelems: usize, status: *const c_int,
        cmp: c_int, cmp_value: T,
    ) -> usize {
        // SAFETY: the API requires local arrays of `nelems` elements.
        unsafe { set(call, ivars, nelems, status, cmp, Same(cmp_value)).any(Wait).unwrap_or(usize::MAX) }
    }

    /// The same, with a value for each variable.
    [
        shmem - standard_amo("", "_wait_until_any_vector") generic,
        shmem - short("", "_wait_until_any_vector") generic vendor,
    ]
    fn(
        call, ivars: *mut T, nelems: usize, status: *const c_int,
        cmp: c_int, cmp_values: *const T,
    ) -> usize {
        // SAFETY: the API requires local arrays of `nelems` elements.
        unsafe { set(call, ivars, nelems, status, cmp, Each(cmp_values)).any(Wait).unwrap_or(usize::MAX) }
    }

    /// Waits for at least one of ivars, lists the satisfied ones in indices and counts them.
    [
        shmem - standard_amo("", "_wait_until_some") generic,
        shmem - short("", "_wait_until_some") generic vendor,
    ]
    fn(
        call, ivars: *mut T, nelems: usize, indices: *mut usize, status: *const c_int,
        cmp: c_int, cmp_value: T,
    ) -> usize {
        // SAFETY: the API requires local arrays of `nelems` elements.
        unsafe { set(call, ivars, nelems, status, cmp, Same(cmp_value)).some(Wait, indices) }
    }

    /// The same, with a value for each variable.
    [
        shmem - standard_amo("", "_wait_until_some_vector") generic,
        shmem - short("", "_wait_until_some_vector") generic vendor,
    ]
    fn(
        call, ivars: *mut T, nelems: usize, indices: *mut usize, status: *const c_int,
        cmp: c_int, cmp_values: *const T,
    ) -> usize {
        // SAFETY: the API requires local arrays of `nelems` elements.
        unsafe { set(call, ivars, nelems, status, cmp, Each(cmp_values)).some(Wait, indices) }
    }

    /// Whether each of ivars that is not excluded satisfies the comparison.
    [
        shmem - standard_amo("", "_test_all") generic,
        shmem - short("", "_test_all") generic vendor,
    ]
    fn(
        call, ivars: *mut T, nelems: usize, status: *const c_int,
        cmp: c_int, cmp_value: T,
    ) -> c_int {
        // SAFETY: the API requires local arrays of `nelems` elements.
        unsafe { set(call, ivars, nelems, status, cmp, Same(cmp_value)).all(Test).into() }
    }

    /// The same, with a value for each variable.
    [
        shmem - standard_amo("", "_test_all_vector") generic,
        shmem - short("", "_test_all_vector") generic vendor,
    ]
    fn(
        call, ivars: *mut T, nelems: usize, status: *const c_int,
        cmp: c_int, cmp_values: *const T,
    ) -> c_int {
        // SAFETY: the API requires local arrays of `nelems` elements.
        unsafe { set(call, ivars, nelems, status, cmp, Each(cmp_values)).all(Test).into() }
    }

    /// The index of one of ivars that satisfies the comparison, or SIZE_MAX.
    [
        shmem - standard_amo("", "_test_any") generic,
        shmem - short("", "_test_any") generic vendor,
    ]
    fn(
        call, ivars: *mut T, nelems: usize, status: *const c_int,
        cmp: c_int, cmp_value: T,
    ) -> usize {
        // SAFETY: the API requires local arrays of `nelems` elements.
        unsafe { set(call, ivars, nelems, status, cmp, Same(cmp_value)).any(Test).unwrap_or(usize::MAX) }
    }

    /// The same, with a value for each variable.
    [
        shmem - standard_amo("", "_test_any_vector") generic,
        shmem - short("", "_test_any_vector") generic vendor,
    ]
    fn(
        call, ivars: *mut T, nelems: usize, status: *const c_int,
        cmp: c_int, cmp_values: *const T,
    ) -> usize {
        // SAFETY: the API requires local arrays of `nelems` elements.
        unsafe { set(call, ivars, nelems, status, cmp, Each(cmp_values)).any(Test).unwrap_or(usize::MAX) }
    }

    /// Lists those of ivars that satisfy the comparison in indices, and counts them.
    [
        shmem - standard_amo("", "_test_some") generic,
        shmem - short("", "_test_some") generic vendor,
    ]
    fn(
        call, ivars: *mut T, nelems: usize, indices: *mut usize, status: *const c_int,
        cmp: c_int, cmp_value: T,
    ) -> usize {
        // SAFETY: the API requires local arrays of `nelems` elements.
        unsafe { set(call, ivars, nelems, status, cmp, Same(cmp_value)).some(Test, indices) }
    }

    /// The same, with a value for each variable.
    [
        shmem - standard_amo("", "_test_some_vector") generic,
        shmem - short("", "_test_some_vector") generic vendor,
    ]
    fn(
        call, ivars: *mut T, nelems: usize, indices: *mut usize, status: *const c_int,
        cmp: c_int, cmp_values: *const T,
    ) -> usize {
        // SAFETY: the API requires local arrays of `nelems` elements.
        unsafe { set(call, ivars, nelems, status, cmp, Each(cmp_values)).some(Test, indices) }
    }

    /// Orders this PE's earlier puts and atomics to each PE before its later ones.
    [shmem ctx one("fence")]
    fn(call) { ordering::fence(call) }

    /// Completes this PE's operations.
    [shmem ctx one("quiet")]
    fn(call) { ordering::quiet(call) }

    /// Completes this PE's operations on the listed PEs.
    [shmem ctx one("pe_quiet")]
    fn(call, target_pes: *const c_int, npes: usize) {
        // SAFETY: the API requires an array of `npes` elements.
        unsafe { ordering::quiet_pes(call, target_pes, npes) }
    }

    /// Takes a lock, first come, first served. It starts as zero on every PE.
    [shmem - one("set_lock")]
    fn(call, lock: *mut c_long) { lock::set(call.routine, lock) }

    /// Takes a lock and returns 0 if it is free; otherwise returns 1.
    [shmem - one("test_lock")]
    fn(call, lock: *mut c_long) -> c_int { (!lock::test(call.routine, lock)).into() }

    /// Completes this PE's operations on the default context, and releases a lock.
    [shmem - one("clear_lock")]
    fn(call, lock: *mut c_long) { lock::clear(call.routine, lock) }
}

/// # Safety
/// As for `Set::new`.
#[inline(always)]
unsafe fn set<T: wait_until::Watched>(
    call: Call,
    ivars: *mut T,
    nelems: usize,
    status: *const c_int,
    cmp: c_int,
    values: wait_until::Values<T>,
) -> Set<T> {
    // SAFETY: the local arrays are valid for `nelems`, as `Set::new` needs.
    unsafe { Set::new(call.routine, ivars, nelems, status, comparison(call.routine, cmp), values) }
}

/// Waits for or tests one variable. `result` is given the value that satisfied the comparison.
#[inline(always)]
fn one<T: wait_until::Watched, R>(
    call: Call,
    mode: wait_until::Mode,
    (argument, variable): (&'static str, *mut T),
    cmp: c_int,
    value: T,
    result: impl Fn(Option<T>) -> R,
) -> R {
    match known_comparison(cmp)
        .and_then(|known| wait_until::one_quickly(mode, variable, known, value))
    {
        Some(seen) => result(seen),
        None => slowly(move || {
            let comparison = comparison(call.routine, cmp);
            result(wait_until::one(call.routine, mode, (argument, variable), comparison, value))
        }),
    }
}
