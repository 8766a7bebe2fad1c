//! `long double`, which Rust can only copy. `long_double.c` passes it by value and does its sums.

use super::prelude::*;
use crate::collective::kernels::{Kernel, Max, Min, Prod, Reducible, Sum};
use crate::runtime::rma;
use std::ffi::{CStr, c_char};

/// `long_double.c` asserts this size.
#[derive(Clone, Copy)]
#[repr(C, align(16))]
pub struct LongDouble([u8; 16]);

macro_rules! kernels_in_c {
    ($($Op:ident $kernel:ident),+) => {$(
        impl Reducible<$Op> for LongDouble {
            fn kernel() -> Kernel {
                unsafe extern "C" {
                    fn $kernel(result: *mut u8, left: *const u8, right: *const u8, bytes: usize);
                }
                $kernel
            }
        }
    )+};
}

kernels_in_c! {
    Max rushmem_long_double_max,
    Min rushmem_long_double_min,
    Sum rushmem_long_double_sum,
    Prod rushmem_long_double_prod
}

/// # Safety
/// `routine` must be a string literal, and `value` valid for a read.
#[unsafe(no_mangle)]
unsafe extern "C" fn rushmem_long_double_p(
    routine: *const c_char,
    context: ContextHandle,
    dest: *mut LongDouble,
    value: *const LongDouble,
    pe: c_int,
) {
    // SAFETY: passed on to the caller.
    unsafe { rma::put(call(routine, context), dest, value, 1, pe) }
}

/// # Safety
/// `routine` must be a string literal, and `value` valid for a write.
#[unsafe(no_mangle)]
unsafe extern "C" fn rushmem_long_double_g(
    routine: *const c_char,
    context: ContextHandle,
    value: *mut LongDouble,
    source: *const LongDouble,
    pe: c_int,
) {
    // SAFETY: passed on to the caller.
    unsafe { rma::get(call(routine, context), value, source, 1, pe) }
}

/// # Safety
/// `routine` must be a string literal.
unsafe fn call(routine: *const c_char, context: ContextHandle) -> Call {
    // SAFETY: a literal is terminated and lives for ever.
    let name = unsafe { CStr::from_ptr(routine) }.to_str().unwrap_or_default();
    Call { routine: Routine(name), context }
}
