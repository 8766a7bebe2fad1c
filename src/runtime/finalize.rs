//! Stopping the library.

use super::lifetime::{
    CURRENT, INITS, Inits, Instance, LAUNCHED, Phase, enter, is_over, is_running, running,
};
use super::observed::{Checked, Seen};
use super::{context, heap, team};
use crate::boot::job::Presence;
use crate::collective::active_set;
use crate::collective::group::Purpose;
use crate::collective::members::Members;
use crate::collective::span::Span;
use crate::conduit::ipc;
use crate::conduit::network::{self};
use crate::segment::address;
use crate::sys::fatal::Routine;
use crate::sys::{large_stack, lock};
use crate::tools::profiler::format::Category;
use crate::tools::waits::{self, Awaited};
use crate::tools::{self, checker, profiler};
use std::ptr;

/// Whether the next finalize is the one that releases everything.
pub fn has_one_user() -> bool {
    is_running() && lock(&INITS).open == 1
}

pub fn finalize(routine: Routine) {
    if !is_over() {
        large_stack::ensure(|| close(routine));
    }
}

fn close(routine: Routine) {
    let instance = running(routine);
    let mut inits = lock(&INITS);
    if inits.open > 1 {
        inits.open -= 1;
        team::barrier_all(routine);
        return;
    }
    *inits = Inits { open: 0, start_pes_is_open: false };
    depart_with(routine, instance, |checker, visit| checker.check_finalize(visit));
    checker::close();
    waits::close();
    heap::stop_threads();
    address::close();
    context::close();
    team::close();
    active_set::close_all();
    heap::close();
    network::set_current(None);
    // SAFETY: every table that leads into the window has just been closed.
    unsafe { instance.window.close() };
    if LAUNCHED.get().is_some_and(|launched| ptr::eq(launched, instance)) {
        return CURRENT.set(None);
    }
    // SAFETY: init leaked it, and every table that referred to it is closed. The standard forbids
    // finalize to overlap any other call.
    let instance = unsafe { CURRENT.reclaim() }.expect("the library was running");
    if let Some(network) = instance.network {
        network.shut_down();
    }
    instance.me.retire();
}

pub(super) fn depart(routine: Routine, instance: &Instance) {
    depart_with(routine, instance, |_, _| ());
}

fn depart_with(
    routine: Routine,
    instance: &Instance,
    check: impl FnOnce(&checker::Checker, &tools::Visit),
) {
    let (me, seen) = (instance.me, Seen::begin(routine, Category::Collective));
    seen.check(check);
    seen.check(|checker, _| checker.deliver_everything());
    ipc::quiet();
    if let Some(network) = instance.network {
        network.begin_departure();
    }
    let span = Span::new(me, Members::all(me.n_pes()), || network::channel("finalize"));
    let meet_other_hosts = || {
        if let Some(span) = &span {
            if me.spans_hosts() && span.rank == span.own_ranks().start {
                span.talk(routine, Purpose::Sync).disseminate([], |none, _, _| none);
            }
            me.muster(routine);
        }
    };
    waits::during(&|| (routine, Awaited::Finalize), || {
        me.depart();
        meet_other_hosts();
    });
    // The last accesses have now been reported, and a finding may need any PE to name its call.
    if seen.check(|checker, _| checker.read_mail()).is_some() {
        checker::stop();
        me.muster(routine);
        meet_other_hosts();
    }
    if let Some(span) = &span {
        span.network.finish_departure();
    }
    drop(seen);
    tools::summarize();
    profiler::close();
    me.own_seat().set_presence(Presence::Finalized);
    enter(Phase::Finalized);
    log::info!("finalized");
}
