/* The buffers, context and groups of PEs that the typed tests work on. */
#ifndef FIXTURE_H
#define FIXTURE_H

#include "spelling.h"

/* `dest` starts MARGIN bytes into its area, so that a write just before it shows. */
enum { AREA = 4096, MARGIN = 64 };
static unsigned char *dest_area;
static void *dest, *source;

/* Member i is world PE start + i * stride. `index` is this PE's place, or -1. */
struct group {
    int start, stride, size, index;
};

/* The team is the world reversed, so a routine that ignores team numbering hits the wrong PE. */
static shmem_ctx_t ctx;
static int ctx_right;
#if SHMEM_MINOR_VERSION >= 5
static shmem_team_t team;
static struct group team_group;
#endif

/* The active set is every second PE, ending at the last; or all PEs, if that would leave one. */
static struct group set_group;
static long *psync;
#define ACTIVE_SET set_group.start, set_group.stride / 2, set_group.size

static inline void open_groups(void)
{
#if SHMEM_MINOR_VERSION >= 5
    CHECK(shmem_team_split_strided(SHMEM_TEAM_WORLD, npes - 1, -1, npes, NULL, 0, &team) == 0);
    CHECK(shmem_team_create_ctx(team, 0, &ctx) == 0);
    struct group reversed = {npes - 1, -1, npes, npes - 1 - me};
    team_group = reversed;
    ctx_right = npes - 1 - right;
#else
    CHECK(shmem_ctx_create(0, &ctx) == 0);
    ctx_right = right;
#endif
    int stride = npes > 2 ? 2 : 1, start = (npes - 1) % stride;
    struct group set = {start, stride, (npes - 1) / stride + 1,
                        me % stride == start ? me / stride : -1};
    set_group = set;
    psync = new_psyncs(1);
}

/* Runs the body with dest on the heap and source a global, then the other way round. */
static inline void on_heap_and_globals(void (*body)(void))
{
    static unsigned char global[AREA] __attribute__((aligned(64)));
    unsigned char *heap = (unsigned char *)shmem_malloc(AREA);
    CHECK(heap != NULL);
    open_groups();
    for (int pass = 0; pass < 2; pass++) {
        dest_area = pass == 0 ? heap : global;
        source = pass == 0 ? global : heap;
        dest = dest_area + MARGIN;
        body();
        shmem_barrier_all();
    }
    shmem_ctx_destroy(ctx);
    shmem_free(heap);
}

/* Whether everything but the first `size` bytes of dest still holds GUARD. */
static inline int guards_intact(size_t size)
{
    return all_bytes_are(dest_area, MARGIN, GUARD) &&
           all_bytes_are(dest_area + MARGIN + size, AREA - MARGIN - size, GUARD);
}

#endif
