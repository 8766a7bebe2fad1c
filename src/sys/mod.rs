//! Thin wrappers of the operating system and the C library. Nothing here knows of jobs or PEs.

pub mod children;
pub mod clock;
pub mod cpus;
pub mod descriptor;
pub mod dlopen;
pub mod elf;
pub mod environment;
pub mod event_fd;
pub mod futex;
pub mod interfaces;
pub mod limits;
pub mod memory;
pub mod numa;
pub mod pages;
pub mod proc;
pub mod process;
pub mod signals;
pub mod sockets;
pub mod stdio;
pub mod topology;

use std::io;

/// Fills at most 256 bytes, which the kernel does whole.
pub fn fill_random(bytes: &mut [u8]) -> io::Result<()> {
    Ok(rustix::rand::getrandom(bytes, rustix::rand::GetRandomFlags::empty()).map(drop)?)
}

/// Turns a system call's -1 into its `errno`.
fn checked<T: PartialEq + From<i8>>(result: T) -> io::Result<T> {
    if result == T::from(-1) { Err(io::Error::last_os_error()) } else { Ok(result) }
}

pub fn timespec(duration: std::time::Duration) -> libc::timespec {
    libc::timespec {
        tv_sec: duration.as_secs() as libc::time_t,
        tv_nsec: duration.subsec_nanos().into(),
    }
}
