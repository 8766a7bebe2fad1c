//! Waits and tests on this PE's own symmetric variables.

use crate::base::fatal::Routine;
use crate::base::wait;
use crate::conduit::ipc;
use crate::runtime::observed::{Checked, Observer};
use crate::runtime::{check, undefined};
use crate::segment::address::{Permission, SymAddr};
use crate::tools;
use crate::tools::event::Extent;
use crate::tools::profiler::format::Category;
use crate::tools::waits::{self, Awaited};
use std::cell::Cell;
use std::ffi::c_int;
use std::fmt::Display;
use std::sync::atomic::Ordering::Acquire;
use std::sync::atomic::{AtomicU16, AtomicU32, AtomicU64};

/// The orderings of variable against value that satisfy a comparison, one bit each.
#[derive(Clone, Copy, PartialEq)]
pub struct Comparison(u8);

impl Comparison {
    pub const LT: Self = Self(0b001);
    pub const EQ: Self = Self(0b010);
    pub const LE: Self = Self(0b011);
    pub const GT: Self = Self(0b100);
    pub const NE: Self = Self(0b101);
    pub const GE: Self = Self(0b110);

    #[inline(always)]
    pub fn holds<T: Ord>(self, variable: T, value: T) -> bool {
        self.0 >> (variable.cmp(&value) as i8 + 1) & 1 != 0
    }

    /// As in `flag == 1; it is 0`.
    fn describe<T: Watched>(self, address: *const T, variable: T, value: T) -> String {
        let sign = ["<", "==", "<=", ">", "!=", ">="][usize::from(self.0) - 1];
        format!("{} {sign} {value}; it is {variable}", waits::name_of(address as usize))
    }
}

/// An integer that can be read atomically.
pub trait Watched: Copy + Ord + Display {
    /// # Safety
    /// `address` must be valid and aligned.
    unsafe fn load(address: *const Self) -> Self;
}

macro_rules! watched {
    ($($Atomic:ty: $($T:ty),+;)+) => {$($(
        impl Watched for $T {
            #[inline(always)]
            unsafe fn load(address: *const Self) -> Self {
                // SAFETY: passed on to the caller; the atomic has this type's size.
                unsafe { <$Atomic>::from_ptr(address.cast_mut().cast()).load(Acquire) as Self }
            }
        }
    )+)+};
}
watched! { AtomicU16: i16, u16; AtomicU32: i32, u32; AtomicU64: i64, isize, u64, usize; }

/// Checks `count` variables, and returns a way to read each.
#[inline(always)]
fn reader<T: Watched>(
    routine: Routine,
    argument: check::Argument,
    variables: *const T,
    count: usize,
) -> impl Fn(usize) -> T + Copy {
    let bytes = check::bytes(routine, "nelems", count, size_of::<T>());
    check::symmetric(routine, argument, variables, bytes, Permission::Read);
    if count != 0 {
        check::aligned(routine, argument, variables);
    }
    move |index| {
        assert!(index < count);
        // SAFETY: the element is in symmetric memory, and aligned.
        unsafe { T::load(variables.add(index)) }
    }
}

/// Whether to wait until a condition holds, or only to look once.
#[derive(Clone, Copy)]
pub enum Mode {
    Wait,
    Test,
}

impl Mode {
    /// `condition` says in words what a long wait is for.
    #[inline(always)]
    fn poll<T>(
        self,
        routine: Routine,
        condition: impl Fn() -> String,
        mut poll: impl FnMut() -> Option<T>,
    ) -> Option<T> {
        poll().or_else(|| match self {
            Self::Wait => {
                let reason = move || (routine, Awaited::Condition(condition()));
                Some(waits::during(&reason, || wait::until(poll)))
            }
            Self::Test => {
                wait::poll_once();
                None
            }
        })
    }
}

