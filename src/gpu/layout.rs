//! Everything that both the host and kernels read. cbindgen turns this file into `device/layout.h`.
//!
//! Programs have all of this compiled in but for the arguments of the library's own kernels. So
//! nothing may move or change its meaning, and an addition needs a new `LAYOUT_VERSION`.
#![allow(dead_code, reason = "some constants are only for kernels")]

use crate::base::primitives::AtomicU64;
use zerocopy::{FromBytes, Immutable, IntoBytes};

pub const LAYOUT_VERSION: u32 = 2;

/// How many consecutive PEs a kernel finds without reading a table in memory.
pub const NEAR_PES: usize = 32;

/// What a kernel knows of the job. Each module has a copy in constant memory, all zeros while
/// the library is not running.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct State {
    pub heap: *mut u8,
    /// The program's part. The arenas follow it, and then the bounce buffers.
    pub heap_bytes: usize,
    pub first_near: u32,
    pub near_pes: u32,
    /// `near_pes`, or 0 under reverse offload.
    pub atomic_pes: u32,
    pub is_offloading: u32,
    pub near: [*mut u8; NEAR_PES],
    pub my_pe: i32,
    pub n_pes: i32,
    pub arena_count: u32,
    pub most_contexts: u32,
    /// Every PE's heap, or null where it takes the proxy.
    pub heaps: *const *mut u8,
    /// This node's PEs, which listed teams index.
    pub node_pes: *const i32,
    pub arenas: *mut Arena,
    pub control: *mut Control,
    pub mailbox: *mut Mailbox,
    /// In host memory, for each PE: the oldest issued ticket that is not complete there. Then, for
    /// each PE again: one more than the latest ticket that is.
    pub oldest: *const AtomicU64,
    /// Under reverse offload, `near_pes` if kernels make their own atomics on all of those, or else 0.
    pub gated_pes: u32,
    /// Under reverse offload, whose heaps they make them on.
    pub native_atomics: u32,
}

pub const ON_NO_HEAP: u32 = 0;
pub const ON_OWN_HEAP: u32 = 1;
pub const ON_MAPPED_HEAPS: u32 = 2;

/// A team's handle is one more than its arena's number, plus a multiple of this.
pub const TEAM_SERIAL: u64 = 1024;
pub const WORLD_TEAM: u64 = 1;
pub const SHARED_TEAM: u64 = 2;
/// The world again, so that `barrier_all` can run beside the world team's collectives.
pub const ALL_TEAM: u64 = 3;

#[derive(Clone, Copy, Default, IntoBytes, Immutable)]
#[repr(C, align(16))]
pub struct Team {
    /// 0 once destroyed.
    pub handle: u64,
    pub syncs: u64,
    pub start: i32,
    pub stride: i32,
    pub size: i32,
    pub rank: i32,
    pub is_listed: u32,
    /// Whether all members map each other's heaps.
    pub is_mapped: u32,
    pub exchanges: u64,
}

/// How many members hear from each other in one round of a sync, and can exchange messages.
pub const RADIX: usize = 8;
/// Enough for the largest job.
pub const SYNC_ROUNDS: usize = 8;
/// Each word of a message holds four bytes and a tag.
pub const MESSAGE_WORDS: usize = 256;
pub const SCRATCH_BYTES: usize = 65536;

/// How the blocks of one of the library's collective kernels keep count. All zeros between launches.
#[repr(C, align(16))]
pub struct GridSync {
    pub started: u32,
    pub has_entered: u32,
    pub finished: u32,
}

/// A team's symmetric memory. Peers write it from `flags` on.
#[repr(C, align(128))]
pub struct Arena {
    pub team: Team,
    pub grid: GridSync,
    pub padding: [u64; 8],
    pub flags: [[u32; RADIX]; SYNC_ROUNDS],
    pub messages: [[[u64; MESSAGE_WORDS]; RADIX]; 2],
    pub scratch: [u8; SCRATCH_BYTES],
}

pub const QUEUE_LINES: usize = 32768;

/// Transfers whose local buffer is outside the heap pass through these. The large ones come first.
pub const LARGE_BOUNCES: u32 = 64;
pub const LARGE_BOUNCE_BYTES: usize = 262144;
pub const SMALL_BOUNCES: u32 = 1024;
pub const SMALL_BOUNCE_BYTES: usize = 16384;
pub const BOUNCES: usize = 1088;

/// A copy in GPU memory of a growing counter in host memory.
#[repr(C, align(32))]
pub struct Mirror {
    /// A value that the counter has had.
    pub value: u64,
    /// Held by the one thread that is reading the counter.
    pub is_locked: u32,
}

/// Several, so that a whole grid's atomics do not queue at one.
pub const GATES: usize = 4;
/// Both of a gate's counts are in the high half of their word, where they may wrap.
pub const ONE_WAVE: u64 = 4294967296;

/// See `device/gate.hpp`. Two atomics on one line would wait for each other.
#[repr(C, align(128))]
pub struct Gate {
    /// Its low half is 1 while the gate is closed.
    pub entries: u64,
    pub padding: [u64; 15],
    pub exits: u64,
}

