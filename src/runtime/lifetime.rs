//! Starting and stopping the library, and what happens when the process exits or forks.

use super::{context, heap, team};
use crate::boot::job::Presence;
use crate::boot::{self, Membership};
use crate::collective::active_set;
use crate::collective::desks::Desks;
use crate::segment::{Window, address, fork};
use crate::sys::fatal::{self, Routine, fail};
use crate::sys::settings::{self, Settings};
use crate::sys::{ending, lock, process, stdio, wait};
use std::ffi::{c_int, c_void};
use std::io::Write;
use std::sync::atomic::AtomicU8;
use std::sync::atomic::Ordering::{Acquire, Release};
use std::sync::{Mutex, OnceLock};

pub const NAME: &str = concat!("rushmem ", env!("CARGO_PKG_VERSION"));

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Unstarted,
    Running,
    Finalized,
    /// The job has ended and this process is running its exit handlers.
    Exiting,
    ForkedChild,
}

static PHASE: AtomicU8 = AtomicU8::new(Phase::Unstarted as u8);

#[inline]
fn phase() -> Phase {
    use Phase::*;
    [Unstarted, Running, Finalized, Exiting, ForkedChild][usize::from(PHASE.load(Acquire))]
}

fn enter(phase: Phase) {
    PHASE.store(phase as u8, Release);
}

/// What the first init builds and later ones reuse.
pub struct Node {
    pub me: &'static Membership,
    pub desks: Desks,
    window: Window,
}

static NODE: OnceLock<Node> = OnceLock::new();

struct Inits {
    /// Those not yet matched by a finalize.
    open: usize,
    start_pes_is_open: bool,
}

static INITS: Mutex<Inits> = Mutex::new(Inits { open: 0, start_pes_is_open: false });

pub fn is_running() -> bool {
    phase() == Phase::Running
}

/// Whether a call that releases something comes too late to matter, as from a C++ destructor.
pub fn is_over() -> bool {
    !matches!(phase(), Phase::Unstarted | Phase::Running)
}

/// The running library. Ends the job if it is not running.
#[inline]
pub fn running(routine: Routine) -> &'static Node {
    NODE.get().filter(|_| is_running()).unwrap_or_else(|| not_running(routine))
}

/// Like `running`, but exit handlers and forked children may still ask who they are.
#[inline]
pub fn identity(routine: Routine) -> &'static Membership {
    let known = !matches!(phase(), Phase::Unstarted | Phase::Finalized);
    NODE.get().filter(|_| known).unwrap_or_else(|| not_running(routine)).me
}

#[cold]
fn not_running(routine: Routine) -> ! {
    match phase() {
        Phase::Unstarted | Phase::Running => {
            boot::join(routine);
            fail!(routine, "called before shmem_init; call that first")
        }
        Phase::Finalized => fail!(routine, "called after finalize; call shmem_finalize last"),
        Phase::ForkedChild => fail!(routine, "called in a forked child, which is not a PE"),
        // The peers are leaving, and must not see this PE arrive anywhere.
        Phase::Exiting => ending::leave(ending::end_job(1, || ())),
    }
}

pub fn init(routine: Routine) {
    open(routine, &mut inits(routine));
}

/// However often it is called, it counts as one init.
pub fn start_pes(routine: Routine) {
    let mut inits = inits(routine);
    if !std::mem::replace(&mut inits.start_pes_is_open, true) {
        open(routine, &mut inits);
    }
}

fn inits(routine: Routine) -> std::sync::MutexGuard<'static, Inits> {
    if matches!(phase(), Phase::Exiting | Phase::ForkedChild) {
        not_running(routine);
    }
    lock(&INITS)
}

fn open(routine: Routine, inits: &mut Inits) {
    inits.open += 1;
    if inits.open > 1 {
        return;
    }
    let node = NODE.get_or_init(|| first_start(routine));
    node.me.job.seat(node.me.pe).set_presence(Presence::Running);
    address::open(&node.window);
    heap::open(&node.window);
    team::open(&node.desks);
    context::open(node.me.n_pes());
    enter(Phase::Running);
    node.me.muster(routine);
}

