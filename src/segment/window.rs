//! Agreeing on the size of a slot, and mapping those of the node.
//!
//! ```text
//! | globals | ... | mailbox | heap ...                        |
//! 0                         heap_offset                  stride
//! ```
//!
//! Each init makes a new file for the whole slot, so nothing of one job reaches the next, and a
//! forked child keeps the heap for as long as it lives. The globals' own file is mapped over their
//! part. Where globals are private, that part holds copies of them during collectives instead.

use super::files;
use super::globals::{Globals, fingerprint, sharing};
use crate::base::fatal::{Routine, fail};
use crate::boot::LocalPe;
use crate::boot::job::PeRecord;
use crate::sys::descriptor::Descriptor;
use crate::sys::memory::{self, Mapping};
use crate::sys::pages::HUGE;
use crate::sys::{limits, numa};
use std::fs::File;
use std::io;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

/// The room for `conduit/relay`, in whole pages of any size.
pub const MAILBOX_BYTES: usize = 256 << 10;
/// Where each PE tries to put its own heap. With equal addresses everywhere, programs that pass
/// heap pointers between PEs work as they do on Open MPI.
const PREFERRED_HEAP: usize = 1 << 45;

pub struct Window {
    pub me: &'static LocalPe,
    space: Mapping,
    /// Where the first slot and this PE's are mapped.
    pub(super) start: usize,
    pub(super) own_slot: usize,
    /// The slot of the first of the consecutive PEs around this one.
    pub(super) first_slot: usize,
    pub(super) stride: usize,
    pub(super) globals: Globals,
    /// Where the heap starts within a slot.
    pub heap_offset: usize,
    /// This PE's heap, as far as it can grow.
    pub(super) heap: Range<usize>,
    /// Set by each init, before any other thread looks.
    has_private_globals: AtomicBool,
}

/// The files behind this PE's slot. Both have the slot's offsets.
pub struct Files {
    pub(super) heap: Descriptor,
    pub(super) globals: Option<Descriptor>,
}

impl Window {
    /// Makes room for the slots. Collective, and once for each job.
    pub fn reserve(routine: Routine, me: &'static LocalPe, least_heap: usize) -> Self {
        let (n_pes, record) = (me.job.records().len(), me.own_record());
        let terms = |term: fn(&PeRecord) -> &AtomicUsize| {
            me.job.records().iter().map(move |record| term(record).load(Relaxed))
        };
        let globals = Globals::of_executable();
        let heap_offset = (globals.offsets.end + MAILBOX_BYTES).next_multiple_of(HUGE);

        let fingerprint = fingerprint::of(&globals.image, me.is_isolated);
        record.globals_fingerprint.store(fingerprint, Relaxed);
        record.least_heap.store(least_heap, Relaxed);
        record.affordable_heap.store(affordable_heap(n_pes, heap_offset), Relaxed);
        me.boot_barrier(routine);
        for other in me.job.records() {
            require_alike(
                routine,
                fingerprint,
                other.pe(),
                other.globals_fingerprint.load(Relaxed),
            );
        }
        let affordable = terms(|record| &record.affordable_heap).min().unwrap_or(0);
        let capacity = terms(|record| &record.least_heap).fold(affordable, usize::max);
        let capacity = capacity.max(1).next_multiple_of(HUGE);
        let stride = heap_offset + capacity;

        let hint = PREFERRED_HEAP.saturating_sub(me.local_rank * stride + heap_offset);
        let space = Mapping::reserve(hint, n_pes * stride + HUGE).unwrap_or_else(|error| {
            fail!(
                routine,
                "cannot map {n_pes} heaps of {capacity} bytes: {error}; \
                 lower SHMEM_SYMMETRIC_SIZE or raise `ulimit -v`"
            )
        });
        let start = space.start().next_multiple_of(HUGE);
        let own_slot = start + me.local_rank * stride;
        log::debug!("heap at {:#x}, growing to {capacity} bytes", own_slot + heap_offset);
        Self {
            me,
            space,
            start,
            own_slot,
            first_slot: own_slot - (me.pe - me.run_of(me.pe).start) * stride,
            stride,
            globals,
            heap_offset,
            heap: own_slot + heap_offset..own_slot + stride,
            has_private_globals: AtomicBool::new(false),
        }
    }

    /// What every PE of the job must have alike, then the size and alignment of this one's heap.
    pub fn terms(&self) -> [u64; 3] {
        let fingerprint = self.me.own_record().globals_fingerprint.load(Relaxed);
        [fingerprint, self.heap.len() as u64, 1 << self.heap.start.trailing_zeros()]
    }

    /// Whether the node's PEs do not map each other's globals.
    #[inline]
    pub fn has_private_globals(&self) -> bool {
        self.has_private_globals.load(Relaxed)
    }

    /// The offsets in a slot at which the globals are mapped, if they are.
    pub fn shared_globals(&self) -> Option<Range<usize>> {
        (!self.has_private_globals()).then(|| self.globals.offsets.clone())
    }

