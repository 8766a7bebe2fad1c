//! Everything that both the host and kernels read. cbindgen turns this file into `device/layout.h`.
//! It is compiled into programs, so any change needs a new `LAYOUT_VERSION`.
#![allow(dead_code, reason = "some constants are only for kernels")]

use crate::base::primitives::AtomicU64;

pub const LAYOUT_VERSION: u32 = 1;

/// How many consecutive PEs a kernel finds without reading a table in memory.
pub const NEAR_PES: usize = 32;

/// What a kernel knows of the job. Each module has a copy in constant memory, all zeros while
/// the library is not running.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct State {
    pub heap: *mut u8,
    /// The program's part. The arenas follow it.
    pub heap_bytes: usize,
    pub first_near: u32,
    pub near_pes: u32,
    /// `near_pes`, or 0 when offloading, since the proxies then do every atomic.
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
    /// In host memory, for each PE: the oldest issued ticket that is not complete there.
    pub oldest: *const AtomicU64,
    pub reserved: u64,
}

/// A team's handle is one more than its arena's number, plus a multiple of this.
pub const TEAM_SERIAL: u64 = 1024;
pub const WORLD_TEAM: u64 = 1;
pub const SHARED_TEAM: u64 = 2;
/// The world again, so that `barrier_all` can run beside the world team's collectives.
pub const ALL_TEAM: u64 = 3;

#[derive(Clone, Copy, Default)]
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

/// How many members hear from each other in one round of a sync, and can swap notes.
pub const RADIX: usize = 8;
/// Enough for the largest job.
pub const SYNC_ROUNDS: usize = 8;
/// Each word of a note holds four bytes and a tag.
pub const NOTE_WORDS: usize = 256;
pub const SCRATCH_BYTES: usize = 65536;

/// A team's symmetric memory. Peers write all but `team`.
#[repr(C, align(128))]
pub struct Arena {
    pub team: Team,
    pub padding: [u64; 10],
    pub flags: [[u32; RADIX]; SYNC_ROUNDS],
    pub notes: [[[u64; NOTE_WORDS]; RADIX]; 2],
    pub scratch: [u8; SCRATCH_BYTES],
}

pub const QUEUE_LINES: usize = 32768;

/// In GPU memory. After start-up only kernels write it.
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
pub const FENCE: u8 = 6;

/// Numbered as on the wire.
pub const AMO_FETCH: u8 = 0;
pub const AMO_SET: u8 = 1;
pub const AMO_SWAP: u8 = 2;
pub const AMO_COMPARE_SWAP: u8 = 3;
pub const AMO_ADD: u8 = 4;
pub const AMO_AND: u8 = 5;
pub const AMO_OR: u8 = 6;
pub const AMO_XOR: u8 = 7;

#[derive(Clone, Copy)]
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
    /// Written by kernels, as are the next three.
    pub requests: [Line; QUEUE_LINES],
    pub fault: Fault,
    pub has_fault: AtomicU64,
    /// What an atomic of the host's found.
    pub fetched: AtomicU64,
    /// Written by the host, as are the rest.
    pub replies: [Line; QUEUE_LINES],
    /// Every ticket below this has left the queue, and is complete if its PE is on this node.
    pub issued: AtomicU64,
    /// Every ticket below this is complete.
    pub completed: AtomicU64,
    /// Tells waiting threads to stop, because the process is about to.
    pub is_ending: AtomicU64,
}

pub const RUN_PUT: u8 = 0;
pub const RUN_GET: u8 = 1;
pub const RUN_SIGNAL: u8 = 2;
pub const RUN_ATOMIC: u8 = 3;
pub const RUN_WAIT: u8 = 4;
pub const RUN_QUIET: u8 = 5;
pub const RUN_SYNC: u8 = 6;
pub const RUN_BARRIER: u8 = 7;
pub const RUN_BROADCAST: u8 = 8;
pub const RUN_ALL_TO_ALL: u8 = 9;
pub const RUN_REDUCE: u8 = 10;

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

/// The argument of the library's own kernel.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Command {
    pub kind: u8,
    /// An atomic operation, a comparison or a reduction.
    pub operation: u8,
    pub element_bytes: u8,
    pub element_kind: u8,
    /// The target, or the root.
    pub pe: i32,
    pub team: u64,
    pub dest: usize,
    pub source: usize,
    pub bytes: usize,
    /// A signal, or an atomic's target.
    pub word: usize,
    /// For a put or get, the first is each block's share of the bytes.
    pub operands: [u64; 2],
}

pub const MOST_MOVES: usize = 8192;

/// The argument of the kernel that copies for the host, in pinned memory. `src/gpu/claim.rs` has
/// the protocol of the first three words.
#[repr(C)]
pub struct MoveList {
    pub offered: AtomicU64,
    pub started: AtomicU64,
    pub accepted: AtomicU64,
    pub count: AtomicU64,
    /// An address in a heap, an address in pinned memory, a length, and whether the heap is written.
    pub moves: [[AtomicU64; 4]; MOST_MOVES],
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
