//! One-sided operations: check, find the target, and hand over to the conduit.

pub use super::target::Role;

use super::context::Call;
use super::observed::{Checked, Seen};
use super::target::{self, Remote, Target, on_target, on_target_or};
use super::{check, elsewhere, lifetime};
use crate::conduit::{self, Amo, Completion, Strides, ipc, network};
use crate::segment::address::{self, Access, Place};
use crate::sys::fatal::{Routine, fail};
use crate::tools::event::Action;
use crate::tools::profiler::format::Category;
use crate::tools::{self, checker};
use std::ffi::c_int;
use std::mem::MaybeUninit;
use std::ptr;

#[inline(always)]
pub fn put_value<T: Copy>(call: Call, dest: *mut T, value: T, pe: c_int) {
    // SAFETY: a target is writable for that size, and the value is a local.
    on_target(
        call,
        Role::Dest,
        (dest, size_of::<T>()),
        pe,
        #[inline(always)]
        move |target| unsafe {
            match target {
                Target::Mapped(target) => ipc::store(target.cast(), value),
                Target::Observed(to) => {
                    let copy = value;
                    to.put(&raw const copy, size_of::<T>(), Completion::Now)
                }
                Target::Remote(Remote { network, pe, place }) => {
                    let copy = value;
                    network.put(
                        pe,
                        place,
                        (&raw const copy).cast(),
                        size_of::<T>(),
                        Completion::Now,
                    )
                }
            }
        },
    )
}

#[inline(always)]
pub fn get_value<T: Copy>(call: Call, source: *const T, pe: c_int) -> T {
    // SAFETY: a target is readable for that size, and a blocking get fills its buffer.
    let value = on_target(
        call,
        Role::Source,
        (source, size_of::<T>()),
        pe,
        #[inline(always)]
        |target| unsafe {
            match target {
                Target::Mapped(target) => ipc::load(target.cast()),
                Target::Observed(from) => {
                    let mut value = MaybeUninit::<T>::uninit();
                    from.get(value.as_mut_ptr(), size_of::<T>(), Completion::Now);
                    value.assume_init()
                }
                Target::Remote(Remote { network, pe, place }) => {
                    let mut value = MaybeUninit::<T>::uninit();
                    network.get(
                        pe,
                        place,
                        value.as_mut_ptr().cast(),
                        size_of::<T>(),
                        Completion::Now,
                    );
                    value.assume_init()
                }
            }
        },
    );
    ipc::finish_get();
    value
}

/// # Safety
/// `source` must be valid for `count` elements until the put completes.
#[inline(always)]
pub unsafe fn put<T>(
    call: Call,
    dest: *mut T,
    source: *const T,
    count: usize,
    pe: c_int,
    completion: Completion,
) {
    let bytes = check::bytes(call.routine, "nelems", count, size_of::<T>());
    on_target_or(
        call,
        Role::Dest,
        (dest, bytes),
        pe,
        // SAFETY: passed on to the caller.
        move || unsafe { elsewhere::offer(call, true, (dest.cast(), source.cast()), bytes, pe) },
        #[inline(always)]
        move |target| {
            if bytes != 0 {
                check::not_null(call.routine, "source", source);
                // SAFETY: a target is writable, and the caller vouches for the source.
                unsafe {
                    match target {
                        Target::Mapped(target) => ipc::copy(target, source.cast(), bytes),
                        Target::Observed(to) => to.put(source, bytes, completion),
                        Target::Remote(to) => {
                            to.network.put(to.pe, to.place, source.cast(), bytes, completion)
                        }
                    }
                }
            }
        },
    )
}

/// # Safety
/// `dest` must be valid for `count` elements until the get completes.
#[inline(always)]
pub unsafe fn get<T>(
    call: Call,
    dest: *mut T,
    source: *const T,
    count: usize,
    pe: c_int,
    completion: Completion,
) {
    let bytes = check::bytes(call.routine, "nelems", count, size_of::<T>());
    on_target_or(
        call,
        Role::Source,
        (source, bytes),
        pe,
        // SAFETY: passed on to the caller.
        move || unsafe { elsewhere::offer(call, false, (source.cast(), dest.cast()), bytes, pe) },
        #[inline(always)]
        move |target| {
            if bytes != 0 {
                check::not_null(call.routine, "dest", dest);
                // SAFETY: a target is readable, and the caller vouches for `dest`.
                unsafe {
                    match target {
                        Target::Mapped(target) => ipc::copy(dest.cast(), target, bytes),
                        Target::Observed(from) => from.get(dest, bytes, completion),
                        Target::Remote(from) => {
                            from.network.get(from.pe, from.place, dest.cast(), bytes, completion)
                        }
                    }
                }
                ipc::finish_get();
            }
        },
    )
}

