//! The library's own threads.

use super::fatal::{Routine, fail};
use crate::sys::signals;
use std::thread::{Builder, JoinHandle};

#[derive(Clone, Copy)]
pub enum ServiceThread {
    Watcher,
    LauncherWatch,
    Network,
    MockCard,
    Pager,
    Relay,
    Checker,
    Profiler,
    GpuProxy,
    Rendezvous,
}

impl ServiceThread {
    /// As the kernel keeps it, in at most 15 bytes.
    pub fn name(self) -> &'static str {
        match self {
            Self::Watcher => "rushmem-watcher",
            Self::LauncherWatch => "rushmem-launch",
            Self::Network => "rushmem-network",
            Self::MockCard => "rushmem-card",
            Self::Pager => "rushmem-pager",
            Self::Relay => "rushmem-relay",
            Self::Checker => "rushmem-checker",
            Self::Profiler => "rushmem-profile",
            Self::GpuProxy => "rushmem-proxy",
            Self::Rendezvous => "rushmem-id",
        }
    }

    /// Starts a thread that takes none of the program's signals.
    pub fn start(self, routine: Routine, work: impl FnOnce() + Send + 'static) -> JoinHandle<()> {
        let builder = Builder::new().name(self.name().into());
        signals::with_all_blocked(|| builder.spawn(work)).unwrap_or_else(|error| {
            fail!(routine, "cannot start a thread: {error}; check `ulimit -u`")
        })
    }
}

/// Whether a thread with that name is one of these.
pub fn is_any(name: &str, threads: &[ServiceThread]) -> bool {
    threads.iter().any(|thread| thread.name() == name)
}

/// Whether the caller is one of ours.
pub fn is_this_thread() -> bool {
    std::thread::current().name().is_some_and(|name| name.starts_with("rushmem-"))
}
