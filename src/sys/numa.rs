//! Keeping shared memory on its owner's NUMA node, whichever process touches it first.

use super::cpus;
use std::ffi::{c_int, c_ulong};
use std::fs;
use std::ops::Range;

/// Linux 5.15.
const MPOL_PREFERRED_MANY: c_int = 5;
/// The most that the kernel can be built for.
const MAX_NODES: usize = 1024;
const WORD_BITS: usize = c_ulong::BITS as usize;

pub struct Policy {
    mode: c_int,
    nodes: [c_ulong; MAX_NODES / WORD_BITS],
}

impl Policy {
    /// The nodes that the user chose for this thread, as with `numactl`, or else those of the
    /// processors that it may run on. `None` if the kernel has no NUMA.
    pub fn of_this_thread() -> Option<Self> {
        let mut policy = Self { mode: libc::MPOL_DEFAULT, nodes: Default::default() };
        let Self { mode, nodes } = &mut policy;
        // SAFETY: the mask has `MAX_NODES` bits, and no address is asked about.
        let result = unsafe {
            libc::syscall(
                libc::SYS_get_mempolicy,
                &raw mut *mode,
                nodes.as_mut_ptr(),
                MAX_NODES,
                0,
                0,
            )
        };
        if result != 0 {
            return None;
        }
        if nodes.iter().all(|&word| word == 0) {
            let own = nodes_of(&cpus::allowed());
            own.iter().for_each(|node| nodes[node / WORD_BITS] |= 1 << (node % WORD_BITS));
            *mode = if own.len() > 1 { MPOL_PREFERRED_MANY } else { libc::MPOL_PREFERRED };
        }
        Some(policy)
    }

    /// Decides where the pages of a shared file that are mapped at `pages` will be allocated. The
    /// file keeps the policy, so it binds every process. If the kernel refuses, the first to touch
    /// a page decides.
    pub fn apply(&self, pages: &Range<usize>) {
        let (start, len, nodes) = (pages.start, pages.len(), self.nodes.as_ptr());
        // SAFETY: the kernel reads one bit fewer than it is told, and changes no contents.
        unsafe { libc::syscall(libc::SYS_mbind, start, len, self.mode, nodes, MAX_NODES + 1, 0) };
    }
}

fn nodes_of(cpus: &[usize]) -> Vec<usize> {
    let list = |name: &str| {
        let text = fs::read_to_string(format!("/sys/devices/system/node/{name}"));
        parse_list(&text.unwrap_or_default())
    };
    let mut nodes = list("online");
    if nodes.len() > 1 {
        nodes.retain(|node| {
            list(&format!("node{node}/cpulist")).iter().any(|cpu| cpus.contains(cpu))
        });
    }
    nodes
}

/// The numbers in a list such as `0-3,8`.
pub fn parse_list(text: &str) -> Vec<usize> {
    let run = |text: &str| {
        let (first, last) = text.split_once('-').unwrap_or((text, text));
        Some(first.parse().ok()?..=last.parse().ok()?)
    };
    text.trim().split(',').filter_map(run).flatten().collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn lists_have_runs_and_may_be_empty() {
        assert_eq!(super::parse_list("0-2,8,10-11\n"), [0, 1, 2, 8, 10, 11]);
        assert_eq!(super::parse_list("\n"), [0; 0]);
    }
}
