/* A tool that counts puts. It passes them on by the profiling name, or with BY_DLSYM by the next
 * definition of the plain one. With BY_WRAP it relies on the linker's --wrap. */
#include <dlfcn.h>
#include <pshmem.h>
#include <stdio.h>

static int seen;

#ifdef BY_WRAP
void __real_shmem_long_p(long *dest, long value, int pe);

void __wrap_shmem_long_p(long *dest, long value, int pe)
{
    seen++;
    __real_shmem_long_p(dest, value, pe);
}
#else
void shmem_long_p(long *dest, long value, int pe)
{
    seen++;
#ifdef BY_DLSYM
    ((__typeof__(&shmem_long_p))dlsym(RTLD_NEXT, "shmem_long_p"))(dest, value, pe);
#else
    pshmem_long_p(dest, value, pe);
#endif
}
#endif

__attribute__((destructor)) static void report(void)
{
    if (seen)
        printf("%d puts\n", seen);
}
