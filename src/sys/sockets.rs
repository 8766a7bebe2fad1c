//! Local sockets: who is at the other end, and passing a file to them.

use super::{checked, signals};
use sendfd::{RecvWithFd, SendWithFd};
use std::ffi::c_int;
use std::fs::File;
use std::os::fd::{AsRawFd, BorrowedFd, FromRawFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::{io, mem};

/// A copy of an inherited descriptor, if it is an open socket.
pub fn inherited(fd: c_int) -> Option<OwnedFd> {
    // SAFETY: `stat` is plain data, and the descriptor is borrowed only once it proves open.
    unsafe {
        let mut status: libc::stat = mem::zeroed();
        let is_open = libc::fstat(fd, &mut status) == 0;
        let is_socket = is_open && status.st_mode & libc::S_IFMT == libc::S_IFSOCK;
        is_socket.then(|| BorrowedFd::borrow_raw(fd).try_clone_to_owned().ok())?
    }
}

/// # Safety
/// Any bytes must be a valid `T`.
pub(super) unsafe fn option<T>(socket: c_int, level: c_int, name: c_int) -> io::Result<T> {
    let mut len = size_of::<T>() as libc::socklen_t;
    // SAFETY: both pointers are to locals, and `len` is the size of the first.
    unsafe {
        let mut value: T = mem::zeroed();
        checked(libc::getsockopt(socket, level, name, (&raw mut value).cast(), &mut len))?;
        Ok(value)
    }
}

pub fn require_same_user(stream: &UnixStream) -> io::Result<()> {
    // SAFETY: `ucred` is plain data, and `geteuid` has no preconditions.
    let is_same = unsafe {
        let peer: libc::ucred = option(stream.as_raw_fd(), libc::SOL_SOCKET, libc::SO_PEERCRED)?;
        peer.uid == libc::geteuid()
    };
    if is_same { Ok(()) } else { Err(io::Error::other("it runs as another user")) }
}

/// The most that one message carries.
const MOST_FILES: usize = 4;

/// Sends copies of the files, and a number.
pub fn send_files<'a>(
    stream: &UnixStream,
    number: u64,
    files: impl IntoIterator<Item = &'a File>,
) -> io::Result<()> {
    let fds: Vec<_> = files.into_iter().map(AsRawFd::as_raw_fd).collect();
    assert!(fds.len() <= MOST_FILES);
    signals::without_broken_pipe(|| stream.send_with_fd(&number.to_le_bytes(), &fds)).map(drop)
}

pub fn receive_files(stream: &UnixStream) -> io::Result<(u64, Vec<File>)> {
    let (mut number, mut fds) = ([0; 8], [-1; MOST_FILES]);
    loop {
        return match stream.recv_with_fd(&mut number, &mut fds) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            Err(error) => Err(error),
            Ok((8, count)) => {
                // SAFETY: the descriptors have just been made for us. Copies are closed on `exec`.
                let files = fds[..count].iter().map(|&fd| unsafe { File::from_raw_fd(fd) });
                let copies: Result<_, _> = files.map(|file| file.try_clone()).collect();
                Ok((u64::from_le_bytes(number), copies?))
            }
            Ok(_) => Err(io::ErrorKind::UnexpectedEof.into()),
        };
    }
}
