/* Operations that nothing orders. */
#include "mistake.h"

static long data, flag, lock, total, grid[8][8];

MISTAKE(two_writers, 3, "race: nothing orders two accesses to data on PE 0.*order them with a barrier")
{
    if (me == 1)
        shmem_long_p(&data, 1, 0); // !
    if (FIXED)
        shmem_barrier_all();
    if (me == 2)
        shmem_long_p(&data, 2, 0); // !
}

MISTAKE(writer_and_reader, 3, "race: .* byte 24 of the block from shmem_calloc.*writes 8 bytes.*reads 64 bytes")
{
    long *block = shmem_calloc(8, sizeof *block), copy[8]; // !
    if (me == 1)
        shmem_long_p(block + 3, 1, 0); // !
    if (FIXED)
        shmem_barrier_all();
    if (me == 2)
        shmem_long_get(copy, block, 8, 0); // !
}

MISTAKE(counter_without_its_lock, 3, "race: .* to total on PE 0")
{
    if (FIXED || me != 2)
        shmem_set_lock(&lock);
    shmem_long_p(&total, shmem_long_g(&total, 0) + 1, 0); // !
    if (FIXED || me != 2)
        shmem_clear_lock(&lock);
    shmem_barrier_all();
    CHECK(me != 0 || total == npes);
}

MISTAKE(lock_trusted_for_another_context, 2, "race: .* to data on PE 0.*still in flight")
{
    shmem_ctx_t context = new_context();
    if (me == 0)
        shmem_set_lock(&lock);
    shmem_barrier_all();
    if (me == 0) {
        shmem_ctx_long_p(context, &data, 1, 0); // !
        if (FIXED)
            shmem_ctx_quiet(context);
    } else {
        shmem_set_lock(&lock);
        shmem_long_g(&data, 0); // !
    }
    shmem_clear_lock(&lock);
}

MISTAKE(fence_trusted_for_a_third_pe, 3, "race: .* to data on PE 2.*still in flight")
{
    shmem_barrier_all();
    if (me == 0) {
        shmem_long_p(&data, 7, 2); // !
        WRONG ? shmem_fence() : shmem_quiet();
        shmem_long_atomic_set(&flag, 1, 1);
    } else if (me == 1) {
        shmem_long_wait_until(&flag, SHMEM_CMP_EQ, 1);
        shmem_long_g(&data, 2); // !
    }
}

MISTAKE(quiet_for_the_wrong_pe, 3, "race: .* to data on PE 2")
{
    int completed = WRONG ? 1 : 2;
    if (me == 0) {
        shmem_long_p(&data, 7, 2); // !
        shmem_pe_quiet(&completed, 1);
    }
    shmem_sync_all();
    if (me == 1)
        shmem_long_g(&data, 2); // !
}

MISTAKE(broken_chain_of_flags, 3, "race: .* to data on PE 0")
{
    if (me == 0) {
        shmem_long_p(&data, 7, 0); // !
        shmem_quiet();
        if (WRONG)
            shmem_long_atomic_set(&total, 1, 1);
    }
    if (me == 2 || (me == 1 && FIXED))
        shmem_long_wait_until(&flag, SHMEM_CMP_EQ, 1);
    if (me < 2)
        shmem_long_atomic_set(&flag, 1, me + 1);
    else
        shmem_long_g(&data, 0); // !
}

MISTAKE(two_puts_without_fence, 2, "race: .* to data on PE 1.*call shmem_fence between")
{
    if (me == 0) {
        shmem_long_p(&data, 1, 1); // !
        if (FIXED)
            shmem_fence();
        shmem_long_p(&data, 2, 1); // !
    }
}

MISTAKE(get_after_own_put, 2, "race: .* to data on PE 1.*call shmem_fence between")
{
    if (me == 0) {
        shmem_long_p(&data, 1, 1); // !
        if (FIXED)
            shmem_fence();
        long seen = shmem_long_g(&data, 1); // !
        CHECK(WRONG || seen == 1);
    }
}

MISTAKE(get_after_own_put_then_abort, 2, "race: .* to data on PE 1.*call shmem_fence between")
{
    if (me == 0) {
        shmem_long_p(&data, 7, 1); // !
        if (FIXED)
            shmem_fence();
        if (shmem_long_g(&data, 1) != 7) // !
            abort();
    }
}

MISTAKE(nonblocking_get_after_a_fence, 2, "race: .* to data on PE 1.*complete the earlier one first")
{
    long copy;
    if (me == 0) {
        shmem_long_p(&data, 1, 1); // !
        WRONG ? shmem_fence() : shmem_quiet();
        shmem_long_get_nbi(&copy, &data, 1, 1); // !
        shmem_quiet();
    }
}

MISTAKE(put_against_atomic, 2, "race: .* to total on PE 0.*writes 8 bytes atomically")
{
    if (me == 1)
        shmem_long_atomic_inc(&total, 0); // !
    else if (FIXED)
        shmem_long_atomic_set(&total, 0, 0);
    else
        shmem_long_p(&total, 0, 0); // !
}

MISTAKE(atomics_of_two_sizes, 2, "race: .*atomics of different sizes")
{
    if (me == 0 || FIXED)
        shmem_long_atomic_inc(&total, 0); // !
    else
        shmem_int_atomic_inc((int *)&total, 0); // !
}

