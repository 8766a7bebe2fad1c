//! Keeping a neighbour's links to Hydra open after its death.
//!
//! Hydra kills every PE the moment that one's links close. It does not say which PE that was, and
//! after `_exit(0)` it reports success. So each PE holds copies of one other's, and the job has
//! time to end in its own words.

use super::job::{Job, Presence};
use super::pmi;
use crate::sys::descriptor::Descriptor;
use std::fs::File;

pub(super) struct Ward {
    pe: usize,
    /// The PMI socket, then the output pipes.
    links: Vec<Descriptor>,
    /// If so, its peers may be waiting for it there, and only Hydra can end that.
    may_use_mpi: bool,
}

impl Ward {
    /// `None` if there are no links, as under other launchers.
    pub fn new(pe: usize, links: Vec<File>) -> Option<Self> {
        let links: Vec<_> = links.iter().map_while(|link| Descriptor::of(link).ok()).collect();
        (!links.is_empty()).then(|| Self { pe, links, may_use_mpi: pmi::has_mpich() })
    }

    /// Lets go once the PE has ended without ending the job. Frees no memory.
    pub fn look_after(&mut self, job: &Job) {
        let Some(seat) = job.directory().seat(self.pe).map(|seat| job.seat(seat)) else { return };
        if self.links.is_empty() || !seat.lifeline.is_cut() {
            return;
        }
        if seat.presence() != Presence::Running && job.verdict().status().is_none() {
            if let Some(socket) = self.links[0].file().filter(|_| !self.may_use_mpi) {
                pmi::finalize_for(socket);
            }
            self.links.clear();
        }
    }
}
