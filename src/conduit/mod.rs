//! Moving bytes and doing atomics on another PE's memory.

mod amo;
pub mod fabric;
pub mod ipc;
pub mod network;
pub mod relay;
mod route;

pub use amo::{Amo, AmoKind, Word};
pub use route::Route;

/// When the caller needs its local buffer back, or filled.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Completion {
    Blocking,
    Nbi,
}

/// Completes everything that this PE has done, on every conduit.
#[inline(always)]
pub fn quiet() {
    ipc::quiet();
    quiet_network();
}

/// The same, for a caller whose next step is a release that orders its stores anyway.
#[inline(always)]
pub fn quiet_network() {
    if let Some(network) = network::current() {
        network.quiet();
    }
}

/// A fence on the default context.
#[inline(always)]
pub fn fence() {
    ipc::fence();
    if let Some(network) = network::current() {
        network.home().fence();
    }
}

/// `ipc::atomic` on a word of 4 or 8 `bytes`.
///
/// # Safety
/// `target` must be valid and aligned for that many.
#[inline(always)]
unsafe fn atomic_of_width(target: *mut u8, operation: Amo<u64>, bytes: usize) -> u64 {
    // SAFETY: the target is valid and aligned for the width that each arm uses.
    unsafe {
        match bytes {
            8 => ipc::atomic(target.cast(), operation),
            _ => ipc::atomic(target.cast(), operation.map(|operand| operand as u32)).into(),
        }
    }
}

/// Equal blocks at regular distances, all in bytes.
#[derive(Clone, Copy)]
pub struct Strides {
    pub block: usize,
    pub blocks: usize,
    pub dest: isize,
    pub source: isize,
}

impl Strides {
    pub fn contiguous(bytes: usize) -> Self {
        Self { block: bytes, blocks: 1, dest: bytes as isize, source: bytes as isize }
    }

    pub fn bytes(&self) -> usize {
        self.block * self.blocks
    }

    fn is_contiguous(&self) -> bool {
        self.dest == self.block as isize && self.source == self.block as isize
    }

    /// Each unbroken run's offset in the destination and in the source, and its length.
    fn runs(self) -> impl Iterator<Item = (isize, isize, usize)> {
        let (runs, bytes) =
            if self.is_contiguous() { (1, self.bytes()) } else { (self.blocks, self.block) };
        (0..runs as isize).map(move |index| (index * self.dest, index * self.source, bytes))
    }
}
