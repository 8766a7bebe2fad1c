//! Turning the profiler off and on, with `shmem_pcontrol`. That holds for all of a PE's threads.

use crate::base::lock;
use std::ffi::c_int;
use std::sync::Mutex;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

static IS_PAUSED: AtomicBool = AtomicBool::new(false);
/// The time in pauses that have ended, and when the present one began.
static PAUSES: Mutex<(Duration, Option<Instant>)> = Mutex::new((Duration::ZERO, None));

#[inline]
pub fn is_paused() -> bool {
    IS_PAUSED.load(Relaxed)
}

/// The levels are those that the standard recommends. It may come before init.
pub fn set_level(level: c_int) {
    {
        let (total, since) = &mut *lock(&PAUSES);
        if level <= 0 {
            since.get_or_insert_with(Instant::now);
        } else if let Some(since) = since.take() {
            *total += since.elapsed();
        }
        IS_PAUSED.store(level <= 0, Relaxed);
    }
    if level == 2 {
        super::save_unfinished();
    }
}

/// All the time that the profiler has been off in this process.
pub(super) fn time_paused() -> Duration {
    let (total, since) = *lock(&PAUSES);
    total + since.map(|since| since.elapsed()).unwrap_or_default()
}
