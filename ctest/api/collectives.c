/* Every collective that moves data without combining it, and the barriers. */
#include "fixture.h"

enum { COUNT = 3, DST = 3, SST = 2, SOURCE_BYTES = MAX_PES * COUNT * SST * 16 };
enum kind { BROADCAST, BROADCAST_TO_OTHERS, COLLECT, FCOLLECT, ALLTOALL, ALLTOALLS };

static struct group group;

/* What each member gives to a collect. Some give nothing. */
static size_t share(int member)
{
    return (size_t)(member + 2) % 4;
}

static int root(void)
{
    return group.size / 2;
}

/* Returns whether this PE takes part. */
static int prepare(void)
{
    memset(dest_area, GUARD, AREA);
    fill_pattern(source, SOURCE_BYTES, me);
    shmem_barrier_all();
    return group.index >= 0;
}

/* Compares the whole area with what the specification says that the collective leaves. */
static int delivered(enum kind kind, size_t width)
{
    unsigned char sent[SOURCE_BYTES], want[AREA], *next = want + MARGIN;
    memset(want, GUARD, AREA);
    for (int member = 0; member < group.size && group.index >= 0; member++) {
        size_t count = kind == COLLECT ? share(member) : (size_t)COUNT;
        size_t dst = kind == ALLTOALLS ? DST : 1, sst = kind == ALLTOALLS ? SST : 1;
        size_t skipped = kind == ALLTOALL || kind == ALLTOALLS ? group.index * COUNT : 0;
        if ((kind == BROADCAST || kind == BROADCAST_TO_OTHERS) && member != root())
            continue;
        if (kind == BROADCAST_TO_OTHERS && group.index == root())
            continue;
        fill_pattern(sent, sizeof sent, group.start + member * group.stride);
        for (size_t i = 0; i < count; i++, next += dst * width)
            memcpy(next, sent + (skipped + i) * sst * width, width);
    }
    return memcmp(dest_area, want, AREA) == 0;
}

#define COLLECTIVE(kind, width, call) \
    if (prepare())                    \
        call;                         \
    delivered(kind, width) ? (void)0 : fail(__func__, __LINE__, #call);

#define ON_SET(kind, op, bits, ...) \
    COLLECTIVE(kind, bits / 8, API(op##bits)(dest, source, __VA_ARGS__, ACTIVE_SET, psync))
#define SET_COLLECTIVES(bits)                                   \
    ON_SET(BROADCAST_TO_OTHERS, broadcast, bits, COUNT, root()) \
    ON_SET(COLLECT, collect, bits, share(group.index))          \
    ON_SET(FCOLLECT, fcollect, bits, COUNT)                     \
    ON_SET(ALLTOALL, alltoall, bits, COUNT)                     \
    ON_SET(ALLTOALLS, alltoalls, bits, DST, SST, COUNT)

static void set_collectives(void)
{
    group = set_group;
    SET_COLLECTIVES(32)
    SET_COLLECTIVES(64)
}

TEST(on_active_set)
{
    on_heap_and_globals(set_collectives);
}

/* The last PE, a member of every group here, arrives late and counts the round before it does. */
static int round_reached;
#define SYNCHRONIZES(call)                              \
    if (me == npes - 1) {                               \
        nap_us(2000);                                   \
        shmem_int_atomic_fetch_inc(&round_reached, me); \
    }                                                   \
    call;                                               \
    CHECK(shmem_int_atomic_fetch(&round_reached, npes - 1) >= ++round);

TEST(barriers)
{
    int round = 0;
    open_groups();
    SYNCHRONIZES(API(barrier_all)())
    SYNCHRONIZES(API(sync_all)())
#if OPEN_MPI_HEADER >= 5 /* It returns nothing there. */
    SYNCHRONIZES(API(team_sync)(team))
#elif SHMEM_MINOR_VERSION >= 5
    SYNCHRONIZES(CHECK(API(team_sync)(team) == 0))
    SYNCHRONIZES(CHECK(shmem_sync(team) == 0))
#endif
    if (set_group.index >= 0) {
        SYNCHRONIZES(API(barrier)(ACTIVE_SET, psync))
#if SHMEM_MINOR_VERSION >= 6 || OPEN_MPI_HEADER >= 5 /* Open MPI 5 renamed it. */
        SYNCHRONIZES(API(sync_deprecated)(ACTIVE_SET, psync))
#endif
#if OPEN_MPI_HEADER < 5
        SYNCHRONIZES(API(sync)(ACTIVE_SET, psync))
#endif
        SYNCHRONIZES(shmem_sync(set_group.start, set_group.stride / 2, set_group.size, psync))
    }
}

#if SHMEM_MINOR_VERSION >= 5
#define ON_TEAM(kind, routine, T, width, ...) \
    COLLECTIVE(kind, width, CHECK(routine(team, (T *)dest, (const T *)source, __VA_ARGS__) == 0))
#define TEAM_COLLECTIVES(SPELL, N, T, width)                          \
    ON_TEAM(BROADCAST, SPELL(N, broadcast), T, width, COUNT, root())  \
    ON_TEAM(COLLECT, SPELL(N, collect), T, width, share(group.index)) \
    ON_TEAM(FCOLLECT, SPELL(N, fcollect), T, width, COUNT)            \
    ON_TEAM(ALLTOALL, SPELL(N, alltoall), T, width, COUNT)            \
    ON_TEAM(ALLTOALLS, SPELL(N, alltoalls), T, width, DST, SST, COUNT)
#define TYPED_COLLECTIVES(N, T) TEAM_COLLECTIVES(TYPED, N, T, sizeof(T))
#define SUFFIXED(suffix, op) API(op##suffix)

static void team_collectives(void)
{
    group = team_group;
    RMA_TYPES(TYPED_COLLECTIVES)
    TEAM_COLLECTIVES(SUFFIXED, mem, void, 1)
}

TEST(on_team)
{
    on_heap_and_globals(team_collectives);
}
#endif

#if HAS_OPEN_MPI_EXTENSIONS
static void counted_alltoall(void)
{
    static long counter;
    struct group world = {0, 1, npes, me};
    group = world;
    counter = 0;
    prepare();
    NAMED(shmemx_alltoall_global_nb)(dest, source, COUNT * 5, &counter);
    shmem_long_wait_until(&counter, SHMEM_CMP_EQ, npes);
    CHECK(delivered(ALLTOALL, 5));
}

TEST(alltoall_global_nb)
{
    on_heap_and_globals(counted_alltoall);
}
#endif
