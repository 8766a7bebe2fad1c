//! The collective heap calls.

pub mod external_heap;
mod pinning;
mod request;

pub use request::{HeapCall, agree};

use super::instance;
use super::observed::{Checked, Observer};
use super::teams::team::{self, TeamHandle};
use super::{observed, undefined};
use crate::base::current::JobRef;
use crate::base::fatal::{Routine, fail};
use crate::collective::comm::Comm;
use crate::collective::exclusive::Exclusive;
use crate::collective::node::group::{Closed, Purpose};
use crate::conduit::{network, relay};
use crate::runtime::teams::collectives;
use crate::runtime::teams::observed::ObservedCollective;
use crate::runtime::teams::team_or_set::TeamOrSet;
use crate::segment::address::Permission;
use crate::segment::address::SymAddr;
use crate::segment::heap::{Block, Heap};
use crate::segment::{self, Files, Window};
use crate::tools::checker::Problem;
use crate::tools::event::{Collective, Kind};
use crate::tools::profiler::format::Category;
use crate::tools::{checker, names};
use pinning::{pin, pin_growth};
use std::ptr;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

static HEAP: Exclusive<Option<Heap>> = Exclusive::new(None);
/// Whether this job has been told why an allocation failed.
static EXPLAINED: AtomicBool = AtomicBool::new(false);

/// Collective. Every PE's heap gets the size and alignment of the least.
pub(super) fn open(routine: Routine, window: JobRef<Window>, files: Files, tools: u64) {
    pin(routine, &window, window.shared_globals().unwrap_or_default());
    EXPLAINED.store(false, Relaxed);
    let least = |[fingerprint, size, alignment, _]: [u64; 4], pe, theirs: [u64; 4]| {
        segment::require_alike(routine, fingerprint, pe, theirs[0]);
        if tools != theirs[3] {
            fail!(
                routine,
                "PE {pe} differs in RUSHMEM_CHECK or RUSHMEM_PROFILE; set them for every PE"
            );
        }
        [fingerprint, size.min(theirs[1]), alignment.min(theirs[2]), tools]
    };
    let [fingerprint, size, alignment] = window.terms();
    let terms = [fingerprint, size, alignment, tools];
    let [_, size, alignment, _] = team::run(routine, TeamHandle::WORLD, |world| {
        world.merge(routine, Purpose::Lifetime, terms, least)
    });
    *HEAP.lock() = Some(Heap::new(routine, window, files, size as usize, alignment as usize));
}

/// Zeroed memory that the program does not know of, and where the heap starts in a slot. A barrier
/// must follow.
pub(super) fn reserve_for_checker(routine: Routine, bytes: usize) -> (SymAddr, usize) {
    with_heap(routine, |heap, _| {
        let block = heap.allocate(routine, bytes, 1).unwrap_or_else(|| {
            fail!(
                routine,
                "the heap has no room for the checker's {bytes} bytes; raise SHMEM_SYMMETRIC_SIZE"
            )
        });
        heap.zero(&block);
        pin_growth(routine, heap);
        let heap_offset = heap.window().heap_offset;
        Ok((SymAddr::Slot(heap_offset + block.offset()), heap_offset))
    })
}

/// A block's size with any room that the checker wants after it.
fn padded(size: usize) -> usize {
    checker::current().map_or(size, |_| size.saturating_add(checker::RED_ZONE))
}

