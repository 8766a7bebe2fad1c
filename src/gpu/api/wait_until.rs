//! The host's waits on GPU memory, which it can only poll by copying.

use super::rma::{self, Target};
use crate::base::fatal::Routine;
use crate::base::wait;
use crate::gpu::kernel::Number;
use crate::gpu::session::Session;
use crate::runtime::check;
use crate::runtime::sync::wait_until::{Comparison, Values, random_below};
use std::ffi::c_int;
use std::sync::Arc;

pub struct WaitSet<T> {
    routine: Routine,
    session: Arc<Session>,
    target: Target,
    seen: Vec<T>,
    comparison: Comparison,
    /// The variables that are not excluded, each with its value.
    awaited: Vec<(usize, T)>,
}

impl<T: Number> WaitSet<T> {
    /// # Safety
    /// `excluded` must be null or, like `Values::Each`, host memory that is valid for `count`.
    pub unsafe fn new(
        routine: Routine,
        session: Arc<Session>,
        (variables, count): (*mut T, usize),
        excluded: *const c_int,
        comparison: Comparison,
        values: Values<T>,
    ) -> Self {
        let (address, bytes) =
            (variables as usize, check::bytes(routine, "nelems", count, size_of::<T>()));
        let target = Target {
            pe: session.me.pe,
            offset: session.symmetric(routine, "ivars", address, bytes),
        };
        // SAFETY: both arrays are valid for `count` elements unless they are null.
        let awaited = unsafe {
            let value = |index| match values {
                Values::Same(value) => value,
                Values::Each(values) => {
                    check::not_null(routine, "vals", values);
                    values.add(index).read()
                }
            };
            let included =
                (0..count).filter(|&index| excluded.is_null() || excluded.add(index).read() == 0);
            included.map(|index| (index, value(index))).collect()
        };
        Self { routine, session, target, seen: vec![T::default(); count], comparison, awaited }
    }

    /// Looks once.
    pub fn satisfied(&mut self) -> Vec<usize> {
        // SAFETY: the variables were checked, and `seen` is as long.
        unsafe {
            rma::get(
                self.routine,
                &self.session,
                self.seen.as_mut_ptr() as usize,
                self.target,
                size_of_val(&*self.seen),
            )
        };
        let holds = |&&(index, value): &&(usize, T)| match self.seen[index].partial_cmp(&value) {
            Some(order) => self.comparison.holds(order as i8, 0),
            None => self.comparison == Comparison::NE,
        };
        self.awaited.iter().filter(holds).map(|&(index, _)| index).collect()
    }

    /// Empty only if every variable is excluded.
    fn await_some(&mut self) -> Vec<usize> {
        wait::until(|| {
            Some(self.satisfied()).filter(|found| !found.is_empty() || self.awaited.is_empty())
        })
    }

    pub fn all(mut self) {
        while !self.awaited.is_empty() {
            let done = self.await_some();
            self.awaited.retain(|(index, _)| done.binary_search(index).is_err());
        }
    }

    pub fn any(mut self) -> usize {
        let found = self.await_some();
        found.get(random_below(found.len())).copied().unwrap_or(usize::MAX)
    }

    /// # Safety
    /// `indices` must be null or have room for every variable.
    pub unsafe fn some(mut self, indices: *mut usize) -> usize {
        let found = self.await_some();
        if !found.is_empty() {
            check::not_null(self.routine, "indices", indices);
            // SAFETY: the array is not null, so it has room for every variable.
            unsafe { indices.copy_from(found.as_ptr(), found.len()) };
        }
        found.len()
    }
}
