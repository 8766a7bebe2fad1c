/* Does one thing that the standard leaves undefined and Open MPI lets pass. Each PE prints "ok" if
 * it got what Open MPI gives. */
#include <shmem.h>
#include <stdio.h>
#include <string.h>

static int outside_the_set(void)
{
    static long psync[6][SHMEM_SYNC_SIZE], source = 1, dest[6], work[SHMEM_REDUCE_MIN_WRKDATA_SIZE];
    for (int i = 0; i < 6 * SHMEM_SYNC_SIZE; i++)
        psync[i / SHMEM_SYNC_SIZE][i % SHMEM_SYNC_SIZE] = SHMEM_SYNC_VALUE;
    shmem_barrier_all();
    shmem_long_sum_to_all(&dest[0], &source, 1, 0, 0, 1, work, psync[0]); // outside_the_set
    shmem_collect64(&dest[1], &source, 1, 0, 0, 1, psync[1]);
    shmem_fcollect64(&dest[2], &source, 1, 0, 0, 1, psync[2]);
    shmem_alltoall64(&dest[3], &source, 1, 0, 0, 1, psync[3]);
    shmem_broadcast64(&dest[4], &source, 1, 0, 0, 0, 1, psync[4]);
    shmem_barrier(0, 0, 1, psync[5]);
    return dest[0] + dest[1] + dest[2] + dest[3] + dest[4] == (shmem_my_pe() == 0 ? 4 : 0);
}

static int bad_alignment(void)
{
    return !shmem_align(0, 64) && !shmem_align(3, 64) && !shmem_align(24, 64); // bad_alignment
}

static int inner_pointer(void)
{
    long *block = shmem_malloc(8 * sizeof *block);
    block[1] = 7;
    shmem_free(block + 1); // inner_pointer
    void *moved = shmem_realloc(block + 1, 1000);
    long *next = shmem_calloc(8, sizeof *next);
    return !moved && next != block && block[1] == 7;
}

int main(int argc, char **argv)
{
    shmem_init();
    const char *name = argc > 1 ? argv[1] : "";
    int is_ok = strcmp(name, "outside_the_set") == 0 ? outside_the_set()
                : strcmp(name, "bad_alignment") == 0 ? bad_alignment()
                                                     : inner_pointer();
    puts(is_ok ? "ok" : "wrong");
    shmem_finalize();
    return 0;
}
