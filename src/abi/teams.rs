//! Teams, contexts and sessions.

use super::prelude::*;
use crate::runtime::check;
use crate::runtime::teams::{context, split, team};
use crate::tools::checker::ContextOptions;

families! {
    /// This PE's number in a team, or -1.
    [shmem - one("team_my_pe")]
    fn(call, team: TeamHandle) -> c_int {
        number(team::describe(call.routine, team).map(|team| team.rank))
    }

    /// The size of a team, or -1.
    [shmem - one("team_n_pes")]
    fn(call, team: TeamHandle) -> c_int {
        number(team::describe(call.routine, team).map(|team| team.members.size))
    }

    /// Fills in the members of config that config_mask selects.
    [shmem - one("team_get_config")]
    fn(call, team: TeamHandle, config_mask: c_long, config: *mut shmem_team_config_t) -> c_int {
        let team = team::describe(call.routine, team);
        if let Some(team) = team.filter(|_| config_mask & SHMEM_TEAM_NUM_CONTEXTS != 0) {
            let current = shmem_team_config_t { num_contexts: team.num_contexts };
            // SAFETY: the caller passes room for the result.
            unsafe { give(call.routine, "config", config, current) };
        }
        status(team)
    }

    /// The number in dest_team of a PE of src_team, or -1.
    [shmem - one("team_translate_pe")]
    fn(call, src_team: TeamHandle, src_pe: c_int, dest_team: TeamHandle) -> c_int {
        number(team::translate(call.routine, src_team, src_pe, dest_team))
    }

    /// Makes a team of evenly spaced PEs of the parent. Collective on the parent.
    [shmem - one("team_split_strided")]
    fn(
        call, parent_team: TeamHandle, start: c_int, stride: c_int, size: c_int,
        config: *const shmem_team_config_t, config_mask: c_long, new_team: *mut TeamHandle,
    ) -> c_int {
        // SAFETY: the caller passes a configuration if it selects one, and room for the result.
        unsafe {
            let contexts = num_contexts(call.routine, config, config_mask);
            let made = split::strided(call.routine, parent_team, [start, stride, size], contexts);
            give(call.routine, "new_team", new_team, made.unwrap_or(TeamHandle::INVALID));
            status(made)
        }
    }

    /// Makes teams of the rows and columns of a grid xrange wide. Collective on the parent.
    [shmem - one("team_split_2d")]
    fn(
        call, parent_team: TeamHandle, xrange: c_int,
        xaxis_config: *const shmem_team_config_t, xaxis_mask: c_long, xaxis_team: *mut TeamHandle,
        yaxis_config: *const shmem_team_config_t, yaxis_mask: c_long, yaxis_team: *mut TeamHandle,
    ) -> c_int {
        // SAFETY: the caller passes the configurations that it selects, and room for the results.
        unsafe {
            let contexts = [
                num_contexts(call.routine, xaxis_config, xaxis_mask),
                num_contexts(call.routine, yaxis_config, yaxis_mask),
            ];
            let made = split::grid(call.routine, parent_team, xrange, contexts);
            let [row, column] = made.unwrap_or([TeamHandle::INVALID; 2]);
            give(call.routine, "xaxis_team", xaxis_team, row);
            give(call.routine, "yaxis_team", yaxis_team, column);
            status(made)
        }
    }

    /// Destroys a team and the contexts made from it.
    [shmem - one("team_destroy")]
    fn(call, team: TeamHandle) { split::destroy(call.routine, team) }

    /// Makes a context on the world team.
    [shmem - one("ctx_create")]
    fn(call, options: c_long, ctx: *mut ContextHandle) -> c_int {
        // SAFETY: the caller passes room for the result.
        unsafe { create_context(call.routine, TeamHandle::WORLD, options, ctx) }
    }

    /// Makes a context whose PEs are numbered as in a team.
    [shmem - one("team_create_ctx")]
    fn(call, team: TeamHandle, options: c_long, ctx: *mut ContextHandle) -> c_int {
        // SAFETY: the caller passes room for the result.
        unsafe { create_context(call.routine, team, options, ctx) }
    }

    /// Quiets and destroys a context.
    [shmem - one("ctx_destroy")]
    fn(call, ctx: ContextHandle) { context::destroy(Call { context: ctx, ..call }) }

    /// The team that a context was made from.
    [shmem - one("ctx_get_team")]
    fn(call, ctx: ContextHandle, team: *mut TeamHandle) -> c_int {
        let found = Call { context: ctx, ..call }.team();
        // SAFETY: the caller passes room for the result.
        unsafe { give(call.routine, "team", team, found.unwrap_or(TeamHandle::INVALID)) };
        status(found)
    }

    /// A hint that operations may be batched. Between nodes they are anyway.
    [shmem - one("ctx_session_start")]
    fn(
        call, ctx: ContextHandle, options: c_long,
        config: *const shmem_ctx_session_config_t, config_mask: c_long,
    ) {
        Call { context: ctx, ..call }.check()
    }

    /// Ends a session.
    [shmem - one("ctx_session_stop")]
    fn(call, ctx: ContextHandle) { Call { context: ctx, ..call }.check() }
}

/// # Safety
/// `config` must be null or valid for a read.
unsafe fn num_contexts(
    routine: Routine,
    config: *const shmem_team_config_t,
    mask: c_long,
) -> c_int {
    if mask & SHMEM_TEAM_NUM_CONTEXTS == 0 {
        return 0;
    }
    check::not_null(routine, "config", config);
    // SAFETY: `config` is not null, and so is valid for a read.
    unsafe { (*config).num_contexts }
}

/// # Safety
/// `output` must be null or valid for a write.
unsafe fn create_context(
    routine: Routine,
    team: TeamHandle,
    options: c_long,
    output: *mut ContextHandle,
) -> c_int {
    let (is_private, is_serialized) =
        (options & SHMEM_CTX_PRIVATE != 0, options & SHMEM_CTX_SERIALIZED != 0);
    let made = context::create(routine, team, ContextOptions { is_private, is_serialized });
    // SAFETY: `output` is null or valid for a write.
    unsafe { give(routine, "ctx", output, made.unwrap_or(ContextHandle::INVALID)) };
    status(made)
}
