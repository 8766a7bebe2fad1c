//! Reductions of `half` and `bfloat16`, which C has no names for.

use super::prelude::*;
use super::{collectives, streams};
use crate::gpu::halves::combine;
use crate::gpu::layout::*;
use half::{bf16, f16};

macro_rules! reductions {
    ($($Half:ident $code:ident $now:literal $later:literal;)+) => {
        families! {$(
            /// As for the other types.
            [rocshmem ctx one($now)]
            fn(call, team: GpuTeam, dest: *mut c_void, source: *const c_void, nreduce: c_int) -> c_int {
                let buffers = buffers::<$Half>(call, dest.cast(), source.cast(), nreduce);
                collectives::reduce(call, team, buffers, combine::<$Half, $code>)
            }

            /// The same, on a stream.
            [rocshmem ctx one($later)]
            fn(call, team: GpuTeam, dest: *mut c_void, source: *const c_void, nreduce: c_int, stream: *mut c_void) -> c_int {
                // SAFETY: the caller passes a stream.
                unsafe { streams::reduce::<$Half>(call, team, (dest.cast(), source.cast(), nreduce), $code, stream) }
            }
        )+}
    };
}

reductions! {
    f16 REDUCE_SUM "half_sum_reduce" "half_sum_reduce_on_stream";
    f16 REDUCE_PROD "half_prod_reduce" "half_prod_reduce_on_stream";
    f16 REDUCE_MAX "half_max_reduce" "half_max_reduce_on_stream";
    f16 REDUCE_MIN "half_min_reduce" "half_min_reduce_on_stream";
    bf16 REDUCE_SUM "bfloat16_sum_reduce" "bfloat16_sum_reduce_on_stream";
    bf16 REDUCE_PROD "bfloat16_prod_reduce" "bfloat16_prod_reduce_on_stream";
    bf16 REDUCE_MAX "bfloat16_max_reduce" "bfloat16_max_reduce_on_stream";
    bf16 REDUCE_MIN "bfloat16_min_reduce" "bfloat16_min_reduce_on_stream";
}
