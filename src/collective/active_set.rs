//! Groups for the deprecated active-set calls, which name their PEs afresh on every call.
//!
//! A group is made on first use and cached under its set and its `pSync`, since threads may use one
//! set at once with different `pSync`s. To make one, each member stores a key in the `offer` of a
//! free sync block. The first member finds every offer, writes the list of sync blocks into each
//! one's bounce buffers, and clears the offer.
//!
//! A PE keeps its first groups until finalize. It may evict any later one; the other members find
//! that closed on their next call, and all make it again.

use super::comm::Comm;
use super::exclusive::{Exclusive, Guard};
use super::members::Members;
use super::network::Leaders;
use super::node::group::{self, NodeGroup};
use super::node::sync_pool::{
    BOUNCE_BYTES, KEPT_BLOCKS, SET_BLOCKS, SyncBlockRef, SyncPool, TEAM_BLOCKS,
};
use crate::base::current::JobRef;
use crate::base::fatal::{Routine, fail};
use crate::base::{lock, wait};
use crate::boot::job::MAX_PES;
use crate::conduit::network;
use std::ffi::c_int;
use std::sync::Mutex;
use std::sync::atomic::AtomicU16;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};

const NEVER_USED: u64 = 0;
const NO_OFFER: u64 = 1;
const KEPT_SETS: usize = KEPT_BLOCKS - TEAM_BLOCKS;

/// A call's arguments as the program gave them. Those of a cached group need no checking again.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Arguments {
    pub triplet: [c_int; 3],
    pub sync: usize,
}

/// What checked arguments come to. The members include this PE, and their stride is a power of two.
#[derive(Clone, Copy)]
pub struct ActiveSet {
    pub pool: JobRef<SyncPool>,
    pub members: Members,
    /// A number for the `pSync` that is the same on every PE.
    pub sync_key: usize,
}

/// What the first member hands to each of the others.
#[derive(Clone, Copy)]
#[repr(C)]
struct SyncBlockList {
    base_round: u64,
    /// The number of each member's sync block.
    numbers: [u16; MAX_PES],
}

const _: () = assert!(size_of::<SyncBlockList>() <= 2 * BOUNCE_BYTES && MAX_PES <= 1 << 11);

struct Entry {
    arguments: Arguments,
    set: ActiveSet,
    comm: Comm,
}

/// Entry `i` uses sync block `TEAM_BLOCKS + i`.
static ENTRIES: [Exclusive<Option<Box<Entry>>>; SET_BLOCKS] = [const { Exclusive::new(None) }; _];

/// By a hash of the arguments, the entry in which they were last found.
static HINTS: [AtomicU16; 512] = [const { AtomicU16::new(0) }; _];

struct Index {
    /// Of each entry. Entries are taken in order, so the first that was never used ends a search.
    arguments: Vec<Arguments>,
    /// The search for an entry to evict starts after this one.
    last_evicted: usize,
}

static INDEX: Mutex<Index> = Mutex::new(Index { arguments: Vec::new(), last_evicted: 0 });

type Locked = Guard<'static, Option<Box<Entry>>>;

/// A set's group, which no other thread can use or evict meanwhile.
pub struct Held(Locked);

impl Held {
    #[inline(always)]
    pub fn comm(&mut self) -> &mut Comm {
        &mut self.0.as_mut().expect("it was found or created").comm
    }

    /// For when a collective has found the group closed.
    #[cold]
    #[inline(never)]
    pub fn create_again(&mut self, routine: Routine) {
        let Entry { arguments, set, comm } = *self.0.take().expect("it was found or created");
        comm.node.close();
        let at = lock(&INDEX).arguments.iter().position(|cached| *cached == arguments);
        *self.0 = Some(create(routine, arguments, set, at.expect("a held entry is not evicted")));
    }
}

/// Finds or makes a set's group. `check` is called if the arguments are new.
#[inline(always)]
pub fn hold(routine: Routine, arguments: Arguments, check: impl FnOnce() -> ActiveSet) -> Held {
    let [start, log_stride, size] = arguments.triplet.map(|number| number as usize);
    let hash = (arguments.sync ^ start << 48 ^ log_stride << 44 ^ size << 32)
        .wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let hint = &HINTS[(hash >> 48) % HINTS.len()];
    let hinted = ENTRIES.get(usize::from(hint.load(Relaxed))).and_then(Exclusive::try_lock);
    let found =
        hinted.filter(|held| held.as_ref().is_some_and(|entry| entry.arguments == arguments));
    Held(found.unwrap_or_else(|| find_or_create(routine, arguments, check, hint)))
}

#[cold]
#[inline(never)]
fn find_or_create(
    routine: Routine,
    arguments: Arguments,
    check: impl FnOnce() -> ActiveSet,
    hint: &AtomicU16,
) -> Locked {
    let set = check();
    let (at, mut held) = claim_entry(routine, arguments);
    hint.store(at as u16, Relaxed);
    if let Some(evicted) = held.take_if(|entry| entry.arguments != arguments) {
        evicted.comm.node.close();
    }
    held.get_or_insert_with(|| create(routine, arguments, set, at));
    held
}

