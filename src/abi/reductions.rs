//! Reductions and scans.

use super::prelude::*;
use crate::collective::arithmetic::{And, Max, Min, Or, Prod, Reducible, Sum, Xor};
use crate::collective::node::reduce::ReduceKind;
use crate::runtime::teams::collectives::{self, Arrays};
use crate::runtime::teams::team_or_set::TeamOrSet;

/// Every operation has the same two signatures.
macro_rules! reductions {
    ($($Op:ident $what:literal $list:ident $team:literal $old_list:ident $to_all:literal
        $(and $vendor_list:ident)?;)+) => {
        families! {$(
            #[doc = $what]
            [shmem - $list("", $team) generic $(, shmem - $vendor_list("", $team) generic vendor)?]
            fn(call, team: TeamHandle, dest: *mut T, source: *const T, nreduce: usize) -> c_int {
                on_team::<T, $Op>(call, team, dest, source, nreduce, ReduceKind::Reduce)
            }

            /// Deprecated. The same over an active set.
            [shmem - $old_list("", $to_all), shmemx - exact("", $to_all)]
            fn(
                call, dest: *mut T, source: *const T, nreduce: c_int,
                PE_start: c_int, logPE_stride: c_int, PE_size: c_int, pWrk: *mut T, pSync: *mut c_long,
            ) {
                let team_or_set = active_set(PE_start, logPE_stride, PE_size, pSync).with_work(pWrk as usize);
                let (arrays, combiner) = (Arrays::new(dest, source), <T as Reducible<$Op>>::combiner());
                let count = count(call.routine, "nreduce", nreduce);
                collectives::reduce(call.routine, team_or_set, arrays, count, combiner, ReduceKind::Reduce)
            }
        )+
            /// The sum over the PEs of a team up to and including this one.
            [
                shmem - arithmetic_reduce("", "_sum_inscan") generic,
                shmemx - arithmetic_reduce("", "_sum_inscan") generic,
            ]
            fn(call, team: TeamHandle, dest: *mut T, source: *const T, nelems: usize) -> c_int {
                on_team::<T, Sum>(call, team, dest, source, nelems, ReduceKind::InclusiveScan)
            }

            /// The sum over the PEs of a team before this one.
            [
                shmem - arithmetic_reduce("", "_sum_exscan") generic,
                shmemx - arithmetic_reduce("", "_sum_exscan") generic,
            ]
            fn(call, team: TeamHandle, dest: *mut T, source: *const T, nelems: usize) -> c_int {
                on_team::<T, Sum>(call, team, dest, source, nelems, ReduceKind::ExclusiveScan)
            }
        }
    };
}

reductions! {
    And "Bitwise and over a team." bitwise_reduce "_and_reduce" old_integer "_and_to_all"
        and old_integer;
    Or "Bitwise or over a team." bitwise_reduce "_or_reduce" old_integer "_or_to_all"
        and old_integer;
    Xor "Bitwise xor over a team." bitwise_reduce "_xor_reduce" old_integer "_xor_to_all"
        and old_integer;
    Max "The maximum over a team." rma "_max_reduce" old_ordered "_max_to_all";
    Min "The minimum over a team." rma "_min_reduce" old_ordered "_min_to_all";
    Sum "The sum over a team." arithmetic_reduce "_sum_reduce" old_arithmetic "_sum_to_all";
    Prod "The product over a team." arithmetic_reduce "_prod_reduce" old_arithmetic "_prod_to_all";
}

fn on_team<T: Reducible<Op>, Op>(
    call: Call,
    team: TeamHandle,
    dest: *mut T,
    source: *const T,
    count: usize,
    kind: ReduceKind,
) -> c_int {
    let arrays = Arrays::new(dest, source);
    collectives::reduce(call.routine, TeamOrSet::Team(team), arrays, count, T::combiner(), kind);
    0
}
