/* Built several ways. SWAPPED moves the variables but keeps every size; ROLE changes only code. */
#include <shmem.h>
#include <stdio.h>

#ifdef SWAPPED
long second = 1, first = 1;
#else
long first = 1, second = 1;
#endif

int main(void)
{
    shmem_init();
    shmem_long_p(&first, 7, (shmem_my_pe() + 1) % shmem_n_pes());
    shmem_barrier_all();
#ifdef ROLE
    for (volatile int i = 0; i < 3; i++)
        shmem_my_pe();
#endif
    printf("%ld %ld\n", first, second);
    shmem_finalize();
    return 0;
}
