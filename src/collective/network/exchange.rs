//! The messages of one collective call.
//!
//! **Mismatches.** Each member hashes the arguments of every call into a history, which each message
//! carries. So members that have disagreed are stopped at the first message between them. Members
//! that disagree may also wait for each other and send nothing. So one that has waited long says
//! which call it is in, and a stalled member that has passed that call, or is in another, refuses.
//!
//! **Memory.** Most collectives make every member wait for every other, so at most two calls'
//! messages are ever unreceived. In a broadcast or a scan, data flows one way. There a sender waits
//! for its messages to be received, once in each `RUN_AHEAD_BYTES`.
//!
//! **Long data** is not sent as a message. The receiver gives a symmetric address, and the sender
//! puts the data there and then says so. That copies nothing on RDMA hardware.

use super::leaders::Leaders;
use crate::base::fatal::{Routine, fail};
use crate::collective::node::group::{self, Purpose};
use crate::collective::node::movement::Buffer;
use crate::conduit::ipc;
use crate::conduit::network::{Network, Target, Ticket};
use crate::segment::address::SymAddr;
use std::cell::Cell;
use std::ops::{Deref, Range};
use std::sync::atomic::Ordering::Relaxed;
use zerocopy::{FromBytes, Immutable, IntoBytes};

/// From this size on, data is put in place instead of being sent as a message.
pub const IN_PLACE_FROM: usize = 192 << 10;
const RUN_AHEAD_BYTES: u64 = 1 << 20;
/// About what an unreceived message takes besides its data.
const MESSAGE_BYTES: u64 = 256;

/// Tags. A message that is `SYNCHRONOUS` is answered by a `RECEIPT`.
const PLAIN: u16 = 1;
const SYNCHRONOUS: u16 = 2;
const RECEIPT: u16 = 3;
const STALLED: u16 = 4;
const REFUSAL: u16 = 5;
/// `network::channel` leaves these bits clear. Each marks a channel beside that of the data.
const RECEIPTS: u64 = 4;
const STALLS: u64 = 8;

/// The start of every message.
#[derive(Clone, Copy, PartialEq, FromBytes, IntoBytes, Immutable)]
#[repr(C)]
struct Call {
    number: u64,
    history: u64,
}

/// A received message, which dereferences to its data.
pub struct Received(Vec<u8>, &'static Network);

impl Drop for Received {
    fn drop(&mut self) {
        self.1.recycle(std::mem::take(&mut self.0));
    }
}

impl Deref for Received {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.0[size_of::<Call>()..]
    }
}

/// Where peers can reach a buffer, if they can. Private memory is worked on in a copy.
#[derive(Clone, Copy, FromBytes, IntoBytes, Immutable)]
#[repr(transparent)]
pub struct Offset(u64);

impl Offset {
    pub fn of(buffer: Buffer) -> Self {
        match buffer.sym_addr {
            SymAddr::Slot(offset) if !buffer.sym_addr.is_private() => Self(offset as u64),
            _ => Self(u64::MAX),
        }
    }

    pub fn on(self, pe: usize) -> Option<Target> {
        (self.0 != u64::MAX).then_some(Target { pe, address: SymAddr::Slot(self.0 as usize) })
    }
}

pub struct Exchange<'a> {
    pub(super) leaders: &'a Leaders,
    pub(super) routine: Routine,
    call: Call,
    tag: u16,
    is_broadcast: bool,
    /// The PEs that owe a receipt, and the puts whose sources are still in use.
    unreceived: Cell<Vec<usize>>,
    unfinished: Cell<Vec<Ticket>>,
}

/// Ends the job if a collective's message is left over at finalize.
pub fn check_all_received(routine: Routine, network: &Network) {
    if let Some(pe) = network.sender_of_unreceived(&[PLAIN, SYNCHRONOUS]) {
        group::mismatched(routine, pe)
    }
}

