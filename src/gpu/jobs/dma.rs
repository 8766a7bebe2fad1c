//! Running a job with the driver's copies, which need no room on the GPU.
//!
//! An atomic is then a read, a change and a write. Kernels' own atomics are kept out meanwhile by
//! closing their gates, as `device/gate.hpp` describes.

use super::gate::{COUNTS, is_closed_and_empty};
use super::job::{Extent, Job};
use super::service_kernel::Allocation;
use super::staging::Staging;
use crate::base::wait;
use crate::gpu::driver::{Driver, Stream};
use crate::gpu::layout::*;
use std::collections::BTreeMap;
use std::mem::offset_of;
use std::sync::Arc;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};

pub struct Dma {
    stream: Stream,
    staging: Arc<Staging>,
    heap: usize,
    /// The address of every gate in front of atomics on this PE's heap.
    gates: Vec<usize>,
}

impl Dma {
    /// `gated` has the allocation of each PE whose kernels make their own atomics on `own`.
    pub fn new(
        driver: &Arc<Driver>,
        staging: Arc<Staging>,
        own: Allocation,
        gated: &[Allocation],
    ) -> Result<Self, String> {
        let gates_of = |pe: &Allocation| {
            (pe.control() + offset_of!(Control, gates)..).step_by(size_of::<Gate>()).take(GATES)
        };
        let gates = gated.iter().flat_map(gates_of).collect();
        Ok(Self { stream: Stream::new(driver)?, staging, heap: own.start, gates })
    }

    /// # Safety
    /// Each operation must lie in its heap and its batch, and the allocations must be mapped.
    pub unsafe fn run(&self, job: &Job) {
        let (staging, heap) = (&*self.staging, self.heap.wrapping_add(job.heap));
        let modifies_words = job.modifies_words(staging);
        let word_lists = if modifies_words { STORES..UPDATES } else { STORES..READS };
        // SAFETY: the caller has checked each operation's range. The stream keeps their order.
        unsafe {
            for Extent { offset, staged, bytes } in job.extents(staging, WRITES) {
                self.write(heap + offset, staged, bytes);
            }
            for (place, Operation { offset, data, bytes, code, .. }) in
                job.read(staging, word_lists)
            {
                let (word, bytes) = (heap + offset as usize, bytes.into());
                match code == u16::from(AMO_SET) {
                    true => self.write(word, place + offset_of!(Operation, operands), bytes),
                    false => self.read(word, job.data + data as usize, bytes),
                }
            }
            if modifies_words {
                self.behind_closed_gates(|| self.update(job, heap));
            }
            for Extent { offset, staged, bytes } in job.extents(staging, READS) {
                self.read(heap + offset, staged, bytes);
            }
        }
        self.stream.wait();
    }

    /// # Safety
    /// `address` must be valid for `bytes` of GPU memory.
    unsafe fn write(&self, address: usize, staged: usize, bytes: usize) {
        // SAFETY: `Staging::address` checks the other end.
        unsafe { self.stream.copy(address, self.staging.address(staged, bytes), bytes) }
    }

    /// # Safety
    /// `address` must be valid for `bytes` of GPU memory.
    unsafe fn read(&self, address: usize, staged: usize, bytes: usize) {
        // SAFETY: `Staging::address` checks the other end.
        unsafe { self.stream.copy(self.staging.address(staged, bytes), address, bytes) }
    }

    /// Reads each word once, applies every atomic in turn, and writes back the words that changed.
    ///
    /// # Safety
    /// The job's words must lie in `heap`.
    unsafe fn update(&self, job: &Job, heap: usize) {
        let staging = &*self.staging;
        let word_of =
            |atomic: &Operation| (heap + atomic.offset as usize, usize::from(atomic.bytes));
        let atomics = || job.read(staging, UPDATES..READS).map(|(_, atomic)| atomic);
        let mut values: BTreeMap<_, u64> = atomics().map(|atomic| (word_of(&atomic), 0)).collect();
        let places = || (staging.words()..).step_by(size_of::<u64>());
        for (&(address, bytes), place) in values.keys().zip(places()) {
            staging.store(place, &[0; 8]);
            // SAFETY: the word lies in the heap.
            unsafe { self.read(address, place, bytes) };
        }
        self.stream.wait();
        values.values_mut().zip(places()).for_each(|(value, place)| *value = staging.load(place));
        for (index, atomic) in atomics().enumerate() {
            let value = values.get_mut(&word_of(&atomic)).expect("every word was read");
            if index >= job.only(UPDATES..FETCHES).count() {
                staging.store(job.data + atomic.data as usize, &value.to_le_bytes());
            }
            *value = result_of(atomic, *value);
        }
        for ((&(address, bytes), &value), place) in values.iter().zip(places()) {
            if value != staging.load::<u64>(place) {
                staging.store(place, &value.to_le_bytes());
                // SAFETY: the word lies in the heap.
                unsafe { self.write(address, place, bytes) };
            }
        }
        self.stream.wait();
    }

    /// Runs `work` while no kernel is in an atomic on this PE's heap.
    ///
    /// # Safety
    /// The gates' allocations must be mapped.
    unsafe fn behind_closed_gates(&self, work: impl FnOnce()) {
        let staging = &*self.staging;
        let lock = &staging.header_of(0).gates_lock;
        let gates =
            || self.gates.iter().zip((staging.words()..).step_by(2 * size_of::<u64>()).skip(1));
        let set_flags = |is_closed: u32| {
            staging.store(staging.words(), &is_closed.to_le_bytes());
            // SAFETY: the gate is mapped, and kernels change only the other half of that word.
            gates().for_each(|(&gate, _)| unsafe {
                self.write(gate, staging.words(), size_of::<u32>())
            });
        };
        wait::until(|| lock.compare_exchange(false, true, Acquire, Relaxed).ok());
        wait::until(|| {
            set_flags(1);
            // SAFETY: the gate is mapped.
            gates().for_each(|(&gate, place)| unsafe {
                for (offset, place) in COUNTS.into_iter().zip([place, place + size_of::<u64>()]) {
                    self.read(gate + offset, place, size_of::<u64>());
                }
            });
            self.stream.wait();
            gates().all(|(_, place)| is_closed_and_empty(staging.load(place))).then_some(())
        });
        work();
        set_flags(0);
        self.stream.wait();
        lock.store(false, Release);
    }
}

/// What a word holds after an atomic operation.
fn result_of(Operation { code, bytes, operands, .. }: Operation, before: u64) -> u64 {
    let mask = u64::MAX >> (64 - 8 * bytes);
    let [operand, replacement] = operands.map(|operand| operand & mask);
    match code as u8 {
        AMO_SET | AMO_SWAP => operand,
        AMO_COMPARE_SWAP if before == operand => replacement,
        AMO_ADD => before.wrapping_add(operand) & mask,
        AMO_AND => before & operand,
        AMO_OR => before | operand,
        AMO_XOR => before ^ operand,
        _ => before,
    }
}