    /// Where this PE has offsets of its own slot mapped.
    pub fn own_addresses(&self, offsets: &Range<usize>) -> Range<usize> {
        self.addresses(self.me.local_rank, offsets)
    }

    fn addresses(&self, local_rank: usize, offsets: &Range<usize>) -> Range<usize> {
        let slot = self.start + local_rank * self.stride;
        slot + offsets.start..slot + offsets.end
    }

    /// The local ranks of the PEs whose slots are mapped here.
    pub fn local_ranks(&self) -> Range<usize> {
        let LocalPe { local_rank, is_isolated, job, .. } = self.me;
        if *is_isolated { *local_rank..local_rank + 1 } else { 0..job.records().len() }
    }

    /// Collective. Maps the slots, with empty heaps. A boot barrier must follow before a peer's is
    /// used.
    pub fn open(&self, routine: Routine) -> io::Result<Files> {
        let heap = memory::create_file(c"rushmem-heap")?;
        memory::resize(&heap, self.stride)?;
        let globals = sharing::file()
            .inspect_err(|cause| log::info!("the globals are private, and slower: {cause}"));
        let mut files = Files { heap: Descriptor::of(&heap)?, globals: globals.ok() };
        files::offer(self.me, &files.heap, files.globals.as_ref());
        self.me.boot_barrier(routine);

        // One answer for the node, since its collectives must agree on where a buffer is.
        let is_private = |local_rank| self.me.job.record(local_rank).files.globals.get().is_none();
        let globals = files.globals.as_ref().and_then(Descriptor::file);
        let globals = globals.filter(|_| !self.local_ranks().any(is_private));
        let own: Vec<_> = [&heap].into_iter().chain(globals).collect();
        self.map_slot(self.me.local_rank, &own)?;
        if let Some(policy) = numa::Policy::of_this_thread() {
            policy.apply(&self.own_addresses(&(0..self.stride)));
        }
        files::exchange(routine, self.me, &own, |local_rank, files| {
            self.map_slot(local_rank, files)
        })?;
        self.has_private_globals.store(globals.is_none(), Relaxed);
        if globals.is_some() {
            // SAFETY: `map_slot` has made this PE's globals accessible there.
            unsafe { self.globals.publish_relocated(self.own_slot) };
        } else {
            files.globals = None;
        }
        Ok(files)
    }

    fn map_slot(&self, local_rank: usize, files: &[&File]) -> io::Result<()> {
        self.space.fill(&self.addresses(local_rank, &(0..self.stride)), files[0], 0)?;
        let globals = self.addresses(local_rank, &self.globals.offsets);
        if let Some(file) = files.get(1) {
            self.space.fill(&globals, file, self.globals.offsets.start)?;
        }
        self.space.permit(&globals)
    }

    /// Makes `offsets` of every slot accessible.
    pub(super) fn permit(&self, offsets: &Range<usize>) -> io::Result<()> {
        self.local_ranks()
            .try_for_each(|local_rank| self.space.permit(&self.addresses(local_rank, offsets)))
    }

    /// # Safety
    /// Nothing may use `offsets` of any slot until they are permitted again.
    pub(super) unsafe fn forbid(&self, offsets: &Range<usize>) {
        for local_rank in self.local_ranks() {
            // SAFETY: nothing uses these offsets. On failure they only stay accessible.
            let _ = unsafe { self.space.forbid(&self.addresses(local_rank, offsets)) };
        }
    }

    /// Makes the mailboxes accessible.
    pub fn open_mailboxes(&self) -> io::Result<()> {
        self.permit(&(self.heap_offset - MAILBOX_BYTES..self.heap_offset))
    }

    /// The address of a PE's `MAILBOX_BYTES`, which start as zeros.
    pub fn mailbox(&self, local_rank: usize) -> usize {
        self.start + local_rank * self.stride + self.heap_offset - MAILBOX_BYTES
    }

    /// Unmaps the slots. A heap's memory goes back to the system once every PE, and every child
    /// that they forked, has done so or ended.
    ///
    /// # Safety
    /// The library must not use the window until it is opened again.
    pub unsafe fn close(&self) {
        // SAFETY: nothing uses the window. On failure the slots only stay mapped.
        let _ = unsafe { self.space.empty() };
    }
}

pub fn require_alike(routine: Routine, fingerprint: u64, pe: usize, theirs: u64) {
    if let Some(conflict) = fingerprint::conflict(fingerprint, theirs) {
        fail!(routine, "PE {pe} {conflict}");
    }
}

/// This PE's share of the memory, cut down until the window leaves as much address space free.
fn affordable_heap(n_pes: usize, heap_offset: usize) -> usize {
    let memory = limits::memory() / n_pes;
    // The globals, and about what the rest of the process and its page tables take.
    let memory = memory - (heap_offset + 2 * HUGE + memory / 128).min(memory / 2);
    let mut share = memory.min(limits::file_size().saturating_sub(heap_offset));
    while share > HUGE && Mapping::reserve(0, 2 * n_pes * (heap_offset + share)).is_err() {
        share /= 2;
    }
    share / HUGE * HUGE
}
