//! Loading the library, starting and finalizing a job, and the exit of the process.

pub mod exit;
pub mod finalize;
pub mod init;
pub mod load;
mod tools;
