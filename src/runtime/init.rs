//! Starting the library.

use super::lifetime::{
    CURRENT, INITS, Inits, Instance, LAUNCHED, Phase, enter, not_running, phase,
};
use super::{check, context, exit, heap, observed, team};
use crate::boot::exchange::{self, Exchange};
use crate::boot::job::Presence;
use crate::boot::unique_id::UniqueId;
use crate::boot::{self, Membership};
use crate::collective::desks::Desks;
use crate::conduit::network::{self, Network};
use crate::conduit::relay;
use crate::segment::{Window, address};
use crate::sys::descriptor::Descriptor;
use crate::sys::fatal::{self, Routine, fail};
use crate::sys::settings::{self, Settings};
use crate::sys::{NAME, large_stack, lock, memory, process, stdio, threads, wait};
use crate::tools::waits::board::Board;
use crate::tools::waits::{self};
use crate::tools::{self, checker};
use std::ffi::c_int;
use std::io::{self, Write};
use std::sync::Arc;

/// Which job an init is for.
pub enum Origin<'a> {
    Launcher,
    /// The program forms the job itself, as this PE of so many.
    Id(UniqueId, c_int, c_int),
    Exchange(&'a mut dyn Exchange, c_int, c_int),
}

pub fn init(routine: Routine, origin: Origin) {
    large_stack::ensure(|| open(routine, &mut inits(routine), origin));
}

/// However often it is called, it counts as one init.
pub fn start_pes(routine: Routine) {
    let mut inits = inits(routine);
    if !std::mem::replace(&mut inits.start_pes_is_open, true) {
        large_stack::ensure(|| open(routine, &mut inits, Origin::Launcher));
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
    let instance: &'static Instance = match origin {
        Origin::Launcher => LAUNCHED.get_or_init(|| {
            let instance = Instance::build(routine, boot::launched(routine), store);
            boot::finish_start_up();
            instance
        }),
        Origin::Id(id, pe, n_pes) => {
            let (pe, n_pes) = place(pe, n_pes);
            // On one host, so the store is not used.
            Box::leak(Box::new(Instance::build(routine, id.join(routine, pe, n_pes), store)))
        }
        Origin::Exchange(exchange, pe, n_pes) => {
            let (pe, n_pes) = place(pe, n_pes);
            let me = exchange::form(routine, exchange, pe, n_pes);
            Box::leak(Box::new(Instance::build(routine, me, exchange)))
        }
    };
    let me = instance.me;
    me.make_current();
    me.own_seat().set_presence(Presence::Running);
    if instance.network.is_some_and(Network::abandon_if_closed) {
        fail!(
            routine,
            "the program has closed the network's descriptors since the last job; leave them open"
        );
    }
    let files = instance.window.open(routine).unwrap_or_else(|error| cannot_map(routine, error));
    address::open(&instance.window);
    if instance.window.has_private_globals() {
        relay::open(routine, &instance.window);
    }
    network::set_current(instance.network);
    team::open(&instance.desks);
    context::open(me.n_pes());
    CURRENT.set(Some(instance));
    enter(Phase::Running);
    let is_crowded = me.job.is_crowded();
    wait::set_crowded(is_crowded);
    log::info!("started as one of {} PEs; more PEs than cores: {is_crowded}", me.n_pes());
    me.muster(routine);
    waits::open(me, Arc::clone(&instance.board));
    heap::open(routine, &instance.window, files, tools::wanted(&instance.settings));
    observed::open(routine, instance, threads_before_init);
}

impl Instance {
    fn build(routine: Routine, me: &'static Membership, exchange: &mut dyn Exchange) -> Self {
        static FIRST_INIT: std::sync::Once = std::sync::Once::new();
        let settings =
            Settings::from_environment().unwrap_or_else(|error| fail!(routine, "{error}"));
        FIRST_INIT.call_once(|| prepare_process(me, &settings));
        me.job.offer_cpus();
        let file = me.take_file();
        let mapped = memory::resize(&file, Board::file_end(&me.job)).and_then(|()| {
            Ok((Desks::map(me, &file)?, Board::map(me.job, &file)?, Descriptor::of(&file)?))
        });
        let (desks, board, _job_file) = mapped.unwrap_or_else(|error| cannot_map(routine, error));
        let hidden =
            if settings.check { checker::Area::bytes(me.n_pes()) + checker::RED_ZONE } else { 0 };
        let window = Window::reserve(routine, me, settings.least_heap + hidden);
        let network = me
            .spans_nodes()
            .then(|| Network::open(routine, me, exchange, settings.network_patience));
        Self { me, desks, window, _job_file, board: Arc::new(board), settings, network }
    }
}

fn cannot_map(routine: Routine, error: io::Error) -> ! {
    let remedy = match error.raw_os_error() {
        Some(libc::ENOMEM) => "; raise `ulimit -v`",
        Some(libc::EMFILE) => "; raise `ulimit -n`",
        _ => "",
    };
    fail!(routine, "cannot map shared memory: {error}{remedy}")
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
