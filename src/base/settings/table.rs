//! Every setting: its field, and its row.

use super::Setting;
use super::values::{choose, parse_size, parse_switch, parse_topology};
use log::LevelFilter;
use std::fmt;
use std::time::Duration;

#[derive(Default)]
pub struct Settings {
    pub version: bool,
    pub info: bool,
    pub log: Option<LevelFilter>,
    pub least_heap: usize,
    pub abi: Option<Abi>,
    /// Whether each PE counts as a node of its own.
    pub isolate_pes: bool,
    /// Seconds that a peer may stay silent.
    pub network_timeout: Option<u64>,
    pub bootstrap: BootstrapSettings,
    pub fabric: FabricChoice,
    /// Whether RDMA cards do the job's atomics.
    pub nic_atomics: bool,
    /// Sockets, NUMA nodes in each, last-level caches in each of those, and cores for each cache.
    pub topology: Option<[u16; 4]>,
    pub gpu: GpuSettings,
    pub check: bool,
    pub check_seed: Option<u64>,
    pub check_continue: bool,
    /// Kinds and places of findings, which the checker parses.
    pub check_ignore: String,
    pub profile: Option<std::path::PathBuf>,
}

#[derive(Clone, Copy, Default)]
pub enum FabricChoice {
    #[default]
    Auto,
    Ucx,
    Ofi,
    Mock(MockSettings),
}

/// From `mock:SEED:FAILING_OPERATION:LOST_PACKET`. A number that is left out is 0.
#[derive(Clone, Copy, Default)]
pub struct MockSettings {
    pub seed: u64,
    /// Which of each worker's transfers and atomics fails, counted from 1.
    pub failing_operation: u64,
    /// Which of each worker's packets is lost, counted from 1.
    pub lost_packet: u64,
}

#[derive(Clone, Default)]
pub struct GpuSettings {
    pub heap_bytes: usize,
    pub backend: Backend,
    pub most_teams: usize,
    pub most_contexts: usize,
    /// `None` leaves the choice to the GPU's model.
    pub heap_kind: Option<HeapKind>,
}

/// How a job's processes find each other, and those that share a unique id reach its maker.
#[derive(Clone, Default)]
pub struct BootstrapSettings {
    pub interfaces: String,
    pub is_ipv6: Option<bool>,
    pub connect_timeout: Duration,
    pub join_timeout: Duration,
}

/// The type of memory that a GPU heap is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HeapKind {
    Uncached,
    FineGrained,
    /// Pinned, so that the host can load and store it on any vendor's GPU.
    Host,
}

pub const MOST_GPU_TEAMS: usize = 512;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Backend {
    #[default]
    Auto,
    Ipc,
    Ro,
}

/// The library whose header a program was built with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Abi {
    Native,
    Sandia,
    OpenMpi,
}

impl fmt::Display for Abi {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&format!("{self:?}").to_lowercase())
    }
}

