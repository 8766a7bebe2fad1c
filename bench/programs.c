/* Rows that are the main loop of a whole program, with every PE working. */
#include "bench.h"

#include <stdint.h>

#define TABLE (2 * MIB) /* each PE's share of the random-access table */

struct update {
    uint64_t value;
    size_t index;
    int pe;
};

static struct update next_update(struct update last)
{
    uint64_t value = last.value * 6364136223846793005u + 1442695040888963407u;
    return (struct update){value, (value >> 22) % TABLE, (int)((value >> 48) * (uint64_t)n_pes >> 16)};
}

static struct update seed(int pe) { return (struct update){.value = (uint64_t)pe + 1}; }

/* The same update, moved to a word that only this sender changes. */
static struct update to_own_word(struct update update, int sender)
{
    update.index = update.index / 2 * 2 + (size_t)sender % 2;
    return update;
}

static bool atomic_updates_run(long n)
{
    unsigned long *table = (unsigned long *)dest;
    for (struct update it = seed(me); n--;) {
        it = next_update(it);
        shmem_ulong_atomic_xor(&table[it.index], it.value, it.pe);
    }
    shmem_quiet();
    return true;
}

static bool atomic_updates_limit(long n)
{
    for (struct update it = seed(me); n--;) {
        it = next_update(it);
        __atomic_fetch_xor(&dest_on[it.pe][it.index], (long)it.value, __ATOMIC_RELAXED);
    }
    return true;
}

/* Only PEs 0 and 1 send, each to its own words, so no update is lost and the check can be exact.
 * As is usual for this kernel, it counts on a get seeing the same PE's earlier put. */
static bool plain_updates_run(long n)
{
    long *table = dest;
    for (struct update it = seed(me); me <= TARGET && n--;) {
        it = to_own_word(next_update(it), me);
        long *word = &table[it.index];
        shmem_long_p(word, shmem_long_g(word, it.pe) ^ (long)it.value, it.pe);
    }
    shmem_quiet();
    return true;
}

static bool plain_updates_limit(long n)
{
    for (struct update it = seed(me); me <= TARGET && n--;) {
        it = to_own_word(next_update(it), me);
        dest_on[it.pe][it.index] ^= (long)it.value;
    }
    return true;
}

/* Applying each update again must leave zeros. */
static bool undo_updates(long n, bool plain)
{
    for (int sender = 0; sender < (plain ? TARGET + 1 : n_pes); sender++) {
        struct update it = seed(sender);
        for (long i = 0; i < n; i++) {
            it = plain ? to_own_word(next_update(it), sender) : next_update(it);
            if (it.pe == me)
                dest[it.index] ^= (long)it.value;
        }
    }
    long left = 0;
    for (size_t i = 0; i < TABLE; i++)
        left |= dest[i];
    return !left;
}

static bool atomic_updates_check(long n) { return undo_updates(n, false); }
static bool plain_updates_check(long n) { return undo_updates(n, true); }

/* Each PE has a square of a grid that wraps round from top to bottom. */
#define SIDE 250
#define SQUARE (SIDE * SIDE)

static int above(void) { return (me + n_pes - 1) % n_pes; }
static int below(void) { return (me + 1) % n_pes; }

/* Adds the gradient to dest, then raises the grid, so that a stale halo gives a wrong sum. */
__attribute__((noinline)) static void sweep(const long *top, const long *bottom)
{
    long *restrict grid = source, *restrict sums = dest;
    for (size_t y = 0; y < SIDE; y++) {
        const long *row = grid + y * SIDE;
        const long *up = y ? row - SIDE : top, *down = y + 1 < SIDE ? row + SIDE : bottom;
        for (size_t x = 1; x + 1 < SIDE; x++)
            sums[y * SIDE + x] += down[x] - up[x] + row[x + 1] - row[x - 1];
    }
    for (size_t i = 0; i < SQUARE; i++)
        grid[i]++;
}

static bool stencil_run(long n)
{
    for (long i = 0; i < n; i++) {
        long *top = dest + SQUARE + i % 2 * 2 * SIDE, *bottom = top + SIDE;
        shmem_long_put(top, source + SQUARE - SIDE, SIDE, below());
        shmem_long_put(bottom, source, SIDE, above());
        shmem_barrier_all();
        sweep(top, bottom);
    }
    return true;
}

static bool stencil_check(long n)
{
    bool right = true;
    for (size_t i = 0; i < SQUARE; i++) {
        long up = i >= SIDE ? pattern(me, i - SIDE) : pattern(above(), i + SQUARE - SIDE);
        long down = i + SIDE < SQUARE ? pattern(me, i + SIDE) : pattern(below(), i % SIDE);
        bool on_edge = i % SIDE == 0 || i % SIDE == SIDE - 1;
        right &= dest[i] == (on_edge ? 0 : n * (down - up + 2));
    }
    return right;
}

/* Each PE has a row of squares. It turns each over, and sends it to the PE of that column. */
static bool transpose_run(long n)
{
    long *turned = dest + (size_t)n_pes * SQUARE;
    for (long i = 0; i < n; i++) {
        for (int step = 0; step < n_pes; step++) {
            int pe = (me + step) % n_pes;
            const long *square = source + (size_t)pe * SQUARE;
            for (size_t y = 0; y < SIDE; y++)
                for (size_t x = 0; x < SIDE; x++)
                    turned[y * SIDE + x] = square[x * SIDE + y];
            shmem_long_put(dest + (size_t)me * SQUARE, turned, SQUARE, pe);
        }
        shmem_barrier_all();
    }
    return true;
}

static bool transpose_check(UNUSED long n)
{
    bool right = true;
    for (int pe = 0; pe < n_pes; pe++)
        for (size_t i = 0; i < SQUARE; i++)
            right &= dest[(size_t)pe * SQUARE + i] ==
                     pattern(pe, (size_t)me * SQUARE + i % SIDE * SIDE + i / SIDE);
    return right;
}

const struct row program_rows[] = {
    {"random updates, atomic xor", atomic_updates_run, atomic_updates_limit, atomic_updates_check, .len = TABLE},
    {"random updates, g then p", plain_updates_run, plain_updates_limit, plain_updates_check, .len = TABLE},
    {"stencil, one step", stencil_run, NULL, stencil_check, .len = SQUARE},
    {"transpose", transpose_run, NULL, transpose_check, .len = SQUARE, .len_per_pe = true},
    {0},
};
