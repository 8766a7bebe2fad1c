//! How many PEs a job has, and which host each one runs on.

use crate::hosts::{self, Host};
use crate::options::{HostList, Options, Program};
use crate::slurm;
use rushmem::internal::boot::job::MAX_JOB_PES;
use rushmem::internal::sys::limits;
use std::collections::HashMap;
use std::path::Path;
use std::{env, fmt};

pub struct Placement {
    pub n_pes: usize,
    pub nodes: Nodes,
}

pub enum Nodes {
    ThisOne,
    /// So many nodes of Slurm's allocation.
    Allocated(usize),
    /// Runs of consecutive PEs, with a slot for each. A host may have several runs.
    Listed(Vec<Host>),
}

impl Placement {
    pub fn of(options: &Options) -> Result<Self, String> {
        let programs = &options.programs[..];
        if programs.len() > 1 && programs.iter().any(|program| program.n_pes.is_none()) {
            return Err("with several programs, give each its own -n N".into());
        }
        let mut runs = Vec::new();
        if programs[1..].iter().any(|program| !program.hosts.is_empty()) {
            for Program { hosts, n_pes, name, .. } in programs {
                if hosts.is_empty() {
                    return Err(format!(
                        "name hosts for {name:?} too, or for the first program only"
                    ));
                }
                runs.extend(place(read(hosts)?, *n_pes, options)?);
            }
            return Ok(Self::on(runs));
        }
        let wanted = programs.iter().map(|program| program.n_pes).sum();
        let (allocated, per_node) = (slurm::nodes(), options.binding.per_node());
        if !programs[0].hosts.is_empty() {
            return Ok(Self::on(place(read(&programs[0].hosts)?, wanted, options)?));
        }
        if let Some(file) = batch_host_file().filter(|_| allocated.is_none()) {
            let mut hosts = merge(read(&[file])?);
            // It is where this job script runs, by whatever name.
            if let [only] = &mut hosts[..] {
                only.name = "localhost".into();
            }
            return Ok(Self::on(place(hosts, wanted, options)?));
        }
        let nodes = allocated.unwrap_or(1);
        let n_pes = match wanted.filter(|_| options.slot_limit.is_none()) {
            // Counting the slots takes time.
            Some(n_pes) => count(wanted, n_pes, options)?,
            None => {
                let own =
                    || options.binding.slots().min(limits::processors().unwrap_or(usize::MAX));
                let slots = per_node.map(|each| each * nodes).or_else(slurm::slots);
                count(wanted, slots.unwrap_or_else(|| own() * nodes), options)?
            }
        };
        let used = nodes.min(n_pes.div_ceil(per_node.filter(|_| !options.by_node).unwrap_or(1)));
        Ok(Self { n_pes, nodes: if nodes > 1 { Nodes::Allocated(used) } else { Nodes::ThisOne } })
    }

    fn on(runs: Vec<Host>) -> Self {
        let n_pes = runs.iter().map(|run| run.slots).sum();
        let is_local = runs.iter().all(|run| hosts::is_this_machine(&run.name));
        Self { n_pes, nodes: if is_local { Nodes::ThisOne } else { Nodes::Listed(runs) } }
    }
}

impl fmt::Display for Placement {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let nodes = match &self.nodes {
            Nodes::ThisOne => hosts::own_name(),
            Nodes::Allocated(nodes) => format!("{nodes} nodes of Slurm's allocation"),
            Nodes::Listed(runs) => hosts::with_slots(&merge(runs.clone())),
        };
        write!(f, "{} PEs on {nodes}", self.n_pes)
    }
}

/// The hosts that PBS, LSF or a site's Hydra gives a job script. A process that a launcher started
/// has only its own host, and a container may lack the file.
fn batch_host_file() -> Option<HostList> {
    let is_launched =
        ["OMPI_COMM_WORLD_RANK", "PMI_RANK"].iter().any(|name| env::var_os(name).is_some());
    let path =
        ["PBS_NODEFILE", "LSB_DJOB_HOSTFILE", "HYDRA_HOST_FILE"].iter().find_map(env::var_os)?;
    (!is_launched && Path::new(&path).is_file()).then(|| HostList::File(path.into()))
}

fn read(lists: &[HostList]) -> Result<Vec<Host>, String> {
    let mut hosts = Vec::new();
    for list in lists {
        let (listed, source) = match list {
            HostList::Text(text) => (hosts::parse_list(text)?, format!("{text:?}")),
            HostList::File(path) => (hosts::read_file(path)?, format!("{path:?}")),
        };
        if listed.is_empty() {
            return Err(format!("{source} names no host"));
        }
        hosts.extend(listed);
    }
    Ok(hosts)
}

/// Without `-n`, the slots are filled.
fn count(wanted: Option<usize>, slots: usize, options: &Options) -> Result<usize, String> {
    let n_pes = wanted.unwrap_or(slots);
    if n_pes > MAX_JOB_PES {
        return Err(format!("{n_pes} PEs are more than the {MAX_JOB_PES} that a job may have"));
    }
    match options.slot_limit.as_ref().filter(|_| n_pes > slots) {
        Some(option) => Err(format!("{option} allows {slots} PEs on these hosts, not {n_pes}")),
        None => Ok(n_pes),
    }
}

