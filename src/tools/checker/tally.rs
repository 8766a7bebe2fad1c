//! The findings of a job that goes on after them. PE 0's area holds a key for each, so that only
//! the first PE to meet one reports it, and a count for each kind.

use super::area::{Area, COUNTS, KEY_SLOTS, KEYS};
use super::notes;
use super::problem::Problem;
use crate::base::current::JobRef;
use crate::base::fatal::Routine;
use crate::conduit::Amo;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

/// Whether this process has summarized a job that had findings. It outlives finalize.
static HAS_SUMMARIZED_FINDINGS: AtomicBool = AtomicBool::new(false);

/// Returns whether the finding is new to the job.
pub fn add(area: &Area, problem: Problem, key: u64) -> bool {
    // An empty slot holds 0.
    let key = key.max(1);
    let slots = (0..KEY_SLOTS).map(|step| KEYS + (key as usize).wrapping_add(step) % KEY_SLOTS);
    let mut found = slots.map(|slot| area.fetch(0, slot, Amo::CompareSwap(0, key)));
    let is_new = found.find(|&held| held == 0 || held == key) != Some(key);
    if is_new {
        area.fetch(0, COUNTS + problem as usize, Amo::Add(1));
    }
    is_new
}

fn counts(area: &Area) -> [u64; Problem::ALL.len()] {
    let mut counts = [0; _];
    area.read(0, COUNTS, &mut counts);
    counts
}

/// Has PE 0 say what the job found, once. Comes when no PE can find more.
pub fn summarize() {
    let is_due = |checker: &JobRef<super::Checker>| checker.goes_on && checker.me.pe == 0;
    let Some(checker) = super::current().filter(is_due) else { return };
    let counts = counts(&checker.area);
    let total: u64 = counts.iter().sum();
    if total == 0 || checker.has_summarized.swap(true, Relaxed) {
        return;
    }
    HAS_SUMMARIZED_FINDINGS.store(true, Relaxed);
    let kinds = Problem::ALL.into_iter().zip(counts).filter(|&(_, count)| count != 0);
    let kinds: Vec<_> =
        kinds.map(|(problem, count)| format!("{count} {}", problem.name())).collect();
    let plural = if total == 1 { "" } else { "s" };
    Routine(&"check").warn(format_args!("summary: {total} finding{plural}: {}", kinds.join(", ")));
}

/// The status for a process that has finalized, and is exiting with `status`.
pub fn exit_status(status: u8) -> u8 {
    status.max(HAS_SUMMARIZED_FINDINGS.load(Relaxed).into())
}

/// The status for a job that the program ends with `status`.
pub fn global_exit_status(status: u8) -> u8 {
    let has_findings =
        |checker: JobRef<super::Checker>| checker.goes_on && counts(&checker.area) != [0; _];
    if status != 0 || !super::current().is_some_and(has_findings) {
        return status;
    }
    // The program itself has not failed.
    notes::forget();
    1
}
