/* The pages behind the heap: huge where it is used, absent where it is not, and on the right node. */
#include "usage.h"

#include <linux/mempolicy.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>

#define SIZE (64 * MIB)

static long faults(void)
{
    struct rusage usage;
    CHECK(getrusage(RUSAGE_THREAD, &usage) == 0);
    return usage.ru_minflt;
}

static char *filled_block(void)
{
    char *block = shmem_malloc(SIZE);
    memset(block, me + 1, SIZE);
    CHECK_SOON(huge_bytes(block, SIZE) >= SIZE);
    shmem_barrier_all();
    return block;
}

TEST(a_filled_block_is_huge_for_its_owner_and_its_peers)
{
    skip_without_huge_pages();
    char *block = filled_block(), *theirs = shmem_ptr(block, right);
    CHECK(all_bytes_are(theirs, SIZE, right + 1) && huge_bytes(theirs, SIZE) >= SIZE);
}

TEST(many_small_blocks_are_huge_too)
{
    skip_without_huge_pages();
    char *first = shmem_malloc(64 * KIB);
    for (int i = 0; i < 255; i++)
        memset(shmem_malloc(64 * KIB), 1, 64 * KIB);
    CHECK_SOON(huge_bytes(first, 16 * MIB) >= 16 * MIB);
}

/* The owner never touches the block, and its pages move while the updates go on. */
TEST(scattered_updates_by_a_peer_bring_huge_pages_and_none_is_lost)
{
    skip_without_huge_pages();
    const size_t words = SIZE / sizeof(long);
    long *block = shmem_calloc(words, sizeof *block), steps = 0, total = 0;
    char *theirs = shmem_ptr(block, right);
    do {
        for (long last = steps + 200000; steps < last; steps++)
            shmem_long_atomic_inc(&block[(uint64_t)sample(2 * steps) / 8 % words], right);
        CHECK(steps < 1000000000);
    } while (collapsed_bytes(theirs, SIZE) < SIZE);
    for (size_t i = 0; i < words; i++)
        total += ((long *)theirs)[i];
    CHECK(total == steps);
}

/* As when an administrator denies them. */
RAW_TEST(without_huge_pages_everything_still_works)
{
    CHECK(prctl(PR_SET_THP_DISABLE, 1, 0, 0, 0) == 0);
    shmem_init();
    find_neighbours();
    char *block = shmem_malloc(SIZE);
    fill_pattern(block, SIZE, me);
    shmem_barrier_all();
    nap_us(200000);
    CHECK(has_pattern(shmem_ptr(block, right), SIZE, right) && huge_bytes(block, SIZE) == 0);
    shmem_free(block);
    block = shmem_calloc(1, SIZE);
    CHECK(all_bytes_are(block, SIZE, 0));
    shmem_free(block);
    CHECK_SOON(heap_bytes() < MIB);
    shmem_finalize();
}

TEST(a_block_that_is_barely_touched_stays_small)
{
    char *block = shmem_malloc(2 * GIB);
    memset(block, 1, 16 * MIB);
    for (size_t at = 0; at < 2 * GIB; at += MIB)
        shmem_char_p(block + at, 1, right);
    shmem_barrier_all();
    nap_us(500000);
    CHECK(heap_bytes() < 24 * MIB + 2 * GIB / MIB * (size_t)sysconf(_SC_PAGESIZE));
}

TEST(and_so_does_one_beside_a_block_in_real_use)
{
    skip_without_huge_pages();
    volatile char *thin = shmem_malloc(GIB), *used = shmem_malloc(SIZE);
    for (size_t at = 0; at < GIB; at += 128 * KIB)
        thin[at] = 1;
    for (size_t step = 0; step < SIZE / (8 * KIB); step++)
        used[(uint64_t)sample(2 * step) / 8 % SIZE] = 1;
    CHECK_SOON(huge_bytes(used, SIZE) >= SIZE);
    CHECK(heap_bytes() < GIB / 32 + SIZE + 8 * MIB);
}

