/* rocSHMEM's types and constants, for C and C++. SPDX-License-Identifier: BSD-3-Clause */
#ifndef RUSHMEM_ROCSHMEM_TYPES_H
#define RUSHMEM_ROCSHMEM_TYPES_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
namespace rocshmem {
#endif

#include "enumerations.h"

enum {
  ROCSHMEM_MAJOR_VERSION = 1,
  ROCSHMEM_MINOR_VERSION = 5,
  ROCSHMEM_VENDOR_MAJOR_VERSION = 3,
  ROCSHMEM_VENDOR_MINOR_VERSION = 3,
  ROCSHMEM_VENDOR_PATCH_VERSION = 0,
  ROCSHMEM_MAX_NAME_LEN = 256,
  /* rocSHMEM's sizes. Work arrays are never touched. */
  ROCSHMEM_SYNC_VALUE = 0,
  ROCSHMEM_BARRIER_SYNC_SIZE = 256,
  ROCSHMEM_BCAST_SYNC_SIZE = 256,
  ROCSHMEM_REDUCE_SYNC_SIZE = 256,
  ROCSHMEM_ALLTOALL_SYNC_SIZE = 257,
  ROCSHMEM_FCOLLECT_SYNC_SIZE = 257,
  ROCSHMEM_REDUCE_MIN_WRKDATA_SIZE = 1024
};

#define ROC_SHMEM_CTX_NOSTORE ROCSHMEM_CTX_NOSTORE

/* Opaque, and the same on the host and in kernels. */
typedef uint64_t *rocshmem_team_t;

/* Gives every process the `bytes` at `mine` of each, in PE order, in `all`. Returns 0 on success. */
typedef int (*rocshmem_allgather_t)(const void *mine, void *all, size_t bytes, void *argument);
typedef void *(*rocshmem_locate_t)(void);

/* The predefined handles are constants, so kernels need not load them. In C++, `rocshmem::` may
 * stand before each. */
#if defined(__NVCC__)
#define RUSHMEM_ANYWHERE __host__ __device__
#elif defined(__HIP__) || defined(__CUDA__)
#define RUSHMEM_ANYWHERE __attribute__((host, device))
#else
#define RUSHMEM_ANYWHERE
#endif

static inline RUSHMEM_ANYWHERE rocshmem_ctx_t rushmem_gpu_context(uintptr_t number) {
  const rocshmem_ctx_t context = {(void *)number, NULL};
  return context;
}

#ifdef __cplusplus
#define RUSHMEM_GPU_TEAM(number) rocshmem_team_t(number)
#else
#define RUSHMEM_GPU_TEAM(number) ((rocshmem_team_t)number)
#endif
#define ROCSHMEM_CTX_INVALID rushmem_gpu_context(0)
#define ROCSHMEM_CTX_DEFAULT rushmem_gpu_context(1)
#define ROCSHMEM_TEAM_INVALID RUSHMEM_GPU_TEAM(0)
#define ROCSHMEM_TEAM_WORLD RUSHMEM_GPU_TEAM(1)
#define ROCSHMEM_TEAM_SHARED RUSHMEM_GPU_TEAM(2)

#ifdef __cplusplus
}
#endif

#endif
