/* A program's steps: changes of its heap, teams and contexts, and epochs of operations. */
#include "program.h"

int me, npes, step;
uint64_t seed;
struct block blocks[BLOCKS];
struct family families[FAMILIES];
struct context contexts[CONTEXTS];

static unsigned long long operations[KINDS];

void fail(const char *where, int line, const char *what)
{
    fprintf(stderr, "CHECK FAILED on PE %d of %d, seed %llu, step %d: %s, line %d: %s\n", me, npes,
            (unsigned long long)seed, step, where, line, what);
    _Exit(99);
}

struct team team_of(const struct family *family, int member)
{
    struct team team = {0};
    for (int pe = 0; pe < npes; pe++)
        if (family->group[member] != NONE && family->group[pe] == family->group[member])
            team.pe[family->rank[pe]] = pe, team.size++;
    return team;
}

static void run_epoch(void)
{
    plan_epoch();
    for (int i = 0; i < op_count; i++)
        operations[ops[i].kind]++;
    perform_epoch();
}

/* Gives a block's model a new size, and new contents after the first `kept` bytes. */
static void refill(int block, size_t size, size_t kept)
{
    CHECK(!kept || memcmp(blocks[block].real, blocks[block].model[me], kept) == 0);
    for (int pe = 0; pe < npes; pe++) {
        uint8_t *old = blocks[block].model[pe];
        blocks[block].model[pe] = random_bytes(size);
        if (kept)
            memcpy(blocks[block].model[pe], old, kept);
        free(old);
    }
    blocks[block].size = size;
    if (size)
        memcpy(blocks[block].real + kept, blocks[block].model[me] + kept, size - kept);
}

static void change_heap(void)
{
    int block = 1 + below(BLOCKS - 1), how = below(4);
    size_t old = blocks[block].size, size = below(24) ? some(16384) : 65536 + some(262144);
    size_t alignment = 16u << below(14);
    uint8_t **bytes = &blocks[block].real;
    if (old && how == 0) {
        shmem_free(*bytes);
        refill(block, 0, 0);
        return;
    }
    *bytes = old        ? shmem_realloc(*bytes, size)
             : how == 0 ? shmem_malloc(size)
             : how == 1 ? shmem_calloc(size, 1)
             : how == 2 ? shmem_align(alignment, size)
                        : shmem_malloc_with_hints(size, SHMEM_MALLOC_ATOMICS_REMOTE);
    CHECK(*bytes != NULL && (uintptr_t)*bytes % (!old && how == 2 ? alignment : 16) == 0);
    CHECK(old || how != 1 || (**bytes == 0 && memcmp(*bytes, *bytes + 1, size - 1) == 0));
    refill(block, size, old < size ? old : size);
}

static void drop_context(int context)
{
    if (contexts[context].family != NONE)
        shmem_ctx_destroy(contexts[context].handle);
    contexts[context].family = NONE;
}

/* Destroying a team takes its contexts with it. Its children live on. */
static void drop_family(int family)
{
    for (int context = 1; context < CONTEXTS; context++)
        if (contexts[context].family == family)
            contexts[context].family = NONE;
    if (families[family].live)
        shmem_team_destroy(families[family].handle);
    families[family].live = false;
}

static int pick_family(void)
{
    int family = below(FAMILIES);
    return families[family].live ? family : 0;
}

static void change_contexts(void)
{
    static const long options[] = {0, 0, SHMEM_CTX_SERIALIZED, SHMEM_CTX_NOSTORE};
    int context = 1 + below(CONTEXTS - 1), family = pick_family();
    drop_context(context);
    contexts[context].family = family;
    contexts[context].options = options[below(4)];
    int status = shmem_team_create_ctx(families[family].handle, contexts[context].options,
                                       &contexts[context].handle);
    CHECK((status == 0) == (families[family].group[me] != NONE));
}

static void adopt_family(struct family made)
{
    struct team team = team_of(&made, me);
    CHECK(shmem_team_my_pe(made.handle) == (team.size ? made.rank[me] : -1));
    CHECK(shmem_team_n_pes(made.handle) == (team.size ? team.size : -1));
    for (int rank = 0; rank < team.size; rank++)
        CHECK(shmem_team_translate_pe(made.handle, rank, SHMEM_TEAM_WORLD) == team.pe[rank]);
    int family = PREDEFINED_FAMILIES + below(FAMILIES - PREDEFINED_FAMILIES);
    drop_family(family);
    families[family] = made;
}

