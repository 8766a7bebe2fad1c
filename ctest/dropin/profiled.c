/* Makes a known number of the calls that profiler.c counts, and others that could be built on them. */
#include <shmem.h>

int main(void)
{
    static long lock;
    static long double wide;
    shmem_init();
    int right = (shmem_my_pe() + 1) % shmem_n_pes();
    long *word = shmem_malloc(sizeof *word);
    *word = 0;
    shmem_barrier_all();
    shmem_longdouble_p(&wide, 1.5, right);
    shmem_quiet();
    shmem_long_p(word, 1, right);
    shmem_long_wait_until(word, SHMEM_CMP_EQ, 1);

    shmem_set_lock(&lock);
    shmem_clear_lock(&lock);
    shmem_free(shmem_calloc(1, 8));
    shfree(shmalloc(8));
    int arrived = *word == 1 && wide == 1.5;
    shmem_finalize();
    return !arrived;
}
