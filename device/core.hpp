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
