//! Puts, gets and atomics through a lane, and their ordering.

use super::engine::Engine;
use super::lane::{self, Lane};
use super::peer::{Combine, ReplyBuffer, Ticket};
use super::rdma::{Attempt, Request};
use super::receiver::LONGEST_GET;
use super::registered::SLOT_BYTES;
use super::streams::Streams;
use super::wire::{Encoded, Record, SHORT_PUT_BYTES, Segment, WordRecord};
use crate::conduit::amo::Amo;
use crate::conduit::{Completion, Strides, ipc};
use crate::segment::address::SymAddr;
use std::ptr;
use std::sync::atomic::Ordering::Acquire;
use zerocopy::little_endian::U64;

/// An object on another PE.
#[derive(Clone, Copy)]
pub struct Target {
    pub pe: usize,
    pub address: SymAddr,
}

impl Target {
    #[inline]
    pub fn plus(self, bytes: isize) -> Self {
        Self { address: self.address.plus(bytes), ..self }
    }
}

impl Lane {
    #[inline]
    pub fn has_rdma(&self) -> bool {
        self.shared.caps.transfer_bytes != 0
    }

    /// The target's offset in its PE's slot, if that memory is registered with a card.
    fn registered_offset(&self, target: Target) -> Option<usize> {
        let SymAddr::Slot(offset) = target.address else { return None };
        (self.has_rdma() && !target.address.is_private()).then_some(offset)
    }

    /// With card atomics, the node's own PEs are reached through a lane too, but only for those.
    #[inline]
    fn mapped(&self, target: Target) -> Option<*mut u8> {
        self.shared.has_card_atomics.then(|| target.address.mapped_on(target.pe)).flatten()
    }

    /// Joins an open batch, with no lock, allocation or call to the fabric.
    ///
    /// # Safety
    /// `payload` must be valid for `bytes`.
    #[inline(always)]
    unsafe fn try_append(
        &self,
        pe: usize,
        record: Record,
        payload: *const u8,
        bytes: usize,
    ) -> bool {
        self.engine.with(
            #[inline(always)]
            |engine| {
                let Some(engine) = engine else { return false };
                // SAFETY: the caller keeps the payload valid.
                unsafe { engine.streams.try_append(pe, record.encode(bytes), payload, bytes) }
            },
        )
    }

    /// # Safety
    /// `source` must be valid for `bytes`; with `Completion::Nbi`, until the next quiet.
    #[inline(always)]
    pub unsafe fn put(
        &self,
        target: Target,
        source: *const u8,
        bytes: usize,
        completion: Completion,
    ) {
        // SAFETY: the caller keeps the source valid for as long as each path needs it.
        unsafe {
            match bytes {
                8 if self.try_append_word(
                    target.pe,
                    WordRecord::put(
                        target.address,
                        u64::from_le_bytes(source.cast::<[u8; 8]>().read()),
                    )
                    .words(),
                ) => {}
                _ => self.put_any(target, source, bytes, completion),
            }
        }
    }

    /// Like `try_append`, for the words of a `WordRecord` and the lane's usual thread. Its arguments
    /// fit in registers, and it takes no lock.
    #[inline(never)]
    fn try_append_word(&self, pe: usize, (header, word): (u64, u64)) -> bool {
        let append = |engine: &mut Option<Box<Engine>>| {
            let words = [header.into(), word.into(), U64::ZERO];
            let encoded = Encoded { words, len: size_of::<WordRecord>() };
            // SAFETY: there is no further payload.
            engine.as_mut().is_some_and(|engine| unsafe {
                engine.streams.try_append(pe, encoded, ptr::dangling(), 0)
            })
        };
        self.engine.with_bias(append) == Some(true)
    }

    /// # Safety
    /// As for `put`.
    #[inline(never)]
    unsafe fn put_any(
        &self,
        target: Target,
        source: *const u8,
        bytes: usize,
        completion: Completion,
    ) {
        // SAFETY: the caller keeps the source valid until a quiet, or this waits for the ticket.
        let ticket = unsafe {
            if bytes <= SHORT_PUT_BYTES
                && self.try_append(target.pe, Record::Put(target.address), source, bytes)
            {
                return;
            }
            self.start_put(target, source, bytes)
        };
        if let Some(ticket) = ticket.filter(|_| completion == Completion::Blocking) {
            self.await_ticket(ticket);
        }
    }

