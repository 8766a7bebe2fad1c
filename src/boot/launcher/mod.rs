//! Starting and ending under another project's launcher.

pub mod exchange;
pub mod inherited_job;
pub mod pmi;
pub mod pmix;
pub mod store;
pub mod unique_id;

use super::job::PeState;
use super::liveness::launcher_watch;
use super::{LAUNCHED, LauncherStore, LocalPe};
use crate::base::fatal::{self, Routine, fail};
use crate::base::{ending, lock};
use crate::mpi::{self, Mpi};
use crate::sys::elf::imports;
use crate::sys::process::{self, Owner};
use crate::sys::stdio;
use pmi::Pmi;
use pmix::Pmix;
use std::env;
use std::fs::File;
use std::sync::Mutex;
use std::time::{Duration, Instant};

/// A connection to a launcher.
pub trait Launcher: Send {
    /// This process's rank, and the number of ranks.
    fn place(&self) -> (usize, usize);
    /// Stores a short text, under a key that no other rank uses.
    fn put(&mut self, key: &str, text: &str) -> Result<(), String>;
    /// A barrier after which all ranks can get what was put before.
    fn fence(&mut self) -> Result<(), String>;
    fn get(&mut self, rank: usize, key: &str) -> Result<String, String>;
    /// Copies of the descriptors whose closing makes the launcher kill the job at once.
    fn links(&self) -> Vec<File> {
        Vec::new()
    }
    /// A way to abort while another thread is waiting here, if a failing exit is not enough.
    fn spare(&self) -> Option<Box<dyn Launcher>> {
        None
    }
    /// Start-up is over; only the two below can follow.
    fn rest(&mut self) {}
    /// Tells the launcher that this process is ending on purpose. Returns false if MPI, in this
    /// process, still holds the connection.
    fn disconnect(&mut self) -> bool;
    /// Asks the launcher to end every rank.
    fn abort(&mut self, status: u8);
}

/// Where launchers put the size of a job, or of its part on this node.
const SIZE_VARIABLES: [&str; 9] = [
    "OMPI_COMM_WORLD_SIZE",
    "PMI_SIZE",
    "MV2_COMM_WORLD_SIZE",
    "MPIRUN_NPROCS",
    "JSM_NAMESPACE_SIZE",
    "PALS_LOCAL_SIZE",
    "FLUX_JOB_SIZE",
    "LOCAL_WORLD_SIZE",
    "SLURM_STEP_NUM_TASKS",
];
const RANK_VARIABLES: [&str; 4] = ["OMPI_COMM_WORLD_RANK", "PMI_RANK", "PMIX_RANK", "SLURM_PROCID"];

static LAUNCHER: Mutex<Option<Box<dyn Launcher>>> = Mutex::new(None);
static SPARE: Mutex<Option<Box<dyn Launcher>>> = Mutex::new(None);
/// The process that connected.
static OWNER: Owner = Owner::nobody();
/// The process that joined the launched job, under any launcher.
static STARTED: Owner = Owner::nobody();

fn first_number(names: &[&'static str]) -> Option<(&'static str, usize)> {
    names.iter().find_map(|&name| Some((name, env::var(name).ok()?.trim().parse().ok()?)))
}

/// Our `oshrun` gives its PEs other launchers' variables too. A program that a PE starts inherits
/// them, but is a job of its own.
fn is_started_by_a_pe() -> bool {
    let is_set = |name| env::var_os(name).is_some();
    is_set("RUSHMEM_N_PES") && !["PMIX_RANK", "PMI_RANK"].into_iter().any(is_set)
}

fn rank_in_environment() -> Option<usize> {
    first_number(&RANK_VARIABLES).filter(|_| !is_started_by_a_pe()).map(|(_, rank)| rank)
}

/// `None` if nothing says that this process is one of several.
fn connect() -> Result<Option<Box<dyn Launcher>>, String> {
    let size = first_number(&SIZE_VARIABLES).filter(|_| !is_started_by_a_pe());
    if let Some(rank) = rank_in_environment() {
        fatal::set_pe(rank);
    }
    launcher_watch::find_launcher();
    let attempt = match Pmi::connect() {
        Some(pmi) => Some(pmi.map(|it| Box::new(it) as Box<dyn Launcher>)),
        None => Pmix::connect().map(|pmix| pmix.map(|it| Box::new(it) as _)),
    };
    match (attempt, size) {
        (Some(Ok(launcher)), _) => Ok(Some(launcher)),
        (_, Some((_, 1))) | (None, None) => Ok(None),
        (Some(Err(problem)), _) => Err(format!("cannot talk to the launcher: {problem}")),
        (None, Some((name, size))) => Err(format!(
            "started as one of {size} processes ({name}) by a launcher that offers neither PMIx \
             nor PMI; use oshrun, mpirun, mpiexec.hydra, or srun with --mpi=pmix or --mpi=pmi2"
        )),
    }
}

fn keep(launcher: Box<dyn Launcher>) {
    fatal::set_pe(launcher.place().0);
    *lock(&SPARE) = launcher.spare();
    *lock(&LAUNCHER) = Some(launcher);
    OWNER.claim();
}

/// Connects, if possible, only so as to abort. Returns whether this process's rank is known.
pub(super) fn connect_quietly() -> bool {
    if !OWNER.is_claimed()
        && let Ok(Some(launcher)) = connect()
    {
        keep(launcher);
    }
    OWNER.is_claimed() || rank_in_environment().is_some()
}

pub(super) fn join(routine: Routine) -> Option<&'static LocalPe> {
    keep(connect().unwrap_or_else(|problem| fail!(routine, "{problem}"))?);
    let (pe, n_pes) = lock(&LAUNCHER).as_ref()?.place();
    Some(launcher_watch::during(routine, n_pes, || {
        exchange::form(routine, &mut LauncherStore, pe, n_pes)
    }))
}

