//! `rushmem info PROGRAM`: which ABI a program has, and whether it can run.

use rushmem::internal::abi::vendor;
use rushmem::internal::base::settings;
use rushmem::internal::mpi;
use rushmem::internal::programs::redirect::Redirection;
use rushmem::internal::programs::{elf, find};
use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::path::Path;
use std::process::Command;

pub fn describe(program: &OsStr) -> Result<(), String> {
    let here = Path::new(".").join(program);
    let path = if here.is_file() { here } else { find(program).unwrap_or(here) };
    let (mut objects, mut ldd) = (vec![elf::read(&path)?], Command::new("ldd"));
    Redirection::Preload.apply(&mut ldd)?;
    objects.extend(elf::libraries(&path, ldd)?);
    let mpi = mpi::used_by(&objects).map(|(mpi, _)| mpi);
    elf::keep_openshmem_imports(&mut objects);
    let needed: BTreeSet<_> = vendor::imports(&objects).collect();
    if needed.is_empty() {
        return Err(format!(
            "{} imports no OpenSHMEM routine. If it loads them later, as Python does, name the \
             library that calls them; if it was linked statically, rebuild it with oshcc",
            path.display()
        ));
    }
    let abi = match settings::get()?.abi {
        Some(abi) => Ok(format!("{abi} (from RUSHMEM_ABI)")),
        None => vendor::identify(&objects).map(|abi| abi.to_string()),
    };
    println!("ABI: {}", abi.as_deref().unwrap_or("unknown"));
    if let Some(mpi) = mpi {
        println!("MPI: {mpi}");
    }
    let exported = rushmem::internal::abi::exported_names();
    let missing: Vec<_> = needed
        .iter()
        .copied()
        .filter(|&import| !exported.iter().any(|name| name == import))
        .collect();
    match missing.len() {
        0 => println!("Symbols: all {} covered", needed.len()),
        count => println!("Symbols: {count} of {} missing: {}", needed.len(), missing.join(" ")),
    }
    vendor::refuse_fortran(&objects).and(abi)?;
    if missing.is_empty() { Ok(()) } else { Err("the program cannot run on rushmem".into()) }
}
