/* Jobs that can never end. Where a twin naps, it is to show that a slow job is left alone. */
#include "mistake.h"

/* Longer than the checker takes to find a deadlock. */
enum { SLOW_US = 2500000 };

static long flag, locks[2], psync[2][SHMEM_SYNC_SIZE];

static void wait_for_flag(int thread)
{
    (void)thread;
    shmem_long_wait_until(&flag, SHMEM_CMP_EQ, 1);
}

static void wait_or_set_flag(int thread)
{
    if (thread == 0) {
        wait_for_flag(thread);
    } else if (FIXED) {
        nap_us(SLOW_US);
        shmem_long_atomic_set(&flag, 1, right);
    }
}

MISTAKE(everyone_waits_first, 3, "deadlock: .*PEs 0-2: .* waiting until flag == 1; it is 0")
{
    if (FIXED && me == 0)
        nap_us(SLOW_US);
    else
        shmem_long_wait_until(&flag, SHMEM_CMP_EQ, 1); // !
    shmem_long_atomic_set(&flag, 1, right);
}

MISTAKE(flag_to_the_wrong_pe, 3, "deadlock: .*PEs 0, 2: .*waiting for PE 1.*PE 1: .*until flag >= 1")
{
    if (me == 0)
        shmem_long_atomic_inc(&flag, WRONG ? 2 : 1);
    if (me == 1)
        shmem_long_wait_until(&flag, SHMEM_CMP_GE, 1); // !
    shmem_barrier_all(); // !
}

MISTAKE(locks_in_two_orders, 2, "deadlock: .*lock locks\\+8, which PE 1 took.*lock locks, which PE 0 took")
{
    int first = WRONG ? me : 0;
    shmem_set_lock(&locks[first]); // !
    if (WRONG)
        shmem_barrier_all();
    shmem_set_lock(&locks[!first]); // !
    shmem_clear_lock(&locks[0]);
    shmem_clear_lock(&locks[1]);
}

MISTAKE(two_psyncs, 2, "deadlock: .*waiting for PE 1 \\(its pSync is psync\\).*its pSync is psync\\+")
{
    shmem_barrier(0, 0, npes, psync[WRONG ? me : 0]); // !
}

THREADED_MISTAKE(main_thread_joins_a_waiter, 2, "deadlock: .*PEs 0-1: .*wait_for_flag")
{
    run_threads(2, wait_or_set_flag);
}

MISTAKE(sender_finalizes_instead, 2, "deadlock: .*PE 0: .*shmem_finalize.*waiting for PE 1 to finalize")
{
    if (me == 1)
        shmem_long_wait_until(&flag, SHMEM_CMP_NE, 0); // !
    else if (FIXED)
        shmem_long_p(&flag, 1, 1);
}

MISTAKE(two_sets_without_fence, 2, "deadlock: .*swapped.*both for flag on PE 1.*Fix: call shmem_fence between the two")
{
    if (me == 0) {
        shmem_long_atomic_set(&flag, 1, 1); // !
        if (FIXED)
            shmem_fence();
        shmem_long_atomic_set(&flag, 2, 1); // !
    }
    shmem_barrier_all();
    if (me == 1)
        shmem_long_wait_until(&flag, SHMEM_CMP_EQ, 2); // !
}

MISTAKE(sets_in_a_loop_without_fence, 2, "deadlock: .*swapped.*no shmem_ctx_fence on their context between")
{
    shmem_ctx_t context = new_context();
    for (long step = 1; me == 0 && step <= 20; step++) {
        shmem_ctx_long_atomic_set(context, &flag, step, 1); // !
        if (FIXED)
            shmem_ctx_fence(context);
    }
    shmem_ctx_quiet(context);
    shmem_barrier_all();
    if (me == 1)
        shmem_long_wait_until(&flag, SHMEM_CMP_EQ, 20); // !
}

MISTAKE(wait_for_a_count_that_came_late, 2, "deadlock: .*shmem_long_p .* after .*no shmem_fence between.*missing fence")
{
    static long count;
    shmem_barrier_all();
    if (me == 0) {
        shmem_long_p(&count, 3, 1); // !
        if (FIXED)
            shmem_fence();
        shmem_long_atomic_set(&flag, 3, 1); // !
    } else {
        shmem_long_wait_until(&flag, SHMEM_CMP_NE, 0);
        shmem_long_wait_until(&flag, SHMEM_CMP_EQ, count); // !
    }
}

MISTAKE(two_sets_without_fence_then_polling, 2, "hint: .*polling in vain.*both for flag on PE 1; there is no shmem_fence")
{
    if (me == 0) {
        shmem_long_atomic_set(&flag, 1, 1); // !
        if (FIXED)
            shmem_fence();
        shmem_long_atomic_set(&flag, 2, 1); // !
    }
    shmem_barrier_all();
    /* A real program would poll for ever. */
    for (int naps = 0; me == 1 && *(volatile long *)&flag != 2; naps++) {
        expect(naps < 70);
        nap_us(100000);
    }
}
