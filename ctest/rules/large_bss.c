/* A large .bss costs memory only where it is used. */
#include "harness.h"

#include <unistd.h>

static char large[GIB];

RAW_TEST(untouched_gibibyte_stays_out_of_memory)
{
    large[GIB / 2] = 7;
    shmem_init();
    find_neighbours();
    shmem_char_p(&large[GIB - 1], (char)(me + 1), right);
    shmem_barrier_all();
    CHECK(large[GIB - 1] == left + 1 && shmem_char_g(&large[GIB / 2], right) == 7);
    shmem_finalize();
    CHECK(large[GIB - 1] == left + 1 && memory_status("VmHWM") < 32 * MIB);
}

TEST(fork_does_not_fill_it_in)
{
    large[GIB / 2] = 7;
    pid_t child = fork();
    if (child == 0)
        _exit(large[GIB / 2] == 7 && memory_status("VmHWM") < 32 * MIB ? 0 : 1);
    CHECK(status_of(child) == 0);
    CHECK(memory_status("VmHWM") < 32 * MIB);
}
