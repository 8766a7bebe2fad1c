//! Atomic operations, and signals by themselves.

pub use super::target::Role;

use super::target::on_target;
use crate::conduit::{Amo, Completion, Word};
use crate::runtime::check;
use crate::runtime::teams::context::Call;
use std::ffi::c_int;

/// Returns the earlier value, if the role fetches.
#[inline(always)]
pub fn atomic<T: Word>(
    call: Call,
    role: Role,
    address: *const T,
    operation: Amo<T>,
    pe: c_int,
) -> T {
    check::aligned(call.routine, role.argument(), address);
    on_target(
        call,
        role,
        (address, size_of::<T>()),
        pe,
        #[inline(always)]
        move |target| {
            let mut before = T::default();
            let result = role.fetches().then_some(&raw mut before);
            // SAFETY: the target is aligned like `address`, and the result outlives a blocking
            // call.
            unsafe { target.atomic(role, operation, result, Completion::Blocking) };
            before
        },
    )
}

/// Stores the fetched value through `fetch`, by the next quiet.
///
/// # Safety
/// `fetch` must be null or valid for a write until then.
#[inline(always)]
pub unsafe fn atomic_into<T: Word>(
    call: Call,
    fetch: *mut T,
    (role, address): (Role, *const T),
    operation: Amo<T>,
    pe: c_int,
) {
    check::not_null(call.routine, "fetch", fetch);
    check::aligned(call.routine, role.argument(), address);
    // SAFETY: `fetch` is valid for a `T`, and the target is aligned like `address`.
    on_target(
        call,
        role,
        (address, size_of::<T>()),
        pe,
        #[inline(always)]
        move |target| unsafe { target.atomic(role, operation, Some(fetch), Completion::Nbi) },
    )
}

/// Updates a signal once everything that this thread has put to that PE is visible.
#[inline(always)]
pub fn signal(call: Call, address: *mut u64, update: Amo<u64>, pe: c_int) {
    // Every updating `Amo` is a release, and the network keeps one target's operations in order.
    atomic(call, Role::Signal, address, update, pe);
}
