//! The start-up test: each PE's kernel sends a put, two atomics and a flag to each PE whose heap it
//! maps, and waits for theirs. A kernel keeps running while it waits, so the write-back at its end
//! cannot hide a store that stays in a cache.

use super::agreement::fold;
use crate::base::fatal::{Routine, fail};
use crate::base::wait;
use crate::gpu::driver::{Bound, Resource, Stream};
use crate::gpu::kernel::Kernels;
use crate::gpu::layout::*;
use crate::runtime::instance;
use crate::runtime::teams::collectives;
use std::sync::atomic::Ordering::{Acquire, Relaxed};
use std::time::{Duration, Instant};

/// Counted from when every kernel is running. It allows for PEs that take turns on one GPU.
const TIMEOUT: Duration = Duration::from_secs(2);

const _: () = assert!(crate::boot::job::MAX_PES * size_of::<ProbeSlot>() <= SCRATCH_BYTES);

/// Each names the other PE.
pub enum Failure {
    LostPut(usize),
    BadAtomic(usize),
}

/// Collective. `rows` has each of the node's PEs, and the address of scratch memory in its heap.
pub fn run(
    routine: Routine,
    gpu: &Bound,
    kernel: &Kernels,
    stream: &Stream,
    rows: Vec<(usize, usize)>,
    tries_atomics: bool,
) -> Option<Failure> {
    let nonce = fold(routine, fastrand::u64(1..u64::MAX), u64::max);
    if rows.len() == 1 {
        collectives::barrier_all(routine);
        return None;
    }
    let me = instance::running(routine).me.pe;
    let memory = gpu.pin(size_of::<Probe>() + rows.len() * size_of::<usize>());
    let probe = memory
        .unwrap_or_else(|error| fail!(routine, "cannot pin host memory for the GPU: {error}"))
        as *mut Probe;
    // SAFETY: the memory holds a probe and its table until it is released, after the kernel's end.
    // The kernel writes only atomics.
    unsafe {
        let slots = probe.add(1).cast::<usize>();
        rows.iter().enumerate().for_each(|(rank, row)| slots.add(rank).write(row.1));
        probe.write(Probe {
            nonce,
            rank: rows.partition_point(|row| row.0 < me) as u64,
            count: rows.len() as u64,
            tries_atomics: tries_atomics.into(),
            slots: slots.cast(),
            must_stop: 0.into(),
            outcome: 0.into(),
            peer: 0.into(),
        });
        stream.launch(kernel.probe, [1, 1], probe);
        let Probe { must_stop, outcome, peer, .. } = &*probe;
        let await_outcome = |least| {
            let began = Instant::now();
            wait::until(|| {
                (outcome.load(Acquire) >= least || began.elapsed() > TIMEOUT).then_some(())
            });
        };
        await_outcome(PROBE_RUNNING);
        collectives::barrier_all(routine);
        await_outcome(PROBE_PASSED);
        must_stop.store(1, Relaxed);
        stream.wait();
        let (outcome, peer) = (outcome.load(Acquire), rows[peer.load(Relaxed) as usize].0);
        gpu.release(Resource::Pinned, probe as usize);
        match outcome {
            PROBE_PASSED => None,
            PROBE_BAD_ATOMIC => Some(Failure::BadAtomic(peer)),
            _ => Some(Failure::LostPut(peer)),
        }
    }
}
