/* What contexts and collectives owe a job that spans nodes. */
#include "stopped.h"

#include <math.h>
#include <sys/resource.h>

enum { THREADS = 4, MANY_CONTEXTS = 40 };

static long flag, words[MANY_CONTEXTS];

static shmem_ctx_t new_context(long options)
{
    shmem_ctx_t context;
    CHECK(shmem_ctx_create(options, &context) == 0);
    return context;
}

static shmem_ctx_t blocked, unblocked;

static void quiet_all_but_the_blocked(void)
{
    shmem_ctx_long_p(blocked, &words[0], 2, 1);
    shmem_ctx_long_p(unblocked, &words[1], 2, 2);
    shmem_ctx_quiet(unblocked);
    shmem_quiet();
    CHECK(shmem_long_g(&words[1], 2) == 2);
}

TEST(quiet_waits_for_its_own_context_alone)
{
    blocked = new_context(0), unblocked = new_context(SHMEM_CTX_PRIVATE);
    shmem_ctx_long_g(blocked, &flag, right);
    while_pe_1_is_stopped(quiet_all_but_the_blocked);
    shmem_ctx_destroy(blocked);
    shmem_barrier_all();
    CHECK(me != 1 || words[0] == 2);
}

static char *block;
static uint64_t signal_word;

static void signal_without_waiting(void)
{
    fill_pattern(block, MIB, 7);
    shmem_putmem_signal_nbi(block + MIB, block, MIB, &signal_word, 1, SHMEM_SIGNAL_SET, 1);
}

TEST(put_signal_nbi_does_not_wait_for_its_target)
{
    block = shmem_calloc(2, MIB);
    shmem_getmem(block, block + MIB, MIB, right);
    while_pe_1_is_stopped(signal_without_waiting);
    CHECK(me != 1 || (signal_word == 1 && has_pattern(block + MIB, MIB, 7)));
}

TEST(more_contexts_than_lanes_each_complete_their_own)
{
    shmem_ctx_t contexts[MANY_CONTEXTS];
    for (long round = 1; round <= 2; round++) {
        for (int i = 0; i < MANY_CONTEXTS; i++) {
            contexts[i] = new_context(i % 2 ? SHMEM_CTX_PRIVATE : 0);
            shmem_ctx_long_p(contexts[i], &words[i], round * i, right);
        }
        for (int i = 0; i < MANY_CONTEXTS; i++) {
            shmem_ctx_destroy(contexts[i]);
            CHECK(shmem_long_g(&words[i], right) == round * i);
        }
        shmem_barrier_all();
    }
}

/* Long enough runs that each lane's lock is biased, with pauses in which the bias is taken away. */
static void stream_and_pause(int thread)
{
    shmem_ctx_t context = thread == 0 ? SHMEM_CTX_DEFAULT : new_context(SHMEM_CTX_PRIVATE);
    for (long round = 1; round <= 10; round++) {
        for (int i = 0; i < 3000; i++)
            shmem_ctx_long_atomic_inc(i % 1500 == 0 ? SHMEM_CTX_DEFAULT : context, &words[thread], right);
        /* No call sends the last batch. */
        while (__atomic_load_n(&words[thread], __ATOMIC_ACQUIRE) < round * 3000)
            nap_us(100);
    }
    if (thread != 0)
        shmem_ctx_destroy(context);
}

THREADED_TEST(batches_leave_a_private_context_with_no_later_call)
{
    run_threads(THREADS, stream_and_pause);
    shmem_barrier_all();
    for (int thread = 0; thread < THREADS; thread++)
        CHECK(words[thread] == 30000);
}

TEST(test_loop_sends_batches_and_sees_arrivals)
{
    for (long round = 1; round <= 50; round++) {
        shmem_long_p(&flag, round, right);
        while (!shmem_long_test(&flag, SHMEM_CMP_GE, round))
            ;
        shmem_barrier_all();
    }
}

static size_t peak_bytes(void)
{
    struct rusage usage;
    CHECK(getrusage(RUSAGE_SELF, &usage) == 0);
    return (size_t)usage.ru_maxrss * KIB;
}

