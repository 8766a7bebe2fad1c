/* Each collective at sizes that reach all of its algorithms. The calls run back to back on the same
 * buffers with no barrier, and each PE in turn is late. */
#include "harness.h"

enum way { TEAM, TEAM_IN_PLACE, ACTIVE_SET, WAYS };

#define LARGEST (3 * MIB)

static char *source, *apart;
static long *psync;
static uint64_t calls;

/* Runs `call` at odd multiples of `unit` that grow by about half, with buffers of `copies` times the size. */
static void at_every_size(void (*call)(enum way, char *dest, size_t bytes), size_t unit, size_t copies)
{
    source = shmem_malloc(LARGEST + 8), apart = shmem_malloc(LARGEST + 8), psync = new_psyncs(1);
    for (size_t bytes = unit; bytes * copies <= LARGEST; bytes = (bytes / unit * 3 / 2 + 1) * unit | unit) {
        for (enum way way = 0; way < WAYS; way++) {
            if (++calls % 7 == 0 && (int)(calls / 7 % npes) == me)
                nap_us(300);
            call(way, way == TEAM_IN_PLACE ? source : apart, bytes);
        }
    }
}

static uint64_t key(int from, int to) { return (calls * npes + from) * npes + to; }

static void broadcast(enum way way, char *dest, size_t bytes)
{
    int root = calls / 5 % npes;
    memset(dest, GUARD, bytes + 1);
    if (me == root)
        fill_pattern(source, bytes, calls);
    if (way == ACTIVE_SET)
        shmem_broadcast32(dest, source, bytes / 4, root, 0, 0, npes, psync);
    else
        CHECK(shmem_broadcastmem(SHMEM_TEAM_WORLD, dest, source, bytes, root) == 0);
    CHECK(way == ACTIVE_SET && me == root ? all_bytes_are(dest, bytes, GUARD) : has_pattern(dest, bytes, calls));
    CHECK(all_bytes_are(dest + bytes, 1, GUARD));
    memset(source, 0, bytes);
}

TEST(broadcast) { at_every_size(broadcast, 4, 2); }

/* In a collect, PEs give all of the size, half of it and none of it in turn. */
static void collect(enum way way, char *unused, size_t bytes)
{
    (void)unused;
#define SHARE(pe) (way == TEAM_IN_PLACE ? bytes * (((pe) + calls / 3) % 3) / 2 : bytes)
    memset(apart, GUARD, npes * bytes + 1);
    fill_pattern(source, SHARE(me), key(me, 0));
    if (way == ACTIVE_SET)
        shmem_fcollect32(apart, source, bytes / 4, 0, 0, npes, psync);
    else
        CHECK((way == TEAM ? shmem_fcollectmem : shmem_collectmem)(SHMEM_TEAM_WORLD, apart, source, SHARE(me)) == 0);
    memset(source, 0, bytes);
    char *block = apart;
    for (int pe = 0; pe < npes; block += SHARE(pe), pe++)
        CHECK(has_pattern(block, SHARE(pe), key(pe, 0)));
    CHECK(all_bytes_are(block, 1, GUARD));
}

TEST(collect) { at_every_size(collect, 4, npes); }

/* In place of the second way, bytes go from every third place to every second. */
static void alltoall(enum way way, char *unused, size_t bytes)
{
    (void)unused;
    size_t to = way == TEAM_IN_PLACE ? 2 : 1, from = way == TEAM_IN_PLACE ? 3 : 1;
    bytes /= from;
    memset(apart, GUARD, npes * bytes * to + 1);
    for (int pe = 0; pe < npes; pe++)
        for (size_t at = 0; at < bytes; at++)
            source[(pe * bytes + at) * from] = (char)(key(me, pe) + at % 251);
    if (way == ACTIVE_SET)
        shmem_alltoall32(apart, source, bytes / 4, 0, 0, npes, psync);
    else
        CHECK(shmem_alltoallsmem(SHMEM_TEAM_WORLD, apart, source, to, from, bytes) == 0);
    memset(source, 0, npes * bytes * from);
    for (int pe = 0; pe < npes; pe++) {
        for (size_t at = 0; at < bytes; at++) {
            char *byte = &apart[(pe * bytes + at) * to];
            CHECK(byte[0] == (char)(key(pe, me) + at % 251) && (to == 1 || byte[1] == (char)GUARD));
        }
    }
    CHECK(all_bytes_are(apart + npes * bytes * to, 1, GUARD));
}

TEST(alltoall) { at_every_size(alltoall, 4, npes); }

static void sum(enum way way, char *dest, size_t bytes)
{
    long *terms = (long *)source, *totals = (long *)dest, count = bytes / sizeof(long);
    totals[count] = -1;
    for (long at = 0; at < count; at++)
        terms[at] = (at + calls) << me;
    if (way == ACTIVE_SET)
        shmem_long_sum_to_all(totals, terms, count, 0, 0, npes, terms + count, psync);
    else
        CHECK(shmem_long_sum_reduce(SHMEM_TEAM_WORLD, totals, terms, count) == 0);
    for (long at = 0; at < count; at++)
        CHECK(totals[at] == (long)(at + calls) * ((1L << npes) - 1));
    CHECK(totals[count] == -1);
}

TEST(sum) { at_every_size(sum, 8, 2); }

/* The root can be many calls ahead, and must not overwrite what a late PE has yet to read. */
TEST(short_broadcasts_outrun_a_late_pe)
{
    static char message[3000];
    for (uint64_t call = 0; call < 400; call++) {
        size_t bytes = call / 100 % 2 ? (uint64_t)sample(call) % sizeof message : 8;
        int root = call / 200 % npes;
        if (me == root)
            fill_pattern(message, bytes, call);
        else if (call % 50 == 0)
            nap_us(2000);
        CHECK(shmem_broadcastmem(SHMEM_TEAM_WORLD, message, message, bytes, root) == 0);
        CHECK(has_pattern(message, bytes, call));
    }
}
