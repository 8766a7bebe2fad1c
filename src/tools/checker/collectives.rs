//! Compares a collective's arguments between its members, and merges their clocks.

use super::DEFAULT_CONTEXT;
use super::access::{self, Access, AccessFlags};
use super::clock::{Marks, Timestamp};
use super::problem::Problem;
use super::{Checker, Scope, origin};
use crate::base::fatal::Routine;
use crate::base::{hash, lock};
use crate::collective::comm::Comm;
use crate::collective::node::group::{Closed, Purpose};
use crate::conduit::{self, ipc};
use crate::tools::ObservedCall;
use crate::tools::event::{Collective, CollectiveId, CollectiveKey, Extent, Kind};
use crate::tools::names::{self, name_of};
use crate::tools::site::SiteId;
use crate::tools::waits;
use rustc_hash::FxHashMap;
use std::cell::Cell;
use std::sync::atomic::Ordering::Relaxed;

/// As many words as a round carries.
const CHUNK: usize = 14;

/// This PE's latest collective, if that was on an active set.
struct Previous {
    collective_id: CollectiveId,
    site: SiteId,
    is_barrier: bool,
    work: usize,
    /// What all its members knew during it.
    clock: Vec<u64>,
}

#[derive(Default)]
pub struct Collectives {
    in_progress: FxHashMap<CollectiveId, SiteId>,
    previous: Option<Previous>,
}

/// This PE's part in one collective.
pub struct CheckedCollective {
    collective_id: CollectiveId,
    call: Collective,
    /// The call's, unless that is known only later.
    dest: Cell<Extent>,
    /// The address of an active set's `pWrk`, or 0.
    work: usize,
    site: SiteId,
    begun: Timestamp,
    begun_at: u64,
}

/// What a member says of its call: its PE and site, then the words that must agree.
type Arguments = [u64; 8];
const ROUTINE: usize = 2;
const NUMBERS: usize = 3;
const DEST: usize = 6;
/// A buffer of no bytes may be anywhere.
const ANY_BUFFER: u64 = u64::MAX;

fn is_barrier(kind: Kind) -> bool {
    matches!(kind, Kind::Sync | Kind::Barrier)
}

impl Checker {
    /// Makes the checks that need no other PE, and completes what the call completes.
    pub fn begin_collective(
        &self,
        observed: &ObservedCall,
        collective_id: CollectiveId,
        call: Collective,
        work: usize,
    ) -> CheckedCollective {
        let site = observed.site;
        let other = lock(&self.collectives).in_progress.insert(collective_id, site);
        if let Some(other) = other {
            let fix = "give each thread a team, or a pSync, of its own; barriers and heap calls use the world team";
            let what = "two threads are in collectives on one team at once";
            self.report(Problem::Thread, what, &[self.call(other), self.call(site)], fix);
        }
        self.check_buffers(site, &call);
        let mut origin = lock(&self.origin);
        if matches!(call.kind, Kind::Barrier | Kind::Allocate | Kind::Free | Kind::Resize) {
            origin.complete(self, Scope::Context(DEFAULT_CONTEXT));
        }
        self.check_not_in_flight(&origin, site, call.source);
        origin.overtake(self, site, None);
        origin.clock.acquire(&self.area, self.me.pe, Marks::Writes);
        origin.reports.flush(self);
        let checked = CheckedCollective {
            collective_id,
            call,
            dest: Cell::new(call.dest),
            work,
            site,
            begun: origin.clock.now.clone(),
            begun_at: access::time_of_day(),
        };
        origin.clock.tick();
        drop(origin);
        self.check_reuse(&checked);
        conduit::quiet();
        checked
    }

    pub fn fill(&self, checked: &CheckedCollective, dest: Extent) {
        checked.dest.set(dest);
        self.check_buffers(checked.site, &Collective { dest, ..checked.call });
    }

