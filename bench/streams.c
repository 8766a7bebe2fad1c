/* How well a library turns many small operations between nodes into few packets. It compares a
 * library with itself, which the sweep does not: one thread with several, and plain atomics with a
 * program that does its own buffering.
 *
 * Usage: streams [THREADS]. It prints nanoseconds for each operation, as the best of a few runs. */
#include <pthread.h>
#include <shmem.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { RUNS = 5, PUTS = 1 << 21, UPDATES = 1 << 20, TABLE = 1 << 17, BUFFER = 1024, MOST_THREADS = 16 };

static int me, pes, threads;
static long *table;
static shmem_ctx_t contexts[MOST_THREADS];

static void *stream_puts(void *number)
{
    long thread = (long)number;
    for (long i = 0; i < PUTS / threads; i++)
        shmem_ctx_long_p(contexts[thread], &table[thread * BUFFER + i % BUFFER], i, 1);
    shmem_ctx_quiet(contexts[thread]);
    return NULL;
}

static void puts_by_threads(void)
{
    pthread_t others[MOST_THREADS];
    if (me != 0)
        return;
    for (long thread = 1; thread < threads; thread++)
        pthread_create(&others[thread], NULL, stream_puts, (void *)thread);
    stream_puts(0);
    for (long thread = 1; thread < threads; thread++)
        pthread_join(others[thread], NULL);
}

/* Draws a PE, and an index into its table. */
static int draw(uint64_t *bits, long *index)
{
    *bits = *bits * 6364136223846793005u + 1442695040888963407u;
    *index = (*bits >> 16) % TABLE;
    return (*bits >> 48) * pes >> 16;
}

static void histogram_by_atomics(void)
{
    uint64_t bits = me;
    for (long i = 0, index; i < UPDATES; i++) {
        int pe = draw(&bits, &index);
        shmem_long_atomic_add(&table[index], 1, pe);
    }
}

/* Each row starts with its length. All PEs exchange their rows at once, and apply what they get. */
static long (*outgoing)[2 * BUFFER], (*incoming)[2 * BUFFER];

static void histogram_by_buffers(void)
{
    uint64_t bits = me;
    for (long done = 0, index; done < UPDATES;) {
        for (long i = 0; i < BUFFER * pes && done < UPDATES; i++, done++) {
            long *row = outgoing[draw(&bits, &index)];
            if (row[0] + 1 == 2 * BUFFER)
                abort();
            row[++row[0]] = index;
        }
        for (int step = 1; step <= pes; step++) {
            int pe = (me + step) % pes;
            shmem_long_put(incoming[me], outgoing[pe], outgoing[pe][0] + 1, pe);
            outgoing[pe][0] = 0;
        }
        shmem_barrier_all();
        for (int pe = 0; pe < pes; pe++)
            for (long i = 1; i <= incoming[pe][0]; i++)
                table[incoming[pe][i]]++;
        shmem_barrier_all();
    }
}

static double seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec + now.tv_nsec * 1e-9;
}

static void report(const char *name, void (*work)(void), long operations)
{
    double best = 1e9;
    memset(table, 0, TABLE * sizeof *table);
    for (int run = 0; run < RUNS; run++) {
        shmem_barrier_all();
        double start = seconds();
        work();
        shmem_barrier_all();
        double taken = seconds() - start;
        best = taken < best ? taken : best;
    }
    if (me == 0)
        printf("%-36s %8.1f ns\n", name, best / operations * 1e9);
}

static void check_histogram(void)
{
    static long total;
    long own = 0;
    for (long i = 0; i < TABLE; i++)
        own += table[i];
    shmem_long_atomic_add(&total, own - (long)RUNS * UPDATES, 0);
    shmem_barrier_all();
    if (total != 0) {
        fputs("the histogram is wrong\n", stderr);
        shmem_global_exit(1);
    }
}

int main(int count, char **arguments)
{
    int provided, most = count > 1 ? atoi(arguments[1]) : 4;
    shmem_init_thread(SHMEM_THREAD_MULTIPLE, &provided);
    me = shmem_my_pe(), pes = shmem_n_pes();
    if (pes < 2 || most < 1 || most > MOST_THREADS) {
        fputs("usage: streams [THREADS], with 2 or more PEs and 1 to 16 threads\n", stderr);
        shmem_global_exit(2);
    }
    table = shmem_calloc(TABLE, sizeof *table);
    incoming = shmem_calloc(pes, sizeof *incoming), outgoing = calloc(pes, sizeof *outgoing);
    for (threads = 1; threads <= most; threads *= 2) {
        char name[64];
        for (int thread = 0; thread < threads; thread++)
            if (shmem_ctx_create(SHMEM_CTX_SERIALIZED, &contexts[thread]) != 0)
                abort();
        snprintf(name, sizeof name, "streamed p, %d thread(s)", threads);
        report(name, puts_by_threads, PUTS);
        for (int thread = 0; thread < threads; thread++)
            shmem_ctx_destroy(contexts[thread]);
    }
    report("histogram, plain atomics", histogram_by_atomics, UPDATES);
    check_histogram();
    report("histogram, the program's buffers", histogram_by_buffers, UPDATES);
    check_histogram();
    shmem_finalize();
}
