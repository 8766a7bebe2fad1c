//! Where every PE of the job is, and how to reach it. A node holds one copy, in its shared memory.

use std::ops::Range;
use std::slice;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU8, AtomicU32, AtomicUsize};

/// Room for network addresses, on average for each PE. Only what is used is ever touched.
const ADDRESS_ROOM: usize = 4096;

/// Written before the file is handed over or before a boot barrier, and read after.
#[repr(C)]
struct Entry {
    /// One more than the PE's local rank, or 0 on another node.
    local_rank: AtomicU32,
    run_start: AtomicU32,
    run_end: AtomicU32,
    is_node_leader: AtomicBool,
    address_start: AtomicUsize,
    address_end: AtomicUsize,
}

#[repr(C)]
struct Header {
    /// The bytes of addresses so far.
    used: AtomicUsize,
    /// The number of nodes if PE `p` is on the node of PE `p % cycle`, and otherwise 0.
    cycle: AtomicUsize,
}

#[derive(Clone, Copy)]
pub struct Directory {
    header: &'static Header,
    entries: &'static [Entry],
    addresses: &'static [AtomicU8],
}

impl Directory {
    pub fn len(n_pes: usize) -> usize {
        size_of::<Header>() + n_pes * (size_of::<Entry>() + ADDRESS_ROOM)
    }

    /// # Safety
    /// `start` must be aligned, and mapped for `len(n_pes)` bytes for the life of the process.
    pub unsafe fn at(start: usize, n_pes: usize) -> Self {
        let entries = (start + size_of::<Header>()) as *const Entry;
        // SAFETY: the memory is aligned and stays mapped, and every field is an atomic.
        unsafe {
            Self {
                header: &*(start as *const Header),
                entries: slice::from_raw_parts(entries, n_pes),
                addresses: slice::from_raw_parts(entries.add(n_pes).cast(), n_pes * ADDRESS_ROOM),
            }
        }
    }

    /// Records each PE's node. Local ranks on this one go by PE order.
    pub(super) fn fill(&self, nodes: &[u64], here: u64) {
        let (mut start, mut n_local, mut seen) = (0, 0, std::collections::HashSet::new());
        for run in nodes.chunk_by(|a, b| a == b) {
            let end = start + run.len();
            self.entries[start].is_node_leader.store(seen.insert(run[0]), Relaxed);
            for entry in &self.entries[start..end] {
                entry.run_start.store(start as u32, Relaxed);
                entry.run_end.store(end as u32, Relaxed);
                if run[0] == here {
                    n_local += 1;
                    entry.local_rank.store(n_local, Relaxed);
                }
            }
            start = end;
        }
        let is_cyclic = nodes.iter().zip(&nodes[seen.len()..]).all(|(node, later)| node == later);
        self.header.cycle.store(if is_cyclic { seen.len() } else { 0 }, Relaxed);
    }

    pub fn n_pes(&self) -> usize {
        self.entries.len()
    }

    /// `None` for a PE on another node.
    #[inline]
    pub fn local_rank(&self, pe: usize) -> Option<usize> {
        (self.entries[pe].local_rank.load(Relaxed) as usize).checked_sub(1)
    }

    /// The longest run of consecutive PEs on one node that includes `pe`.
    pub fn run_of(&self, pe: usize) -> Range<usize> {
        let entry = &self.entries[pe];
        entry.run_start.load(Relaxed) as usize..entry.run_end.load(Relaxed) as usize
    }

    /// The number of nodes, if the PEs were dealt out to them in turn.
    pub fn cycle(&self) -> Option<usize> {
        Some(self.header.cycle.load(Relaxed)).filter(|&nodes| nodes != 0)
    }

    /// The first PE of each node, in order.
    pub fn node_leaders(&self) -> impl Iterator<Item = usize> {
        let next = |&pe: &usize| Some(self.run_of(pe).end).filter(|&next| next < self.n_pes());
        std::iter::successors(Some(0), next)
            .filter(|&pe| self.entries[pe].is_node_leader.load(Relaxed))
    }

    pub fn set_address(&self, pe: usize, address: &[u8]) -> Result<(), String> {
        let start = self.header.used.fetch_add(address.len(), Relaxed);
        let room = self.addresses.get(start..start + address.len()).ok_or(format!(
            "network addresses are over {ADDRESS_ROOM} bytes; name fewer in UCX_NET_DEVICES"
        ))?;
        room.iter().zip(address).for_each(|(cell, &byte)| cell.store(byte, Relaxed));
        self.entries[pe].address_start.store(start, Relaxed);
        self.entries[pe].address_end.store(start + address.len(), Relaxed);
        Ok(())
    }

    pub fn address(&self, pe: usize) -> Vec<u8> {
        let entry = &self.entries[pe];
        let bytes = entry.address_start.load(Relaxed)..entry.address_end.load(Relaxed);
        self.addresses[bytes].iter().map(|cell| cell.load(Relaxed)).collect()
    }
}
