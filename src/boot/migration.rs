//! Separating unbound PEs that Linux has put on one processor while another is idle.
//!
//! Two such PEs yield to each other at every wait, which makes a barrier a hundred times as slow. The
//! scheduler is slow to move either, since each has always just run.

use super::LocalPe;
use crate::sys::{clock, cpus};
use std::cell::Cell;

/// The least time between a PE's attempts to move, in seconds. Other programs may be on every
/// processor.
const MOVE_PERIOD: f64 = 1e-3;

thread_local! {
    /// The PE, in the thread that started it, if that thread may run on several processors.
    static UNBOUND: Cell<Option<&'static LocalPe>> = const { Cell::new(None) };
    static NEXT_MOVE: Cell<f64> = const { Cell::new(0.0) };
}

/// Lets this thread's waits move it.
pub fn allow(me: &'static LocalPe) {
    UNBOUND.set(Some(me).filter(|_| cpus::allowed().len() > 1));
    me.own_record().set_cpu(cpus::current());
}

/// Says where this PE is. If a yield has let another task run, and a PE was last seen here, it moves to the
/// next processor that has none. It stays unbound.
pub fn after_yield(was_displaced: bool) {
    let Some(me) = UNBOUND.get() else { return };
    let here = cpus::current();
    me.own_record().set_cpu(here);
    let pes_on = |cpu| me.job.records().iter().filter(|record| record.cpu() == Some(cpu)).count();
    if !was_displaced || pes_on(here) < 2 || clock::seconds() < NEXT_MOVE.get() {
        return;
    }
    NEXT_MOVE.set(clock::seconds() + MOVE_PERIOD);
    let allowed = cpus::allowed();
    let (before, after) = allowed.split_at(allowed.partition_point(|&cpu| cpu <= here));
    if let Some(&free) = after.iter().chain(before).find(|&&cpu| pes_on(cpu) == 0) {
        me.own_record().set_cpu(free);
        // A failure only leaves the thread where it was.
        let _ = cpus::bind(&[free]).and_then(|()| cpus::bind(&allowed));
    }
}