/// A strided transfer as the program gives it, counted in elements of `element` bytes.
#[derive(Clone, Copy)]
pub struct Layout {
    pub element: usize,
    pub dest_stride: isize,
    pub source_stride: isize,
    pub block: usize,
    pub blocks: usize,
}

impl Layout {
    fn alignment(self) -> usize {
        self.element.min(align_of::<u64>())
    }

    /// The same in bytes. `None` if nothing is to move.
    pub(super) fn in_bytes(self, routine: Routine) -> Option<Strides> {
        let block = check::bytes(routine, "bsize", self.block, self.element);
        let stride = |argument, stride: isize| {
            stride.checked_mul(self.element as isize).unwrap_or_else(|| {
                fail!(routine, "{argument} {stride} overflows the address space")
            })
        };
        (block != 0 && self.blocks != 0).then(|| Strides {
            block,
            blocks: self.blocks,
            dest: stride("dst", self.dest_stride),
            source: stride("sst", self.source_stride),
        })
    }
}

/// How far below its first block a run of `blocks` starts, and how many bytes it spans.
pub(super) fn extent(
    routine: Routine,
    block: usize,
    blocks: usize,
    stride: isize,
) -> (usize, usize) {
    let reach = (blocks - 1).checked_mul(stride.unsigned_abs());
    let span = reach.and_then(|reach| reach.checked_add(block));
    let Some(span) = span.filter(|&span| span.max(blocks) <= isize::MAX as usize) else {
        check::overflow(routine, "nelems or nblocks", blocks)
    };
    (if stride < 0 { span - block } else { 0 }, span)
}

/// Checks a strided transfer, and finds the target of its first block. `None` if nothing is to
/// move. The standard's strides are positive; other libraries take any, so these do too.
fn locate_blocks(
    call: Call,
    role: Role,
    (dest, source): (*const u8, *const u8),
    layout: Layout,
    pe: c_int,
) -> Option<(Target, Strides)> {
    let Some(strides) = layout.in_bytes(call.routine) else {
        call.world_pe("pe", pe);
        return None;
    };
    let side = |argument, address, stride| {
        (argument, address, extent(call.routine, strides.block, strides.blocks, stride))
    };
    let (dest, source) = (side("dest", dest, strides.dest), side("source", source, strides.source));
    let ((_, remote, (below, span)), (argument, local, _)) =
        if role == Role::Dest { (dest, source) } else { (source, dest) };
    let first =
        on_target(call, role, (remote.wrapping_sub(below), span), pe, |target| match target {
            Target::Mapped(lowest) => Target::Mapped(lowest.wrapping_add(below)),
            Target::Observed(lowest) => Target::Observed(lowest.plus(below)),
            Target::Remote(lowest) => {
                Target::Remote(Remote { place: lowest.place.plus(below as isize), ..lowest })
            }
        });
    check::not_null(call.routine, argument, local);
    Some((first, strides))
}

/// # Safety
/// `source` must be valid for every block.
pub unsafe fn put_strided(call: Call, dest: *mut u8, source: *const u8, layout: Layout, pe: c_int) {
    let Some((target, strides)) = locate_blocks(call, Role::Dest, (dest, source), layout, pe)
    else {
        return;
    };
    // SAFETY: `locate_blocks` vouches for the target, and the caller for the source.
    unsafe {
        match target {
            Target::Mapped(target) => ipc::copy_strided(target, source, strides),
            Target::Observed(to) => {
                to.perform(Action::Put { source, strides }, layout.alignment(), Completion::Now)
            }
            Target::Remote(to) => to.network.put_strided(to.pe, to.place, source, strides),
        }
    }
}

/// # Safety
/// `dest` must be valid for every block.
pub unsafe fn get_strided(call: Call, dest: *mut u8, source: *const u8, layout: Layout, pe: c_int) {
    let Some((target, strides)) = locate_blocks(call, Role::Source, (dest, source), layout, pe)
    else {
        return;
    };
    // SAFETY: `locate_blocks` vouches for the target, and the caller for `dest`.
    unsafe {
        match target {
            Target::Mapped(target) => ipc::copy_strided(dest, target, strides),
            Target::Observed(from) => {
                from.perform(Action::Get { dest, strides }, layout.alignment(), Completion::Now)
            }
            Target::Remote(from) => from.network.get_strided(from.pe, from.place, dest, strides),
        }
    }
    ipc::finish_get();
}

/// A 32-bit or 64-bit type for which every bit pattern is a value.
pub trait Word: Copy + Default {
    fn bits(self) -> u64;
}

