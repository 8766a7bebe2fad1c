/* Generated from src/ by `make headers`. Do not edit. */
#ifndef RUSHMEM_LAYOUT_H
#define RUSHMEM_LAYOUT_H

namespace rushmem {
namespace device {

constexpr static const uint32_t LAYOUT_VERSION = 2;

// How many consecutive PEs a kernel finds without reading a table in memory.
constexpr static const size_t NEAR_PES = 32;

constexpr static const uint32_t ON_NO_HEAP = 0;

constexpr static const uint32_t ON_OWN_HEAP = 1;

constexpr static const uint32_t ON_MAPPED_HEAPS = 2;

// A team's handle is one more than its arena's number, plus a multiple of this.
constexpr static const uint64_t TEAM_SERIAL = 1024;

constexpr static const uint64_t WORLD_TEAM = 1;

constexpr static const uint64_t SHARED_TEAM = 2;

// The world again, so that `barrier_all` can run beside the world team's collectives.
constexpr static const uint64_t ALL_TEAM = 3;

// How many members hear from each other in one round of a sync, and can exchange messages.
constexpr static const size_t RADIX = 8;

// Enough for the largest job.
constexpr static const size_t SYNC_ROUNDS = 8;

// Each word of a message holds four bytes and a tag.
constexpr static const size_t MESSAGE_WORDS = 256;

constexpr static const size_t SCRATCH_BYTES = 65536;

constexpr static const size_t QUEUE_LINES = 32768;

// Transfers whose local buffer is outside the heap pass through these. The large ones come first.
constexpr static const uint32_t LARGE_BOUNCES = 64;

constexpr static const size_t LARGE_BOUNCE_BYTES = 262144;

constexpr static const uint32_t SMALL_BOUNCES = 1024;

constexpr static const size_t SMALL_BOUNCE_BYTES = 16384;

constexpr static const size_t BOUNCES = 1088;

// Several, so that a whole grid's atomics do not queue at one.
constexpr static const size_t GATES = 4;

// Both of a gate's counts are in the high half of their word, where they may wrap.
constexpr static const uint64_t ONE_WAVE = 4294967296;

// A job's lists, in the order in which they run. The first and the last hold copies.
constexpr static const size_t WRITES = 0;

constexpr static const size_t STORES = 1;

constexpr static const size_t UPDATES = 2;

constexpr static const size_t FETCHES = 3;

constexpr static const size_t READS = 4;

constexpr static const size_t LISTS = 5;

// The words that describe a job. `src/gpu/jobs/job.rs` says what each is.
constexpr static const size_t JOB_OPERATIONS = 0;

constexpr static const size_t JOB_DATA = 1;

constexpr static const size_t JOB_HEAP = 2;

constexpr static const size_t JOB_ENDS = 3;

constexpr static const size_t JOB_WORDS = 8;

// Added to the end of a list whose copies are each worth a whole wave.
constexpr static const uint64_t LONG_COPIES = 4294967296;

// A job's urgency says who may take it, besides those of the lower urgencies.
constexpr static const uint64_t FOR_OWN_KERNEL = 0;

constexpr static const uint64_t FOR_WAITING_THREADS = 1;

constexpr static const uint64_t FOR_HELPERS_KERNEL = 2;

constexpr static const uint64_t URGENCIES = 4;

constexpr static const size_t INLINE_BYTES = 32;

// The data is in `words`, or comes back in a reply.
constexpr static const uint8_t PUT_INLINE = 0;

constexpr static const uint8_t GET_INLINE = 1;

// `words` holds an offset in this PE's heap and a length.
constexpr static const uint8_t PUT_FROM_HEAP = 2;

constexpr static const uint8_t GET_INTO_HEAP = 3;

// `words` holds the operands.
constexpr static const uint8_t ATOMIC = 4;

constexpr static const uint8_t FETCHING_ATOMIC = 5;

// Only kernels of layout version 1 post it.
constexpr static const uint8_t FENCE = 6;

constexpr static const uint8_t AMO_FETCH = 0;

constexpr static const uint8_t AMO_SET = 1;

constexpr static const uint8_t AMO_SWAP = 2;

constexpr static const uint8_t AMO_COMPARE_SWAP = 3;

constexpr static const uint8_t AMO_ADD = 4;

constexpr static const uint8_t AMO_AND = 5;

constexpr static const uint8_t AMO_OR = 6;

constexpr static const uint8_t AMO_XOR = 7;

constexpr static const uint32_t FAULT_EXIT = 1;

constexpr static const uint32_t FAULT_RANK = 2;

constexpr static const uint32_t FAULT_ADDRESS = 3;

constexpr static const uint32_t FAULT_ALIGNMENT = 4;

constexpr static const uint32_t FAULT_NULL = 5;

constexpr static const uint32_t FAULT_CONTEXT = 6;

constexpr static const uint32_t FAULT_TEAM = 7;

constexpr static const uint32_t FAULT_CODE = 8;

constexpr static const uint32_t FAULT_OVERLAP = 9;

constexpr static const uint32_t FAULT_COUNT = 10;

constexpr static const size_t NAME_BYTES = 64;

constexpr static const uint8_t RUN_PUT = 0;

constexpr static const uint8_t RUN_GET = 1;

constexpr static const uint8_t RUN_WAIT = 2;

constexpr static const uint8_t RUN_QUIET = 3;

constexpr static const uint8_t RUN_SYNC = 4;

constexpr static const uint8_t RUN_BARRIER = 5;

constexpr static const uint8_t RUN_BROADCAST = 6;

constexpr static const uint8_t RUN_ALL_TO_ALL = 7;

constexpr static const uint8_t RUN_REDUCE = 8;

constexpr static const uint8_t REDUCE_SUM = 0;

constexpr static const uint8_t REDUCE_MAX = 1;

constexpr static const uint8_t REDUCE_MIN = 2;

constexpr static const uint8_t REDUCE_PROD = 3;

constexpr static const uint8_t REDUCE_AND = 4;

constexpr static const uint8_t REDUCE_OR = 5;

constexpr static const uint8_t REDUCE_XOR = 6;

constexpr static const uint8_t UNSIGNED = 0;

constexpr static const uint8_t SIGNED = 1;

constexpr static const uint8_t FLOATING = 2;

constexpr static const uint8_t BFLOAT = 3;

constexpr static const uint64_t PROBE_RUNNING = 1;

constexpr static const uint64_t PROBE_PASSED = 2;

constexpr static const uint64_t PROBE_BAD_ATOMIC = 3;

constexpr static const uint64_t PROBE_LOST_PUT = 4;

struct alignas(16) Team {
  // 0 once destroyed.
  uint64_t handle;
  uint64_t syncs;
  int32_t start;
  int32_t stride;
  int32_t size;
  int32_t rank;
  uint32_t is_listed;
  // Whether all members map each other's heaps.
  uint32_t is_mapped;
  uint64_t exchanges;
};

// How the blocks of one of the library's collective kernels keep count. All zeros between launches.
struct alignas(16) GridSync {
  uint32_t started;
  uint32_t has_entered;
  uint32_t finished;
};

// A team's symmetric memory. Peers write it from `flags` on.
struct alignas(128) Arena {
  Team team;
  GridSync grid;
  uint64_t padding[8];
  uint32_t flags[SYNC_ROUNDS][RADIX];
  uint64_t messages[2][RADIX][MESSAGE_WORDS];
  uint8_t scratch[SCRATCH_BYTES];
};

// In pinned memory. `src/gpu/jobs/offer.rs` has the protocol.
struct alignas(128) Offer {
  // The job's number times `URGENCIES`, plus its urgency. The host writes this and the next.
  uint64_t offered;
  uint64_t job[JOB_WORDS];
  // The same number, with the least urgency that its taker accepts. The GPU writes this and the next.
  uint64_t accepted;
  uint64_t finished;
};

// How far the GPU has got with a job. `device/service.hpp` has the protocol.
struct alignas(128) Service {
  uint64_t cursor;
  uint32_t completed;
  // Held from before a job is accepted until it is finished.
  uint32_t is_locked;
  // How many service kernels are running.
  uint32_t kernels;
  // The latest job that was accepted.
  uint64_t number;
  uint64_t job[JOB_WORDS];
};

// Where one process's kernels find what a job refers to.
struct Server {
  uint8_t *heap;
  uint8_t *staging;
  Offer *offer;
  Service *service;
};

// A copy in GPU memory of a growing counter in host memory.
struct alignas(32) Mirror {
  // A value that the counter has had.
  uint64_t value;
  // Held by the one thread that is reading the counter.
  uint32_t is_locked;
};

// See `device/gate.hpp`. Two atomics on one line would wait for each other.
struct alignas(128) Gate {
  // Its low half is 1 while the gate is closed.
  uint64_t entries;
  uint64_t padding[15];
  uint64_t exits;
};

// In GPU memory. After start-up only kernels write it, but for the gates.
struct alignas(128) Control {
  // The next ticket.
  uint64_t tail;
  // A value that `Mailbox::issued` has had.
  uint64_t known_issued;
  // Whether any ticket has been for a PE that kernels also reach directly.
  uint32_t has_mixed_paths;
  // How many threads are reading the mailbox's counters.
  uint32_t host_readers;
  // Set by a thread that has seen `Mailbox::is_ending`.
  uint32_t is_ending;
  uint32_t live_contexts;
  uint32_t context_serial;
  uint32_t has_faulted;
  // For each line of the queue, the lap whose turn it is.
  uint32_t turns[QUEUE_LINES];
  // For the program's waiting threads.
  Server server;
  // For each PE, the mirror of its second counter in `State::oldest`.
  Mirror *answered;
  Service service;
  // These three mirror the mailbox's counters.
  Mirror batched;
  Mirror issued;
  Mirror completed;
  Gate gates[GATES];
  // Spreads threads over the bounce buffers.
  uint32_t next_bounce;
  // A bounce buffer is free once the tickets below this are issued.
  uint64_t bounce_states[BOUNCES];
};

// A request or a reply. The stamp is written last, and is one more than the ticket.
struct alignas(64) Line {
  uint64_t body[6];
  uint64_t stamp;
};

// Why a kernel ends the job.
struct Fault {
  uint32_t kind;
  uint64_t value;
  // A size that the message needs.
  uint64_t detail;
  uint8_t routine[NAME_BYTES];
  uint8_t argument[NAME_BYTES];
};

// In pinned host memory. A GPU's and a processor's atomics do not exclude each other, so each
// field has one writing side.
struct Mailbox {
  // Written by kernels, as are the next two.
  Line requests[QUEUE_LINES];
  Fault fault;
  uint64_t has_fault;
  // Written by the host, as are the rest.
  Line replies[QUEUE_LINES];
  // Every ticket below this has left the queue and is done with its source. It is complete if
  // kernels also reach its PE directly.
  uint64_t issued;
  // Every ticket below this is complete.
  uint64_t completed;
  // Tells waiting threads to stop, because the process is about to.
  uint64_t is_ending;
  // Every ticket below this is in a batch that takes no more.
  uint64_t batched;
};

// What a kernel knows of the job. Each module has a copy in constant memory, all zeros while
// the library is not running.
struct State {
  uint8_t *heap;
  // The program's part. The arenas follow it, and then the bounce buffers.
  size_t heap_bytes;
  uint32_t first_near;
  uint32_t near_pes;
  // `near_pes`, or 0 under reverse offload.
  uint32_t atomic_pes;
  uint32_t is_offloading;
  uint8_t *near[NEAR_PES];
  int32_t my_pe;
  int32_t n_pes;
  uint32_t arena_count;
  uint32_t most_contexts;
  // Every PE's heap, or null where it takes the proxy.
  uint8_t *const *heaps;
  // This node's PEs, which listed teams index.
  const int32_t *node_pes;
  Arena *arenas;
  Control *control;
  Mailbox *mailbox;
  // In host memory, for each PE: the oldest issued ticket that is not complete there. Then, for
  // each PE again: one more than the latest ticket that is.
  const uint64_t *oldest;
  // Under reverse offload, `near_pes` if kernels make their own atomics on all of those, or else 0.
  uint32_t gated_pes;
  // Under reverse offload, whose heaps they make them on.
  uint32_t native_atomics;
};

struct alignas(16) Request {
  uint8_t kind;
  uint8_t operation;
  uint16_t bytes;
  uint32_t pe;
  uint64_t offset;
  uint64_t words[4];
};

// The argument of the kernels that run calls on streams.
struct Command {
  uint8_t kind;
  // A signal's operation, a comparison or a reduction.
  uint8_t operation;
  uint8_t element_bytes;
  uint8_t element_kind;
  // The target, or the root.
  int32_t pe;
  uint64_t team;
  size_t dest;
  size_t source;
  size_t bytes;
  // A signal to update after a put, or to wait for, or else 0.
  size_t signal;
  uint64_t value;
  // Whether other kernels make a grid-wide collective's two syncs.
  uint32_t has_synced;
};

// One entry of a job's list.
struct Operation {
  // In the heap.
  uint64_t offset;
  // Where a copy's other end is, or where a fetch's result goes as 8 bytes.
  uint32_t data;
  uint16_t bytes;
  // An `AMO_*`, except in a copy.
  uint16_t code;
  uint64_t operands[2];
};

// The argument of the service kernel.
struct ServeLaunch {
  Server server;
  // How often it looks for another job in vain before it ends.
  uint32_t idle_polls;
};

// What one PE writes in another's heap during the start-up test.
struct alignas(32) ProbeSlot {
  uint64_t data[2];
  uint64_t flag;
  uint64_t counter;
};

// The argument of the start-up test's kernel, in pinned memory.
struct Probe {
  // Differs from any earlier test's, so that the slots need not be cleared.
  uint64_t nonce;
  // This PE's place in `slots`.
  uint64_t rank;
  uint64_t count;
  uint64_t tries_atomics;
  // For each of the node's PEs, its row of slots.
  ProbeSlot *const *slots;
  // Set by the host when the time is up.
  uint64_t must_stop;
  // Written by the kernel, as is the next.
  uint64_t outcome;
  // The place of the PE that the failure concerns.
  uint64_t peer;
};

}  // namespace device
}  // namespace rushmem

#endif
