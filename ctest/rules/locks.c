/* Locks: exclusion, completion on release, and order of arrival. */
#include "harness.h"

enum { ROUNDS = 300 };

/* The update is neither atomic nor completed here: releasing the lock must complete it. */
static void increment(long *counter)
{
    static long next;
    next = shmem_long_g(counter, npes - 1) + 1;
    shmem_long_put_nbi(counter, &next, 1, npes - 1);
}

/* The neighbours show whether a lock takes more than its one long. */
TEST(lock_excludes_and_release_completes_puts)
{
    static long global_words[3], counter;
    long *places[] = {global_words, shmem_calloc(3, sizeof(long))};
    for (int place = 0; place < 2; place++) {
        long *words = places[place];
        words[0] = words[2] = -1;
        shmem_barrier_all();
        for (int round = 0; round < ROUNDS; round++) {
            if (round % 3 != 0 || shmem_test_lock(&words[1]) != 0)
                shmem_set_lock(&words[1]);
            increment(&counter);
            shmem_clear_lock(&words[1]);
        }
        shmem_barrier_all();
        CHECK(shmem_long_g(&counter, npes - 1) == (place + 1) * ROUNDS * npes);
        CHECK(words[0] == -1 && words[2] == -1);
    }
}

TEST(test_lock_returns_zero_to_exactly_one_pe)
{
    static long lock, winners;
    for (long round = 1; round <= 100; round++) {
        int won = shmem_test_lock(&lock) == 0;
        shmem_long_atomic_add(&winners, won, 0);
        shmem_barrier_all();
        CHECK(shmem_long_g(&winners, 0) == round);
        if (won)
            shmem_clear_lock(&lock);
        shmem_barrier_all();
    }
}

TEST(one_pe_may_hold_many_locks)
{
    static long locks[40], counter;
    for (int round = 0; round < 10; round++) {
        for (size_t i = 0; i < COUNT_OF(locks); i++)
            shmem_set_lock(&locks[i]);
        increment(&counter);
        for (size_t i = 0; i < COUNT_OF(locks); i++)
            shmem_clear_lock(&locks[i]);
    }
    shmem_barrier_all();
    CHECK(shmem_long_g(&counter, npes - 1) == 10 * npes);
}

/* PE 0 holds the lock while up to three others join the queue, highest first. Nothing shows when
 * one has joined, so each gets a long pause after saying that it is about to. */
TEST(waiters_are_served_in_order_of_arrival)
{
    static long lock, invited, announced, served;
    int waiters = npes - 1 < 3 ? npes - 1 : 3;
    if (me == 0) {
        shmem_set_lock(&lock);
        for (int pe = waiters; pe > 0; pe--) {
            shmem_long_atomic_set(&invited, 1, pe);
            shmem_long_wait_until(&announced, SHMEM_CMP_EQ, pe);
            nap_us(200000);
        }
        /* Asking again at once must put PE 0 at the back. */
        shmem_clear_lock(&lock);
    } else if (me <= waiters) {
        shmem_long_wait_until(&invited, SHMEM_CMP_EQ, 1);
        shmem_long_atomic_set(&announced, me, 0);
        shmem_quiet();
    } else {
        return;
    }
    shmem_set_lock(&lock);
    CHECK(shmem_long_atomic_fetch_inc(&served, 0) == waiters - me);
    shmem_clear_lock(&lock);
}
