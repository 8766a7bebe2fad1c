//! What `/proc` says of this process and of others.

pub mod maps;
pub mod processes;
pub mod tcp;
pub mod threads;
