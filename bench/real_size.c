/* Whole programs on memory of a real size, each timed from its first allocation to its checked
 * result, and the steps that such programs are made of. The first argument names one, so that each
 * starts in a new job. It prints a name, a figure and its limit on each line, for sweep.py, and exits 1
 * if a result was wrong. */
#define _GNU_SOURCE
#include "timing.h"

#include <shmem.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>

/* OpenSHMEM 1.5 deprecates the only collectives that 1.4 has. */
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

#define MIB ((size_t)1 << 20)
/* Of each array on each PE. */
#define WORDS (256 * MIB / sizeof(word))

typedef unsigned long word;

static int me, n_pes;

static void *must(void *memory)
{
    if (!memory) {
        fprintf(stderr, "bench: PE %d is out of memory\n", me);
        shmem_global_exit(1);
    }
    return memory;
}

static word sum_of_all(word mine)
{
    static word total;
    total = 0;
    shmem_barrier_all();
    shmem_ulong_atomic_add(&total, mine, 0);
    shmem_barrier_all();
    word sum = shmem_ulong_atomic_fetch(&total, 0);
    shmem_barrier_all();
    return sum;
}

/* Random bits that are a function of the key alone. */
static word mix(word key)
{
    key = (key + 1) * 0x9e3779b97f4a7c15;
    key = (key ^ key >> 32) * 0xd6e8feb86659fd93;
    return key ^ key >> 32;
}

static word draw(size_t step) { return mix((word)me << 40 | step); }
static int pe_of(word bits) { return (int)((bits >> 48) * (word)n_pes >> 16); }

/* Different for each word of the job, so that an update in the wrong place spoils a checksum. */
static word weight(int pe, size_t index) { return 2 * ((word)pe << 32 | index) + 1; }

static word checksum(const word *table, size_t words)
{
    word sum = 0;
    for (size_t i = 0; i < words; i++)
        sum += table[i] * weight(me, i);
    return sum;
}

/* Returns what the updates add to the checksums. `words` is a power of two. With no library, they
 * all go to this PE's own table. */
static inline __attribute__((always_inline)) word update(word *table, size_t words, size_t first, size_t count,
                                                         bool uses_library)
{
    /* In locals, which a call does not make the compiler read again. */
    const word own_keys = (word)me << 40, pes = (word)n_pes;
    word added = 0;
    for (size_t step = first; step < first + count; step++) {
        word bits = mix(own_keys | step);
        int pe = uses_library ? (int)((bits >> 48) * pes >> 16) : (int)(own_keys >> 40);
        if (uses_library)
            shmem_ulong_atomic_add(&table[bits & (words - 1)], bits, pe);
        else
            __atomic_fetch_add(&table[bits & (words - 1)], bits, __ATOMIC_RELAXED);
        added += bits * weight(pe, bits & (words - 1));
    }
    shmem_barrier_all();
    return added;
}

static bool updates(void)
{
    word *table = must(shmem_malloc(WORDS * sizeof *table)), expected = 0;
    for (size_t i = 0; i < WORDS; i++) {
        table[i] = i;
        expected += i * weight(me, i);
    }
    shmem_barrier_all();
    expected += update(table, WORDS, 0, WORDS / 8, true);
    return sum_of_all(checksum(table, WORDS) - expected) == 0;
}

/* The bins are first touched by whichever PE counts in them, and the low ones most often. */
static bool histogram(void)
{
    word *bins = must(shmem_calloc(WORDS, sizeof *bins)), expected = 0;
    /* With Open MPI 4, early counts are lost without this. */
    shmem_barrier_all();
    for (size_t step = 0; step < WORDS / 8; step++) {
        word bits = draw(step), bin = (bits % WORDS) * (WORDS + (bits >> 23) % WORDS) / (2 * WORDS);
        shmem_ulong_atomic_inc(&bins[bin], pe_of(bits));
        expected += weight(pe_of(bits), bin);
    }
    shmem_barrier_all();
    return sum_of_all(checksum(bins, WORDS) - expected) == 0;
}

static bool gather(void)
{
    const size_t count = WORDS / 8;
    word *table = must(shmem_malloc(WORDS * sizeof *table)), *found = must(malloc(count * sizeof *found));
    for (size_t i = 0; i < WORDS; i++)
        table[i] = weight(me, i);
    shmem_barrier_all();
    for (size_t step = 0; step < count; step++) {
        word bits = draw(step);
        found[step] = shmem_ulong_g(&table[bits % WORDS], pe_of(bits));
    }
    word wrong = 0;
    for (size_t step = 0; step < count; step++)
        wrong += found[step] != weight(pe_of(draw(step)), draw(step) % WORDS);
    return sum_of_all(wrong) == 0;
}

