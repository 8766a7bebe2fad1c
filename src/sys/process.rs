//! This process's identity, and hooks on its exit and its forks.

use std::ffi::{c_int, c_void};
use std::path::PathBuf;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::{env, ptr};

pub type ExitHook = extern "C" fn(status: c_int, unused: *mut c_void);

unsafe extern "C" {
    fn on_exit(hook: ExitHook, argument: *mut c_void) -> c_int;
    fn __cxa_thread_atexit_impl(
        destructor: extern "C" fn(*mut c_void),
        argument: *mut c_void,
        address_in_library: *const c_void,
    ) -> c_int;
}

/// The process that a piece of state belongs to. A forked child has the state, but no say in it.
pub struct Owner(AtomicU32);

impl Owner {
    pub const fn nobody() -> Self {
        Self(AtomicU32::new(0))
    }

    pub fn claim(&self) {
        self.0.store(std::process::id(), Relaxed);
    }

    pub fn is_claimed(&self) -> bool {
        self.0.load(Relaxed) != 0
    }

    pub fn is_this_process(&self) -> bool {
        self.0.load(Relaxed) == std::process::id()
    }
}

pub fn thread_id() -> i32 {
    rustix::thread::gettid().as_raw_nonzero().get()
}

pub fn is_under_valgrind() -> bool {
    env::var("LD_PRELOAD").is_ok_and(|libraries| libraries.contains("/vgpreload_core"))
}

pub fn has_leak_sanitizer() -> bool {
    // SAFETY: the symbol is not used.
    unsafe { super::dlopen::Library::this().get::<*const u8>("__lsan_do_leak_check") }.is_ok()
}

/// Runs `hook` at exit, after every handler that is registered later.
pub fn at_exit(hook: ExitHook) {
    // SAFETY: the library is linked so that it is never unloaded.
    unsafe { on_exit(hook, ptr::null_mut()) };
}

/// Runs `hook` before every other handler, however late that was registered, if it is this thread
/// that calls `exit`.
pub fn first_at_exit(hook: ExitHook) {
    // `exit` runs the caller's thread destructors first, and then the newest handler.
    extern "C" fn register(hook: *mut c_void) {
        // SAFETY: it is the hook that was passed below.
        at_exit(unsafe { std::mem::transmute::<*mut c_void, ExitHook>(hook) });
    }
    // SAFETY: the last argument only keeps this library loaded.
    unsafe { __cxa_thread_atexit_impl(register, hook as *mut c_void, register as *const c_void) };
}

/// Exits as a C program does: handlers run and streams are flushed.
pub fn exit(status: u8) -> ! {
    // SAFETY: callers go through `ending::begin_exit` or have outlived the program's threads, so
    // one thread at most gets here.
    unsafe { libc::exit(status.into()) }
}

/// Exits without running handlers, once `delay` has passed.
pub fn exit_after(delay: std::time::Duration, status: u8) {
    // Without a thread there is only no limit.
    let _ = std::thread::Builder::new().spawn(move || {
        std::thread::sleep(delay);
        exit_now(status)
    });
}

/// Exits without running handlers.
pub fn exit_now(status: u8) -> ! {
    // SAFETY: `_exit` has no preconditions.
    unsafe { libc::_exit(status.into()) }
}

/// Where a shell would look for a command.
pub fn path_folders() -> Vec<PathBuf> {
    env::var_os("PATH").map_or(Vec::new(), |folders| env::split_paths(&folders).collect())
}

/// The prefix that this command was installed under, wherever that tree has been moved.
pub fn install_prefix() -> Result<PathBuf, String> {
    let executable = env::current_exe().unwrap_or_default();
    let prefix = executable.ancestors().nth(2);
    prefix.map(Into::into).ok_or("cannot find its own installation; is /proc mounted?".into())
}
