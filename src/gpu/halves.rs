//! The host's reductions of `half` and `bfloat16`. Each step rounds, as it does in kernels.

use super::layout::{REDUCE_MAX, REDUCE_MIN, REDUCE_SUM};
use std::ops::{Add, Mul};

/// A `Combiner` for one of the `REDUCE_*` operations that floating types have.
///
/// # Safety
/// All three must be valid for `bytes`.
pub unsafe extern "C" fn combine<T, const OPERATION: u8>(
    result: *mut u8,
    left: *const u8,
    right: *const u8,
    bytes: usize,
) where
    T: Copy + PartialOrd + Add<Output = T> + Mul<Output = T>,
{
    for at in (0..bytes).step_by(size_of::<T>()) {
        // SAFETY: the element is within `bytes`, and any bits are a number.
        unsafe {
            let [left, right] =
                [left, right].map(|terms| terms.add(at).cast::<T>().read_unaligned());
            result.add(at).cast::<T>().write_unaligned(match OPERATION {
                REDUCE_MAX if right > left => right,
                REDUCE_MIN if right < left => right,
                REDUCE_MAX | REDUCE_MIN => left,
                REDUCE_SUM => left + right,
                _ => left * right,
            });
        }
    }
}
