//! Lets a job from one of rocSHMEM's unique ids span hosts.
//!
//! The process that makes an id listens on TCP, and writes its address into the id's last bytes.
//! Each PE connects and shows the id, whose random part no stranger knows. The listener then serves
//! allgathers until the PEs hang up, at the end of their init.

use crate::base::fatal::{Routine, fail};
use crate::base::service_thread::ServiceThread;
use crate::base::settings::{self, BootstrapSettings};
use crate::boot::launcher::exchange::{Exchange, Gathered};
use crate::boot::launcher::unique_id::UniqueId;
use std::collections::BTreeMap;
use std::io::{self, Read, Write};
use std::net::{IpAddr, Ipv6Addr, SocketAddr, TcpListener, TcpStream};
use std::ops::Range;
use std::os::fd::AsRawFd;
use std::time::Duration;

const IP: Range<usize> = 110..126;
const PORT: Range<usize> = 126..128;
/// How long the PEs may take to all arrive.
const ARRIVAL_TIMEOUT: Duration = Duration::from_secs(300);
/// How long a connection may take to show the id.
const GREETING_TIMEOUT: Duration = Duration::from_secs(1);

fn settings(routine: Routine) -> BootstrapSettings {
    // These routines come before init.
    settings::reload();
    settings::required(routine).gpu.bootstrap.clone()
}

/// The syntax is that of NCCL_SOCKET_IFNAME.
fn is_listed(list: &str, interface: &str) -> bool {
    let names = list.trim_start_matches('^');
    let matches = |name: &str| match names.starts_with('=') {
        true => interface == name,
        false => !name.is_empty() && interface.starts_with(name),
    };
    names.is_empty()
        || names.trim_start_matches('=').split(',').map(str::trim).any(matches)
            != list.starts_with('^')
}

/// Of the allowed addresses, the one that other hosts most likely reach.
fn choose_address(settings: &BootstrapSettings) -> Option<IpAddr> {
    let allowed = if_addrs::get_if_addrs().ok()?.into_iter().filter(|interface| {
        let has_family = settings.is_ipv6.is_none_or(|is_ipv6| interface.ip().is_ipv6() == is_ipv6);
        has_family && !interface.is_link_local() && is_listed(&settings.interfaces, &interface.name)
    });
    let best = allowed.min_by_key(|interface| {
        let is_bridge = is_listed("docker,virbr,br-", &interface.name);
        (interface.is_loopback(), is_bridge, interface.ip().is_ipv6())
    });
    best.map(|interface| interface.ip())
}

/// On a host with no network, the id serves that host alone.
pub fn make_id(routine: Routine) -> UniqueId {
    let (mut id, settings) = (UniqueId::new(routine), settings(routine));
    let listener = choose_address(&settings).and_then(|ip| TcpListener::bind((ip, 0)).ok());
    let Some((address, listener)) =
        listener.and_then(|listener| listener.local_addr().ok().zip(Some(listener)))
    else {
        if !settings.interfaces.is_empty() {
            fail!(
                routine,
                "ROCSHMEM_BOOTSTRAP_SOCKET_IFNAME={:?} names no interface to listen on; see `ip address`",
                settings.interfaces
            );
        }
        return id;
    };
    let ip = match address.ip() {
        IpAddr::V4(ip) => ip.to_ipv6_mapped(),
        IpAddr::V6(ip) => ip,
    };
    id.0[IP].copy_from_slice(&ip.octets());
    id.0[PORT].copy_from_slice(&address.port().to_le_bytes());
    // The PEs report a failure, which closes their connections.
    ServiceThread::Rendezvous.start(routine, move || _ = admit_all(listener, id).and_then(serve));
    id
}

fn read_number(mut stream: &TcpStream) -> io::Result<u32> {
    let mut bytes = [0; 4];
    stream.read_exact(&mut bytes).map(|()| u32::from_le_bytes(bytes))
}

