/* Every reduction and scan, against a plain loop over the members' operands. */
#include "fixture.h"

#include <float.h>

/* Fills a 64-byte vector of the narrowest type and leaves a tail for every type. */
enum { COUNT = 67 };
enum operands { ANY_BITS, SPARSE_BITS, DENSE_BITS, ADDENDS, FACTORS };

static struct group group;

/* Addends and factors use nearly all of `digits`, yet leave room for the result to be exact in
 * whatever order it is formed. `part` picks the real (0) or the imaginary (1) part. */
static int64_t operand(enum operands kind, int digits, int member, int i, int part)
{
    int64_t bits = sample(((part * COUNT + i) * MAX_PES + member) * 2 + (i + member) % 3 % 2);
    int64_t large = bits >> (64 - digits + 5);
    switch (kind) {
    case SPARSE_BITS: /* Otherwise an `or` of many members is all ones, whoever is left out. */
        return bits & sample(bits) & sample(~bits);
    case DENSE_BITS:
        return bits | sample(bits) | sample(~bits);
    case ADDENDS:
        return large;
    case FACTORS:
        if (member == i % group.size)
            return large;
        if (member == (i + 1) % group.size)
            return part ? 1 : 3;
        return part ? 0 : bits < 0 ? -1 : 1;
    default:
        return bits;
    }
}

#define DIGITS(T)                                       \
    ((T)0.5 == 0                   ? 8 * (int)sizeof(T) \
     : sizeof(T) == sizeof(float)  ? FLT_MANT_DIG       \
     : sizeof(T) == sizeof(double) ? DBL_MANT_DIG       \
                                   : 64)
#define REAL_OPERAND(N, T)                                             \
    static inline T operand_##N(enum operands kind, int member, int i) \
    {                                                                  \
        return (T)operand(kind, DIGITS(T), member, i, 0);              \
    }
#define COMPLEX_OPERAND(N, T)                                                   \
    static inline T _Complex operand_##N(enum operands kind, int member, int i) \
    {                                                                           \
        T _Complex value;                                                       \
        __real__ value = (T)operand(kind, DIGITS(T), member, i, 0);             \
        __imag__ value = (T)operand(kind, DIGITS(T), member, i, 1);             \
        return value;                                                           \
    }
RMA_TYPES(REAL_OPERAND)
COMPLEX_OPERAND(complexf, float)
COMPLEX_OPERAND(complexd, double)

#define AND(a, b) (a & b)
#define OR(a, b) (a | b)
#define XOR(a, b) (a ^ b)
#define GREATER(a, b) (a > b ? a : b)
#define LESSER(a, b) (a < b ? a : b)
#define SUM(a, b) (a + b)
#define PRODUCT(a, b) (a * b)

