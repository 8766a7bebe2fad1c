//! How our `oshrun` hands a job to a PE: an inherited descriptor, named in one variable.

use crate::base::fatal;
use crate::boot::job::Job;
use crate::sys::{environment, memory};
use std::fs::File;
use std::os::fd::AsRawFd;
use std::os::unix::fs::MetadataExt;
use std::{env, io};

pub const VARIABLE: &str = "RUSHMEM_JOB";

/// The variable's value for `pe`, in a job whose memory is this process's `file`.
pub fn encode(file: &File, pe: usize) -> io::Result<String> {
    Ok(format!("{pe}:{}:{}:{}", std::process::id(), file.as_raw_fd(), file.metadata()?.ino()))
}

pub fn is_present() -> bool {
    env::var_os(VARIABLE).is_some()
}

/// The job that the variable names, if it is set, with its memory and this PE's number.
pub fn open_inherited() -> Option<Result<(Job, File, usize), String>> {
    let value = env::var(VARIABLE).ok()?;
    // A program that this PE starts is a job of its own.
    environment::forget(VARIABLE);
    Some(open(&value).map_err(|error| format!("cannot join the job that oshrun started: {error}")))
}

fn open(value: &str) -> io::Result<(Job, File, usize)> {
    let malformed = || io::Error::other(format!("{VARIABLE}={value:?} was not set by oshrun"));
    let fields: Result<Vec<u64>, _> = value.split(':').map(str::parse).collect();
    let Ok(&[pe, launcher, fd, inode]) = fields.as_deref() else { return Err(malformed()) };
    fatal::set_pe(pe as usize);
    // A wrapper between the launcher and us may have closed the descriptor.
    let file = match memory::adopt_file(fd as i32, inode) {
        Some(file) => file?,
        None => File::options().read(true).write(true).open(format!("/proc/{launcher}/fd/{fd}"))?,
    };
    if file.metadata()?.ino() != inode {
        return Err(malformed());
    }
    let job = Job::open(&file)?;
    if pe as usize >= job.records().len() {
        return Err(malformed());
    }
    Ok((job, file, pe as usize))
}
