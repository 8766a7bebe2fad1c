//! Starting and ending under another project's launcher.

mod environment;
pub mod exchange;
pub mod inherited_job;
mod node_join;
pub mod pmi;
pub mod pmi2;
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
use pmi2::Pmi2;
use pmix::Pmix;
use std::ffi::CString;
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
    fn keepalive_files(&self) -> Vec<File> {
        Vec::new()
    }
    /// A second handle, with which to abort while another thread waits in this one. `None` if a
    /// failing exit ends the job anyway.
    fn abort_handle(&self) -> Option<Box<dyn Launcher>> {
        None
    }
    /// After this, only `disconnect` and `abort` are called.
    fn finish_start_up(&mut self) {}
    /// Tells the launcher that this process is ending on purpose. Returns false if MPI, in this
    /// process, still holds the connection.
    fn disconnect(&mut self) -> bool;
    /// Asks the launcher to end every rank.
    fn abort(&mut self, status: u8);
}

static LAUNCHER: Mutex<Option<Box<dyn Launcher>>> = Mutex::new(None);
static ABORT_HANDLE: Mutex<Option<Box<dyn Launcher>>> = Mutex::new(None);
/// The process that connected.
static OWNER: Owner = Owner::nobody();
/// The process that joined the launched job, under any launcher.
static STARTED: Owner = Owner::nobody();

/// `None` if nothing says that this process is one of several.
fn connect() -> Result<Option<Box<dyn Launcher>>, String> {
    fn boxed(
        attempt: Result<impl Launcher + 'static, String>,
    ) -> Result<Box<dyn Launcher>, String> {
        Ok(Box::new(attempt?))
    }
    if let Some(rank) = environment::rank() {
        fatal::set_pe(rank);
    }
    launcher_watch::find_launcher();
    // The variables of an enclosing launcher are inherited too, and that one is usually Cray's.
    let attempt = (Pmi::connect().map(boxed))
        .or_else(|| Pmix::connect().map(boxed))
        .or_else(|| Pmi2::connect().map(boxed));
    match (attempt, environment::sign_of_peers()) {
        (Some(Ok(launcher)), _) => Ok(Some(launcher)),
        (Some(Err(_)), _) if environment::is_alone() => Ok(None),
        (Some(Err(problem)), _) => Err(format!("cannot talk to the launcher: {problem}")),
        (None, None) => Ok(None),
        (None, Some((sign, remedy))) => Err(format!(
            "started as one of several processes ({sign}) by a launcher that offers neither PMIx \
             nor PMI; {remedy}"
        )),
    }
}

fn c_string(text: &str) -> CString {
    CString::new(text).expect("keys and values are our own text")
}

fn remember(launcher: Box<dyn Launcher>) {
    fatal::set_pe(launcher.place().0);
    *lock(&ABORT_HANDLE) = launcher.abort_handle();
    *lock(&LAUNCHER) = Some(launcher);
    OWNER.claim();
}

/// Connects, if possible, only so as to abort. Returns whether this process's rank is known.
pub(super) fn connect_quietly() -> bool {
    if !OWNER.is_claimed()
        && let Ok(Some(launcher)) = connect()
    {
        remember(launcher);
    }
    OWNER.is_claimed() || environment::rank().is_some()
}

pub(super) fn join(routine: Routine) -> Option<&'static LocalPe> {
    remember(connect().unwrap_or_else(|problem| fail!(routine, "{problem}"))?);
    let (pe, n_pes) = lock(&LAUNCHER).as_ref()?.place();
    Some(launcher_watch::during(routine, n_pes, || {
        exchange::form(routine, &mut LauncherStore, pe, n_pes)
    }))
}

/// Says that no more will be exchanged through the launcher.
pub fn finish_start_up() {
    STARTED.claim();
    lock(&ABORT_HANDLE).take();
    if let Some(launcher) = lock(&LAUNCHER).as_mut() {
        launcher.finish_start_up();
    }
    if let Some(problem) = mpi_without_its_launcher() {
        fail!(Routine(&"start-up"), "{problem}");
    }
}

/// Under our own `oshrun`, MPI would make each PE a job of one process.
fn mpi_without_its_launcher() -> Option<String> {
    let n_pes = match LAUNCHED.get() {
        Some(me) if STARTED.is_this_process() && !OWNER.is_claimed() => me.n_pes(),
        None if inherited_job::is_present() => environment::number("RUSHMEM_N_PES")?,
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
    call: impl FnOnce(&mut dyn Launcher) -> Result<T, String>,
) -> Result<T, String> {
    call(lock(&LAUNCHER).as_deref_mut().ok_or("there is no launcher")?)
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
    let launcher = LAUNCHER.try_lock().ok().and_then(|mut launcher| launcher.take());
    if let Some(me) = me {
        stdio::flush_all();
        me.own_record().set_state(PeState::Exited);
    }
    let is_starting = launcher.is_none();
    let Some(mut launcher) = launcher.or_else(|| lock(&ABORT_HANDLE).take()) else { return };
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

/// Waits until this node's other PEs have flushed their output. Launchers kill them as soon as one
/// process exits with an error.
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