/// The entry that has these arguments, or else the one that is to have them.
fn claim_entry(routine: Routine, arguments: Arguments) -> (usize, Locked) {
    // An entry may be held for a moment by a thread that followed a stale hint.
    wait::until(|| {
        let index = &mut *lock(&INDEX);
        if let Some(at) = index.arguments.iter().position(|cached| *cached == arguments) {
            return Some((at, ENTRIES[at].try_lock()?));
        }
        if let Some(unused) = ENTRIES.get(index.arguments.len()) {
            let claimed = (index.arguments.len(), unused.try_lock()?);
            index.arguments.push(arguments);
            return Some(claimed);
        }
        let next = index.last_evicted.max(KEPT_SETS - 1) + 1;
        let mut candidates = (next..SET_BLOCKS).chain(KEPT_SETS..next);
        let Some((at, held)) = candidates.find_map(|at| Some((at, ENTRIES[at].try_lock()?))) else {
            let most = SET_BLOCKS - KEPT_SETS;
            fail!(routine, "more than {most} threads are in active-set collectives at once");
        };
        (index.arguments[at], index.last_evicted) = (arguments, at);
        Some((at, held))
    })
}

/// Leaves every cached group. The next job may have other sync blocks, so it takes them in order again.
pub fn close_all() {
    let taken = std::mem::take(&mut lock(&INDEX).arguments).len();
    for entry in ENTRIES[..taken].iter().filter_map(|entry| entry.lock().take()) {
        entry.comm.node.close();
    }
}

fn create(routine: Routine, arguments: Arguments, set: ActiveSet, at: usize) -> Box<Entry> {
    let ActiveSet { pool, members, sync_key } = set;
    let leaders = Leaders::new(pool.me, members, || {
        let Members { start, stride, size, .. } = members;
        let words = [start, stride as usize, size, sync_key].map(|word| word as u64);
        network::channel("active set", &words)
    });
    let on_node = leaders.as_ref().map_or(members, Leaders::own_members);
    let node = create_group(routine, pool, on_node, sync_key, TEAM_BLOCKS + at);
    Box::new(Entry { arguments, set, comm: Comm { node, leaders } })
}

fn create_group(
    routine: Routine,
    pool: JobRef<SyncPool>,
    members: Members,
    sync_key: usize,
    number: usize,
) -> NodeGroup {
    let (me, first) = (pool.me, members.pe(0));
    // Members on one node are fewer than `MAX_PES` apart, or alone.
    let first_local_rank = me.local_rank_of(first).expect("a group is on one node");
    let set = members.size << 15 | first_local_rank << 4 | members.stride.ilog2().min(15) as usize;
    let key = (set << 37 | (sync_key / 8) & ((1 << 37) - 1)) as u64;
    let offer = &pool.block(me.pe, number).offer;
    offer.store(key, Release);
    me.job.bell().ring();
    if me.pe == first {
        accept_offers(routine, &pool, members, key);
    }
    await_pe(routine, &pool, first, || (offer.load(Acquire) == NO_OFFER).then_some(()));
    let list = pool.bounce_buffers(me.pe, number) as *const SyncBlockList;
    // SAFETY: the first member wrote the list before it cleared the offer, and no round uses the
    // bounce buffers until the group is made.
    NodeGroup::new(pool, members, |rank| unsafe {
        SyncBlockRef { number: (*list).numbers[rank].into(), last_round: (*list).base_round }
    })
}

fn accept_offers(routine: Routine, pool: &SyncPool, members: Members, key: u64) {
    let mut list = Box::new(SyncBlockList { base_round: 0, numbers: [0; MAX_PES] });
    for rank in 0..members.size {
        let pe = members.pe(rank);
        let find = || {
            let numbers = (TEAM_BLOCKS..).take(SET_BLOCKS);
            let offers = numbers.map(|number| pool.block(pe, number).offer.load(Acquire));
            offers.take_while(|&offer| offer != NEVER_USED).position(|offer| offer == key)
        };
        let number = TEAM_BLOCKS + await_pe(routine, pool, pe, find);
        list.numbers[rank] = number as u16;
        list.base_round = list.base_round.max(pool.block(pe, number).last_round());
    }
    let used = std::mem::offset_of!(SyncBlockList, numbers) + members.size * size_of::<u16>();
    for rank in 0..members.size {
        let (pe, number) = (members.pe(rank), list.numbers[rank].into());
        // SAFETY: the buffers are big enough, and their owner leaves them alone while the offer stands.
        unsafe {
            (pool.bounce_buffers(pe, number) as *mut u8).copy_from((&raw const *list).cast(), used)
        };
        pool.block(pe, number).offer.store(NO_OFFER, Release);
    }
    pool.me.job.bell().ring();
}

/// Waits for something that `pe` must do.
fn await_pe<T>(routine: Routine, pool: &SyncPool, pe: usize, poll: impl Fn() -> Option<T>) -> T {
    wait::until_rung(pool.me.job.bell(), || {
        let is_finalizing = pool.me.is_finalizing(pe);
        poll().or_else(|| is_finalizing.then(|| group::finalized(routine, pe)))
    })
}
