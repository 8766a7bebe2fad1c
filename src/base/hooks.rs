//! The only way by which a lower layer calls a higher one.
//!
//! Waiting and ending a job are needed by every layer, yet must involve the network, the launcher,
//! the tools and the GPU. `abi/hooks.rs` fills this table once, when the library is loaded. Each
//! hook does nothing if its part of the library is not in use.

use super::current::Current;
use std::ffi::c_int;
use std::time::Duration;

pub struct Hooks {
    /// Polls the network once. Waits call it only after `wait::set_has_network(true)`.
    pub drive_network: fn(),
    /// The same for a program's own polling loop. Returns how many of the loop's next turns need not.
    pub drive_network_lazily: fn() -> u32,
    /// Called after a wait has yielded, unless PEs outnumber cores, with whether another task ran.
    pub after_yield: fn(bool),
    /// Called four times a second during a long wait, with its length, and with `None` at its end.
    pub on_long_wait: fn(Option<Duration>),
    /// Says what this node's PEs wait for, when another node asks. It must not use the network.
    pub describe_waits: fn() -> Vec<u8>,
    /// Completes a put or get and returns true, if one of its buffers is in GPU memory. The local
    /// buffer must be valid for the transfer's bytes.
    pub try_gpu_transfer: unsafe fn(Transfer) -> bool,

    // The rest end a job, and are listed in the order in which a failure calls them.
    /// Words for the end of a fatal error, which say where the program made the call.
    pub describe_call_site: fn() -> String,
    /// Whether this process is the one to print an error, before the PEs share any memory.
    pub claim_error_report: fn() -> bool,
    /// Called with the status by the one process of this node that ends the job.
    pub on_job_end: fn(u8),
    /// Called by a thread that is about to end its process because some PE has failed.
    pub on_failure: fn(),
    /// Called when this process starts to end early, before any exit handler.
    pub on_exit_begun: fn(),
    /// Called with the status after the streams are flushed, just before `_exit`.
    pub before_exit: fn(u8),
}

/// A contiguous put or get, whose arguments have not been checked.
#[derive(Clone, Copy)]
pub struct Transfer {
    /// The name of the routine that the program called.
    pub routine: &'static &'static str,
    /// The context's handle.
    pub context: usize,
    pub is_put: bool,
    pub symmetric: usize,
    pub local: usize,
    pub bytes: usize,
    pub pe: c_int,
}

/// For code that runs before the library's constructors.
static DO_NOTHING: Hooks = Hooks {
    drive_network: || (),
    drive_network_lazily: || 0,
    after_yield: |_| (),
    on_long_wait: |_| (),
    describe_waits: Vec::new,
    try_gpu_transfer: |_| false,
    describe_call_site: String::new,
    claim_error_report: || true,
    on_job_end: |_| (),
    on_failure: || (),
    on_exit_begun: || (),
    before_exit: |_| (),
};

static INSTALLED: Current<Hooks> = Current::none();

pub fn install(hooks: &'static Hooks) {
    INSTALLED.set(Some(hooks));
}

#[inline]
pub fn get() -> &'static Hooks {
    INSTALLED.get().unwrap_or(&DO_NOTHING)
}
