/* rushmem's extensions to OpenSHMEM. SPDX-License-Identifier: BSD-3-Clause */
#ifndef RUSHMEM_SHMEMX_H
#define RUSHMEM_SHMEMX_H

#include "shmem.h"

/* Hints for shmemx_malloc_with_hint. */
enum {
  SHMEM_HINT_NONE = 0,
  SHMEM_HINT_LOW_LAT_MEM = 1 << 0,
  SHMEM_HINT_HIGH_BW_MEM = 1 << 1,
  SHMEM_HINT_NEAR_NIC_MEM = 1 << 2,
  SHMEM_HINT_DEVICE_GPU_MEM = 1 << 3,
  SHMEM_HINT_DEVICE_NIC_MEM = 1 << 4,
  SHMEM_HINT_PSYNC = 1 << 16,
  SHMEM_HINT_PWORK = 1 << 17,
  SHMEM_HINT_ATOMICS = 1 << 18
};

/* The PEs of this node. */
#define SHMEMX_TEAM_NODE SHMEM_TEAM_SHARED

#define HAVE_SHMEMX_WTIME

#include "rushmem/extension_types.h"
#include "rushmem/extensions.h"

#if defined(__cplusplus)
#include "rushmem/extension_overloads.h"
#elif defined(__STDC_VERSION__) && __STDC_VERSION__ >= 201112L
#include "rushmem/extension_generic.h"
#endif

#endif
