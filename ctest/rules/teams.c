/* Making teams and contexts, numbering within them, and running out of them. */
#include "harness.h"

#include <limits.h>

#if SHMEM_MINOR_VERSION >= 5
enum { MAX_TEAMS = 768, PREDEFINED_TEAMS = 2, MAX_CONTEXTS = 65535 };

static int split(shmem_team_t parent, int start, int stride, int size, shmem_team_t *team)
{
    /* Not TEAM_INVALID, so that a routine that leaves the handle alone is caught. */
    *team = SHMEM_TEAM_WORLD;
    return shmem_team_split_strided(parent, start, stride, size, NULL, 0, team);
}

/* The team holds world PEs start, start + stride, ..., in that order, and works. */
static void check_members(shmem_team_t team, int start, int stride, int size)
{
    int index = -1;
    for (int i = 0; i < size; i++)
        if (start + i * stride == me)
            index = i;
    CHECK((team == SHMEM_TEAM_INVALID) == (index < 0));
    if (index < 0)
        return;
    CHECK(shmem_team_my_pe(team) == index && shmem_team_n_pes(team) == size);
    static int mine, everyone[MAX_PES];
    mine = me;
    shmem_team_sync(team);
    CHECK(shmem_int_fcollect(team, everyone, &mine, 1) == 0);
    int translated = 0;
    for (int pe = 0; pe < npes; pe++) {
        int place = shmem_team_translate_pe(SHMEM_TEAM_WORLD, pe, team);
        CHECK(place == -1 || everyone[place] == pe);
        translated += place != -1;
    }
    CHECK(translated == size && shmem_team_translate_pe(team, size, SHMEM_TEAM_WORLD) == -1);
    for (int i = 0; i < size; i++) {
        CHECK(everyone[i] == start + i * stride);
        CHECK(shmem_team_translate_pe(team, i, SHMEM_TEAM_WORLD) == everyone[i]);
    }
}

/* The parent is the world reversed, so world numbering would give the wrong members. */
TEST(every_triplet_counts_in_the_parent)
{
    shmem_team_t parent, team;
    CHECK(split(SHMEM_TEAM_WORLD, npes - 1, -1, npes, &parent) == 0);
    for (int start = 0; start < npes; start++) {
        for (int stride = -3; stride <= 3; stride++) {
            for (int size = 1, last = start; 0 <= last && last < npes; size++, last += stride) {
                CHECK(split(parent, start, stride, size, &team) == 0);
                check_members(team, npes - 1 - start, -stride, size);
                shmem_team_destroy(team);
                if (stride == 0)
                    break;
            }
        }
    }
}

TEST(team_of_one_takes_any_stride)
{
    const int strides[] = {INT_MIN, -1000, 0, 1000, INT_MAX};
    shmem_team_t parent, team;
    CHECK(split(SHMEM_TEAM_WORLD, npes - 1, -1, npes, &parent) == 0);
    for (size_t i = 0; i < COUNT_OF(strides); i++) {
        CHECK(split(parent, 0, strides[i], 1, &team) == 0);
        check_members(team, npes - 1, 0, 1);
    }
}

TEST(bad_triplet_fails_on_every_pe)
{
    const int bad[][3] = {{-1, 1, 1},       {npes, 1, 1}, {0, 1, 0},       {0, 1, -1},
                          {0, 1, npes + 1}, {0, -1, 2},   {0, INT_MIN, 3}, {0, 65536, 65537}};
    shmem_team_t team;
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        CHECK(split(SHMEM_TEAM_WORLD, bad[i][0], bad[i][1], bad[i][2], &team) != 0);
        CHECK(team == SHMEM_TEAM_INVALID);
    }
}

TEST(split_2d_gives_rows_and_columns)
{
    for (int xrange = 1; xrange <= npes + 2; xrange++) {
        shmem_team_t row, column;
        int asked = xrange == npes + 2 ? INT_MAX : xrange;
        CHECK(shmem_team_split_2d(SHMEM_TEAM_WORLD, asked, NULL, 0, &row, NULL, 0, &column) == 0);
        int width = xrange < npes ? xrange : npes, x = me % width, row_start = me - x;
        check_members(row, row_start, 1, npes - row_start < width ? npes - row_start : width);
        check_members(column, x, width, (npes - x + width - 1) / width);
        shmem_team_destroy(row);
        shmem_team_destroy(column);
    }
}

TEST(invalid_team_gives_its_defined_answers)
{
    const shmem_team_t invalid = SHMEM_TEAM_INVALID;
    shmem_team_t row = SHMEM_TEAM_WORLD, column = SHMEM_TEAM_WORLD, team;
    shmem_team_config_t config;
    shmem_ctx_t ctx = SHMEM_CTX_DEFAULT;
    CHECK(shmem_team_my_pe(invalid) == -1 && shmem_team_n_pes(invalid) == -1);
    CHECK(shmem_team_translate_pe(invalid, 0, SHMEM_TEAM_WORLD) == -1);
    CHECK(shmem_team_translate_pe(SHMEM_TEAM_WORLD, 0, invalid) == -1);
    CHECK(shmem_team_get_config(invalid, SHMEM_TEAM_NUM_CONTEXTS, &config) != 0);
    CHECK(split(invalid, 0, 1, 1, &team) != 0 && team == invalid);
    CHECK(shmem_team_split_2d(invalid, 1, NULL, 0, &row, NULL, 0, &column) != 0);
    CHECK(row == invalid && column == invalid);
    CHECK(shmem_team_create_ctx(invalid, 0, &ctx) != 0 && ctx == SHMEM_CTX_INVALID);
    shmem_team_destroy(invalid);
}

