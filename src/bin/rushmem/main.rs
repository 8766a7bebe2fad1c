//! Runs programs that were built for another OpenSHMEM, and inspects programs, jobs and profiles.

mod inspect;
mod installation;
mod report;
mod waits;

use rushmem::abi::vendor;
use rushmem::sys::settings::Settings;
use rushmem::sys::{NAME, process};
use std::collections::BTreeSet;
use std::env;
use std::ffi::{OsStr, OsString};
use std::io::Write;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

const HELP: &str = "\
Usage: rushmem preload PROGRAM [ARGUMENT...]
           Runs a program built for Open MPI or Sandia OpenSHMEM on rushmem instead.
           Put it after the launcher: oshrun -n 4 rushmem preload ./app
       rushmem info [PROGRAM]
           Says which ABI a program has and whether rushmem has every symbol that it needs.
           With no program, prints the version, the settings, and which of UCX, PMIx, HIP and CUDA load.
       rushmem waits [PID]
           Says who waits for what in the running job of a launcher or a PE, or in all your jobs.
       rushmem report DIR [-o OUT]
           Sums up the profile that `oshrun --profile DIR` recorded, and writes report.html and
           trace.json in OUT, or else in DIR.
";

fn main() -> ExitCode {
    let words: Vec<_> = env::args_os().skip(1).collect();
    let outcome = match (words.first().and_then(|word| word.to_str()), words.get(1..)) {
        (Some("-h" | "--help" | "help"), _) => show(HELP),
        (Some("-V" | "--version"), _) => show(&format!("{NAME}\n")),
        (Some("info"), Some([])) => installation::describe().and_then(|it| show(&it)),
        (Some("info"), Some([program])) => info(program),
        (Some("waits" | "report"), Some([help])) if help == "-h" || help == "--help" => show(HELP),
        (Some("waits"), Some(pid @ ([] | [_]))) => {
            waits::describe(pid.first().map(AsRef::as_ref)).and_then(|it| show(&it))
        }
        (Some("report"), Some([folder])) => report(folder, folder),
        (Some("report"), Some([folder, flag, output])) if flag == "-o" => report(folder, output),
        (Some("report"), Some([flag, output, folder])) if flag == "-o" => report(folder, output),
        (Some("preload"), Some([program, arguments @ ..])) => {
            eprintln!("rushmem: {}", preload(program, arguments));
            return ExitCode::from(127);
        }
        _ => {
            eprint!("{HELP}");
            return ExitCode::from(2);
        }
    };
    outcome.map_or_else(
        |problem| {
            eprintln!("rushmem: {problem}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn show(text: &str) -> Result<(), String> {
    std::io::stdout().write_all(text.as_bytes()).map_err(|error| format!("cannot print: {error}"))
}

fn report(folder: &OsStr, output: &OsStr) -> Result<(), String> {
    show(&report::make(folder.as_ref(), output.as_ref())?)
}

/// The stand-ins keep the original from loading, or from being missed. Preloading wins where the
/// program's own search path finds the original first.
fn redirect(command: &mut Command) -> Result<(), String> {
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
fn preload(program: &OsStr, arguments: &[OsString]) -> String {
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
fn find(program: &OsStr) -> Option<PathBuf> {
    if program.as_encoded_bytes().contains(&b'/') {
        return Some(program.into());
    }
    let folders = env::var_os("PATH").unwrap_or_default();
    env::split_paths(&folders).map(|folder| folder.join(program)).find(|path| path.is_file())
}

fn info(program: &OsStr) -> Result<(), String> {
    let here = Path::new(".").join(program);
    let path = if here.is_file() { here } else { find(program).unwrap_or(here) };
    let objects = inspect::with_libraries(&path, redirect)?;
    let needed: BTreeSet<_> = vendor::imports(&objects).collect();
    if needed.is_empty() {
        return Err(format!(
            "{} imports no OpenSHMEM routine. If it loads them later, as Python does, name the \
             library that calls them; if it was linked statically, rebuild it with oshcc",
            path.display()
        ));
    }
    let abi = match Settings::from_environment()?.abi {
        Some(abi) => Ok(format!("{abi} (from RUSHMEM_ABI)")),
        None => vendor::identify(&objects).map(|abi| abi.to_string()),
    };
    println!("ABI: {}", abi.as_deref().unwrap_or("unknown"));
    let exported = vendor::exported_names();
    let missing: Vec<_> =
        needed.iter().copied().filter(|&it| !exported.iter().any(|name| name == it)).collect();
    match missing.len() {
        0 => println!("Symbols: all {} covered", needed.len()),
        count => println!("Symbols: {count} of {} missing: {}", needed.len(), missing.join(" ")),
    }
    vendor::refuse_fortran(&objects).and(abi)?;
    if missing.is_empty() { Ok(()) } else { Err("the program cannot run on rushmem".into()) }
}
