//! This process's TCP connections, whichever library made them.

use crate::sys::sockets::{inherited, option};
use std::net::{SocketAddr, TcpStream};
use std::os::fd::{AsRawFd, OwnedFd};
use std::{fs, io};

fn own_sockets() -> impl Iterator<Item = OwnedFd> {
    let descriptors = fs::read_dir("/proc/thread-self/fd").into_iter().flatten().flatten();
    let numbers: Vec<_> =
        descriptors.filter_map(|it| it.file_name().to_str()?.parse().ok()).collect();
    numbers.into_iter().filter_map(inherited)
}

/// The far ends of them all.
pub fn peers() -> impl Iterator<Item = SocketAddr> {
    own_sockets().filter_map(|socket| TcpStream::from(socket).peer_addr().ok())
}

/// Whether any is waiting in vain for the other host. The kernel
/// there answers for a process that is only stopped.
pub fn has_unanswered() -> bool {
    own_sockets().any(|socket| {
        // SAFETY: `tcp_info` is plain data.
        let info: io::Result<libc::tcp_info> =
            unsafe { option(socket.as_raw_fd(), libc::IPPROTO_TCP, libc::TCP_INFO) };
        // An answer clears both counts. One probe may be on its way to a full receiver.
        info.is_ok_and(|info| info.tcpi_retransmits > 1 || info.tcpi_probes > 1)
    })
}
