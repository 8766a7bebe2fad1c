/* C++ destructors release things after finalize, so that must be harmless. */
#include "harness.h"

RAW_TEST(free_and_destroy_after_finalize_do_nothing)
{
    static int word;
    shmem_ctx_t ctx;
    shmem_init();
    find_neighbours();
    void *block = shmem_malloc(8), *old_block = shmalloc(8);
    CHECK(shmem_ctx_create(0, &ctx) == 0);
#if SHMEM_MINOR_VERSION >= 5
    shmem_team_t team;
    CHECK(shmem_team_split_strided(SHMEM_TEAM_WORLD, 0, 1, npes, NULL, 0, &team) == 0);
#endif
    shmem_finalize();

    /* Only one PE makes the calls, so they cannot be collective. */
    if (me == 0) {
        shmem_free(block);
        shfree(old_block);
        shmem_ctx_destroy(ctx);
#if SHMEM_MINOR_VERSION >= 5
        shmem_team_destroy(team);
#endif
    }

    shmem_init();
    CHECK(is_symmetric(&word, sizeof word));
    shmem_finalize();
}
