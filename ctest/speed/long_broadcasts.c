/* From 256 KiB, a root with no copy of its own to make writes part of the others'. */
#include "harness.h"

enum way { ACTIVE_SET, TEAM, TEAM_IN_PLACE };

static void broadcast(enum way way)
{
    const size_t bytes = 256 * KIB + 4 * 13;
    char *source = shmem_malloc(bytes + 1), *apart = shmem_malloc(bytes + 1);
    char *dest = way == TEAM_IN_PLACE ? source : apart;
    long *psync = new_psyncs(1);
    for (int root = 0; root < npes; root++) {
        memset(dest, GUARD, bytes + 1);
        if (me == root)
            fill_pattern(source, bytes, (uint64_t)root);
        shmem_barrier_all();
        if (way == ACTIVE_SET)
            shmem_broadcast32(dest, source, bytes / 4, root, 0, 0, npes, psync);
        else
            CHECK(shmem_broadcastmem(SHMEM_TEAM_WORLD, dest, source, bytes, root) == 0);
        if (way == ACTIVE_SET && me == root)
            CHECK(all_bytes_are(dest, bytes, GUARD));
        else
            CHECK(has_pattern(dest, bytes, (uint64_t)root));
        CHECK(all_bytes_are(dest + bytes, 1, GUARD));
    }
}

TEST(from_every_root)
{
    broadcast(ACTIVE_SET);
    broadcast(TEAM);
    broadcast(TEAM_IN_PLACE);
}
