/* Puts, gets and signals in every form. Each PE works on its right-hand neighbour. */
#include "fixture.h"

/* In elements. Every transfer is a case of the block-strided one. */
struct shape {
    size_t dst, sst, bsize, nblocks;
};
enum { COUNT = 7, DST = 5, SST = 4, BSIZE = 3, SOURCE_BYTES = COUNT * SST * 16 };
static const struct shape contiguous = {0, 0, COUNT, 1}, strided = {DST, SST, 1, COUNT};

static void prepare(void)
{
    memset(dest_area, GUARD, AREA);
    fill_pattern(source, SOURCE_BYTES, me);
    shmem_barrier_all();
}

/* Compares the whole area, gaps and guards included, with a copy made from `origin`'s source. */
static int arrived(int origin, size_t width, struct shape shape)
{
    unsigned char sent[SOURCE_BYTES], want[AREA];
    fill_pattern(sent, sizeof sent, origin);
    memset(want, GUARD, AREA);
    for (size_t block = 0; block < shape.nblocks; block++)
        memcpy(want + MARGIN + block * shape.dst * width, sent + block * shape.sst * width,
               shape.bsize * width);
    return memcmp(dest_area, want, AREA) == 0;
}

static void complete(void)
{
    shmem_ctx_quiet(ctx);
    shmem_barrier_all();
}

static int put_arrived(size_t width, struct shape shape)
{
    complete();
    return arrived(left, width, shape);
}

/* Looks before any quiet: a blocking get has delivered when it returns. */
static int get_arrived(size_t width, struct shape shape)
{
    int correct = arrived(right, width, shape);
    complete();
    return correct;
}

static int nbi_get_arrived(size_t width, struct shape shape)
{
    complete();
    return arrived(right, width, shape);
}