/// A job's lists, in the order in which they run. The first and the last hold copies.
pub const WRITES: usize = 0;
pub const STORES: usize = 1;
pub const UPDATES: usize = 2;
pub const FETCHES: usize = 3;
pub const READS: usize = 4;
pub const LISTS: usize = 5;

/// The words that describe a job. `src/gpu/jobs/job.rs` says what each is.
pub const JOB_OPERATIONS: usize = 0;
pub const JOB_DATA: usize = 1;
pub const JOB_HEAP: usize = 2;
pub const JOB_ENDS: usize = 3;
pub const JOB_WORDS: usize = 8;
/// Added to the end of a list whose copies are each worth a whole wave.
pub const LONG_COPIES: u64 = 4294967296;

/// One entry of a job's list.
#[derive(Clone, Copy, FromBytes, IntoBytes, Immutable)]
#[repr(C)]
pub struct Operation {
    /// In the heap.
    pub offset: u64,
    /// Where a copy's other end is, or where a fetch's result goes as 8 bytes.
    pub data: u32,
    pub bytes: u16,
    /// An `AMO_*`, except in a copy.
    pub code: u16,
    pub operands: [u64; 2],
}

/// A job's urgency says who may take it, besides those of the lower urgencies.
pub const FOR_OWN_KERNEL: u64 = 0;
pub const FOR_WAITING_THREADS: u64 = 1;
pub const FOR_HELPERS_KERNEL: u64 = 2;
pub const URGENCIES: u64 = 4;

/// In pinned memory. `src/gpu/jobs/offer.rs` has the protocol.
#[derive(Default)]
#[repr(C, align(128))]
pub struct Offer {
    /// The job's number times `URGENCIES`, plus its urgency. The host writes this and the next.
    pub offered: AtomicU64,
    pub job: [AtomicU64; JOB_WORDS],
    /// The same number, with the least urgency that its taker accepts. The GPU writes this and the next.
    pub accepted: AtomicU64,
    pub finished: AtomicU64,
}

/// How far the GPU has got with a job. `device/service.hpp` has the protocol.
#[repr(C, align(128))]
pub struct Service {
    pub cursor: u64,
    pub completed: u32,
    /// Held from before a job is accepted until it is finished.
    pub is_locked: u32,
    /// How many service kernels are running.
    pub kernels: u32,
    /// The latest job that was accepted.
    pub number: u64,
    pub job: [u64; JOB_WORDS],
}

/// Where one process's kernels find what a job refers to.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Server {
    pub heap: *mut u8,
    pub staging: *mut u8,
    pub offer: *mut Offer,
    pub service: *mut Service,
}

/// In GPU memory. After start-up only kernels write it, but for the gates.
#[repr(C, align(128))]
pub struct Control {
    /// The next ticket.
    pub tail: u64,
    /// A value that `Mailbox::issued` has had.
    pub known_issued: u64,
    /// Whether any ticket has been for a PE that kernels also reach directly.
    pub has_mixed_paths: u32,
    /// How many threads are reading the mailbox's counters.
    pub host_readers: u32,
    /// Set by a thread that has seen `Mailbox::is_ending`.
    pub is_ending: u32,
    pub live_contexts: u32,
    pub context_serial: u32,
    pub has_faulted: u32,
    /// For each line of the queue, the lap whose turn it is.
    pub turns: [u32; QUEUE_LINES],
    /// For the program's waiting threads.
    pub server: Server,
    /// For each PE, the mirror of its second counter in `State::oldest`.
    pub answered: *mut Mirror,
    pub service: Service,
    /// These three mirror the mailbox's counters.
    pub batched: Mirror,
    pub issued: Mirror,
    pub completed: Mirror,
    pub gates: [Gate; GATES],
    /// Spreads threads over the bounce buffers.
    pub next_bounce: u32,
    /// A bounce buffer is free once the tickets below this are issued.
    pub bounce_states: [u64; BOUNCES],
}

/// A request or a reply. The stamp is written last, and is one more than the ticket.
#[derive(Default)]
#[repr(C, align(64))]
pub struct Line {
    pub body: [AtomicU64; 6],
    pub stamp: AtomicU64,
}

pub const INLINE_BYTES: usize = 32;

/// The data is in `words`, or comes back in a reply.
pub const PUT_INLINE: u8 = 0;
pub const GET_INLINE: u8 = 1;
/// `words` holds an offset in this PE's heap and a length.
pub const PUT_FROM_HEAP: u8 = 2;
pub const GET_INTO_HEAP: u8 = 3;
/// `words` holds the operands.
pub const ATOMIC: u8 = 4;
pub const FETCHING_ATOMIC: u8 = 5;
/// Only kernels of layout version 1 post it.
pub const FENCE: u8 = 6;

pub const AMO_FETCH: u8 = 0;
pub const AMO_SET: u8 = 1;
pub const AMO_SWAP: u8 = 2;
pub const AMO_COMPARE_SWAP: u8 = 3;
pub const AMO_ADD: u8 = 4;
pub const AMO_AND: u8 = 5;
pub const AMO_OR: u8 = 6;
pub const AMO_XOR: u8 = 7;

