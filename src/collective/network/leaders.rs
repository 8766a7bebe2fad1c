//! How a team or an active set is divided into groups.

use crate::boot::LocalPe;
use crate::collective::members::Members;
use crate::conduit::network::{self, ChannelState, Network};
use std::iter::StepBy;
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
    layout: Layout,
    pub(super) own_group: usize,
}

/// Which ranks each group has. The groups of a subset of the members lie within these.
enum Layout {
    /// Consecutive ones. It has where each group starts, and last the number of members.
    Blocks(Vec<u32>),
    /// This many groups take turns.
    Cyclic(usize),
}

impl Layout {
    fn of(me: &LocalPe, members: Members) -> Self {
        let Members { stride, size, .. } = members;
        if let Some(nodes) = me.cycle() {
            let comes_round = |ranks: &usize| (ranks * stride.unsigned_abs()).is_multiple_of(nodes);
            return Self::Cyclic((1..size).find(comes_round).unwrap_or(size));
        }
        let after_run = |&first: &usize| {
            let pe = (first < size).then(|| members.pe(first))?;
            let room =
                if stride > 0 { me.run_of(pe).end - 1 - pe } else { pe - me.run_of(pe).start };
            Some(size.min(first + room / stride.unsigned_abs() + 1))
        };
        Self::Blocks(std::iter::successors(Some(0), after_run).map(|rank| rank as u32).collect())
    }

    fn groups(&self) -> usize {
        match self {
            Self::Blocks(bounds) => bounds.len() - 1,
            &Self::Cyclic(groups) => groups,
        }
    }
}

impl Leaders {
    /// `None` if the members are one group.
    #[inline]
    pub fn new(me: &LocalPe, members: Members, channel: impl FnOnce() -> u64) -> Option<Self> {
        let (network, rank) = (network::current()?, members.rank(me.pe)?);
        let layout = Layout::of(me, members);
        let channel = (layout.groups() > 1).then(channel)?;
        // Any one member may forget an active set and build it again, so the network keeps its state.
        let state =
            if channel & IS_SPLIT == 0 { network.channel_state(channel) } else { Arc::default() };
        let mut leaders =
            Self { network, members, rank, channel, state, children: 0, layout, own_group: 0 };
        leaders.own_group = leaders.group_of(rank);
        Some(leaders)
    }

    /// A new channel for the teams of one split, which have no PE in common.
    pub fn channel_for_child(&mut self) -> u64 {
        self.children += 1;
        network::channel("child", &[self.channel, self.children]) | IS_SPLIT
    }

    /// The same members, each leading a group of its own.
    pub(super) fn ungrouped(&self) -> Self {
        let (layout, state) = (Layout::Cyclic(self.members.size), Arc::clone(&self.state));
        Self { layout, state, own_group: self.rank, ..*self }
    }

    pub(super) fn groups(&self) -> usize {
        self.layout.groups()
    }

    /// Whether the groups' ranks alternate, so that the order of the groups is not that of the ranks.
    pub(super) fn are_interleaved(&self) -> bool {
        matches!(self.layout, Layout::Cyclic(groups) if groups < self.members.size)
    }

    pub(super) fn group_of(&self, rank: usize) -> usize {
        match &self.layout {
            Layout::Blocks(bounds) => bounds.partition_point(|&start| start as usize <= rank) - 1,
            Layout::Cyclic(groups) => rank % groups,
        }
    }

    fn span_and_step(&self, group: usize) -> (Range<usize>, usize) {
        match self.layout {
            Layout::Blocks(ref bounds) => (bounds[group] as usize..bounds[group + 1] as usize, 1),
            Layout::Cyclic(groups) => (group..self.members.size, groups),
        }
    }

    pub(super) fn ranks_of(&self, group: usize) -> StepBy<Range<usize>> {
        let (span, step) = self.span_and_step(group);
        span.step_by(step)
    }

    /// A group's ranks as ranges, each as long as it can be.
    pub(super) fn ranges_of(&self, group: usize) -> impl ExactSizeIterator<Item = Range<usize>> {
        let (span, step) = self.span_and_step(group);
        let len = if step == 1 { span.len() } else { 1 };
        span.step_by(step * len).map(move |start| start..start + len)
    }

    /// The PE that leads a group, whose index is taken modulo the number of groups.
    pub(super) fn leader(&self, group: usize) -> usize {
        self.members.pe(self.span_and_step(group % self.groups()).0.start)
    }

    pub fn own_members(&self) -> Members {
        let (span, step) = self.span_and_step(self.own_group);
        let size = span.len().div_ceil(step);
        self.members.subset(span.start as i64, step as i64, size as i64).expect("a group is inside")
    }

    /// 1, 2, 4 and so on, below the number of groups.
    pub(super) fn distances(&self) -> impl Iterator<Item = usize> + use<> {
        (0..self.groups().next_power_of_two().ilog2()).map(|round| 1 << round)
    }

    /// The groups that this one sends to and receives from in a round that doubles what each knows.
    /// They are the same where possible, so that one connection carries both messages.
    pub(super) fn partners(&self, distance: usize) -> (usize, usize) {
        let (own, groups) = (self.own_group, self.groups());
        match groups.is_power_of_two() {
            true => (own ^ distance, own ^ distance),
            false => ((own + groups - distance) % groups, (own + distance) % groups),
        }
    }
}
