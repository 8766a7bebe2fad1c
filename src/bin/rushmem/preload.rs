//! `rushmem preload`: running a program that was built for another OpenSHMEM.

use rushmem::internal::abi::vendor;
use rushmem::internal::programs::redirect::Redirection;
use rushmem::internal::programs::{elf, find};
use std::ffi::{OsStr, OsString};
use std::os::unix::process::CommandExt;
use std::process::Command;

/// Returns only to say why it could not.
pub fn exec(program: &OsStr, arguments: &[OsString]) -> String {
    let path = find(program);
    let mut command = Command::new(path.as_ref().map_or(program, |path| path.as_os_str()));
    if let Err(problem) = Redirection::Preload.apply(&mut command) {
        return problem;
    }
    // With a stand-in, the loader would stop a Fortran program before the library could say why.
    let mut objects = Vec::from_iter(path.and_then(|path| elf::read(&path).ok()));
    elf::keep_openshmem_imports(&mut objects);
    if let Err(problem) = vendor::refuse_fortran(&objects) {
        eprintln!("rushmem: {problem}");
        std::process::exit(1);
    }
    format!("cannot run {program:?}: {}", command.arg0(program).args(arguments).exec())
}
