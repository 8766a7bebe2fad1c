//! Shows the program's calls to the checker and the profiler. Nothing here runs while they are off.

use super::collectives::Among;
use super::context::Call;
use super::lifetime::{self, Node};
use super::team::{self, TeamHandle};
use super::{check, heap};
use crate::collective::group::Purpose;
use crate::conduit::{self, Amo, Completion, Strides, network};
use crate::segment::address::{Access, Place};
use crate::sys::fatal::{Routine, fail};
use crate::sys::settings::Settings;
use crate::tools::checker::{self, Area, Attendance, Checker, Problems};
use crate::tools::event::{Action, Collective, Extent, Kind, Meeting, Operation, Signal};
use crate::tools::profiler::format::Category;
use crate::tools::profiler::{self, Direction, blame};
use crate::tools::{self, Visit};
use std::sync::atomic::AtomicI64;
use std::sync::atomic::Ordering::Relaxed;

/// `SHMEM_SYNC_VALUE` in the program's header.
pub static SYNC_VALUE: AtomicI64 = AtomicI64::new(0);

/// Collective. Comes last in an init.
pub(super) fn open(routine: Routine, node: &'static Node, threads_before_init: Vec<i32>) {
    let Settings { check, check_seed, check_ignore, .. } = &node.settings;
    if *check {
        let ignored =
            Problems::parse(check_ignore).unwrap_or_else(|error| fail!(routine, "{error}"));
        let (area, heap_offset) = heap::reserve_for_checker(routine, Area::bytes(node.me.n_pes()));
        let seed = check_seed.unwrap_or_else(|| fastrand::u64(..1_000_000));
        let [seed] = team::run(routine, TeamHandle::WORLD, |world| {
            world.merge(routine, Purpose::Tool, [seed], |[ours], _, [theirs]| [ours.min(theirs)])
        });
        checker::open(
            routine,
            node.me,
            checker::Start { area, heap_offset, seed, ignored, threads_before_init },
        );
    }
    tools::open(routine, node.me, &node.settings, || {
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

impl Checked for Box<Gathering> {
    #[inline(always)]
    fn check<T>(&self, check: impl FnOnce(&Checker, &Visit) -> T) -> Option<T> {
        self.seen.check(check)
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

/// The target of a one-sided operation that the tools are to perform.
#[derive(Clone, Copy)]
pub(super) struct Observed {
    pub call: Call,
    pub pe: usize,
    pub address: usize,
    pub place: Place,
}

impl Observed {
    pub fn plus(self, bytes: usize) -> Self {
        Self { address: self.address + bytes, place: self.place.plus(bytes as isize), ..self }
    }

    fn operation(self, action: Action, alignment: usize, completion: Completion) -> Operation {
        let Self { call, pe, address, place } = self;
        Operation {
            context: call.context.0,
            pe,
            address,
            place,
            alignment,
            action,
            completion,
            signal: None,
        }
    }

    /// # Safety
    /// The action's local buffer must be valid until it completes.
    #[inline(never)]
    pub unsafe fn perform(self, action: Action, alignment: usize, completion: Completion) {
        // SAFETY: passed on to the caller.
        unsafe { perform(self.call, self.operation(action, alignment, completion), false) }
    }

    /// # Safety
    /// `source` must be valid for `bytes` until the put completes.
    pub unsafe fn put<T>(self, source: *const T, bytes: usize, completion: Completion) {
        let action = Action::Put { source: source.cast(), strides: contiguous(bytes) };
        // SAFETY: passed on to the caller.
        unsafe { self.perform(action, align_of::<T>(), completion) }
    }

    /// # Safety
    /// `dest` must be valid for `bytes` until the get completes.
    pub unsafe fn get<T>(self, dest: *mut T, bytes: usize, completion: Completion) {
        let action = Action::Get { dest: dest.cast(), strides: contiguous(bytes) };
        // SAFETY: passed on to the caller.
        unsafe { self.perform(action, align_of::<T>(), completion) }
    }

    /// Like `put`, and then updates the word at `signal`.
    ///
    /// # Safety
    /// As for `put`.
    pub unsafe fn put_signal<T>(
        self,
        (source, bytes): (*const T, usize),
        (signal, update): (Self, Amo<u64>),
        completion: Completion,
    ) {
        let action = Action::Put { source: source.cast(), strides: contiguous(bytes) };
        let signal = Some(Signal { address: signal.address, place: signal.place, update });
        // SAFETY: passed on to the caller.
        unsafe {
            perform(
                self.call,
                Operation { signal, ..self.operation(action, align_of::<T>(), completion) },
                false,
            )
        }
    }

    /// Updates a counter at once, after all that this PE has put to it.
    #[inline(never)]
    pub fn count(self, operation: Amo<u64>) {
        let action = Action::Atomic { operation, width: 8, result: std::ptr::null_mut() };
        // SAFETY: there is no local buffer.
        unsafe { perform(self.call, self.operation(action, 8, Completion::Now), true) }
    }
}

fn contiguous(bytes: usize) -> Strides {
    Strides { block: bytes, blocks: 1, dest: bytes as isize, source: bytes as isize }
}

/// # Safety
/// The operation's local buffer must be valid until it completes.
#[inline(always)]
unsafe fn perform(call: Call, operation: Operation, is_counter: bool) {
    let (category, direction, bytes) = match operation.action {
        Action::Put { strides, .. } => {
            (Category::Put, Direction::To, strides.block * strides.blocks)
        }
        Action::Get { strides, .. } => {
            (Category::Get, Direction::From, strides.block * strides.blocks)
        }
        Action::Atomic { operation: Amo::Fetch, width, .. } => {
            (Category::Atomic, Direction::From, width)
        }
        Action::Atomic { width, .. } => (Category::Atomic, Direction::To, width),
    };
    let visit = Visit::begin(call.routine, category, bytes);
    visit.moves(operation.pe, direction, bytes);
    // SAFETY: passed on to the caller.
    unsafe {
        let Some(checker) = checker::current() else {
            operation.perform();
            if let Some(signal) = operation.signalling() {
                conduit::fence();
                signal.perform();
                let remote =
                    network::current().filter(|_| signal.place.mapped_on(signal.pe).is_none());
                remote.into_iter().for_each(|network| network.hurry(signal.pe));
            }
            return;
        };
        let complete = || checker.quiet(&visit, operation.context, Some(&[operation.pe]));
        is_counter.then(complete);
        checker.operate(&visit, operation);
        is_counter.then(complete);
    }
}

/// A collective in progress. The tools' own rounds come when this is made and when it is dropped.
pub(super) struct Gathering {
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
                    check::symmetric(routine, "pSync", sync, size_of::<i64>(), Access::Write);
                    // SAFETY: the word is symmetric.
                    unsafe { checker.check_psync(visit, sync, SYNC_VALUE.load(Relaxed)) };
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
        self.attendance
            .iter()
            .for_each(|it| _ = self.seen.check(|checker, _| checker.fill(it, dest)));
    }
}

impl Drop for Gathering {
    fn drop(&mut self) {
        let Self { routine, among, meeting, .. } = *self;
        let duration = self.seen.visit.elapsed();
        if let Some(durations) = profiler::is_on().then(|| blame::note(meeting, duration)).flatten()
        {
            among.run(routine, |party| {
                blame::settle(routine, &self.seen.visit, (meeting, party), &durations)
            });
        }
        self.attendance.iter().for_each(|it| _ = self.seen.check(|checker, _| checker.adjourn(it)));
    }
}

pub(super) fn destroy_team(routine: Routine, team: TeamHandle) {
    if tools::are_on() {
        call(routine, |checker, visit| checker.destroy_team(visit, team.0));
        blame::forget(Among::Team(team).meeting(routine));
    }
}
