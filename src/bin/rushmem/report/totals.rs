//! Sums over a profile's PEs, as the tables that both the summary and the page show.

use super::load::Profile;
use super::units::{bytes, percent, time};
use rushmem::internal::tools::profiler::format::{Category, PeProfile, SiteTotals};
use rushmem::internal::tools::waits::report::list_pes;
use serde::Serialize;
use std::cmp::Reverse;
use std::collections::BTreeMap;

#[derive(Serialize)]
pub struct Table {
    pub title: &'static str,
    pub headings: &'static [&'static str],
    /// How many of the first columns are text. The rest are numbers.
    pub text_columns: usize,
    /// The most important first.
    pub rows: Vec<Vec<String>>,
}

pub struct Totals {
    pub overview: Vec<String>,
    pub tables: [Table; 3],
}

pub fn waiting(pe: &PeProfile, is_counted: impl Fn(Category) -> bool) -> u64 {
    pe.sites.iter().filter(|site| is_counted(site.category)).map(|site| site.time).sum()
}

/// For each PE, how long the others waited for it in collectives.
pub fn awaited(profile: &Profile) -> BTreeMap<usize, u64> {
    let mut awaited = BTreeMap::new();
    for peer in profile.pes.iter().flat_map(|file| &file.peers) {
        *awaited.entry(peer.pe).or_default() += peer.awaited;
    }
    awaited
}

impl Totals {
    pub fn of(profile: &Profile) -> Self {
        let all_time = profile.pes.iter().map(PeProfile::profiled).sum();
        let by_routine = Table {
            title: "By routine",
            headings: &["Routine", "Calls", "Bytes", "Time", "Of the run"],
            text_columns: 1,
            rows: call_rows(profile, all_time, |site| vec![site.routine.clone()]),
        };
        let by_site = Table {
            title: "By call site",
            headings: &["Routine", "Called at", "Calls", "Bytes", "Time", "Of the run"],
            text_columns: 2,
            rows: call_rows(profile, all_time, |site| {
                vec![site.routine.clone(), site.place.clone()]
            }),
        };
        Self {
            overview: overview(profile, all_time),
            tables: [by_routine, by_site, by_pe(profile)],
        }
    }
}

fn call_rows(
    profile: &Profile,
    all_time: u64,
    key: fn(&SiteTotals) -> Vec<String>,
) -> Vec<Vec<String>> {
    let mut sums: BTreeMap<_, [u64; 3]> = BTreeMap::new();
    for site in profile.pes.iter().flat_map(|file| &file.sites) {
        let sum = sums.entry(key(site)).or_default();
        *sum = [sum[0] + site.calls, sum[1] + site.bytes, sum[2] + site.time];
    }
    let mut sums: Vec<_> = sums.into_iter().collect();
    sums.sort_by_key(|(_, [.., time])| Reverse(*time));
    let row = |(key, [calls, moved, spent]): (Vec<_>, [u64; 3])| {
        [key, vec![calls.to_string(), bytes(moved), time(spent), percent(spent, all_time)]].concat()
    };
    sums.into_iter().map(row).collect()
}

fn by_pe(profile: &Profile) -> Table {
    let awaited = awaited(profile);
    let awaited = |pe: &PeProfile| awaited.get(&pe.pe).copied().unwrap_or(0);
    let mut pes: Vec<_> = profile.pes.iter().collect();
    pes.sort_by_key(|pe| Reverse(awaited(pe).max(waiting(pe, Category::is_waiting))));
    let row = |pe: &PeProfile| {
        let kinds = [Category::Collective, Category::Wait, Category::Lock];
        let mut row = vec![format!("PE {}", pe.pe)];
        row.extend(kinds.map(|kind| time(waiting(pe, |category| category == kind))));
        row.extend([percent(waiting(pe, Category::is_waiting), pe.profiled()), time(awaited(pe))]);
        row
    };
    Table {
        title: "Waiting by PE",
        headings: &["PE", "Collectives", "Waits", "Locks", "Of its run", "Others waited for it"],
        text_columns: 1,
        rows: pes.into_iter().map(row).collect(),
    }
}

fn overview(profile: &Profile, all_time: u64) -> Vec<String> {
    let sum = |is_counted: fn(Category) -> bool| {
        profile.pes.iter().map(|pe| waiting(pe, is_counted)).sum()
    };
    let mut lines = vec![format!(
        "{} PE{} ran for {}, {} of it in OpenSHMEM and {} in collectives, waits and locks. Times below are summed over PEs.",
        profile.n_pes,
        if profile.n_pes == 1 { "" } else { "s" },
        time(profile.elapsed()),
        percent(sum(|_| true), all_time),
        percent(sum(Category::is_waiting), all_time),
    )];
    if let Some(paused) = profile.pes.iter().map(|pe| pe.paused).max().filter(|&paused| paused != 0)
    {
        lines.push(format!(
            "shmem_pcontrol had profiling off for up to {}, which the counts and shares leave out.",
            time(paused)
        ));
    }
    if profile.pes.len() > 1 {
        lines.push(culprit(profile, sum(Category::is_waiting)));
    }
    lines.extend(profile.warnings.iter().cloned());
    let mut open: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for pe in profile.pes.iter().filter(|file| !file.finished) {
        for site in pe.open_calls.iter().map(|call| &pe.sites[call.0 as usize]) {
            let pes = open.entry((&site.routine, &site.place)).or_default();
            pes.push(pe.pe);
            pes.dedup();
        }
    }
    let describe = |((routine, place), pes): (_, Vec<_>)| {
        format!("{}: last seen in {routine} at {place}.", list_pes(&pes))
    };
    lines.extend(open.into_iter().take(5).map(describe));
    lines
}

fn culprit(profile: &Profile, all_waiting: u64) -> String {
    let awaited = awaited(profile);
    let attributed: u64 = awaited.values().sum();
    // Waits on flags and locks name no PE, but a PE that holds others up does little waiting.
    if attributed < all_waiting / 4 {
        let mut waits: Vec<_> =
            profile.pes.iter().map(|pe| (waiting(pe, Category::is_waiting), pe.pe)).collect();
        waits.sort_unstable();
        let ((least, pe), (median, _)) = (waits[0], waits[waits.len() / 2]);
        if least < median / 2 {
            return format!(
                "The others probably wait for PE {pe}: it waited {}, and a typical PE {}.",
                time(least),
                time(median)
            );
        }
    }
    // A PE is named if it caused twice an even share of the waiting or, with few PEs, most of it.
    let notable = (2 * attributed / profile.n_pes as u64).min(attributed * 2 / 3);
    match awaited
        .into_iter()
        .max_by_key(|&(_, time)| time)
        .filter(|&(_, awaited)| awaited > notable && attributed >= all_waiting / 4)
    {
        Some((pe, wait)) => format!(
            "The others wait most for PE {pe}: {}, or {} of the time lost to late arrivals at collectives.",
            time(wait),
            percent(wait, attributed)
        ),
        None => "No one PE keeps the others waiting.".into(),
    }
}
