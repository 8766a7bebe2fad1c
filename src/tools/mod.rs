//! The checker, the profiler, and the report of who waits for what.
//!
//! The runtime shows its calls to this layer only while a tool is on. One-sided operations find
//! that out on their slow path, so their fast path has no part in it.

mod allocations;
pub mod checker;
pub mod event;
pub mod names;
pub mod profiler;
mod reordering;
mod site;
mod symbols;
mod thread;
pub mod waits;

pub use checker::{exit_status, summarize};

use crate::base::ending;
use crate::base::fatal::Routine;
use crate::base::settings::Settings;
use crate::boot::LocalPe;
use crate::collective::members::Members;
use crate::segment::address;
use crate::sys::process::{self, Owner};
use crate::sys::signals;
use event::{Collective, Kind};
use profiler::format::Category;
use site::SiteId;
use std::ffi::{c_int, c_void};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use thread::Thread;

static ARE_ON: AtomicBool = AtomicBool::new(false);
/// Whether a call of this process has failed the usual checks, as stale data can make it do.
static HAS_BAD_CALL: AtomicBool = AtomicBool::new(false);
/// The process that turned them on.
static OWNER: Owner = Owner::nobody();

#[inline(always)]
pub fn are_on() -> bool {
    ARE_ON.load(Relaxed)
}

/// Which tools the settings ask for. The PEs of a job must agree.
pub fn wanted(settings: &Settings) -> u64 {
    u64::from(settings.check) | u64::from(settings.profile.is_some()) << 1
}

/// Comes last in an init, after the checker has started.
pub fn open(routine: Routine, me: &'static LocalPe, settings: &Settings, barrier: impl FnOnce()) {
    if wanted(settings) == 0 {
        return;
    }
    if let Some(folder) = &settings.profile {
        profiler::open(routine, me, folder, barrier);
    }
    if !ARE_ON.swap(true, Relaxed) {
        extern "C" fn at_exit(status: c_int, _: *mut c_void) {
            report_before_exit(status as u8 != 0);
        }
        extern "C" fn on_crash(signal: c_int) {
            signals::crash_after(signal, || report_before_exit(true));
        }
        OWNER.claim();
        address::close_fast_path();
        process::at_exit(at_exit);
        signals::handle_crashes(on_crash);
    }
}

pub fn on_failure() {
    report_before_exit(HAS_BAD_CALL.load(Relaxed));
}

fn report_before_exit(program_failed: bool) {
    if OWNER.is_this_process() {
        profiler::save_unfinished();
        if program_failed {
            checker::explain_failure();
        }
        if program_failed || ending::job_status().is_some() {
            checker::summarize();
        }
    }
}

/// One call of the program's, from its start until this is dropped.
pub struct ObservedCall {
    pub site: SiteId,
    thread: &'static Thread,
    /// Some routines are made of others, which do not count as calls.
    is_outermost: bool,
    /// Whether the profiler counts it.
    is_profiled: bool,
    timer: Option<profiler::Timer>,
}

impl ObservedCall {
    pub fn begin(routine: Routine, category: Category, bytes: usize) -> Self {
        let thread = Thread::current();
        let is_profiled = !profiler::control::is_paused();
        if let Some(site) = thread.inside.get() {
            return Self { site, thread, is_outermost: false, is_profiled, timer: None };
        }
        let site = thread.sites.borrow_mut().caller_of(routine);
        thread.inside.set(Some(site));
        if let Some(checker) = checker::current() {
            checker.enter(site, thread.id.get());
        }
        let timer = thread.recorder().and_then(|recorder| match is_profiled {
            true => Some(recorder.begin(site, category, bytes)),
            // Members that are still being profiled compare their durations with this one's.
            false => (category == Category::Collective).then(|| recorder.stopwatch()),
        });
        Self { site, thread, is_outermost: true, is_profiled, timer }
    }

    /// Counts bytes that this call moves to or from `pe`.
    pub fn moves(&self, pe: usize, direction: profiler::Direction, bytes: usize) {
        if let Some(recorder) = self.thread.recorder().filter(|_| self.is_profiled) {
            recorder.count_traffic(pe, direction, bytes);
        }
    }

    /// Counts a collective's source as sent straight to each member that needs it.
    pub fn spreads(&self, members: Members, call: &Collective) {
        let shares = if call.kind == Kind::AllToAll { members.size } else { 1 };
        let bytes = call.source.bytes() / shares;
        if bytes != 0 && profiler::is_on() {
            (0..members.size)
                .for_each(|rank| self.moves(members.pe(rank), profiler::Direction::To, bytes));
        }
    }

    /// Nanoseconds so far, if the call is timed.
    pub fn elapsed(&self) -> u64 {
        self.timer.as_ref().map_or(0, profiler::Timer::elapsed)
    }
}

impl Drop for ObservedCall {
    fn drop(&mut self) {
        if let Some(timer) = self.timer.take() {
            timer.stop();
        }
        if self.is_outermost {
            self.thread.inside.set(None);
            if let Some(checker) = checker::current() {
                checker.leave();
            }
        }
    }
}
