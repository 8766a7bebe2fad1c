//! Keeping a neighbour's links to Hydra open after its death.
//!
//! Hydra kills every PE the moment that one's links close. It does not say which PE that was, and
//! after `_exit(0)` it reports success. So each PE holds copies of one other's, and the job has
//! time to end with our own message and status.

use crate::boot::job::{Job, PeState};
use crate::mpi;
use crate::sys::descriptor::Descriptor;
use std::fs::File;
use std::io::{Read, Write};

pub struct HydraKeepalive {
    pe: usize,
    /// The PMI socket, then the output pipes.
    links: Vec<Descriptor>,
    /// Whether the program has MPICH. Its peers may then be waiting for the PE inside MPI, and only
    /// Hydra can end that wait.
    may_use_mpi: bool,
}

impl HydraKeepalive {
    /// `None` if there are no links, as under other launchers.
    pub fn new(pe: usize, links: Vec<File>) -> Option<Self> {
        let links: Vec<_> = links.iter().map_while(|link| Descriptor::of(link).ok()).collect();
        (!links.is_empty()).then(|| Self {
            pe,
            links,
            may_use_mpi: mpi::mpich_has_started().is_some(),
        })
    }

    /// Closes the copies once the PE has exited without ending the job. Frees no memory.
    pub fn release_if_exited(&mut self, job: &Job) {
        let Some(record) = job.directory().local_rank(self.pe).map(|rank| job.record(rank)) else {
            return;
        };
        if self.links.is_empty() || !record.liveness.is_dead() {
            return;
        }
        if record.state() != PeState::Running && job.exit().status().is_none() {
            if let Some(socket) = self.links[0].file().filter(|_| !self.may_use_mpi) {
                finalize_for(socket);
            }
            self.links.clear();
        }
    }
}

/// Sends PMI's `finalize` for a process that has ended, on a copy of its socket. Allocates nothing.
fn finalize_for(mut socket: &File) {
    // The caller blocks `SIGPIPE`, which comes if the process had said it already.
    if socket.write_all(b"cmd=finalize\n").is_ok() {
        let _ = socket.read(&mut [0; 64]);
    }
}
