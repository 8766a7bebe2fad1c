//! Signal masks and handlers, and waiting for signals that are blocked.

use std::ffi::{CStr, c_int};
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::time::Duration;
use std::{mem, ptr};

#[derive(Clone, Copy)]
pub struct SignalSet(libc::sigset_t);

impl SignalSet {
    pub fn of(signals: &[c_int]) -> Self {
        // SAFETY: all zeros is the empty set, and `sigaddset` rejects a bad number.
        unsafe {
            let mut set = mem::zeroed();
            for &signal in signals {
                libc::sigaddset(&mut set, signal);
            }
            Self(set)
        }
    }

    fn all_but(signal: c_int) -> Self {
        let mut set = Self::of(&[]);
        // SAFETY: the set is initialised.
        unsafe {
            libc::sigfillset(&mut set.0);
            libc::sigdelset(&mut set.0, signal);
        }
        set
    }

    /// Blocks these signals in this thread too, and returns the mask it had.
    pub fn block(&self) -> Self {
        let mut before = Self::of(&[]);
        // SAFETY: both sets are initialised.
        unsafe { libc::pthread_sigmask(libc::SIG_BLOCK, &self.0, &mut before.0) };
        before
    }

    /// Makes this the thread's mask.
    pub fn install(&self) {
        // SAFETY: the set is initialised.
        unsafe { libc::pthread_sigmask(libc::SIG_SETMASK, &self.0, ptr::null_mut()) };
    }

    /// Takes one of these signals, which must be blocked, waiting at most `timeout`.
    pub fn take(&self, timeout: Duration) -> Option<Received> {
        let timeout = super::timespec(timeout);
        // SAFETY: `siginfo_t` is plain data, and every pointer is to a local.
        unsafe {
            let mut info: libc::siginfo_t = mem::zeroed();
            let signal = libc::sigtimedwait(&self.0, &mut info, &timeout);
            (signal > 0).then_some(Received { signal, by_kill: info.si_code <= 0 })
        }
    }
}

pub struct Received {
    pub signal: c_int,
    /// Sent by a process. The terminal's signals reach the whole process group by themselves.
    pub by_kill: bool,
}

/// Nothing sends this signal. Leaving it alone unblocked marks a thread as started by us.
const MARK: c_int = libc::SIGSTKFLT;
static BLOCKINGS_BEGUN: AtomicUsize = AtomicUsize::new(0);
static BLOCKINGS_ENDED: AtomicUsize = AtomicUsize::new(0);

/// Runs `work` with every signal but `MARK` blocked. Threads that it starts inherit that.
pub fn with_all_blocked<T>(work: impl FnOnce() -> T) -> T {
    BLOCKINGS_BEGUN.fetch_add(1, SeqCst);
    let before = SignalSet::of(&[]).block();
    SignalSet::all_but(MARK).install();
    let result = work();
    before.install();
    BLOCKINGS_ENDED.fetch_add(1, SeqCst);
    result
}

/// How many calls of `with_all_blocked` there have been. `None` during one.
pub fn blockings() -> Option<usize> {
    let ended = BLOCKINGS_ENDED.load(SeqCst);
    (BLOCKINGS_BEGUN.load(SeqCst) == ended).then_some(ended)
}

/// Whether the kernel's mask of a thread is the one that `with_all_blocked` passes on.
pub fn is_our_mask(blocked: u64) -> bool {
    // glibc keeps two for itself.
    let open = [MARK, libc::SIGKILL, libc::SIGSTOP, 32, 33];
    !blocked == open.iter().map(|signal| 1 << (signal - 1)).sum::<u64>()
}

/// The system's words for a signal, such as "Segmentation fault".
pub fn describe(signal: c_int) -> String {
    // SAFETY: `strsignal` returns a string for any number, and it is copied at once.
    unsafe { CStr::from_ptr(libc::strsignal(signal)) }.to_string_lossy().into_owned()
}

fn action(signal: c_int) -> libc::sigaction {
    // SAFETY: `sigaction` is plain data, and a null new action only queries.
    unsafe {
        let mut action = mem::zeroed();
        libc::sigaction(signal, ptr::null(), &mut action);
        action
    }
}

pub fn is_ignored(signal: c_int) -> bool {
    action(signal).sa_sigaction == libc::SIG_IGN
}

/// Runs `work`, then puts back every handler that it replaced.
pub fn keeping_handlers<T>(work: impl FnOnce() -> T) -> T {
    let before: Vec<_> = (1..32).map(|signal| (signal, action(signal))).collect();
    let result = work();
    for (signal, old) in
        before.iter().filter(|(signal, old)| action(*signal).sa_sigaction != old.sa_sigaction)
    {
        // SAFETY: this puts back what was there.
        unsafe { libc::sigaction(*signal, old, ptr::null_mut()) };
    }
    result
}

/// Installs `handler` for aborts and faults, unless the program handles them itself.
pub fn handle_crashes(handler: extern "C" fn(c_int)) {
    for signal in [libc::SIGABRT, libc::SIGSEGV, libc::SIGBUS, libc::SIGFPE] {
        if action(signal).sa_sigaction == libc::SIG_DFL {
            // SAFETY: the library that holds the handler is never unloaded.
            unsafe { libc::signal(signal, handler as libc::sighandler_t) };
        }
    }
}

/// For such a handler: runs `work`, and then lets `signal` end the process. The work may hang on a
/// lock that the program held, so an alarm bounds it.
pub fn crash_after(signal: c_int, work: impl FnOnce()) {
    // SAFETY: none of these calls takes a pointer.
    unsafe {
        libc::signal(signal, libc::SIG_DFL);
        libc::alarm(5);
        work();
        libc::raise(signal);
    }
}
