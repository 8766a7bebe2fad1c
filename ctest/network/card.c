/* Jobs for card.sh, in which PE 0 acts on PE 1. */
#include "harness.h"

enum { REPEATS = 100, LARGE = 256 * KIB };

static long word, fetched;
static char *block;

/* The first access fetches the keys. */
static void prepare(void)
{
    block = shmem_calloc(2, LARGE);
    fill_pattern(block, LARGE, me);
    word = 7;
    shmem_barrier_all();
    if (me == 0)
        shmem_getmem(block + LARGE, block, LARGE, 1);
}

TEST(small_puts_and_gets)
{
    prepare();
    for (long i = 0; i < REPEATS && me == 0; i++) {
        shmem_long_p(&word, i, 1);
        shmem_quiet();
        CHECK(shmem_long_g(&word, 1) == i);
    }
}

TEST(large_puts_and_gets)
{
    prepare();
    for (long i = 0; i < REPEATS / 10 && me == 0; i++) {
        fill_pattern(block, LARGE, i);
        shmem_putmem(block, block, LARGE, 1);
        shmem_quiet();
        shmem_getmem(block + LARGE, block, LARGE, 1);
        CHECK(has_pattern(block + LARGE, LARGE, i));
    }
}

TEST(large_puts_from_private_memory)
{
    char *private = malloc(LARGE);
    prepare();
    for (long i = 0; i < REPEATS / 10 && me == 0; i++) {
        fill_pattern(private, LARGE, i);
        shmem_putmem(block, private, LARGE, 1);
        shmem_quiet();
    }
    shmem_barrier_all();
    CHECK(me != 1 || has_pattern(block, LARGE, REPEATS / 10 - 1));
    free(private);
}

TEST(stream_of_small_puts)
{
    prepare();
    for (long i = 0; i < 100 * REPEATS && me == 0; i++)
        shmem_long_p((long *)block + i, i, 1);
    shmem_barrier_all();
    for (long i = 0; i < 100 * REPEATS && me == 1; i++)
        CHECK(((long *)block)[i] == i);
}

TEST(atomics)
{
    prepare();
    for (long i = 0; i < REPEATS && me == 0; i++)
        CHECK(shmem_long_atomic_fetch_inc(&word, 1) == 7 + i);
}

TEST(long_collectives)
{
    prepare();
    for (int i = 0; i < REPEATS / 10; i++) {
        shmem_broadcastmem(SHMEM_TEAM_WORLD, block + LARGE, block, LARGE, 0);
        CHECK(has_pattern(block + LARGE, LARGE, 0));
        shmem_long_sum_reduce(SHMEM_TEAM_WORLD, (long *)block, (long *)block, 2 * LARGE / sizeof(long));
        fill_pattern(block, LARGE, me);
    }
}

/* The mock fails the card's fourth operation, after the three that `prepare` makes. */
#define FAILING(name, operation)       \
    TEST(name)                         \
    {                                  \
        prepare();                     \
        if (me == 0) {                 \
            operation;                 \
            CHECK(!"it has failed");   \
        }                              \
    }

FAILING(failed_get, shmem_long_g(&word, 1))
FAILING(failed_get_nbi, (shmem_long_get_nbi(&fetched, &word, 1, 1), shmem_quiet()))
FAILING(failed_put, (shmem_long_p(&word, 1, 1), shmem_quiet()))
FAILING(failed_atomic, shmem_long_atomic_fetch_inc(&word, 1))
