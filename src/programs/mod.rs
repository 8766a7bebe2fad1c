//! What the commands learn from a program's files, and how they make it run on this library.

pub mod elf;
pub mod redirect;

use crate::sys::process;
use std::ffi::OsStr;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

/// The file that a shell would run, or else the one of that name in the current folder.
pub fn find(program: &OsStr) -> Option<PathBuf> {
    find_in(program, &[], ".".as_ref())
}

/// Looks in `first`, on `PATH` and in `current`, which is also where relative paths start.
pub fn find_in(program: &OsStr, first: &[PathBuf], current: &Path) -> Option<PathBuf> {
    let mut folders = Vec::new();
    if !program.as_encoded_bytes().contains(&b'/') {
        folders.extend(first.iter().cloned().chain(process::path_folders()));
    }
    let mut paths = folders.iter().map(|folder| current.join(folder).join(program));
    // One that may not be run is still found here, so that the error says so.
    paths
        .find(|path| is_executable(path))
        .or(Some(current.join(program)).filter(|path| path.is_file()))
}

fn is_executable(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|file| file.is_file() && file.permissions().mode() & 0o111 != 0)
}
