//! Which processors this process may use, and how soon it gets them.

use super::checked;
use std::io;

/// The most that Linux can be built for. The kernel refuses to fill a mask that is shorter than its
/// own, and the sets of libc and rustix end at 1,024.
pub const MAX_CPUS: usize = 8192;

type Mask = [u64; MAX_CPUS / 64];

/// The processors in this thread's affinity mask, in ascending order.
pub fn allowed() -> Vec<usize> {
    let mut mask: Mask = [0; _];
    // SAFETY: the call writes no more than the size that it is given.
    unsafe { libc::sched_getaffinity(0, size_of::<Mask>(), mask.as_mut_ptr().cast()) };
    let words = mask.iter().rposition(|&word| word != 0).map_or(0, |last| last + 1);
    (0..64 * words).filter(|cpu| mask[cpu / 64] >> (cpu % 64) & 1 != 0).collect()
}

/// The processor that this thread is on, or was a moment ago.
pub fn current() -> usize {
    rustix::thread::sched_getcpu()
}

/// Confines this thread to `cpus`. It may be called between `fork` and `exec`.
pub fn bind(cpus: &[usize]) -> io::Result<()> {
    let mut mask: Mask = [0; _];
    cpus.iter().for_each(|cpu| mask[cpu / 64] |= 1 << (cpu % 64));
    // SAFETY: the call reads no more than the size that it is given.
    checked(unsafe { libc::sched_setaffinity(0, size_of::<Mask>(), mask.as_ptr().cast()) })
        .map(drop)
}

/// Asks for exact timers, and for short time slices, with which Linux 6.12 and later run a thread
/// that wakes ahead of one that computes. Neither needs a privilege, and both are only hints.
pub fn prefer_low_latency() {
    let _ = rustix::thread::set_current_timer_slack(1000.try_into().ok());
    // SAFETY: `sched_attr` is plain data, and the pointers are to a local.
    unsafe {
        let mut attributes: libc::sched_attr = std::mem::zeroed();
        let size = size_of_val(&attributes);
        if libc::syscall(libc::SYS_sched_getattr, 0, &mut attributes, size, 0) == 0 {
            attributes.sched_runtime = 100_000;
            libc::syscall(libc::SYS_sched_setattr, 0, &attributes, 0);
        }
    }
}
