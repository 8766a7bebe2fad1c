//! A profile on disk: a folder with one JSON file for each PE.
//!
//! Later releases must keep reading these. A new field needs `#[serde(default)]`; any other change
//! needs a new `VERSION` and a reader for the old one. Times are nanoseconds since init.

use serde::{Deserialize, Serialize};

pub const VERSION: u32 = 1;

pub fn file_name(pe: usize) -> String {
    format!("pe-{pe}.json")
}

pub fn pe_of_file(name: &str) -> Option<usize> {
    name.strip_prefix("pe-")?.strip_suffix(".json")?.parse().ok()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Category {
    Put,
    Get,
    Atomic,
    /// Fence, quiet, and making or destroying a context.
    Order,
    Wait,
    Lock,
    Collective,
}

impl Category {
    pub const ALL: [Self; 7] =
        [Self::Put, Self::Get, Self::Atomic, Self::Order, Self::Wait, Self::Lock, Self::Collective];

    /// Whether its time depends on what other PEs do.
    pub fn is_waiting(self) -> bool {
        self >= Self::Wait
    }
}

#[derive(Serialize, Deserialize)]
pub struct PeProfile {
    pub format_version: u32,
    /// The same in all the files of one run.
    pub run: String,
    /// Milliseconds since 1970.
    pub started: u64,
    pub command: String,
    pub pe: usize,
    pub n_pes: usize,
    pub elapsed: u64,
    /// The part of that for which `shmem_pcontrol` had profiling off.
    #[serde(default)]
    pub paused: u64,
    /// Whether the PE reached the end of finalize.
    pub finished: bool,
    pub sites: Vec<SiteTotals>,
    pub peers: Vec<Peer>,
    /// Puts, gets and atomics by size: entry k counts those of 2^k to 2^(k+1) - 1 bytes.
    pub sizes: Vec<u64>,
    pub bin_width: u64,
    /// The time in each bin of the run, in the order of `Category::ALL`.
    pub bins: Vec<[u64; 7]>,
    /// The longest calls.
    pub events: Vec<Event>,
    /// Calls that had not returned.
    pub open_calls: Vec<Event>,
}

impl PeProfile {
    /// The time for which calls were recorded.
    pub fn profiled(&self) -> u64 {
        self.elapsed.saturating_sub(self.paused)
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct SiteTotals {
    pub routine: String,
    pub place: String,
    pub category: Category,
    pub calls: u64,
    pub bytes: u64,
    pub time: u64,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Peer {
    pub pe: usize,
    /// Bytes that this PE's calls moved to it, and from it.
    pub sent: u64,
    pub fetched: u64,
    /// Time in collectives to which it came last.
    pub awaited: u64,
}

/// An index into `sites`, a thread, the start and the duration.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Event(pub u32, pub u32, pub u64, pub u64);
