//! The distributed lock: a ticket lock in one PE's copy of the program's `long`.

use super::ticket_lock::{self, SharedLock, TicketLock};
use crate::base::fatal::{Routine, fail};
use crate::base::wait;
use crate::conduit::{self, Amo, Route, network};
use crate::runtime::observed::{Checked, Observer};
use crate::runtime::{check, instance};
use crate::segment::address::Permission;
use crate::tools;
use crate::tools::profiler::format::Category;
use crate::tools::waits::{self, Awaited};
use std::ffi::c_long;
use std::sync::atomic::AtomicU64;
use std::time::{Duration, Instant};

/// About the least that one holder takes across a network.
const SHORTEST_TURN: Duration = Duration::from_micros(5);

/// A lock whose word not every PE maps.
struct PolledLock(Route);

impl PolledLock {
    fn apply(&self, operation: Amo<u64>) -> u64 {
        // SAFETY: `find` checked the alignment.
        unsafe { self.0.fetch(operation) }
    }
}

impl TicketLock for PolledLock {
    fn load(&self) -> u64 {
        self.apply(Amo::Fetch)
    }

    fn fetch_add(&self, value: u64) -> u64 {
        self.apply(Amo::Add(value))
    }

    fn compare_swap(&self, expected: u64, new: u64) -> u64 {
        self.apply(Amo::CompareSwap(expected, new))
    }

    /// Those far back in line ask seldom, so that a long line does not swamp the lock's home.
    fn await_turn(&self, _: u32, ahead: impl Fn() -> u32) {
        let mut ask_at = Instant::now();
        wait::until(|| {
            let ahead = (Instant::now() >= ask_at).then(&ahead)?;
            ask_at = Instant::now() + SHORTEST_TURN * ahead.saturating_sub(1);
            (ahead == 0).then_some(())
        });
    }

    fn announce_turn(&self, _: u32) {}
}

enum Lock {
    Shared(SharedLock<'static>),
    Polled(PolledLock),
}

/// The lock, and the PE whose copy of it is used.
fn find(routine: Routine, lock: *mut c_long) -> (Lock, usize) {
    let me = instance::running(routine).me;
    let sym_addr =
        check::symmetric(routine, "lock", lock, size_of::<c_long>(), Permission::Write).sym_addr;
    check::aligned(routine, "lock", lock);
    // Neighbouring locks live on different PEs, and so in different cache lines.
    let salt = sym_addr.offset() / size_of::<c_long>();
    let home = salt % me.n_pes();
    if network::current().is_some() || sym_addr.is_private() {
        return (Lock::Polled(PolledLock(Route::to(sym_addr, home))), home);
    }
    // SAFETY: the word is mapped until finalize and aligned, and the standard lets only the lock
    // routines touch it.
    let word = unsafe { AtomicU64::from_ptr(sym_addr.on(home).cast()) };
    (Lock::Shared(SharedLock { word, bells: me.job.lock_bells(), salt }), home)
}

/// Runs a lock routine where the tools can see it.
#[cold]
#[inline(never)]
fn observed<T>(
    routine: Routine,
    address: *mut c_long,
    work: impl FnOnce(Option<Observer>, usize) -> T,
) -> T {
    let (home, observer) = (find(routine, address).1, Observer::begin(routine, Category::Lock));
    observer.check(|checker, observed| {
        let is_home = home == instance::running(routine).me.pe;
        let is_valid = |word| word == 0 || is_home && ticket_lock::may_be_held(word);
        // SAFETY: `find` checked the address.
        unsafe { checker.check_lock(observed, address as usize, is_valid) };
    });
    work(observer, home)
}

#[inline]
pub fn set(routine: Routine, address: *mut c_long) {
    if !tools::are_on() {
        return acquire(routine, address);
    }
    observed(routine, address, move |observer, home| {
        observer.check(|checker, observed| checker.begin_set_lock(observed, address as usize));
        acquire(routine, address);
        observer.check(|checker, observed| checker.lock_taken(observed, address as usize, home));
    })
}

/// Whether the lock was free and is now held.
#[inline]
pub fn test(routine: Routine, address: *mut c_long) -> bool {
    if !tools::are_on() {
        return try_acquire(routine, address);
    }
    observed(routine, address, move |observer, home| {
        let acquired = try_acquire(routine, address);
        observer.check(|checker, observed| match acquired {
            true => checker.lock_taken(observed, address as usize, home),
            false => checker.deliver_flags(),
        });
        acquired
    })
}

#[inline]
pub fn clear(routine: Routine, address: *mut c_long) {
    if !tools::are_on() {
        return release(routine, address);
    }
    observed(routine, address, move |observer, home| {
        observer.check(|checker, observed| checker.release_lock(observed, address as usize, home));
        release(routine, address)
    })
}

fn acquire(routine: Routine, address: *mut c_long) {
    let explain =
        move |wait: &dyn Fn()| waits::during(&|| (routine, Awaited::lock(address as usize)), wait);
    match find(routine, address).0 {
        Lock::Shared(lock) => lock.acquire(explain),
        Lock::Polled(lock) => lock.acquire(explain),
    }
}

fn try_acquire(routine: Routine, address: *mut c_long) -> bool {
    let acquired = match find(routine, address).0 {
        Lock::Shared(lock) => lock.try_acquire(),
        Lock::Polled(lock) => lock.try_acquire(),
    };
    if !acquired {
        wait::poll_once();
    }
    acquired
}

fn release(routine: Routine, address: *mut c_long) {
    let was_held = match find(routine, address).0 {
        // The release orders the holder's puts, which is all that a quiet would do on one node.
        Lock::Shared(lock) => lock.release(),
        Lock::Polled(lock) => {
            conduit::quiet();
            lock.release()
        }
    };
    if !was_held {
        fail!(routine, "lock {address:p} is not held; call shmem_set_lock first");
    }
}
