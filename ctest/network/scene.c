/* Jobs for the scripts to judge. */
#include "harness.h"

#include <unistd.h>

static long word, never_set;

TEST(place)
{
    char host[256];
    const char *setting = getenv("SHMEM_PASSED"), *given = getenv("GIVEN");
    CHECK(gethostname(host, sizeof host) == 0);
    CHECK(is_symmetric(&word, sizeof word));
    printf("%d on %s with %d", me, host, shmem_team_n_pes(SHMEM_TEAM_SHARED));
    if (setting || given)
        printf(" [%s] [%s]", setting ? setting : "", given ? given : "");
    puts("");
}

static void connect_to_all(void)
{
    for (int pe = 0; pe < npes; pe++)
        shmem_long_atomic_inc(&word, pe);
    shmem_barrier_all();
}

/* The last PE runs the command in FAULT, for which $PPID is that PE. */
static void strike(void)
{
    connect_to_all();
    nap_us(100000);
    if (me == npes - 1)
        CHECK(system(getenv("FAULT")) == 0);
}

TEST(fault_during_barriers)
{
    strike();
    for (;;)
        shmem_barrier_all();
}

TEST(fault_during_gets)
{
    strike();
    for (;;)
        shmem_long_g(&word, npes - 1 - me);
}

TEST(fault_during_puts)
{
    strike();
    for (;;)
        shmem_long_p(&word, 1, npes - 1 - me);
}

/* Nothing is in flight, so no operation can fail. */
TEST(fault_during_a_wait)
{
    strike();
    shmem_long_wait_until(&never_set, SHMEM_CMP_NE, 0);
    CHECK(!"the job has ended");
}

TEST(last_is_three_seconds_late)
{
    connect_to_all();
    if (me == npes - 1)
        nap_us(3000000);
    shmem_barrier_all();
}

/* These run at more PEs than the harness allows. Each does its operation REPEATS times. */
#define REPEATED(name, call)                              \
    RAW_TEST(name)                                        \
    {                                                     \
        shmem_init();                                     \
        me = shmem_my_pe();                               \
        npes = shmem_n_pes();                             \
        for (int i = 0; i < number_in("REPEATS"); i++)    \
            call;                                         \
        shmem_finalize();                                 \
    }

static long sources[2], results[2];

static void broadcast(int round)
{
    int turn = round % 2;
    sources[turn] = round + me;
    CHECK(shmem_long_broadcast(SHMEM_TEAM_WORLD, &results[turn], &sources[turn], 1, 0) == 0);
    CHECK(results[turn] == round);
}

static void reduce(int round)
{
    int turn = round % 2;
    sources[turn] = round + me;
    CHECK(shmem_long_sum_reduce(SHMEM_TEAM_WORLD, &results[turn], &sources[turn], 1) == 0);
    CHECK(results[turn] == (long)npes * round + npes * (npes - 1) / 2);
}

static void exchange(int round)
{
    static long *source, *dest;
    if (!source)
        source = shmem_malloc(2 * npes * sizeof *source), dest = source + npes;
    for (int pe = 0; pe < npes; pe++)
        source[pe] = (long)me * npes + pe + round;
    CHECK(shmem_long_alltoall(SHMEM_TEAM_WORLD, dest, source, 1) == 0);
    for (int pe = 0; pe < npes; pe++)
        CHECK(dest[pe] == (long)pe * npes + me + round);
}

static void collect(int round)
{
    static long *dest;
    dest = dest ? dest : shmem_malloc(npes * sizeof *dest);
    sources[0] = round + me;
    CHECK(shmem_long_collect(SHMEM_TEAM_WORLD, dest, sources, 1) == 0);
    for (int pe = 0; pe < npes; pe++)
        CHECK(dest[pe] == round + pe);
    shmem_sync_all();
}

REPEATED(collect, collect(i))
REPEATED(all_to_all, exchange(i))
REPEATED(each_collective, (shmem_barrier_all(), broadcast(i), reduce(i), exchange(i)))
REPEATED(barrier, shmem_barrier_all())
REPEATED(broadcast, broadcast(i))
REPEATED(reduction, reduce(i))
REPEATED(small_puts, shmem_long_p(&word, i, (me + 1) % npes))
