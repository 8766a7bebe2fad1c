//! Counts of one-sided operations, for the programs that read them.
//!
//! Counting closes the fast path, so that every operation takes the slow one, which records it.
//! Other programs pay nothing.

use super::context::Call;
use super::lifetime;
use crate::conduit::{self, network};
use crate::segment::address;
use crate::tools::checker;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

static COUNTING: AtomicBool = AtomicBool::new(false);

/// One context's.
pub(super) struct Counters {
    writes: AtomicU64,
    reads: AtomicU64,
}

impl Counters {
    pub const fn new() -> Self {
        Self { writes: AtomicU64::new(0), reads: AtomicU64::new(0) }
    }

    pub fn reset(&self) {
        self.writes.store(0, Relaxed);
        self.reads.store(0, Relaxed);
    }
}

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

pub(super) fn record(call: Call, is_read: bool, world_pe: usize) {
    if let Some(counters) = COUNTING.load(Relaxed).then(|| call.counters()).flatten() {
        (if is_read { &counters.reads } else { &counters.writes }).fetch_add(1, Relaxed);
        let me = lifetime::running(call.routine).me;
        match me.seat_of(world_pe) {
            Some(seat) => me.count_received(seat),
            None => network::required().count(world_pe),
        }
    }
}

/// Where the program's imports did not give it away, as with `dlsym`, counting starts here.
pub fn read(call: Call) -> Counts {
    let me = lifetime::running(call.routine).me;
    enable();
    let count =
        |of: fn(&Counters) -> &AtomicU64| call.counters().map_or(0, |it| of(it).load(Relaxed));
    let counts = Counts {
        writes: count(|it| &it.writes),
        reads: count(|it| &it.reads),
        received: me.job.received(me.seat).load(Relaxed),
    };
    // So that all that was issued has also completed.
    if let Some(checker) = checker::current() {
        checker.complete(checker::Scope::All);
    }
    conduit::quiet_network();
    counts
}
