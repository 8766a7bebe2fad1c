/* rocSHMEM's types and constants, for C and C++. SPDX-License-Identifier: BSD-3-Clause */
#ifndef RUSHMEM_ROCSHMEM_TYPES_H
#define RUSHMEM_ROCSHMEM_TYPES_H

#include <stddef.h>
#include <stdint.h>

#include "rocshmem_config.h"

#ifdef __cplusplus
namespace rocshmem {
#endif

#include "enumerations.h"

/* rocSHMEM's sizes. Work arrays are never touched. */
#ifdef __cplusplus
#define RUSHMEM_GPU_SIZE(name, value) constexpr size_t name = value
#else
#define RUSHMEM_GPU_SIZE(name, value) enum { name = value }
#endif
RUSHMEM_GPU_SIZE(ROCSHMEM_SYNC_VALUE, 0);
RUSHMEM_GPU_SIZE(ROCSHMEM_BARRIER_SYNC_SIZE, 256);
RUSHMEM_GPU_SIZE(ROCSHMEM_BCAST_SYNC_SIZE, 256);
RUSHMEM_GPU_SIZE(ROCSHMEM_REDUCE_SYNC_SIZE, 256);
RUSHMEM_GPU_SIZE(ROCSHMEM_ALLTOALL_SYNC_SIZE, 513);
RUSHMEM_GPU_SIZE(ROCSHMEM_FCOLLECT_SYNC_SIZE, 513);
RUSHMEM_GPU_SIZE(ROCSHMEM_REDUCE_MIN_WRKDATA_SIZE, 1024);
RUSHMEM_GPU_SIZE(ROCSHMEM_ATA_MAX_WRKDATA_SIZE, 4194304);

#define ROC_SHMEM_CTX_NOSTORE ROCSHMEM_CTX_NOSTORE

/* Opaque, and the same on the host and in kernels. */
typedef uint64_t *rocshmem_team_t;

/* Gives every process the `bytes` at `mine` of each, in PE order, in `all`. Returns 0 on success. */
typedef int (*rocshmem_allgather_t)(const void *mine, void *all, size_t bytes, void *argument);
typedef void *(*rocshmem_locate_t)(void);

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
}
#else
/* In C++ these are variables; see handles.hpp. */
#define ROCSHMEM_CTX_INVALID rushmem_gpu_context(0)
#define ROCSHMEM_CTX_DEFAULT rushmem_gpu_context(1)
#define ROCSHMEM_TEAM_INVALID ((rocshmem_team_t)0)
#define ROCSHMEM_TEAM_WORLD ((rocshmem_team_t)1)
#define ROCSHMEM_TEAM_SHARED ((rocshmem_team_t)2)
#endif

#endif
