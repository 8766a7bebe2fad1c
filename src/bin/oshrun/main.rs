//! The launcher. On one node it needs no daemon: PEs find each other through memory it hands them.
//! A job on other hosts, or one that uses MPI too, goes to a launcher that can start it.

mod binding;
mod handed_over;
mod handover;
mod hosts;
mod launchers;
mod linkage;
mod options;
mod output;
mod pe;
mod placement;
mod slurm;
mod supervisor;
mod topology;

use handover::Handover;
use linkage::Needs;
use options::{Options, Owner, Request};
use placement::{Nodes, Placement};
use rushmem::internal::boot::job::MAX_PES;
use rushmem::internal::programs::redirect::Redirection;
use rushmem::internal::sys::limits;
use std::ffi::OsString;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Command, ExitCode};
use std::{env, fs};

/// Sandia's `oshrun` gives its whole line to the command that this names.
const SANDIAS_LAUNCHER: &str = "OSHRUN_LAUNCHER";

fn main() -> ExitCode {
    let line: Vec<_> = env::args_os().skip(1).collect();
    let launcher = env::var(SANDIAS_LAUNCHER).unwrap_or_default();
    let outcome = match (&line[..], &launcher.split_whitespace().collect::<Vec<_>>()[..]) {
        ([option, words @ ..], _) if option == handed_over::OPTION => handed_over::exec(words),
        (_, [launcher, options @ ..]) => pass_whole_line(launcher, options, &line),
        _ => execute(&line, true),
    };
    ExitCode::from(outcome.unwrap_or_else(|problem| {
        eprintln!("oshrun: {problem}");
        2
    }))
}

fn pass_whole_line(launcher: &str, options: &[&str], line: &[OsString]) -> Result<u8, String> {
    let mut command = Command::new(launcher);
    Redirection::StandIns.apply(command.args(options).args(line).env_remove(SANDIAS_LAUNCHER))?;
    Err(format!("cannot run {launcher:?}, from {SANDIAS_LAUNCHER}: {}", command.exec()))
}

fn execute(line: &[OsString], may_read_file: bool) -> Result<u8, String> {
    match options::parse(line)? {
        Request::Run(options) => run(line, *options),
        Request::Print(text) => {
            print!("{text}");
            Ok(0)
        }
        Request::ReadPrograms(path, at) if may_read_file => {
            execute(&[&line[..at.start], &line[at.end..], &read_programs(&path)?].concat(), false)
        }
        Request::ReadPrograms(path, _) => Err(format!("{path:?} is a second file of programs")),
    }
}

/// A file's lines as one command line, with colons between them.
fn read_programs(path: &Path) -> Result<Vec<OsString>, String> {
    let bytes = fs::read(path).map_err(|error| format!("cannot read {path:?}: {error}"))?;
    let lines = hosts::lines(&bytes).map_err(|problem| format!("{path:?}, {problem}"))?;
    let lines = lines.iter().map(|(_, line)| line.split_whitespace().map(Into::into).collect());
    let lines: Vec<Vec<_>> = lines.filter(|words: &Vec<OsString>| !words.is_empty()).collect();
    Ok(lines.join(&OsString::from(":")))
}

fn run(line: &[OsString], mut options: Options) -> Result<u8, String> {
    let from_variable = || options::parse_count(&env::var("MPIEXEC_TIMEOUT").ok()?);
    options.timeout = options.timeout.or_else(from_variable);
    let (options, placement) = (&options, &Placement::of(&options)?);
    let (n_pes, is_local) = (placement.n_pes, matches!(placement.nodes, Nodes::ThisOne));
    if is_local && n_pes > MAX_PES {
        return Err(format!(
            "{n_pes} PEs are more than the {MAX_PES} that one node may have; name more hosts with -H"
        ));
    }
    if let Some(pe) = options.streams.reader.filter(|&pe| pe >= n_pes) {
        return Err(format!("--stdin {pe} is not one of the job's {n_pes} PEs"));
    }
    if options.reports_hosts {
        eprintln!("oshrun: {placement}");
    }
    let plan = if is_local { plan(options, n_pes)? } else { Vec::new() };
    let needs = &match Needs::of(options) {
        Ok(needs) => needs,
        // The message has the library's prefix, since the library makes the same refusal.
        Err(refusal) => {
            eprintln!("rushmem: {refusal}");
            return Ok(1);
        }
    };
    options.streams.prepare()?;
    // One process is a whole MPI job by itself.
    if is_local && (needs.mpi.is_none() || n_pes == 1) {
        mention_ignored(options, None);
        return Ok(supervisor::run(options, n_pes, &needs.redirections, &plan));
    }
    let (kind, path) = match &needs.mpi {
        Some(mpi) => launchers::find_for(mpi)?,
        None => launchers::find()?,
    };
    Handover { line, options, placement, needs }.exec(kind, &path)
}

/// The processors of each of this node's PEs. The list is empty, and nothing is bound, if the PEs
/// outnumber a cgroup's quota, since a quota does not say which processors to use.
fn plan(options: &Options, n_pes: usize) -> Result<Vec<Vec<usize>>, String> {
    if !options.binding.is_given() && limits::processors().is_some_and(|quota| n_pes > quota) {
        return Ok(Vec::new());
    }
    options.binding.plan(n_pes, topology::Processors::allowed())
}

/// Names the options that were for a launcher other than the one in use.
fn mention_ignored(options: &Options, in_use: Option<Owner>) {
    for owner in [Owner::OpenMpi, Owner::Hydra] {
        let own = options.for_launcher.iter().filter(|option| option.owner == owner);
        let names: std::collections::BTreeSet<_> =
            own.map(|option| option.words[0].display().to_string()).collect();
        if Some(owner) != in_use && !names.is_empty() && !options.is_quiet {
            let names = Vec::from_iter(names).join(" and ");
            eprintln!("oshrun: ignoring {names}, since this job does not go to {owner}");
        }
    }
}
