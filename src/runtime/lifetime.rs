//! Starting and stopping the library.

use super::collectives::{self, Among};
use super::observed::{self, Checked, Seen};
use super::{check, context, exit, heap, team};
use crate::boot::exchange::{self, Exchange};
use crate::boot::job::Presence;
use crate::boot::unique_id::UniqueId;
use crate::boot::{self, Membership};
use crate::collective::active_set;
use crate::collective::desks::Desks;
use crate::collective::group::Purpose;
use crate::collective::members::Members;
use crate::collective::span::Span;
use crate::conduit::ipc;
use crate::conduit::network::{self, Network};
use crate::segment::{Window, address};
use crate::sys::current::Current;
use crate::sys::fatal::{self, Routine, fail};
use crate::sys::settings::{self, Settings};
use crate::sys::{NAME, ending, lock, process, stdio, threads, wait};
use crate::tools::profiler::format::Category;
use crate::tools::waits::board::Board;
use crate::tools::waits::{self, Awaited};
use crate::tools::{self, checker, profiler};
use std::ffi::c_int;
use std::io::Write;
use std::ptr;
use std::sync::atomic::AtomicU8;
use std::sync::atomic::Ordering::{Acquire, Release};
use std::sync::{Arc, Mutex, OnceLock};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Phase {
    Unstarted,
    Running,
    Finalized,
    /// The job has ended and this process is running its exit handlers.
    Exiting,
    ForkedChild,
}

static PHASE: AtomicU8 = AtomicU8::new(Phase::Unstarted as u8);

#[inline]
pub(super) fn phase() -> Phase {
    use Phase::*;
    [Unstarted, Running, Finalized, Exiting, ForkedChild][usize::from(PHASE.load(Acquire))]
}

pub(super) fn enter(phase: Phase) {
    PHASE.store(phase as u8, Release);
}

/// Which job an init is for.
pub enum Origin<'a> {
    Launcher,
    /// The program forms the job itself, as this PE of so many.
    Id(UniqueId, c_int, c_int),
    Exchange(&'a mut dyn Exchange, c_int, c_int),
}

/// A job's memory, as this process has it mapped.
pub struct Node {
    pub me: &'static Membership,
    pub desks: Desks,
    window: Window,
    board: Arc<Board>,
    pub(super) settings: Settings,
    pub(super) network: Option<&'static Network>,
}

/// Kept for later inits, which other PEs may reach without rebuilding theirs.
pub(super) static LAUNCHED: OnceLock<Node> = OnceLock::new();
/// `LAUNCHED`, or a box that finalize frees; none while no init is open.
static CURRENT: Current<Node> = Current::none();

#[inline]
pub(super) fn current() -> Option<&'static Node> {
    CURRENT.get()
}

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
    current().filter(|_| is_running()).unwrap_or_else(|| not_running(routine))
}

/// Like `running`, but exit handlers and forked children may still ask who they are.
#[inline]
pub fn identity(routine: Routine) -> &'static Membership {
    current().filter(|_| phase() != Phase::Finalized).unwrap_or_else(|| not_running(routine)).me
}

#[cold]
fn not_running(routine: Routine) -> ! {
    match phase() {
        Phase::Unstarted | Phase::Running => {
            boot::prepare_to_fail();
            fail!(routine, "called before shmem_init; call that first")
        }
        Phase::Finalized => fail!(routine, "called after finalize; call shmem_finalize last"),
        Phase::ForkedChild => fail!(routine, "called in a forked child, which is not a PE"),
        // The peers are leaving, and must not see this PE arrive anywhere.
        Phase::Exiting => ending::leave(ending::end_job(1, || ())),
    }
}

pub fn init(routine: Routine, origin: Origin) {
    open(routine, &mut inits(routine), origin);
}

/// However often it is called, it counts as one init.
pub fn start_pes(routine: Routine) {
    let mut inits = inits(routine);
    if !std::mem::replace(&mut inits.start_pes_is_open, true) {
        open(routine, &mut inits, Origin::Launcher);
    }
}

fn inits(routine: Routine) -> std::sync::MutexGuard<'static, Inits> {
    if matches!(phase(), Phase::Exiting | Phase::ForkedChild) {
        not_running(routine);
    }
    lock(&INITS)
}

fn open(routine: Routine, inits: &mut Inits, origin: Origin) {
    inits.open += 1;
    if inits.open > 1 {
        if !matches!(origin, Origin::Launcher) {
            fail!(routine, "the library is already running; call shmem_finalize first");
        }
        return;
    }
    let is_checked = Settings::from_environment().is_ok_and(|settings| settings.check);
    let threads_before_init = if is_checked { threads::ids() } else { Vec::new() };
    // Until the PEs have compared their processors, spinning may be wasteful.
    wait::set_crowded(true);
    let place = |pe, n_pes: c_int| {
        if n_pes < 1 {
            fail!(routine, "n_pes {n_pes} is out of range; it must be at least 1");
        }
        (check::rank(routine, "pe", pe, n_pes as usize), n_pes as usize)
    };
    let store = &mut boot::LauncherStore;
    let node: &'static Node = match origin {
        Origin::Launcher => LAUNCHED.get_or_init(|| {
            let node = Node::build(routine, boot::launched(routine), store);
            store.close();
            node
        }),
        Origin::Id(id, pe, n_pes) => {
            let (pe, n_pes) = place(pe, n_pes);
            // On one host, so the store is not used.
            Box::leak(Box::new(Node::build(routine, id.join(routine, pe, n_pes), store)))
        }
        Origin::Exchange(exchange, pe, n_pes) => {
            let (pe, n_pes) = place(pe, n_pes);
            let me = exchange::form(routine, exchange, pe, n_pes);
            Box::leak(Box::new(Node::build(routine, me, exchange)))
        }
    };
    let me = node.me;
    me.make_current();
    me.own_seat().set_presence(Presence::Running);
    open_window(routine, &node.window);
    address::open(&node.window);
    network::set_current(node.network);
    team::open(&node.desks);
    context::open(me.n_pes());
    CURRENT.set(Some(node));
    enter(Phase::Running);
    let is_crowded = me.job.is_crowded();
    wait::set_crowded(is_crowded);
    log::info!("started as one of {} PEs; more PEs than cores: {is_crowded}", me.n_pes());
    me.muster(routine);
    waits::open(me, Arc::clone(&node.board));
    heap::open(routine, &node.window, tools::wanted(&node.settings));
    observed::open(routine, node, threads_before_init);
}

