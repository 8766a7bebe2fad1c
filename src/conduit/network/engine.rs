//! A lane's streams joined to a worker of the fabric: connecting on first use, posting what is
//! queued, and taking in completions and failures.
//!
//! An operation that fails is never counted as complete. Its peer is marked as lost, and the job ends.

use super::peer::{Held, Operation, Peer, Queued, Work};
use super::receiver::Receiver;
use super::registered::Registered;
use super::streams::Streams;
use super::wire::LaneId;
use crate::boot::LocalPe;
use crate::conduit::fabric::{Caps, ConnectError, Endpoint, Events, Packet, Posted, Token, Worker};
use crate::conduit::ipc;
use crate::sys::proc::tcp;
use slab::Slab;
use std::collections::BTreeMap;
use std::{fmt, mem, ptr};

/// The first bytes of each address in the directory, which all PEs must share.
pub const SIGNATURE_BYTES: usize = 8;

#[derive(Clone, Copy, Default)]
pub struct Traffic {
    pub connections: u64,
    pub packets: u64,
    pub bytes: u64,
    pub rounds: u64,
    pub transfers: u64,
    pub atomics: u64,
    pub served: u64,
}

impl Traffic {
    pub fn plus(self, other: Self) -> Self {
        Self {
            connections: self.connections + other.connections,
            packets: self.packets + other.packets,
            bytes: self.bytes + other.bytes,
            rounds: self.rounds + other.rounds,
            transfers: self.transfers + other.transfers,
            atomics: self.atomics + other.atomics,
            served: self.served + other.served,
        }
    }
}

impl fmt::Display for Traffic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { connections, packets, bytes, rounds, transfers, atomics, served } = self;
        write!(f, "{connections} connections, {packets} messages, {bytes} bytes, ")?;
        write!(f, "{rounds} collective rounds, {transfers} RDMA operations, ")?;
        write!(f, "{atomics} card atomics, {served} operations served")
    }
}

pub struct Engine {
    pub me: &'static LocalPe,
    /// Before the buffers that it may be using, so that it is dropped first.
    pub worker: Box<dyn Worker>,
    pub streams: Streams,
    pub receiver: Receiver,
    pub registered: Registered,
    /// By token.
    in_flight: Slab<(LaneId, Operation)>,
    outcomes: Vec<Outcome>,
    pub traffic: Traffic,
    /// PEs that cannot be reached, and why.
    pub lost: BTreeMap<usize, String>,
    /// Whether anything has arrived or finished since the lane last looked.
    pub has_news: bool,
    /// The operations posted since the last flush. A long run of them is worth batching.
    pub burst: usize,
    /// When a thread that was filling batches last sent them all, in nanoseconds.
    pub flushed_at: u64,
    /// From the final barrier until the next init, peers may leave.
    pub is_finalizing: bool,
    /// Whether this PE is telling other nodes that the job has ended.
    pub is_aborting: bool,
}

enum Outcome {
    Completed(Token, Result<(), String>),
    Disconnected(Endpoint, String),
}

struct Arrivals<'a> {
    streams: &'a mut Streams,
    receiver: &'a mut Receiver,
    outcomes: &'a mut Vec<Outcome>,
}

impl Events for Arrivals<'_> {
    fn received(&mut self, head: &[u8], body: &[u8]) {
        self.receiver.receive(self.streams, head, body);
    }

    fn completed(&mut self, token: Token, result: Result<(), String>) {
        self.outcomes.push(Outcome::Completed(token, result));
    }

    fn disconnected(&mut self, endpoint: Endpoint, cause: String) {
        self.outcomes.push(Outcome::Disconnected(endpoint, cause));
    }
}

impl Engine {
    pub fn new(me: &'static LocalPe, lane: usize, worker: Box<dyn Worker>, caps: Caps) -> Self {
        Self {
            me,
            streams: Streams::new(
                LaneId::new(me.pe, lane),
                me.job.secret(),
                caps,
                worker.address(),
            ),
            receiver: Receiver::new(me, me.n_pes()),
            worker,
            registered: Registered::default(),
            in_flight: Slab::new(),
            outcomes: Vec::new(),
            traffic: Traffic::default(),
            lost: BTreeMap::new(),
            has_news: false,
            burst: 0,
            flushed_at: 0,
            is_finalizing: false,
            is_aborting: false,
        }
    }

    /// Once the job has ended, peers vanish, and UCX is loud and fragile about that.
    pub fn is_stopped(&self) -> bool {
        !self.is_aborting && self.me.job.exit().status().is_some()
    }

