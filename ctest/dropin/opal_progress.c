/* Polls a flag as some programs written for Open MPI do, with one of its internal routines. */
#include <shmem.h>
#include <stdio.h>

void opal_progress(void);

int main(void)
{
    static volatile int flag;
    shmem_init();
    shmem_int_p((int *)&flag, 1, (shmem_my_pe() + 1) % shmem_n_pes());
    for (int calls = 0; calls < 100000 || !flag; calls++)
        opal_progress();
    puts("ok");
    shmem_finalize();
    return 0;
}
