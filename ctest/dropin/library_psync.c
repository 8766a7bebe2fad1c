/* With LIBRARY, a shared library that keeps its own pSync and pWrk. Otherwise its user, which prints
 * the sum of the PEs' numbers. */
#include <pthread.h>
#include <shmem.h>
#include <stdio.h>

void sum(long *dest, const long *source, int which);

#ifdef LIBRARY
void sum(long *dest, const long *source, int which)
{
    static long psync[2][2][SHMEM_REDUCE_SYNC_SIZE], work[2][SHMEM_REDUCE_MIN_WRKDATA_SIZE];
    shmem_long_sum_to_all(dest, source, 1, 0, 0, shmem_n_pes(), work[which], psync[which][0]);
    shmem_barrier(0, 0, shmem_n_pes(), psync[which][1]);
}
#else
static long sources[2], sums[2];

/* Two threads at once, which only their pSyncs tell apart. */
static void *repeat(void *source)
{
    long which = (long *)source - sources;
    for (int i = 0; i < 100; i++)
        sum(&sums[which], source, which);
    return NULL;
}

int main(void)
{
    pthread_t thread;
    shmem_init_thread(SHMEM_THREAD_MULTIPLE, NULL);
    sources[0] = shmem_my_pe();
    sources[1] = 10 * shmem_my_pe();
    pthread_create(&thread, NULL, repeat, &sources[1]);
    repeat(&sources[0]);
    pthread_join(thread, NULL);
    printf("%ld %ld\n", sums[0], sums[1]);
    shmem_finalize();
    return 0;
}
#endif