    /// Whether everything that was sealed has left.
    pub fn is_drained(&self) -> bool {
        self.streams.queueing.is_empty() && self.in_flight.is_empty()
    }

    /// Whether the lane has to be flushed or polled even if no peer asks anything of it.
    pub fn has_work(&self) -> bool {
        !self.streams.batching.is_empty() || self.streams.awaited_replies != 0 || !self.is_drained()
    }

    /// Sends every batch.
    pub fn flush(&mut self) {
        self.burst = 0;
        self.streams.seal_batches(true);
        self.dispatch();
    }

    /// Sends the batches that peers are waiting for.
    pub fn flush_urgent(&mut self) {
        self.streams.seal_batches(false);
        self.dispatch();
    }

    /// Posts from each queue, until it meets a barrier or the fabric is busy.
    #[inline]
    pub fn dispatch(&mut self) {
        if self.streams.queueing.is_empty() || self.is_stopped() {
            return;
        }
        let mut queueing = mem::take(&mut self.streams.queueing);
        queueing.retain(|&id| {
            let is_waiting = self.endpoint(id).is_some_and(|endpoint| !self.drain(id, endpoint));
            self.streams.peer(id).is_queueing = is_waiting;
            is_waiting
        });
        self.streams.queueing = queueing;
    }

    /// Connects on first use. `None` if the peer is lost.
    pub fn endpoint(&mut self, id: LaneId) -> Option<Endpoint> {
        let (peer, pe) = (self.streams.peer(id), id.pe());
        if self.lost.contains_key(&pe) {
            return None;
        }
        if peer.endpoint.is_some() {
            return peer.endpoint;
        }
        let listed = || self.me.job.directory().address(pe).split_off(SIGNATURE_BYTES);
        let Some(address) = id.is_home().then(listed).or_else(|| peer.address.take()) else {
            self.receiver.offender = Some(pe);
            return None;
        };
        self.traffic.connections += 1;
        match self.worker.connect(&address) {
            Ok(endpoint) => peer.endpoint = Some(endpoint),
            Err(ConnectError::Failed(cause)) => self.lose(pe, &cause),
            Err(ConnectError::NoTransport(remedy)) => {
                self.lost.insert(pe, format!("no transport reaches PE {pe}: {remedy}"));
            }
        }
        self.streams.peer(id).endpoint
    }

    /// Returns whether the queue is empty now.
    fn drain(&mut self, id: LaneId, to: Endpoint) -> bool {
        loop {
            let peer = self.streams.peer(id);
            let operation = match peer.queue.pop_front() {
                None => return true,
                Some(Queued::Operation(operation)) => operation,
                Some(Queued::Barrier(count)) if peer.progress.completed >= count => continue,
                Some(barrier) => {
                    peer.queue.push_front(barrier);
                    return false;
                }
            };
            match self.post(to, &operation.work) {
                Posted::Done => self.complete(id, operation),
                Posted::Pending => _ = self.in_flight.insert((id, operation)),
                Posted::TryAgain => {
                    self.streams.peer(id).queue.push_front(Queued::Operation(operation));
                    return false;
                }
                Posted::Failed(cause) => {
                    self.lose(id.pe(), &cause);
                    return true;
                }
            }
        }
    }

    fn post(&mut self, to: Endpoint, work: &Work) -> Posted {
        let token = Token(self.in_flight.vacant_key());
        // SAFETY: `in_flight` keeps the head and any bounce buffer until the token is reported, and
        // whoever queued the work keeps the program's memory valid until its number is complete.
        let posted = unsafe {
            match work {
                Work::Packet { head, body } => {
                    let body = ptr::slice_from_raw_parts(body.start as *const u8, body.len());
                    self.worker.send(to, Packet { head, body }, token)
                }
                Work::Transfer(transfer, _) => self.worker.transfer(to, *transfer, token),
                Work::Atomic(atomic, _) => self.worker.atomic(to, *atomic, token),
                Work::Flush => self.worker.flush(to, token),
            }
        };
        match work {
            _ if posted == Posted::TryAgain => {}
            Work::Packet { head, body } => {
                self.traffic.packets += 1;
                self.traffic.bytes += (head.len() + body.len()) as u64;
            }
            Work::Transfer(..) => self.traffic.transfers += 1,
            Work::Atomic(..) => self.traffic.atomics += 1,
            Work::Flush => {}
        }
        posted
    }

    fn complete(&mut self, id: LaneId, operation: Operation) {
        match operation.work {
            Work::Transfer(_, held) | Work::Atomic(_, held) => self.release(held),
            Work::Packet { .. } | Work::Flush => {}
        }
        self.has_news |= operation.number.is_some();
        self.streams.retire(id, operation);
    }

