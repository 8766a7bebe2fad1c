/* PEs that no launcher has bound. */
#include "harness.h"

#include <sched.h>

TEST(pes_on_one_processor_part_at_once)
{
    /* Left alone, Linux takes hundreds of barriers. */
    enum { MOST_BARRIERS = 40 };
    static int cpu;
    cpu_set_t all, shared, after;
    CHECK(sched_getaffinity(0, sizeof all, &all) == 0);
    cpu = sched_getcpu();
    shmem_barrier_all();
    CPU_ZERO(&shared);
    CPU_SET(shmem_int_g(&cpu, 0), &shared);
    CHECK(sched_setaffinity(0, sizeof shared, &shared) == 0);
    shmem_barrier_all();
    CHECK(sched_setaffinity(0, sizeof all, &all) == 0);
    int barriers = 0;
    for (int are_together = 1; are_together; barriers += 2) {
        CHECK(barriers < MOST_BARRIERS);
        cpu = sched_getcpu();
        shmem_barrier_all();
        are_together = shmem_int_g(&cpu, right) == cpu;
        shmem_barrier_all();
    }
    CHECK(sched_getaffinity(0, sizeof after, &after) == 0 && CPU_EQUAL(&all, &after));
}
