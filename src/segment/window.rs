//! Agreeing on the size of a slot, and mapping every PE's.

use super::fingerprint;
use super::globals::Globals;
use super::sharing::Room;
use crate::boot::Membership;
use crate::boot::job::Seat;
use crate::sys::fatal::{Routine, fail};
use crate::sys::memory::{self, Mapping};
use crate::sys::{limits, process};
use std::fs::File;
use std::io;
use std::ops::Range;
use std::os::unix::fs::MetadataExt;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

/// Slots and heaps start on multiples of this.
const UNIT: usize = 2 << 20;
/// Where each PE tries to put its own heap. With equal addresses everywhere, programs that pass
/// heap pointers between PEs work as they do on Open MPI.
const PREFERRED_HEAP: usize = 1 << 45;

/// The inode of the file that holds this process's globals, or 0.
static GLOBALS_HOME: AtomicU64 = AtomicU64::new(0);

pub struct Window {
    pub(super) me: &'static Membership,
    space: Mapping,
    file: File,
    /// Where the slots start in the file, and this PE's among them.
    file_offset: usize,
    own_slot: usize,
    /// The slot of the first of the consecutive PEs around this one.
    pub(super) first_slot: usize,
    pub(super) start: usize,
    pub(super) stride: usize,
    pub(super) globals: Globals,
    /// Where the heap starts within a slot.
    pub heap_offset: usize,
    /// This PE's heap, as far as it can grow.
    pub(super) heap: Range<usize>,
    is_under_valgrind: bool,
}

impl Window {
    /// Makes room for the slots, which begin `file_offset` into the job's file. Collective, and
    /// once for each job.
    pub fn reserve(
        routine: Routine,
        me: &'static Membership,
        file: File,
        file_offset: usize,
        least_heap: usize,
    ) -> Self {
        let (n_pes, seat) = (me.job.seats().len(), me.own_seat());
        let terms = |term: fn(&Seat) -> &AtomicUsize| {
            me.job.seats().iter().map(move |seat| term(seat).load(Relaxed))
        };
        let file_offset = file_offset.next_multiple_of(UNIT);
        let globals = Globals::of_executable();
        let heap_offset = globals.span().next_multiple_of(UNIT);

        let fingerprint = fingerprint::of(&globals.image, me.is_isolated);
        seat.globals_fingerprint.store(fingerprint, Relaxed);
        seat.least_heap.store(least_heap, Relaxed);
        seat.affordable_heap.store(affordable_heap(n_pes, file_offset, heap_offset), Relaxed);
        me.muster(routine);
        for other in me.job.seats() {
            require_alike(
                routine,
                fingerprint,
                other.pe(),
                other.globals_fingerprint.load(Relaxed),
            );
        }
        let affordable = terms(|seat| &seat.affordable_heap).min().unwrap_or(0);
        let capacity = terms(|seat| &seat.least_heap).fold(affordable, usize::max);
        let capacity = capacity.max(1).next_multiple_of(UNIT);
        let stride = heap_offset + capacity;

        let own_heap = me.seat * stride + heap_offset;
        let (space, start) = reserve_slots(&file, file_offset, n_pes * stride, own_heap)
            .unwrap_or_else(|error| {
                fail!(
                    routine,
                    "cannot map {n_pes} heaps of {capacity} bytes: {error}; \
                 lower SHMEM_SYMMETRIC_SIZE or raise `ulimit -v`"
                )
            });
        let heap = start + own_heap..start + own_heap + capacity;
        log::debug!("heap at {:#x}, growing to {capacity} bytes", heap.start);
        let own_slot = me.seat * stride;
        Self {
            me,
            space,
            file,
            file_offset,
            own_slot,
            first_slot: own_slot - (me.pe - me.block_of(me.pe).start) * stride,
            start,
            stride,
            globals,
            heap_offset,
            heap,
            is_under_valgrind: process::is_under_valgrind(),
        }
    }

