/* Compiled, never run: the headers agree with each other, the constants are constant, and the
 * generic macros expand without a warning. */
#include <pshmem.h>
#include <pshmemx.h>
#include <shmem.h>
#include <shmemx.h>

/* C99 has no static assertion. */
#define ASSERT(condition) extern char assertion[(condition) ? 1 : -1]
#define OLD_NAME(name) ASSERT(_SHMEM_##name == SHMEM_##name)
#define FITS_IN_PSYNC(name) ASSERT(0 < SHMEM_##name && SHMEM_##name <= SHMEM_SYNC_SIZE)

OLD_NAME(CMP_EQ);
OLD_NAME(CMP_NE);
OLD_NAME(CMP_GT);
OLD_NAME(CMP_GE);
OLD_NAME(CMP_LT);
OLD_NAME(CMP_LE);
OLD_NAME(MAJOR_VERSION);
OLD_NAME(MINOR_VERSION);
OLD_NAME(MAX_NAME_LEN);
OLD_NAME(SYNC_VALUE);
OLD_NAME(BARRIER_SYNC_SIZE);
OLD_NAME(BCAST_SYNC_SIZE);
OLD_NAME(COLLECT_SYNC_SIZE);
OLD_NAME(REDUCE_SYNC_SIZE);
OLD_NAME(REDUCE_MIN_WRKDATA_SIZE);
ASSERT(sizeof _SHMEM_VENDOR_STRING == sizeof SHMEM_VENDOR_STRING);
ASSERT(sizeof SHMEM_VENDOR_STRING <= SHMEM_MAX_NAME_LEN);

FITS_IN_PSYNC(BARRIER_SYNC_SIZE);
FITS_IN_PSYNC(BCAST_SYNC_SIZE);
FITS_IN_PSYNC(COLLECT_SYNC_SIZE);
FITS_IN_PSYNC(REDUCE_SYNC_SIZE);
FITS_IN_PSYNC(ALLTOALL_SYNC_SIZE);
FITS_IN_PSYNC(ALLTOALLS_SYNC_SIZE);

ASSERT((SHMEM_CTX_SERIALIZED | SHMEM_CTX_PRIVATE | SHMEM_CTX_NOSTORE) ==
       SHMEM_CTX_SERIALIZED + SHMEM_CTX_PRIVATE + SHMEM_CTX_NOSTORE);
ASSERT((SHMEM_MALLOC_ATOMICS_REMOTE & SHMEM_MALLOC_SIGNAL_REMOTE) == 0);

shmem_team_t teams[] = {SHMEM_TEAM_WORLD, SHMEM_TEAM_SHARED, SHMEM_TEAM_INVALID};
shmem_ctx_t contexts[] = {SHMEM_CTX_DEFAULT, SHMEM_CTX_INVALID};

#if defined(__cplusplus) || __STDC_VERSION__ >= 201112L
long use_generics(shmem_ctx_t ctx, long *word, const long *constant, uint64_t *signal, long *psync)
{
    shmem_put(word, constant, 1, 0);
    shmem_put(ctx, word, constant, 1, 0);
    shmem_signal_add(signal, 1, 0);
    shmem_signal_add(ctx, signal, 1, 0);
    shmem_wait_until(word, SHMEM_CMP_EQ, 1);
    shmem_sync(SHMEM_TEAM_WORLD);
    shmem_sync(0, 0, 1, psync);
    return shmem_g(constant, 0) + shmem_atomic_fetch(ctx, constant, 0);
}
#endif
