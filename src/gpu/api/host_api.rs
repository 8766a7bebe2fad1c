//! Lets `shmem_*` puts and gets have either buffer in the GPU heap.

use super::rma::{self, Target};
use crate::base::fatal::Routine;
use crate::base::hooks::Transfer;
use crate::conduit::{self, Completion::Blocking};
use crate::gpu::session::{self, Session};
use crate::runtime::rma::contiguous;
use crate::runtime::teams::context::{Call, ContextHandle};
use crate::segment::address;

/// Completes the transfer, if either buffer is in the GPU heap.
///
/// # Safety
/// The local buffer must be valid.
pub unsafe fn try_transfer(transfer: Transfer) -> bool {
    let complete = if address::is_in_device_heap(transfer.symmetric) {
        with_gpu_target
    } else if address::is_in_device_heap(transfer.local) {
        with_gpu_buffer
    } else {
        return false;
    };
    // SAFETY: the local buffer is valid for the transfer's bytes.
    session::current().map(|session| unsafe { complete(&session, transfer) }).is_some()
}

/// # Safety
/// The local buffer must be valid.
unsafe fn with_gpu_target(session: &Session, transfer: Transfer) {
    let (call, Transfer { is_put, symmetric, local, bytes, .. }) = (call_of(transfer), transfer);
    // It must not pass what a fence put before it.
    conduit::quiet();
    let (pe, argument) = (call.world_pe("pe", transfer.pe), if is_put { "dest" } else { "source" });
    let target = Target { pe, offset: session.symmetric(call.routine, argument, symmetric, bytes) };
    // SAFETY: the target has just been checked, and the local buffer is valid.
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
        // SAFETY: the local buffer is valid, and the staging vector has the piece's length.
        unsafe {
            if transfer.is_put {
                session.stream.copy_now(staged, on_gpu, bytes);
                run_on_host(piece);
            } else {
                run_on_host(piece);
                session.stream.copy_now(on_gpu, staged, bytes);
            }
        }
    }
}

fn call_of(transfer: Transfer) -> Call {
    Call { routine: Routine(transfer.routine), context: ContextHandle(transfer.context) }
}

/// # Safety
/// The local buffer must be valid host memory.
unsafe fn run_on_host(transfer: Transfer) {
    let (call, Transfer { symmetric, local, bytes, pe, .. }) = (call_of(transfer), transfer);
    // SAFETY: the local buffer is valid for `bytes`, and the transfer is done with it on return.
    unsafe {
        match transfer.is_put {
            true => contiguous::put::<u8>(call, symmetric as _, local as _, bytes, pe, Blocking),
            false => contiguous::get::<u8>(call, local as _, symmetric as _, bytes, pe, Blocking),
        }
    }
}
