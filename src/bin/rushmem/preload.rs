//! `rushmem preload`: running a program that was built for another OpenSHMEM.

use crate::inspect;
use rushmem::sys::process;
use std::env;
use std::ffi::{OsStr, OsString};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;

/// The stand-ins keep the original from loading, or from being missed. Preloading wins where the
/// program's own search path finds the original first.
pub fn redirect(command: &mut Command) -> Result<(), String> {
    let stand_ins = process::install_prefix()?.join("lib/rushmem/compat");
    let mut folders =
        env::join_paths([stand_ins]).map_err(|_| "install under a path with no colon")?;
    let others = env::var_os("LD_LIBRARY_PATH").filter(|others| !others.is_empty());
    folders.extend(others.iter().flat_map(|others| [OsStr::new(":"), others]));
    // Last, so that a profiling tool stays in front. By name, through a link among the stand-ins,
    // because the loader would split a path at its spaces.
    let mut preloaded = env::var_os("LD_PRELOAD").unwrap_or_default();
    preloaded.push(" librushmem.so.0");
    command.env("LD_LIBRARY_PATH", folders).env("LD_PRELOAD", preloaded);
    Ok(())
}

/// Returns only to say why it could not.
pub fn exec(program: &OsStr, arguments: &[OsString]) -> String {
    let mut command = Command::new(program);
    if let Err(problem) = redirect(&mut command) {
        return problem;
    }
    if let Some(Err(problem)) = find(program).map(|path| inspect::refuse_unloadable(&path)) {
        eprintln!("rushmem: {problem}");
        std::process::exit(1);
    }
    format!("cannot run {program:?}: {}", command.args(arguments).exec())
}

/// The file that a shell would run.
pub fn find(program: &OsStr) -> Option<PathBuf> {
    if program.as_encoded_bytes().contains(&b'/') {
        return Some(program.into());
    }
    process::path_folders()
        .into_iter()
        .map(|folder| folder.join(program))
        .find(|path| path.is_file())
}
