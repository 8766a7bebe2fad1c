//! `long double`, which Rust can only copy. `long_double.c` passes it by value and does its sums.

use super::prelude::*;
use crate::collective::arithmetic::{Combiner, Max, Min, Prod, Reducible, Sum};
use crate::runtime::rma::contiguous;

/// `long_double.c` asserts this size.
#[derive(Clone, Copy)]
#[repr(C, align(16))]
pub struct LongDouble([u8; 16]);

macro_rules! combiners_in_c {
    ($($Op:ident $combiner:ident),+) => {$(
        impl Reducible<$Op> for LongDouble {
            fn combiner() -> Combiner {
                unsafe extern "C" {
                    fn $combiner(result: *mut u8, left: *const u8, right: *const u8, bytes: usize);
                }
                $combiner
            }
        }
    )+};
}

combiners_in_c! {
    Max rushmem_long_double_max,
    Min rushmem_long_double_min,
    Sum rushmem_long_double_sum,
    Prod rushmem_long_double_prod
}

/// # Safety
/// `value` must be valid for a read.
#[unsafe(no_mangle)]
unsafe extern "C" fn rushmem_long_double_p(
    context: Option<&ContextHandle>,
    dest: *mut LongDouble,
    value: *const LongDouble,
    pe: c_int,
) {
    let call = call(context, &["shmem_longdouble_p", "shmem_ctx_longdouble_p"]);
    // SAFETY: `value` is valid for a read of one element.
    unsafe { contiguous::put(call, dest, value, 1, pe, Completion::Blocking) }
}

/// # Safety
/// `value` must be valid for a write.
#[unsafe(no_mangle)]
unsafe extern "C" fn rushmem_long_double_g(
    context: Option<&ContextHandle>,
    value: *mut LongDouble,
    source: *const LongDouble,
    pe: c_int,
) {
    let call = call(context, &["shmem_longdouble_g", "shmem_ctx_longdouble_g"]);
    // SAFETY: `value` is valid for a write of one element.
    unsafe { contiguous::get(call, value, source, 1, pe, Completion::Blocking) }
}

fn call(context: Option<&ContextHandle>, [plain, twin]: &'static [&'static str; 2]) -> Call {
    match context {
        None => Call { routine: Routine(plain), context: ContextHandle::DEFAULT },
        Some(&context) => Call { routine: Routine(twin), context },
    }
}
