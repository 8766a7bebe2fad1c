//! The protocol by which a PE has another PE of its node act for it.
//!
//! Each PE has one mailbox, for one request at a time. It writes the request, stores the target's
//! number in `target` (`Release`) and rings the target's `arrivals`. The target loads its number
//! (`Acquire`), acts, stores zero (`Release`) and rings the mailbox's `completion`. So the request
//! and its data belong to the target while `target` is not zero, and otherwise to the sender.

use crate::base::bell::Bell;
use crate::base::primitives::AtomicU32;
use crate::base::wait;
use std::sync::atomic::Ordering::{Acquire, Release};

/// All zeros is an idle mailbox.
#[derive(Default)]
#[repr(C)]
pub struct Mailbox {
    /// One more than the number of the PE that must act, or zero.
    target: AtomicU32,
    completion: Bell,
    /// Rung by any PE that has a request for this mailbox's owner.
    pub arrivals: Bell,
}

impl Mailbox {
    /// Hands the request over to `target`, whose own mailbox is `theirs`, and waits until it has
    /// acted. `meanwhile` runs now and then.
    pub fn call(&self, target: u32, theirs: &Self, meanwhile: impl Fn()) {
        self.target.store(target + 1, Release);
        theirs.arrivals.ring();
        wait::until_rung(&self.completion, || {
            meanwhile();
            (self.target.load(Acquire) == 0).then_some(())
        });
    }

    /// Runs `act` if the request here is for `server`, and returns whether it was. Only one of a
    /// server's threads may be here at a time.
    pub fn serve(&self, server: u32, act: impl FnOnce()) -> bool {
        let is_for_server = self.target.load(Acquire) == server + 1;
        if is_for_server {
            act();
            self.target.store(0, Release);
            self.completion.ring();
        }
        is_for_server
    }
}
