/* Team collectives at the sizes where algorithms change, with the least synchronization that the
 * specification allows. */
#include "harness.h"

#if SHMEM_MINOR_VERSION >= 5
static const size_t sizes[] = {1,    7,    8,    48,   55,    56,    57,      64,         4088,
                               4095, 4096, 4097, 4104, 32771, 70000, MIB + 8, 3 * MIB + 1};
enum { MARGIN = 64, LARGEST = 3 * MIB + 1 };

/* The world reversed: `member` is this PE's number in it. */
static shmem_team_t team;
static int member;
static char *dest, *source;

/* Each size runs twice, with a different PE late in filling its source. Nothing synchronizes
 * between that and the call, and the source is overwritten as soon as the call returns. */
static void at_each_size(size_t largest, void (*round)(size_t size, int key))
{
    CHECK(shmem_team_split_strided(SHMEM_TEAM_WORLD, npes - 1, -1, npes, NULL, 0, &team) == 0);
    member = npes - 1 - me;
    size_t room = (largest + 8) * npes + MARGIN;
    dest = shmem_malloc(room);
    source = shmem_malloc(room);
    for (int key = 0; key < 2 * (int)COUNT_OF(sizes) && sizes[key / 2] <= largest; key++)
        round(sizes[key / 2], key);
}

static void ready_dest(size_t size, int key)
{
    memset(dest, GUARD, size + MARGIN);
    shmem_team_sync(team);
    if (member == key % npes)
        nap_us(500);
}

static void spoil_source_and_check_guard(size_t source_size, size_t dest_size)
{
    memset(source, 0, source_size);
    CHECK(all_bytes_are(dest + dest_size, MARGIN, GUARD));
}

static uint64_t block_key(int key, int from, int to)
{
    return (key * MAX_PES + from) * MAX_PES + to;
}

static void broadcast_round(size_t size, int key)
{
    int root = key / 2 % npes;
    ready_dest(size, key);
    fill_pattern(source, size, block_key(key, member, 0));
    CHECK(shmem_broadcastmem(team, dest, source, size, root) == 0);
    spoil_source_and_check_guard(size, size);
    CHECK(has_pattern(dest, size, block_key(key, root, 0)));
}

TEST(broadcast_writes_every_dest_from_a_team_numbered_root)
{
    at_each_size(LARGEST, broadcast_round);
}

static void fcollect_round(size_t size, int key)
{
    ready_dest(size * npes, key);
    fill_pattern(source, size, block_key(key, member, 0));
    CHECK(shmem_fcollectmem(team, dest, source, size) == 0);
    spoil_source_and_check_guard(size, size * npes);
    for (int from = 0; from < npes; from++)
        CHECK(has_pattern(dest + from * size, size, block_key(key, from, 0)));
}

TEST(fcollect_waits_for_late_sources)
{
    at_each_size(MIB + 8, fcollect_round);
}

/* One call mixes large, tiny and empty shares, so PEs cannot pick a method by their own count. */
static size_t share(size_t size, int key, int from)
{
    const size_t shares[] = {size, 0, 3, size / 2};
    return shares[(from + key) % 4];
}

static void collect_round(size_t size, int key)
{
    size_t total = 0, mine = share(size, key, member);
    for (int from = 0; from < npes; from++)
        total += share(size, key, from);
    ready_dest(total, key);
    fill_pattern(source, mine, block_key(key, member, 0));
    CHECK(shmem_collectmem(team, dest, source, mine) == 0);
    spoil_source_and_check_guard(mine, total);
    char *next = dest;
    for (int from = 0; from < npes; next += share(size, key, from), from++)
        CHECK(has_pattern(next, share(size, key, from), block_key(key, from, 0)));
}

TEST(collect_joins_unequal_shares_in_team_order)
{
    at_each_size(MIB + 8, collect_round);
}

static void alltoall_round(size_t size, int key)
{
    ready_dest(size * npes, key);
    for (int to = 0; to < npes; to++)
        fill_pattern(source + to * size, size, block_key(key, member, to));
    CHECK(shmem_alltoallmem(team, dest, source, size) == 0);
    spoil_source_and_check_guard(size * npes, size * npes);
    for (int from = 0; from < npes; from++)
        CHECK(has_pattern(dest + from * size, size, block_key(key, from, member)));
}

TEST(alltoall_waits_for_late_sources)
{
    at_each_size(MIB + 8, alltoall_round);
}

static void alltoalls_round(size_t size, int key)
{
    const size_t dst = 2 + key % 2, sst = 3 - key % 2, count = size / 3;
    ready_dest(dst * count * npes, key);
    for (size_t i = 0; i < count * npes; i++)
        source[sst * i] = (char)sample(i * MAX_PES + member);
    CHECK(shmem_alltoallsmem(team, dest, source, dst, sst, count) == 0);
    spoil_source_and_check_guard(sst * count * npes, dst * count * npes);
    for (size_t i = 0; i < count * npes; i++) {
        CHECK(dest[dst * i] == (char)sample((member * count + i % count) * MAX_PES + i / count));
        CHECK(all_bytes_are(dest + dst * i + 1, dst - 1, GUARD));
    }
}

