//! Noticing that a PE or the launcher has died, or that the job has ended.

pub mod hydra_keepalive;
pub mod launcher_watch;
pub mod watcher;
