/* Making the calls of an epoch. */
#include "program.h"

#include <pthread.h>

static long locks[LANES], psyncs[MAX_OPS][SHMEM_SYNC_SIZE], works[MAX_OPS][WORK_BYTES / 8];

static uint8_t *real(struct place at)
{
    return blocks[at.block].real + at.offset;
}

/* The default context has entry points of its own. */
#define ON(name, ...) \
    (ctx == SHMEM_CTX_DEFAULT ? shmem_##name(__VA_ARGS__) : shmem_ctx_##name(ctx, __VA_ARGS__))

#define MOVE(verb, bits, to, from, to_stride, from_stride)                          \
    (op->form == PLAIN         ? ON(verb##bits, to, from, op->run, op->rank)        \
     : op->form == NONBLOCKING ? ON(verb##bits##_nbi, to, from, op->run, op->rank)  \
     : op->form == STRIDED                                                          \
         ? ON(i##verb##bits, to, from, to_stride, from_stride, op->count, op->rank) \
         : ON(ib##verb##bits, to, from, to_stride, from_stride, op->run, op->count, op->rank))
#define TRANSFER(bits, scalar)                                                                     \
    if (op->width * 8 != bits)                                                                     \
        ;                                                                                          \
    else if (op->kind == SIGNAL && op->form == PLAIN)                                              \
        ON(put##bits##_signal, remote, local, op->run, signal, op->operand, update, op->rank);     \
    else if (op->kind == SIGNAL)                                                                   \
        ON(put##bits##_signal_nbi, remote, local, op->run, signal, op->operand, update, op->rank); \
    else if (op->form == SCALAR && op->kind == PUT)                                                \
        ON(scalar##_p, remote, *(scalar##_t *)local, op->rank);                                    \
    else if (op->form == SCALAR)                                                                   \
        *(scalar##_t *)local = ON(scalar##_g, remote, op->rank);                                   \
    else if (op->kind == PUT)                                                                      \
        MOVE(put, bits, remote, local, op->remote_stride, op->local_stride);                       \
    else                                                                                           \
        MOVE(get, bits, local, remote, op->local_stride, op->remote_stride)

static void transfer(const struct op *op, shmem_ctx_t ctx)
{
    void *remote = real(op->remote), *local = op->buffer ? op->buffer : real(op->local);
    uint64_t *signal = (uint64_t *)real(op->signal);
    int update = op->arithmetic == SET ? SHMEM_SIGNAL_SET : SHMEM_SIGNAL_ADD;
    TRANSFER(8, uint8);
    TRANSFER(16, uint16);
    TRANSFER(32, uint32);
    TRANSFER(64, uint64);
    TRANSFER(128, uint64);
    /* A blocking get is complete already. */
    if (op->kind == GET && op->form != NONBLOCKING && op->buffer)
        CHECK(memcmp(op->buffer, op->expected, op->expected_bytes) == 0);
}

#define FETCHING(type, name, ...)                                                   \
    (op->form == NONBLOCKING ? ON(type##_atomic_##name##_nbi, fetched, __VA_ARGS__) \
                             : (void)(op->fetched = ON(type##_atomic_##name, __VA_ARGS__)))
#define EITHER(type, name, fetching, ...) \
    (op->fetches ? FETCHING(type, fetching, __VA_ARGS__) : ON(type##_atomic_##name, __VA_ARGS__))
#define ATOMIC_ON(type)                                                                             \
    (op->kind == LOCKED_ADD  ? shmem_##type##_p(word, shmem_##type##_g(word, pe) + op->operand, pe) \
     : op->arithmetic == ADD ? EITHER(type, add, fetch_add, word, op->operand, pe)                  \
     : op->arithmetic == AND ? EITHER(type, and, fetch_and, word, op->operand, pe)                  \
     : op->arithmetic == OR  ? EITHER(type, or, fetch_or, word, op->operand, pe)                    \
     : op->arithmetic == XOR ? EITHER(type, xor, fetch_xor, word, op->operand, pe)                  \
     : op->arithmetic == SET ? EITHER(type, set, swap, word, op->operand, pe)                       \
     : op->arithmetic == INC ? EITHER(type, inc, fetch_inc, word, pe)                               \
     : op->arithmetic == FETCH                                                                      \
         ? FETCHING(type, fetch, word, pe)                                                          \
         : FETCHING(type, compare_swap, word, op->comparand, op->operand, pe))

static void atomic(struct op *op, shmem_ctx_t ctx)
{
    void *word = real(op->remote), *fetched = &op->fetched;
    int pe = op->rank;
    if (op->kind == LOCKED_ADD && (op->fetches || shmem_test_lock(&locks[op->lane]) != 0))
        shmem_set_lock(&locks[op->lane]);
    op->width == 4 ? ATOMIC_ON(uint32) : ATOMIC_ON(uint64);
    if (op->kind == LOCKED_ADD)
        shmem_clear_lock(&locks[op->lane]);
}

#define MOVEMENT(call, ...)                                                                 \
    op->pattern == BROADCAST  ? call(broadcast, __VA_ARGS__, dest, source, count, op->rank) \
    : op->pattern == FCOLLECT ? call(fcollect, __VA_ARGS__, dest, source, count)            \
    : op->pattern == COLLECT  ? call(collect, __VA_ARGS__, dest, source, op->counts[rank])  \
    : op->pattern == ALLTOALL ? call(alltoall, __VA_ARGS__, dest, source, count)            \
                              : op->pattern == ALLTOALLS                                    \
        ? call(alltoalls, __VA_ARGS__, dest, source, op->remote_stride, op->local_stride, count)
#define REDUCTION(call, wrapping, ordered)               \
    op->arithmetic == ADD        ? call(wrapping##_sum)  \
    : op->arithmetic == MULTIPLY ? call(wrapping##_prod) \
    : op->arithmetic == AND      ? call(wrapping##_and)  \
    : op->arithmetic == OR       ? call(wrapping##_or)   \
    : op->arithmetic == XOR      ? call(wrapping##_xor)  \
    : op->arithmetic == MIN      ? call(ordered##_min)   \
                                 : call(ordered##_max)

#define TEAM_MOVE(name, bits, ...) shmem_uint##bits##_##name(team, __VA_ARGS__)
#define TEAM_REDUCE(name) shmem_##name##_reduce(team, dest, source, count)
#define ON_TEAM(bits)                                                                   \
    (MOVEMENT(TEAM_MOVE, bits) : op->pattern == INSCAN                                  \
         ? shmem_uint##bits##_sum_inscan(team, dest, source, count)                     \
     : op->pattern == EXSCAN ? shmem_uint##bits##_sum_exscan(team, dest, source, count) \
                             : REDUCTION(TEAM_REDUCE, uint##bits, int##bits))
#define ACTIVE_SET op->pe, op->log_stride, op->team.size
#define SET_MOVE(name, bits, ...) shmem_##name##bits(__VA_ARGS__, ACTIVE_SET, psync)
#define SET_REDUCE(name) \
    shmem_##name##_to_all(dest, source, count, ACTIVE_SET, (void *)works[op - ops], psync)
#define ON_SET(bits, type) (MOVEMENT(SET_MOVE, bits) : REDUCTION(SET_REDUCE, type, type))

static void collective(const struct op *op, int rank)
{
    void *dest = real(op->remote), *source = real(op->local);
    long *psync = psyncs[op - ops];
    size_t count = op->count;
    if (op->family == NONE) {
        op->pattern == SYNC ? shmem_barrier(ACTIVE_SET, psync)
        : op->width == 4    ? ON_SET(32, int)
                            : ON_SET(64, long);
    } else {
        shmem_team_t team = families[op->family].handle;
        int status = op->pattern == SYNC ? shmem_team_sync(team)
                     : op->width == 1    ? ON_TEAM(8)
                     : op->width == 2    ? ON_TEAM(16)
                     : op->width == 4    ? ON_TEAM(32)
                                         : ON_TEAM(64);
        CHECK(status == 0);
    }
    CHECK(!op->expected || memcmp(dest, op->expected, op->expected_bytes) == 0);
}

static void quiet_contexts(unsigned used)
{
    for (int context = 0; context < CONTEXTS; context++)
        if (used >> context & 1)
            shmem_ctx_quiet(contexts[context].handle);
}

/* Every thread keeps to the order of `ops`, so no waits can form a cycle. */
static void *run_lane(void *lane)
{
    unsigned used = 0;
    for (struct op *op = ops; op < ops + op_count; op++) {
        if (op->lane != (intptr_t)lane)
            continue;
        shmem_ctx_t ctx = contexts[op->context].handle;
        if (op->order == QUIET)
            quiet_contexts(used);
        if (op->order == FENCE)
            shmem_ctx_fence(ctx);
        for (int rank = 0; op->kind == COLLECTIVE && rank < op->team.size; rank++)
            if (op->team.pe[rank] == me)
                collective(op, rank);
        if (op->kind != COLLECTIVE && op->pe == me) {
            used |= 1u << op->context;
            if (op->has_own_context)
                CHECK(shmem_team_create_ctx(families[op->family].handle, SHMEM_CTX_PRIVATE, &ctx) ==
                      0);
            op->kind <= SIGNAL ? transfer(op, ctx) : atomic(op, ctx);
            if (op->has_own_context)
                shmem_ctx_destroy(ctx);
            else if (op->kind == SIGNAL && op->form == NONBLOCKING)
                shmem_ctx_pe_quiet(ctx, &op->rank, 1);
        }
        if (op->kind == SIGNAL && op->target == me) {
            CHECK(shmem_signal_wait_until((uint64_t *)real(op->signal), SHMEM_CMP_EQ,
                                          op->comparand) == op->comparand);
            CHECK(memcmp(real(op->remote), op->expected, op->expected_bytes) == 0);
        }
    }
    quiet_contexts(used);
    return NULL;
}

void perform_epoch(void)
{
    for (int i = 0; i < op_count * SHMEM_SYNC_SIZE; i++)
        psyncs[i / SHMEM_SYNC_SIZE][i % SHMEM_SYNC_SIZE] = SHMEM_SYNC_VALUE;
    pthread_t threads[LANES];
    shmem_sync_all();
    for (intptr_t lane = 1; lane < lanes; lane++)
        CHECK(pthread_create(&threads[lane], NULL, run_lane, (void *)lane) == 0);
    run_lane(NULL);
    for (int lane = 1; lane < lanes; lane++)
        CHECK(pthread_join(threads[lane], NULL) == 0);
    for (struct op *op = ops; op < ops + op_count; op++) {
        if (op->pe == me && op->kind == GET && op->buffer)
            CHECK(memcmp(op->buffer, op->expected, op->expected_bytes) == 0);
        if (op->pe == me && op->kind == ATOMIC && op->fetches && !op->is_contended)
            CHECK(op->fetched == op->before);
        free(op->buffer);
        free(op->expected);
    }
    shmem_barrier_all();
    for (int block = 0; block < BLOCKS; block++)
        CHECK(!blocks[block].size ||
              memcmp(blocks[block].real, blocks[block].model[me], blocks[block].size) == 0);
}
