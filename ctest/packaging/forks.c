/* A static program's child gets globals of its own only if the link had the right flags. */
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
    /* Without the flags, a peer's globals cannot be mapped. */
    int is_mapped = shmem_ptr((const void *)&value, 1 - shmem_my_pe()) != NULL;
    printf("status %d, value %d, mapped %d\n", status, value, is_mapped);
    shmem_finalize();
    return 0;
}
