//! Runs one job at a time, by whichever means is fastest and will not wait for ever.
//!
//! A few long copies go to the DMA engines, and so do a few plain words where DMA keeps them whole.
//! Any other job is offered to the GPU. Without reverse offload the caller launches the service kernel
//! and waits. With it, the program's kernel may be waiting for the job while it fills the card, or
//! while one of the program's threads blocks the driver. So the job goes to the first to take it of:
//!
//! 1. the service kernel, launched by a thread of this process;
//! 2. the program's own GPU threads, while they wait inside the library;
//! 3. the service kernel, launched by the helper process;
//! 4. the DMA engines, driven by the helper process.

use super::dma::Dma;
use super::helper::{Helper, Orders};
use super::job::Job;
pub use super::service_kernel::Allocation;
use super::service_kernel::ServiceKernel;
use super::staging::Staging;
use crate::base::fatal::Routine;
use crate::base::service_thread::ServiceThread;
use crate::base::{ending, wait};
use crate::gpu::driver::Driver;
use crate::gpu::kernel::Kernels;
use crate::gpu::layout::*;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

/// Each of the driver's copies takes some microseconds.
const FEW_COPIES: usize = 4;
/// Each lane makes a copy of its own if there are more than `FEW_WAVES`, of at most this on average.
const MOST_LANE_BYTES: usize = 512;
const FEW_WAVES: usize = 128;
/// Where DMA may split a word, only a longer copy uses it by choice.
pub const MOST_WHOLE_WORD_BYTES: usize = 64 << 10;

/// How long a job waits before it is also offered to waiting threads, which are slow at long copies,
/// and to the helper's kernel.
const ASK_WAITING_THREADS_AFTER: Duration = Duration::from_micros(200);
const ASK_HELPER_AFTER: Duration = Duration::from_millis(1);
/// A kernel that has not started this long after its launch has no room.
const START_TIMEOUT: Duration = Duration::from_millis(10);
const START_TIMEOUT_WHEN_FULL: Duration = Duration::from_micros(50);

enum Launching {
    /// The library's kernels did not load.
    Never,
    ByCaller(ServiceKernel),
    /// A thread of its own, which the driver may block.
    ByThread {
        thread: JoinHandle<()>,
        must_stop: Arc<AtomicBool>,
    },
}

pub struct Executor {
    staging: Arc<Staging>,
    dma: Dma,
    /// Whether the driver's copies may split an aligned word.
    copies_split_words: bool,
    launching: Launching,
    helper: Option<Helper>,
    offers: u64,
    /// What the last job needed.
    urgency: u64,
    is_card_full: bool,
}

impl Executor {
    /// `gated` is as for `Dma::new`.
    ///
    /// # Safety
    /// The kernels and the allocations must outlive the result, and `own`'s control block be filled in.
    pub unsafe fn new(
        driver: &Arc<Driver>,
        staging: Arc<Staging>,
        kernels: Option<&Kernels>,
        (own, gated): (Allocation, &[Allocation]),
        copies_split_words: bool,
    ) -> Result<Self, String> {
        // SAFETY: that is the service kernel, and the caller keeps it and the allocation.
        let load = |kernels: &Kernels| unsafe {
            ServiceKernel::new(driver, kernels.serve, staging.clone(), own)
        };
        Ok(Self {
            launching: kernels.map(load).transpose()?.map_or(Launching::Never, Launching::ByCaller),
            dma: Dma::new(driver, staging.clone(), own, gated)?,
            staging,
            copies_split_words,
            helper: None,
            offers: 0,
            urgency: FOR_OWN_KERNEL,
            is_card_full: false,
        })
    }

    /// Makes jobs independent of the program's kernels, as reverse offload needs. With an error they
    /// are still held up while a thread of the program blocks the driver.
    pub fn prepare_for_offload(
        &mut self,
        routine: Routine,
        orders: Result<Orders, String>,
    ) -> Result<(), String> {
        if let Launching::ByCaller(kernel) =
            std::mem::replace(&mut self.launching, Launching::Never)
        {
            let (staging, must_stop) = (self.staging.clone(), Arc::new(AtomicBool::new(false)));
            let flag = must_stop.clone();
            let thread = ServiceThread::GpuProxy.start(routine, move || {
                let is_over = || flag.load(Relaxed) || ending::job_status().is_some();
                kernel.run_on_demand(&staging.header().launchers[0], FOR_OWN_KERNEL, is_over)
            });
            self.launching = Launching::ByThread { thread, must_stop };
        }
        self.helper =
            Some(Helper::spawn(orders?, self.staging.clone()).map_err(|error| error.to_string())?);
        Ok(())
    }

