/* The macros that programs written for Open MPI use. SPDX-License-Identifier: BSD-3-Clause */
#ifndef RUSHMEM_OPEN_MPI_H
#define RUSHMEM_OPEN_MPI_H

#ifndef OSHMEM_SPEC_VERSION
#define OSHMEM_SPEC_VERSION (SHMEM_MAJOR_VERSION * 10000 + SHMEM_MINOR_VERSION * 100)
#endif

/* Not in a cffi module: shmem4py would take it for Open MPI, and define OpenSHMEM 1.5 by itself. */
#ifndef _CFFI_
#define OSHMEM_MAJOR_VERSION 4
#define OSHMEM_MINOR_VERSION 1
#define OSHMEM_RELEASE_VERSION 0
#endif

#ifndef OSHMEM_DECLSPEC
#define OSHMEM_DECLSPEC
#endif

#if defined(__STDC_VERSION__) && __STDC_VERSION__ >= 201112L
#define OSHMEM_HAVE_C11 1
#else
#define OSHMEM_HAVE_C11 0
#endif

#ifdef __cplusplus
#define OSHMEM_COMPLEX_TYPE(type) std::complex<type>
#else
#define OSHMEM_COMPLEX_TYPE(type) type _Complex
#endif

/* The names of two environment variables. */
#define SHMEM_HEAP_SIZE "SHMEM_SYMMETRIC_SIZE"
#define SHMEM_HEAP_TYPE "SHMEM_SYMMETRIC_HEAP_ALLOCATOR"

#define _SHMEM_ALLTOALL_SYNC_SIZE SHMEM_ALLTOALL_SYNC_SIZE
#define _SHMEM_ALLTOALLS_SYNC_SIZE SHMEM_ALLTOALLS_SYNC_SIZE

#endif
