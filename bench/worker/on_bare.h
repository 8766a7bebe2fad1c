/* The OpenSHMEM routines that the operations use, as plain loads, stores and memcpy on memory that
 * main.c has mapped. Nothing is checked, and a collective counts on its dest being free already.
 * For transfers and atomics this is the hardware's limit. For collectives it is the plainest
 * algorithm, which a library can beat. */
#ifndef ON_BARE_H
#define ON_BARE_H

#include <sched.h>

/* How far each PE's copy is from this PE's: of the buffers, and of the barrier's flags. */
extern ptrdiff_t *bare_offsets, *bare_flag_offsets;
extern char *bare_flags;

#define ON(pe, address) ((__typeof__(&*(address)))((uintptr_t)(address) + (uintptr_t)bare_offsets[pe]))

#define shmem_quiet() __atomic_thread_fence(__ATOMIC_SEQ_CST)
#define shmem_fence() __atomic_thread_fence(__ATOMIC_RELEASE)
#define shmem_putmem(dest, source, bytes, pe) memcpy(ON(pe, (char *)(dest)), source, bytes)
#define shmem_getmem(dest, source, bytes, pe) memcpy(dest, ON(pe, (char *)(source)), bytes)
#define shmem_putmem_nbi shmem_putmem
#define shmem_getmem_nbi shmem_getmem
#define shmem_long_p(dest, value, pe) __atomic_store_n(ON(pe, dest), value, __ATOMIC_RELAXED)
#define shmem_long_g(source, pe) __atomic_load_n(ON(pe, source), __ATOMIC_RELAXED)
#define shmem_long_atomic_fetch_add(dest, value, pe) __atomic_fetch_add(ON(pe, dest), value, __ATOMIC_RELAXED)
#define shmem_long_atomic_swap(dest, value, pe) __atomic_exchange_n(ON(pe, dest), value, __ATOMIC_RELAXED)
#define shmem_long_atomic_compare_swap(dest, old, value, pe) __sync_val_compare_and_swap(ON(pe, dest), old, value)
#define shmem_long_atomic_add shmem_long_atomic_fetch_add
#define shmem_long_atomic_set shmem_long_p
#define shmem_long_atomic_fetch shmem_long_g

static inline void copy_strided(long *dest, const long *source, ptrdiff_t to, ptrdiff_t from, size_t count)
{
    for (ptrdiff_t i = 0; i < (ptrdiff_t)count; i++)
        dest[i * to] = source[i * from];
}

#define shmem_long_iput(dest, source, to, from, count, pe) copy_strided(ON(pe, dest), source, to, from, count)
#define shmem_long_iget(dest, source, to, from, count, pe) copy_strided(dest, ON(pe, source), to, from, count)

/* It yields only long after a running PE would have answered. */
static inline void wait_for_at_least(const long *flag, long value)
{
    for (long spins = 0; __atomic_load_n(flag, __ATOMIC_ACQUIRE) < value; spins++)
        if (spins >= 1 << 14)
            sched_yield();
}

/* The operations only wait for and test SHMEM_CMP_GE. */
#define shmem_long_wait_until(flag, comparison, value) wait_for_at_least(flag, value)
#define shmem_long_test(flag, comparison, value) (__atomic_load_n(flag, __ATOMIC_ACQUIRE) >= (value))

/* Each PE counts its barriers in one word and reads the others'. A private copy of the count is a line away. */
static inline void bare_barrier(void)
{
    long *flag = (long *)bare_flags, count = ++flag[LINE];
    __atomic_store_n(flag, count, __ATOMIC_RELEASE);
    for (int pe = 0; pe < n_pes; pe++)
        if (pe != me)
            wait_for_at_least((long *)((uintptr_t)flag + (uintptr_t)bare_flag_offsets[pe]), count);
}

#define shmem_barrier_all bare_barrier
#define shmem_sync_all bare_barrier
#define shmem_barrier(...) bare_barrier()
#define shmem_team_sync(team) bare_barrier()

static inline void broadcast(char *dest, const char *source, size_t bytes, int root, bool fills_root)
{
    bare_barrier();
    if (me != root || fills_root)
        shmem_getmem(dest, source, bytes, root);
    bare_barrier();
}

#define shmem_broadcastmem(team, dest, source, bytes, root) broadcast(dest, source, bytes, root, true)
#define shmem_broadcast64(dest, source, count, root, ...) broadcast(dest, source, 8 * (count), root, false)

static inline void put_to_all(char *dest, const char *source, size_t bytes, size_t source_stride)
{
    for (int step = 1; step <= n_pes; step++) {
        int pe = me + step < n_pes ? me + step : me + step - n_pes;
        shmem_putmem(dest + (size_t)me * bytes, source + (size_t)pe * source_stride, bytes, pe);
    }
    bare_barrier();
}

#define shmem_fcollectmem(team, dest, source, bytes) put_to_all(dest, source, bytes, 0)
#define shmem_alltoallmem(team, dest, source, bytes) put_to_all(dest, source, bytes, bytes)

/* Each PE combines a slice, in whole lines, and puts it to the others. */
#define DEFINE_REDUCE(name, type, combined)                                                                          \
    static inline void name(type *dest, const type *source, size_t count)                                            \
    {                                                                                                                \
        size_t slice = (count / (size_t)n_pes / LINE + 1) * LINE, first = (size_t)me * slice;                        \
        size_t length = first >= count ? 0 : count - first < slice ? count - first : slice;                          \
        type *restrict own = dest + first;                                                                           \
        bare_barrier();                                                                                              \
        shmem_getmem(own, source + first, length * sizeof(type), 0);                                                 \
        for (int pe = 1; pe < n_pes; pe++) {                                                                         \
            const type *restrict theirs = ON(pe, source + first);                                                    \
            for (size_t i = 0; i < length; i++)                                                                      \
                own[i] = combined;                                                                                   \
        }                                                                                                            \
        for (int pe = 0; pe < n_pes; pe++)                                                                           \
            if (pe != me)                                                                                            \
                shmem_putmem(own, own, length * sizeof(type), pe);                                                   \
        bare_barrier();                                                                                              \
    }

DEFINE_REDUCE(sum_longs, long, own[i] + theirs[i])
DEFINE_REDUCE(sum_doubles, double, own[i] + theirs[i])
DEFINE_REDUCE(max_ints, int, own[i] > theirs[i] ? own[i] : theirs[i])

#define shmem_long_sum_reduce(team, ...) sum_longs(__VA_ARGS__)
#define shmem_double_sum_reduce(team, ...) sum_doubles(__VA_ARGS__)
#define shmem_int_max_reduce(team, ...) max_ints(__VA_ARGS__)

#include "sets_as_teams.h"

#endif
