/* Programs for the scripts here. */
#include "harness.h"

#include <dlfcn.h>
#include <pthread.h>
#include <sys/prctl.h>
#include <unistd.h>

static long word;

static void say_how_globals_are_reached(void)
{
    long *block = shmem_calloc(1, sizeof *block);
    shmem_long_p(&word, me + 1, right);
    shmem_long_p(block, me + 1, right);
    shmem_barrier_all();
    CHECK(word == left + 1 && *block == left + 1 && shmem_ptr(block, right));
    puts(shmem_ptr(&word, right) ? "mapped" : "private");
}

TEST(reach) { say_how_globals_are_reached(); }

/* /proc then hides this process's descriptors from those without privilege. */
RAW_TEST(reach_undumpable)
{
    CHECK(prctl(PR_SET_DUMPABLE, 0) == 0);
    shmem_init();
    find_neighbours();
    say_how_globals_are_reached();
    shmem_finalize();
}

static void fork_with_early_handlers(void)
{
    static int steps;
    steps = 0;
    *(int **)dlsym(RTLD_DEFAULT, "fork_steps") = &steps;
    pid_t child = fork();
    if (child == 0)
        _exit(steps == 101 ? 0 : 1);
    CHECK(status_of(child) == 0 && steps == 11);
}

RAW_TEST(forks)
{
    fork_with_early_handlers();
    shmem_init();
    fork_with_early_handlers();
    shmem_finalize();
    fork_with_early_handlers();
}

static void *only_fork(void *unused)
{
    if (fork() == 0)
        _exit(0);
    return unused;
}

TEST(fork_on_a_global_stack)
{
    static _Alignas(64) char stack[MIB];
    pthread_attr_t attributes;
    pthread_t thread;
    CHECK(pthread_attr_init(&attributes) == 0 && pthread_attr_setstack(&attributes, stack, MIB) == 0);
    CHECK(me != 0 || (pthread_create(&thread, &attributes, only_fork, NULL) == 0 && pthread_join(thread, NULL) == 0));
    shmem_barrier_all();
}

/* The last PE passes $OTHER where the rest pass $USUAL. */
TEST(differ)
{
    const char *what = getenv("WHAT");
    long value = number_in(me == npes - 1 ? "OTHER" : "USUAL");
    long *source = shmem_calloc(npes * 8192, sizeof(long)), *dest = shmem_calloc(npes * 8192, sizeof(long));
    CHECK(what != NULL);
    if (strcmp(what, "root") == 0)
        shmem_long_broadcast(SHMEM_TEAM_WORLD, dest, source, 1, (int)value);
    else if (strcmp(what, "broadcast") == 0)
        shmem_long_broadcast(SHMEM_TEAM_WORLD, dest, source, value, 0);
    else if (strcmp(what, "reduce") == 0)
        shmem_long_sum_reduce(SHMEM_TEAM_WORLD, dest, source, value);
    else if (strcmp(what, "scan") == 0)
        shmem_long_sum_inscan(SHMEM_TEAM_WORLD, dest, source, value);
    else if (strcmp(what, "fcollect") == 0)
        shmem_long_fcollect(SHMEM_TEAM_WORLD, dest, source, value);
    else
        shmem_long_alltoall(SHMEM_TEAM_WORLD, dest, source, value);
}
