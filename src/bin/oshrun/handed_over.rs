//! What another launcher runs for each PE: `oshrun` once more, which becomes the program.

use crate::options::{self, Owner, Request};
use crate::pe::{self, Rank};
use crate::slurm::{self, number};
use rushmem::internal::programs::redirect::Redirection;
use rushmem::internal::sys::cpus;
use serde::{Deserialize, Serialize};
use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::process::CommandExt;

pub const OPTION: &str = "--as-pe";
/// Before each of the user's words, so that the launcher takes none for an option or a colon.
const ESCAPE: &str = "+";

#[derive(Serialize, Deserialize)]
pub enum Launcher {
    OpenMpi,
    Hydra,
    Srun,
}

impl From<Option<Owner>> for Launcher {
    fn from(owner: Option<Owner>) -> Self {
        owner.map_or(
            Self::Srun,
            |owner| if owner == Owner::Hydra { Self::Hydra } else { Self::OpenMpi },
        )
    }
}

/// What the first `oshrun` worked out, and the command line does not say.
#[derive(Serialize, Deserialize)]
pub struct Context {
    pub started_by: Launcher,
    pub n_pes: usize,
    pub is_on_one_node: bool,
    pub redirections: Vec<Redirection>,
    /// Each PE's host, where Hydra has been given a host twice and so takes it for two.
    pub hosts: Vec<String>,
}

/// The command to give the launcher.
pub fn words(context: &Context, line: &[OsString]) -> Result<Vec<OsString>, String> {
    let oshrun =
        std::env::current_exe().map_err(|error| format!("cannot find its own file: {error}"))?;
    let context = serde_json::to_string(context).map_err(|error| error.to_string())?;
    let escaped = line.iter().map(|word| [ESCAPE.as_ref(), word.as_os_str()].into_iter().collect());
    Ok([oshrun.into(), OPTION.into(), context.into()].into_iter().chain(escaped).collect())
}

impl Context {
    fn ranks(&self) -> Option<[Rank; 2]> {
        let [pe, local_pe, local_pes] = match self.started_by {
            Launcher::OpenMpi => ["RANK", "LOCAL_RANK", "LOCAL_SIZE"]
                .map(|name| number(&format!("OMPI_COMM_WORLD_{name}"))),
            Launcher::Hydra if !self.hosts.is_empty() => {
                let pe = number("PMI_RANK")?;
                let own = self.hosts.get(pe)?;
                let count = |hosts: &[String]| hosts.iter().filter(|host| *host == own).count();
                [pe, count(&self.hosts[..pe]), count(&self.hosts)].map(Some)
            }
            Launcher::Hydra => ["PMI_RANK", "MPI_LOCALRANKID", "MPI_LOCALNRANKS"].map(number),
            Launcher::Srun => {
                let counts = slurm::by_node("SLURM_STEP_TASKS_PER_NODE")?;
                let local_pes = counts.get(number("SLURM_NODEID")?).copied();
                [number("SLURM_PROCID"), number("SLURM_LOCALID"), local_pes]
            }
        };
        let ranks = [(pe?, self.n_pes), (local_pe?, local_pes?)];
        Some(ranks).filter(|ranks| ranks.iter().all(|(number, count)| number < count))
    }
}

/// Takes the words after `OPTION`. Returns only if the program could not be run.
pub fn exec(words: &[OsString]) -> Result<u8, String> {
    let misused =
        || format!("{OPTION} is only for oshrun's own use, with one version on all hosts");
    let (context, escaped) = words.split_first().ok_or_else(misused)?;
    let context: Context = serde_json::from_slice(context.as_bytes()).map_err(|_| misused())?;
    let plain = escaped.iter().flat_map(|word| word.as_bytes().strip_prefix(ESCAPE.as_bytes()));
    let line: Vec<_> = plain.map(|word| OsStr::from_bytes(word).to_owned()).collect();
    let Request::Run(options) = options::parse(&line)? else { return Err(misused()) };
    let ranks @ [world, (local_pe, local_pes)] =
        context.ranks().ok_or("the launcher's variables do not say which PE this is")?;

    // Across nodes the default is no binding, which leaves room for the network's thread.
    let binds = context.is_on_one_node || options.binding.is_given();
    let plan = if binds { crate::plan(&options, local_pes)? } else { Vec::new() };
    if let Some(cpus) = plan.get(local_pe) {
        // Binding is only for speed, so a sandbox that forbids it stops nothing.
        let _ = cpus::bind(cpus);
    }
    let mut command = pe::command(&options, &context.redirections, ranks, None)?;
    if matches!(context.started_by, Launcher::Hydra) {
        // The library finds the other children of Hydra's proxy by these.
        for name in ["MPI_LOCALRANKID", "MPI_LOCALNRANKS"] {
            command.envs(std::env::var_os(name).map(|value| (name, value)));
        }
    }
    options.streams.connect(&mut command, world, None)?;
    let (status, problem) = pe::failure(&options, world.0, command.exec());
    rushmem::internal::sys::stdio::error_line(format_args!("oshrun: {problem}"));
    Ok(status)
}
