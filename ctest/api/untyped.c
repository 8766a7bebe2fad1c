/* One plain use of each routine that has no type table. The corner cases are in rules/. */
#include "spelling.h"

static long word;

static void check_identity(void)
{
    static int present[MAX_PES];
    find_neighbours();
    CHECK(API(my_pe)() == me && API(n_pes)() == npes);
    shmem_int_atomic_inc(&present[me], 0);
    shmem_barrier_all();
    for (int pe = 0; pe < MAX_PES; pe++)
        CHECK(shmem_int_g(&present[pe], 0) == (pe < npes));
}

RAW_TEST(init_and_finalize)
{
    API(init)();
    check_identity();
    API(finalize)();
#if SHMEM_MINOR_VERSION >= 6
    int initialized = 1;
    API(query_initialized)(&initialized);
    CHECK(initialized == 0);
#endif
}

RAW_TEST(init_thread)
{
    int provided = -1, queried = -1;
    CHECK(SHMEM_THREAD_SINGLE < SHMEM_THREAD_FUNNELED);
    CHECK(SHMEM_THREAD_FUNNELED < SHMEM_THREAD_SERIALIZED);
    CHECK(SHMEM_THREAD_SERIALIZED < SHMEM_THREAD_MULTIPLE);
    CHECK(API(init_thread)(SHMEM_THREAD_MULTIPLE, &provided) == 0);
    API(query_thread)(&queried);
    CHECK(provided == SHMEM_THREAD_MULTIPLE && queried == provided);
    check_identity();
    API(finalize)();
}

RAW_TEST(deprecated_setup)
{
    NAMED(start_pes)(0);
    check_identity();
    CHECK(NAMED(_my_pe)() == me && NAMED(_num_pes)() == npes);
}

/* The other PEs never leave their wait, so the job ends only if the call ends them. */
TEST(global_exit)
{
    if (me == npes - 1)
        API(global_exit)(0);
    else
        shmem_long_wait_until(&word, SHMEM_CMP_NE, 0);
    CHECK(!"reached");
}

TEST(version_and_name)
{
    int major = 0, minor = 0;
    char name[SHMEM_MAX_NAME_LEN + 1];
    API(info_get_version)(&major, &minor);
    CHECK(major == SHMEM_MAJOR_VERSION && minor == CLAIMED_MINOR_VERSION);
    memset(name, GUARD, sizeof name);
    API(info_get_name)(name);
    CHECK(memchr(name, 0, SHMEM_MAX_NAME_LEN) && strncmp(name, "rushmem", 7) == 0);
    CHECK(all_bytes_are(name + SHMEM_MAX_NAME_LEN, 1, GUARD));
#if SHMEM_MINOR_VERSION >= 6
    CHECK(major == 1 && minor == 6 && strcmp(name, SHMEM_VENDOR_STRING) == 0);
#endif
}

TEST(accessibility)
{
    word = me;
    shmem_barrier_all();
    CHECK(API(pe_accessible)(right) == 1 && API(pe_accessible)(npes) == 0);
    CHECK(API(addr_accessible)(&word, right) == 1);
    long *theirs = API(ptr)(&word, right);
    CHECK(is_on_my_node(right) ? theirs != NULL && *theirs == right : theirs == NULL);
}

static void check_allocator(void *(*allocate)(size_t), void *(*align)(size_t, size_t),
                            void *(*resize)(void *, size_t), void (*release)(void *))
{
    void *block = allocate(100), *aligned = align(4096, 100);
    CHECK(is_symmetric(block, 100) && is_symmetric(aligned, 100));
    CHECK((uintptr_t)aligned % 4096 == 0);
    fill_pattern(block, 100, me);
    block = resize(block, MIB);
    CHECK(is_symmetric(block, MIB) && has_pattern(block, 100, me));
    release(block);
    release(aligned);
}

