//! The operations that the checker has reordered, reported only if the program then fails or
//! deadlocks.
//!
//! The checker cannot see a plain load, so it cannot know that stale data was used. The program's
//! own failure is the sign, and these notes say where to look. A note is kept by the operations'
//! origin, by their target, and by PE 0, which in many programs judges the result for all.

use super::buffers::POISON;
use crate::base::fatal::Routine;
use crate::base::lock;
use crate::tools::reordering::Reordering;
use crate::tools::site::{Site, SiteId};
use std::sync::Mutex;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

/// Of each sort, the latest so many are kept.
const MOST_NOTES: usize = 4;

/// These outlive finalize, after which many programs report their result. There is a list for swaps
/// on one word, one for late writes to this PE, and one for late writes to others: the likeliest
/// causes come first.
static REORDERINGS: Mutex<[Vec<Reordering>; 3]> = Mutex::new([const { Vec::new() }; 3]);
static POISONED: Mutex<Vec<SiteId>> = Mutex::new(Vec::new());
static IS_EXPLAINED: AtomicBool = AtomicBool::new(false);
pub static SEED: AtomicU64 = AtomicU64::new(0);

fn keep<T>(notes: &mut Vec<T>, note: T, is_alike: impl Fn(&T, &T) -> bool) {
    notes.retain(|old| !is_alike(old, &note));
    notes.insert(0, note);
    notes.truncate(MOST_NOTES);
}

pub fn receive(me: usize, message: &[u64]) {
    if let Some(note) = super::area::decode::<Reordering>(message) {
        let list = if note.word.is_some() {
            0
        } else if note.target == me {
            1
        } else {
            2
        };
        keep(&mut lock(&REORDERINGS)[list], note, Reordering::has_calls_of);
    }
}

pub fn add_poisoned(site: SiteId) {
    keep(&mut lock(&POISONED), site, SiteId::eq);
}

/// Those whose target is `pe`.
pub fn aimed_at(pe: usize) -> Vec<Reordering> {
    lock(&REORDERINGS).iter().flatten().filter(|note| note.target == pe).cloned().collect()
}

/// The first few, with each pair of calls once.
pub fn likeliest<'a>(notes: impl Iterator<Item = &'a Reordering>) -> Vec<&'a Reordering> {
    let mut chosen: Vec<&Reordering> = Vec::new();
    for note in notes {
        if chosen.len() < MOST_NOTES && !chosen.iter().any(|other| other.has_calls_of(note)) {
            chosen.push(note);
        }
    }
    chosen
}

/// Makes `explain_failure` say nothing.
pub fn forget() {
    IS_EXPLAINED.store(true, Relaxed);
}

pub fn explain_failure() {
    if IS_EXPLAINED.swap(true, Relaxed) {
        return;
    }
    if let Some(checker) = super::current() {
        checker.read_last_notes();
    }
    let reorderings = lock(&REORDERINGS).clone();
    let reordered =
        likeliest(reorderings.iter().flatten()).into_iter().map(|note| format!("\n  {note}"));
    let poisoned = lock(&POISONED).clone().into_iter().map(|site| {
        format!(
            "\n  {} left its buffer full of {POISON:#x} bytes until a quiet completed it",
            Site::numbered(site)
        )
    });
    let notes: String = reordered.chain(poisoned).collect();
    if !notes.is_empty() {
        Routine(&"check").warn(format_args!(
            "late data: the program failed, perhaps because the checker delayed these, as a network \
             may{notes}\n  Fix: add the missing fence or quiet wherever the program relies on the \
             order. If it fails unchecked too, look elsewhere.\n  RUSHMEM_CHECK_SEED={} repeats this order.",
            SEED.load(Relaxed)
        ));
    }
}
