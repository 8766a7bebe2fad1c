/* The symmetric heap: where its calls synchronize, and what they return. */
#include "harness.h"

#include <sys/mman.h>
#include <unistd.h>

static long stamp, stamps_sent;

/* The last PE sends a new stamp to all, late, and leaves completing it to the next call. */
static void send_late_stamp(void)
{
    shmem_barrier_all();
    stamps_sent++;
    if (me != npes - 1)
        return;
    nap_us(10000);
    for (int pe = 0; pe < npes; pe++)
        shmem_long_put_nbi(&stamp, &stamps_sent, 1, pe);
}

#define IS_A_BARRIER(call) \
    send_late_stamp();     \
    call;                  \
    CHECK(stamp == stamps_sent)

TEST(allocating_and_freeing_are_barriers)
{
    void *block;
    IS_A_BARRIER(block = shmem_malloc(8));
    IS_A_BARRIER(block = shmem_realloc(block, MIB));
    IS_A_BARRIER(shmem_free(block));
    IS_A_BARRIER(CHECK(shmem_calloc(1, 8)));
    IS_A_BARRIER(CHECK(shmem_align(64, 8)));
#if SHMEM_MINOR_VERSION >= 5
    IS_A_BARRIER(CHECK(shmem_malloc_with_hints(8, 0)));
#endif
}

TEST(free_waits_for_late_readers)
{
    char *block = shmem_malloc(4 * MIB), tail[64];
    memset(block, me + 1, 4 * MIB);
    shmem_barrier_all();
    if (me == 0) {
        nap_us(20000);
        shmem_getmem(tail, block + 2 * MIB, sizeof tail, right);
        CHECK(all_bytes_are(tail, sizeof tail, right + 1));
    }
    shmem_free(block);
}

/* A put straight after calloc would be wiped by a target that cleared after the barrier. */
TEST(calloc_clears_reused_memory_before_its_barrier)
{
    const size_t sizes[] = {1, 100, 4097, 70000, 2 * MIB + 3};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        char *block = shmem_malloc(sizes[i]);
        memset(block, GUARD, sizes[i]);
        shmem_free(block);
        block = shmem_calloc(sizes[i], 1);
        shmem_char_p(block + sizes[i] - 1, 1, right);
        shmem_barrier_all();
        CHECK(all_bytes_are(block, sizes[i] - 1, 0) && block[sizes[i] - 1] == 1);
        shmem_free(block);
    }
}

/* Only PE 0 makes the calls, so a barrier in any of them would hang. */
TEST(empty_requests_return_null_without_a_barrier)
{
    if (me == 0) {
        CHECK(shmem_malloc(0) == NULL && shmem_align(64, 0) == NULL);
        CHECK(shmem_calloc(0, 8) == NULL && shmem_calloc(8, 0) == NULL);
        CHECK(shmem_realloc(NULL, 0) == NULL);
#if SHMEM_MINOR_VERSION >= 5
        CHECK(shmem_malloc_with_hints(0, SHMEM_MALLOC_ATOMICS_REMOTE) == NULL);
#endif
        shmem_free(NULL);
        for (int pe = 0; pe < npes; pe++)
            shmem_long_atomic_set(&stamp, 1, pe);
    }
    shmem_long_wait_until(&stamp, SHMEM_CMP_EQ, 1);
}

TEST(realloc_keeps_contents_even_when_it_fails)
{
    char *block = shmem_realloc(NULL, 1000);
    CHECK(block != NULL);
    fill_pattern(block, 1000, me);
    /* The neighbouring block forces a move. */
    char *neighbour = shmem_malloc(1000), theirs[1000];
    memset(neighbour, GUARD, 1000);
    block = shmem_realloc(block, 3 * MIB);
    CHECK(block != NULL && has_pattern(block, 1000, me));
    memset(block + 1000, 0, 3 * MIB - 1000);
    shmem_getmem(theirs, block, 1000, right);
    CHECK(has_pattern(theirs, 1000, right) && all_bytes_are(neighbour, 1000, GUARD));

    CHECK(shmem_realloc(block, SIZE_MAX / 4) == NULL && has_pattern(block, 1000, me));
    block = shmem_realloc(block, 24);
    CHECK(block != NULL && has_pattern(block, 24, me));
    CHECK(shmem_realloc(block, 0) == NULL);
}

