//! The one table of environment variables. It drives parsing and `SHMEM_INFO`.

use super::spelling;
use std::env;
use std::fmt::{self, Write};

pub struct Setting {
    /// The first of these that is set wins.
    pub names: &'static [&'static str],
    pub value: &'static str,
    /// A value, which is applied like any other, or one of `NO_VALUE`.
    pub default: &'static str,
    pub help: &'static str,
    apply: fn(&mut Settings, &str) -> Result<(), &'static str>,
}

#[derive(Default)]
pub struct Settings {
    pub version: bool,
    pub info: bool,
    /// A filter in `env_logger`'s syntax.
    pub log: Option<String>,
    pub least_heap: usize,
    pub abi: Option<Abi>,
    /// Whether each PE counts as a node of its own.
    pub isolate_pes: bool,
    /// Seconds that a peer may stay silent.
    pub network_patience: Option<u64>,
    pub gpu: GpuSettings,
    pub check: bool,
    pub check_seed: Option<u64>,
    /// Kinds of finding, which the checker parses.
    pub check_ignore: String,
    pub profile: Option<std::path::PathBuf>,
}

#[derive(Default)]
pub struct GpuSettings {
    pub heap_bytes: usize,
    pub backend: Backend,
    pub most_teams: usize,
    pub most_contexts: usize,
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

fn parse_abi(text: &str) -> Result<Option<Abi>, &'static str> {
    match text.to_lowercase().replace([' ', '-', '_'], "").trim() {
        "auto" => Ok(None),
        "native" | "rushmem" => Ok(Some(Abi::Native)),
        "sandia" | "sos" => Ok(Some(Abi::Sandia)),
        "openmpi" | "ompi" => Ok(Some(Abi::OpenMpi)),
        _ => Err("is not an ABI; use auto, native, sandia or openmpi"),
    }
}

fn parse_switch(text: &str) -> Result<bool, &'static str> {
    match text.trim().to_lowercase().as_str() {
        "1" | "on" | "yes" | "true" => Ok(true),
        "0" | "off" | "no" | "false" => Ok(false),
        _ => Err("is not a switch; use 1 or 0"),
    }
}

const NO_VALUE: [&str; 3] = ["unset", "none", "random"];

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
        apply: |settings, _| set(&mut settings.log, Some("debug".into())),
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
        apply: |settings, text| set(&mut settings.abi, parse_abi(text)?),
    },
    Setting {
        names: &["RUSHMEM_CONDUIT"],
        value: "name",
        default: "auto",
        help: "auto: shared memory within a node and UCX between nodes. ucx: UCX to every other PE",
        apply: |settings, text| match text.trim().to_lowercase().as_str() {
            name @ ("auto" | "ucx") => set(&mut settings.isolate_pes, name == "ucx"),
            _ => Err("is not a conduit; use auto or ucx"),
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
        names: &["ROCSHMEM_BACKEND"],
        value: "name",
        default: "auto",
        help: "How kernels reach other PEs. auto: directly within a node, and by reverse offload \
               between nodes. ipc: directly. ro: by reverse offload",
        apply: |settings, text| match text.trim().to_lowercase().as_str() {
            "auto" => set(&mut settings.gpu.backend, Backend::Auto),
            "ipc" => set(&mut settings.gpu.backend, Backend::Ipc),
            "ro" => set(&mut settings.gpu.backend, Backend::Ro),
            "gda" => set(&mut settings.gpu.backend, Backend::Gda),
            _ => Err("is not a backend; use auto, ipc or ro"),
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
        help: "Kinds of finding that the checker lets pass, as in race,psync",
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
        apply: |settings, text| match text.trim().parse::<log::LevelFilter>() {
            Ok(log::LevelFilter::Off) => set(&mut settings.log, None),
            Ok(level) => set(&mut settings.log, Some(level.to_string())),
            Err(_) => Err("is not a level; use off, info or debug"),
        },
    },
];

fn set<T>(field: &mut T, value: T) -> Result<(), &'static str> {
    *field = value;
    Ok(())
}

/// The words that values are made of, for suggestions.
const WORDS: &str = "auto native sandia openmpi ucx on off yes no true false info debug";

