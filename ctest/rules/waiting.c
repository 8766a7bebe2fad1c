/* What ends a wait, and which elements a wait on a set reports. */
#include "harness.h"

static long ball;

TEST(plain_puts_and_stores_wake_a_sleeping_waiter)
{
    for (long round = 1; round <= 2; round++) {
        if (me == npes - 1) {
            nap_us(50000);
            if (round == 1 || !is_on_my_node(0))
                shmem_long_p(&ball, round, 0);
            else
                __atomic_store_n((long *)shmem_ptr(&ball, 0), round, __ATOMIC_RELEASE);
        }
        if (me == 0) {
            shmem_long_wait_until(&ball, SHMEM_CMP_GE, round);
            CHECK(ball == round);
        }
        shmem_barrier_all();
    }
}

/* If a waiter kept its core for a whole time slice, this would take minutes when crowded. */
TEST(token_goes_round_the_ring)
{
    enum { LAPS = 1000 };
    for (long lap = 0; lap < LAPS; lap++) {
        shmem_long_wait_until(&ball, SHMEM_CMP_EQ, lap * npes + me);
        shmem_long_p(&ball, lap * npes + me + 1, right);
    }
    shmem_barrier_all();
    CHECK(shmem_long_g(&ball, 0) == LAPS * npes);
}

#if SHMEM_MINOR_VERSION >= 5
enum { IVARS = 9 };
static int ivars[IVARS] = {1, 0, 1, 1, 0, 0, 1, 0, 1};
static const int ones[IVARS] = {1, 1, 1, 1, 1, 1, 1, 1, 1};
static const unsigned satisfied = 1 << 0 | 1 << 2 | 1 << 3 | 1 << 6 | 1 << 8;

#define REPORTS_EVERY_INDEX(call)    \
    seen = 0;                        \
    for (int i = 0; i < 2000; i++) { \
        size_t index = call;         \
        CHECK(index < IVARS);        \
        seen |= 1u << index;         \
    }                                \
    CHECK(seen == satisfied)

TEST(any_reports_every_satisfied_index_in_time)
{
    unsigned seen;
    REPORTS_EVERY_INDEX(shmem_int_test_any(ivars, IVARS, NULL, SHMEM_CMP_EQ, 1));
    REPORTS_EVERY_INDEX(shmem_int_wait_until_any(ivars, IVARS, NULL, SHMEM_CMP_EQ, 1));
    REPORTS_EVERY_INDEX(shmem_int_test_any_vector(ivars, IVARS, NULL, SHMEM_CMP_EQ, ones));
    REPORTS_EVERY_INDEX(shmem_int_wait_until_any_vector(ivars, IVARS, NULL, SHMEM_CMP_EQ, ones));
}

/* A cursor shared by the two arrays could fall into step with them and starve an index. */
TEST(any_stays_fair_when_arrays_take_turns)
{
    static int pairs[2][2] = {{1, 1}, {1, 1}};
    unsigned seen[2] = {0, 0};
    for (int i = 0; i < 2000; i++)
        seen[i % 2] |= 1u << shmem_int_test_any(pairs[i % 2], 2, NULL, SHMEM_CMP_EQ, 1);
    CHECK(seen[0] == 3 && seen[1] == 3);
}

static size_t indices[IVARS];

static unsigned reported(size_t count)
{
    unsigned set = 0;
    for (size_t i = 0; i < count; i++) {
        CHECK(indices[i] < IVARS && !(set >> indices[i] & 1));
        set |= 1u << indices[i];
    }
    return set;
}

TEST(some_looks_at_every_element)
{
    const int eq = SHMEM_CMP_EQ;
    CHECK(reported(shmem_int_test_some(ivars, IVARS, indices, NULL, eq, 1)) == satisfied);
    CHECK(reported(shmem_int_wait_until_some(ivars, IVARS, indices, NULL, eq, 1)) == satisfied);
    CHECK(reported(shmem_int_test_some_vector(ivars, IVARS, indices, NULL, eq, ones)) == satisfied);
}

/* The mask is in read-only memory, so writing it would fault. */
TEST(any_nonzero_status_excludes_its_element)
{
    static const int all_but_3[IVARS] = {-1, 256, 2, 0, 1, 1, 65536, 1, 1};
    const int eq = SHMEM_CMP_EQ;
    CHECK(shmem_int_test_all(ivars, IVARS, NULL, eq, 1) == 0);
    CHECK(shmem_int_test_all(ivars, IVARS, all_but_3, eq, 1) == 1);
    shmem_int_wait_until_all(ivars, IVARS, all_but_3, eq, 1);
    CHECK(shmem_int_wait_until_any(ivars, IVARS, all_but_3, eq, 1) == 3);
    CHECK(reported(shmem_int_wait_until_some(ivars, IVARS, indices, all_but_3, eq, 1)) == 1 << 3);
}

static void check_empty_set(int *set, size_t count, const int *status, const int *values)
{
    const int gt = SHMEM_CMP_GT;
    shmem_int_wait_until_all(set, count, status, gt, 1);
    shmem_int_wait_until_all_vector(set, count, status, gt, values);
    CHECK(shmem_int_test_all(set, count, status, gt, 1) == 1);
    CHECK(shmem_int_test_all_vector(set, count, status, gt, values) == 1);
    CHECK(shmem_int_wait_until_any(set, count, status, gt, 1) == SIZE_MAX);
    CHECK(shmem_int_wait_until_any_vector(set, count, status, gt, values) == SIZE_MAX);
    CHECK(shmem_int_test_any(set, count, status, gt, 1) == SIZE_MAX);
    CHECK(shmem_int_test_any_vector(set, count, status, gt, values) == SIZE_MAX);
    CHECK(shmem_int_wait_until_some(set, count, indices, status, gt, 1) == 0);
    CHECK(shmem_int_wait_until_some_vector(set, count, indices, status, gt, values) == 0);
    CHECK(shmem_int_test_some(set, count, indices, status, gt, 1) == 0);
    CHECK(shmem_int_test_some_vector(set, count, indices, status, gt, values) == 0);
}

TEST(empty_set_never_blocks)
{
    check_empty_set(NULL, 0, NULL, NULL);
    check_empty_set(ivars, IVARS, ones, ones);
}
#endif

#if SHMEM_MINOR_VERSION >= 6
/* The signal flickers between two values with no byte in common. A second load could return the
 * unwanted one, and a torn load something else again. */
TEST(signal_wait_returns_the_whole_value_that_satisfied_it)
{
    static uint64_t signal_word;
    const uint64_t wanted = 0x8182838485868788u;
    if (me == npes - 1) {
        for (int i = 0, sets = race_length(2000000); i < sets; i++)
            shmem_signal_set(&signal_word, i % 2 ? wanted : 0, 0);
        /* Unfenced sets may arrive in any order, and the last must not be a zero. */
        shmem_fence();
        shmem_signal_set(&signal_word, wanted, 0);
        shmem_long_atomic_set(&ball, 1, 0);
    }
    if (me == 0) {
        do
            CHECK(shmem_signal_wait_until(&signal_word, SHMEM_CMP_NE, 0) == wanted);
        while (!shmem_long_test(&ball, SHMEM_CMP_EQ, 1));
    }
}
#endif
