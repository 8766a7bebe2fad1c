//! Shows the program's calls to the checker and the profiler. Nothing here runs while they are off.

mod gathering;
mod one_sided;

pub(super) use gathering::Gathering;
pub(super) use one_sided::Observed;

use super::collectives::Among;
use super::context::ContextHandle;
use super::heap;
use super::lifetime::{self, Instance};
use super::team::{self, TeamHandle};
use crate::collective::group::Purpose;
use crate::sys::fatal::{Routine, fail};
use crate::sys::settings::Settings;
use crate::tools::checker::{self, Area, Checker, Ignored};
use crate::tools::profiler::blame;
use crate::tools::profiler::format::Category;
use crate::tools::{self, Visit};

const _: () = assert!(
    checker::DEFAULT_CONTEXT == ContextHandle::DEFAULT.0
        && checker::SHARED_TEAM == TeamHandle::SHARED.0
);

/// Collective. Comes last in an init.
pub(super) fn open(routine: Routine, instance: &'static Instance, threads_before_init: Vec<i32>) {
    let Settings { check, check_continue, check_seed, check_ignore, .. } = &instance.settings;
    if *check {
        let ignored =
            Ignored::parse(check_ignore).unwrap_or_else(|error| fail!(routine, "{error}"));
        let (area, heap_offset) =
            heap::reserve_for_checker(routine, Area::bytes(instance.me.n_pes()));
        let seed = check_seed.unwrap_or_else(|| fastrand::u64(..1_000_000));
        let [seed] = team::run(routine, TeamHandle::WORLD, |world| {
            world.fold(routine, Purpose::Tool, [seed], u64::min)
        });
        checker::open(
            routine,
            instance.me,
            checker::Start {
                area,
                heap_offset,
                seed,
                ignored,
                goes_on: *check_continue,
                threads_before_init,
            },
        );
    }
    tools::open(routine, instance.me, &instance.settings, || {
        team::run(routine, TeamHandle::WORLD, |world| world.sync(routine))
    });
}

/// A call in progress, with the checker if that is on.
pub(super) struct Seen {
    visit: Visit,
    checker: Option<&'static Checker>,
}

impl Seen {
    /// `None` while the tools are off.
    #[inline(always)]
    pub fn begin(routine: Routine, category: Category) -> Option<Self> {
        tools::are_on().then(|| Self::new(routine, category, 0))
    }

    #[cold]
    #[inline(never)]
    fn new(routine: Routine, category: Category, bytes: usize) -> Self {
        lifetime::running(routine);
        Self { visit: Visit::begin(routine, category, bytes), checker: checker::current() }
    }
}

/// A call that the checker may be watching.
pub(super) trait Checked {
    fn check<T>(&self, check: impl FnOnce(&Checker, &Visit) -> T) -> Option<T>;
}

impl Checked for Seen {
    #[inline(always)]
    fn check<T>(&self, check: impl FnOnce(&Checker, &Visit) -> T) -> Option<T> {
        self.checker.map(|checker| check(checker, &self.visit))
    }
}

impl<C: Checked> Checked for Option<C> {
    #[inline(always)]
    fn check<T>(&self, check: impl FnOnce(&Checker, &Visit) -> T) -> Option<T> {
        self.as_ref()?.check(check)
    }
}

/// Shows a call that the tools need not see the end of.
#[inline(always)]
pub(super) fn call(routine: Routine, check: impl FnOnce(&Checker, &Visit)) {
    Seen::begin(routine, Category::Order).check(check);
}

pub(super) fn destroy_team(routine: Routine, team: TeamHandle) {
    if tools::are_on() {
        call(routine, |checker, visit| checker.destroy_team(visit, team.0));
        blame::forget(Among::Team(team).meeting(routine));
    }
}
