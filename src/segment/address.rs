//! From a local symmetric address to the same object on any PE.

use super::globals::Globals;
use super::{Window, external_heap};
use crate::base::current::{CurrentInJob, JobRef};
use crate::base::{lock, lock_to_read, lock_to_write};
use crate::boot::LocalPe;
use std::mem::offset_of;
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
    fn set(&self, local: &Range<usize>, on_first_pe: usize) {
        self.start.store(local.start, Relaxed);
        self.on_first_pe.store(on_first_pe, Relaxed);
        self.len.store(local.len(), Relaxed);
    }

    #[inline(always)]
    fn offset_of(&self, address: usize, bytes: usize) -> Option<usize> {
        let offset = address.wrapping_sub(self.start.load(Relaxed));
        (offset.checked_add(bytes)? <= self.len.load(Relaxed)).then_some(offset)
    }

    #[inline(always)]
    fn translate(&self, address: usize, bytes: usize) -> Option<usize> {
        self.offset_of(address, bytes).map(|offset| self.on_first_pe.load(Relaxed) + offset)
    }
}

/// What the fast paths read. Programs hold this layout, so it is fixed: see
/// `include/rushmem/inline_paths.h`. Zero in any field means "take the slow path".
///
/// `Relaxed` is enough: the program must order its calls after the `shmem_init` or `shmem_malloc`
/// that made their arguments valid.
#[repr(C, align(64))]
struct Table {
    // A put to one of the `n_pes` consecutive PEs from `first_pe` reads only the first 64 bytes.
    first_pe: AtomicU32,
    n_pes: AtomicU32,
    stride: AtomicUsize,
    heap: AddressRange,
    globals: AddressRange,

    /// Whether a fence or a quiet has only the processor's stores to order.
    has_no_network: AtomicU32,
    /// Whether a test that fails has no network to drive and no core to give up.
    is_polling_free: AtomicU32,
    my_pe_plus_1: AtomicU32,
    world_size: AtomicU32,
    padding: u32,
    /// How many evenly spaced PEs from `first_pe` an operation may reach when `n_pes` fails.
    spaced_pes: AtomicU32,
    /// Their spacing is an odd number times `1 << spacing_shift`. This is the odd one's inverse.
    spacing_inverse: AtomicU32,
    spacing_shift: AtomicU32,
    /// Where the slot of `first_pe` is mapped.
    first_slot: AtomicUsize,
    /// The GPU heap, which the processor cannot copy. While there is one, `n_pes` is zero, so that
    /// only such a job pays for the test.
    device_start: AtomicUsize,
    device_len: AtomicUsize,
}

const _: () = assert!(offset_of!(Table, has_no_network) == 64 && size_of::<Table>() == 128);

/// The PEs that the table covers: `count` of them, `spacing` apart.
#[derive(Clone, Copy)]
struct Mapped {
    first: usize,
    spacing: usize,
    count: usize,
}

impl Mapped {
    /// All that share memory if they are evenly spaced, as cyclic placement leaves them. Otherwise
    /// the consecutive ones around this PE.
    fn of(me: &LocalPe) -> Self {
        let (pes, run) = (me.shm_domain_pes(), me.run_of(me.pe));
        let spacing = pes.get(1).map_or(1, |second| second - pes[0]);
        match pes.windows(2).all(|pair| pair[1] - pair[0] == spacing) {
            true => Self { first: pes[0], spacing, count: pes.len() },
            false => Self { first: run.start, spacing: 1, count: run.len() },
        }
    }
}

impl Table {
    const fn empty() -> Self {
        // SAFETY: every field is an integer.
        unsafe { std::mem::zeroed() }
    }

