//! Asking other nodes what they wait for. A PE's network answers whatever its program is doing.

use super::Network;
use super::engine::Engine;
use super::wire::{LaneId, Record, WAIT_ANSWERS};
use crate::base::{ending, lock};
use std::time::{Duration, Instant};

const TIMEOUT: Duration = Duration::from_secs(2);

impl Network {
    /// The answers that come in time. The caller may be in `base::wait`, so this has its own loop.
    pub fn ask(&self, pes: &[usize]) -> Vec<Vec<u8>> {
        let mut tag = lock(&self.query_tag);
        *tag = tag.wrapping_add(1);
        self.home().visit(|engine| {
            pes.iter().for_each(|&pe| {
                engine.streams.notify(LaneId::home(pe), Record::WaitQuery(*tag), &[])
            })
        });
        let (mut awaited, mut answers, started) = (pes.to_vec(), Vec::new(), Instant::now());
        while !awaited.is_empty() && started.elapsed() < TIMEOUT && ending::job_status().is_none() {
            self.drive();
            self.home().visit(|Engine { receiver, .. }| {
                awaited.retain(|&pe| {
                    // The answer to an earlier query may have come too late.
                    let mut messages =
                        std::iter::from_fn(|| receiver.take_message(pe, WAIT_ANSWERS));
                    let answer = messages.find(|(answered, _)| *answered == *tag);
                    answer.map(|(_, answer)| answers.push(answer)).is_none()
                })
            });
            std::thread::sleep(Duration::from_micros(500));
        }
        answers
    }
}
