/* A tool that counts puts. It passes them on by the profiling name, or with BY_DLSYM by the next
 * definition of the plain one. */
#include <dlfcn.h>
#include <pshmem.h>
#include <stdio.h>

static int seen;

void shmem_long_p(long *dest, long value, int pe)
{
    seen++;
#ifdef BY_DLSYM
    ((__typeof__(&shmem_long_p))dlsym(RTLD_NEXT, "shmem_long_p"))(dest, value, pe);
#else
    pshmem_long_p(dest, value, pe);
#endif
}

__attribute__((destructor)) static void report(void)
{
    if (seen)
        printf("%d puts\n", seen);
}
