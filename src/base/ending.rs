//! Ending the whole job early, with one status and at most one message.
//!
//! A node's processes share one word. The first to fail stores its status there, prints its
//! message, and then sets `ANNOUNCED` (`Release`) and wakes every watcher thread. The others leave
//! only once they have loaded that bit (`Acquire`), so that no launcher kills the job before the
//! message.

use super::current::Current;
use super::hooks;
use super::primitives::Futex;
use crate::sys::process::{self, Owner};
use crate::sys::stdio;
use std::sync::atomic::AtomicI32;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::thread;
use std::time::Duration;

const CLAIMED: u32 = 1 << 8;
const ANNOUNCED: u32 = 1 << 9;

/// The job's exit status, in memory that all its processes share. The first to set it wins.
#[derive(Default)]
#[repr(C, align(64))]
pub struct JobExit(Futex);

impl JobExit {
    /// Ends the job with `status`, unless it has ended already. Only the winner's `explain` runs,
    /// and it finishes before any process leaves.
    pub fn set_once(&self, status: u8, explain: impl FnOnce()) {
        let claimed = CLAIMED | u32::from(status);
        if self.0.word.compare_exchange(0, claimed, Relaxed, Relaxed).is_ok() {
            explain();
            self.0.word.store(claimed | ANNOUNCED, Release);
            self.0.wake_all();
        }
    }

    /// Makes `await_status` return early.
    pub fn wake_watchers(&self) {
        self.0.wake_all();
    }

    /// The status, as soon as one has been claimed.
    pub fn status(&self) -> Option<u8> {
        let word = self.0.word.load(Acquire);
        (word != 0).then_some(word as u8)
    }

    /// Waits at most `timeout` for the message to be printed, and returns any status.
    pub fn await_status(&self, timeout: Duration) -> Option<u8> {
        let word = self.0.word.load(Acquire);
        if word & ANNOUNCED == 0 {
            self.0.sleep(word, timeout);
        }
        self.status()
    }
}

static JOB_EXIT: Current<JobExit> = Current::none();
static JOB_OWNER: Owner = Owner::nobody();
/// The thread that is running `exit` for an ended job, or 0.
static EXITING_THREAD: AtomicI32 = AtomicI32::new(0);

/// Makes this process's failures the job's.
pub fn set_job(job_exit: Option<&'static JobExit>) {
    JOB_OWNER.claim();
    JOB_EXIT.set(job_exit);
}

pub fn has_job() -> bool {
    job_exit().is_some()
}

fn job_exit() -> Option<&'static JobExit> {
    JOB_EXIT.get().filter(|_| JOB_OWNER.is_this_process())
}

/// The job's status, if it has ended early.
pub fn job_status() -> Option<u8> {
    job_exit()?.status()
}

/// Ends the job with `status`, or learns the status it already ended with.
pub fn end_job(status: u8, explain: impl FnOnce()) -> u8 {
    let Some(job_exit) = job_exit() else {
        if (hooks::get().claim_error_report)() {
            explain();
        }
        return status;
    };
    job_exit.set_once(status, || {
        explain();
        (hooks::get().on_job_end)(status);
    });
    job_exit.await_status(Duration::from_millis(500)).unwrap_or(status)
}

/// Reserves the end of this process for the calling thread, so that exit handlers can finish.
pub fn begin_exit() {
    if let Err(thread) = EXITING_THREAD.compare_exchange(0, process::thread_id(), Relaxed, Relaxed)
        && thread != process::thread_id()
    {
        wait_for_exit();
    }
    (hooks::get().on_exit_begun)();
}

pub fn is_exiting() -> bool {
    EXITING_THREAD.load(Relaxed) != 0
}

/// Ends this process with its C streams flushed, unless another thread is already ending it.
pub fn leave(status: u8) -> ! {
    begin_exit();
    flush_and_exit(status)
}

fn flush_and_exit(status: u8) -> ! {
    stdio::flush_all();
    (hooks::get().before_exit)(status);
    process::exit_now(status)
}

pub fn stop_if_job_ended() {
    if let Some(status) = job_status() {
        leave(end_job(status, || ()));
    }
}

/// Lets another thread end the process. Its exit handlers may be joining this thread, so the wait
/// has a limit.
fn wait_for_exit() -> ! {
    thread::sleep(EXIT_HANDLER_LIMIT);
    flush_and_exit(job_status().unwrap_or(1))
}

/// How long exit handlers may run once the job has ended.
pub const EXIT_HANDLER_LIMIT: Duration = Duration::from_secs(10);
