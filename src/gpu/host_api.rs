//! Lets `shmem_*` puts and gets have either buffer in the GPU heap.

use super::rma::{self, Target};
use super::session::{self, Session};
use crate::conduit;
use crate::runtime::gpu_buffers::{self, Transfer};

pub(super) fn serve() {
    gpu_buffers::serve(take);
}

/// Completes the transfer, if either buffer is in the GPU heap.
///
/// # Safety
/// The local buffer must be valid.
unsafe fn take(transfer: Transfer) -> bool {
    let Some(session) = session::current() else { return false };
    let complete = if session.offset_of(transfer.symmetric, 1).is_some() {
        with_gpu_target
    } else if session.offset_of(transfer.local, transfer.bytes).is_some() {
        with_gpu_buffer
    } else {
        return false;
    };
    // SAFETY: passed on to the caller.
    unsafe { complete(&session, transfer) };
    true
}

/// # Safety
/// The local buffer must be valid.
unsafe fn with_gpu_target(session: &Session, transfer: Transfer) {
    let Transfer { call, is_put, symmetric, local, bytes, .. } = transfer;
    // It must not pass what a fence put before it.
    conduit::quiet();
    let (pe, argument) = (transfer.world_pe(), if is_put { "dest" } else { "source" });
    let target = Target { pe, offset: session.symmetric(call.routine, argument, symmetric, bytes) };
    // SAFETY: passed on to the caller.
    unsafe {
        match is_put {
            true => rma::put(call.routine, session, target, local, bytes),
            false => rma::get(call.routine, session, local, target, bytes),
        }
    }
}

/// # Safety
/// The local buffer must be valid.
unsafe fn with_gpu_buffer(session: &Session, transfer: Transfer) {
    for (done, bytes) in rma::pieces(transfer.bytes) {
        let mut staging = vec![0u8; bytes];
        let (staged, on_gpu) = (staging.as_mut_ptr() as usize, transfer.local + done);
        let piece =
            Transfer { symmetric: transfer.symmetric + done, local: staged, bytes, ..transfer };
        // SAFETY: passed on to the caller; the staging vector has the piece's length.
        unsafe {
            if transfer.is_put {
                rma::copy(session, staged, on_gpu, bytes);
                piece.run();
            } else {
                piece.run();
                rma::copy(session, on_gpu, staged, bytes);
            }
        }
    }
}
