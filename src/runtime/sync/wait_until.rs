//! Waits and tests on this PE's own symmetric variables.

use crate::base::fatal::Routine;
use crate::base::wait;
use crate::conduit::ipc;
use crate::runtime::observed::{Checked, Observer};
use crate::runtime::{check, undefined};
use crate::segment::address::{self, Permission, SymAddr};
use crate::tools;
use crate::tools::event::Extent;
use crate::tools::names;
use crate::tools::profiler::format::Category;
use crate::tools::waits::{self, Awaited};
use std::cell::Cell;
use std::ffi::c_int;
use std::fmt::Display;
use std::num::NonZeroU8;
use std::ops::Range;
use std::sync::atomic::Ordering::Acquire;
use std::sync::atomic::{AtomicU16, AtomicU32, AtomicU64};

/// The orderings of variable against value that satisfy a comparison, one bit each.
#[derive(Clone, Copy, PartialEq)]
pub struct Comparison(NonZeroU8);

impl Comparison {
    pub const LT: Self = Self::of(0b001);
    pub const EQ: Self = Self::of(0b010);
    pub const LE: Self = Self::of(0b011);
    pub const GT: Self = Self::of(0b100);
    pub const NE: Self = Self::of(0b101);
    pub const GE: Self = Self::of(0b110);

    const fn of(orderings: u8) -> Self {
        Self(NonZeroU8::new(orderings).expect("some ordering satisfies a comparison"))
    }

    #[inline(always)]
    pub fn holds<T: Ord>(self, variable: T, value: T) -> bool {
        self.0.get() >> (variable.cmp(&value) as i8 + 1) & 1 != 0
    }

    /// The same test for many variables, as one subtraction and one comparison each.
    #[inline(always)]
    fn against<T: Watched>(self, value: T) -> impl Fn(T) -> bool + Copy {
        let [least, most] = T::RANGE;
        // A comparison without "equal" is the opposite of one with it.
        let is_inside = self.0.get() & Self::EQ.0.get() != 0;
        let orderings = if is_inside { self.0.get() } else { !self.0.get() };
        let low = if orderings & Self::LT.0.get() != 0 { least } else { value };
        let width = if orderings & Self::GT.0.get() != 0 { most } else { value }.above(low);
        move |variable| (variable.above(low) <= width) == is_inside
    }

    /// As in `flag == 1; it is 0`.
    fn describe<T: Watched>(self, address: *const T, variable: T, value: T) -> String {
        let sign = ["<", "==", "<=", ">", "!=", ">="][usize::from(self.0.get()) - 1];
        format!("{} {sign} {value}; it is {variable}", names::name_of(address as usize))
    }
}

/// An integer that can be read atomically.
pub trait Watched: Copy + Ord + Display {
    const RANGE: [Self; 2];

    /// How far this is above `low`, wrapping round.
    fn above(self, low: Self) -> u64;

    /// # Safety
    /// `address` must be valid and aligned.
    unsafe fn load(address: *const Self) -> Self;
}

