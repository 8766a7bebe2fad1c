//! The calls on a GPU that is current on this thread.

use super::api::*;
use super::{Driver, Vendor};
use std::ffi::CStr;
use std::ptr;

/// Keeps a GPU current on this thread, and then restores the program's choice.
pub struct Bound<'a> {
    driver: &'a Driver,
    earlier: Handle,
}

impl Driver {
    pub fn bind(&self) -> Bound<'_> {
        let earlier = self.current().unwrap_or_default();
        if earlier != self.device {
            self.make_current(self.device);
        }
        Bound { driver: self, earlier }
    }
}

impl Drop for Bound<'_> {
    fn drop(&mut self) {
        if self.earlier != self.driver.device {
            self.driver.make_current(self.earlier);
        }
    }
}

impl Bound<'_> {
    /// Memory that is coherent with other GPUs' while kernels run.
    pub fn allocate(&self, bytes: usize) -> Result<Handle, String> {
        // SAFETY: the pointer is to a local.
        self.driver.made(|address| unsafe {
            match &self.driver.vendor {
                Vendor::Hip(hip) => (hip.hipExtMallocWithFlags)(address, bytes, HIP_FINE_GRAINED),
                Vendor::Cuda(cuda) => (cuda.cuMemAlloc_v2)(address, bytes),
            }
        })
    }

    /// Zeroed host memory that kernels reach at the same address.
    pub fn pin(&self, bytes: usize) -> Result<Handle, String> {
        let flags = PORTABLE_AND_MAPPED | if self.driver.is_hip() { HIP_COHERENT } else { 0 };
        // SAFETY: the pointer is to a local, and the new memory has that length.
        unsafe {
            let address = self.driver.made(|it| (self.driver.shared.pin)(it, bytes, flags))?;
            (address as *mut u8).write_bytes(0, bytes);
            Ok(address)
        }
    }

    /// # Safety
    /// The memory must stay mapped for as long as the process uses the GPU.
    pub unsafe fn pin_existing(&self, address: usize, bytes: usize) -> Result<(), String> {
        // SAFETY: passed on to the caller.
        self.driver.check(unsafe { (self.driver.shared.pin_existing)(address, bytes, 0) })
    }

    pub fn export(&self, address: Handle) -> Result<Export, String> {
        let mut export = Export([0; 64]);
        // SAFETY: the pointer is to a local, and the driver checks the address.
        self.driver
            .check(unsafe { (self.driver.shared.export)(&mut export, address) })
            .map(|()| export)
    }

    pub fn import(&self, export: Export) -> Result<Handle, String> {
        // SAFETY: the pointer is to a local.
        self.driver
            .made(|it| unsafe { (self.driver.shared.import)(it, export, ENABLE_PEER_ACCESS) })
    }

    /// A stream that waits for none of the program's, and shares no hardware queue with them.
    pub fn create_stream(&self) -> Result<Handle, String> {
        let create = self.driver.shared.create_stream;
        // SAFETY: the pointer is to a local.
        self.driver.made(|stream| unsafe { create(stream, NON_BLOCKING, TOP_PRIORITY) })
    }

    pub fn load_module(&self, path: &CStr) -> Result<Handle, String> {
        // SAFETY: the pointers are to a local and a string.
        self.driver
            .made(|module| unsafe { (self.driver.shared.load_module)(module, path.as_ptr()) })
    }

    /// # Safety
    /// The module must be loaded.
    pub unsafe fn find_kernel(&self, module: Handle, name: &CStr) -> Result<Handle, String> {
        // SAFETY: passed on to the caller.
        self.driver
            .made(|it| unsafe { (self.driver.shared.find_kernel)(it, module, name.as_ptr()) })
    }

    /// A variable's address and size.
    ///
    /// # Safety
    /// The module must be loaded.
    pub unsafe fn find_variable(
        &self,
        module: Handle,
        name: &CStr,
    ) -> Result<(Handle, usize), String> {
        let (find, mut bytes) = (self.driver.shared.find_variable, 0);
        // SAFETY: passed on to the caller.
        let address =
            self.driver.made(|it| unsafe { find(it, &mut bytes, module, name.as_ptr()) })?;
        Ok((address, bytes))
    }

    /// # Safety
    /// The kernel must take one `T`, and the stream be live or null.
    pub unsafe fn launch<T>(
        &self,
        kernel: Handle,
        [blocks, threads]: [u32; 2],
        stream: Handle,
        mut argument: T,
    ) {
        let (launch, mut arguments) = (self.driver.shared.launch, [(&raw mut argument).cast()]);
        // SAFETY: passed on to the caller. The argument is copied before the call returns.
        self.driver.expect(unsafe {
            launch(
                kernel,
                blocks,
                1,
                1,
                threads,
                1,
                1,
                0,
                stream,
                arguments.as_mut_ptr(),
                ptr::null_mut(),
            )
        })
    }

    /// Starts a copy between host or GPU addresses.
    ///
    /// # Safety
    /// Both must be valid for `bytes` until the stream has got there.
    pub unsafe fn copy(&self, dest: Handle, source: Handle, bytes: usize, stream: Handle) {
        // SAFETY: passed on to the caller.
        self.driver.expect(unsafe {
            match &self.driver.vendor {
                Vendor::Hip(hip) => {
                    (hip.hipMemcpyAsync)(dest, source, bytes, HIP_INFER_DIRECTION, stream)
                }
                Vendor::Cuda(cuda) => (cuda.cuMemcpyAsync)(dest, source, bytes, stream),
            }
        })
    }

    /// # Safety
    /// The stream must be live.
    pub unsafe fn await_stream(&self, stream: Handle) {
        // SAFETY: passed on to the caller.
        self.driver.expect(unsafe { (self.driver.shared.await_stream)(stream) })
    }

    pub fn await_device(&self) {
        // SAFETY: it has no preconditions.
        self.driver.expect(unsafe { (self.driver.shared.await_device)() })
    }

    /// Keeps this thread's calls from spoiling a graph that another thread is capturing.
    pub fn ignore_captures(&self) {
        // SAFETY: the pointer is to a temporary.
        self.driver
            .expect(unsafe { (self.driver.shared.swap_capture_mode)(&mut { RELAXED_CAPTURE }) })
    }

    /// # Safety
    /// The handle must be of that kind, and never be used again.
    pub unsafe fn release(&self, kind: Resource, handle: Handle) {
        let Shared { free, unpin, unmap, destroy_stream, unload_module, .. } = self.driver.shared;
        let release = match kind {
            Resource::Memory => free,
            Resource::Pinned => unpin,
            Resource::Import => unmap,
            Resource::Stream => destroy_stream,
            Resource::Module => unload_module,
        };
        // SAFETY: passed on to the caller.
        self.driver.expect(unsafe { release(handle) })
    }
}

#[derive(Clone, Copy)]
pub enum Resource {
    Memory,
    Pinned,
    Import,
    Stream,
    Module,
}