TEST(realloc_carries_a_late_put)
{
    long *block = shmem_calloc(1, sizeof *block);
    CHECK(shmem_malloc(8) != NULL);
    if (me == 0)
        nap_us(20000);
    shmem_long_p(block, me + 1, right);
    block = shmem_realloc(block, MIB);
    CHECK(*block == left + 1);
}

TEST(impossible_requests_return_null_and_do_no_harm)
{
    /* Volatile, or the compiler objects to the sizes. */
    volatile size_t largest = SIZE_MAX;
    CHECK(shmem_malloc(largest) == NULL && shmem_malloc(largest / 4) == NULL);
    CHECK(shmem_align(4096, largest - 100) == NULL);
    CHECK(is_symmetric(shmem_malloc(8), 8));
}

TEST(blocks_are_aligned_on_every_pe)
{
    for (size_t size = 1; size < 50; size += 7)
        CHECK((uintptr_t)shmem_malloc(size) % _Alignof(max_align_t) == 0);
    for (size_t alignment = sizeof(void *); alignment <= 64 * MIB; alignment *= 2) {
        void *block = shmem_align(alignment, 4);
        CHECK((uintptr_t)block % alignment == 0 && is_symmetric(block, 4));
    }
}

TEST(blocks_never_overlap_under_churn)
{
    struct {
        char *bytes;
        size_t size;
    } live[24] = {{0}};
    for (int step = 0; step < 300; step++) {
        uint64_t random = sample(step);
        size_t slot = random % COUNT_OF(live), old_size = live[slot].size;
        size_t size = 1 + (random >> 16) % ((size_t)4 << (random >> 48) % 16);
        CHECK(!live[slot].bytes || has_pattern(live[slot].bytes, old_size, slot));
        if (step % 3 == 0) {
            live[slot].bytes = shmem_realloc(live[slot].bytes, size);
            CHECK(has_pattern(live[slot].bytes, size < old_size ? size : old_size, slot));
        } else {
            shmem_free(live[slot].bytes);
            live[slot].bytes = step % 3 == 1 ? shmem_malloc(size) : shmem_align(256, size);
        }
        live[slot].size = size;
        fill_pattern(live[slot].bytes, size, slot);
    }
}

/* Each process takes a different bite out of its address space first. */
RAW_TEST(addresses_may_differ_between_pes)
{
    size_t bite = (size_t)(getpid() % 64 + 1) * 33 * MIB;
    CHECK(mmap(NULL, bite, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0) != MAP_FAILED);
    shmem_init();
    find_neighbours();
    int *slots = shmem_calloc(npes, sizeof *slots);
    for (int pe = 0; pe < npes; pe++)
        shmem_int_p(&slots[me], 100 * me + pe, pe);
    shmem_barrier_all();
    for (int pe = 0; pe < npes; pe++)
        CHECK(slots[pe] == 100 * pe + me);
    shmem_finalize();
}

TEST(ptr_reaches_the_heap_of_every_pe_on_the_node)
{
    int *slots = shmem_calloc(npes, sizeof *slots);
    for (int pe = 0; pe < npes; pe++) {
        CHECK(shmem_pe_accessible(pe) == 1 && shmem_addr_accessible(slots, pe) == 1);
        int *theirs = shmem_ptr(&slots[me], pe);
        CHECK((theirs != NULL) == is_on_my_node(pe));
        if (theirs)
            *theirs = me + 1;
    }
    shmem_barrier_all();
    for (int pe = 0; pe < npes; pe++)
        CHECK(slots[pe] == (is_on_my_node(pe) ? pe + 1 : 0));
}

TEST(accessibility_queries_answer_no_without_failing)
{
    int on_stack = 0, *private_block = calloc(1, sizeof(int));
    CHECK(shmem_pe_accessible(-1) == 0 && shmem_pe_accessible(npes) == 0);
    CHECK(shmem_addr_accessible(&stamp, npes) == 0 && shmem_addr_accessible(NULL, right) == 0);
    CHECK(shmem_addr_accessible(&on_stack, right) == 0);
    CHECK(shmem_addr_accessible(private_block, right) == 0);
    free(private_block);
}
