//! Forming a job from a secret that its processes share.
//!
//! PE 0 creates the job's memory and listens on a socket in the abstract namespace, which leaves
//! no file behind. It passes the memory to each process of the same user that shows the secret.

use super::Membership;
use super::job::{Job, MAX_PES};
use crate::sys::fatal::{self, Routine, fail};
use crate::sys::{lock, sockets, wait};
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Read, Write};
use std::ops::Range;
use std::os::linux::net::SocketAddrExt;
use std::os::unix::net::{SocketAddr, UnixListener, UnixStream};
use std::time::{Duration, Instant};

/// How long the processes may take to all arrive.
const PATIENCE: Duration = Duration::from_secs(300);

const MAGIC: &[u8; 8] = b"rushmem1";
/// Other users can list socket names, so the name is not the secret.
const NAME: Range<usize> = 8..24;
const SECRET: Range<usize> = 24..40;
const NODE: Range<usize> = 40..48;

#[derive(Clone, Copy)]
pub struct UniqueId(pub [u8; 128]);

/// Equal for processes that can reach each other's abstract sockets.
fn this_node() -> [u8; 8] {
    let mut hasher = DefaultHasher::new();
    fs::read("/proc/sys/kernel/random/boot_id").ok().hash(&mut hasher);
    fs::read_link("/proc/self/ns/net").ok().hash(&mut hasher);
    hasher.finish().to_ne_bytes()
}

fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

impl UniqueId {
    pub fn new(routine: Routine) -> Self {
        let mut id = [0; 128];
        id[..MAGIC.len()].copy_from_slice(MAGIC);
        id[NODE].copy_from_slice(&this_node());
        if let Err(error) = sockets::fill_random(&mut id[NAME.start..SECRET.end]) {
            fail!(routine, "cannot get random bytes: {error}");
        }
        Self(id)
    }

    /// For launchers, which carry text.
    pub(super) fn to_text(self) -> String {
        hex(&self.0)
    }

    pub(super) fn from_text(text: &str) -> Option<Self> {
        let byte = |at: usize| u8::from_str_radix(text.get(2 * at..2 * at + 2)?, 16).ok();
        (0..128).map(byte).collect::<Option<Vec<_>>>()?.try_into().ok().map(Self)
    }

    fn address(&self) -> io::Result<SocketAddr> {
        SocketAddr::from_abstract_name(format!("rushmem-{}", hex(&self.0[NAME])))
    }

    /// Joins the job. PE 0 returns when all have.
    pub fn join(&self, routine: Routine, pe: usize, n_pes: usize) -> &'static Membership {
        fatal::set_pe(pe);
        if !self.0.starts_with(MAGIC) {
            fail!(routine, "id did not come from shmemx_get_uniqueid; copy all of its bytes");
        }
        if self.0[NODE] != this_node() {
            fail!(routine, "the job spans more than one node, which is not supported; use one");
        }
        if n_pes > MAX_PES {
            fail!(routine, "{n_pes} PEs are more than the {MAX_PES} that one node may have");
        }
        if pe == 0 {
            let me = Membership::found(routine, n_pes);
            self.admit_all(me)
                .unwrap_or_else(|error| fail!(routine, "cannot gather the PEs: {error}"));
            return me;
        }
        let (job, file) =
            self.apply().unwrap_or_else(|error| fail!(routine, "cannot reach PE 0: {error}"));
        if job.n_pes() != n_pes {
            crate::sys::ending::set_job(Some(job.verdict()));
            fail!(
                routine,
                "n_pes is {n_pes} here but {} on PE 0; all must pass the same",
                job.n_pes()
            );
        }
        Membership::take_seat(routine, job, file, pe)
    }

    fn admit_all(&self, me: &Membership) -> io::Result<()> {
        let listener = UnixListener::bind_addr(&self.address()?)?;
        listener.set_nonblocking(true)?;
        let file = lock(&me.file);
        let file = file.as_ref().expect("a new job has its memory");
        let (started, mut present) = (Instant::now(), 1);
        while present < me.n_pes() {
            let accepted = patiently(started, io::ErrorKind::WouldBlock, || listener.accept());
            let (applicant, _) = accepted.map_err(|error| {
                io::Error::other(format!("{present} of {} arrived; {error}", me.n_pes()))
            })?;
            // A stranger must not be able to end the job either.
            present += usize::from(self.admit(applicant, file).is_ok());
        }
        Ok(())
    }

    fn admit(&self, mut applicant: UnixStream, file: &File) -> io::Result<()> {
        sockets::require_same_user(&applicant)?;
        applicant.set_read_timeout(Some(PATIENCE))?;
        let mut secret = [0; SECRET.end - SECRET.start];
        applicant.read_exact(&mut secret)?;
        if secret != self.0[SECRET] {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        sockets::send_file(&applicant, file)
    }

    fn apply(&self) -> io::Result<(Job, File)> {
        let address = self.address()?;
        let connect = || UnixStream::connect_addr(&address);
        let mut founder = patiently(Instant::now(), io::ErrorKind::ConnectionRefused, connect)?;
        sockets::require_same_user(&founder)?;
        founder.write_all(&self.0[SECRET])?;
        let file = sockets::receive_file(&founder)?;
        Ok((Job::open(&file)?, file))
    }
}

/// Repeats `attempt` while it fails with `not_yet`.
fn patiently<T>(
    started: Instant,
    not_yet: io::ErrorKind,
    attempt: impl Fn() -> io::Result<T>,
) -> io::Result<T> {
    wait::until(|| match attempt() {
        Err(error) if error.kind() == not_yet => (started.elapsed() > PATIENCE).then(|| {
            let seconds = PATIENCE.as_secs();
            Err(io::Error::other(format!("gave up after {seconds} s; all PEs must pass one id")))
        }),
        outcome => Some(outcome),
    })
}
