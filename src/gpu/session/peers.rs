//! Mapping the heaps of the node's other PEs, and deciding what kernels may do to them.

use super::agreement::fold;
use super::probe::{self, Failure};
use super::{HostBlock, Reach};
use crate::base::fatal::{Routine, fail};
use crate::base::settings::{Backend, GpuSettings, HeapKind};
use crate::gpu::driver::{BusId, Driver, Export, HeapMemory, Link, Stream};
use crate::gpu::jobs::executor::Allocation;
use crate::gpu::jobs::staging::Parts;
use crate::gpu::kernel::Kernels;
use crate::gpu::layout::Arena;
use crate::runtime::instance;
use crate::runtime::teams::collectives;
use crate::segment::address::{Permission, SymAddr};
use std::collections::BTreeMap;
use std::fs::File;
use std::io;
use std::mem::offset_of;
use std::os::fd::AsRawFd;

struct Peer {
    pe: usize,
    gpu: BusId,
}

pub struct Peers<'a> {
    driver: &'a Driver,
    /// That of the node's first PE.
    first_block: *mut HostBlock,
    /// With this PE's own.
    pub allocations: BTreeMap<usize, Allocation>,
    /// These three have the other PEs'.
    pub imports: Vec<HeapMemory>,
    pub exports: Vec<Export>,
    others: Vec<Peer>,
}

impl<'a> Peers<'a> {
    /// Collective.
    pub fn map(
        routine: Routine,
        driver: &'a Driver,
        host_block: *mut HostBlock,
        own: &HeapMemory,
        symmetric_bytes: usize,
    ) -> Self {
        const REMEDY: &str = "set RUSHMEM_CONDUIT=ucx to go without mapping";
        let (me, gpu) = (instance::running(routine).me, driver.bind());
        let pes = me.shm_domain_pes();
        if pes.len() > 1 {
            let export = gpu.export(own).unwrap_or_else(|error| {
                fail!(routine, "cannot share the GPU heap ({error}); {REMEDY}")
            });
            // SAFETY: the block is this PE's, and peers read it only after the barrier.
            unsafe { ((*host_block).export, (*host_block).gpu) = (export, driver.bus_id()) };
        }
        collectives::barrier_all(routine);
        let sym_addr = SymAddr::of(host_block as usize, size_of::<HostBlock>(), Permission::Write)
            .expect("it is in the heap");
        let mut peers = Self {
            driver,
            first_block: sym_addr.on(pes[0]).cast(),
            allocations: BTreeMap::new(),
            imports: Vec::new(),
            exports: Vec::new(),
            others: Vec::new(),
        };
        for pe in pes {
            let block = sym_addr.on(pe).cast::<HostBlock>();
            // SAFETY: the block has been written, and is freed only after the session's last use.
            let (export, bus_id) = unsafe { ((*block).export, (*block).gpu) };
            let mut start = own.start;
            if pe != me.pe {
                let import = gpu.import(export).unwrap_or_else(|error| {
                    fail!(
                        routine,
                        "cannot map the GPU heap of PE {pe} ({error}); give the node's PEs GPUs \
                         with peer access to each other, or {REMEDY}"
                    )
                });
                start = import.start;
                peers.imports.push(import);
                peers.exports.push(export);
                peers.others.push(Peer { pe, gpu: bus_id });
            }
            peers.allocations.insert(pe, Allocation { start, symmetric_bytes });
        }
        peers
    }

    /// Collective. The most that the runtime promises and the start-up test confirms, on every PE.
    pub fn choose_reach(
        &self,
        routine: Routine,
        settings: &GpuSettings,
        kernel: Option<&Kernels>,
        stream: &Stream,
    ) -> Reach {
        if settings.backend == Backend::Ro {
            return Reach::Nothing;
        }
        let is_in_host_memory = settings.heap_kind == Some(HeapKind::Host);
        let limits =
            self.others.iter().filter_map(|peer| self.limit_of_link(peer, is_in_host_memory));
        let promised = agree(routine, Reach::Everything, limits.min());
        // Without its kernels the library cannot test, and believes the runtime.
        let all_can_test = fold(routine, kernel.is_some().into(), u64::min) != 0;
        let Some(kernel) = kernel.filter(|_| all_can_test && promised != Reach::Nothing) else {
            return promised;
        };
        let row = |heap: &Allocation| heap.start + settings.heap_bytes + offset_of!(Arena, scratch);
        let rows = self.allocations.iter().map(|(&pe, heap)| (pe, row(heap))).collect();
        let failure = probe::run(
            routine,
            &self.driver.bind(),
            kernel,
            stream,
            rows,
            promised == Reach::Everything,
        );
        let limit = failure.map(|failure| match failure {
            Failure::LostPut(pe) => {
                (Reach::Nothing, format!("a test put from PE {pe} did not arrive"))
            }
            Failure::BadAtomic(pe) => (
                Reach::LoadsAndStores,
                format!("a test atomic between this PE and PE {pe} gave a wrong result"),
            ),
        });
        agree(routine, promised, limit)
    }

    fn limit_of_link(&self, peer: &Peer, is_in_host_memory: bool) -> Option<(Reach, String)> {
        let (reach, cause) = match self.driver.link_to(peer.gpu) {
            Link::SameGpu => return None,
            _ if is_in_host_memory => {
                (Reach::LoadsAndStores, "shares no atomics on host memory with this one")
            }
            Link::Native => return None,
            Link::NoAtomics => (Reach::LoadsAndStores, "has no native atomics with this one"),
            Link::Unknown => (
                Reach::LoadsAndStores,
                "is hidden from this PE, so its link is unknown; let every PE see the node's GPUs",
            ),
            Link::AmdPcie => (Reach::Nothing, "has no XGMI link to this one"),
        };
        Some((reach, format!("the GPU of PE {} {cause}", peer.pe)))
    }

    /// Collective. The file for the staging memory, which the node's first PE makes if it is shared.
    pub fn share_staging(&self, routine: Routine, parts: Parts) -> io::Result<File> {
        if parts.count == 0 {
            return parts.create_file();
        }
        let made = (parts.own == 0).then(|| parts.create_file()).transpose()?;
        if let Some(file) = &made {
            // SAFETY: the block is this PE's, and peers read the field only after the barrier.
            unsafe { (*self.first_block).staging = (std::process::id(), file.as_raw_fd()) };
        }
        collectives::barrier_all(routine);
        // SAFETY: the field has been written, and is not written again.
        let (process, descriptor) = unsafe { (*self.first_block).staging };
        let open = || {
            File::options().read(true).write(true).open(format!("/proc/{process}/fd/{descriptor}"))
        };
        let file = made.map_or_else(open, Ok)?;
        parts.allocate_own(&file)?;
        collectives::barrier_all(routine);
        Ok(file)
    }
}

/// Collective. The least of `most` and every PE's limit. The first PE with that limit says why.
fn agree(routine: Routine, most: Reach, limit: Option<(Reach, String)>) -> Reach {
    let pe = instance::running(routine).me.pe as u64;
    let mine = (limit.as_ref().map_or(most, |limit| limit.0) as u64) << 32 | pe;
    let least = fold(routine, mine, u64::min);
    if let Some((reach, cause)) = limit.filter(|_| least == mine) {
        let what = if reach == Reach::Nothing { "all operations" } else { "atomics and signals" };
        routine
            .warn(format_args!("{what} take the slower path of reverse offload, because {cause}"));
    }
    [Reach::Nothing, Reach::LoadsAndStores, Reach::Everything][(least >> 32) as usize]
}
