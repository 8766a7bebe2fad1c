//! The command of one PE, which is the same whichever launcher starts it.

use crate::options::Options;
use crate::{hosts, linkage, topology};
use rushmem::internal::programs::redirect::Redirection;
use rushmem::internal::sys::{cpus, stdio};
use std::io;
use std::os::unix::process::CommandExt;
use std::process::Command;

/// A PE's number, and the number of PEs.
pub type Rank = (usize, usize);

/// Each PE's numbers, by our names and by those that scripts for Open MPI and Hydra read.
fn set_ranks(command: &mut Command, (pe, n_pes): Rank, (local_pe, local_pes): Rank) {
    let variables = [
        ("RUSHMEM_PE", pe),
        ("RUSHMEM_N_PES", n_pes),
        ("RUSHMEM_LOCAL_PE", local_pe),
        ("OMPI_COMM_WORLD_RANK", pe),
        ("OMPI_COMM_WORLD_SIZE", n_pes),
        ("OMPI_COMM_WORLD_LOCAL_RANK", local_pe),
        ("OMPI_COMM_WORLD_NODE_RANK", local_pe),
        ("OMPI_COMM_WORLD_LOCAL_SIZE", local_pes),
        ("MPI_LOCALRANKID", local_pe),
        ("MPI_LOCALNRANKS", local_pes),
    ];
    command.envs(variables.map(|(name, number)| (name, number.to_string())));
}

/// `cpus` is only reported: whoever starts the command binds it.
pub fn command(
    options: &Options,
    redirections: &[Redirection],
    [world, local]: [Rank; 2],
    cpus: Option<&[usize]>,
) -> Result<Command, String> {
    let (pe, index) = (world.0, options.program_of(world.0));
    let program = &options.programs[index];
    let absolute =
        |path: &_| std::path::absolute(path).map_err(|error| format!("{path:?}: {error}"));
    // A program that is not found is left to `exec`, which says why.
    let mut command = match linkage::find(options, program, &program.name) {
        Some(path) if program.folder.is_some() => Command::new(absolute(&path)?),
        Some(path) if !program.name.as_encoded_bytes().contains(&b'/') => Command::new(path),
        _ => Command::new(&program.name),
    };
    command.arg0(&program.name).args(&program.arguments);
    if let Some(folder) = &program.folder {
        if !folder.is_dir() {
            return Err(format!("-wdir {folder:?} is not a folder"));
        }
        command.current_dir(folder).env("PWD", absolute(folder)?);
    }
    set_ranks(&mut command, world, local);
    command.envs(options.variables.iter().chain(&program.variables).cloned());
    redirections[index].apply(&mut command)?;
    if options.reports_pes {
        let (host, name) = (hosts::own_name(), program.name.display());
        let cpus = topology::show_list(cpus.map_or_else(cpus::allowed, Into::into));
        stdio::error_line(format_args!("oshrun: PE {pe} runs {name} on {host}, processors {cpus}"));
    }
    Ok(command)
}

/// The status that a shell would give for a program that cannot be run, and the message.
pub fn failure(options: &Options, pe: usize, error: io::Error) -> (u8, String) {
    let status = if error.kind() == io::ErrorKind::NotFound { 127 } else { 126 };
    (status, format!("cannot run {:?}: {error}", options.programs[options.program_of(pe)].name))
}
