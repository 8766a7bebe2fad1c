//! Every setting: its field, and its row.

use super::Setting;
use super::values::{choose, parse_size, parse_switch};
use log::LevelFilter;
use std::fmt;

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
    pub network_patience: Option<u64>,
    pub gpu: GpuSettings,
    pub check: bool,
    pub check_seed: Option<u64>,
    pub check_continue: bool,
    /// Kinds and places of findings, which the checker parses.
    pub check_ignore: String,
    pub profile: Option<std::path::PathBuf>,
}

#[derive(Default)]
pub struct GpuSettings {
    pub heap_bytes: usize,
    pub backend: Backend,
    pub most_teams: usize,
    pub most_contexts: usize,
    /// `None` leaves the choice to the GPU's model.
    pub heap_kind: Option<HeapKind>,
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
    /// rocSHMEM has it, so it must not stop a program that uses no GPU.
    Gda,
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
        help: "auto: shared memory within a node and UCX between nodes. ucx: UCX to every other PE",
        apply: |settings, text| {
            let choices = [("auto", false), ("ucx", true)];
            set(
                &mut settings.isolate_pes,
                choose(text, &choices, "is not a conduit; use auto or ucx")?,
            )
        },
    },
    Setting {
        names: &["RUSHMEM_NETWORK_TIMEOUT"],
        value: "seconds",
        default: "20",
        help: "How long a PE on another node may stay silent before the job ends; 0 for ever",
        apply: |settings, text| {
            let seconds = text.trim().trim_end_matches('s').trim_end().parse();
            let seconds: u64 = seconds.map_err(|_| "is not a whole number of seconds")?;
            set(&mut settings.network_patience, Some(seconds).filter(|&seconds| seconds != 0))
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
               between nodes. ipc: directly. ro: by reverse offload",
        apply: |settings, text| {
            use Backend::*;
            let choices = [("auto", Auto), ("ipc", Ipc), ("ro", Ro), ("gda", Gda)];
            set(
                &mut settings.gpu.backend,
                choose(text, &choices, "is not a backend; use auto, ipc or ro")?,
            )
        },
    },
    Setting {
        names: &["ROCSHMEM_MAX_NUM_TEAMS"],
        value: "number",
        default: "40",
        help: "How many rocSHMEM teams a PE can be in, counting the world",
        apply: |settings, text| {
            let count = text.trim().parse().ok().filter(|it| (1..=MOST_GPU_TEAMS).contains(it));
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

fn set<T>(field: &mut T, value: T) -> Result<(), String> {
    *field = value;
    Ok(())
}
