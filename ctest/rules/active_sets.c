/* The deprecated collectives, which name their PEs by start, log2 stride and size. */
#include "harness.h"

/* The library caches 320 active sets; this many pSyncs make it evict. */
enum { PSYNCS = 600 };

static int is_restored(const long *psync)
{
    for (int i = 0; i < SHMEM_SYNC_SIZE; i++)
        if (psync[i] != SHMEM_SYNC_VALUE)
            return 0;
    return 1;
}

TEST(broadcast_skips_the_roots_dest_and_counts_the_root_in_the_set)
{
    const size_t counts[] = {1, 7, 8, 512, 513, 200000};
    int start = npes > 1, size = npes - start;
    long *psync = new_psyncs(1);
    int64_t *dest = shmem_malloc(8 * counts[5]), *source = shmem_malloc(8 * counts[5]);
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        int root = i % size;
        memset(dest, GUARD, 8 * counts[i]);
        fill_pattern(source, 8 * counts[i], me);
        shmem_barrier_all();
        if (me >= start)
            shmem_broadcast64(dest, source, counts[i], root, start, 0, size, psync);
        if (me < start || me == start + root)
            CHECK(all_bytes_are(dest, 8 * counts[i], GUARD));
        else
            CHECK(has_pattern(dest, 8 * counts[i], start + root));
        CHECK(is_restored(psync));
    }
}

TEST(reduction_needs_only_the_smallest_pwrk)
{
    const int counts[] = {1, 14, 15, 1024, 1025, 300001};
    long *psync = new_psyncs(1);
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        int count = counts[i], least = SHMEM_REDUCE_MIN_WRKDATA_SIZE;
        int work_count = count / 2 + 1 > least ? count / 2 + 1 : least;
        int *work = shmem_malloc((work_count + 16) * sizeof *work);
        int *values = shmem_malloc(count * sizeof *values);
        memset(work + work_count, GUARD, 16 * sizeof *work);
        for (int k = 0; k < count; k++)
            values[k] = k + me;
        shmem_int_sum_to_all(values, values, count, 0, 0, npes, work, psync);
        for (int k = 0; k < count; k++)
            CHECK(values[k] == k * npes + npes * (npes - 1) / 2);
        CHECK(all_bytes_are(work + work_count, 16 * sizeof *work, GUARD) && is_restored(psync));
        shmem_free(values);
        shmem_free(work);
    }
}

TEST(barrier_and_sync_reuse_their_psync_at_once)
{
    static long reached;
    long *psync = new_psyncs(1);
    for (long round = 1; round <= 500; round++) {
        shmem_long_atomic_set(&reached, round, right);
        if (round % 2) {
            shmem_barrier(0, 0, npes, psync);
        } else {
            shmem_quiet();
            shmem_sync(0, 0, npes, psync);
        }
        long seen = shmem_long_atomic_fetch(&reached, me);
        CHECK(seen == round || seen == round + 1);
    }
    shmem_barrier_all();
    CHECK(is_restored(psync));
}

/* PEs belong to different numbers of the sets, so they evict different entries, and the second
 * pass meets sets that some members remember and others do not. */
TEST(hundreds_of_sets_run_in_a_row)
{
    static long results[PSYNCS], work[2][SHMEM_REDUCE_MIN_WRKDATA_SIZE + 1], operand;
    long *psyncs = new_psyncs(PSYNCS);
    for (int pass = 0; pass < 3; pass++) {
        for (int step = 0; step < PSYNCS; step++) {
            int i = pass == 1 ? PSYNCS - 1 - step : step;
            uint64_t random = sample(i);
            int start = random % npes, log_stride = (random >> 8) % 3, stride = 1 << log_stride;
            int size = 1 + (random >> 16) % ((npes - 1 - start) / stride + 1);
            long members = 0;
            for (int k = 0; k < size; k++)
                members |= 1l << (start + k * stride);
            if (!(members >> me & 1))
                continue;
            operand = (long)(i + pass + 1) << me;
            shmem_long_sum_to_all(&results[i], &operand, 1, start, log_stride, size, work[i % 2],
                                  psyncs + i * SHMEM_SYNC_SIZE);
            CHECK(results[i] == (i + pass + 1) * members);
        }
        shmem_barrier_all();
    }
}

/* PE 0 churns through its cache alone, while the others wait for it in a set that it has used. */
TEST(set_survives_eviction_on_one_member)
{
    static long gathered[MAX_PES], mine;
    long *psyncs = new_psyncs(PSYNCS), *common = new_psyncs(1);
    for (int round = 0; round < 4; round++) {
        for (int i = 0; i < PSYNCS && me == 0; i++)
            shmem_barrier(0, 0, 1, psyncs + i * SHMEM_SYNC_SIZE);
        for (int i = 0; i < PSYNCS && me < 2 && npes > 1; i++)
            shmem_barrier(0, 0, 2, psyncs + (PSYNCS - 1 - i) * SHMEM_SYNC_SIZE);
        mine = 100 * round + me;
        shmem_fcollect64(gathered, &mine, 1, 0, 0, npes, common);
        for (int pe = 0; pe < npes; pe++)
            CHECK(gathered[pe] == 100 * round + pe);
        shmem_barrier_all();
    }
}

/* The root leaves each small broadcast early, and may want to evict one that is still unread. */
TEST(hundreds_of_broadcasts_outrun_a_late_member)
{
    static long results[PSYNCS], value;
    long *psyncs = new_psyncs(PSYNCS);
    if (me == npes - 1)
        nap_us(30000);
    for (int i = 0; i < PSYNCS; i++) {
        value = i + 1;
        shmem_broadcast64(&results[i], &value, 1, 0, 0, 0, npes, psyncs + i * SHMEM_SYNC_SIZE);
        CHECK(results[i] == (me == 0 ? 0 : i + 1));
    }
}
