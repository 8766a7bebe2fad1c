/* Every atomic: the value it returns and the bytes it leaves. Each PE has a cell on its
 * right-hand neighbour to itself, so no barriers are needed. */
#include "fixture.h"

/* Open MPI's header has the sized types only for the bitwise routines. */
#if SHMEM_MINOR_VERSION < 5
#undef STANDARD_AMO_TYPES
#undef EXTENDED_AMO_TYPES
#define STANDARD_AMO_TYPES(X) \
    OLD_AMO_TYPES(X) X(uint, unsigned) X(ulong, unsigned long) X(ulonglong, unsigned long long)
#define EXTENDED_AMO_TYPES(X) STANDARD_AMO_TYPES(X) X(float, float) X(double, double)
#endif

/* shmemx.h turns these into Open MPI's extensions, which would hide Sandia's routines. */
#ifndef SPELL_GENERIC
#undef shmem_int32_add
#undef shmem_int32_cswap
#undef shmem_int32_fadd
#undef shmem_int32_fetch
#undef shmem_int32_finc
#undef shmem_int32_inc
#undef shmem_int32_set
#undef shmem_int32_swap
#undef shmem_int64_add
#undef shmem_int64_cswap
#undef shmem_int64_fadd
#undef shmem_int64_fetch
#undef shmem_int64_finc
#undef shmem_int64_inc
#undef shmem_int64_set
#undef shmem_int64_swap
#endif

enum { WINDOW = 2 * MARGIN };

/* The cell's first value, and the operand. */
static int64_t first, second;

static void picture(unsigned char *window, const void *value, size_t width)
{
    memset(window, GUARD, WINDOW);
    memcpy(window + MARGIN, value, width);
}

static void set_cell(const void *value, size_t width)
{
    unsigned char window[WINDOW];
    picture(window, value, width);
    shmem_putmem(dest_area, window, WINDOW, right);
    shmem_quiet();
}

static int cell_is(const void *value, size_t width)
{
    unsigned char want[WINDOW], seen[WINDOW];
    picture(want, value, width);
    shmem_quiet();
    shmem_ctx_quiet(ctx);
    shmem_getmem(seen, dest_area, WINDOW, right);
    return memcmp(seen, want, WINDOW) == 0;
}

static void (*family)(void);

static void over_operands(void)
{
    /* Both signs, then carries out of 32 and 64 bits. */
    const int64_t pairs[][2] = {{sample(2 * me), sample(101)},
                                {sample(2 * me + 1), sample(102)},
                                {0xffffffff, 1},
                                {-1, INT64_MAX}};
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        first = pairs[i][0];
        second = pairs[i][1];
        family();
    }
}

static void run_family(void (*body)(void))
{
    family = body;
    on_heap_and_globals(over_operands);
}

/* The cell starts as `a`. got[1] guards the result of a nonblocking fetch. */
#define WITH_OPERANDS(T, steps)                                 \
    {                                                           \
        T *cell = (T *)dest, a = (T)first, b = (T)second, want; \
        T got[2] = {b, b};                                      \
        steps CHECK(got[1] == b);                               \
    }

