//! This process's TCP connections, whichever library made them.

use crate::sys::sockets::{inherited, option};
use std::net::{SocketAddr, TcpStream};
use std::os::fd::OwnedFd;
use std::{fs, io};

fn own_sockets() -> impl Iterator<Item = OwnedFd> {
    let descriptors = fs::read_dir("/proc/thread-self/fd").into_iter().flatten().flatten();
    let numbers: Vec<_> =
        descriptors.filter_map(|entry| entry.file_name().to_str()?.parse().ok()).collect();
    numbers.into_iter().filter_map(inherited)
}

/// The remote address of each connection.
pub fn peers() -> impl Iterator<Item = SocketAddr> {
    own_sockets().filter_map(|socket| TcpStream::from(socket).peer_addr().ok())
}

/// Whether any connection is getting no answer from the other node. A process that is only stopped
/// does not cause that, since its kernel still answers.
pub fn has_unanswered() -> bool {
    own_sockets().any(|socket| {
        // SAFETY: `tcp_info` is plain data.
        let info: io::Result<libc::tcp_info> =
            unsafe { option(&socket, libc::IPPROTO_TCP, libc::TCP_INFO) };
        // An answer clears both counts. One probe may be on its way to a full receiver.
        info.is_ok_and(|info| info.tcpi_retransmits > 1 || info.tcpi_probes > 1)
    })
}
