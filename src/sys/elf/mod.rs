//! The executable and the shared libraries, as they lie in this process.

pub mod executable;
pub mod imports;
pub mod loaded;
pub mod unwind;
