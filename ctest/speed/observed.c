/* Makes 100 inline puts for a tool to see. Valid as C89 and as C++. */
#include <shmemx.h>

static long word;

__attribute__((flatten)) int main(void)
{
    long i;
    uint64_t counted = 100;
    shmem_init();
    for (i = 1; i <= 100; i++)
        shmem_long_p(&word, i, (shmem_my_pe() + 1) % shmem_n_pes());
#ifdef READS_COUNTERS
    shmemx_pcntr_get_issued_write(SHMEM_CTX_DEFAULT, &counted);
#endif
    shmem_finalize();
    return word != 100 || counted != 100;
}
