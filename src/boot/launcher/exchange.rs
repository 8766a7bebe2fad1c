//! Forming a job from any means of publishing a few bytes to its other processes.

use super::unique_id::{self, UniqueId};
use crate::base::fatal::{self, Routine, fail};
use crate::boot::{LocalPe, job};
use std::fs::File;

/// A launcher's key-value store, or the program's own allgather.
pub trait Exchange {
    /// Collective. Replaces what every PE published before.
    fn publish(&mut self, bytes: &[u8]) -> Result<(), String>;
    fn read(&mut self, pe: usize) -> Result<Vec<u8>, String>;
    /// This process's links to its launcher, if another PE should keep copies; see `ward.rs`.
    fn links(&mut self) -> Vec<File> {
        Vec::new()
    }
}

/// Each PE publishes its node, and PE 0 the job's id and its version. One PE on each node reads
/// all the nodes.
pub fn form(
    routine: Routine,
    exchange: &mut dyn Exchange,
    pe: usize,
    n_pes: usize,
) -> &'static LocalPe {
    fatal::set_pe(pe);
    let mut published = unique_id::this_node().to_le_bytes().to_vec();
    if pe == 0 {
        published.extend(UniqueId::new(routine).0.iter().chain(&job::layout().to_ne_bytes()));
    }
    let garbled = || "a value came back garbled".to_string();
    let first = exchange.publish(&published).and_then(|()| exchange.read(0)).and_then(|first| {
        let (id, layout) =
            first.get(8..).and_then(<[u8]>::split_first_chunk).ok_or_else(garbled)?;
        Ok((UniqueId(*id), layout == job::layout().to_ne_bytes()))
    });
    let (id, is_alike) = first.unwrap_or_else(|problem| unreachable_peers(routine, problem));
    let me = id.meet(routine, (pe, n_pes), exchange.links(), || {
        let node =
            |pe| Ok(u64::from_le_bytes(*exchange.read(pe)?.first_chunk().ok_or_else(garbled)?));
        let nodes: Result<_, String> = (0..n_pes).map(node).collect();
        nodes.unwrap_or_else(|problem| unreachable_peers(routine, problem))
    });
    if !is_alike {
        fail!(routine, "PE 0 runs {}", job::OTHER_VERSION);
    }
    me
}

/// Fills the directory with every PE's network address. Collective. Only a job on several nodes
/// needs the exchange.
pub fn swap_addresses(routine: Routine, me: &LocalPe, exchange: &mut dyn Exchange, mine: &[u8]) {
    let directory = me.job.directory();
    let swapped = match me.spans_nodes() {
        false => directory.set_address(me.pe, mine),
        true => exchange.publish(mine).and_then(|()| {
            let mut share = (me.local_rank..me.n_pes()).step_by(me.job.records().len());
            share.try_for_each(|pe| directory.set_address(pe, &exchange.read(pe)?))
        }),
    };
    swapped.unwrap_or_else(|problem| unreachable_peers(routine, problem));
    me.boot_barrier(routine);
}

fn unreachable_peers(routine: Routine, problem: String) -> ! {
    fail!(routine, "cannot exchange start-up data with the other PEs: {problem}")
}

/// An exchange made of an allgather, which takes equal lengths.
pub struct Gathered<F> {
    allgather: F,
    published: Vec<Vec<u8>>,
}

impl<F: FnMut(&[u8]) -> Result<Vec<u8>, String>> Gathered<F> {
    pub fn new(allgather: F) -> Self {
        Self { allgather, published: Vec::new() }
    }
}

impl<F: FnMut(&[u8]) -> Result<Vec<u8>, String>> Exchange for Gathered<F> {
    fn publish(&mut self, bytes: &[u8]) -> Result<(), String> {
        let lengths = (self.allgather)(&(bytes.len() as u16).to_le_bytes())?;
        let lengths = lengths.as_chunks().0.iter().map(|&it| usize::from(u16::from_le_bytes(it)));
        let mut padded = bytes.to_vec();
        padded.resize(lengths.clone().fold(bytes.len().max(1), usize::max), 0);
        let all = (self.allgather)(&padded)?;
        self.published =
            all.chunks(padded.len()).zip(lengths).map(|(it, len)| it[..len].to_vec()).collect();
        Ok(())
    }

    fn read(&mut self, pe: usize) -> Result<Vec<u8>, String> {
        Ok(self.published[pe].clone())
    }
}