TEST(heap)
{
    check_allocator(API(malloc), API(align), API(realloc), API(free));
    check_allocator(NAMED(shmalloc), NAMED(shmemalign), NAMED(shrealloc), NAMED(shfree));
    void *zeroed = API(calloc)(25, 4);
    CHECK(zeroed != NULL && all_bytes_are(zeroed, 100, 0) && is_symmetric(zeroed, 100));
#if SHMEM_MINOR_VERSION >= 5
    CHECK(is_symmetric(API(malloc_with_hints)(100, 0), 100));
    CHECK(is_symmetric(API(malloc_with_hints)(100, SHMEM_MALLOC_ATOMICS_REMOTE), 100));
    CHECK(is_symmetric(API(malloc_with_hints)(100, SHMEM_MALLOC_SIGNAL_REMOTE), 100));
#endif
}

/* Caches are coherent: a value must arrive whichever of these has been called. */
TEST(cache_routines)
{
    API(clear_cache_inv)();
    API(clear_cache_line_inv)(&word);
    CHECK(is_symmetric(&word, sizeof word));
    API(set_cache_inv)();
    API(set_cache_line_inv)(&word);
    CHECK(is_symmetric(&word, sizeof word));
    long before = word;
    API(udcflush)();
    API(udcflush_line)(&word);
    CHECK(word == before);
}

#if HAS_OPEN_MPI_EXTENSIONS
TEST(unprefixed_names)
{
    CHECK(NAMED(my_pe)() == me && NAMED(num_pes)() == npes);
    shmem_barrier_all();
    if (me == npes - 1)
        NAMED(globalexit)(0);
    else
        shmem_long_wait_until(&word, SHMEM_CMP_NE, 0);
    CHECK(!"reached");
}
#endif

#if HAS_OPEN_MPI_EXTENSIONS && OPEN_MPI_HEADER < 5
/* These values are Open MPI's, which binaries built against its header pass. */
TEST(extension_hints)
{
    const long hints[][2] = {
        {SHMEM_HINT_NONE, 0},              {SHMEM_HINT_LOW_LAT_MEM, 1 << 0},
        {SHMEM_HINT_HIGH_BW_MEM, 1 << 1},  {SHMEM_HINT_NEAR_NIC_MEM, 1 << 2},
        {SHMEM_HINT_DEVICE_GPU_MEM, 1 << 3}, {SHMEM_HINT_DEVICE_NIC_MEM, 1 << 4},
        {SHMEM_HINT_PSYNC, 1 << 16},       {SHMEM_HINT_PWORK, 1 << 17},
        {SHMEM_HINT_ATOMICS, 1 << 18},
    };
    /* gpu/ tests what the GPU's hint gives where there is one. */
    setenv("CUDA_VISIBLE_DEVICES", "-1", 1);
    setenv("HIP_VISIBLE_DEVICES", "-1", 1);
    for (size_t i = 0; i < COUNT_OF(hints); i++) {
        CHECK(hints[i][0] == hints[i][1]);
        void *block = NAMED(shmemx_malloc_with_hint)(100, hints[i][0]);
        CHECK(is_symmetric(block, 100));
        shmem_free(block);
    }
}
#endif

/* Sends a fresh value, then orders or completes it, then raises a flag that must not pass it. */
#define ORDERS(context, call)                                \
    round++;                                                 \
    shmem_ctx_long_p(context, &word, round, right);          \
    call;                                                    \
    shmem_ctx_long_atomic_set(context, &flag, round, right); \
    shmem_ctx_quiet(context);                                \
    shmem_long_wait_until(&flag, SHMEM_CMP_EQ, round);       \
    CHECK(word == round);                                    \
    shmem_barrier_all();

