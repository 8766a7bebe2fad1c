/* What Rust cannot do with long double: pass it by value, and compute. See long_double.rs. */
#define RUSHMEM_INLINE 0 /* `make headers` builds this first */
#include "../../include/pshmem.h"

_Static_assert(sizeof(long double) == 16, "long_double.rs assumes 16 bytes");

/* ctx is null for the routines that take none. */
void rushmem_long_double_p(const shmem_ctx_t *ctx, long double *dest, const long double *value,
                           int pe);
void rushmem_long_double_g(const shmem_ctx_t *ctx, long double *value, const long double *source,
                           int pe);

void pshmem_longdouble_p(long double *dest, long double value, int pe) {
  rushmem_long_double_p(NULL, dest, &value, pe);
}

void pshmem_ctx_longdouble_p(shmem_ctx_t ctx, long double *dest, long double value, int pe) {
  rushmem_long_double_p(&ctx, dest, &value, pe);
}

long double pshmem_longdouble_g(const long double *source, int pe) {
  long double value;
  rushmem_long_double_g(NULL, &value, source, pe);
  return value;
}

long double pshmem_ctx_longdouble_g(shmem_ctx_t ctx, const long double *source, int pe) {
  long double value;
  rushmem_long_double_g(&ctx, &value, source, pe);
  return value;
}

#define WEAK_ALIAS(name) extern __typeof__(p##name) name __attribute__((weak, alias("p" #name)))
WEAK_ALIAS(shmem_longdouble_p);
WEAK_ALIAS(shmem_ctx_longdouble_p);
WEAK_ALIAS(shmem_longdouble_g);
WEAK_ALIAS(shmem_ctx_longdouble_g);

#define COMBINER(name, combined)                                                  \
  void rushmem_long_double_##name(long double *result, const long double *left,   \
                                  const long double *right, size_t bytes) {       \
    for (size_t i = 0; i < bytes / sizeof *result; i++) {                         \
      const long double a = left[i], b = right[i];                                \
      result[i] = (combined);                                                     \
    }                                                                             \
  }
/* As in collective/arithmetic.rs, a NaN loses, and of two zeros the sign decides. */
COMBINER(max, b > a || a != a || (a == b && __builtin_signbit(a)) ? b : a)
COMBINER(min, b < a || a != a || (a == b && __builtin_signbit(b)) ? b : a)
COMBINER(sum, a + b)
COMBINER(prod, a * b)
