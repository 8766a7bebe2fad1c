//! Version 1 of the PMI wire protocol, which Hydra and Slurm's `pmi2` plug-in serve.
//!
//! Each request and reply is one line of `key=value` words. MPICH in the same process uses the
//! same socket, so we speak only inside init and at exit, and never close it.

use super::foreign::Launcher;
use crate::sys::sockets;
use std::env;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{TcpStream, ToSocketAddrs};
use std::time::Duration;

const KEY: &str = "rushmem-id";
/// Far above the protocol's limits on a key and a value.
const LONGEST_LINE: u64 = 1 << 16;

pub(super) struct Pmi {
    /// Only sends and receives, so it serves for a local socket too.
    stream: BufReader<TcpStream>,
    rank: usize,
    size: usize,
}

struct Reply(String);

impl Reply {
    fn field(&self, key: &str) -> Option<&str> {
        self.0.split_whitespace().find_map(|word| word.strip_prefix(key)?.strip_prefix('='))
    }

    fn require(&self, key: &str) -> io::Result<&str> {
        self.field(key).ok_or_else(|| self.unexpected())
    }

    fn unexpected(&self) -> io::Error {
        io::Error::other(format!("unexpected reply {:?}", self.0.trim()))
    }
}

fn number(name: &str, text: Option<&str>) -> io::Result<usize> {
    let number = text.and_then(|text| text.trim().parse().ok());
    number.ok_or_else(|| io::Error::other(format!("{name} is missing or not a number")))
}

fn variable(name: &str) -> io::Result<usize> {
    number(name, env::var(name).ok().as_deref())
}

fn explain(error: io::Error) -> String {
    use io::ErrorKind::*;
    match error.kind() {
        BrokenPipe | ConnectionReset | UnexpectedEof => {
            "it has closed its PMI socket; call shmem_init before MPI_Finalize".into()
        }
        _ => format!("PMI: {error}"),
    }
}

impl Pmi {
    /// `None` if the launcher does not offer PMI.
    pub fn connect() -> Option<Result<Self, String>> {
        let inherited = variable("PMI_FD").ok().and_then(|fd| sockets::inherited(fd as i32));
        let greeted = match (inherited, env::var("PMI_PORT")) {
            (Some(socket), _) => Self::over_inherited(socket.into()),
            (None, Ok(address)) => Self::over_port(&address),
            // MPICH closes the descriptor when it finalizes.
            _ if env::var_os("PMI_FD").is_some() && env::var_os("PMIX_RANK").is_none() => {
                Err(io::ErrorKind::BrokenPipe.into())
            }
            _ => return None,
        };
        Some(greeted.and_then(Self::start).map_err(explain))
    }

    fn over_inherited(stream: TcpStream) -> io::Result<Self> {
        let (rank, size) = (variable("PMI_RANK")?, variable("PMI_SIZE")?);
        Ok(Self { stream: BufReader::new(stream), rank, size })
    }

    fn over_port(address: &str) -> io::Result<Self> {
        // Hydra would answer a second connection on the first.
        let servers: Vec<_> = address.to_socket_addrs()?.collect();
        if sockets::tcp_peers().any(|peer| servers.contains(&peer)) {
            return Err(io::Error::other("MPI already has the connection; leave out -pmi-port"));
        }
        let mut pmi =
            Self { stream: BufReader::new(TcpStream::connect(address)?), rank: 0, size: 0 };
        pmi.request(&format!("initack pmiid={}", variable("PMI_ID")?), "initack")?;
        pmi.size = number("size", pmi.reply("set")?.field("size"))?;
        pmi.rank = number("rank", pmi.reply("set")?.field("rank"))?;
        pmi.reply("set")?;
        Ok(pmi)
    }

    fn start(mut self) -> io::Result<Self> {
        if self.rank >= self.size {
            return Err(io::Error::other(format!("rank {} of {}", self.rank, self.size)));
        }
        self.request("init pmi_version=1 pmi_subversion=1", "response_to_init")?;
        Ok(self)
    }

    fn request(&mut self, command: &str, answer: &str) -> io::Result<Reply> {
        self.stream.get_mut().write_all(format!("cmd={command}\n").as_bytes())?;
        self.reply(answer)
    }

    fn reply(&mut self, answer: &str) -> io::Result<Reply> {
        let mut reply = Reply(String::new());
        if self.stream.by_ref().take(LONGEST_LINE).read_line(&mut reply.0)? == 0 {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
        let succeeded =
            reply.field("cmd") == Some(answer) && reply.field("rc").is_none_or(|it| it == "0");
        if succeeded { Ok(reply) } else { Err(reply.unexpected()) }
    }

    fn share(&mut self, text: &str) -> io::Result<String> {
        let space = self.request("get_my_kvsname", "my_kvsname")?;
        let place = format!("kvsname={} key={KEY}", space.require("kvsname")?);
        if self.rank == 0 {
            self.request(&format!("put {place} value={text}"), "put_result")?;
        }
        self.request("barrier_in", "barrier_out")?;
        Ok(self.request(&format!("get {place}"), "get_result")?.require("value")?.into())
    }

    /// A last request. It fails harmlessly if MPI has already finalized.
    fn conclude(&mut self, command: &str) {
        let _ = self.stream.get_ref().set_read_timeout(Some(Duration::from_secs(2)));
        let _ = self.request(command, "finalize_ack");
    }
}

impl Launcher for Pmi {
    fn place(&self) -> (usize, usize) {
        (self.rank, self.size)
    }

    fn broadcast(&mut self, text: &str) -> Result<String, String> {
        self.share(text).map_err(explain)
    }

    fn disconnect(&mut self) -> bool {
        self.conclude("finalize");
        true
    }

    fn abort(&mut self, status: u8) {
        // Hydra drops output that it has not yet read, which would be the explanation.
        std::thread::sleep(Duration::from_millis(100));
        self.conclude(&format!("abort exitcode={status}"));
    }
}
