//! Transfers that the network card does by itself, straight between the two PEs' memories.
//!
//! They bypass the stream, so order is kept by hand: a write waits until the stream is confirmed,
//! and whatever follows it on the stream, or past a fence, waits until it is flushed.
//! A peer's keys are fetched when first needed, so that no PE holds every other's.

use super::wire::{self, Record};
use super::{Completion, Network};
use crate::conduit::fabric::{Fabric, Key, Transfer};
use crate::segment::address::{Permission, SymAddr};
use std::collections::BTreeMap;
use std::ops::Range;

/// Below this, copying through the stream is cheaper than a write and its flush.
const WORTH_FROM: usize = 16 << 10;

/// A read this short comes through UCX's own buffers, so it may land anywhere.
const SHORT_READ: usize = 256;

/// A registered part of a peer's slot.
struct Region {
    offsets: Range<usize>,
    address: usize,
    key: Key,
}

#[derive(Default)]
struct Activity {
    last_ticket: u64,
    /// `Rdma::fences` at the first write that no flush follows.
    unflushed_since: Option<u64>,
    last_flush: u64,
}

#[derive(Default)]
pub struct Rdma {
    /// An empty list is a peer without RDMA.
    regions: BTreeMap<usize, Vec<Region>>,
    active: BTreeMap<usize, Activity>,
    pub fences: u64,
}

impl Rdma {
    /// A ticket that is done when the writes to `pe` have landed.
    pub fn flush(&mut self, fabric: &mut dyn Fabric, pe: usize) -> u64 {
        let Some(activity) = self.active.get_mut(&pe) else { return 0 };
        if activity.unflushed_since.take().is_some() {
            activity.last_flush = fabric.flush(pe);
            activity.last_ticket = activity.last_flush;
        }
        activity.last_flush
    }

    /// A ticket that is done when all transfers with `pe` are.
    pub fn finish(&mut self, fabric: &mut dyn Fabric, pe: usize) -> u64 {
        self.flush(fabric, pe);
        self.active.get(&pe).map_or(0, |activity| activity.last_ticket)
    }

    /// The peers with transfers that are not known to be complete.
    pub fn unfinished(&mut self, fabric: &dyn Fabric) -> Vec<usize> {
        self.active
            .retain(|&pe, it| it.unflushed_since.is_some() || !fabric.is_done(pe, it.last_ticket));
        self.active.keys().copied().collect()
    }

    /// The parts of `offsets` in each region that they cross, as a remote address, a key and a length.
    fn pieces(&self, pe: usize, mut offsets: Range<usize>) -> Option<Vec<(usize, Key, usize)>> {
        let (regions, mut pieces) = (self.regions.get(&pe)?, Vec::new());
        while !offsets.is_empty() {
            let region = regions.iter().find(|region| region.offsets.contains(&offsets.start))?;
            let end = region.offsets.end.min(offsets.end);
            let address = region.address + (offsets.start - region.offsets.start);
            pieces.push((address, region.key, end - offsets.start));
            offsets.start = end;
        }
        Some(pieces)
    }
}

impl Network {
    /// Lets peers' cards reach `offsets` of this PE's slot, which are mapped at `address`.
    pub fn register(&self, offsets: Range<usize>, address: usize) -> Result<(), String> {
        self.with(|engine| {
            let exported = engine.fabric.register(address..address + offsets.len())?;
            let words =
                [offsets.start, offsets.end, address].map(|word| (word as u64).to_le_bytes());
            engine.streams.regions.push([words.as_flattened(), &exported].concat());
            Ok(())
        })
    }

    /// Unpins this PE's memory and forgets its peers'. No transfer may be under way.
    pub fn forget_memory(&self) {
        self.with(|engine| {
            engine.rdma = Rdma::default();
            engine.streams.regions.clear();
            engine.fabric.forget_memory();
        })
    }

    fn fetch_regions(&self, pe: usize) {
        self.post(|engine| engine.streams.notify(pe, Record::ListRegions));
        let list = self.receive(pe, wire::REGIONS).map(|(_, list)| list).unwrap_or_default();
        self.with(|engine| {
            let known = engine.rdma.regions.entry(pe).or_default();
            for entry in wire::unpack(&list).skip(known.len()) {
                let Some((words, exported)) = entry.split_first_chunk::<24>() else { break };
                let Some(key) = engine.fabric.import(pe, exported) else { break };
                let word = |at: usize| u64::from_le_bytes(words.as_chunks().0[at]) as usize;
                known.push(Region { offsets: word(0)..word(1), address: word(2), key });
            }
        })
    }

    /// Waits until earlier writes to `pe` have landed, so that the stream does not pass them.
    #[inline]
    pub(super) fn await_rdma_writes(&self, pe: usize) {
        if self.has_rdma {
            let ticket = self.with(|engine| engine.rdma.flush(&mut *engine.fabric, pe));
            self.wait(|engine| engine.fabric.is_done(pe, ticket).then_some(()));
        }
    }

    /// Returns false, having moved nothing, if the stream should do it instead.
    ///
    /// # Safety
    /// `local` must be valid for `bytes` until the transfer is complete.
    pub(super) unsafe fn try_rdma(
        &self,
        (pe, sym_addr): (usize, SymAddr),
        (local, bytes): (usize, usize),
        is_write: bool,
        completion: Completion,
    ) -> bool {
        let (SymAddr::Slot(offset), false) = (sym_addr, sym_addr.is_private()) else {
            return false;
        };
        // A short read wins too, if it need not wait for the stream: the target's processor is spared.
        let is_worthwhile = bytes >= WORTH_FROM
            || !is_write && self.with(|engine| engine.streams.peer(pe).is_settled());
        if !is_worthwhile || self.with(|it| it.rdma.regions.get(&pe).is_some_and(Vec::is_empty)) {
            return false;
        }
        // Only symmetric memory is known to be pinned. UCX would try to pin any other, and drop the
        // connection if that is read-only, a file, or over the limit.
        let local = match SymAddr::of(local, bytes, Permission::Write)
            .filter(|sym_addr| !sym_addr.is_private())
        {
            Some(sym_addr) => sym_addr.on(self.me.pe) as usize,
            None if bytes <= SHORT_READ => local,
            None => return false,
        };
        let find = || self.with(|engine| engine.rdma.pieces(pe, offset..offset + bytes));
        let Some(pieces) = find().or_else(|| {
            self.fetch_regions(pe);
            find()
        }) else {
            return false;
        };

        let (confirmed, is_fenced) = self.with(|engine| {
            let Rdma { active, fences, .. } = &engine.rdma;
            let follows_fence =
                active.get(&pe).is_some_and(|it| it.unflushed_since != Some(*fences));
            (engine.streams.confirm(pe), follows_fence)
        });
        self.await_replies(pe, confirmed);
        if is_fenced || !is_write {
            self.await_rdma_writes(pe);
        }
        let ticket = self.post(|engine| {
            let (activity, mut local) = (engine.rdma.active.entry(pe).or_default(), local);
            for (remote, key, bytes) in pieces {
                // SAFETY: passed on to the caller.
                activity.last_ticket = unsafe {
                    engine.fabric.transfer(pe, Transfer { is_write, local, remote, key, bytes })
                };
                engine.traffic.transfers += 1;
                local += bytes;
            }
            if is_write {
                activity.unflushed_since.get_or_insert(engine.rdma.fences);
            }
            activity.last_ticket
        });
        if completion == Completion::Blocking {
            self.wait(|engine| engine.fabric.is_done(pe, ticket).then_some(()));
        }
        true
    }
}
