/* OpenSHMEM 1.6, as implemented by rushmem. SPDX-License-Identifier: BSD-3-Clause */
#ifndef RUSHMEM_SHMEM_H
#define RUSHMEM_SHMEM_H

#include <stddef.h>
#include <stdint.h>

#include "rushmem/constants.h"
#include "rushmem/open_mpi.h"
#include "rushmem/volatile.h"

#define SHMEM_VENDOR_STRING "rushmem"

/* Deprecated spellings. */
#define _SHMEM_MAJOR_VERSION SHMEM_MAJOR_VERSION
#define _SHMEM_MINOR_VERSION SHMEM_MINOR_VERSION
#define _SHMEM_MAX_NAME_LEN SHMEM_MAX_NAME_LEN
#define _SHMEM_VENDOR_STRING SHMEM_VENDOR_STRING
#define _SHMEM_CMP_EQ SHMEM_CMP_EQ
#define _SHMEM_CMP_NE SHMEM_CMP_NE
#define _SHMEM_CMP_GT SHMEM_CMP_GT
#define _SHMEM_CMP_GE SHMEM_CMP_GE
#define _SHMEM_CMP_LT SHMEM_CMP_LT
#define _SHMEM_CMP_LE SHMEM_CMP_LE
#define _SHMEM_SYNC_VALUE SHMEM_SYNC_VALUE
#define _SHMEM_BARRIER_SYNC_SIZE SHMEM_BARRIER_SYNC_SIZE
#define _SHMEM_BCAST_SYNC_SIZE SHMEM_BCAST_SYNC_SIZE
#define _SHMEM_COLLECT_SYNC_SIZE SHMEM_COLLECT_SYNC_SIZE
#define _SHMEM_REDUCE_SYNC_SIZE SHMEM_REDUCE_SYNC_SIZE
#define _SHMEM_REDUCE_MIN_WRKDATA_SIZE SHMEM_REDUCE_MIN_WRKDATA_SIZE

/* Handles are opaque. The predefined ones are constants, so they may be used in initializers. */
typedef struct rushmem_ctx *shmem_ctx_t;
typedef struct rushmem_team *shmem_team_t;

/* What bindings that were made for Sandia OpenSHMEM call them. */
typedef struct rushmem_ctx shmem_impl_ctx_t;
typedef struct rushmem_team shmem_impl_team_t;

/* Binding generators such as bindgen skip a macro with a cast, and find these instead. */
#if defined(__GNUC__) && !defined(__CUDACC__)
extern shmem_ctx_t SHMEM_CTX_INVALID __asm__("rushmem_ctx_invalid");
extern shmem_ctx_t SHMEM_CTX_DEFAULT __asm__("rushmem_ctx_default");
extern shmem_team_t SHMEM_TEAM_INVALID __asm__("rushmem_team_invalid");
extern shmem_team_t SHMEM_TEAM_WORLD __asm__("rushmem_team_world");
extern shmem_team_t SHMEM_TEAM_SHARED __asm__("rushmem_team_shared");
#endif

#ifdef __cplusplus
#define RUSHMEM_HANDLE(type, number) (reinterpret_cast<type>(number))
#else
#define RUSHMEM_HANDLE(type, number) ((type)number)
#endif

#define SHMEM_CTX_INVALID RUSHMEM_HANDLE(shmem_ctx_t, 0)
#define SHMEM_CTX_DEFAULT RUSHMEM_HANDLE(shmem_ctx_t, 1)
#define SHMEM_TEAM_INVALID RUSHMEM_HANDLE(shmem_team_t, 0)
#define SHMEM_TEAM_WORLD RUSHMEM_HANDLE(shmem_team_t, 1)
#define SHMEM_TEAM_SHARED RUSHMEM_HANDLE(shmem_team_t, 2)

#ifdef __GNUC__
#define RUSHMEM_EXTENSION __extension__
#define RUSHMEM_NORETURN __attribute__((__noreturn__))
#else
#define RUSHMEM_EXTENSION
#define RUSHMEM_NORETURN
#endif

/* C's complex types, which C++ has only as an extension. */
RUSHMEM_EXTENSION typedef float _Complex rushmem_complexf;
RUSHMEM_EXTENSION typedef double _Complex rushmem_complexd;

#include "rushmem/routines.h"

/* Not standard, but in the shmem.h of Open MPI or Sandia OpenSHMEM. */
#include "rushmem/vendor.h"

/* The shortest routines are inline in optimized code, unless RUSHMEM_INLINE is defined as 0.
 * Sanitizers and GPU compilers are left with plain calls. So is clang++, unless it is defined as 1,
 * since it would not let a profiling tool define the same names. */
#ifndef RUSHMEM_INLINE
#if !defined(__GNUC__) || !defined(__LP64__) || !defined(__OPTIMIZE__) || defined(__NO_INLINE__)
#define RUSHMEM_INLINE 0
#elif defined(__CUDACC__) || defined(__HIPCC__) || defined(__NVCOMPILER) || defined(__INTEL_COMPILER)
#define RUSHMEM_INLINE 0
#elif defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define RUSHMEM_INLINE 0
#elif !defined(__clang__)
#define RUSHMEM_INLINE (__GNUC__ >= 5)
#elif __has_feature(address_sanitizer) || __has_feature(thread_sanitizer) || __has_feature(memory_sanitizer)
#define RUSHMEM_INLINE 0
#elif defined(__cplusplus)
#define RUSHMEM_INLINE 0
#else
#define RUSHMEM_INLINE 1
#endif
#endif

#if RUSHMEM_INLINE
#include "rushmem/inline.h"
#endif

/* shmem4py picks its feature set by vendor. These make it use Sandia's, all of which is here. */
#define SHMEM_DEF_H
#define SHMEM_FUNCTION_ATTRIBUTES

#if defined(__cplusplus)
#include "rushmem/overloads.h"
#elif defined(__STDC_VERSION__) && __STDC_VERSION__ >= 201112L
#include "rushmem/generic.h"
#endif

#endif
