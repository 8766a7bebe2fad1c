//! The operations that the checker is holding back, and the order in which they may leave.
//!
//! A program may be waiting for any of them without saying so, which only time can show. So each
//! call site has a hold limit, which shrinks whenever it has cost the program a delay. A site is
//! treated worst on its first calls, and a program that relies on prompt delivery soon gets it.

use super::access::{Access, AccessFlags};
use super::buffers::LocalBuffer;
use crate::tools::event::{Action, Extent, Operation};
use crate::tools::reordering::Missing;
use crate::tools::site::SiteId;
use rustc_hash::FxHashMap;
use std::time::{Duration, Instant};

const MOST_HELD: usize = 1024;
const FILTER_BITS: usize = 64 * MOST_HELD;
pub const MOST_COPIED: usize = 8 << 20;
/// For a PE's first delay; each later site starts with less, down to the second figure.
const FIRST_HOLD: Duration = Duration::from_millis(200);
const FRESH_HOLD: Duration = Duration::from_millis(4);
const LEAST_HOLD: Duration = Duration::from_micros(250);

/// An atomic that was still held when a later one on the same word was issued.
#[derive(Clone, Copy)]
pub struct EarlierAtomic {
    pub site: SiteId,
    /// Its PE's count when it began, which no other operation has.
    pub begun: u64,
    pub missing: Missing,
    pub address: usize,
}

pub struct Held {
    pub operation: Operation,
    pub access: Access,
    pub buffer: LocalBuffer,
    /// Whether this PE has since done something that another could take as a sign of it.
    pub is_overtaken: bool,
    pub may_pass: Option<EarlierAtomic>,
    /// When the checker's thread first saw it.
    since: Option<Instant>,
}

// SAFETY: the pointers are to buffers that the program must keep valid until a quiet, whichever
// thread then delivers them.
unsafe impl Send for Held {}

impl Held {
    pub fn new(operation: Operation, access: Access, buffer: LocalBuffer) -> Self {
        Self { operation, access, buffer, is_overtaken: false, may_pass: None, since: None }
    }

    pub fn is_fenceable(&self) -> bool {
        self.access.flags.is(AccessFlags::FENCEABLE)
    }

    /// Whether another PE could be waiting for it.
    pub fn may_be_flag(&self) -> bool {
        self.operation.signal.is_some()
            || self.access.flags.is(AccessFlags::WRITES)
                && (matches!(self.operation.action, Action::Atomic { .. })
                    || self.access.extent.bytes() <= 8)
    }

    fn lane(&self) -> (usize, usize) {
        (self.operation.context, self.operation.pe)
    }

    /// Whether a fence between the two would order them.
    pub fn can_be_fenced_from(&self, later: &Self) -> bool {
        self.is_fenceable() && later.is_fenceable() && self.lane() == later.lane()
    }

    /// What it touches on its target, with any signal.
    fn extents(&self) -> impl Iterator<Item = Extent> {
        let signal =
            self.operation.signal.map(|signal| Extent::new(signal.address as *const u8, 8));
        [self.operation.remote()].into_iter().chain(signal)
    }

    /// Whether the two have a byte of a target in common, and one of them writes.
    pub fn touches(&self, other: &Self) -> bool {
        self.operation.pe == other.operation.pe
            && AccessFlags(self.access.flags.0 | other.access.flags.0).is(AccessFlags::WRITES)
            && self
                .extents()
                .any(|ours| other.extents().any(|theirs| ours.overlap(&theirs).is_some()))
    }

    /// Its bits in a `HeldQueue`'s filter, or `None` if they are too many to be worth setting.
    fn filter_bits(&self) -> Option<impl Iterator<Item = usize>> {
        let salt = self.operation.pe.wrapping_mul(0x9e37_79b9);
        let words =
            self.extents().flat_map(|extent| extent.start / 8..extent.span().end.div_ceil(8));
        let is_short = self.operation.remote().span().len() <= 256;
        is_short.then_some(words.map(move |word| word.wrapping_add(salt) % FILTER_BITS))
    }
}

pub struct HeldQueue {
    /// In order of issue.
    pub held: Vec<Held>,
    /// Whether the last one is the PE's latest operation.
    ends_with_latest: bool,
    copied: usize,
    /// A Bloom filter of the words that are held, which spares most operations a search.
    filter: Vec<u64>,
    /// Whether something may be held that is not in the filter.
    has_unfiltered: bool,
    pub random: fastrand::Rng,
    delays: FxHashMap<SiteId, u32>,
    all_delays: u32,
}

impl HeldQueue {
    pub fn new(seed: u64) -> Self {
        let (held, random, delays) =
            (Vec::new(), fastrand::Rng::with_seed(seed), FxHashMap::default());
        Self {
            held,
            ends_with_latest: false,
            copied: 0,
            filter: vec![0; FILTER_BITS / 64],
            has_unfiltered: false,
            random,
            delays,
            all_delays: 0,
        }
    }

    /// Zero for a site whose operations are no longer held.
    pub fn hold_limit(&self, site: SiteId) -> Duration {
        let fresh = (FIRST_HOLD / (1 + self.all_delays)).max(FRESH_HOLD);
        let hold_limit =
            fresh / (1 << (2 * self.delays.get(&site).map_or(0, |&delays| delays.min(8))));
        if hold_limit < LEAST_HOLD { Duration::ZERO } else { hold_limit }
    }

