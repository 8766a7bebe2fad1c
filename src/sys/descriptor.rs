//! A file that stays open while the program runs.
//!
//! A program may close descriptors that it does not know of, and then get the same numbers for
//! files of its own. So each use, and the final close, first checks which file the number names.

use rustix::io::fcntl_dupfd_cloexec;
use std::ffi::c_int;
use std::fs::{File, Metadata};
use std::io;
use std::mem::ManuallyDrop;
use std::os::fd::AsRawFd;
use std::os::unix::fs::MetadataExt;

/// Clear of the low numbers that programs and shells pass to `dup2`.
const PREFERRED_FROM: c_int = 40;

/// A file's device and inode.
pub type Identity = [u64; 2];

pub fn identity(file: &Metadata) -> Identity {
    [file.dev(), file.ino()]
}

pub struct Descriptor {
    file: ManuallyDrop<File>,
    identity: Identity,
}

impl Descriptor {
    /// Keeps a copy of `file`, which is closed on `exec`.
    pub fn of(file: &File) -> io::Result<Self> {
        let identity = identity(&file.metadata()?);
        let copy = fcntl_dupfd_cloexec(file, PREFERRED_FROM).map(File::from);
        Ok(Self { file: ManuallyDrop::new(copy.or_else(|_| file.try_clone())?), identity })
    }

    pub fn identity(&self) -> Identity {
        self.identity
    }

    pub fn number(&self) -> c_int {
        self.file.as_raw_fd()
    }

    /// `None` if the program has closed it.
    pub fn metadata(&self) -> Option<Metadata> {
        self.file.metadata().ok().filter(|now| identity(now) == self.identity)
    }

    /// `None` if the program has closed it.
    pub fn file(&self) -> Option<&File> {
        self.metadata().map(|_| &*self.file)
    }
}

impl Drop for Descriptor {
    fn drop(&mut self) {
        if self.file().is_some() {
            // SAFETY: the field is not used again.
            unsafe { ManuallyDrop::drop(&mut self.file) };
        }
    }
}
