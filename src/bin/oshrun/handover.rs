//! Says the same job in another launcher's words, and becomes that launcher.

use crate::hosts::Host;
use crate::launchers::{self, Kind};
use crate::options::{Binding, Options};
use rushmem::boot::ticket;
use std::env;
use std::ffi::OsString;
use std::os::unix::process::CommandExt;
use std::process::Command;

/// Open MPI passes other hosts only the variables that it is told to. The others pass them all.
const PASSED_PREFIXES: [&str; 5] = ["SHMEM_", "SMA_", "RUSHMEM_", "UCX_", "LD_"];

/// Returns only to say why it could not.
pub fn exec(options: &Options) -> String {
    let (kind, path) = match launchers::find() {
        Ok(found) => found,
        Err(problem) => return problem,
    };
    let Options { program, arguments, .. } = options;
    if program.as_encoded_bytes().starts_with(b"-") {
        return format!("{path:?} would take {program:?} for an option; write its path");
    }
    if !matches!(kind, Kind::Srun(_)) && arguments.iter().any(|argument| argument == ":") {
        return format!(
            "{path:?} would start a second program at the argument \":\"; use a script"
        );
    }
    let mut command = Command::new(&path);
    match kind {
        Kind::Srun(plugin) => for_srun(&mut command, options, plugin),
        Kind::OpenMpi => for_open_mpi(&mut command, options),
        Kind::Hydra => for_hydra(&mut command, options),
    }
    if kind != Kind::OpenMpi {
        options.mention_ignored_mca();
    }
    command.env_remove(ticket::VARIABLE).arg(program).args(arguments);
    format!("cannot run {path:?}: {}", command.exec())
}

fn with_slots(hosts: &[Host]) -> String {
    hosts.iter().map(|it| format!("{}:{}", it.name, it.slots)).collect::<Vec<_>>().join(",")
}

fn for_srun(command: &mut Command, options: &Options, plugin: &str) {
    let Options { n_pes, hosts, .. } = options;
    command.args([format!("--mpi={plugin}"), format!("--ntasks={n_pes}")]);
    command.args(["--overcommit", "--kill-on-bad-exit", "--export=ALL", "--input=0"]);
    // `--export` would split a value at its commas.
    command.envs(options.variables.iter().cloned());
    // Share with the step of an interactive shell. Versions that lack the option ignore this.
    command.env("SLURM_OVERLAP", "1");
    // The allocation's own shape would contradict ours.
    command.env_remove("SLURM_NTASKS_PER_NODE");
    if hosts.is_empty() {
        let nodes = launchers::allocated_nodes().unwrap_or(1).min(*n_pes);
        command.args([format!("--nodes={nodes}"), "--distribution=block".into()]);
    } else {
        let names = hosts.iter().flat_map(|host| vec![host.name.as_str(); host.slots]);
        command.arg(format!("--nodelist={}", names.collect::<Vec<_>>().join(",")));
        command.arg("--distribution=arbitrary");
        command.env_remove("SLURM_NNODES").env_remove("SLURM_JOB_NUM_NODES");
    }
    command.args(match options.binding {
        Binding::Share => None,
        Binding::Core => Some("--cpu-bind=cores"),
        Binding::Thread => Some("--cpu-bind=threads"),
        Binding::None => Some("--cpu-bind=none"),
    });
}

/// Neither Open MPI nor Hydra can give equal shares. Unbound, a PE's threads have room too.
fn binding_name(binding: Binding) -> &'static str {
    match binding {
        Binding::Share | Binding::None => "none",
        Binding::Core => "core",
        Binding::Thread => "hwthread",
    }
}

fn for_open_mpi(command: &mut Command, options: &Options) {
    command.args(["--allow-run-as-root", "--map-by", "slot:OVERSUBSCRIBE", "--bind-to"]);
    command.arg(match binding_name(options.binding) {
        "none" => "none".into(),
        unit => format!("{unit}:overload-allowed"),
    });
    if !options.hosts.is_empty() {
        command.arg("--host").arg(with_slots(&options.hosts));
    }
    for pair in &options.mca {
        command.arg("--mca").args(pair);
    }
    for (name, _) in env::vars_os() {
        let is_ours = PASSED_PREFIXES.iter().any(|it| name.to_string_lossy().starts_with(it));
        let is_set = options.variables.iter().any(|(set, _)| *set == name);
        if (is_ours || name == "PATH") && !is_set && name != ticket::VARIABLE {
            command.arg("-x").arg(name);
        }
    }
    for (name, value) in &options.variables {
        command.arg("-x").arg([name.as_os_str(), value].join(&OsString::from("=")));
    }
    command.arg("-n").arg(options.n_pes.to_string());
}

fn for_hydra(command: &mut Command, options: &Options) {
    command.args(["-bind-to", binding_name(options.binding)]);
    if !options.hosts.is_empty() {
        command.arg("-hosts").arg(with_slots(&options.hosts));
    }
    for (name, value) in &options.variables {
        command.arg("-genv").args([name, value]);
    }
    command.arg("-n").arg(options.n_pes.to_string());
}
