//! The profiler. Threads count their own calls, and the PE's file is replaced whole from time to
//! time, so that a job which dies leaves a recent one.

pub(crate) mod blame;
pub(crate) mod control;
pub mod format;
mod recorder;
mod timeline;

pub(crate) use recorder::Direction;
pub(super) use recorder::{Recorder, Timer};

use super::site::{Site, SiteId};
use crate::base::fatal::{Routine, fail};
use crate::base::service_thread::ServiceThread;
use crate::base::{ending, hash, lock};
use crate::boot::LocalPe;
use format::{Event, PeProfile, Peer, SiteTotals};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, OnceLock};
use std::time::{Duration, Instant, SystemTime};
use std::{fs, io};
use timeline::Timeline;

/// The file is saved after a tenth of the time so far, but within these bounds.
const SHORTEST_PERIOD: Duration = Duration::from_millis(250);
const LONGEST_PERIOD: Duration = Duration::from_secs(30);

struct Profiler {
    me: &'static LocalPe,
    pe: usize,
    n_pes: usize,
    run: u64,
    folder: PathBuf,
    epoch: Instant,
    started: SystemTime,
    paused_before_epoch: Duration,
    recorders: Mutex<Vec<&'static Recorder>>,
    /// The words for each site. Held while the file is saved.
    places: Mutex<BTreeMap<SiteId, (String, String)>>,
    is_running: AtomicBool,
}

static PROFILER: OnceLock<Profiler> = OnceLock::new();

#[inline]
pub(crate) fn is_on() -> bool {
    PROFILER.get().is_some()
}

/// A later init goes on with the same profile.
pub(super) fn open(routine: Routine, me: &'static LocalPe, folder: &Path, barrier: impl FnOnce()) {
    let is_first = !is_on();
    // The slow parts come before the barrier, so that no PE is blamed for them and clocks agree.
    Site::here(routine);
    let draft = folder.join(format::file_name(me.pe)).with_extension("part");
    if let Err(error) = fs::create_dir_all(folder).and_then(|()| fs::write(&draft, "")) {
        fail!(
            routine,
            "cannot write a profile in {folder:?}: {error}; name a folder that you can write to"
        );
    }
    barrier();
    let profiler = PROFILER.get_or_init(|| Profiler {
        me,
        pe: me.pe,
        n_pes: me.n_pes(),
        run: hash(me.job.secret().to_le_bytes()),
        // The program may change its directory.
        folder: std::path::absolute(folder).unwrap_or(folder.into()),
        epoch: Instant::now(),
        started: SystemTime::now(),
        paused_before_epoch: control::time_paused(),
        recorders: Mutex::default(),
        places: Mutex::default(),
        is_running: AtomicBool::new(false),
    });
    profiler.is_running.store(true, Relaxed);
    if is_first {
        ServiceThread::Profiler.start(routine, || profiler.keep_saving());
    }
}

pub(super) fn new_recorder() -> Option<&'static Recorder> {
    let profiler = PROFILER.get()?;
    let mut recorders = lock(&profiler.recorders);
    let recorder = Box::leak(Box::new(Recorder::new(recorders.len() as u32, profiler.epoch)));
    recorders.push(recorder);
    Some(recorder)
}

/// Comes after the last barrier of finalize.
pub(crate) fn close() {
    if let Some(profiler) = PROFILER.get() {
        blame::forget_all();
        profiler.is_running.store(false, Relaxed);
        if let Err(error) = profiler.save() {
            let folder = &profiler.folder;
            Routine(&"profile").warn(format_args!("cannot write in {folder:?}: {error}"));
        }
    }
}

/// For a PE that may be about to die. On failure the file only stays as it was.
pub(super) fn save_unfinished() {
    if let Some(profiler) = PROFILER.get().filter(|profiler| profiler.is_running.load(Relaxed)) {
        let _ = profiler.save();
    }
}

