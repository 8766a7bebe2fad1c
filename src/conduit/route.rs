//! The way to a symmetric object on any PE, and the one-sided operations along it.
//!
//! Each operation is unsafe for the same reason. The object must have been checked for the bytes
//! that it touches, and the local buffer must stay valid until the operation completes.
#![allow(clippy::missing_safety_doc, reason = "the module says it once")]

use super::network::{self, Lane, LaneIndex, Target};
use super::{Amo, Completion, Strides, Word, ipc, relay};
use crate::segment::address::{self, SymAddr};

#[derive(Clone, Copy)]
pub enum Route {
    Mapped(*mut u8),
    /// In the private memory of another PE of this node.
    Relayed(Target),
    /// On another node or, if the cards do the job's atomics, in any registered memory.
    Remote(&'static Lane, Target),
}

impl Route {
    /// For the default context.
    #[inline]
    pub fn to(address: SymAddr, pe: usize) -> Self {
        Self::through(LaneIndex::HOME, address, pe)
    }

    #[inline]
    pub fn through(lane: LaneIndex, address: SymAddr, pe: usize) -> Self {
        let target = Target { pe, address };
        let is_for_card = || {
            network::current().is_some_and(|network| network.has_card_atomics())
                && matches!(address, SymAddr::Slot(_))
                && !address.is_private()
        };
        match address.mapped_on(pe) {
            Some(mapped) if !is_for_card() => Self::Mapped(mapped),
            None if address.is_private() && address::shares_memory_with(pe) => {
                Self::Relayed(target)
            }
            _ => Self::Remote(network::required().lane(lane), target),
        }
    }

    #[inline]
    pub fn plus(mut self, bytes: usize) -> Self {
        match &mut self {
            Self::Mapped(address) => *address = address.wrapping_add(bytes),
            Self::Relayed(target) | Self::Remote(_, target) => {
                *target = target.plus(bytes as isize)
            }
        }
        self
    }

    #[inline(always)]
    pub unsafe fn put(self, source: *const u8, bytes: usize, completion: Completion) {
        // SAFETY: the object was checked for `bytes`, and the source stays valid.
        unsafe {
            match self {
                Self::Mapped(dest) => {
                    ipc::prepare_store(dest);
                    ipc::copy(dest, source, bytes)
                }
                Self::Relayed(Target { pe, address }) => {
                    relay::put(pe, address, source, Strides::contiguous(bytes))
                }
                Self::Remote(lane, target) => lane.put(target, source, bytes, completion),
            }
        }
    }

    /// A put that `signal` follows at once.
    #[inline(always)]
    pub unsafe fn put_before_signal(self, source: *const u8, bytes: usize, completion: Completion) {
        // SAFETY: the object was checked for `bytes`, and the source stays valid.
        unsafe {
            match self {
                Self::Remote(lane, target) => {
                    lane.put_before_signal(target, source, bytes, completion)
                }
                _ => self.put(source, bytes, completion),
            }
        }
    }

    #[inline(always)]
    pub unsafe fn get(self, dest: *mut u8, bytes: usize, completion: Completion) {
        // SAFETY: the object was checked for `bytes`, and `dest` stays valid.
        unsafe {
            match self {
                Self::Mapped(source) => ipc::copy(dest, source, bytes),
                Self::Relayed(Target { pe, address }) => {
                    relay::get(pe, address, dest, Strides::contiguous(bytes))
                }
                Self::Remote(lane, target) => lane.get(target, dest, bytes, completion),
            }
        }
        ipc::finish_get();
    }

    /// Done with `source` on return.
    #[inline]
    pub unsafe fn put_strided(self, source: *const u8, strides: Strides) {
        // SAFETY: the object was checked for every block, and the source is valid for each.
        unsafe {
            match self {
                Self::Mapped(dest) => ipc::copy_strided(dest, source, strides),
                Self::Relayed(Target { pe, address }) => relay::put(pe, address, source, strides),
                Self::Remote(lane, target) => lane.put_strided(target, source, strides),
            }
        }
    }

    /// Complete on return.
    #[inline]
    pub unsafe fn get_strided(self, dest: *mut u8, strides: Strides) {
        // SAFETY: the object was checked for every block, and `dest` is valid for each.
        unsafe {
            match self {
                Self::Mapped(source) => ipc::copy_strided(dest, source, strides),
                Self::Relayed(Target { pe, address }) => relay::get(pe, address, dest, strides),
                Self::Remote(lane, target) => lane.get_strided(target, dest, strides),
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
        let (bits, bytes) = (operation.map(T::bits), size_of::<T>());
        // SAFETY: the object is a checked and aligned `T`, and `result` stays valid.
        unsafe {
            match (self, result) {
                (Self::Mapped(word), _) => {
                    let before = ipc::atomic(word.cast(), operation);
                    if let Some(result) = result {
                        ipc::store(result, before);
                    }
                }
                (Self::Relayed(Target { pe, address }), _) => {
                    relay::atomic(pe, address, bits, bytes, result.map(<*mut T>::cast))
                }
                (Self::Remote(lane, target), None) => lane.update(target, bits, bytes),
                (Self::Remote(lane, target), Some(result)) => {
                    lane.fetch(target, (bits, bytes), result.cast(), completion)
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

    /// Updates an aligned 64-bit signal after earlier puts to its PE, and sends that at once.
    #[inline(always)]
    pub unsafe fn signal(self, operation: Amo<u64>) {
        match self {
            Self::Remote(lane, target) => lane.signal(target, operation),
            // SAFETY: the object is a checked and aligned word, and there is no result.
            _ => unsafe { self.atomic(operation, None, Completion::Blocking) },
        }
    }

    /// Sends what has been posted now, because the target is likely to be waiting for it.
    #[inline(always)]
    pub fn flush_batch(self) {
        if let Self::Remote(lane, _) = self {
            lane.flush();
        }
    }
}
