/* A profiling tool. Each PE reports what it saw of profiled.c. */
#include <pshmem.h>
#include <shmem.h>
#include <stdio.h>

static int inits, barriers, quiets, allocations, puts_seen, waits;

void shmem_init(void)
{
    inits++;
    pshmem_init();
}

void shmem_barrier_all(void)
{
    barriers++;
    pshmem_barrier_all();
}

void shmem_quiet(void)
{
    quiets++;
    pshmem_quiet();
}

void *shmem_malloc(size_t size)
{
    allocations++;
    return pshmem_malloc(size);
}

void shmem_long_p(long *dest, long value, int pe)
{
    puts_seen++;
    pshmem_long_p(dest, value, pe);
}

/* Written in C inside the library, unlike the rest. */
void shmem_longdouble_p(long double *dest, long double value, int pe)
{
    puts_seen++;
    pshmem_longdouble_p(dest, value, pe);
}

/* Open MPI's header has the volatile. */
#if defined(OSHMEM_MAJOR_VERSION) && !defined(RUSHMEM_SHMEM_H)
void shmem_long_wait_until(volatile long *ivar, int cmp, long value)
#else
void shmem_long_wait_until(long *ivar, int cmp, long value)
#endif
{
    waits++;
    pshmem_long_wait_until(ivar, cmp, value);
}

void shmem_finalize(void)
{
    pshmem_finalize();
    printf("init %d, barrier %d, quiet %d, malloc %d, p %d, wait %d\n", inits, barriers, quiets,
           allocations, puts_seen, waits);
}
