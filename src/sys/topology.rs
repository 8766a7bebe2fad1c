//! Which core, cache, NUMA node and socket holds each processor, as sysfs tells it.

use std::fs;
use std::sync::LazyLock;

/// From the smallest to the largest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Unit {
    Thread,
    Core,
    L2Cache,
    L3Cache,
    Numa,
    Socket,
    Node,
}

impl Unit {
    pub fn named(name: &str) -> Option<Self> {
        Some(match name {
            "hwthread" => Self::Thread,
            "core" | "l1cache" => Self::Core,
            "l2cache" => Self::L2Cache,
            "l3cache" => Self::L3Cache,
            "numa" => Self::Numa,
            "socket" | "package" => Self::Socket,
            "node" | "board" | "machine" => Self::Node,
            _ => return None,
        })
    }
}

/// A number for the unit of this kind that holds `cpu`, if the kernel says.
pub fn unit_of(unit: Unit, cpu: usize) -> Option<usize> {
    let folder = format!("/sys/devices/system/cpu/cpu{cpu}");
    let first_of = |list: &str| -> Option<usize> {
        let text = fs::read_to_string(format!("{folder}/{list}")).ok()?;
        text.trim().split([',', '-']).next()?.parse().ok()
    };
    let cache = |level| {
        let has_level = |index: &u8| first_of(&format!("cache/index{index}/level")) == Some(level);
        first_of(&format!("cache/index{}/shared_cpu_list", (0..8).find(has_level)?))
    };
    match unit {
        Unit::Thread | Unit::Core => first_of("topology/thread_siblings_list").or(Some(cpu)),
        Unit::L2Cache => cache(2),
        Unit::L3Cache => cache(3),
        Unit::Numa => fs::read_dir(&folder)
            .ok()?
            .find_map(|entry| entry.ok()?.file_name().to_str()?.strip_prefix("node")?.parse().ok()),
        Unit::Socket | Unit::Node => first_of("topology/core_siblings_list"),
    }
}

/// The size of the largest cache that a core has to itself, which is taken to be the second level.
pub fn private_cache_bytes() -> usize {
    /// For where the C library does not know.
    const USUAL: usize = 1 << 20;
    static BYTES: LazyLock<usize> = LazyLock::new(|| {
        // SAFETY: `sysconf` takes no pointer.
        let bytes = unsafe { libc::sysconf(libc::_SC_LEVEL2_CACHE_SIZE) };
        usize::try_from(bytes).ok().filter(|&bytes| bytes > 0).unwrap_or(USUAL)
    });
    *BYTES
}
