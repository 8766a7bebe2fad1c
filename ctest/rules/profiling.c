/* A profiler replaces shmem_ names and reaches the library through the pshmem_ ones. */
#include "harness.h"

#include <pshmem.h>

static struct {
    int barriers, quiets, allocations, puts;
} calls;

void shmem_barrier_all(void)
{
    calls.barriers++;
    pshmem_barrier_all();
}

void shmem_quiet(void)
{
    calls.quiets++;
    pshmem_quiet();
}

void *shmem_malloc(size_t size)
{
    calls.allocations++;
    return pshmem_malloc(size);
}

void shmem_long_put(long *dest, const long *source, size_t count, int pe)
{
    calls.puts++;
    pshmem_long_put(dest, source, count, pe);
}

/* The counts are exact, so the library must not call a replaceable name from inside. */
RAW_TEST(interposer_sees_the_programs_calls_and_no_others)
{
    static long lock;
    shmem_init();
    find_neighbours();
    long *block = shmem_malloc(2 * sizeof *block), value = me;
    shmem_long_put(&block[0], &value, 1, right);
    shmem_put(&block[1], &value, 1, right);
    shmem_set_lock(&lock);
    shmem_clear_lock(&lock);
    shmem_barrier_all();
    CHECK(block[0] == left && block[1] == left);
    shmem_free(shmem_calloc(1, 8));
    shmem_free(shmalloc(8));
    shmem_finalize();
    CHECK(calls.barriers == 1 && calls.quiets == 0 && calls.allocations == 1 && calls.puts == 2);
}
