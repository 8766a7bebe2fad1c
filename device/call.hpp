// A call's context, the checks on its arguments, and where a symmetric address lies on a PE.
#ifndef RUSHMEM_DEVICE_CALL_HPP
#define RUSHMEM_DEVICE_CALL_HPP

#include "scopes.hpp"
#include "spinning.hpp"

namespace rushmem::device {

// A context holds its whole meaning, so using one reads no memory. `ctx_opaque` has these flags,
// a team's size from bit 32 and a serial number; `team_opaque` has the team's arena from bit 54,
// its start from bit 28 and its stride, or is null for the world.
constexpr uint64_t MADE_BY_KERNEL = 1ull << 63, NO_STORE = 1ull << 62, IS_LISTED = 1ull << 61;
constexpr uint32_t SIZE_MASK = (1u << 29) - 1;

RUSHMEM_GPU_INLINE uint64_t team_bits(const Team &team) {
  return team.handle % TEAM_SERIAL << 54 | uint64_t(team.start) << 28 | uint32_t(team.stride) << 4 >> 4;
}

// The routine that the program called, and the context that it acts on.
struct Call {
  const char *routine;
  rocshmem_ctx_t context;

  RUSHMEM_GPU_INLINE uint64_t bits() const { return uint64_t(context.ctx_opaque); }
  RUSHMEM_GPU_INLINE bool flushes_stores() const { return !(bits() & NO_STORE); }
  RUSHMEM_GPU_INLINE int n_pes() const {
    return context.team_opaque ? int(bits() >> 32 & SIZE_MASK) : job().n_pes;
  }
  RUSHMEM_GPU_INLINE int start() const { return int(uint64_t(context.team_opaque) << 10 >> 38); }
  RUSHMEM_GPU_INLINE int stride() const { return int(uint64_t(context.team_opaque) << 4) >> 4; }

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
    if (unsigned(pe) >= unsigned(n_pes()))
      fail(routine, FAULT_RANK, argument, uint64_t(pe), uint64_t(n_pes()));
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

RUSHMEM_GPU_INLINE size_t offset_of(const void *address) {
  return uintptr_t(address) - uintptr_t(job().heap);
}

RUSHMEM_GPU_INLINE bool is_in_heap(const void *address, size_t bytes) {
  return bytes <= job().heap_bytes && offset_of(address) <= job().heap_bytes - bytes;
}

// An empty range passes at any address.
RUSHMEM_GPU_INLINE void check_symmetric(Call call, const char *argument, const void *address, size_t bytes) {
  if (bytes && !is_in_heap(address, bytes))
    fail(call.routine, FAULT_ADDRESS, argument, uint64_t(address), bytes);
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
RUSHMEM_GPU_INLINE unsigned near_index(Call call, int pe) {
  return unsigned(call.try_world_pe(pe)) - job().first_near;
}

template <typename T>
RUSHMEM_GPU_INLINE T *on_near_pe(T *address, unsigned index) {
  return reinterpret_cast<T *>(uintptr_t(job().near[index]) + offset_of(address));
}

}  // namespace rushmem::device

#endif
