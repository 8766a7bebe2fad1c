//! Gathering the PEs of one node, which share a secret key and nothing else yet.
//!
//! The first to arrive creates the job's memory and listens on a socket in the abstract namespace,
//! which leaves no file behind. It passes the memory to each process of the same user that shows the
//! secret.

use crate::base::fatal::{Routine, fail};
use crate::base::{hash, lock, settings, wait};
use crate::boot::LocalPe;
use crate::boot::job::{Job, MAX_JOB_PES};
use crate::boot::liveness::hydra_keepalive::HydraKeepalive;
use crate::sys::{fill_random, sockets};
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::os::linux::net::SocketAddrExt;
use std::os::unix::net::{SocketAddr, UnixListener, UnixStream};
use std::time::{Duration, Instant};
use zerocopy::{FromBytes, Immutable, IntoBytes};

#[derive(Clone, Copy, FromBytes, IntoBytes, Immutable)]
#[repr(C)]
pub struct JobKey {
    /// Other users can list the names of sockets, so the name is not the secret.
    name: [u8; 16],
    secret: [u8; 16],
}

/// Equal only for processes that can reach each other's abstract sockets.
pub(super) fn this_node() -> u64 {
    let boot = fs::read("/proc/sys/kernel/random/boot_id").unwrap_or_default();
    let network = fs::read_link("/proc/thread-self/ns/net").unwrap_or_default();
    hash([&boot, network.as_os_str().as_encoded_bytes()].concat())
}

pub(super) fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

/// From the kernel, and so fit for secrets.
pub(super) fn random<T: FromBytes + IntoBytes>(routine: Routine) -> T {
    let mut value = T::new_zeroed();
    if let Err(error) = fill_random(value.as_mut_bytes()) {
        fail!(routine, "cannot get random bytes: {error}");
    }
    value
}

pub(super) fn check_job_size(routine: Routine, n_pes: usize) {
    if n_pes > MAX_JOB_PES {
        fail!(routine, "{n_pes} PEs are more than the {MAX_JOB_PES} that a job may have");
    }
}

/// The message for a PE, and so many `others`, that did not come in time.
pub(super) fn absence(pe: usize, others: usize, timeout: Duration) -> String {
    let others = if others == 0 { String::new() } else { format!(", like {others} more,") };
    format!(
        "PE {pe}{others} has not arrived after {} s; every PE must start, with the same id if they \
         use one, and RUSHMEM_JOIN_TIMEOUT gives them longer",
        timeout.as_secs()
    )
}

impl JobKey {
    fn address(&self) -> io::Result<SocketAddr> {
        // Containers may share a network and yet have boot ids of their own.
        SocketAddr::from_abstract_name(format!("rushmem-{}-{:x}", hex(&self.name), this_node()))
    }