pub const TABLE: &[Setting] = &[
    Setting {
        names: &["SHMEM_VERSION", "SMA_VERSION"],
        value: "any",
        default: "unset",
        help: "Print the library's version at start-up",
        apply: |settings, _| set(&mut settings.version, true),
    },
    Setting {
        names: &["SHMEM_INFO", "SMA_INFO"],
        value: "any",
        default: "unset",
        help: "Print these settings at start-up",
        apply: |settings, _| set(&mut settings.info, true),
    },
    Setting {
        names: &["SHMEM_DEBUG", "SMA_DEBUG"],
        value: "any",
        default: "unset",
        help: "Print debugging messages on standard error",
        apply: |settings, _| set(&mut settings.log, Some(LevelFilter::Debug)),
    },
    Setting {
        names: &["SHMEM_SYMMETRIC_SIZE", "SMA_SYMMETRIC_SIZE", "SHMEM_SYMMETRIC_HEAP_SIZE"],
        value: "size",
        default: "0",
        help: "Bytes that each PE's heap must be able to hold. Without it, the heap grows to the \
               PE's share of the node's memory",
        apply: |settings, text| set(&mut settings.least_heap, parse_size(text)?),
    },
    Setting {
        names: &["RUSHMEM_ABI"],
        value: "name",
        default: "auto",
        help: "Whose shmem.h the program was built with: native, sandia or openmpi",
        apply: |settings, text| {
            let choices = [
                ("auto", None),
                ("native", Some(Abi::Native)),
                ("rushmem", Some(Abi::Native)),
                ("sandia", Some(Abi::Sandia)),
                ("sos", Some(Abi::Sandia)),
                ("openmpi", Some(Abi::OpenMpi)),
                ("ompi", Some(Abi::OpenMpi)),
            ];
            set(
                &mut settings.abi,
                choose(text, &choices, "is not an ABI; use auto, native, sandia or openmpi")?,
            )
        },
    },
    Setting {
        names: &["RUSHMEM_CONDUIT"],
        value: "name",
        default: "auto",
        help: "auto: shared memory within a node, and the network between nodes. network: the network \
               to every other PE. ucx or ofi: the same, on that fabric",
        apply: |settings, text| {
            let choices = [
                ("auto", (false, FabricChoice::Auto)),
                ("network", (true, FabricChoice::Auto)),
                ("ucx", (true, FabricChoice::Ucx)),
                ("ofi", (true, FabricChoice::Ofi)),
            ];
            // `RUSHMEM_FABRIC` comes later in the table, and so overrides this.
            (settings.isolate_pes, settings.fabric) =
                choose(text, &choices, "is not a conduit; use auto, network, ucx or ofi")?;
            Ok(())
        },
    },
    Setting {
        names: &["RUSHMEM_FABRIC"],
        value: "name",
        default: "auto",
        help: "The library that joins nodes: auto, ucx, or ofi for libfabric. mock:SEED imitates an \
               RDMA card on one machine, for tests",
        apply: |settings, text| set(&mut settings.fabric, parse_fabric(text)?),
    },
    Setting {
        names: &["RUSHMEM_ATOMICS"],
        value: "name",
        default: "cpu",
        help: "What performs the atomics of a job on several nodes: cpu, or nic for the RDMA cards",
        apply: |settings, text| {
            let choices = [("cpu", false), ("nic", true)];
            set(&mut settings.nic_atomics, choose(text, &choices, "is not known; use cpu or nic")?)
        },
    },
    Setting {
        names: &["RUSHMEM_JOIN_TIMEOUT"],
        value: "seconds",
        default: "300",
        help: "How long the first PE to start waits for the last, on its node or in a job from a unique id",
        apply: |settings, text| set(&mut settings.bootstrap.join_timeout, parse_timeout(text)?),
    },
    Setting {
        names: &["RUSHMEM_NETWORK_TIMEOUT"],
        value: "seconds",
        default: "20",
        help: "How long a PE on another node may stay silent before the job ends; 0 for ever",
        apply: |settings, text| {
            let seconds = text.trim().trim_end_matches('s').trim_end().parse();
            let seconds: u64 = seconds.map_err(|_| "is not a whole number of seconds")?;
            set(&mut settings.network_timeout, Some(seconds).filter(|&seconds| seconds != 0))
        },
    },
    Setting {
        names: &["RUSHMEM_LAUNCHER"],
        value: "name",
        default: "auto",
        help: "What oshrun hands a job on several nodes to: auto, srun, openmpi or hydra",
        // Only oshrun reads it.
        apply: |_, _| Ok(()),
    },
    Setting {
        names: &["ROCSHMEM_HEAP_SIZE"],
        value: "size",
        default: "1G",
        help: "Bytes in each PE's GPU heap",
        apply: |settings, text| set(&mut settings.gpu.heap_bytes, parse_size(text)?),
    },
    Setting {
        names: &["ROCSHMEM_HEAP_ALLOCATOR_TYPE"],
        value: "name",
        default: "auto",
        help: "The GPU heap's memory: uncached or finegrained on AMD GPUs, or host for pinned host \
               memory on any GPU. coarsegrained, vmm_posix and vmm_fabric mean auto",
        apply: |settings, text| {
            let choices = [
                ("auto", None),
                ("uncached", Some(HeapKind::Uncached)),
                ("finegrained", Some(HeapKind::FineGrained)),
                ("host", Some(HeapKind::Host)),
                ("coarsegrained", None),
                ("vmmposix", None),
                ("vmmfabric", None),
            ];
            let problem = "is not a type of memory; use auto, uncached, finegrained or host";
            set(&mut settings.gpu.heap_kind, choose(text, &choices, problem)?)
        },
    },
    Setting {
        names: &["ROCSHMEM_BACKEND"],
        value: "name",
        default: "auto",
        help: "How kernels reach other PEs. auto: directly within a node, and by reverse offload \
               between nodes. ipc: directly. ro: by reverse offload. gda means auto",
        apply: |settings, text| {
            use Backend::*;
            let choices = [("auto", Auto), ("ipc", Ipc), ("ro", Ro), ("gda", Auto)];
            set(
                &mut settings.gpu.backend,
                choose(text, &choices, "is not a backend; use auto, ipc or ro")?,
            )
        },
    },
    Setting {
        names: &["ROCSHMEM_DISABLE_MIXED_IPC", "ROCSHMEM_RO_DISABLE_IPC"],
        value: "switch",
        default: "0",
        help: "1: use reverse offload within a node too, unless ROCSHMEM_BACKEND is ipc",
        apply: |settings, text| {
            let applies = parse_switch(text)? && settings.gpu.backend == Backend::Auto;
            let backend = if applies { Backend::Ro } else { settings.gpu.backend };
            set(&mut settings.gpu.backend, backend)
        },
    },
    Setting {
        names: &["RUSHMEM_SOCKET_IFNAME", "ROCSHMEM_BOOTSTRAP_SOCKET_IFNAME"],
        value: "list",
        default: "none",
        help: "Where the maker of a unique id listens: beginnings of interfaces' names, as in eno,ib. A \
               leading ^ excludes them, and = asks for whole names",
        apply: |settings, text| set(&mut settings.bootstrap.interfaces, text.trim().into()),
    },
    Setting {
        names: &["ROCSHMEM_BOOTSTRAP_SOCKET_FAMILY"],
        value: "name",
        default: "AF_UNSPEC",
        help: "The kind of address that it listens on: AF_INET, AF_INET6, or AF_UNSPEC for either",
        apply: |settings, text| {
            let choices = [("unspec", None), ("inet", Some(false)), ("inet6", Some(true))];
            let text = text.trim().to_lowercase();
            let problem = "is not a family; use AF_INET, AF_INET6 or AF_UNSPEC";
            set(
                &mut settings.bootstrap.is_ipv6,
                choose(text.trim_start_matches("af_"), &choices, problem)?,
            )
        },
    },
    Setting {
        names: &["ROCSHMEM_BOOTSTRAP_TIMEOUT"],
        value: "seconds",
        default: "5",
        help: "How long a PE tries to reach the process that made its unique id",
        apply: |settings, text| set(&mut settings.bootstrap.connect_timeout, parse_timeout(text)?),
    },
    Setting {
        names: &["ROCSHMEM_DEBUG_LEVEL"],
        value: "level",
        default: "warn",
        help: "version, env, info, api or trace: as SHMEM_VERSION, SHMEM_INFO, or RUSHMEM_LOG's info \
               and debug. none, error and warn add nothing",
        apply: |settings, text| {
            let (nothing, logs) = ((false, false, None), |level| (false, false, Some(level)));
            let choices = [
                ("none", nothing),
                ("error", nothing),
                ("warn", nothing),
                ("version", (true, false, None)),
                ("env", (false, true, None)),
                ("info", logs(LevelFilter::Info)),
                ("api", logs(LevelFilter::Debug)),
                ("trace", logs(LevelFilter::Debug)),
            ];
            // rocSHMEM's modifiers follow a colon.
            let level = text.split(':').next().unwrap_or_default();
            let (version, info, log) =
                choose(level, &choices, "is not a level; use warn, version, env, info or trace")?;
            settings.version |= version;
            settings.info |= info;
            settings.log = settings.log.max(log);
            Ok(())
        },
    },
    Setting {
        names: &["ROCSHMEM_MAX_NUM_TEAMS"],
        value: "number",
        default: "40",
        help: "How many rocSHMEM teams a PE can be in, besides the predefined ones",
        apply: |settings, text| {
            let count =
                text.trim().parse().ok().filter(|count| (1..=MOST_GPU_TEAMS).contains(count));
            set(&mut settings.gpu.most_teams, count.ok_or("is not a number from 1 to 512")?)
        },
    },
    Setting {
        names: &["ROCSHMEM_MAX_NUM_CONTEXTS"],
        value: "number",
        default: "65536",
        help: "How many contexts a PE's kernels can hold at once",
        apply: |settings, text| {
            let count = text.trim().parse().ok().filter(|&count| count <= 1 << 30);
            set(
                &mut settings.gpu.most_contexts,
                count.ok_or("is not a number from 0 to 1073741824")?,
            )
        },
    },
    Setting {
        names: &["RUSHMEM_TOPOLOGY"],
        value: "shape",
        default: "auto",
        help: "The node's shape, for collectives: 2x4x4x8 is 2 sockets of 4 NUMA nodes of 4 caches \
               of 8 cores, which PEs fill in order. auto: ask the kernel",
        apply: |settings, text| set(&mut settings.topology, parse_topology(text)?),
    },
    Setting {
        names: &["RUSHMEM_CHECK"],
        value: "switch",
        default: "0",
        help: "1: look for races, missing fences, deadlocks and other errors of the program",
        apply: |settings, text| set(&mut settings.check, parse_switch(text)?),
    },
    Setting {
        names: &["RUSHMEM_CHECK_CONTINUE"],
        value: "switch",
        default: "0",
        help: "1: the checker goes on after a finding, and ends with a summary and status 1",
        apply: |settings, text| set(&mut settings.check_continue, parse_switch(text)?),
    },
    Setting {
        names: &["RUSHMEM_CHECK_SEED"],
        value: "number",
        default: "random",
        help: "Repeats the order in which the checker delivered operations",
        apply: |settings, text| {
            let seed = text.trim().parse().map_err(|_| "is not a whole number")?;
            set(&mut settings.check_seed, Some(seed))
        },
    },
    Setting {
        names: &["RUSHMEM_CHECK_IGNORE"],
        value: "list",
        default: "none",
        help: "Kinds or places of findings that the checker lets pass, as in psync,race@halo.c:31",
        apply: |settings, text| set(&mut settings.check_ignore, text.into()),
    },
    Setting {
        names: &["RUSHMEM_PROFILE"],
        value: "folder",
        default: "unset",
        help: "Record a profile there, for `rushmem report`",
        apply: |settings, text| set(&mut settings.profile, Some(text.trim().into())),
    },
    Setting {
        names: &["RUSHMEM_LOG"],
        value: "level",
        default: "off",
        help: "Messages to print on standard error: off, info or debug. Overrides SHMEM_DEBUG",
        apply: |settings, text| {
            use LevelFilter::*;
            let choices = [
                ("off", Off),
                ("error", Error),
                ("warn", Warn),
                ("info", Info),
                ("debug", Debug),
                ("trace", Trace),
            ];
            let level = choose(text, &choices, "is not a level; use off, info or debug")?;
            set(&mut settings.log, Some(level).filter(|&level| level != Off))
        },
    },
];

