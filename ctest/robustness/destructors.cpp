// Static objects that own symmetric things, and so are destroyed after main has ended.
#include "harness.h"

struct Owner {
    long *block = nullptr;
    shmem_team_t team = SHMEM_TEAM_INVALID;
    shmem_ctx_t ctx = SHMEM_CTX_INVALID;

    void acquire()
    {
        block = static_cast<long *>(shmem_calloc(1, sizeof *block));
        CHECK(shmem_team_split_strided(SHMEM_TEAM_WORLD, 0, 1, npes, nullptr, 0, &team) == 0);
        CHECK(shmem_team_create_ctx(team, 0, &ctx) == 0);
        shmem_ctx_long_p(ctx, block, me + 1, right);
    }

    ~Owner()
    {
        int is_running;
        shmem_query_initialized(&is_running);
        shmem_ctx_destroy(ctx);
        if (is_running) {
            shmem_barrier_all();
            CHECK(*block == left + 1);
        }
        shmem_team_destroy(team);
        shmem_free(block);
    }
};

TEST(run_after_finalize)
{
    static Owner owner;
    owner.acquire();
}

RAW_TEST(may_communicate_if_main_did_not_finalize)
{
    static Owner owner;
    shmem_init();
    find_neighbours();
    owner.acquire();
}

RAW_TEST(may_finalize)
{
    static struct Library {
        Library() { shmem_init(); }
        ~Library() { shmem_finalize(); }
    } library;
    static Owner owner;
    find_neighbours();
    owner.acquire();
}