#[derive(Clone, Copy, FromBytes)]
#[repr(C, align(16))]
pub struct Request {
    pub kind: u8,
    pub operation: u8,
    pub bytes: u16,
    pub pe: u32,
    pub offset: u64,
    pub words: [u64; 4],
}

pub const FAULT_EXIT: u32 = 1;
pub const FAULT_RANK: u32 = 2;
pub const FAULT_ADDRESS: u32 = 3;
pub const FAULT_ALIGNMENT: u32 = 4;
pub const FAULT_NULL: u32 = 5;
pub const FAULT_CONTEXT: u32 = 6;
pub const FAULT_TEAM: u32 = 7;
pub const FAULT_CODE: u32 = 8;
pub const FAULT_OVERLAP: u32 = 9;
pub const FAULT_COUNT: u32 = 10;

pub const NAME_BYTES: usize = 64;

/// Why a kernel ends the job.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Fault {
    pub kind: u32,
    pub value: u64,
    /// A size that the message needs.
    pub detail: u64,
    pub routine: [u8; NAME_BYTES],
    pub argument: [u8; NAME_BYTES],
}

/// In pinned host memory. A GPU's and a processor's atomics do not exclude each other, so each
/// field has one writing side.
#[repr(C)]
pub struct Mailbox {
    /// Written by kernels, as are the next two.
    pub requests: [Line; QUEUE_LINES],
    pub fault: Fault,
    pub has_fault: AtomicU64,
    /// Written by the host, as are the rest.
    pub replies: [Line; QUEUE_LINES],
    /// Every ticket below this has left the queue and is done with its source. It is complete if
    /// kernels also reach its PE directly.
    pub issued: AtomicU64,
    /// Every ticket below this is complete.
    pub completed: AtomicU64,
    /// Tells waiting threads to stop, because the process is about to.
    pub is_ending: AtomicU64,
    /// Every ticket below this is in a batch that takes no more.
    pub batched: AtomicU64,
}

pub const RUN_PUT: u8 = 0;
pub const RUN_GET: u8 = 1;
pub const RUN_WAIT: u8 = 2;
pub const RUN_QUIET: u8 = 3;
pub const RUN_SYNC: u8 = 4;
pub const RUN_BARRIER: u8 = 5;
pub const RUN_BROADCAST: u8 = 6;
pub const RUN_ALL_TO_ALL: u8 = 7;
pub const RUN_REDUCE: u8 = 8;

pub const REDUCE_SUM: u8 = 0;
pub const REDUCE_MAX: u8 = 1;
pub const REDUCE_MIN: u8 = 2;
pub const REDUCE_PROD: u8 = 3;
pub const REDUCE_AND: u8 = 4;
pub const REDUCE_OR: u8 = 5;
pub const REDUCE_XOR: u8 = 6;

pub const UNSIGNED: u8 = 0;
pub const SIGNED: u8 = 1;
pub const FLOATING: u8 = 2;
pub const BFLOAT: u8 = 3;

/// The argument of the kernels that run calls on streams.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Command {
    pub kind: u8,
    /// A signal's operation, a comparison or a reduction.
    pub operation: u8,
    pub element_bytes: u8,
    pub element_kind: u8,
    /// The target, or the root.
    pub pe: i32,
    pub team: u64,
    pub dest: usize,
    pub source: usize,
    pub bytes: usize,
    /// A signal to update after a put, or to wait for, or else 0.
    pub signal: usize,
    pub value: u64,
    /// Whether other kernels make a grid-wide collective's two syncs.
    pub has_synced: u32,
}

/// The argument of the service kernel.
#[repr(C)]
pub struct ServeLaunch {
    pub server: Server,
    /// How often it looks for another job in vain before it ends.
    pub idle_polls: u32,
}

/// What one PE writes in another's heap during the start-up test.
#[repr(C, align(32))]
pub struct ProbeSlot {
    pub data: [u64; 2],
    pub flag: u64,
    pub counter: u64,
}

pub const PROBE_RUNNING: u64 = 1;
pub const PROBE_PASSED: u64 = 2;
pub const PROBE_BAD_ATOMIC: u64 = 3;
pub const PROBE_LOST_PUT: u64 = 4;

/// The argument of the start-up test's kernel, in pinned memory.
#[repr(C)]
pub struct Probe {
    /// Differs from any earlier test's, so that the slots need not be cleared.
    pub nonce: u64,
    /// This PE's place in `slots`.
    pub rank: u64,
    pub count: u64,
    pub tries_atomics: u64,
    /// For each of the node's PEs, its row of slots.
    pub slots: *const *mut ProbeSlot,
    /// Set by the host when the time is up.
    pub must_stop: AtomicU64,
    /// Written by the kernel, as is the next.
    pub outcome: AtomicU64,
    /// The place of the PE that the failure concerns.
    pub peer: AtomicU64,
}