macro_rules! words {
    ($($T:ty),+ => |$word:ident| $bits:expr) => {$(
        impl Word for $T {
            fn bits(self) -> u64 {
                let $word = self;
                $bits as u64
            }
        }
    )+};
}
words!(i32, i64, isize, u32, u64, usize => |word| word);
words!(f32, f64 => |word| word.to_bits());

/// The earlier value, if the role fetches.
///
/// # Safety
/// The target must be aligned for `T`.
#[inline(always)]
pub(super) unsafe fn apply<T: Word>(target: Target, role: Role, operation: Amo<T>) -> T {
    #[inline(never)]
    fn remotely<T: Word>(
        Remote { network, pe, place }: Remote,
        role: Role,
        operation: Amo<T>,
    ) -> T {
        let mut before = T::default();
        let result = role.fetches().then_some((&raw mut before).cast());
        // SAFETY: the result is a local that outlives a blocking operation.
        unsafe {
            network.atomic(
                (pe, place),
                (operation.map(T::bits), size_of::<T>()),
                result,
                Completion::Now,
            )
        };
        if role == Role::Signal {
            network.hurry(pe);
        }
        before
    }
    match target {
        // SAFETY: the caller vouches for the alignment, and `T` is a `Word`.
        Target::Mapped(target) => unsafe { ipc::atomic(target.cast(), operation) },
        Target::Remote(remote) => remotely(remote, role, operation),
        Target::Observed(target) => {
            let (mut before, operation, width) =
                (T::default(), operation.map(T::bits), size_of::<T>());
            let result = if role.fetches() { (&raw mut before).cast() } else { ptr::null_mut() };
            match role {
                Role::Counter => target.count(operation),
                // SAFETY: the result is a local that outlives a blocking operation.
                _ => unsafe {
                    target.perform(
                        Action::Atomic { operation, width, result },
                        width,
                        Completion::Now,
                    )
                },
            }
            before
        }
    }
}

#[inline(always)]
pub fn atomic<T: Word>(
    call: Call,
    role: Role,
    address: *const T,
    operation: Amo<T>,
    pe: c_int,
) -> T {
    check::aligned(call.routine, role.argument(), address);
    // SAFETY: the target is aligned like `address`.
    on_target(
        call,
        role,
        (address, size_of::<T>()),
        pe,
        #[inline(always)]
        move |target| unsafe { apply(target, role, operation) },
    )
}

/// Stores the fetched value through `fetch`, by the next quiet.
///
/// # Safety
/// `fetch` must be null or valid for a write until then.
#[inline(always)]
pub unsafe fn atomic_into<T: Word>(
    call: Call,
    fetch: *mut T,
    (role, address): (Role, *const T),
    operation: Amo<T>,
    pe: c_int,
) {
    check::not_null(call.routine, "fetch", fetch);
    check::aligned(call.routine, role.argument(), address);
    // SAFETY: the caller vouches for `fetch`, and the target is aligned like `address`.
    on_target(
        call,
        role,
        (address, size_of::<T>()),
        pe,
        #[inline(always)]
        move |target| unsafe {
            match target {
                Target::Mapped(target) => ipc::store(fetch, ipc::atomic(target.cast(), operation)),
                Target::Observed(target) => {
                    let (operation, width) = (operation.map(T::bits), size_of::<T>());
                    target.perform(
                        Action::Atomic { operation, width, result: fetch.cast() },
                        width,
                        Completion::ByQuiet,
                    )
                }
                Target::Remote(Remote { network, pe, place }) => {
                    let operation = (operation.map(T::bits), size_of::<T>());
                    network.atomic((pe, place), operation, Some(fetch.cast()), Completion::ByQuiet)
                }
            }
        },
    )
}

/// Updates a signal once everything that this thread has put to that PE is visible.
#[inline(always)]
pub fn signal(call: Call, address: *mut u64, update: Amo<u64>, pe: c_int) {
    // Every updating `Amo` is a release, and the network keeps one target's operations in order.
    atomic(call, Role::Signal, address, update, pe);
}

/// A put, then an update of the signal at `address`.
///
/// # Safety
/// `source` must be valid for `count` elements until the put completes.
#[inline(always)]
pub unsafe fn put_signal<T>(
    call: Call,
    (dest, source, count): (*mut T, *const T, usize),
    (address, update): (*mut u64, Amo<u64>),
    pe: c_int,
    completion: Completion,
) {
    // SAFETY: passed on to the caller.
    unsafe {
        if tools::are_on() && count != 0 {
            return target::slowly(move || {
                put_signal_observed(call, (dest, source, count), (address, update), pe, completion)
            });
        }
        put(call, dest, source, count, pe, Completion::Now);
    }
    signal(call, address, update, pe)
}

