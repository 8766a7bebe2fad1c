//! Which symmetric addresses can be reached, and the addresses for plain loads and stores.

use crate::base::fatal::Routine;
use crate::runtime::instance;
use crate::segment::address::{Permission, SymAddr};
use crate::tools::checker;
use std::ffi::c_int;
use std::ptr;

/// Whether `address` is symmetric, and the world has `pe`.
pub fn is_accessible(routine: Routine, address: *const u8, pe: c_int) -> bool {
    (0..instance::running(routine).me.n_pes() as c_int).contains(&pe)
        && SymAddr::of(address as usize, 1, Permission::Read).is_some()
}

/// An address through which plain loads and stores reach `address` on the world's `pe`, or null.
pub fn pointer(routine: Routine, address: *const u8, pe: Option<usize>) -> *mut u8 {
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
