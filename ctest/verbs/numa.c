/* Where pages really land. The guest has two NUMA nodes, with one processor each. */
#include "../memory/usage.h"

#include <linux/mempolicy.h>
#include <sched.h>
#include <sys/syscall.h>

#define SIZE (16 * MIB)

static void check_on_own_node(const char *block)
{
    unsigned own;
    CHECK(getcpu(NULL, &own) == 0 && own == (unsigned)me);
    for (size_t at = 0; at < SIZE; at += MIB) {
        int node = -1;
        CHECK(syscall(SYS_get_mempolicy, &node, NULL, 0, block + at, MPOL_F_ADDR | MPOL_F_NODE) == 0);
        CHECK(node == (int)own);
    }
}

/* A peer touches each page first. */
TEST(small_and_huge_pages_are_on_their_owners_node)
{
    static char global[SIZE];
    char *blocks[] = {shmem_malloc(SIZE), global};
    for (size_t i = 0; i < COUNT_OF(blocks); i++) {
        char *theirs = shmem_ptr(blocks[i], right);
        for (size_t at = 0; at < SIZE; at += MIB)
            theirs[at] = 1;
        shmem_barrier_all();
        check_on_own_node(blocks[i]);
        shmem_barrier_all();
        memset(theirs, 1, SIZE);
        CHECK_SOON(collapsed_bytes(theirs, SIZE) >= SIZE - 4 * MIB);
        shmem_barrier_all();
        check_on_own_node(blocks[i]);
    }
}
