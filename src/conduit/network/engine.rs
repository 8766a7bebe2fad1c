//! The streams joined to a fabric: connecting on first use, sending, and noticing lost peers.

use super::rdma::Rdma;
use super::streams::{Streams, TargetPe};
use crate::base::hooks;
use crate::boot::LocalPe;
use crate::conduit::fabric::Fabric;
use crate::segment::address::{self, Permission, SymAddr};
use crate::sys::proc::tcp;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

struct ThisPe(&'static LocalPe);

impl TargetPe for ThisPe {
    #[inline]
    fn resolve(&self, sym_addr: SymAddr, bytes: usize, access: Permission) -> Option<*mut u8> {
        address::own(sym_addr, bytes, access)
    }

    fn finalize_count(&self) -> u64 {
        self.0.finalize_count()
    }

    fn count_received(&self) {
        self.0.count_received(self.0.local_rank);
    }

    fn answer(&self) -> Vec<u8> {
        (hooks::get().describe_waits)()
    }
}

#[derive(Default)]
pub struct Traffic {
    pub connected: BTreeSet<usize>,
    packets: u64,
    bytes: u64,
    pub rounds: u64,
    pub transfers: u64,
}

impl fmt::Display for Traffic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { connected, packets, bytes, rounds, transfers } = self;
        write!(f, "{} connections, {packets} messages, {bytes} bytes, ", connected.len())?;
        write!(f, "{rounds} collective rounds, {transfers} RDMA operations")
    }
}

pub struct Engine {
    pub me: &'static LocalPe,
    pub streams: Streams,
    pub fabric: Box<dyn Fabric>,
    pub rdma: Rdma,
    pub traffic: Traffic,
    /// Peers that cannot be reached, and why.
    pub lost: BTreeMap<usize, String>,
    /// From the final barrier until the next init, peers may leave.
    pub is_finalizing: bool,
    /// Whether this PE is telling other nodes that the job has ended.
    pub is_aborting: bool,
    /// For how many seconds each awaited peer has been silent, and for how many it may be.
    silences: BTreeMap<usize, u64>,
    timeout: Option<u64>,
    /// The PE of the next node that this one keeps an eye on.
    watched: Option<usize>,
}

impl Engine {
    pub fn new(me: &'static LocalPe, fabric: Box<dyn Fabric>, timeout: Option<u64>) -> Self {
        let directory = me.job.directory();
        let watches_next_node = me.local_rank == 0 && me.spans_nodes();
        Self {
            me,
            streams: Streams::new(Box::new(ThisPe(me)), me.job.secret(), me.pe, me.n_pes()),
            fabric,
            rdma: Rdma::default(),
            traffic: Traffic::default(),
            lost: BTreeMap::new(),
            is_finalizing: false,
            is_aborting: false,
            silences: BTreeMap::new(),
            timeout,
            watched: watches_next_node
                .then(|| directory.node_leaders().find(|&pe| pe > me.pe).unwrap_or(0)),
        }
    }

    /// Once the job has ended, peers vanish, and UCX is loud and fragile about that.
    pub fn is_stopped(&self) -> bool {
        !self.is_aborting && self.me.job.exit().status().is_some()
    }

    /// Hands the sealed packets to the fabric.
    pub fn dispatch(&mut self) {
        if self.is_stopped() {
            return;
        }
        for (pe, packet) in self.streams.outbox.drain(..) {
            if self.traffic.connected.insert(pe) {
                self.fabric.connect(pe, &self.me.job.directory().address(pe));
            }
            self.traffic.packets += 1;
            self.traffic.bytes += packet.len() as u64;
            if !self.lost.contains_key(&pe) {
                self.fabric.send(pe, packet);
            }
        }
    }

    pub fn flush(&mut self, all_batches: bool) {
        self.streams.seal_batches(all_batches);
        self.dispatch();
    }

    /// Receives what has come, answers it, and returns whether anything happened.
    pub fn poll(&mut self) -> bool {
        if self.is_stopped() {
            return false;
        }
        let mut is_busy = self.fabric.poll(&mut |packet| self.streams.receive(packet));
        if is_busy {
            self.flush(false);
        }
        while let Some((pe, message)) = self.fabric.take_failure() {
            self.lost.entry(pe).or_insert(message);
            is_busy = true;
        }
        is_busy
    }

    /// Why the job cannot go on, if it cannot.
    pub fn fault(&self) -> Option<String> {
        if let Some(pe) = self.streams.offender {
            return Some(format!(
                "PE {pe} sent a malformed message, or an address outside symmetric memory; \
                 run one executable and one rushmem on every PE"
            ));
        }
        self.lost.values().next().filter(|_| !self.is_finalizing).cloned()
    }

    /// Called once a second. Counting calls, not time, means that a job which was stopped as a
    /// whole raises no alarm when it continues.
    pub fn watch_for_silence(&mut self) {
        let Some(timeout) = self.timeout else { return };
        if let Some(watched) =
            self.watched.filter(|&pe| !self.is_finalizing && self.streams.peer(pe).is_settled())
        {
            self.streams.probe(watched);
        }
        for pe in self.rdma.unfinished(&*self.fabric) {
            if self.streams.peer(pe).is_settled() {
                self.streams.probe(pe);
            }
        }
        let mut silences = BTreeMap::new();
        for pe in self.streams.unsettled.clone() {
            self.streams.confirm(pe);
            let was_heard = std::mem::take(&mut self.streams.peer(pe).was_heard);
            let seconds = self.silences.get(&pe).filter(|_| !was_heard).map_or(0, |it| it + 1);
            silences.insert(pe, seconds);
            if seconds >= timeout && !self.fabric.has_rdma() && !tcp::has_unanswered() {
                // Its node still answers, so the PE is only stopped. Keep the question open.
                self.streams.probe(pe);
            } else if seconds >= timeout {
                self.lost.entry(pe).or_insert(format!(
                    "PE {pe} has not answered for {seconds} s: the link is cut, or that PE is \
                     stopped; check the network, or raise RUSHMEM_NETWORK_TIMEOUT"
                ));
            }
        }
        self.silences = silences;
        self.flush(true);
    }
}
