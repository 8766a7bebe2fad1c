//! A collective's argument, once it has been checked.

use crate::segment::address::SymAddr;
use std::ptr;

/// Symmetric memory that has been checked for as many bytes as the collective will use.
#[derive(Clone, Copy)]
pub struct Buffer {
    pub local: *mut u8,
    pub sym_addr: SymAddr,
}

impl Buffer {
    /// Stands for an argument of which no byte is used.
    pub const UNUSED: Self = Self { local: ptr::dangling_mut(), sym_addr: SymAddr::Slot(0) };

    /// Memory of the library's, which peers cannot reach. They never write to a constant.
    pub(super) fn private(local: *mut u8) -> Self {
        Self { local, sym_addr: SymAddr::Constant(0) }
    }

    pub(super) fn plus(self, bytes: usize) -> Self {
        Self { local: self.local.wrapping_add(bytes), sym_addr: self.sym_addr.plus(bytes as isize) }
    }
}
