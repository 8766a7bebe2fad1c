/* The heap grows on demand, and sizes and offsets have 64 bits. Few pages are ever touched. */
#include "harness.h"

TEST(offsets_and_strides_pass_4_gib)
{
    const size_t far = 4 * GIB + 64;
    char *block = shmem_malloc(5 * GIB), pair[2] = {1, 2};
    long *beyond = shmem_calloc(1, sizeof *beyond);
    CHECK(block != NULL && beyond != NULL);

    /* An offset cut to 32 bits would land on the near byte. */
    shmem_char_iput(block, pair, far, 1, 2, right);
    block[64] = 9;
    CHECK(shmem_long_atomic_fetch_add(beyond, me + 1, right) == 0);
    shmem_barrier_all();
    CHECK(block[0] == 1 && block[64] == 9 && block[far] == 2 && *beyond == left + 1);
    CHECK(shmem_char_g(block + far, right) == 2);
    CHECK(!is_on_my_node(right) || *(char *)shmem_ptr(block + far, right) == 2);
    shmem_free(block);
    CHECK(memory_status("VmHWM") < 32 * MIB);
}

TEST(growth_leaves_earlier_blocks_in_place)
{
    int *first = shmem_malloc(sizeof *first), *theirs = shmem_ptr(first, right);
    *first = me + 1;
    for (size_t size = MIB; size <= 4 * GIB; size *= 4) {
        char *block = shmem_malloc(size);
        CHECK(block != NULL);
        shmem_char_p(block + size - 1, (char)(me + 1), right);
        shmem_barrier_all();
        CHECK(block[size - 1] == left + 1 && shmem_int_g(first, right) == right + 1);
        CHECK(!is_on_my_node(right) || *theirs == right + 1);
    }
}

TEST(calloc_multiplies_in_64_bits)
{
    char *block = shmem_calloc(65537, 65536), *next = shmem_malloc(MIB);
    const size_t size = (size_t)65537 * 65536;
    CHECK(block != NULL && block[size - 1] == 0);
    CHECK((uintptr_t)next >= (uintptr_t)block + size || (uintptr_t)next + MIB <= (uintptr_t)block);
    CHECK(memory_status("VmHWM") < 32 * MIB);
}

/* Together these come to 5 TiB. */
TEST(freed_space_is_reused)
{
    for (int round = 0; round < 1000; round++) {
        void *block = shmem_malloc(5 * GIB);
        CHECK(block != NULL);
        CHECK(shmem_realloc(block, 0) == NULL);
    }
}
