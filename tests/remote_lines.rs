//! Counts the cache lines of other PEs that each of 256 touches in a barrier. The shipping protocol is
//! compiled here unchanged, over atomics that note their addresses.

#[allow(dead_code, reason = "only the barrier in a tree is run")]
#[path = "../src/collective/node/rounds.rs"]
mod rounds;
#[path = "../src/collective/node/tree.rs"]
mod tree;

#[allow(dead_code, reason = "only `JobRef` is needed")]
#[path = "../src/base/current.rs"]
pub mod current;

use rounds::{Rounds, Signature, SyncBlock};
use std::cell::RefCell;
use std::collections::BTreeSet;
use std::thread;
use tree::{Links, Location};

const PES: usize = 256;
const SHORTEST_LINE: usize = 64;

thread_local! {
    static TOUCHED: RefCell<BTreeSet<usize>> = const { RefCell::new(BTreeSet::new()) };
}

fn touch<T>(object: &T) {
    TOUCHED
        .with_borrow_mut(|lines| lines.insert(std::ptr::from_ref(object) as usize / SHORTEST_LINE));
}

mod base {
    pub use crate::current;

    pub mod primitives {
        use std::sync::atomic::{self, Ordering};

        #[derive(Default)]
        pub struct AtomicU64(atomic::AtomicU64);

        impl AtomicU64 {
            pub fn load(&self, ordering: Ordering) -> u64 {
                crate::touch(self);
                self.0.load(ordering)
            }

            pub fn store(&self, value: u64, ordering: Ordering) {
                crate::touch(self);
                self.0.store(value, ordering);
            }
        }
    }

    pub mod bell {
        /// Nobody sleeps here, so a ring only reads the bell.
        #[derive(Default)]
        #[repr(align(64))]
        pub struct Bell(#[allow(dead_code, reason = "it gives the bell a line")] u32);

        impl Bell {
            pub fn ring(&self) {
                crate::touch(self);
            }
        }
    }

    pub mod wait {
        pub fn until<T>(mut poll: impl FnMut() -> Option<T>) -> T {
            std::iter::repeat_with(|| poll().ok_or_else(std::thread::yield_now))
                .find_map(Result::ok)
                .unwrap()
        }

        pub fn until_rung<T>(_: &super::bell::Bell, poll: impl FnMut() -> Option<T>) -> T {
            until(poll)
        }

        pub fn spin_for<T>(poll: impl FnMut() -> Option<T>) -> Option<T> {
            Some(until(poll))
        }
    }
}

/// For each PE, the owner of each line of another's that it touches in one barrier.
fn remote_lines(locations: &[Location]) -> Vec<Vec<usize>> {
    let blocks: &'static [SyncBlock] =
        Vec::from_iter((0..PES).map(|_| SyncBlock::default())).leak();
    let owner =
        |line: usize| (line * SHORTEST_LINE - blocks.as_ptr() as usize) / size_of::<SyncBlock>();
    let run = |rank| {
        let (all, links) = (blocks.iter().map(Into::into).collect(), Links::new(locations, rank));
        let mut rounds = Rounds::new(all, rank, 0, Some(links), Box::new(|_| false));
        let mut owners = Vec::new();
        for _ in 0..3 {
            rounds.take_slot().unwrap();
            rounds.run_in_tree(Signature::default(), 0, &mut |_, _| ()).unwrap();
            rounds.finish_reading();
            owners = TOUCHED.take().into_iter().map(owner).filter(|&pe| pe != rank).collect();
        }
        owners
    };
    thread::scope(|scope| {
        let pes: Vec<_> = (0..PES).map(|rank| scope.spawn(move || run(rank))).collect();
        pes.into_iter().map(|pe| pe.join().unwrap()).collect()
    })
}

#[test]
fn no_pe_of_256_touches_more_than_8_lines_of_others() {
    // Two sockets of four NUMA nodes of four caches, filled in order and in turn; and one big cache.
    let placements: [fn(u16) -> Location; 3] =
        [|pe| [pe / 128, pe / 32, pe / 8], |pe| [pe % 2, pe % 8, pe % 32], |_| [0; 3]];
    for placement in placements {
        let locations: Vec<_> = (0..PES as u16).map(placement).collect();
        let lines = remote_lines(&locations);
        assert!(lines.iter().all(|owners| (1..=8).contains(&owners.len())), "{lines:?}");
        // Each unit but one sends one line out of itself, and has one sent in.
        for level in [0, 1, 2] {
            let unit = |pe: usize| locations[pe][level];
            let leaving =
                |pe: usize| lines[pe].iter().filter(|&&owner| unit(owner) != unit(pe)).count();
            let units = (0..PES).map(unit).collect::<BTreeSet<_>>().len();
            assert_eq!((0..PES).map(leaving).sum::<usize>(), 2 * (units - 1), "level {level}");
        }
    }
}