TEST(freed_memory_is_reused_warm_and_later_given_back)
{
    skip_without_huge_pages();
    shmem_free(filled_block());
    char *block = shmem_calloc(1, SIZE);
    long before = faults();
    CHECK(all_bytes_are(block, SIZE, 0));
    memset(block, 1, SIZE);
    CHECK(faults() - before < 1000);
    shmem_free(block);
    CHECK_SOON(heap_bytes() < MIB);
}

TEST(giving_back_spares_the_neighbours_and_a_block_that_shrank)
{
    char *before = shmem_malloc(MIB + 64), *block = shmem_malloc(SIZE), *after = shmem_malloc(MIB);
    fill_pattern(before, MIB + 64, 1);
    fill_pattern(block, SIZE, 2);
    fill_pattern(after, MIB, 3);
    CHECK(shmem_realloc(block, 3 * MIB) == block);
    CHECK_SOON(heap_bytes() <= 10 * MIB);
    CHECK(has_pattern(before, MIB + 64, 1) && has_pattern(block, 3 * MIB, 2) && has_pattern(after, MIB, 3));
}

/* Some of its chunks are huge, some hold small pages, and some nothing. */
TEST(calloc_clears_every_kind_of_page)
{
    skip_without_huge_pages();
    char *block = shmem_malloc(SIZE);
    memset(block + 8 * MIB, GUARD, 2 * MIB);
    CHECK_SOON(huge_bytes(block + 8 * MIB, 2 * MIB) > 0);
    for (size_t at = 77; at < SIZE / 2; at += MIB)
        block[at] = GUARD;
    shmem_free(block);
    char *first = shmem_malloc(64);
    *first = 1;
    CHECK(all_bytes_are(shmem_calloc(1, SIZE - 100), SIZE - 100, 0) && *first == 1);
}

RAW_TEST(mlockall_locks_what_is_allocated)
{
    /* Bounds the heaps, in case it locked all that they can grow to. */
    CHECK(setrlimit(RLIMIT_AS, &(struct rlimit){4 * GIB, 4 * GIB}) == 0);
    shmem_init();
    find_neighbours();
    shmem_free(shmem_malloc(256 * MIB));
    CHECK(shmem_malloc(4 * MIB) != NULL);
    if (mlockall(MCL_CURRENT | MCL_FUTURE) != 0) {
        puts("Skipped: this needs `ulimit -l unlimited`.");
        shmem_global_exit(77);
    }
    CHECK(heap_bytes() >= 4 * MIB && memory_status("VmRSS") < 48 * MIB);
    char *block = shmem_calloc(8, MIB);
    CHECK(all_bytes_are(block, 8 * MIB, 0) && is_symmetric(block, 8 * MIB));
    shmem_finalize();
}

static int policy_at(const void *address)
{
    int mode = -1;
    if (syscall(SYS_get_mempolicy, &mode, NULL, 0, address, MPOL_F_ADDR) != 0) {
        puts("Skipped: this kernel has no NUMA.");
        shmem_global_exit(77);
    }
    return mode;
}

/* Seen through a peer's mapping, which is what decides when the peer touches a page first. */
TEST(memory_prefers_its_owners_node)
{
    static long global;
    const void *theirs[] = {shmem_ptr(shmem_malloc(8), right), shmem_ptr(&global, right)};
    for (size_t i = 0; i < COUNT_OF(theirs); i++)
        CHECK(policy_at(theirs[i]) == MPOL_PREFERRED || policy_at(theirs[i]) == MPOL_PREFERRED_MANY);
}

RAW_TEST(a_policy_of_the_users_is_kept)
{
    unsigned long first_node = 1;
    int has_numa = syscall(SYS_set_mempolicy, MPOL_INTERLEAVE, &first_node, 64) == 0;
    shmem_init();
    find_neighbours();
    CHECK(policy_at(shmem_ptr(shmem_malloc(8), right)) == MPOL_INTERLEAVE && has_numa);
    shmem_finalize();
}
