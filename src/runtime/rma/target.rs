//! Finding the target of a one-sided operation: mapped here, or across the network.

use super::counters;
use super::observed::Observed;
use crate::conduit::{Amo, Completion, Route, Word, network};
use crate::runtime::check::{self, Argument};
use crate::runtime::teams::context::Call;
use crate::segment::address::{self, Permission, SymAddr};
use crate::tools;
use crate::tools::event::Action;
use std::ffi::c_int;

/// What an operation does with its symmetric argument.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// Reads it.
    Source,
    /// Writes it.
    Dest,
    /// Writes it and returns what it held.
    Exchange,
    Signal,
    Counter,
}

impl Role {
    pub fn argument(self) -> Argument {
        match self {
            Self::Source => "source",
            Self::Dest | Self::Exchange => "dest",
            Self::Signal => "sig_addr",
            Self::Counter => "counter",
        }
    }

    fn permission(self) -> Permission {
        if self == Self::Source { Permission::Read } else { Permission::Write }
    }

    pub(super) fn fetches(self) -> bool {
        matches!(self, Self::Source | Self::Exchange)
    }
}

#[derive(Clone, Copy)]
pub(super) enum Target {
    Direct(Route),
    /// The checker or the profiler is on.
    Observed(Observed),
}

impl Target {
    /// # Safety
    /// As for `Route::put`.
    #[inline(always)]
    pub unsafe fn put<T>(self, source: *const T, bytes: usize, completion: Completion) {
        // SAFETY: a target was checked for the bytes that are used, and the local buffer stays valid.
        unsafe {
            match self {
                Self::Direct(route) => route.put(source.cast(), bytes, completion),
                Self::Observed(to) => {
                    to.perform(Action::put(source, bytes), align_of::<T>(), completion)
                }
            }
        }
    }

    /// # Safety
    /// As for `Route::put`.
    #[inline(always)]
    pub unsafe fn put_before_signal<T>(
        self,
        source: *const T,
        bytes: usize,
        completion: Completion,
    ) {
        // SAFETY: a target was checked for `bytes`, and the source stays valid.
        unsafe {
            match self {
                Self::Direct(route) => route.put_before_signal(source.cast(), bytes, completion),
                Self::Observed(_) => self.put(source, bytes, completion),
            }
        }
    }

    /// # Safety
    /// As for `Route::get`.
    #[inline(always)]
    pub unsafe fn get<T>(self, dest: *mut T, bytes: usize, completion: Completion) {
        // SAFETY: a target was checked for the bytes that are used, and the local buffer stays valid.
        unsafe {
            match self {
                Self::Direct(route) => route.get(dest.cast(), bytes, completion),
                Self::Observed(from) => {
                    from.perform(Action::get(dest, bytes), align_of::<T>(), completion)
                }
            }
        }
    }

    /// # Safety
    /// As for `Route::atomic`.
    #[inline(always)]
    pub unsafe fn atomic<T: Word>(
        self,
        role: Role,
        operation: Amo<T>,
        result: Option<*mut T>,
        completion: Completion,
    ) {
        // SAFETY: a target was checked for the bytes that are used, and the local buffer stays valid.
        unsafe {
            match self {
                Self::Direct(route) if matches!(role, Role::Signal | Role::Counter) => {
                    route.signal(operation.map(T::bits))
                }
                Self::Direct(route) => route.atomic(operation, result, completion),
                Self::Observed(on) if role == Role::Counter => on.count(operation.map(T::bits)),
                Self::Observed(on) => {
                    on.perform(Action::atomic(operation, result), size_of::<T>(), completion)
                }
            }
        }
    }
}

/// Keeps `work` out of its caller, and what it captures out of the caller's fast path.
#[cold]
#[inline(never)]
pub fn slowly<R>(work: impl FnOnce() -> R) -> R {
    work()
}

/// Runs `operation` on where `bytes` at the symmetric `address` lie on the context's `pe`. It is
/// compiled twice: inline for the fast path, which then saves no registers, and once for the rest.
#[inline(always)]
pub(super) fn on_target<T, R>(
    call: Call,
    role: Role,
    (address, bytes): (*const T, usize),
    pe: c_int,
    operation: impl FnOnce(Target) -> R,
) -> R {
    let mapped =
        call.try_world_pe(pe).and_then(|pe| address::translate(address as usize, bytes, pe, None));
    on_mapped_or(mapped, call, role, (address, bytes), pe, || None, operation)
}

/// The same for a contiguous put or get. Off the fast path `instead` may do the whole operation.
#[inline(always)]
pub(super) fn on_target_or<T, R>(
    call: Call,
    role: Role,
    (address, local, bytes): (*const T, *const T, usize),
    pe: c_int,
    instead: impl FnOnce() -> Option<R>,
    operation: impl FnOnce(Target) -> R,
) -> R {
    let mapped = call
        .try_world_pe(pe)
        .and_then(|pe| address::translate(address as usize, bytes, pe, Some(local as usize)));
    on_mapped_or(mapped, call, role, (address, bytes), pe, instead, operation)
}

#[inline(always)]
fn on_mapped_or<T, R>(
    mapped: Option<*mut u8>,
    call: Call,
    role: Role,
    (address, bytes): (*const T, usize),
    pe: c_int,
    instead: impl FnOnce() -> Option<R>,
    operation: impl FnOnce(Target) -> R,
) -> R {
    match mapped {
        Some(target) => operation(Target::Direct(Route::Mapped(target))),
        None => slowly(move || {
            instead().unwrap_or_else(|| {
                match on_other_node(call, role, address as usize, bytes, pe) {
                    Some(route) => operation(Target::Direct(route)),
                    None => operation(locate(call, role, address.cast(), bytes, pe)),
                }
            })
        }),
    }
}

/// The fast path to another node, which is open while no tool needs to see calls.
#[inline(always)]
fn on_other_node(call: Call, role: Role, address: usize, bytes: usize, pe: c_int) -> Option<Route> {
    let network = network::current().filter(|_| address::fast_path_is_open())?;
    let pe =
        call.try_world_pe(pe).map(|pe| pe as usize).filter(|&pe| network.is_on_other_node(pe))?;
    // Every PE reads its own constants.
    let address = SymAddr::of(address, bytes, role.permission())
        .filter(|at| matches!(at, SymAddr::Slot(_)))?;
    Some(Route::Remote(network.lane(call.lane()), network::Target { pe, address }))
}

/// Finds any target, or says what is wrong with the call.
#[inline(never)]
pub(super) fn locate(
    call: Call,
    role: Role,
    address: *const u8,
    bytes: usize,
    pe: c_int,
) -> Target {
    let pe = call.world_pe("pe", pe);
    let sym_addr =
        check::symmetric(call.routine, role.argument(), address, bytes, role.permission()).sym_addr;
    address::wait_while_suspended();
    counters::record(call, role.fetches(), pe);
    if tools::are_on() {
        return Target::Observed(Observed { call, pe, address: address as usize, sym_addr });
    }
    Target::Direct(Route::through(call.lane(), sym_addr, pe))
}