enum { DIGIT_BITS = 11, DIGITS = 1 << DIGIT_BITS, KEY_BITS = 2 * DIGIT_BITS, BUFFERED = 512 };

static void sort_by_digit(word *to, const word *from, size_t count, int shift)
{
    size_t next[DIGITS + 1] = {0};
    for (size_t i = 0; i < count; i++)
        next[(from[i] >> shift) % DIGITS + 1]++;
    for (size_t digit = 1; digit < DIGITS; digit++)
        next[digit] += next[digit - 1];
    for (size_t i = 0; i < count; i++)
        to[next[(from[i] >> shift) % DIGITS]++] = from[i];
}

/* A record's top bits name its PE, and its lowest are its key there. */
static bool sort(void)
{
    static word received;
    const size_t room = WORDS + WORDS / 64;
    word *records = must(shmem_malloc(room * sizeof(word))), *spare = must(shmem_malloc(room * sizeof(word)));
    word(*buffers)[BUFFERED] = must(malloc((size_t)n_pes * sizeof *buffers)), balance = 0;
    size_t *filled = must(calloc((size_t)n_pes, sizeof *filled));
    for (size_t step = 0; step < WORDS + (size_t)n_pes; step++) {
        int pe = step < WORDS ? pe_of(draw(step)) : (int)(step - WORDS);
        if (step < WORDS)
            balance += buffers[pe][filled[pe]++] = draw(step);
        if (step >= WORDS || filled[pe] == BUFFERED) {
            word at = shmem_ulong_atomic_fetch_add(&received, filled[pe], pe);
            shmem_ulong_put(records + at, buffers[pe], filled[pe], pe);
            filled[pe] = 0;
        }
    }
    shmem_barrier_all();
    sort_by_digit(spare, records, received, 0);
    sort_by_digit(records, spare, received, DIGIT_BITS);
    word wrong = 0, last_key = 0;
    for (size_t i = 0; i < received; i++) {
        word key = records[i] % (1 << KEY_BITS);
        wrong += key < last_key || pe_of(records[i]) != me;
        balance -= records[i];
        last_key = key;
    }
    return (sum_of_all(wrong) | sum_of_all(balance)) == 0;
}

/* Each PE has a band of rows. It turns over strips of it, and puts each row of a strip in place. */
static bool transpose(void)
{
    enum { STRIP = 16 };
    size_t rows = STRIP;
    while (rows * rows * (size_t)n_pes < WORDS)
        rows += STRIP;
    const size_t side = rows * (size_t)n_pes, first = rows * (size_t)me;
    word *from = must(shmem_malloc(rows * side * sizeof(word)));
    word *to = must(shmem_malloc(rows * side * sizeof(word)));
    word *strip = must(malloc(STRIP * rows * sizeof *strip)), wrong = 0;
    for (size_t i = 0; i < rows * side; i++)
        from[i] = first * side + i;
    for (size_t step = 0; step < side; step += STRIP) {
        size_t column = (first + step) % side;
        for (size_t y = 0; y < rows; y++)
            for (size_t x = 0; x < STRIP; x++)
                strip[x * rows + y] = from[y * side + column + x];
        for (size_t x = 0; x < STRIP; x++)
            shmem_ulong_put(&to[(column + x) % rows * side + first], strip + x * rows, rows,
                            (int)(column / rows));
    }
    shmem_barrier_all();
    for (size_t y = 0; y < rows; y++)
        for (size_t x = 0; x < side; x++)
            wrong += to[y * side + x] != x * side + first + y;
    return sum_of_all(wrong) == 0;
}

static long started;

/* Collective: the nanoseconds since the last call, until the slowest PE has got here. */
static double lap(void)
{
    shmem_barrier_all();
    long before = started;
    started = now_ns();
    return (double)(started - before);
}

/* A limit of 0 is none. */
static void print_row(const char *name, bool is_right, double figure, double limit)
{
    if (me != 0)
        return;
    if (!is_right)
        printf("%s\twrong\t-\n", name);
    else if (limit == 0)
        printf("%s\t%.3f\t-\n", name, figure);
    else
        printf("%s\t%.3f\t%.3f\n", name, figure, limit);
}

