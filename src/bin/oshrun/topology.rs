//! The processors that this process may use, and the parts of the node that hold them.

use rushmem::internal::base::lock;
use rushmem::internal::sys::cpus;
pub use rushmem::internal::sys::topology::Unit;
use rushmem::internal::sys::topology::unit_of;
use std::collections::BTreeMap;
use std::sync::Mutex;

/// Which unit of a kind holds a processor. Where that is unknown, one holds them all.
type Locate = fn(Unit, cpu: usize) -> Option<usize>;

#[derive(Clone)]
pub struct Processors {
    /// With those of each core, cache, NUMA node and socket together.
    pub cpus: Vec<usize>,
    pub locate: Locate,
}

impl Processors {
    pub fn allowed() -> Self {
        let mut cpus = cpus::allowed();
        cpus.sort_by_cached_key(|&cpu| {
            [Unit::Socket, Unit::Numa, Unit::L3Cache, Unit::Core].map(|unit| locate(unit, cpu))
        });
        Self { cpus, locate }
    }

    /// The processors of each unit of this kind.
    pub fn split(&self, unit: Unit) -> Vec<Self> {
        let mut parts: Vec<(_, Self)> = Vec::new();
        for &cpu in &self.cpus {
            let key = match unit {
                Unit::Thread => Some(cpu),
                Unit::Node => None,
                _ => (self.locate)(unit, cpu),
            };
            match parts.iter_mut().rfind(|(other, _)| *other == key) {
                Some((_, part)) => part.cpus.push(cpu),
                None => parts.push((key, Self { cpus: vec![cpu], locate: self.locate })),
            }
        }
        parts.into_iter().map(|(_, part)| part).collect()
    }
}

/// Reads each fact once: a large node has thousands of these files.
fn locate(unit: Unit, cpu: usize) -> Option<usize> {
    static KNOWN: Mutex<BTreeMap<(Unit, usize), Option<usize>>> = Mutex::new(BTreeMap::new());
    *lock(&KNOWN).entry((unit, cpu)).or_insert_with(|| unit_of(unit, cpu))
}

/// From the kernel's notation, as in `0-3,8`.
pub fn parse_list(text: &str) -> Option<Vec<usize>> {
    let number = |text: &str| text.trim().parse::<usize>().ok().filter(|&cpu| cpu < cpus::MAX_CPUS);
    let mut numbers = Vec::new();
    for range in text.split(',') {
        let (first, last) = range.split_once('-').unwrap_or((range, range));
        numbers.extend(number(first)?..=number(last)?);
    }
    Some(numbers).filter(|numbers| !numbers.is_empty())
}

pub fn show_list(mut cpus: Vec<usize>) -> String {
    cpus.sort_unstable();
    let ranges = cpus.chunk_by(|one, next| one + 1 == *next).map(|range| match range {
        [first, .., last] => format!("{first}-{last}"),
        _ => range[0].to_string(),
    });
    ranges.collect::<Vec<_>>().join(",")
}

#[cfg(test)]
mod tests {
    #[test]
    fn lists_of_processors() {
        assert_eq!(super::parse_list("8, 0-2"), Some(vec![8, 0, 1, 2]));
        assert_eq!(super::parse_list("0-99999999"), None);
        assert_eq!(super::show_list(vec![8, 0, 1, 2, 5, 6]), "0-2,5-6,8");
    }
}
