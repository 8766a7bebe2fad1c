//! Local sockets: who is at the other end, and passing a file to them.

use super::checked;
use sendfd::{RecvWithFd, SendWithFd};
use std::ffi::c_int;
use std::fs::{self, File};
use std::net::{SocketAddr, TcpStream};
use std::os::fd::{AsRawFd, BorrowedFd, FromRawFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::{io, mem};

/// Fills at most 256 bytes, which the kernel does whole.
pub fn fill_random(bytes: &mut [u8]) -> io::Result<()> {
    // SAFETY: the buffer is valid for its length.
    checked(unsafe { libc::getrandom(bytes.as_mut_ptr().cast(), bytes.len(), 0) }).map(drop)
}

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

/// The far ends of this process's TCP connections.
pub fn tcp_peers() -> impl Iterator<Item = SocketAddr> {
    let descriptors = fs::read_dir("/proc/self/fd").into_iter().flatten().flatten();
    let sockets = descriptors.filter_map(|it| inherited(it.file_name().to_str()?.parse().ok()?));
    sockets.filter_map(|socket| TcpStream::from(socket).peer_addr().ok())
}

pub fn require_same_user(stream: &UnixStream) -> io::Result<()> {
    let mut peer = libc::ucred { pid: 0, uid: 0, gid: 0 };
    let mut len = size_of_val(&peer) as libc::socklen_t;
    let (fd, level) = (stream.as_raw_fd(), libc::SOL_SOCKET);
    // SAFETY: both pointers are to locals, and `len` is the size of the first.
    let is_same = unsafe {
        checked(libc::getsockopt(fd, level, libc::SO_PEERCRED, (&raw mut peer).cast(), &mut len))?;
        peer.uid == libc::geteuid()
    };
    if is_same { Ok(()) } else { Err(io::Error::other("it runs as another user")) }
}

pub fn send_file(stream: &UnixStream, file: &File) -> io::Result<()> {
    stream.send_with_fd(&[0], &[file.as_raw_fd()]).map(drop)
}

pub fn receive_file(stream: &UnixStream) -> io::Result<File> {
    let mut fds = [-1];
    loop {
        return match stream.recv_with_fd(&mut [0], &mut fds) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            Err(error) => Err(error),
            // SAFETY: the descriptor has just been made for us. Its copy is closed on `exec`.
            Ok((_, 1)) => unsafe { File::from_raw_fd(fds[0]) }.try_clone(),
            Ok(_) => Err(io::Error::other("it refused this process, or has ended")),
        };
    }
}
