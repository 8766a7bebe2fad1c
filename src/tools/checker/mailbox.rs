//! Messages to a PE's checker, through a ring in its area.
//!
//! A sender reserves words with an atomic add, waits until the owner has consumed enough, writes
//! the message, and last writes its length in front. The owner zeroes what it has read.

use super::area::{Area, CONSUMED, RESERVED, RING, RING_WORDS};
use super::{Checker, notes};
use crate::base::{lock, wait};
use crate::conduit::Amo;
use rustc_hash::FxHashMap;

/// A message's first word.
pub const ACCESSES: u64 = 1;
pub const NOTE: u64 = 2;

/// How much each PE is known to have consumed.
#[derive(Default)]
pub struct Sender(FxHashMap<usize, u64>);

/// `count` words from a position in the ring, as two runs: where the first starts, and its length.
fn split(position: u64, count: usize) -> (usize, usize) {
    let index = position as usize % RING_WORDS;
    (RING + index, count.min(RING_WORDS - index))
}

impl Sender {
    pub fn send(&mut self, checker: &Checker, pe: usize, message: &[u64]) {
        let (area, len) = (&checker.area, message.len() as u64);
        assert!((1..RING_WORDS).contains(&message.len()));
        let position = area.fetch(pe, RESERVED, Amo::Add(len + 1));
        let consumed = self.0.entry(pe).or_default();
        let fits = |consumed: u64| position + len < consumed + RING_WORDS as u64;
        if !fits(*consumed) {
            *consumed = wait::until(|| {
                Some(area.fetch(pe, CONSUMED, Amo::Fetch))
                    .filter(|&consumed| fits(consumed))
                    .or_else(|| {
                        // That PE may be waiting for room here.
                        checker.read_mail();
                        None
                    })
            });
        }
        let (start, first) = split(position + 1, message.len());
        area.write(pe, start, &message[..first]);
        area.write(pe, RING, &message[first..]);
        area.set(pe, split(position, 1).0, len);
    }
}

/// One thread at a time may call this.
fn receive(area: &Area) -> Option<Vec<u64>> {
    let position = area.fetch(area.me, CONSUMED, Amo::Fetch);
    let header = split(position, 1).0;
    let len = Some(area.fetch(area.me, header, Amo::Fetch) as usize).filter(|&len| len != 0)?;
    let mut message = vec![0; len];
    let ((start, first), zeros) = (split(position + 1, len), message.clone());
    area.read(area.me, start, &mut message[..first]);
    area.read(area.me, RING, &mut message[first..]);
    area.write(area.me, start, &zeros[..first]);
    area.write(area.me, RING, &zeros[first..]);
    area.set(area.me, header, 0);
    area.set(area.me, CONSUMED, position + len as u64 + 1);
    Some(message)
}

impl Checker {
    /// Acts on the messages that had been sent by now, and returns whether there were any.
    pub fn read_mail(&self) -> bool {
        let (mut history, area) = (lock(&self.history), &self.area);
        let sent = area.fetch(area.me, RESERVED, Amo::Fetch);
        let is_due = || area.fetch(area.me, CONSUMED, Amo::Fetch) < sent;
        let messages = std::iter::from_fn(|| is_due().then(|| receive(area))?);
        let act = |message: Vec<u64>| match message[0] {
            ACCESSES => self.compare(&mut history, &message[1..]),
            _ => notes::receive(area.me, &message[1..]),
        };
        messages.map(act).count() != 0
    }

    /// For a PE that is failing, and can ask no other about a race.
    pub(super) fn read_last_notes(&self) {
        let is_free = || self.history.try_lock().map_err(|_| std::thread::sleep(super::BUSY_TICK));
        if let Some(_alone) = (0..100).find_map(|_| is_free().ok()) {
            let messages = std::iter::from_fn(|| receive(&self.area)).take(RING_WORDS);
            messages
                .filter(|message| message[0] == NOTE)
                .for_each(|message| notes::receive(self.me.pe, &message[1..]));
        }
    }
}
