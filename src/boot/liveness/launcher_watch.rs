//! Watching another project's launcher and, until the PEs have met, its other children.
//!
//! Open MPI's launcher and Hydra both wait for ever for a process that exits with 0 before it has
//! spoken to them, and their processes outlive them when they are killed.

use crate::base::ending;
use crate::base::fatal::Routine;
use crate::base::primitives::Futex;
use crate::base::service_thread::ServiceThread;
use crate::sys::proc::processes::Process;
use crate::sys::sockets;
use std::os::linux::net::SocketAddrExt;
use std::os::unix::net::{SocketAddr, UnixListener, UnixStream};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};
use std::{env, thread};

const PERIOD: Duration = Duration::from_millis(100);

/// The process that started this one, perhaps through wrappers.
static LAUNCHER: OnceLock<Process> = OnceLock::new();

static REPORTER: OnceLock<UnixListener> = OnceLock::new();
static REPORT_DEADLINE: OnceLock<Instant> = OnceLock::new();

/// Call it before connecting: a launcher that answers afterwards was alive to be found.
pub fn find_launcher() {
    let mut names = ["PMI_ID", "PMI_RANK", "PMIX_RANK"].into_iter();
    let Some((name, rank)) = names.find_map(|name| Some((name, env::var(name).ok()?))) else {
        return;
    };
    let mut ancestors = std::iter::successors(Process::this(), Process::parent).skip(1);
    if let Some(launcher) =
        ancestors.find(|ancestor| ancestor.variable(name).as_ref() != Some(&rank))
    {
        LAUNCHER.get_or_init(|| launcher);
    }
}

/// Of the PEs that fail before they share memory, only the one that binds a socket's name prints
/// its error. Returns whether that is this PE.
pub fn claim_report() -> bool {
    let Some(launcher) = LAUNCHER.get() else { return true };
    let name = format!("rushmem-ended-{}", launcher.id);
    let Ok(address) = SocketAddr::from_abstract_name(name) else { return true };
    if let Ok(listener) = UnixListener::bind_addr(&address) {
        REPORTER.get_or_init(|| listener);
        return true;
    }
    let reporter = UnixStream::connect_addr(&address);
    // The reporting PE must finish before any failure makes the launcher kill it.
    thread::sleep(PERIOD / 2);
    reporter.is_ok_and(|stream| sockets::require_same_user(&stream).is_err())
}

/// Gives slower PEs a moment to meet the same error, and find that it has been reported.
pub fn await_other_failures() {
    let Some((listener, siblings)) = REPORTER.get().zip(Siblings::find()) else { return };
    let deadline = *REPORT_DEADLINE.get_or_init(|| Instant::now() + 5 * PERIOD);
    let mut heard = 1;
    while listener.set_nonblocking(true).is_ok()
        && heard < siblings.count
        && Instant::now() < deadline
    {
        match listener.accept() {
            Ok(_) => heard += 1,
            Err(_) => thread::sleep(Duration::from_millis(2)),
        }
    }
}

pub(super) fn launcher_has_ended() -> bool {
    LAUNCHER.get().is_some_and(Process::has_ended)
}

/// The processes that the launcher has started on this node.
struct Siblings {
    launcher: &'static Process,
    /// Holds each one's number, from 0 to `count`.
    variable: &'static str,
    count: usize,
    /// Whether the launcher answers while it is still starting them.
    may_be_starting: bool,
}

impl Siblings {
    fn find() -> Option<Self> {
        let launcher = LAUNCHER.get()?;
        let (variable, count, may_be_starting) = match launcher.executable_name()?.get(..4)? {
            "hydr" => ("MPI_LOCALRANKID", "MPI_LOCALNRANKS", false),
            "orte" | "prte" => ("OMPI_COMM_WORLD_LOCAL_RANK", "OMPI_COMM_WORLD_LOCAL_SIZE", true),
            _ => return None,
        };
        let count = env::var(count).ok()?.parse::<u16>().ok()?.into();
        Some(Self { launcher, variable, count, may_be_starting })
    }

    /// The number of one that has ended. Any doubt gives `None`.
    fn exited_rank(&self) -> Option<usize> {
        // A launcher with more to start is running, or has a child that has not yet execed.
        let is_settled = || !self.may_be_starting || self.launcher.is_idle();
        let children = self.launcher.children().filter(|_| is_settled())?;
        let mut is_present = vec![false; self.count];
        for &id in &children {
            let child = Process::open(id)?;
            match child.variable(self.variable) {
                Some(number) => *is_present.get_mut(number.parse::<usize>().ok()?)? = true,
                None if child.has_ended() => {}
                // A remote shell, unlike a PE, writes where the launcher does.
                None if child.has_execed()
                    && child.standard_error()? == self.launcher.standard_error()? => {}
                None => return None,
            }
        }
        // A list without this process is not the job's.
        let own: usize = env::var(self.variable).ok()?.parse().ok()?;
        let is_sure =
            *is_present.get(own)? && is_settled() && self.launcher.children()? == children;
        is_present.iter().position(|present| !present).filter(|_| is_sure)
    }

    fn end_job(&self, routine: Routine, exited_rank: usize, n_pes: usize) -> ! {
        let who = match self.count == n_pes {
            true => format!("PE {exited_rank}"),
            false => format!("the PE with local rank {exited_rank} on this PE's node"),
        };
        let cause = format_args!("{who} ended without calling it, or in it");
        let status = ending::end_job(1, || routine.warn(cause));
        // Gives the others time to see that the error has been reported, and the launcher to read
        // it.
        thread::sleep(3 * self.period());
        REPORT_DEADLINE.get_or_init(Instant::now);
        ending::leave(status)
    }

    /// Every PE inspects all the others, so on a large node each does so less often.
    fn period(&self) -> Duration {
        PERIOD * self.count.div_ceil(64) as u32
    }
}

/// Runs `meet`, which waits for the other PEs, and ends the job if one of them will never come.
pub fn during<T>(routine: Routine, n_pes: usize, meet: impl FnOnce() -> T) -> T {
    let has_met = Arc::new(Futex::default());
    let met = has_met.clone();
    let watch = move || {
        let (siblings, mut suspect) = (Siblings::find(), None);
        let period = siblings.as_ref().map_or(PERIOD, Siblings::period);
        loop {
            met.sleep(0, period);
            if met.word.load(Relaxed) != 0 {
                return;
            }
            if launcher_has_ended() {
                ending::leave(ending::end_job(1, || ()));
            }
            let Some(siblings) = &siblings else { continue };
            match siblings.exited_rank() {
                Some(again) if suspect == Some(again) => siblings.end_job(routine, again, n_pes),
                exited_rank => suspect = exited_rank,
            }
        }
    };
    let watcher = ServiceThread::LauncherWatch.start(routine, watch);
    let result = meet();
    has_met.word.store(1, Relaxed);
    has_met.wake_all();
    drop(watcher.join());
    result
}
