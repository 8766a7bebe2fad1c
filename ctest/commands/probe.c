/* Reports what a PE finds around it, for the scripts to judge. */
#include "harness.h"

#include <sched.h>
#include <signal.h>
#include <unistd.h>

TEST(identity)
{
    printf("%d of %d\n", me, npes);
}

/* PE 0 reads last, so another PE that shared its stdin would take the line. */
TEST(first_line)
{
    char line[64];
    if (me == 0)
        shmem_barrier_all();
    printf("%d: %s", me, fgets(line, sizeof line, stdin) ? line : "nothing\n");
    if (me != 0)
        shmem_barrier_all();
}

TEST(cpus)
{
    cpu_set_t allowed;
    CHECK(sched_getaffinity(0, sizeof allowed, &allowed) == 0);
    for (int cpu = 0; cpu < CPU_SETSIZE; cpu++)
        if (CPU_ISSET(cpu, &allowed))
            printf("%d %d\n", me, cpu);
    fflush(stdout);
}

TEST(terminate_last)
{
    if (me == npes - 1)
        raise(SIGTERM);
    shmem_barrier_all();
}

TEST(sleep_forever)
{
    shmem_barrier_all();
    if (me == 0)
        CHECK(puts("asleep") >= 0 && fflush(stdout) == 0);
    for (;;)
        pause();
}

TEST(start_a_program)
{
    if (me == npes - 1)
        CHECK(system("./probe identity") == 0);
}

/* A bad setting may end the job or fail the call; either way the status is nonzero. */
RAW_TEST(allocate)
{
    int provided;
    if (shmem_init_thread(SHMEM_THREAD_SINGLE, &provided) != 0)
        exit(1);
    find_neighbours();
    const char *text = getenv("PROBE_BYTES");
    size_t size = text ? strtoull(text, NULL, 10) : 1;
    CHECK(is_symmetric(shmem_malloc(size), size));
    shmem_finalize();
}
