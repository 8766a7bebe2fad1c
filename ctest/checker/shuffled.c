/* Prints the order in which a PE's unordered swaps reached their target. */
#include <shmem.h>
#include <stdio.h>

enum { SWAPS = 24 };

int main(void)
{
    static long word;
    long before[SWAPS];
    shmem_init();
    for (long i = 0; i < SWAPS; i++)
        shmem_atomic_swap_nbi(&before[i], &word, i + 1, 0);
    shmem_quiet();
    for (int i = 0; i < SWAPS; i++)
        printf("%ld%c", before[i], i + 1 < SWAPS ? ' ' : '\n');
    shmem_long_p(&word, 0, 0);
    shmem_p(&word, 1, 0); // the race
    shmem_finalize();
    return 0;
}
