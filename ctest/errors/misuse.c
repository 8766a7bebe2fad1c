/* Each case breaks one rule. checks.sh says what the library must print. */
#include "harness.h"

#include <unistd.h>

static long word, words[MAX_PES];
static const long constant = 1;

/* Volatile, so that the compiler cannot object. Eight times this wraps round to 8. */
static volatile size_t wrapping_count = ((size_t)1 << 61) + 1;

/* Only the last PE gets past this. The others sleep outside the library: it must still end them. */
static void leave_one_culprit(void)
{
    while (me != npes - 1)
        pause();
}

static void survived(void)
{
    CHECK(!"the misuse ended the job");
}

#define MISUSE(name, call)   \
    TEST(name)               \
    {                        \
        long local[4] = {0}; \
        (void)local;         \
        leave_one_culprit(); \
        call;                \
        survived();          \
    }

#define UNINITIALIZED(name, call)   \
    RAW_TEST(name##_before_init)    \
    {                               \
        call;                       \
        survived();                 \
    }                               \
    RAW_TEST(name##_after_finalize) \
    {                               \
        shmem_init();               \
        find_neighbours();          \
        shmem_finalize();           \
        leave_one_culprit();        \
        call;                       \
        survived();                 \
    }

UNINITIALIZED(long_p, shmem_long_p(&word, 1, 0))
UNINITIALIZED(getmem, shmem_getmem(words, &word, 8, 0))
UNINITIALIZED(long_atomic_inc, shmem_long_atomic_inc(&word, 0))
UNINITIALIZED(long_wait_until, shmem_long_wait_until(&word, SHMEM_CMP_EQ, 0))
UNINITIALIZED(barrier_all, shmem_barrier_all())
UNINITIALIZED(malloc, words[0] = shmem_malloc(8) != NULL)
UNINITIALIZED(set_lock, shmem_set_lock(&word))

MISUSE(p_to_npes, shmem_long_p(&word, 1, npes))
MISUSE(g_from_negative_pe, word = shmem_long_g(&word, -1))
MISUSE(put_to_far_pe, shmem_putmem(&word, local, 8, 1 << 30))
MISUSE(atomic_on_npes, shmem_long_atomic_fetch_add(&word, 1, npes))

MISUSE(p_to_stack, shmem_long_p(local, 1, 0))
MISUSE(p_to_null, shmem_long_p(NULL, 1, 0))
MISUSE(p_to_const, shmem_long_p((long *)&constant, 1, 0))
MISUSE(put_to_malloc, shmem_putmem(malloc(8), local, 8, 0))
MISUSE(put_past_the_globals, shmem_putmem(words, local, GIB, 0))
MISUSE(iput_past_the_globals, shmem_long_iput(words, local, GIB, 1, 2, 0))
MISUSE(get_from_stack, shmem_long_get(words, local, 4, 0))
MISUSE(atomic_on_stack, shmem_long_atomic_add(local, 1, 0))
MISUSE(lock_on_stack, shmem_set_lock(local))

MISUSE(put_wrapping_count, shmem_long_put(words, local, wrapping_count, 0))
MISUSE(get_wrapping_count, shmem_get64(local, words, wrapping_count, 0))
MISUSE(iput_wrapping_stride, shmem_long_iput(words, local, (ptrdiff_t)wrapping_count, 1, 2, 0))

#define HEAP_MISUSE(name, call)                                    \
    TEST(name)                                                     \
    {                                                              \
        char *blocks[] = {shmem_malloc(64), shmem_malloc(64)};     \
        int odd = me == npes - 1;                                  \
        (void)blocks, (void)odd;                                   \
        call;                                                      \
        shmem_barrier_all();                                       \
        survived();                                                \
    }

HEAP_MISUSE(malloc_sizes_differ, shmem_malloc(8 + odd))
HEAP_MISUSE(malloc_of_nothing_on_one_pe, shmem_malloc(odd ? 0 : 8))
HEAP_MISUSE(calloc_counts_differ, shmem_calloc(8 + odd, 8))
HEAP_MISUSE(alignments_differ, shmem_align(64 << odd, 8))
HEAP_MISUSE(realloc_sizes_differ, shmem_realloc(blocks[0], 128 + odd))
HEAP_MISUSE(realloc_blocks_differ, shmem_realloc(blocks[odd], 128))
HEAP_MISUSE(free_blocks_differ, shmem_free(blocks[odd]))
HEAP_MISUSE(free_meets_malloc, odd ? shmem_free(blocks[0]) : (void)shmem_malloc(8))
HEAP_MISUSE(free_twice, shmem_free(blocks[0]); shmem_free(blocks[0]))
HEAP_MISUSE(free_inside_a_block, shmem_free(blocks[0] + 16))
HEAP_MISUSE(free_of_a_global, shmem_free(&word))
HEAP_MISUSE(free_of_private_memory, shmem_free(odd ? malloc(64) : blocks[0]))
HEAP_MISUSE(realloc_after_free, shmem_free(blocks[0]); shmem_realloc(blocks[0], 8))

TEST(every_pe_at_once)
{
    shmem_barrier_all();
    shmem_long_p(&word, 1, npes);
    survived();
}

TEST(peers_in_a_barrier)
{
    if (me == npes - 1) {
        nap_us(20000);
        shmem_long_p(&word, 1, npes);
    }
    shmem_barrier_all();
    survived();
}

#if SHMEM_MINOR_VERSION >= 5
/* PE 1 exists in the world, but not in the context's team. */
TEST(p_outside_the_team)
{
    shmem_team_t team;
    shmem_ctx_t ctx;
    CHECK(shmem_team_split_strided(SHMEM_TEAM_WORLD, npes - 1, 1, 1, NULL, 0, &team) == 0);
    leave_one_culprit();
    CHECK(shmem_team_create_ctx(team, 0, &ctx) == 0);
    shmem_ctx_long_p(ctx, &word, 1, 1);
    survived();
}

MISUSE(broadcast_from_npes, shmem_long_broadcast(SHMEM_TEAM_WORLD, words, &word, 1, npes))
MISUSE(signal_on_stack,
       shmem_putmem_signal(words, local, 8, (uint64_t *)local, 1, SHMEM_SIGNAL_SET, 0))
MISUSE(reduce_wrapping_count, shmem_long_sum_reduce(SHMEM_TEAM_WORLD, words, words, wrapping_count))
#endif
