// The overloads that take std::complex, which C++ programs use in place of _Complex.
#include "harness.h"

#include <complex>

// Each PE gives 1 + i, so n of them sum to n + ni, and multiply to (1 + i)^n, both exactly.
template <typename Complex> static Complex sum_of(int count)
{
    return Complex(count, count);
}

template <typename Complex> static Complex product_of(int count)
{
    return count == 0 ? Complex(1) : Complex(1, 1) * product_of<Complex>(count - 1);
}

#define GIVES(want, call) \
    dest = Complex(-7);   \
    shmem_barrier_all();  \
    call;                 \
    CHECK(dest == want);

#define ON_WORLD(N, op, want)                                                \
    GIVES(want, CHECK(shmem_##op(SHMEM_TEAM_WORLD, &dest, &source, 1) == 0)) \
    GIVES(want, CHECK(shmem_##N##_##op(SHMEM_TEAM_WORLD, &dest, &source, 1) == 0))
#define TO_ALL(N, op, want) \
    GIVES(want, shmem_##N##_##op(&dest, &source, 1, 0, 0, npes, work, psync))

#define EVERY_OVERLOAD(N, T)                                                    \
    {                                                                           \
        typedef std::complex<T> Complex;                                        \
        static Complex source(1, 1), dest, work[SHMEM_REDUCE_MIN_WRKDATA_SIZE]; \
        ON_WORLD(N, sum_reduce, sum_of<Complex>(npes))                          \
        ON_WORLD(N, prod_reduce, product_of<Complex>(npes))                     \
        ON_WORLD(N, sum_inscan, sum_of<Complex>(me + 1))                        \
        ON_WORLD(N, sum_exscan, sum_of<Complex>(me))                            \
        TO_ALL(N, sum_to_all, sum_of<Complex>(npes))                            \
        TO_ALL(N, prod_to_all, product_of<Complex>(npes))                       \
    }

TEST(reductions_and_scans)
{
    long *psync = new_psyncs(1);
    EVERY_OVERLOAD(complexf, float)
    EVERY_OVERLOAD(complexd, double)
}
