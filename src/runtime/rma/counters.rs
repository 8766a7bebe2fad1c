//! Counts of one-sided operations, for the programs that read them.
//!
//! Counting closes the fast path, so that every operation takes the slow one, which records it.
//! Other programs pay nothing.

use crate::conduit::{self, network};
use crate::runtime::instance;
use crate::runtime::teams::context::{Call, Counters};
use crate::segment::address;
use crate::tools::checker;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

static COUNTING: AtomicBool = AtomicBool::new(false);

pub struct Counts {
    pub writes: u64,
    pub reads: u64,
    /// By this PE, from any.
    pub received: u64,
}

pub fn enable() {
    if !COUNTING.swap(true, Relaxed) {
        address::close_fast_path();
    }
}

pub fn record(call: Call, is_read: bool, world_pe: usize) {
    if let Some(counters) = COUNTING.load(Relaxed).then(|| call.counters()).flatten() {
        (if is_read { &counters.reads } else { &counters.writes }).fetch_add(1, Relaxed);
        let me = instance::running(call.routine).me;
        match me.local_rank_of(world_pe) {
            Some(local_rank) => me.count_received(local_rank),
            None => network::required().lane(call.lane()).count(world_pe),
        }
    }
}

/// Where the program's imports did not give it away, as with `dlsym`, counting starts here.
pub fn read(call: Call) -> Counts {
    let me = instance::running(call.routine).me;
    enable();
    let count = |of: fn(&Counters) -> &AtomicU64| {
        call.counters().map_or(0, |counters| of(counters).load(Relaxed))
    };
    let counts = Counts {
        writes: count(|counters| &counters.writes),
        reads: count(|counters| &counters.reads),
        received: me.job.received(me.local_rank).load(Relaxed),
    };
    // So that all that was issued has also completed.
    if let Some(checker) = checker::current() {
        checker.complete(checker::Scope::All);
    }
    conduit::quiet_network();
    counts
}
