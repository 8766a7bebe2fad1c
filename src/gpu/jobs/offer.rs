//! Offering a job to the GPU, which may never get round to it. `device/service.hpp` is the other side.
//!
//! The host writes the job, and then its number in `offered` (release). A GPU thread stores that
//! number in `accepted`, fences, and takes the job only if `offered` still has it. If not, it clears
//! `accepted`. To withdraw a job the host clears `offered`, fences, and succeeds only if `accepted`
//! does not have its number. So at most one side runs it. The GPU stores the number in `finished`
//! (release) when all of the job's effects are visible.
//!
//! Each word has one writing side, since a GPU's and a processor's atomics do not exclude each other.

use crate::base::primitives::fence;
use crate::gpu::layout::{JOB_WORDS, Offer, URGENCIES};
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release, SeqCst};

impl Offer {
    /// Numbers start at 1 and grow. The last job must be finished or withdrawn.
    pub fn post(&self, number: u64, urgency: u64, job: [u64; JOB_WORDS]) {
        self.job.iter().zip(job).for_each(|(word, value)| word.store(value, Relaxed));
        self.set_urgency(number, urgency);
    }

    pub fn set_urgency(&self, number: u64, urgency: u64) {
        self.offered.store(number * URGENCIES + urgency, Release);
    }

    /// Whether an unfinished job is on offer with at least that urgency.
    pub fn is_waiting(&self, urgency: u64) -> bool {
        let offered = self.offered.load(Relaxed);
        offered % URGENCIES >= urgency && !self.is_finished(offered / URGENCIES)
    }

    /// If the job has been accepted, the least urgency at which its taker accepts jobs.
    pub fn taker(&self, number: u64) -> Option<u64> {
        let accepted = self.accepted.load(Relaxed);
        (accepted / URGENCIES == number).then_some(accepted % URGENCIES)
    }

    pub fn is_finished(&self, number: u64) -> bool {
        self.finished.load(Acquire) >= number
    }

    /// Returns whether the GPU will never run the job. If not, it is still on offer.
    pub fn withdraw(&self, number: u64, urgency: u64) -> bool {
        self.offered.store(0, Relaxed);
        fence(SeqCst);
        let is_withdrawn = self.taker(number).is_none();
        if !is_withdrawn {
            self.set_urgency(number, urgency);
        }
        is_withdrawn
    }
}
