//! How much memory this PE may hold beyond what the program has touched.

use crate::sys::limits;
use std::time::{Duration, Instant};

/// How long a reading of the available memory is used.
pub const READING_PERIOD: Duration = Duration::from_millis(20);

pub struct Budget {
    /// Those of the node, which share its memory equally.
    pes: usize,
    /// Memory is short once less than this is available.
    reserve: usize,
    /// This PE's share of the rest, and when that was read.
    spare: Option<(usize, Instant)>,
}

impl Budget {
    pub fn new(pes: usize) -> Self {
        Self { pes, reserve: limits::memory() / 8, spare: None }
    }

    pub fn covers(&mut self, bytes: usize) -> bool {
        bytes <= *self.spare()
    }

    /// The same, but the bytes then count as taken until the next reading.
    pub fn take(&mut self, bytes: usize) -> bool {
        let spare = self.spare();
        spare.checked_sub(bytes).map(|rest| *spare = rest).is_some()
    }

    fn spare(&mut self) -> &mut usize {
        let fresh = self.spare.filter(|(_, read_at)| read_at.elapsed() < READING_PERIOD);
        let read =
            || (limits::available_memory().saturating_sub(self.reserve) / self.pes, Instant::now());
        &mut self.spare.insert(fresh.unwrap_or_else(read)).0
    }
}