/// Runs a wait or a test on checked variables, and shows it to the tools if they are on.
#[inline(always)]
fn observed<R>(
    routine: Routine,
    variables: (check::Argument, Extent),
    others: impl FnOnce() -> [(check::Argument, Extent); 2],
    look: impl FnOnce() -> Option<R>,
) -> Option<R> {
    #[cold]
    #[inline(never)]
    fn slowly<R>(
        routine: Routine,
        variables: (check::Argument, Extent),
        others: [(check::Argument, Extent); 2],
        look: impl FnOnce() -> Option<R>,
    ) -> Option<R> {
        let observer = Observer::begin(routine, Category::Wait);
        observer.check(|checker, observed| checker.begin_wait(observed, variables, others));
        look()
    }
    if tools::are_on() { slowly(routine, variables, others(), look) } else { look() }
}

pub fn fetch<T: Watched>(routine: Routine, argument: check::Argument, variable: *const T) -> T {
    let read = reader(routine, argument, variable, 1);
    let extent = Extent::new(variable, size_of::<T>());
    observed(routine, (argument, extent), Default::default, || Some(read(0)))
        .expect("a read succeeds")
}

/// The value that satisfied the comparison.
#[inline(never)]
pub fn one<T: Watched>(
    routine: Routine,
    mode: Mode,
    (argument, variable): (check::Argument, *const T),
    comparison: Comparison,
    value: T,
) -> Option<T> {
    if is_usual(variable) && !tools::are_on() {
        // SAFETY: the variable is symmetric and aligned.
        let seen = unsafe { T::load(variable) };
        if comparison.holds(seen, value) {
            return Some(seen);
        }
        if let Mode::Test = mode {
            wait::poll_once();
            return None;
        }
    }
    one_slowly(routine, mode, (argument, variable), comparison, value)
}

#[inline(always)]
fn is_usual<T>(variable: *const T) -> bool {
    variable.is_aligned()
        && SymAddr::of(variable as usize, size_of::<T>(), Permission::Read).is_some()
}

#[inline(never)]
fn one_slowly<T: Watched>(
    routine: Routine,
    mode: Mode,
    (argument, variable): (check::Argument, *const T),
    comparison: Comparison,
    value: T,
) -> Option<T> {
    let is_aligned = variable.is_aligned();
    if !is_usual(variable) && !undefined::reads_anyway(routine, variable as usize, is_aligned) {
        check::symmetric(routine, argument, variable, size_of::<T>(), Permission::Read);
        check::aligned(routine, argument, variable);
    }
    // SAFETY: the variable is symmetric, or else the program vouches for it.
    let read = move || unsafe {
        if is_aligned {
            return T::load(variable);
        }
        let seen = ipc::load(variable);
        ipc::finish_get();
        seen
    };
    observed(
        routine,
        (argument, Extent::new(variable, size_of::<T>())),
        Default::default,
        move || {
            let condition = move || comparison.describe(variable, read(), value);
            mode.poll(routine, condition, move || {
                Some(read()).filter(|&seen| comparison.holds(seen, value))
            })
        },
    )
}

pub enum Values<T> {
    Same(T),
    Each(*const T),
}

/// Several variables, some of them left out, and what they are compared with.
pub struct Set<T> {
    routine: Routine,
    variables: *const T,
    count: usize,
    excluded: *const c_int,
    comparison: Comparison,
    values: Values<T>,
}

thread_local! {
    static RANDOM: Cell<u64> = const { Cell::new(0) };
}

/// A pseudo-random index. A rotating one could keep step with the program's calls on other sets,
/// and so pass over one variable for ever.
pub fn random_below(count: usize) -> usize {
    RANDOM.set(RANDOM.get().wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407));
    ((u128::from(RANDOM.get()) * count as u128) >> 64) as usize
}