static word page_table_bytes(void)
{
    char line[128];
    word kib = 0;
    FILE *status = must(fopen("/proc/self/status", "r"));
    while (fgets(line, sizeof line, status) && sscanf(line, "VmPTE: %lu", &kib) != 1)
        ;
    fclose(status);
    return kib << 10;
}

/* The limits are the same steps on private memory in huge pages, each PE on its own table. */
static bool steps(void)
{
    enum { PASS = 2000000, PASSES = 4, LOOPS = 20 };
    const size_t bytes = 512 * MIB, words = bytes / sizeof(word), loop_bytes = 64 * MIB;
    double fill[2], pass[2][PASSES];

    lap();
    word *table = must(shmem_malloc(bytes)), expected = 0;
    memset(table, 0, bytes);
    fill[0] = lap();
    for (size_t i = 0; i < PASSES; i++) {
        expected += update(table, words, i * PASS, PASS, true);
        pass[0][i] = lap() / PASS;
    }
    bool is_right = sum_of_all(checksum(table, words) - expected) == 0;
    double page_tables = (double)sum_of_all(page_table_bytes()) / (double)(bytes * (size_t)n_pes);
    shmem_free(table);

    lap();
    word wrong = 0;
    for (int i = 1; i <= LOOPS; i++) {
        char *block = must(shmem_malloc(loop_bytes));
        memset(block, i, loop_bytes);
        wrong += ((volatile char *)block)[draw((size_t)i) % loop_bytes] != i;
        shmem_free(block);
    }
    double loop = lap() / LOOPS;
    is_right &= sum_of_all(wrong) == 0;

    lap();
    word *own = must(aligned_alloc(2 * MIB, bytes)), own_expected = 0;
    madvise(own, bytes, MADV_HUGEPAGE);
    memset(own, 0, bytes);
    fill[1] = lap();
    for (size_t i = 0; i < PASSES; i++) {
        own_expected += update(own, words, i * PASS, PASS, false);
        pass[1][i] = lap() / PASS;
    }
    is_right &= sum_of_all(checksum(own, words) != own_expected) == 0;

    print_row("malloc and first memset, 512 MiB (ms)", is_right, fill[0] / 1e6, fill[1] / 1e6);
    print_row("atomic updates, first 2 million", is_right, pass[0][0], pass[1][0]);
    print_row("atomic updates, later passes", is_right, median(pass[0] + 1, PASSES - 1),
              median(pass[1] + 1, PASSES - 1));
    print_row("page tables (thousandths of the memory)", is_right, 1000 * page_tables, 0);
    print_row("malloc, fill and free, 64 MiB (ms)", is_right, loop / 1e6, 0);
    return is_right;
}

/* A virtual machine may hand its free pages to its host, and then the first job to use them again
 * pays for all the others. So each job first touches and frees more than it will need. */
static void touch_free_memory(void)
{
    const size_t bytes = 1100 * MIB;
    volatile char *memory = must(aligned_alloc(2 * MIB, bytes));
    madvise((void *)memory, bytes, MADV_HUGEPAGE);
    for (size_t at = 0; at < bytes; at += 4096)
        memory[at] = 1;
    shmem_barrier_all();
    free((void *)memory);
}

static const struct {
    const char *name, *row;
    bool (*run)(void);
} programs[] = {
    {"updates", "random updates (ms)", updates}, {"histogram", "histogram (ms)", histogram},
    {"gather", "gather by index (ms)", gather},  {"sort", "sort (ms)", sort},
    {"transpose", "transpose (ms)", transpose},  {"steps", NULL, steps},
};

int main(int argc, char **argv)
{
    for (size_t i = 0; argc > 1 && i < sizeof programs / sizeof *programs; i++) {
        if (strcmp(argv[1], programs[i].name) != 0)
            continue;
        shmem_init();
        me = shmem_my_pe();
        n_pes = shmem_n_pes();
        touch_free_memory();
        lap();
        bool is_right = programs[i].run();
        double elapsed = lap();
        if (programs[i].row)
            print_row(programs[i].row, is_right, elapsed / 1e6, 0);
        shmem_finalize();
        return !is_right;
    }
    fprintf(stderr, "usage: real_size updates|histogram|gather|sort|transpose|steps\n");
    return 2;
}
