//! The one wait routine: spin, then yield, then sleep, and stop if the job has ended.

use super::bell::Bell;
use super::hooks;
use super::{ending, fatal};
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::time::{Duration, Instant};
use std::{hint, thread};

/// Polls before the first yield: some tens of microseconds.
const SPINS: u32 = 1024;
/// Polls of the network between yields.
const NETWORK_SPINS: u32 = 32;
/// Long enough that a wake-up's cost is small beside the wait.
const YIELD_FOR: Duration = Duration::from_millis(2);
/// A yield that takes longer has let another task run.
const LONGEST_IDLE_YIELD: Duration = Duration::from_micros(5);
/// How long a wait goes on polling after the network's last work.
const LINGER: Duration = Duration::from_micros(200);
/// A plain store wakes nobody, so this bounds how late one is noticed.
const LONGEST_NAP: Duration = Duration::from_micros(900);
/// How soon a sleeper notices a peer that will never ring.
const LONGEST_SLEEP: Duration = Duration::from_millis(50);

const STALL: Duration = Duration::from_millis(250);

static OVERSUBSCRIBED: AtomicBool = AtomicBool::new(false);

static HAS_NETWORK: AtomicBool = AtomicBool::new(false);
/// Changes whenever the network has had work.
static TRAFFIC: AtomicU32 = AtomicU32::new(0);

/// Threads race on this count, which only changes how often they poll.
static POLLS_TO_SKIP: AtomicU32 = AtomicU32::new(0);

/// Says whether waits must drive the network, until they turn to sleeping.
pub fn set_has_network(has_network: bool) {
    HAS_NETWORK.store(has_network, Relaxed);
}

/// Keeps waits polling for a while, since a peer that has asked once is likely to ask again.
pub fn note_traffic() {
    TRAFFIC.fetch_add(1, Relaxed);
}

/// Returns whether there is a network.
#[inline]
fn drive_network() -> bool {
    HAS_NETWORK.load(Relaxed).then(|| (hooks::get().drive_network)()).is_some()
}

/// Says whether PEs outnumber cores. Spinning then only keeps the awaited PE off its core.
pub fn set_oversubscribed(oversubscribed: bool) {
    OVERSUBSCRIBED.store(oversubscribed, Relaxed);
}

/// Lets the network and other PEs run, for a caller that is probably in a polling loop of its own.
#[inline(always)]
pub fn poll_once() {
    #[cold]
    #[inline(never)]
    fn poll_now() {
        let skipped = HAS_NETWORK.load(Relaxed).then(|| (hooks::get().drive_network_lazily)());
        match OVERSUBSCRIBED.load(Relaxed) {
            true => thread::yield_now(),
            false => POLLS_TO_SKIP.store(skipped.unwrap_or(0), Relaxed),
        }
    }
    match POLLS_TO_SKIP.load(Relaxed) {
        0 => poll_now(),
        left => POLLS_TO_SKIP.store(left - 1, Relaxed),
    }
}

/// Makes the next `poll_once` drive the network, which has something to send.
#[inline]
pub fn poll_soon() {
    POLLS_TO_SKIP.store(0, Relaxed);
}

#[inline]
pub fn yield_if_oversubscribed_and(condition: impl FnOnce() -> bool) {
    if OVERSUBSCRIBED.load(Relaxed) && condition() {
        thread::yield_now();
    }
}

/// Spins for about as long as a change of process takes, even if PEs outnumber cores.
#[inline]
pub fn briefly_while(condition: impl Fn() -> bool) {
    (0..96).take_while(|_| condition()).for_each(|_| hint::spin_loop());
}

/// Waits for a change whose maker rings `bell`.
#[inline]
pub fn until_rung<T>(bell: &Bell, poll: impl FnMut() -> Option<T>) -> T {
    wait(Some(bell), poll)
}

/// Waits for a change made by a plain store.
#[inline]
pub fn until<T>(poll: impl FnMut() -> Option<T>) -> T {
    wait(None, poll)
}

/// Polls for as long as spinning is the best way to wait, and at least once.
#[inline(always)]
pub fn spin_for<T>(mut poll: impl FnMut() -> Option<T>) -> Option<T> {
    let mut spins = 0;
    loop {
        if let found @ Some(_) = poll() {
            return found;
        }
        if spins == SPINS || OVERSUBSCRIBED.load(Relaxed) || HAS_NETWORK.load(Relaxed) {
            return None;
        }
        spins += 1;
        hint::spin_loop();
    }
}

#[inline]
fn wait<T>(bell: Option<&Bell>, mut poll: impl FnMut() -> Option<T>) -> T {
    spin_for(&mut poll).unwrap_or_else(|| wait_off_core(bell, &mut poll))
}

fn yield_core() {
    if OVERSUBSCRIBED.load(Relaxed) {
        return thread::yield_now();
    }
    let started = Instant::now();
    thread::yield_now();
    (hooks::get().after_yield)(started.elapsed() > LONGEST_IDLE_YIELD);
}

#[inline(never)]
fn wait_off_core<T>(bell: Option<&Bell>, poll: &mut dyn FnMut() -> Option<T>) -> T {
    let started = Instant::now();
    let (mut next_check, mut poll_until, mut traffic) = (STALL, YIELD_FOR, TRAFFIC.load(Relaxed));
    loop {
        let waited = started.elapsed();
        if waited >= YIELD_FOR {
            if ending::job_status().is_some() {
                fatal::prepare_to_die();
                ending::stop_if_job_ended();
            }
            if waited > next_check {
                (hooks::get().on_long_wait)(Some(waited));
                next_check = waited + STALL;
            }
            if traffic != TRAFFIC.load(Relaxed) && !OVERSUBSCRIBED.load(Relaxed) {
                (traffic, poll_until) = (TRAFFIC.load(Relaxed), waited + LINGER);
            }
        }
        let found = match bell {
            _ if waited < poll_until => {
                let turns = if OVERSUBSCRIBED.load(Relaxed) { 1 } else { NETWORK_SPINS };
                let found = (0..turns).take_while(|_| drive_network()).find_map(|_| poll());
                found.or_else(|| {
                    yield_core();
                    poll()
                })
            }
            Some(bell) => bell.poll_or_sleep(&mut *poll, LONGEST_SLEEP),
            None => {
                thread::sleep((waited / 32).min(LONGEST_NAP));
                poll()
            }
        };
        if let Some(found) = found {
            if next_check > STALL {
                (hooks::get().on_long_wait)(None);
            }
            return found;
        }
    }
}
