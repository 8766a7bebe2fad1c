//! The calls on a GPU that is current on this thread.

use super::api::*;
use super::{Driver, Vendor};
use std::ffi::{CStr, c_uint};
use std::ptr;

/// Keeps a GPU current on this thread, and then restores the program's choice.
pub struct Bound<'a> {
    pub(super) driver: &'a Driver,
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
    /// Zeroed host memory that kernels reach at the same address.
    pub fn pin(&self, bytes: usize) -> Result<Handle, String> {
        let flags = PORTABLE_AND_MAPPED | if self.driver.is_hip() { HIP_COHERENT } else { 0 };
        // SAFETY: the pointer is to a local, and the new memory has that length.
        unsafe {
            let address =
                self.driver.made(|address| (self.driver.shared.pin)(address, bytes, flags))?;
            (address as *mut u8).write_bytes(0, bytes);
            Ok(address)
        }
    }

    /// # Safety
    /// The memory must stay mapped until it is released, or the process ends.
    pub unsafe fn pin_existing(&self, address: usize, bytes: usize) -> Result<(), String> {
        let pin = self.driver.shared.pin_existing;
        // SAFETY: the caller keeps the memory mapped.
        self.driver.check(unsafe { pin(address, bytes, PORTABLE_AND_MAPPED) })
    }

    /// Where kernels reach pinned memory.
    pub fn find_pinned(&self, address: usize) -> Result<Handle, String> {
        // SAFETY: the pointer is to a local, and the driver checks the address.
        self.driver.made(|on_gpu| unsafe { (self.driver.shared.find_pinned)(on_gpu, address, 0) })
    }

    pub fn load_module(&self, path: &CStr) -> Result<Handle, String> {
        // SAFETY: the pointers are to a local and a string.
        self.driver
            .made(|module| unsafe { (self.driver.shared.load_module)(module, path.as_ptr()) })
    }

    /// # Safety
    /// The module must be loaded.
    pub unsafe fn find_kernel(&self, module: Handle, name: &CStr) -> Result<Handle, String> {
        // SAFETY: the module is loaded, and the pointers are to a local and a string.
        self.driver.made(|kernel| unsafe {
            (self.driver.shared.find_kernel)(kernel, module, name.as_ptr())
        })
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
        // SAFETY: the module is loaded, and the pointers are to locals and a string.
        let address = self
            .driver
            .made(|address| unsafe { find(address, &mut bytes, module, name.as_ptr()) })?;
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
        // SAFETY: the kernel takes a `T` and the stream is valid. The argument is copied before the call returns.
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

    pub fn await_device(&self) {
        // SAFETY: it has no preconditions.
        self.driver.expect(unsafe { (self.driver.shared.await_device)() })
    }

    /// Like `await_device`, which would spoil a graph that is being captured. Both vendors allow a
    /// free then, and it waits for every stream too.
    pub fn await_device_beside_captures(&self) {
        self.beside_captures(|| match self.allocate(1, HIP_DEFAULT_MEMORY) {
            // SAFETY: the memory was just allocated.
            Ok(memory) => unsafe { self.release(Resource::Memory, memory) },
            Err(_) => self.await_device(),
        })
    }

    /// The driver takes small allocations from larger blocks, and frees a block with its last one. While
    /// the result is allocated, `await_device_beside_captures` need not map a new block each time.
    pub fn keep_small_allocations_cheap(&self) -> Option<Handle> {
        self.allocate(1, HIP_DEFAULT_MEMORY).ok()
    }

    /// CUDA has one kind of GPU memory, and ignores the flags.
    pub(super) fn allocate(&self, bytes: usize, hip_flags: c_uint) -> Result<Handle, String> {
        // SAFETY: the pointer is to a local.
        self.driver.made(|address| unsafe {
            match &self.driver.vendor {
                Vendor::Hip(hip) => (hip.hipExtMallocWithFlags)(address, bytes, hip_flags),
                Vendor::Cuda(cuda) => (cuda.cuMemAlloc_v2)(address, bytes),
            }
        })
    }

    /// Keeps calls that touch none of the program's streams from spoiling a graph that it is capturing.
    pub fn beside_captures<T>(&self, calls: impl FnOnce() -> T) -> T {
        let mut mode = RELAXED_CAPTURE;
        // SAFETY: the pointer is to a local.
        let mut swap =
            || self.driver.expect(unsafe { (self.driver.shared.swap_capture_mode)(&mut mode) });
        swap();
        let result = calls();
        swap();
        result
    }

    /// # Safety
    /// The handle must be of that kind, and never be used again.
    pub unsafe fn release(&self, kind: Resource, handle: Handle) {
        let Shared { free, unpin, unpin_existing, unmap, destroy_stream, unload_module, .. } =
            self.driver.shared;
        let release = match kind {
            Resource::Memory => free,
            Resource::Pinned => unpin,
            Resource::PinnedExisting => unpin_existing,
            Resource::Import => unmap,
            Resource::Stream => destroy_stream,
            Resource::Module => unload_module,
        };
        // SAFETY: the handle is of that kind, and is not used again.
        self.driver.expect(unsafe { release(handle) })
    }
}

#[derive(Clone, Copy)]
pub enum Resource {
    Memory,
    Pinned,
    PinnedExisting,
    Import,
    Stream,
    Module,
}
