//! Keeping this process's other threads from storing while a fork copies shared memory.
//!
//! The kernel's own `fork` makes a thread that stores wait until the copy is whole, but only for
//! private memory. Here each other thread gets a timer on its own processor time, whose signal
//! handler waits. A thread that sleeps uses no such time, and a kernel with
//! `CONFIG_POSIX_CPU_TIMERS_TASK_WORK` sends the signal only as the thread returns to user mode, so
//! no system call is interrupted.
//!
//! Nothing here allocates, since a fork handler runs it.

use crate::base::primitives::Futex;
use crate::sys::memory::Mapping;
use crate::sys::proc::threads;
use crate::sys::{process, timespec};
use std::ffi::{c_int, c_void};
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU32, AtomicUsize};
use std::time::Duration;
use std::{mem, ptr, slice};

/// glibc's `SIGSETXID`, which it lets no program block. Its own handler ignores one from a timer.
const SIGNAL: c_int = 33;
/// Threads beyond these are left running.
const MOST_THREADS: usize = 1 << 16;

/// A thread goes on by itself after this, in case it holds a lock that the forking thread needs,
/// as that of a tool that wraps system calls.
const MOST_SECONDS: usize = 10;

/// Odd during a pause. A count, so that a slow thread does not wait through two.
static EPOCH: Futex = Futex { word: AtomicU32::new(0) };
static GLIBC_HANDLER: AtomicUsize = AtomicUsize::new(0);

type Handler = extern "C" fn(c_int, *mut libc::siginfo_t, *mut c_void);

/// The kernel's number for the clock of a thread's processor time.
fn clock_of(thread: i32) -> libc::clockid_t {
    !thread << 3 | 6
}

fn for_other_threads(mut visit: impl FnMut(i32)) {
    let own = process::thread_id();
    threads::for_each_id(|thread| {
        if thread != own {
            visit(thread);
        }
    });
}

/// A number that changes whenever another thread of this process runs.
pub fn others_time() -> u64 {
    let mut nanoseconds = 0u64;
    for_other_threads(|thread| {
        let mut time = timespec(Duration::ZERO);
        // SAFETY: the pointer is to a local.
        unsafe { libc::clock_gettime(clock_of(thread), &mut time) };
        nanoseconds += time.tv_sec as u64 * 1_000_000_000 + time.tv_nsec as u64;
    });
    nanoseconds
}

/// Until this is dropped, each other thread stops at the first scheduler tick that finds it
/// running.
pub struct Pause {
    glibc_action: Action,
    /// Holds the timers' ids.
    list: Mapping,
    timers: usize,
}

impl Pause {
    /// Only one may exist at a time. `None` if that cannot be done.
    pub fn begin() -> Option<Self> {
        let list = Mapping::zeroed(MOST_THREADS * size_of::<c_int>()).ok()?;
        // glibc installs its handler with the second thread. Ours borrows its flags and return
        // path.
        let glibc_action = Action::exchange(None);
        if glibc_action.flags & libc::SA_SIGINFO as usize == 0 {
            return None;
        }
        GLIBC_HANDLER.store(glibc_action.handler, Release);
        Action::exchange(Some(&Action {
            handler: wait as Handler as usize,
            mask: !0,
            ..glibc_action
        }));
        EPOCH.word.fetch_add(1, Release);
        let mut pause = Self { glibc_action, list, timers: 0 };
        for_other_threads(|thread| {
            if pause.timers < MOST_THREADS
                && let Some(timer) = start_timer(thread)
            {
                pause.timers += 1;
                *pause.timers().last_mut().expect("there is one") = timer;
            }
        });
        Some(pause)
    }

    fn timers(&mut self) -> &mut [c_int] {
        // SAFETY: the mapping is private to this value, zeroed, and holds `MOST_THREADS`.
        unsafe { slice::from_raw_parts_mut(self.list.start() as *mut c_int, self.timers) }
    }
}

impl Drop for Pause {
    fn drop(&mut self) {
        for &mut timer in self.timers() {
            // SAFETY: the timer is ours.
            unsafe { libc::syscall(libc::SYS_timer_delete, timer) };
        }
        Action::exchange(Some(&self.glibc_action));
        EPOCH.word.fetch_add(1, Release);
        EPOCH.wake_all();
    }
}

/// For a forked child whose copy of this module's words was taken during a pause.
pub fn forget() {
    EPOCH.word.store(0, Relaxed);
}

/// By system calls, since glibc's wrappers may allocate.
fn start_timer(thread: i32) -> Option<c_int> {
    // A thread that wakes for less than this is left alone.
    let delay = timespec(Duration::from_micros(100));
    let setting = libc::itimerspec { it_value: delay, it_interval: timespec(Duration::ZERO) };
    let mut timer: c_int = 0;
    // SAFETY: `sigevent` is plain data, and every pointer is to a local.
    unsafe {
        let mut event: libc::sigevent = mem::zeroed();
        (event.sigev_notify, event.sigev_signo) = (libc::SIGEV_THREAD_ID, SIGNAL);
        event.sigev_notify_thread_id = thread;
        (libc::syscall(libc::SYS_timer_create, clock_of(thread), &event, &mut timer) == 0).then(
            || {
                libc::syscall(libc::SYS_timer_settime, timer, 0, &setting, ptr::null::<c_void>());
                timer
            },
        )
    }
}

extern "C" fn wait(signal: c_int, info: *mut libc::siginfo_t, context: *mut c_void) {
    // SAFETY: the kernel passes a valid `info`, `begin` stored a handler of this type before it
    // installed this one, and `errno` is this thread's own.
    unsafe {
        if (*info).si_code != libc::SI_TIMER {
            return mem::transmute::<usize, Handler>(GLIBC_HANDLER.load(Acquire))(
                signal, info, context,
            );
        }
        let (errno, epoch) = (*libc::__errno_location(), EPOCH.word.load(Acquire));
        for _ in
            (0..MOST_SECONDS).take_while(|_| epoch % 2 == 1 && EPOCH.word.load(Acquire) == epoch)
        {
            EPOCH.sleep(epoch, Duration::from_secs(1));
        }
        *libc::__errno_location() = errno;
    }
}

/// The kernel's `struct sigaction`; glibc's wrapper refuses this signal.
#[derive(Clone, Copy, Default)]
#[repr(C)]
struct Action {
    handler: usize,
    flags: usize,
    restorer: usize,
    mask: u64,
}

impl Action {
    fn exchange(new: Option<&Self>) -> Self {
        let (new, mut old) = (new.map_or(ptr::null(), ptr::from_ref), Self::default());
        // SAFETY: `new` is null or a whole action, and the mask is 8 bytes.
        unsafe { libc::syscall(libc::SYS_rt_sigaction, SIGNAL, new, &mut old, 8) };
        old
    }
}
