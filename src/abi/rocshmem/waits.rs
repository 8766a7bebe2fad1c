//! The host's waits and tests on this PE's GPU memory.

use super::prelude::*;
use crate::gpu::api::wait_until::WaitSet;
use crate::gpu::kernel::Number;
use crate::runtime::sync::wait_until::Values::{self, Each, Same};

families! {
    /// Waits until ivar compares with val as cmp says.
    [rocshmem - by_value("", "_wait_until")]
    fn(call, ivar: *mut T, cmp: c_int, val: T) {
        // SAFETY: there are no local arrays.
        unsafe { watch(call, ivar, 1, std::ptr::null(), cmp, Same(val)) }.all()
    }

    /// Whether ivar compares with val as cmp says.
    [rocshmem - by_value("", "_test")]
    fn(call, ivar: *mut T, cmp: c_int, val: T) -> c_int {
        // SAFETY: there are no local arrays.
        unsafe { watch(call, ivar, 1, std::ptr::null(), cmp, Same(val)) }.satisfied().len() as c_int
    }

    /// Waits for each of ivars that a nonzero status entry does not exclude.
    [rocshmem - by_value("", "_wait_until_all")]
    fn(call, ivars: *mut T, nelems: usize, status: *const c_int, cmp: c_int, val: T) {
        // SAFETY: the API requires local arrays of `nelems` elements.
        unsafe { watch(call, ivars, nelems, status, cmp, Same(val)) }.all()
    }

    /// The same, with a value for each variable.
    [rocshmem - by_value("", "_wait_until_all_vector")]
    fn(call, ivars: *mut T, nelems: usize, status: *const c_int, cmp: c_int, vals: *const T) {
        // SAFETY: the API requires local arrays of `nelems` elements.
        unsafe { watch(call, ivars, nelems, status, cmp, Each(vals)) }.all()
    }

    /// Waits for one of ivars and returns its index, or SIZE_MAX if all are excluded.
    [rocshmem - by_value("", "_wait_until_any")]
    fn(call, ivars: *mut T, nelems: usize, status: *const c_int, cmp: c_int, val: T) -> usize {
        // SAFETY: the API requires local arrays of `nelems` elements.
        unsafe { watch(call, ivars, nelems, status, cmp, Same(val)) }.any()
    }

    /// The same, with a value for each variable.
    [rocshmem - by_value("", "_wait_until_any_vector")]
    fn(call, ivars: *mut T, nelems: usize, status: *const c_int, cmp: c_int, vals: *const T) -> usize {
        // SAFETY: the API requires local arrays of `nelems` elements.
        unsafe { watch(call, ivars, nelems, status, cmp, Each(vals)) }.any()
    }

    /// Waits for at least one of ivars, lists the satisfied ones in indices and counts them.
    [rocshmem - by_value("", "_wait_until_some")]
    fn(call, ivars: *mut T, nelems: usize, indices: *mut usize, status: *const c_int, cmp: c_int, val: T) -> usize {
        // SAFETY: the API requires local arrays of `nelems` elements.
        unsafe { watch(call, ivars, nelems, status, cmp, Same(val)).some(indices) }
    }

    /// The same, with a value for each variable.
    [rocshmem - by_value("", "_wait_until_some_vector")]
    fn(
        call, ivars: *mut T, nelems: usize, indices: *mut usize, status: *const c_int,
        cmp: c_int, vals: *const T,
    ) -> usize {
        // SAFETY: the API requires local arrays of `nelems` elements.
        unsafe { watch(call, ivars, nelems, status, cmp, Each(vals)).some(indices) }
    }
}

/// # Safety
/// As for `WaitSet::new`.
#[inline(never)]
unsafe fn watch<T: Number>(
    call: Call,
    ivars: *mut T,
    nelems: usize,
    status: *const c_int,
    cmp: c_int,
    values: Values<T>,
) -> WaitSet<T> {
    let (session, comparison) = (enter(call), comparison(call.routine, cmp));
    // SAFETY: `status` and `values` are null or valid for `nelems`.
    unsafe { WaitSet::new(call.routine, session, (ivars, nelems), status, comparison, values) }
}
