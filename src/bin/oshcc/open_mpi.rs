//! Open MPI's wrappers bring MPI with them. Where ours stand before them on `PATH`, ours do too.

use crate::language::{Compiler, split};
use rushmem::sys::process;
use std::ffi::OsString;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

pub struct OpenMpi {
    mpicc: PathBuf,
}

impl OpenMpi {
    /// A compiler that was named in another's variable may have its own MPI, or another target.
    pub fn find(compiler: &Compiler) -> Option<Self> {
        if !compiler.is_default && !compiler.variable.starts_with("OSHMEM_") {
            return None;
        }
        let is_theirs = |folder: &&PathBuf| {
            fs::canonicalize(folder.join("oshcc")).is_ok_and(|it| it.ends_with("opal_wrapper"))
        };
        let folder = process::path_folders().iter().find(is_theirs)?.clone();
        // Debian's `mpicc` may be MPICH's.
        let mut names = ["mpicc.openmpi", "mpicc"].into_iter().map(|name| folder.join(name));
        Some(Self { mpicc: names.find(|path| path.is_file())? })
    }

    fn show(&self, part: &str) -> Vec<OsString> {
        let output = Command::new(&self.mpicc).arg(format!("--showme:{part}")).output();
        output.map_or(Vec::new(), |output| split(&String::from_utf8_lossy(&output.stdout)))
    }

    /// Last in the search, so that they hide no other MPI's header, and none of ours.
    pub fn compile_flags(&self) -> Vec<OsString> {
        self.show("incdirs").into_iter().flat_map(|folder| ["-idirafter".into(), folder]).collect()
    }

    /// A program that calls no MPI routine is not tied to the library.
    pub fn link_flags(&self) -> Vec<OsString> {
        let mut flags = vec!["-Wl,--push-state,--as-needed".into()];
        flags.extend(self.show("link"));
        flags.push("-Wl,--pop-state".into());
        flags
    }
}
