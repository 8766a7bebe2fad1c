//! Statuses in words, with one line for PEs that wait alike.

use super::{Awaited, Status, Wait};
use std::collections::{BTreeMap, BTreeSet};

const MOST_LINES: usize = 40;

/// As in `PEs 0-3, 7`. They must ascend.
pub fn list_pes(pes: &[usize]) -> String {
    const MOST_RUNS: usize = 12;
    let runs = pes.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    });
    let mut runs: Vec<_> = runs.collect();
    if runs.len() > MOST_RUNS {
        runs.truncate(MOST_RUNS);
        runs.push(format!("... ({} in all)", pes.len()));
    }
    format!("PE{} {}", if pes.len() == 1 { "" } else { "s" }, runs.join(", "))
}

/// `statuses` ascend, and may lack some of the job's PEs.
pub fn lines(statuses: &[Status], n_pes: usize) -> Vec<String> {
    let mut groups: BTreeMap<_, (Vec<usize>, u64)> = BTreeMap::new();
    for status in statuses {
        for Wait { site, seconds, awaited } in &status.waits {
            let (pes, longest) = groups.entry((site, awaited)).or_default();
            pes.push(status.pe);
            pes.dedup();
            *longest = (*longest).max(*seconds);
        }
    }
    let mut groups: Vec<_> = groups.into_iter().collect();
    groups.sort_by_key(|(_, (pes, _))| pes[0]);
    let describe = |((site, awaited), (pes, seconds)): &((_, &Awaited), (Vec<_>, _))| {
        let cause = cause(awaited, statuses, n_pes);
        format!("{}: {seconds} s in {site}, {cause}", list_pes(pes))
    };
    let mut lines: Vec<_> = groups.iter().take(MOST_LINES).map(describe).collect();
    if groups.len() > MOST_LINES {
        lines.push(format!("and {} more waits", groups.len() - MOST_LINES));
    }
    let known: BTreeSet<_> = statuses.iter().map(|status| status.pe).collect();
    let running: Vec<_> =
        statuses.iter().filter(|status| status.waits.is_empty()).map(|status| status.pe).collect();
    let unknown: Vec<_> = (0..n_pes).filter(|pe| !known.contains(pe)).collect();
    for (pes, state) in [
        (running, "running, or in no wait of more than a moment"),
        (unknown, "on another node; run `rushmem waits` there"),
    ] {
        lines.extend((!pes.is_empty()).then(|| format!("{}: {state}", list_pes(&pes))));
    }
    lines
}

fn cause(awaited: &Awaited, statuses: &[Status], n_pes: usize) -> String {
    let absent = |members: &mut dyn Iterator<Item = usize>| {
        let alike = statuses
            .iter()
            .filter(|status| status.waits.iter().any(|wait| wait.awaited == *awaited));
        let present: BTreeSet<_> = alike.map(|status| status.pe).collect();
        let mut absent: Vec<_> = members.filter(|pe| !present.contains(pe)).collect();
        absent.sort_unstable();
        if absent.is_empty() {
            "members that are on another team".into()
        } else {
            list_pes(&absent)
        }
    };
    match awaited {
        Awaited::Condition(condition) => format!("waiting until {condition}"),
        Awaited::Lock { offset, name } => {
            let holder = statuses.iter().find_map(|status| {
                let held = status.locks.iter().find(|lock| lock.offset == *offset)?;
                Some(format!(", which PE {} took by {}", status.pe, held.site))
            });
            format!("waiting for the lock {name}{}", holder.unwrap_or_default())
        }
        Awaited::Members { triplet, sync } => {
            let who = triplet.map_or("the rest of its team".into(), |(start, stride, size)| {
                absent(&mut (0..size as isize).map(|rank| start.wrapping_add_signed(rank * stride)))
            });
            let sync = sync.as_ref().map(|name| format!(" (its pSync is {name})"));
            format!("waiting for {who}{}", sync.unwrap_or_default())
        }
        Awaited::Finalize => format!("waiting for {} to finalize", absent(&mut (0..n_pes))),
        Awaited::Transfer => "moving data".into(),
    }
}
