// Waits and tests on memory of this GPU.
#ifndef RUSHMEM_DEVICE_WAITS_HPP
#define RUSHMEM_DEVICE_WAITS_HPP

#include "call.hpp"

namespace rushmem::device {

template <typename T>
RUSHMEM_GPU_INLINE T poll(const T *variable) {
  return bit_cast<T>(target::poll(reinterpret_cast<const Bits<T> *>(variable)));
}

template <typename T>
RUSHMEM_GPU_INLINE bool compares(Call call, T seen, int cmp, T value) {
  using namespace rocshmem;
  switch (cmp) {
    case ROCSHMEM_CMP_EQ: return seen == value;
    case ROCSHMEM_CMP_NE: return seen != value;
    case ROCSHMEM_CMP_GT: return seen > value;
    case ROCSHMEM_CMP_GE: return seen >= value;
    case ROCSHMEM_CMP_LT: return seen < value;
    case ROCSHMEM_CMP_LE: return seen <= value;
  }
  fail(call.routine, FAULT_CODE, "cmp", uint64_t(cmp), 0);
}

template <typename T>
RUSHMEM_GPU_INLINE void check_variable(Call call, const T *variable) {
  if (!variable) fail(call.routine, FAULT_NULL, "ivars", 0, 0);
  if (uintptr_t(variable) % sizeof(T))
    fail(call.routine, FAULT_ALIGNMENT, "ivars", uint64_t(variable), sizeof(T));
}

// Returns the value that satisfied the comparison.
template <typename T>
RUSHMEM_GPU_INLINE T wait_until(Call call, const T *variable, int cmp, T value) {
  check_variable(call, variable);
  T seen;
  await([&] { return compares(call, seen = poll(variable), cmp, value); });
  return seen;
}

template <typename T>
RUSHMEM_GPU_INLINE T fetch(Call call, const T *variable) {
  check_variable(call, variable);
  return acquire(variable);
}

// Every thread gets the same value, so that they can branch on it together.
RUSHMEM_GPU_INLINE uint64_t fetch_for_wave(Call call, const uint64_t *signal) {
  const ThreadGroup group = Wave::group();
  const uint64_t seen = group.rank == 0 ? fetch(call, signal) : 0;
  Wave::sync();
  const uint64_t high = target::wave_leader(uint32_t(seen >> 32), group.size);
  return high << 32 | target::wave_leader(uint32_t(seen), group.size);
}

RUSHMEM_GPU_INLINE uint64_t fetch_for_block(Call call, const uint64_t *signal) {
  return from_first_thread(Block::group().rank == 0 ? fetch(call, signal) : 0);
}

template <typename T>
RUSHMEM_GPU_INLINE int test(Call call, const T *variable, int cmp, T value) {
  check_variable(call, variable);
  const bool holds = compares(call, poll(variable), cmp, value);
  holds ? target::end_polling() : target::pause(false);
  return holds;
}

// Several variables, some of them excluded, and what they are compared with.
template <typename T>
struct Set {
  Call call;
  const T *variables;
  size_t count;
  const int *excluded;
  int cmp;
  // Null if `value` serves for all.
  const T *values;
  T value;

  RUSHMEM_GPU_INLINE bool includes(size_t index) const { return !excluded || !excluded[index]; }
  RUSHMEM_GPU_INLINE T value_for(size_t index) const { return values ? values[index] : value; }

  RUSHMEM_GPU_INLINE void all() const {
    RUSHMEM_ROLLED
    for (size_t index = 0; index < count; ++index) {
      if (includes(index)) wait_until(call, variables + index, cmp, value_for(index));
    }
  }

  // Lists up to `most` satisfied variables, looking from `first` on. None only if all are excluded.
  RUSHMEM_GPU_INLINE size_t some(size_t *indices, size_t most = SIZE_MAX, size_t first = 0) const {
    size_t found = 0;
    if (count) check_variable(call, variables);
    await([&] {
      bool is_empty = true;
      RUSHMEM_ROLLED
      for (size_t step = 0; step < count && found < most; ++step) {
        const size_t index = first + step < count ? first + step : first + step - count;
        if (!includes(index)) continue;
        is_empty = false;
        if (compares(call, poll(variables + index), cmp, value_for(index))) indices[found++] = index;
      }
      return found != 0 || is_empty;
    });
    return found;
  }

  // Starts where the clock says, so that repeated calls pass over no satisfied variable for ever.
  RUSHMEM_GPU_INLINE size_t any() const {
    size_t index = SIZE_MAX;
    some(&index, 1, (uint64_t(target::ticks() * 0x9e3779b9u) * uint32_t(count)) >> 32);
    return index;
  }
};

template <typename T>
RUSHMEM_GPU_INLINE const T *not_null(Call call, const T *values, size_t count) {
  if (count && !values) fail(call.routine, FAULT_NULL, "vals", 0, 0);
  return values;
}

}  // namespace rushmem::device

#endif
