/* The harness: times each row, and prints its name, nanoseconds per operation
 * and the limit's, separated by tabs. The first argument is the table.
 * A second keeps only the rows whose name contains it.
 * Exits 1 if any row moved wrong data. */
#define _POSIX_C_SOURCE 200809L
#include "bench.h"
#include "timing.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define BATCH_NS 8e6
#define MOST_BATCHES 7
#define PAGE 4096

enum table table_in_use;
int me, n_pes;
size_t len;
long *source, *dest, **source_on, **dest_on, *psync[2];

static _Alignas(PAGE) long global_source[GLOBAL_LEN], global_dest[2 * GLOBAL_LEN];
static size_t source_len;
static size_t batches;
static bool wrong;

static void *must(void *memory)
{
    if (!memory) {
        fprintf(stderr, "bench: PE %d is out of memory\n", me);
        shmem_global_exit(1);
    }
    return memory;
}

long *symmetric_longs(size_t count)
{
    long *memory = must(shmem_align(PAGE, count * sizeof(long)));
    memset(memory, 0, count * sizeof(long));
    shmem_barrier_all();
    return memory;
}

static long max_of_all(long mine)
{
    static long in, out, work[SHMEM_REDUCE_MIN_WRKDATA_SIZE + 1];
    in = mine;
    shmem_barrier_all();
    shmem_long_max_to_all(&out, &in, 1, 0, 0, n_pes, work, psync[0]);
    shmem_barrier_all();
    return out;
}

long **map_all(long *object)
{
    if (table_in_use == TCP)
        return NULL;
    long **on = must(malloc((size_t)n_pes * sizeof *on));
    bool missing = false;
    for (int pe = 0; pe < n_pes; pe++) {
        on[pe] = shmem_ptr(object, pe);
        missing |= !on[pe];
    }
    if (!max_of_all(missing))
        return on;
    free(on);
    return NULL;
}

/* Returns the slowest PE's time, so that every PE makes the same choices from it. */
static double batch(const struct row *row, work_fn *work, long n)
{
    for (size_t i = 0; i < source_len; i++)
        source[i] = pattern(me, i);
    memset(dest, 0, 2 * source_len * sizeof(long));
    shmem_barrier_all();

    long start = now_ns();
    if (me == 0 || !row->one_sided)
        wrong |= !work(n);
    long elapsed = now_ns() - start;

    shmem_barrier_all();
    if (row->check)
        wrong |= !row->check(n);
    return (double)max_of_all(elapsed);
}

/* Finds how many repeats fill a batch, and warms up on the way. */
static long calibrate(const struct row *row, work_fn *work)
{
    batch(row, work, 2); /* takes the page faults */
    for (long n = 2;; n *= 8) {
        double ns = batch(row, work, n);
        if (ns >= BATCH_NS / 8)
            return 2 * (1 + (long)((double)n * BATCH_NS / ns / 2));
    }
}

static void open_buffers(const struct row *row)
{
    len = row->len;
    source_len = len * (row->len_per_pe ? (size_t)n_pes : 1);
    source = row->on_globals ? global_source : symmetric_longs(source_len);
    dest = row->on_globals ? global_dest : symmetric_longs(2 * source_len);
    source_on = map_all(source);
    dest_on = map_all(dest);
}

static void close_buffers(const struct row *row)
{
    free(source_on);
    free(dest_on);
    if (!row->on_globals) {
        shmem_free(dest);
        shmem_free(source);
    }
}

/* The operation and its limit alternate: the cost of a hop between two virtual
 * cores changes severalfold when the host moves them. */
static bool measure(const struct row *row)
{
    open_buffers(row);
    wrong = false;
    bool has_limit = row->limit && source_on && dest_on;
    long n_run = calibrate(row, row->run);
    long n_limit = has_limit ? calibrate(row, row->limit) : 0;
    double turns = row->shared_n ? n_pes : 1, run[MOST_BATCHES], limit[MOST_BATCHES];
    for (size_t i = 0; i < batches; i++) {
        run[i] = batch(row, row->run, n_run) / ((double)n_run * turns);
        if (has_limit)
            limit[i] = batch(row, row->limit, n_limit) / ((double)n_limit * turns);
    }
    close_buffers(row);

    bool right = !max_of_all(wrong);
    if (me == 0) {
        if (!right)
            printf("%s\twrong\t-\n", row->name);
        else if (has_limit)
            printf("%s\t%.3f\t%.3f\n", row->name, median(run, batches), median(limit, batches));
        else
            printf("%s\t%.3f\t-\n", row->name, median(run, batches));
        fflush(stdout); /* a later row may hang */
    }
    return right;
}

static enum table table_named(const char *name)
{
    static const char *const names[] = {"node", "large", "crowded", "wide", "tcp"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        if (strcmp(name, names[i]) == 0)
            return (enum table)(1 << i);
    fprintf(stderr, "bench: there is no table called %s\n", name);
    exit(2);
}

int main(int argc, char **argv)
{
    static const struct row *const tables[] = {rma_rows, sync_rows, collective_rows, program_rows};
    const char *wanted = argc > 2 ? argv[2] : "";
    table_in_use = table_named(argc > 1 ? argv[1] : "node");
    batches = table_in_use == LARGE ? 3 : MOST_BATCHES;

    shmem_init();
    me = shmem_my_pe();
    n_pes = shmem_n_pes();
    if (n_pes < 2) {
        fprintf(stderr, "bench: needs at least 2 PEs\n");
        shmem_global_exit(2);
    }
    for (int i = 0; i < 2; i++) {
        psync[i] = symmetric_longs(SHMEM_SYNC_SIZE);
        for (int j = 0; j < SHMEM_SYNC_SIZE; j++)
            psync[i][j] = SHMEM_SYNC_VALUE;
    }
    bare_init();

    bool right = true;
    for (size_t t = 0; t < sizeof tables / sizeof *tables; t++)
        for (const struct row *row = tables[t]; row->name; row++)
            if (((row->shown ? row->shown : NODE) & table_in_use) && strstr(row->name, wanted))
                right &= measure(row);

    shmem_finalize();
    return !right;
}
