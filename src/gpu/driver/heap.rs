//! The memory behind a GPU heap, and sharing it with the node's other processes.

use super::api::*;
use super::{Bound, Resource, Vendor};
use crate::base::settings::HeapKind;
use crate::sys::memory::{self, Mapping};
use std::fs::File;
use std::os::fd::AsRawFd;
use zerocopy::{FromBytes, Immutable, IntoBytes};

/// A PE's allocation, as this process has it mapped.
pub struct HeapMemory {
    pub start: usize,
    bytes: usize,
    resource: Resource,
    host: Option<(File, Mapping)>,
}

/// What another process on this node needs to map a heap.
#[derive(Clone, Copy, FromBytes, IntoBytes, Immutable)]
#[repr(C)]
pub struct Export {
    handle: IpcHandle,
    bytes: usize,
    /// The owner and its descriptor for a heap in host memory, or else zeros.
    process: u32,
    descriptor: i32,
}

impl Bound<'_> {
    /// Memory that is coherent with other GPUs' while kernels run. An error ends in its remedy.
    pub fn allocate_heap(
        &self,
        wanted: Option<HeapKind>,
        bytes: usize,
    ) -> Result<HeapMemory, String> {
        let on_gpu = |flags| {
            let start = self.allocate(bytes, flags)?;
            Ok(HeapMemory { start, bytes, resource: Resource::Memory, host: None })
        };
        let kind = self.choose_heap_kind(wanted)?;
        let made = match kind {
            HeapKind::Uncached => on_gpu(HIP_UNCACHED),
            HeapKind::FineGrained => on_gpu(HIP_FINE_GRAINED),
            HeapKind::Host => memory::create_file(c"rushmem-gpu-heap")
                .and_then(|file| memory::resize(&file, bytes).map(|()| file))
                .map_err(|error| error.to_string())
                .and_then(|file| self.map_host_heap(file, bytes)),
        };
        if self.driver.is_hip() {
            log::info!("the GPU heap's memory is {kind:?}");
        }
        made.map_err(|error| {
            let mebibytes = bytes.div_ceil(1 << 20);
            format!(
                "cannot allocate {mebibytes} MiB of GPU memory ({error}); lower ROCSHMEM_HEAP_SIZE"
            )
        })
    }

    /// rocSHMEM's choice, among the pools that this GPU has. Asked for one that it lacks, HIP may
    /// give memory that is not coherent, and no error.
    fn choose_heap_kind(&self, wanted: Option<HeapKind>) -> Result<HeapKind, String> {
        let Vendor::Hip(hip) = &self.driver.vendor else {
            return Ok(wanted.unwrap_or(HeapKind::Uncached));
        };
        let attribute = |attribute| {
            let (mut value, device) = (0, self.driver.device as _);
            // SAFETY: the pointer is to a local.
            let status = unsafe { (hip.hipDeviceGetAttribute)(&mut value, attribute, device) };
            self.driver.check(status).map_or(0, |()| value)
        };
        let model = (attribute(HIP_MAJOR_MODEL), attribute(HIP_MINOR_MODEL));
        let exists = |kind: &HeapKind| match kind {
            HeapKind::FineGrained => attribute(HIP_HAS_FINE_GRAIN) != 0,
            // HIP 5.2 does not know the flag.
            HeapKind::Uncached => model != (12, 0) && self.allocate(0, HIP_UNCACHED).is_ok(),
            HeapKind::Host => true,
        };
        let usual = match model {
            (11 | 12, 0) => [HeapKind::FineGrained, HeapKind::Uncached],
            _ => [HeapKind::Uncached, HeapKind::FineGrained],
        };
        wanted.into_iter().chain(usual).find(exists).ok_or_else(|| {
            "this GPU offers neither uncached nor fine-grained memory; set HSA_FORCE_FINE_GRAIN_PCIE=1".into()
        })
    }

    fn map_host_heap(&self, file: File, bytes: usize) -> Result<HeapMemory, String> {
        let mapping = Mapping::of_file(&file, 0, bytes).map_err(|error| error.to_string())?;
        let start = mapping.start();
        // SAFETY: the mapping lives until the memory is released.
        unsafe { self.pin_existing(start, bytes) }?;
        if self.find_pinned(start)? != start {
            return Err("this GPU reaches host memory at other addresses than the host".into());
        }
        Ok(HeapMemory {
            start,
            bytes,
            resource: Resource::PinnedExisting,
            host: Some((file, mapping)),
        })
    }

    pub fn export(&self, heap: &HeapMemory) -> Result<Export, String> {
        let mut export =
            Export { handle: IpcHandle([0; 64]), bytes: heap.bytes, process: 0, descriptor: 0 };
        if let Some((file, _)) = &heap.host {
            return Ok(Export {
                process: std::process::id(),
                descriptor: file.as_raw_fd(),
                ..export
            });
        }
        // SAFETY: the pointer is to a local, and the driver checks the address.
        let status = unsafe { (self.driver.shared.export)(&mut export.handle, heap.start) };
        match self.driver.check(status) {
            Ok(()) => Ok(export),
            Err(error) if self.driver.is_hip() => Err(format!(
                "{error}; HSA_ENABLE_IPC_MODE_LEGACY may need to be 0 or 1, to suit the kernel's driver"
            )),
            Err(error) => Err(error),
        }
    }

    pub fn import(&self, export: Export) -> Result<HeapMemory, String> {
        let Export { handle, bytes, process, descriptor } = export;
        if process != 0 {
            let path = format!("/proc/{process}/fd/{descriptor}");
            let file = File::options().read(true).write(true).open(&path);
            return self.map_host_heap(file.map_err(|error| format!("{path}: {error}"))?, bytes);
        }
        // SAFETY: the pointer is to a local.
        let start = self.driver.made(|start| unsafe {
            (self.driver.shared.import)(start, handle, ENABLE_PEER_ACCESS)
        })?;
        Ok(HeapMemory { start, bytes, resource: Resource::Import, host: None })
    }

    /// # Safety
    /// Nothing may use the memory any more.
    pub unsafe fn release_heap(&self, heap: HeapMemory) {
        // SAFETY: `resource` says how the address was made, and the heap is consumed.
        unsafe { self.release(heap.resource, heap.start) }
    }
}
