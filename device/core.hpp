// What every routine is built from: the job's state, and values as plain bits.
#ifndef RUSHMEM_DEVICE_CORE_HPP
#define RUSHMEM_DEVICE_CORE_HPP

#include <rocshmem/types.h>

#include "target.hpp"

// Code that is linked as a whole shares one state, which the host can find by name. Otherwise each
// translation unit is a module of its own.
#if defined(__CUDACC_RDC__) && defined(__NVCC__)
// Hidden, or the loader would give a program and a shared library one handle for their two states.
extern "C" {
__attribute__((visibility("hidden"))) inline RUSHMEM_CONSTANT rushmem::device::State rushmem_device_state;
}
#elif defined(__CLANG_RDC__) && defined(__HIP__) && !defined(RUSHMEM_DEVICE_PASS)
// Only declared for the host. Each unit would register a definition with HIP, which refuses a repeat.
extern "C" RUSHMEM_CONSTANT rushmem::device::State rushmem_device_state;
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

// An acquire load. Straight after the caller's own atomic on the word, it makes that an acquire too.
template <typename Word>
RUSHMEM_GPU_INLINE Word acquire(const Word *word) {
  const Word seen = target::poll(word);
  target::end_polling();
  return seen;
}

template <typename Word>
RUSHMEM_GPU_INLINE Word fetch_add(Word *word, int step) {
  return target::update(AMO_ADD, word, Word(step), Word(0));
}

// Takes a lock if it is free. Looking first keeps a crowd of callers from queueing on the atomic.
RUSHMEM_GPU_INLINE bool try_lock(uint32_t *lock) {
  return !target::load(lock) && !target::update(AMO_SWAP, lock, 1u, 0u);
}

// For a compare-and-swap, `operand` is the expected value.
template <typename Word>
RUSHMEM_GPU_INLINE Word apply(uint8_t operation, Word *word, Word operand, Word replacement) {
  if (operation == AMO_FETCH) return target::load(word);
  if constexpr (sizeof(Word) >= 4) {
    if (operation != AMO_SET) return target::update(operation, word, operand, replacement);
  }
  target::store(word, operand);
  return operand;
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

}  // namespace rushmem::device

#endif
