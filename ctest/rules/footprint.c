/* Alone in its program, so that no other case's globals are counted. */
#include "harness.h"

TEST(idle_pe_holds_under_4_mib)
{
    shmem_barrier_all();
    size_t resident = memory_status("VmRSS");
    printf("PE %d holds %zu KiB\n", me, resident / KIB);
    CHECK(resident < 4 * MIB);
}
