//! Which processors this process may use, and how soon it gets them.

use super::checked;
use std::{io, mem};

pub const MAX_CPUS: usize = libc::CPU_SETSIZE as usize;

/// The processors in this thread's affinity mask, in ascending order.
pub fn allowed() -> Vec<usize> {
    // SAFETY: all zeros is the empty set, and every index is below `CPU_SETSIZE`.
    unsafe {
        let mut set = mem::zeroed();
        libc::sched_getaffinity(0, size_of::<libc::cpu_set_t>(), &mut set);
        (0..MAX_CPUS).filter(|&cpu| libc::CPU_ISSET(cpu, &set)).collect()
    }
}

/// Confines this thread to `cpus`. Safe between `fork` and `exec`.
pub fn bind(cpus: &[usize]) -> io::Result<()> {
    // SAFETY: all zeros is the empty set, and `CPU_SET` checks its index.
    unsafe {
        let mut set = mem::zeroed();
        for &cpu in cpus {
            libc::CPU_SET(cpu, &mut set);
        }
        checked(libc::sched_setaffinity(0, size_of::<libc::cpu_set_t>(), &set)).map(drop)
    }
}

/// Asks for exact timers, and for short time slices, with which Linux 6.12 and later run a thread
/// that wakes ahead of one that computes. Neither needs a privilege, and both are only hints.
pub fn prefer_low_latency() {
    // SAFETY: `sched_attr` is plain data, and the pointers are to a local.
    unsafe {
        libc::prctl(libc::PR_SET_TIMERSLACK, 1000);
        let mut attributes: libc::sched_attr = std::mem::zeroed();
        let size = size_of_val(&attributes);
        if libc::syscall(libc::SYS_sched_getattr, 0, &mut attributes, size, 0) == 0 {
            attributes.sched_runtime = 100_000;
            libc::syscall(libc::SYS_sched_setattr, 0, &attributes, 0);
        }
    }
}
