//! Comparing the accesses to this PE's memory, which their origins report in any order.
//!
//! An access lasts from its call until it is delivered, and is held back as long as the standard
//! allows. So one that was not complete when its PE synchronized is still unordered afterwards.

use super::Checker;
use super::access::{Access, AccessFlags, NEW_CLOCK, PeAccess};
use super::clock::{self};
use super::history::History;
use super::mailbox::{self, Sender};
use super::problem::Problem;
use crate::base::lock;
use crate::segment::address::{self, Permission};
use crate::tools::names;
use rustc_hash::{FxBuildHasher, FxHashMap};
use std::hash::BuildHasher;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

const BATCH_WORDS: usize = 4096;

fn precedes((pe, first): PeAccess, (next_pe, next): PeAccess) -> bool {
    if pe != next_pe {
        let may_be_unseen =
            AccessFlags(first.flags.0 | next.flags.0).is(AccessFlags::UNSEEN_SYNCHRONIZATION);
        return first.done <= next.begun.others[pe]
            || may_be_unseen && first.times[1] < next.times[0];
    }
    let is_fenced = first.flags.shared_with(next.flags).is(AccessFlags::FENCEABLE)
        && first.context == next.context
        && first.fence < next.fence;
    is_fenced || first.done <= next.begun.own
}

/// Accesses not yet reported to their targets, and the clock that each batch ends with.
#[derive(Default)]
pub struct Reports {
    batches: FxHashMap<usize, (Vec<u64>, Arc<[u64]>)>,
    pub sender: Sender,
}

impl Reports {
    pub fn add(&mut self, checker: &Checker, pe: usize, access: &Access) {
        let others = &access.begun.others;
        if others.is_empty()
            || ![Problem::Race, Problem::Domain].iter().any(|&problem| checker.looks_for(problem))
        {
            return;
        }
        let (batch, clock) = self
            .batches
            .entry(pe)
            .or_insert_with(|| (vec![mailbox::ACCESSES, checker.me.pe as u64], Arc::default()));
        if !Arc::ptr_eq(clock, others) {
            batch.push(NEW_CLOCK);
            batch.extend_from_slice(others);
            clock.clone_from(others);
        }
        batch.extend(access.encode());
        if batch.len() >= BATCH_WORDS {
            self.sender.send(checker, pe, batch);
            batch.truncate(2);
            *clock = Arc::default();
        }
    }

    pub fn flush(&mut self, checker: &Checker) {
        for (pe, (batch, _)) in self.batches.drain() {
            self.sender.send(checker, pe, &batch);
        }
    }
}

impl Checker {
    /// Compares a message's accesses with the history, and adds them to it.
    pub(super) fn compare(&self, history: &mut History, message: &[u64]) {
        let (pe, mut words, mut clock) = (message[0] as usize, &message[1..], Arc::default());
        loop {
            if let [NEW_CLOCK, rest @ ..] = words {
                let entries;
                (entries, words) = rest.split_at(self.area.tracked);
                clock = entries.into();
            }
            let Some((&access, rest)) = words.split_first_chunk() else { return };
            let access = Access::decode(access, Arc::clone(&clock));
            history.each_near(access.extent.span(), |old| {
                let new = (pe, &access);
                if access.conflicts_with(old.1)
                    && !precedes(old, new)
                    && !precedes(new, old)
                    && let Some(offset) = access.extent.overlap(&old.1.extent)
                {
                    self.report_race(self.me.pe, offset, [old, new]);
                }
            });
            history.add(pe, access);
            words = rest;
        }
    }

    /// `AccessFlags::UNSEEN_SYNCHRONIZATION` or 0.
    pub(super) fn unseen_synchronization(&self) -> u8 {
        u8::from(self.has_unseen_synchronization.load(Relaxed))
            * AccessFlags::UNSEEN_SYNCHRONIZATION
    }

    #[cold]
    pub(super) fn report_race(&self, target: usize, offset: usize, mut pair: [PeAccess; 2]) {
        let [ours, theirs] = pair.map(|(_, access)| access);
        let are_domains = ours.flags.shared_with(theirs.flags).is(AccessFlags::ATOMIC)
            && ours.extent == theirs.extent;
        let problem = if are_domains { Problem::Domain } else { Problem::Race };
        // Naming the memory is slow.
        let calls = pair.map(|(pe, access)| (pe, access.site));
        if !self.looks_for(problem)
            || !lock(&self.reported).insert(FxBuildHasher.hash_one((problem, calls)))
        {
            return;
        }
        pair.sort_by_key(|(pe, access)| (*pe, access.begun.own, access.site));
        let address = address::own(clock::sym_addr_at(offset), 1, Permission::Read);
        let name = address.map_or("memory".into(), |address| names::name_of(address as usize));
        let evidence = pair.map(|(pe, access)| {
            let verb = if access.flags.is(AccessFlags::WRITES) { "writes" } else { "reads" };
            let how = if access.flags.is(AccessFlags::ATOMIC) { " atomically" } else { "" };
            self.call_of(pe, access.site)
                .which(format_args!("{verb} {} bytes{how}", access.extent.bytes()))
        });
        let [(first_pe, first), (second_pe, second)] = pair;
        let both = first.flags.shared_with(second.flags);
        if are_domains {
            let what = format!("atomics on {name} on PE {target} are in two atomicity domains");
            let fix =
                "use contexts that all come from SHMEM_TEAM_WORLD, or all from SHMEM_TEAM_SHARED";
            return self.report(Problem::Domain, &what, &evidence, fix);
        }
        // Whether `next` was told that this PE had got as far as beginning `access`.
        let is_known =
            |(pe, access): PeAccess, (_, next): PeAccess| next.begun.others[pe] > access.begun.own;
        let fix = if both.is(AccessFlags::ATOMIC) {
            "atomics of different sizes do not exclude each other; use one type"
        } else if first_pe == second_pe
            && both.is(AccessFlags::FENCEABLE)
            && first.context == second.context
        {
            "call shmem_fence between the two"
        } else if first_pe == second_pe {
            "complete the earlier one first, with shmem_quiet or shmem_ctx_quiet on its context"
        } else if is_known(pair[0], pair[1]) || is_known(pair[1], pair[0]) {
            "the PEs synchronized while the earlier one was still in flight; before that, call \
             shmem_quiet on its context, or shmem_fence if a flag follows to the same PE"
        } else {
            "order them with a barrier, a lock, or a signal and a wait; or make both atomic"
        };
        let what = format!("nothing orders two accesses to {name} on PE {target}");
        self.report(Problem::Race, &what, &evidence, fix);
    }
}
