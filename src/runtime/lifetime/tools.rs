//! Starting the checker and the profiler.

use crate::base::fatal::{Routine, fail};
use crate::base::settings::Settings;
use crate::collective::node::group::Purpose;
use crate::runtime::heap;
use crate::runtime::instance::Instance;
use crate::runtime::teams::context::ContextHandle;
use crate::runtime::teams::team::{self, TeamHandle};
use crate::tools;
use crate::tools::checker::{self, Area, Ignored};

const _: () = assert!(
    checker::DEFAULT_CONTEXT == ContextHandle::DEFAULT.0
        && checker::SHARED_TEAM == TeamHandle::SHARED.0
);

/// Collective. Comes last in an init.
pub(super) fn open(routine: Routine, instance: &Instance, threads_before_init: Vec<i32>) {
    let Settings { check, check_continue, check_seed, check_ignore, .. } = &*instance.settings;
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
