//! Open MPI's wrappers also compile and link with MPI. If they are on `PATH` behind ours, ours do
//! too.

use crate::language::{Compiler, split};
use rushmem::internal::sys::process;
use std::ffi::OsString;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

pub struct OpenMpi {
    /// What its `mpicc` adds to a command.
    flags: Vec<OsString>,
}

impl OpenMpi {
    /// A compiler that was named in another's variable may have its own MPI, or another target.
    pub fn find(compiler: &Compiler) -> Option<Self> {
        if !compiler.is_default && !compiler.variable.starts_with("OSHMEM_") {
            return None;
        }
        let is_theirs = |folder: &&PathBuf| {
            fs::canonicalize(folder.join("oshcc")).is_ok_and(|path| path.ends_with("opal_wrapper"))
        };
        let folder = process::path_folders().iter().find(is_theirs)?.clone();
        // Debian's `mpicc` may be MPICH's.
        let mut names = ["mpicc.openmpi", "mpicc"].into_iter().map(|name| folder.join(name));
        let shown =
            Command::new(names.find(|path| path.is_file())?).arg("--showme").output().ok()?;
        let words = split(&String::from_utf8_lossy(&shown.stdout));
        let is_compiler = |word: &OsString| !word.as_encoded_bytes().starts_with(b"-");
        Some(Self { flags: words.into_iter().skip_while(is_compiler).collect() })
    }

    /// MPI's folders are searched last, so that they hide no other MPI's header, and none of ours.
    pub fn compile_flags(&self) -> Vec<OsString> {
        let folders = self.flags.iter().filter_map(|flag| flag.to_str()?.strip_prefix("-I"));
        folders.flat_map(|folder| ["-idirafter".into(), folder.into()]).collect()
    }

    /// A program that calls no MPI routine is not tied to the library.
    pub fn link_flags(&self) -> Vec<OsString> {
        let mut flags = vec!["-Wl,--push-state,--as-needed".into()];
        flags.extend(
            self.flags.iter().filter(|flag| !flag.as_encoded_bytes().starts_with(b"-I")).cloned(),
        );
        flags.push("-Wl,--pop-state".into());
        flags
    }
}
