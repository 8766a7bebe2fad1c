//! Groups for the deprecated active-set calls, which name their PEs afresh on every call.
//!
//! A group is made on first use and cached under its set and its `pSync`, since threads may use
//! one set at once with different `pSync`s. To make one, each member stores the key in a free
//! sync block's `offer`. The first member finds every offer, writes the list of sync blocks into each one's
//! bounce buffer, and clears the offer. Any member may evict a group from its cache; the others find
//! it closed on their next call, and all make it again.

use super::comm::Comm;
use super::members::Members;
use super::network::Leaders;
use super::node::group::{self, Closed, NodeGroup};
use super::node::sync_pool::{BOUNCE_BYTES, SET_BLOCKS, SyncBlockRef, SyncPool, TEAM_BLOCKS};
use crate::base::current::JobRef;
use crate::base::fatal::{Routine, fail};
use crate::base::{lock, wait};
use crate::boot::job::MAX_PES;
use crate::conduit::network;
use std::sync::Mutex;
use std::sync::atomic::Ordering::{Acquire, Release};

const NEVER_USED: u64 = 0;
const NO_OFFER: u64 = 1;

/// What the first member hands to each of the others.
#[derive(Clone, Copy)]
#[repr(C)]
struct SyncBlockList {
    base_round: u64,
    /// Each member's sync block, counted from the first for active sets.
    pool: [u8; MAX_PES],
}

const _: () =
    assert!(size_of::<SyncBlockList>() <= BOUNCE_BYTES && SET_BLOCKS <= 256 && MAX_PES <= 1 << 11);

struct Entry {
    key: u64,
    block: usize,
    /// Has a span only during a call.
    comm: Comm,
}

struct Cache {
    /// Groups that no thread is using, the most recent last.
    #[allow(clippy::vec_box, reason = "every call moves one out and back")]
    idle: Vec<Box<Entry>>,
    /// Sync blocks are taken in order and then reused, so the first never used ends a search.
    blocks_taken: usize,
}

static CACHE: Mutex<Cache> = Mutex::new(Cache { idle: Vec::new(), blocks_taken: 0 });

/// Runs a collective on `members`, which include this PE and have a stride that is a power of two.
pub fn run(
    routine: Routine,
    pool: JobRef<SyncPool>,
    members: Members,
    sync_offset: usize,
    mut collective: impl FnMut(&mut Comm) -> Result<(), Closed>,
) {
    let leaders = Leaders::new(pool.me, members, || {
        let Members { start, stride, size, .. } = members;
        network::channel(
            "active set",
            &[start, stride as usize, size, sync_offset].map(|word| word as u64),
        )
    });
    let members = leaders.as_ref().map_or(members, Leaders::own_members);
    // Members on one node are fewer than `MAX_PES` apart, or alone.
    let first_local_rank = pool.me.local_rank_of(members.start).expect("a run is on one node");
    let set = members.size << 15 | first_local_rank << 4 | members.stride.ilog2().min(15) as usize;
    let key = (set << 37 | (sync_offset / 8) & ((1 << 37) - 1)) as u64;
    let cached = {
        let idle = &mut lock(&CACHE).idle;
        idle.iter().rposition(|entry| entry.key == key).map(|index| idle.remove(index))
    };
    let mut entry =
        cached.unwrap_or_else(|| create_group(routine, pool, members, key, take_block(routine)));
    entry.comm.leaders = leaders;
    while collective(&mut entry.comm).is_err() {
        let Entry { block, comm: Comm { node, leaders }, .. } = *entry;
        node.close();
        entry = create_group(routine, pool, members, key, block);
        entry.comm.leaders = leaders;
    }
    entry.comm.leaders = None;
    lock(&CACHE).idle.push(entry);
}

/// Leaves every cached group. The next job may have other sync blocks, so it takes them in order again.
pub fn close_all() {
    let cache = &mut *lock(&CACHE);
    cache.idle.drain(..).for_each(|entry| entry.comm.node.close());
    cache.blocks_taken = 0;
}

fn take_block(routine: Routine) -> usize {
    let mut cache = lock(&CACHE);
    if cache.blocks_taken < SET_BLOCKS {
        cache.blocks_taken += 1;
        return TEAM_BLOCKS + cache.blocks_taken - 1;
    }
    if cache.idle.is_empty() {
        fail!(routine, "more than {SET_BLOCKS} threads are in active-set collectives at once");
    }
    let oldest = cache.idle.remove(0);
    drop(cache);
    oldest.comm.node.close();
    oldest.block
}

#[cold]
fn create_group(
    routine: Routine,
    pool: JobRef<SyncPool>,
    members: Members,
    key: u64,
    block: usize,
) -> Box<Entry> {
    let (me, leader) = (pool.me, members.start);
    let offer = &pool.block(me.pe, block).offer;
    offer.store(key, Release);
    me.job.bell().ring();
    if me.pe == leader {
        accept_offers(routine, pool, members, key);
    }
    await_pe(routine, &pool, leader, || (offer.load(Acquire) == NO_OFFER).then_some(()));
    // SAFETY: the leader wrote a roster there before it cleared the offer, and no round uses the
    // message until the group is made.
    let block_ref = |rank: usize| unsafe {
        let list = pool.bounce_buffer(me.pe, block) as *const SyncBlockList;
        SyncBlockRef {
            number: TEAM_BLOCKS + usize::from((*list).pool[rank]),
            last_round: (*list).base_round,
        }
    };
    let comm = Comm { node: NodeGroup::new(pool, members, block_ref), leaders: None };
    Box::new(Entry { key, block, comm })
}

fn accept_offers(routine: Routine, pool: JobRef<SyncPool>, members: Members, key: u64) {
    let mut list = Box::new(SyncBlockList { base_round: 0, pool: [0; MAX_PES] });
    for rank in 0..members.size {
        let pe = members.pe(rank);
        let offers =
            || (TEAM_BLOCKS..).take(SET_BLOCKS).map(|it| pool.block(pe, it).offer.load(Acquire));
        let find = || offers().take_while(|&offer| offer != NEVER_USED).position(|it| it == key);
        let found = await_pe(routine, &pool, pe, find);
        list.pool[rank] = found as u8;
        list.base_round = list.base_round.max(pool.block(pe, TEAM_BLOCKS + found).last_round());
    }
    for rank in 0..members.size {
        let (pe, block) = (members.pe(rank), TEAM_BLOCKS + usize::from(list.pool[rank]));
        // SAFETY: the message is big enough, and its owner leaves it alone while the offer stands.
        unsafe { (pool.bounce_buffer(pe, block) as *mut SyncBlockList).copy_from(&*list, 1) };
        pool.block(pe, block).offer.store(NO_OFFER, Release);
    }
    pool.me.job.bell().ring();
}

/// Waits for something that `pe` must do.
fn await_pe<T>(routine: Routine, pool: &SyncPool, pe: usize, poll: impl Fn() -> Option<T>) -> T {
    wait::until_rung(pool.me.job.bell(), || {
        let finalized = pool.me.is_finalizing(pe);
        poll().or_else(|| finalized.then(|| group::finalized(routine, pe)))
    })
}
