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

static int freed_block(void)
{
    void *block = shmem_malloc(64);
    shmem_free(block);
    return !shmem_realloc(block, 1000); // freed_block
}

static int set_past_the_last_pe(void)
{
    static long psync[SHMEM_REDUCE_SYNC_SIZE], source = 1, dest, work[SHMEM_REDUCE_MIN_WRKDATA_SIZE];
    int n_pes = shmem_n_pes();
    if (shmem_my_pe() % 2 != 0)
        return 1;
    shmem_long_sum_to_all(&dest, &source, 1, 0, 1, n_pes, work, psync); // set_past_the_last_pe
    return dest == (n_pes + 1) / 2;
}

static int private_psync(void)
{
    static long source = 1, dest;
    long psync[SHMEM_BARRIER_SYNC_SIZE] = {SHMEM_SYNC_VALUE};
    shmem_barrier(0, 0, shmem_n_pes(), psync); // private_psync
    shmem_long_sum_to_all(&dest, &source, 1, 0, 0, shmem_n_pes(), NULL, NULL);
    return dest == shmem_n_pes();
}

static int misaligned_wait(void)
{
    char *bytes = shmem_calloc(8, 1);
    shmem_char_p(bytes + 2, 1, (shmem_my_pe() + 1) % shmem_n_pes());
    shmem_short_wait_until((short *)(bytes + 1), SHMEM_CMP_NE, 0); // misaligned_wait
    return bytes[2] == 1;
}

static int private_wait(void)
{
    long flag = 1;
    return shmem_long_test(&flag, SHMEM_CMP_EQ, 1); // private_wait
}

#define RUN_IF_NAMED(name)           \
    if (strcmp(argv[1], #name) == 0) \
    puts(name() ? "ok" : "wrong")

int main(int argc, char **argv)
{
    if (argc != 2)
        return 2;
    shmem_init();
    RUN_IF_NAMED(outside_the_set);
    RUN_IF_NAMED(bad_alignment);
    RUN_IF_NAMED(inner_pointer);
    RUN_IF_NAMED(freed_block);
    RUN_IF_NAMED(set_past_the_last_pe);
    RUN_IF_NAMED(private_psync);
    RUN_IF_NAMED(misaligned_wait);
    RUN_IF_NAMED(private_wait);
    shmem_finalize();
    return 0;
}
