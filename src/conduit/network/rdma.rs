//! Operations that the card does by itself, straight between two PEs' memories.
//!
//! They bypass the stream and complete in any order, so order is kept by two rules. An operation
//! waits until the records that must precede it are acknowledged. Whatever must follow an update by
//! the card is queued behind a barrier: a record, a read, or anything after a fence.
//!
//! A peer's keys are fetched on first use, so that no PE holds every other's.

use super::engine::Engine;
use super::peer::{Held, Region, Ticket, Work};
use super::registered::SLOT_BYTES;
use super::wire::{LaneId, Record, RegionHeader, Segment};
use crate::conduit::amo::Amo;
use crate::conduit::fabric::{Atomic, Local, MemoryKind, Remote, Transfer, Usage};
use crate::conduit::ipc;
use crate::segment::address::{Permission, SymAddr};
use std::ops::Range;
use zerocopy::{IntoBytes, TryFromBytes};

/// After this many operations with no flush, small ones are batched.
pub const BURST: usize = 64;
/// From this size on, registering a buffer for one transfer costs less than copying it.
const REGISTER_FROM: usize = 64 << 10;

/// A put or get that the card may be able to do.
#[derive(Clone, Copy)]
pub struct Request {
    pub pe: usize,
    pub is_write: bool,
    pub segment: Segment,
    pub offset: usize,
    pub local: usize,
    pub bytes: usize,
}

pub enum Attempt {
    /// The first `bytes` were queued. The local buffer is in use until the ticket is reached.
    Started { bytes: usize, ticket: Option<Ticket> },
    /// It can start once this is reached.
    After(Ticket),
    /// The stream has to do it.
    Refused,
}

impl Engine {
    /// Lets peers' cards reach `offsets` of a segment, which are mapped at `address`.
    pub fn expose(
        &mut self,
        (segment, kind): (Segment, MemoryKind),
        offsets: Range<usize>,
        address: usize,
    ) -> Result<(), String> {
        let addresses = address..address + offsets.len();
        let registration = self.worker.register(addresses.clone(), kind, Usage::Remote)?;
        let header = RegionHeader {
            segment,
            start: (offsets.start as u64).into(),
            end: (offsets.end as u64).into(),
            exported_bytes: (registration.exported.len() as u32).into(),
        };
        self.receiver.regions.push([header.as_bytes(), &registration.exported].concat());
        self.registered.exposed.push((segment, addresses, registration.descriptor));
        Ok(())
    }

    /// Unpins this PE's part of a segment and forgets its peers'. No operation may be using it.
    pub fn withdraw(&mut self, segment: Segment) {
        for (_, _, descriptor) in self.registered.exposed.extract_if(.., |entry| entry.0 == segment)
        {
            self.worker.deregister(descriptor);
        }
        self.receiver.regions.retain(|entry| !entry.starts_with(segment.as_bytes()));
        for (_, peer) in self.streams.peers.iter_mut() {
            (peer.is_fetching_regions, peer.region_list) = (false, None);
            for region in peer.regions.extract_if(.., |region| region.segment == segment) {
                self.worker.release(region.key);
            }
        }
    }

    /// Where a byte of `pe` is for the card, and how many follow it there. If that is not known, it
    /// asks the peer, and gives a ticket for the answer.
    fn locate(
        &mut self,
        pe: usize,
        segment: Segment,
        offset: usize,
    ) -> Result<(Remote, usize), Ticket> {
        let peer = self.streams.home_of(pe);
        if let Some(list) = peer.region_list.take_if(|_| !peer.is_fetching_regions) {
            self.import_regions(pe, &list);
        }
        let peer = self.streams.home_of(pe);
        if let Some((key, offset, bytes)) = peer.find(segment, offset) {
            return Ok((Remote { key, offset }, bytes));
        }
        if !std::mem::replace(&mut peer.is_fetching_regions, true) {
            self.streams.notify(LaneId::home(pe), Record::ListRegions, &[]);
            self.streams.probe(pe);
        }
        Err(self.streams.ack(pe))
    }

    fn import_regions(&mut self, pe: usize, mut list: &[u8]) {
        let Some(endpoint) = self.endpoint(LaneId::home(pe)) else { return };
        while let Ok((header, rest)) = RegionHeader::try_read_from_prefix(list)
            && let Some((exported, rest)) =
                rest.split_at_checked(header.exported_bytes.get() as usize)
        {
            list = rest;
            let (segment, offsets) =
                (header.segment, header.start.get() as usize..header.end.get() as usize);
            if self.streams.home_of(pe).find(segment, offsets.start).is_none() {
                match self.worker.import(endpoint, exported) {
                    Ok(key) => {
                        self.streams.home_of(pe).regions.push(Region { segment, offsets, key })
                    }
                    Err(cause) => return self.lose(pe, &cause),
                }
            }
        }
    }

    /// A ticket for the records that an operation by the card has to follow, if there are any. Once
    /// its thread has waited for a ticket from here or from `locate`, the rest are other threads'.
    fn records_before(&mut self, pe: usize, reads: bool, has_waited: bool) -> Option<Ticket> {
        let fences = self.streams.fences;
        let peer = self.streams.home_of(pe);
        let follows_signal = peer.signal_fences.is_some_and(|at| reads || at != fences);
        (!has_waited && (peer.precedes_rdma || follows_signal)).then(|| self.streams.ack(pe))
    }

