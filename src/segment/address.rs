//! From a local symmetric address to the same object on any PE.

use super::globals::Globals;
use super::{Window, external_heap};
use crate::base::current::{CurrentInJob, JobRef};
use crate::base::{lock, lock_to_read, lock_to_write};
use std::ops::Range;
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, RwLock};

/// A run of local addresses. Empty while the library is not running.
#[repr(C)]
struct AddressRange {
    start: AtomicUsize,
    len: AtomicUsize,
    /// Where `start` lies in the slot of the table's first PE.
    on_first_pe: AtomicUsize,
}

impl AddressRange {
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
    heap: AddressRange,
    globals: AddressRange,
}

impl Table {
    const fn empty() -> Self {
        Self {
            first_pe: AtomicU32::new(0),
            n_pes: AtomicU32::new(0),
            stride: AtomicUsize::new(0),
            heap: AddressRange::empty(),
            globals: AddressRange::empty(),
        }
    }

    fn open(&self, window: &Window) {
        self.stride.store(window.stride, Relaxed);
        let (block, slot) = (window.me.run_of(window.me.pe), window.first_slot);
        self.heap.set(&(window.heap.start..window.heap.start), slot + window.heap_offset);
        let globals = window.globals.writable().max_by_key(|bytes| bytes.len());
        if let Some(globals) = globals.filter(|_| !window.has_private_globals()) {
            self.globals.set(globals, slot + window.globals.offset_of(globals.start));
        }
        self.first_pe.store(block.start as u32, Relaxed);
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
static WINDOW: CurrentInJob<Window> = CurrentInJob::none();
static CLOSED: Mutex<Closed> =
    Mutex::new(Closed { inline_path: false, fast_path: false, for_now: false });
/// Held for writing while one-sided operations are suspended.
static SUSPENSION: RwLock<()> = RwLock::new(());
static IS_SUSPENDED: AtomicBool = AtomicBool::new(false);

/// Why a table shows no PEs although the library is running.
struct Closed {
    inline_path: bool,
    /// Closes the inline path too, as does `for_now`.
    fast_path: bool,
    for_now: bool,
}

fn change_paths(change: impl FnOnce(&mut Closed)) {
    let mut closed = lock(&CLOSED);
    change(&mut closed);
    let Some(me) = WINDOW.get().map(|window| window.me) else { return };
    let is_fast = !closed.fast_path && !closed.for_now;
    let n_pes = |is_open| if is_open { me.run_of(me.pe).len() as u32 } else { 0 };
    TABLE.n_pes.store(n_pes(is_fast), Relaxed);
    INLINE.table.n_pes.store(n_pes(is_fast && !closed.inline_path), Relaxed);
    INLINE
        .has_no_network
        .store((is_fast && !closed.inline_path && !me.uses_network()).into(), Relaxed);
}

/// Starts translating, with an empty heap.
pub fn open(window: JobRef<Window>) {
    WINDOW.set(Some(window));
    TABLE.open(&window);
    INLINE.table.open(&window);
    change_paths(|_| ());
}

/// Makes the inline routines call the library from now on.
pub fn close_inline_path() {
    change_paths(|closed| closed.inline_path = true);
}

/// Makes `translate` fail from now on, so that every operation is seen by a slow path.
pub fn close_fast_path() {
    change_paths(|closed| closed.fast_path = true);
}

/// Makes one-sided operations that start during `work` wait for its end. It must wait for none.
pub(super) fn suspend_during<T>(work: impl FnOnce() -> T) -> T {
    let suspend = |is_suspended| {
        IS_SUSPENDED.store(is_suspended, Relaxed);
        change_paths(|closed| closed.for_now = is_suspended);
    };
    let _suspension = lock_to_write(&SUSPENSION);
    suspend(true);
    let result = work();
    suspend(false);
    result
}

/// For the slow path of a one-sided operation.
#[inline]
pub fn wait_while_suspended() {
    if IS_SUSPENDED.load(Relaxed) {
        drop(lock_to_read(&SUSPENSION));
    }
}

/// Makes every translation fail. No suspension may be under way in this process.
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
/// `SymAddr::of` knows the rest.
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
pub enum Permission {
    Read,
    Write,
}

/// A symmetric address in a form that means the same to every PE.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub enum SymAddr {
    /// An offset into a PE's slot.
    Slot(usize),
    /// An offset into the executable, where every PE has the same bytes.
    Constant(usize),
    /// An offset into the external heap.
    ExternalHeap(usize),
}

impl SymAddr {
    /// The place of `bytes` at `address`, if all are symmetric and allow the access.
    #[inline]
    pub fn of(address: usize, bytes: usize, access: Permission) -> Option<Self> {
        let window = WINDOW.get()?;
        if let Some(on_first_pe) = on_first_pe(address, bytes) {
            return Some(Self::Slot(on_first_pe - window.first_slot));
        }
        let bytes = address..address.checked_add(bytes)?;
        in_executable(&window.globals, &bytes, access)
            .or_else(|| external_heap::offset_of(&bytes).map(Self::ExternalHeap))
    }