/// Returns the connection's rank and the size of its job.
fn greet(mut stream: &TcpStream, id: UniqueId) -> io::Result<(u32, u32)> {
    let mut shown = [0; 128];
    stream.set_read_timeout(Some(GREETING_TIMEOUT))?;
    stream.read_exact(&mut shown)?;
    if shown != id.0 {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    let place = (read_number(stream)?, read_number(stream)?);
    stream.set_read_timeout(None)?;
    stream.set_nodelay(true)?;
    stream.write_all(&[0]).map(|()| place)
}

fn admit_all(listener: TcpListener, id: UniqueId) -> io::Result<Vec<TcpStream>> {
    let (mut members, mut size) = (BTreeMap::new(), None);
    let outcome = loop {
        let stream = listener.accept()?.0;
        let Ok((rank, their_size)) = greet(&stream, id) else { continue };
        if *size.get_or_insert(their_size) != their_size || members.insert(rank, stream).is_some() {
            break Err(io::ErrorKind::InvalidInput.into());
        }
        if members.len() == their_size as usize {
            break Ok(members.into_values().collect());
        }
    };
    // SAFETY: the descriptor is open. Closing it would not stop a forked child's copy from listening.
    unsafe { libc::shutdown(listener.as_raw_fd(), libc::SHUT_RDWR) };
    outcome
}

fn serve(members: Vec<TcpStream>) -> io::Result<()> {
    loop {
        let mut all = Vec::new();
        for member in &members {
            member.take(read_number(member)?.into()).read_to_end(&mut all)?;
        }
        members.iter().try_for_each(|mut member| member.write_all(&all))?;
    }
}

/// An exchange among the id's PEs, or why its maker cannot be reached.
pub fn connect(
    routine: Routine,
    id: UniqueId,
    rank: u32,
    size: u32,
) -> Result<impl Exchange, String> {
    let ip = Ipv6Addr::from(id.0[IP].as_chunks::<16>().0[0]).to_canonical();
    let address = SocketAddr::new(ip, u16::from_le_bytes(id.0[PORT].as_chunks().0[0]));
    if address.port() == 0 {
        return Err("the id has no address".into());
    }
    let timeout = Duration::from_secs(settings(routine).timeout_seconds);
    let greeted = TcpStream::connect_timeout(&address, timeout).and_then(|mut stream| {
        stream.set_nodelay(true)?;
        stream.set_read_timeout(Some(timeout))?;
        stream.write_all(&[&id.0[..], &rank.to_le_bytes(), &size.to_le_bytes()].concat())?;
        stream.read_exact(&mut [0])?;
        stream.set_read_timeout(Some(ARRIVAL_TIMEOUT)).map(|()| stream)
    });
    let mut stream =
        greeted.map_err(|error| format!("cannot reach the id's maker at {address}: {error}"))?;
    Ok(Gathered::new(move |mine: &[u8]| {
        let mut all = vec![0; mine.len() * size as usize];
        let sent = stream.write_all(&[&(mine.len() as u32).to_le_bytes(), mine].concat());
        sent.and_then(|()| stream.read_exact(&mut all)).map(|()| all).map_err(|error| {
            format!("{error}; every PE must arrive with one id, one nranks and a rank of its own")
        })
    }))
}

#[cfg(test)]
mod tests {
    use super::is_listed;

    #[test]
    fn interfaces_are_chosen_as_nccl_chooses_them() {
        for (list, chosen) in [
            ("", "eno1 eno12 ib0"),
            ("eno", "eno1 eno12"),
            ("ib, eno12,", "eno12 ib0"),
            ("=eno1", "eno1"),
            ("^eno", "ib0"),
            ("^=eno1", "eno12 ib0"),
        ] {
            let listed: Vec<_> =
                ["eno1", "eno12", "ib0"].into_iter().filter(|name| is_listed(list, name)).collect();
            assert_eq!(listed.join(" "), chosen, "{list}");
        }
    }
}
