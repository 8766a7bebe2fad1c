//! How much memory the job may use.

use std::path::Path;
use std::{fs, mem};

/// The node's memory and swap, or this process's cgroup limit if that is less.
pub fn memory() -> usize {
    // SAFETY: `sysinfo` is plain data that the call fills in.
    let node = unsafe {
        let mut info: libc::sysinfo = mem::zeroed();
        libc::sysinfo(&mut info);
        (info.totalram + info.totalswap) as usize * info.mem_unit as usize
    };
    let membership = fs::read_to_string("/proc/self/cgroup").unwrap_or_default();
    membership.lines().filter_map(cgroup_memory).fold(node, usize::min)
}

/// The tightest limit on the way up from the cgroup that one line of `/proc/self/cgroup` names.
fn cgroup_memory(line: &str) -> Option<usize> {
    let (controllers, group) = line.split_once(':')?.1.split_once(':')?;
    let (root, file) = match controllers {
        "" => ("/sys/fs/cgroup", "memory.max"),
        "memory" => ("/sys/fs/cgroup/memory", "memory.limit_in_bytes"),
        _ => return None,
    };
    let limit_of = |group: &Path| {
        fs::read_to_string(format!("{root}{}/{file}", group.display())).ok()?.trim().parse().ok()
    };
    Path::new(group).ancestors().filter_map(limit_of).min()
}

/// `ulimit -f`, which also caps a memory file.
pub fn file_size() -> usize {
    soft_limit(libc::RLIMIT_FSIZE).unwrap_or(usize::MAX)
}

/// `ulimit -l`, if there is one.
pub fn locked_memory() -> Option<usize> {
    soft_limit(libc::RLIMIT_MEMLOCK)
}

fn soft_limit(resource: libc::__rlimit_resource_t) -> Option<usize> {
    let mut limit = libc::rlimit { rlim_cur: libc::RLIM_INFINITY, rlim_max: 0 };
    // SAFETY: the pointer is to a local.
    unsafe { libc::getrlimit(resource, &mut limit) };
    (limit.rlim_cur != libc::RLIM_INFINITY).then_some(limit.rlim_cur as usize)
}
