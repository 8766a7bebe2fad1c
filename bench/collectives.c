/* Rows for the collectives that move data, over all PEs.
 *
 * A PE may enter the next call while another is still in this one, so calls
 * with no barrier between them alternate between the two halves of dest. */
#include "bench.h"

#include <string.h>

#define LONGEST_SUM MIB
#define BLOCK (4 * KIB) /* the limit's running sum stays in the first-level cache */

static void sum(long turn, int count)
{
    /* Static arrays would be slow in libraries that share only the heap. */
    static long *work[2];
    if (!work[0])
        for (int i = 0; i < 2; i++)
            work[i] = symmetric_longs(LONGEST_SUM / 2 + SHMEM_REDUCE_MIN_WRKDATA_SIZE + 1);
    size_t half = (size_t)turn % 2;
    shmem_long_sum_to_all(dest + half * len, source, count, 0, 0, n_pes, work[half], psync[half]);
}

/* The sum of pattern(pe, i) over all PEs. */
static long pattern_sum(size_t i) { return (pattern(0, i) + pattern(n_pes - 1, i)) * n_pes / 2; }

static bool sum_one_run(long n)
{
    bool right = true;
    for (long i = 0; i < n; i++) {
        source[0] = pattern(me, (size_t)i);
        sum(i, 1);
        right &= dest[(size_t)i % 2 * len] == pattern_sum((size_t)i);
    }
    return right;
}

/* Each PE posts its value in the same cache line as its flag, and reads everyone's. */
static bool sum_one_limit(long n)
{
    bool right = true;
    for (long i = 0; i < n; i++) {
        long flag = i % 2 * LINE, value = flag + 1, total = 0;
        dest[value] = pattern(me, (size_t)i);
        __atomic_store_n(&dest[flag], i + 1, __ATOMIC_RELEASE);
        for (int pe = 0; pe < n_pes; pe++) {
            bare_wait(&dest_on[pe][flag], i + 1);
            total += dest_on[pe][value];
        }
        right &= total == pattern_sum((size_t)i);
    }
    return right;
}

static bool sum_run(long n)
{
    for (long i = 0; i < n; i++)
        sum(i, (int)len);
    return true;
}

/* Explicit vectors, as compilers differ in what they vectorise at -O2. */
#ifdef __x86_64__
__attribute__((target_clones("avx2", "default")))
#endif
static void add_block(long *to, const long *a, const long *b)
{
    typedef long vector __attribute__((vector_size(32), may_alias));
    for (size_t i = 0; i < BLOCK; i += sizeof(vector) / sizeof(long))
        *(vector *)&to[i] = *(const vector *)&a[i] + *(const vector *)&b[i];
}

/* Each PE adds up its own slice and writes it to everyone. len is a multiple of BLOCK. */
static bool sum_limit(long n)
{
    size_t blocks = len / BLOCK;
    size_t first = blocks * (size_t)me / (size_t)n_pes * BLOCK;
    size_t end = blocks * (size_t)(me + 1) / (size_t)n_pes * BLOCK;
    for (long i = 0; i < n; i++) {
        bare_barrier();
        for (size_t at = first; at < end; at += BLOCK) {
            size_t to = (size_t)i % 2 * len + at;
            add_block(dest + to, source_on[0] + at, source_on[1] + at);
            for (int pe = 2; pe < n_pes; pe++)
                add_block(dest + to, dest + to, source_on[pe] + at);
            for (int pe = 0; pe < n_pes; pe++)
                if (pe != me)
                    memcpy(dest_on[pe] + to, dest + to, BLOCK * sizeof(long));
        }
        bare_barrier();
    }
    return true;
}

static bool sum_check(UNUSED long n)
{
    bool right = true;
    for (size_t i = 0; i < len; i++)
        right &= dest[i] == pattern_sum(i) && dest[len + i] == pattern_sum(i);
    return right;
}

/* Without the barrier, the root could run ahead of the data's arrival. */
static bool broadcast_run(long n)
{
    for (long i = 0; i < n; i++) {
        shmem_broadcast64(dest, source, len, 0, 0, 0, n_pes, psync[0]);
        shmem_barrier_all();
    }
    return true;
}

/* The root writes the end of everyone's copy, so that all PEs copy as much. */
static bool broadcast_limit(long n)
{
    size_t pulled = (len - len / (size_t)n_pes) / LINE * LINE;
    for (long i = 0; i < n; i++) {
        bare_barrier();
        if (me != 0)
            memcpy(dest, source_on[0], pulled * sizeof(long));
        for (int pe = 1; me == 0 && pe < n_pes; pe++)
            memcpy(dest_on[pe] + pulled, source + pulled, (len - pulled) * sizeof(long));
        bare_barrier();
    }
    return true;
}

static bool broadcast_check(UNUSED long n)
{
    bool right = true;
    for (size_t i = 0; i < len; i++)
        right &= dest[i] == (me == 0 ? 0 : pattern(0, i));
    return right;
}

/* Where in dest the block from this PE lands, on this turn. */
static size_t block_from(int pe, long turn) { return (size_t)(turn % 2 * n_pes + pe) * len; }

static bool all_to_all_run(long n)
{
    for (long i = 0; i < n; i++)
        shmem_alltoall64(dest + block_from(0, i), source, len, 0, 0, n_pes, psync[i % 2]);
    return true;
}

static bool all_to_all_limit(long n)
{
    for (long i = 0; i < n; i++) {
        for (int pe = 0; pe < n_pes; pe++)
            memcpy(dest_on[pe] + block_from(me, i), source + (size_t)pe * len, len * sizeof(long));
        bare_barrier();
    }
    return true;
}

static bool all_to_all_check(UNUSED long n)
{
    bool right = true;
    for (long turn = 0; turn < 2; turn++)
        for (int pe = 0; pe < n_pes; pe++)
            for (size_t i = 0; i < len; i++)
                right &= dest[block_from(pe, turn) + i] == pattern(pe, (size_t)me * len + i);
    return right;
}

const struct row collective_rows[] = {
    {"sum of one long", sum_one_run, sum_one_limit, NULL, .len = LINE, .shown = NODE | CROWDED | WIDE | TCP},
    {"sum of 1 MiB", sum_run, sum_limit, sum_check, .len = MIB, .shown = NODE | WIDE},
    {"broadcast 1 MiB + barrier", broadcast_run, broadcast_limit, broadcast_check, .len = MIB, .shown = NODE | WIDE},
    {"all-to-all, 1 KiB each", all_to_all_run, all_to_all_limit, all_to_all_check, .len = KIB, .len_per_pe = true},
    {0},
};
