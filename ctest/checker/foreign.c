/* Built by another library's compiler. With an argument, the fence is missing. */
#include <shmem.h>

static long data, flag, psync[SHMEM_BARRIER_SYNC_SIZE];

int main(int argc, char **argv)
{
    (void)argv;
    for (int i = 0; i < SHMEM_BARRIER_SYNC_SIZE; i++)
        psync[i] = SHMEM_SYNC_VALUE;
    shmem_init();
    shmem_barrier(0, 0, 2, psync);
    if (shmem_my_pe() == 0) {
        shmem_long_p(&data, 7, 1);
        if (argc == 1)
            shmem_fence();
        shmem_long_p(&flag, 1, 1);
    } else {
        shmem_long_wait_until(&flag, SHMEM_CMP_EQ, 1);
        shmem_long_g(&data, 1);
    }
    shmem_finalize();
    return 0;
}
