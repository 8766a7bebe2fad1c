//! Where on its node each PE runs, and from that whether a group meets in a tree.

use super::tree::Location;
use crate::boot::LocalPe;
use crate::sys::cpus;
use crate::sys::topology::{Unit, unit_of};

/// Up to this many members, reading every other's slot takes less time than a tree's extra steps.
const FLAT_UP_TO: usize = 16;

/// What a PE publishes in one word.
#[derive(Clone, Copy, Default)]
pub struct Published {
    pub location: Location,
    /// Whether the user gave the node's shape.
    is_described: bool,
}

impl Published {
    /// `shape` is the value of `RUSHMEM_TOPOLOGY`.
    pub fn of(me: &LocalPe, shape: Option<[u16; 4]>) -> Self {
        if let Some(shape) = shape {
            let [_, numa_nodes, caches, cores] = shape.map(usize::from);
            let sizes = [numa_nodes * caches * cores, caches * cores, cores];
            let location = sizes.map(|size| (me.local_rank / size) as u16);
            return Self { location, is_described: true };
        }
        if me.job.records().len() <= FLAT_UP_TO {
            return Self::default();
        }
        // A PE that may run in several units of a kind counts as in one more, with the others like it.
        let cpus = cpus::allowed();
        let holding = |unit| {
            let number = unit_of(unit, *cpus.first()?)?;
            (unit_of(unit, *cpus.last()?)? == number).then_some(number as u16)
        };
        let units = [Unit::Socket, Unit::Numa, Unit::L3Cache];
        Self { location: units.map(|unit| holding(unit).unwrap_or(u16::MAX)), is_described: false }
    }

    pub fn to_word(self) -> u64 {
        let [socket, numa_node, cache] = self.location;
        zerocopy::transmute!([socket, numa_node, cache, self.is_described.into()])
    }

    pub fn from_word(word: u64) -> Self {
        let [socket, numa_node, cache, is_described]: [u16; 4] = zerocopy::transmute!(word);
        Self { location: [socket, numa_node, cache], is_described: is_described != 0 }
    }
}

/// Whether `size` members meet in a tree. All of them get the same answer.
///
/// Where PEs share processors, each step of a tree would wait for a change of process. A shape
/// that the user gave is followed even so, by any group that spans caches.
pub fn wants_tree(me: &LocalPe, size: usize, published: impl Fn(usize) -> Published) -> bool {
    let first = published(0);
    if first.is_described {
        return size > FLAT_UP_TO
            || (1..size).any(|rank| published(rank).location != first.location);
    }
    size > FLAT_UP_TO && me.job.records().len() <= me.job.offered_processors()
}