    /// Returns a ticket if the source is still in use.
    ///
    /// # Safety
    /// `source` must be valid for `bytes` until then.
    pub unsafe fn start_put(
        &self,
        target: Target,
        source: *const u8,
        bytes: usize,
    ) -> Option<Ticket> {
        let pe = target.pe;
        // SAFETY: every piece is within the source, and the ticket covers each that is not copied.
        unsafe {
            if let Some(dest) = self.mapped(target) {
                ipc::copy(dest, source, bytes);
                return None;
            }
            let (mut done, mut ticket) =
                self.transfer(target, (source as usize, bytes), true, false);
            while done < bytes {
                done += self.post(false, |Engine { streams, .. }| {
                    let (record, len) = (
                        Record::Put(target.address.plus(done as isize)),
                        streams.longest_payload().min(bytes - done),
                    );
                    if !streams.write(pe, record, source.add(done), len) {
                        ticket = Some(Ticket {
                            pe,
                            replies: 0,
                            operations: streams.home_of(pe).progress.issued(),
                        });
                    }
                    len
                });
            }
            ticket
        }
    }

    /// A put that a signal follows. The target's processor has to do that anyway, so a short put
    /// shares its packet.
    ///
    /// # Safety
    /// As for `put`.
    #[inline(never)]
    pub unsafe fn put_before_signal(
        &self,
        target: Target,
        source: *const u8,
        bytes: usize,
        completion: Completion,
    ) {
        let (pe, record) = (target.pe, Record::Put(target.address));
        // SAFETY: `write` copies a payload that is shorter than a batch's, and `put` asks no more
        // than the caller gives.
        unsafe {
            let join = |Engine { streams, .. }: &mut Engine| {
                bytes < streams.batch_payload() && streams.write(pe, record, source, bytes)
            };
            if self.shared.has_card_atomics || !self.with(join) {
                self.put(target, source, bytes, completion);
            }
        }
    }

    /// Gives the card as much of a put or get as it takes. Returns how many bytes that was, and a
    /// ticket if they keep the local buffer in use.
    ///
    /// # Safety
    /// The local buffer must be valid until then.
    #[inline]
    unsafe fn transfer(
        &self,
        target: Target,
        (local, bytes): (usize, usize),
        is_write: bool,
        is_awaited: bool,
    ) -> (usize, Option<Ticket>) {
        let Some(offset) = self.registered_offset(target) else { return (0, None) };
        let request =
            Request { pe: target.pe, is_write, segment: Segment::Slot, offset, local, bytes };
        // SAFETY: the caller keeps the buffer valid.
        unsafe { self.transfer_request(request, is_awaited) }
    }

    /// # Safety
    /// As for `transfer`.
    pub(super) unsafe fn transfer_request(
        &self,
        whole: Request,
        is_awaited: bool,
    ) -> (usize, Option<Ticket>) {
        let is_optional = whole.segment == Segment::Slot && whole.bytes <= SLOT_BYTES;
        let (mut done, mut last, mut waits) = (0, None, 0);
        // A fetch of keys that was already under way may be too old. If further ones find nothing
        // either, the peer has not registered this memory.
        while done < whole.bytes && waits <= 3 {
            let rest = Request {
                offset: whole.offset + done,
                local: whole.local + done,
                bytes: whole.bytes - done,
                ..whole
            };
            let attempt = self.post(false, |engine| {
                if is_awaited {
                    engine.burst = 0;
                }
                // SAFETY: the rest is within the buffer that the caller keeps valid.
                unsafe { engine.try_transfer(rest, is_optional, waits != 0) }
            });
            match attempt {
                Attempt::Started { bytes, ticket } => {
                    (done, last) = (done + bytes, ticket.or(last))
                }
                Attempt::After(ticket) => {
                    self.await_ticket(ticket);
                    waits += 1;
                }
                Attempt::Refused => break,
            }
        }
        (done, last)
    }

    /// # Safety
    /// `dest` must be valid for `bytes`; with `Completion::Nbi`, until the next quiet.
    #[inline(never)]
    pub unsafe fn get(&self, target: Target, dest: *mut u8, bytes: usize, completion: Completion) {
        let is_blocking = completion == Completion::Blocking;
        // SAFETY: the caller keeps `dest` valid until a quiet, or this waits for the ticket.
        let ticket = unsafe { self.start_get(target, dest, bytes, is_blocking) };
        if is_blocking {
            self.await_ticket(ticket);
        }
    }

    /// # Safety
    /// `dest` must be valid for `bytes` until the ticket is reached.
    pub unsafe fn start_get(
        &self,
        target: Target,
        dest: *mut u8,
        bytes: usize,
        is_awaited: bool,
    ) -> Ticket {
        let nothing = Ticket { pe: target.pe, ..Ticket::default() };
        // SAFETY: both parts are within `dest`, which the caller keeps valid.
        unsafe {
            if let Some(source) = self.mapped(target) {
                ipc::copy(dest, source, bytes);
                return nothing;
            }
            let (done, ticket) = self.transfer(target, (dest as usize, bytes), false, is_awaited);
            let rest =
                ReplyBuffer { address: dest as usize + done, bytes: bytes - done, combine: None };
            let replies = self.request_bytes(target.plus(done as isize), rest, is_awaited);
            Ticket { replies, ..ticket.unwrap_or(nothing) }
        }
    }