/// Says that no more will be exchanged through the launcher.
pub fn finish_start_up() {
    STARTED.claim();
    lock(&SPARE).take();
    if let Some(launcher) = lock(&LAUNCHER).as_mut() {
        launcher.rest();
    }
    if let Some(problem) = mpi_without_its_launcher() {
        fail!(Routine(&"start-up"), "{problem}");
    }
}

/// Under our own `oshrun`, MPI would make each PE a job of one process.
fn mpi_without_its_launcher() -> Option<String> {
    let n_pes = match LAUNCHED.get() {
        Some(me) if STARTED.is_this_process() && !OWNER.is_claimed() => me.n_pes(),
        None if inherited_job::is_present() => first_number(&["RUSHMEM_N_PES"])?.1,
        _ => 1,
    };
    if n_pes == 1 {
        return None;
    }
    let (mpi, _) = mpi::used_by(&imports::loaded(mpi::is_api_name))?;
    Some(format!(
        "the program uses {mpi} too, which oshrun could not tell from its command line; add \
         `--mpi {}` to oshrun's options",
        if mpi == Mpi::OpenMpi { "openmpi" } else { "mpich" }
    ))
}

/// An interpreter may load MPI after init, and a job that is formed from an MPI communicator never
/// passes `finish_start_up`.
fn check_mpi_at_exit() {
    let Some(problem) = mpi_without_its_launcher() else { return };
    let routine = Routine(&"exit");
    stdio::flush_all();
    super::launched(routine).make_current();
    process::exit_now(ending::end_job(1, || routine.warn(format_args!("{problem}"))));
}

pub(super) fn with_launcher<T>(
    talk: impl FnOnce(&mut dyn Launcher) -> Result<T, String>,
) -> Result<T, String> {
    talk(lock(&LAUNCHER).as_deref_mut().ok_or("there is no launcher")?)
}

/// How long a failed process waits for the launcher's answer. Open MPI's gives none for a second
/// once another has failed, and needs none: the status ends the job.
const ANSWER_LIMIT: Duration = Duration::from_millis(250);

/// The last thing that a process does. `ended` is the job's status if it ended early, in which
/// case this process's streams have been flushed.
pub fn disconnect(own_status: u8, ended: Option<u8>) {
    if !OWNER.is_this_process() {
        if own_status == 0 && ended.is_none() {
            check_mpi_at_exit();
        }
        return;
    }
    launcher_watch::await_other_failures();
    let me = LAUNCHED.get();
    // Held while another thread waits for the launcher.
    let launcher = LAUNCHER.try_lock().ok().and_then(|mut it| it.take());
    if let Some(me) = me {
        stdio::flush_all();
        me.own_record().set_state(PeState::Exited);
    }
    let is_starting = launcher.is_none();
    let Some(mut launcher) = launcher.or_else(|| lock(&SPARE).take()) else { return };
    let Some(status) = ended else {
        // A peer could be waiting in MPI for this process to fail.
        if let (true, Some(me), 1..) = (launcher.disconnect(), me, own_status) {
            await_flushes(me);
        }
        return;
    };
    // What ended may have been another job, which the program formed by itself.
    if let Some(me) = me.filter(|me| me.job.exit().status().is_some() || me.spans_nodes()) {
        await_flushes(me);
    }
    if status != 0 {
        process::exit_after(ANSWER_LIMIT, status);
    }
    // Nodes that we could not tell, and whatever started a dead PE, are left to the launcher.
    let all_will_leave = me.is_some_and(|me| {
        !me.job.has_dead_pe() && (!me.spans_nodes() || me.job.other_nodes_told())
    });
    if is_starting || !all_will_leave || !launcher.disconnect() {
        launcher.abort(status);
    }
}

/// Launchers kill the other ranks when one exits with an error, output and all.
fn await_flushes(me: &LocalPe) {
    if me.spans_nodes() {
        // Longer than the other nodes' PEs take to hear and to flush.
        std::thread::sleep(Duration::from_millis(300));
    }
    let started = Instant::now();
    for record in me.job.records() {
        // Not `base::wait`, which gives up in a job that has ended.
        while matches!(record.state(), PeState::Running | PeState::Finalized)
            && !record.liveness.is_dead()
            && started.elapsed() < ending::EXIT_HANDLER_LIMIT
        {
            std::thread::sleep(Duration::from_millis(2));
        }
    }
}
