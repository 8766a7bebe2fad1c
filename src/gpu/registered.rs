//! The buffers that the program has registered. Any buffer may be the local side of a transfer
//! here, so the list only lets the calls refuse what rocSHMEM refuses.

use std::collections::BTreeMap;

/// Each buffer's start and end.
#[derive(Default)]
pub struct Registered(BTreeMap<usize, usize>);

impl Registered {
    /// `None` for a buffer that is null, empty or overlaps another.
    pub fn add(&mut self, start: usize, len: usize) -> Option<()> {
        let end = start.checked_add(len).filter(|_| start != 0 && len != 0)?;
        let is_apart =
            self.0.range(..end).next_back().is_none_or(|(_, &other_end)| other_end <= start);
        is_apart.then(|| _ = self.0.insert(start, end))
    }

    pub fn remove(&mut self, start: usize) -> Option<()> {
        self.0.remove(&start).map(drop)
    }
}
