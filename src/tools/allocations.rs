//! The heap blocks of a checked job, with the calls that allocated and freed them.

use super::site::SiteId;
use std::collections::{BTreeMap, VecDeque};

#[derive(Clone, Copy)]
pub struct Block {
    pub size: usize,
    pub allocated: SiteId,
    pub freed: Option<SiteId>,
}

pub struct Allocations {
    pub heap_offset: usize,
    /// By address. A freed block stays until its memory is reused.
    pub blocks: BTreeMap<usize, Block>,
    pub quarantine: VecDeque<usize>,
}

impl Allocations {
    pub fn new(heap_offset: usize) -> Self {
        Self { heap_offset, blocks: BTreeMap::new(), quarantine: VecDeque::new() }
    }

    pub fn at_or_before(&self, address: usize) -> Option<(usize, Block)> {
        self.blocks.range(..=address).next_back().map(|(&start, &block)| (start, block))
    }
}