#define TRANSFER(plain, twin, T, width, verify, shape, ...)            \
    prepare();                                                         \
    plain((T *)dest, (const T *)source, __VA_ARGS__, right);           \
    verify(width, shape) ? (void)0 : fail(__func__, __LINE__, #plain); \
    prepare();                                                         \
    twin(ctx, (T *)dest, (const T *)source, __VA_ARGS__, ctx_right);   \
    verify(width, shape) ? (void)0 : fail(__func__, __LINE__, "ctx form of " #plain);

#define BY_TYPE(N, T, op, ...) TRANSFER(TYPED(N, op), CTX_TYPED(N, op), T, sizeof(T), __VA_ARGS__)
#define BY_WIDTH(width, op, ...) TRANSFER(API(op), API(ctx_##op), void, width, __VA_ARGS__)

#define TYPED_CONTIGUOUS(N, T)                             \
    BY_TYPE(N, T, put, put_arrived, contiguous, COUNT)     \
    BY_TYPE(N, T, get, get_arrived, contiguous, COUNT)     \
    BY_TYPE(N, T, put_nbi, put_arrived, contiguous, COUNT) \
    BY_TYPE(N, T, get_nbi, nbi_get_arrived, contiguous, COUNT)
#define UNTYPED_CONTIGUOUS(suffix, width)                              \
    BY_WIDTH(width, put##suffix, put_arrived, contiguous, COUNT)       \
    BY_WIDTH(width, get##suffix, get_arrived, contiguous, COUNT)       \
    BY_WIDTH(width, put##suffix##_nbi, put_arrived, contiguous, COUNT) \
    BY_WIDTH(width, get##suffix##_nbi, nbi_get_arrived, contiguous, COUNT)
#define SIZED_CONTIGUOUS(bits) UNTYPED_CONTIGUOUS(bits, bits / 8)

static void contiguous_transfers(void)
{
    RMA_TYPES(TYPED_CONTIGUOUS)
    ELEMENT_SIZES(SIZED_CONTIGUOUS)
    UNTYPED_CONTIGUOUS(mem, 1)
}

TEST(contiguous)
{
    on_heap_and_globals(contiguous_transfers);
}

#define TYPED_STRIDED(N, T)                                    \
    BY_TYPE(N, T, iput, put_arrived, strided, DST, SST, COUNT) \
    BY_TYPE(N, T, iget, get_arrived, strided, DST, SST, COUNT)
#define SIZED_STRIDED(bits)                                               \
    BY_WIDTH(bits / 8, iput##bits, put_arrived, strided, DST, SST, COUNT) \
    BY_WIDTH(bits / 8, iget##bits, get_arrived, strided, DST, SST, COUNT)

static void strided_transfers(void)
{
    RMA_TYPES(TYPED_STRIDED)
    ELEMENT_SIZES(SIZED_STRIDED)
}

TEST(strided)
{
    on_heap_and_globals(strided_transfers);
}

/* Values are compared, not bytes: a long double passed by value loses its padding. */
#define SCALAR(T, put, get)                                                          \
    for (int sign = 0; sign < 2; sign++) {                                           \
        T value = (T)sample(2 * me + sign), theirs = (T)sample(2 * left + sign);     \
        prepare();                                                                   \
        put;                                                                         \
        complete();                                                                  \
        if (*(T *)dest != theirs || !guards_intact(sizeof(T)))                       \
            fail(__func__, __LINE__, #put);                                          \
        if (get != value)                                                            \
            fail(__func__, __LINE__, #get);                                          \
        shmem_barrier_all();                                                         \
    }
#define TYPED_SCALAR(N, T)                                                               \
    SCALAR(T, TYPED(N, p)((T *)dest, value, right), TYPED(N, g)((const T *)dest, right)) \
    SCALAR(T, CTX_TYPED(N, p)(ctx, (T *)dest, value, ctx_right),                         \
           CTX_TYPED(N, g)(ctx, (T *)dest, ctx_right))
#define EXTENSION_SCALAR(N, T) \
    SCALAR(T, EXTENSION(N, p)((T *)dest, value, right), EXTENSION(N, g)((const T *)dest, right))

static void scalar_transfers(void)
{
    RMA_TYPES(TYPED_SCALAR)
#if HAS_OPEN_MPI_EXTENSIONS
    EXTENSION_TYPES(EXTENSION_SCALAR)
#endif
}

TEST(scalar)
{
    on_heap_and_globals(scalar_transfers);
}

#if SHMEM_MINOR_VERSION >= 5
static uint64_t signal_word, signal_total;
static const uint64_t signal_step = 0x8000000100000003u;

/* No barrier comes before the look at the payload: the signal alone must prove it. */
static int signalled(size_t width, struct shape shape)
{
    shmem_quiet();
    shmem_ctx_quiet(ctx);
    CHECK(API(signal_wait_until)(&signal_word, SHMEM_CMP_EQ, signal_total) == signal_total);
    CHECK(API(signal_fetch)(&signal_word) == signal_total);
    return arrived(left, width, shape);
}

static uint64_t next_signal(int op)
{
    signal_total += signal_step;
    return op == SHMEM_SIGNAL_SET ? signal_total : signal_step;
}

static int signal_op;
#define SIGNALLED signalled, contiguous, COUNT, &signal_word, next_signal(signal_op), signal_op
#define TYPED_SIGNAL(N, T) \
    BY_TYPE(N, T, put_signal, SIGNALLED) BY_TYPE(N, T, put_signal_nbi, SIGNALLED)
#define UNTYPED_SIGNAL(suffix, width)                \
    BY_WIDTH(width, put##suffix##_signal, SIGNALLED) \
    BY_WIDTH(width, put##suffix##_signal_nbi, SIGNALLED)
#define SIZED_SIGNAL(bits) UNTYPED_SIGNAL(bits, bits / 8)

static void signalling_puts(void)
{
    RMA_TYPES(TYPED_SIGNAL)
    ELEMENT_SIZES(SIZED_SIGNAL)
    UNTYPED_SIGNAL(mem, 1)
}

TEST(put_with_signal_set)
{
    signal_op = SHMEM_SIGNAL_SET;
    on_heap_and_globals(signalling_puts);
}

TEST(put_with_signal_add)
{
    signal_op = SHMEM_SIGNAL_ADD;
    on_heap_and_globals(signalling_puts);
}
#endif

/* Sandia had these as extensions before 1.6 took them over. */
#if HAS_SANDIA_EXTENSIONS
static const struct shape blocks = {DST, SST, BSIZE, COUNT};

#define BLOCKS(plain, twin, T, width, verify) \
    TRANSFER(plain, twin, T, width, verify, blocks, DST, SST, BSIZE, COUNT)
#define TYPED_BLOCK_FORMS(PLAIN, TWIN, N, T)                           \
    BLOCKS(PLAIN(N, ibput), TWIN(N, ibput), T, sizeof(T), put_arrived) \
    BLOCKS(PLAIN(N, ibget), TWIN(N, ibget), T, sizeof(T), get_arrived)
#define SIZED_BLOCK_FORMS(SPELL, bits)                                              \
    BLOCKS(SPELL(ibput##bits), SPELL(ctx_ibput##bits), void, bits / 8, put_arrived) \
    BLOCKS(SPELL(ibget##bits), SPELL(ctx_ibget##bits), void, bits / 8, get_arrived)
#define TYPED_BLOCKS(N, T) TYPED_BLOCK_FORMS(TYPED, CTX_TYPED, N, T)
#define SIZED_BLOCKS(bits) SIZED_BLOCK_FORMS(API, bits)
#define SANDIA_TYPED_BLOCKS(N, T) TYPED_BLOCK_FORMS(SANDIA_TYPED, SANDIA_CTX_TYPED, N, T)
#define SANDIA_SIZED_BLOCKS(bits) SIZED_BLOCK_FORMS(SANDIA_API, bits)

static void block_strided_transfers(void)
{
#if SHMEM_MINOR_VERSION >= 6
    RMA_TYPES(TYPED_BLOCKS)
    ELEMENT_SIZES(SIZED_BLOCKS)
#endif
    RMA_TYPES(SANDIA_TYPED_BLOCKS)
    ELEMENT_SIZES(SANDIA_SIZED_BLOCKS)
}

TEST(block_strided)
{
    on_heap_and_globals(block_strided_transfers);
}

static int signal_became(uint64_t want)
{
    complete();
    int correct = *(uint64_t *)dest == want && guards_intact(sizeof want);
    shmem_barrier_all();
    return correct;
}

#ifdef SPELL_GENERIC
#define CTX_SIGNAL(prefix, op) prefix##_signal_##op
#else
#define CTX_SIGNAL(prefix, op) NAMED(prefix##_ctx_signal_##op)
#endif

#define BARE_SIGNALS(prefix)                              \
    prepare();                                            \
    NAMED(prefix##_signal_set)(word, mine, right);        \
    CHECK(signal_became(theirs));                         \
    NAMED(prefix##_signal_add)(word, mine, right);        \
    CHECK(signal_became(2 * theirs));                     \
    CTX_SIGNAL(prefix, set)(ctx, word, ~mine, ctx_right); \
    CHECK(signal_became(~theirs));                        \
    CTX_SIGNAL(prefix, add)(ctx, word, mine, ctx_right);  \
    CHECK(signal_became(UINT64_MAX));

static void bare_signals(void)
{
    uint64_t *word = (uint64_t *)dest, mine = sample(me), theirs = sample(left);
#if SHMEM_MINOR_VERSION >= 6
    BARE_SIGNALS(shmem)
#endif
    BARE_SIGNALS(shmemx)
}

TEST(signal_alone)
{
    on_heap_and_globals(bare_signals);
}
#endif
