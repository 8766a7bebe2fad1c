//! Whether an access stays inside one live allocation or one global variable.

use super::Checker;
use super::problem::Problem;
use crate::base::fatal::Routine;
use crate::base::{lock, lock_to_read, lock_to_write};
use crate::segment::address::{Permission, SymAddr};
use crate::tools::allocations::{Allocations, Block};
use crate::tools::event::Extent;
use crate::tools::site::{Site, SiteId};
use crate::tools::{ObservedCall, symbols};

/// Follows each allocation, so that an access just past one is not inside the next.
pub const RED_ZONE: usize = 64;
/// So many freed blocks of up to this size are kept from reuse, so that stale pointers show.
const QUARANTINED_BLOCKS: usize = 32;
const QUARANTINED_SIZE: usize = 1 << 20;

impl Checker {
    pub fn check_heap_alignment(&self, routine: Routine, alignment: usize) {
        if !alignment.is_multiple_of(size_of::<usize>()) {
            let what = format!("alignment {alignment} is not a multiple of sizeof(void *)");
            let call = self.call(Site::id_here(routine));
            self.report(Problem::Argument, &what, &[call], "ask for at least that");
        }
    }

    pub fn allocated(&self, observed: &ObservedCall, address: usize, size: usize) {
        let blocks = &mut lock_to_write(&self.allocations).blocks;
        while let Some((&start, block)) = blocks.range(..address + size + RED_ZONE).next_back()
            && start + block.size > address
        {
            blocks.remove(&start);
        }
        blocks.insert(address, Block { size, allocated: observed.site, freed: None });
    }

    /// The call that released the block at `address`. The heap does not know of that while the
    /// block is in quarantine.
    pub fn releaser_of(&self, address: usize) -> Option<SiteId> {
        lock_to_read(&self.allocations).blocks.get(&address)?.freed
    }

    pub fn report_second_release(&self, observed: &ObservedCall, first: SiteId) {
        let evidence = [self.call(observed.site), self.call(first).which("freed it")];
        self.report(Problem::Freed, "ptr was freed already", &evidence, "free each block once");
    }

    /// Comes after the tools' round that starts a free or a resize.
    pub fn check_release(&self, observed: &ObservedCall, address: usize) {
        let Some(block) = lock_to_read(&self.allocations).blocks.get(&address).copied() else {
            return;
        };
        let bytes = Extent::new(address as *const u8, block.size);
        let pending = lock(&self.origin).queue.held.iter().find_map(|held| {
            let is_copied = held.operation.completion == crate::conduit::Completion::Blocking;
            let local = if is_copied { Extent::default() } else { held.operation.local() };
            held.operation
                .remote()
                .overlap(&bytes)
                .or(local.overlap(&bytes))
                .map(|_| held.access.site)
        });
        if let Some(pending) = pending {
            self.report(
                Problem::Freed,
                "a block is released while an operation on it is in flight on another context",
                &[self.call(pending), self.call(observed.site)],
                "call shmem_ctx_quiet first; heap calls complete only the default context",
            );
        }
    }

    pub fn moved(&self, observed: &ObservedCall, address: usize) {
        lock_to_write(&self.allocations)
            .blocks
            .entry(address)
            .and_modify(|block| block.freed = Some(observed.site));
    }

    /// Returns the block that is really to be freed now, if any.
    pub fn freed(&self, observed: &ObservedCall, address: usize) -> Option<usize> {
        let Allocations { blocks, quarantine, .. } = &mut *lock_to_write(&self.allocations);
        let Some(block) = blocks.get_mut(&address) else { return Some(address) };
        block.freed = Some(observed.site);
        if block.size > QUARANTINED_SIZE {
            return Some(address);
        }
        quarantine.push_back(address);
        (quarantine.len() > QUARANTINED_BLOCKS).then(|| quarantine.pop_front())?
    }

    /// Passes memory that is not symmetric.
    pub(super) fn check_bounds(&self, site: SiteId, argument: &str, extent: Extent) {
        let span = extent.span();
        let Some(sym_addr) =
            SymAddr::of(span.start, 1, Permission::Read).filter(|_| !span.is_empty())
        else {
            return;
        };
        let overrun = |object: String, start: usize, size: usize| {
            let (from, to) = (span.start - start, span.end - start - 1);
            let what =
                format!("{argument} covers bytes {from} to {to} of {object}, which has {size}");
            let fix =
                "check the index and the count, which is in elements except in the *mem routines";
            self.report(Problem::Bounds, &what, &[self.call(site)], fix);
        };
        let allocations = lock_to_read(&self.allocations);
        let is_on_heap =
            matches!(sym_addr, SymAddr::Slot(offset) if offset >= allocations.heap_offset);
        let nearest = is_on_heap.then(|| allocations.at_or_before(span.start));
        drop(allocations);
        match nearest {
            None => {
                if let Some(variable) = symbols::variable_at(span.start)
                    .filter(|variable| span.end > variable.bytes.end)
                {
                    overrun(variable.name(), variable.bytes.start, variable.bytes.len());
                }
            }
            Some(None) => {
                let what = format!("{argument} lies before the heap's first block");
                self.report(Problem::Bounds, &what, &[self.call(site)], "check the index");
            }
            Some(Some((_, Block { freed: Some(freed), allocated, .. }))) => self.report(
                Problem::Freed,
                &format!("{argument} is in a block that has been freed or moved"),
                &[
                    self.call(site),
                    self.call(allocated).which("allocated it"),
                    self.call(freed).which("released it"),
                ],
                "free it later, or use the pointer that shmem_realloc returned",
            ),
            Some(Some((start, block))) if span.end > start + block.size => overrun(
                format!("the block from {}", Site::numbered(block.allocated)),
                start,
                block.size,
            ),
            Some(Some(_)) => {}
        }
    }
}
