//! Joining a job: learning this PE's number, and where the other PEs are.

pub mod job;
pub mod launcher;
pub mod liveness;
mod local_pe;
pub mod migration;

pub use launcher::store::LauncherStore;
pub use launcher::{disconnect, finish_start_up};
pub use local_pe::{LocalPe, retire_all};

use crate::base::ending;
use crate::base::fatal::{self, Routine, fail};
use job::Job;
use launcher::inherited_job;
use std::sync::OnceLock;

static LAUNCHED: OnceLock<&'static LocalPe> = OnceLock::new();

/// The job that this process was launched in, or one of its own if it had no launcher.
pub fn launched(routine: Routine) -> &'static LocalPe {
    LAUNCHED.get_or_init(|| {
        if let Some(inherited) = inherited_job::open_inherited() {
            let (job, file, pe) = inherited.unwrap_or_else(|problem| fail!(routine, "{problem}"));
            return LocalPe::join(routine, job, file, pe);
        }
        launcher::join(routine)
            .unwrap_or_else(|| LocalPe::create_job(routine, 0, |file| Job::create(file, 1)))
    })
}

/// Makes a failure that comes before any init end the whole job, without waiting for other PEs.
pub fn prepare_to_fail() {
    if ending::has_job() {
        return;
    }
    if inherited_job::is_present() {
        launched(Routine(&"start-up"));
    } else if !launcher::connect_quietly() {
        fatal::set_pe(0);
    }
}
