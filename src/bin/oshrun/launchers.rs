//! Finds a launcher that can start PEs on other hosts, or as the processes of an MPI job.

use crate::linkage::UsedMpi;
use crate::slurm;
use rushmem::internal::base::settings;
use rushmem::internal::mpi::Mpi;
use rushmem::internal::sys::process;
use std::env;
use std::path::{self, Path, PathBuf};
use std::process::{Command, Stdio};

const VARIABLE: &str = "RUSHMEM_LAUNCHER";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// With the value for its `--mpi`.
    Srun(&'static str),
    OpenMpi,
    Hydra,
}

struct Candidate {
    name: &'static str,
    commands: &'static [&'static str],
    /// An option whose output tells this launcher from another of the same name, such as MPICH's
    /// `mpirun` or a link to this program.
    probe_option: &'static str,
    recognize: fn(answer: &str) -> Option<Kind>,
    remedy: &'static str,
}

/// In order of preference.
const CANDIDATES: [Candidate; 3] = [
    Candidate {
        name: "srun",
        commands: &["srun"],
        probe_option: "--mpi=list",
        recognize: |answer| {
            let is_offered = |plugin: &&str| answer.split_whitespace().any(|word| word == *plugin);
            ["pmix", "pmi2", "cray_shasta"].into_iter().find(is_offered).map(Kind::Srun)
        },
        remedy: "Slurm's srun with its pmix, pmi2 or cray_shasta plugin",
    },
    Candidate {
        name: "openmpi",
        commands: &["mpirun", "mpirun.openmpi"],
        probe_option: "--version",
        recognize: |answer| {
            (answer.contains("(Open MPI)") || answer.contains("(OpenRTE)")).then_some(Kind::OpenMpi)
        },
        remedy: "Open MPI's mpirun (apt install openmpi-bin)",
    },
    Candidate {
        name: "hydra",
        commands: &["mpiexec.hydra"],
        probe_option: "--version",
        recognize: |answer| (!answer.contains("(rushmem)")).then_some(Kind::Hydra),
        remedy: "MPICH's mpiexec.hydra (apt install mpich)",
    },
];

fn chosen() -> Result<&'static [Candidate], String> {
    let choice = env::var_os(VARIABLE).unwrap_or_default();
    choose(&choice.to_string_lossy(), slurm::nodes().is_some())
}

pub fn find() -> Result<(Kind, PathBuf), String> {
    let (candidates, folders) = (chosen()?, process::path_folders());
    candidates.iter().find_map(|candidate| candidate.search(&folders)).ok_or_else(|| {
        let remedies: Vec<_> = candidates.iter().map(|candidate| candidate.remedy).collect();
        format!("found no launcher for other hosts on PATH; install {}", remedies.join(" or "))
    })
}

/// That MPI's own launcher, from its own installation if possible. srun is used only if the user
/// names it, because an MPI that was not built for Slurm would make each process a job of its own.
pub fn find_for(mpi: &UsedMpi) -> Result<(Kind, PathBuf), String> {
    let [srun, open_mpi, hydra] = &CANDIDATES;
    let is_open_mpi = mpi.family == Mpi::OpenMpi;
    if matches!(chosen()?, [only] if only.name == srun.name) {
        let plugin = if is_open_mpi { "pmix" } else { "pmi2" };
        return find().map(|(_, path)| (Kind::Srun(plugin), path));
    }
    let near = mpi.library.iter().flat_map(|library| library.ancestors().skip(2).take(3));
    let folders: Vec<_> =
        near.map(|prefix| prefix.join("bin")).chain(process::path_folders()).collect();
    let own = if is_open_mpi { open_mpi } else { hydra };
    own.search(&folders).ok_or(format!(
        "the program uses {}, whose launcher must start it; put {} on PATH, or set {VARIABLE}=srun",
        mpi.family, own.remedy
    ))
}

fn choose(text: &str, in_allocation: bool) -> Result<&'static [Candidate], String> {
    // Outside an allocation srun would queue a job, if it belongs to a cluster at all.
    let all = &CANDIDATES[usize::from(!in_allocation)..];
    let mut choices = vec![("", all), ("auto", all)];
    choices.extend(
        CANDIDATES.iter().map(|candidate| (candidate.name, std::slice::from_ref(candidate))),
    );
    settings::choose(text, &choices, "is not a launcher; use auto, srun, openmpi or hydra")
        .map_err(|problem| format!("{VARIABLE}={text:?} {problem}"))
}

impl Candidate {
    fn search(&self, folders: &[PathBuf]) -> Option<(Kind, PathBuf)> {
        folders
            .iter()
            .flat_map(|folder| self.commands.iter().map(move |command| folder.join(command)))
            .filter_map(|path| path::absolute(path).ok().filter(|path| path.is_file()))
            .find_map(|path| Some((self.ask(&path)?, path)))
    }

    fn ask(&self, path: &Path) -> Option<Kind> {
        let output =
            Command::new(path).arg(self.probe_option).stdin(Stdio::null()).output().ok()?;
        (self.recognize)(&String::from_utf8_lossy(&[output.stdout, output.stderr].concat()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(text: &str, in_allocation: bool) -> Vec<&'static str> {
        choose(text, in_allocation).unwrap().iter().map(|candidate| candidate.name).collect()
    }

    #[test]
    fn srun_needs_an_allocation_or_to_be_named() {
        assert_eq!(names("", true), ["srun", "openmpi", "hydra"]);
        assert_eq!(names("auto", false), ["openmpi", "hydra"]);
        assert_eq!(names("srun", false), ["srun"]);
        assert_eq!(names(" Open-MPI\r", true), ["openmpi"]);
        assert!(choose("ssh", true).is_err());
        assert!(
            choose("hyrda", true).is_err_and(|problem| problem.ends_with("(did you mean hydra?)"))
        );
    }

    #[test]
    fn sruns_plugins_in_old_and_new_listings() {
        let recognize = CANDIDATES[0].recognize;
        assert_eq!(recognize("types are...\n\tnone\n\tpmi2\n\tpmix\n"), Some(Kind::Srun("pmix")));
        assert_eq!(recognize("srun: none\nsrun: pmi2\n"), Some(Kind::Srun("pmi2")));
        assert_eq!(recognize("srun: none\nsrun: cray_shasta\n"), Some(Kind::Srun("cray_shasta")));
        assert_eq!(recognize("srun: none\n"), None);
    }
}
