/* Initializing and finalizing: nested, repeated, and the old way. */
#include "harness.h"

static int word, arrivals;

/* Counts this PE in on every PE, the last one late, and leaves the updates uncompleted. */
static void announce_arrival(void)
{
    if (me == npes - 1)
        nap_us(20000);
    for (int pe = 0; pe < npes; pe++)
        shmem_int_atomic_inc(&arrivals, pe);
}

RAW_TEST(last_finalize_is_a_barrier_and_keeps_globals)
{
    word = 7;
    shmem_init();
    find_neighbours();
    announce_arrival();
    shmem_finalize();
    CHECK(arrivals == npes && word == 7);
}

RAW_TEST(repeated_start_pes_does_nothing)
{
    start_pes(0);
    find_neighbours();
    int *block = shmem_malloc(sizeof *block);
    *block = me;
    /* A repeat that was collective would leave PE 0 one barrier ahead. */
    if (me == 0)
        start_pes(0);
    announce_arrival();
    shmem_barrier_all();
    CHECK(arrivals == npes && shmem_int_g(block, right) == right);
}

RAW_TEST(start_pes_finalizes_collectively_at_exit)
{
    start_pes(0);
    find_neighbours();
    word = me + 1;
    shmem_barrier_all();
    if (me != 0)
        return;
    nap_us(50000);
    for (int pe = 0; pe < npes; pe++)
        CHECK(shmem_int_g(&word, pe) == pe + 1);
}

#if SHMEM_MINOR_VERSION >= 6
static int is_initialized(void)
{
    int answer = -1;
    shmem_query_initialized(&answer);
    CHECK(answer != -1);
    return answer != 0;
}

RAW_TEST(inner_finalize_is_a_barrier_and_frees_nothing)
{
    int provided;
    shmem_team_t team;
    shmem_ctx_t ctx;
    shmem_init();
    CHECK(shmem_init_thread(SHMEM_THREAD_SINGLE, &provided) == 0);
    shmem_init();
    find_neighbours();
    int *block = shmem_malloc(sizeof *block);
    *block = me;
    CHECK(shmem_team_split_strided(SHMEM_TEAM_WORLD, 0, 1, npes, NULL, 0, &team) == 0);
    CHECK(shmem_team_create_ctx(team, 0, &ctx) == 0);
    for (int inner = 1; inner <= 2; inner++) {
        announce_arrival();
        shmem_finalize();
        CHECK(is_initialized() && shmem_int_atomic_fetch(&arrivals, me) >= inner * npes);
        CHECK(shmem_ctx_int_g(ctx, block, right) == right && shmem_team_sync(team) == 0);
    }
    shmem_finalize();
    CHECK(!is_initialized());
}

/* Each round leaks more than half of the teams and contexts allowed, and some touched heap. */
static int maps_a_heap(void)
{
    char line[512];
    int found = 0;
    FILE *maps = fopen("/proc/self/maps", "r");
    while (fgets(line, sizeof line, maps))
        found |= strstr(line, "rushmem-heap") != NULL;
    fclose(maps);
    return found;
}

RAW_TEST(init_after_finalize_starts_afresh)
{
    for (int round = 1; round <= 3; round++) {
        shmem_team_t team;
        shmem_ctx_t ctx;
        shmem_init();
        find_neighbours();
        for (int i = 0; i < 400; i++)
            CHECK(shmem_team_split_strided(SHMEM_TEAM_WORLD, 0, 1, npes, NULL, 0, &team) == 0);
        for (int i = 0; i < 40000; i++)
            CHECK(shmem_ctx_create(0, &ctx) == 0);
        int *block = shmem_calloc(16, MIB);
        CHECK(block != NULL && all_bytes_are(block, 16 * MIB, 0));
        memset(block, GUARD, 16 * MIB);
        shmem_team_sync(team);
        shmem_ctx_int_p(ctx, block, me, right);
        shmem_ctx_int_atomic_add(ctx, &word, 1, right);
        shmem_ctx_quiet(ctx);
        shmem_barrier_all();
        CHECK(*block == left && word == round && maps_a_heap());
        shmem_finalize();
        CHECK(!maps_a_heap());
    }
}

static int expected_state;

static void query_from_thread(int thread)
{
    (void)thread;
    CHECK(is_initialized() == expected_state);
}

RAW_TEST(query_initialized_works_at_any_time_on_any_thread)
{
    int provided;
    run_threads(2, query_from_thread);
    CHECK(shmem_init_thread(SHMEM_THREAD_SINGLE, &provided) == 0);
    expected_state = 1;
    run_threads(2, query_from_thread);
    shmem_finalize();
    expected_state = 0;
    run_threads(2, query_from_thread);
}

RAW_TEST(nested_init_reports_the_level_in_force)
{
    int outer, inner, queried;
    CHECK(shmem_init_thread(SHMEM_THREAD_FUNNELED, &outer) == 0);
    CHECK(shmem_init_thread(SHMEM_THREAD_MULTIPLE, &inner) == 0);
    shmem_query_thread(&queried);
    CHECK(outer >= SHMEM_THREAD_FUNNELED && inner >= outer && queried == inner);
    shmem_finalize();
    shmem_finalize();
}
#endif

static void check_version_and_name(void)
{
    int major = 0, minor = 0;
    char name[SHMEM_MAX_NAME_LEN] = "";
    shmem_info_get_version(&major, &minor);
    shmem_info_get_name(name);
    CHECK(major == 1 && minor >= 4 && strncmp(name, "rushmem", 7) == 0);
}

RAW_TEST(version_and_name_work_outside_init)
{
    check_version_and_name();
    shmem_init();
    shmem_finalize();
    check_version_and_name();
}
