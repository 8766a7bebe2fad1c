//! How much memory and processor time the job may use.

use rustix::process::{Resource, getrlimit};
use std::fs::File;
use std::io::Read;
use std::path::Path;

/// The node's memory and swap, or this process's cgroup limit if that is less.
pub fn memory() -> usize {
    let info = rustix::system::sysinfo();
    let node = (info.totalram + info.totalswap) as usize * info.mem_unit as usize;
    tightest("memory", memory_limit).map_or(node, |limit| limit.min(node))
}

/// How much more memory can be had without swapping, on the node and within this process's cgroup.
pub fn available_memory() -> usize {
    let node = field(&read(Path::new("/proc"), "meminfo").unwrap_or_default(), "MemAvailable:");
    let room_in = |group: &Path| {
        let limit = memory_limit(group)?;
        let used = read(group, "memory.current").or_else(|| read(group, "memory.usage_in_bytes"));
        let statistics = read(group, "memory.stat")?;
        // The kernel drops cached files to make room.
        let cached = |list: &str| {
            field(&statistics, &format!("total_{list}")).or(field(&statistics, list)).unwrap_or(0)
        };
        let room = limit.saturating_add(cached("active_file") + cached("inactive_file"));
        Some(room.saturating_sub(used?.parse().ok()?))
    };
    let node = node.map_or(usize::MAX, |kib| kib << 10);
    tightest("memory", room_in).map_or(node, |room| room.min(node))
}

fn memory_limit(group: &Path) -> Option<usize> {
    read(group, "memory.max").or_else(|| read(group, "memory.limit_in_bytes"))?.parse().ok()
}

/// The number that follows `name` at the start of a line.
fn field(text: &str, name: &str) -> Option<usize> {
    text.lines().find_map(|line| line.strip_prefix(name)?.split_whitespace().next()?.parse().ok())
}

/// How many whole processors' worth of time this process's cgroup grants, if it has a limit.
pub fn processors() -> Option<usize> {
    tightest("cpu", |group| {
        let version_1 = |name| read(group, name).unwrap_or_default();
        let both = read(group, "cpu.max")
            .unwrap_or_else(|| ["cpu.cfs_quota_us", "cpu.cfs_period_us"].map(version_1).join(" "));
        let (quota, period) = both.split_once(' ')?;
        Some(quota.parse::<usize>().ok()?.checked_div(period.parse().ok()?)?.max(1))
    })
}

fn read(group: &Path, name: &str) -> Option<String> {
    // The kernel's files give no size, and without room each would take several calls to read.
    let mut text = String::with_capacity(4096);
    File::open(group.join(name)).ok()?.take(u64::MAX).read_to_string(&mut text).ok()?;
    Some(text.trim().into())
}

/// The least limit on the way up from this process's cgroup, of either version.
fn tightest(controller: &str, limit_in: impl Fn(&Path) -> Option<usize>) -> Option<usize> {
    let on_line = |line: &str| {
        let (controllers, group) = line.split_once(':')?.1.split_once(':')?;
        let folder = controllers.split(',').find(|&name| name == controller || name.is_empty())?;
        let path = |group: &Path| format!("/sys/fs/cgroup/{folder}{}", group.display());
        Path::new(group).ancestors().filter_map(|group| limit_in(path(group).as_ref())).min()
    };
    read(Path::new("/proc/thread-self"), "cgroup")?.lines().filter_map(on_line).min()
}

/// `ulimit -f`, which also caps a memory file.
pub fn file_size() -> usize {
    soft_limit(Resource::Fsize).unwrap_or(usize::MAX)
}

/// `ulimit -s`, if there is one.
pub fn stack() -> Option<usize> {
    soft_limit(Resource::Stack)
}

/// `ulimit -l`, if there is one.
pub fn locked_memory() -> Option<usize> {
    soft_limit(Resource::Memlock)
}

fn soft_limit(resource: Resource) -> Option<usize> {
    getrlimit(resource).current.map(|limit| limit as usize)
}
