//! Fences and quiets.

use crate::conduit::{ipc, network};
use crate::runtime::observed::{Checked, Observer};
use crate::runtime::teams::context::Call;
use crate::runtime::{check, instance};
use crate::segment::address;
use crate::tools::profiler::format::Category;
use crate::tools::{self, checker};
use std::ffi::c_int;

/// Runs a fence or a quiet, after `check` if the checker is on.
#[inline(always)]
fn order(
    call: Call,
    check: fn(&checker::Checker, &tools::ObservedCall, usize),
    order: impl Fn(Call),
) {
    // Not a closure, whose captures would cost the fast path a stack frame.
    #[cold]
    #[inline(never)]
    fn slowly(
        call: Call,
        check: fn(&checker::Checker, &tools::ObservedCall, usize),
        order: impl Fn(Call),
    ) {
        call.check();
        let observer = Observer::begin(call.routine, Category::Order);
        observer.check(|checker, observed| check(checker, observed, call.context.0));
        order(call)
    }
    if address::fast_path_is_open() && call.is_known() {
        order(call)
    } else {
        slowly(call, check, order)
    }
}

#[inline(always)]
pub fn fence(call: Call) {
    order(call, checker::Checker::fence, |call| {
        ipc::fence();
        if let Some(network) = network::current() {
            network.lane(call.lane()).fence();
        }
    });
}

#[inline(always)]
pub fn quiet(call: Call) {
    order(call, |checker, observed, context| checker.quiet(observed, context, None), Call::quiet);
}

/// # Safety
/// `pes` must be valid for `count` elements.
pub unsafe fn quiet_pes(call: Call, pes: *const c_int, count: usize) {
    if call.team().is_none() || count == 0 {
        return;
    }
    check::bytes(call.routine, "npes", count, size_of::<c_int>());
    check::not_null(call.routine, "target_pes", pes);
    let (me, mut remote) = (instance::running(call.routine).me, Vec::new());
    let observer = Observer::begin(call.routine, Category::Order);
    for index in 0..count {
        // SAFETY: `pes` is valid for `count` elements.
        let pe = call.world_pe("target_pes entry", unsafe { pes.add(index).read() });
        observer.check(|checker, observed| checker.quiet(observed, call.context.0, Some(&[pe])));
        remote.extend(me.local_rank_of(pe).is_none().then_some(pe));
    }
    ipc::quiet();
    if let Some(network) = network::current() {
        network.lane(call.lane()).quiet_pes(remote);
    }
}