TEST(alltoalls_strides_apply_to_each_element)
{
    at_each_size(70000, alltoalls_round);
}

/* Odd keys run in place. The result must be the sum over the first `members` members. */
static void sum_round(size_t size, int key, int members,
                      int (*sum)(shmem_team_t, uint32_t *, const uint32_t *, size_t))
{
    size_t count = (size + 3) / 4;
    uint32_t *results = (uint32_t *)dest, *operands = key % 2 ? results : (uint32_t *)source;
    ready_dest(4 * count, key / 2);
    for (size_t i = 0; i < count; i++)
        operands[i] = (uint32_t)(i * 2654435761u + key) * (1u << member);
    CHECK(sum(team, results, operands, count) == 0);
    spoil_source_and_check_guard(4 * count, 4 * count);
    for (size_t i = 0; i < count; i++)
        CHECK(results[i] == (uint32_t)(i * 2654435761u + key) * ((1u << members) - 1));
}

static void reduce_round(size_t size, int key)
{
    sum_round(size, key, npes, shmem_uint32_sum_reduce);
}

TEST(reduction_works_apart_and_in_place)
{
    at_each_size(LARGEST, reduce_round);
}

/* The buffers are aligned for the element but not for a vector. */
TEST(reduction_takes_buffers_at_any_element_offset)
{
    static int8_t operands[400], results[400];
    for (int offset = 0; offset < 33; offset++) {
        int count = 300 + offset;
        for (int i = 0; i < count; i++)
            operands[offset + i] = (int8_t)(i % npes == me ? i % 100 : -1 - me);
        shmem_barrier_all();
        CHECK(shmem_int8_max_reduce(SHMEM_TEAM_WORLD, results + 1, operands + offset, count) == 0);
        for (int i = 0; i < count; i++)
            CHECK(results[1 + i] == i % 100);
    }
}

TEST(empty_collectives_accept_null_pointers)
{
    team = SHMEM_TEAM_WORLD;
    CHECK(shmem_broadcastmem(team, NULL, NULL, 0, 0) == 0);
    CHECK(shmem_collectmem(team, NULL, NULL, 0) == 0);
    CHECK(shmem_fcollectmem(team, NULL, NULL, 0) == 0);
    CHECK(shmem_alltoallmem(team, NULL, NULL, 0) == 0);
    CHECK(shmem_alltoallsmem(team, NULL, NULL, 1, 1, 0) == 0);
    CHECK(shmem_int_sum_reduce(team, NULL, NULL, 0) == 0);
}

/* Every call has a dest of its own, so nothing holds a fast PE back: a broadcast's root may run
 * many calls ahead. The first third are all small broadcasts from one root, to let it. */
TEST(mixed_collectives_run_back_to_back)
{
    enum { CALLS = 600, MOST = 600 };
    const size_t counts[] = {1, 7, 8, 512, 513, MOST};
    static long operands[MOST];
    long *results = shmem_malloc(CALLS * MOST * sizeof *results);
    team = SHMEM_TEAM_WORLD;
    for (long call = 0; call < CALLS; call++) {
        uint64_t random = call < CALLS / 3 ? 0 : sample(call);
        size_t count = counts[random % COUNT_OF(counts)], each = (count + npes - 1) / npes;
        int kind = (random >> 8) % 3, root = (random >> 16) % npes;
        long *result = results + call * MOST;
        for (size_t i = 0; i < count; i++)
            operands[i] = call * 100 + me;
        if (call % 50 == me)
            nap_us(1000);
        if (kind == 0) {
            shmem_long_broadcast(team, result, operands, count, root);
            CHECK(result[0] == call * 100 + root && result[count - 1] == result[0]);
        } else if (kind == 1) {
            shmem_long_max_reduce(team, result, operands, count);
            CHECK(result[0] == call * 100 + npes - 1 && result[count - 1] == result[0]);
        } else {
            each -= each * npes > MOST;
            shmem_long_fcollect(team, result, operands, each);
            for (int pe = 0; pe < npes; pe++)
                CHECK(result[pe * each + each - 1] == call * 100 + pe);
        }
    }
}
#endif

#if SHMEM_MINOR_VERSION >= 6
static void inscan_round(size_t size, int key)
{
    sum_round(size, key, member + 1, shmem_uint32_sum_inscan);
}

TEST(inscan_works_apart_and_in_place)
{
    at_each_size(LARGEST, inscan_round);
}

static void exscan_round(size_t size, int key)
{
    sum_round(size, key, member, shmem_uint32_sum_exscan);
}

TEST(exscan_starts_from_zero_apart_and_in_place)
{
    at_each_size(LARGEST, exscan_round);
}
#endif
