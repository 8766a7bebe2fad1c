//! Reporting a finding.

use super::problem::Problem;
use super::{Checker, tally};
use crate::base::fatal::{self, Routine};
use crate::base::{hash, lock};
use crate::tools::ObservedCall;
use crate::tools::site::{Site, SiteId};
use rustc_hash::FxBuildHasher;
use std::fmt::Display;
use std::hash::BuildHasher;

/// One line of a finding.
pub(super) struct Evidence {
    /// A PE, and one of its calls.
    call: Option<(usize, SiteId)>,
    remark: String,
}

impl Evidence {
    pub fn text(remark: String) -> Self {
        Self { call: None, remark }
    }

    /// Adds what the call did.
    pub fn which(self, remark: impl Display) -> Self {
        Self { remark: format!(" {remark}"), ..self }
    }
}

impl Checker {
    pub(super) fn looks_for(&self, problem: Problem) -> bool {
        !self.ignored.covers(problem, &[])
    }

    /// Ends the job, unless the finding is silenced or the user has chosen to go on.
    #[cold]
    pub(super) fn report(&self, problem: Problem, what: &str, evidence: &[Evidence], fix: &str) {
        // These are all found in the init, and differ only in their words.
        let subject = (problem, (problem == Problem::Mpi).then_some(what));
        let calls: Vec<_> = evidence.iter().map(|line| line.call).collect();
        // Naming the calls is slow, and a loop may repeat its mistake millions of times.
        if !self.looks_for(problem)
            || !lock(&self.reported).insert(FxBuildHasher.hash_one((subject, &calls)))
        {
            return;
        }
        let sites: Vec<_> = calls.iter().map(|call| self.site_of((*call)?)).collect();
        let known = sites.iter().flatten().filter(|site| !site.module.is_empty());
        let mut places: Vec<_> = known.map(Site::place).collect();
        if self.ignored.covers(problem, &places) {
            return;
        }
        let name = problem.name();
        let silencer = match places.first().and_then(|place| place.split(' ').next()) {
            Some(place) => format!("{name}@{place}"),
            None => name.into(),
        };
        let lines = evidence.iter().zip(&sites).map(|(Evidence { call, remark }, site)| {
            match (call, site) {
                (Some((pe, _)), Some(site)) => format!("\n  PE {pe}: {site}{remark}"),
                (Some((pe, _)), None) => format!("\n  PE {pe}: a call{remark}"),
                (None, _) => format!("\n  {remark}"),
            }
        });
        let finding = format!("{name}: {what}{}\n  Fix: {fix}.", lines.collect::<String>());
        // PEs that wait for ever, or are in different collectives, cannot go on.
        let can_go_on = !matches!(problem, Problem::Deadlock | Problem::Collective);
        let tell = |options: &str| {
            Routine(&"check").warn(format_args!(
                "{finding}\n  RUSHMEM_CHECK_SEED={} repeats this order; \
                 RUSHMEM_CHECK_IGNORE={silencer} silences this{options}.",
                self.seed
            ))
        };
        if !self.goes_on {
            fatal::die(|| tell(if can_go_on { "; RUSHMEM_CHECK_CONTINUE=1 goes on" } else { "" }));
        }
        places.sort_unstable();
        places.dedup();
        let is_new =
            tally::add(&self.area, problem, hash(format!("{name} {:?} {places:?}", subject.1)));
        if !can_go_on {
            fatal::die(|| tell(""));
        }
        if is_new {
            tell("");
        }
    }

    /// Reports the call that this thread is in.
    pub fn report_call(&self, observed: &ObservedCall, problem: Problem, what: &str, fix: &str) {
        self.report(problem, what, &[self.call(observed.site)], fix);
    }

    /// A line of evidence for one of this PE's calls.
    pub(super) fn call(&self, site: SiteId) -> Evidence {
        self.call_of(self.me.pe, site)
    }

    pub(super) fn call_of(&self, pe: usize, site: SiteId) -> Evidence {
        Evidence { call: Some((pe, site)), remark: String::new() }
    }

    fn site_of(&self, (pe, site): (usize, SiteId)) -> Option<Site> {
        if pe == self.me.pe { Some(Site::numbered(site)) } else { self.area.site(pe, site) }
    }
}
