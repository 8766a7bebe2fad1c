//! Forming a job from 128 bytes that one process makes and the program hands to the others.
//!
//! The process that makes an id serves it on a TCP port (`server.rs`), to which every PE reports.
//! If the PEs prove to be on several nodes, the server is their exchange. If they are all on one,
//! the key in the id is all that they need, so there an id also works after its maker has ended.

mod protocol;
mod server;

use super::exchange::{self, Exchange, Gathered};
use super::node_join;
use crate::base::fatal::{self, Routine, fail};
use crate::base::settings::{self, BootstrapSettings};
use crate::boot::{self, LocalPe};
use crate::sys::interfaces;
use protocol::{Contents, FrameKind, Greeting, MAGIC, Token, read_frame, write_frame};
use std::io::{self, Write};
use std::net::{IpAddr, Ipv6Addr, SocketAddr, TcpStream};
use std::thread;
use std::time::Duration;
use zerocopy::{FromZeros, IntoBytes};

/// Long enough for PEs that fail together to hear the cause, and for one of them to print it, before
/// a launcher kills them all.
const REPORTING_TIME: Duration = Duration::from_millis(200);

const INTERFACE_SETTING: &str = "RUSHMEM_SOCKET_IFNAME (or ROCSHMEM_BOOTSTRAP_SOCKET_IFNAME)";

#[derive(Clone, Copy)]
pub struct UniqueId(pub [u8; 128]);

impl UniqueId {
    /// On a node with no network, the id serves that node alone.
    pub fn new(routine: Routine) -> Self {
        let settings = &settings::required(routine).bootstrap;
        let mut id = Contents::new_zeroed();
        id.magic = MAGIC;
        id.key = node_join::random(routine);
        [id.member_token, id.server_token] = node_join::random(routine);
        id.node = node_join::this_node().into();
        let address =
            interfaces::best_address(&settings.interfaces, settings.is_ipv6).and_then(|ip| {
                server::serve(
                    routine,
                    ip,
                    (id.member_token, id.server_token),
                    settings.join_timeout,
                )
                .ok()
            });
        if let Some(address) = address {
            id.port = address.port().into();
            id.ip = match address.ip() {
                IpAddr::V4(ip) => ip.to_ipv6_mapped().octets(),
                IpAddr::V6(ip) => ip.octets(),
            };
        } else if !settings.interfaces.is_empty() {
            let list = &settings.interfaces;
            fail!(
                routine,
                "{INTERFACE_SETTING} is {list:?}, which has no interface to listen on; see `ip address`"
            );
        }
        Self(zerocopy::transmute!(id))
    }

    /// Joins the id's job. One that is on several nodes comes with its exchange.
    pub fn join(
        &self,
        routine: Routine,
        pe: usize,
        n_pes: usize,
    ) -> (&'static LocalPe, Option<Box<dyn Exchange>>) {
        let id: Contents = zerocopy::transmute!(self.0);
        fatal::set_pe(pe);
        if id.magic != MAGIC {
            give_up(
                routine,
                pe,
                Some("id did not come from shmemx_get_uniqueid; copy all of its bytes"),
            );
        }
        node_join::check_job_size(routine, n_pes);
        let here = node_join::this_node();
        let greeting = Greeting {
            member_token: id.member_token,
            pe: (pe as u32).into(),
            n_pes: (n_pes as u32).into(),
            node: here.into(),
        };
        let address = SocketAddr::new(Ipv6Addr::from(id.ip).to_canonical(), id.port.get());
        let settings =
            settings::get().unwrap_or_else(|problem| give_up(routine, pe, Some(&problem)));
        match arrive(address, greeting, id.server_token, &settings.bootstrap) {
            Ok((stream, FrameKind::AllOnSeveralNodes, _)) => {
                let mut exchange = Gathered::new(move |mine: &[u8]| allgather(&stream, mine));
                return (
                    exchange::form(routine, &mut exchange, pe, n_pes),
                    Some(Box::new(exchange)),
                );
            }
            // The server hangs up once it has closed its own descriptors.
            Ok((stream, FrameKind::AllOnOneNode, _)) => drop(read_frame(&stream)),
            Ok((_, FrameKind::Failure, cause)) => {
                give_up(routine, pe, Some(&String::from_utf8_lossy(&cause)))
            }
            Ok(_) => give_up(routine, pe, None),
            Err(_) if id.node == here => {}
            Err(error) => {
                let cause = format!(
                    "cannot reach the id's maker at {address}: {error}; keep it running until every \
                     PE has started, use an id once, and name an interface that every node reaches \
                     in its {INTERFACE_SETTING}"
                );
                give_up(routine, pe, Some(&cause))
            }
        }
        (id.key.join(routine, (pe, n_pes), Vec::new(), || vec![here; n_pes]), None)
    }
}

/// Greets the server, and waits for it to say what became of the job.
fn arrive(
    address: SocketAddr,
    greeting: Greeting,
    server_token: Token,
    settings: &BootstrapSettings,
) -> io::Result<(TcpStream, FrameKind, Vec<u8>)> {
    if address.port() == 0 {
        return Err(io::Error::other("it had no network interface"));
    }
    let mut stream = TcpStream::connect_timeout(&address, settings.connect_timeout)?;
    stream.set_nodelay(true)?;
    stream.set_read_timeout(Some(settings.connect_timeout))?;
    stream.write_all(greeting.as_bytes())?;
    if protocol::read::<Token>(&stream).ok() != Some(server_token) {
        return Err(io::Error::other("nothing there accepts this id"));
    }
    // The server's own limit comes first, and with it the name of the PE that is missing.
    stream.set_read_timeout(Some(
        settings.join_timeout.saturating_mul(2) + settings.connect_timeout,
    ))?;
    let (kind, payload) = read_frame(&stream)?;
    Ok((stream, kind, payload))
}

fn allgather(stream: &TcpStream, mine: &[u8]) -> Result<Vec<u8>, String> {
    // A server that has hung up may have sent its reason first.
    let _ = write_frame(stream, FrameKind::Data, mine);
    match read_frame(stream)
        .map_err(|error| format!("lost the process that made the id: {error}"))?
    {
        (FrameKind::Data, all) => Ok(all),
        (_, cause) => Err(String::from_utf8_lossy(&cause).into()),
    }
}

/// Ends this process, and the launcher's job if there is one. `cause` is `None` if another PE prints it.
fn give_up(routine: Routine, pe: usize, cause: Option<&str>) -> ! {
    boot::prepare_to_fail();
    fatal::set_pe(pe);
    if cause.is_none() {
        thread::sleep(2 * REPORTING_TIME);
    }
    fatal::die(|| {
        if let Some(cause) = cause {
            routine.warn(format_args!("{cause}"));
            thread::sleep(REPORTING_TIME);
        }
    })
}
