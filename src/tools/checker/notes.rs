//! What the hostile network did to this PE, told only if the program then fails.
//!
//! The checker cannot see a plain load, so it cannot know that stale data was used. The program's
//! own failure is the sign, and these notes say where to look.

use super::buffers::POISON;
use crate::sys::fatal::Routine;
use crate::sys::lock;
use crate::tools::site::{Site, SiteId};
use serde::{Deserialize, Serialize};
use std::sync::Mutex;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

/// Of each sort, the latest so many are kept.
const MOST_NOTES: usize = 4;

/// A write to this PE that a later call of its origin's went ahead of.
#[derive(Serialize, Deserialize)]
pub struct Note {
    pub pe: usize,
    pub write: Site,
    pub by: Site,
}

/// These outlive finalize, after which many programs report their result.
static OVERTAKEN: Mutex<Vec<Note>> = Mutex::new(Vec::new());
static POISONED: Mutex<Vec<SiteId>> = Mutex::new(Vec::new());
pub static SEED: AtomicU64 = AtomicU64::new(0);

fn keep<T>(notes: &mut Vec<T>, note: T, is_alike: impl Fn(&T, &T) -> bool) {
    notes.retain(|it| !is_alike(it, &note));
    notes.push(note);
    notes.drain(..notes.len().saturating_sub(MOST_NOTES));
}

pub fn receive(message: &[u64]) {
    if let Some(note) = super::area::decode::<Note>(message) {
        keep(&mut lock(&OVERTAKEN), note, |a, b| a.write == b.write && a.by == b.by);
    }
}

pub fn add_poisoned(site: SiteId) {
    keep(&mut lock(&POISONED), site, SiteId::eq);
}

pub fn explain_failure() {
    if let Some(checker) = super::current() {
        checker.read_last_notes();
    }
    let overtaken =
        std::mem::take(&mut *lock(&OVERTAKEN)).into_iter().rev().map(|Note { pe, write, by }| {
            format!("\n  PE {pe}: {write} arrived only after that PE's later {by}")
        });
    let poisoned = std::mem::take(&mut *lock(&POISONED)).into_iter().rev().map(|site| {
        format!(
            "\n  {} left its buffer full of {POISON:#x} bytes until it completed",
            Site::numbered(site)
        )
    });
    let notes: String = overtaken.chain(poisoned).collect();
    if !notes.is_empty() {
        Routine(&"check").warn(format_args!(
            "late data: the program failed, perhaps because it used data that was still in flight{notes}\n  \
             Fix: call shmem_quiet on the operation's context before relying on it, or shmem_fence \
             before a flag to the same PE.\n  RUSHMEM_CHECK_SEED={} repeats this order.",
            SEED.load(Relaxed)
        ));
    }
}