    fn open(&self, window: &Window, Mapped { first, spacing, .. }: Mapped) {
        let slot = match spacing {
            1 => window.first_slot,
            _ => window.start,
        };
        self.stride.store(window.stride, Relaxed);
        self.heap.set(&(window.heap.start..window.heap.start), slot + window.heap_offset);
        let globals = window.globals.writable().max_by_key(|bytes| bytes.len());
        if let Some(globals) = globals.filter(|_| !window.has_private_globals()) {
            self.globals.set(globals, slot + window.globals.offset_of(globals.start));
        }
        self.first_pe.store(first as u32, Relaxed);
        self.first_slot.store(slot, Relaxed);
        let odd = (spacing >> spacing.trailing_zeros()) as u32;
        // Among 32-bit numbers, an odd one to the power 2^31 is 1.
        self.spacing_inverse.store(odd.wrapping_pow(u32::MAX / 2), Relaxed);
        self.spacing_shift.store(spacing.trailing_zeros(), Relaxed);
    }

    /// Opens the fast paths as `paths` allows, or closes them all.
    fn set_paths(&self, paths: Option<(&LocalPe, &Paths)>) {
        let set = |field: &AtomicU32, value: &dyn Fn(&LocalPe, &Paths) -> usize| {
            field.store(paths.map_or(0, |(me, paths)| value(me, paths) as u32), Relaxed);
        };
        set(&self.n_pes, &|_, paths| match paths.mapped {
            _ if paths.has_device_heap => 0,
            Mapped { spacing: 1, count, .. } => count,
            _ => 1,
        });
        set(&self.spaced_pes, &|_, paths| paths.mapped.count);
        set(&self.has_no_network, &|me, _| (!me.uses_network()).into());
        set(&self.is_polling_free, &|me, paths| {
            (!me.uses_network() && !paths.is_oversubscribed).into()
        });
        set(&self.my_pe_plus_1, &|me, _| me.pe + 1);
        set(&self.world_size, &|me, _| me.n_pes());
    }

    fn close(&self) {
        self.set_paths(None);
        self.heap.len.store(0, Relaxed);
        self.globals.len.store(0, Relaxed);
    }
}

static TABLE: Table = Table::empty();
/// The copy that the routines in `shmem.h` read. `TABLE` stays open under a profiling tool, and is
/// reached without the GOT, whereas the loader may move this one into the executable.
#[unsafe(export_name = "rushmem_inline_v1")]
static INLINE: Table = Table::empty();
/// The offsets in a slot that only its own PE maps end here.
static PRIVATE_BELOW: AtomicUsize = AtomicUsize::new(0);
static WINDOW: CurrentInJob<Window> = CurrentInJob::none();
static PATHS: Mutex<Paths> = Mutex::new(Paths {
    mapped: Mapped { first: 0, spacing: 1, count: 0 },
    is_oversubscribed: false,
    is_inline_closed: false,
    is_fast_closed: false,
    has_device_heap: false,
    is_suspended: false,
});
/// Held for writing while one-sided operations are suspended.
static SUSPENSION: RwLock<()> = RwLock::new(());
static IS_SUSPENDED: AtomicBool = AtomicBool::new(false);

/// What decides which fast paths are open while the library is running.
struct Paths {
    mapped: Mapped,
    is_oversubscribed: bool,
    is_inline_closed: bool,
    // These three apply to the inline routines too.
    is_fast_closed: bool,
    has_device_heap: bool,
    is_suspended: bool,
}

fn change_paths(change: impl FnOnce(&mut Paths)) {
    let paths = &mut *lock(&PATHS);
    change(paths);
    let Some(me) = WINDOW.get().map(|window| window.me) else { return };
    let open = (!paths.is_fast_closed && !paths.is_suspended).then_some((me, &*paths));
    TABLE.set_paths(open);
    INLINE.set_paths(open.filter(|_| !paths.is_inline_closed));
}

/// Starts translating, with an empty heap.
pub fn open(window: JobRef<Window>) {
    let (mapped, is_oversubscribed) = (Mapped::of(window.me), window.me.job.is_oversubscribed());
    WINDOW.set(Some(window));
    PRIVATE_BELOW.store(if window.has_private_globals() { window.heap_offset } else { 0 }, Relaxed);
    TABLE.open(&window, mapped);
    INLINE.open(&window, mapped);
    change_paths(|paths| (paths.mapped, paths.is_oversubscribed) = (mapped, is_oversubscribed));
}

