//! The thread that sends this PE's kernels' requests, and runs other PEs' on this PE's heap.
//!
//! A target runs one origin's batches in order, and answers each. The proxy never waits for an answer,
//! so one team's barrier cannot hold up another's.

use super::outbox::Outbox;
use super::queue::Queue;
use super::round::{Dest, Landing, Malformed, Packer, Share, Tickets};
use crate::base::fatal::{Routine, fail};
use crate::base::{ending, wait};
use crate::conduit::network;
use crate::gpu::faults;
use crate::gpu::jobs::staging::{AREA_BYTES, COPIES_BYTES, Origin, SLOTS};
use crate::gpu::jobs::{Job, batch};
use crate::gpu::layout::*;
use crate::gpu::session::Session;
use crate::gpu::statistics::Counter;
use std::collections::{BTreeMap, VecDeque};
use std::slice;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::time::{Duration, Instant};
use zerocopy::IntoBytes;

const PROXY: Routine = Routine(&"GPU proxy");
/// With this much on the network, the queue is left to fill.
const WINDOW_BYTES: usize = 16 << 20;
/// How long the proxy polls after its last work.
const POLL_FOR: Duration = Duration::from_millis(2);
/// A kernel's request wakes nobody, so this bounds how late one is noticed.
const LONGEST_NAP: Duration = Duration::from_micros(900);

pub fn batch_channel() -> u64 {
    network::channel("GPU batches", &[])
}

pub fn queue(session: &Session) -> Queue<'_> {
    let (mailbox, n_pes) = (session.mailbox(), session.me.n_pes());
    // SAFETY: the pinned memory holds a mailbox and two words for each PE, and these are atomics.
    unsafe {
        let (oldest, answered) =
            slice::from_raw_parts(mailbox.add(1).cast(), 2 * n_pes).split_at(n_pes);
        Queue {
            requests: &(*mailbox).requests,
            replies: &(*mailbox).replies,
            batched: &(*mailbox).batched,
            issued: &(*mailbox).issued,
            completed: &(*mailbox).completed,
            oldest,
            answered,
        }
    }
}

/// How a batch went, and where its reply will be.
enum Way {
    /// The `number`th on the link to a PE of this node. `reply` is a place in the staging memory.
    Link {
        number: usize,
        slot: usize,
        reply: usize,
    },
    Network {
        bytes: usize,
        reply_bytes: usize,
    },
}

struct Unanswered {
    tickets: Tickets,
    way: Way,
    /// Whether its tickets count as issued only when it is answered.
    delays_issue: bool,
}

struct Proxy<'a> {
    session: &'a Session,
    queue: Queue<'a>,
    packer: Packer<'a>,
    outbox: Outbox,
    batch_channel: u64,
    reply_channel: u64,
    /// By target. No list is empty.
    unanswered: BTreeMap<usize, VecDeque<Unanswered>>,
    network_bytes: usize,
    /// How many unanswered batches lie in each slot.
    slot_users: [usize; SLOTS],
}

/// Runs until the session closes or the job ends.
pub fn serve(session: &Session) {
    let mut proxy = Proxy {
        session,
        queue: queue(session),
        packer: Packer::new(session),
        outbox: Outbox::new(batch_channel()),
        batch_channel: batch_channel(),
        reply_channel: network::channel("GPU replies", &[]),
        unanswered: BTreeMap::new(),
        network_bytes: 0,
        slot_users: [0; SLOTS],
    };
    // An ended job is left to the watcher thread, which gives the program a moment to print.
    let is_closing = || session.is_closing.load(Acquire) || ending::job_status().is_some();
    let bell = &session.staging().header().proxy_bell;
    while !is_closing() {
        let idle_since = Instant::now();
        let mut step = || (proxy.step() || is_closing()).then_some(true);
        let mut has_worked =
            wait::until(|| step().or_else(|| (idle_since.elapsed() > POLL_FOR).then_some(false)));
        while !has_worked {
            session.check_helper();
            has_worked = bell
                .poll_or_sleep(&mut step, (idle_since.elapsed() / 32).min(LONGEST_NAP))
                .is_some();
        }
    }
}