    /// Ends the job if the helper process has died.
    pub fn check_helper(&self) {
        self.helper.iter().for_each(Helper::check);
    }

    /// Returns when the job's effects are visible to every PE.
    ///
    /// # Safety
    /// Each operation must lie in its heap and its batch. Under reverse offload the heap must be this
    /// PE's own. Otherwise a job that modifies words needs the library's kernels.
    pub unsafe fn run(&mut self, job: &Job) {
        let is_short_and_plain = job.count() <= FEW_COPIES
            && !self.copies_split_words
            && !job.modifies_words(&self.staging);
        let first = if self.has_few_long_copies(job, WRITES) { STORES } else { WRITES };
        let end = if self.has_few_long_copies(job, READS) { READS } else { LISTS };
        let steps = [(0..first, true), (first..end, is_short_and_plain), (end..LISTS, true)];
        for (part, prefers_dma) in steps.map(|(lists, prefers_dma)| (job.only(lists), prefers_dma))
        {
            if part.count() != 0 && (prefers_dma || !self.run_on_gpu(&part)) {
                match &self.helper {
                    Some(helper) => helper.run_by_dma(&part),
                    // SAFETY: the caller has checked the operations, and `new`'s keeps the allocations.
                    None => unsafe { self.dma.run(&part) },
                }
            }
        }
    }

    fn has_few_long_copies(&self, job: &Job, list: usize) -> bool {
        let mut copies = job.extents(&self.staging, list).enumerate();
        copies.all(|(index, copy)| index < FEW_COPIES && copy.bytes > MOST_WHOLE_WORD_BYTES)
    }

    /// Returns whether the GPU has run the job. If not, it never will.
    fn run_on_gpu(&mut self, job: &Job) -> bool {
        let offer = &self.staging.header().offer;
        let mut words = job.to_words();
        for list in [WRITES, READS] {
            let count = job.only(list..list + 1).count();
            let bytes: usize = job.extents(&self.staging, list).map(|copy| copy.bytes).sum();
            if count <= FEW_WAVES || bytes > count * MOST_LANE_BYTES {
                words[JOB_ENDS + list] |= LONG_COPIES;
            }
        }
        self.offers += 1;
        match &self.launching {
            Launching::Never => false,
            Launching::ByCaller(kernel) => {
                offer.post(self.offers, FOR_OWN_KERNEL, words);
                kernel.run_once();
                offer.is_finished(self.offers)
            }
            Launching::ByThread { .. } => {
                offer.post(self.offers, self.urgency, words);
                self.is_card_full = !self.await_or_withdraw();
                self.urgency = offer.taker(self.offers).unwrap_or(FOR_HELPERS_KERNEL);
                !self.is_card_full
            }
        }
    }

    /// Offers the posted job ever more widely. Returns whether it was finished.
    fn await_or_withdraw(&self) -> bool {
        let (header, number) = (self.staging.header(), self.offers);
        let ring = |urgency| {
            let asked = if urgency == FOR_HELPERS_KERNEL { 2 } else { 1 };
            header.launchers[..asked].iter().for_each(|launcher| launcher.bell.ring());
        };
        let last_launcher = &header.launchers[usize::from(self.helper.is_some())];
        let timeout = if self.is_card_full { START_TIMEOUT_WHEN_FULL } else { START_TIMEOUT };
        let (posted, mut urgency, mut launched) = (Instant::now(), self.urgency, Duration::ZERO);
        ring(urgency);
        wait::until(|| {
            if header.offer.is_finished(number) {
                return Some(true);
            }
            let waited = posted.elapsed();
            let due = u64::from(waited > ASK_WAITING_THREADS_AFTER)
                + u64::from(waited > ASK_HELPER_AFTER);
            if due > urgency {
                urgency = due;
                header.offer.set_urgency(number, urgency);
                ring(urgency);
            }
            if !last_launcher.is_launched.load(Relaxed) {
                launched = waited;
            } else if waited > launched + timeout && header.offer.taker(number).is_none() {
                if header.offer.withdraw(number, urgency) {
                    return Some(false);
                }
                ring(urgency);
            }
            if waited > START_TIMEOUT {
                self.check_helper();
            }
            None
        })
    }
}

impl Drop for Executor {
    fn drop(&mut self) {
        if let Launching::ByThread { thread, must_stop } =
            std::mem::replace(&mut self.launching, Launching::Never)
        {
            must_stop.store(true, Relaxed);
            self.staging.header().launchers[0].bell.ring();
            let _ = thread.join();
        }
    }
}
