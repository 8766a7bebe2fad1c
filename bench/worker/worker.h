/* What an operation of the sweep is, and what main.c gives it.
 *
 * Each file of operations is written once, in OpenSHMEM, and compiled for every form in which it
 * is timed: as it stands, with -DON_CONTEXT for a created context, with -DON_MPI over on_mpi.h, and
 * with -DON_BARE over on_bare.h, which gives the limit. To add an operation, define it with
 * OPERATION and add a line to cases.py. */
#ifndef WORKER_H
#define WORKER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

extern int me, n_pes;

/* Keeps words apart even where cache lines are long or fetched in pairs. In longs. */
#define LINE 32
/* How many words a stream of small operations goes round. */
#define WORDS 1024
/* How many non-blocking transfers or broadcasts are under way at once. cases.py leaves room for them. */
#define WINDOW 16

/* Stops the compiler from merging or hoisting the repeats of a loop. */
static inline void keep_memory(void) { __asm__ volatile("" ::: "memory"); }

#if defined ON_MPI
#include "on_mpi.h"
#define FORM "default"
#elif defined ON_BARE
#include "on_bare.h"
#define FORM "limit"
#else
#include <shmem.h>
/* OpenSHMEM 1.5 deprecates the only collectives that 1.4 has. */
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
#define ON_SHMEM 1
#ifdef ON_CONTEXT
#define FORM "context"
#else
#define FORM "default"
#endif
#endif

#if defined ON_SHMEM && SHMEM_MAJOR_VERSION * 100 + SHMEM_MINOR_VERSION >= 105
#define ON_SHMEM_1_5 1
#endif

#ifdef ON_CONTEXT
#define CALL(name, ...) shmem_ctx_##name((shmem_ctx_t)work->context, __VA_ARGS__)
#define QUIET() shmem_ctx_quiet((shmem_ctx_t)work->context)
#define FENCE() shmem_ctx_fence((shmem_ctx_t)work->context)
#else
#define CALL(name, ...) shmem_##name(__VA_ARGS__)
#define QUIET() shmem_quiet()
#define FENCE() shmem_fence()
#endif

/* One thread's share of a batch. The buffers are symmetric. */
struct work {
    long repeats;
    size_t bytes;
    char *source;
    char *dest[2]; /* back-to-back collectives alternate between these */
    long *words;   /* WORDS of them, zero at the start */
    long salt;     /* differs in each batch, so that what an earlier one left is wrong */
    /* The lower half of the PEs are origins, each with a partner in the upper half. With an odd
     * count the middle PE has none, and is given -1. */
    int partner;
    bool is_origin;
    void *context;
    long started, stopped;
};

/* Does the work `repeats` times between start_clock and stop_clock. Returns whether the data was right. */
typedef bool operation_fn(struct work *work);

void add_operation(const char *name, const char *form, operation_fn *run);

#define OPERATION(name)                                                                                              \
    static operation_fn run_##name;                                                                                  \
    __attribute__((constructor)) static void add_##name(void) { add_operation(#name, FORM, run_##name); }            \
    static bool run_##name(struct work *work)

/* Waits for every PE, or in a batch of threads for every thread. */
void start_clock(struct work *work);
void stop_clock(struct work *work);

/* Times `statement`, in which `i` counts the repeats. */
#define REPEAT(...)                                                                                                  \
    for (long i = 0, repeats = work->repeats; i < repeats; i++) {                                                    \
        __VA_ARGS__;                                                                                                 \
        keep_memory();                                                                                               \
    }

#define TIME(...)                                                                                                    \
    start_clock(work);                                                                                               \
    REPEAT(__VA_ARGS__)                                                                                              \
    stop_clock(work)

/* The same on the origins only. `last` completes what the repeats have started. */
#define TIME_ORIGINS(last, ...)                                                                                      \
    start_clock(work);                                                                                               \
    if (!work->is_origin)                                                                                            \
        return true;                                                                                                 \
    REPEAT(__VA_ARGS__)                                                                                              \
    last;                                                                                                            \
    stop_clock(work)

/* A pSync for the active-set collective of this repeat. WINDOW of them take turns. */
long *psync(long repeat);

/* The first word of what `pe` writes in a repeat. Its lowest byte differs in consecutive repeats. */
static inline long first_word(const struct work *work, int pe, long repeat)
{
    return work->salt + pe * 1000003L + repeat % 4096 * 7;
}

typedef long unaligned_long __attribute__((aligned(1), may_alias));

/* Writes every byte: words that count up from `first`, and then the low bytes of one more. */
static inline void fill(char *buffer, size_t bytes, long first)
{
    size_t words = bytes / sizeof(long);
    for (size_t i = 0; i < words; i++)
        ((unaligned_long *)buffer)[i] = first + (long)i;
    for (size_t i = 0; i < bytes % sizeof(long); i++)
        buffer[words * sizeof(long) + i] = (char)((first + (long)words) >> 8 * i);
}

/* Reads every byte, and says whether it is what fill writes. */
static inline bool holds(const char *buffer, size_t bytes, long first)
{
    size_t words = bytes / sizeof(long);
    long wrong = 0;
    for (size_t i = 0; i < words; i++)
        wrong |= ((const unaligned_long *)buffer)[i] ^ (first + (long)i);
    for (size_t i = 0; i < bytes % sizeof(long); i++)
        wrong |= buffer[words * sizeof(long) + i] ^ (char)((first + (long)words) >> 8 * i);
    return !wrong;
}

#endif
