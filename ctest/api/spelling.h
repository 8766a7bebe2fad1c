/* The name by which the tests call a routine. Each source is built once for each spelling:
 *
 *   (default)      shmem_int_put    shmem_ctx_int_put    shmemx_int64_fadd
 *   SPELL_PSHMEM   pshmem_int_put   pshmem_ctx_int_put   pshmemx_int64_fadd
 *   SPELL_GENERIC  shmem_put        shmem_put            shmem_int64_fadd
 *
 * The last is built as C11, for the generic macros, and as C++, for the overloads. */
#ifndef SPELLING_H
#define SPELLING_H

#include "harness.h"
#include "type_tables.h"

#include <shmemx.h>

#ifdef SPELL_PSHMEM
#include <pshmem.h>
#include <pshmemx.h>
#define NAMED(name) p##name
#else
#define NAMED(name) name
#endif

/* The parentheses pick the function where a generic macro has the same name. */
#define API(op) (NAMED(shmem_##op))
#define SANDIA_API(op) (NAMED(shmemx_##op))

#ifdef SPELL_GENERIC
#define TYPED(N, op) shmem_##op
#define CTX_TYPED(N, op) shmem_##op
#define EXTENSION(N, op) shmem_##N##_##op
#define SANDIA_TYPED(N, op) shmemx_##op
#define SANDIA_CTX_TYPED(N, op) shmemx_##op
#else
#define TYPED(N, op) NAMED(shmem_##N##_##op)
#define CTX_TYPED(N, op) NAMED(shmem_ctx_##N##_##op)
#define EXTENSION(N, op) NAMED(shmemx_##N##_##op)
#define SANDIA_TYPED(N, op) NAMED(shmemx_##N##_##op)
#define SANDIA_CTX_TYPED(N, op) NAMED(shmemx_ctx_##N##_##op)
#endif

/* A typed routine that has no generic form. */
#define OLD_TYPED(N, op) NAMED(shmem_##N##_##op)

/* The types of Open MPI's extensions. */
#define EXTENSION_AMO_TYPES(X) X(int32, int32_t) X(int64, int64_t)
#define EXTENSION_TYPES(X) X(int16, int16_t) EXTENSION_AMO_TYPES(X)
#define EXTENSION_BITWISE_TYPES(X) EXTENSION_AMO_TYPES(X) X(uint32, uint32_t) X(uint64, uint64_t)

#endif