impl<'a> Exchange<'a> {
    /// Every member that ever sends or receives on these leaders' channel must begin every call.
    pub fn begin(leaders: &'a Leaders, routine: Routine, purpose: Purpose) -> Self {
        let (state, signature) = (&leaders.state, purpose.signature());
        let mix = |hash: u64, word: u64| {
            (hash ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29)
        };
        let history = [signature.tag.into(), signature.arguments]
            .into_iter()
            .fold(state.history.load(Relaxed), mix);
        let call = Call { number: state.calls.load(Relaxed) + 1, history };
        state.calls.store(call.number, Relaxed);
        state.history.store(history, Relaxed);
        if call.number.is_multiple_of(1024) {
            // A member that never stalls would keep these for ever. Their senders ask again.
            leaders.network.take_messages(leaders.channel | STALLS);
        }
        let (unreceived, unfinished) = Default::default();
        let is_broadcast = matches!(purpose, Purpose::Broadcast { .. });
        Self { leaders, routine, call, tag: PLAIN, is_broadcast, unreceived, unfinished }
    }

    /// Comes before messages of `bytes` that flow one way. `await_receipts` must follow them.
    pub(super) fn flow_one_way(&mut self, bytes: usize) {
        let ahead = self.leaders.state.bytes_ahead.load(Relaxed) + bytes as u64 + MESSAGE_BYTES;
        let must_wait = ahead >= RUN_AHEAD_BYTES;
        self.leaders.state.bytes_ahead.store(if must_wait { 0 } else { ahead }, Relaxed);
        self.tag = if must_wait { SYNCHRONOUS } else { PLAIN };
    }

    pub(super) fn await_receipts(&self) {
        self.unreceived.take().into_iter().for_each(|pe| drop(self.receive_on(RECEIPTS, pe)));
    }

    /// Waits for receipts, and until the sources of puts are free.
    pub(super) fn finish(self) {
        self.unfinished
            .take()
            .into_iter()
            .for_each(|ticket| self.leaders.network.home().await_ticket(ticket));
        self.await_receipts();
    }

    fn signal(&self, pe: usize, (subchannel, tag): (u64, u16), call: Call, data: &[u8]) {
        let channel = self.leaders.channel | subchannel;
        // SAFETY: the data is a slice.
        unsafe {
            self.leaders.network.send_tagged(
                pe,
                (channel, tag),
                call.as_bytes(),
                (data.as_ptr(), data.len()),
            )
        }
    }

    /// # Safety
    /// `data` must be valid for `bytes`.
    pub(super) unsafe fn send_from(&self, pe: usize, data: *const u8, bytes: usize) {
        let Leaders { network, channel, .. } = self.leaders;
        // SAFETY: `data` is valid until this returns.
        unsafe {
            network.send_tagged(pe, (*channel, self.tag), self.call.as_bytes(), (data, bytes))
        };
        if self.tag == SYNCHRONOUS {
            push(&self.unreceived, pe);
        }
    }

    pub(super) fn send(&self, pe: usize, message: &[u8]) {
        // SAFETY: the message is a slice.
        unsafe { self.send_from(pe, message.as_ptr(), message.len()) }
    }

    fn receive_on(&self, subchannel: u64, pe: usize) -> Received {
        let stalls = Cell::new(0u32);
        let on_stall = || {
            stalls.set(stalls.get() + 1);
            if stalls.get().is_power_of_two() {
                self.signal(pe, (STALLS, STALLED), self.call, subchannel.as_bytes());
            }
            self.answer_stalled_members();
        };
        loop {
            let Leaders { network, channel, .. } = self.leaders;
            let Ok((tag, message)) = network.receive_or(pe, channel | subchannel, &on_stall) else {
                self.sender_has_left(pe)
            };
            let is_this_call =
                Call::read_from_prefix(&message).is_ok_and(|(call, _)| call == self.call);
            match tag {
                // The awaited message came first after all.
                REFUSAL if !is_this_call => continue,
                SYNCHRONOUS if is_this_call => self.signal(pe, (RECEIPTS, RECEIPT), self.call, &[]),
                PLAIN | RECEIPT if is_this_call => {}
                _ => group::mismatched(self.routine, pe),
            }
            return Received(message, network);
        }
    }