impl<T: Watched> Set<T> {
    /// # Safety
    /// `excluded` must be null or, like `Values::Each`, valid for `count` elements while the set
    /// is in use.
    pub unsafe fn new(
        routine: Routine,
        variables: *const T,
        count: usize,
        excluded: *const c_int,
        comparison: Comparison,
        values: Values<T>,
    ) -> Self {
        if let (Values::Each(values), 1..) = (&values, count) {
            check::not_null(routine, "cmp_values", *values);
        }
        Self { routine, variables, count, excluded, comparison, values }
    }

    /// The indices that take part, from `first` round to just before it.
    fn indices(&self, first: usize) -> impl Iterator<Item = usize> {
        // SAFETY: `new`'s caller vouches for the array.
        let included =
            |&at: &usize| self.excluded.is_null() || unsafe { *self.excluded.add(at) } == 0;
        (first..self.count).chain(0..first).filter(included)
    }

    fn value(&self, index: usize) -> T {
        match self.values {
            Values::Same(value) => value,
            // SAFETY: `new`'s caller vouches for the array.
            Values::Each(values) => unsafe { values.add(index).read() },
        }
    }

    /// Checks the variables, and returns a way to compare each.
    fn satisfied(&self) -> impl Fn(usize) -> bool {
        let read = reader(self.routine, "ivars", self.variables, self.count);
        move |index| self.comparison.holds(read(index), self.value(index))
    }

    /// Polls for variable `index`, or for it or any other.
    #[inline(always)]
    fn poll<R>(
        &self,
        mode: Mode,
        (index, is_alone): (usize, bool),
        poll: impl FnMut() -> Option<R>,
    ) -> Option<R> {
        let condition = || {
            let variable = reader(self.routine, "ivars", self.variables, self.count)(index);
            let first = self.comparison.describe(
                self.variables.wrapping_add(index),
                variable,
                self.value(index),
            );
            if is_alone {
                first
            } else {
                format!("{first} (or the like for any of {} variables)", self.indices(0).count())
            }
        };
        mode.poll(self.routine, condition, poll)
    }

    #[inline(always)]
    fn observed<R>(&self, found: *const usize, look: impl FnOnce() -> Option<R>) -> Option<R> {
        fn array<E>(start: *const E, count: usize) -> Extent {
            Extent::new(
                start,
                if start.is_null() { 0 } else { count.saturating_mul(size_of::<E>()) },
            )
        }
        let others = || {
            [("status", array(self.excluded, self.count)), ("indices", array(found, self.count))]
        };
        observed(self.routine, ("ivars", array(self.variables, self.count)), others, look)
    }

    /// Whether each variable has been seen to satisfy the comparison.
    #[inline(never)]
    pub fn all(&self, mode: Mode) -> bool {
        let satisfied = self.satisfied();
        let poll = |index| self.poll(mode, (index, true), || satisfied(index).then_some(()));
        self.observed(std::ptr::null(), || self.indices(0).try_for_each(poll)).is_some()
    }

    #[inline(never)]
    pub fn any(&self, mode: Mode) -> Option<usize> {
        let satisfied = self.satisfied();
        let (lowest, first) = (self.indices(0).next()?, random_below(self.count));
        let find = || self.indices(first).find(|&index| satisfied(index));
        self.observed(std::ptr::null(), || self.poll(mode, (lowest, false), find))
    }

    /// Lists the satisfied variables in `found`, and returns how many they are.
    ///
    /// # Safety
    /// `found` must have room for the whole set.
    #[inline(never)]
    pub unsafe fn some(&self, mode: Mode, found: *mut usize) -> usize {
        let satisfied = self.satisfied();
        let Some(lowest) = self.indices(0).next() else { return 0 };
        check::not_null(self.routine, "indices", found);
        let list = || {
            let hits = self.indices(0).filter(|&index| satisfied(index)).enumerate();
            // SAFETY: passed on to the caller.
            let count = hits.map(|(at, index)| unsafe { found.add(at).write(index) }).count();
            (count != 0).then_some(count)
        };
        self.observed(found, || self.poll(mode, (lowest, false), list)).unwrap_or(0)
    }
}
