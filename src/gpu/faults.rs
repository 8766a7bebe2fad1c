//! Ending the job for a kernel, and stopping kernels when the job ends.

use super::layout::*;
use crate::base::fatal::{Routine, fail};
use crate::base::{ending, lock};
use std::ffi::CStr;
use std::sync::Mutex;
use std::sync::atomic::Ordering::{Acquire, Release};

/// The address of the open session's mailbox, or 0.
static MAILBOX: Mutex<usize> = Mutex::new(0);

/// # Safety
/// The mailbox must be null, or stay valid until the next call.
pub(super) unsafe fn stop_kernels_at_exit(mailbox: *const Mailbox) {
    *lock(&MAILBOX) = mailbox as usize;
}

/// A process that dies while its kernels spin can hang a card that it shares.
pub fn stop_kernels() {
    let mailbox = lock(&MAILBOX);
    if *mailbox != 0 {
        // SAFETY: the mailbox is valid while its address is behind the lock, and the flag is an atomic.
        unsafe { (*(*mailbox as *const Mailbox)).is_ending.store(1, Release) };
    }
}

/// Ends the job if a kernel has asked to.
///
/// # Safety
/// The mailbox must be valid.
pub(super) unsafe fn check(mailbox: *const Mailbox) {
    // SAFETY: the mailbox is valid, and a fault is written once, before its flag.
    let fault = unsafe {
        if (*mailbox).has_fault.load(Acquire) == 0 {
            return;
        }
        (&raw const (*mailbox).fault).read()
    };
    if fault.kind == FAULT_EXIT {
        ending::leave(ending::end_job(fault.value as u8, || ()));
    }
    let text = |name| CStr::from_bytes_until_nul(name).unwrap_or_default().to_string_lossy();
    let routine = format!("{} in a kernel", text(&fault.routine));
    let problem = explain(fault.kind, &text(&fault.argument), fault.value, fault.detail);
    fail!(Routine(Box::leak(Box::new(&*routine.leak()))), "{problem}")
}

/// The host's own checks use the same words.
pub(super) fn explain(kind: u32, argument: &str, value: u64, detail: u64) -> String {
    let signed = value as i64;
    match kind {
        FAULT_RANK => {
            format!("{argument} {signed} is out of range; it must be from 0 to {}", detail - 1)
        }
        FAULT_ADDRESS => format!(
            "{argument} {value:#x} ({detail} bytes) is not in the GPU's symmetric heap; use \
             rocshmem_malloc, and check the count"
        ),
        FAULT_ALIGNMENT => {
            format!("{argument} {value:#x} is misaligned; it must be a multiple of {detail}")
        }
        FAULT_OVERLAP => {
            format!("{argument} overlap; they must be apart, or the same array in a reduction")
        }
        FAULT_NULL => format!("{argument} is a null pointer"),
        FAULT_CONTEXT => format!(
            "{argument} is invalid or was destroyed; check that its creation succeeded, and raise \
             ROCSHMEM_MAX_NUM_CONTEXTS if it did not"
        ),
        FAULT_TEAM if value == 0 => {
            format!("{argument} is ROCSHMEM_TEAM_INVALID; only a team's members may make this call")
        }
        FAULT_TEAM => format!("{argument} {value:#x} was destroyed, or never created"),
        FAULT_CODE => {
            format!("{argument} {signed} is out of range; use one of the ROCSHMEM_* constants")
        }
        _ => format!("{argument} {signed} is out of range; it must be from 0 to {detail}"),
    }
}
