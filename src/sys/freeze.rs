//! Replacing pages of memory while other threads may be storing to them.
//!
//! The pages are write-protected during the switch, and a thread that faults on them waits in a
//! `SIGSEGV` handler and then tries again. That leaves sleeping threads undisturbed. It does not
//! suit a thread that blocks `SIGSEGV`, which would be killed, or one in a system call that writes
//! there, which would fail. So threads that block the signal, or are running, are parked first,
//! with the one signal that glibc does not let a program block.

use super::background::{self, Duty};
use super::threads::{self, Thread};
use super::{checked, process, signals};
use std::ffi::{c_int, c_void};
use std::ops::Range;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::time::{Duration, Instant};
use std::{io, mem, ptr, thread};

/// glibc's `SIGSETXID`. Its own handler ignores one that was queued, as ours are.
const PARK_SIGNAL: c_int = 33;
/// A thread stopped in a debugger never answers; write protection still covers it.
const PARK_LIMIT: Duration = Duration::from_secs(1);

/// These store nothing there. Sparing them keeps the signal out of most programs, where a debugger
/// would stop for it.
const EXEMPT: &[Duty] = &[Duty::Watcher, Duty::Network];

/// Odd while pages are frozen. A count, so that a slow thread does not sit through two freezes.
static EPOCH: AtomicUsize = AtomicUsize::new(0);
static PARKED: AtomicUsize = AtomicUsize::new(0);

type Handler = extern "C" fn(c_int, *mut libc::siginfo_t, *mut c_void);

/// Runs `replace`, which must map writable memory over `pages` and must not allocate, while no
/// other thread can store there.
///
/// # Safety
/// The pages must be mapped, and this thread must not store to them until they are replaced.
pub unsafe fn while_frozen(
    pages: &Range<usize>,
    replace: impl FnOnce() -> io::Result<()>,
) -> io::Result<()> {
    let protect = |protection| {
        // SAFETY: the caller vouches for the pages.
        checked(unsafe { libc::mprotect(pages.start as _, pages.len(), protection) })
    };
    // Listed first: a parked thread may hold the allocator's lock.
    let restless = other_threads(|thread| is_running(thread) || blocks_faults(thread));
    signals::with_all_blocked(|| {
        let fault_handler = FaultHandler::install();
        let park_handler = ParkHandler::install();
        EPOCH.fetch_add(1, Release);
        park(&restless);
        let result = protect(libc::PROT_READ).and_then(|_| replace());
        if result.is_err() {
            protect(libc::PROT_READ | libc::PROT_WRITE)?;
        }
        EPOCH.fetch_add(1, Release);
        // A fault may still be on its way to a running thread. It is delivered before this signal.
        park(&other_threads(|thread| is_running(thread) && !blocks_faults(thread)));
        drop((park_handler, fault_handler));
        result
    })
}

fn is_running(thread: &Thread) -> bool {
    matches!(thread.state, Some('R' | 'D'))
}

fn blocks_faults(thread: &Thread) -> bool {
    thread.blocked & (1 << (libc::SIGSEGV - 1)) != 0
}

fn other_threads(wanted: impl Fn(&Thread) -> bool) -> Vec<i32> {
    let threads = threads::live().into_iter();
    let others =
        threads.filter(|it| it.id != process::thread_id() && !background::is_any(&it.name, EXEMPT));
    others.filter(wanted).map(|thread| thread.id).collect()
}

/// Returns when each of `threads` has entered `on_park` or ended.
fn park(threads: &[i32]) {
    let queue = |thread: i32, signal: c_int| {
        // SAFETY: `siginfo_t` is plain data, and the signal goes to a thread of this process.
        unsafe {
            let mut info: libc::siginfo_t = mem::zeroed();
            info.si_code = libc::SI_QUEUE;
            libc::syscall(libc::SYS_rt_tgsigqueueinfo, libc::getpid(), thread, signal, &info) == 0
        }
    };
    PARKED.store(0, Relaxed);
    for &thread in threads {
        queue(thread, PARK_SIGNAL);
    }
    let alive = || threads.iter().filter(|&&thread| queue(thread, 0)).count();
    let started = Instant::now();
    // Not `sys::wait`, which may allocate on its way out of an ended job.
    while alive() > PARKED.load(Acquire) && started.elapsed() < PARK_LIMIT {
        thread::sleep(Duration::from_micros(20));
    }
}

extern "C" fn on_park(_: c_int, _: *mut libc::siginfo_t, _: *mut c_void) {
    let epoch = EPOCH.load(Acquire);
    PARKED.fetch_add(1, Release);
    sit_out(epoch);
}

/// A real fault is only delayed: it recurs until the program's own handler is back.
extern "C" fn on_fault(_: c_int, _: *mut libc::siginfo_t, _: *mut c_void) {
    sit_out(EPOCH.load(Acquire));
}

fn sit_out(epoch: usize) {
    while epoch % 2 == 1 && EPOCH.load(Acquire) == epoch {
        thread::yield_now();
    }
}

struct FaultHandler(libc::sigaction);

impl FaultHandler {
    fn install() -> Self {
        // SAFETY: `sigaction` is plain data, and the handler only reads an atomic and yields.
        unsafe {
            let (mut ours, mut before): (libc::sigaction, _) = (mem::zeroed(), mem::zeroed());
            ours.sa_sigaction = on_fault as Handler as usize;
            ours.sa_flags = libc::SA_SIGINFO | libc::SA_ONSTACK | libc::SA_RESTART;
            // Another handler run on top of ours could store to the pages with `SIGSEGV` blocked.
            libc::sigfillset(&mut ours.sa_mask);
            libc::sigaction(libc::SIGSEGV, &ours, &mut before);
            Self(before)
        }
    }
}

impl Drop for FaultHandler {
    fn drop(&mut self) {
        // SAFETY: this puts back what `install` found.
        unsafe { libc::sigaction(libc::SIGSEGV, &self.0, ptr::null_mut()) };
    }
}

/// The kernel's `struct sigaction`; glibc's wrapper refuses this signal.
#[derive(Clone, Copy, Default)]
#[repr(C)]
struct KernelAction {
    handler: usize,
    flags: usize,
    restorer: usize,
    mask: u64,
}

struct ParkHandler(KernelAction);

impl ParkHandler {
    fn exchange(new: *const KernelAction) -> KernelAction {
        let mut old = KernelAction::default();
        // SAFETY: `new` is null or a whole action, and the mask is 8 bytes.
        unsafe { libc::syscall(libc::SYS_rt_sigaction, PARK_SIGNAL, new, &mut old, 8) };
        old
    }

    /// Borrows the flags and return path that glibc set up with the process's second thread.
    fn install() -> Self {
        let glibc = Self::exchange(ptr::null());
        Self::exchange(&KernelAction { handler: on_park as Handler as usize, mask: !0, ..glibc });
        Self(glibc)
    }
}

impl Drop for ParkHandler {
    fn drop(&mut self) {
        Self::exchange(&self.0);
    }
}
