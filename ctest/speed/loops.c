/* Loops of one operation each, for costs.sh to count the instructions of. */
#include <shmem.h>

#define LOOP(name, operation)                                                   \
    __attribute__((noinline)) long loop_##name(long *word, int pe, long rounds) \
    {                                                                           \
        long total = 0;                                                         \
        for (long i = 0; i < rounds; i++)                                       \
            operation;                                                          \
        return total;                                                           \
    }

static long named[8];

LOOP(p, shmem_long_p(word, i, pe))
LOOP(g, total += shmem_long_g(word, pe))
LOOP(global_p, shmem_long_p(word, i + 1, pe))
LOOP(named_p, ((void)word, shmem_long_p(&named[3], i + 1, pe)))
LOOP(fetch_add, total += shmem_long_atomic_fetch_add(word, 1, pe))
LOOP(put_quiet, (shmem_long_put(word, &i, 1, pe), shmem_quiet()))

int main(void)
{
    static long global;
    const long n = ROUNDS;
    shmem_init();
    long *word = shmem_malloc(sizeof *word);
    int pe = shmem_my_pe();
    loop_put_quiet(word, pe, n);
    loop_p(word, pe, n);
    loop_global_p(&global, pe, n);
    loop_named_p(word, pe, n);
    int right = global == n && named[3] == n && loop_g(word, pe, n) == n * (n - 1) &&
                loop_fetch_add(word, pe, n) == 3 * n * (n - 1) / 2;
    shmem_finalize();
    return !right;
}
