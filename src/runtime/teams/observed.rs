//! Collectives, around which the tools hold rounds of their own.

use super::team_or_set;
use super::team_or_set::TeamOrSet;
use crate::base::fatal::Routine;
use crate::runtime::observed::{Checked, Observer};
use crate::runtime::{instance, undefined};
use crate::tools::checker::{CheckedCollective, Checker};
use crate::tools::event::{Collective, CollectiveId, Extent, Kind};
use crate::tools::profiler::format::Category;
use crate::tools::profiler::{self, blame};
use crate::tools::{self, ObservedCall};

/// A collective in progress. The rounds come when this is made and when it is dropped.
pub struct ObservedCollective {
    observer: Observer,
    routine: Routine,
    team_or_set: TeamOrSet,
    collective_id: CollectiveId,
    checked: Option<CheckedCollective>,
}

impl ObservedCollective {
    /// `None` while the tools are off. `describe` gets this PE's rank and the number of members.
    #[inline(always)]
    pub fn begin(
        routine: Routine,
        team_or_set: TeamOrSet,
        describe: impl FnOnce(usize, usize) -> Collective,
    ) -> Option<Box<Self>> {
        #[cold]
        #[inline(never)]
        fn begin(
            routine: Routine,
            team_or_set: TeamOrSet,
            describe: impl FnOnce(usize, usize) -> Collective,
        ) -> Box<ObservedCollective> {
            let collective_id = team_or_set.collective_id(routine);
            let rank = collective_id
                .members
                .rank(instance::running(routine).me.pe)
                .expect("a member calls");
            ObservedCollective::new(
                routine,
                team_or_set,
                collective_id,
                describe(rank, collective_id.members.size),
            )
        }
        tools::are_on().then(|| begin(routine, team_or_set, describe))
    }

    /// For a call with no buffers.
    #[inline(always)]
    pub fn plain(
        routine: Routine,
        team_or_set: TeamOrSet,
        kind: Kind,
        numbers: &[(&'static str, i64)],
    ) -> Option<Box<Self>> {
        Self::begin(routine, team_or_set, |_, _| Collective::new(kind, numbers))
    }

    fn new(
        routine: Routine,
        team_or_set: TeamOrSet,
        collective_id: CollectiveId,
        call: Collective,
    ) -> Box<Self> {
        let observer = Observer::new(routine, Category::Collective, call.source.bytes());
        observer.observed.spreads(collective_id.members, &call);
        let checked = observer.check(|checker, observed| {
            let work = match team_or_set {
                TeamOrSet::Team(_) => 0,
                TeamOrSet::ActiveSet { sync, work, .. } => {
                    team_or_set::checked_sync_key(routine, sync);
                    let sync_value = if undefined::follows_open_mpi() { -1 } else { 0 };
                    // SAFETY: the word is symmetric, or in a loaded library.
                    unsafe { checker.check_psync(observed, sync, sync_value) };
                    work
                }
            };
            let checked = checker.begin_collective(observed, collective_id, call, work);
            team_or_set.run(routine, |comm| checker.compare_with_members(routine, comm, &checked));
            checked
        });
        Box::new(Self { observer, routine, team_or_set, collective_id, checked })
    }

    /// For a collect, which learns its length from the other members.
    pub fn fills(&self, dest: Extent) {
        if let Some(checked) = &self.checked {
            self.observer.check(|checker, _| checker.fill(checked, dest));
        }
    }
}

impl Drop for ObservedCollective {
    fn drop(&mut self) {
        let Self { routine, team_or_set, collective_id, .. } = *self;
        if let Some(durations) = profiler::is_on()
            .then(|| blame::record(collective_id, &self.observer.observed))
            .flatten()
        {
            team_or_set.run(routine, |comm| {
                blame::compare_durations(
                    routine,
                    &self.observer.observed,
                    (collective_id, comm),
                    &durations,
                )
            });
        }
        if let Some(checked) = &self.checked {
            self.observer.check(|checker, _| checker.end_collective(checked));
        }
    }
}

impl Checked for Box<ObservedCollective> {
    #[inline(always)]
    fn check<T>(&self, check: impl FnOnce(&Checker, &ObservedCall) -> T) -> Option<T> {
        self.observer.check(check)
    }
}
