/* A library that starts a thread when it is loaded, as OpenBLAS does. Preloaded after ours, it is
 * initialized first. */
#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>

static void *rest(void *unused)
{
    for (;;)
        pause();
    return unused;
}

__attribute__((constructor)) static void start(void)
{
    const char *only_pe = getenv("EARLY_THREAD_PE"), *pe = getenv("RUSHMEM_PE");
    pthread_t thread;
    if ((!only_pe || (pe && atoi(pe) == atoi(only_pe))) && pthread_create(&thread, NULL, rest, NULL) != 0)
        abort();
}
