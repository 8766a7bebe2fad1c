// What every routine is built from: the job's state, groups of threads, waiting and failing.
#ifndef RUSHMEM_DEVICE_CORE_HPP
#define RUSHMEM_DEVICE_CORE_HPP

#include <rocshmem/types.h>

#include "target.hpp"

// Code that is linked as a whole shares one state, which the host can find by name. Otherwise each
// translation unit is a module of its own.
#if defined(__CUDACC_RDC__) && defined(__NVCC__)
extern "C" {
inline RUSHMEM_CONSTANT rushmem::device::State rushmem_device_state;
}
#elif defined(__CLANG_RDC__) || defined(RUSHMEM_BUILDING_LIBRARY) || defined(RUSHMEM_TARGET_HEADER)
extern "C" {
__attribute__((weak)) RUSHMEM_CONSTANT rushmem::device::State rushmem_device_state;
}
#else
static RUSHMEM_CONSTANT rushmem::device::State rushmem_device_state;
#endif

namespace rushmem::device {

using rocshmem::rocshmem_ctx_t;
using rocshmem::rocshmem_team_t;

RUSHMEM_GPU_INLINE const State &job() { return rushmem_device_state; }

#define RUSHMEM_USUALLY(condition) __builtin_expect(condition, true)

template <typename T>
RUSHMEM_GPU_INLINE T least(T a, T b) {
  return a < b ? a : b;
}

template <size_t BYTES>
struct Unsigned;
template <>
struct Unsigned<1> {
  using Type = uint8_t;
};
template <>
struct Unsigned<2> {
  using Type = uint16_t;
};
template <>
struct Unsigned<4> {
  using Type = uint32_t;
};
template <>
struct Unsigned<8> {
  using Type = uint64_t;
};
template <typename T>
using Bits = typename Unsigned<sizeof(T)>::Type;

template <typename To, typename From>
RUSHMEM_GPU_INLINE To bit_cast(From from) {
  static_assert(sizeof(To) == sizeof(From));
  To to;
  __builtin_memcpy(&to, &from, sizeof to);
  return to;
}

// One of the threads that share a piece of work.
struct Crew {
  unsigned rank, size;
};

// The three scopes of a routine. `sync` also keeps the compiler from moving the caller's own
// accesses, of whatever type, past ours.
struct Thread {
  static RUSHMEM_GPU_INLINE Crew crew() { return {0, 1}; }
  static RUSHMEM_GPU_INLINE void sync() { asm volatile("" ::: "memory"); }
};

struct Wave {
  static RUSHMEM_GPU_INLINE Crew crew() {
    const unsigned lane = target::thread_rank() % target::wave_size();
    return {lane, least(target::wave_size(), target::block_size() - (target::thread_rank() - lane))};
  }
  static RUSHMEM_GPU_INLINE void sync() { target::sync_wave(crew().size); }
};

struct Block {
  static RUSHMEM_GPU_INLINE Crew crew() { return {target::thread_rank(), target::block_size()}; }
  static RUSHMEM_GPU_INLINE void sync() { target::sync_block(); }
};

// What the block's first thread passes.
RUSHMEM_GPU_INLINE uint64_t from_first_thread(uint64_t value) {
  static RUSHMEM_SHARED uint64_t first;
  if (Block::crew().rank == 0) first = value;
  Block::sync();
  value = first;
  Block::sync();
  return value;
}

// Whether a counter in host memory is seen to have reached `value`. Reads of one line there are
// served in turn, so a whole grid that polled it would hold each other up: a few look at a time.
RUSHMEM_GPU_INLINE bool host_has_reached(const uint64_t *counter, uint64_t value) {
  constexpr uint32_t MOST_READERS = 32;
  uint32_t *const readers = &job().control->host_readers;
  if (target::load(readers) >= MOST_READERS) return false;
  const bool has_reached =
      target::update(AMO_ADD, readers, 1u, 0u) < MOST_READERS && target::poll(counter) >= value;
  target::update(AMO_ADD, readers, ~0u, 0u);
  return has_reached;
}

RUSHMEM_GPU_OUTLINE void stop_if_ending() {
  if (!job().control) return;
  if (target::load(&job().control->is_ending) || host_has_reached(&job().mailbox->is_ending, 1)) {
    target::store(&job().control->is_ending, 1u);
    target::end_thread();
  }
}

// Passes the time after a wait's `spins`th miss, and ends the thread if the process is ending.
RUSHMEM_GPU_INLINE void idle(unsigned spins) {
  target::pause(spins > 256);
  if (spins % 512 == 0) stop_if_ending();
}

template <typename Condition>
RUSHMEM_GPU_INLINE void await(Condition is_met) {
  RUSHMEM_ROLLED for (unsigned spins = 1; !is_met(); ++spins) idle(spins);
  target::end_polling();
}

RUSHMEM_GPU_INLINE void await_at_least(const uint64_t *counter, uint64_t value) {
  await([=] { return target::poll(counter) >= value; });
}

// Has the host end the job. The thread waits for that, so the program never sees a half-run kernel
// succeed. Before init and after finalize there is no host to tell.
[[noreturn]] RUSHMEM_GPU_OUTLINE void fail(const char *routine, uint32_t kind, const char *argument, uint64_t value,
                                       uint64_t detail) {
  if (!job().mailbox) target::trap();
  if (!target::update(AMO_SWAP, &job().control->has_faulted, 1u, 0u)) {
    Fault &fault = job().mailbox->fault;
    fault.kind = kind;
    fault.value = value;
    fault.detail = detail;
    RUSHMEM_ROLLED for (size_t at = 0; at < NAME_BYTES - 1 && routine[at]; ++at) fault.routine[at] = uint8_t(routine[at]);
    RUSHMEM_ROLLED for (size_t at = 0; at < NAME_BYTES - 1 && argument[at]; ++at) fault.argument[at] = uint8_t(argument[at]);
    target::flush_stores();
    target::store(&job().mailbox->has_fault, uint64_t(1));
  }
  RUSHMEM_ROLLED for (unsigned spins = 1;; ++spins) idle(spins);
}

// A context holds its whole meaning, so using one reads no memory. `ctx_opaque` has these flags,
// a team's size from bit 32 and a serial number; `team_opaque` has the team's start and stride,
// or is null for the world.
constexpr uint64_t MADE_BY_KERNEL = 1ull << 63, NO_STORE = 1ull << 62, IS_LISTED = 1ull << 61;
constexpr uint32_t SIZE_MASK = (1u << 29) - 1;

// The routine that the program called, and the context that it acts on.
struct Call {
  const char *routine;
  rocshmem_ctx_t context;

