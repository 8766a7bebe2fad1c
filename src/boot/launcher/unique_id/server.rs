//! The server of a process's ids, which finds out when all of a job's PEs have arrived.
//!
//! One thread and one port serve all the ids that a process has made and that are still unused, and
//! both go away with the last of them. A connection counts for nothing until it has shown an id's
//! token, so a stranger can neither join a job nor end it.

use super::protocol::{FrameKind, Greeting, Token, read_frame, write_frame};
use crate::base::fatal::Routine;
use crate::base::lock;
use crate::base::service_thread::ServiceThread;
use crate::boot::launcher::node_join::absence;
use crate::sys::descriptor::Descriptor;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;
use rustix::net::{Shutdown, SocketFlags, accept_with, listen, shutdown};
use std::collections::{BTreeMap, HashMap, HashSet};
use std::fs::File;
use std::io::{self, Read, Write};
use std::net::{IpAddr, SocketAddr, TcpListener, TcpStream};
use std::os::fd::OwnedFd;
use std::sync::{Arc, Mutex, Weak};
use std::time::{Duration, Instant};
use std::{mem, process};

/// How long a connection may take to send its greeting.
const GREETING_TIMEOUT: Duration = Duration::from_secs(5);
/// More connections without a greeting wait in the kernel, and take none of our descriptors.
const MAX_UNGREETED: usize = 128;
/// How often time limits are looked at.
const PERIOD: Timespec = Timespec { tv_sec: 0, tv_nsec: 250_000_000 };

struct Server {
    address: SocketAddr,
    listener: Descriptor,
    /// The server's token for each member's token. `None` once the server has stopped.
    ids: Mutex<Option<HashMap<Token, Token>>>,
}

/// With the process that started it, since a forked child does not have its thread.
static SERVER: Mutex<(u32, Weak<Server>)> = Mutex::new((0, Weak::new()));

/// Serves one more id, and returns the server's address. A new server listens on `ip`.
pub fn serve(
    routine: Routine,
    ip: IpAddr,
    (member_token, server_token): (Token, Token),
    timeout: Duration,
) -> io::Result<SocketAddr> {
    let mut current = lock(&SERVER);
    if let Some(server) = current.1.upgrade().filter(|_| current.0 == process::id())
        && server.listener.file().is_some()
        && let Some(ids) = lock(&server.ids).as_mut()
    {
        ids.insert(member_token, server_token);
        return Ok(server.address);
    }
    let listener = TcpListener::bind((ip, 0))?;
    // All of a job's PEs may come at once.
    listen(&listener, i32::MAX)?;
    listener.set_nonblocking(true)?;
    let address = listener.local_addr()?;
    let listener = Descriptor::of(&File::from(OwnedFd::from(listener)))?;
    let ids = Mutex::new(Some(HashMap::from([(member_token, server_token)])));
    let server = Arc::new(Server { address, listener, ids });
    *current = (process::id(), Arc::downgrade(&server));
    let admissions = Admissions { server, timeout, ungreeted: Vec::new(), jobs: HashMap::new() };
    ServiceThread::Rendezvous.start(routine, move || admissions.run(routine));
    Ok(address)
}

struct Ungreeted {
    stream: TcpStream,
    received: Vec<u8>,
    deadline: Instant,
}

struct Member {
    stream: TcpStream,
    node: u64,
}

/// A job that at least one PE has arrived for.
struct Job {
    n_pes: usize,
    members: BTreeMap<usize, Member>,
    deadline: Instant,
    /// Kept until the deadline, for PEs that arrive later.
    failure: Option<String>,
    /// The nodes on which a PE has been sent the failure to print.
    told: HashSet<u64>,
}

struct Admissions {
    server: Arc<Server>,
    timeout: Duration,
    ungreeted: Vec<Ungreeted>,
    jobs: HashMap<Token, Job>,
}

