//! The arithmetic of reductions, compiled for each vector width and picked at run time.

use std::mem::MaybeUninit;
use std::sync::atomic::{Ordering::SeqCst, compiler_fence};

/// `result[i] = left[i] op right[i]` over `bytes`. `result` may be either operand.
pub type Combiner =
    unsafe extern "C" fn(result: *mut u8, left: *const u8, right: *const u8, bytes: usize);

/// A type that reductions can combine with the operation `Op`.
pub trait Reducible<Op> {
    fn combiner() -> Combiner;
}

pub struct And;
pub struct Or;
pub struct Xor;
pub struct Max;
pub struct Min;
pub struct Sum;
pub struct Prod;

#[derive(Clone, Copy)]
#[repr(C)]
pub struct Complex<T>(T, T);

trait Combine<Op>: Copy {
    fn combine(self, other: Self) -> Self;
}

macro_rules! combine {
    ($types:tt $($Op:ident |$a:ident, $b:ident| $result:expr;)+) => {
        $(combine!(@each $types $Op |$a, $b| $result);)+
    };
    (@each [$($T:ty),+] $Op:ident |$a:ident, $b:ident| $result:expr) => {$(
        impl Combine<$Op> for $T {
            #[inline(always)]
            fn combine(self, $b: Self) -> Self {
                let $a = self;
                $result
            }
        }
        impl Reducible<$Op> for $T {
            fn combiner() -> Combiner {
                widest::<$T, $Op>()
            }
        }
    )+};
}

combine! { [i8, i16, i32, i64, isize, u8, u16, u32, u64, usize]
    And |a, b| a & b;
    Or |a, b| a | b;
    Xor |a, b| a ^ b;
    Max |a, b| a.max(b);
    Min |a, b| a.min(b);
    Sum |a, b| a.wrapping_add(b);
    Prod |a, b| a.wrapping_mul(b);
}
combine! { [f32, f64]
    // A NaN loses, and of two zeros the sign decides, so that the grouping of operands cannot
    // matter.
    Max |a, b| if a == b { Self::from_bits(a.to_bits() & b.to_bits()) } else { a.max(b) };
    Min |a, b| if a == b { Self::from_bits(a.to_bits() | b.to_bits()) } else { a.min(b) };
    Sum |a, b| a + b;
    Prod |a, b| a * b;
}
combine! { [Complex<f32>, Complex<f64>]
    Sum |a, b| Complex(a.0 + b.0, a.1 + b.1);
    Prod |a, b| Complex(a.0 * b.0 - a.1 * b.1, a.0 * b.1 + a.1 * b.0);
}

/// Works in batches of `LANES`, read whole before they are written, so the compiler needs no
/// proof that the buffers are apart.
///
/// # Safety
/// All three must be valid for `bytes`.
#[inline(always)]
unsafe fn apply<T: Combine<Op>, Op>(
    result: *mut u8,
    left: *const u8,
    right: *const u8,
    bytes: usize,
) {
    const LANES: usize = 32;
    let (result, left, right) = (result.cast::<T>(), left.cast::<T>(), right.cast::<T>());
    let count = bytes / size_of::<T>();
    let batched = count - count % LANES;
    // SAFETY: every index is below `count`, and a batch is filled before it is read.
    unsafe {
        let combined = |at| left.add(at).read_unaligned().combine(right.add(at).read_unaligned());
        for first in (0..batched).step_by(LANES) {
            // Not `array::from_fn`, which may stay out of line and so lose the wide vectors.
            let mut batch = MaybeUninit::<[T; LANES]>::uninit();
            for lane in 0..LANES {
                batch.as_mut_ptr().cast::<T>().add(lane).write(combined(first + lane));
            }
            result.add(first).cast::<[T; LANES]>().write_unaligned(batch.assume_init());
            // Or the compiler vectorizes across batches, with gathers, instead of within each.
            compiler_fence(SeqCst);
        }
        for at in batched..count {
            result.add(at).write_unaligned(combined(at));
        }
    }
}

fn widest<T: Combine<Op>, Op>() -> Combiner {
    macro_rules! compiled {
        ($(#[$features:meta])?) => {{
            $(#[$features])?
            unsafe extern "C" fn combiner<T: Combine<Op>, Op>(
                result: *mut u8,
                left: *const u8,
                right: *const u8,
                bytes: usize,
            ) {
                // SAFETY: a `Combiner` is called only with three buffers of `bytes`.
                unsafe { apply::<T, Op>(result, left, right, bytes) }
            }
            combiner::<T, Op>
        }};
    }
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx512bw") && is_x86_feature_detected!("avx512dq") {
        return compiled!(#[target_feature(enable = "avx512bw,avx512dq")]);
    } else if is_x86_feature_detected!("avx2") {
        return compiled!(#[target_feature(enable = "avx2")]);
    }
    compiled!()
}