TEST(config_mask_selects_the_fields)
{
    shmem_team_config_t config = {.num_contexts = 5};
    shmem_team_t team;
    CHECK(shmem_team_split_strided(SHMEM_TEAM_WORLD, 0, 1, npes, &config, 0, &team) == 0);
    CHECK(shmem_team_get_config(team, 0, NULL) == 0);
    CHECK(shmem_team_get_config(team, 0, &config) == 0 && config.num_contexts == 5);
    CHECK(shmem_team_get_config(team, SHMEM_TEAM_NUM_CONTEXTS, &config) == 0);
    CHECK(config.num_contexts == 0);
}

/* More rounds than there are team slots, so slots are reused while slow PEs still leave them. */
TEST(parent_and_child_work_straight_after_a_split)
{
    static long one = 1, in_child[2], in_parent[2];
    for (int round = 0; round < MAX_TEAMS + 50; round++) {
        int size = 1 + round % npes, turn = round % 2;
        shmem_team_t team;
        CHECK(split(SHMEM_TEAM_WORLD, npes - size, 1, size, &team) == 0);
        if (team != SHMEM_TEAM_INVALID) {
            CHECK(shmem_long_sum_reduce(team, &in_child[turn], &one, 1) == 0);
            CHECK(in_child[turn] == size);
        }
        CHECK(shmem_long_sum_reduce(SHMEM_TEAM_WORLD, &in_parent[turn], &one, 1) == 0);
        CHECK(in_parent[turn] == npes);
        shmem_team_destroy(team);
    }
}

/* Only the last PE is full, yet the failure must reach all. */
TEST(running_out_of_teams_fails_everywhere_and_recovers)
{
    shmem_team_t last, team, row, column;
    for (int count = PREDEFINED_TEAMS; count < MAX_TEAMS; count++)
        CHECK(split(SHMEM_TEAM_WORLD, npes - 1, 1, 1, &last) == 0);
    CHECK(split(SHMEM_TEAM_WORLD, 0, 1, npes, &team) != 0 && team == SHMEM_TEAM_INVALID);

    /* One free slot is too few for a row and a column, and the attempt must not leak it. */
    shmem_team_destroy(last);
    row = column = SHMEM_TEAM_WORLD;
    CHECK(shmem_team_split_2d(SHMEM_TEAM_WORLD, 2, NULL, 0, &row, NULL, 0, &column) != 0);
    CHECK(row == SHMEM_TEAM_INVALID && column == SHMEM_TEAM_INVALID);
    CHECK(split(SHMEM_TEAM_WORLD, 0, 1, npes, &team) == 0);
    check_members(team, 0, 1, npes);
}

/* Only PE 0 makes contexts: the call is not collective. */
TEST(running_out_of_contexts_is_local_and_recovers)
{
    static int word;
    if (me == 0) {
        shmem_ctx_t last = SHMEM_CTX_INVALID, ctx;
        int made = 0;
        for (; made <= MAX_CONTEXTS && shmem_ctx_create(0, &ctx) == 0; made++)
            last = ctx;
        /* The default context may be one of the 65535. */
        CHECK(made >= MAX_CONTEXTS - 1 && made <= MAX_CONTEXTS && ctx == SHMEM_CTX_INVALID);
        ctx = SHMEM_CTX_DEFAULT;
        CHECK(shmem_team_create_ctx(SHMEM_TEAM_SHARED, 0, &ctx) != 0 && ctx == SHMEM_CTX_INVALID);
        shmem_ctx_int_atomic_inc(last, &word, npes - 1);
        shmem_ctx_destroy(last);
        CHECK(shmem_ctx_create(0, &ctx) == 0);
        CHECK(shmem_ctx_int_atomic_fetch(ctx, &word, npes - 1) == 1);
    }
}

TEST(destroying_a_team_frees_its_shareable_contexts)
{
    for (int round = 0; round < 3; round++) {
        shmem_team_t team;
        shmem_ctx_t ctx;
        CHECK(split(SHMEM_TEAM_WORLD, 0, 1, npes, &team) == 0);
        for (int i = 0; i < MAX_CONTEXTS / 2; i++)
            CHECK(shmem_team_create_ctx(team, 0, &ctx) == 0);
        shmem_team_destroy(team);
    }
}
#endif

#if SHMEM_MINOR_VERSION >= 6
TEST(context_and_team_ptr_use_team_numbering)
{
    static int identity;
    static uint64_t signal_word;
    int size = (npes + 1) / 2;
    shmem_team_t team;
    shmem_ctx_t ctx;
    identity = me;
    shmem_barrier_all();
    CHECK(split(SHMEM_TEAM_WORLD, npes - 1, -2, size, &team) == 0);
    if (team == SHMEM_TEAM_INVALID) {
        CHECK(shmem_team_ptr(team, &identity, 0) == NULL);
    } else {
        CHECK(shmem_team_create_ctx(team, 0, &ctx) == 0);
        for (int member = 0; member < size; member++) {
            int pe = npes - 1 - 2 * member, *theirs = shmem_team_ptr(team, &identity, member);
            CHECK(shmem_ctx_int_g(ctx, &identity, member) == pe);
            CHECK(is_on_my_node(pe) ? *theirs == pe : theirs == NULL);
        }
        shmem_ctx_signal_add(ctx, &signal_word, 1, 0);
        shmem_ctx_destroy(ctx);
    }
    shmem_barrier_all();
    CHECK(signal_word == (me == npes - 1 ? (uint64_t)size : 0));
    CHECK(shmem_team_ptr(SHMEM_TEAM_INVALID, &identity, 0) == NULL);
}
#endif