    fn check_buffers(&self, site: SiteId, call: &Collective) {
        for (argument, extent) in [("dest", call.dest), ("source", call.source)] {
            if extent.bytes() != 0 {
                self.check_alignment(site, argument, extent.start, call.alignment);
                self.check_bounds(site, argument, extent);
            }
        }
        let is_in_place = matches!(call.kind, Kind::Reduce | Kind::Broadcast)
            && call.dest.start == call.source.start;
        if !is_in_place {
            self.check_apart(site, ("dest", call.dest), ("source", call.source));
        }
    }

    /// # Safety
    /// `sync` must be valid for a read.
    pub unsafe fn check_psync(&self, observed: &ObservedCall, sync: *const i64, sync_value: i64) {
        self.check_bounds(observed.site, "pSync", Extent::new(sync, size_of::<i64>()));
        // SAFETY: `sync` is valid for a read.
        let found = unsafe { ipc::load(sync) };
        if found != sync_value {
            let what =
                format!("pSync ({}) holds {found}, not SHMEM_SYNC_VALUE", name_of(sync as usize));
            let fix = "set every element to SHMEM_SYNC_VALUE on every PE, then call a barrier";
            self.report(Problem::Psync, &what, &[self.call(observed.site)], fix);
        }
    }

    /// Other libraries use the work arrays, so a member must be known to have left the last call.
    fn check_reuse(&self, now: &CheckedCollective) {
        let Some(last) = lock(&self.collectives).previous.take() else { return };
        if self.has_unseen_synchronization.load(Relaxed) {
            return;
        }
        let are_barriers =
            last.is_barrier && is_barrier(now.call.kind) && last.collective_id == now.collective_id;
        let array = match now.collective_id.key {
            CollectiveKey::ActiveSet(_)
                if last.collective_id.key == now.collective_id.key && !are_barriers =>
            {
                "pSync"
            }
            CollectiveKey::ActiveSet(_) if now.work != 0 && now.work == last.work => "pWrk",
            _ => return,
        };
        let members =
            (0..last.collective_id.members.size).map(|rank| last.collective_id.members.pe(rank));
        let may_be_inside = |&pe: &usize| {
            pe != self.me.pe
                && now.collective_id.members.rank(pe).is_some()
                && last.clock.get(pe).is_some_and(|&then| now.begun.others[pe] <= then)
        };
        if let Some(pe) = members.into_iter().find(may_be_inside) {
            let what =
                format!("{array} is used again while PE {pe} may still be in the call before");
            let fix =
                format!("call a barrier between the two, or alternate between two {array} arrays");
            self.report(Problem::Psync, &what, &[self.call(last.site), self.call(now.site)], &fix);
        }
    }

    /// Meets the other members, ahead of the collective itself.
    pub fn compare_with_members(
        &self,
        routine: Routine,
        comm: &mut Comm,
        checked: &CheckedCollective,
    ) -> Result<(), Closed> {
        let compare = |ours: Arguments, _, theirs: Arguments| {
            let differs = |&at: &usize| {
                ours[at] != theirs[at] && (at < DEST || ours[at].max(theirs[at]) != ANY_BUFFER)
            };
            if let Some(at) = (ROUTINE..ours.len()).find(differs) {
                self.report_mismatch(&checked.call, at, [ours, theirs]);
            }
            ours
        };
        comm.merge(routine, Purpose::Tool, self.arguments(routine, checked), compare)?;
        waits::set_transferring(true);

        // Data flows only from a broadcast's root.
        let is_broadcast = checked.call.kind == Kind::Broadcast;
        let is_heard = !is_broadcast || checked.call.numbers[0].1 == comm.rank() as i64;
        let mut merged = lock(&self.origin).clock.entries(self.me.pe);
        if !is_heard {
            merged.fill(0);
        } else if let Some(own) = merged.get_mut(self.me.pe) {
            // What the checker's thread has delivered meanwhile was in flight on arrival.
            *own = checked.begun.own + 1;
        }
        for chunk in merged.chunks_mut(CHUNK) {
            let mine: [u64; CHUNK] = std::array::from_fn(|at| chunk.get(at).copied().unwrap_or(0));
            let most = comm.fold(routine, Purpose::Tool, mine, u64::max)?;
            chunk.copy_from_slice(&most[..chunk.len()]);
        }
        self.read_mail();
        let mut origin = lock(&self.origin);
        if !is_broadcast && comm.size() == self.me.n_pes() {
            lock(&self.history).pass_barrier(&merged);
        }
        origin.clock.learn(merged);
        if let CollectiveKey::ActiveSet(_) = checked.collective_id.key {
            let (is_barrier, clock) =
                (is_barrier(checked.call.kind), origin.clock.now.others.to_vec());
            let previous = Previous {
                collective_id: checked.collective_id,
                site: checked.site,
                is_barrier,
                work: checked.work,
                clock,
            };
            lock(&self.collectives).previous = Some(previous);
        }
        Ok(())
    }

