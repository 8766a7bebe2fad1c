// The rocSHMEM API for the host and for kernels, as implemented by rushmem. Needs C++17.
// SPDX-License-Identifier: BSD-3-Clause
//
// host_routines.h describes the host's routines, and rushmem_device/routines.def lists the kernels'.
#ifndef RUSHMEM_ROCSHMEM_HPP
#define RUSHMEM_ROCSHMEM_HPP

// rocSHMEM's own header brings these in, and programs count on it.
#if defined(__HIP__) || (defined(__CUDACC__) && defined(__HIP_PLATFORM_NVIDIA__)) || \
    defined(RUSHMEM_TARGET_HEADER)
#include <hip/hip_runtime.h>
#endif
#if __has_include(<mpi.h>) && !defined(MPI_VERSION) && !defined(ROCSHMEM_NO_MPI)
#ifndef OMPI_SKIP_MPICXX
#define OMPI_SKIP_MPICXX 1
#endif
#ifndef MPICH_SKIP_MPICXX
#define MPICH_SKIP_MPICXX 1
#endif
#include <mpi.h>
#endif

#include "../rushmem_device/half_types.hpp"
#include "../rushmem_device/type_lists.h"
#include "host.h"

#if defined(__HIP__) || defined(__CUDACC__) || defined(RUSHMEM_TARGET_HEADER)
#define RUSHMEM_HAS_KERNELS
#include "../rushmem_device/all.hpp"
#endif

// nvcc cannot overload a name by where it runs, so one function serves both sides.
#define RUSHMEM_IN_KERNEL(name, context, ...)                   \
  using namespace rushmem::device;                              \
  [[maybe_unused]] const Call call{"rocshmem_" #name, context}; \
  return __VA_ARGS__;
#if defined(RUSHMEM_DEVICE_PASS)
#define RUSHMEM_EITHER(on_host, ...) __VA_ARGS__
#elif !defined(RUSHMEM_EITHER)
#define RUSHMEM_EITHER(on_host, ...) return on_host;
#endif

#define RUSHMEM_BOTH(Result, name, context, parameters, arguments, ...)                             \
  RUSHMEM_ANYWHERE inline __attribute__((always_inline)) Result rocshmem_##name parameters {        \
    RUSHMEM_EITHER(c_api::rocshmem_##name arguments, RUSHMEM_IN_KERNEL(name, context, __VA_ARGS__)) \
  }
#ifdef RUSHMEM_HAS_KERNELS
#define RUSHMEM_KERNEL(Result, name, context, parameters, ...) \
  RUSHMEM_GPU_INLINE Result rocshmem_##name parameters { RUSHMEM_IN_KERNEL(name, context, __VA_ARGS__) }
#else
#define RUSHMEM_KERNEL(...)
#endif

#define RUSHMEM_WITH_TEAM(...) (rocshmem_team_t team, __VA_ARGS__)
#define RUSHMEM_ON_TEAM(Result, name, context, parameters, ...) \
  RUSHMEM_KERNEL(Result, name, context, RUSHMEM_WITH_TEAM parameters, __VA_ARGS__)

namespace rocshmem {

constexpr char VERSION[] = ROCSHMEM_VERSION;
using BackendType = rocshmem_backend_t;

// clang-format off
#include "handles.hpp"
#include "../rushmem_device/routines.def"
#include "host_only.hpp"
#include "halves.hpp"
// clang-format on

}  // namespace rocshmem

#ifdef RUSHMEM_HAS_KERNELS
namespace rushmem::device {

#if defined(__CLANG_RDC__) && defined(__HIP__)
// HIP knows the shared state only through this pointer, of which each unit has its own.
static RUSHMEM_DEVICE void *state_address = &rushmem_device_state;
#define RUSHMEM_FIND_STATE(address) hipMemcpyFromSymbol(address, HIP_SYMBOL(state_address), sizeof(void *))
#else
#define RUSHMEM_FIND_STATE(address) RUSHMEM_GET_SYMBOL_ADDRESS(address, rushmem_device_state)
#endif

namespace {

// Tells the library where this translation unit's kernels look for the job.
const struct Unit {
  static void *locate() {
    void *address = nullptr;
    if (RUSHMEM_FIND_STATE(&address) == 0) return address;
    (void)RUSHMEM_GET_LAST_ERROR();
    return nullptr;
  }
  Unit() { rocshmem::c_api::rocshmem_attach_unit(LAYOUT_VERSION, locate); }
  ~Unit() { rocshmem::c_api::rocshmem_detach_unit(locate); }
} unit;

}  // namespace
}  // namespace rushmem::device
#endif

#endif