MISTAKE(atomics_in_two_domains, 2, "domain: atomics on total on PE 0 are in two")
{
    shmem_ctx_t context;
    shmem_team_t team = WRONG && me == 0 ? SHMEM_TEAM_SHARED : WORLD;
    CHECK(shmem_team_create_ctx(team, 0, &context) == 0);
    shmem_ctx_long_atomic_inc(context, &total, 0); // !
}

MISTAKE(columns_that_cross, 3, "race: .* to grid\\+8 on PE 0")
{
    long column[8] = {me};
    if (me != 0)
        shmem_long_iput(&grid[0][WRONG ? 1 : me], column, 8, 1, 8, 0); // !
}

MISTAKE(halo_overwritten_while_it_is_sent, 2, "race: .* to grid on PE 1.*reads 64 bytes")
{
    long row[8] = {1};
    if (me == 1)
        shmem_long_put(grid[1], grid[0], 8, 0); // !
    if (FIXED)
        shmem_barrier_all();
    if (me == 0)
        shmem_long_put(grid[0], row, 8, 1); // !
}

MISTAKE(put_into_a_running_reduction, 2, "race: .* to data on PE 1")
{
    if (me == 0)
        shmem_long_p(&data, 5, 1); // !
    WRONG ? shmem_quiet() : shmem_barrier_all();
    shmem_long_sum_reduce(WORLD, &total, &data, 1); // !
}

MISTAKE(broadcast_taken_for_a_barrier, 3, "race: .* to data on PE 2")
{
    if (me == 1)
        shmem_long_p(&data, 5, 2); // !
    shmem_quiet();
    shmem_long_broadcast(WORLD, &total, &flag, 1, WRONG ? 0 : 1);
    if (me == 0)
        shmem_long_g(&data, 2); // !
}

MISTAKE(sync_of_too_small_a_team, 3, "race: .* to data on PE 0")
{
    shmem_team_t team;
    CHECK(shmem_team_split_strided(WORLD, 0, 1, WRONG ? 2 : 3, NULL, 0, &team) == 0);
    if (me == 1)
        shmem_long_p(&data, 5, 0); // !
    shmem_quiet();
    if (team != SHMEM_TEAM_INVALID)
        shmem_team_sync(team);
    if (me == 2)
        shmem_long_g(&data, 0); // !
}

/* The checker cannot see the loads and stores below. The twins show that it allows for them. */

static void poll_until_set(volatile long *word)
{
    while (!*word)
        nap_us(50);
}

MISTAKE(volatile_flag_left_unpolled, 3, "race: .* to data on PE 2")
{
    if (me == 0) {
        shmem_long_p(&data, 7, 2); // !
        shmem_quiet();
        shmem_long_p(&flag, 1, 1);
    } else if (me == 1) {
        if (FIXED)
            poll_until_set(&flag);
        long seen = shmem_long_g(&data, 2); // !
        CHECK(WRONG || seen == 7);
    }
}

MISTAKE(volatile_flag_without_quiet, 3, "race: .* to data on PE 2.*still in flight")
{
    shmem_barrier_all();
    if (me == 0) {
        shmem_long_p(&data, 7, 2); // !
        WRONG ? shmem_fence() : shmem_quiet();
        shmem_long_p(&flag, 1, 1);
    } else if (me == 1) {
        poll_until_set(&flag);
        shmem_long_g(&data, 2); // !
    }
}

MISTAKE(turns_passed_in_the_last_word_of_a_put, 3, "race: .* to data on PE 0")
{
    long row[8] = {[7] = 1};
    if (me == 1 || (me == 2 && FIXED))
        poll_until_set(&grid[0][7]);
    shmem_long_p(&data, me, 0); // !
    shmem_quiet();
    if (me < 2)
        shmem_long_put(grid[0], row, 8, me + 1);
}

MISTAKE(flag_set_by_a_plain_store_and_fetched, 3, "race: .* to data on PE 2")
{
    if (me == 0) {
        shmem_long_p(&data, 7, 2); // !
        shmem_quiet();
        *(volatile long *)&flag = 1;
    } else if (me == 1) {
        while (FIXED && !shmem_long_g(&flag, 0))
            nap_us(50);
        shmem_long_g(&data, 2); // !
    }
}

MISTAKE(flag_set_through_a_pointer_without_quiet, 3, "race: .* to data on PE 2")
{
    volatile long *theirs = shmem_ptr(&flag, 1);
    shmem_barrier_all();
    if (me == 0) {
        shmem_long_p(&data, 7, 2); // !
        if (FIXED)
            shmem_quiet();
        *theirs = 1;
    } else if (me == 1) {
        poll_until_set(&flag);
        shmem_long_g(&data, 2); // !
    }
}

static void *put_twice(void *unused)
{
    shmem_long_p(&data, 1, right);
    if (FIXED)
        shmem_fence();
    shmem_long_p(&data, 2, right);
    return unused;
}

THREADED_MISTAKE(told_on_a_small_stack, 2, "race: .* to data .*races.c:[0-9]+ .put_twice")
{
    pthread_attr_t small;
    pthread_t thread;
    pthread_attr_init(&small);
    /* Some systems allow no stack so small, and keep their default. */
    pthread_attr_setstacksize(&small, 16 * KIB);
    CHECK(pthread_create(&thread, &small, put_twice, NULL) == 0 && pthread_join(thread, NULL) == 0);
}
