/* Large global arrays get huge pages as the heap does. */
#include "usage.h"

#define SIZE (32 * MIB)

static char used[SIZE], barely_used[GIB / 4];

RAW_TEST(an_array_that_was_filled_before_init_becomes_huge)
{
    fill_pattern(used, SIZE, 1);
    for (size_t at = 0; at < sizeof barely_used; at += MIB)
        ((volatile char *)barely_used)[at] = 1;
    shmem_init();
    find_neighbours();
    skip_without_huge_pages();
    const char *theirs = shmem_ptr(used, right);
    /* Its two ends share chunks with other things. */
    CHECK_SOON(collapsed_bytes(theirs, SIZE) >= SIZE - 4 * MIB);
#ifndef __PIE__
    CHECK_SOON(collapsed_bytes(used, SIZE) >= SIZE - 4 * MIB);
#endif
    CHECK(has_pattern(used, SIZE, 1) && has_pattern(theirs, SIZE, 1));
    CHECK(memory_status("VmRSS") < 2 * SIZE + 24 * MIB);

    pid_t child = fork();
    if (child == 0)
        _exit(has_pattern(used, SIZE, 1) ? 0 : 1);
    CHECK(status_of(child) == 0);
    shmem_finalize();
}
