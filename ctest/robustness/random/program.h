/* Random valid programs, each checked against a sequential model. run.sh builds and runs them.
 *
 * A program is a function of its seed and of the PEs' placement. Every PE draws all of it, applies
 * each operation in turn to a private model of every PE's memory, and makes its own calls.
 * Operations come in epochs, within which PEs and threads run freely. Each claims the bytes that it
 * touches, and one that would race is dropped, so the model's order is as good as any. */
#ifndef PROGRAM_H
#define PROGRAM_H

#include <shmem.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_PES = 64, BLOCKS = 5, FAMILIES = 8, CONTEXTS = 6, LANES = 3, MAX_OPS = 96 };
enum { GLOBAL_BYTES = 8192, WORK_BYTES = 4096, PREDEFINED_FAMILIES = 2, NONE = -1 };

extern int me, npes, step;
extern uint64_t seed;

#define CHECK(condition) ((condition) ? (void)0 : fail(__func__, __LINE__, #condition))
_Noreturn void fail(const char *where, int line, const char *what);

void start_drawing(void);
uint64_t draw(void);
int below(size_t bound);
/* From 1 to `most`, with every magnitude about as likely. */
size_t some(size_t most);
uint8_t *random_bytes(size_t size);

/* Block 0 is a global, and the others are on the heap. An unused one has size 0. */
extern struct block {
    uint8_t *real, *model[MAX_PES];
    size_t size;
} blocks[BLOCKS];

/* The disjoint teams that one split made. `handle` is this PE's. */
extern struct family {
    bool live;
    int group[MAX_PES], rank[MAX_PES];
    shmem_team_t handle;
} families[FAMILIES];

/* Context 0 is the default one. */
extern struct context {
    int family;
    long options;
    shmem_ctx_t handle;
} contexts[CONTEXTS];

struct team {
    int size, pe[MAX_PES];
};

struct team team_of(const struct family *family, int member);

enum kind { PUT, GET, SIGNAL, ATOMIC, LOCKED_ADD, COLLECTIVE, KINDS };
enum form { PLAIN, NONBLOCKING, SCALAR, STRIDED, BLOCK_STRIDED, FORMS };
enum arithmetic {
    ADD,
    AND,
    OR,
    XOR,
    MULTIPLY,
    MIN,
    MAX,
    INC,
    FETCH,
    SET,
    COMPARE_SWAP,
    ARITHMETICS
};
enum pattern {
    SYNC,
    BROADCAST,
    FCOLLECT,
    COLLECT,
    ALLTOALL,
    ALLTOALLS,
    REDUCE,
    INSCAN,
    EXSCAN,
    PATTERNS
};
enum order { UNORDERED, FENCE, QUIET };
struct place {
    int block;
    size_t offset;
};

extern struct op {
    enum kind kind;
    enum form form;
    enum arithmetic arithmetic;
    enum pattern pattern;
    /* What this PE must do first, for its earlier operations on the same bytes. */
    enum order order;
    int pe, lane, context, family, target, rank, log_stride;
    bool has_own_context, fetches, is_contended;
    struct team team;
    /* A transfer moves `count` runs of `run` elements. A collective's source is `local`. */
    size_t width, count, run, local_stride, remote_stride, counts[MAX_PES];
    struct place remote, local, signal;
    uint64_t operand, comparand, before, fetched;
    /* A private buffer, if `local` has no block, and what the operation must deliver. */
    uint8_t *buffer, *expected;
    size_t expected_bytes;
} ops[MAX_OPS];
extern int op_count, lanes;

/* Draws the next epoch into `ops`, and applies it to the model. */
void plan_epoch(void);
/* Makes this PE's calls of the epoch, and compares what came of them with the model. */
void perform_epoch(void);

#endif
