//! The kinds of finding, and how one is told.

use super::Checker;
use crate::sys::fatal::{self, Routine};
use crate::sys::spelling;
use crate::tools::Visit;
use crate::tools::site::{Site, SiteId};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Problem {
    Race,
    Domain,
    Buffer,
    Collective,
    Psync,
    Bounds,
    Freed,
    Alignment,
    Overlap,
    Argument,
    Context,
    Thread,
    Lock,
    Deadlock,
    Mpi,
}

/// In the order of `Problem`.
const NAMES: [&str; 15] = [
    "race",
    "domain",
    "buffer",
    "collective",
    "psync",
    "bounds",
    "freed",
    "alignment",
    "overlap",
    "argument",
    "context",
    "thread",
    "lock",
    "deadlock",
    "mpi",
];

#[derive(Clone, Copy)]
pub struct Problems(u16);

impl Problems {
    pub fn parse(list: &str) -> Result<Self, String> {
        let mut words =
            list.split(|c: char| c == ',' || c.is_whitespace()).filter(|it| !it.is_empty());
        words.try_fold(Self(0), |set, word| {
            let found = NAMES.iter().position(|name| name.eq_ignore_ascii_case(word));
            found.map(|bit| Self(set.0 | 1 << bit)).ok_or_else(|| {
                format!(
                    "RUSHMEM_CHECK_IGNORE has {word:?}, which is not a kind of finding{}; use {}",
                    spelling::suggestion(word, NAMES, 2),
                    NAMES.join(", ")
                )
            })
        })
    }
}

impl Checker {
    pub(super) fn looks_for(&self, problem: Problem) -> bool {
        self.ignored.0 & 1 << problem as u16 == 0
    }

    /// Ends the job, unless the user has chosen to ignore such problems.
    #[cold]
    pub(super) fn report(&self, problem: Problem, what: &str, evidence: &[String], fix: &str) {
        if !self.looks_for(problem) {
            return;
        }
        let (name, seed) = (NAMES[problem as usize], self.seed);
        let evidence: String = evidence.iter().map(|line| format!("\n  {line}")).collect();
        fatal::die(|| {
            Routine(&"check").warn(format_args!(
                "{name}: {what}{evidence}\n  Fix: {fix}.\n  \
                 RUSHMEM_CHECK_SEED={seed} repeats this order; RUSHMEM_CHECK_IGNORE={name} goes on."
            ))
        })
    }

    /// Reports the call that this thread is in.
    pub fn report_call(&self, visit: &Visit, problem: Problem, what: &str, fix: &str) {
        self.report(problem, what, &[self.call(visit.site)], fix);
    }

    /// A line of evidence for one of this PE's calls.
    pub(super) fn call(&self, site: SiteId) -> String {
        self.call_of(self.me.pe, site)
    }

    pub(super) fn call_of(&self, pe: usize, site: SiteId) -> String {
        let site =
            if pe == self.me.pe { Some(Site::numbered(site)) } else { self.area.site(pe, site) };
        site.map_or(format!("PE {pe}: a call"), |site| format!("PE {pe}: {site}"))
    }
}