impl Setting {
    fn refusal(&self, name: &str, text: &str, problem: &str) -> String {
        let accepted = |word: &&str| (self.apply)(&mut Settings::default(), word).is_ok();
        let slips = text.trim().len().div_ceil(3);
        let meant = spelling::nearest(text, WORDS.split(' ').filter(accepted), slips);
        let suggestion = meant.map(|word| format!(" (did you mean {word}?)")).unwrap_or_default();
        format!("{name}={text:?} {problem}{suggestion}")
    }

    /// A blank value counts as unset, except where any value will do.
    fn current(&self) -> Option<(&'static str, String)> {
        self.names.iter().find_map(|&name| {
            let text = env::var_os(name)?.to_string_lossy().into_owned();
            (self.value == "any" || !text.trim().is_empty()).then_some((name, text))
        })
    }
}

impl Settings {
    pub fn from_environment() -> Result<Self, String> {
        let mut settings = Self::default();
        for setting in TABLE.iter().filter(|it| !NO_VALUE.contains(&it.default)) {
            (setting.apply)(&mut settings, setting.default).expect("a default is a valid value");
        }
        for setting in TABLE {
            if let Some((name, text)) = setting.current() {
                (setting.apply)(&mut settings, &text)
                    .map_err(|problem| setting.refusal(name, &text, problem))?;
            }
        }
        Ok(settings)
    }
}

/// A warning for each variable that is nearly a setting. Others may be an installation's own.
pub fn misspelt_names() -> impl Iterator<Item = String> {
    // The launcher's own, and one that module files set.
    const NOT_SETTINGS: [&str; 2] = ["RUSHMEM_JOB", "RUSHMEM_VERSION"];
    env::vars_os().filter_map(|(name, _)| {
        let (name, known) = (name.to_str()?, TABLE.iter().flat_map(|it| it.names).copied());
        let is_ours = ["RUS", "SHMEM"].iter().any(|it| name.to_uppercase().starts_with(it));
        if !is_ours || known.clone().chain(NOT_SETTINGS).any(|it| it == name) {
            return None;
        }
        let meant = spelling::nearest(name, known, name.len().saturating_sub(6) / 3)?;
        Some(format!("ignoring {name}, which is not a setting (did you mean {meant}?)"))
    })
}

/// Every setting with its present value, for `SHMEM_INFO`.
pub fn describe() -> String {
    let mut text = String::new();
    for setting in TABLE {
        let Setting { names, value, default, help, .. } = setting;
        let now = setting.current().map_or(default.to_string(), |(_, text)| format!("{text:?}"));
        let _ = writeln!(text, "{} ({value}): {now}\n    {help}.", names.join(", "));
    }
    text
}

/// A number, then an optional `k`, `m`, `g` or `t` after which anything is ignored.
pub fn parse_size(text: &str) -> Result<usize, &'static str> {
    const NOT_A_SIZE: &str = "is not a size; write a number of bytes such as 512M or 1.5G";
    let text = text.trim().to_ascii_lowercase();
    let in_number = |c: char| c.is_ascii_digit() || ".e+".contains(c);
    let (number, unit) = text.split_at(text.find(|c| !in_number(c)).unwrap_or(text.len()));
    let number: f64 = number.parse().map_err(|_| NOT_A_SIZE)?;
    let power = match unit.trim_start().chars().next() {
        None => 0,
        Some(letter) => "bkmgt".find(letter).ok_or(NOT_A_SIZE)?,
    };
    let bytes = (number * 1024f64.powi(power as i32)).ceil();
    if bytes > (1u64 << 47) as f64 {
        return Err("is more than the 128 TiB that a process can address");
    }
    Ok(bytes as usize)
}

#[cfg(test)]
mod tests {
    use super::parse_size;

    #[test]
    fn sizes_as_the_standard_and_people_write_them() {
        for (text, bytes) in [
            ("20m", 20971520),
            ("3.1M", 3250586),
            (".5m", 524288),
            ("20kk", 20480),
            ("1GiB", 1 << 30),
            (" 2g \r\n", 2 << 30),
            ("2 GB", 2 << 30),
            ("1T", 1 << 40),
            ("100 bytes", 100),
            ("1e9", 1_000_000_000),
            ("0", 0),
        ] {
            assert_eq!(parse_size(text), Ok(bytes), "{text:?}");
        }
    }

    #[test]
    fn other_text_is_refused() {
        for text in ["abc", "-1M", "M", "1,5G", "20x", "1..2", "inf", "0x100", "1e400", "999999T"] {
            assert!(parse_size(text).is_err(), "{text:?}");
        }
    }
}
