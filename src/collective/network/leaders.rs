//! How a team or an active set is divided into runs.

use crate::boot::LocalPe;
use crate::collective::members::Members;
use crate::conduit::network::{self, ChannelState, Network};
use std::ops::Range;
use std::sync::Arc;

/// Marks the channel of a team that was made by a split. `network::channel` leaves this bit clear.
const IS_SPLIT: u64 = 2;

pub struct Leaders {
    pub network: &'static Network,
    pub members: Members,
    pub rank: usize,
    /// Keeps these members' messages apart from any other's.
    pub(super) channel: u64,
    pub(super) state: Arc<ChannelState>,
    children: u64,
    /// Where each run starts, and last the number of members.
    bounds: Vec<u32>,
    pub(super) own_run: usize,
}

impl Leaders {
    /// `None` if the members are one run.
    #[inline]
    pub fn new(me: &LocalPe, members: Members, channel: impl FnOnce() -> u64) -> Option<Self> {
        let (network, rank) = (network::current()?, members.rank(me.pe)?);
        let after_run = |&first: &usize| {
            let (pe, stride) = ((first < members.size).then(|| members.pe(first))?, members.stride);
            let room =
                if stride > 0 { me.run_of(pe).end - 1 - pe } else { pe - me.run_of(pe).start };
            Some(members.size.min(first + room / stride.unsigned_abs() + 1))
        };
        let bounds: Vec<_> =
            std::iter::successors(Some(0), after_run).map(|rank| rank as u32).collect();
        let channel = (bounds.len() > 2).then(channel)?;
        // Any one member may forget an active set and build it again, so the network keeps its state.
        let state =
            if channel & IS_SPLIT == 0 { network.channel_state(channel) } else { Arc::default() };
        let mut leaders =
            Self { network, members, rank, channel, state, children: 0, bounds, own_run: 0 };
        leaders.own_run = leaders.run_of(rank);
        Some(leaders)
    }

    /// A new channel for the teams of one split, which have no PE in common.
    pub fn channel_for_child(&mut self) -> u64 {
        self.children += 1;
        network::channel("child", &[self.channel, self.children]) | IS_SPLIT
    }

    pub(super) fn runs(&self) -> usize {
        self.bounds.len() - 1
    }

    pub(super) fn run_of(&self, rank: usize) -> usize {
        self.bounds.partition_point(|&start| start as usize <= rank) - 1
    }

    pub(super) fn ranks_of(&self, run: usize) -> Range<usize> {
        self.bounds[run] as usize..self.bounds[run + 1] as usize
    }

    /// The PE that leads a run, whose index is taken modulo the number of runs.
    pub(super) fn leader(&self, run: usize) -> usize {
        self.members.pe(self.bounds[run % self.runs()] as usize)
    }

    /// The ranks of this PE's run.
    pub fn own_ranks(&self) -> Range<usize> {
        self.ranks_of(self.own_run)
    }

    pub fn own_members(&self) -> Members {
        let ranks = self.own_ranks();
        self.members.subset(ranks.start as i64, 1, ranks.len() as i64).expect("a run is inside")
    }

    /// 1, 2, 4 and so on, below the number of runs.
    pub(super) fn distances(&self) -> impl Iterator<Item = usize> + use<> {
        (0..self.runs().next_power_of_two().ilog2()).map(|round| 1 << round)
    }

    /// The runs that this one sends to and receives from in a round that doubles what each knows.
    /// They are the same where possible, so that one connection carries both messages.
    pub(super) fn partners(&self, distance: usize) -> (usize, usize) {
        let (own, runs) = (self.own_run, self.runs());
        match runs.is_power_of_two() {
            true => (own ^ distance, own ^ distance),
            false => ((own + runs - distance) % runs, (own + distance) % runs),
        }
    }
}
