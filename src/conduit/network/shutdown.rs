//! Leaving the network: together at finalize, or because the job has ended.

use super::Network;
use super::engine::{Engine, Traffic};
use super::peer::Ticket;
use super::wire::{LaneId, Record};
use rustc_hash::FxHashSet;
use std::thread;
use std::time::{Duration, Instant};

/// How long a PE that is leaving waits for its peers to acknowledge that.
const LINGER: Duration = Duration::from_secs(1);

impl Network {
    /// Comes before the final barrier, during which peers start to leave.
    pub fn begin_shutdown(&self) {
        self.quiet();
        self.set_finalizing(true);
    }

    pub(super) fn set_finalizing(&self, is_finalizing: bool) {
        self.lanes().for_each(|lane| _ = lane.visit(|engine| engine.is_finalizing = is_finalizing));
    }

    /// Comes after the final barrier. Waits until each peer has passed it too, and so needs
    /// nothing more from this PE.
    pub fn finish_shutdown(&self) {
        let (finalize_count, mut told) = (self.shared.me.finalize_count(), FxHashSet::default());
        let mut deadline = Instant::now() + 5 * LINGER;
        self.home().wait(|engine| {
            // A peer that first speaks now is told too.
            let peers: Vec<_> = engine
                .streams
                .peers
                .iter_mut()
                .map(|(id, _)| id)
                .filter(|id| id.is_home())
                .collect();
            for &id in peers.iter().filter(|&&id| told.insert(id)) {
                engine.streams.notify(id, Record::Goodbye(finalize_count), &[]);
                deadline = Instant::now() + 5 * LINGER;
            }
            engine.flush();
            let has_passed = |id: &LaneId| {
                engine.streams.peer(*id).goodbyes >= finalize_count
                    || engine.lost.contains_key(&id.pe())
            };
            (peers.iter().all(has_passed) && engine.is_drained() || Instant::now() > deadline)
                .then_some(())
        });
        let of_lane =
            |engine: &mut Engine| Traffic { served: engine.receiver.served, ..engine.traffic };
        let traffic = self.lanes().filter_map(|lane| lane.visit(of_lane));
        log::info!("network: {}", traffic.fold(Traffic::default(), Traffic::plus));
    }

    /// Tells every other node that the job has ended. The caller may have failed with the lane
    /// locked, and `base::wait` gives up in an ended job, so this has a bounded loop of its own.
    pub(super) fn broadcast_abort(&self, status: u8) {
        let (started, job) = (Instant::now(), self.shared.me.job);
        let others =
            job.directory().node_leaders().filter(|&pe| job.directory().local_rank(pe).is_none());
        let mut awaited: Vec<(usize, Option<Ticket>)> = others.map(|pe| (pe, None)).collect();
        while !awaited.is_empty() && started.elapsed() < LINGER {
            let are_lost = self.home().engine.try_visit(|engine| {
                let Some(engine) = engine else { return true };
                engine.is_aborting = true;
                awaited.retain_mut(|(pe, ticket)| {
                    let ticket = ticket.get_or_insert_with(|| {
                        engine.streams.notify(LaneId::home(*pe), Record::Abort(status), &[]);
                        engine.streams.probe(*pe)
                    });
                    !engine.streams.home_of(*pe).has_reached(ticket)
                });
                engine.flush();
                engine.poll();
                engine.is_aborting = false;
                !awaited.is_empty() && awaited.iter().all(|(pe, _)| engine.lost.contains_key(pe))
            });
            if are_lost == Some(true) {
                return;
            }
            thread::sleep(Duration::from_micros(100));
        }
        if awaited.is_empty() {
            job.mark_other_nodes_told();
        }
    }
}
