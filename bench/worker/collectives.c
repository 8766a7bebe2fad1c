/* Collectives on all PEs, by team and by active set. In each repeat every PE writes its whole input
 * and reads its whole output. Repeats alternate between two dests, so that one is always free. */
#include "worker.h"

#if defined ON_SHMEM_1_5 || !defined ON_SHMEM
#define TEAM_OPERATION(name, ...) OPERATION(name){__VA_ARGS__}
#else
#define TEAM_OPERATION(name, ...)
#endif

#define ALL 0, 0, n_pes
#define TEAM SHMEM_TEAM_WORLD

/* A barrier that let a PE through early would show in the tests, so these only take its time. */
#define TIME_BARRIER(call)                                                                                           \
    TIME(call);                                                                                                      \
    return true;

OPERATION(barrier_all) { TIME_BARRIER(shmem_barrier_all()) }
OPERATION(sync_all) { TIME_BARRIER(shmem_sync_all()) }
OPERATION(set_barrier) { TIME_BARRIER(shmem_barrier(ALL, psync(i & 1))) }
TEAM_OPERATION(team_sync, TIME_BARRIER(shmem_team_sync(TEAM)))

/* `write` fills `source`, and `is_right` reads `dest`. */
#define TIME_COLLECTIVE(write, call, is_right)                                                                       \
    char *const source = work->source;                                                                               \
    const size_t bytes = work->bytes;                                                                                \
    bool right = true;                                                                                               \
    TIME(char *dest = work->dest[i & 1]; write; call; right &= is_right);                                            \
    return right;

/* A root need not wait for anyone, so a barrier keeps it from a dest that is still being read. The root moves on. */
#define TIME_BROADCAST(call)                                                                                         \
    int root = 0;                                                                                                    \
    TIME_COLLECTIVE(root = root + 1 < n_pes ? root + 1 : 0;                                                          \
                    if (me == root) fill(source, bytes, first_word(work, root, i)), call;                            \
                    shmem_barrier_all(), me == root || holds(dest, bytes, first_word(work, root, i)))

OPERATION(set_broadcast_barrier)
{
    TIME_BROADCAST(shmem_broadcast64(dest, source, bytes / 8, root, ALL, psync(i & 1)))
}
TEAM_OPERATION(team_broadcast_barrier, TIME_BROADCAST(shmem_broadcastmem(TEAM, dest, source, bytes, root)))

/* One root, and a barrier only when it has used WINDOW dests. */
#define TIME_BROADCASTS(call)                                                                                        \
    TIME_COLLECTIVE(dest = work->dest[0] + (size_t)i % WINDOW * bytes;                                               \
                    if (i % WINDOW == 0) shmem_barrier_all();                                                        \
                    if (me == 0) fill(source, bytes, first_word(work, 0, i)), call,                                  \
                    me == 0 || holds(dest, bytes, first_word(work, 0, i)))

OPERATION(set_broadcast) { TIME_BROADCASTS(shmem_broadcast64(dest, source, bytes / 8, 0, ALL, psync(i))) }
TEAM_OPERATION(team_broadcast, TIME_BROADCASTS(shmem_broadcastmem(TEAM, dest, source, bytes, 0)))

/* Whether `dest` has a block from each PE, whose words start `shift` above that PE's first. */
static inline bool holds_blocks(const struct work *work, const char *dest, long repeat, long shift)
{
    bool right = true;
    for (int pe = 0; pe < n_pes; pe++)
        right &= holds(dest + (size_t)pe * work->bytes, work->bytes, first_word(work, pe, repeat) + shift);
    return right;
}

#define TIME_COLLECT(call)                                                                                           \
    TIME_COLLECTIVE(fill(source, bytes, first_word(work, me, i)), call, holds_blocks(work, dest, i, 0))

OPERATION(set_fcollect) { TIME_COLLECT(shmem_fcollect64(dest, source, bytes / 8, ALL, psync(i & 1))) }
TEAM_OPERATION(team_fcollect, TIME_COLLECT(shmem_fcollectmem(TEAM, dest, source, bytes)))
#ifndef ON_BARE
OPERATION(set_collect) { TIME_COLLECT(shmem_collect64(dest, source, bytes / 8, ALL, psync(i & 1))) }
TEAM_OPERATION(team_collect, TIME_COLLECT(shmem_collectmem(TEAM, dest, source, bytes)))
#endif

#define TIME_ALLTOALL(call)                                                                                          \
    TIME_COLLECTIVE(for (int pe = 0; pe < n_pes; pe++)                                                               \
                        fill(source + (size_t)pe * bytes, bytes, first_word(work, me, i) + pe),                      \
                    call, holds_blocks(work, dest, i, me))

