/* Sandia's extensions that have no type table. They are apart from untyped.c because importing
 * a counter takes a whole program off the fast path. */
#include "spelling.h"

#if HAS_SANDIA_EXTENSIONS
static long word;

TEST(wtime)
{
    double before = SANDIA_API(wtime)();
    nap_us(20000);
    double took = SANDIA_API(wtime)() - before;
    CHECK(0.019 < took && took < 10);
}

static uint64_t thread_id(void)
{
    return 1;
}

TEST(private_context_after_register_gettid)
{
    shmem_ctx_t ctx;
    SANDIA_API(register_gettid)(thread_id);
    word = me;
    shmem_barrier_all();
    CHECK(shmem_ctx_create(SHMEM_CTX_PRIVATE, &ctx) == 0);
    CHECK(shmem_ctx_long_g(ctx, &word, right) == right);
    shmem_ctx_destroy(ctx);
}

TEST(node_team)
{
    CHECK(shmem_team_my_pe(SHMEMX_TEAM_NODE) == count_on_my_node(me));
    CHECK(shmem_team_n_pes(SHMEMX_TEAM_NODE) == count_on_my_node(npes));
}

TEST(malloc_with_no_barrier)
{
    long *block = shmem_malloc_with_hints(sizeof *block, SHMEMX_MALLOC_NO_BARRIER);
    CHECK(block != NULL);
    *block = me;
    shmem_barrier_all();
    CHECK(shmem_long_g(block, right) == right);
    shmem_free(block);
}

TEST(counting_events)
{
    shmemx_ct_t ct;
    long mine = me + 1, back = 0;
    SANDIA_API(ct_create)(&ct);
    CHECK(SANDIA_API(ct_get)(ct) == 0);
    SANDIA_API(ct_set)(ct, 10);
    shmem_barrier_all();
    if (me == 0)
        nap_us(5000);
    SANDIA_API(putmem_ct)(ct, &word, &mine, sizeof mine, right);
    SANDIA_API(ct_wait)(ct, 11);
    CHECK(word == left + 1);
    shmem_barrier_all();
    SANDIA_API(getmem_ct)(ct, &back, &word, sizeof back, right);
    shmem_barrier_all();
    CHECK(back == mine && SANDIA_API(ct_get)(ct) == 12);
    SANDIA_API(ct_wait)(ct, 1);
    SANDIA_API(ct_free)(&ct);
}

#define COUNTER(name, ...) (value = UINT64_MAX, SANDIA_API(pcntr_get_##name)(__VA_ARGS__), value)

static void check_counters(shmem_ctx_t ctx, uint64_t writes, uint64_t reads, uint64_t received)
{
    uint64_t value;
    shmemx_pcntr_t all;
    shmem_ctx_quiet(ctx);
    shmem_barrier_all();
    CHECK(COUNTER(issued_write, ctx, &value) == writes);
    CHECK(COUNTER(completed_write, ctx, &value) == writes);
    CHECK(COUNTER(issued_read, ctx, &value) == reads);
    CHECK(COUNTER(completed_read, ctx, &value) == reads);
    CHECK(COUNTER(completed_target, &value) == received);
    SANDIA_API(pcntr_get_all)(ctx, &all);
    CHECK(all.pending_put == writes && all.completed_put == writes && all.target == received);
    CHECK(all.pending_get == reads && all.completed_get == reads);
    shmem_barrier_all();
}

enum { WRITES = 6, READS = 5 };

static void operate(shmem_ctx_t ctx, long *place, int pe)
{
    static uint64_t signal_word;
    static long local[2];
    shmem_ctx_long_p(ctx, place, 1, pe);
    shmem_ctx_long_put(ctx, place, local, 2, pe);
    shmem_ctx_long_iput(ctx, place, local, 2, 1, 2, pe);
    shmem_ctx_long_atomic_add(ctx, place, 1, pe);
    shmem_ctx_long_atomic_set(ctx, place, 1, pe);
    shmemx_ctx_signal_add(ctx, &signal_word, 1, pe);

    shmem_ctx_long_g(ctx, place, pe);
    shmem_ctx_long_get(ctx, local, place, 2, pe);
    shmem_ctx_long_atomic_fetch(ctx, place, pe);
    shmem_ctx_long_atomic_fetch_add(ctx, place, 1, pe);
    shmem_ctx_long_atomic_swap(ctx, place, 1, pe);
}

/* The first operations come before the first look at a counter. */
TEST(counters_count_each_context_apart)
{
    static long global[3];
    long *block = shmem_calloc(3, sizeof *block);
    shmem_ctx_t ctx;
    CHECK(shmem_ctx_create(0, &ctx) == 0);
    operate(SHMEM_CTX_DEFAULT, block, right);
    operate(ctx, global, 0);
    operate(ctx, block, 0);
    uint64_t received = (WRITES + READS) * (me == 0 ? 1 + 2 * npes : 1);
    check_counters(ctx, 2 * WRITES, 2 * READS, received);
    check_counters(SHMEM_CTX_DEFAULT, WRITES, READS, received);
    shmem_ctx_destroy(ctx);
    CHECK(shmem_ctx_create(0, &ctx) == 0);
    check_counters(ctx, 0, 0, received);
}

static void count_puts(int thread)
{
    for (int i = 0; i < 10000; i++)
        shmem_long_p(&word, thread, right);
}

THREADED_TEST(counters_lose_nothing_between_threads)
{
    run_threads(4, count_puts);
    check_counters(SHMEM_CTX_DEFAULT, 40000, 0, 40000);
}

/* The memory is at a different address on each PE, and keeps its contents throughout. */
static void check_external_heap(void)
{
    const size_t size = MIB, page = 64 * KIB;
    find_neighbours();
    char *area = aligned_alloc(page, size + npes * page);
    CHECK(area != NULL);
    long *base = (long *)(area + me * page), *last = base + size / sizeof *base - 1;
    *base = me;
    *last = 100;
    SANDIA_API(heap_create)(base, size, 0, -1);
    SANDIA_API(heap_postinit)();
    CHECK(shmem_long_g(base, right) == right);
    CHECK(shmem_long_atomic_fetch_add(last, me, right) == 100);
    CHECK(!shmem_addr_accessible(last + page, right));
    shmem_finalize();
    CHECK(*base == me && *last == 100 + left);
    free(area);
}

RAW_TEST(external_heap)
{
    SANDIA_API(heap_preinit)();
    check_external_heap();
}

RAW_TEST(external_heap_with_threads)
{
    int provided = -1;
    CHECK(SANDIA_API(heap_preinit_thread)(SHMEM_THREAD_MULTIPLE, &provided) == 0);
    CHECK(provided == SHMEM_THREAD_MULTIPLE);
    check_external_heap();
}
#endif
