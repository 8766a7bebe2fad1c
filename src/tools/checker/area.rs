//! The checker's block of symmetric memory: its layout in words, and access to any PE's.

use super::problem::Problem;
use crate::base::lock;
use crate::conduit::{self, Amo, Completion, Route, ipc};
use crate::segment::address::SymAddr;
use crate::tools::site::{Site, SiteId};
use std::slice;
use std::sync::Mutex;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU32, AtomicU64};

/// Clocks take room in the square of this, so a larger job is not checked for races.
const MOST_TRACKED_PES: usize = 1024;

/// The mailbox: words reserved by senders, words read by its owner, and the ring.
pub const RESERVED: usize = 0;
pub const CONSUMED: usize = 16;
pub const RING: usize = 32;
pub const RING_WORDS: usize = 1 << 17;

/// The owner's sites, as JSON padded with spaces.
const SITES: usize = RING + RING_WORDS;
const SITE_WORDS: usize = 64;
const MOST_SITES: SiteId = 4096;

/// On PE 0, `tally.rs` counts the findings of each kind, and keeps a hash table of their keys.
pub const COUNTS: usize = SITES + MOST_SITES as usize * SITE_WORDS;
pub const KEYS: usize = COUNTS + Problem::ALL.len();
pub const KEY_SLOTS: usize = 8192;

/// The rest is `clock.rs`'s: rows of marks for locks, one for writes, and a clock for each writer.
const CLOCKS: usize = (KEYS + KEY_SLOTS).next_multiple_of(16);
pub const LOCK_BUCKETS: usize = 61;

pub struct Area {
    start: SymAddr,
    pub(super) me: usize,
    /// The length of a clock: the job's size, or 0.
    pub(super) tracked: usize,
    published_sites: AtomicU32,
    publishing: Mutex<()>,
}

impl Area {
    pub fn bytes(n_pes: usize) -> usize {
        let area = Self::new(SymAddr::Slot(0), 0, n_pes);
        area.row(area.tracked) * size_of::<u64>()
    }

    pub(super) fn new(start: SymAddr, me: usize, n_pes: usize) -> Self {
        let tracked = if n_pes <= MOST_TRACKED_PES { n_pes } else { 0 };
        Self { start, me, tracked, published_sites: AtomicU32::new(0), publishing: Mutex::new(()) }
    }

    /// A word for each writer.
    pub(super) fn marks(&self, bucket: usize) -> usize {
        CLOCKS + bucket * self.tracked
    }

    pub(super) fn row(&self, writer: usize) -> usize {
        self.marks(LOCK_BUCKETS + 1 + writer)
    }

    #[inline]
    fn route(&self, pe: usize, word: usize, count: usize) -> Route {
        assert!(word + count <= self.row(self.tracked));
        Route::to(self.start.plus((word * size_of::<u64>()) as isize), pe)
    }

    /// Later operations on `pe` do not pass it.
    #[inline]
    pub(super) fn write(&self, pe: usize, word: usize, values: &[u64]) {
        // SAFETY: the words are in the block, which is aligned, and the put is done on return.
        unsafe {
            match self.route(pe, word, values.len()) {
                Route::Mapped(start) => {
                    let cells = slice::from_raw_parts(start.cast::<AtomicU64>(), values.len());
                    cells.iter().zip(values).for_each(|(cell, &value)| cell.store(value, Relaxed))
                }
                remote => {
                    remote.put(values.as_ptr().cast(), size_of_val(values), Completion::Blocking)
                }
            }
        }
        conduit::fence();
    }

    #[inline]
    pub(super) fn read(&self, pe: usize, word: usize, values: &mut [u64]) {
        // SAFETY: the words are in the block, which is aligned, and the get is done on return.
        unsafe {
            match self.route(pe, word, values.len()) {
                Route::Mapped(start) => {
                    let cells = slice::from_raw_parts(start.cast::<AtomicU64>(), values.len());
                    cells.iter().zip(values).for_each(|(cell, value)| *value = cell.load(Relaxed))
                }
                remote => remote.get(
                    values.as_mut_ptr().cast(),
                    size_of_val(values),
                    Completion::Blocking,
                ),
            }
        }
        ipc::finish_get();
    }

    /// Returns what the word held.
    pub(super) fn fetch(&self, pe: usize, word: usize, operation: Amo<u64>) -> u64 {
        // SAFETY: the word is aligned and in the block.
        unsafe { self.route(pe, word, 1).fetch(operation) }
    }

    pub(super) fn set(&self, pe: usize, word: usize, value: u64) {
        // SAFETY: the word is aligned and in the block.
        unsafe { self.route(pe, word, 1).atomic(Amo::Set(value), None, Completion::Blocking) }
    }

    /// Lets other PEs name this one's calls.
    #[inline]
    pub(super) fn publish_sites_through(&self, last: SiteId) {
        let end = (last + 1).min(MOST_SITES);
        if self.published_sites.load(Acquire) >= end {
            return;
        }
        let _alone = lock(&self.publishing);
        for id in self.published_sites.load(Relaxed)..end {
            let mut words = encode(&Site::numbered(id));
            if words.len() > SITE_WORDS {
                words = encode(&Site { module: String::new(), ..Site::numbered(id) });
            }
            self.write(self.me, SITES + id as usize * SITE_WORDS, &words);
            self.published_sites.store(id + 1, Release);
        }
    }

    pub(super) fn site(&self, pe: usize, id: SiteId) -> Option<Site> {
        let mut words = [0; SITE_WORDS];
        if id >= MOST_SITES {
            return None;
        }
        self.read(pe, SITES + id as usize * SITE_WORDS, &mut words);
        decode(&words)
    }
}

/// JSON, padded to whole words.
pub fn encode(value: &impl serde::Serialize) -> Vec<u64> {
    let mut text = serde_json::to_vec(value).unwrap_or_default();
    text.resize(text.len().next_multiple_of(8), b' ');
    text.as_chunks().0.iter().map(|&word| u64::from_ne_bytes(word)).collect()
}

/// Stops at a word of zeros.
pub fn decode<T: serde::de::DeserializeOwned>(words: &[u64]) -> Option<T> {
    let used = words.iter().take_while(|&&word| word != 0);
    serde_json::from_slice(&used.flat_map(|word| word.to_ne_bytes()).collect::<Vec<_>>()).ok()
}
