//! Agreeing on the size of a slot, and mapping every PE's.

use super::globals::Globals;
use super::sharing::Room;
use crate::boot::Membership;
use crate::boot::job::Seat;
use crate::sys::fatal::{Routine, fail};
use crate::sys::limits;
use crate::sys::memory::{self, Mapping};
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
    _space: Mapping,
    file: File,
    /// Where the slots start in the file, and this PE's among them.
    file_offset: usize,
    own_slot: usize,
    pub(super) start: usize,
    pub(super) stride: usize,
    pub(super) n_pes: usize,
    pub(super) globals: Globals,
    /// Where the heap starts within a slot.
    pub(super) heap_offset: usize,
    /// This PE's heap, as far as it can grow.
    pub(super) heap: Range<usize>,
    /// The largest alignment that every PE's heap starts on.
    pub(super) heap_alignment: usize,
}

impl Window {
    /// Maps the slots, which begin `file_offset` into the job's file. Collective; once for each job.
    pub fn map(
        routine: Routine,
        me: &Membership,
        file: File,
        file_offset: usize,
        least_heap: usize,
    ) -> Self {
        let (n_pes, seat) = (me.n_pes(), me.job.seat(me.pe));
        let terms = |term: fn(&Seat) -> &AtomicUsize| {
            me.job.seats().iter().map(move |seat| term(seat).load(Relaxed))
        };
        let file_offset = file_offset.next_multiple_of(UNIT);
        let globals = Globals::of_executable();
        let heap_offset = globals.span().next_multiple_of(UNIT);

        seat.globals_fingerprint.store(globals.fingerprint(), Relaxed);
        seat.least_heap.store(least_heap, Relaxed);
        seat.affordable_heap.store(affordable_heap(n_pes, file_offset, heap_offset), Relaxed);
        me.muster(routine);
        let differs = |seat: &Seat| seat.globals_fingerprint.load(Relaxed) != globals.fingerprint();
        if let Some(pe) = me.job.seats().iter().position(differs) {
            fail!(routine, "PE {pe} has other global variables; run one executable on every PE");
        }
        let affordable = terms(|seat| &seat.affordable_heap).min().unwrap_or(0);
        let capacity = terms(|seat| &seat.least_heap).fold(affordable, usize::max);
        let capacity = capacity.max(1).next_multiple_of(UNIT);
        let stride = heap_offset + capacity;

        let own_heap = me.pe * stride + heap_offset;
        let (_space, start) = map_slots(&file, file_offset, n_pes * stride, own_heap)
            .unwrap_or_else(|error| {
                fail!(
                    routine,
                    "cannot map {n_pes} heaps of {capacity} bytes: {error}; \
                 lower SHMEM_SYMMETRIC_SIZE or raise `ulimit -v`"
                )
            });
        let heap = start + own_heap..start + own_heap + capacity;
        seat.heap_alignment.store(1 << heap.start.trailing_zeros(), Relaxed);
        me.muster(routine);
        let heap_alignment = terms(|seat| &seat.heap_alignment).min().unwrap_or(UNIT);
        log::debug!("heap at {:#x}, growing to {capacity} bytes", heap.start);
        let own_slot = me.pe * stride;
        Self {
            _space,
            file,
            file_offset,
            own_slot,
            start,
            stride,
            n_pes,
            globals,
            heap_offset,
            heap,
            heap_alignment,
        }
    }

    /// Moves the globals here, unless they are here from an earlier init.
    pub fn hold_globals(&self) -> io::Result<()> {
        let inode = self.file.metadata()?.ino();
        if GLOBALS_HOME.swap(inode, Relaxed) == inode {
            Ok(())
        } else {
            self.globals.move_into(self)
        }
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

/// This PE's share of the memory, cut down until the window leaves as much address space free.
fn affordable_heap(n_pes: usize, file_offset: usize, heap_offset: usize) -> usize {
    let file_room = limits::file_size().saturating_sub(file_offset) / n_pes;
    let mut share = (limits::memory() / n_pes).min(file_room.saturating_sub(heap_offset));
    while share > UNIT && Mapping::reserve(0, 2 * n_pes * (heap_offset + share)).is_err() {
        share /= 2;
    }
    share / UNIT * UNIT
}

/// The address space, and where the slots start in it.
fn map_slots(
    file: &File,
    file_offset: usize,
    len: usize,
    own_heap: usize,
) -> io::Result<(Mapping, usize)> {
    let mut space = Mapping::reserve(PREFERRED_HEAP.saturating_sub(own_heap), len + UNIT)?;
    let start = space.start().next_multiple_of(UNIT);
    // Every PE sets the same length, so the order does not matter.
    memory::resize(file, file_offset + len)?;
    space.fill(&(start..start + len), file, file_offset)?;
    memory::include_in_core_dumps(&(start..start + len), false);
    Ok((space, start))
}