#define STEP(after, call)   \
    set_cell(&a, sizeof a); \
    want = after;           \
    call;                   \
    cell_is(&want, sizeof want) ? (void)0 : fail("cell after", __LINE__, #call);
#define FETCHING_STEP(after, call) \
    got[0] = b;                    \
    STEP(after, call)              \
    got[0] == a ? (void)0 : fail("result of", __LINE__, #call);

#define UPDATE(N, op, after, ...)                 \
    STEP(after, TYPED(N, op)(__VA_ARGS__, right)) \
    STEP(after, CTX_TYPED(N, op)(ctx, __VA_ARGS__, ctx_right))
#define BLOCKING_FETCH(N, op, after, ...)                           \
    FETCHING_STEP(after, got[0] = TYPED(N, op)(__VA_ARGS__, right)) \
    FETCHING_STEP(after, got[0] = CTX_TYPED(N, op)(ctx, __VA_ARGS__, ctx_right))
#if SHMEM_MINOR_VERSION >= 5
#define FETCH(N, op, after, ...)                                          \
    BLOCKING_FETCH(N, op, after, __VA_ARGS__)                             \
    FETCHING_STEP(after, TYPED(N, op##_nbi)(&got[0], __VA_ARGS__, right)) \
    FETCHING_STEP(after, CTX_TYPED(N, op##_nbi)(ctx, &got[0], __VA_ARGS__, ctx_right))
#else
#define FETCH BLOCKING_FETCH
#endif

/* Differs from `a` in the top bit alone, which a narrow comparison would miss. */
#define NEAR_MISS(T) (T)((uint64_t)a ^ (uint64_t)1 << (8 * sizeof(T) - 1))

#define EXTENDED(N, T)                                          \
    WITH_OPERANDS(T, FETCH(N, atomic_fetch, a, (const T *)cell) \
                     FETCH(N, atomic_swap, b, cell, b)          \
                     UPDATE(N, atomic_set, b, cell, b))

static void extended_atomics(void)
{
    EXTENDED_AMO_TYPES(EXTENDED)
}

TEST(fetch_set_swap)
{
    run_family(extended_atomics);
}

#define STANDARD(N, T)                                                       \
    WITH_OPERANDS(T, FETCH(N, atomic_compare_swap, b, cell, a, b)            \
                     FETCH(N, atomic_compare_swap, a, cell, NEAR_MISS(T), b) \
                     FETCH(N, atomic_fetch_inc, a + 1, cell)                 \
                     FETCH(N, atomic_fetch_add, a + b, cell, b)              \
                     UPDATE(N, atomic_inc, a + 1, cell)                      \
                     UPDATE(N, atomic_add, a + b, cell, b))

static void standard_atomics(void)
{
    STANDARD_AMO_TYPES(STANDARD)
}

TEST(arithmetic)
{
    run_family(standard_atomics);
}

#define BITWISE_FORMS(FETCHING, N, T)                              \
    WITH_OPERANDS(T, FETCHING(N, atomic_fetch_and, a & b, cell, b) \
                     FETCHING(N, atomic_fetch_or, a | b, cell, b)  \
                     FETCHING(N, atomic_fetch_xor, a ^ b, cell, b) \
                     UPDATE(N, atomic_and, a & b, cell, b)         \
                     UPDATE(N, atomic_or, a | b, cell, b)          \
                     UPDATE(N, atomic_xor, a ^ b, cell, b))
#define BITWISE(N, T) BITWISE_FORMS(FETCH, N, T)
#define SIGNED_BITWISE(N, T) BITWISE_FORMS(BLOCKING_FETCH, N, T)

static void bitwise_atomics(void)
{
    BITWISE_AMO_TYPES(BITWISE)
#if HAS_OPEN_MPI_EXTENSIONS
    OLD_AMO_TYPES(SIGNED_BITWISE)
#endif
}

TEST(bitwise)
{
    run_family(bitwise_atomics);
}

/* The deprecated routines and the extensions share their short names and have no ctx twins. */
#define SHORT_EXTENDED(SPELL, N, T)                                            \
    WITH_OPERANDS(T, FETCHING_STEP(a, got[0] = SPELL(N, fetch)(cell, right))   \
                     FETCHING_STEP(b, got[0] = SPELL(N, swap)(cell, b, right)) \
                     STEP(b, SPELL(N, set)(cell, b, right)))
#define SHORT_STANDARD(SPELL, N, T)                                                           \
    WITH_OPERANDS(T, FETCHING_STEP(b, got[0] = SPELL(N, cswap)(cell, a, b, right))            \
                     FETCHING_STEP(a, got[0] = SPELL(N, cswap)(cell, NEAR_MISS(T), b, right)) \
                     FETCHING_STEP(a + 1, got[0] = SPELL(N, finc)(cell, right))               \
                     FETCHING_STEP(a + b, got[0] = SPELL(N, fadd)(cell, b, right))            \
                     STEP(a + 1, SPELL(N, inc)(cell, right))                                  \
                     STEP(a + b, SPELL(N, add)(cell, b, right)))
#define OLD_EXTENDED(N, T) SHORT_EXTENDED(TYPED, N, T)
#define OLD_STANDARD(N, T) SHORT_STANDARD(TYPED, N, T)

static void deprecated_atomics(void)
{
    OLD_EXTENDED_AMO_TYPES(OLD_EXTENDED)
    OLD_AMO_TYPES(OLD_STANDARD)
#if HAS_SANDIA_EXTENSIONS
    WIDER_AMO_TYPES(OLD_EXTENDED)
    WIDER_AMO_TYPES(OLD_STANDARD)
#endif
}

TEST(deprecated)
{
    run_family(deprecated_atomics);
}

#if HAS_OPEN_MPI_EXTENSIONS
#define EXTENSION_STANDARD(N, T) SHORT_EXTENDED(EXTENSION, N, T) SHORT_STANDARD(EXTENSION, N, T)
#define EXTENSION_BIT(N, fetching, updating, after)                       \
    FETCHING_STEP(after, got[0] = EXTENSION(N, fetching)(cell, b, right)) \
    STEP(after, EXTENSION(N, updating)(cell, b, right))
#define EXTENSION_BITWISE(N, T)                                            \
    WITH_OPERANDS(T, EXTENSION_BIT(N, atomic_fetch_and, atomic_and, a & b) \
                     EXTENSION_BIT(N, atomic_fetch_or, atomic_or, a | b)   \
                     EXTENSION_BIT(N, atomic_fetch_xor, atomic_xor, a ^ b))

static void extension_atomics(void)
{
    EXTENSION_AMO_TYPES(EXTENSION_STANDARD)
    EXTENSION_BITWISE_TYPES(EXTENSION_BITWISE)
}

TEST(extensions)
{
    run_family(extension_atomics);
}
#endif