impl Profiler {
    fn keep_saving(&self) {
        save_unfinished();
        while ending::job_status().is_none() {
            let period = (self.epoch.elapsed() / 10).clamp(SHORTEST_PERIOD, LONGEST_PERIOD);
            self.me.job.exit().await_status(period);
            save_unfinished();
        }
    }

    fn save(&self) -> io::Result<()> {
        let mut places = lock(&self.places);
        let text = serde_json::to_vec(&self.snapshot(&mut places))?;
        let path = self.folder.join(format::file_name(self.pe));
        let draft = path.with_extension("part");
        fs::write(&draft, text)?;
        fs::rename(draft, path)
    }

    fn snapshot(&self, places: &mut BTreeMap<SiteId, (String, String)>) -> PeProfile {
        let (recorders, elapsed) =
            (lock(&self.recorders).clone(), self.epoch.elapsed().as_nanos() as u64);
        let mut timeline = Timeline::default();
        timeline.reach(elapsed);
        recorders.iter().for_each(|recorder| timeline.absorb(&lock(&recorder.timeline)));
        let mut open_calls: Vec<_> =
            recorders.iter().filter_map(|recorder| recorder.open_call(elapsed)).collect();

        let (mut sites, mut peers, mut sizes) = (BTreeMap::new(), BTreeMap::new(), vec![0; 64]);
        for recorder in recorders {
            for (id, counters) in recorder.sites() {
                let totals = sites.entry(id).or_insert_with(|| {
                    let (routine, place) = places.entry(id).or_insert_with(|| name(id)).clone();
                    SiteTotals {
                        routine,
                        place,
                        category: counters.category(),
                        calls: 0,
                        bytes: 0,
                        time: 0,
                    }
                });
                totals.calls += counters.calls.get();
                totals.bytes += counters.bytes.get();
                totals.time += counters.time.get();
            }
            for Peer { pe, sent, fetched, awaited } in recorder.peers() {
                let peer = peers.entry(pe).or_insert(Peer { pe, ..Peer::default() });
                peer.sent += sent;
                peer.fetched += fetched;
                peer.awaited += awaited;
            }
            sizes.iter_mut().zip(&recorder.sizes).for_each(|(sum, count)| *sum += count.get());
        }
        while sizes.pop_if(|count| *count == 0).is_some() {}
        for &call in &open_calls {
            if let Some(totals) = sites.get_mut(&call.0) {
                totals.time += call.3;
                timeline.add(call, totals.category, 0);
            }
        }
        let ids: Vec<_> = sites.keys().copied().collect();
        let renumber =
            |event: &mut Event| ids.binary_search(&event.0).map(|at| event.0 = at as u32).is_ok();
        timeline.events.retain_mut(renumber);
        timeline.events.sort_by_key(|event| event.2);
        open_calls.retain_mut(renumber);

        let words: Vec<_> =
            std::env::args_os().map(|word| word.to_string_lossy().into_owned()).collect();
        PeProfile {
            format_version: format::VERSION,
            run: format!("{:016x}", self.run),
            started: self
                .started
                .duration_since(SystemTime::UNIX_EPOCH)
                .unwrap_or_default()
                .as_millis() as u64,
            command: words.join(" ").chars().take(1000).collect(),
            pe: self.pe,
            n_pes: self.n_pes,
            elapsed,
            paused: (control::time_paused() - self.paused_before_epoch).as_nanos() as u64,
            finished: !self.is_running.load(Relaxed),
            sites: sites.into_values().collect(),
            // A later init may have been for a larger job.
            peers: peers.into_values().filter(|peer| peer.pe < self.n_pes).collect(),
            sizes,
            bin_width: timeline.bin_width,
            bins: timeline.bins,
            events: timeline.events,
            open_calls,
        }
    }
}

fn name(id: SiteId) -> (String, String) {
    let site = Site::numbered(id);
    let place = if site.module.is_empty() { "unknown".into() } else { site.place() };
    (site.routine, place)
}
