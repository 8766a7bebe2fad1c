/* Drawing operations that do not race, and the model of what each does. */
#include "program.h"

struct op ops[MAX_OPS];
int op_count, lanes;

static uint8_t *model(struct place at, int pe)
{
    return blocks[at.block].model[pe] + at.offset;
}

/* Claims with one mode, from READ on, go together. Nothing may come before a FRESH one. */
enum { WRITE, FRESH, READ, COMMUTING };
static struct claim {
    struct op *op;
    int actor, owner, mode;
    bool is_delivery;
    struct place at;
    size_t bytes;
} claims[MAX_OPS * 2 * MAX_PES];
static int claim_count;

/* Whether PE `actor` may touch those bytes of PE `owner` in `op`. A fence orders deliveries. */
static bool claim(struct op *op, int actor, int owner, struct place at, size_t bytes, int mode,
                  bool is_delivery)
{
    for (struct claim *old = claims; old < claims + claim_count; old++) {
        if (old->owner != owner || old->at.block != at.block ||
            old->at.offset >= at.offset + bytes || at.offset >= old->at.offset + old->bytes ||
            (old->mode == mode && mode >= READ))
            continue;
        if (mode == FRESH || old->op == op || old->actor != actor || old->op->lane != op->lane)
            return false;
        enum order order = is_delivery && old->is_delivery && old->op->context == op->context &&
                                   !op->has_own_context
                               ? FENCE
                               : QUIET;
        if (actor == me && order > op->order)
            op->order = order;
    }
    claims[claim_count++] = (struct claim){op, actor, owner, mode, is_delivery, at, bytes};
    return true;
}

static int pick_block(void)
{
    int block = below(BLOCKS);
    return blocks[block].size ? block : 0;
}

static bool pick_place(struct place *at, int block, size_t bytes, size_t width)
{
    if (bytes > blocks[block].size)
        return false;
    size_t room = (blocks[block].size - bytes) / width + 1;
    /* Often near the start, so that operations meet. */
    *at = (struct place){block, below(below(3) || room < 4 ? room : 4) * width};
    return true;
}

static uint64_t load(const uint8_t *bytes, size_t width)
{
    uint64_t value = 0;
    return memcpy(&value, bytes, width), value;
}

static uint64_t combine(enum arithmetic arithmetic, uint64_t a, uint64_t b, size_t width)
{
    bool is_less = (int64_t)(a << (64 - 8 * width)) < (int64_t)(b << (64 - 8 * width));
    const uint64_t results[ARITHMETICS] = {
        a + b, a & b, a | b, a ^ b, a * b, is_less ? a : b, is_less ? b : a, a + 1, a, b, b};
    return results[arithmetic];
}

static void copy_runs(const struct op *op, uint8_t *to, size_t to_stride, const uint8_t *from,
                      size_t from_stride)
{
    for (size_t i = 0; i < op->count; i++)
        memcpy(to + i * to_stride * op->width, from + i * from_stride * op->width,
               op->run * op->width);
}

static void expect(struct op *op, const uint8_t *bytes, size_t size)
{
    op->expected = memcpy(malloc(size), bytes, size);
    op->expected_bytes = size;
}

static bool plan_transfer(struct op *op)
{
    bool is_get = op->kind == GET;
    int block = pick_block();
    op->form = below(op->kind == SIGNAL ? SCALAR : FORMS);
    op->width = 1u << below(op->form == SCALAR ? 4 : 5);
    op->count = op->form >= STRIDED ? some(40) : 1;
    op->run = op->form == SCALAR || op->form == STRIDED
                  ? 1
                  : some(1 + blocks[block].size / op->width / op->count / 2);
    op->local_stride = op->run + below(4);
    op->remote_stride = op->run + below(4);
    size_t local_bytes = ((op->count - 1) * op->local_stride + op->run) * op->width;
    size_t bytes = ((op->count - 1) * op->remote_stride + op->run) * op->width;
    /* The target of a signal reads the data, so nobody may touch it afterwards. */
    int actor = op->kind == SIGNAL ? NONE : op->pe;
    int mode = op->kind == SIGNAL ? FRESH : is_get ? READ : WRITE;
    if (!pick_place(&op->remote, block, bytes, op->width) ||
        !claim(op, actor, op->target, op->remote, bytes, mode, !is_get))
        return false;
    if (op->kind == SIGNAL && !(pick_place(&op->signal, pick_block(), 8, 8) &&
                                claim(op, NONE, op->target, op->signal, 8, FRESH, false)))
        return false;
    op->local.block = NONE;
    if (below(3) == 0 &&
        !(pick_place(&op->local, pick_block(), local_bytes, op->width) &&
          claim(op, op->pe, op->pe, op->local, local_bytes, is_get ? WRITE : READ, false)))
        return false;
    uint8_t *local =
        op->local.block == NONE ? op->buffer = random_bytes(local_bytes) : model(op->local, op->pe);
    if (is_get && op->buffer) {
        expect(op, local, local_bytes);
        local = op->expected;
    }
    if (is_get)
        copy_runs(op, local, op->local_stride, model(op->remote, op->target), op->remote_stride);
    else
        copy_runs(op, model(op->remote, op->target), op->remote_stride, local, op->local_stride);
    if (op->kind == SIGNAL) {
        expect(op, local, bytes);
        op->arithmetic = below(2) ? SET : ADD;
        op->comparand =
            combine(op->arithmetic, load(model(op->signal, op->target), 8), op->operand, 8);
        memcpy(model(op->signal, op->target), &op->comparand, 8);
    }
    return true;
}

