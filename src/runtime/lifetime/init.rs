//! Starting the library.

use super::exit;
use crate::base::current::JobRef;
use crate::base::fatal::{self, Routine, fail};
use crate::base::settings::{self, Settings};
use crate::base::{NAME, biased_lock, large_stack, lock, wait};
use crate::boot::job::PeState;
use crate::boot::launcher::exchange::{self, Exchange};
use crate::boot::launcher::unique_id::UniqueId;
use crate::boot::{self, LocalPe};
use crate::collective::node::sync_pool::SyncPool;
use crate::conduit::network::{self, Network};
use crate::conduit::relay;
use crate::runtime::instance::{
    CURRENT, FORMED, INITS, Inits, Instance, LAUNCHED, Phase, enter, not_running, phase,
};
use crate::runtime::teams::{context, team};
use crate::runtime::{check, heap};
use crate::segment::{Window, address};
use crate::sys::descriptor::Descriptor;
use crate::sys::proc::threads;
use crate::sys::{memory, process, stdio};
use crate::tools::waits::wait_table::WaitTable;
use crate::tools::{self, checker, waits};
use std::ffi::c_int;
use std::io::{self, Write};
use std::sync::Arc;

/// Which job an init is for.
pub enum JobSource<'a> {
    Launcher,
    /// The program forms the job itself, as this PE of so many.
    Id(UniqueId, c_int, c_int),
    Exchange(&'a mut dyn Exchange, c_int, c_int),
}

pub fn init(routine: Routine, source: JobSource) {
    large_stack::ensure(|| open(routine, &mut inits(routine), source));
}

/// However often it is called, it counts as one init.
pub fn start_pes(routine: Routine) {
    let mut inits = inits(routine);
    if !std::mem::replace(&mut inits.start_pes_is_open, true) {
        large_stack::ensure(|| open(routine, &mut inits, JobSource::Launcher));
    }
}

fn inits(routine: Routine) -> std::sync::MutexGuard<'static, Inits> {
    if matches!(phase(), Phase::Exiting | Phase::ForkedChild) {
        not_running(routine);
    }
    lock(&INITS)
}

fn open(routine: Routine, inits: &mut Inits, source: JobSource) {
    inits.open += 1;
    if inits.open > 1 {
        if !matches!(source, JobSource::Launcher) {
            fail!(routine, "the library is already running; call shmem_finalize first");
        }
        return;
    }
    biased_lock::prepare();
    let is_checked = settings::get().is_ok_and(|settings| settings.check);
    let threads_before_init = if is_checked { threads::ids() } else { Vec::new() };
    // Until the PEs have compared their processors, spinning may be wasteful.
    wait::set_oversubscribed(true);
    let place = |pe, n_pes: c_int| {
        if n_pes < 1 {
            fail!(routine, "n_pes {n_pes} is out of range; it must be at least 1");
        }
        (check::rank(routine, "pe", pe, n_pes as usize), n_pes as usize)
    };
    let store = &mut boot::LauncherStore;
    let instance = match source {
        JobSource::Launcher => JobRef::from(LAUNCHED.get_or_init(|| {
            let instance = Instance::build(routine, boot::launched(routine), store);
            boot::finish_start_up();
            instance
        })),
        JobSource::Id(id, pe, n_pes) => {
            let (pe, n_pes) = place(pe, n_pes);
            // A job on one node has no exchange, and does not use the store.
            let (me, mut exchange) = id.join(routine, pe, n_pes);
            keep_until_finalize(Instance::build(
                routine,
                me,
                exchange.as_deref_mut().unwrap_or(store),
            ))
        }
        JobSource::Exchange(exchange, pe, n_pes) => {
            let (pe, n_pes) = place(pe, n_pes);
            let me = exchange::form(routine, exchange, pe, n_pes);
            keep_until_finalize(Instance::build(routine, me, exchange))
        }
    };
    let (me, window) = (instance.me, instance.map(|instance| &instance.window));
    me.make_current();
    me.own_record().set_state(PeState::Running);
    if instance.network.is_some_and(Network::abandon_if_closed) {
        fail!(
            routine,
            "the program has closed the network's descriptors since the last job; leave them open"
        );
    }
    let files = instance.window.open(routine).unwrap_or_else(|error| cannot_map(routine, error));
    address::open(window);
    if instance.window.has_private_globals() {
        relay::open(routine, window);
    }
    network::set_current(instance.network);
    // A processor's atomics are not atomic with a card's, so none may be done in line.
    if instance.network.is_some_and(Network::has_card_atomics) {
        address::close_fast_path();
    }
    team::open(instance.map(|instance| &instance.pool));
    context::open(me.n_pes());
    CURRENT.set(Some(instance));
    enter(Phase::Running);
    let is_oversubscribed = me.job.is_oversubscribed();
    wait::set_oversubscribed(is_oversubscribed);
    boot::migration::allow(me);
    log::info!("started as one of {} PEs; more PEs than cores: {is_oversubscribed}", me.n_pes());
    me.boot_barrier(routine);
    waits::open(me, Arc::clone(&instance.wait_table));
    heap::open(routine, window, files, tools::wanted(&instance.settings));
    super::tools::open(routine, &instance, threads_before_init);
}

fn keep_until_finalize(instance: Instance) -> JobRef<Instance> {
    // SAFETY: `FORMED` owns it until finalize, which first closes every table that points to it.
    unsafe { JobRef::new(&**lock(&FORMED).insert(Arc::new(instance))) }
}

impl Instance {
    fn build(routine: Routine, me: &'static LocalPe, exchange: &mut dyn Exchange) -> Self {
        static FIRST_INIT: std::sync::Once = std::sync::Once::new();
        let settings = settings::required(routine);
        FIRST_INIT.call_once(|| prepare_process(me, &settings));
        me.job.offer_cpus();
        let file = me.take_file();
        let mapped = memory::resize(&file, WaitTable::file_end(&me.job)).and_then(|()| {
            Ok((SyncPool::map(me, &file)?, WaitTable::map(me.job, &file)?, Descriptor::of(&file)?))
        });
        let (pool, wait_table, _job_file) =
            mapped.unwrap_or_else(|error| cannot_map(routine, error));
        let hidden =
            if settings.check { checker::Area::bytes(me.n_pes()) + checker::RED_ZONE } else { 0 };
        let window = Window::reserve(routine, me, settings.least_heap + hidden);
        let network = me.uses_network().then(|| Network::open(routine, me, exchange, &settings));
        Self { me, pool, window, _job_file, wait_table: Arc::new(wait_table), settings, network }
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

fn prepare_process(me: &LocalPe, settings: &Settings) {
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
        settings::misspelt_names()
            .for_each(|advice| Routine(&"start-up").warn(format_args!("{advice}")));
    }
    if me.pe == 0 && (settings.version || settings.info) {
        stdio::print(&format!("{NAME}, OpenSHMEM 1.6\n"));
    }
    if me.pe == 0 && settings.info {
        stdio::print(&settings::describe());
    }
}