/* The result must combine the operands of the first `members` members; of none, it is 0. */
#define COMBINES(N, T, kind, COMBINE, members, call)                      \
    memset(dest_area, GUARD, AREA);                                       \
    for (int i = 0; i < COUNT && group.index >= 0; i++)                   \
        ((T *)source)[i] = operand_##N(kind, group.index, i);             \
    shmem_barrier_all();                                                  \
    if (group.index >= 0) {                                               \
        call;                                                             \
        for (int i = 0; i < COUNT; i++) {                                 \
            T want = 0;                                                   \
            for (int member = 0; member < (members); member++) {          \
                T next = operand_##N(kind, member, i);                    \
                want = member == 0 ? next : (T)COMBINE(want, next);       \
            }                                                             \
            ((T *)dest)[i] == want ? (void)0 : fail(#N, __LINE__, #call); \
        }                                                                 \
    }                                                                     \
    CHECK(guards_intact(group.index >= 0 ? COUNT * sizeof(T) : 0));

#define BITWISE(FORM, suffix, N, T)          \
    FORM(N, T, and##suffix, DENSE_BITS, AND) \
    FORM(N, T, or##suffix, SPARSE_BITS, OR)  \
    FORM(N, T, xor##suffix, ANY_BITS, XOR)
#define ORDERED(FORM, suffix, N, T) \
    FORM(N, T, max##suffix, ANY_BITS, GREATER) FORM(N, T, min##suffix, ANY_BITS, LESSER)
#define ARITHMETIC(FORM, suffix, N, T) \
    FORM(N, T, sum##suffix, ADDENDS, SUM) FORM(N, T, prod##suffix, FACTORS, PRODUCT)

static long double work[COUNT / 2 + 1 + SHMEM_REDUCE_MIN_WRKDATA_SIZE];

#define TO_ALL(routine, N, T, kind, COMBINE)  \
    COMBINES(N, T, kind, COMBINE, group.size, \
             routine((T *)dest, (const T *)source, COUNT, ACTIVE_SET, (T *)work, psync))
#define OLD_FORM(N, T, op, kind, COMBINE) TO_ALL(OLD_TYPED(N, op), N, T, kind, COMBINE)
#define OLD_BITWISE(N, T) BITWISE(OLD_FORM, _to_all, N, T)
#define OLD_ORDERED(N, T) ORDERED(OLD_FORM, _to_all, N, T)
#define OLD_ARITHMETIC(N, T) ARITHMETIC(OLD_FORM, _to_all, N, T)

static void set_reductions(void)
{
    group = set_group;
    OLD_INTEGER_TYPES(OLD_BITWISE)
    OLD_ORDERED_TYPES(OLD_ORDERED)
    OLD_ARITHMETIC_TYPES(OLD_ARITHMETIC)
}

TEST(on_active_set)
{
    on_heap_and_globals(set_reductions);
}

#if HAS_OPEN_MPI_EXTENSIONS
#define EXTENSION_FORM(N, T, op, kind, COMBINE) TO_ALL(EXTENSION(N, op), N, T, kind, COMBINE)
#define EXTENSION_REDUCTIONS(N, T)         \
    BITWISE(EXTENSION_FORM, _to_all, N, T) \
    ORDERED(EXTENSION_FORM, _to_all, N, T) \
    ARITHMETIC(EXTENSION_FORM, _to_all, N, T)

static void extension_reductions(void)
{
    group = set_group;
    EXTENSION_TYPES(EXTENSION_REDUCTIONS)
}

TEST(extensions)
{
    on_heap_and_globals(extension_reductions);
}
#endif

#if SHMEM_MINOR_VERSION >= 5
#define ON_TEAM(routine, N, T, kind, COMBINE, members) \
    COMBINES(N, T, kind, COMBINE, members,             \
             CHECK(routine(team, (T *)dest, (const T *)source, COUNT) == 0))
#define TEAM_FORM(N, T, op, kind, COMBINE) ON_TEAM(TYPED(N, op), N, T, kind, COMBINE, group.size)
#define TEAM_BITWISE(N, T) BITWISE(TEAM_FORM, _reduce, N, T)
#define TEAM_ORDERED(N, T) ORDERED(TEAM_FORM, _reduce, N, T)
#define TEAM_ARITHMETIC(N, T) ARITHMETIC(TEAM_FORM, _reduce, N, T)

static void team_reductions(void)
{
    group = team_group;
    BITWISE_REDUCE_TYPES(TEAM_BITWISE)
#if HAS_SANDIA_EXTENSIONS
    OLD_INTEGER_TYPES(TEAM_BITWISE)
#elif OPEN_MPI_HEADER >= 5
    TEAM_BITWISE(int, int)
    TEAM_BITWISE(longlong, long long)
#endif
    RMA_TYPES(TEAM_ORDERED)
    ARITHMETIC_REDUCE_TYPES(TEAM_ARITHMETIC)
}

TEST(on_team)
{
    on_heap_and_globals(team_reductions);
}
#endif

#if HAS_SANDIA_EXTENSIONS && !LACKS_SCANS
#define SCAN_FORMS(SPELL, N, T)                                        \
    ON_TEAM(SPELL(N, sum_inscan), N, T, ADDENDS, SUM, group.index + 1) \
    ON_TEAM(SPELL(N, sum_exscan), N, T, ADDENDS, SUM, group.index)
#define SCANS(N, T) SCAN_FORMS(TYPED, N, T)
#define SANDIA_SCANS(N, T) SCAN_FORMS(SANDIA_TYPED, N, T)

static void team_scans(void)
{
    group = team_group;
#if SHMEM_MINOR_VERSION >= 6
    ARITHMETIC_REDUCE_TYPES(SCANS)
#endif
    ARITHMETIC_REDUCE_TYPES(SANDIA_SCANS)
}

TEST(scans)
{
    on_heap_and_globals(team_scans);
}
#endif
