//! Starts the PEs, sees each one end, and works out the job's status.

use crate::options::Options;
use crate::pe;
use rushmem::internal::base::ending::EXIT_HANDLER_LIMIT;
use rushmem::internal::boot::job::{FILE_LABEL, Job, PeState};
use rushmem::internal::boot::launcher::inherited_job;
use rushmem::internal::programs::redirect::Redirection;
use rushmem::internal::sys::signals::{self, Received, SignalSet};
use rushmem::internal::sys::{children, memory, stdio};
use std::collections::BTreeMap;
use std::ffi::c_int;
use std::fmt;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

const ENDING_SIGNALS: [c_int; 4] = [libc::SIGHUP, libc::SIGINT, libc::SIGQUIT, libc::SIGTERM];
const PASSED_SIGNALS: [c_int; 2] = [libc::SIGUSR1, libc::SIGUSR2];
/// How long a process has to notice by itself that the job has ended.
const GRACE: Duration = Duration::from_millis(500);
/// Open MPI's status for a job that ran out of time: `ETIMEDOUT`.
const TIMED_OUT: u8 = 110;

struct Supervisor {
    job: Job,
    /// Process id to PE.
    running: BTreeMap<u32, usize>,
    /// The first failure of a PE that had finalized, which need not stop the others.
    late_status: Option<u8>,
    /// A child, such as a shell, that is running although the PE that it started has died, and
    /// when that was first seen.
    wrapper_of_dead_pe: Option<(u32, Instant)>,
    /// The threads that pass on the PEs' output, if it gets a prefix.
    relays: Vec<JoinHandle<()>>,
    /// Whether a signal or the time limit has ended the wait for the relays.
    is_interrupted: bool,
}

/// `plan` has each PE's processors, or is empty.
pub fn run(
    options: &Options,
    n_pes: usize,
    redirections: &[Redirection],
    plan: &[Vec<usize>],
) -> u8 {
    let created =
        memory::create_file(FILE_LABEL).and_then(|file| Ok((Job::create(&file, n_pes)?, file)));
    let (job, file) = match created {
        Ok(created) => created,
        Err(error) => {
            eprintln!("oshrun: cannot create shared memory: {error}");
            return 1;
        }
    };
    job.launcher().hold();
    children::keep_statuses();
    // A signal that is ignored, as under nohup, stays ignored.
    let wanted = ENDING_SIGNALS
        .into_iter()
        .chain(PASSED_SIGNALS)
        .filter(|&signal| !signals::is_ignored(signal));
    let signals = SignalSet::of(&wanted.chain([libc::SIGCHLD]).collect::<Vec<_>>());
    let original_mask = signals.block();

    let mut supervisor = Supervisor {
        job,
        running: BTreeMap::new(),
        late_status: None,
        wrapper_of_dead_pe: None,
        relays: Vec::new(),
        is_interrupted: false,
    };
    let mut start = |pe| {
        let (rank, cpus) = ((pe, n_pes), plan.get(pe));
        let misused = |problem| (2, problem);
        let mut command = pe::command(options, redirections, [rank; 2], cpus.map(Vec::as_slice))
            .map_err(misused)?;
        options
            .streams
            .connect(&mut command, rank, Some(&mut supervisor.relays))
            .map_err(misused)?;
        let failed = |error| pe::failure(options, pe, error);
        command.env(inherited_job::VARIABLE, inherited_job::encode(&file, pe).map_err(failed)?);
        let child =
            children::start(command, &file, cpus.cloned(), original_mask).map_err(failed)?;
        supervisor.running.insert(child, pe);
        Ok::<_, (u8, String)>(())
    };
    if let Err((status, problem)) = (0..n_pes).try_for_each(&mut start) {
        supervisor.end_job(status, format_args!("{problem}"));
    }
    supervisor.wait(&signals, options.timeout)
}

impl Supervisor {
    fn end_job(&self, status: u8, cause: fmt::Arguments) {
        self.job.exit().set_once(status, || stdio::error_line(format_args!("oshrun: {cause}")));
    }