impl Admissions {
    fn run(mut self, routine: Routine) {
        while self.wait().is_some() {
            self.accept();
            for connection in mem::take(&mut self.ungreeted) {
                self.read_greeting(connection);
            }
            let is_over =
                |_: &Token, job: &mut Job| job.is_complete() || Instant::now() > job.deadline;
            let over: Vec<_> = self.jobs.extract_if(is_over).collect();
            let timeout = self.timeout;
            let conclude_all = |over: Vec<(Token, Job)>| {
                over.into_iter().for_each(|(_, job)| job.conclude(routine, timeout));
            };
            if self.forget(over.iter().map(|(token, _)| token)) {
                conclude_all(over);
            } else {
                // Closed first, so that no descriptor of ours is left when init returns.
                drop(self);
                return conclude_all(over);
            }
        }
    }

    /// Sleeps until there is something to do, and fails the jobs whose members have hung up. `None`
    /// if the program has closed the listener's descriptor.
    fn wait(&mut self) -> Option<()> {
        let has_room = self.ungreeted.len() < MAX_UNGREETED;
        let listening = if has_room { PollFlags::IN } else { PollFlags::empty() };
        let members = self.jobs.iter().flat_map(|(token, job)| {
            job.members.iter().map(move |(pe, member)| (*token, *pe, &member.stream))
        });
        let mut fds: Vec<_> =
            members.clone().map(|(.., stream)| PollFd::new(stream, PollFlags::RDHUP)).collect();
        fds.push(PollFd::new(self.server.listener.file()?, listening));
        fds.extend(self.ungreeted.iter().map(|new| PollFd::new(&new.stream, PollFlags::IN)));
        let _ = poll(&mut fds, Some(&PERIOD));
        let hung_up = members.zip(&fds).filter(|(_, fd)| !fd.revents().is_empty());
        for (token, pe) in hung_up.map(|((token, pe, _), _)| (token, pe)).collect::<Vec<_>>() {
            let job = self.jobs.get_mut(&token)?;
            job.members.remove(&pe);
            job.fail(ended_early(pe));
        }
        Some(())
    }

    fn accept(&mut self) {
        while self.ungreeted.len() < MAX_UNGREETED
            && let Some(listener) = self.server.listener.file()
        {
            match accept_with(listener, SocketFlags::CLOEXEC | SocketFlags::NONBLOCK) {
                Ok(socket) => self.ungreeted.push(Ungreeted {
                    stream: socket.into(),
                    received: Vec::new(),
                    deadline: Instant::now() + GREETING_TIMEOUT,
                }),
                Err(Errno::MFILE) if self.ungreeted.is_empty() => {
                    let cause = "the process that made the id needs a descriptor for each PE; raise \
                                 its `ulimit -n`";
                    self.jobs.values_mut().for_each(|job| job.fail(cause.into()));
                    return std::thread::sleep(Duration::from_millis(10));
                }
                Err(_) => return,
            }
        }
    }

    /// Admits the connection, drops it, or keeps it until more has come.
    fn read_greeting(&mut self, mut connection: Ungreeted) {
        let missing = size_of::<Greeting>() - connection.received.len();
        let outcome =
            (&connection.stream).take(missing as u64).read_to_end(&mut connection.received);
        if let Ok(greeting) = zerocopy::FromBytes::read_from_bytes(&connection.received) {
            let _ = self.admit(connection.stream, greeting);
        } else if outcome.is_err_and(|error| error.kind() == io::ErrorKind::WouldBlock)
            && Instant::now() < connection.deadline
        {
            self.ungreeted.push(connection);
        }
    }

    fn admit(&mut self, mut stream: TcpStream, greeting: Greeting) -> io::Result<()> {
        let Greeting { member_token, pe, n_pes, node } = greeting;
        let (pe, n_pes) = (pe.get() as usize, n_pes.get() as usize);
        // The map's hash is keyed, so the time that this takes says nothing about the tokens.
        let token = lock(&self.server.ids).as_ref().and_then(|ids| ids.get(&member_token).copied());
        let token = token.filter(|_| pe < n_pes).ok_or(io::ErrorKind::PermissionDenied)?;
        stream.set_nonblocking(false)?;
        stream.set_nodelay(true)?;
        stream.set_read_timeout(Some(self.timeout))?;
        stream.set_write_timeout(Some(self.timeout))?;
        stream.write_all(&token)?;
        let job = self.jobs.entry(member_token).or_insert_with(|| Job {
            n_pes,
            members: BTreeMap::new(),
            deadline: Instant::now() + self.timeout,
            failure: None,
            told: HashSet::new(),
        });
        job.add(pe, n_pes, Member { stream, node: node.get() });
        Ok(())
    }

