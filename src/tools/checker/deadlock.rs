//! Finding that no PE can go on.
//!
//! Each PE says when it is stuck: it holds no operation, and each of the program's threads is in a
//! long wait of ours or parked. PE 0 calls it a deadlock once it has seen all PEs stuck twice, with
//! no progress between, and with every waiting thread having looked at its condition again since.
//!
//! A PE that polls cannot be told from one that computes, so for it the checker prints only a hint.

use super::finding::Evidence;
use super::problem::Problem;
use super::{Checker, notes};
use crate::base::fatal::Routine;
use crate::base::service_thread::{self, ServiceThread};
use crate::sys::proc::threads::{self, Activity};
use crate::tools::reordering::Reordering;
use crate::tools::waits::{self, Status, Stuck, report};
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

const PERIOD: Duration = Duration::from_millis(250);
/// How many times each waiting thread must have looked, at four a second.
const LOOKS: u64 = 4;
/// How long a PE may only compute or poll before a swap on one of its words is pointed out.
const LONGEST_POLL: Duration = Duration::from_secs(5);

/// Threads that start no operation by themselves. The GPU proxy is not one: it acts for kernels.
const PASSIVE: &[ServiceThread] = &[
    ServiceThread::Watcher,
    ServiceThread::Network,
    ServiceThread::MockCard,
    ServiceThread::Pager,
    ServiceThread::Relay,
    ServiceThread::Checker,
    ServiceThread::Profiler,
];

pub struct DeadlockDetector {
    /// Threads that appeared during init, as those of UCX and PMIx do.
    helpers: Vec<i32>,
    looked_at: Instant,
    had_annotations: bool,
    /// The checker's count of steps, and since when it has stood there.
    progress: (u64, Instant),
    has_hinted: bool,
    /// On PE 0, each PE's state when all were first seen stuck.
    first_stuck: Option<Vec<Stuck>>,
}

impl DeadlockDetector {
    pub fn new(threads_before_init: &[i32]) -> Self {
        static HELPERS: std::sync::Mutex<Vec<i32>> = std::sync::Mutex::new(Vec::new());
        let mut helpers = crate::base::lock(&HELPERS);
        helpers.extend(threads::ids().into_iter().filter(|id| !threads_before_init.contains(id)));
        Self {
            helpers: helpers.clone(),
            looked_at: Instant::now(),
            had_annotations: false,
            progress: (0, Instant::now()),
            has_hinted: false,
            first_stuck: None,
        }
    }

    pub fn look(&mut self, checker: &Checker, is_holding: bool) {
        if self.looked_at.elapsed() < PERIOD {
            return;
        }
        self.looked_at = Instant::now();
        self.hint_if_polling(checker);
        let (locks, stuck) = (checker.held_locks(), self.own_state().filter(|_| !is_holding));
        let has_annotations = stuck.is_some() || !locks.is_empty();
        if has_annotations | std::mem::replace(&mut self.had_annotations, has_annotations) {
            waits::annotate(
                locks,
                stuck,
                stuck.map(|_| notes::aimed_at(checker.me.pe)).unwrap_or_default(),
            );
        }
        match stuck {
            Some(_) if checker.me.pe == 0 && checker.looks_for(Problem::Deadlock) => {
                self.check_all_pes(checker)
            }
            _ => self.first_stuck = None,
        }
    }

    fn hint_if_polling(&mut self, checker: &Checker) {
        let steps = checker.steps.load(Relaxed);
        if steps != self.progress.0 {
            self.progress = (steps, Instant::now());
        }
        if self.has_hinted
            || self.progress.1.elapsed() < LONGEST_POLL
            || !checker.looks_for(Problem::Deadlock)
        {
            return;
        }
        if let Some(swap) =
            notes::aimed_at(checker.me.pe).into_iter().find(|note| note.word.is_some())
        {
            self.has_hinted = true;
            Routine(&"check").warn(format_args!(
                "hint: this PE has written nothing for {} s. If the job is polling in vain, the cause \
                 may be that the checker swapped two operations, as a network may\n  {swap}",
                LONGEST_POLL.as_secs()
            ));
        }
    }

    fn own_state(&self) -> Option<Stuck> {
        let (blocked, mut stuck) = waits::blocked_threads()?;
        for thread in
            threads::ids().into_iter().filter(|id| !blocked.contains(id)).map(threads::describe)
        {
            match thread.activity {
                _ if service_thread::is_any(&thread.name, PASSIVE) => {}
                Activity::Listening if self.helpers.contains(&thread.id) => {}
                Activity::Parked => stuck.progress += thread.switches + thread.id as u64,
                _ => return None,
            }
        }
        Some(stuck)
    }

    fn check_all_pes(&mut self, checker: &Checker) {
        let statuses = waits::gather();
        let states: Option<Vec<_>> = statuses.iter().map(|status| status.stuck).collect();
        let Some(states) = states.filter(|states| states.len() == checker.me.n_pes()) else {
            self.first_stuck = None;
            return;
        };
        let is_unchanged =
            |first: &Vec<Stuck>| first.iter().zip(&states).all(|(a, b)| a.progress == b.progress);
        let first = self.first_stuck.take().filter(is_unchanged).unwrap_or_else(|| states.clone());
        if first.iter().zip(&states).all(|(first, now)| now.looks >= first.looks + LOOKS) {
            checker.report_deadlock(&statuses);
        }
        self.first_stuck = Some(first);
    }
}

impl Checker {
    fn report_deadlock(&self, statuses: &[Status]) {
        const USUAL_FIX: &str = "look for a call that one of these PEs skipped, made out of order, or aimed at the wrong PE";
        let all = || statuses.iter().flat_map(|status| &status.reorderings);
        let is_awaited = |note: &&Reordering| {
            note.word.as_ref().is_some_and(|word| statuses[note.target].awaits(word))
        };
        let (what, causes, fix) = match all().find(is_awaited) {
            Some(swap) => (
                "every PE is waiting, after the checker swapped two operations, as a network may",
                vec![swap],
                format!("call {} between the two", swap.missing),
            ),
            None => {
                let causes = notes::likeliest(all());
                let or_else = "; or add the missing fence or quiet, if a PE relied on that order";
                let fix = [USUAL_FIX, if causes.is_empty() { "" } else { or_else }].concat();
                ("every PE is waiting, and nothing is in flight", causes, fix)
            }
        };
        let lines = report::lines(statuses, self.me.n_pes()).into_iter();
        let lines = lines.chain(causes.iter().map(ToString::to_string));
        self.report(Problem::Deadlock, what, &lines.map(Evidence::text).collect::<Vec<_>>(), &fix);
    }
}