    pub fn still_holds(&self, site: SiteId) -> bool {
        !self.delays.contains_key(&site) || !self.hold_limit(site).is_zero()
    }

    /// Counts one delay against these sites.
    pub fn charge(&mut self, mut sites: Vec<SiteId>) {
        sites.sort_unstable();
        sites.dedup();
        self.all_delays += u32::from(!sites.is_empty());
        sites.into_iter().for_each(|site| *self.delays.entry(site).or_default() += 1);
    }

    pub fn push(&mut self, held: Held) {
        self.copied += held.buffer.copied_bytes();
        match held.filter_bits() {
            Some(bits) => bits.for_each(|bit| self.filter[bit / 64] |= 1 << (bit % 64)),
            None => self.has_unfiltered = true,
        }
        self.held.push(held);
        self.ends_with_latest = true;
    }

    /// The latest held operation that `next`, which is not in the queue, touches.
    pub fn latest_touching(&self, next: &Held) -> Option<&Held> {
        let is_set = |bit: usize| self.filter[bit / 64] & 1 << (bit % 64) != 0;
        let may_touch =
            self.has_unfiltered || next.filter_bits().is_none_or(|mut bits| bits.any(is_set));
        may_touch.then(|| self.held.iter().rfind(|held| held.touches(next)))?
    }

    pub fn is_full(&self) -> bool {
        self.held.len() >= MOST_HELD || self.copied >= MOST_COPIED
    }

    /// The latest operation, if it is still here, may be a flag, and has not been passed.
    pub fn latest_flag(&self) -> Option<&Held> {
        self.held
            .last()
            .filter(|held| self.ends_with_latest && !held.is_overtaken && held.may_be_flag())
    }

    /// Removes the chosen operations, and those that a fence puts before them, in an order that
    /// is random but for the fences.
    pub fn take(&mut self, is_chosen: impl Fn(&Held) -> bool) -> Vec<Held> {
        let mut chosen: Vec<_> = self.held.iter().map(is_chosen).collect();
        if chosen.contains(&false) {
            let mut fences = FxHashMap::default();
            for (held, chosen) in
                self.held.iter().zip(&mut chosen).rev().filter(|entry| entry.0.is_fenceable())
            {
                if *chosen {
                    fences.entry(held.lane()).or_insert(held.access.fence);
                }
                *chosen |= fences.get(&held.lane()).is_some_and(|&fence| held.access.fence < fence);
            }
        }
        self.ends_with_latest &= chosen.last() == Some(&false);
        let mut taken = Vec::with_capacity(chosen.iter().filter(|&&is_chosen| is_chosen).count());
        let mut chosen = chosen.into_iter();
        taken.extend(self.held.extract_if(.., |_| chosen.next() == Some(true)));
        self.copied -= taken.iter().map(|held| held.buffer.copied_bytes()).sum::<usize>();
        // Stale bits only cost a search, and clearing them costs more than a short one.
        if self.held.is_empty() && taken.len() > 16 {
            self.filter.fill(0);
        }
        self.has_unfiltered &= !self.held.is_empty();
        self.random.shuffle(&mut taken);
        if !taken.is_sorted_by_key(|held| held.access.fence) {
            taken.sort_by_cached_key(|held| held.access.fence);
        }
        taken
    }

    pub fn take_latest(&mut self) -> Vec<Held> {
        let latest = self.held.last().map_or(std::ptr::null(), std::ptr::from_ref);
        self.take(|held| std::ptr::eq(held, latest))
    }

    /// Removes what a fence puts before `next`, which is not in the queue.
    pub fn take_before(&mut self, next: &Held) -> Vec<Held> {
        let comes_first =
            |held: &Held| held.can_be_fenced_from(next) && held.access.fence < next.access.fence;
        let is_any =
            next.is_fenceable() && next.access.fence != 0 && self.held.iter().any(comes_first);
        if is_any { self.take(comes_first) } else { Vec::new() }
    }

    /// Whether the latest operation is a flag that should now go ahead of other sites' data.
    pub fn flag_is_due(&self, now: Instant) -> bool {
        self.held.last().filter(|held| self.ends_with_latest && held.may_be_flag()).is_some_and(
            |flag| {
                let site = flag.access.site;
                flag.since.is_some_and(|since| now - since > self.hold_limit(site) / 8)
                    && self.held.iter().any(|held| {
                        held.access.site != site && held.access.fence >= flag.access.fence
                    })
            },
        )
    }

    pub fn take_overdue(&mut self, now: Instant) -> Vec<Held> {
        self.held.iter_mut().for_each(|held| _ = held.since.get_or_insert(now));
        let is_overdue = |held: &&Held| {
            held.since.is_some_and(|since| now - since > self.hold_limit(held.access.site))
        };
        let mut sites: Vec<_> =
            self.held.iter().filter(is_overdue).map(|held| held.access.site).collect();
        sites.dedup();
        let taken = self.take(|held| sites.contains(&held.access.site));
        self.charge(sites);
        taken
    }
}