    fn release(&mut self, held: Held) {
        match held {
            Held::Nothing => {}
            Held::Registration(descriptor) => self.worker.deregister(descriptor),
            Held::Bounce { slot, dest, bytes } => {
                let fetched = self.registered.release_slot(slot);
                if bytes != 0 {
                    // SAFETY: whoever posted the operation keeps `dest` valid until it is complete,
                    // and the slot holds that many bytes.
                    unsafe { ipc::copy(dest as *mut u8, fetched, bytes) };
                }
            }
        }
    }

    pub fn lose(&mut self, pe: usize, cause: &str) {
        self.lost.entry(pe).or_insert_with(|| lost_connection(pe, cause));
    }

    /// Receives what has come, answers it, and returns whether anything happened.
    pub fn poll(&mut self) -> bool {
        if self.is_stopped() {
            return false;
        }
        let Self { streams, receiver, outcomes, .. } = self;
        let is_busy = self.worker.poll(&mut Arrivals { streams, receiver, outcomes });
        while let Some(outcome) = self.outcomes.pop() {
            match outcome {
                Outcome::Completed(token, result) => match (self.in_flight.remove(token.0), result)
                {
                    ((id, operation), Ok(())) => self.complete(id, operation),
                    ((id, _), Err(cause)) => self.lose(id.pe(), &cause),
                },
                Outcome::Disconnected(endpoint, cause) => {
                    let is_it = |(_, peer): &(_, &mut Peer)| peer.endpoint == Some(endpoint);
                    let lost = self.streams.peers.iter_mut().find(is_it).map(|(id, _)| id);
                    if let Some(id) = lost {
                        self.lose(id.pe(), &cause);
                    }
                }
            }
        }
        if is_busy {
            self.streams.seal_batches(false);
            self.has_news = true;
        }
        self.dispatch();
        is_busy
    }

    /// Why the job cannot go on, if it cannot.
    #[inline]
    pub fn fault(&self) -> Option<String> {
        if let Some(pe) = self.receiver.offender {
            return Some(format!(
                "PE {pe} sent a malformed message, or an address outside symmetric memory; \
                 run one executable and one rushmem on every PE"
            ));
        }
        self.lost.first_key_value().filter(|_| !self.is_finalizing).map(|(_, why)| why.clone())
    }

    /// Gives up on any awaited peer that has been silent for `timeout` calls, which come once a
    /// second. Counting calls instead of time means that a job which was stopped as a whole raises
    /// no alarm when it continues.
    pub fn watch_for_silence(&mut self, timeout: u64) {
        let streams = &mut self.streams;
        // A fabric that reconnects by itself may have dropped what was on its way.
        for (id, peer) in streams.peers.iter_mut().filter(|(_, peer)| !peer.early.is_empty()) {
            peer.gap_seconds += 1;
            if peer.gap_seconds > timeout {
                self.lost
                    .entry(id.pe())
                    .or_insert_with(|| lost_connection(id.pe(), "a packet is missing"));
            }
        }
        streams.forget_settled();
        for pe in streams.unsettled.clone() {
            streams.settle(pe);
            // A long transfer shows no sign of life until it ends.
            if streams.home_of(pe).is_acked() && !streams.home_of(pe).is_settled() {
                streams.probe(pe);
            }
            let peer = streams.home_of(pe);
            peer.silent_seconds =
                if mem::take(&mut peer.was_heard) { 0 } else { peer.silent_seconds + 1 };
            let seconds = peer.silent_seconds;
            if let Some(endpoint) = peer.endpoint.filter(|_| seconds != 0)
                && let Err(cause) = self.worker.check_peer(endpoint)
            {
                self.lost.entry(pe).or_insert_with(|| lost_connection(pe, &cause));
            }
            if seconds >= timeout && streams.caps.uses_tcp && !tcp::has_unanswered() {
                // Its kernel still answers, so the PE is only stopped. Keep a question open.
                streams.probe(pe);
            } else if seconds >= timeout {
                self.lost.entry(pe).or_insert(format!(
                    "PE {pe} has not answered for {timeout} s: the link is cut, or that PE is \
                     stopped; check the network, or raise RUSHMEM_NETWORK_TIMEOUT"
                ));
            }
        }
        self.flush();
    }
}

fn lost_connection(pe: usize, cause: &str) -> String {
    let remedy = "it died, or the link failed; check that PE's node and the network";
    format!("lost the connection to PE {pe} ({cause}): {remedy}")
}
