//! Between C's codes and the runtime's types.

use super::callers;
use super::constants::*;
use super::vendor::Numbering;
use crate::base::fatal::{Routine, fail};
use crate::conduit::Amo;
use crate::runtime::sync::wait_until::Comparison;
use crate::runtime::teams::team_or_set::TeamOrSet;
use crate::runtime::{check, instance};
use std::ffi::{CStr, c_char, c_int, c_long};

/// What each code means: while the callers' numbering is unknown, and in each numbering. A
/// fourth row lets a mask stand for the check of the index.
const COMPARISONS: [[Option<Comparison>; 32]; 4] = {
    use Comparison as Is;
    const OURS: [Is; 6] = [Is::EQ, Is::NE, Is::GT, Is::GE, Is::LT, Is::LE];
    const OPEN_MPI: [Is; 6] = [Is::EQ, Is::NE, Is::GT, Is::LE, Is::LT, Is::GE];
    let (mut table, mut at) = ([[None; 32]; 4], 0);
    while at < OURS.len() {
        let ours = SHMEM_CMP_EQ as usize + at;
        [table[0][ours], table[1][ours], table[2][ours]] = [Some(OURS[at]); 3];
        table[Numbering::Sandia as usize + 1][1 + at] = Some(OURS[at]);
        table[Numbering::OpenMpi as usize + 1][at] = Some(OPEN_MPI[at]);
        at += 1;
    }
    table
};

/// `None` if the code is wrong, or is the first from a header other than ours.
#[inline(always)]
pub fn known_comparison(code: c_int) -> Option<Comparison> {
    *COMPARISONS[callers::numbering_index() % 4].get(code as u32 as usize)?
}

#[inline(always)]
pub fn comparison(routine: Routine, code: c_int) -> Comparison {
    let decode = move |numbering| *COMPARISONS[numbering as usize + 1].get(code as u32 as usize)?;
    known_comparison(code)
        .unwrap_or_else(move || decode_slowly(routine, ("cmp", "SHMEM_CMP"), code, decode))
}

#[inline]
pub fn signal_update(routine: Routine, code: c_int, signal: u64) -> Amo<u64> {
    let adds_from = move |first| [false, true].get(code.wrapping_sub(first) as usize).copied();
    let decode = move |numbering| adds_from(if numbering == Numbering::OpenMpi { 1 } else { 0 });
    let adds = adds_from(SHMEM_SIGNAL_SET)
        .or_else(|| decode(callers::numbering()?))
        .unwrap_or_else(move || decode_slowly(routine, ("sig_op", "SHMEM_SIGNAL"), code, decode));
    if adds { Amo::Add(signal) } else { Amo::Set(signal) }
}

/// For a code that is wrong, or is the first from a header other than ours.
#[cold]
#[inline(never)]
fn decode_slowly<T>(
    routine: Routine,
    (argument, family): (check::Argument, &str),
    code: c_int,
    decode: impl Fn(Numbering) -> Option<T>,
) -> T {
    instance::running(routine);
    let is_in_some_header = decode(Numbering::Sandia).or(decode(Numbering::OpenMpi)).is_some();
    let numbering = is_in_some_header.then(|| {
        callers::settle_numbering(routine).unwrap_or_else(|doubt| {
            fail!(
                routine,
                "{argument} {code} is not a {family}_* of rushmem's shmem.h, and {doubt}"
            )
        })
    });
    numbering.and_then(decode).unwrap_or_else(|| {
        fail!(routine, "{argument} {code} is out of range; use one of the {family}_* constants")
    })
}

pub fn active_set(start: c_int, log_stride: c_int, size: c_int, sync: *mut c_long) -> TeamOrSet {
    TeamOrSet::ActiveSet { start, log_stride, size, sync, work: 0 }
}

/// A count that C passes as an `int`.
#[inline]
pub fn count(routine: Routine, argument: check::Argument, count: c_int) -> usize {
    count.try_into().unwrap_or_else(|_| check::overflow(routine, argument, count as usize))
}

/// Zero for success.
pub fn status<T>(outcome: Option<T>) -> c_int {
    outcome.is_none().into()
}

/// -1 for none.
pub fn number(pe: Option<usize>) -> c_int {
    pe.map_or(-1, |pe| pe as c_int)
}

/// Stores a result through an output argument.
///
/// # Safety
/// `output` must be null or valid for a write.
pub unsafe fn give<T>(routine: Routine, argument: check::Argument, output: *mut T, value: T) {
    check::not_null(routine, argument, output);
    // SAFETY: `output` is not null, and so is valid for a write.
    unsafe { output.write(value) }
}

/// # Safety
/// As for `give`.
pub unsafe fn give_all<T, const N: usize>(
    routine: Routine,
    results: [(check::Argument, *mut T, T); N],
) {
    for (argument, output, value) in results {
        // SAFETY: each output is null or valid for a write.
        unsafe { give(routine, argument, output, value) }
    }
}

/// Copies the vendor's name.
///
/// # Safety
/// `name` must be null or have room for it.
pub unsafe fn give_name(routine: Routine, name: *mut c_char) {
    const VENDOR: &CStr = c"rushmem";
    check::not_null(routine, "name", name);
    // SAFETY: `name` is not null, and so has room for the name.
    unsafe { name.copy_from(VENDOR.as_ptr(), VENDOR.count_bytes() + 1) }
}
