//! The conduit to PEs on other nodes.
//!
//! A PE sends through *lanes*. Each has a worker of the fabric, a batch for each target, and its own
//! count of what is incomplete. The *home lane* belongs to the default context, carries the
//! collectives' messages, and serves every peer's requests. Other contexts get lanes of their own,
//! up to a limit, and then share them.
//!
//! | File | Its job |
//! |---|---|
//! | `one_sided`, `messages`, `device` | What the layers above call |
//! | `lane` | Locking, when batches leave, and waiting |
//! | `rdma`, `registered` | Operations that the card does alone |
//! | `engine` | Posting to the fabric, completions and failures |
//! | `streams`, `receiver`, `peer`, `peers`, `wire` | The ordered stream of records, and its two ends |
//! | `progress`, `shutdown`, `wait_query` | The progress thread, the end of a job, and diagnosis |

mod device;
mod engine;
mod lane;
mod messages;
mod one_sided;
pub mod peer;
mod peers;
mod progress;
mod rdma;
pub mod receiver;
mod registered;
mod shutdown;
pub mod streams;
mod wait_query;
pub mod wire;

pub use device::DeviceTransfer;
pub use lane::Lane;
pub use messages::{ChannelState, channel};
pub use one_sided::Target;
pub use peer::{Combine, Ticket};

use super::fabric::{self, Fabric, MemoryKind, Options};
use crate::base::bell::Bell;
use crate::base::current::Current;
use crate::base::fatal::{Routine, fail};
use crate::base::settings::Settings;
use crate::base::{hash, large_stack, lock, wait};
use crate::boot::LocalPe;
use crate::boot::launcher::exchange::{self, Exchange};
use crate::sys::event_fd::EventFd;
use engine::{Engine, SIGNATURE_BYTES};
use lane::Shared;
use progress::Pacer;
use rustix::process::{Resource, getrlimit};
use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::atomic::Ordering::{Acquire, Release};
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, Mutex, OnceLock};
use wire::Segment;

/// The most lanes that a PE opens besides the home lane.
const OTHER_LANES: usize = 16;

pub struct Network {
    home: Lane,
    /// They are opened in order, and kept for later contexts.
    other_lanes: [OnceLock<Lane>; OTHER_LANES],
    opened: AtomicUsize,
    pool: Mutex<Pool>,
    shared: &'static Shared,
    pub has_rdma: bool,
    pacer: Pacer,
    /// It outlives the job, and Valgrind would report a hash table as possibly lost.
    channels: Mutex<BTreeMap<u64, Arc<ChannelState>>>,
    /// Numbers the calls of `ask`.
    query_tag: Mutex<u16>,
}

struct Pool {
    /// `None` once shut down.
    fabric: Option<Box<dyn Fabric>>,
    /// How many contexts use each of the other lanes that are open.
    users: Vec<usize>,
    limit: usize,
}

/// A lane, as a context remembers it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct LaneIndex(pub u8);

impl LaneIndex {
    pub const HOME: Self = Self(0);
}

static CURRENT: Current<Network> = Current::none();

/// The running job's network, if it has one.
#[inline(always)]
pub fn current() -> Option<&'static Network> {
    CURRENT.get()
}

/// For a caller that has met a PE on another node.
#[inline]
pub fn required() -> &'static Network {
    current().expect("a job on several nodes has a network")
}

pub fn set_current(network: Option<&'static Network>) {
    CURRENT.set(network);
    wait::set_has_network(network.is_some());
    if let Some(network) = network {
        network.set_finalizing(false);
    }
}

pub fn drive_current() {
    if let Some(network) = current() {
        network.drive();
    }
}

pub fn drive_current_lazily() -> u32 {
    drive_current();
    current().map_or(0, |network| network.pacer.next_stride())
}

pub fn abort_other_nodes(status: u8) {
    if let Some(network) = current() {
        network.broadcast_abort(status);
    }
}

