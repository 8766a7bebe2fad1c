//! The meaning of the API: job lifetime, contexts, teams, the heap calls, locks and waits.
//! Arguments are checked here, on every call.

pub mod atomics;
pub mod check;
pub mod collectives;
pub mod context;
pub mod counters;
pub mod exit;
pub mod finalize;
pub mod gpu_buffers;
pub mod heap;
pub mod init;
pub mod lifetime;
pub mod load;
pub mod lock;
pub mod observed;
pub mod ordering;
pub mod pointers;
pub mod rma;
pub mod split;
pub mod strided;
mod target;
pub mod team;
mod ticket_lock;
pub mod undefined;
pub mod watch;
