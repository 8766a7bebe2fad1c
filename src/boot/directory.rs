//! Where every PE of the job is, and how to reach it. A host holds one copy, in its shared memory.

use std::ops::Range;
use std::slice;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU8, AtomicU32, AtomicUsize};

/// Room for network addresses, on average for each PE. Only what is used is ever touched.
const ADDRESS_ROOM: usize = 4096;

/// Written before the file is handed over or before a muster, and read after.
#[repr(C)]
struct Entry {
    /// One more than the PE's seat, or 0 on another host.
    seat: AtomicU32,
    block_start: AtomicU32,
    block_end: AtomicU32,
    is_first_of_host: AtomicBool,
    address_start: AtomicUsize,
    address_end: AtomicUsize,
}

#[derive(Clone, Copy)]
pub struct Directory {
    used: &'static AtomicUsize,
    entries: &'static [Entry],
    addresses: &'static [AtomicU8],
}

impl Directory {
    pub(super) fn len(n_pes: usize) -> usize {
        size_of::<usize>() + n_pes * (size_of::<Entry>() + ADDRESS_ROOM)
    }

    /// # Safety
    /// `start` must be aligned, and mapped for `len(n_pes)` bytes for the life of the process.
    pub(super) unsafe fn at(start: usize, n_pes: usize) -> Self {
        let entries = (start + size_of::<usize>()) as *const Entry;
        // SAFETY: passed on to the caller. Everything here is an atomic.
        unsafe {
            Self {
                used: &*(start as *const AtomicUsize),
                entries: slice::from_raw_parts(entries, n_pes),
                addresses: slice::from_raw_parts(entries.add(n_pes).cast(), n_pes * ADDRESS_ROOM),
            }
        }
    }

    /// Records each PE's host. Seats on this one go by PE order.
    pub(super) fn fill(&self, hosts: &[u64], here: u64) {
        let (mut start, mut seats, mut seen) = (0, 0, std::collections::HashSet::new());
        for block in hosts.chunk_by(|a, b| a == b) {
            let end = start + block.len();
            self.entries[start].is_first_of_host.store(seen.insert(block[0]), Relaxed);
            for entry in &self.entries[start..end] {
                entry.block_start.store(start as u32, Relaxed);
                entry.block_end.store(end as u32, Relaxed);
                if block[0] == here {
                    seats += 1;
                    entry.seat.store(seats, Relaxed);
                }
            }
            start = end;
        }
    }

    pub fn n_pes(&self) -> usize {
        self.entries.len()
    }

    /// `None` on another host.
    #[inline]
    pub fn seat(&self, pe: usize) -> Option<usize> {
        (self.entries[pe].seat.load(Relaxed) as usize).checked_sub(1)
    }

    /// The longest run of consecutive PEs on one host that includes `pe`.
    pub fn block(&self, pe: usize) -> Range<usize> {
        let entry = &self.entries[pe];
        entry.block_start.load(Relaxed) as usize..entry.block_end.load(Relaxed) as usize
    }

    /// The first PE of each host, in order.
    pub fn hosts(&self) -> impl Iterator<Item = usize> {
        let next = |&pe: &usize| Some(self.block(pe).end).filter(|&next| next < self.n_pes());
        std::iter::successors(Some(0), next)
            .filter(|&pe| self.entries[pe].is_first_of_host.load(Relaxed))
    }

    pub(super) fn set_address(&self, pe: usize, address: &[u8]) -> Result<(), String> {
        let start = self.used.fetch_add(address.len(), Relaxed);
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
