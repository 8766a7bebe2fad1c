//! Leaving the network: together at finalize, or because the job has ended.

use super::Network;
use super::wire::Record;
use std::thread;
use std::time::{Duration, Instant};

/// How long a PE that is leaving waits for its last words to arrive.
const LINGER: Duration = Duration::from_secs(1);

impl Network {
    /// Comes before the final barrier, during which peers start to leave.
    pub fn begin_shutdown(&self) {
        self.quiet();
        self.with(|engine| engine.is_finalizing = true);
    }

    /// Comes after the final barrier. Waits until each peer has passed it too, and so needs
    /// nothing more from this PE.
    pub fn finish_shutdown(&self) {
        let (finalize_count, mut greeted) =
            (self.me.finalize_count(), std::collections::BTreeSet::new());
        let mut deadline = Instant::now() + 5 * LINGER;
        self.wait(|engine| {
            // Peers that first speak now are greeted too.
            for pe in engine.streams.peers.keys().copied().collect::<Vec<_>>() {
                if greeted.insert(pe) {
                    engine.streams.notify(pe, Record::Goodbye(finalize_count));
                    deadline = Instant::now() + 5 * LINGER;
                }
            }
            engine.flush(true);
            let mut peers = engine.streams.peers.iter();
            let all_passed =
                peers.all(|(pe, it)| it.goodbyes >= finalize_count || engine.lost.contains_key(pe));
            (all_passed && engine.fabric.backlog() == 0 || Instant::now() > deadline).then_some(())
        });
        self.with(|engine| log::info!("network: {}", engine.traffic));
    }

    /// Tells every other node that the job has ended. The caller may have failed with the engine
    /// locked, and `base::wait` gives up in an ended job, so this has its own bounded loop.
    pub(super) fn broadcast_abort(&self, status: u8) {
        let (started, directory) = (Instant::now(), self.me.job.directory());
        let mut awaited: Vec<_> = directory
            .node_leaders()
            .filter(|&pe| directory.local_rank(pe).is_none())
            .map(|pe| (pe, None))
            .collect();
        while !awaited.is_empty() && started.elapsed() < LINGER {
            if let Ok(Some(engine)) = self.engine.try_lock().as_deref_mut() {
                engine.is_aborting = true;
                awaited.retain_mut(|(pe, replies)| {
                    let replies = *replies.get_or_insert_with(|| {
                        engine.streams.notify(*pe, Record::End(status));
                        engine.streams.probe(*pe)
                    });
                    engine.streams.peer(*pe).replies < replies
                });
                engine.flush(true);
                engine.poll();
                engine.is_aborting = false;
                if !awaited.is_empty() && awaited.iter().all(|(pe, _)| engine.lost.contains_key(pe))
                {
                    return;
                }
            }
            thread::sleep(Duration::from_micros(100));
        }
        if awaited.is_empty() {
            self.me.job.mark_other_nodes_told();
        }
    }
}
