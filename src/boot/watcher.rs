//! The thread that ends this PE when the job ends, whatever the program is doing.

use super::Membership;
use crate::sys::{ending, signals};
use std::time::Duration;
use std::{io, thread};

const LIFELINE_PERIOD: Duration = Duration::from_millis(200);
/// When every PE hits the same error, the one that prints it may be just behind the first to exit.
const LAST_WORDS: Duration = Duration::from_millis(100);

pub(super) fn start(me: &'static Membership) -> io::Result<()> {
    let watch = move || loop {
        if let Some(status) = me.job.verdict().await_status(LIFELINE_PERIOD) {
            thread::sleep(LAST_WORDS);
            ending::leave(status);
        }
        check_lifelines(me);
    };
    // The program's signals must go to the program's threads.
    signals::with_all_blocked(|| thread::Builder::new().name("rushmem".into()).spawn(watch))
        .map(drop)
}

/// Ends the job if its launcher has died.
pub(super) fn check_lifelines(me: &Membership) {
    if me.job.launcher().is_cut() {
        ending::end_job(1, || ());
    }
}
