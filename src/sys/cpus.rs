//! Which processors this process may use.

use super::checked;
use std::{fs, io, mem};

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

/// The allowed processors grouped by physical core, with each socket's cores together.
pub fn cores() -> Vec<Vec<usize>> {
    let first_of = |cpu: usize, list: &str| -> Option<usize> {
        let path = format!("/sys/devices/system/cpu/cpu{cpu}/topology/{list}");
        fs::read_to_string(path).ok()?.trim().split([',', '-']).next()?.parse().ok()
    };
    let mut placed: Vec<_> = allowed()
        .into_iter()
        .map(|cpu| {
            let core = first_of(cpu, "thread_siblings_list").unwrap_or(cpu);
            ((first_of(cpu, "core_siblings_list"), core), cpu)
        })
        .collect();
    placed.sort_unstable();
    placed.chunk_by(|a, b| a.0 == b.0).map(|core| core.iter().map(|it| it.1).collect()).collect()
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