macro_rules! watched {
    ($($Atomic:ty: $($T:ty),+;)+) => {$($(
        impl Watched for $T {
            const RANGE: [Self; 2] = [Self::MIN, Self::MAX];

            #[inline(always)]
            fn above(self, low: Self) -> u64 {
                (self as u64).wrapping_sub(low as u64)
            }

            #[inline(always)]
            unsafe fn load(address: *const Self) -> Self {
                // SAFETY: the address is valid and aligned, and the atomic has this type's size.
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

/// Whether the variables are aligned and symmetric, and no tool needs to see them read.
#[inline(always)]
fn are_on_fast_path<T>(variables: *const T, count: usize) -> bool {
    let bytes = count.saturating_mul(size_of::<T>());
    variables.is_aligned() && address::is_on_fast_path(variables as usize, bytes)
}

#[inline(always)]
pub fn fetch<T: Watched>(routine: Routine, argument: check::Argument, variable: *const T) -> T {
    match are_on_fast_path(variable, 1) {
        // SAFETY: the variable is symmetric and aligned.
        true => unsafe { T::load(variable) },
        false => fetch_slowly(routine, argument, variable),
    }
}

#[inline(never)]
fn fetch_slowly<T: Watched>(routine: Routine, argument: check::Argument, variable: *const T) -> T {
    let read = reader(routine, argument, variable, 1);
    let extent = Extent::new(variable, size_of::<T>());
    observed(routine, (argument, extent), Default::default, || Some(read(0)))
        .expect("a read succeeds")
}

/// The result of `one`, if a single load on the fast path gives it.
#[inline(always)]
pub fn one_quickly<T: Watched>(
    mode: Mode,
    variable: *const T,
    comparison: Comparison,
    value: T,
) -> Option<Option<T>> {
    // SAFETY: the variable is symmetric and aligned.
    let seen = are_on_fast_path(variable, 1).then(|| unsafe { T::load(variable) })?;
    match (comparison.holds(seen, value), mode) {
        (true, _) => Some(Some(seen)),
        (false, Mode::Test) => {
            if !address::is_polling_free() {
                std::hint::cold_path();
                wait::poll_once();
            }
            Some(None)
        }
        (false, Mode::Wait) => None,
    }
}

#[inline(always)]
fn is_usual<T>(variable: *const T) -> bool {
    variable.is_aligned()
        && SymAddr::of(variable as usize, size_of::<T>(), Permission::Read).is_some()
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
    let is_aligned = variable.is_aligned();
    if !is_usual(variable) && !undefined::reads_anyway(routine, variable as usize, is_aligned) {
        check::symmetric(routine, argument, variable, size_of::<T>(), Permission::Read);
        check::aligned(routine, argument, variable);
    }
    // SAFETY: the variable is symmetric, or else a valid local one of the program.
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
    #[inline(always)]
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

    #[inline(always)]
    fn takes_part(&self, index: usize) -> bool {
        // SAFETY: `new` requires an element for each variable.
        self.excluded.is_null() || unsafe { *self.excluded.add(index) } == 0
    }

    fn indices(&self) -> impl Iterator<Item = usize> {
        (0..self.count).filter(|&index| self.takes_part(index))
    }

    #[inline(always)]
    fn value(&self, index: usize) -> T {
        match self.values {
            Values::Same(value) => value,
            // SAFETY: `new` requires an element for each variable.
            Values::Each(values) => unsafe { values.add(index).read() },
        }
    }

    /// The first of `indices` that takes part, and for which the comparison's result is `wanted`.
    ///
    /// # Safety
    /// The variables must have been checked, and the indices be below their count.
    #[inline(always)]
    unsafe fn find(&self, mut indices: Range<usize>, wanted: bool) -> Option<usize> {
        // SAFETY: the variable is symmetric and aligned.
        let read = |index| unsafe { T::load(self.variables.add(index)) };
        match self.values {
            Values::Same(value) => {
                let holds = self.comparison.against(value);
                indices.find(|&index| holds(read(index)) == wanted && self.takes_part(index))
            }
            Values::Each(_) => indices.find(|&index| {
                self.takes_part(index)
                    && self.comparison.holds(read(index), self.value(index)) == wanted
            }),
        }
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
                format!("{first} (or the like for any of {} variables)", self.indices().count())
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

    /// If the set is on the fast path, the result of `find` over all of it.
    #[inline(always)]
    fn find_quickly(&self, wanted: bool) -> Option<Option<usize>> {
        // SAFETY: the variables are symmetric and aligned.
        are_on_fast_path(self.variables, self.count)
            .then(|| unsafe { self.find(0..self.count, wanted) })
    }

    fn check(&self) {
        let _ = reader(self.routine, "ivars", self.variables, self.count);
    }

    /// Whether each variable has been seen to satisfy the comparison.
    #[inline(always)]
    pub fn all(self, mode: Mode) -> bool {
        match (self.find_quickly(false), mode) {
            (Some(None), _) => true,
            (Some(Some(_)), Mode::Test) => {
                wait::poll_once();
                false
            }
            (found, _) => self.all_from(found.flatten().unwrap_or(0), mode),
        }
    }

    #[inline(never)]
    fn all_from(self, mut first: usize, mode: Mode) -> bool {
        self.check();
        // SAFETY: the variables have been checked, and no range passes their count.
        let find = |indices, wanted| unsafe { self.find(indices, wanted) };
        let look = || {
            while let Some(unmet) = find(first..self.count, false) {
                first = unmet + 1;
                self.poll(mode, (unmet, true), || find(unmet..first, true))?;
            }
            Some(())
        };
        self.observed(std::ptr::null(), look).is_some()
    }

    /// A variable that satisfies the comparison: the first at or after a random index, so that each
    /// is returned sooner or later.
    #[inline(always)]
    pub fn any(self, mode: Mode) -> Option<usize> {
        match (self.find_quickly(true), mode) {
            (Some(None), Mode::Test) => {
                wait::poll_once();
                None
            }
            (found, _) => self.any_slowly(found.flatten(), mode),
        }
    }

    /// `seen` is the lowest variable that satisfies the comparison, if one has been found.
    #[inline(never)]
    fn any_slowly(self, seen: Option<usize>, mode: Mode) -> Option<usize> {
        // SAFETY: the variables were checked if one was found, or else are before this is called.
        let find = |indices| unsafe { self.find(indices, true) };
        let choose = |lowest| {
            let first = random_below(self.count);
            if first <= lowest { lowest } else { find(first..self.count).unwrap_or(lowest) }
        };
        if let Some(lowest) = seen {
            return Some(choose(lowest));
        }
        self.check();
        let example = self.indices().next()?;
        let look = || self.poll(mode, (example, false), || find(0..self.count)).map(choose);
        self.observed(std::ptr::null(), look)
    }

    /// Lists the satisfied variables in `found`, and returns how many they are.
    ///
    /// # Safety
    /// `found` must have room for the whole set.
    #[inline(never)]
    pub unsafe fn some(&self, mode: Mode, found: *mut usize) -> usize {
        self.check();
        let Some(example) = self.indices().next() else { return 0 };
        check::not_null(self.routine, "indices", found);
        let list = || {
            let (mut count, mut first) = (0, 0);
            // SAFETY: the variables have been checked, and `found` has room for each of them once.
            unsafe {
                while let Some(index) = self.find(first..self.count, true) {
                    found.add(count).write(index);
                    (count, first) = (count + 1, index + 1);
                }
            }
            (count != 0).then_some(count)
        };
        self.observed(found, || self.poll(mode, (example, false), list)).unwrap_or(0)
    }
}
