//! Launching `rushmem_serve`, the library's kernel that runs jobs.
//!
//! It stays only while jobs keep coming. So an idle PE uses no GPU time, and a program's wait for the
//! whole GPU returns.

use super::staging::{Launcher, Staging};
use crate::base::wait;
use crate::gpu::driver::{Driver, Handle, Stream};
use crate::gpu::layout::{Control, ServeLaunch, Server};
use std::mem::offset_of;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

/// Enough waves to fill the bus, in blocks that are small enough to find room.
const GRID: [u32; 2] = [32, 128];
/// Each takes a trip over the bus, so this is about 60 microseconds.
const IDLE_POLLS: u32 = 40;

/// A PE's allocation, as one process has it mapped.
#[derive(Clone, Copy)]
pub struct Allocation {
    pub start: usize,
    /// The heap, the arenas and the bounce buffers. The control block follows them.
    pub symmetric_bytes: usize,
}

impl Allocation {
    pub fn control(self) -> usize {
        self.start + self.symmetric_bytes
    }

    pub fn server(self, staging: &Staging) -> Server {
        Server {
            heap: self.start as _,
            staging: staging.on_gpu as _,
            offer: (staging.on_gpu + staging.own_part()) as _,
            service: (self.control() + offset_of!(Control, service)) as _,
        }
    }
}

pub struct ServiceKernel {
    function: Handle,
    /// Of its own, since a kernel without room holds up what follows it.
    stream: Stream,
    staging: Arc<Staging>,
    allocation: Allocation,
}

impl ServiceKernel {
    /// Runs the kernel once, since a first launch may wait for every other kernel.
    ///
    /// # Safety
    /// `function` must be `rushmem_serve`. Its module and the allocation, with its control block
    /// filled in, must outlive the result.
    pub unsafe fn new(
        driver: &Arc<Driver>,
        function: Handle,
        staging: Arc<Staging>,
        allocation: Allocation,
    ) -> Result<Self, String> {
        let kernel = Self { function, stream: Stream::new(driver)?, staging, allocation };
        kernel.run_once();
        Ok(kernel)
    }

    fn launch(&self, grid: [u32; 2], idle_polls: u32) {
        let argument = ServeLaunch { server: self.allocation.server(&self.staging), idle_polls };
        // SAFETY: the kernel takes that argument, whose memory lasts as `new` requires.
        unsafe { self.stream.launch(self.function, grid, argument) }
    }

    /// Runs the job on offer with the least room that a kernel can take, and waits for it.
    pub fn run_once(&self) {
        self.launch([1, 32], 0);
        self.stream.wait();
    }

    /// Launches the kernel whenever a job of that urgency is waiting, until `must_stop`.
    pub fn run_on_demand(&self, launcher: &Launcher, urgency: u64, must_stop: impl Fn() -> bool) {
        let offer = &self.staging.header().offer;
        let is_wanted =
            || if must_stop() { Some(false) } else { offer.is_waiting(urgency).then_some(true) };
        while wait::until_rung(&launcher.bell, is_wanted) {
            self.launch(GRID, IDLE_POLLS);
            launcher.is_launched.store(true, Relaxed);
            self.stream.wait();
            launcher.is_launched.store(false, Relaxed);
        }
    }
}
