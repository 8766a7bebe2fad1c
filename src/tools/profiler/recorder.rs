//! One thread's counts. Only that thread writes them, so they need no locked instruction.

use super::format::{Category, Event, Peer};
use super::timeline::Timeline;
use crate::base::lock;
use crate::tools::site::SiteId;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, OnceLock};
use std::time::Instant;

/// Reading the clock takes longer than a small operation. After this many calls from a site, only
/// one small one in `SAMPLE` is timed.
const ALWAYS_TIMED: u64 = 256;
const SAMPLE: u64 = 64;
const SMALL_BYTES: usize = 4096;
/// A sample stands for others only up to this length, since a longer one was probably preempted.
const LONGEST_TYPICAL: u64 = 2000;

#[derive(Default)]
pub struct Counter(AtomicU64);

impl Counter {
    #[inline]
    fn add(&self, amount: u64) {
        self.set(self.get().wrapping_add(amount));
    }

    #[inline]
    fn set(&self, value: u64) {
        self.0.store(value, Relaxed);
    }

    #[inline]
    pub fn get(&self) -> u64 {
        self.0.load(Relaxed)
    }
}

/// An array that grows without moving: each part is twice as long as the one before.
struct Table<T>([OnceLock<Box<[T]>>; 28]);

impl<T: Default> Table<T> {
    const FIRST: usize = 32;

    fn new() -> Self {
        Self([const { OnceLock::new() }; 28])
    }

    #[inline]
    fn at(&self, index: usize) -> &T {
        let (position, len) = (index + Self::FIRST, 1 << (index + Self::FIRST).ilog2());
        let part = &self.0[(len / Self::FIRST).ilog2() as usize];
        &part.get_or_init(|| (0..len).map(|_| T::default()).collect())[position - len]
    }

    fn entries(&self) -> impl Iterator<Item = (usize, &T)> {
        self.0
            .iter()
            .flat_map(OnceLock::get)
            .flat_map(|part| (part.len() - Self::FIRST..).zip(part))
    }
}

#[derive(Default)]
pub struct SiteCounters {
    category: Counter,
    pub calls: Counter,
    pub bytes: Counter,
    pub time: Counter,
    /// Whether its last timed call was too slow to be sampled, as over a network.
    is_slow: Counter,
}

impl SiteCounters {
    pub fn category(&self) -> Category {
        Category::ALL[self.category.get() as usize]
    }
}

#[derive(Clone, Copy)]
pub enum Direction {
    To,
    From,
}

pub struct Recorder {
    pub number: u32,
    epoch: Instant,
    /// What timing nothing at all would give.
    clock_cost: u64,
    sites: Table<SiteCounters>,
    /// Bytes sent, bytes fetched, and time spent waiting.
    peers: Table<[Counter; 3]>,
    pub sizes: [Counter; 64],
    pub timeline: Mutex<Timeline>,
    /// The timed call in progress: one more than its site, and its start.
    open_call: [Counter; 2],
}

pub struct Timer {
    recorder: &'static Recorder,
    site: SiteId,
    start: u64,
    /// How many calls this one stands for; 0 if it is not timed.
    weight: u64,
}

impl Recorder {
    pub fn new(number: u32, epoch: Instant) -> Self {
        let costs = (0..32).map(|_| Instant::now().elapsed().as_nanos() as u64);
        Self {
            number,
            epoch,
            clock_cost: costs.min().unwrap_or(0),
            sites: Table::new(),
            peers: Table::new(),
            sizes: std::array::from_fn(|_| Counter::default()),
            timeline: Mutex::default(),
            open_call: Default::default(),
        }
    }

    fn now(&self) -> u64 {
        self.epoch.elapsed().as_nanos() as u64
    }

    #[inline]
    pub fn begin(&'static self, site: SiteId, category: Category, bytes: usize) -> Timer {
        let counters = self.sites.at(site as usize);
        counters.category.set(category as u64);
        counters.calls.add(1);
        counters.bytes.add(bytes as u64);
        if bytes != 0 && category <= Category::Atomic {
            self.sizes[bytes.ilog2() as usize].add(1);
        }
        let calls = counters.calls.get();
        let is_small = category <= Category::Atomic && bytes <= SMALL_BYTES;
        let weight = match is_small && calls > ALWAYS_TIMED && counters.is_slow.get() == 0 {
            // Scattered, so as not to keep step with a loop of the program's.
            true if calls.wrapping_mul(0x9e37_79b9_7f4a_7c15) > u64::MAX / SAMPLE => 0,
            true => SAMPLE,
            false => 1,
        };
        let mut timer = Timer { recorder: self, site, start: 0, weight };
        if weight != 0 {
            timer.start = self.now();
            self.open_call[1].set(timer.start);
            self.open_call[0].set(u64::from(site) + 1);
        }
        timer
    }

    /// Times a call without counting it.
    pub fn stopwatch(&'static self) -> Timer {
        Timer { recorder: self, site: 0, start: self.now(), weight: 0 }
    }

    #[inline]
    pub fn count_traffic(&self, pe: usize, direction: Direction, bytes: usize) {
        self.peers.at(pe)[direction as usize].add(bytes as u64);
    }

    pub fn blame(&self, pe: usize, time: u64) {
        self.peers.at(pe)[2].add(time);
    }

    pub fn sites(&self) -> impl Iterator<Item = (SiteId, &SiteCounters)> {
        let used = self.sites.entries().filter(|(_, counters)| counters.calls.get() != 0);
        used.map(|(site, counters)| (site as SiteId, counters))
    }

    pub fn peers(&self) -> impl Iterator<Item = Peer> {
        self.peers.entries().filter_map(|(pe, counters)| {
            let [sent, fetched, awaited] = counters.each_ref().map(Counter::get);
            (sent | fetched | awaited != 0).then_some(Peer { pe, sent, fetched, awaited })
        })
    }

    /// The call in progress, as far as it has got by `now`.
    pub fn open_call(&self, now: u64) -> Option<Event> {
        let [site, start] = self.open_call.each_ref().map(Counter::get);
        Some(Event(site.checked_sub(1)? as u32, self.number, start, now.checked_sub(start)?))
    }
}

impl Timer {
    pub fn elapsed(&self) -> u64 {
        self.recorder.now() - self.start
    }

    #[inline]
    pub fn stop(self) {
        if self.weight != 0 {
            self.record();
        }
    }

    fn record(self) {
        let Self { recorder, site, start, weight } = self;
        let duration = (recorder.now() - start).saturating_sub(recorder.clock_cost).max(1);
        let unseen = (weight - 1) * duration.min(LONGEST_TYPICAL);
        let counters = recorder.sites.at(site as usize);
        recorder.open_call[0].set(0);
        counters.time.add(duration + unseen);
        counters.is_slow.set((duration > LONGEST_TYPICAL).into());
        let event = Event(site, recorder.number, start, duration);
        lock(&recorder.timeline).add(event, counters.category(), unseen);
    }
}
