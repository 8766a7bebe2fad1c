/* A wrong program and its corrected twin, in one body.
 *
 * The twin runs unless the variable MISTAKE is set. diagnose.sh reads each heading for the number of
 * PEs and a pattern that the diagnosis must match, and expects the report to name every line that
 * ends in "// !". */
#ifndef MISTAKE_H
#define MISTAKE_H

#include "harness.h"
#include <pthread.h>

#define MISTAKE(name, pes, diagnosis) TEST(name)
#define THREADED_MISTAKE(name, pes, diagnosis) THREADED_TEST(name)
#define RAW_MISTAKE(name, pes, diagnosis) RAW_TEST(name)

#define WRONG (getenv("MISTAKE") != NULL)
#define FIXED (!WRONG)
#define WORLD SHMEM_TEAM_WORLD

/* How a program would notice stale data by itself. */
static inline void expect(int condition)
{
    if (!condition)
        shmem_global_exit(3);
}

static inline shmem_ctx_t new_context(void)
{
    shmem_ctx_t context;
    CHECK(shmem_ctx_create(0, &context) == 0);
    return context;
}

static inline shmem_team_t copy_of_world(void)
{
    shmem_team_t team;
    CHECK(shmem_team_split_strided(WORLD, 0, 1, npes, NULL, 0, &team) == 0);
    return team;
}

#endif
