//! The distributed lock: a ticket lock in one PE's copy of the program's `long`.

use super::ticket_lock::{self, SharedLock, TicketLock};
use crate::base::fatal::{Routine, fail};
use crate::base::wait;
use crate::conduit::{self, Amo, Route, network};
use crate::runtime::observed::{Checked, Observer};
use crate::runtime::{check, instance};
use crate::segment::address::{self, Permission};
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

    fn announce_turn(&self, _: u32, _: u32) {}
}

/// The PE whose copy of a lock is used. Neighbouring locks get different PEs, and so different
/// cache lines.
#[inline(always)]
fn home_of(offset: usize, n_pes: u32) -> usize {
    ((offset / size_of::<c_long>()) as u32 % n_pes) as usize
}

/// # Safety
/// `word` must be the home's copy of the aligned lock at `offset`.
#[inline(always)]
unsafe fn shared<'a>(routine: Routine, word: *mut u8, offset: usize) -> impl TicketLock + 'a {
    SharedLock {
        // SAFETY: the word is mapped until finalize and aligned, and the standard lets only the
        // lock routines touch it.
        word: unsafe { AtomicU64::from_ptr(word.cast()) },
        bells: move || instance::running(routine).me.job.lock_bells(),
        salt: offset / size_of::<c_long>(),
    }
}

/// The lock, if it is on the fast path of a job with no network.
#[inline(always)]
fn find_quickly(routine: Routine, lock: *mut c_long) -> Option<impl TicketLock> {
    let (word, offset) = address::translate_on_chosen(lock as usize, size_of::<c_long>(), home_of)?;
    // SAFETY: the word is the home's.
    lock.is_aligned().then(|| unsafe { shared(routine, word, offset) })
}

enum Lock<S> {
    Shared(S),
    Polled(PolledLock),
}

/// Any lock, and its home.
fn find(routine: Routine, lock: *mut c_long) -> (Lock<impl TicketLock>, usize) {
    let me = instance::running(routine).me;
    let sym_addr =
        check::symmetric(routine, "lock", lock, size_of::<c_long>(), Permission::Write).sym_addr;
    check::aligned(routine, "lock", lock);
    let home = home_of(sym_addr.offset(), me.n_pes() as u32);
    if network::current().is_some() || sym_addr.is_private() {
        return (Lock::Polled(PolledLock(Route::to(sym_addr, home))), home);
    }
    // SAFETY: the word is the home's, and its alignment has been checked.
    (Lock::Shared(unsafe { shared(routine, sym_addr.on(home), sym_addr.offset()) }), home)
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
    match find_quickly(routine, address) {
        Some(lock) => lock.acquire(move |wait| explain_wait(routine, address, wait)),
        None => set_slowly(routine, address),
    }
}

#[inline(never)]
fn set_slowly(routine: Routine, address: *mut c_long) {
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
    find_quickly(routine, address).is_some_and(|lock| lock.try_acquire())
        || test_slowly(routine, address)
}

#[inline(never)]
fn test_slowly(routine: Routine, address: *mut c_long) -> bool {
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
    // The release orders the holder's puts, which is all that a quiet would do on one node.
    if !find_quickly(routine, address).is_some_and(|lock| lock.release()) {
        clear_slowly(routine, address);
    }
}

#[inline(never)]
fn clear_slowly(routine: Routine, address: *mut c_long) {
    if !tools::are_on() {
        return release(routine, address);
    }
    observed(routine, address, move |observer, home| {
        observer.check(|checker, observed| checker.release_lock(observed, address as usize, home));
        release(routine, address)
    })
}

#[inline(never)]
fn explain_wait(routine: Routine, address: *mut c_long, wait: &dyn Fn()) {
    waits::during(&|| (routine, Awaited::lock(address as usize)), wait);
}

fn acquire(routine: Routine, address: *mut c_long) {
    let explain = move |wait: &dyn Fn()| explain_wait(routine, address, wait);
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
