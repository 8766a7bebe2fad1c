//! The thread that ends this PE when the job ends, whatever the program is doing, and that
//! notices the deaths that nobody else would report.

use super::hydra_keepalive::HydraKeepalive;
use super::launcher_watch;
use crate::base::fatal::Routine;
use crate::base::service_thread::ServiceThread;
use crate::base::{ending, last_thread, lock};
use crate::boot::job::{Job, PeState};
use crate::sys::process;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::{Acquire, Release};
use std::sync::{Arc, Barrier, Mutex, Once};
use std::thread;
use std::thread::JoinHandle;
use std::time::Duration;

const LIVENESS_PERIOD: Duration = Duration::from_millis(100);
/// When every PE hits the same error, the one that prints it may be just behind the first to exit.
const REPORT_DELAY: Duration = Duration::from_millis(100);

#[derive(Default)]
pub struct Watcher {
    thread: Mutex<Option<JoinHandle<()>>>,
    is_stopped: AtomicBool,
    pub keepalive: Mutex<Option<HydraKeepalive>>,
}

impl Watcher {
    /// Returns once the other PEs would notice this one's death.
    pub fn start(&'static self, routine: Routine, job: Job, local_rank: usize) {
        let has_started = Arc::new(Barrier::new(2));
        let started = has_started.clone();
        *lock(&self.thread) = Some(ServiceThread::Watcher.start(routine, move || {
            let liveness = &job.record(local_rank).liveness;
            liveness.hold();
            started.wait();
            self.watch(job, local_rank);
            liveness.release();
            job.detach();
        }));
        has_started.wait();
    }

    fn watch(&self, job: Job, local_rank: usize) {
        while !self.is_stopped.load(Acquire) {
            if let Some(status) = job.exit().await_status(LIVENESS_PERIOD) {
                thread::sleep(REPORT_DELAY);
                if !self.is_stopped.load(Acquire) {
                    ending::leave(status);
                }
            }
            check_liveness(job, local_rank);
            if let Some(keepalive) = lock(&self.keepalive).as_mut() {
                keepalive.release_if_exited(&job);
            }
            exit_if_program_has_ended();
        }
    }

    pub fn stop(&self, job: &Job) {
        self.is_stopped.store(true, Release);
        job.exit().wake_watchers();
        drop(lock(&self.thread).take().map(JoinHandle::join));
    }
}

/// A process exits when its last thread ends, which ours would prevent.
fn exit_if_program_has_ended() {
    static EXIT: Once = Once::new();
    if last_thread::has_ended() {
        // On another thread, so that this one watches while the exit handlers run.
        EXIT.call_once(|| {
            if thread::Builder::new().spawn(|| process::exit(0)).is_err() {
                process::exit(0);
            }
        });
    }
}

/// Our own launcher reports its PEs' deaths, with their causes. Without it, each PE watches the
/// next one that is still there.
fn check_liveness(job: Job, local_rank: usize) {
    if job.launcher().is_dead() || launcher_watch::launcher_has_ended() {
        job.exit().set_once(1, || ());
    }
    if job.launcher().was_held() {
        return;
    }
    for record in job.records()[local_rank + 1..].iter().chain(&job.records()[..local_rank]) {
        let pe = record.pe();
        if !record.liveness.is_dead() {
            return;
        }
        if record.dead_process().is_some() {
            job.mark_dead_pe();
            let cause = format_args!("PE {pe} ended without finalizing; it was killed or crashed");
            job.exit().set_once(1, || Routine(&"job").warn(cause));
        }
        record.set_state(PeState::Exited);
    }
}
