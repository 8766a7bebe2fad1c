//! Contexts and teams.

use super::prelude::*;
use crate::gpu::api::teams;
use crate::runtime::instance;
use crate::runtime::teams::team::{self, TeamHandle};
use crate::runtime::teams::{context, split};
use std::ptr;

families! {
    /// Makes a context for the host's calls. Returns 0 on success.
    [rocshmem - one("ctx_create")]
    fn(call, options: i64, ctx: *mut rocshmem_ctx_t) -> c_int {
        enter(call);
        let made = context::create(call.routine, TeamHandle::WORLD, Default::default());
        let ctx_opaque = made.unwrap_or(ContextHandle::INVALID).0 as *mut c_void;
        // SAFETY: the caller passes room for the result.
        unsafe { give(call.routine, "ctx", ctx, rocshmem_ctx_t { ctx_opaque, team_opaque: ptr::null_mut() }) };
        status(made)
    }

    /// Destroys a context from rocshmem_ctx_create.
    [rocshmem - one("ctx_destroy")]
    fn(call, ctx: rocshmem_ctx_t) { context::destroy(Call { context: ctx.into(), ..call }) }

    /// Deprecated. The default context's ctx_opaque.
    [rocshmem - one("get_device_ctx")]
    fn(call) -> *mut c_void { ContextHandle::DEFAULT.0 as *mut c_void }

    /// This PE's number in a team, or -1.
    [rocshmem - one("team_my_pe")]
    fn(call, team: GpuTeam) -> c_int { number(team::describe(call.routine, on_host(call, team)).map(|described| described.rank)) }

    /// The size of a team, or -1.
    [rocshmem - one("team_n_pes")]
    fn(call, team: GpuTeam) -> c_int {
        number(team::describe(call.routine, on_host(call, team)).map(|described| described.members.size))
    }

    /// The number in dest_team of a PE of src_team, or -1.
    [rocshmem - one("team_translate_pe")]
    fn(call, src_team: GpuTeam, src_pe: c_int, dest_team: GpuTeam) -> c_int {
        number(team::translate(call.routine, on_host(call, src_team), src_pe, on_host(call, dest_team)))
    }

    /// Makes a team of evenly spaced PEs of the parent. Collective on the parent. Returns 0 on success.
    [rocshmem - one("team_split_strided")]
    fn(
        call, parent_team: GpuTeam, start: c_int, stride: c_int, size: c_int,
        config: *const rocshmem_team_config_t, config_mask: c_long, new_team: *mut GpuTeam,
    ) -> c_int {
        let parent = on_host(call, parent_team);
        let made = split::strided(call.routine, parent, [start, stride, size], 0);
        let made = teams::adopt(call.routine, &enter(call), parent, made.map(|team| [team]));
        // SAFETY: the caller passes room for the result.
        unsafe { give(call.routine, "new_team", new_team, made.map_or(GpuTeam::INVALID, |[team]| team)) };
        status(made)
    }

    /// Makes teams of the rows and columns of a grid xrange wide. Collective on the parent.
    [rocshmem - one("team_split_2d")]
    fn(
        call, parent_team: GpuTeam, xrange: c_int,
        xaxis_config: *const rocshmem_team_config_t, xaxis_mask: c_long, xaxis_team: *mut GpuTeam,
        yaxis_config: *const rocshmem_team_config_t, yaxis_mask: c_long, yaxis_team: *mut GpuTeam,
    ) -> c_int {
        let parent = on_host(call, parent_team);
        let made = split::grid(call.routine, parent, xrange, [0, 0]);
        let made = teams::adopt(call.routine, &enter(call), parent, made);
        let [row, column] = made.unwrap_or([GpuTeam::INVALID; 2]);
        // SAFETY: the caller passes room for the results.
        unsafe { give_all(call.routine, [("xaxis_team", xaxis_team, row), ("yaxis_team", yaxis_team, column)]) };
        status(made)
    }

    /// Destroys a team. No kernel may be using it. Does nothing for a predefined one.
    [rocshmem - one("team_destroy")]
    fn(call, team: GpuTeam) {
        if !instance::is_over() {
            teams::destroy(call.routine, &enter(call), team)
        }
    }
}
