/* Jobs that cases.sh judges from outside, by their output and status. */
#include "harness.h"

#include <signal.h>

enum { LARGE = 16 * KIB };

static char buffer[LARGE];

TEST(print_mappings)
{
    char line[4096];
    FILE *maps = fopen("/proc/self/maps", "r");
    CHECK(maps != NULL);
    while (me == 0 && fgets(line, sizeof line, maps))
        if (strstr(line, "libucp") || strstr(line, "uverbs") || strstr(line, "infiniband"))
            fputs(line, stdout);
    fclose(maps);
}

TEST(killed_while_being_read)
{
    static long reads;
    char *block = shmem_malloc(LARGE);
    if (me == 1) {
        shmem_long_wait_until(&reads, SHMEM_CMP_GE, 3);
        puts("PE 1 was read");
        fflush(stdout);
        raise(SIGKILL);
    }
    for (;;) {
        shmem_getmem(buffer, block, LARGE, 1);
        shmem_long_atomic_inc(&reads, 1);
    }
}

/* The small block shows that it is the large one, and not starting up, that meets the limit. */
TEST(allocate_64_mib)
{
    char *block = shmem_calloc(1, LARGE);
    fill_pattern(buffer, LARGE, me);
    shmem_putmem(block, buffer, LARGE, right);
    shmem_barrier_all();
    CHECK(has_pattern(block, LARGE, left));
    puts("a small block works");
    fflush(stdout);
    shmem_barrier_all();
    CHECK(shmem_malloc(64 * MIB) != NULL);
}