/* Data flows one way in these, so nothing else would hold back the first PE. */
TEST(slow_pe_is_not_flooded_by_scans_or_broadcasts)
{
    enum { COUNT = 16 * KIB, TURNS = 300 };
    long *source = shmem_calloc(2 * COUNT, sizeof(long)), *dest = source + COUNT;
    memset(source, 0, 2 * COUNT * sizeof(long));
    size_t before = peak_bytes();
    for (int is_scan = 0; is_scan <= 1; is_scan++) {
        if (me == npes - 1)
            nap_us(500000);
        for (long turn = 0; turn < TURNS; turn++) {
            source[0] = turn;
            if (is_scan)
                shmem_long_sum_inscan(SHMEM_TEAM_WORLD, dest, source, COUNT);
            else
                shmem_long_broadcast(SHMEM_TEAM_WORLD, dest, source, COUNT, 0);
            CHECK(dest[0] == turn * (is_scan ? me + 1 : 1));
        }
    }
    CHECK(peak_bytes() - before < 16 * MIB);
}

TEST(extremes_pass_over_a_nan_wherever_it_is)
{
    static double source[2], result[2];
    for (int holder = 0; holder < npes; holder++) {
        source[0] = source[1] = me == holder ? NAN : me;
        shmem_double_max_reduce(SHMEM_TEAM_WORLD, &result[0], &source[0], 1);
        shmem_double_min_reduce(SHMEM_TEAM_WORLD, &result[1], &source[1], 1);
        CHECK(result[0] == npes - 1 - (holder == npes - 1) && result[1] == (holder == 0));
    }
}

/* Sizes on each side of every change of algorithm between nodes. */
static const size_t counts[] = {0, 1, 127, 600, 2100, 9000, 25000, 50001, 170003};

static long value_at(int pe, size_t index, size_t count)
{
    return (long)(index * 31 + count) * (pe + 1);
}

static void fill(long *source, size_t length, size_t count)
{
    for (size_t i = 0; i < length; i++)
        source[i] = value_at(me, i, count);
}

TEST(collectives_of_every_size_agree_with_arithmetic)
{
    size_t most = counts[COUNT_OF(counts) - 1] * npes;
    long *source = shmem_malloc(most * sizeof(long)), *dest = shmem_malloc(most * sizeof(long));
    for (size_t c = 0; c < COUNT_OF(counts); c++) {
        size_t count = counts[c];
        int root = c % npes;
        fill(source, count * npes, count);
        shmem_long_broadcast(SHMEM_TEAM_WORLD, dest, source, count, root);
        for (size_t i = 0; i < count; i++)
            CHECK(dest[i] == value_at(root, i, count));
        shmem_long_fcollect(SHMEM_TEAM_WORLD, dest, source, count);
        for (size_t i = 0; i < count * npes; i++)
            CHECK(dest[i] == value_at(i / count, i % count, count));
        shmem_long_collect(SHMEM_TEAM_WORLD, dest, source, count >> me);
        for (size_t pe = 0, at = 0; pe < (size_t)npes; pe++)
            for (size_t i = 0; i < count >> pe; i++)
                CHECK(dest[at++] == value_at(pe, i, count));
        shmem_long_alltoall(SHMEM_TEAM_WORLD, dest, source, count);
        for (size_t i = 0; i < count * npes; i++)
            CHECK(dest[i] == value_at(i / count, me * count + i % count, count));
        shmem_long_sum_exscan(SHMEM_TEAM_WORLD, dest, source, count);
        for (size_t i = 0; i < count; i++)
            CHECK(dest[i] == value_at(0, i, count) * me * (me + 1) / 2);
        shmem_long_sum_inscan(SHMEM_TEAM_WORLD, dest, source, count);
        for (size_t i = 0; i < count; i++)
            CHECK(dest[i] == value_at(0, i, count) * (me + 1) * (me + 2) / 2);
        shmem_long_sum_reduce(SHMEM_TEAM_WORLD, dest, source, count);
        shmem_long_sum_reduce(SHMEM_TEAM_WORLD, source, source, count);
        for (size_t i = 0; i < count; i++)
            CHECK(dest[i] == value_at(0, i, count) * npes * (npes + 1) / 2 && source[i] == dest[i]);
    }
}