  RUSHMEM_GPU_INLINE uint64_t bits() const { return uint64_t(context.ctx_opaque); }
  RUSHMEM_GPU_INLINE bool flushes_stores() const { return !(bits() & NO_STORE); }
  RUSHMEM_GPU_INLINE int n_pes() const { return context.team_opaque ? int(bits() >> 32 & SIZE_MASK) : job().n_pes; }
  RUSHMEM_GPU_INLINE int start() const { return int(uint64_t(context.team_opaque) >> 32); }
  RUSHMEM_GPU_INLINE int stride() const { return int(uint64_t(context.team_opaque)); }

  // Out of range for a bad context or PE. For the world, the range is left to the caller.
  RUSHMEM_GPU_INLINE int try_world_pe(int pe) const {
    if (!context.team_opaque) return context.ctx_opaque ? pe : -1;
    if (unsigned(pe) >= unsigned(n_pes())) return -1;
    const int position = start() + pe * stride();
    return bits() & IS_LISTED ? job().node_pes[position] : position;
  }

  RUSHMEM_GPU_INLINE void check() const {
    if (!context.ctx_opaque) fail(routine, FAULT_CONTEXT, "ctx", 0, 0);
  }

  RUSHMEM_GPU_INLINE int world_pe(const char *argument, int pe) const {
    check();
    if (unsigned(pe) >= unsigned(n_pes())) fail(routine, FAULT_RANK, argument, uint64_t(pe), uint64_t(n_pes()));
    return try_world_pe(pe);
  }

  // The bytes in `count` elements.
  template <typename T>
  RUSHMEM_GPU_INLINE size_t bytes(size_t count) const {
    constexpr size_t most = (SIZE_MAX >> 1) / sizeof(T);
    if (count > most) fail(routine, FAULT_COUNT, "nelems", count, most);
    return count * sizeof(T);
  }
};

RUSHMEM_GPU_INLINE size_t offset_of(const void *address) { return uintptr_t(address) - uintptr_t(job().heap); }

RUSHMEM_GPU_INLINE bool is_in_heap(const void *address, size_t bytes) {
  return bytes <= job().heap_bytes && offset_of(address) <= job().heap_bytes - bytes;
}

// No bytes are symmetric anywhere.
RUSHMEM_GPU_INLINE void check_symmetric(Call call, const char *argument, const void *address, size_t bytes) {
  if (bytes && !is_in_heap(address, bytes)) fail(call.routine, FAULT_ADDRESS, argument, uint64_t(address), bytes);
}

// Where a symmetric address lies on a PE of the world, or null if that takes the proxy.
template <typename T>
RUSHMEM_GPU_INLINE T *on_pe(T *address, int pe) {
  const unsigned index = unsigned(pe) - job().first_near;
  uint8_t *const heap = index < job().near_pes ? job().near[index] : job().heaps[pe];
  return heap ? reinterpret_cast<T *>(heap + offset_of(address)) : nullptr;
}

// The fast path, which reads only constant memory: a PE's place among the near ones, or more than
// any for a far PE, a bad one or a bad context.
RUSHMEM_GPU_INLINE unsigned near_index(Call call, int pe) { return unsigned(call.try_world_pe(pe)) - job().first_near; }

template <typename T>
RUSHMEM_GPU_INLINE T *on_near_pe(T *address, unsigned index) {
  return reinterpret_cast<T *>(uintptr_t(job().near[index]) + offset_of(address));
}

}  // namespace rushmem::device

#endif