OPERATION(set_alltoall) { TIME_ALLTOALL(shmem_alltoall64(dest, source, bytes / 8, ALL, psync(i & 1))) }
TEAM_OPERATION(team_alltoall, TIME_ALLTOALL(shmem_alltoallmem(TEAM, dest, source, bytes)))

#ifdef ON_SHMEM
/* Every other word of `dest` has the words that a PE wrote for this one. */
static inline bool holds_strided(const struct work *work, const long *dest, long repeat)
{
    long count = (long)work->bytes / 8, wrong = 0;
    for (int pe = 0; pe < n_pes; pe++)
        for (long at = 0, first = first_word(work, pe, repeat) + me * count; at < count; at++)
            wrong |= dest[2 * (pe * count + at)] ^ (first + at);
    return !wrong;
}

#define TIME_ALLTOALLS(call)                                                                                         \
    TIME_COLLECTIVE(fill(source, (size_t)n_pes * bytes, first_word(work, me, i)), call,                              \
                    holds_strided(work, (long *)dest, i))

OPERATION(set_alltoalls) { TIME_ALLTOALLS(shmem_alltoalls64(dest, source, 2, 1, bytes / 8, ALL, psync(i & 1))) }
TEAM_OPERATION(team_alltoalls, TIME_ALLTOALLS(shmem_long_alltoalls(TEAM, (long *)dest, (long *)source, 2, 1, bytes / 8)))
#endif

/* In a reduction, element `at` of PE p is first + p + at, so the result over PEs 0 to `last` is known. */
static inline void fill_double_sum(char *source, int count, int first)
{
    for (int at = 0; at < count; at++)
        ((double *)source)[at] = first + at;
}

/* The sums are exact, and comparing their bits lets the compiler use vectors. */
static inline bool holds_double_sum(const char *dest, int count, int first, int last)
{
    long wrong = 0;
    for (int at = 0; at < count; at++) {
        union {
            double value;
            long bits;
        } expected = {(double)(first + at) * (last + 1) + last * (last + 1) / 2};
        wrong |= ((const unaligned_long *)dest)[at] ^ expected.bits;
    }
    return !wrong;
}

static inline void fill_long_sum(char *source, int count, int first) { fill(source, 8 * (size_t)count, first); }

static inline bool holds_long_sum(const char *dest, int count, int first, int last)
{
    long wrong = 0, expected = (long)first * (last + 1) + last * (last + 1) / 2;
    for (int at = 0; at < count; at++, expected += last + 1)
        wrong |= ((const long *)dest)[at] ^ expected;
    return !wrong;
}

static inline void fill_int_max(char *source, int count, int first)
{
    for (int at = 0; at < count; at++)
        ((int *)source)[at] = first + at;
}

static inline bool holds_int_max(const char *dest, int count, int first, int last)
{
    int wrong = 0;
    for (int at = 0; at < count; at++)
        wrong |= ((const int *)dest)[at] ^ (first + at + last);
    return !wrong;
}

#define TIME_REDUCTION(name, type, last, call)                                                                       \
    const int count = (int)(work->bytes / sizeof(type));                                                             \
    TIME_COLLECTIVE((void)bytes; int first = (int)first_word(work, 0, i); fill_##name(source, count, first + me),    \
                    call, holds_##name(dest, count, first, last))

/* A set's work array is half as long as its dest, and follows it. cases.py leaves room. */
#define REDUCTIONS(name, type)                                                                                       \
    OPERATION(set_##name)                                                                                            \
    {                                                                                                                \
        TIME_REDUCTION(name, type, n_pes - 1,                                                                        \
                       shmem_##name##_to_all((type *)dest, (type *)source, count, ALL, (type *)dest + count + LINE,  \
                                             psync(i & 1)))                                                          \
    }                                                                                                                \
    TEAM_OPERATION(team_##name, TIME_REDUCTION(name, type, n_pes - 1,                                                \
                                               shmem_##name##_reduce(TEAM, (type *)dest, (type *)source, (size_t)count)))

REDUCTIONS(long_sum, long)
REDUCTIONS(double_sum, double)
REDUCTIONS(int_max, int)

#if defined ON_MPI || (defined ON_SHMEM && SHMEM_MAJOR_VERSION * 100 + SHMEM_MINOR_VERSION >= 106)
/* The first PE need not wait for anyone, so a barrier keeps it from running ahead. */
OPERATION(team_scan_barrier)
{
    TIME_REDUCTION(long_sum, long, me, shmem_long_sum_inscan(TEAM, (long *)dest, (long *)source, (size_t)count);
                   shmem_barrier_all())
}
#endif