    /// Joins the job's other PEs on this node. Only the first to arrive calls `nodes`, which gives
    /// every PE's node. Each PE's `keepalive_files` go to the next to arrive, and the last one's to
    /// the first.
    pub fn join(
        &self,
        routine: Routine,
        (pe, n_pes): (usize, usize),
        keepalive_files: Vec<File>,
        nodes: impl FnOnce() -> Vec<u64>,
    ) -> &'static LocalPe {
        check_job_size(routine, n_pes);
        // A bad setting is reported once the job can be ended.
        let timeout =
            settings::get().map_or(Duration::MAX, |settings| settings.bootstrap.join_timeout);
        let failed =
            |error: io::Error| -> ! { fail!(routine, "cannot gather this node's PEs: {error}") };
        match self.address().and_then(|address| UnixListener::bind_addr(&address)) {
            Ok(listener) => {
                let secret = u64::from_le_bytes(self.secret.as_chunks().0[0]);
                let me = LocalPe::create_job(routine, pe, |file| {
                    Job::create_part(file, &nodes(), this_node(), secret)
                });
                self.admit_all(&listener, me, keepalive_files, timeout)
                    .unwrap_or_else(|error| failed(error));
                return me;
            }
            Err(error) if error.kind() == io::ErrorKind::AddrInUse => {}
            Err(error) => failed(error),
        }
        let (job, file, keepalive) =
            self.ask_first(pe, &keepalive_files, timeout).unwrap_or_else(|error| failed(error));
        let theirs = job.directory().n_pes();
        if theirs != n_pes {
            crate::base::ending::set_job(Some(job.exit()));
            fail!(
                routine,
                "n_pes is {n_pes} here but {theirs} on another PE; all must pass the same"
            );
        }
        let me = LocalPe::join(routine, job, file, pe);
        *lock(&me.watcher.keepalive) = keepalive;
        me
    }

    fn admit_all(
        &self,
        listener: &UnixListener,
        me: &LocalPe,
        keepalive_files: Vec<File>,
        timeout: Duration,
    ) -> io::Result<()> {
        let records = me.job.records();
        listener.set_nonblocking(true)?;
        let file = lock(&me.file);
        let file = file.as_ref().expect("a new job has its memory");
        let (started, mut latest) = (Instant::now(), (me.pe as u64, keepalive_files));
        // A PE counts once its death would be noticed.
        let mut awaited = records.iter().peekable();
        loop {
            let next = || {
                while awaited.next_if(|record| record.liveness.was_held()).is_some() {}
                awaited.peek().map(|_| listener.accept()).transpose()
            };
            let Some(accepted) = retry((started, timeout), io::ErrorKind::WouldBlock, next) else {
                let mut absent = awaited.filter(|record| !record.liveness.was_held());
                let pe = absent.next().map_or(me.pe, |record| record.pe());
                return Err(io::Error::other(absence(pe, absent.count(), timeout)));
            };
            let Some((newcomer, _)) = accepted? else { break };
            // An error is ignored, since a stranger must not be able to end the job.
            latest = self.admit(newcomer, file, &latest, timeout).unwrap_or(latest);
        }
        *lock(&me.watcher.keepalive) =
            HydraKeepalive::new(latest.0 as usize, latest.1).filter(|_| records.len() > 1);
        Ok(())
    }

    /// Trades the job's memory and an earlier PE's number and files for the newcomer's.
    fn admit(
        &self,
        mut newcomer: UnixStream,
        file: &File,
        (earlier, keepalive_files): &(u64, Vec<File>),
        timeout: Duration,
    ) -> io::Result<(u64, Vec<File>)> {
        sockets::require_same_user(&newcomer)?;
        newcomer.set_read_timeout(Some(timeout))?;
        let mut secret = [0; 16];
        newcomer.read_exact(&mut secret)?;
        if secret != self.secret {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        let theirs = sockets::receive_files(&newcomer)?;
        sockets::send_files(&newcomer, *earlier, [file].into_iter().chain(keepalive_files))?;
        Ok(theirs)
    }

    /// The other side of `admit`.
    fn ask_first(
        &self,
        pe: usize,
        keepalive_files: &[File],
        timeout: Duration,
    ) -> io::Result<(Job, File, Option<HydraKeepalive>)> {
        let address = self.address()?;
        let connect = || UnixStream::connect_addr(&address);
        let first = retry((Instant::now(), timeout), io::ErrorKind::ConnectionRefused, connect)
            .ok_or(io::ErrorKind::TimedOut)??;
        sockets::require_same_user(&first)?;
        let traded = (&first)
            .write_all(&self.secret)
            .and_then(|()| sockets::send_files(&first, pe as u64, keepalive_files))
            .and_then(|()| sockets::receive_files(&first));
        let Some((earlier, mut files)) = traded.ok().filter(|(_, files)| !files.is_empty()) else {
            // If that PE has died, this leaves time for the launcher, or our watch on it, to say so once.
            std::thread::sleep(Duration::from_millis(600));
            return Err(io::Error::other("the first to arrive refused this process, or has ended"));
        };
        let file = files.remove(0);
        Ok((Job::open(&file)?, file, HydraKeepalive::new(earlier as usize, files)))
    }
}

/// Repeats `attempt` while it fails with `not_yet`. `None` if that goes on beyond `timeout`.
fn retry<T>(
    (started, timeout): (Instant, Duration),
    not_yet: io::ErrorKind,
    mut attempt: impl FnMut() -> io::Result<T>,
) -> Option<io::Result<T>> {
    wait::until(|| match attempt() {
        Err(error) if error.kind() == not_yet => (started.elapsed() > timeout).then_some(None),
        outcome => Some(Some(outcome)),
    })
}
