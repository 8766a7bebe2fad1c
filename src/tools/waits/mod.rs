//! Who waits for what, in any job.
//!
//! A call that may block says what it waits for, in a closure. Only a wait that has lasted a
//! quarter of a second runs that closure, and writes the answer to the wait table in the job's
//! memory.

pub mod report;
pub mod wait_table;

use super::event::{CollectiveId, CollectiveKey};
use super::names::{name_of, offset_of};
use super::reordering::Reordering;
use super::site::Site;
use crate::base::fatal::Routine;
use crate::base::lock;
use crate::boot::LocalPe;
use crate::conduit::network;
use crate::sys::process;
use serde::{Deserialize, Serialize};
use std::cell::Cell;
use std::collections::BTreeMap;
use std::ptr::NonNull;
use std::sync::{Arc, Mutex};
use std::time::Duration;
use wait_table::WaitTable;

/// One PE's entry in the wait table.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Status {
    pub pe: usize,
    pub(super) waits: Vec<Wait>,
    /// Known only to the checker.
    pub(super) locks: Vec<HeldLock>,
    /// Set by the checker while only another PE could make this one go on.
    pub(super) stuck: Option<Stuck>,
    /// Of operations on this PE, while it is stuck.
    #[serde(default)]
    pub(super) reorderings: Vec<Reordering>,
}

