//! Names and numbers for symmetric addresses, which are the same on every PE.

use super::allocations::Allocations;
use super::site::Site;
use super::symbols;
use crate::base::{lock, lock_to_read};
use crate::segment::address::{self, Permission, SymAddr};
use crate::sys::elf::loaded;
use std::sync::{Arc, Mutex, RwLock, Weak};

/// The checker's, for as long as it runs.
static ALLOCATIONS: Mutex<Weak<RwLock<Allocations>>> = Mutex::new(Weak::new());

/// Has heap memory named by the call that allocated it.
pub fn use_allocations(allocations: &Arc<RwLock<Allocations>>) {
    *lock(&ALLOCATIONS) = Arc::downgrade(allocations);
}

/// A number for a symmetric address, which is the same on every PE.
pub fn offset_of(address: usize) -> Option<usize> {
    SymAddr::of(address, 1, Permission::Read).map(SymAddr::offset)
}

pub fn name_at(offset: usize) -> String {
    let address = address::own(SymAddr::Slot(offset), 1, Permission::Read);
    address.map_or(format!("symmetric offset {offset:#x}"), |address| name_of(address as usize))
}

/// Words for a symmetric address, which are the same on every PE.
pub fn name_of(address: usize) -> String {
    (symbols::name_of_global(address))
        .or_else(|| name_on_heap(address))
        .or_else(|| offset_of(address).map(|offset| format!("symmetric offset {offset:#x}")))
        .or_else(|| {
            loaded::module_at(address)
                .map(|module| symbols::offset_in(&module.path, address - module.bias))
        })
        .unwrap_or_else(|| format!("{address:#x}"))
}

fn name_on_heap(address: usize) -> Option<String> {
    let allocations = lock(&ALLOCATIONS).upgrade()?;
    let (start, block) = lock_to_read(&allocations).at_or_before(address)?;
    let offset = Some(address - start).filter(|&offset| offset < block.size)?;
    Some(format!("byte {offset} of the block from {}", Site::numbered(block.allocated)))
}
