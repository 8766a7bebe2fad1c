//! From rocSHMEM's codes, handles and addresses to the runtime's types.

use super::constants::{ROCSHMEM_SIGNAL_OPS, rocshmem_ctx_t};
use crate::abi::convert::count;
use crate::base::fatal::{Routine, fail};
use crate::gpu::api::collectives::Buffers;
use crate::gpu::api::lifetime;
use crate::gpu::api::rma::Target;
use crate::gpu::api::teams::{self, GpuTeam};
use crate::gpu::session::Session;
use crate::runtime::check;
use crate::runtime::sync::wait_until::Comparison;
use crate::runtime::teams::context::{Call, ContextHandle};
use crate::runtime::teams::team::TeamHandle;
use crate::runtime::teams::team_or_set::TeamOrSet;
use std::ffi::c_int;
use std::sync::Arc;

impl From<rocshmem_ctx_t> for ContextHandle {
    fn from(context: rocshmem_ctx_t) -> Self {
        Self(context.ctx_opaque as usize)
    }
}

/// The session, for a call whose context must be live.
pub fn enter(call: Call) -> Arc<Session> {
    let session = lifetime::running(call.routine);
    if call.team().is_none() {
        fail!(call.routine, "ctx is ROCSHMEM_CTX_INVALID; check that its creation succeeded");
    }
    session
}

pub fn target<T>(
    call: Call,
    session: &Session,
    (argument, address): (check::Argument, *const T),
    bytes: usize,
    pe: c_int,
) -> Target {
    let pe = check::rank(call.routine, "pe", pe, session.me.n_pes());
    Target { pe, offset: session.symmetric(call.routine, argument, address as usize, bytes) }
}

/// A target that is one aligned word.
pub fn word<T>(
    call: Call,
    session: &Session,
    word: (check::Argument, *const T),
    pe: c_int,
) -> Target {
    check::aligned(call.routine, word.0, word.1);
    target(call, session, word, size_of::<T>(), pe)
}

/// A local buffer's address.
pub fn local<T>(call: Call, argument: check::Argument, address: *const T, bytes: usize) -> usize {
    if bytes != 0 {
        check::not_null(call.routine, argument, address);
    }
    address as usize
}

pub fn comparison(routine: Routine, code: c_int) -> Comparison {
    use Comparison as Is;
    let known = [Is::EQ, Is::NE, Is::GT, Is::GE, Is::LT, Is::LE].get(code as usize).copied();
    known.unwrap_or_else(|| {
        fail!(routine, "cmp {code} is out of range; use a ROCSHMEM_CMP_* constant")
    })
}

pub fn check_signal_operation(routine: Routine, code: c_int) {
    use ROCSHMEM_SIGNAL_OPS::*;
    if code != ROCSHMEM_SIGNAL_SET as c_int && code != ROCSHMEM_SIGNAL_ADD as c_int {
        fail!(routine, "sig_op {code} is out of range; use a ROCSHMEM_SIGNAL_* constant")
    }
}

pub fn on_host(call: Call, team: GpuTeam) -> TeamHandle {
    teams::on_host(call.routine, &enter(call), team)
}

pub fn team_or_set(call: Call, team: GpuTeam) -> TeamOrSet {
    TeamOrSet::Team(on_host(call, team))
}

pub fn buffers<T>(
    call: Call,
    dest: *mut T,
    source: *const T,
    nelems: c_int,
) -> (Arc<Session>, Buffers) {
    let session = enter(call);
    let buffers =
        Buffers::new(call.routine, &session, dest, source, count(call.routine, "nelems", nelems));
    (session, buffers)
}
