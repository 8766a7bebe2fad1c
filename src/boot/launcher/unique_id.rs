//! Forming a job from a secret that its processes share.
//!
//! On each node, the first to arrive creates the job's memory and listens on a socket in the
//! abstract namespace, which leaves no file behind. It passes the memory to each process of the same
//! user that shows the secret.

use crate::base::fatal::{self, Routine, fail};
use crate::base::{hash, lock, wait};
use crate::boot::LocalPe;
use crate::boot::job::{Job, MAX_JOB_PES};
use crate::boot::liveness::hydra_keepalive::HydraKeepalive;
use crate::sys::{fill_random, sockets};
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::ops::Range;
use std::os::linux::net::SocketAddrExt;
use std::os::unix::net::{SocketAddr, UnixListener, UnixStream};
use std::time::{Duration, Instant};

/// How long the processes may take to all arrive.
const TIMEOUT: Duration = Duration::from_secs(300);

const MAGIC: &[u8; 8] = b"rushmem1";
/// Other users can list socket names, so the name is not the secret.
const NAME: Range<usize> = 8..24;
const SECRET: Range<usize> = 24..40;
const NODE: Range<usize> = 40..48;

#[derive(Clone, Copy)]
pub struct UniqueId(pub [u8; 128]);

/// Equal for processes that can reach each other's abstract sockets.
pub(super) fn this_node() -> u64 {
    let boot = fs::read("/proc/sys/kernel/random/boot_id").unwrap_or_default();
    let network = fs::read_link("/proc/thread-self/ns/net").unwrap_or_default();
    hash([&boot, network.as_os_str().as_encoded_bytes()].concat())
}

pub(super) fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

impl UniqueId {
    pub fn new(routine: Routine) -> Self {
        let mut id = [0; 128];
        id[..MAGIC.len()].copy_from_slice(MAGIC);
        id[NODE].copy_from_slice(&this_node().to_le_bytes());
        if let Err(error) = fill_random(&mut id[NAME.start..SECRET.end]) {
            fail!(routine, "cannot get random bytes: {error}");
        }
        Self(id)
    }

    pub fn is_from_another_node(&self) -> bool {
        self.0.starts_with(MAGIC) && self.0[NODE] != this_node().to_le_bytes()
    }

    fn address(&self) -> io::Result<SocketAddr> {
        SocketAddr::from_abstract_name(format!("rushmem-{}", hex(&self.0[NAME])))
    }