fn open_window(routine: Routine, window: &Window) {
    if let Err(error) = window.open() {
        fail!(routine, "cannot map the heaps and share the program's global variables: {error}");
    }
}

impl Node {
    fn build(routine: Routine, me: &'static Membership, exchange: &mut dyn Exchange) -> Self {
        static FIRST_INIT: std::sync::Once = std::sync::Once::new();
        let settings =
            Settings::from_environment().unwrap_or_else(|error| fail!(routine, "{error}"));
        FIRST_INIT.call_once(|| prepare_process(me, &settings));
        me.job.offer_cpus();
        let file = me.take_file();
        let mapped = Desks::map(me, &file).and_then(|it| Ok((it, Board::map(me.job, &file)?)));
        let (desks, board) = mapped.unwrap_or_else(|error| {
            fail!(routine, "cannot map memory: {error}; raise `ulimit -v`")
        });
        let hidden =
            if settings.check { checker::Area::bytes(me.n_pes()) + checker::RED_ZONE } else { 0 };
        let window = Window::reserve(
            routine,
            me,
            file,
            Board::file_end(&me.job),
            settings.least_heap + hidden,
        );
        let network = me.spans_nodes().then(|| {
            // The globals move before the network starts threads and hooks the calls that map memory.
            open_window(routine, &window);
            Network::open(routine, me, exchange, settings.network_patience)
        });
        Self { me, desks, window, board: Arc::new(board), settings, network }
    }
}

fn prepare_process(me: &Membership, settings: &Settings) {
    fatal::catch_panics();
    process::at_exit(exit::first_at_exit);
    if let Some(level) = settings.log {
        // A Rust program that embeds the library may have its own logger.
        let _ = env_logger::Builder::new()
            .filter_level(level)
            .format(|line, record| writeln!(line, "{}{}", fatal::prefix(), record.args()))
            .try_init();
    }
    if me.n_pes() > 1 {
        stdio::buffer_stdout_by_line();
    }
    if me.pe == 0 {
        settings::misspelt_names().for_each(|it| Routine(&"start-up").warn(format_args!("{it}")));
    }
    if me.pe == 0 && (settings.version || settings.info) {
        stdio::print(&format!("{NAME}, OpenSHMEM 1.6\n"));
    }
    if me.pe == 0 && settings.info {
        stdio::print(&settings::describe());
    }
}

/// Whether the next finalize is the one that releases everything.
pub fn has_one_user() -> bool {
    is_running() && lock(&INITS).open == 1
}

pub fn finalize(routine: Routine) {
    if is_over() {
        return;
    }
    let node = running(routine);
    let mut inits = lock(&INITS);
    if inits.open > 1 {
        inits.open -= 1;
        collectives::barrier(routine, Among::WORLD);
        return;
    }
    *inits = Inits { open: 0, start_pes_is_open: false };
    depart_with(routine, node, |checker, visit| checker.check_finalize(visit));
    checker::close();
    waits::close();
    address::close();
    context::close();
    team::close();
    active_set::close_all();
    heap::close(routine);
    network::set_current(None);
    // SAFETY: every table that leads into the window has just been closed.
    unsafe { node.window.close() };
    if LAUNCHED.get().is_some_and(|launched| ptr::eq(launched, node)) {
        return CURRENT.set(None);
    }
    if let Some(network) = node.network {
        network.shut_down();
    }
    node.me.retire();
    // SAFETY: `open` leaked it, and every table that referred to it is closed. The standard forbids
    // finalize to overlap any other call.
    drop(unsafe { CURRENT.reclaim() });
}

pub(super) fn depart(routine: Routine, node: &Node) {
    depart_with(routine, node, |_, _| ());
}

fn depart_with(
    routine: Routine,
    node: &Node,
    check: impl FnOnce(&checker::Checker, &tools::Visit),
) {
    let (me, seen) = (node.me, Seen::begin(routine, Category::Collective));
    seen.check(check);
    seen.check(|checker, _| checker.deliver_everything());
    ipc::quiet();
    node.network.into_iter().for_each(Network::begin_departure);
    let span = Span::new(me, Members::all(me.n_pes()), || network::channel("finalize"));
    let meet_other_hosts = || {
        if let Some(span) = &span {
            if me.spans_hosts() && span.rank == span.own_ranks().start {
                span.talk(routine, Purpose::Sync).disseminate([], |none, _, _| none);
            }
            me.muster(routine);
        }
    };
    waits::during(&|| (routine, Awaited::Finalize), || {
        me.depart();
        meet_other_hosts();
    });
    // The last accesses have now been reported, and a finding may need any PE to name its call.
    if seen.check(|checker, _| checker.read_mail()).is_some() {
        checker::stop();
        me.muster(routine);
        meet_other_hosts();
    }
    span.iter().for_each(|span| span.network.finish_departure());
    drop(seen);
    profiler::close();
    me.own_seat().set_presence(Presence::Finalized);
    enter(Phase::Finalized);
    log::info!("finalized");
}
