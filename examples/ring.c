/* Each PE writes its number into its right-hand neighbour's memory.
 *
 *     oshcc ring.c -o ring && oshrun -n 4 ./ring
 */
#include <shmem.h>
#include <stdio.h>

static int received; /* Globals are symmetric: every PE has one, and can reach the others'. */

int main(void)
{
    shmem_init();
    int me = shmem_my_pe();
    shmem_p(&received, me, (me + 1) % shmem_n_pes());
    shmem_barrier_all(); /* completes the puts */
    printf("PE %d heard from PE %d\n", me, received);
    shmem_finalize();
    return 0;
}
