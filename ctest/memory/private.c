/* Globals that peers cannot map, as in this static program, and transfers larger than one step of
 * the path that serves them. */
#include "harness.h"

#include <shmemx.h>

#define COUNT (100 * KIB + 3)

static long source[COUNT], dest[3 * COUNT], lock;
static const char *const relocated[] = {"one", "two"};

static void fill(long *words)
{
    for (size_t i = 0; i < COUNT; i++)
        words[i] = sample(me * COUNT + i);
    shmem_barrier_all();
}

TEST(ptr_says_so)
{
    CHECK(shmem_addr_accessible(source, right) && shmem_ptr(source, me) == source);
    CHECK(npes == 1 || shmem_ptr(source, right) == NULL);
    CHECK(shmem_long_g((const long *)&relocated[1], right) != 0);
}

TEST(long_and_strided_transfers)
{
    fill(source);
    shmem_long_put(dest, source, COUNT, right);
    shmem_barrier_all();
    shmem_long_get(dest + COUNT, source, COUNT, left);
    for (size_t i = 0; i < COUNT; i++)
        CHECK(dest[i] == sample(left * COUNT + i) && dest[COUNT + i] == dest[i]);
    memset(dest, 0, sizeof dest);
    shmem_barrier_all();

    shmem_long_iput(dest, source, 3, 1, COUNT, right);
    shmem_barrier_all();
    for (size_t i = 0; i < COUNT; i++)
        CHECK(dest[3 * i] == sample(left * COUNT + i) && dest[3 * i + 1] == 0);
    long *back = malloc(sizeof source);
    shmem_long_iget(back + COUNT - 1, dest + 3 * (COUNT - 1), -1, -3, COUNT, right);
    CHECK(memcmp(back, source, sizeof source) == 0);
    /* Two blocks, each longer than a step. */
    shmem_long_ibget(back, source, COUNT / 2, COUNT / 2 + 1, COUNT / 2, 2, right);
    CHECK(back[COUNT / 2 - 1] == sample(right * COUNT + COUNT / 2 - 1));
    CHECK(back[COUNT - 2] == sample(right * COUNT + COUNT - 1));
    free(back);
}

static void check_sum_in_place(long *words)
{
    for (size_t i = 0; i < COUNT; i++)
        words[i] = (long)i + me;
    shmem_long_sum_reduce(SHMEM_TEAM_WORLD, words, words, COUNT);
    for (size_t i = 0; i < COUNT; i++)
        CHECK(words[i] == (long)i * npes + npes * (npes - 1) / 2);
}

TEST(long_collectives)
{
    check_sum_in_place(dest);
    fill(source);
    shmem_long_broadcast(SHMEM_TEAM_WORLD, dest, source, COUNT, npes - 1);
    CHECK(dest[0] == sample((npes - 1) * COUNT) && dest[COUNT - 1] == sample(npes * COUNT - 1));

    const size_t each = COUNT / MAX_PES;
    memset(dest, 0, sizeof dest);
    shmem_long_alltoalls(SHMEM_TEAM_WORLD, dest, source, 2, 1, each);
    for (size_t i = 0; i < npes * each; i++)
        CHECK(dest[2 * i] == sample(i / each * COUNT + me * each + i % each) && dest[2 * i + 1] == 0);
}

TEST(a_lock_may_have_been_a_collectives_buffer)
{
    static long holders;
    lock = -1;
    shmem_long_max_reduce(SHMEM_TEAM_WORLD, &lock, &lock, 1);
    lock = 0;
    shmem_barrier_all();
    shmem_set_lock(&lock);
    shmem_long_p(&holders, shmem_long_g(&holders, 0) + 1, 0);
    shmem_clear_lock(&lock);
    shmem_barrier_all();
    CHECK(shmem_long_g(&holders, 0) == npes);
}

TEST(a_target_that_makes_no_call_is_served)
{
    static volatile long flag;
    if (me == npes - 1)
        shmem_long_atomic_set((long *)&flag, 1, 0);
    while (me == 0 && !flag)
        nap_us(100);
}

RAW_TEST(collectives_on_an_external_heap)
{
    long *memory = malloc(sizeof source);
    shmemx_heap_preinit();
    shmemx_heap_create(memory, sizeof source, 0, -1);
    shmemx_heap_postinit();
    find_neighbours();
    check_sum_in_place(memory);
    shmem_finalize();
    free(memory);
}
