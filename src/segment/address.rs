//! From a local symmetric address to the same object on any PE.

use super::{Window, annex};
use crate::sys::current::Current;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicUsize, Ordering::Relaxed};

/// A run of local addresses. Empty while the library is not running.
#[repr(C)]
struct Span {
    start: AtomicUsize,
    len: AtomicUsize,
    /// Where `start` lies in the slot of the table's first PE.
    on_first_pe: AtomicUsize,
}

impl Span {
    const fn empty() -> Self {
        Self {
            start: AtomicUsize::new(0),
            len: AtomicUsize::new(0),
            on_first_pe: AtomicUsize::new(0),
        }
    }

    fn set(&self, local: &Range<usize>, on_first_pe: usize) {
        self.start.store(local.start, Relaxed);
        self.on_first_pe.store(on_first_pe, Relaxed);
        self.len.store(local.len(), Relaxed);
    }

    #[inline(always)]
    fn translate(&self, address: usize, bytes: usize) -> Option<usize> {
        let offset = address.wrapping_sub(self.start.load(Relaxed));
        let end = offset.checked_add(bytes)?;
        (end <= self.len.load(Relaxed)).then(|| self.on_first_pe.load(Relaxed) + offset)
    }
}

/// All that a put reads, in one cache line. `Relaxed` is enough: the program must order its calls
/// after the `shmem_init` or `shmem_malloc` that made their arguments valid.
#[repr(C, align(64))]
struct Table {
    /// The consecutive PEs around this one whose memory is mapped.
    first_pe: AtomicU32,
    n_pes: AtomicU32,
    stride: AtomicUsize,
    heap: Span,
    globals: Span,
}

impl Table {
    const fn empty() -> Self {
        Self {
            first_pe: AtomicU32::new(0),
            n_pes: AtomicU32::new(0),
            stride: AtomicUsize::new(0),
            heap: Span::empty(),
            globals: Span::empty(),
        }
    }

    fn open(&self, window: &Window, is_closed: &AtomicBool) {
        self.stride.store(window.stride, Relaxed);
        let (block, slot) = (window.me.block_of(window.me.pe), window.start + window.first_slot);
        self.heap.set(&(window.heap.start..window.heap.start), slot + window.heap_offset);
        if let Some(globals) = window.globals.writable().max_by_key(|bytes| bytes.len()) {
            self.globals.set(globals, slot + window.globals.offset_of(globals.start));
        }
        self.first_pe.store(block.start as u32, Relaxed);
        if !is_closed.load(Relaxed) {
            self.n_pes.store(block.len() as u32, Relaxed);
        }
    }

    fn close(&self) {
        self.n_pes.store(0, Relaxed);
        self.heap.len.store(0, Relaxed);
        self.globals.len.store(0, Relaxed);
    }
}

/// What the inline routines in `shmem.h` read. Programs hold its layout, so that is fixed: see
/// `include/rushmem/inline_paths.h`.
#[repr(C)]
struct InlineTable {
    table: Table,
    /// Whether a fence or a quiet has only the processor's stores to order.
    has_no_network: AtomicU32,
}

const _: () = assert!(size_of::<Table>() == 64 && size_of::<InlineTable>() == 128);

static TABLE: Table = Table::empty();
/// Apart from `TABLE`, which stays open under a profiling tool and is reached without the GOT: the
/// loader may move this one into the executable.
#[unsafe(export_name = "rushmem_inline_v1")]
static INLINE: InlineTable =
    InlineTable { table: Table::empty(), has_no_network: AtomicU32::new(0) };
static INLINE_PATH_IS_CLOSED: AtomicBool = AtomicBool::new(false);
static WINDOW: Current<Window> = Current::none();
static FAST_PATH_IS_CLOSED: AtomicBool = AtomicBool::new(false);

/// Starts translating, with an empty heap.
pub fn open(window: &'static Window) {
    WINDOW.set(Some(window));
    TABLE.open(window, &FAST_PATH_IS_CLOSED);
    INLINE.table.open(window, &INLINE_PATH_IS_CLOSED);
    let needs_calls = window.me.spans_nodes() || INLINE_PATH_IS_CLOSED.load(Relaxed);
    INLINE.has_no_network.store((!needs_calls).into(), Relaxed);
}

/// Makes the inline routines call the library from now on.
pub fn close_inline_path() {
    INLINE_PATH_IS_CLOSED.store(true, Relaxed);
    INLINE.table.n_pes.store(0, Relaxed);
    INLINE.has_no_network.store(0, Relaxed);
}

