//! Telling whether a peer over TCP has died.
//!
//! An unconnected endpoint does not report that: a provider quietly drops its connection, and
//! refuses later sends for ever with "try again". So we connect a plain socket to a silent peer's
//! port. The kernel there accepts it while the PE exists, even if it is stopped, and refuses it
//! once the PE has gone.

use rustix::io::Errno;
use rustix::net::{self, RecvFlags, SocketAddrAny, SocketFlags, SocketType};
use std::net::{IpAddr, SocketAddr};
use std::os::fd::OwnedFd;

pub struct Probe {
    address: SocketAddrAny,
    /// It stays connected, so that a stopped PE's queue of connections does not fill.
    socket: Option<OwnedFd>,
}

impl Probe {
    /// `name` is a `sockaddr_in` or a `sockaddr_in6`, as every TCP provider's is.
    pub fn new(name: &[u8]) -> Option<Self> {
        let ([family, port], _) = name.as_chunks::<2>().0.split_first_chunk()?;
        let ip = match u16::from_ne_bytes(*family).into() {
            libc::AF_INET => IpAddr::from(*name.get(4..)?.first_chunk::<4>()?),
            libc::AF_INET6 => IpAddr::from(*name.get(8..)?.first_chunk::<16>()?),
            _ => return None,
        };
        Some(Self { address: SocketAddr::new(ip, u16::from_be_bytes(*port)).into(), socket: None })
    }

    /// Never blocks. An answer that is still on its way is seen by the next call.
    pub fn is_refused(&mut self) -> bool {
        if let Some(socket) = &self.socket {
            match net::recv(socket, &mut [0; 1], RecvFlags::empty()) {
                Err(Errno::AGAIN) => return false,
                Err(Errno::CONNREFUSED) => return true,
                // A provider may hang up on a connection that says nothing, so ask again.
                _ => self.socket = None,
            }
        }
        let flags = SocketFlags::CLOEXEC | SocketFlags::NONBLOCK;
        let family = self.address.address_family();
        let Ok(socket) = net::socket_with(family, SocketType::STREAM, flags, None) else {
            return false;
        };
        net::connect(self.socket.insert(socket), &self.address) == Err(Errno::CONNREFUSED)
    }
}
