//! The meaning of the API: job lifetime, contexts, teams, the heap calls, locks and waits.
//! Arguments are checked here, on every call.

pub mod check;
pub mod heap;
pub mod instance;
pub mod lifetime;
mod observed;
pub mod rma;
pub mod shape;
pub mod sync;
pub mod teams;
pub mod undefined;
