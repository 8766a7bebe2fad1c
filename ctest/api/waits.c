/* Every wait and test. PE 0 waits, and the last PE, a little late, makes the wait end. */
#include "fixture.h"

enum { IVARS = 4, CHANGING = 2 };

/* Starts every PE with `before`; then the last PE stores `value` in one element on PE 0. */
static void change_later(const void *before, const void *value, size_t width)
{
    shmem_barrier_all();
    memcpy(dest, before, IVARS * width);
    shmem_barrier_all();
    if (me != npes - 1)
        return;
    nap_us(200);
    void *element = (char *)dest + CHANGING * width;
    if (width == sizeof(long))
        shmem_long_atomic_set((long *)element, *(const long *)value, 0);
    else if (width == sizeof(int))
        shmem_int_atomic_set((int *)element, *(const int *)value, 0);
    else
        shmem_short_p((short *)element, *(const short *)value, 0);
    shmem_quiet();
}

/* `low` and `high` differ in the top bit alone, so a comparison of the wrong sign orders them
 * backwards and a narrow one finds them equal. */
#define WITH_IVARS(T, steps)                                                           \
    {                                                                                  \
        T clear = (T)sample(0), set = (T)(clear | (uint64_t)1 << (8 * sizeof(T) - 1)); \
        T low = clear < set ? clear : set, high = clear < set ? set : clear;           \
        T *ivars = (T *)dest, before[IVARS] = {high, low, low, high};                  \
        steps                                                                          \
    }

#define AWAIT(call)                                                         \
    change_later(before, &high, sizeof high);                               \
    if (me == 0) {                                                          \
        call;                                                               \
        ivars[CHANGING] == high ? (void)0 : fail("early", __LINE__, #call); \
    }

#define COMPARISON(N, cmp, op)                                    \
    CHECK(TYPED(N, test)(&ivars[0], cmp, low) == (high op low));  \
    CHECK(TYPED(N, test)(&ivars[1], cmp, high) == (low op high)); \
    CHECK(TYPED(N, test)(&ivars[1], cmp, low) == (before[1] op low));

#define SINGLE(N, T)                                                                \
    WITH_IVARS(T, AWAIT(TYPED(N, wait_until)(&ivars[CHANGING], SHMEM_CMP_EQ, high)) \
                  AWAIT(TYPED(N, wait_until)(&ivars[CHANGING], SHMEM_CMP_NE, low))  \
                  AWAIT(TYPED(N, wait_until)(&ivars[CHANGING], SHMEM_CMP_GT, low))  \
                  AWAIT(TYPED(N, wait_until)(&ivars[CHANGING], SHMEM_CMP_GE, high)) \
                  TYPED(N, wait_until)(&ivars[1], SHMEM_CMP_LT, high);              \
                  TYPED(N, wait_until)(&ivars[1], SHMEM_CMP_LE, low);               \
                  COMPARISON(N, SHMEM_CMP_EQ, ==) COMPARISON(N, SHMEM_CMP_NE, !=)   \
                  COMPARISON(N, SHMEM_CMP_GT, >) COMPARISON(N, SHMEM_CMP_GE, >=)    \
                  COMPARISON(N, SHMEM_CMP_LT, <) COMPARISON(N, SHMEM_CMP_LE, <=))

static void single_waits(void)
{
    STANDARD_AMO_TYPES(SINGLE)
    SHORT_TYPES(SINGLE)
}

TEST(one_variable)
{
    on_heap_and_globals(single_waits);
}

#define OLD_WAIT(N, T) WITH_IVARS(T, AWAIT(OLD_TYPED(N, wait)(&ivars[CHANGING], low)))
#define EXTENSION_WAIT(N, T)                                       \
    WITH_IVARS(T, AWAIT(EXTENSION(N, wait)(&ivars[CHANGING], low)) \
                  AWAIT(EXTENSION(N, wait_until)(&ivars[CHANGING], SHMEM_CMP_GT, low)))

static void old_waits(void)
{
    OLD_INTEGER_TYPES(OLD_WAIT)
#if HAS_OPEN_MPI_EXTENSIONS
    EXTENSION_AMO_TYPES(EXTENSION_WAIT)
#endif
    WITH_IVARS(long, AWAIT(API(wait)(&ivars[CHANGING], low)))
#if SHMEM_MINOR_VERSION >= 6 /* The other headers have only the generic macro of this name. */
    WITH_IVARS(long, AWAIT(API(wait_until)(&ivars[CHANGING], SHMEM_CMP_GT, low)))
#endif
}

TEST(deprecated_and_extensions)
{
    on_heap_and_globals(old_waits);
}

#if SHMEM_MINOR_VERSION >= 5
/* With these masks, the changing element alone decides each answer. */
static const int skip_low[IVARS] = {0, 1, 0, 0}, skip_high[IVARS] = {1, 0, 0, 1};
static size_t indices[IVARS];

static int only_changing(size_t count)
{
    int correct = count == 1 && indices[0] == CHANGING;
    indices[0] = SIZE_MAX;
    return correct;
}

/* Each test is asked before the change and after it, and each wait across it. */
#define SET_FORMS(N, suffix, all_mask, all_operand, cmp, operand)                              \
    shmem_barrier_all();                                                                       \
    memcpy(ivars, before, sizeof before);                                                      \
    CHECK(TYPED(N, test_all##suffix)(ivars, IVARS, all_mask, SHMEM_CMP_EQ, all_operand) == 0); \
    CHECK(TYPED(N, test_any##suffix)(ivars, IVARS, skip_high, cmp, operand) == SIZE_MAX);      \
    CHECK(TYPED(N, test_some##suffix)(ivars, IVARS, indices, skip_high, cmp, operand) == 0);   \
    ivars[CHANGING] = high;                                                                    \
    CHECK(TYPED(N, test_all##suffix)(ivars, IVARS, all_mask, SHMEM_CMP_EQ, all_operand) == 1); \
    CHECK(TYPED(N, test_any##suffix)(ivars, IVARS, skip_high, cmp, operand) == CHANGING);      \
    CHECK(only_changing(TYPED(N, test_some##suffix)(ivars, IVARS, indices, skip_high, cmp,     \
                                                    operand)));                                \
    AWAIT(TYPED(N, wait_until_all##suffix)(ivars, IVARS, all_mask, SHMEM_CMP_EQ, all_operand)) \
    AWAIT(CHECK(TYPED(N, wait_until_any##suffix)(ivars, IVARS, skip_high, cmp, operand) ==     \
                CHANGING))                                                                     \
    AWAIT(CHECK(only_changing(                                                                 \
        TYPED(N, wait_until_some##suffix)(ivars, IVARS, indices, skip_high, cmp, operand))))

#define SETS(N, T) WITH_IVARS(T, SET_FORMS(N, , skip_low, high, SHMEM_CMP_GT, low))

static void set_waits(void)
{
    STANDARD_AMO_TYPES(SETS)
    SHORT_TYPES(SETS)
}

TEST(all_any_some)
{
    on_heap_and_globals(set_waits);
}

#define VECTOR_OPERANDS(T)                          \
    const T after[IVARS] = {high, low, high, high}; \
    const T bounds[IVARS] = {high, high, low, high};
#define VECTORS(N, T) \
    WITH_IVARS(T, VECTOR_OPERANDS(T) SET_FORMS(N, _vector, NULL, after, SHMEM_CMP_GT, bounds))

static void vector_waits(void)
{
    STANDARD_AMO_TYPES(VECTORS)
    SHORT_TYPES(VECTORS)
}

TEST(vectors)
{
    on_heap_and_globals(vector_waits);
}
#endif