static bool plan_atomic(struct op *op)
{
    op->width = 4u << below(2);
    op->form = below(2);
    do
        op->arithmetic = op->kind == LOCKED_ADD ? ADD : below(ARITHMETICS);
    while (MULTIPLY <= op->arithmetic && op->arithmetic <= MAX);
    op->fetches = op->arithmetic == FETCH || op->arithmetic == COMPARE_SWAP || below(2);
    op->is_contended = op->kind == LOCKED_ADD || (op->arithmetic <= XOR && below(2));
    int kinship = op->kind == LOCKED_ADD ? ARITHMETICS + op->lane : (int)op->arithmetic;
    int mode = op->is_contended ? COMMUTING + 2 * kinship + (op->width == 8) : WRITE;
    /* Half of those that commute join an earlier one, which would seldom happen by chance. */
    const struct claim *rival = op->is_contended && below(2) ? claims : claims + claim_count;
    while (rival < claims + claim_count && rival->mode != mode)
        rival++;
    if (rival < claims + claim_count && op->family == 0)
        op->remote = rival->at, op->rank = op->target = rival->owner;
    else if (!pick_place(&op->remote, pick_block(), op->width, op->width))
        return false;
    if (!claim(op, op->pe, op->target, op->remote, op->width, mode,
               op->kind == ATOMIC && !op->fetches))
        return false;
    op->before = load(model(op->remote, op->target), op->width);
    op->comparand = op->before ^ below(2);
    uint64_t after = combine(op->arithmetic, op->before, op->operand, op->width);
    if (op->arithmetic != COMPARE_SWAP || op->comparand == op->before)
        memcpy(model(op->remote, op->target), &after, op->width);
    return true;
}

/* Writes what member `rank` receives. */
static void model_collective(const struct op *op, int rank, uint8_t *dest)
{
    const size_t width = op->width, count = op->count;
    for (int from = 0; from < op->team.size; from++) {
        const uint8_t *source = model(op->local, op->team.pe[from]);
        if (op->pattern == BROADCAST && from == op->rank && (op->family != NONE || rank != from))
            memcpy(dest, source, count * width);
        if (op->pattern == FCOLLECT || op->pattern == COLLECT) {
            memcpy(dest, source, op->counts[from] * width);
            dest += op->counts[from] * width;
        }
        if (op->pattern == ALLTOALL || op->pattern == ALLTOALLS)
            copy_runs(op, dest + from * count * op->remote_stride * width, op->remote_stride,
                      source + rank * count * op->local_stride * width, op->local_stride);
        bool is_included = op->pattern == REDUCE || from < rank + (op->pattern == INSCAN);
        for (size_t at = 0; op->pattern >= REDUCE && at < count * width; at += width) {
            uint64_t value = is_included ? load(source + at, width) : 0;
            if (from > 0)
                value = combine(op->arithmetic, load(dest + at, width), value, width);
            memcpy(dest + at, &value, width);
        }
    }
}

