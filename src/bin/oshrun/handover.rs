//! Replaces this process by another launcher, which is told only where the PEs go. It starts each PE
//! through `oshrun` again (`handed_over.rs`), so that the other options mean the same under all.

use crate::handed_over::{self, Context};
use crate::hosts::{self, Host};
use crate::launchers::Kind;
use crate::linkage::Needs;
use crate::options::{Options, Owner};
use crate::placement::{Nodes, Placement};
use rushmem::internal::boot::launcher::inherited_job;
use rushmem::internal::sys::cpus;
use std::collections::HashSet;
use std::env;
use std::ffi::OsString;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;

/// Open MPI passes other hosts only the variables that it is told to. The others pass them all.
const PASSED_ON: [&str; 10] = [
    "PATH",
    "SHMEM_*",
    "SMA_*",
    "RUSHMEM_*",
    "ROCSHMEM_*",
    "UCX_*",
    "FI_*",
    "CXI_*",
    "PSM3_*",
    "LD_*",
];

pub struct Handover<'a> {
    pub line: &'a [OsString],
    pub options: &'a Options,
    pub placement: &'a Placement,
    pub needs: &'a Needs,
}

impl Handover<'_> {
    /// Returns only to say why it could not.
    pub fn exec(&self, kind: Kind, path: &Path) -> Result<u8, String> {
        let Self { options, placement, needs, line } = *self;
        let mut command = Command::new(path);
        let owner = match kind {
            Kind::Srun(plugin) => self.for_srun(&mut command, plugin).map(|()| None),
            Kind::OpenMpi => self.for_open_mpi(&mut command).map(|()| Some(Owner::OpenMpi)),
            Kind::Hydra => self.for_hydra(&mut command).map(|()| Some(Owner::Hydra)),
        }?;
        let own = options.for_launcher.iter().filter(|option| Some(option.owner) == owner);
        command.args(own.flat_map(|option| &option.words));
        crate::mention_ignored(options, owner);

        let context = Context {
            started_by: owner.into(),
            n_pes: placement.n_pes,
            is_on_one_node: matches!(placement.nodes, Nodes::ThisOne),
            redirections: needs.redirections.clone(),
            hosts: match kind == Kind::Hydra && !repeats(self.runs()) {
                true => self.host_of_each_pe().map(str::to_lowercase).collect(),
                false => Vec::new(),
            },
        };
        let each_pe = handed_over::words(&context, line)?;
        // MPI tells a process which of the line's programs it is, so its launcher must see them.
        let counts: Vec<_> = match (&needs.mpi, &options.programs[..], owner) {
            (Some(_), several @ [_, _, ..], Some(_)) => {
                several.iter().flat_map(|program| program.n_pes).collect()
            }
            _ => vec![placement.n_pes],
        };
        let mut hosts = self.host_of_each_pe();
        for (index, &count) in counts.iter().enumerate() {
            command.args((index > 0).then_some(":"));
            if kind == Kind::OpenMpi {
                self.for_open_mpis_program(&mut command, hosts.by_ref().take(count));
            }
            command.arg("-n").arg(count.to_string()).args(&each_pe);
        }
        Err(format!("cannot run {path:?}: {}", command.env_remove(inherited_job::VARIABLE).exec()))
    }

    fn runs(&self) -> &[Host] {
        match &self.placement.nodes {
            Nodes::Listed(runs) => runs,
            _ => &[],
        }
    }

    fn host_of_each_pe(&self) -> impl Iterator<Item = &str> {
        self.runs().iter().flat_map(|run| std::iter::repeat_n(run.name.as_str(), run.slots))
    }

    /// The most PEs on one node, when the job uses `nodes` nodes of an allocation.
    fn per_node(&self, nodes: usize) -> usize {
        self.options.binding.per_node().unwrap_or(0).max(self.placement.n_pes.div_ceil(nodes))
    }

    fn for_srun(&self, command: &mut Command, plugin: &str) -> Result<(), String> {
        let Options { streams, binding, by_node, timeout, .. } = self.options;
        if streams.has_time
            || streams.line_pattern.as_ref().is_some_and(|pattern| pattern != "[%r] ")
        {
            return Err(not_under("srun", "--timestamp-output and -prepend-pattern"));
        }
        command.arg(format!("--mpi={plugin}")).args(streams.has_prefix().then_some("--label"));
        command.args(["--overcommit", "--kill-on-bad-exit", "--export=ALL"]);
        command.arg(format!("--input={}", streams.reader.unwrap_or(0)));
        command.args(timeout.map(|seconds| format!("--time={}", seconds.div_ceil(60))));
        // Share with the step of an interactive shell. Versions that lack the option ignore this.
        command.env("SLURM_OVERLAP", "1");
        // The allocation's own shape would contradict ours.
        command.env_remove("SLURM_NTASKS_PER_NODE");
        let binds_itself = binding.is_given() || matches!(self.placement.nodes, Nodes::ThisOne);
        command.args(binds_itself.then_some("--cpu-bind=none"));
        if let Nodes::Allocated(nodes) = self.placement.nodes {
            let distribution = match binding.per_node() {
                _ if *by_node => "cyclic".into(),
                Some(_) => format!("plane={}", self.per_node(nodes)),
                None => "block".into(),
            };
            command.args([format!("--nodes={nodes}"), format!("--distribution={distribution}")]);
        } else if self.runs().is_empty() {
            command.arg("--nodes=1");
        } else {
            let names: Vec<_> = self.host_of_each_pe().collect();
            command.arg(format!("--nodelist={}", names.join(","))).arg("--distribution=arbitrary");
            command.env_remove("SLURM_NNODES").env_remove("SLURM_JOB_NUM_NODES");
        }
        Ok(())
    }

    /// Open MPI fills this host first, and each host once, unless it is given every PE's host.
    fn open_mpi_keeps_order(&self) -> bool {
        first_round(self.runs()).len() == self.runs().len()
            && !self.runs().iter().skip(1).any(|run| hosts::is_this_machine(&run.name))
            && (self.runs().is_empty() || self.options.programs.len() == 1)
    }

    fn for_open_mpi(&self, command: &mut Command) -> Result<(), String> {
        let Options { streams, by_node, timeout, .. } = self.options;
        if streams.line_pattern.as_ref().is_some_and(|pattern| pattern != "[%r] ") {
            return Err(not_under("Open MPI's launcher", "-prepend-pattern"));
        }
        let mapping = match self.placement.nodes {
            Nodes::Allocated(nodes) => {
                if *by_node {
                    "node".into()
                } else {
                    format!("ppr:{}:node", self.per_node(nodes))
                }
            }
            _ => if self.open_mpi_keeps_order() { "slot" } else { "seq" }.into(),
        };
        command.args(["--allow-run-as-root", "--bind-to", "none"]);
        command.arg("--map-by").arg(mapping + ":OVERSUBSCRIBE");
        if *by_node && self.runs().is_empty() {
            command.args(["--rank-by", "node"]);
        }
        command.args((streams.has_tag || streams.line_pattern.is_some()).then_some("--tag-output"));
        command.args(streams.has_time.then_some("--timestamp-output"));
        command.arg("--stdin").arg(streams.reader.unwrap_or(0).to_string());
        command.args(timeout.iter().flat_map(|seconds| ["--timeout".into(), seconds.to_string()]));
        Ok(())
    }

    fn for_open_mpis_program<'a>(
        &self,
        command: &mut Command,
        each: impl Iterator<Item = &'a str>,
    ) {
        let list = match &self.placement.nodes {
            // With more processes than slots, Open MPI knows to yield as it waits.
            Nodes::ThisOne => Some(format!("localhost:{}", cpus::allowed().len())),
            Nodes::Allocated(_) => None,
            Nodes::Listed(runs) if self.open_mpi_keeps_order() => Some(hosts::with_slots(runs)),
            Nodes::Listed(_) => Some(each.collect::<Vec<_>>().join(",")),
        };
        command.args(list.iter().flat_map(|list| ["--host", list]));
        let given = self.options.passed_on.iter().map(|name| name.as_encoded_bytes());
        let patterns: Vec<_> = given.chain(PASSED_ON.map(str::as_bytes)).collect();
        for (name, _) in env::vars_os().filter(|(name, _)| name != inherited_job::VARIABLE) {
            let matches = |pattern: &&[u8]| match pattern.strip_suffix(b"*") {
                Some(start) => name.as_encoded_bytes().starts_with(start),
                None => name.as_encoded_bytes() == *pattern,
            };
            if patterns.iter().any(matches) {
                command.arg("-x").arg(name);
            }
        }
    }

    fn for_hydra(&self, command: &mut Command) -> Result<(), String> {
        let Options { streams, by_node, timeout, .. } = self.options;
        if streams.has_time || streams.reader.is_some_and(|pe| pe != 0) {
            return Err(not_under("Hydra", "--timestamp-output and --stdin"));
        }
        command.args(["-bind-to", "none"]);
        match &self.placement.nodes {
            Nodes::ThisOne => {
                command.args(["-hosts", &format!("localhost:{}", self.placement.n_pes)])
            }
            Nodes::Listed(runs) if repeats(runs) => {
                command.args(["-hosts", &hosts::with_slots(first_round(runs))])
            }
            Nodes::Listed(runs) => command.args(["-hosts", &hosts::with_slots(runs)]),
            Nodes::Allocated(nodes) => {
                let each = if *by_node { 1 } else { self.per_node(*nodes) };
                command.arg("-ppn").arg(each.to_string())
            }
        };
        let pattern = streams.line_pattern.as_deref().or(streams.has_tag.then_some("[%r] "));
        command.args(pattern.iter().flat_map(|pattern| ["-prepend-pattern", pattern]));
        command.envs(timeout.map(|seconds| ("MPIEXEC_TIMEOUT", seconds.to_string())));
        Ok(())
    }
}

/// The runs before the first whose host has had one already.
fn first_round(runs: &[Host]) -> &[Host] {
    let mut seen = HashSet::new();
    &runs[..runs.iter().take_while(|run| seen.insert(run.name.to_lowercase())).count()]
}

/// Whether the runs only repeat the first round, as Hydra does by itself with more PEs than slots.
fn repeats(runs: &[Host]) -> bool {
    runs.iter().zip(first_round(runs).iter().cycle()).all(|(run, first)| run == first)
}

fn not_under(launcher: &str, options: &str) -> String {
    format!("this job goes to {launcher}, which cannot do {options}; leave that out")
}
