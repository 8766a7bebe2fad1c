/* What a row of the benchmark is, and what the harness in main.c gives it.
 *
 * To add a row, add an entry to the table in rma.c, sync.c, collectives.c or programs.c.
 * Keep to OpenSHMEM 1.4, so that every library builds the same source. */
#ifndef BENCH_H
#define BENCH_H

#include <shmem.h>
#include <stdbool.h>
#include <stddef.h>

/* OpenSHMEM 1.5 deprecates the only collectives that 1.4 has. */
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

#define KIB (1024 / sizeof(long)) /* sizes are counted in longs */
#define MIB (1024 * KIB)
#define LINE 16              /* keeps words apart even where cache lines are fetched in pairs */
#define GLOBAL_LEN (8 * KIB) /* the longest row that can be on_globals */

#define UNUSED __attribute__((unused))

/* Does the work n times; n is even. Returns false if it saw a wrong value. */
typedef bool work_fn(long n);

/* The tables of run.sh that have rows here. */
enum table { NODE = 1, LARGE = 2, CROWDED = 4, WIDE = 8, TCP = 16 };
extern enum table table_in_use;

struct row {
    const char *name; /* NULL ends a table */
    work_fn *run;     /* through the library */
    work_fn *limit;   /* the same work with no library; skipped where shmem_ptr gives NULL */
    work_fn *check;   /* optional: untimed, on every PE, after either of them and a barrier */
    size_t len;
    unsigned shown;  /* the tables that have it; NODE if none is given */
    bool len_per_pe; /* the buffers hold len longs for each PE */
    bool on_globals; /* the buffers are static arrays, not on the heap */
    bool one_sided;  /* only PE 0 works, on TARGET; the others wait in a barrier */
    bool shared_n;   /* the PEs take turns, so n times means n * n_pes operations */
};

extern const struct row rma_rows[], sync_rows[], collective_rows[], program_rows[];

#define TARGET 1
extern int me, n_pes;

/* Symmetric buffers. Before each batch, source[i] is pattern(me, i) and dest is
 * zero. dest is twice as long as source, for strides and double buffering. */
extern size_t len;
extern long *source, *dest;
extern long **source_on, **dest_on; /* each PE's buffer, mapped here, for the limits */

static inline long pattern(int pe, size_t i) { return (pe + 1) * 1000003L + (long)i; }

/* Back-to-back collectives alternate between these two. */
extern long *psync[2];

/* Stops the compiler from merging the repeats of a limit's loop. */
static inline void keep_memory(void) { __asm__ volatile("" ::: "memory"); }

/* bare.c: synchronisation with no library. */
void bare_init(void);
void bare_wait(const long *flag, long at_least);
void bare_barrier(void);

/* Every PE's copy of a symmetric object, to be freed; NULL unless all are mapped. */
long **map_all(long *object);
/* Zeroed, page-aligned symmetric memory; ends the job if there is none. */
long *symmetric_longs(size_t count);

#endif
