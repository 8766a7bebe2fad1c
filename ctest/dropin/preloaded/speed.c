/* Prints the picoseconds that one shmem_long_p and one shmem_long_g take. */
#include "harness.h"

#include <time.h>

enum { BATCHES = 200, CALLS = 10000 };

static long now_ns(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000000000 + now.tv_nsec;
}

/* The best of many short batches, so that a busy machine does not count. */
#define FASTEST(best, call)                         \
    for (int batch = 0; batch < BATCHES; batch++) { \
        long start = now_ns();                      \
        for (long i = 1; i <= CALLS; i++)           \
            call;                                   \
        shmem_quiet();                              \
        long took = now_ns() - start;               \
        best = batch && best < took ? best : took;  \
    }

TEST(scalars)
{
    long *word = shmem_calloc(1, sizeof *word), put = 0, get = 0, sum = 0;
    shmem_barrier_all();
    if (me == 0) {
        FASTEST(put, shmem_long_p(word, i, 1))
        FASTEST(get, sum += shmem_long_g(word, 1))
        CHECK(sum == (long)BATCHES * CALLS * CALLS);
        printf("%ld %ld\n", put * 1000 / CALLS, get * 1000 / CALLS);
    }
    shmem_barrier_all();
}
