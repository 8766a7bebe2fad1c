// The threads that make a call together: one, a wave or a block.
#ifndef RUSHMEM_DEVICE_SCOPES_HPP
#define RUSHMEM_DEVICE_SCOPES_HPP

#include "core.hpp"

namespace rushmem::device {

// The threads that share a piece of work, and the caller's place among them.
struct ThreadGroup {
  unsigned rank, size;
};

// The three scopes of a routine. `sync` also keeps the compiler from moving the caller's own
// accesses, of whatever type, past ours.
struct Thread {
  static constexpr bool IS_ALONE = true;
  static RUSHMEM_GPU_INLINE ThreadGroup group() { return {0, 1}; }
  static RUSHMEM_GPU_INLINE void sync() { asm volatile("" ::: "memory"); }
};

struct Wave {
  static constexpr bool IS_ALONE = false;
  static RUSHMEM_GPU_INLINE ThreadGroup group() {
    const unsigned lane = target::thread_rank() % target::wave_size();
    return {lane, least(target::wave_size(), target::block_size() - (target::thread_rank() - lane))};
  }
  static RUSHMEM_GPU_INLINE void sync() { target::sync_wave(group().size); }
};

struct Block {
  static constexpr bool IS_ALONE = false;
  static RUSHMEM_GPU_INLINE ThreadGroup group() { return {target::thread_rank(), target::block_size()}; }
  static RUSHMEM_GPU_INLINE void sync() { target::sync_block(); }
};

// The lanes all get the value that the first of them passes.
RUSHMEM_GPU_INLINE uint64_t from_first_lane(Lanes lanes, uint64_t value) {
  const uint64_t high = target::first_lane(lanes, uint32_t(value >> 32));
  return high << 32 | target::first_lane(lanes, uint32_t(value));
}

// The block's threads all get the value that the first of them passes.
RUSHMEM_GPU_INLINE uint64_t from_first_thread(uint64_t value) {
  static RUSHMEM_SHARED uint64_t first;
  if (Block::group().rank == 0) first = value;
  Block::sync();
  value = first;
  Block::sync();
  return value;
}

}  // namespace rushmem::device

#endif
