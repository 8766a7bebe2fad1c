//! What happens when the process exits, and ending the job on purpose.

use super::finalize::leave_job;
use super::load;
use crate::base::fatal::Routine;
use crate::base::{ending, last_thread};
use crate::conduit::network::{self, Network};
use crate::runtime::heap;
use crate::runtime::instance::{LAUNCHED, Phase, current, enter, is_running, phase, running};
use crate::sys::{process, stdio};
use crate::{boot, tools};
use std::ffi::{c_int, c_void};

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

/// Registered at init, to run after the handlers that the program has registered since.
pub(super) extern "C" fn first_at_exit(status: c_int, unused: *mut c_void) {
    end_job_on_failure(status, unused);
    // LeakSanitizer looks before `ON_UNLOAD` runs, and cannot follow UCX's own pools.
    if phase() == Phase::Finalized && process::has_leak_sanitizer() {
        shut_down_networks();
    }
}

fn shut_down_networks() {
    network::set_current(None);
    let instances = current().into_iter().chain(LAUNCHED.get().map(Into::into));
    instances.filter_map(|instance| instance.network).for_each(Network::shut_down);
}

/// Runs before all of the program's handlers if it is the main thread that exits. A failure ends
/// the job at once, and none of them may then complete a barrier.
extern "C" fn end_job_on_failure(status: c_int, _: *mut c_void) {
    let status = status as u8;
    if let Some(instance) = current().filter(|_| is_running() && status != 0) {
        begin_exit(status, || {
            if instance.me.n_pes() > 1 {
                Routine(&"exit").warn(format_args!("status {status} ends the job"));
            }
        });
    }
}

/// Registered at load, to run after all of the program's handlers, which may still communicate.
/// Memory is left as it is, since other threads may be using it until the very end.
extern "C" fn last_at_exit(status: c_int, unused: *mut c_void) {
    end_job_on_failure(status, unused);
    if let Some(instance) = current().filter(|_| is_running()) {
        leave_job(Routine(&"exit"), &instance);
    }
    let ended = ending::job_status();
    if ended.is_some() {
        stdio::flush_all();
    }
    // A checker that went on after its findings fails the program only now.
    let checked_status = tools::exit_status(status as u8);
    boot::disconnect(checked_status, ended);
    if checked_status != status as u8 {
        stdio::flush_all();
        process::exit_now(checked_status);
    }
    // Valgrind counts a thread that is still running as a possible leak.
    if phase() == Phase::Finalized && process::is_under_valgrind() {
        heap::stop_threads();
        boot::retire_all();
    }
}

/// Runs before the program's own constructors, even when linked statically, so that these hooks
/// are the outermost.
#[used]
#[unsafe(link_section = ".init_array.00101")]
static ON_LOAD: extern "C" fn() = {
    extern "C" fn on_load() {
        process::at_exit(last_at_exit);
        process::first_at_exit(end_job_on_failure);
        last_thread::watch_main_thread();
        load::watch_forks();
    }
    on_load
};

/// Runs after the program's exit handlers but before UCX's destructors, which `last_at_exit` is
/// too late for.
#[used]
#[unsafe(link_section = ".fini_array")]
static ON_UNLOAD: extern "C" fn() = {
    extern "C" fn on_unload() {
        if phase() == Phase::ForkedChild || ending::job_status().is_some() {
            return;
        }
        if let Some(instance) =
            current().filter(|instance| is_running() && instance.network.is_some())
        {
            leave_job(Routine(&"exit"), &instance);
        }
        shut_down_networks();
    }
    on_unload
};
