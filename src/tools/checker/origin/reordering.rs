//! What follows from letting one of a PE's operations pass another: a race if they conflict, and
//! otherwise a note for `notes.rs`.

use super::Origin;
use crate::conduit::Amo;
use crate::tools::checker::DEFAULT_CONTEXT;
use crate::tools::checker::access::AccessFlags;
use crate::tools::checker::queue::{EarlierAtomic, Held};
use crate::tools::checker::{Checker, area, mailbox};
use crate::tools::event::{Action, Operation};
use crate::tools::names::name_of;
use crate::tools::reordering::{Missing, Reordering};
use crate::tools::site::{Site, SiteId};
use rustc_hash::FxHashSet;

#[derive(Default)]
pub struct Reorderings {
    /// The `begun` of each `EarlierAtomic` that has yet to be delivered.
    undelivered: FxHashSet<u64>,
    /// The sites of each note so far, whether it named a word, a PE that has it, and whether that
    /// PE was the target.
    noted: FxHashSet<([SiteId; 2], bool, usize, bool)>,
}

/// The address of the word that an operation updates atomically, the update, and whether it
/// fetches.
fn atomic_part(operation: &Operation) -> Option<(usize, Amo<u64>, bool)> {
    let Operation { address, action, .. } = operation.signalling().unwrap_or(*operation);
    let Action::Atomic { operation, result, .. } = action else { return None };
    Some((address, operation, !result.is_null()))
}

/// The word on which two operations give another result if they are swapped.
fn contested_word(first: &Operation, second: &Operation) -> Option<usize> {
    use Amo::{Add, And, Fetch, Or, Set, Xor};
    let ((address, ours, we_fetch), (other, theirs, they_fetch)) =
        (atomic_part(first)?, atomic_part(second)?);
    let commute = match (ours, theirs) {
        (Fetch, Fetch) => true,
        _ if we_fetch || they_fetch => false,
        (Add(_), Add(_)) | (And(_), And(_)) | (Or(_), Or(_)) | (Xor(_), Xor(_)) => true,
        (Set(ours), Set(theirs)) => ours == theirs,
        _ => false,
    };
    (address == other && !commute).then_some(address)
}

/// `later` is `None` for a call that is not a one-sided operation.
fn missing_between(earlier: &Held, later: Option<&Held>) -> Missing {
    let fence_serves = later.is_some_and(|later| earlier.can_be_fenced_from(later));
    match (fence_serves, earlier.operation.context == DEFAULT_CONTEXT) {
        (true, true) => Missing::Fence,
        (true, false) => Missing::ContextFence,
        (false, true) => Missing::Quiet,
        (false, false) => Missing::ContextQuiet,
    }
}

impl Origin {
    /// Compares an operation, as it is issued, with the latest held one that touches the same
    /// bytes. The target would find a race too, but the program may have failed on a wrong value by
    /// then.
    pub fn compare_with_held(&mut self, checker: &Checker, next: &mut Held) {
        let Some(earlier) = self.queue.latest_touching(next) else { return };
        if earlier.can_be_fenced_from(next) && earlier.access.fence < next.access.fence {
            return;
        }
        let (site, begun) = (earlier.access.site, earlier.access.begun.own);
        if earlier.access.conflicts_with(&next.access)
            && let Some(offset) = earlier.access.extent.overlap(&next.access.extent)
        {
            let pair = [&earlier.access, &next.access].map(|access| (checker.me.pe, access));
            checker.report_race(next.operation.pe, offset, pair);
            // The job goes on, so spare it the consequences.
            let batch = self.queue.take(|held| held.touches(next));
            self.deliver_in_order(checker, batch);
        } else if let Some(address) = contested_word(&earlier.operation, &next.operation) {
            let missing = missing_between(earlier, Some(next));
            next.may_pass = Some(EarlierAtomic { site, begun, missing, address });
            self.reorderings.undelivered.insert(begun);
        }
    }

    fn deliver_in_order(&mut self, checker: &Checker, mut batch: Vec<Held>) {
        batch.sort_by_key(|held| held.access.begun.own);
        self.deliver(checker, batch);
    }

    /// Comes just before an operation is delivered.
    #[inline]
    pub fn note_swap(&mut self, checker: &Checker, held: &Held) {
        let undelivered = &mut self.reorderings.undelivered;
        if undelivered.is_empty() {
            return;
        }
        undelivered.remove(&held.access.begun.own);
        if let Some(earlier) = held.may_pass.filter(|earlier| undelivered.contains(&earlier.begun))
        {
            let sites = [earlier.site, held.access.site];
            self.send_note(
                checker,
                sites,
                held.operation.pe,
                earlier.missing,
                Some(earlier.address),
            );
        }
    }

    /// Comes just before this PE does something at `site` that another may wait for, which is
    /// `flag` if it is an operation. Notes the writes that are still held.
    pub fn overtake(&mut self, checker: &Checker, site: SiteId, flag: Option<&Held>) {
        let newer = self.queue.held.iter_mut().rev().take_while(|held| !held.is_overtaken);
        let mut late = Vec::new();
        for held in newer
            .filter(|held| held.access.flags.is(AccessFlags::WRITES) && held.access.site != site)
        {
            held.is_overtaken = true;
            late.push((held.access.site, held.operation.pe, missing_between(held, flag)));
        }
        for (earlier, target, missing) in late {
            self.send_note(checker, [earlier, site], target, missing, None);
        }
    }

    fn send_note(
        &mut self,
        checker: &Checker,
        sites: [SiteId; 2],
        target: usize,
        missing: Missing,
        word: Option<usize>,
    ) {
        let origin = checker.me.pe;
        for pe in [target, origin, 0] {
            if self.reorderings.noted.insert((sites, word.is_some(), pe, pe == target)) {
                let [earlier, later] = sites.map(Site::numbered);
                let note =
                    Reordering { origin, target, earlier, later, missing, word: word.map(name_of) };
                self.reports.sender.send(
                    checker,
                    pe,
                    &[&[mailbox::NOTE], &area::encode(&note)[..]].concat(),
                );
            }
        }
    }
}