fn parse_timeout(text: &str) -> Result<Duration, String> {
    let seconds = text
        .trim()
        .trim_end_matches('s')
        .trim_end()
        .parse::<u32>()
        .ok()
        .filter(|&seconds| seconds != 0);
    Ok(Duration::from_secs(seconds.ok_or("is not a positive whole number of seconds")?.into()))
}

/// A fabric's name. The mock's may be followed by `:SEED`, and then by `:FAILING_OPERATION`.
fn parse_fabric(text: &str) -> Result<FabricChoice, String> {
    use FabricChoice::*;
    const PROBLEM: &str = "is not a fabric; use auto, ucx or ofi";
    let mut parts = text.split(':');
    let mock = Mock(MockSettings::default());
    let choices = [("auto", Auto), ("ucx", Ucx), ("ofi", Ofi), ("libfabric", Ofi), ("mock", mock)];
    let choice = choose(parts.next().unwrap_or_default(), &choices, PROBLEM)?;
    let numbers: Result<Vec<u64>, _> = parts.map(|number| number.trim().parse()).collect();
    match (choice, numbers.as_deref()) {
        (_, Ok([])) => Ok(choice),
        (Mock(_), Ok(numbers)) if numbers.len() <= 3 => {
            let [seed, failing_operation, lost_packet] =
                [0, 1, 2].map(|index| numbers.get(index).copied().unwrap_or(0));
            Ok(Mock(MockSettings { seed, failing_operation, lost_packet }))
        }
        _ => Err(PROBLEM.into()),
    }
}

fn set<T>(field: &mut T, value: T) -> Result<(), String> {
    *field = value;
    Ok(())
}
