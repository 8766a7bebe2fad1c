//! A launcher's child processes.

use super::cpus;
use super::signals::SignalSet;
use rustix::io::{FdFlags, fcntl_setfd};
use rustix::process::{
    Pid, Signal, WaitOptions, kill_process, set_parent_process_death_signal, wait,
};
use std::ffi::c_int;
use std::fs::File;
use std::io;
use std::os::fd::{AsRawFd, BorrowedFd};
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
        let _ = set_parent_process_death_signal(Some(Signal::KILL));
        // SAFETY: `file` is open until this function returns, which is after the fork.
        Ok(fcntl_setfd(unsafe { BorrowedFd::borrow_raw(fd) }, FdFlags::empty())?)
    };
    // SAFETY: `prepare` only makes system calls.
    Ok(unsafe { command.pre_exec(prepare) }.spawn()?.id())
}

/// A child that has ended, if any has.
pub fn reap() -> Option<(u32, ExitStatus)> {
    let (child, status) = wait(WaitOptions::NOHANG).ok()??;
    Some((child.as_raw_pid() as u32, ExitStatus::from_raw(status.as_raw())))
}

/// The child must not have been reaped, or its id could be another process's by now.
pub fn signal(child: u32, signal: c_int) {
    if let Some((child, signal)) = Pid::from_raw(child as i32).zip(Signal::from_named_raw(signal)) {
        // This fails only for a child that has changed its user.
        let _ = kill_process(child, signal);
    }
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
