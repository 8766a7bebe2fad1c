//! Barriers and the collectives that move data.

use super::prelude::*;
use crate::runtime::rma::contiguous;
use crate::runtime::teams::collectives::{self, Arrays};
use crate::runtime::teams::team_or_set::TeamOrSet;

families! {
    /// Completes this PE's operations on the default context, and waits for every PE.
    [shmem - one("barrier_all")]
    fn(call) { collectives::barrier_all(call.routine) }

    /// Waits for every PE.
    [shmem - one("sync_all")]
    fn(call) { collectives::sync_team(call.routine, TeamHandle::WORLD) }

    /// Waits for every PE of a team.
    [shmem - one("team_sync")]
    fn(call, team: TeamHandle) -> c_int {
        collectives::sync_team(call.routine, team);
        0
    }

    /// Deprecated. Completes this PE's operations, and waits for every PE of an active set.
    [shmem - one("barrier")]
    fn(call, PE_start: c_int, logPE_stride: c_int, PE_size: c_int, pSync: *mut c_long) {
        collectives::barrier(call.routine, active_set(PE_start, logPE_stride, PE_size, pSync))
    }

    /// Deprecated. Waits for every PE of an active set.
    [shmem - one("sync"), shmem - one("sync_deprecated") vendor]
    fn(call, PE_start: c_int, logPE_stride: c_int, PE_size: c_int, pSync: *mut c_long) {
        collectives::sync(call.routine, active_set(PE_start, logPE_stride, PE_size, pSync))
    }

    /// Copies source on the team's PE_root to dest on every PE, the root too.
    [shmem - rma("", "_broadcast") generic, shmem - [mem]("broadcast", "")]
    fn(
        call, team: TeamHandle, dest: *mut T, source: *const T,
        nelems: usize, PE_root: c_int,
    ) -> c_int {
        let arrays = Arrays::new(dest, source);
        collectives::broadcast(call.routine, TeamOrSet::Team(team), arrays, nelems, PE_root);
        0
    }

    /// Deprecated. The same over an active set, leaving the root's dest alone.
    [shmem - old_sizes("broadcast", "")]
    fn(
        call, dest: *mut T, source: *const T, nelems: usize, PE_root: c_int,
        PE_start: c_int, logPE_stride: c_int, PE_size: c_int, pSync: *mut c_long,
    ) {
        let team_or_set = active_set(PE_start, logPE_stride, PE_size, pSync);
        collectives::broadcast(call.routine, team_or_set, Arrays::new(dest, source), nelems, PE_root)
    }

    /// Joins every PE's source into dest, in team order. Counts may differ.
    [shmem - rma("", "_collect") generic, shmem - [mem]("collect", "")]
    fn(call, team: TeamHandle, dest: *mut T, source: *const T, nelems: usize) -> c_int {
        let arrays = Arrays::new(dest, source);
        collectives::collect(call.routine, TeamOrSet::Team(team), arrays, nelems);
        0
    }

    /// Deprecated. The same over an active set.
    [shmem - old_sizes("collect", "")]
    fn(
        call, dest: *mut T, source: *const T, nelems: usize,
        PE_start: c_int, logPE_stride: c_int, PE_size: c_int, pSync: *mut c_long,
    ) {
        let team_or_set = active_set(PE_start, logPE_stride, PE_size, pSync);
        collectives::collect(call.routine, team_or_set, Arrays::new(dest, source), nelems)
    }

    /// Joins every PE's source into dest, in team order. Counts are equal.
    [shmem - rma("", "_fcollect") generic, shmem - [mem]("fcollect", "")]
    fn(call, team: TeamHandle, dest: *mut T, source: *const T, nelems: usize) -> c_int {
        let arrays = Arrays::new(dest, source);
        collectives::fcollect(call.routine, TeamOrSet::Team(team), arrays, nelems);
        0
    }

    /// Deprecated. The same over an active set.
    [shmem - old_sizes("fcollect", "")]
    fn(
        call, dest: *mut T, source: *const T, nelems: usize,
        PE_start: c_int, logPE_stride: c_int, PE_size: c_int, pSync: *mut c_long,
    ) {
        let team_or_set = active_set(PE_start, logPE_stride, PE_size, pSync);
        collectives::fcollect(call.routine, team_or_set, Arrays::new(dest, source), nelems)
    }

    /// Sends block j of source on PE i to block i of dest on PE j.
    [shmem - rma("", "_alltoall") generic, shmem - [mem]("alltoall", "")]
    fn(call, team: TeamHandle, dest: *mut T, source: *const T, nelems: usize) -> c_int {
        let arrays = Arrays::new(dest, source);
        collectives::all_to_all(call.routine, TeamOrSet::Team(team), arrays, [1, 1], nelems);
        0
    }

    /// Deprecated. The same over an active set.
    [shmem - old_sizes("alltoall", "")]
    fn(
        call, dest: *mut T, source: *const T, nelems: usize,
        PE_start: c_int, logPE_stride: c_int, PE_size: c_int, pSync: *mut c_long,
    ) {
        let team_or_set = active_set(PE_start, logPE_stride, PE_size, pSync);
        collectives::all_to_all(call.routine, team_or_set, Arrays::new(dest, source), [1, 1], nelems)
    }

    /// All-to-all, with elements dst apart in dest and sst apart in source.
    [shmem - rma("", "_alltoalls") generic, shmem - [mem]("alltoalls", "")]
    fn(
        call, team: TeamHandle, dest: *mut T, source: *const T,
        dst: isize, sst: isize, nelems: usize,
    ) -> c_int {
        let arrays = Arrays::new(dest, source);
        collectives::all_to_all(call.routine, TeamOrSet::Team(team), arrays, [dst, sst], nelems);
        0
    }

    /// Deprecated. The same over an active set.
    [shmem - old_sizes("alltoalls", "")]
    fn(
        call, dest: *mut T, source: *const T, dst: isize, sst: isize, nelems: usize,
        PE_start: c_int, logPE_stride: c_int, PE_size: c_int, pSync: *mut c_long,
    ) {
        let team_or_set = active_set(PE_start, logPE_stride, PE_size, pSync);
        collectives::all_to_all(call.routine, team_or_set, Arrays::new(dest, source), [dst, sst], nelems)
    }

    /// An all-to-all of size bytes that waits for nobody. Each PE adds one to counter on every
    /// target once its bytes are there, so a target waits for the number of PEs.
    [shmemx - one("alltoall_global_nb")]
    fn(call, dest: *mut c_void, source: *const c_void, size: usize, counter: *mut c_long) {
        // SAFETY: the API requires a local buffer as long as the transfer.
        unsafe { contiguous::counted_all_to_all(call, dest.cast(), source.cast(), size, counter) }
    }
}
