//! The meaning of the API: job lifetime, contexts, teams, the heap calls, locks and waits.
//! Arguments are checked here, on every call.

pub mod atomics;
pub mod check;
pub mod collectives;
pub mod context;
pub mod counters;
pub mod elsewhere;
pub mod exit;
pub mod heap;
pub mod lifetime;
pub mod lock;
pub mod observed;
pub mod ordering;
pub mod pointers;
pub mod rma;
pub mod strided;
mod target;
pub mod team;
mod ticket_lock;
pub mod watch;
