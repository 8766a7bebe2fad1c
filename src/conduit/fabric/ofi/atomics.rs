//! Atomic operations by the target's card.

use super::domain::{Endpoint, UNTIL_VISIBLE};
use super::ffi::{self, fi_addr_t, fi_datatype, fi_ioc, fi_op};
use super::library::{Error, call};
use crate::conduit::Amo;
use crate::conduit::fabric::Atomic;
use std::ffi::c_void;

/// The operation, its operand, and the value that it compares with.
fn translate(operation: Amo<u64>) -> (fi_op, u64, u64) {
    match operation {
        Amo::Fetch => (ffi::FI_ATOMIC_READ, 0, 0),
        Amo::Set(value) | Amo::Swap(value) => (ffi::FI_ATOMIC_WRITE, value, 0),
        Amo::CompareSwap(expected, new) => (ffi::FI_CSWAP, new, expected),
        Amo::Add(value) => (ffi::FI_SUM, value, 0),
        Amo::And(value) => (ffi::FI_BAND, value, 0),
        Amo::Or(value) => (ffi::FI_BOR, value, 0),
        Amo::Xor(value) => (ffi::FI_BXOR, value, 0),
    }
}

/// Whether the endpoint has every operation, on both widths. It must have been opened with
/// `FI_ATOMIC`.
pub fn has_all(endpoint: &Endpoint) -> bool {
    use Amo::*;
    let endpoint = endpoint.raw();
    let is_valid = |datatype: fi_datatype, operation| {
        let (op, count) = (translate(operation).0, &mut 0);
        // SAFETY: the endpoint is open and has a table of atomics, and `count` is a local.
        let answer = unsafe {
            let table = (*endpoint).atomic;
            match op {
                ffi::FI_CSWAP => call!(
                    "fi_compare_atomicvalid",
                    table,
                    compwritevalid(endpoint, datatype, op, count)
                ),
                _ => call!(
                    "fi_fetch_atomicvalid",
                    table,
                    readwritevalid(endpoint, datatype, op, count)
                ),
            }
        };
        answer.is_ok()
    };
    [Fetch, Swap(0), CompareSwap(0, 0), Add(0), And(0), Or(0), Xor(0)]
        .into_iter()
        .all(|operation| is_valid(ffi::FI_UINT32, operation) && is_valid(ffi::FI_UINT64, operation))
}

/// The scratch holds the result, the operand and the compared value, in 8 bytes each.
///
/// # Safety
/// The scratch must lie in the region of `descriptor`. It and `context` must stay valid and
/// otherwise unused until the operation completes.
pub unsafe fn post(
    endpoint: &Endpoint,
    peer: fi_addr_t,
    atomic: &Atomic,
    (key, addr): (u64, u64),
    mut descriptor: *mut c_void,
    context: *mut c_void,
) -> Result<usize, Error> {
    let (op, operand, compared) = translate(atomic.operation);
    let is_wide = atomic.bytes == 8;
    let place = |index: usize, value: u64| {
        let word = (atomic.scratch.address as *mut u64).wrapping_add(index);
        // SAFETY: the scratch is aligned, has room for three words, and is ours until completion.
        unsafe { if is_wide { word.write(value) } else { word.cast::<u32>().write(value as u32) } };
        fi_ioc { addr: word.cast(), count: 1 }
    };
    let (mut result, operand, compared) = (place(0, 0), place(1, operand), place(2, compared));
    let descriptor = &raw mut descriptor;
    let message = ffi::fi_msg_atomic {
        msg_iov: &operand,
        desc: descriptor,
        iov_count: 1,
        addr: peer,
        rma_iov: &ffi::fi_rma_ioc { addr, count: 1, key },
        rma_iov_count: 1,
        datatype: if is_wide { ffi::FI_UINT64 } else { ffi::FI_UINT32 },
        op,
        context,
        data: 0,
    };
    let (endpoint, flags) = (endpoint.raw(), UNTIL_VISIBLE);
    // SAFETY: the endpoint has a table of atomics, and all three words lie in the descriptor's region.
    unsafe {
        let table = (*endpoint).atomic;
        match op {
            ffi::FI_CSWAP => call!(
                "fi_compare_atomicmsg",
                table,
                compwritemsg(
                    endpoint,
                    &message,
                    &compared,
                    descriptor,
                    1,
                    &mut result,
                    descriptor,
                    1,
                    flags
                )
            ),
            _ => call!(
                "fi_fetch_atomicmsg",
                table,
                readwritemsg(endpoint, &message, &mut result, descriptor, 1, flags)
            ),
        }
    }
}
