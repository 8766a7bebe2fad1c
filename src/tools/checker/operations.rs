//! The checks on one-sided operations, on ordering calls, and on waits.

use super::buffers::LocalBuffer;
use super::origin::Origin;
use super::problem::Problem;
use super::{Checker, Scope};
use crate::base::lock;
use crate::tools::ObservedCall;
use crate::tools::event::{Action, Extent, Operation};
use crate::tools::names::name_of;
use crate::tools::site::SiteId;

/// How many of the latest held operations a source is compared with.
const RECENT: usize = 16;

impl Checker {
    /// # Safety
    /// The operation's local buffer must be valid until it completes.
    pub unsafe fn operate(&self, observed: &ObservedCall, operation: Operation) {
        let (site, usage) = (observed.site, self.use_context(observed, operation.context));
        self.check_arguments(site, &operation);
        let mut origin = lock(&self.origin);
        if let Action::Put { .. } = operation.action {
            self.check_not_in_flight(&origin, site, operation.local());
        }
        // SAFETY: the local buffer is valid until the operation completes.
        unsafe { origin.issue(self, site, operation, usage.domain) };
        origin.clock.publish(&self.area);
    }

    fn check_arguments(&self, site: SiteId, operation: &Operation) {
        let (remote, local) = (operation.remote(), operation.local());
        let (theirs, ours, strides) = match operation.action {
            Action::Put { strides, .. } => ("dest", "source", Some(strides)),
            Action::Get { strides, .. } => ("source", "dest", Some(strides)),
            Action::Atomic { .. } => ("the target", "fetch", None),
        };
        if strides.is_some_and(|strides| {
            strides.blocks > 1 && strides.dest.min(strides.source) < strides.block as isize
        }) {
            let fix = "make each stride at least 1, and at least bsize where there is one";
            self.report(Problem::Argument, "a stride is too small", &[self.call(site)], fix);
        }
        self.check_alignment(site, theirs, operation.address, operation.alignment);
        self.check_bounds(site, theirs, remote);
        self.check_bounds(site, ours, local);
        self.check_not_a_held_lock(site, remote);
        if operation.pe == self.me.pe {
            self.check_apart(site, (theirs, remote), (ours, local));
        }
        if let Some(signal) = operation.signalling() {
            self.check_bounds(site, "sig_addr", signal.remote());
            self.check_apart(site, ("sig_addr", signal.remote()), ("dest", remote));
        }
    }

    /// A source must not be the buffer of a get that has yet to fill it.
    pub(super) fn check_not_in_flight(&self, origin: &Origin, site: SiteId, source: Extent) {
        let mut gets = origin
            .queue
            .held
            .iter()
            .rev()
            .take(RECENT)
            .filter(|held| matches!(held.buffer, LocalBuffer::Poisoned));
        if let Some(get) = gets.find(|held| held.operation.local().overlap(&source).is_some()) {
            self.report(
                Problem::Buffer,
                "a buffer is read before the non-blocking operation that fills it has completed",
                &[self.call(get.access.site).which("fills it"), self.call(site).which("reads it")],
                "call shmem_quiet, or shmem_ctx_quiet on its context, between the two",
            );
        }
    }

    pub(super) fn check_alignment(
        &self,
        site: SiteId,
        argument: &str,
        address: usize,
        alignment: usize,
    ) {
        if address & (alignment - 1) != 0 {
            let what =
                format!("{argument} ({}) is not a multiple of {alignment}", name_of(address));
            let fix =
                "align it for its type, or use the routine that moves bytes, such as shmem_putmem";
            self.report(Problem::Alignment, &what, &[self.call(site)], fix);
        }
    }

    pub(super) fn check_apart(&self, site: SiteId, first: (&str, Extent), second: (&str, Extent)) {
        if let Some(address) = first.1.overlap(&second.1) {
            let what = format!("{} and {} overlap, at {}", first.0, second.0, name_of(address));
            self.report(
                Problem::Overlap,
                &what,
                &[self.call(site)],
                "use separate memory for each",
            );
        }
    }

    pub fn fence(&self, observed: &ObservedCall, context: usize) {
        let _usage = self.use_context(observed, context);
        let origin = &mut *lock(&self.origin);
        *origin.fences.entry(context).or_default() += 1;
        let Origin { queue, reachable, .. } = origin;
        let must_go = |held: &super::queue::Held| {
            held.is_fenceable()
                && held.operation.context == context
                && reachable.contains(&held.operation.pe)
        };
        // Earlier ones went at an earlier fence.
        let fence = queue
            .held
            .iter()
            .rfind(|held| held.operation.context == context)
            .map(|held| held.access.fence);
        if queue
            .held
            .iter()
            .rev()
            .take_while(|held| {
                held.operation.context != context || Some(held.access.fence) == fence
            })
            .any(must_go)
        {
            let batch = queue.take(must_go);
            origin.deliver(self, batch);
        }
    }

    /// Completes a context's operations: all, or those on some PEs.
    pub fn quiet(&self, observed: &ObservedCall, context: usize, pes: Option<&[usize]>) {
        let _usage = self.use_context(observed, context);
        self.complete(pes.map_or(Scope::Context(context), |pes| Scope::Pes(context, pes)));
    }

    /// The program now has a pointer to `pe`'s memory.
    pub fn expose(&self, pe: usize) {
        let mut origin = lock(&self.origin);
        if origin.reachable.insert(pe) {
            self.expect_unseen_synchronization();
            let batch = origin.queue.take(|held| held.is_fenceable() && held.operation.pe == pe);
            origin.deliver(self, batch);
        }
    }

    pub fn begin_wait(
        &self,
        observed: &ObservedCall,
        variables: (&str, Extent),
        [status, indices]: [(&str, Extent); 2],
    ) {
        self.check_bounds(observed.site, variables.0, variables.1);
        self.check_not_a_held_lock(observed.site, variables.1);
        for (first, second) in [(variables, status), (variables, indices), (status, indices)] {
            self.check_apart(observed.site, first, second);
        }
        self.deliver_flags();
    }
}
