//! When the time went, in bounded memory: bins that widen, and only the longest calls.

use super::format::{Category, Event};

const MOST_BINS: usize = 256;
const MOST_EVENTS: usize = 4096;

#[derive(Clone)]
pub struct Timeline {
    /// A power of two.
    pub bin_width: u64,
    pub bins: Vec<[u64; 7]>,
    pub events: Vec<Event>,
    /// Calls no longer than this are not kept as events.
    threshold: u64,
}

impl Default for Timeline {
    fn default() -> Self {
        Self { bin_width: 1 << 12, bins: Vec::new(), events: Vec::new(), threshold: 0 }
    }
}

impl Timeline {
    /// `unseen` is the time of the untimed calls that this one stands for.
    pub fn add(&mut self, event: Event, category: Category, unseen: u64) {
        let Event(_, _, mut start, duration) = event;
        let end = start + duration;
        self.reach(end);
        let shift = self.bin_width.trailing_zeros();
        self.bins[(end >> shift) as usize][category as usize] += unseen;
        while start < end {
            let stop = end.min((start | (self.bin_width - 1)) + 1);
            self.bins[(start >> shift) as usize][category as usize] += stop - start;
            start = stop;
        }
        self.keep(event);
    }

    fn keep(&mut self, event: Event) {
        if event.3 > self.threshold {
            self.events.push(event);
        }
        if self.events.len() > MOST_EVENTS {
            self.threshold =
                self.events.select_nth_unstable_by_key(MOST_EVENTS / 2, |event| !event.3).1.3;
            self.events.truncate(MOST_EVENTS / 2);
        }
    }

    /// Makes the bins cover `time`.
    pub fn reach(&mut self, time: u64) {
        let bin = |width: u64| (time >> width.trailing_zeros()) as usize;
        while bin(self.bin_width) >= MOST_BINS {
            self.bin_width *= 2;
            let sum =
                |pair: &[[u64; 7]]| std::array::from_fn(|at| pair.iter().map(|bin| bin[at]).sum());
            self.bins = self.bins.chunks(2).map(sum).collect();
        }
        if self.bins.len() <= bin(self.bin_width) {
            self.bins.resize(bin(self.bin_width) + 1, [0; 7]);
        }
    }

    /// Adds another thread's.
    pub fn absorb(&mut self, other: &Self) {
        self.reach((other.bins.len() as u64 * other.bin_width).saturating_sub(1));
        for (index, bin) in (0..).zip(&other.bins) {
            let ours = &mut self.bins[(index * other.bin_width / self.bin_width) as usize];
            ours.iter_mut().zip(bin).for_each(|(ours, theirs)| *ours += theirs);
        }
        other.events.iter().for_each(|&event| self.keep(event));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_run_keeps_its_total_and_its_longest_call_in_bounded_memory() {
        let (mut timeline, mut total) = (Timeline::default(), 0);
        for call in 0..300_000u64 {
            let duration = if call == 7 { 900_000 } else { 1 + call * 7919 % 5000 };
            timeline.add(Event(0, 0, call * 1_000_000, duration), Category::Get, 3);
            total += duration + 3;
        }
        let mut merged = Timeline::default();
        merged.absorb(&timeline);
        assert!(merged.bins.len() <= MOST_BINS && merged.events.len() <= MOST_EVENTS);
        assert_eq!(merged.bins.iter().map(|bin| bin[Category::Get as usize]).sum::<u64>(), total);
        assert!(merged.events.iter().any(|event| event.3 == 900_000));
    }
}