    fn sender_has_left(&self, pe: usize) -> ! {
        if self.is_broadcast {
            // It may have finished a broadcast of its own, which waits for no child.
            fail!(
                self.routine,
                "PE {pe} exited or called shmem_finalize without making this collective call, or \
                 passed another count or root"
            );
        }
        group::finalized(self.routine, pe)
    }

    /// A refusal follows any message that was sent for that call, so it counts only if none was.
    fn answer_stalled_members(&self) {
        for (pe, message) in self.leaders.network.take_messages(self.leaders.channel | STALLS) {
            let Ok((theirs, subchannel)) = Call::read_from_prefix(&message) else { continue };
            if theirs.number <= self.call.number && theirs != self.call {
                self.signal(
                    pe,
                    (u64::read_from_bytes(subchannel).unwrap_or(0), REFUSAL),
                    theirs,
                    &[],
                );
            }
        }
    }

    pub(super) fn receive_any(&self, pe: usize) -> Received {
        self.receive_on(0, pe)
    }

    pub(super) fn receive(&self, pe: usize, bytes: usize) -> Received {
        Some(self.receive_any(pe))
            .filter(|message| message.len() == bytes)
            .unwrap_or_else(|| group::mismatched(self.routine, pe))
    }

    pub(super) fn receive_value<T: FromBytes>(&self, pe: usize) -> T {
        T::read_from_bytes(&self.receive_any(pe))
            .unwrap_or_else(|_| group::mismatched(self.routine, pe))
    }

    /// Starts a put, which a later message to that PE follows.
    ///
    /// # Safety
    /// `data` must be valid for `bytes` until `finish`.
    pub(super) unsafe fn put(&self, target: Target, data: *const u8, bytes: usize) {
        // SAFETY: `finish` waits for the ticket.
        if let Some(ticket) = unsafe { self.leaders.network.home().start_put(target, data, bytes) }
        {
            push(&self.unfinished, ticket);
        }
    }

    /// Brings `part` of `data` to the same part of `pe`'s buffer: by a put if `target` says where
    /// that is, and otherwise as a message.
    ///
    /// # Safety
    /// `data` must be valid for `part` until `finish`.
    pub(super) unsafe fn deliver(
        &self,
        pe: usize,
        target: Option<Target>,
        data: *const u8,
        part: Range<usize>,
    ) {
        // SAFETY: the part is valid for as long as either way needs it.
        unsafe {
            let Some(target) = target else {
                return self.send_from(pe, data.add(part.start), part.len());
            };
            self.put(target.plus(part.start as isize), data.add(part.start), part.len());
        }
        self.send(pe, &[]);
    }

    /// Waits for what `pe` delivers.
    ///
    /// # Safety
    /// `dest` must be valid for `part`.
    pub(super) unsafe fn accept(&self, pe: usize, is_put: bool, dest: *mut u8, part: Range<usize>) {
        let message = self.receive(pe, if is_put { 0 } else { part.len() });
        // SAFETY: the message is no longer than the part.
        unsafe { ipc::copy(dest.add(part.start), message.as_ptr(), message.len()) }
    }

    /// A barrier among the leaders that also merges a value, which may meet itself more than once.
    pub fn disseminate<const N: usize>(
        &self,
        mut value: [u64; N],
        merge: impl Fn([u64; N], usize, [u64; N]) -> [u64; N],
    ) -> [u64; N] {
        for distance in self.leaders.distances() {
            let (to, from) = self.leaders.partners(distance);
            self.send(self.leaders.leader(to), value.as_bytes());
            let from = self.leaders.leader(from);
            value = merge(value, from, self.receive_value(from));
        }
        value
    }
}

fn push<T>(list: &Cell<Vec<T>>, item: T) {
    let mut items = list.take();
    items.push(item);
    list.set(items);
}
