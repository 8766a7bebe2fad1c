//! The library's own streams.

use super::api::*;
use super::{Driver, Resource, Vendor};
use std::sync::Arc;

/// It waits for none of the program's streams, and shares no hardware queue with them.
pub struct Stream {
    driver: Arc<Driver>,
    handle: Handle,
}

impl Stream {
    pub fn new(driver: &Arc<Driver>) -> Result<Self, String> {
        let (_current, create) = (driver.bind(), driver.shared.create_stream);
        // SAFETY: the pointer is to a local.
        let handle = driver.made(|stream| unsafe { create(stream, NON_BLOCKING, TOP_PRIORITY) })?;
        Ok(Self { driver: driver.clone(), handle })
    }

    /// Starts a copy between host or GPU addresses.
    ///
    /// # Safety
    /// Both must be valid for `bytes` until the next `wait`.
    pub unsafe fn copy(&self, dest: usize, source: usize, bytes: usize) {
        let _current = self.driver.bind();
        // SAFETY: both ranges are valid, and the stream lives as long as `self`.
        self.driver.expect(unsafe {
            match &self.driver.vendor {
                Vendor::Hip(hip) => {
                    (hip.hipMemcpyAsync)(dest, source, bytes, HIP_INFER_DIRECTION, self.handle)
                }
                Vendor::Cuda(cuda) => (cuda.cuMemcpyAsync)(dest, source, bytes, self.handle),
            }
        })
    }

    /// Copies between host or GPU addresses, and waits.
    ///
    /// # Safety
    /// Both must be valid for `bytes`.
    pub unsafe fn copy_now(&self, dest: usize, source: usize, bytes: usize) {
        if bytes != 0 {
            // SAFETY: both ranges are valid until this returns.
            unsafe { self.copy(dest, source, bytes) };
            self.wait();
        }
    }

    /// Zeroes memory that the GPU can write, and waits.
    ///
    /// # Safety
    /// `dest` must be valid for `bytes`.
    pub unsafe fn zero_now(&self, dest: usize, bytes: usize) {
        // The driver's fill may be a kernel, which needs room on the card. A short copy is as fast.
        const MOST_COPIED: usize = 64 << 10;
        // SAFETY: `dest` is valid until this returns, and so is the vector.
        unsafe {
            if bytes <= MOST_COPIED {
                return self.copy_now(dest, vec![0u8; bytes].as_ptr() as usize, bytes);
            }
            let _current = self.driver.bind();
            self.driver.expect((self.driver.shared.fill)(dest, 0, bytes, self.handle));
        }
        self.wait();
    }

    /// `grid` is the number of blocks, and of threads in each.
    ///
    /// # Safety
    /// The kernel must take one `T`, and what that points to must be valid until the next `wait`.
    pub unsafe fn launch<T>(&self, kernel: Handle, grid: [u32; 2], argument: T) {
        // SAFETY: the kernel takes a `T`, and the stream lives as long as `self`.
        unsafe { self.driver.bind().launch(kernel, grid, self.handle, argument) }
    }

    pub fn wait(&self) {
        let (gpu, wait) = (self.driver.bind(), self.driver.shared.await_stream);
        // SAFETY: the stream lives as long as `self`.
        self.driver.expect(gpu.beside_captures(|| unsafe { wait(self.handle) }))
    }
}

impl Drop for Stream {
    fn drop(&mut self) {
        // SAFETY: the handle is a stream, and this is its last use.
        unsafe { self.driver.bind().release(Resource::Stream, self.handle) }
    }
}
