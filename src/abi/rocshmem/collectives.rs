//! Collectives on GPU memory, from the host.

use super::prelude::*;
use super::streams;
use crate::collective::arithmetic::{And, Combiner, Max, Min, Or, Prod, Reducible, Sum, Xor};
use crate::gpu::api::collectives::{self, Buffers};
use crate::gpu::layout::*;
use crate::gpu::session::Session;
use crate::runtime::teams::collectives::sync;
use crate::runtime::teams::team_or_set::TeamOrSet;
use std::sync::Arc;

macro_rules! collectives {
    ($($Op:ident $code:ident $what:literal $list:ident $now:literal $later:literal;)+) => {
        families! {
            /// Completes this PE's operations, and waits for every PE.
            [rocshmem - one("barrier_all")]
            fn(call) { collectives::barrier(call.routine, &enter(call), TeamOrSet::WORLD) }

            /// Waits for every PE.
            [rocshmem - one("sync_all")]
            fn(call) { sync(call.routine, team_or_set(call, GpuTeam(WORLD_TEAM))) }

            /// Waits for every PE of a team. Does nothing for ROCSHMEM_TEAM_INVALID.
            [rocshmem - one("team_sync")]
            fn(call, team: GpuTeam) {
                if team != GpuTeam::INVALID {
                    sync(call.routine, team_or_set(call, team))
                }
            }

            /// Copies source on the team's pe_root to dest on every member.
            [rocshmem ctx by_value("", "_broadcast")]
            fn(call, team: GpuTeam, dest: *mut T, source: *const T, nelems: c_int, pe_root: c_int) {
                let (session, buffers) = buffers(call, dest, source, nelems);
                collectives::broadcast(call.routine, &session, team_or_set(call, team), buffers, pe_root)
            }

            /// Deprecated. The same over an active set, leaving the root's dest alone. In C++ it is
            /// also an overload of the name above.
            [rocshmem ctx by_value("", "_broadcast_on_set")]
            fn(
                call, dest: *mut T, source: *const T, nelems: c_int, pe_root: c_int,
                pe_start: c_int, log_pe_stride: c_int, pe_size: c_int, p_sync: *mut c_long,
            ) {
                let (session, buffers) = buffers(call, dest, source, nelems);
                let key = collectives::sync_key(call.routine, &session, p_sync);
                let team_or_set = active_set(pe_start, log_pe_stride, pe_size, key);
                collectives::broadcast(call.routine, &session, team_or_set, buffers, pe_root)
            }
            $(
                #[doc = $what]
                [rocshmem ctx $list("", $now)]
                fn(call, team: GpuTeam, dest: *mut T, source: *const T, nreduce: c_int) -> c_int {
                    reduce(call, team, buffers(call, dest, source, nreduce), <T as Reducible<$Op>>::combiner())
                }

                /// The same, on a stream.
                [rocshmem ctx $list("", $later)]
                fn(call, team: GpuTeam, dest: *mut T, source: *const T, nreduce: c_int, stream: *mut c_void) -> c_int {
                    // SAFETY: the caller passes a stream.
                    unsafe { streams::reduce(call, team, (dest, source, nreduce), $code, stream) }
                }
            )+
        }
    };
}

collectives! {
    Sum REDUCE_SUM "The sum over a team." by_value "_sum_reduce" "_sum_reduce_on_stream";
    Prod REDUCE_PROD "The product over a team." by_value "_prod_reduce" "_prod_reduce_on_stream";
    Max REDUCE_MAX "The maximum over a team." by_value "_max_reduce" "_max_reduce_on_stream";
    Min REDUCE_MIN "The minimum over a team." by_value "_min_reduce" "_min_reduce_on_stream";
    And REDUCE_AND "Bitwise and over a team." gpu_bitwise "_and_reduce" "_and_reduce_on_stream";
    Or REDUCE_OR "Bitwise or over a team." gpu_bitwise "_or_reduce" "_or_reduce_on_stream";
    Xor REDUCE_XOR "Bitwise xor over a team." gpu_bitwise "_xor_reduce" "_xor_reduce_on_stream";
}

pub(super) fn reduce(
    call: Call,
    team: GpuTeam,
    (session, buffers): (Arc<Session>, Buffers),
    combiner: Combiner,
) -> c_int {
    collectives::reduce(call.routine, &session, team_or_set(call, team), buffers, combiner);
    0
}
