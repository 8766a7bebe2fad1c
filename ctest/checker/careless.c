/* Makes three mistakes, each many times and on every PE, and otherwise works. The argument says how
 * it ends. */
#include <shmem.h>
#include <stdio.h>
#include <string.h>

static long word, pair[2], padding[2];

static void overrun(long *copy, int pe)
{
    shmem_long_get(copy, pair, 3, pe); // bounds
}

int main(int argc, char **argv)
{
    const char *ending = argc > 1 ? argv[1] : "finalize";
    long copy[4];
    shmem_init();
    int me = shmem_my_pe();
    for (int round = 0; round < 100; round++) {
        shmem_long_p(&word, me, 0); // race
        shmem_barrier_all();
        overrun(copy, me);
        shmem_long_get(copy, (long *)((char *)padding + 1), 1, me); // alignment
        shmem_barrier_all();
    }
    puts("done");
    fflush(stdout);
    shmem_barrier_all();
    if (strcmp(ending, "global_exit") == 0 && me == 1)
        shmem_global_exit(0);
    if (strcmp(ending, "deadlock") == 0 || strcmp(ending, "global_exit") == 0)
        shmem_long_wait_until(&pair[0], SHMEM_CMP_EQ, 1);
    if (strcmp(ending, "return") != 0)
        shmem_finalize();
    return strcmp(ending, "fail") == 0 ? 7 : 0;
}
