//! Connects each of `base::hooks` to the part of the library that serves it.

use super::callers;
use crate::base::fatal::Routine;
use crate::base::hooks::{self, Hooks};
use crate::boot::liveness::launcher_watch;
use crate::boot::{launcher, migration};
use crate::conduit::network;
use crate::gpu::api::host_api;
use crate::gpu::faults;
use crate::tools::{self, checker, waits};

static HOOKS: Hooks = Hooks {
    drive_network: network::drive_current,
    drive_network_lazily: network::drive_current_lazily,
    after_yield: migration::after_yield,
    on_long_wait: |waited| {
        // Code that was loaded later, with another header's codes, may be waiting for the wrong thing.
        if waited.is_some() {
            callers::confirm(Routine(&"wait"));
        }
        waits::on_long_wait(waited);
    },
    describe_waits: waits::describe_this_node,
    try_gpu_transfer: host_api::try_transfer,
    describe_call_site: checker::describe_call_site,
    claim_error_report: launcher_watch::claim_report,
    on_job_end: network::abort_other_nodes,
    on_failure: tools::on_failure,
    on_exit_begun: faults::stop_kernels,
    before_exit: |status| launcher::disconnect(status, Some(status)),
};

/// Runs before the library's other constructors, which may already end the job.
#[used]
#[unsafe(link_section = ".init_array.00101")]
static ON_LOAD: extern "C" fn() = {
    extern "C" fn on_load() {
        hooks::install(&HOOKS);
    }
    on_load
};
