/* A job that stays put until the file named by its argument exists. PE 0 holds the others up. */
#include <shmem.h>
#include <unistd.h>

static long flag, lock;

int main(int argc, char **argv)
{
    shmem_init();
    int me = shmem_my_pe();
    if (me == 0)
        shmem_set_lock(&lock);
    shmem_barrier_all();
    if (me == 0) {
        while (argc > 1 && access(argv[1], F_OK) != 0)
            usleep(10000);
        shmem_long_atomic_set(&flag, 5, 1);
        shmem_clear_lock(&lock);
    } else if (me == 1) {
        shmem_long_wait_until(&flag, SHMEM_CMP_GT, 4); // the flag
    } else if (me == 2) {
        shmem_set_lock(&lock); // the lock
        shmem_clear_lock(&lock);
    }
    shmem_barrier_all(); // the barrier
    shmem_finalize();
    return 0;
}