/// The checker must see the two as one, since the signal follows this put and no other.
///
/// # Safety
/// As for `put_signal`.
unsafe fn put_signal_observed<T>(
    call: Call,
    (dest, source, count): (*mut T, *const T, usize),
    (address, update): (*mut u64, Amo<u64>),
    pe: c_int,
    completion: Completion,
) {
    let bytes = check::bytes(call.routine, "nelems", count, size_of::<T>());
    let to = target::locate(call, Role::Dest, dest.cast(), bytes, pe);
    check::not_null(call.routine, "source", source);
    check::aligned(call.routine, "sig_addr", address);
    let signal = target::locate(call, Role::Signal, address.cast(), size_of::<u64>(), pe);
    let (Target::Observed(to), Target::Observed(signal)) = (to, signal) else {
        unreachable!("the tools are never turned off")
    };
    // SAFETY: passed on to the caller.
    unsafe { to.put_signal((source, bytes), (signal, update), completion) }
}

/// Runs a fence or a quiet, after `check` if the checker is on.
#[inline(always)]
fn order(call: Call, check: fn(&checker::Checker, &tools::Visit, usize), order: impl Fn()) {
    #[cold]
    #[inline(never)]
    fn slowly(call: Call, check: fn(&checker::Checker, &tools::Visit, usize), order: impl Fn()) {
        call.check();
        let seen = Seen::begin(call.routine, Category::Order);
        seen.check(|checker, visit| check(checker, visit, call.context.0));
        order()
    }
    if address::fast_path_is_open() && call.is_known() {
        order()
    } else {
        slowly(call, check, order)
    }
}

#[inline(always)]
pub fn fence(call: Call) {
    order(call, checker::Checker::fence, conduit::fence);
}

#[inline(always)]
pub fn quiet(call: Call) {
    order(call, |checker, visit, context| checker.quiet(visit, context, None), conduit::quiet);
}

/// # Safety
/// `pes` must be valid for `count` elements.
pub unsafe fn quiet_pes(call: Call, pes: *const c_int, count: usize) {
    if call.team().is_none() || count == 0 {
        return;
    }
    check::bytes(call.routine, "npes", count, size_of::<c_int>());
    check::not_null(call.routine, "target_pes", pes);
    let (me, mut remote) = (lifetime::running(call.routine).me, Vec::new());
    let seen = Seen::begin(call.routine, Category::Order);
    for index in 0..count {
        // SAFETY: passed on to the caller.
        let pe = call.world_pe("target_pes entry", unsafe { pes.add(index).read() });
        seen.check(|checker, visit| checker.quiet(visit, call.context.0, Some(&[pe])));
        remote.extend(me.seat_of(pe).is_none().then_some(pe));
    }
    ipc::quiet();
    network::current().into_iter().for_each(|network| network.quiet_pes(&remote));
}

/// Whether `address` is symmetric, and the world has `pe`.
pub fn is_accessible(routine: Routine, address: *const u8, pe: c_int) -> bool {
    (0..lifetime::running(routine).me.n_pes() as c_int).contains(&pe)
        && Place::of(address as usize, 1, Access::Read).is_some()
}

/// An address through which plain loads and stores reach `address` on the world's `pe`, or null.
pub fn pointer(routine: Routine, address: *const u8, pe: Option<usize>) -> *mut u8 {
    let me = lifetime::running(routine).me;
    match Place::of(address as usize, 1, Access::Read)
        .zip(pe.filter(|&pe| pe < me.n_pes() && me.seat_of(pe).is_some()))
    {
        None => ptr::null_mut(),
        Some((_, pe)) if pe == me.pe => address.cast_mut(),
        Some((place, pe)) => {
            checker::current().into_iter().for_each(|checker| checker.expose(pe));
            place.on(pe)
        }
    }
}

/// Sends block `pe` of `source` to every `pe`, and adds one to its `counter` after each.
///
/// # Safety
/// `source` must be valid for `size` bytes for each PE.
pub unsafe fn counted_all_to_all(
    call: Call,
    dest: *mut u8,
    source: *const u8,
    size: usize,
    counter: *mut i64,
) {
    let me = lifetime::running(call.routine).me;
    let total = check::bytes(call.routine, "size", size, me.n_pes());
    check::symmetric(call.routine, "dest", dest, total, Access::Write);
    for pe in (me.pe..me.n_pes()).chain(0..me.pe) {
        let (to, from) = (dest.wrapping_add(me.pe * size), source.wrapping_add(pe * size));
        // SAFETY: passed on to the caller.
        unsafe { put(call, to, from, size, pe as c_int, Completion::Now) };
        atomic(call, Role::Counter, counter, Amo::Add(1), pe as c_int);
    }
}
