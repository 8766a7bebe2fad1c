/* Rows whose cost is PEs waiting for each other: ping-pong, barrier, lock, malloc. */
#include "bench.h"

/* The ball counts the hops: PE 0 sends the odd numbers and TARGET the even. */
static bool ping_pong_run(long n)
{
    if (me > TARGET)
        return true;
    long *ball = dest, errors = 0;
    for (long hop = 1; hop <= n; hop++) {
        if (hop % 2 != me) {
            shmem_long_p(ball, hop, TARGET - me);
        } else {
            shmem_long_wait_until(ball, SHMEM_CMP_GE, hop);
            errors |= *(volatile long *)ball ^ hop;
        }
    }
    return !errors;
}

static bool ping_pong_limit(long n)
{
    if (me > TARGET)
        return true;
    long *mine = dest, *theirs = dest_on[TARGET - me];
    for (long hop = 1; hop <= n; hop++) {
        if (hop % 2 != me)
            __atomic_store_n(theirs, hop, __ATOMIC_RELEASE);
        else
            bare_wait(mine, hop);
    }
    return true;
}

static bool ping_pong_check(long n) { return me > TARGET || dest[0] == n - me; }

static bool barrier_run(long n)
{
    for (long i = 0; i < n; i++)
        shmem_barrier_all();
    return true;
}

static bool barrier_limit(long n)
{
    for (long i = 0; i < n; i++)
        bare_barrier();
    return true;
}

/* Passes values round the ring with only barriers to order them. It is untimed,
 * as the puts would add a hop to each barrier. */
static bool ring(long *cell)
{
    bool right = true;
    for (size_t round = 0; round < 4; round++) {
        shmem_long_p(cell, pattern(me, round), (me + 1) % n_pes);
        shmem_barrier_all();
        right &= *cell == pattern((me + n_pes - 1) % n_pes, round);
        shmem_barrier_all();
    }
    return right;
}

static bool barrier_check(UNUSED long n) { return ring(dest); }

/* Words of dest, each in a cache line of its own. */
enum { LOCK = 0, NEXT_TICKET = LINE, NOW_SERVING = 2 * LINE, COUNT = 3 * LINE, LOCK_LEN = 4 * LINE };

/* The lock guards a plain read and write, so a lapse loses a count. */
static bool lock_run(long n)
{
    for (long i = 0; i < n; i++) {
        shmem_set_lock(&dest[LOCK]);
        shmem_long_p(&dest[COUNT], shmem_long_g(&dest[COUNT], 0) + 1, 0);
        shmem_clear_lock(&dest[LOCK]);
    }
    return true;
}

/* A ticket lock, because the standard's lock is first come, first served. */
static bool lock_limit(long n)
{
    long *home = dest_on[0];
    for (long i = 0; i < n; i++) {
        long ticket = __atomic_fetch_add(&home[NEXT_TICKET], 1, __ATOMIC_RELAXED);
        bare_wait(&home[NOW_SERVING], ticket);
        home[COUNT]++;
        __atomic_store_n(&home[NOW_SERVING], ticket + 1, __ATOMIC_RELEASE);
    }
    return true;
}

static bool lock_check(long n) { return me != 0 || dest[COUNT] == n * n_pes; }

static bool malloc_run(long n)
{
    bool right = true;
    for (long i = 0; i < n; i++) {
        void *block = shmem_malloc(len * sizeof(long));
        right &= block != NULL;
        shmem_free(block);
    }
    return right;
}

/* The standard puts a barrier in each of the two calls. */
static bool malloc_limit(long n) { return barrier_limit(2 * n); }

static bool malloc_check(UNUSED long n)
{
    long *block = shmem_malloc(len * sizeof(long));
    bool right = block && ring(&block[len - 1]);
    shmem_free(block);
    return right;
}

const struct row sync_rows[] = {
    {"ping-pong, one hop", ping_pong_run, ping_pong_limit, ping_pong_check, .len = 1, .shown = NODE | TCP},
    {"barrier_all", barrier_run, barrier_limit, barrier_check, .len = 1, .shown = NODE | CROWDED | WIDE | TCP},
    {"lock + unlock, contended", lock_run, lock_limit, lock_check, .len = LOCK_LEN, .shared_n = true,
     .shown = NODE | CROWDED | WIDE},
    {"malloc + free", malloc_run, malloc_limit, malloc_check, .len = KIB},
    {0},
};