TEST(contexts_and_ordering)
{
    static long flag;
    const long options[] = {0, SHMEM_CTX_SERIALIZED, SHMEM_CTX_PRIVATE, SHMEM_CTX_NOSTORE,
                            SHMEM_CTX_PRIVATE | SHMEM_CTX_NOSTORE};
    long round = 0;
    ORDERS(SHMEM_CTX_DEFAULT, API(fence)())
    ORDERS(SHMEM_CTX_DEFAULT, API(quiet)())
#if SHMEM_MINOR_VERSION >= 6
    ORDERS(SHMEM_CTX_DEFAULT, API(pe_quiet)(&right, 1))
#endif
    for (size_t i = 0; i < COUNT_OF(options); i++) {
        shmem_ctx_t ctx;
        CHECK(API(ctx_create)(options[i], &ctx) == 0 && ctx != SHMEM_CTX_DEFAULT);
        ORDERS(ctx, API(ctx_fence)(ctx))
        ORDERS(ctx, API(ctx_quiet)(ctx))
#if SHMEM_MINOR_VERSION >= 6
        shmem_ctx_session_config_t config = {.total_ops = 2};
        API(ctx_session_start)(ctx, SHMEM_CTX_SESSION_BATCH, &config, SHMEM_CTX_SESSION_TOTAL_OPS);
        ORDERS(ctx, API(ctx_pe_quiet)(ctx, &right, 1))
        API(ctx_session_stop)(ctx);
#endif
        API(ctx_destroy)(ctx);
    }
}

TEST(locks)
{
    static long lock;
    if (me == 0)
        API(set_lock)(&lock);
    shmem_barrier_all();
    if (me != 0)
        CHECK(API(test_lock)(&lock) == 1);
    shmem_barrier_all();
    if (me == 0)
        API(clear_lock)(&lock);
    shmem_barrier_all();
    if (me == npes - 1) {
        CHECK(API(test_lock)(&lock) == 0);
        API(clear_lock)(&lock);
    }
}

#if SHMEM_MINOR_VERSION >= 5
TEST(teams)
{
    shmem_team_t world = SHMEM_TEAM_WORLD, shared = SHMEM_TEAM_SHARED;
    shmem_ctx_t default_ctx = SHMEM_CTX_DEFAULT;
    shmem_team_t team, row, column, owner;
    shmem_team_config_t asked = {.num_contexts = 3}, given = {0};
    shmem_ctx_t ctx;

    CHECK(API(team_my_pe)(world) == me && API(team_n_pes)(world) == npes);
    CHECK(API(team_my_pe)(shared) == count_on_my_node(me));
    CHECK(API(team_n_pes)(shared) == count_on_my_node(npes));
    CHECK(API(team_split_strided)(world, npes - 1, -1, npes, &asked, SHMEM_TEAM_NUM_CONTEXTS,
                                  &team) == 0);
    CHECK(API(team_translate_pe)(team, 0, world) == npes - 1);
    CHECK(API(team_get_config)(team, SHMEM_TEAM_NUM_CONTEXTS, &given) == 0);
    CHECK(given.num_contexts == 3);

    CHECK(API(team_create_ctx)(team, 0, &ctx) == 0);
    CHECK(API(ctx_get_team)(ctx, &owner) == 0 && owner == team);
    CHECK(API(ctx_get_team)(default_ctx, &owner) == 0 && owner == world);
    API(ctx_destroy)(ctx);
#if SHMEM_MINOR_VERSION >= 6
    CHECK(API(team_ptr)(team, &word, 0) == shmem_ptr(&word, npes - 1));
#endif

    CHECK(API(team_split_2d)(world, 2, NULL, 0, &row, NULL, 0, &column) == 0);
    CHECK(API(team_my_pe)(row) == me % 2 && API(team_my_pe)(column) == me / 2);
    API(team_destroy)(row);
    API(team_destroy)(column);
    API(team_destroy)(team);
}

TEST(pcontrol_leaves_the_library_working)
{
    for (int level = -1; level <= 3; level++)
        API(pcontrol)(level, "ignored", 1.5);
    CHECK(is_symmetric(&word, sizeof word));
}
#endif