    fn arguments(&self, routine: Routine, checked: &CheckedCollective) -> Arguments {
        let call = &checked.call;
        // Barriers and heap calls go by several names.
        let moves_data = call.kind >= Kind::Broadcast;
        let name = routine.0.split_once('_').filter(|_| moves_data).map(|(_, name)| name);
        let buffer = |extent: Extent| match extent.bytes() {
            0 if call.kind != Kind::Broadcast || call.numbers[1].1 == 0 => ANY_BUFFER,
            _ => names::offset_of(extent.start).map_or(ANY_BUFFER, |offset| offset as u64),
        };
        let [first, second, third] = call.numbers.map(|(_, number)| number as u64);
        let (pe, routine) = (self.me.pe as u64, hash(name.unwrap_or_default()) ^ call.kind as u64);
        [
            pe,
            checked.site.into(),
            routine,
            first,
            second,
            third,
            buffer(call.dest),
            buffer(call.source),
        ]
    }

    #[cold]
    fn report_mismatch(&self, call: &Collective, at: usize, mut pair: [Arguments; 2]) {
        pair.sort_unstable();
        let argument = match at {
            ROUTINE => None,
            NUMBERS..DEST => Some(call.numbers[at - NUMBERS].0),
            DEST => Some("dest"),
            _ => Some("source"),
        };
        let evidence = pair.map(|arguments| {
            let call = self.call_of(arguments[0] as usize, arguments[1] as SiteId);
            match argument {
                None => call,
                Some("dest" | "source" | "ptr") => {
                    call.which(format_args!("passes {}", names::name_at(arguments[at] as usize)))
                }
                Some(_) => call.which(format_args!("passes {}", arguments[at] as i64)),
            }
        });
        let (what, fix) = match argument {
            None => (
                "PEs are in different collectives".into(),
                "make the same collective calls, in the same order, on every PE of the team",
            ),
            Some(argument) => {
                (format!("PEs differ in {argument}"), "pass the same on every PE of the team")
            }
        };
        self.report(Problem::Collective, &what, &evidence, fix);
    }

    /// Comes after the collective itself.
    pub fn end_collective(&self, checked: &CheckedCollective) {
        waits::set_transferring(false);
        lock(&self.collectives).in_progress.remove(&checked.collective_id);
        let mut origin = lock(&self.origin);
        self.steps.fetch_add(1, Relaxed);
        let done = origin.clock.tick();
        origin.clock.publish(&self.area);
        for (buffer, writes) in
            [(checked.dest.get(), AccessFlags::WRITES), (checked.call.source, 0)]
        {
            if let Some(extent) = origin::own_offsets(buffer) {
                let (site, flags, begun) = (
                    checked.site,
                    AccessFlags(AccessFlags::LOCAL | writes | self.unseen_synchronization()),
                    checked.begun.clone(),
                );
                let access = Access {
                    site,
                    flags,
                    extent,
                    begun,
                    done,
                    times: [checked.begun_at, access::time_of_day()],
                    context: 0,
                    fence: 0,
                    fingerprint: 0,
                };
                origin.reports.add(self, self.me.pe, &access);
            }
        }
    }

    /// Comes before the first of finalize's two barriers. `read_mail` comes between them.
    pub fn deliver_everything(&self) {
        let mut origin = lock(&self.origin);
        origin.complete(self, Scope::All);
        origin.reports.flush(self);
    }
}