impl Network {
    /// Collective.
    pub fn open(
        routine: Routine,
        me: &'static LocalPe,
        exchange: &mut dyn Exchange,
        settings: &Settings,
    ) -> &'static Self {
        let options = Options {
            n_pes: me.n_pes(),
            spans_nodes: me.spans_nodes(),
            local_rank: me.local_rank,
            node_pes: me.job.records().len(),
            wants_atomics: settings.nic_atomics,
        };
        let (name, fabric) = fabric::open(settings.fabric, options)
            .unwrap_or_else(|problem| fail!(routine, "{problem}"));
        let home =
            open_engine(me, &*fabric, 0).unwrap_or_else(|problem| fail!(routine, "{problem}"));
        let caps = fabric.caps();
        let (has_rdma, has_card_atomics) =
            (caps.transfer_bytes != 0, settings.nic_atomics && caps.has_atomics);
        let mode = format!(
            "{name} {} RDMA and with {} atomics",
            if has_rdma { "with" } else { "without" },
            if has_card_atomics { "nic" } else { "cpu" }
        );
        log::info!("fabric: {mode}");
        let signature: [u8; SIGNATURE_BYTES] = hash(&mode).to_le_bytes();
        exchange::swap_addresses(
            routine,
            me,
            exchange,
            &[&signature[..], &home.worker.address()].concat(),
        );
        if !me.job.directory().address(0).starts_with(&signature) {
            fail!(
                routine,
                "this PE uses {mode}, but PE 0 does not; give every PE the same RUSHMEM_FABRIC and \
                 RUSHMEM_ATOMICS, and if only some nodes have RDMA cards, set UCX_TLS=tcp"
            );
        }
        if settings.nic_atomics && !has_card_atomics && me.pe == 0 {
            routine.warn(format_args!(
                "RUSHMEM_ATOMICS=nic is ignored, since no RDMA card here does atomics"
            ));
        }
        if let Some(warning) =
            (me.pe == 0 && me.spans_nodes()).then(|| fabric::unused_card_warning(caps)).flatten()
        {
            routine.warn(format_args!("{warning}"));
        }
        let wakeup = EventFd::new().unwrap_or_else(|error| {
            fail!(routine, "cannot open a descriptor: {error}; check `ulimit -n`")
        });
        let (bell, is_asleep) = (Bell::default(), AtomicBool::new(false));
        // Leaked, since threads of the program may still be on their way in while the process exits.
        let shared =
            &*Box::leak(Box::new(Shared { me, caps, has_card_atomics, bell, wakeup, is_asleep }));
        let limit = if caps.uses_tcp { affordable_tcp_lanes(me.n_pes()) } else { OTHER_LANES };
        let network = &*Box::leak(Box::new(Self {
            home: Lane::new(shared, home),
            other_lanes: Default::default(),
            opened: AtomicUsize::new(0),
            pool: Mutex::new(Pool { fabric: Some(fabric), users: Vec::new(), limit }),
            shared,
            has_rdma,
            pacer: Pacer::default(),
            channels: Mutex::default(),
            query_tag: Mutex::new(0),
        }));
        network.start_thread(routine, settings.network_timeout);
        network
    }

    /// False also for a number that is no PE's.
    #[inline(always)]
    pub fn is_on_other_node(&self, pe: usize) -> bool {
        pe < self.shared.me.n_pes() && self.shared.me.local_rank_of(pe).is_none()
    }

    #[inline]
    pub fn has_card_atomics(&self) -> bool {
        self.shared.has_card_atomics
    }

    #[inline(always)]
    pub fn home(&self) -> &Lane {
        &self.home
    }

    #[inline(always)]
    pub fn lane(&self, index: LaneIndex) -> &Lane {
        let other = self.other_lanes.get(usize::from(index.0).wrapping_sub(1));
        other.and_then(OnceLock::get).unwrap_or(&self.home)
    }

    #[inline]
    fn other_lanes(&self) -> impl Iterator<Item = &Lane> {
        self.other_lanes.iter().take(self.opened.load(Acquire)).filter_map(OnceLock::get)
    }

    fn lanes(&self) -> impl Iterator<Item = &Lane> {
        [&self.home].into_iter().chain(self.other_lanes())
    }

    /// A lane for a new context: an unused one, or a new one, or else the least used.
    #[inline(never)]
    pub fn acquire_lane(&self) -> LaneIndex {
        let Pool { fabric, users, limit } = &mut *lock(&self.pool);
        if let Some(fabric) =
            fabric.as_deref().filter(|_| users.len() < *limit && !users.contains(&0))
        {
            match large_stack::ensure(|| open_engine(self.shared.me, fabric, users.len() + 1)) {
                Ok(engine) => {
                    self.other_lanes[users.len()].get_or_init(|| Lane::new(self.shared, engine));
                    users.push(0);
                    self.opened.store(users.len(), Release);
                }
                Err(problem) => {
                    log::info!("further contexts share {} lanes: {problem}", users.len().max(1));
                    *limit = users.len();
                }
            }
        }
        let least_used = users.iter_mut().enumerate().min_by_key(|(_, count)| **count);
        least_used.map_or(LaneIndex::HOME, |(index, count)| {
            *count += 1;
            LaneIndex(index as u8 + 1)
        })
    }

    /// # Safety
    /// The index must come from `acquire_lane`, and its context must never be used again.
    #[inline(never)]
    pub unsafe fn release_lane(&self, index: LaneIndex) {
        let Some(other) = usize::from(index.0).checked_sub(1) else { return };
        let users = &mut lock(&self.pool).users[other];
        *users -= 1;
        if *users == 0 {
            // SAFETY: only a lane's contexts call `with` on it. None is left, and the pool is locked.
            unsafe { self.lane(index).engine.disown() };
        }
    }

    /// Completes what has been posted to any lane.
    #[inline(never)]
    pub fn quiet(&self) {
        self.lanes().for_each(Lane::quiet);
    }

    /// Lets peers' cards reach `offsets` of this PE's slot, which are mapped at `address`.
    pub fn register(&self, offsets: Range<usize>, address: usize) -> Result<(), String> {
        self.home.with(|engine| engine.expose((Segment::Slot, MemoryKind::Host), offsets, address))
    }

    /// Unpins this PE's memory and forgets its peers'. No transfer may be under way.
    pub fn forget_memory(&self) {
        self.lanes().for_each(|lane| _ = lane.visit(|engine| engine.withdraw(Segment::Slot)));
    }

    /// Closes every connection and ends the progress thread.
    pub fn shut_down(&self) {
        if !self.abandon_if_closed() {
            large_stack::ensure(|| drop(self.take_fabric()));
        }
        self.shared.wakeup.close();
    }

    /// A program that closes every descriptor, as it may after finalize, closes the fabric's too,
    /// and their numbers then name its own files. Returns whether that has happened, in which case
    /// the fabric is never called again.
    pub fn abandon_if_closed(&self) -> bool {
        let is_closed = self.shared.wakeup.is_lost();
        if is_closed {
            std::mem::forget(self.take_fabric());
        }
        is_closed
    }

    /// The workers and then the fabric, which is the order in which they must be dropped.
    fn take_fabric(&self) -> impl Sized {
        let fabric = lock(&self.pool).fabric.take();
        (self.lanes().map(|lane| lane.engine.visit(Option::take)).collect::<Vec<_>>(), fabric)
    }
}

fn open_engine(me: &'static LocalPe, fabric: &dyn Fabric, lane: usize) -> Result<Engine, String> {
    let mut engine = Engine::new(me, lane, fabric.open_worker()?, fabric.caps());
    if fabric.caps().transfer_bytes != 0 {
        engine.registered.add_bounce_buffers(&mut *engine.worker).map_err(|error| {
            format!(
                "cannot register buffers for RDMA ({error}); raise the limit on locked memory, as \
                 with `ulimit -l unlimited`, on every node"
            )
        })?;
    }
    Ok(engine)
}

/// Over TCP a lane may need a socket to each PE, and this PE one from that PE's like lane. They get
/// at most half of the descriptors.
fn affordable_tcp_lanes(n_pes: usize) -> usize {
    let descriptors = getrlimit(Resource::Nofile).current.unwrap_or(u64::MAX) as usize;
    (descriptors / 2 / (2 * n_pes + 16)).saturating_sub(1).min(OTHER_LANES)
}
