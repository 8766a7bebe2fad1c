//! Asking other nodes what they wait for. A PE's network answers whatever its program is doing.

use super::Network;
use super::wire::{ANSWERS, Record};
use crate::base::{ending, lock};
use std::sync::Mutex;
use std::time::{Duration, Instant};

const TIMEOUT: Duration = Duration::from_secs(2);

impl Network {
    /// The answers that come in time. Its caller may be in `base::wait`, so it has its own loop.
    pub fn ask(&self, pes: &[usize]) -> Vec<Vec<u8>> {
        static TAG: Mutex<u16> = Mutex::new(0);
        let mut tag = lock(&TAG);
        *tag = tag.wrapping_add(1);
        self.with(|engine| {
            pes.iter().for_each(|&pe| engine.streams.notify(pe, Record::Question(*tag)))
        });
        let (mut awaited, mut answers, started) = (pes.to_vec(), Vec::new(), Instant::now());
        while !awaited.is_empty() && started.elapsed() < TIMEOUT && ending::job_status().is_none() {
            self.drive();
            self.with(|engine| {
                awaited.retain(|&pe| {
                    // An earlier question's answer may have come too late.
                    let mut messages =
                        std::iter::from_fn(|| engine.streams.take_message(pe, ANSWERS));
                    messages.find(|it| it.0 == *tag).map(|it| answers.push(it.1)).is_none()
                })
            });
            std::thread::sleep(Duration::from_micros(500));
        }
        answers
    }
}