    /// Queues an operation of the card, behind a barrier if it has to follow earlier ones.
    fn start(&mut self, pe: usize, work: Work, (reads, updates): (bool, bool)) -> Ticket {
        let (id, fences) = (LaneId::home(pe), self.streams.fences);
        self.streams.seal(id);
        let peer = self.streams.peer(id);
        if reads && peer.has_blind_updates || peer.unlanded_since.is_some_and(|at| at != fences) {
            self.streams.land_updates(pe);
        }
        let needs_flush = self.streams.caps.needs_flush && matches!(work, Work::Transfer(..));
        let operations = self.streams.enqueue(id, work);
        let peer = self.streams.unsettle(pe);
        if updates {
            peer.unlanded_since.get_or_insert(fences);
            peer.has_blind_updates |= !reads;
            peer.needs_flush |= needs_flush;
        }
        Ticket { pe, replies: 0, operations }
    }

    /// Starts as much of a put or get as one operation of the card can do. With `is_optional`, it
    /// refuses instead of waiting, and also when a batch would be faster.
    ///
    /// # Safety
    /// The local buffer must be valid until the returned ticket is reached.
    pub unsafe fn try_transfer(
        &mut self,
        request: Request,
        is_optional: bool,
        has_waited: bool,
    ) -> Attempt {
        let Request { pe, is_write, segment, offset, local, bytes } = request;
        let peer = self.streams.home_of(pe);
        if is_optional && (self.burst >= BURST || peer.precedes_rdma || peer.has_unacked_writes) {
            return Attempt::Refused;
        }
        let wait_for = |ticket| if is_optional { Attempt::Refused } else { Attempt::After(ticket) };
        let (remote, room) = match self.locate(pe, segment, offset) {
            Ok(found) => found,
            Err(ticket) => return wait_for(ticket),
        };
        if let Some(ticket) = self.records_before(pe, !is_write, has_waited) {
            return wait_for(ticket);
        }
        let bytes = bytes.min(room).min(self.streams.caps.transfer_bytes);
        // SAFETY: the caller keeps the local buffer valid.
        let Some((local, bytes, held)) =
            (unsafe { self.pin_or_bounce(Request { local, bytes, ..request }) })
        else {
            return Attempt::Refused;
        };
        let work = Work::Transfer(Transfer { is_write, local, remote, bytes }, held);
        let ticket = self.start(pe, work, (!is_write, is_write));
        let was_copied = is_write && matches!(held, Held::Bounce { .. });
        Attempt::Started { bytes, ticket: (!was_copied).then_some(ticket) }
    }

    /// Registered memory for the start of a request's local buffer, and how many bytes it holds.
    ///
    /// # Safety
    /// The buffer must be valid.
    unsafe fn pin_or_bounce(&mut self, request: Request) -> Option<(Local, usize, Held)> {
        let Request { is_write, segment, local, bytes, .. } = request;
        if bytes > SLOT_BYTES || segment == Segment::Device {
            // The globals are registered at their address in the window.
            let symmetric =
                SymAddr::of(local, bytes, Permission::Write).filter(|at| !at.is_private());
            let address = symmetric.map_or(local, |at| at.on(self.me.pe) as usize);
            match self.registered.find(address) {
                Some((local, room)) => return Some((local, bytes.min(room), Held::Nothing)),
                None if segment == Segment::Device => return None,
                None => {}
            }
        }
        if bytes >= REGISTER_FROM {
            let registration =
                self.worker.register(local..local + bytes, MemoryKind::Host, Usage::Local);
            let descriptor = registration.ok()?.descriptor;
            return Some((
                Local { address: local, descriptor },
                bytes,
                Held::Registration(descriptor),
            ));
        }
        if self.registered.free_slots() < bytes.div_ceil(SLOT_BYTES) {
            return None;
        }
        let ((slot, bounce), bytes) = (self.registered.take_slot()?, bytes.min(SLOT_BYTES));
        if is_write {
            // SAFETY: the caller's buffer is valid, and the slot is free and holds that many bytes.
            unsafe { ipc::copy(bounce.address as *mut u8, local as *const u8, bytes) };
        }
        Some((
            bounce,
            bytes,
            Held::Bounce { slot, dest: local, bytes: if is_write { 0 } else { bytes } },
        ))
    }

    /// Starts an atomic on a word of `bytes`, whose earlier value goes to `result` if given. It is
    /// refused only while no bounce buffer is free.
    ///
    /// # Safety
    /// `result` must be valid until the returned ticket is reached.
    pub unsafe fn try_atomic(
        &mut self,
        (pe, offset): (usize, usize),
        (operation, bytes): (Amo<u64>, usize),
        result: Option<*mut u8>,
        has_waited: bool,
    ) -> Attempt {
        let remote = match self.locate(pe, Segment::Slot, offset) {
            Ok((remote, _)) => remote,
            Err(ticket) => return Attempt::After(ticket),
        };
        if let Some(ticket) = self.records_before(pe, result.is_some(), has_waited) {
            return Attempt::After(ticket);
        }
        let Some((slot, scratch)) = self.registered.take_slot() else { return Attempt::Refused };
        let (dest, fetched) = result.map_or((0, 0), |result| (result as usize, bytes));
        let held = Held::Bounce { slot, dest, bytes: fetched };
        let work = Work::Atomic(Atomic { operation, bytes, remote, scratch }, held);
        let ticket = self.start(pe, work, (result.is_some(), operation != Amo::Fetch));
        Attempt::Started { bytes, ticket: Some(ticket) }
    }
}
