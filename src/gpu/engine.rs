//! Has a GPU copy between pinned memory and a heap, without splitting a word that a kernel may poll.
//!
//! HIP makes a short copy with a shader that stores its last bytes one at a time, so there the
//! library's own kernel copies. A kernel needs room on the card. The helper process, in which HIP
//! is told never to use that shader, turns to the DMA engines while there is none.

use super::claim::Claim;
use super::driver::{Bound, Driver, Handle, Resource};
use super::layout::{MOST_MOVES, MoveList};
use crate::base::wait;
use std::sync::Arc;
use std::sync::atomic::Ordering::{Acquire, Relaxed};
use std::time::{Duration, Instant};

/// A kernel that has not started after this long has no room.
const START_TIMEOUT: Duration = Duration::from_millis(20);

/// One copy between GPU memory and an offset in the staging memory.
#[derive(Clone, Copy)]
pub struct Move {
    pub address: usize,
    pub staged: usize,
    pub len: usize,
    pub is_write: bool,
}

pub struct Engine {
    driver: Arc<Driver>,
    stream: Handle,
    pub staging: usize,
    kernel: Option<MoveKernel>,
}

struct MoveKernel {
    function: Handle,
    /// Not the engine's, where a kernel without room would hold up the DMA copies.
    stream: Handle,
    list: usize,
    staging_on_gpu: usize,
    launches: u64,
    may_use_dma: bool,
}

impl Engine {
    /// Uses the driver's copies. `staging` must be pinned.
    pub fn new(driver: Arc<Driver>, staging: usize) -> Result<Self, String> {
        let stream = driver.bind().create_stream()?;
        Ok(Self { driver, stream, staging, kernel: None })
    }

    /// Uses `rushmem_move` from now on.
    pub fn use_kernel(&mut self, function: Handle, may_use_dma: bool) -> Result<(), String> {
        let gpu = self.driver.bind();
        let (stream, list) = (gpu.create_stream()?, gpu.pin(size_of::<MoveList>())?);
        let staging_on_gpu = gpu.find_pinned(self.staging)?;
        self.kernel =
            Some(MoveKernel { function, stream, list, staging_on_gpu, launches: 0, may_use_dma });
        Ok(())
    }

    /// What its owner must release after the engine's last use.
    pub fn resources(&self) -> Vec<(Resource, Handle)> {
        let kernels = |kernel: &MoveKernel| {
            [(Resource::Stream, kernel.stream), (Resource::Pinned, kernel.list)]
        };
        self.kernel.iter().flat_map(kernels).chain([(Resource::Stream, self.stream)]).collect()
    }

    /// Makes the moves in order, and waits for them.
    ///
    /// # Safety
    /// Both ends of each move must be valid.
    pub unsafe fn run(&mut self, moves: &[Move]) {
        let gpu = self.driver.bind();
        for batch in moves.chunks(MOST_MOVES) {
            // SAFETY: the caller vouches for the moves, and the stream lives as long as the engine.
            unsafe {
                if self.kernel.as_mut().is_some_and(|kernel| kernel.run(&gpu, batch)) {
                    continue;
                }
                for &Move { address, staged, len, is_write } in batch {
                    match is_write {
                        true => gpu.copy(address, self.staging + staged, len, self.stream),
                        false => gpu.copy(self.staging + staged, address, len, self.stream),
                    }
                }
                gpu.await_stream(self.stream);
            }
        }
    }
}

impl MoveKernel {
    /// Returns whether the kernel made the moves. If not, it never will.
    ///
    /// # Safety
    /// Both ends of each move must be valid.
    unsafe fn run(&mut self, gpu: &Bound, moves: &[Move]) -> bool {
        // SAFETY: the list is pinned for as long as the engine is used, and is all atomics.
        let list = unsafe { &*(self.list as *const MoveList) };
        let claim = Claim { offered: &list.offered, started: &list.started };
        if !claim.has_started(self.launches) {
            return false;
        }
        for (words, &Move { address, staged, len, is_write }) in list.moves.iter().zip(moves) {
            let values = [address, self.staging_on_gpu + staged, len, is_write.into()];
            words.iter().zip(values).for_each(|(word, value)| word.store(value as u64, Relaxed));
        }
        list.count.store(moves.len() as u64, Relaxed);
        self.launches += 1;
        let number = self.launches;
        claim.offer(number);
        let longest = moves.iter().map(|it| it.len).max().unwrap_or(0);
        let threads = (longest / 64).clamp(1, 256) as u32;
        // SAFETY: the kernel takes a list and its number.
        unsafe { gpu.launch(self.function, [1, threads], self.stream, [self.list as u64, number]) };
        if self.may_use_dma {
            let launched = Instant::now();
            wait::until(|| {
                (claim.has_started(number) || launched.elapsed() > START_TIMEOUT).then_some(())
            });
            if !claim.has_started(number) && claim.withdraw(number) {
                return false;
            }
        }
        // SAFETY: the stream lives as long as the engine.
        unsafe { gpu.await_stream(self.stream) };
        list.accepted.load(Acquire) == number
    }
}
