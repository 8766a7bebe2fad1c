/* A static program's child must get globals of its own. */
#include <shmem.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

static volatile int value = 1;

int main(void)
{
    int status = -1;
    shmem_init();
    if (fork() == 0) {
        value = 2;
        _exit(0);
    }
    wait(&status);
    shmem_barrier_all();
    int peers = shmem_int_g((const int *)&value, 1 - shmem_my_pe());
    printf("status %d, value %d, peer's %d\n", status, value, peers);
    shmem_finalize();
    return 0;
}