static bool plan_collective(struct op *op)
{
    bool is_active_set = below(4) == 0;
    op->pattern = below(is_active_set ? INSCAN : PATTERNS);
    op->width = is_active_set ? 4u << below(2) : 1u << below(4);
    op->arithmetic = op->pattern == REDUCE ? below(MAX + 1) : ADD;
    op->family = is_active_set ? NONE : below(FAMILIES);
    if (is_active_set) {
        op->log_stride = below(3);
        op->team.size = 1 + below((npes - 1 - op->pe) / (1 << op->log_stride) + 1);
        for (int rank = 0; rank < op->team.size; rank++)
            op->team.pe[rank] = op->pe + (rank << op->log_stride);
    } else {
        op->family *= families[op->family].live;
        op->team = team_of(&families[op->family], op->pe);
        /* Only one thread at a time may use a team. */
        op->lane = op->family % lanes;
    }
    int size = op->team.size, block = pick_block();
    if (size == 0 || op->pattern == SYNC)
        return size > 0;
    bool gathers = FCOLLECT <= op->pattern && op->pattern <= ALLTOALLS;
    op->rank = below(size);
    op->run = 1;
    op->count = some(1 + blocks[block].size / op->width / (gathers ? size : 1) / 2);
    op->local_stride = op->pattern == ALLTOALLS ? 1 + below(3) : 1;
    op->remote_stride = op->pattern == ALLTOALLS ? 1 + below(3) : 1;
    for (int rank = 0; rank < size; rank++)
        op->counts[rank] = op->pattern == COLLECT ? (size_t)below(op->count + 1) : op->count;
    size_t bytes = op->count * op->width,
           dest_bytes = bytes * op->remote_stride * (gathers ? size : 1);
    size_t source_bytes =
        bytes * op->local_stride * (gathers && op->pattern >= ALLTOALL ? size : 1);
    bool in_place = op->pattern >= REDUCE && below(3) == 0;
    if ((is_active_set && op->pattern == REDUCE && bytes > WORK_BYTES) ||
        !pick_place(&op->remote, block, dest_bytes, op->width) ||
        !pick_place(&op->local, below(2) ? block : pick_block(), source_bytes, op->width))
        return false;
    if (in_place)
        op->local = op->remote;
    for (const int *pe = op->team.pe; pe < op->team.pe + size; pe++)
        if (!claim(op, *pe, *pe, op->remote, dest_bytes, FRESH, false) ||
            !(in_place || claim(op, *pe, *pe, op->local, source_bytes, READ, false)))
            return false;
    uint8_t *results = malloc(size * dest_bytes);
    for (int rank = 0; rank < size; rank++)
        model_collective(
            op, rank,
            memcpy(results + rank * dest_bytes, model(op->remote, op->team.pe[rank]), dest_bytes));
    for (int rank = 0; rank < size; rank++) {
        memcpy(model(op->remote, op->team.pe[rank]), results + rank * dest_bytes, dest_bytes);
        if (op->team.pe[rank] == me)
            expect(op, results + rank * dest_bytes, dest_bytes);
    }
    free(results);
    return true;
}

static bool plan(struct op *op)
{
    static const enum kind mix[] = {PUT,    PUT,    PUT,    GET,        GET,        SIGNAL,
                                    ATOMIC, ATOMIC, ATOMIC, LOCKED_ADD, COLLECTIVE, COLLECTIVE};
    *op = (struct op){.kind = mix[below(sizeof mix / sizeof *mix)]};
    op->pe = below(npes);
    op->lane = below(lanes);
    op->operand = draw();
    if (op->kind == COLLECTIVE)
        return plan_collective(op);
    op->context = below(CONTEXTS);
    if (op->kind == LOCKED_ADD || contexts[op->context].family == NONE)
        op->context = 0;
    if (contexts[op->context].options & SHMEM_CTX_SERIALIZED)
        op->lane = op->context % lanes;
    op->has_own_context = op->kind != LOCKED_ADD && below(12) == 0;
    op->family = contexts[op->context].family;
    op->team = team_of(&families[op->family], op->pe);
    if (op->team.size == 0)
        return false;
    op->rank = below(op->team.size);
    op->target = op->team.pe[op->rank];
    return op->kind <= SIGNAL ? plan_transfer(op) : plan_atomic(op);
}

void plan_epoch(void)
{
    lanes = below(5) ? 1 : 2 + below(LANES - 1);
    op_count = claim_count = 0;
    for (int tries = 1 + below(npes < 7 ? 12 * npes : MAX_OPS); tries > 0; tries--) {
        int claimed = claim_count;
        if (plan(&ops[op_count]))
            op_count++;
        else
            claim_count = claimed;
    }
}
