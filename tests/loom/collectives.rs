//! The rounds of the collectives, with two slots in a sync block.

use crate::base::wait;
use crate::rounds::{Break, Rounds, Signature, SyncBlock};
use crate::tree::Links;
use crate::{Payload, model};
use loom::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::{Acquire, Release};

const ALIKE: Signature = Signature { tag: 0, arguments: 0 };

#[derive(Default)]
struct Node {
    blocks: [SyncBlock; 3],
    /// Stands for the data in each slot.
    messages: [[Payload; 2]; 3],
    is_finalizing: AtomicBool,
}

// SAFETY: loom runs one thread at a time, and reports any unordered access to a payload.
unsafe impl Sync for Node {}

impl Node {
    fn join(&'static self, size: usize, rank: usize, tree: Option<Links>) -> Rounds {
        let blocks = self.blocks[..size].iter().map(Into::into).collect();
        Rounds::new(blocks, rank, 0, tree, Box::new(|_| self.is_finalizing.load(Acquire)))
    }

    /// Three members in a chain, which is the smallest tree with an inner member.
    fn join_chain(&'static self, rank: usize) -> Rounds {
        let links =
            Links { parent: rank.checked_sub(1), children: (rank + 1..3).take(1).collect() };
        self.join(3, rank, Some(links))
    }

    /// A round that `complete` runs, after which this member checks the messages of `senders`.
    fn round(
        &self,
        rounds: &mut Rounds,
        rank: usize,
        senders: &[usize],
        complete: impl FnOnce(&mut Rounds) -> Result<(), Break>,
    ) -> Result<(), Break> {
        let round = rounds.next_round();
        rounds.take_slot()?;
        self.messages[rank][round as usize % 2].write(round);
        complete(rounds)?;
        for &sender in senders {
            assert_eq!(self.messages[sender][round as usize % 2].read(), round);
        }
        rounds.finish_reading();
        Ok(())
    }
}

fn barrier(rounds: &mut Rounds, signature: Signature) -> Result<(), Break> {
    rounds.post(signature, 0);
    rounds.await_all()
}

fn broadcast(rounds: &mut Rounds, root: usize) -> Result<(), Break> {
    rounds.post(Signature { tag: 1, arguments: root as u64 }, 0);
    rounds.await_only(root)
}

fn in_tree(rounds: &mut Rounds) -> Result<(), Break> {
    rounds.run_in_tree(ALIKE, 0, &mut |_, _| ())
}

#[test]
fn a_slot_is_not_reused_while_it_is_read() {
    model(2, 2, |node: &'static Node, rank| {
        let mut rounds = node.join(2, rank, None);
        for _ in 0..3 {
            node.round(&mut rounds, rank, &[0, 1], |rounds| barrier(rounds, ALIKE)).unwrap();
        }
    });
}

#[test]
fn a_barrier_of_three_wakes_every_sleeper() {
    model(3, 1, |node: &'static Node, rank| {
        let mut rounds = node.join(3, rank, None);
        node.round(&mut rounds, rank, &[0, 1, 2], |rounds| barrier(rounds, ALIKE)).unwrap();
    });
}

#[test]
fn a_root_that_runs_ahead_overwrites_nothing_unread() {
    model(2, 1, |node: &'static Node, rank| {
        let mut rounds = node.join(2, rank, None);
        for root in [0, 0, 0] {
            node.round(&mut rounds, rank, &[root], |rounds| broadcast(rounds, root)).unwrap();
        }
        assert_eq!(rounds.close(), Ok(()));
    });
}

#[test]
fn two_roots_learn_of_it_in_the_next_barrier() {
    model(2, 2, |node: &'static Node, rank| {
        let mut rounds = node.join(2, rank, None);
        node.round(&mut rounds, rank, &[], |rounds| broadcast(rounds, rank)).unwrap();
        assert_eq!(barrier(&mut rounds, ALIKE), Err(Break::OtherSignature(1 - rank)));
    });
}

#[test]
fn two_roots_learn_of_it_when_they_leave() {
    model(2, 2, |node: &'static Node, rank| {
        let mut rounds = node.join(2, rank, None);
        node.round(&mut rounds, rank, &[], |rounds| broadcast(rounds, rank)).unwrap();
        assert_eq!(rounds.close(), Err(Break::OtherSignature(1 - rank)));
    });
}

#[test]
fn a_round_in_a_tree_publishes_every_message() {
    model(3, 1, |node: &'static Node, rank| {
        let mut rounds = node.join_chain(rank);
        node.round(&mut rounds, rank, &[0, 1, 2], in_tree).unwrap();
    });
}

#[test]
fn a_closed_member_of_a_tree_is_noticed_above_and_below() {
    model(3, 1, |node: &'static Node, rank| {
        let mut rounds = node.join_chain(rank);
        if rank != 1 {
            assert_eq!(in_tree(&mut rounds), Err(Break::Closed(1)));
        }
        assert_eq!(rounds.close(), Ok(()));
    });
}

#[test]
fn a_closed_block_is_free_at_once_and_the_others_find_it_closed() {
    model(2, 2, |node: &'static Node, rank| {
        let mut rounds = node.join(2, rank, None);
        let mut round = || node.round(&mut rounds, rank, &[0, 1], |rounds| barrier(rounds, ALIKE));
        round().unwrap();
        if rank == 0 {
            assert_eq!(round(), Err(Break::Closed(1)));
            return rounds.close().unwrap();
        }
        rounds.close().unwrap();
        let block = &node.blocks[1];
        let mut alone =
            Rounds::new([block.into()].into(), 0, block.last_round(), None, Box::new(|_| false));
        node.messages[1].iter().for_each(|message| message.write(u64::MAX));
        (0..2).for_each(|_| barrier(&mut alone, Signature { tag: 2, arguments: 0 }).unwrap());
    });
}

#[test]
fn only_the_signatures_of_the_same_round_are_compared() {
    model(2, 2, |node: &'static Node, rank| {
        let mut rounds = node.join(2, rank, None);
        let mut round = |arguments| barrier(&mut rounds, Signature { tag: 0, arguments });
        (1..4).for_each(|arguments| assert_eq!(round(arguments), Ok(())));
        assert_eq!(round(rank as u64), Err(Break::OtherSignature(1 - rank)));
    });
}

#[test]
fn a_member_that_finalizes_is_blamed_only_for_a_round_that_it_missed() {
    model(2, 3, |node: &'static Node, rank| {
        let mut rounds = node.join(2, rank, None);
        assert_eq!(barrier(&mut rounds, ALIKE), Ok(()));
        if rank == 0 {
            return node.is_finalizing.store(true, Release);
        }
        // No bell is rung for a finalize; the real sleep has a timeout.
        wait::until(|| node.is_finalizing.load(Acquire).then_some(()));
        assert_eq!(barrier(&mut rounds, ALIKE), Err(Break::Finalized(0)));
    });
}
