/* Generated from src/ by `make headers`. Do not edit. */
#ifndef RUSHMEM_LAYOUT_H
#define RUSHMEM_LAYOUT_H

namespace rushmem {
namespace device {

constexpr static const uint32_t LAYOUT_VERSION = 1;

// How many consecutive PEs a kernel finds without reading a table in memory.
constexpr static const size_t NEAR_PES = 32;

// A team's handle is one more than its arena's number, plus a multiple of this.
constexpr static const uint64_t TEAM_SERIAL = 1024;

constexpr static const uint64_t WORLD_TEAM = 1;

constexpr static const uint64_t SHARED_TEAM = 2;

// The world again, so that `barrier_all` can run beside the world team's collectives.
constexpr static const uint64_t ALL_TEAM = 3;

// How many members hear from each other in one round of a sync, and can swap notes.
constexpr static const size_t RADIX = 8;

// Enough for the largest job.
constexpr static const size_t SYNC_ROUNDS = 8;

// Each word of a note holds four bytes and a tag.
constexpr static const size_t NOTE_WORDS = 256;

constexpr static const size_t SCRATCH_BYTES = 65536;

constexpr static const size_t QUEUE_LINES = 32768;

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

constexpr static const uint8_t FENCE = 6;

// Numbered as on the wire.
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

constexpr static const uint8_t RUN_SIGNAL = 2;

constexpr static const uint8_t RUN_ATOMIC = 3;

constexpr static const uint8_t RUN_WAIT = 4;

constexpr static const uint8_t RUN_QUIET = 5;

constexpr static const uint8_t RUN_SYNC = 6;

constexpr static const uint8_t RUN_BARRIER = 7;

constexpr static const uint8_t RUN_BROADCAST = 8;

constexpr static const uint8_t RUN_ALL_TO_ALL = 9;

constexpr static const uint8_t RUN_REDUCE = 10;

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

constexpr static const size_t MOST_MOVES = 8192;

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

// A team's symmetric memory. Peers write all but `team`.
struct alignas(128) Arena {
  Team team;
  uint64_t padding[10];
  uint32_t flags[SYNC_ROUNDS][RADIX];
  uint64_t notes[2][RADIX][NOTE_WORDS];
  uint8_t scratch[SCRATCH_BYTES];
};

// In GPU memory. After start-up only kernels write it.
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
  // Written by kernels, as are the next three.
  Line requests[QUEUE_LINES];
  Fault fault;
  uint64_t has_fault;
  // What an atomic of the host's found.
  uint64_t fetched;
  // Written by the host, as are the rest.
  Line replies[QUEUE_LINES];
  // Every ticket below this has left the queue, and is complete if its PE is on this node.
  uint64_t issued;
  // Every ticket below this is complete.
  uint64_t completed;
  // Tells waiting threads to stop, because the process is about to.
  uint64_t is_ending;
};

// What a kernel knows of the job. Each module has a copy in constant memory, all zeros while
// the library is not running.
struct State {
  uint8_t *heap;
  // The program's part. The arenas follow it.
  size_t heap_bytes;
  uint32_t first_near;
  uint32_t near_pes;
  // `near_pes`, or 0 when offloading, since the proxies then do every atomic.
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
  // In host memory, for each PE: the oldest issued ticket that is not complete there.
  const uint64_t *oldest;
  uint64_t reserved;
};

struct alignas(16) Request {
  uint8_t kind;
  uint8_t operation;
  uint16_t bytes;
  uint32_t pe;
  uint64_t offset;
  uint64_t words[4];
};

// The argument of the library's own kernel.
struct Command {
  uint8_t kind;
  // An atomic operation, a comparison or a reduction.
  uint8_t operation;
  uint8_t element_bytes;
  uint8_t element_kind;
  // The target, or the root.
  int32_t pe;
  uint64_t team;
  size_t dest;
  size_t source;
  size_t bytes;
  // A signal, or an atomic's target.
  size_t word;
  // For a put or get, the first is each block's share of the bytes.
  uint64_t operands[2];
};

// The argument of the kernel that copies for the host, in pinned memory. `src/gpu/claim.rs` has
// the protocol of the first three words.
struct MoveList {
  uint64_t offered;
  uint64_t started;
  uint64_t accepted;
  uint64_t count;
  // An address in a heap, an address in pinned memory, a length, and whether the heap is written.
  uint64_t moves[MOST_MOVES][4];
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