    /// A get through the stream, whose data is combined as it arrives.
    ///
    /// # Safety
    /// `dest` and the local operand must be valid for `bytes` until the ticket is reached.
    pub unsafe fn start_combining_get(
        &self,
        target: Target,
        dest: *mut u8,
        bytes: usize,
        combine: Combine,
    ) -> Ticket {
        let buffer = ReplyBuffer { address: dest as usize, bytes, combine: Some(combine) };
        // SAFETY: the caller keeps both buffers valid.
        let replies = unsafe { self.request_bytes(target, buffer, true) };
        Ticket { pe: target.pe, replies, operations: 0 }
    }

    /// Returns what `Peer::replies` will be when the buffer is filled.
    ///
    /// # Safety
    /// As for `Streams::request`.
    unsafe fn request_bytes(&self, target: Target, whole: ReplyBuffer, is_awaited: bool) -> u64 {
        let mut replies = 0;
        for done in (0..whole.bytes).step_by(LONGEST_GET) {
            let bytes = LONGEST_GET.min(whole.bytes - done);
            let combine =
                whole.combine.map(|combine| Combine { ours: combine.ours + done, ..combine });
            let buffer = ReplyBuffer { address: whole.address + done, bytes, combine };
            let record = Record::Get(target.address.plus(done as isize), bytes as u32);
            replies = self.post(is_awaited || bytes > SLOT_BYTES, |engine| {
                engine.streams.land_updates(target.pe);
                // SAFETY: the piece is within the buffer that the caller keeps valid.
                unsafe { engine.streams.request(target.pe, record, buffer) }.replies
            });
        }
        replies
    }

    /// # Safety
    /// `source` must be valid for every block.
    pub unsafe fn put_strided(&self, target: Target, source: *const u8, strides: Strides) {
        for (to, from, bytes) in strides.runs() {
            // SAFETY: the run is one of the blocks, and a blocking put is done with it on return.
            unsafe { self.put(target.plus(to), source.offset(from), bytes, Completion::Blocking) };
        }
    }

    /// # Safety
    /// `dest` must be valid for every block.
    pub unsafe fn get_strided(&self, target: Target, dest: *mut u8, strides: Strides) {
        let mut all = Ticket { pe: target.pe, ..Ticket::default() };
        for (to, from, bytes) in strides.runs() {
            // SAFETY: the run is one of the blocks, and this waits for all of them below.
            let run = unsafe { self.start_get(target.plus(from), dest.offset(to), bytes, false) };
            (all.replies, all.operations) =
                (all.replies.max(run.replies), all.operations.max(run.operations));
        }
        self.await_ticket(all);
    }

    /// An atomic operation that fetches nothing, on a word of `bytes`.
    #[inline(always)]
    pub fn update(&self, target: Target, operation: Amo<u64>, bytes: usize) {
        let record = WordRecord::update(target.address, operation, bytes);
        if self.shared.has_card_atomics
            || !record.is_some_and(|record| self.try_append_word(target.pe, record.words()))
        {
            self.update_any(target, operation, bytes);
        }
    }

    #[inline(never)]
    fn update_any(&self, target: Target, operation: Amo<u64>, bytes: usize) {
        let record = Record::Atomic { target: target.address, operation, bytes, fetches: false };
        // SAFETY: there is neither a payload nor a result.
        unsafe {
            if self.shared.has_card_atomics
                && self.card_atomic(target, (operation, bytes), None, Completion::Nbi)
            {
                return;
            }
            if !self.try_append(target.pe, record, ptr::dangling(), 0) {
                self.write_slowly(target.pe, record);
            }
        }
    }

    #[inline(never)]
    fn write_slowly(&self, pe: usize, record: Record) {
        // SAFETY: there is no payload.
        self.post(false, |engine| unsafe { engine.streams.write(pe, record, ptr::dangling(), 0) });
    }

    /// Updates a signal after everything that was put to its PE, and sends that at once.
    #[inline(never)]
    pub fn signal(&self, target: Target, operation: Amo<u64>) {
        let record = Record::Atomic { target: target.address, operation, bytes: 8, fetches: false };
        if self.shared.has_card_atomics {
            self.with(|engine| engine.streams.land_updates(target.pe));
            // SAFETY: there is no result.
            if unsafe { self.card_atomic(target, (operation, 8), None, Completion::Nbi) } {
                return;
            }
        }
        self.post(false, |engine| {
            engine.streams.signal(target.pe, record);
            engine.flush_urgent();
        });
    }

