/* Shows what completes without its target's processor. The PEs must share a machine. */
#include "harness.h"

#include <signal.h>
#include <unistd.h>

static int is_stopped(long pid)
{
    char path[64], state = 0;
    snprintf(path, sizeof path, "/proc/%ld/stat", pid);
    FILE *file = fopen(path, "r");
    CHECK(file != NULL && fscanf(file, "%*d %*s %c", &state) == 1);
    fclose(file);
    return state == 'T';
}

/* Collective: runs `work` on PE 0 while PE 1 is stopped. It must have been reached before. */
static void while_pe_1_is_stopped(void (*work)(void))
{
    static long pid;
    pid = getpid();
    shmem_barrier_all();
    if (me == 0) {
        long theirs = shmem_long_g(&pid, 1);
        CHECK(kill(theirs, SIGSTOP) == 0);
        while (!is_stopped(theirs))
            nap_us(1000);
        nap_us(50000);
        work();
        CHECK(kill(theirs, SIGCONT) == 0);
    }
    shmem_barrier_all();
}
