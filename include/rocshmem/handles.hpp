// The predefined handles in namespace rocshmem. Include rocshmem.hpp instead.
// SPDX-License-Identifier: BSD-3-Clause
//
// They are variables, as in rocSHMEM, with one copy for the host and one for kernels. A handle is
// the same number everywhere, so nothing has to fill them.

#define RUSHMEM_HANDLES(WRITABLE, READ_ONLY)                                                           \
  [[maybe_unused]] static WRITABLE rocshmem_ctx_t ROCSHMEM_CTX_DEFAULT = {reinterpret_cast<void *>(1), \
                                                                          nullptr};                    \
  [[maybe_unused]] static READ_ONLY rocshmem_ctx_t ROCSHMEM_CTX_INVALID = {nullptr, nullptr};          \
  [[maybe_unused]] static READ_ONLY rocshmem_team_t ROCSHMEM_TEAM_WORLD =                              \
      reinterpret_cast<rocshmem_team_t>(1);                                                            \
  [[maybe_unused]] static READ_ONLY rocshmem_team_t ROCSHMEM_TEAM_SHARED =                             \
      reinterpret_cast<rocshmem_team_t>(2);

namespace host {
RUSHMEM_HANDLES(, )
}

#ifdef RUSHMEM_HAS_KERNELS
namespace device {
#ifdef __NVCC__
// Unlike clang, nvcc folds a variable's value into its users only if it is const.
RUSHMEM_HANDLES(RUSHMEM_DEVICE, const RUSHMEM_CONSTANT)
#else
RUSHMEM_HANDLES(RUSHMEM_DEVICE, RUSHMEM_CONSTANT)
#endif
}

// rocSHMEM's contexts that need no creation. They spread traffic over a NIC's queues there, and are
// all the default context here.
struct ContextArray {
  RUSHMEM_GPU_INLINE rocshmem_ctx_t operator[](size_t) const { return rushmem_gpu_context(1); }
};
[[maybe_unused]] static RUSHMEM_DEVICE ContextArray rocshmem_ctx_array;
#endif

#ifdef RUSHMEM_DEVICE_PASS
using device::ROCSHMEM_CTX_DEFAULT, device::ROCSHMEM_CTX_INVALID;
using device::ROCSHMEM_TEAM_WORLD, device::ROCSHMEM_TEAM_SHARED;
#else
using host::ROCSHMEM_CTX_DEFAULT, host::ROCSHMEM_CTX_INVALID;
using host::ROCSHMEM_TEAM_WORLD, host::ROCSHMEM_TEAM_SHARED;
#endif

constexpr rocshmem_team_t ROCSHMEM_TEAM_INVALID = nullptr;

RUSHMEM_ANYWHERE inline bool operator==(rocshmem_ctx_t a, rocshmem_ctx_t b) {
  return a.ctx_opaque == b.ctx_opaque;
}
RUSHMEM_ANYWHERE inline bool operator!=(rocshmem_ctx_t a, rocshmem_ctx_t b) { return !(a == b); }
