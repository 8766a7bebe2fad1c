/* rocSHMEM's host API for C, as implemented by rushmem. SPDX-License-Identifier: BSD-3-Clause */
#ifndef RUSHMEM_ROCSHMEM_H
#define RUSHMEM_ROCSHMEM_H

#ifdef __cplusplus
/* The very same functions, so that no call is ambiguous. */
#include "rocshmem.hpp"
using namespace rocshmem;
#else
#include "host.h"
#endif

#endif