    /// Joins a job whose only link is this id, and which must therefore be on one node.
    pub fn join(&self, routine: Routine, pe: usize, n_pes: usize) -> &'static LocalPe {
        let refuse = |problem| {
            crate::boot::prepare_to_fail();
            fatal::set_pe(pe);
            fail!(routine, "{problem}")
        };
        if !self.0.starts_with(MAGIC) {
            refuse("id did not come from shmemx_get_uniqueid; copy all of its bytes");
        }
        if self.is_from_another_node() {
            refuse("a job from a unique id cannot span nodes; use shmemx_init_with_allgather");
        }
        fatal::set_pe(pe);
        self.meet(routine, (pe, n_pes), Vec::new(), || vec![this_node(); n_pes])
    }

    /// Meets the job's other PEs on this node. Only the first to arrive asks for every PE's node.
    /// Each PE's `links` go to the next to arrive, and the last one's to the first.
    pub fn meet(
        &self,
        routine: Routine,
        (pe, n_pes): (usize, usize),
        links: Vec<File>,
        nodes: impl FnOnce() -> Vec<u64>,
    ) -> &'static LocalPe {
        if n_pes > MAX_JOB_PES {
            fail!(routine, "{n_pes} PEs are more than the {MAX_JOB_PES} that a job may have");
        }
        let failed =
            |error: io::Error| -> ! { fail!(routine, "cannot gather this node's PEs: {error}") };
        match self.address().and_then(|address| UnixListener::bind_addr(&address)) {
            Ok(listener) => {
                let secret = u64::from_le_bytes(self.0[SECRET].as_chunks().0[0]);
                let me = LocalPe::create_job(routine, pe, |file| {
                    Job::create_part(file, &nodes(), this_node(), secret)
                });
                self.admit_all(&listener, me, links).unwrap_or_else(|error| failed(error));
                return me;
            }
            Err(error) if error.kind() == io::ErrorKind::AddrInUse => {}
            Err(error) => failed(error),
        }
        let (job, file, keepalive) = self.apply(pe, &links).unwrap_or_else(|error| failed(error));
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

    fn admit_all(&self, listener: &UnixListener, me: &LocalPe, links: Vec<File>) -> io::Result<()> {
        let records = me.job.records();
        listener.set_nonblocking(true)?;
        let file = lock(&me.file);
        let file = file.as_ref().expect("a new job has its memory");
        let (started, mut latest) = (Instant::now(), (me.pe as u64, links));
        // A PE counts once its death would be noticed.
        let mut awaited = records.iter().peekable();
        loop {
            let next = || {
                while awaited.next_if(|record| record.liveness.was_held()).is_some() {}
                awaited.peek().map(|_| listener.accept()).transpose()
            };
            match retry_until_timeout(started, io::ErrorKind::WouldBlock, next) {
                // A stranger must not be able to end the job either.
                Ok(Some((applicant, _))) => {
                    latest = self.admit(applicant, file, &latest).unwrap_or(latest);
                }
                Ok(None) => break,
                Err(error) => {
                    let pe = awaited.peek().map_or(me.pe, |record| record.pe());
                    return Err(io::Error::other(format!("PE {pe} has not arrived; {error}")));
                }
            }
        }
        *lock(&me.watcher.keepalive) =
            HydraKeepalive::new(latest.0 as usize, latest.1).filter(|_| records.len() > 1);
        Ok(())
    }

    /// Trades the job's memory and an earlier PE's number and links for the applicant's.
    fn admit(
        &self,
        mut applicant: UnixStream,
        file: &File,
        (earlier, links): &(u64, Vec<File>),
    ) -> io::Result<(u64, Vec<File>)> {
        sockets::require_same_user(&applicant)?;
        applicant.set_read_timeout(Some(TIMEOUT))?;
        let mut secret = [0; SECRET.end - SECRET.start];
        applicant.read_exact(&mut secret)?;
        if secret != self.0[SECRET] {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        let theirs = sockets::receive_files(&applicant)?;
        sockets::send_files(&applicant, *earlier, [file].into_iter().chain(links))?;
        Ok(theirs)
    }

    fn apply(&self, pe: usize, links: &[File]) -> io::Result<(Job, File, Option<HydraKeepalive>)> {
        let address = self.address()?;
        let connect = || UnixStream::connect_addr(&address);
        let founder =
            retry_until_timeout(Instant::now(), io::ErrorKind::ConnectionRefused, connect)?;
        sockets::require_same_user(&founder)?;
        let traded = (&founder)
            .write_all(&self.0[SECRET])
            .and_then(|()| sockets::send_files(&founder, pe as u64, links))
            .and_then(|()| sockets::receive_files(&founder));
        let Some((earlier, mut files)) = traded.ok().filter(|(_, files)| !files.is_empty()) else {
            // If that PE has died, the launcher or the launcher watch can say so once for all.
            std::thread::sleep(Duration::from_millis(600));
            return Err(io::Error::other("the first to arrive refused this process, or has ended"));
        };
        let file = files.remove(0);
        Ok((Job::open(&file)?, file, HydraKeepalive::new(earlier as usize, files)))
    }
}

/// Repeats `attempt` while it fails with `not_yet`.
fn retry_until_timeout<T>(
    started: Instant,
    not_yet: io::ErrorKind,
    mut attempt: impl FnMut() -> io::Result<T>,
) -> io::Result<T> {
    wait::until(|| match attempt() {
        Err(error) if error.kind() == not_yet => (started.elapsed() > TIMEOUT).then(|| {
            let seconds = TIMEOUT.as_secs();
            Err(io::Error::other(format!("gave up after {seconds} s; all PEs must pass one id")))
        }),
        outcome => Some(outcome),
    })
}