/// Makes `translate` fail from now on, so that every operation is seen by a slow path.
pub fn close_fast_path() {
    close_inline_path();
    FAST_PATH_IS_CLOSED.store(true, Relaxed);
    TABLE.n_pes.store(0, Relaxed);
}

/// Makes every translation fail.
pub fn close() {
    WINDOW.set(None);
    TABLE.close();
    INLINE.table.close();
    INLINE.has_no_network.store(0, Relaxed);
}

pub(super) fn set_heap_len(len: usize) {
    TABLE.heap.len.store(len, Relaxed);
    INLINE.table.heap.len.store(len, Relaxed);
}

#[inline(always)]
pub fn fast_path_is_open() -> bool {
    TABLE.n_pes.load(Relaxed) != 0
}

/// Where `bytes` at `address` lie on `pe`, for the heap and the main run of globals.
/// `Place::of` knows the rest.
#[inline(always)]
pub fn translate(address: usize, bytes: usize, pe: u32) -> Option<*mut u8> {
    let index = pe.wrapping_sub(TABLE.first_pe.load(Relaxed));
    if index >= TABLE.n_pes.load(Relaxed) {
        return None;
    }
    Some((on_first_pe(address, bytes)? + index as usize * TABLE.stride.load(Relaxed)) as *mut u8)
}

#[inline(always)]
fn on_first_pe(address: usize, bytes: usize) -> Option<usize> {
    TABLE.heap.translate(address, bytes).or_else(|| {
        // Only so that the heap's path has no taken branch.
        std::hint::cold_path();
        TABLE.globals.translate(address, bytes)
    })
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    Read,
    Write,
}

/// A symmetric address in a form that means the same to every PE.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub enum Place {
    /// An offset into a PE's slot.
    Slot(usize),
    /// An offset into the executable, where every PE has the same bytes.
    Constant(usize),
    /// An offset into the annex.
    Annex(usize),
}

impl Place {
    /// The place of `bytes` at `address`, if all are symmetric and allow the access.
    #[inline]
    pub fn of(address: usize, bytes: usize, access: Access) -> Option<Self> {
        let window = WINDOW.get()?;
        if let Some(on_first_pe) = on_first_pe(address, bytes) {
            return Some(Self::Slot(on_first_pe - window.start - window.first_slot));
        }
        let bytes = address..address.checked_add(bytes)?;
        window
            .globals
            .place(bytes.clone(), access)
            .or_else(|| annex::offset_of(&bytes).map(Self::Annex))
    }

    /// The address that reaches this place on `pe`, unless that takes the network.
    #[inline]
    pub fn mapped_on(self, pe: usize) -> Option<*mut u8> {
        let window = WINDOW.get().expect("a place comes from an open window");
        let slot = |seat| window.start + seat * window.stride;
        let address = match (self, window.me.seat_of(pe)) {
            (Self::Constant(offset), _) => window.globals.bias() + offset,
            (Self::Slot(offset), seat) => slot(seat?) + offset,
            (Self::Annex(offset), seat) => {
                slot(seat?) + window.me.job.seat(seat?).annex_start.load(Relaxed) + offset
            }
        };
        Some(address as *mut u8)
    }

    /// The same for a PE that is known to be on this node.
    #[inline]
    pub fn on(self, pe: usize) -> *mut u8 {
        self.mapped_on(pe).expect("the PE is on this node")
    }

    #[inline]
    pub fn plus(mut self, bytes: isize) -> Self {
        let (Self::Slot(offset) | Self::Constant(offset) | Self::Annex(offset)) = &mut self;
        *offset = offset.wrapping_add_signed(bytes);
        self
    }

    pub fn offset(self) -> usize {
        let (Self::Slot(offset) | Self::Constant(offset) | Self::Annex(offset)) = self;
        offset
    }
}

/// This PE's address for a place that came over the network, if all `bytes` are symmetric and
/// allow the access. The whole heap counts, since the sender may have grown its own first.
#[inline]
pub fn own(place: Place, bytes: usize, access: Access) -> Option<*mut u8> {
    let window = WINDOW.get()?;
    let address = match place {
        Place::Slot(offset) if offset >= window.heap_offset => {
            let offset = offset - window.heap_offset;
            return (offset.checked_add(bytes)? <= window.heap.len())
                .then(|| (window.heap.start + offset) as *mut u8);
        }
        Place::Slot(offset) => window.globals.address_of(offset)?,
        Place::Annex(offset) => annex::start()?.checked_add(offset)?,
        // Every PE reads its own constants.
        Place::Constant(_) => return None,
    };
    (Place::of(address, bytes, access) == Some(place)).then_some(address as *mut u8)
}
