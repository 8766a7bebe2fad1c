/* rushmem's extensions to OpenSHMEM. SPDX-License-Identifier: BSD-3-Clause */
#ifndef RUSHMEM_SHMEMX_H
#define RUSHMEM_SHMEMX_H

#include "shmem.h"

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