    /// Whether this is memory that only its own PE maps.
    #[inline]
    pub fn is_private(self) -> bool {
        match self {
            Self::Slot(offset) => window().has_private_globals() && offset < window().heap_offset,
            Self::Constant(_) => false,
            Self::ExternalHeap(_) => true,
        }
    }

    /// The address that reaches this place on `pe`, unless that takes the network or the relay.
    #[inline]
    pub fn mapped_on(self, pe: usize) -> Option<*mut u8> {
        let window = window();
        let address = match self {
            _ if self.is_private() => self.own_address(&window).filter(|_| pe == window.me.pe)?,
            Self::Constant(offset) => window.globals.bias() + offset,
            _ => window.start + window.me.local_rank_of(pe)? * window.stride + self.offset(),
        };
        Some(address as *mut u8)
    }

    /// The address in the window of this place on `pe`, which must be on this node. For private
    /// memory, that is where its PE puts a copy during a collective.
    #[inline]
    pub fn on(self, pe: usize) -> *mut u8 {
        let window = window();
        let offset = match self {
            Self::Slot(offset) => offset,
            Self::Constant(offset) => return (window.globals.bias() + offset) as *mut u8,
            Self::ExternalHeap(offset) => {
                external_heap::current().expect("the place is in it").staging + offset
            }
        };
        let local_rank = window.me.local_rank_of(pe).expect("the PE is on this node");
        (window.start + local_rank * window.stride + offset) as *mut u8
    }

    /// Where the program has this place, if it is in the globals or the external heap.
    fn own_address(self, window: &Window) -> Option<usize> {
        match self {
            Self::Slot(offset) => window.globals.address_of(offset),
            Self::ExternalHeap(offset) => external_heap::current()?.bytes.start.checked_add(offset),
            // Every PE reads its own constants.
            Self::Constant(_) => None,
        }
    }

    #[inline]
    pub fn plus(mut self, bytes: isize) -> Self {
        let (Self::Slot(offset) | Self::Constant(offset) | Self::ExternalHeap(offset)) = &mut self;
        *offset = offset.wrapping_add_signed(bytes);
        self
    }

    pub fn offset(self) -> usize {
        let (Self::Slot(offset) | Self::Constant(offset) | Self::ExternalHeap(offset)) = self;
        offset
    }
}

#[inline]
fn window() -> JobRef<Window> {
    WINDOW.get().expect("a place comes from an open window")
}

pub fn shares_memory_with(pe: usize) -> bool {
    window().me.local_rank_of(pe).is_some()
}

/// This PE's address for a place that another PE sent, if all `bytes` are symmetric and allow the
/// access.
#[inline]
pub fn own(sym_addr: SymAddr, bytes: usize, access: Permission) -> Option<*mut u8> {
    let window = WINDOW.get()?;
    let address = match sym_addr {
        SymAddr::Slot(offset) if offset >= window.heap_offset => {
            window.own_slot.checked_add(offset)?
        }
        _ => sym_addr.own_address(&window)?,
    };
    (SymAddr::of(address, bytes, access) == Some(sym_addr)).then_some(address as *mut u8)
}

/// The symmetric address of `bytes` among the executable's variables or constants.
fn in_executable(globals: &Globals, bytes: &Range<usize>, access: Permission) -> Option<SymAddr> {
    let holds = |part: &Range<usize>| part.start <= bytes.start && bytes.end <= part.end;
    let reading = access == Permission::Read;
    if globals.writable().any(holds) || reading && globals.image.relocated.iter().any(holds) {
        Some(SymAddr::Slot(globals.offset_of(bytes.start)))
    } else if reading && globals.image.constant.iter().any(holds) {
        Some(SymAddr::Constant(bytes.start - globals.bias()))
    } else {
        None
    }
}
