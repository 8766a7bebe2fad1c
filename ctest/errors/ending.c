/* Ways to end a job without finalize. endings.sh says what must come of each. */
#include "harness.h"

#include <signal.h>
#include <unistd.h>

static long word, never_set, lock;

static void unreachable(void)
{
    CHECK(!"the job has ended");
}

/* stdout is a pipe, so these lines stay in the buffer until something flushes it. */
static void print_unflushed(void)
{
    printf("PE %d was here\n", me);
    shmem_barrier_all();
}

/* The peers spread over every way of being busy, in the library and out of it. */
static void occupy_all_but_the_last(void)
{
    if (me == npes - 1)
        shmem_set_lock(&lock);
    shmem_barrier_all();
    if (me == npes - 1) {
        nap_us(20000);
        return;
    }
    switch (me % 5) {
    case 0:
        shmem_barrier_all();
        break;
    case 1:
        while (!__atomic_load_n(&never_set, __ATOMIC_RELAXED))
            continue;
        break;
    case 2:
        shmem_long_wait_until(&never_set, SHMEM_CMP_NE, 0);
        break;
    case 3:
        shmem_set_lock(&lock);
        break;
    default:
        for (;;)
            pause();
    }
    unreachable();
}

TEST(all_exit_zero)
{
    print_unflushed();
    exit(0);
}

TEST(one_reads_after_the_rest_exit)
{
    long *block = shmem_malloc(sizeof *block);
    word = *block = me + 1;
    shmem_barrier_all();
    if (me == 0) {
        nap_us(50000);
        CHECK(shmem_long_g(&word, npes - 1) == npes && shmem_long_g(block, npes - 1) == npes);
        puts("read");
    }
    exit(0);
}

TEST(one_exits_zero_and_the_rest_finalize)
{
    print_unflushed();
    if (me == npes - 1)
        exit(0);
}

TEST(all_exit_zero_from_nested_init)
{
    shmem_init();
    print_unflushed();
    exit(0);
}

TEST(one_exits_nonzero)
{
    occupy_all_but_the_last();
    exit(3);
}

TEST(one_exits_nonzero_and_the_rest_zero)
{
    if (me == npes - 1)
        nap_us(20000);
    exit(me == npes - 1 ? 3 : 0);
}

TEST(one_is_killed)
{
    occupy_all_but_the_last();
    raise(SIGKILL);
}

#define ABANDONED(name, call) \
    TEST(name)                \
    {                         \
        if (me == npes - 1)   \
            exit(0);          \
        call;                 \
        unreachable();        \
    }

static long psync[SHMEM_SYNC_SIZE];

static long *initialized_psync(void)
{
    for (int i = 0; i < SHMEM_SYNC_SIZE; i++)
        psync[i] = SHMEM_SYNC_VALUE;
    return psync;
}

ABANDONED(abandoned_barrier_all, shmem_barrier_all())
ABANDONED(abandoned_malloc, word = shmem_malloc(8) != NULL)
ABANDONED(abandoned_active_set, shmem_barrier(0, 0, npes, initialized_psync()))
#if SHMEM_MINOR_VERSION >= 5
ABANDONED(abandoned_reduction, shmem_long_sum_reduce(SHMEM_TEAM_WORLD, &word, &word, 1))
#endif

TEST(abandoned_while_asleep)
{
    if (me == npes - 1) {
        nap_us(100000);
        exit(0);
    }
    shmem_barrier_all();
    unreachable();
}

/* _exit skips the exit handler, so only the launcher can tell that the PE has gone. */
TEST(abandoned_without_exit_handlers)
{
    if (me == npes - 1)
        _exit(0);
    shmem_barrier_all();
    unreachable();
}

TEST(the_rest_carry_on_in_their_own_set)
{
    initialized_psync();
    shmem_barrier_all();
    if (me == npes - 1)
        exit(0);
    for (int round = 0; round < 3; round++) {
        if (me == 0)
            nap_us(30000);
        shmem_barrier(0, 0, npes - 1, psync);
    }
    if (me == 0)
        puts("carried on");
    exit(0);
}

TEST(global_exit_nonzero)
{
    print_unflushed();
    occupy_all_but_the_last();
    shmem_global_exit(7);
}

TEST(global_exit_zero)
{
    print_unflushed();
    occupy_all_but_the_last();
    shmem_global_exit(0);
}

TEST(global_exit_on_every_pe)
{
    shmem_global_exit(10 + me);
}

static void finalize_and_report(void)
{
    shmem_finalize();
    if (me == npes - 1)
        puts("handler ran");
}

TEST(global_exit_with_finalize_in_a_handler)
{
    CHECK(atexit(finalize_and_report) == 0);
    occupy_all_but_the_last();
    shmem_global_exit(7);
}
