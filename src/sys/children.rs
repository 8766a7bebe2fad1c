//! A launcher's child processes.

use super::signals::SignalSet;
use super::{checked, cpus};
use std::ffi::c_int;
use std::fs::File;
use std::io;
use std::os::fd::AsRawFd;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};

/// With `SIGCHLD` ignored, which a parent can leave behind, the kernel would discard statuses.
pub fn keep_statuses() {
    // SAFETY: the default action needs no handler.
    unsafe { libc::signal(libc::SIGCHLD, libc::SIG_DFL) };
}

/// Starts a child that inherits `file` and dies with this thread. Returns its id.
pub fn start(
    mut command: Command,
    file: &File,
    cpus: Option<Vec<usize>>,
    mask: SignalSet,
) -> io::Result<u32> {
    let fd = file.as_raw_fd();
    let prepare = move || {
        mask.install();
        // Binding is only for speed, so a sandbox that forbids it stops nothing.
        let _ = cpus.as_deref().map(cpus::bind);
        // SAFETY: neither call takes a pointer.
        unsafe {
            libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL);
            checked(libc::fcntl(fd, libc::F_SETFD, 0)).map(drop)
        }
    };
    // SAFETY: `prepare` only makes system calls.
    Ok(unsafe { command.pre_exec(prepare) }.spawn()?.id())
}

/// A child that has ended, if any has.
pub fn reap() -> Option<(u32, ExitStatus)> {
    let mut status = 0;
    // SAFETY: the pointer is to a local.
    let pid = unsafe { libc::waitpid(-1, &mut status, libc::WNOHANG) };
    (pid > 0).then(|| (pid as u32, ExitStatus::from_raw(status)))
}

/// The child must not have been reaped, or its id could be another process's by now.
pub fn signal(child: u32, signal: c_int) {
    // SAFETY: `kill` takes no pointer.
    unsafe { libc::kill(child as libc::pid_t, signal) };
}

/// The time to put before a line of a child's output, as in `Sat Jan  2 08:00:44 2027`.
pub fn local_time() -> String {
    let mut text = [0u8; 32];
    // SAFETY: `tm` is plain data, the pointers are to locals, and `strftime` keeps to the length.
    let len = unsafe {
        let (now, mut parts) = (libc::time(std::ptr::null_mut()), std::mem::zeroed());
        libc::localtime_r(&now, &mut parts);
        libc::strftime(text.as_mut_ptr().cast(), text.len(), c"%c".as_ptr(), &parts)
    };
    String::from_utf8_lossy(&text[..len]).into()
}
