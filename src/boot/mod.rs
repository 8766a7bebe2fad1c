//! Who am I, and where are the others: joining a job.

mod directory;
pub mod exchange;
pub mod file_offer;
mod foreign;
pub mod job;
mod membership;
mod pmi;
pub(crate) mod pmix;
mod roll_call;
mod store;
pub mod ticket;
mod turnstile;
pub mod unique_id;
mod ward;
mod watcher;

pub use foreign::{finish_start_up, say_farewell};
pub use membership::{Membership, retire_all};
pub use store::LauncherStore;

#[cfg(feature = "fuzzing")]
pub mod fuzzing {
    pub use super::foreign::Launcher;
    pub use super::pmi::Pmi;
    pub use super::store::read_parts;
}

use crate::sys::ending;
use crate::sys::fatal::{self, Routine, fail};
use job::Job;
use std::sync::OnceLock;

static LAUNCHED: OnceLock<&'static Membership> = OnceLock::new();

/// The job that this process was launched in, or one of its own if it had no launcher.
pub fn launched(routine: Routine) -> &'static Membership {
    LAUNCHED.get_or_init(|| {
        if let Some(redeemed) = ticket::redeem() {
            let (job, file, pe) = redeemed.unwrap_or_else(|problem| fail!(routine, "{problem}"));
            return Membership::take_seat(routine, job, file, pe);
        }
        foreign::join(routine)
            .unwrap_or_else(|| Membership::found(routine, 0, |file| Job::create(file, 1)))
    })
}

/// Makes a failure that comes before any init end the whole job, without waiting for other PEs.
pub fn prepare_to_fail() {
    if ending::has_job() {
        return;
    }
    if ticket::is_present() {
        launched(Routine(&"start-up"));
    } else if !foreign::connect_quietly() {
        fatal::set_pe(0);
    }
}
