/* Threads of PE 0 stream puts to PE 1 on the default context, each to words of its own. Prints the
 * time for each put of all threads together, and how many times one thread's rate that is. */
#define _GNU_SOURCE
#include "timing.h"

#include <pthread.h>
#include <sched.h>
#include <shmem.h>
#include <stdbool.h>
#include <stdio.h>

#define MOST_THREADS 8
#define WINDOW 1024
#define PUTS (WINDOW * 32768L)
#define BATCHES 5

struct worker {
    pthread_t thread;
    long *words;
    int cpu;
    double start, end;
};

static pthread_barrier_t ready;

static void *stream(void *argument)
{
    struct worker *worker = argument;
    long *words = worker->words;
    cpu_set_t own;
    CPU_ZERO(&own);
    CPU_SET(worker->cpu, &own);
    sched_setaffinity(0, sizeof own, &own);
    pthread_barrier_wait(&ready);
    worker->start = (double)now_ns();
    for (long i = 0; i < PUTS; i++)
        shmem_long_p(&words[(size_t)i % WINDOW], i, 1);
    shmem_quiet();
    worker->end = (double)now_ns();
    return NULL;
}

/* Clears `right` if a thread's last puts are not on PE 1. */
static double batch(struct worker *workers, int count, bool *right)
{
    static const long zeros[WINDOW];
    pthread_barrier_init(&ready, NULL, (unsigned)count);
    for (int i = 0; i < count; i++) {
        shmem_long_put(workers[i].words, zeros, WINDOW, 1);
        shmem_quiet();
        if (pthread_create(&workers[i].thread, NULL, stream, &workers[i]))
            shmem_global_exit(1);
    }
    double start = 1e300, end = 0;
    for (struct worker *it = workers; it < workers + count; it++) {
        pthread_join(it->thread, NULL);
        start = it->start < start ? it->start : start;
        end = it->end > end ? it->end : end;
        for (long i = 0; i < WINDOW; i++)
            *right &= shmem_long_g(&it->words[i], 1) == PUTS - WINDOW + i;
    }
    pthread_barrier_destroy(&ready);
    return (end - start) / (double)(PUTS * count);
}

static bool measure(long *words)
{
    struct worker workers[MOST_THREADS];
    cpu_set_t allowed;
    int count = 0;
    sched_getaffinity(0, sizeof allowed, &allowed);
    for (int cpu = 0; cpu < CPU_SETSIZE && count < MOST_THREADS; cpu++) {
        if (CPU_ISSET(cpu, &allowed)) {
            /* The gap keeps one thread's prefetches out of the next one's words. */
            workers[count] = (struct worker){.words = words + count * 2 * WINDOW, .cpu = cpu};
            count++;
        }
    }
    bool right = true;
    double one[BATCHES], all[BATCHES];
    for (int i = 0; i < BATCHES; i++) {
        one[i] = batch(workers, 1, &right);
        all[i] = batch(workers, count, &right);
    }
    if (!right) {
        printf("long_p, all threads\twrong\t-\n");
        return false;
    }
    double alone = median(one, BATCHES), together = median(all, BATCHES);
    printf("long_p, one thread\t%.4f\t-\n", alone);
    printf("long_p, all %d threads\t%.4f\t-\n", count, together);
    printf("rate of %d threads over one's (times)\t%.3f\t-\n", count, alone / together);
    return true;
}

int main(void)
{
    int level;
    if (shmem_init_thread(SHMEM_THREAD_MULTIPLE, &level) || level != SHMEM_THREAD_MULTIPLE)
        return 2;
    long *words = shmem_align(4096, MOST_THREADS * 2 * WINDOW * sizeof *words);
    bool right = words && (shmem_my_pe() != 0 || measure(words));
    shmem_finalize();
    return !right;
}
