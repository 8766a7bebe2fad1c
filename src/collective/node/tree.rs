//! The tree in which a large group meets. It follows the sockets, NUMA nodes and caches, so that few
//! cache lines cross between them.

/// With its parent's, a member then reads at most 8 of the others' cache lines in a barrier.
pub const MOST_CHILDREN: usize = 7;

/// Numbers for the socket, NUMA node and last-level cache that hold a PE.
pub type Location = [u16; 3];

/// One member's neighbours, by rank. The root is rank 0.
#[derive(Debug, PartialEq)]
pub struct Links {
    pub parent: Option<usize>,
    pub children: Vec<usize>,
}

impl Links {
    /// The links of `rank`, given each member's location.
    pub fn new(locations: &[Location], rank: usize) -> Self {
        let mut subtree: Vec<usize> = (0..locations.len()).collect();
        // So that the first of any subtree is as near as can be to the first of the one above.
        subtree.sort_by_key(|&rank| {
            [0, 1, 2].map(|level| locations[rank][level].wrapping_sub(locations[0][level]))
        });
        let mut parent = None;
        loop {
            let (root, branches) = (subtree[0], branches(locations, &subtree[1..]));
            if root == rank {
                return Self {
                    parent,
                    children: branches.iter().map(|branch| branch[0]).collect(),
                };
            }
            parent = Some(root);
            subtree = branches.into_iter().find(|branch| branch.contains(&rank)).expect("a member");
        }
    }
}

/// Divides a root's descendants, which are sorted by location, into subtrees, each of which starts with its own root. They are
/// split at the widest level at which they differ, and neighbouring parts share a subtree if there
/// are too many.
fn branches(locations: &[Location], ranks: &[usize]) -> Vec<Vec<usize>> {
    let differs = |&level: &usize| {
        ranks.iter().any(|&rank| locations[rank][level] != locations[ranks[0]][level])
    };
    let level = (0..3).find(differs).filter(|_| ranks.len() > MOST_CHILDREN);
    let part_of = |rank: usize| level.map_or(rank, |level| locations[rank][level].into());
    let parts: Vec<_> = ranks.chunk_by(|&one, &next| part_of(one) == part_of(next)).collect();
    let count = parts.len().min(MOST_CHILDREN);
    let bound = |branch| branch * parts.len() / count;
    (0..count).map(|branch| parts[bound(branch)..bound(branch + 1)].concat()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 32, ..Default::default() })]

        #[test]
        fn the_links_make_one_tree(locations in prop::collection::vec([0..2u16, 0..3u16, 0..20u16], 1..100)) {
            let links: Vec<_> = (0..locations.len()).map(|rank| Links::new(&locations, rank)).collect();
            let mut reached = vec![0];
            for visited in 0..links.len() {
                let rank = reached[visited];
                prop_assert!(links[rank].children.len() <= MOST_CHILDREN);
                prop_assert!(links[rank].children.iter().all(|&child| links[child].parent == Some(rank)));
                reached.extend(&links[rank].children);
            }
            reached.sort_unstable();
            prop_assert!(links[0].parent.is_none() && reached.into_iter().eq(0..links.len()));
        }
    }
}
