//! Which PE the others wait for in a collective: the one that spends least time in it.
//!
//! That needs no common clock, only an extra round to compare durations. While the waits are
//! short, one round serves many calls.

use crate::collective::group::{Closed, Purpose};
use crate::collective::party::Party;
use crate::sys::fatal::Routine;
use crate::sys::lock;
use crate::tools::Visit;
use crate::tools::event::Meeting;
use rustc_hash::{FxBuildHasher, FxHashMap};
use std::sync::Mutex;

/// With one more word, as many as a round carries.
const BATCH: usize = 13;
/// From this wait on, a round after each call costs little.
const LONG_WAIT: u64 = 100_000;
/// A group's first calls are compared at once, since it may make no more.
const FIRST_CALLS: u64 = 32;
const PE_BITS: u32 = 24;

/// One member's part in one collective.
#[derive(Clone, Copy)]
pub struct Stay {
    duration: u64,
    is_profiled: bool,
}

/// Every member's ledger has the same length and the same flag.
#[derive(Default)]
struct Ledger {
    calls: u64,
    stays: Vec<Stay>,
    waits_are_short: bool,
}

static LEDGERS: Mutex<FxHashMap<Meeting, Ledger>> =
    Mutex::new(FxHashMap::with_hasher(FxBuildHasher));

/// Notes a call's duration. If it returns a batch, every member must `settle` its own.
pub fn note(meeting: Meeting, visit: &Visit) -> Option<Vec<Stay>> {
    let duration = visit.elapsed().min(u64::MAX >> PE_BITS);
    let mut ledgers = lock(&LEDGERS);
    let ledger = ledgers.entry(meeting).or_default();
    ledger.calls += 1;
    ledger.stays.push(Stay { duration, is_profiled: visit.is_profiled });
    let can_wait = ledger.waits_are_short && ledger.calls > FIRST_CALLS;
    (!can_wait || ledger.stays.len() == BATCH).then(|| std::mem::take(&mut ledger.stays))
}

pub fn settle(
    routine: Routine,
    visit: &Visit,
    (meeting, party): (Meeting, &mut Party),
    stays: &[Stay],
) -> Result<(), Closed> {
    let me = meeting.members.pe(party.rank()) as u64;
    // The last word's least is the longest duration of all.
    let mut mine = [!stays.iter().map(|stay| stay.duration).max().unwrap_or(0); BATCH + 1];
    mine.iter_mut().zip(stays).for_each(|(word, stay)| *word = stay.duration << PE_BITS | me);
    let least = party.fold(routine, Purpose::Tool, mine, u64::min)?;
    for (least, stay) in least.iter().zip(stays).filter(|(_, stay)| stay.is_profiled) {
        let (pe, wait) = (least & ((1 << PE_BITS) - 1), stay.duration - (least >> PE_BITS));
        if let Some(recorder) = visit.thread.recorder() {
            recorder.blame(pe as usize, wait);
        }
    }
    lock(&LEDGERS).entry(meeting).or_default().waits_are_short = !least[BATCH] < LONG_WAIT;
    Ok(())
}

pub fn forget(meeting: Meeting) {
    lock(&LEDGERS).remove(&meeting);
}

pub(super) fn forget_all() {
    lock(&LEDGERS).clear();
}
