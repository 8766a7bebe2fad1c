//! Which PEs and symmetric addresses can be reached, and the addresses for plain loads and stores.

use super::target::slowly;
use crate::base::fatal::Routine;
use crate::conduit::network;
use crate::runtime::instance;
use crate::segment::address::{self, Permission, SymAddr};
use crate::tools::checker;
use std::ffi::c_int;
use std::ptr;

#[inline(always)]
pub fn my_pe(routine: Routine) -> c_int {
    address::my_pe().unwrap_or_else(|| slowly(move || instance::identity(routine).pe as u32))
        as c_int
}

#[inline(always)]
pub fn n_pes(routine: Routine) -> c_int {
    let from_job = move || instance::identity(routine).n_pes() as u32;
    address::world_size().unwrap_or_else(|| slowly(from_job)) as c_int
}

/// Whether the world has `pe`.
#[inline(always)]
pub fn is_pe(routine: Routine, pe: c_int) -> bool {
    match address::world_size() {
        Some(n_pes) => (pe as u32) < n_pes,
        None => slowly(move || (pe as usize) < instance::running(routine).me.n_pes()),
    }
}

/// Whether `address` is symmetric, and the world has `pe`.
#[inline(always)]
pub fn is_accessible(routine: Routine, address: *const u8, pe: c_int) -> bool {
    address::world_size().is_some_and(|n_pes| (pe as u32) < n_pes)
        && address::is_on_fast_path(address as usize, 1)
        || slowly(move || {
            is_pe(routine, pe) && SymAddr::of(address as usize, 1, Permission::Read).is_some()
        })
}

/// An address through which plain loads and stores reach `address` on the world's `pe`, or null.
#[inline(always)]
pub fn pointer(routine: Routine, address: *const u8, pe: c_int) -> *mut u8 {
    match address::translate(address as usize, 1, pe as u32, None).zip(address::my_pe()) {
        Some((_, me)) if me == pe as u32 => address.cast_mut(),
        Some((mapped, _)) => mapped,
        None if address::fast_path_is_open()
            && network::current().is_some_and(|network| network.is_on_other_node(pe as usize)) =>
        {
            ptr::null_mut()
        }
        None => slowly(move || find_pointer(routine, address, pe.try_into().ok())),
    }
}

fn find_pointer(routine: Routine, address: *const u8, pe: Option<usize>) -> *mut u8 {
    let me = instance::running(routine).me;
    let sym_addr = SymAddr::of(address as usize, 1, Permission::Read);
    match sym_addr.zip(pe.filter(|&pe| pe < me.n_pes() && me.local_rank_of(pe).is_some())) {
        None => ptr::null_mut(),
        Some((_, pe)) if pe == me.pe => address.cast_mut(),
        Some((sym_addr, pe)) => sym_addr.mapped_on(pe).map_or(ptr::null_mut(), |mapped| {
            if let Some(checker) = checker::current() {
                checker.expose(pe);
            }
            mapped
        }),
    }
}
