//! The collective calls on the GPU's symmetric heap.

use super::rma;
use crate::base::fatal::{Routine, fail};
use crate::base::lock;
use crate::gpu::dlpack;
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
    /// The offset of `bytes` at `address`, if all are in the program's part of the heap.
    pub fn offset_of(&self, address: usize, bytes: usize) -> Option<usize> {
        let offset = address.checked_sub(self.own().start)?;
        (offset.checked_add(bytes)? <= self.settings.heap_bytes).then_some(offset)
    }

    /// The same for an argument that must be. An empty range passes at any address.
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

    /// The address through which this PE's kernels reach `address` on `pe`, or null.
    pub fn pointer(&self, address: usize, pe: usize) -> *mut u8 {
        let place = self.offset_of(address, 1).zip(self.direct(pe));
        place.map_or(ptr::null_mut(), |(offset, heap)| (heap + offset) as *mut u8)
    }
}

fn meet(routine: Routine, session: &Session, request: HeapCall) {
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
        for offset in dlpack::take_dropped_by_all(routine, session) {
            free(routine, session.own().start + offset);
        }
    }
    let size = size as usize;
    let is_valid = alignment.is_power_of_two() && alignment <= session.alignment;
    if size == 0 || !is_valid {
        meet(routine, session, HeapCall::Allocate { size, alignment });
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
        let zeros = vec![0; size.min(1 << 20)];
        let piece = |done| (address + done, &zeros[..zeros.len().min(size - done)]);
        // SAFETY: the pieces cover the new block.
        unsafe {
            session.write(&mut (0..size).step_by(zeros.len()).map(piece).collect::<Vec<_>>())
        };
    }
    meet(routine, session, HeapCall::Allocate { size, alignment });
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
    let session = session::try_open(routine).inspect_err(|problem| {
        PROBLEM_WAS_TOLD.store(true, Relaxed);
        if me.pe == 0 {
            routine.warn(format_args!("SHMEM_HINT_DEVICE_GPU_MEM gives host memory: {problem}"));
        }
    });
    session.ok().map(|session| allocate(routine, &session, size, 1, false))
}

pub fn owns(address: usize) -> bool {
    session::current().is_some_and(|session| session.offset_of(address, 1).is_some())
}

pub fn free(routine: Routine, address: usize) {
    if instance::is_over() || address == 0 {
        return;
    }
    let session = session::running(routine);
    let block =
        session.offset_of(address, 1).and_then(|offset| lock(&session.allocator).block(offset));
    let Some(block) = block else {
        fail!(routine, "ptr {address:#x} is not GPU memory from rocshmem_malloc, or was freed")
    };
    // As the vendors' own calls do, so that no kernel is still using the block.
    session.driver.bind().await_device_beside_captures();
    meet(routine, &session, HeapCall::Free { offset: block.start });
    lock(&session.allocator).free(&block);
}
