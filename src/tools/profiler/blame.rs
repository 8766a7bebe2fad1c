//! Which PE the others wait for in a collective: the one that spends least time in it.
//!
//! That needs no common clock, only an extra round to compare durations. While the waits are
//! short, one round serves many calls.

use crate::base::fatal::Routine;
use crate::base::lock;
use crate::collective::comm::Comm;
use crate::collective::node::group::{Closed, Purpose};
use crate::tools::ObservedCall;
use crate::tools::event::CollectiveId;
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
pub struct CallDuration {
    duration: u64,
    is_profiled: bool,
}

/// The calls whose durations have not been compared yet. Every member has as many, and the same
/// flag.
#[derive(Default)]
struct PendingCalls {
    calls: u64,
    durations: Vec<CallDuration>,
    waits_are_short: bool,
}

static PENDING: Mutex<FxHashMap<CollectiveId, PendingCalls>> =
    Mutex::new(FxHashMap::with_hasher(FxBuildHasher));

/// Records a call's duration. If it returns a batch, every member must pass its own to
/// `compare_durations`.
pub fn record(collective_id: CollectiveId, observed: &ObservedCall) -> Option<Vec<CallDuration>> {
    let duration = observed.elapsed().min(u64::MAX >> PE_BITS);
    let mut all = lock(&PENDING);
    let pending = all.entry(collective_id).or_default();
    pending.calls += 1;
    pending.durations.push(CallDuration { duration, is_profiled: observed.is_profiled });
    let can_wait = pending.waits_are_short && pending.calls > FIRST_CALLS;
    (!can_wait || pending.durations.len() == BATCH).then(|| std::mem::take(&mut pending.durations))
}

pub fn compare_durations(
    routine: Routine,
    observed: &ObservedCall,
    (collective_id, comm): (CollectiveId, &mut Comm),
    durations: &[CallDuration],
) -> Result<(), Closed> {
    let me = collective_id.members.pe(comm.rank()) as u64;
    // The last word's least is the longest duration of all.
    let mut mine = [!durations.iter().map(|call| call.duration).max().unwrap_or(0); BATCH + 1];
    mine.iter_mut().zip(durations).for_each(|(word, call)| *word = call.duration << PE_BITS | me);
    let least = comm.fold(routine, Purpose::Tool, mine, u64::min)?;
    for (least, call) in least.iter().zip(durations).filter(|(_, call)| call.is_profiled) {
        let (pe, wait) = (least & ((1 << PE_BITS) - 1), call.duration - (least >> PE_BITS));
        if let Some(recorder) = observed.thread.recorder() {
            recorder.blame(pe as usize, wait);
        }
    }
    lock(&PENDING).entry(collective_id).or_default().waits_are_short = !least[BATCH] < LONG_WAIT;
    Ok(())
}

pub fn forget(collective_id: CollectiveId) {
    lock(&PENDING).remove(&collective_id);
}

pub(super) fn forget_all() {
    lock(&PENDING).clear();
}
