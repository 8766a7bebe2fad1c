/* Tests, locks, allocation, contexts, teams and queries. MPI has no like of these. */
#include "worker.h"

#ifndef ON_MPI
/* `is_right` makes the call. */
#define TIME_CALL(is_right)                                                                                          \
    __attribute__((unused)) long *const words = work->words;                                                         \
    __attribute__((unused)) const int own = me, pes = n_pes, next = (me + 1) % n_pes;                                \
    bool right = true;                                                                                               \
    TIME(right &= (is_right));                                                                                       \
    return right

OPERATION(test_unmet) { TIME_CALL(!shmem_long_test(words, SHMEM_CMP_GE, 1)); }
OPERATION(wait_met) { TIME_CALL((shmem_long_wait_until(words, SHMEM_CMP_GE, 0), true)); }
#endif

#ifdef ON_SHMEM
OPERATION(my_pe) { TIME_CALL(shmem_my_pe() == own); }
OPERATION(n_pes) { TIME_CALL(shmem_n_pes() == pes); }
OPERATION(pe_accessible) { TIME_CALL(shmem_pe_accessible(next)); }
OPERATION(addr_accessible) { TIME_CALL(shmem_addr_accessible(words, next)); }

OPERATION(ptr)
{
    void *const expected = shmem_ptr(work->words, (me + 1) % n_pes);
    TIME_CALL(shmem_ptr(words, next) == expected);
}

OPERATION(lock_alone)
{
    start_clock(work);
    if (me == 0)
        REPEAT(shmem_set_lock(work->words); shmem_clear_lock(work->words))
    stop_clock(work);
    return true;
}

OPERATION(test_lock_alone)
{
    bool right = true;
    start_clock(work);
    if (me == 0)
        REPEAT(right &= !shmem_test_lock(work->words); shmem_clear_lock(work->words))
    stop_clock(work);
    return right;
}

/* A repeat is a turn for every PE. */
OPERATION(lock_contended)
{
    long *lock = work->words, *count = work->words + LINE;
    TIME(shmem_set_lock(lock); shmem_long_p(count, shmem_long_g(count, 0) + 1, 0); shmem_clear_lock(lock));
    shmem_barrier_all();
    return shmem_long_g(count, 0) == work->repeats * n_pes;
}

/* Reads and writes the block's last byte, and frees it. */
static inline bool use_and_free(char *block, size_t bytes, bool is_zeroed)
{
    if (!block)
        return false;
    volatile char *last = block + bytes - 1;
    bool right = !is_zeroed || *last == 0;
    *last = 1;
    shmem_free(block);
    return right;
}

OPERATION(malloc_free) { TIME_CALL(use_and_free(shmem_malloc(work->bytes), work->bytes, false)); }
OPERATION(calloc_free) { TIME_CALL(use_and_free(shmem_calloc(work->bytes, 1), work->bytes, true)); }
OPERATION(align_free) { TIME_CALL(use_and_free(shmem_align(4096, work->bytes), work->bytes, false)); }

OPERATION(malloc_realloc_free)
{
    TIME_CALL(use_and_free(shmem_realloc(shmem_malloc(work->bytes), 2 * work->bytes), 2 * work->bytes, false));
}

OPERATION(context_create_destroy)
{
    shmem_ctx_t context;
    TIME_CALL(shmem_ctx_create(0, &context) == 0 && (shmem_ctx_destroy(context), true));
}
#endif

#ifdef ON_SHMEM_1_5
OPERATION(test_any_unmet)
{
    TIME_CALL(shmem_long_test_any(words, work->bytes / 8, NULL, SHMEM_CMP_GE, 1) == SIZE_MAX);
}

OPERATION(wait_all_met) { TIME_CALL((shmem_long_wait_until_all(words, work->bytes / 8, NULL, SHMEM_CMP_GE, 0), true)); }
OPERATION(signal_fetch) { TIME_CALL(shmem_signal_fetch((uint64_t *)words) == 0); }
OPERATION(team_my_pe) { TIME_CALL(shmem_team_my_pe(SHMEM_TEAM_WORLD) == own); }
OPERATION(team_translate_pe) { TIME_CALL(shmem_team_translate_pe(SHMEM_TEAM_WORLD, next, SHMEM_TEAM_WORLD) == next); }

OPERATION(team_split_destroy)
{
    shmem_team_t team;
    TIME_CALL(shmem_team_split_strided(SHMEM_TEAM_WORLD, 0, 1, pes, NULL, 0, &team) == 0 &&
              shmem_team_my_pe(team) == own && (shmem_team_destroy(team), true));
}
#endif
