/* Loads the library by dlopen while a thread is counting in a global, then uses another. */
#include <dlfcn.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>

static volatile long count;
static atomic_int stop;
static long word;

static void *keep_counting(void *steps)
{
    for (; !stop; ++*(long *)steps)
        count++;
    return NULL;
}

int main(int argc, char **argv)
{
    pthread_t thread;
    long steps = 0;
    if (argc != 2 || pthread_create(&thread, NULL, keep_counting, &steps) != 0)
        return 2;
    while (count == 0)
        ;
    void *library = dlopen(argv[1], RTLD_NOW);
    if (!library)
        return 2;
#define CALL(result, name, ...) ((result(*)(__VA_ARGS__))dlsym(library, "shmem_" #name))
    CALL(void, init, void)();
    stop = 1;
    pthread_join(thread, NULL);
    CALL(void, long_atomic_add, long *, long, int)(&word, count == steps, 0);
    CALL(void, barrier_all, void)();
    printf("%ld\n", CALL(long, long_g, const long *, int)(&word, 0));
    CALL(void, finalize, void)();
    return 0;
}
