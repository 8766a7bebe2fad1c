/* Checks that a job has just started with the expected shape, and that data moves in it. */
#ifndef JOB_CHECK_H
#define JOB_CHECK_H

#include "harness.h"

static inline void check_job(int expected_pe, int expected_size)
{
    static long global, jobs_seen;
    find_neighbours();
    CHECK(me == expected_pe && npes == expected_size);
    /* What the last job left here must have outlived it. */
    CHECK(global / MAX_PES == jobs_seen);

    long *block = shmem_calloc(2, sizeof *block);
    block[1] = ++jobs_seen;
    shmem_barrier_all();
    shmem_long_p(&global, shmem_long_g(&block[1], right) * MAX_PES + me, right);
    shmem_long_atomic_add(&block[0], me + 1, 0);
    shmem_barrier_all();
    CHECK(global == jobs_seen * MAX_PES + left);
    CHECK(shmem_long_g(&block[0], 0) == npes * (npes + 1) / 2);
    shmem_free(block);
}

#endif
