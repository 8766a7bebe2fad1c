//! The thread that ends this PE when the job ends, whatever the program is doing, and that
//! notices the deaths that nobody else would report.

use super::job::Presence;
use super::{Membership, roll_call};
use crate::sys::background::Duty;
use crate::sys::fatal::Routine;
use crate::sys::{ending, last_thread, lock, process};
use std::sync::atomic::Ordering::Acquire;
use std::sync::{Arc, Barrier, Once};
use std::thread;
use std::thread::JoinHandle;
use std::time::Duration;

const LIFELINE_PERIOD: Duration = Duration::from_millis(100);
/// When every PE hits the same error, the one that prints it may be just behind the first to exit.
const LAST_WORDS: Duration = Duration::from_millis(100);

pub(super) fn start(routine: Routine, me: &'static Membership) -> JoinHandle<()> {
    let has_started = Arc::new(Barrier::new(2));
    let started = has_started.clone();
    let watch = move || {
        let lifeline = &me.own_seat().lifeline;
        lifeline.hold();
        started.wait();
        while !me.is_retired.load(Acquire) {
            if let Some(status) = me.job.verdict().await_status(LIFELINE_PERIOD) {
                thread::sleep(LAST_WORDS);
                if !me.is_retired.load(Acquire) {
                    ending::leave(status);
                }
            }
            check_lifelines(me);
            if let Some(ward) = lock(&me.ward).as_mut() {
                ward.look_after(&me.job);
            }
            exit_if_program_has_ended();
        }
        lifeline.let_go();
        me.job.detach();
    };
    let watcher = Duty::Watcher.start(routine, watch);
    has_started.wait();
    watcher
}

/// A process exits when its last thread ends, which ours would prevent.
fn exit_if_program_has_ended() {
    static EXIT: Once = Once::new();
    if last_thread::has_ended() {
        // On another thread, so that this one watches while the exit handlers run.
        EXIT.call_once(|| {
            if thread::Builder::new().spawn(|| process::exit(0)).is_err() {
                process::exit(0);
            }
        });
    }
}

/// Our own launcher reports its PEs' deaths, with their causes. Without it, each PE watches the
/// next one that is still there.
fn check_lifelines(me: &Membership) {
    let (job, verdict) = (me.job, me.job.verdict());
    if job.launcher().is_cut() || roll_call::starter_has_ended() {
        verdict.decide(1, || ());
    }
    if job.launcher().was_held() {
        return;
    }
    for seat in job.seats()[me.seat + 1..].iter().chain(&job.seats()[..me.seat]) {
        let pe = seat.pe();
        if !seat.lifeline.is_cut() {
            return;
        }
        if seat.casualty().is_some() {
            job.mark_casualty();
            let cause = format_args!("PE {pe} ended without finalizing; it was killed or crashed");
            verdict.decide(1, || Routine(&"job").warn(cause));
        }
        seat.set_presence(Presence::Gone);
    }
}
