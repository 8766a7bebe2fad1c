/* The smallest whole job, valid as C and as C++. */
#include <shmem.h>
#include <stdio.h>

int main(void)
{
    shmem_init();
    printf("%d of %d\n", shmem_my_pe(), shmem_n_pes());
    shmem_finalize();
    return 0;
}
