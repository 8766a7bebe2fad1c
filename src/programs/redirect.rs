//! Making a program that was built for another OpenSHMEM load this one.

use crate::sys::process;
use std::env;
use std::ffi::{OsStr, OsString};
use std::process::Command;

/// What a program needs in order to run on this library, from least to most.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
pub enum Redirection {
    None,
    /// Libraries of the originals' names, which keep those from loading or from being missed.
    StandIns,
    /// Also a preload, for a program whose own search path finds the original first.
    Preload,
}

/// An original that loads all the same would run each PE as a job of its own. Each stops instead,
/// and prints the value, when a setting that only it reads is invalid.
const STOP_ORIGINALS: [&str; 2] = ["OMPI_MCA_spml", "SHMEM_BOUNCE_SIZE"];
/// Open MPI would split it at a comma.
const REMEDY: &str =
    "this program did not load rushmem; put `rushmem preload` before it or rebuild it with oshcc";

/// The value that the command would get.
fn variable(command: &Command, name: &str) -> OsString {
    let own = command.get_envs().find(|(set, _)| *set == name);
    own.map_or_else(|| env::var_os(name), |(_, value)| value.map(Into::into)).unwrap_or_default()
}

impl Redirection {
    /// Call it after setting the command's other variables.
    pub fn apply(self, command: &mut Command) -> Result<(), String> {
        if self == Self::None {
            return Ok(());
        }
        let stand_ins = process::install_prefix()?.join("lib/rushmem/compat");
        let mut folders =
            env::join_paths([stand_ins]).map_err(|_| "install under a path with no colon")?;
        let others = variable(command, "LD_LIBRARY_PATH");
        if !others.is_empty() {
            folders.extend([OsStr::new(":"), &others]);
        }
        command.env("LD_LIBRARY_PATH", folders);
        if self == Self::StandIns {
            command.envs(STOP_ORIGINALS.map(|name| (name, REMEDY)));
        } else {
            // Last, so that a profiling tool stays in front. By name, through a link among the
            // stand-ins, because the loader would split a path at its spaces.
            let mut preloaded = variable(command, "LD_PRELOAD");
            preloaded.push(" librushmem.so.0");
            command.env("LD_PRELOAD", preloaded);
        }
        Ok(())
    }
}