fn observe(
    routine: Routine,
    kind: Kind,
    numbers: &[(&'static str, usize)],
) -> Option<Box<ObservedCollective>> {
    ObservedCollective::begin(routine, TeamOrSet::WORLD, |_, _| {
        let offset = |(name, value)| {
            (name, if name == "ptr" { names::offset_of(value).unwrap_or(0) } else { value } as i64)
        };
        Collective::new(kind, &numbers.iter().copied().map(offset).collect::<Vec<_>>())
    })
}

/// Tells the checker of a block, if there is one.
fn record(observer: &impl Checked, address: *mut u8, size: usize) -> *mut u8 {
    if !address.is_null() {
        observer.check(|checker, observed| checker.allocated(observed, address as usize, size));
    }
    address
}

pub(super) fn close() {
    if let Some(network) = network::current() {
        network.forget_memory();
    }
    external_heap::close();
    *HEAP.lock() = None;
}

/// Ends the threads that look after memory, once no PE can use it any more.
pub(super) fn stop_threads() {
    relay::close();
    if let Some(heap) = HEAP.lock().as_mut() {
        heap.stop_paging();
    }
}

#[inline(always)]
fn with_heap<T>(
    routine: Routine,
    call: impl FnOnce(&mut Heap, &mut Comm) -> Result<T, Closed>,
) -> T {
    team::run(routine, TeamHandle::WORLD, |world| {
        call(HEAP.lock().as_mut().expect("a running library has a heap"), world)
    })
}

fn block_at(routine: Routine, heap: &Heap, address: *mut u8) -> Block {
    heap.block(address).unwrap_or_else(|| {
        fail!(routine, "ptr {address:p} is not symmetric memory from shmem_malloc, or was freed")
    })
}

/// Whether an allocation that is still live starts at `address`. Not collective.
pub fn is_block(address: *mut u8) -> bool {
    HEAP.lock().as_ref().is_some_and(|heap| heap.block(address).is_some())
}

/// The address of a new block, or null with an explanation the first time.
fn deliver(routine: Routine, heap: &Heap, block: Option<Block>, request: HeapCall) -> *mut u8 {
    log::debug!("{} {request}", routine.0);
    block.map(|block| heap.address(&block)).unwrap_or_else(|| {
        if instance::identity(routine).pe == 0 && !EXPLAINED.swap(true, Relaxed) {
            routine.warn(format_args!(
                "returning null from a call that {request}: each PE's heap can grow to {} bytes, \
                 its share of the node's memory, the cgroup's limit, `ulimit -v` or `ulimit -f`; \
                 use fewer PEs, raise the limit, or set SHMEM_SYMMETRIC_SIZE to overcommit",
                heap.capacity()
            ));
        }
        ptr::null_mut()
    })
}

fn allocate(routine: Routine, size: usize, alignment: usize, zeroed: bool) -> *mut u8 {
    instance::running(routine);
    if size == 0 {
        return ptr::null_mut();
    }
    let observer = observe(routine, Kind::Allocate, &[("size", size), ("alignment", alignment)]);
    with_heap(routine, |heap, world| {
        let block = heap.allocate(routine, padded(size), alignment);
        // Before the barrier, after which peers may write here.
        if zeroed && let Some(block) = &block {
            heap.zero(block);
        }
        pin_growth(routine, heap);
        let request = HeapCall::Allocate { size, alignment };
        agree(routine, world, request)?;
        Ok(record(&observer, deliver(routine, heap, block, request), size))
    })
}

pub fn malloc(routine: Routine, size: usize) -> *mut u8 {
    allocate(routine, size, 1, false)
}

/// For a caller that will synchronize by itself before any PE uses the block.
pub fn malloc_without_barrier(routine: Routine, size: usize) -> *mut u8 {
    let observer = Observer::begin(routine, Category::Order);
    let address = with_heap(routine, |heap, _| {
        let request = HeapCall::Allocate { size, alignment: 1 };
        let block = (size != 0).then(|| heap.allocate(routine, padded(size), 1));
        pin_growth(routine, heap);
        Ok(block.map_or(ptr::null_mut(), |block| deliver(routine, heap, block, request)))
    });
    record(&observer, address, size)
}

/// Like C's `calloc`, returns null for a size that overflows.
pub fn calloc(routine: Routine, count: usize, size: usize) -> *mut u8 {
    allocate(routine, count.saturating_mul(size), 1, true)
}

pub fn align(routine: Routine, alignment: usize, size: usize) -> *mut u8 {
    instance::running(routine);
    if size != 0 && !alignment.is_power_of_two() {
        fail!(routine, "alignment {alignment} is not a power of two");
    }
    if let Some(checker) = checker::current().filter(|_| size != 0) {
        checker.check_heap_alignment(routine, alignment);
    }
    allocate(routine, size, alignment, false)
}

pub fn free(routine: Routine, address: *mut u8) {
    if instance::is_over() {
        return;
    }
    instance::running(routine);
    if address.is_null() {
        return;
    }
    let observer = observe(routine, Kind::Free, &[("ptr", address as usize)]);
    observer.check(|checker, observed| checker.check_release(observed, address as usize));
    with_heap(routine, |heap, world| {
        let block = block_at(routine, heap, address);
        let call = HeapCall::Free { offset: block.offset() };
        if observer.is_none() {
            request::agree_during(routine, world, call, || heap.forget(&block))?;
            heap.release(routine, block);
            return Ok(());
        }
        agree(routine, world, call)?;
        // The checker keeps freed blocks out of use for a while, and names one whose time is up.
        match observer.check(|checker, observed| checker.freed(observed, address as usize)) {
            None => heap.free(routine, block),
            Some(None) => {}
            Some(Some(older)) => heap.free(routine, block_at(routine, heap, older as *mut u8)),
        }
        Ok(())
    })
}

pub fn realloc(routine: Routine, address: *mut u8, size: usize) -> *mut u8 {
    instance::running(routine);
    if address.is_null() {
        return malloc(routine, size);
    }
    if size == 0 {
        free(routine, address);
        return ptr::null_mut();
    }
    let observer = observe(routine, Kind::Resize, &[("ptr", address as usize), ("size", size)]);
    observer.check(|checker, observed| checker.check_release(observed, address as usize));
    with_heap(routine, |heap, world| {
        let block = block_at(routine, heap, address);
        let request = HeapCall::Resize { offset: block.offset(), size };
        // Like an allocation, growth needs a barrier after it. Like a free, shrinking needs one
        // before it. Only a move needs both.
        let (grown, offset) = (heap.grow(routine, &block, padded(size)), block.offset());
        pin_growth(routine, heap);
        agree(routine, world, request)?;
        let block = grown.or_else(|| heap.reallocate(routine, block, padded(size)));
        if block.as_ref().is_some_and(|block| block.offset() != offset) {
            pin_growth(routine, heap);
            world.sync(routine)?;
        }
        if block.is_some() {
            observer.check(|checker, observed| checker.moved(observed, address as usize));
        }
        Ok(record(&observer, deliver(routine, heap, block, request), size))
    })
}

/// Whether a free or a resize is to do nothing but synchronize, since no block starts at `address`.
pub fn ignores_release(routine: Routine, address: *mut u8) -> bool {
    if let Some(first) =
        checker::current().and_then(|checker| checker.releaser_of(address as usize))
    {
        observed::call(routine, |checker, observed| checker.report_second_release(observed, first));
        collectives::barrier_all(routine);
        return true;
    }
    let is_ignored = undefined::is_of_interest()
        && SymAddr::of(address as usize, 1, Permission::Write).is_some()
        && !is_block(address)
        && undefined::tolerates(
            routine,
            Problem::Freed,
            "ptr is not the start of a block, or was freed already",
            "pass the pointer that the allocation returned, once",
        );
    if is_ignored {
        collectives::barrier_all(routine);
    }
    is_ignored
}
