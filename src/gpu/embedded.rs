//! Finding the library's kernels and its helper program. They lie beside the shared library, and
//! `librocshmem.a` carries them in itself (`device/embedded.c`).

use crate::base::lock;
use crate::sys::{dlopen, memory};
use std::ffi::{CStr, c_char};
use std::fs::{File, Permissions};
use std::io::{self, Write};
use std::os::fd::AsRawFd;
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::sync::Mutex;

struct Embedded {
    name: &'static CStr,
    bytes: &'static [u8],
    /// Made on first use, since the drivers and `exec` want a path.
    file: Option<File>,
}

static EMBEDDED: Mutex<Vec<Embedded>> = Mutex::new(Vec::new());

/// # Safety
/// The name and the bytes must never change or go away.
#[unsafe(no_mangle)]
unsafe extern "C" fn rushmem_gpu_embed(name: *const c_char, start: *const u8, end: *const u8) {
    // SAFETY: they are constants of the program.
    let (name, bytes) = unsafe {
        (CStr::from_ptr(name), std::slice::from_raw_parts(start, end as usize - start as usize))
    };
    lock(&EMBEDDED).push(Embedded { name, bytes, file: None });
}

/// A path that this process and its helper can open.
pub fn path(name: &str) -> io::Result<PathBuf> {
    let mut all = lock(&EMBEDDED);
    let Some(embedded) = all.iter_mut().find(|file| file.name.to_bytes() == name.as_bytes()) else {
        return Ok(dlopen::own_folder().join("rushmem").join(name));
    };
    let path_of = |file: &File| format!("/proc/{}/fd/{}", std::process::id(), file.as_raw_fd());
    let file = match &mut embedded.file {
        Some(file) => file,
        none => {
            let mut writable = memory::create_file(embedded.name)?;
            writable.write_all(embedded.bytes)?;
            writable.set_permissions(Permissions::from_mode(0o500))?;
            none.insert(File::open(path_of(&writable))?)
        }
    };
    Ok(path_of(file).into())
}
