//! The collective calls on the GPU's symmetric heap.

use super::{lifetime, rma};
use crate::base::fatal::{Routine, fail};
use crate::base::lock;
use crate::gpu::faults::explain;
use crate::gpu::layout::FAULT_ADDRESS;
use crate::gpu::session::{self, Session};
use crate::runtime::heap::{HeapCall, agree};
use crate::runtime::teams::team::{self, TeamHandle};
use crate::runtime::{check, instance};
use std::ptr;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// What the vendors' own allocators give, and kernels may count on.
const LEAST_ALIGNMENT: usize = 256;

impl Session {
    /// The offset of an argument that must be in the heap. An empty range passes at any address.
    pub fn symmetric(
        &self,
        routine: Routine,
        argument: check::Argument,
        address: usize,
        bytes: usize,
    ) -> usize {
        self.offset_of(address, bytes).or((bytes == 0).then_some(0)).unwrap_or_else(|| {
            fail!(routine, "{}", explain(FAULT_ADDRESS, argument, address as u64, bytes as u64))
        })
    }
}

/// Completes this PE's operations, and checks that every PE is making the same call.
fn agree_on(routine: Routine, session: &Session, request: HeapCall) {
    rma::quiet(session);
    team::run(routine, TeamHandle::WORLD, |world| agree(routine, world, request));
}

/// As in rocSHMEM, the PEs' sizes may differ. Each then gets the largest.
pub fn allocate(
    routine: Routine,
    session: &Session,
    size: usize,
    alignment: usize,
    zeroed: bool,
) -> *mut u8 {
    static EXPLAINED: AtomicBool = AtomicBool::new(false);
    let has_dropped_none = lock(&session.tensors).dropped.is_empty();
    // The words read as a `HeapCall`, so that a PE which is freeing instead names this call rightly.
    let mine = [0, size as u64, has_dropped_none.into()];
    let [_, size, any_dropped_none] = session::greatest(routine, mine);
    if any_dropped_none == 0 {
        for offset in take_dropped_by_all(routine, session) {
            free(routine, session.own().start + offset);
        }
    }
    let size = size as usize;
    let is_valid = alignment.is_power_of_two() && alignment <= session.alignment;
    if size == 0 || !is_valid {
        agree_on(routine, session, HeapCall::Allocate { size, alignment });
        if !is_valid && session.me.pe == 0 {
            let most = session.alignment;
            routine.warn(format_args!(
                "returning null: alignment {alignment} must be a power of two, up to {most}"
            ));
        }
        return ptr::null_mut();
    }
    let block = lock(&session.allocator).allocate(size, alignment.max(LEAST_ALIGNMENT));
    let address = block.map(|block| session.own().start + block.start);
    if let Some(address) = address.filter(|_| zeroed) {
        // SAFETY: the new block has that size.
        unsafe { session.stream.zero_now(address, size) };
    }
    agree_on(routine, session, HeapCall::Allocate { size, alignment });
    if address.is_none() && session.me.pe == 0 && !EXPLAINED.swap(true, Relaxed) {
        routine.warn(format_args!(
            "returning null: {size} more bytes do not fit in the GPU heap of {}; raise ROCSHMEM_HEAP_SIZE",
            session.settings.heap_bytes
        ));
    }
    address.unwrap_or(0) as *mut u8
}

/// For a hint. `None`, with one warning, if the job has no GPUs.
pub fn allocate_if_possible(routine: Routine, size: usize) -> Option<*mut u8> {
    static PROBLEM_WAS_TOLD: AtomicBool = AtomicBool::new(false);
    let me = instance::running(routine).me;
    if size == 0 || PROBLEM_WAS_TOLD.load(Relaxed) {
        return None;
    }
    let session = lifetime::try_open(routine).inspect_err(|problem| {
        PROBLEM_WAS_TOLD.store(true, Relaxed);
        if me.pe == 0 {
            routine.warn(format_args!("SHMEM_HINT_DEVICE_GPU_MEM gives host memory: {problem}"));
        }
    });
    session.ok().map(|session| allocate(routine, &session, size, 1, false))
}

pub use crate::segment::address::is_in_device_heap as owns;

pub fn free(routine: Routine, address: usize) {
    if instance::is_over() || address == 0 {
        return;
    }
    let session = lifetime::running(routine);
    let block =
        session.offset_of(address, 1).and_then(|offset| lock(&session.allocator).block(offset));
    let Some(block) = block else {
        fail!(routine, "ptr {address:#x} is not GPU memory from rocshmem_malloc, or was freed")
    };
    // As the vendors' own calls do, so that no kernel is still using the block.
    session.driver.bind().await_device_beside_captures();
    agree_on(routine, &session, HeapCall::Free { offset: block.start });
    lock(&session.allocator).free(&block);
}

/// Collective. Takes the offsets of the tensors that every PE has dropped, in order.
fn take_dropped_by_all(routine: Routine, session: &Session) -> Vec<usize> {
    let (mut common, mut from) = (Vec::new(), 0);
    loop {
        let next = lock(&session.tensors)
            .dropped
            .range(from..)
            .next()
            .map_or(u64::MAX, |&offset| offset as u64);
        let [greatest, inverted_least] = session::greatest(routine, [next, !next]);
        if greatest == u64::MAX {
            return common;
        }
        from = greatest as usize;
        if greatest == !inverted_least {
            lock(&session.tensors).dropped.remove(&from);
            common.push(from);
        }
    }
}