    /// Stops serving some ids. Returns whether any is left; if not, the server has stopped.
    fn forget<'a>(&self, tokens: impl Iterator<Item = &'a Token>) -> bool {
        let mut ids = lock(&self.server.ids);
        let Some(left) = ids.as_mut() else { return false };
        tokens.for_each(|token| _ = left.remove(token));
        ids.take_if(|left| left.is_empty()).is_none()
    }
}

impl Drop for Admissions {
    fn drop(&mut self) {
        lock(&self.server.ids).take();
        // Closing it would leave a forked child's copy listening.
        let _ = self.server.listener.file().map(|listener| shutdown(listener, Shutdown::Both));
    }
}

fn ended_early(pe: usize) -> String {
    format!("PE {pe} ended before the job had started")
}

impl Job {
    fn is_complete(&self) -> bool {
        self.members.len() == self.n_pes
    }

    fn add(&mut self, pe: usize, n_pes: usize, member: Member) {
        if n_pes != self.n_pes {
            let others = self.n_pes;
            self.fail(format!(
                "n_pes is {n_pes} on PE {pe} but {others} on another; all must pass the same"
            ));
        } else if self.members.contains_key(&pe) {
            self.fail(format!("two processes have come as PE {pe}; give each a number of its own"));
        }
        self.members.insert(pe, member);
        if let Some(cause) = self.failure.clone() {
            self.fail(cause);
        }
    }

    /// Sends the first cause to one member on each node, and lets all the members go.
    fn fail(&mut self, cause: String) {
        let cause = self.failure.get_or_insert(cause);
        for member in mem::take(&mut self.members).into_values() {
            let _ = match self.told.insert(member.node) {
                true => write_frame(&member.stream, FrameKind::Failure, cause.as_bytes()),
                false => write_frame(&member.stream, FrameKind::FailureReportedElsewhere, &[]),
            };
        }
    }

    fn conclude(mut self, routine: Routine, timeout: Duration) {
        if let Some(absent) = (0..self.n_pes).find(|pe| !self.members.contains_key(pe)) {
            let others = self.n_pes - self.members.len() - 1;
            return self.fail(absence(absent, others, timeout));
        }
        let node = self.members[&0].node;
        if self.members.values().all(|member| member.node == node) {
            return self.send_to_all(FrameKind::AllOnOneNode, &[]);
        }
        self.send_to_all(FrameKind::AllOnSeveralNodes, &[]);
        ServiceThread::Rendezvous.start(routine, move || self.serve_allgathers(timeout));
    }

    /// A member that cannot be written to is found out by the next read.
    fn send_to_all(&self, kind: FrameKind, payload: &[u8]) {
        self.members.values().for_each(|member| _ = write_frame(&member.stream, kind, payload));
    }

    /// Ends when a member hangs up. After a successful init nobody is left to read the failure.
    fn serve_allgathers(self, timeout: Duration) {
        loop {
            let mut all = Vec::new();
            for (&pe, member) in &self.members {
                let cause = match read_frame(&member.stream) {
                    Ok((_, bytes)) => {
                        all.extend(bytes);
                        continue;
                    }
                    Err(error) if error.kind() == io::ErrorKind::WouldBlock => {
                        absence(pe, 0, timeout)
                    }
                    Err(_) => ended_early(pe),
                };
                return self.send_to_all(FrameKind::Failure, cause.as_bytes());
            }
            self.send_to_all(FrameKind::Data, &all);
        }
    }
}
