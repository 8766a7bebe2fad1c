//! Making a session: its memory, its peers' mappings, and the means to run jobs.

use super::agreement::{self, fold};
use super::peers::Peers;
use super::{Holdings, HostBlock, Reach, Session, Teams, arena_count, describe};
use crate::base::fatal::{Routine, fail};
use crate::base::lock;
use crate::base::settings::HeapKind;
use crate::gpu::driver::{Driver, Export, HeapMemory, Resource, Stream};
use crate::gpu::jobs::executor::{Allocation, Executor};
use crate::gpu::jobs::helper::Orders;
use crate::gpu::jobs::staging::{Parts, Staging};
use crate::gpu::kernel::Kernels;
use crate::gpu::layout::*;
use crate::runtime::{heap, instance};
use crate::segment::Allocator;
use std::sync::{Arc, Mutex};

/// A peer's mapping of an allocation of any other size has small pages, which slows scattered accesses.
const GPU_PAGE_BYTES: usize = 2 << 20;
const BOUNCE_BYTES: usize =
    LARGE_BOUNCES as usize * LARGE_BOUNCE_BYTES + SMALL_BOUNCES as usize * SMALL_BOUNCE_BYTES;
const _: () = assert!((LARGE_BOUNCES + SMALL_BOUNCES) as usize == BOUNCES);

/// Collective. Kernels are not yet told of the session.
pub fn start(routine: Routine, driver: Driver) -> (Session, Holdings) {
    let me = instance::running(routine).me;
    let settings = agreement::settings(routine, me);
    let driver = Arc::new(driver);
    let gpu = driver.bind();
    let symmetric_bytes =
        settings.heap_bytes + arena_count(&settings) * size_of::<Arena>() + BOUNCE_BYTES;
    let total = (symmetric_bytes + describe::bytes(me.n_pes())).next_multiple_of(GPU_PAGE_BYTES);
    let heap = gpu
        .allocate_heap(settings.heap_kind, total)
        .unwrap_or_else(|problem| fail!(routine, "{problem}"));
    let own = Allocation { start: heap.start, symmetric_bytes };
    let kernels = Kernels::load_own(&gpu, driver.is_hip());
    let copies_split_words = driver.is_hip() || settings.heap_kind == Some(HeapKind::Host);
    if let (Err(problem), true, 0) = (&kernels, copies_split_words, me.pe) {
        routine.warn(format_args!(
            "a kernel may see half of a word that the host writes, because {problem}"
        ));
    }
    let cannot_pin = |error| -> ! { fail!(routine, "cannot pin host memory for the GPU: {error}") };
    let mailbox = gpu.pin(size_of::<Mailbox>() + 2 * me.n_pes() * size_of::<u64>());
    let mailbox = mailbox.unwrap_or_else(|error| cannot_pin(error));
    let stream = Stream::new(&driver).unwrap_or_else(|error| cannot_pin(error));
    let host_block = heap::calloc(routine, 1, size_of::<HostBlock>()).cast::<HostBlock>();
    if host_block.is_null() {
        fail!(routine, "the host's symmetric heap is full; start the GPU before filling it");
    }

    let peers = Peers::map(routine, &driver, host_block, &heap, symmetric_bytes);
    let reach = peers.choose_reach(routine, &settings, kernels.as_ref().ok(), &stream);
    let is_offloading = me.uses_network() || reach != Reach::Everything;
    let parts = match is_offloading {
        true => {
            Parts { count: peers.allocations.len(), own: peers.allocations.range(..me.pe).count() }
        }
        false => Parts::PRIVATE,
    };
    let file = peers.share_staging(routine, parts).unwrap_or_else(|error| {
        fail!(routine, "cannot share memory for the GPU's transfers: {error}")
    });
    let staging =
        Staging::pin(driver.clone(), file, parts).unwrap_or_else(|error| cannot_pin(error));
    let Peers { allocations, imports, exports, .. } = peers;

    let mut resources = vec![(Resource::Pinned, mailbox)];
    resources.extend(gpu.keep_small_allocations_cheap().map(|memory| (Resource::Memory, memory)));
    resources.extend(kernels.iter().map(|kernels| (Resource::Module, kernels.module)));
    let session = Session {
        me,
        driver: driver.clone(),
        stream,
        is_offloading,
        reach,
        copies_split_words,
        allocations,
        own,
        alignment: fold(routine, 1 << heap.start.trailing_zeros(), u64::min) as usize,
        host_block: host_block as usize,
        mailbox,
        allocator: Mutex::new(Allocator::new(settings.heap_bytes)),
        teams: Mutex::new(Teams { arenas: vec![None; arena_count(&settings)], serial: 0 }),
        staging: Arc::new(staging),
        host_area: Mutex::default(),
        executor: Mutex::default(),
        kernels,
        uses_rdma: false.into(),
        is_closing: false.into(),
        registered: Mutex::default(),
        statistics: Default::default(),
        tensors: Mutex::default(),
        settings,
    };
    session.describe_job();
    *lock(&session.executor) = Some(session.make_executor(routine, &heap, exports));
    (session, Holdings { heap, imports, resources })
}

impl Session {
    /// `peers` has the exports of the node's other PEs.
    fn make_executor(&self, routine: Routine, heap: &HeapMemory, peers: Vec<Export>) -> Executor {
        let (driver, kernels) = (&self.driver, self.kernels.as_ref().ok());
        let has_own_gates = self.native_atomics() != ON_NO_HEAP;
        let has_peers_gates = has_own_gates && self.reach == Reach::Everything;
        let is_gated = |pe: usize| has_peers_gates || has_own_gates && pe == self.me.pe;
        let gated: Vec<_> =
            self.allocations.iter().filter(|&(&pe, _)| is_gated(pe)).map(|(_, &one)| one).collect();
        // SAFETY: `describe_job` has filled in the control block, and the executor is dropped before
        // the session's holdings are released.
        let made = unsafe {
            Executor::new(
                driver,
                self.staging.clone(),
                kernels,
                (self.own, &gated),
                self.copies_split_words,
            )
        };
        let mut executor =
            made.unwrap_or_else(|error| fail!(routine, "cannot make a stream: {error}"));
        if !self.is_offloading {
            return executor;
        }
        let orders = driver.bind().export(heap).map(|own| Orders {
            library: driver.file(),
            device: driver.number(),
            kernels: kernels.map(|kernels| kernels.path.clone()),
            symmetric_bytes: self.own.symmetric_bytes,
            exports: [own]
                .into_iter()
                .chain(peers.into_iter().filter(|_| has_peers_gates))
                .collect(),
            has_own_gates,
        });
        // As on a GPU in exclusive mode, which allows no second process.
        if let (Err(error), 0) = (executor.prepare_for_offload(routine, orders), self.me.local_rank)
        {
            routine.warn(format_args!(
                "reverse offload has no helper process ({error}); wait for each kernel before any \
                 copy, free or other kernel's first launch, or on NVIDIA use MPS or a shared compute mode"
            ));
        }
        executor
    }
}