/// Makes the inline routines call the library from now on.
pub fn close_inline_path() {
    change_paths(|paths| paths.is_inline_closed = true);
}

/// Closes every fast path from now on, so that every operation is seen by a slow one.
pub fn close_fast_path() {
    change_paths(|paths| paths.is_fast_closed = true);
}

/// Says which addresses are the GPU's heap. A transfer whose local buffer is there leaves the fast paths.
pub fn set_device_heap(addresses: Range<usize>) {
    for table in [&TABLE, &INLINE] {
        table.device_start.store(addresses.start, Relaxed);
        table.device_len.store(addresses.len(), Relaxed);
    }
    change_paths(|paths| paths.has_device_heap = !addresses.is_empty());
}

#[inline(always)]
pub fn is_in_device_heap(address: usize) -> bool {
    address.wrapping_sub(TABLE.device_start.load(Relaxed)) < TABLE.device_len.load(Relaxed)
}

/// Makes one-sided operations that start during `work` wait for its end. It must wait for none.
pub(super) fn suspend_during<T>(work: impl FnOnce() -> T) -> T {
    let suspend = |is_suspended| {
        IS_SUSPENDED.store(is_suspended, Relaxed);
        change_paths(|paths| paths.is_suspended = is_suspended);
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
    INLINE.close();
}

pub(super) fn set_heap_len(len: usize) {
    TABLE.heap.len.store(len, Relaxed);
    INLINE.heap.len.store(len, Relaxed);
}

/// If so, the library is running and no tool needs to see calls.
#[inline(always)]
pub fn fast_path_is_open() -> bool {
    world_size().is_some()
}

/// Whether the fast path is open, and a test that fails has nothing more to do.
#[inline(always)]
pub fn is_polling_free() -> bool {
    TABLE.is_polling_free.load(Relaxed) != 0
}

/// `None` while the fast path is closed.
#[inline(always)]
pub fn my_pe() -> Option<u32> {
    TABLE.my_pe_plus_1.load(Relaxed).checked_sub(1)
}

/// `None` while the fast path is closed.
#[inline(always)]
pub fn world_size() -> Option<u32> {
    Some(TABLE.world_size.load(Relaxed)).filter(|&size| size != 0)
}

/// Whether the fast path is open, and `bytes` at `address` are in the heap or the main run of globals.
#[inline(always)]
pub fn is_on_fast_path(address: usize, bytes: usize) -> bool {
    let is_in = |range: &AddressRange| range.offset_of(address, bytes).is_some();
    fast_path_is_open()
        && (is_in(&TABLE.heap) || {
            std::hint::cold_path();
            is_in(&TABLE.globals)
        })
}

/// Where `bytes` at `address` lie on `pe`, for the heap and the main run of globals.
/// `SymAddr::of` knows the rest.
///
/// `local` is the transfer's other buffer, if it has one.
#[inline(always)]
pub fn translate(address: usize, bytes: usize, pe: u32, local: Option<usize>) -> Option<*mut u8> {
    let mut index = pe.wrapping_sub(TABLE.first_pe.load(Relaxed));
    if index >= TABLE.n_pes.load(Relaxed) {
        std::hint::cold_path();
        // This divides a multiple of the spacing exactly, and makes any other number too large.
        let quotient = index.wrapping_mul(TABLE.spacing_inverse.load(Relaxed));
        index = quotient.rotate_right(TABLE.spacing_shift.load(Relaxed));
        if index >= TABLE.spaced_pes.load(Relaxed) || local.is_some_and(is_in_device_heap) {
            return None;
        }
    }
    Some((on_first_pe(address, bytes)? + index as usize * TABLE.stride.load(Relaxed)) as *mut u8)
}

/// In a job with no network, where `bytes` at `address` lie on the PE that `choose` picks, and their
/// offset in a slot. `choose` is given that offset and the number of PEs.
#[inline(always)]
pub fn translate_on_chosen(
    address: usize,
    bytes: usize,
    choose: impl FnOnce(usize, u32) -> usize,
) -> Option<(*mut u8, usize)> {
    let n_pes = world_size().filter(|_| TABLE.has_no_network.load(Relaxed) != 0)?;
    let on_first_pe = on_first_pe(address, bytes)?;
    let offset = on_first_pe - TABLE.first_slot.load(Relaxed);
    Some(((on_first_pe + choose(offset, n_pes) * TABLE.stride.load(Relaxed)) as *mut u8, offset))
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
    /// The symmetric address of `bytes` at `address`, if all are symmetric and allow the access.
    #[inline(always)]
    pub fn of(address: usize, bytes: usize, access: Permission) -> Option<Self> {
        match on_first_pe(address, bytes) {
            Some(on_first_pe) => Some(Self::Slot(on_first_pe - TABLE.first_slot.load(Relaxed))),
            None => Self::off_fast_path(address, bytes, access),
        }
    }

    #[cold]
    fn off_fast_path(address: usize, bytes: usize, access: Permission) -> Option<Self> {
        let window = WINDOW.get()?;
        let bytes = address..address.checked_add(bytes)?;
        in_executable(&window.globals, &bytes, access)
            .or_else(|| external_heap::offset_of(&bytes).map(Self::ExternalHeap))
    }

    /// Whether this is memory that only its own PE maps.
    #[inline(always)]
    pub fn is_private(self) -> bool {
        match self {
            Self::Slot(offset) => offset < PRIVATE_BELOW.load(Relaxed),
            Self::Constant(_) => false,
            Self::ExternalHeap(_) => true,
        }
    }

    /// The address that reaches this object on `pe`, unless that takes the network or the relay.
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

    /// The address in the window of this object on `pe`, which must be on this node. For private
    /// memory, that is where its PE puts a copy during a collective.
    #[inline]
    pub fn on(self, pe: usize) -> *mut u8 {
        let window = window();
        let offset = match self {
            Self::Slot(offset) => offset,
            Self::Constant(offset) => return (window.globals.bias() + offset) as *mut u8,
            Self::ExternalHeap(offset) => {
                external_heap::current().expect("the address is in it").staging + offset
            }
        };
        let local_rank = window.me.local_rank_of(pe).expect("the PE is on this node");
        (window.start + local_rank * window.stride + offset) as *mut u8
    }

    /// Where the program has this object, if it is in the globals or the external heap.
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
    WINDOW.get().expect("a symmetric address comes from an open window")
}

pub fn shares_memory_with(pe: usize) -> bool {
    window().me.local_rank_of(pe).is_some()
}

/// This PE's address for a symmetric one that another PE sent, if all `bytes` are symmetric and allow the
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

/// This PE's heap as it was a moment ago, for a loop that would otherwise read the table in each turn.
/// The heap shrinks only after a barrier, which completes every operation on the freed part.
#[derive(Clone, Copy, Default)]
pub struct OwnHeap {
    start: usize,
    len: usize,
    /// Where it starts in a slot.
    offset: usize,
}

impl OwnHeap {
    #[inline]
    pub fn now() -> Self {
        WINDOW.get().map_or_else(Self::default, |window| Self {
            start: window.heap.start,
            len: TABLE.heap.len.load(Relaxed),
            offset: window.heap_offset,
        })
    }

    /// The same as `own`.
    #[inline(always)]
    pub fn own(self, sym_addr: SymAddr, bytes: usize, access: Permission) -> Option<*mut u8> {
        if let SymAddr::Slot(offset) = sym_addr
            && let Some(offset) = offset.checked_sub(self.offset)
            && offset.checked_add(bytes).is_some_and(|end| end <= self.len)
        {
            return Some((self.start + offset) as *mut u8);
        }
        std::hint::cold_path();
        own(sym_addr, bytes, access)
    }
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
