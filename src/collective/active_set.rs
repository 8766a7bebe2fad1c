//! Groups for the deprecated active-set calls, which name their PEs afresh on every call.
//!
//! A group is made on first use and cached under its set and its `pSync`, since threads may use
//! one set at once with different `pSync`s. To make one, each member stores the key in a free
//! desk's `offer`. The first member finds every offer, writes the list of desks into each one's
//! bulk tray, and clears the offer. Any member may evict a group from its cache; the others find
//! it closed on their next call, and all make it again.

use super::desks::{BULK_BYTES, Booking, Desks, SET_DESKS, TEAM_DESKS};
use super::group::{self, Closed, Group};
use super::members::Members;
use super::party::Party;
use super::span::Span;
use crate::boot::job::MAX_PES;
use crate::conduit::network;
use crate::sys::fatal::{Routine, fail};
use crate::sys::{lock, wait};
use std::sync::Mutex;
use std::sync::atomic::Ordering::{Acquire, Release};

const NEVER_USED: u64 = 0;
const NO_OFFER: u64 = 1;

/// What the first member hands to each of the others.
#[derive(Clone, Copy)]
#[repr(C)]
struct Roster {
    floor: u64,
    /// Each member's desk, counted from the first for active sets.
    desks: [u8; MAX_PES],
}

const _: () = assert!(size_of::<Roster>() <= BULK_BYTES && SET_DESKS <= 256 && MAX_PES <= 1 << 11);

struct Entry {
    key: u64,
    desk: usize,
    /// Has a span only during a call.
    party: Party,
}

struct Cache {
    /// Groups that no thread is using, the most recent last.
    #[allow(clippy::vec_box, reason = "every call moves one out and back")]
    idle: Vec<Box<Entry>>,
    /// Desks are taken in order and then reused, so the first never used ends a search.
    desks_taken: usize,
}

static CACHE: Mutex<Cache> = Mutex::new(Cache { idle: Vec::new(), desks_taken: 0 });

/// Runs a collective on `members`, which include this PE and have a stride that is a power of two.
pub fn run(
    routine: Routine,
    desks: &'static Desks,
    members: Members,
    sync_offset: usize,
    mut collective: impl FnMut(&mut Party) -> Result<(), Closed>,
) {
    let span = Span::new(desks.me, members, || network::channel((members, sync_offset)));
    let members = span.as_ref().map_or(members, Span::own_members);
    // Members on one node are fewer than `MAX_PES` apart, or alone.
    let first_seat = desks.me.seat_of(members.start).expect("a run is on one node");
    let set = members.size << 15 | first_seat << 4 | members.stride.ilog2().min(15) as usize;
    let key = (set << 37 | (sync_offset / 8) & ((1 << 37) - 1)) as u64;
    let cached = {
        let idle = &mut lock(&CACHE).idle;
        idle.iter().rposition(|entry| entry.key == key).map(|index| idle.remove(index))
    };
    let mut entry =
        cached.unwrap_or_else(|| convene(routine, desks, members, key, take_desk(routine)));
    entry.party.span = span;
    while collective(&mut entry.party).is_err() {
        let Entry { desk, party: Party { node, span }, .. } = *entry;
        node.close();
        entry = convene(routine, desks, members, key, desk);
        entry.party.span = span;
    }
    entry.party.span = None;
    lock(&CACHE).idle.push(entry);
}

/// Leaves every cached group. The next job may have other desks, so it takes them in order again.
pub fn close_all() {
    let cache = &mut *lock(&CACHE);
    cache.idle.drain(..).for_each(|entry| entry.party.node.close());
    cache.desks_taken = 0;
}

fn take_desk(routine: Routine) -> usize {
    let mut cache = lock(&CACHE);
    if cache.desks_taken < SET_DESKS {
        cache.desks_taken += 1;
        return TEAM_DESKS + cache.desks_taken - 1;
    }
    if cache.idle.is_empty() {
        fail!(routine, "more than {SET_DESKS} threads are in active-set collectives at once");
    }
    let oldest = cache.idle.remove(0);
    drop(cache);
    oldest.party.node.close();
    oldest.desk
}

#[cold]
fn convene(
    routine: Routine,
    desks: &'static Desks,
    members: Members,
    key: u64,
    desk: usize,
) -> Box<Entry> {
    let (me, leader) = (desks.me, members.start);
    let offer = &desks.desk(me.pe, desk).offer;
    offer.store(key, Release);
    me.job.bell().ring();
    if me.pe == leader {
        accept_offers(routine, desks, members, key);
    }
    await_pe(routine, desks, leader, || (offer.load(Acquire) == NO_OFFER).then_some(()));
    // SAFETY: the leader wrote a roster there before it cleared the offer, and no round uses the
    // tray until the group is made.
    let booking = |rank: usize| unsafe {
        let roster = desks.bulk(me.pe, desk) as *const Roster;
        Booking {
            number: TEAM_DESKS + usize::from((*roster).desks[rank]),
            high_water: (*roster).floor,
        }
    };
    let party = Party { node: Group::new(desks, members, booking), span: None };
    Box::new(Entry { key, desk, party })
}

fn accept_offers(routine: Routine, desks: &'static Desks, members: Members, key: u64) {
    let mut roster = Box::new(Roster { floor: 0, desks: [0; MAX_PES] });
    for rank in 0..members.size {
        let pe = members.pe(rank);
        let offers =
            || (TEAM_DESKS..).take(SET_DESKS).map(|it| desks.desk(pe, it).offer.load(Acquire));
        let find = || offers().take_while(|&offer| offer != NEVER_USED).position(|it| it == key);
        let found = await_pe(routine, desks, pe, find);
        roster.desks[rank] = found as u8;
        roster.floor = roster.floor.max(desks.desk(pe, TEAM_DESKS + found).high_water());
    }
    for rank in 0..members.size {
        let (pe, desk) = (members.pe(rank), TEAM_DESKS + usize::from(roster.desks[rank]));
        // SAFETY: the tray is big enough, and its owner leaves it alone while the offer stands.
        unsafe { (desks.bulk(pe, desk) as *mut Roster).copy_from(&*roster, 1) };
        desks.desk(pe, desk).offer.store(NO_OFFER, Release);
    }
    desks.me.job.bell().ring();
}

/// Waits for something that `pe` must do.
fn await_pe<T>(routine: Routine, desks: &Desks, pe: usize, poll: impl Fn() -> Option<T>) -> T {
    wait::until_rung(desks.me.job.bell(), || {
        let departed = desks.me.has_departed(pe);
        poll().or_else(|| departed.then(|| group::departed(routine, pe)))
    })
}