impl Status {
    /// Whether a thread is waiting on the variable that `name_of` calls `name`.
    pub(super) fn awaits(&self, name: &str) -> bool {
        self.waits.iter().any(|wait| match &wait.awaited {
            Awaited::Condition(words) => {
                words.strip_prefix(name).is_some_and(|rest| rest.starts_with(' '))
            }
            _ => false,
        })
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Wait {
    pub site: Site,
    pub seconds: u64,
    pub awaited: Awaited,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Awaited {
    /// A condition on variables, in words.
    Condition(String),
    Lock {
        offset: usize,
        name: String,
    },
    /// The other members of a collective. The triplet is their first PE, stride and size, or `None`
    /// if they are not evenly spaced.
    Members {
        triplet: Option<(usize, isize, usize)>,
        sync: Option<String>,
    },
    Finalize,
    /// Every member has come, so the collective will end.
    Transfer,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct HeldLock {
    pub offset: usize,
    pub site: Site,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Stuck {
    /// Changes if any thread has got further.
    pub progress: u64,
    /// Rises once every waiting thread has looked at its condition again.
    pub looks: u64,
}

impl Awaited {
    pub fn members(CollectiveId { members, key }: CollectiveId) -> Self {
        Self::Members {
            triplet: (!members.is_listed).then_some((members.start, members.stride, members.size)),
            sync: if let CollectiveKey::ActiveSet(sync) = key { Some(name_of(sync)) } else { None },
        }
    }

    pub fn lock(address: usize) -> Self {
        Self::Lock { offset: offset_of(address).unwrap_or(0), name: name_of(address) }
    }
}

type Reason<'a> = dyn Fn() -> (Routine, Awaited) + 'a;

thread_local! {
    static REASON: Cell<Option<NonNull<&'static Reason<'static>>>> = const { Cell::new(None) };
    static IS_TRANSFERRING: Cell<bool> = const { Cell::new(false) };
}

/// Runs `work`, whose waits are for what `reason` says.
#[inline(always)]
pub(crate) fn during<T>(reason: &Reason, work: impl FnOnce() -> T) -> T {
    let slot = REASON.with(std::ptr::from_ref);
    // SAFETY: the cell has no destructor, so it lasts as long as this thread.
    let slot = unsafe { &*slot };
    slot.set(Some(NonNull::from(&reason).cast()));
    let result = work();
    slot.set(None);
    result
}

/// Says whether this thread's collective is known to have all its members.
pub(crate) fn set_transferring(is_transferring: bool) {
    IS_TRANSFERRING.set(is_transferring);
}

struct Stalled {
    wait: Wait,
    looks: u64,
}

/// What this PE's status is made from.
struct OwnStatus {
    me: &'static LocalPe,
    wait_table: Arc<WaitTable>,
    by_thread: BTreeMap<i32, Stalled>,
    /// How many long waits have ended.
    ended: u64,
    locks: Vec<HeldLock>,
    stuck: Option<Stuck>,
    reorderings: Vec<Reordering>,
}

static OWN_STATUS: Mutex<Option<OwnStatus>> = Mutex::new(None);

impl OwnStatus {
    fn publish(&self) {
        let waits = self.by_thread.values().map(|stalled| stalled.wait.clone()).collect();
        let status = Status {
            pe: self.me.pe,
            waits,
            locks: self.locks.clone(),
            stuck: self.stuck,
            reorderings: self.reorderings.clone(),
        };
        self.wait_table.post(self.me.local_rank, status);
    }
}

pub(crate) fn open(me: &'static LocalPe, wait_table: Arc<WaitTable>) {
    let (by_thread, locks) = (BTreeMap::new(), Vec::new());
    *lock(&OWN_STATUS) = Some(OwnStatus {
        me,
        wait_table,
        by_thread,
        ended: 0,
        locks,
        stuck: None,
        reorderings: Vec::new(),
    });
}

/// The statuses of this node's PEs, for another node's `gather`.
pub(crate) fn describe_this_node() -> Vec<u8> {
    let table = lock(&OWN_STATUS).as_ref().map(|own| Arc::clone(&own.wait_table));
    serde_json::to_vec(&table.as_deref().map(WaitTable::statuses).unwrap_or_default())
        .unwrap_or_default()
}

pub(crate) fn close() {
    *lock(&OWN_STATUS) = None;
}

/// Called now and then in a long wait, with its length, and with `None` once it has ended.
pub(crate) fn on_long_wait(waited: Option<Duration>) {
    let thread = process::thread_id();
    let Some(waited) = waited else {
        if let Some(own) = lock(&OWN_STATUS).as_mut()
            && own.by_thread.remove(&thread).is_some()
        {
            (own.ended, own.stuck) = (own.ended + 1, None);
            own.publish();
        }
        return;
    };
    // Taken, so that waits made on the way are not mistaken for this one.
    let Some(reason) = REASON.take() else { return };
    // SAFETY: `during` set it, and is still running further up this stack.
    let (routine, awaited) = unsafe { reason.as_ref() }();
    let awaited = if IS_TRANSFERRING.get() { Awaited::Transfer } else { awaited };
    let wait = Wait { site: Site::here(routine), seconds: waited.as_secs(), awaited };
    let wait_table = lock(&OWN_STATUS).as_mut().map(|own| {
        let looks = own.by_thread.get(&thread).map_or(0, |stalled| stalled.looks + 1);
        own.by_thread.insert(thread, Stalled { wait, looks });
        own.publish();
        Arc::clone(&own.wait_table)
    });
    if let Some(wait_table) = wait_table {
        wait_table.answer_if_asked(gather);
    }
    REASON.set(Some(reason));
}

/// The status of each PE whose node answers within a second or two, in order.
pub(super) fn gather() -> Vec<Status> {
    let Some((me, wait_table)) =
        lock(&OWN_STATUS).as_ref().map(|own| (own.me, Arc::clone(&own.wait_table)))
    else {
        return vec![];
    };
    let directory = me.job.directory();
    let others: Vec<_> =
        directory.node_leaders().filter(|&pe| directory.local_rank(pe).is_none()).collect();
    let answers = network::current().map(|network| network.ask(&others)).unwrap_or_default();
    let remote =
        answers.iter().flat_map(|answer| serde_json::from_slice::<Vec<Status>>(answer)).flatten();
    let mut statuses: Vec<_> = remote.chain(wait_table.statuses()).collect();
    statuses.sort_by_key(|status| status.pe);
    statuses
}

/// The threads that have long been waiting for another PE to act. `None` if there is none.
pub(super) fn blocked_threads() -> Option<(Vec<i32>, Stuck)> {
    let own = lock(&OWN_STATUS);
    let OwnStatus { by_thread, ended, .. } = own.as_ref()?;
    let blocked =
        || by_thread.iter().filter(|(_, stalled)| stalled.wait.awaited != Awaited::Transfer);
    let looks = blocked().map(|(_, stalled)| stalled.looks).min()?;
    Some((blocked().map(|(&id, _)| id).collect(), Stuck { progress: *ended, looks }))
}

/// Adds what the checker knows to this PE's status.
pub(super) fn annotate(locks: Vec<HeldLock>, stuck: Option<Stuck>, reorderings: Vec<Reordering>) {
    if let Some(own) = lock(&OWN_STATUS).as_mut() {
        (own.locks, own.stuck, own.reorderings) = (locks, stuck, reorderings);
        own.publish();
    }
}
