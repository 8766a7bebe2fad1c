/* Each inline routine's result. The tests in api/ are not optimized, so they call the library. */
#include "harness.h"
#include "type_tables.h"

_Static_assert(RUSHMEM_INLINE, "these are to be the inline routines");

#define INLINED __attribute__((flatten, noinline)) static void

/* The middle of three cells is used, so that too wide an access shows. */
#define CELLS(T)       \
    static T cells[3]; \
    T *cell = &cells[1]
#define EXPECT(T, value)                                             \
    shmem_barrier_all();                                             \
    CHECK(cells[0] == 0 && cells[1] == (T)(value) && cells[2] == 0); \
    shmem_barrier_all()

#define TRANSFERS(N, T)                                         \
    INLINED transfers_##N(void)                                 \
    {                                                           \
        CELLS(T);                                               \
        T mine[2] = {(T)(-2 - me), 1}, got[3] = {9, 9, 9};      \
        shmem_##N##_p(cell, (T)(-9 - me), right);               \
        EXPECT(T, -9 - left);                                   \
        CHECK(shmem_##N##_g(cell, right) == (T)(-9 - me));      \
        shmem_##N##_put(cell, mine, 1, right);                  \
        EXPECT(T, -2 - left);                                   \
        shmem_##N##_get(got, cell, 2, right);                   \
        CHECK(got[0] == mine[0] && got[1] == 0 && got[2] == 9); \
    }
RMA_TYPES(TRANSFERS)

#define SIZED(bits)                                                                             \
    INLINED sized_##bits(void)                                                                  \
    {                                                                                           \
        enum { BYTES = 3 * bits / 8 };                                                          \
        static char there[BYTES + 2];                                                           \
        char mine[BYTES], got[BYTES + 1] = {0};                                                 \
        fill_pattern(mine, BYTES, (uint64_t)me);                                                \
        shmem_put##bits##_nbi(there + 1, mine, 3, right);                                       \
        shmem_barrier_all();                                                                    \
        CHECK(!there[0] && has_pattern(there + 1, BYTES, (uint64_t)left) && !there[BYTES + 1]); \
        shmem_get##bits##_nbi(got, there + 1, 3, right);                                        \
        shmem_quiet();                                                                          \
        CHECK(has_pattern(got, BYTES, (uint64_t)me) && !got[BYTES]);                            \
    }
ELEMENT_SIZES(SIZED)

#define EXCHANGES(N, T)                                                           \
    INLINED exchanges_##N(void)                                                   \
    {                                                                             \
        CELLS(T);                                                                 \
        shmem_##N##_atomic_set(cell, (T)(-1 - me), right);                        \
        CHECK(shmem_##N##_atomic_fetch(cell, right) == (T)(-1 - me));             \
        CHECK(shmem_##N##_atomic_swap(cell, (T)(5 + me), right) == (T)(-1 - me)); \
        EXPECT(T, 5 + left);                                                      \
    }
EXTENDED_AMO_TYPES(EXCHANGES)

#define SUMS(N, T)                                                          \
    INLINED sums_##N(void)                                                  \
    {                                                                       \
        CELLS(T);                                                           \
        shmem_##N##_atomic_add(cell, (T) - 7, right);                       \
        shmem_##N##_atomic_inc(cell, right);                                \
        CHECK(shmem_##N##_atomic_fetch_inc(cell, right) == (T) - 6);        \
        CHECK(shmem_##N##_atomic_fetch_add(cell, 9, right) == (T) - 5);     \
        CHECK(shmem_##N##_atomic_compare_swap(cell, 3, 8, right) == 4);     \
        CHECK(shmem_##N##_atomic_compare_swap(cell, 4, (T)me, right) == 4); \
        EXPECT(T, left);                                                    \
    }
STANDARD_AMO_TYPES(SUMS)

#define BITS(N, T)                                                      \
    INLINED bits_##N(void)                                              \
    {                                                                   \
        CELLS(T);                                                       \
        shmem_##N##_atomic_set(cell, 0x11, right);                      \
        shmem_##N##_atomic_or(cell, 0x0f, right);                       \
        shmem_##N##_atomic_xor(cell, 0x33, right);                      \
        shmem_##N##_atomic_and(cell, 0x66, right);                      \
        CHECK(shmem_##N##_atomic_fetch_or(cell, 0x0c, right) == 0x24);  \
        CHECK(shmem_##N##_atomic_fetch_xor(cell, 0x0f, right) == 0x2c); \
        CHECK(shmem_##N##_atomic_fetch_and(cell, 0x31, right) == 0x23); \
        EXPECT(T, 0x21);                                                \
    }
BITWISE_AMO_TYPES(BITS)

TEST(transfers)
{
#define RUN_TRANSFERS(N, T) transfers_##N();
    RMA_TYPES(RUN_TRANSFERS)
#define RUN_SIZED(bits) sized_##bits();
    ELEMENT_SIZES(RUN_SIZED)
}

TEST(atomics)
{
#define RUN_EXCHANGES(N, T) exchanges_##N();
    EXTENDED_AMO_TYPES(RUN_EXCHANGES)
#define RUN_SUMS(N, T) sums_##N();
    STANDARD_AMO_TYPES(RUN_SUMS)
#define RUN_BITS(N, T) bits_##N();
    BITWISE_AMO_TYPES(RUN_BITS)
}

/* -1 is below 1 only in a signed type. */
#define COMPARISONS(N, T)                                                      \
    INLINED comparisons_##N(void)                                              \
    {                                                                          \
        static T cell;                                                         \
        const T values[] = {(T)-1, 1, 2};                                      \
        for (size_t i = 0; i < COUNT_OF(values); i++) {                        \
            cell = values[i];                                                  \
            CHECK(shmem_##N##_test(&cell, SHMEM_CMP_EQ, 1) == (cell == 1));    \
            CHECK(shmem_##N##_test(&cell, SHMEM_CMP_NE, 1) == (cell != 1));    \
            CHECK(shmem_##N##_test(&cell, SHMEM_CMP_GT, 1) == (cell > 1));     \
            CHECK(shmem_##N##_test(&cell, SHMEM_CMP_GE, 1) == (cell >= 1));    \
            CHECK(shmem_##N##_test(&cell, SHMEM_CMP_LT, 1) == (cell < 1));     \
            CHECK(shmem_##N##_test(&cell, SHMEM_CMP_LE, 1) == (cell <= 1));    \
        }                                                                      \
        shmem_barrier_all();                                                   \
        nap_us(100 * me);                                                      \
        shmem_##N##_atomic_set(&cell, 5, right);                               \
        shmem_##N##_wait_until(&cell, SHMEM_CMP_GT, 2);                        \
        CHECK(cell == 5);                                                      \
    }
STANDARD_AMO_TYPES(COMPARISONS)

#define RUN_COMPARISONS(N, T) comparisons_##N();
TEST(comparisons) { STANDARD_AMO_TYPES(RUN_COMPARISONS) }

TEST(queries)
{
    static long global;
    long *on_heap = shmem_malloc(sizeof *on_heap), on_stack = 0;
    CHECK(shmem_team_my_pe(SHMEM_TEAM_WORLD) == me && shmem_team_n_pes(SHMEM_TEAM_WORLD) == npes);
    CHECK(shmem_team_my_pe(SHMEM_TEAM_INVALID) == -1 && shmem_team_n_pes(SHMEM_TEAM_INVALID) == -1);
    CHECK(shmem_pe_accessible(npes - 1) && !shmem_pe_accessible(npes) && !shmem_pe_accessible(-1));
    CHECK(shmem_addr_accessible(&global, right) && shmem_addr_accessible(on_heap, right));
    CHECK(!shmem_addr_accessible(&on_stack, right) && !shmem_addr_accessible(on_heap, npes));
    CHECK(shmem_ptr(&global, me) == &global && !shmem_ptr(&on_stack, right) && !shmem_ptr(on_heap, npes));
    *(long *)shmem_ptr(&global, right) = *(long *)shmem_ptr(on_heap, right) = 1 + me;
    shmem_barrier_all();
    CHECK(global == 1 + left && *on_heap == 1 + left);
}