impl Proxy<'_> {
    /// Returns whether there was any work.
    fn step(&mut self) -> bool {
        // SAFETY: the mailbox lives until the proxy has ended.
        unsafe { faults::check(self.session.mailbox()) };
        if !self.session.is_offloading {
            return false;
        }
        let has_news = self.take_link_answers() | self.take_network_answers() | self.send_round();
        if has_news {
            self.report();
        }
        let has_sent = self.outbox.advance(|pe| self.unanswered[&pe].len());
        has_news | has_sent | self.run_link_batches() | self.run_network_batches()
    }

    fn report(&self) {
        let (mut issued, mut completed) = (self.packer.next_ticket, self.packer.next_ticket);
        for batches in self.unanswered.values() {
            completed = completed.min(batches[0].tickets.first);
            let delaying = batches.iter().find(|batch| batch.delays_issue);
            issued = delaying.map_or(issued, |batch| issued.min(batch.tickets.first));
        }
        self.queue.report(issued, completed);
    }

    fn run_link_batches(&self) -> bool {
        let (staging, mut has_worked) = (self.session.staging(), false);
        for from in 0..staging.parts.count {
            for origin in [Origin::Proxy, Origin::HostThreads] {
                let link = staging.link(origin, from, staging.parts.own);
                let done = link.done.load(Relaxed);
                if link.posted.load(Acquire) != done {
                    let place = link.places[done % SLOTS].load(Relaxed);
                    self.session.run_batch(place).unwrap_or_else(|| overwritten());
                    link.done.store(done + 1, Release);
                    staging.header_of(from).proxy_bell.ring();
                    has_worked = true;
                }
            }
        }
        has_worked
    }

    fn run_network_batches(&self) -> bool {
        let Some(network) = network::current() else { return false };
        let (batches, staging) =
            (network.take_messages(self.batch_channel), self.session.staging());
        for (pe, batch) in &batches {
            let place = staging.proxy_area();
            staging.store(place, &batch[..batch.len().min(AREA_BYTES)]);
            let is_whole = staging.load::<batch::Header>(place).reply().start == batch.len();
            let header = is_whole
                .then(|| self.session.run_batch(place))
                .flatten()
                .unwrap_or_else(|| malformed(*pe));
            // SAFETY: only this thread uses its area, and the job is over.
            let reply =
                unsafe { staging.bytes(place + header.reply().start..place + header.reply().end) };
            network.send(*pe, header.reply_channel, reply);
        }
        !batches.is_empty()
    }

    fn take_link_answers(&mut self) -> bool {
        let (staging, mut has_worked) = (self.session.staging(), false);
        if self.slot_users == [0; SLOTS] {
            return false;
        }
        for (to, &pe) in self.session.allocations.keys().enumerate() {
            let done = staging.link(Origin::Proxy, staging.parts.own, to).done.load(Acquire);
            while let Some(Way::Link { number, slot, reply }) =
                self.unanswered.get(&pe).map(|batches| &batches[0].way)
                && *number <= done
            {
                self.slot_users[*slot] -= 1;
                self.finish(pe, *reply);
                has_worked = true;
            }
        }
        has_worked
    }

    fn take_network_answers(&mut self) -> bool {
        let Some(network) = network::current().filter(|_| self.network_bytes != 0) else {
            return false;
        };
        let (replies, staging) =
            (network.take_messages(self.reply_channel), self.session.staging());
        for (pe, reply) in &replies {
            match self.unanswered.get(pe).map(|batches| &batches[0].way) {
                Some(&Way::Network { bytes, reply_bytes }) if reply_bytes == reply.len() => {
                    self.network_bytes -= bytes
                }
                _ => malformed(*pe),
            }
            staging.store(staging.proxy_area(), reply);
            self.finish(*pe, staging.proxy_area());
        }
        !replies.is_empty()
    }

    /// Completes the oldest batch for `pe`, whose reply is at that place in the staging memory.
    fn finish(&mut self, pe: usize, reply: usize) {
        let batches = self.unanswered.get_mut(&pe).expect("it has a batch");
        let Tickets { end, landings, .. } = batches.pop_front().expect("no list is empty").tickets;
        let oldest = batches.front().map(|next| next.tickets.first);
        if oldest.is_none() {
            self.unanswered.remove(&pe);
        }
        let mut copies = Vec::new();
        for Landing { position, bytes, dest } in landings {
            match dest {
                Dest::Heap(offset) => copies.extend(batch::copy_pieces(offset, position, bytes)),
                Dest::Ticket(ticket) => {
                    let data: [u8; INLINE_BYTES] = self.session.staging().load(reply + position);
                    self.queue.reply(ticket, &data[..bytes]);
                }
            }
        }
        self.copy(WRITES, reply, &copies);
        end.into_iter().for_each(|end| self.queue.set_answered(pe, end));
        self.queue.set_oldest(pe, oldest);
    }

    /// Copies between this PE's allocation and the staging memory from `data` on.
    fn copy(&self, list: usize, data: usize, copies: &[Operation]) {
        let staging = self.session.staging();
        for copies in copies.chunks(COPIES_BYTES / size_of::<Operation>()) {
            staging.store(staging.copies(), copies.as_bytes());
            let ends =
                std::array::from_fn(|other| if other < list { 0 } else { copies.len() as u32 });
            // SAFETY: the packer checked each offset, and each batch lies in one area.
            unsafe { self.session.run(&Job { operations: staging.copies(), data, heap: 0, ends }) };
        }
    }

    fn send_round(&mut self) -> bool {
        let (session, first) = (self.session, self.packer.next_ticket);
        let free_slot = self.slot_users.iter().position(|&users| users == 0);
        let Some(slot) = free_slot.filter(|_| self.network_bytes < WINDOW_BYTES) else {
            return false;
        };
        let shares = self.packer.take_round(&self.queue).unwrap_or_else(|Malformed| overwritten());
        if shares.is_empty() && self.packer.next_ticket == first {
            return false;
        }
        self.queue.set_batched(self.packer.next_ticket);
        session.statistics.add(Counter::ProxyRequests, self.packer.next_ticket - first);

        let (staging, mut copies, mut encoded) = (session.staging(), Vec::new(), Vec::new());
        let (area, mut used) = (staging.slot(slot), 0);
        for (pe, Share { batch, transfers, tickets }) in shares {
            assert!(used + batch.bytes() <= AREA_BYTES);
            // SAFETY: no batch in the slot is unanswered, so only this thread uses it.
            let room = unsafe { staging.bytes(area + used..area + used + batch.bytes()) };
            let header = batch.encode(self.reply_channel, room, |offset, data| {
                copies.extend(batch::copy_pieces(offset, used + data.start, data.len()))
            });
            encoded.push((pe, transfers, tickets, area + used, header.reply()));
            used += batch.bytes();
            self.packer.recycle(batch);
        }
        self.copy(READS, area, &copies);

        for (pe, transfers, tickets, place, reply) in encoded {
            // The card reads a put's source later. A PE that kernels also store to needs it for fences.
            let delays_issue =
                transfers.iter().any(|transfer| transfer.is_write) || session.direct(pe).is_some();
            let way = if let Some(number) = session.post_to_link(Origin::Proxy, pe, place) {
                self.slot_users[slot] += 1;
                Way::Link { number, slot, reply: place + reply.start }
            } else {
                // SAFETY: this batch is given to no other process, and the GPU has filled it. The
                // transfers lie in this PE's allocation, which outlives the proxy.
                unsafe {
                    self.outbox.send(pe, transfers, staging.bytes(place..place + reply.start))
                };
                self.network_bytes += reply.end;
                Way::Network { bytes: reply.end, reply_bytes: reply.len() }
            };
            let batches = self.unanswered.entry(pe).or_default();
            batches.push_back(Unanswered { tickets, way, delays_issue });
            self.queue.set_oldest(pe, Some(batches[0].tickets.first));
        }
        true
    }
}

fn malformed(pe: usize) -> ! {
    fail!(PROXY, "PE {pe} sent a malformed message; run one executable and one rushmem on every PE")
}

fn overwritten() -> ! {
    fail!(PROXY, "the queue from kernels was overwritten; look for a stray store in a kernel")
}
