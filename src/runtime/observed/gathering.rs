//! Collectives, around which the tools hold rounds of their own.

use super::{Checked, Seen};
use crate::runtime::collectives::{self, Among};
use crate::runtime::{lifetime, undefined};
use crate::sys::fatal::Routine;
use crate::tools::checker::{Attendance, Checker};
use crate::tools::event::{Collective, Extent, Kind, Meeting};
use crate::tools::profiler::format::Category;
use crate::tools::profiler::{self, blame};
use crate::tools::{self, Visit};

/// A collective in progress. The rounds come when this is made and when it is dropped.
pub struct Gathering {
    seen: Seen,
    routine: Routine,
    among: Among,
    meeting: Meeting,
    attendance: Option<Attendance>,
}

impl Gathering {
    /// `None` while the tools are off. `describe` gets this PE's rank and the number of members.
    #[inline(always)]
    pub fn begin(
        routine: Routine,
        among: Among,
        describe: impl FnOnce(usize, usize) -> Collective,
    ) -> Option<Box<Self>> {
        #[cold]
        #[inline(never)]
        fn begin(
            routine: Routine,
            among: Among,
            describe: impl FnOnce(usize, usize) -> Collective,
        ) -> Box<Gathering> {
            let meeting = among.meeting(routine);
            let rank =
                meeting.members.rank(lifetime::running(routine).me.pe).expect("a member calls");
            Gathering::new(routine, among, meeting, describe(rank, meeting.members.size))
        }
        tools::are_on().then(|| begin(routine, among, describe))
    }

    /// For a call with no buffers.
    #[inline(always)]
    pub fn plain(
        routine: Routine,
        among: Among,
        kind: Kind,
        numbers: &[(&'static str, i64)],
    ) -> Option<Box<Self>> {
        Self::begin(routine, among, |_, _| Collective::new(kind, numbers))
    }

    fn new(routine: Routine, among: Among, meeting: Meeting, call: Collective) -> Box<Self> {
        let seen = Seen::new(routine, Category::Collective, call.source.bytes());
        seen.visit.spreads(meeting.members, &call);
        let attendance = seen.check(|checker, visit| {
            let work = match among {
                Among::Team(_) => 0,
                Among::ActiveSet { sync, work, .. } => {
                    collectives::checked_sync_key(routine, sync);
                    let sync_value = if undefined::follows_open_mpi() { -1 } else { 0 };
                    // SAFETY: the word is symmetric, or in a loaded library.
                    unsafe { checker.check_psync(visit, sync, sync_value) };
                    work
                }
            };
            let attendance = checker.arrive(visit, meeting, call, work);
            among.run(routine, |party| checker.confer(routine, party, &attendance));
            attendance
        });
        Box::new(Self { seen, routine, among, meeting, attendance })
    }

    /// For a collect, which learns its length from the other members.
    pub fn fills(&self, dest: Extent) {
        if let Some(attendance) = &self.attendance {
            self.seen.check(|checker, _| checker.fill(attendance, dest));
        }
    }
}

impl Drop for Gathering {
    fn drop(&mut self) {
        let Self { routine, among, meeting, .. } = *self;
        if let Some(stays) =
            profiler::is_on().then(|| blame::note(meeting, &self.seen.visit)).flatten()
        {
            among.run(routine, |party| {
                blame::settle(routine, &self.seen.visit, (meeting, party), &stays)
            });
        }
        if let Some(attendance) = &self.attendance {
            self.seen.check(|checker, _| checker.adjourn(attendance));
        }
    }
}

impl Checked for Box<Gathering> {
    #[inline(always)]
    fn check<T>(&self, check: impl FnOnce(&Checker, &Visit) -> T) -> Option<T> {
        self.seen.check(check)
    }
}