    /// An atomic operation on a word of `bytes`, whose earlier value goes to `result`.
    ///
    /// # Safety
    /// `result` must be valid for `bytes`; with `Completion::Nbi`, until the next quiet.
    #[inline(never)]
    pub unsafe fn fetch(
        &self,
        target: Target,
        (operation, bytes): (Amo<u64>, usize),
        result: *mut u8,
        completion: Completion,
    ) {
        let record = Record::Atomic { target: target.address, operation, bytes, fetches: true };
        let buffer = ReplyBuffer { address: result as usize, bytes, combine: None };
        let is_blocking = completion == Completion::Blocking;
        // SAFETY: the caller keeps `result` valid until a quiet, or this waits for the ticket.
        let ticket = unsafe {
            if self.shared.has_card_atomics
                && self.card_atomic(target, (operation, bytes), Some(result), completion)
            {
                return;
            }
            self.post(is_blocking, |engine| {
                engine.streams.land_updates(target.pe);
                engine.streams.request(target.pe, record, buffer)
            })
        };
        if is_blocking {
            self.await_ticket(ticket);
        }
    }

    /// Returns false for memory that is not registered, whose atomics are all done by processors.
    ///
    /// # Safety
    /// As for `fetch`.
    #[inline(never)]
    unsafe fn card_atomic(
        &self,
        target: Target,
        operation: (Amo<u64>, usize),
        result: Option<*mut u8>,
        completion: Completion,
    ) -> bool {
        let Some(offset) = self.registered_offset(target) else { return false };
        // Puts within the node are plain stores, which no fence could hold back behind this.
        let must_wait = completion == Completion::Blocking || self.mapped(target).is_some();
        ipc::quiet();
        let mut waits = 0;
        loop {
            // SAFETY: the caller keeps `result` valid until a quiet, or this waits for the ticket.
            let start = |engine: &mut Engine| unsafe {
                engine.try_atomic((target.pe, offset), operation, result, waits != 0)
            };
            match self.post(must_wait, start) {
                Attempt::Started { ticket, .. } => {
                    ticket.filter(|_| must_wait).inspect(|&ticket| self.await_ticket(ticket));
                    return true;
                }
                Attempt::After(_) if waits > 3 => self.shared.give_up(&format!(
                    "PE {} has not registered this memory, so its card cannot do atomics there; \
                     start every PE in the same way, or unset RUSHMEM_ATOMICS",
                    target.pe
                )),
                Attempt::After(ticket) => {
                    self.await_ticket(ticket);
                    waits += 1;
                }
                Attempt::Refused => {
                    self.wait(|engine| (engine.registered.free_slots() != 0).then_some(()))
                }
            }
        }
    }

    /// Adds one to `pe`'s performance counter.
    pub fn count(&self, pe: usize) {
        self.write_slowly(pe, Record::Count);
    }

    /// Sends every batch now.
    pub fn flush(&self) {
        self.with(Engine::flush);
    }

    /// The stream is in order anyway, so only the card's operations need to know.
    #[inline(never)]
    pub fn fence(&self) {
        if self.has_rdma() {
            self.engine.with(|engine| engine.as_mut().map(|engine| engine.streams.fences += 1));
        }
    }

    /// Completes what has been posted to this lane, and never waits for what is posted later.
    #[inline]
    pub fn quiet(&self) {
        if self.is_unsettled.load(Acquire) {
            self.complete(|streams| {
                streams.forget_settled();
                streams.unsettled.clone()
            });
        }
    }

    /// The same for these PEs only.
    pub fn quiet_pes(&self, pes: Vec<usize>) {
        self.complete(|_| pes);
    }

    #[inline(never)]
    fn complete(&self, pes: impl FnOnce(&mut Streams) -> Vec<usize>) {
        let tickets = self.visit(|engine| {
            let pes = pes(&mut engine.streams);
            let tickets: Vec<_> = pes.into_iter().map(|pe| engine.streams.settle(pe)).collect();
            engine.flush();
            tickets
        });
        let mut tickets = tickets.unwrap_or_else(|| lane::shut_down());
        self.wait(|Engine { streams, .. }| {
            while tickets.pop_if(|ticket| streams.home_of(ticket.pe).has_reached(ticket)).is_some()
            {
            }
            tickets.is_empty().then(|| streams.forget_settled())
        });
    }
}
