//! rocSHMEM's host calls, on the same runtime as OpenSHMEM's.

mod collectives;
pub mod constants;
mod rma;
mod setup;
mod streams;
mod waits;

use super::table::Family;

pub const CHAPTERS: &[(&str, &[Family])] = &[
    ("Setup, memory, teams and contexts", setup::FAMILIES),
    ("Remote memory access, atomics and ordering", rma::FAMILIES),
    ("Waiting", waits::FAMILIES),
    ("Collectives", collectives::FAMILIES),
    ("Calls on streams", streams::FAMILIES),
];

/// What every chapter needs in scope.
mod prelude {
    pub(super) use super::constants::*;
    pub(super) use crate::abi::convert::{active_set, count, give, number, status};
    use crate::conduit::Amo;
    pub(super) use crate::gpu::session::{self, Session};
    pub(super) use crate::gpu::teams::GpuTeam;
    pub(super) use crate::runtime::check;
    pub(super) use crate::runtime::context::{Call, ContextHandle};
    use crate::runtime::watch::Comparison;
    pub(super) use crate::sys::fatal::{Routine, fail};
    pub(super) use std::ffi::{c_int, c_long, c_void};
    use std::sync::Arc;

    impl From<rocshmem_ctx_t> for ContextHandle {
        fn from(context: rocshmem_ctx_t) -> Self {
            Self(context.ctx_opaque as usize)
        }
    }

    /// The session, for a call whose context must be live.
    pub fn enter(call: Call) -> Arc<Session> {
        let session = session::running(call.routine);
        if call.team().is_none() {
            fail!(call.routine, "ctx is ROCSHMEM_CTX_INVALID; check that its creation succeeded");
        }
        session
    }

    /// A PE and an offset in its heap.
    pub fn target<T>(
        call: Call,
        session: &Session,
        (argument, address): (check::Argument, *const T),
        bytes: usize,
        pe: c_int,
    ) -> (usize, usize) {
        let pe = check::rank(call.routine, "pe", pe, session.me.n_pes());
        (pe, session.symmetric(call.routine, argument, address as usize, bytes))
    }

    /// The same for one aligned word.
    pub fn word<T>(
        call: Call,
        session: &Session,
        word: (check::Argument, *const T),
        pe: c_int,
    ) -> (usize, usize) {
        check::aligned(call.routine, word.0, word.1);
        target(call, session, word, size_of::<T>(), pe)
    }

    /// A local buffer's address.
    pub fn local<T>(
        call: Call,
        argument: check::Argument,
        address: *const T,
        bytes: usize,
    ) -> usize {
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

    pub fn signal_update(routine: Routine, code: c_int, signal: u64) -> Amo<u64> {
        let known = [Amo::Set(signal), Amo::Add(signal)].get(code as usize).copied();
        known.unwrap_or_else(|| {
            fail!(routine, "sig_op {code} is out of range; use a ROCSHMEM_SIGNAL_* constant")
        })
    }
}
