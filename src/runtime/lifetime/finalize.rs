//! Stopping the library.

use crate::base::fatal::Routine;
use crate::base::{large_stack, lock};
use crate::boot::job::PeState;
use crate::collective::active_set;
use crate::collective::members::Members;
use crate::collective::network::{Exchange, Leaders, check_all_received};
use crate::collective::node::group::Purpose;
use crate::conduit::{ipc, network};
use crate::runtime::heap;
use crate::runtime::instance::{
    CURRENT, FORMED, INITS, Inits, Instance, Phase, enter, is_over, is_running, running,
};
use crate::runtime::observed::{Checked, Observer};
use crate::runtime::teams::collectives;
use crate::runtime::teams::{context, team};
use crate::segment::address;
use crate::tools::profiler::format::Category;
use crate::tools::waits::{self, Awaited};
use crate::tools::{self, checker, profiler};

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
        collectives::barrier_all(routine);
        return;
    }
    *inits = Inits { open: 0, start_pes_is_open: false };
    leave_job_with(routine, &instance, |checker, observed| checker.check_finalize(observed));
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
    CURRENT.set(None);
    // The launched job's instance is kept for later inits.
    let Some(instance) = lock(&FORMED).take() else { return };
    if let Some(network) = instance.network {
        network.shut_down();
    }
    instance.me.retire();
}

pub(super) fn leave_job(routine: Routine, instance: &Instance) {
    leave_job_with(routine, instance, |_, _| ());
}

fn leave_job_with(
    routine: Routine,
    instance: &Instance,
    check: impl FnOnce(&checker::Checker, &tools::ObservedCall),
) {
    let (me, observer) = (instance.me, Observer::begin(routine, Category::Collective));
    observer.check(check);
    observer.check(|checker, _| checker.deliver_everything());
    ipc::quiet();
    if let Some(network) = instance.network {
        network.begin_shutdown();
    }
    let leaders = Leaders::new(me, Members::all(me.n_pes()), || network::channel("finalize", &[]));
    let wait_for_other_nodes = || {
        if let Some(leaders) = &leaders {
            if me.spans_nodes() && leaders.own_members().pe(0) == me.pe {
                Exchange::begin(leaders, routine, Purpose::Sync).disseminate([], |none, _, _| none);
            }
            me.boot_barrier(routine);
        }
    };
    waits::during(&|| (routine, Awaited::Finalize), || {
        me.finalize_barrier();
        wait_for_other_nodes();
    });
    // The last accesses have now been reported, and a finding may need any PE to name its call.
    if observer.check(|checker, _| checker.read_mail()).is_some() {
        checker::stop();
        me.boot_barrier(routine);
        wait_for_other_nodes();
    }
    if let Some(leaders) = &leaders {
        // First, because a peer that has been told goodbye may start its next job.
        check_all_received(routine, leaders.network);
        leaders.network.finish_shutdown();
    }
    drop(observer);
    tools::summarize();
    profiler::close();
    me.own_record().set_state(PeState::Finalized);
    enter(Phase::Finalized);
    log::info!("finalized");
}
