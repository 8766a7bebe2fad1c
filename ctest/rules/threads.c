/* SHMEM_THREAD_MULTIPLE: threads of one PE make calls at once and block only themselves. */
#include "harness.h"

enum { THREADS = 3, ROUNDS = 100 };

static long shared_counter, slots[THREADS];

static void communicate(int thread)
{
    for (long round = 1; round <= ROUNDS; round++) {
        shmem_ctx_t ctx;
        CHECK(shmem_ctx_create(round % 2 ? SHMEM_CTX_PRIVATE : 0, &ctx) == 0);
        for (int i = 0; i < 50; i++) {
            shmem_long_atomic_inc(&shared_counter, right);
            shmem_ctx_long_atomic_inc(ctx, &shared_counter, right);
        }
        shmem_ctx_long_p(ctx, &slots[thread], round, right);
        shmem_ctx_destroy(ctx);
        CHECK(shmem_long_g(&slots[thread], right) == round);
    }
}

THREADED_TEST(threads_share_the_default_context_and_make_their_own)
{
    run_threads(THREADS, communicate);
    shmem_barrier_all();
    CHECK(shared_counter == THREADS * ROUNDS * 100);
}

static long lock, released;

static void block_in_wait(void)
{
    shmem_long_wait_until(&released, SHMEM_CMP_NE, 0);
}

static void block_in_malloc(void)
{
    CHECK(shmem_malloc(MIB) != NULL);
}

static void block_on_lock(void)
{
    shmem_set_lock(&lock);
    shmem_clear_lock(&lock);
}

static void (*blocking_call)(void);

/* On PE 0, thread 0 blocks until the peers move, and they move only once thread 1 has got through
 * some calls of its own. */
static void block_or_release(int thread)
{
    if (thread == 0) {
        blocking_call();
        return;
    }
    nap_us(20000);
    communicate(thread);
    for (int pe = 0; pe < npes; pe++)
        shmem_long_atomic_set(&released, 1, pe);
    shmem_quiet();
}

THREADED_TEST(blocked_call_blocks_only_its_thread)
{
    void (*calls[])(void) = {block_in_wait, shmem_barrier_all, block_in_malloc, block_on_lock};
    for (size_t i = 0; i < COUNT_OF(calls); i++) {
        blocking_call = calls[i];
        int holds_lock = blocking_call == block_on_lock && me == 1;
        released = 0;
        if (holds_lock)
            shmem_set_lock(&lock);
        shmem_barrier_all();
        if (me == 0) {
            run_threads(2, block_or_release);
        } else {
            block_in_wait();
            if (holds_lock)
                shmem_clear_lock(&lock);
            blocking_call();
        }
        shmem_barrier_all();
        CHECK(released == 1);
    }
}

/* Sizes on both sides of 56 bytes and of 4 KiB. Results alternate between two buffers, since a
 * dest must be ready on every PE before any enters. */
enum { MOST = 600 };
static const int counts[] = {1, 7, 8, 512, MOST};
static long operands[THREADS][MOST], results[THREADS][2][MOST];

static int fill_operands(int thread, int round)
{
    int count = counts[(round + thread) % COUNT_OF(counts)];
    for (int i = 0; i < count; i++)
        operands[thread][i] = (long)(1 + i + 1000 * round + 1000000 * thread) << me;
    return count;
}

static void check_sums(int thread, int round, int count, long members)
{
    for (int i = 0; i < count; i++)
        CHECK(results[thread][round % 2][i] == (1 + i + 1000 * round + 1000000 * thread) * members);
}

static long *psyncs, work[THREADS][2][MOST + SHMEM_REDUCE_MIN_WRKDATA_SIZE];
static int psyncs_per_thread;

/* Threads 0 and 1 use the very same set, so only pSync tells their calls apart. */
static void reduce_on_own_psyncs(int thread)
{
    int start = thread == 2 && npes > 1, size = npes - start;
    for (int round = 0; round < 2 * ROUNDS && me >= start; round++) {
        long *psync =
            psyncs + (thread * psyncs_per_thread + round % psyncs_per_thread) * SHMEM_SYNC_SIZE;
        int count = fill_operands(thread, round);
        shmem_long_sum_to_all(results[thread][round % 2], operands[thread], count, start, 0, size,
                              work[thread][round % 2], psync);
        check_sums(thread, round, count, ((1l << size) - 1) << start);
    }
}

static void reduce_on_overlapping_sets(int per_thread)
{
    psyncs_per_thread = per_thread;
    psyncs = new_psyncs(THREADS * per_thread);
    run_threads(THREADS, reduce_on_own_psyncs);
}

THREADED_TEST(overlapping_active_sets_run_at_once)
{
    reduce_on_overlapping_sets(2);
}

THREADED_TEST(active_sets_in_use_survive_eviction_by_other_threads)
{
    reduce_on_overlapping_sets(2 * ROUNDS);
}

#if SHMEM_MINOR_VERSION >= 5
static shmem_team_t teams[THREADS];

static void make_teams(void)
{
    for (int i = 0; i < THREADS; i++)
        CHECK(shmem_team_split_strided(SHMEM_TEAM_WORLD, 0, 1, npes, NULL, 0, &teams[i]) == 0);
}

static void reduce_on(shmem_team_t team, int thread, int round)
{
    long members = 0;
    for (int pe = 0; pe < npes; pe++)
        members |= (long)(team != SHMEM_TEAM_SHARED || is_on_my_node(pe)) << pe;
    int count = fill_operands(thread, round);
    CHECK(shmem_long_sum_reduce(team, results[thread][round % 2], operands[thread], count) == 0);
    check_sums(thread, round, count, members);
}

static void reduce_on_own_team(int thread)
{
    for (int round = 0; round < ROUNDS; round++)
        reduce_on(teams[thread], thread, round);
}

THREADED_TEST(collectives_on_different_teams_run_at_once)
{
    make_teams();
    /* On one node these two have the same members, yet are different teams. */
    teams[0] = SHMEM_TEAM_WORLD;
    teams[1] = SHMEM_TEAM_SHARED;
    run_threads(THREADS, reduce_on_own_team);
}

static void split_own_team(int thread)
{
    for (int round = 0; round < ROUNDS / 2; round++) {
        shmem_team_t child;
        CHECK(shmem_team_split_strided(teams[thread], npes - 1, -1, npes, NULL, 0, &child) == 0);
        reduce_on(child, thread, round);
        shmem_team_destroy(child);
    }
}

THREADED_TEST(different_parents_split_at_once)
{
    make_teams();
    run_threads(THREADS, split_own_team);
}
#endif
