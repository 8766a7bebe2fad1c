//! Forming a job from any means of publishing a few bytes to its other processes.

use super::node_join::{self, JobKey};
use crate::base::fatal::{self, Routine, fail};
use crate::boot::{LocalPe, job};
use std::fs::File;
use zerocopy::{FromBytes, IntoBytes};

/// A launcher's key-value store, or the program's own allgather.
pub trait Exchange {
    /// Collective. Replaces what every PE published before.
    fn publish(&mut self, bytes: &[u8]) -> Result<(), String>;
    fn read(&mut self, pe: usize) -> Result<Vec<u8>, String>;
    /// The descriptors of which another PE should keep copies; see `hydra_keepalive.rs`.
    fn keepalive_files(&mut self) -> Vec<File> {
        Vec::new()
    }
}

/// Each PE publishes its node, and PE 0 the job's key and its version. One PE on each node reads
/// all the nodes.
pub fn form(
    routine: Routine,
    exchange: &mut dyn Exchange,
    pe: usize,
    n_pes: usize,
) -> &'static LocalPe {
    fatal::set_pe(pe);
    let mut published = node_join::this_node().to_le_bytes().to_vec();
    if pe == 0 {
        published.extend(
            node_join::random::<JobKey>(routine)
                .as_bytes()
                .iter()
                .chain(&job::layout().to_ne_bytes()),
        );
    }
    let garbled = || "a value came back garbled".to_string();
    let first = exchange.publish(&published).and_then(|()| exchange.read(0)).and_then(|first| {
        let (key, layout) = first
            .get(8..)
            .and_then(|rest| JobKey::read_from_prefix(rest).ok())
            .ok_or_else(garbled)?;
        Ok((key, layout == job::layout().to_ne_bytes()))
    });
    let (key, is_alike) = first.unwrap_or_else(|problem| unreachable_peers(routine, problem));
    let me = key.join(routine, (pe, n_pes), exchange.keepalive_files(), || {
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
        let lengths = lengths.as_chunks().0.iter().map(|&len| usize::from(u16::from_le_bytes(len)));
        let mut padded = bytes.to_vec();
        padded.resize(lengths.clone().fold(bytes.len().max(1), usize::max), 0);
        let all = (self.allgather)(&padded)?;
        self.published = all
            .chunks(padded.len())
            .zip(lengths)
            .map(|(bytes, len)| bytes[..len].to_vec())
            .collect();
        Ok(())
    }

    fn read(&mut self, pe: usize) -> Result<Vec<u8>, String> {
        Ok(self.published[pe].clone())
    }
}
