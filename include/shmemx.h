/* rushmem's extensions to OpenSHMEM. SPDX-License-Identifier: BSD-3-Clause */
#ifndef RUSHMEM_SHMEMX_H
#define RUSHMEM_SHMEMX_H

#include "shmem.h"

/* The PEs of this node. */
#if defined(__GNUC__) && !defined(__CUDACC__)
extern shmem_team_t SHMEMX_TEAM_NODE __asm__("rushmem_team_shared"); /* for binding generators */
#endif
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
