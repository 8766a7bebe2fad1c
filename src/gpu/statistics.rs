//! What `rocshmem_dump_stats` prints. Kernels' direct operations are not counted, since that would
//! slow them.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

#[derive(Clone, Copy)]
pub enum Counter {
    HostPuts,
    HostGets,
    HostAtomics,
    KernelLaunches,
    ProxyRequests,
}

const LABELS: [&str; 5] = [
    "host puts",
    "host gets",
    "host atomics",
    "launches of the library's kernel",
    "requests to the proxy",
];

#[derive(Default)]
pub struct Statistics([AtomicU64; LABELS.len()]);

impl Statistics {
    pub fn add(&self, counter: Counter, count: u64) {
        self.0[counter as usize].fetch_add(count, Relaxed);
    }

    pub fn reset(&self) {
        self.0.iter().for_each(|counter| counter.store(0, Relaxed));
    }

    pub fn describe(&self) -> String {
        let counts = LABELS
            .iter()
            .zip(&self.0)
            .map(|(label, count)| format!("{label}: {}", count.load(Relaxed)));
        counts.collect::<Vec<_>>().join(", ")
    }
}