    fn wait(mut self, signals: &SignalSet, timeout: Option<usize>) -> u8 {
        let (started, mut ended_at, mut emptied_at) = (Instant::now(), None, None);
        loop {
            if let Some(limit) =
                timeout.filter(|&limit| started.elapsed().as_secs() >= limit as u64)
            {
                self.end_job(
                    TIMED_OUT,
                    format_args!("ending the job at its time limit of {limit} s"),
                );
                self.is_interrupted = true;
            }
            while let Some((pid, status)) = children::reap() {
                if let Some(pe) = self.running.remove(&pid) {
                    self.record_exit(pe, status);
                }
            }
            let job_exit = self.job.exit().status();
            if self.running.is_empty() {
                // A process that a PE left behind can keep a relay's pipe open.
                let waited = emptied_at.get_or_insert_with(Instant::now).elapsed();
                if self.relays.iter().all(JoinHandle::is_finished)
                    || self.is_interrupted && waited > GRACE
                {
                    return job_exit.or(self.late_status).unwrap_or(0);
                }
            }
            self.check_wrappers();
            if job_exit.is_some() {
                self.kill_stragglers(ended_at.get_or_insert_with(Instant::now).elapsed());
            }
            let period = Duration::from_millis(if self.running.is_empty() { 2 } else { 100 });
            if let Some(received) = signals.take(period) {
                self.pass_on(received);
            }
        }
    }

    fn record_exit(&mut self, pe: usize, status: ExitStatus) {
        let state = self.job.record(pe).state();
        match (status.code().map(|code| code as u8), state) {
            (None, _) => {
                let signal = status.signal().unwrap_or_default();
                let cause = format_args!("signal {signal} ({})", signals::describe(signal));
                self.end_job(128 + signal as u8, format_args!("PE {pe} was killed by {cause}"));
            }
            (Some(0), PeState::Running) => {
                self.end_job(1, format_args!("PE {pe} ended without finalizing, as by _exit"));
            }
            (Some(0), _) => {}
            (Some(code), PeState::Finalized) => self.late_status = self.late_status.or(Some(code)),
            (Some(code), _) => {
                self.end_job(code, format_args!("PE {pe} exited with status {code}"))
            }
        }
        self.job.record(pe).set_state(PeState::Exited);
        self.job.bell().ring();
    }

    /// A wrapper, such as a shell, usually ends with its PE and passes on the cause. This ends the
    /// job if one goes on running instead.
    fn check_wrappers(&mut self) {
        if let Some((child, since)) = self.wrapper_of_dead_pe
            && let Some(pe) = self.running.get(&child)
        {
            if since.elapsed() > GRACE / 2 {
                let cause = "ended without finalizing; it was killed or crashed";
                self.end_job(1, format_args!("PE {pe} {cause}"));
                children::signal(child, libc::SIGKILL);
            }
        } else if self.job.exit().status().is_none() {
            let has_lost_its_pe = |&(&child, &pe): &_| {
                self.job.record(pe).dead_process().is_some_and(|id| id != child)
            };
            self.wrapper_of_dead_pe = self
                .running
                .iter()
                .find(has_lost_its_pe)
                .map(|(&child, _)| (child, Instant::now()));
        }
    }

    /// Kills what is still running after the job has ended. A PE that has called init gets longer,
    /// since it exits by itself once it has flushed its output.
    fn kill_stragglers(&self, since_end: Duration) {
        for (&pid, &pe) in &self.running {
            let is_absent = self.job.record(pe).state() == PeState::NotStarted;
            if since_end > if is_absent { GRACE } else { EXIT_HANDLER_LIMIT + GRACE } {
                children::signal(pid, libc::SIGKILL);
            }
        }
    }

    fn pass_on(&mut self, Received { signal, by_kill }: Received) {
        if ENDING_SIGNALS.contains(&signal) {
            let cause = format_args!("signal {signal} ({})", signals::describe(signal));
            self.end_job(128 + signal as u8, format_args!("ending the job on {cause}"));
            self.is_interrupted = true;
        }
        if signal != libc::SIGCHLD && by_kill {
            self.running.keys().for_each(|&pid| children::signal(pid, signal));
        }
    }
}