/// A name that is repeated, as in a PBS node file, adds slots.
fn merge(listed: Vec<Host>) -> Vec<Host> {
    let (mut hosts, mut indices) = (Vec::<Host>::new(), HashMap::new());
    for host in listed {
        let index = *indices.entry(host.name.to_lowercase()).or_insert(hosts.len());
        let Some(earlier) = hosts.get_mut(index) else {
            hosts.push(host);
            continue;
        };
        earlier.slots += host.slots;
        earlier.max_slots = earlier.max_slots.zip(host.max_slots).map(|(one, other)| one + other);
    }
    hosts
}

pub fn place(
    listed: Vec<Host>,
    wanted: Option<usize>,
    options: &Options,
) -> Result<Vec<Host>, String> {
    let mut hosts = merge(listed);
    if let Some(per_node) = options.binding.per_node() {
        hosts.iter_mut().for_each(|host| host.slots = per_node.min(limit(host)));
    }
    let slots = hosts.iter().map(|host| host.slots).sum();
    let n_pes = count(wanted, slots, options)?;
    let most = hosts.iter().map(limit).fold(0, usize::saturating_add);
    if n_pes > most {
        return Err(format!("max_slots allows {most} PEs on these hosts, not {n_pes}"));
    }
    oversubscribe(&mut hosts, n_pes.saturating_sub(slots));
    Ok(if options.by_node { in_turn(hosts, n_pes) } else { in_order(hosts, n_pes) })
}

fn limit(host: &Host) -> usize {
    host.max_slots.unwrap_or(usize::MAX)
}

/// Adds slots in proportion to those that each host has, as far as its limit.
fn oversubscribe(hosts: &mut [Host], mut missing: usize) {
    while missing > 0 {
        let open: Vec<_> = hosts.iter_mut().filter(|host| host.slots < limit(host)).collect();
        let total: usize = open.iter().map(|host| host.slots).sum();
        let (wanted, mut slots_so_far, mut offered) = (missing, 0, 0);
        for host in open {
            slots_so_far += host.slots;
            let share = (slots_so_far * wanted).div_ceil(total) - offered;
            let taken = share.min(limit(host) - host.slots);
            (offered, host.slots, missing) = (offered + share, host.slots + taken, missing - taken);
        }
    }
}

fn in_order(mut hosts: Vec<Host>, mut left: usize) -> Vec<Host> {
    hosts.retain_mut(|host| {
        host.slots = host.slots.min(left);
        left -= host.slots;
        host.slots > 0
    });
    hosts
}

/// One PE to each host that has a free slot, round after round.
fn in_turn(mut hosts: Vec<Host>, n_pes: usize) -> Vec<Host> {
    let mut runs = Vec::new();
    while runs.len() < n_pes {
        hosts.retain_mut(|host| {
            runs.push(Host { slots: 1, ..host.clone() });
            host.slots -= 1;
            host.slots > 0
        });
    }
    runs.truncate(n_pes);
    runs
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::options::tests::parsed;

    fn placed(list: &str, line: &str) -> String {
        let options = parsed(&format!("{line} app"));
        let runs = place(hosts::parse_list(list).unwrap(), options.programs[0].n_pes, &options);
        runs.map_or_else(|problem| problem, |runs| hosts::with_slots(&runs))
    }

    #[test]
    fn slots_fill_in_order() {
        assert_eq!(placed("a:4,b:4,c:4", "-n 6"), "a:4,b:2");
        assert_eq!(placed("a,b,A,b,a", "-n 4"), "a:3,b:1");
        assert_eq!(placed("a:2,b", ""), "a:2,b:1");
    }

    #[test]
    fn further_pes_are_shared_out() {
        assert_eq!(placed("a,b", "-n 8"), "a:4,b:4");
        assert_eq!(placed("a,b,c", "-n 4"), "a:2,b:1,c:1");
        assert_eq!(placed("a:1,b:3", "-n 8"), "a:2,b:6");
    }

    #[test]
    fn limits_hold() {
        assert_eq!(placed("a slots=1 max_slots=2,b", "-n 8"), "a:2,b:6");
        assert!(placed("a max_slots=2,b max_slots=1", "-n 4").starts_with("max_slots allows 3"));
        assert!(placed("a,b", "--nooversubscribe -n 3").starts_with("--nooversubscribe allows 2"));
        assert!(placed("a,b", "-N 2 -n 5").starts_with("-N allows 4"));
    }

    #[test]
    fn so_many_to_a_node() {
        assert_eq!(placed("a:8,b:8", "--npernode 3"), "a:3,b:3");
        assert_eq!(placed("a,b,c", "-ppn 2 -n 3"), "a:2,b:1");
        assert_eq!(placed("a,b", "--map-by ppr:2:node"), "a:2,b:2");
    }

    #[test]
    fn by_node() {
        assert_eq!(placed("a:3,b", "--map-by node"), "a:1,b:1,a:1,a:1");
        assert_eq!(placed("a,b", "--map-by node -n 3"), "a:1,b:1,a:1");
        assert_eq!(placed("a:4,b:4", "--map-by node -n 2"), "a:1,b:1");
    }
}