fn first_start(routine: Routine) -> Node {
    fatal::catch_panics();
    let me = boot::join(routine);
    process::at_exit(first_at_exit);
    let settings = Settings::from_environment().unwrap_or_else(|error| fail!(routine, "{error}"));
    announce(me, &settings);

    me.job.offer_cpus();
    // Until every PE has offered, guess from this one's processors that spinning is wasteful.
    wait::set_crowded(true);
    let window = Window::map(routine, me, Desks::file_end(me.n_pes()), settings.least_heap);
    wait::set_crowded(me.job.is_crowded());
    let desks = Desks::map(me)
        .unwrap_or_else(|error| fail!(routine, "cannot map memory: {error}; raise `ulimit -v`"));
    // After the globals have moved, so that most programs have no other thread at that moment.
    me.watch(routine);
    log::info!(
        "started as one of {} PEs; more PEs than cores: {}",
        me.n_pes(),
        me.job.is_crowded()
    );
    Node { me, desks, window }
}

fn announce(me: &Membership, settings: &Settings) {
    let pe = me.pe;
    if let Some(filter) = &settings.log {
        // A Rust program that embeds the library may have its own logger.
        let _ = env_logger::Builder::new()
            .parse_filters(filter)
            .format(move |line, record| writeln!(line, "rushmem: PE {pe}: {}", record.args()))
            .try_init();
    }
    if me.n_pes() > 1 {
        stdio::buffer_stdout_by_line();
    }
    if pe == 0 && (settings.version || settings.info) {
        stdio::print(&format!("{NAME}, OpenSHMEM 1.6\n"));
    }
    if pe == 0 && settings.info {
        stdio::print(&settings::describe());
    }
}

pub fn finalize(routine: Routine) {
    if is_over() {
        return;
    }
    let node = running(routine);
    let mut inits = lock(&INITS);
    if inits.open > 1 {
        inits.open -= 1;
        team::barrier_all(routine);
        return;
    }
    *inits = Inits { open: 0, start_pes_is_open: false };
    depart(node);
    address::close();
    context::close();
    team::close();
    active_set::close_all();
    heap::close();
}

fn depart(node: &Node) {
    crate::conduit::ipc::quiet();
    node.me.depart();
    node.me.job.seat(node.me.pe).set_presence(Presence::Finalized);
    enter(Phase::Finalized);
    log::info!("finalized");
}

pub fn global_exit(routine: Routine, status: u8) -> ! {
    if phase() != Phase::Exiting {
        running(routine);
    }
    let in_exit_handler = ending::is_exiting();
    let status = begin_exit(status, || ());
    if in_exit_handler { ending::leave(status) } else { process::exit(status) }
}

fn begin_exit(status: u8, explain: impl FnOnce()) -> u8 {
    ending::begin_exit();
    enter(Phase::Exiting);
    ending::end_job(status, explain)
}

/// Registered at init, to run before most of the program's handlers: a failure ends the job at
/// once, and none of them may then complete a barrier.
extern "C" fn first_at_exit(status: c_int, _: *mut c_void) {
    let status = status as u8;
    if let Some(node) = NODE.get().filter(|_| is_running() && status != 0) {
        begin_exit(status, || {
            if node.me.n_pes() > 1 {
                Routine("exit").warn(format_args!("status {status} ends the job"));
            }
        });
    }
}

/// Registered at load, to run after all of the program's handlers, which may still communicate.
/// Memory is left as it is, since other threads may be using it until the very end.
extern "C" fn last_at_exit(status: c_int, unused: *mut c_void) {
    first_at_exit(status, unused);
    if let Some(node) = NODE.get().filter(|_| is_running()) {
        depart(node);
    }
}

extern "C" fn in_forked_child() {
    fork::in_child();
    if phase() != Phase::Unstarted {
        address::close();
        enter(Phase::ForkedChild);
    }
}

/// Runs before the program's own constructors, even when linked statically, so that these hooks
/// are the outermost.
#[used]
#[unsafe(link_section = ".init_array.00101")]
static ON_LOAD: extern "C" fn() = {
    extern "C" fn on_load() {
        process::at_exit(last_at_exit);
        process::at_fork(fork::before, fork::in_parent, in_forked_child);
    }
    on_load
};
