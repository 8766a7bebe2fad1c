//! The way to a symmetric object on any PE, and the one-sided operations along it.
//!
//! Each operation is unsafe for the same reason. The object must have been checked for the bytes
//! that it touches, and the local buffer must stay valid until the operation completes.
#![allow(clippy::missing_safety_doc, reason = "the module says it once")]

use super::network::{self, Network};
use super::{Amo, Completion, Strides, Word, ipc, relay};
use crate::segment::address::{self, SymAddr};

#[derive(Clone, Copy)]
pub enum Route {
    Mapped(*mut u8),
    /// In the private memory of another PE of this node.
    Relayed {
        pe: usize,
        sym_addr: SymAddr,
    },
    Remote {
        network: &'static Network,
        pe: usize,
        sym_addr: SymAddr,
    },
}

impl Route {
    #[inline]
    pub fn to(sym_addr: SymAddr, pe: usize) -> Self {
        match sym_addr.mapped_on(pe) {
            Some(address) => Self::Mapped(address),
            None if sym_addr.is_private() && address::shares_memory_with(pe) => {
                Self::Relayed { pe, sym_addr }
            }
            None => Self::Remote { network: network::required(), pe, sym_addr },
        }
    }

    #[inline]
    pub fn plus(mut self, bytes: usize) -> Self {
        match &mut self {
            Self::Mapped(address) => *address = address.wrapping_add(bytes),
            Self::Relayed { sym_addr, .. } | Self::Remote { sym_addr, .. } => {
                *sym_addr = sym_addr.plus(bytes as isize)
            }
        }
        self
    }

    #[inline(always)]
    pub unsafe fn put(self, source: *const u8, bytes: usize, completion: Completion) {
        // SAFETY: passed on to the caller.
        unsafe {
            match self {
                Self::Mapped(dest) => ipc::copy(dest, source, bytes),
                Self::Relayed { pe, sym_addr } => {
                    relay::put(pe, sym_addr, source, Strides::contiguous(bytes))
                }
                Self::Remote { network, pe, sym_addr } => {
                    network.put(pe, sym_addr, source, bytes, completion)
                }
            }
        }
    }

    #[inline(always)]
    pub unsafe fn get(self, dest: *mut u8, bytes: usize, completion: Completion) {
        // SAFETY: passed on to the caller.
        unsafe {
            match self {
                Self::Mapped(source) => ipc::copy(dest, source, bytes),
                Self::Relayed { pe, sym_addr } => {
                    relay::get(pe, sym_addr, dest, Strides::contiguous(bytes))
                }
                Self::Remote { network, pe, sym_addr } => {
                    network.get(pe, sym_addr, dest, bytes, completion)
                }
            }
        }
        ipc::finish_get();
    }

    /// Done with `source` on return.
    #[inline]
    pub unsafe fn put_strided(self, source: *const u8, strides: Strides) {
        // SAFETY: passed on to the caller.
        unsafe {
            match self {
                Self::Mapped(dest) => ipc::copy_strided(dest, source, strides),
                Self::Relayed { pe, sym_addr } => relay::put(pe, sym_addr, source, strides),
                Self::Remote { network, pe, sym_addr } => {
                    network.put_strided(pe, sym_addr, source, strides)
                }
            }
        }
    }

    /// Complete on return.
    #[inline]
    pub unsafe fn get_strided(self, dest: *mut u8, strides: Strides) {
        // SAFETY: passed on to the caller.
        unsafe {
            match self {
                Self::Mapped(source) => ipc::copy_strided(dest, source, strides),
                Self::Relayed { pe, sym_addr } => relay::get(pe, sym_addr, dest, strides),
                Self::Remote { network, pe, sym_addr } => {
                    network.get_strided(pe, sym_addr, dest, strides)
                }
            }
        }
        ipc::finish_get();
    }

    /// The object must also be aligned. Its earlier value goes to `result`, if given.
    #[inline(always)]
    pub unsafe fn atomic<T: Word>(
        self,
        operation: Amo<T>,
        result: Option<*mut T>,
        completion: Completion,
    ) {
        // SAFETY: passed on to the caller.
        unsafe {
            match self {
                Self::Mapped(word) => {
                    let before = ipc::atomic(word.cast(), operation);
                    if let Some(result) = result {
                        ipc::store(result, before);
                    }
                }
                Self::Relayed { pe, sym_addr } => {
                    let (operation, result) = (operation.map(T::bits), result.map(<*mut T>::cast));
                    relay::atomic(pe, sym_addr, operation, size_of::<T>(), result)
                }
                Self::Remote { network, pe, sym_addr } => {
                    let (operation, result) = (operation.map(T::bits), result.map(<*mut T>::cast));
                    network.atomic(pe, sym_addr, operation, size_of::<T>(), result, completion)
                }
            }
        }
    }

    /// The same, waiting for the earlier value.
    #[inline]
    pub unsafe fn fetch<T: Word>(self, operation: Amo<T>) -> T {
        let mut before = T::default();
        // SAFETY: the result is a local that outlives a blocking operation.
        unsafe { self.atomic(operation, Some(&raw mut before), Completion::Blocking) };
        before
    }

    /// Sends what has been posted now, for something that the target is likely to be waiting for.
    #[inline(always)]
    pub fn flush_batch(self) {
        if let Self::Remote { network, pe, .. } = self {
            network.flush_batch(pe);
        }
    }
}
