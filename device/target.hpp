// Picks the one header that holds what differs between processors. Each gives:
//
//   thread_rank, block_size, wave_size   the caller's place in a block of any shape
//   block_rank, grid_size                its block's place in a row of blocks
//   sync_wave, sync_block                a barrier that also orders memory among its threads
//   load, store, update                  relaxed atomics, at system scope
//   post_update                          an addition or a bitwise update whose result is not wanted
//   load_if, store_if                    the same if a condition holds, with no branch where that is cheaper.
//                                        The updates take such a condition last
//   poll, end_polling                    together, an acquire load
//   begin_get, load_remote               together, a read that no stale cache line can serve
//   store_remote                         a store to a heap or the queue that stays in no cache
//   flush_stores                         a release of everything that the caller has stored
//   order_operations                     a release of what it has stored with `store` and `store_remote`
//   complete                             one of those two, and also before later loads
//   wave_leader                          the value that a wave's first lane passes
//   active_lanes                         the lanes of the caller's wave that are at this call with it
//   first_lane, any_of, sync_lanes       a broadcast, a vote and a barrier among such lanes
//   from_half, to_half                   between a float and the bits of a half
//   pause, any_lane, ticks               for wait loops
//   call_rarely                          a call that costs the caller's kernel few registers
//   end_thread, trap                     for a job that is over, and for one that never began
#ifndef RUSHMEM_DEVICE_TARGET_HPP
#define RUSHMEM_DEVICE_TARGET_HPP

#include <stddef.h>
#include <stdint.h>

#include "layout.h"

#define RUSHMEM_GPU_INLINE RUSHMEM_DEVICE inline __attribute__((always_inline))
// What is long or rare stays out of the caller's kernel.
#define RUSHMEM_GPU_OUTLINE [[maybe_unused]] static RUSHMEM_DEVICE RUSHMEM_NOINLINE

// Unrolling a loop that waits on memory would only cost the caller's kernel registers.
#if defined(__clang__) || defined(__NVCC__)
#define RUSHMEM_ROLLED _Pragma("unroll 1")
#else
#define RUSHMEM_ROLLED
#endif

namespace rushmem::device {
struct alignas(16) Vector {
  uint64_t low, high;
};
// Some lanes of one wave, and the caller's place among them.
struct Lanes {
  uint32_t mask;
  unsigned rank, size;
};
// Polled together, but as words of the size that they are stored with.
struct alignas(16) Flags {
  uint32_t words[4];
};
}  // namespace rushmem::device

#if defined(RUSHMEM_TARGET_HEADER)
#include RUSHMEM_TARGET_HEADER
#elif defined(__HIP__)
#include "amdgcn.hpp"
#else
#include "nvptx.hpp"
#endif

namespace rushmem::device {
// How a RUSHMEM_GPU_OUTLINE function takes a structure. Triton 3.6 crashes on one that is passed by
// value on NVIDIA GPUs.
template <typename T>
#if defined(RUSHMEM_BUILDING_BITCODE) && !defined(__HIP__)
using In = const T &;
#else
using In = T;
#endif
}  // namespace rushmem::device

#endif
