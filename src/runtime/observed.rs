//! Shows the program's calls to the checker and the profiler. Nothing here runs while they are off.

use super::instance;
use crate::base::current::JobRef;
use crate::base::fatal::Routine;
use crate::tools::checker::{self, Checker};
use crate::tools::profiler::format::Category;
use crate::tools::{self, ObservedCall};

/// A call in progress, with the checker if that is on.
pub(super) struct Observer {
    pub observed: ObservedCall,
    checker: Option<JobRef<Checker>>,
}

impl Observer {
    /// `None` while the tools are off.
    #[inline(always)]
    pub fn begin(routine: Routine, category: Category) -> Option<Self> {
        tools::are_on().then(|| Self::new(routine, category, 0))
    }

    #[cold]
    #[inline(never)]
    pub fn new(routine: Routine, category: Category, bytes: usize) -> Self {
        instance::running(routine);
        Self {
            observed: ObservedCall::begin(routine, category, bytes),
            checker: checker::current(),
        }
    }
}

/// A call that the checker may be watching.
pub(super) trait Checked {
    fn check<T>(&self, check: impl FnOnce(&Checker, &ObservedCall) -> T) -> Option<T>;
}

impl Checked for Observer {
    #[inline(always)]
    fn check<T>(&self, check: impl FnOnce(&Checker, &ObservedCall) -> T) -> Option<T> {
        self.checker.map(|checker| check(&checker, &self.observed))
    }
}

impl<C: Checked> Checked for Option<C> {
    #[inline(always)]
    fn check<T>(&self, check: impl FnOnce(&Checker, &ObservedCall) -> T) -> Option<T> {
        self.as_ref()?.check(check)
    }
}

/// Shows a call that the tools need not see the end of.
#[inline(always)]
pub(super) fn call(routine: Routine, check: impl FnOnce(&Checker, &ObservedCall)) {
    #[cold]
    #[inline(never)]
    fn slowly(routine: Routine, check: impl FnOnce(&Checker, &ObservedCall)) {
        Observer::new(routine, Category::Order, 0).check(check);
    }
    if tools::are_on() {
        slowly(routine, check);
    }
}
