//! Version 1 of the PMI wire protocol, which Hydra and Slurm's `pmi2` plug-in serve.
//!
//! Each request and reply is one line of `key=value` words. MPICH in the same process uses the
//! same socket, so we speak only inside init and at exit, and never close it.

use super::Launcher;
use crate::mpi::mpich_has_started;
use crate::sys::proc::tcp;
use crate::sys::sockets;
use std::env;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{TcpStream, ToSocketAddrs};
use std::os::fd::AsFd;
use std::time::Duration;

/// Far above the protocol's limits on a key and a value.
const MAX_LINE_BYTES: u64 = 1 << 16;

pub struct Pmi {
    /// It may really be a local socket, which makes no difference to sending and receiving.
    stream: BufReader<TcpStream>,
    rank: usize,
    size: usize,
    store_name: String,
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

fn is_hydra() -> bool {
    env::var_os("MPI_LOCALRANKID").is_some()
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

    fn new(stream: TcpStream, rank: usize, size: usize) -> Self {
        Self { stream: BufReader::new(stream), rank, size, store_name: String::new() }
    }

    fn over_inherited(stream: TcpStream) -> io::Result<Self> {
        Ok(Self::new(stream, variable("PMI_RANK")?, variable("PMI_SIZE")?))
    }

    fn over_port(address: &str) -> io::Result<Self> {
        // Hydra would answer a second connection on the first.
        let servers: Vec<_> = address.to_socket_addrs()?.collect();
        if tcp::peers().any(|peer| servers.contains(&peer)) {
            return Err(io::Error::other("MPI already has the connection; leave out -pmi-port"));
        }
        Self::introduce(TcpStream::connect(address)?, variable("PMI_ID")?)
    }

    pub fn introduce(stream: TcpStream, id: usize) -> io::Result<Self> {
        let mut pmi = Self::new(stream, 0, 0);
        pmi.request(&format!("initack pmiid={id}"), "initack")?;
        pmi.size = number("size", pmi.reply("set")?.field("size"))?;
        pmi.rank = number("rank", pmi.reply("set")?.field("rank"))?;
        pmi.reply("set")?;
        Ok(pmi)
    }

    pub fn start(mut self) -> io::Result<Self> {
        if self.rank >= self.size {
            return Err(io::Error::other(format!("rank {} of {}", self.rank, self.size)));
        }
        // Slurm takes one init on a socket and never answers a second, so MPICH must have it.
        let is_slurm = env::var_os("SLURM_STEP_ID").is_some() && !is_hydra();
        match mpich_has_started().filter(|_| is_slurm) {
            None => drop(self.request("init pmi_version=1 pmi_subversion=1", "response_to_init")?),
            Some(true) => {}
            Some(false) => {
                return Err(io::Error::other(
                    "under srun --mpi=pmi2, call MPI_Init first; or use mpiexec",
                ));
            }
        }
        self.store_name = self.request("get_my_kvsname", "my_kvsname")?.require("kvsname")?.into();
        Ok(self)
    }

    fn request(&mut self, command: &str, answer: &str) -> io::Result<Reply> {
        self.stream.get_mut().write_all(format!("cmd={command}\n").as_bytes())?;
        self.reply(answer)
    }

    fn reply(&mut self, answer: &str) -> io::Result<Reply> {
        let mut reply = Reply(String::new());
        if self.stream.by_ref().take(MAX_LINE_BYTES).read_line(&mut reply.0)? == 0 {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
        let succeeded = reply.field("cmd") == Some(answer)
            && reply.field("rc").is_none_or(|status| status == "0");
        if succeeded { Ok(reply) } else { Err(reply.unexpected()) }
    }

    /// Sends a last request, which fails harmlessly if MPI has already finalized.
    fn conclude(&mut self, command: &str) {
        let _ = self.stream.get_ref().set_read_timeout(Some(Duration::from_secs(2)));
        let _ = self.request(command, "finalize_ack");
    }
}

impl Launcher for Pmi {
    fn place(&self) -> (usize, usize) {
        (self.rank, self.size)
    }

    fn put(&mut self, key: &str, text: &str) -> Result<(), String> {
        let command = format!("put kvsname={} key={key} value={text}", self.store_name);
        self.request(&command, "put_result").map(drop).map_err(explain)
    }

    fn fence(&mut self) -> Result<(), String> {
        self.request("barrier_in", "barrier_out").map(drop).map_err(explain)
    }

    fn get(&mut self, _: usize, key: &str) -> Result<String, String> {
        let reply =
            self.request(&format!("get kvsname={} key={key}", self.store_name), "get_result");
        reply.and_then(|reply| reply.require("value").map(Into::into)).map_err(explain)
    }

    fn keepalive_files(&self) -> Vec<File> {
        let (output, errors) = (io::stdout(), io::stderr());
        let files = [self.stream.get_ref().as_fd(), output.as_fd(), errors.as_fd()];
        let copies = files.into_iter().map_while(|file| file.try_clone_to_owned().ok());
        copies.filter(|_| is_hydra()).map(File::from).collect()
    }

    fn abort_handle(&self) -> Option<Box<dyn Launcher>> {
        Some(Box::new(Self::new(self.stream.get_ref().try_clone().ok()?, self.rank, self.size)))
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