    /// What every PE of the job must have alike, then the size and alignment of this one's heap.
    pub fn terms(&self) -> [u64; 3] {
        let fingerprint = self.me.own_seat().globals_fingerprint.load(Relaxed);
        [fingerprint, self.heap.len() as u64, 1 << self.heap.start.trailing_zeros()]
    }

    /// The offsets of the globals in a slot.
    pub fn globals_offsets(&self) -> Range<usize> {
        0..self.globals.span()
    }

    /// Where this PE has an offset of its own slot mapped.
    pub fn own_address(&self, offset: usize) -> usize {
        self.room(offset).address
    }

    /// Maps the slots, and moves the globals here unless they are here from an earlier init.
    pub fn open(&self) -> io::Result<()> {
        let slots = self.start..self.start + self.me.job.seats().len() * self.stride;
        self.space.fill(&slots, &self.file, self.file_offset)?;
        memory::include_in_core_dumps(&slots, false);
        self.expose_heaps(0)?;
        let inode = self.file.metadata()?.ino();
        if GLOBALS_HOME.swap(inode, Relaxed) == inode {
            Ok(())
        } else {
            self.globals.move_into(self)
        }
    }

    /// Valgrind reads, and so allocates, all that it can when a process ends. So under it, only
    /// what the heaps have grown to is accessible, and as much more as may be pinned.
    pub(super) fn expose_heaps(&self, grown: usize) -> io::Result<()> {
        if !self.is_under_valgrind {
            return Ok(());
        }
        let exposed = (grown + grown / 4).next_multiple_of(UNIT).min(self.heap.len());
        (0..self.me.job.seats().len()).try_for_each(|seat| {
            let heap = self.start + seat * self.stride + self.heap_offset;
            // SAFETY: no address beyond the grown heap is symmetric.
            unsafe {
                self.space.permit(&(heap..heap + exposed), true)?;
                self.space.permit(&(heap + exposed..heap + self.heap.len()), false)
            }
        })
    }

    /// Unmaps the slots. A use of the heap then faults instead of reading zeros, and a leak checker
    /// does not read, and so allocate, all of it. The globals have a mapping of their own.
    ///
    /// # Safety
    /// The library must not use the window until it is opened again.
    pub unsafe fn close(&self) {
        // SAFETY: passed on to the caller. On failure the slots only stay mapped.
        let _ = unsafe { self.space.empty() };
    }

    /// This PE's slot from `offset` on.
    pub(super) fn room(&self, offset: usize) -> Room<'_> {
        let offset = self.own_slot + offset;
        Room {
            address: self.start + offset,
            file: &self.file,
            file_offset: self.file_offset + offset,
        }
    }
}

pub fn require_alike(routine: Routine, fingerprint: u64, pe: usize, theirs: u64) {
    if let Some(conflict) = fingerprint::conflict(fingerprint, theirs) {
        fail!(routine, "PE {pe} {conflict}");
    }
}

/// This PE's share of the memory, cut down until the window leaves as much address space free.
fn affordable_heap(n_pes: usize, file_offset: usize, heap_offset: usize) -> usize {
    let file_room = limits::file_size().saturating_sub(file_offset) / n_pes;
    let memory = limits::memory() / n_pes;
    // The globals, and about what the rest of the process and its page tables take.
    let memory = memory - (heap_offset + 2 * UNIT + memory / 128).min(memory / 2);
    let mut share = memory.min(file_room.saturating_sub(heap_offset));
    while share > UNIT && Mapping::reserve(0, 2 * n_pes * (heap_offset + share)).is_err() {
        share /= 2;
    }
    share / UNIT * UNIT
}

/// The address space, and where the slots start in it.
fn reserve_slots(
    file: &File,
    file_offset: usize,
    len: usize,
    own_heap: usize,
) -> io::Result<(Mapping, usize)> {
    let space = Mapping::reserve(PREFERRED_HEAP.saturating_sub(own_heap), len + UNIT)?;
    let start = space.start().next_multiple_of(UNIT);
    // Every PE sets the same length, so the order does not matter.
    memory::resize(file, file_offset + len)?;
    Ok((space, start))
}
