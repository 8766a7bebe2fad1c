/* The OpenSHMEM routines that the operations use, each as the MPI call that a user would pick
 * instead. One-sided calls go to a window that is always locked. */
#ifndef ON_MPI_H
#define ON_MPI_H

#include <mpi.h>

extern MPI_Win window;
extern char *window_base;

#define SHMEM_SYNC_SIZE 1
#define WORLD MPI_COMM_WORLD

static inline MPI_Aint at(const void *address) { return (const char *)address - window_base; }

static inline void shmem_quiet(void) { MPI_Win_flush_all(window); }
#define shmem_fence shmem_quiet

static inline void shmem_barrier_all(void)
{
    shmem_quiet();
    MPI_Barrier(WORLD);
}

static inline void shmem_finalize(void)
{
    MPI_Win_unlock_all(window);
    MPI_Win_free(&window);
    MPI_Finalize();
}

static inline void shmem_putmem_nbi(void *dest, const void *source, size_t bytes, int pe)
{
    MPI_Put(source, (int)bytes, MPI_BYTE, pe, at(dest), (int)bytes, MPI_BYTE, window);
}

static inline void shmem_getmem_nbi(void *dest, const void *source, size_t bytes, int pe)
{
    MPI_Get(dest, (int)bytes, MPI_BYTE, pe, at(source), (int)bytes, MPI_BYTE, window);
}

static inline void shmem_putmem(void *dest, const void *source, size_t bytes, int pe)
{
    shmem_putmem_nbi(dest, source, bytes, pe);
    MPI_Win_flush_local(pe, window);
}

static inline void shmem_getmem(void *dest, const void *source, size_t bytes, int pe)
{
    shmem_getmem_nbi(dest, source, bytes, pe);
    MPI_Win_flush_local(pe, window);
}

static inline void shmem_long_p(long *dest, long value, int pe) { shmem_putmem(dest, &value, sizeof value, pe); }

static inline long shmem_long_g(const long *source, int pe)
{
    long value;
    shmem_getmem(&value, source, sizeof value, pe);
    return value;
}

static inline long fetch_and(MPI_Op op, const long *dest, long value, int pe)
{
    long old;
    MPI_Fetch_and_op(&value, &old, MPI_LONG, pe, at(dest), op, window);
    MPI_Win_flush_local(pe, window);
    return old;
}

static inline void accumulate(MPI_Op op, void *dest, long value, int pe)
{
    MPI_Accumulate(&value, 1, MPI_LONG, pe, at(dest), 1, MPI_LONG, op, window);
    MPI_Win_flush_local(pe, window);
}

#define shmem_long_atomic_fetch_add(...) fetch_and(MPI_SUM, __VA_ARGS__)
#define shmem_long_atomic_swap(...) fetch_and(MPI_REPLACE, __VA_ARGS__)
#define shmem_long_atomic_fetch(source, pe) fetch_and(MPI_NO_OP, source, 0, pe)
#define shmem_long_atomic_add(...) accumulate(MPI_SUM, __VA_ARGS__)
#define shmem_long_atomic_set(...) accumulate(MPI_REPLACE, __VA_ARGS__)

static inline long shmem_long_atomic_compare_swap(long *dest, long expected, long value, int pe)
{
    long old;
    MPI_Compare_and_swap(&value, &expected, &old, MPI_LONG, pe, at(dest), window);
    MPI_Win_flush_local(pe, window);
    return old;
}

#define shmem_sync_all() MPI_Barrier(WORLD)
#define shmem_team_sync(team) MPI_Barrier(WORLD)
#define shmem_barrier(...) shmem_barrier_all()

#define shmem_broadcast64(dest, source, count, root, ...)                                                            \
    MPI_Bcast(me == (root) ? (source) : (dest), (int)(count), MPI_LONG, root, WORLD)

/* A team's broadcast fills the root's dest too. */
#define shmem_broadcastmem(team, dest, source, bytes, root)                                                          \
    (me == (root) ? memcpy(dest, source, bytes) : NULL, MPI_Bcast(dest, (int)(bytes), MPI_BYTE, root, WORLD))

#define shmem_fcollectmem(team, dest, source, bytes)                                                                 \
    MPI_Allgather(source, (int)(bytes), MPI_BYTE, dest, (int)(bytes), MPI_BYTE, WORLD)

#define shmem_alltoallmem(team, dest, source, bytes)                                                                 \
    MPI_Alltoall(source, (int)(bytes), MPI_BYTE, dest, (int)(bytes), MPI_BYTE, WORLD)

/* The PEs of a collect do not know each other's sizes. */
static inline void collect(void *dest, const void *source, int bytes)
{
    int sizes[n_pes], starts[n_pes];
    MPI_Allgather(&bytes, 1, MPI_INT, sizes, 1, MPI_INT, WORLD);
    for (int pe = 0; pe < n_pes; pe++)
        starts[pe] = pe ? starts[pe - 1] + sizes[pe - 1] : 0;
    MPI_Allgatherv(source, bytes, MPI_BYTE, dest, sizes, starts, MPI_BYTE, WORLD);
}

#define shmem_collectmem(team, dest, source, bytes) collect(dest, source, (int)(bytes))

#define REDUCE(type, op, dest, source, count) MPI_Allreduce(source, dest, (int)(count), type, op, WORLD)
#define shmem_long_sum_reduce(team, ...) REDUCE(MPI_LONG, MPI_SUM, __VA_ARGS__)
#define shmem_double_sum_reduce(team, ...) REDUCE(MPI_DOUBLE, MPI_SUM, __VA_ARGS__)
#define shmem_int_max_reduce(team, ...) REDUCE(MPI_INT, MPI_MAX, __VA_ARGS__)
#define shmem_long_sum_inscan(team, dest, source, count) MPI_Scan(source, dest, (int)(count), MPI_LONG, MPI_SUM, WORLD)

#include "sets_as_teams.h"

#endif
