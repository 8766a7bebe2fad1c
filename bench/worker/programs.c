/* The main loops of whole programs, with every PE working. `bytes` is the size of each PE's table. */
#include "worker.h"

/* A stream of random words, each with a PE and an index below `length`. */
struct draw {
    uint64_t bits;
    size_t index;
    int pe;
};

static inline struct draw first_draw(int pe) { return (struct draw){.bits = (uint64_t)pe + 1}; }

static inline struct draw next_draw(struct draw last, size_t length, int pes)
{
    uint64_t bits = last.bits * 6364136223846793005u + 1442695040888963407u;
    return (struct draw){bits, (uint32_t)(bits >> 16) * length >> 32, (int)((bits >> 48) * (uint64_t)pes >> 16)};
}

/* Reads each page of every PE's table the first time, so that no library is timed on its page faults. */
static void touch_tables(const long *table, size_t length)
{
    static size_t touched;
    for (; touched < length; touched += 4096 / sizeof *table)
        for (int pe = 0; pe < n_pes; pe++)
            (void)shmem_long_g(&table[touched], pe);
}

#define TABLE                                                                                                        \
    long *const table = (long *)work->dest[0];                                                                       \
    const size_t length = work->bytes / sizeof *table;                                                               \
    const int pes = n_pes;                                                                                           \
    struct draw draw = first_draw(me);                                                                               \
    touch_tables(table, length)

static bool is_zero(const long *table, size_t length)
{
    long left = 0;
    for (size_t i = 0; i < length; i++)
        left |= table[i];
    return !left;
}

OPERATION(histogram)
{
    TABLE;
    memset(table, 0, work->bytes);
    start_clock(work);
    REPEAT(draw = next_draw(draw, length, pes); shmem_long_atomic_add(&table[draw.index], 1, draw.pe))
    shmem_barrier_all();
    stop_clock(work);
    for (int sender = 0; sender < pes; sender++) {
        draw = first_draw(sender);
        REPEAT(draw = next_draw(draw, length, pes); table[draw.index] -= draw.pe == me)
    }
    return is_zero(table, length);
}

OPERATION(gather_by_index)
{
    TABLE;
    const long salt = work->salt;
    long wrong = 0;
    fill((char *)table, work->bytes, salt + me);
    TIME(draw = next_draw(draw, length, pes);
         wrong |= shmem_long_g(&table[draw.index], draw.pe) ^ (salt + draw.pe + (long)draw.index));
    return !wrong;
}

/* Whoever stores to a word stores the same value. */
OPERATION(scatter_by_index)
{
    TABLE;
    memset(table, 0, work->bytes);
    start_clock(work);
    REPEAT(draw = next_draw(draw, length, pes); shmem_long_p(&table[draw.index], (long)draw.index + 1, draw.pe))
    shmem_barrier_all();
    stop_clock(work);
    long wrong = 0;
    for (int sender = 0; sender < pes; sender++) {
        draw = first_draw(sender);
        REPEAT(draw = next_draw(draw, length, pes); wrong |= draw.pe == me && table[draw.index] != (long)draw.index + 1)
    }
    return !wrong;
}

/* A level of a breadth-first search: each PE appends 64 vertices to their owners' queues, reads its
 * own queue, and joins a sum that says whether any was lost. */
OPERATION(frontier)
{
    enum { VERTICES = 64 };
    long *balance = (long *)work->source, wrong = 0;
    struct draw draw = first_draw(me);
    TIME({
        long *queue = (long *)work->dest[0], *tail = work->words, *total = (long *)work->dest[1] + (i & 1) * 4 * LINE;
        *balance = 0;
        for (int sent = 0; sent < VERTICES; sent++) {
            draw = next_draw(draw, 1 << 20, n_pes);
            shmem_long_p(&queue[shmem_long_atomic_fetch_add(tail, 1, draw.pe)], (long)draw.index, draw.pe);
            *balance += (long)draw.index;
        }
        shmem_barrier_all();
        while (*tail > 0)
            *balance -= queue[--*tail];
        shmem_long_sum_to_all(total, balance, 1, 0, 0, n_pes, total + LINE, psync(i & 1));
        wrong |= *total;
    });
    return !wrong;
}

static size_t side_of_square(size_t bytes)
{
    size_t side = 1;
    while ((side + 1) * (side + 1) * sizeof(long) <= bytes)
        side++;
    return side;
}

/* Each PE has a square of a grid that wraps round from top to bottom. A step swaps the edge rows, adds
 * the vertical gradient to the sums, and raises the grid, so that a stale edge gives a wrong sum. */
OPERATION(stencil)
{
    const size_t side = side_of_square(work->bytes), square = side * side, row_bytes = side * sizeof(long);
    const int above = (me + n_pes - 1) % n_pes, below = (me + 1) % n_pes;
    long *restrict grid = (long *)work->source, *restrict sums = (long *)work->dest[0], wrong = 0;
    fill(work->source, square * sizeof(long), me);
    memset(sums, 0, square * sizeof(long));
    TIME({
        long *top = (long *)work->dest[1] + (size_t)(i & 1) * 2 * side, *bottom = top + side;
        shmem_putmem(top, grid + square - side, row_bytes, below);
        shmem_putmem(bottom, grid, row_bytes, above);
        shmem_barrier_all();
        for (size_t y = 0; y < side; y++) {
            const long *up = y ? grid + (y - 1) * side : top, *down = y + 1 < side ? grid + (y + 1) * side : bottom;
            for (size_t x = 0; x < side; x++)
                sums[y * side + x] += down[x] - up[x];
        }
        for (size_t at = 0; at < square; at++)
            grid[at]++;
    });
    for (size_t at = 0; at < square; at++) {
        long up = at >= side ? me + (long)(at - side) : above + (long)(at + square - side);
        long down = at + side < square ? me + (long)(at + side) : below + (long)(at % side);
        wrong |= sums[at] ^ work->repeats * (down - up);
    }
    return !wrong;
}

/* Each PE has a row of squares. It turns each over, and sends it to the PE of that column, which reads it. */
OPERATION(transpose)
{
    const size_t side = side_of_square(work->bytes), square = side * side;
    long *from = (long *)work->source, *turned = from + (size_t)n_pes * square, wrong = 0;
    TIME({
        long *to = (long *)work->dest[i & 1];
        fill(work->source, (size_t)n_pes * square * sizeof(long), first_word(work, me, i));
        for (int step = 0; step < n_pes; step++) {
            int pe = (me + step) % n_pes;
            for (size_t y = 0; y < side; y++)
                for (size_t x = 0; x < side; x++)
                    turned[y * side + x] = from[(size_t)pe * square + x * side + y];
            shmem_putmem(to + (size_t)me * square, turned, square * sizeof(long), pe);
        }
        shmem_barrier_all();
        for (int pe = 0; pe < n_pes; pe++)
            for (size_t y = 0; y < side; y++)
                for (size_t x = 0; x < side; x++)
                    wrong |= *to++ ^ (first_word(work, pe, i) + (long)((size_t)me * square + x * side + y));
    });
    return !wrong;
}
