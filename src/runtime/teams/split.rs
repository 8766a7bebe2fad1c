//! Making teams from a parent, and destroying them.

use super::context;
use super::observed::ObservedCollective;
use super::team::{
    Description, TeamHandle, collective_id, describe, install, release, reserve, run,
};
use super::team_or_set::TeamOrSet;
use crate::base::fatal::{Routine, fail};
use crate::collective::comm::Comm;
use crate::collective::members::Members;
use crate::collective::network::Leaders;
use crate::collective::node::group::{NodeGroup, Purpose};
use crate::runtime::instance;
use crate::runtime::observed;
use crate::runtime::observed::Checked;
use crate::tools::checker;
use crate::tools::event::Kind;
use crate::tools::{self, profiler::blame};
use std::ffi::c_int;

/// `None` on every PE of the parent if the split fails. A PE left out gets `INVALID`.
pub fn strided(
    routine: Routine,
    parent: TeamHandle,
    [start, stride, size]: [c_int; 3],
    num_contexts: c_int,
) -> Option<TeamHandle> {
    let everyone = describe(routine, parent)?.members;
    let triplet @ [start, stride, size] = [start, stride, size].map(i64::from);
    let numbers = [("start", start), ("stride", stride), ("size", size)];
    let observer =
        ObservedCollective::plain(routine, TeamOrSet::Team(parent), Kind::Split, &numbers);
    observer.check(|checker, observed| checker.check_triplet(observed, triplet, everyone.size));
    let members = everyone.subset(start, stride, size);
    split(routine, parent, members, num_contexts)
}

/// The teams along this PE's row and column.
pub fn grid(
    routine: Routine,
    parent: TeamHandle,
    width: c_int,
    [row_contexts, column_contexts]: [c_int; 2],
) -> Option<[TeamHandle; 2]> {
    let Description { members, rank, .. } = describe(routine, parent)?;
    let _observer = ObservedCollective::plain(
        routine,
        TeamOrSet::Team(parent),
        Kind::Split,
        &[("xrange", width.into())],
    );
    let (rank, size) = (rank as i64, members.size as i64);
    let width = Some(i64::from(width).min(size)).filter(|&width| width > 0);
    let row = width.and_then(|width| {
        let start = rank - rank % width;
        members.subset(start, 1, width.min(size - start))
    });
    let column = width.and_then(|width| {
        let start = rank % width;
        members.subset(start, width, (size - start + width - 1) / width)
    });
    let row = split(routine, parent, row, row_contexts)?;
    let column = split(routine, parent, column, column_contexts);
    if column.is_none() {
        destroy(routine, row);
    }
    Some([row, column?])
}

/// Each PE of the parent passes the team that it is to join or be left out of, or `None` if its
/// arguments were bad.
fn split(
    routine: Routine,
    parent: TeamHandle,
    members: Option<Members>,
    num_contexts: c_int,
) -> Option<TeamHandle> {
    let pool = instance::running(routine).map(|instance| &instance.pool);
    let joining = members.filter(|members| members.rank(pool.me.pe).is_some());
    let handle = joining.and_then(|_| reserve());
    let able = members.is_some() && joining.is_some() == handle.is_some() && num_contexts >= 0;
    let made = run(routine, parent, |parent| {
        let channel = parent.leaders.as_mut().map(Leaders::channel_for_child);
        let neighbours = parent.node.members;
        let post = (members, handle.map(|handle| pool.block_ref(handle.slot())));
        let posts: Vec<_> = {
            let posts = parent.node.exchange(routine, Purpose::Split, post)?;
            (0..neighbours.size).map(|rank| posts.of(rank)).collect()
        };
        if parent.fold(routine, Purpose::Split, [able.into()], u64::min)? == [0] {
            return Ok(None);
        }
        let Some((members, handle)) = joining.zip(handle) else {
            return Ok(Some(TeamHandle::INVALID));
        };
        // A group of the new team lies within a group of its parent.
        let leaders = channel.and_then(|channel| Leaders::new(pool.me, members, || channel));
        let on_node = leaders.as_ref().map_or(members, Leaders::own_members);
        let block_ref_of = |rank| {
            let pe = on_node.pe(rank);
            match neighbours.rank(pe).map(|rank| posts[rank]) {
                Some((theirs, Some(block_ref))) if theirs == Some(members) => block_ref,
                _ => fail!(routine, "PE {pe} passed other arguments; all PEs must pass the same"),
            }
        };
        install(
            handle,
            members,
            Comm { node: NodeGroup::new(pool, on_node, block_ref_of), leaders },
            num_contexts,
        );
        Ok(Some(handle))
    });
    if let (None, Some(handle)) = (made, handle) {
        release(handle.slot());
    }
    if let Some((checker, team)) = checker::current().zip(made) {
        checker.team_created(team.0, parent.0);
    }
    made
}

pub fn destroy(routine: Routine, team: TeamHandle) {
    if instance::is_over() || describe(routine, team).is_none() {
        return;
    }
    if team == TeamHandle::WORLD || team == TeamHandle::SHARED {
        fail!(routine, "team is predefined and cannot be destroyed");
    }
    if tools::are_on() {
        observed::call(routine, |checker, call| checker.destroy_team(call, team.0));
        blame::forget(collective_id(routine, team));
    }
    context::destroy_all_of(team);
    release(team.slot());
}