/* Each team of a family splits in its own way. A new team is numbered by its first member. */
static void split_teams(void)
{
    const struct family *parent = &families[pick_family()];
    const shmem_team_config_t config = {.num_contexts = CONTEXTS + LANES};
    const long mask = SHMEM_TEAM_NUM_CONTEXTS;
    struct family row = {.live = true, .handle = SHMEM_TEAM_INVALID};
    memset(row.group, NONE, sizeof row.group);
    struct family column = row;
    bool is_grid = below(3) == 0;
    for (int first = 0; first < npes; first++) {
        if (parent->group[first] == NONE || parent->rank[first] != 0)
            continue;
        struct team team = team_of(parent, first);
        int width = 1 + below(team.size + 1), stride = below(2) ? 1 : 1 + below(3);
        int longest = (team.size - 1) / stride + 1, size = below(2) ? longest : 1 + below(longest);
        int start = below(team.size - (size - 1) * stride);
        if (below(3) == 0)
            start += (size - 1) * stride, stride = -stride;
        for (int rank = 0; rank < (is_grid ? team.size : size); rank++) {
            int pe = team.pe[is_grid ? rank : start + rank * stride];
            row.group[pe] = is_grid ? team.pe[rank - rank % width] : team.pe[start];
            row.rank[pe] = is_grid ? rank % width : rank;
            column.group[pe] = team.pe[rank % width];
            column.rank[pe] = rank / width;
        }
        if (parent->group[me] == parent->group[first] && is_grid)
            CHECK(shmem_team_split_2d(parent->handle, width, &config, mask, &row.handle, &config,
                                      mask, &column.handle) == 0);
        else if (parent->group[me] == parent->group[first])
            CHECK(shmem_team_split_strided(parent->handle, start, stride, size, &config, mask,
                                           &row.handle) == 0);
    }
    adopt_family(row);
    if (is_grid)
        adopt_family(column);
}

static void run_program(void)
{
    start_drawing();
    refill(0, GLOBAL_BYTES, 0);
    int steps = 4 + below(28);
    for (step = 0; step <= steps; step++) {
        static void (*const actions[])(void) = {change_heap, split_teams, change_contexts,
                                                run_epoch};
        actions[step == steps ? 3 : below(4)]();
    }
    for (int context = 1; context < CONTEXTS; context++)
        drop_context(context);
    for (int family = PREDEFINED_FAMILIES; family < FAMILIES; family++)
        drop_family(family);
    for (int block = 1; block < BLOCKS; block++) {
        shmem_free(blocks[block].size ? blocks[block].real : NULL);
        refill(block, 0, 0);
    }
}

int main(int argc, char **argv)
{
    static _Alignas(16) uint8_t global[GLOBAL_BYTES];
    static int node, nodes[MAX_PES];
    unsigned long long first, count;
    if (argc != 3 || sscanf(argv[1], "%llu", &first) != 1 || sscanf(argv[2], "%llu", &count) != 1)
        return fprintf(stderr, "usage: %s FIRST_SEED COUNT\n", argv[0]), 2;
    int provided;
    CHECK(shmem_init_thread(SHMEM_THREAD_MULTIPLE, &provided) == 0 &&
          provided == SHMEM_THREAD_MULTIPLE);
    me = shmem_my_pe();
    npes = shmem_n_pes();
    CHECK(npes <= MAX_PES);
    node = shmem_team_translate_pe(SHMEM_TEAM_SHARED, 0, SHMEM_TEAM_WORLD);
    CHECK(shmem_int_fcollect(SHMEM_TEAM_WORLD, nodes, &node, 1) == 0);
    families[0] = (struct family){.live = true, .handle = SHMEM_TEAM_WORLD};
    families[1] = (struct family){.live = true, .handle = SHMEM_TEAM_SHARED};
    for (int pe = 0, seated[MAX_PES] = {0}; pe < npes; pe++) {
        families[0].rank[pe] = pe;
        families[1].group[pe] = nodes[pe];
        families[1].rank[pe] = seated[nodes[pe]]++;
    }
    blocks[0].real = global;
    contexts[0].handle = SHMEM_CTX_DEFAULT;
    for (int context = 1; context < CONTEXTS; context++)
        contexts[context].family = NONE;
    for (seed = first; seed - first < count; seed++)
        run_program();
    shmem_finalize();
    unsigned long long total = 0;
    for (int kind = 0; kind < KINDS; kind++) {
        /* A generator that drops every operation of a kind would agree with anything. */
        CHECK(count < 20 || operations[kind] > count / 4);
        total += operations[kind];
    }
    if (me == 0)
        printf("%llu programs (%llu operations) from seed %llu agreed with the model on %d PEs\n",
               count, total, first, npes);
    return 0;
}
