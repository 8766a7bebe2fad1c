/* Sorts random 64-bit keys spread over any number of PEs, and checks the answer.
 *
 *     oshcc -O2 sample_sort.c -o sample_sort
 *     oshrun -n 4 ./sample_sort [KEYS_PER_PE]
 *
 * Sample sort: the PEs agree on splitters that cut the keys into one range for
 * each PE, send every key to the PE that owns its range, and sort what arrives.
 */
#define _POSIX_C_SOURCE 200809L
#include <shmem.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define DEFAULT_KEYS_PER_PE 3000000
#define MAX_KEYS_PER_PE 1000000000
#define SAMPLES_PER_PE 256 /* more samples even out the ranges */

struct keys {
    uint64_t *at;
    size_t count;
};

static int me, n_pes;

static void *must(void *memory)
{
    if (!memory) {
        fprintf(stderr, "sample_sort: PE %d is out of memory\n", me);
        shmem_global_exit(1);
    }
    return memory;
}

/* Both return zeroed memory. The spare element keeps a count of 0 from giving NULL. */
static void *private_array(size_t count, size_t size) { return must(calloc(count + 1, size)); }
static void *symmetric_array(size_t count, size_t size) { return must(shmem_calloc(count + 1, size)); }

static double seconds(void)
{
    struct timespec t;
    clock_gettime(CLOCK_MONOTONIC, &t);
    return (double)t.tv_sec + (double)t.tv_nsec / 1e9;
}

/* The SplitMix64 mixing function: turns a counter into a random-looking key. */
static uint64_t mix(uint64_t x)
{
    x = (x ^ x >> 30) * 0xbf58476d1ce4e5b9;
    x = (x ^ x >> 27) * 0x94d049bb133111eb;
    return x ^ x >> 31;
}

static struct keys random_keys(size_t count)
{
    struct keys keys = {private_array(count, sizeof(uint64_t)), count};
    for (size_t i = 0; i < count; i++)
        keys.at[i] = mix((size_t)me * count + i);
    return keys;
}

/* Radix sort, a byte at a time. After eight passes the keys are back in their own array. */
static void sort_locally(struct keys keys)
{
    uint64_t *from = keys.at, *to = private_array(keys.count, sizeof *to);
    for (int shift = 0; shift < 64; shift += 8) {
        size_t next[257] = {0};
        for (size_t i = 0; i < keys.count; i++)
            next[(from[i] >> shift & 255) + 1]++;
        for (int byte = 1; byte < 256; byte++)
            next[byte] += next[byte - 1];
        for (size_t i = 0; i < keys.count; i++)
            to[next[from[i] >> shift & 255]++] = from[i];
        uint64_t *sorted = to;
        to = from;
        from = sorted;
    }
    free(to);
}

/* Returns the smallest key of each PE's range. Every PE gathers and sorts the
 * same samples, so all reach the same answer. */
static uint64_t *choose_splitters(struct keys keys)
{
    size_t n_samples = (size_t)n_pes * SAMPLES_PER_PE;
    uint64_t *mine = symmetric_array(SAMPLES_PER_PE, sizeof *mine);
    uint64_t *all = symmetric_array(n_samples, sizeof *all);
    for (size_t i = 0; i < SAMPLES_PER_PE; i++)
        mine[i] = keys.at[i * keys.count / SAMPLES_PER_PE];
    shmem_uint64_fcollect(SHMEM_TEAM_WORLD, all, mine, SAMPLES_PER_PE);
    sort_locally((struct keys){all, n_samples});

    uint64_t *splitters = private_array((size_t)n_pes, sizeof *splitters);
    for (int pe = 1; pe < n_pes; pe++)
        splitters[pe] = all[(size_t)pe * SAMPLES_PER_PE];
    shmem_free(all);
    shmem_free(mine);
    return splitters;
}

/* The last PE whose splitter is not above the key. */
static int owner(uint64_t key, const uint64_t *splitters)
{
    int low = 0;
    for (int left = n_pes; left > 1; left -= left / 2)
        low += splitters[low + left / 2] <= key ? left / 2 : 0;
    return low;
}

/* Copies the keys into one bucket for each owner, so that one put can send each. */
static struct keys *make_buckets(struct keys keys, const uint64_t *splitters)
{
    struct keys *buckets = private_array((size_t)n_pes, sizeof *buckets);
    for (size_t i = 0; i < keys.count; i++)
        buckets[owner(keys.at[i], splitters)].count++;
    for (int pe = 0; pe < n_pes; pe++) {
        buckets[pe].at = private_array(buckets[pe].count, sizeof(uint64_t));
        buckets[pe].count = 0;
    }
    for (size_t i = 0; i < keys.count; i++) {
        struct keys *bucket = &buckets[owner(keys.at[i], splitters)];
        bucket->at[bucket->count++] = keys.at[i];
    }
    return buckets;
}

/* Sends each bucket to its owner. Returns the keys that arrived, in symmetric memory. */
static struct keys exchange(const struct keys *buckets)
{
    /* Globals are symmetric too. */
    static size_t incoming, most_incoming;

    /* One atomic reserves room in the owner's array, with no help from the owner. */
    size_t *offsets = private_array((size_t)n_pes, sizeof *offsets);
    for (int pe = 0; pe < n_pes; pe++)
        offsets[pe] = shmem_size_atomic_fetch_add(&incoming, buckets[pe].count, pe);
    shmem_team_sync(SHMEM_TEAM_WORLD);

    /* A symmetric array has the same size on every PE. */
    shmem_size_max_reduce(SHMEM_TEAM_WORLD, &most_incoming, &incoming, 1);
    uint64_t *inbox = symmetric_array(most_incoming, sizeof *inbox);

    /* Each PE starts with itself, so that they do not all write to PE 0 at once. */
    for (int i = 0; i < n_pes; i++) {
        int pe = (me + i) % n_pes;
        shmem_uint64_put_nbi(inbox + offsets[pe], buckets[pe].at, buckets[pe].count, pe);
    }
    shmem_barrier_all();
    free(offsets);
    return (struct keys){inbox, incoming};
}

static struct keys sample_sort(struct keys keys)
{
    uint64_t *splitters = choose_splitters(keys);
    struct keys *buckets = make_buckets(keys, splitters);
    struct keys mine = exchange(buckets);
    for (int pe = 0; pe < n_pes; pe++)
        free(buckets[pe].at);
    free(buckets);
    free(splitters);
    sort_locally(mine);
    return mine;
}

/* Mixing first keeps two wrong keys from cancelling out. */
static uint64_t checksum(struct keys keys)
{
    uint64_t sum = 0;
    for (size_t i = 0; i < keys.count; i++)
        sum += mix(keys.at[i]);
    return sum;
}

/* Whether this PE's keys ascend, starting from the largest key on any PE before it. */
static bool in_order(struct keys sorted)
{
    static uint64_t largest;
    uint64_t *largest_on = symmetric_array((size_t)n_pes, sizeof *largest_on);
    largest = sorted.count ? sorted.at[sorted.count - 1] : 0;
    shmem_uint64_fcollect(SHMEM_TEAM_WORLD, largest_on, &largest, 1);

    uint64_t previous = 0;
    for (int pe = 0; pe < me; pe++)
        previous = largest_on[pe] > previous ? largest_on[pe] : previous;
    shmem_free(largest_on);
    for (size_t i = 0; i < sorted.count; previous = sorted.at[i++])
        if (sorted.at[i] < previous)
            return false;
    return true;
}

/* Returns what is wrong with the answer, or NULL; the same on every PE. */
static const char *find_fault(struct keys input, struct keys sorted)
{
    enum { DISORDER, COUNT, CHECKSUM, N_CHECKS };
    static uint64_t mine[N_CHECKS], total[N_CHECKS];

    /* Summed over the PEs, modulo 2^64, each of these comes to zero. */
    mine[DISORDER] = !in_order(sorted);
    mine[COUNT] = (uint64_t)sorted.count - input.count;
    mine[CHECKSUM] = checksum(sorted) - checksum(input);
    shmem_uint64_sum_reduce(SHMEM_TEAM_WORLD, total, mine, N_CHECKS);

    if (total[DISORDER])
        return "keys are out of order";
    if (total[COUNT])
        return "the number of keys changed";
    if (total[CHECKSUM])
        return "the checksum changed";
    return NULL;
}

/* Returns 0 for bad arguments. */
static size_t keys_per_pe(int argc, char **argv)
{
    if (argc == 1)
        return DEFAULT_KEYS_PER_PE;
    char *end;
    long count = strtol(argv[1], &end, 10);
    return argc == 2 && !*end && count > 0 && count <= MAX_KEYS_PER_PE ? (size_t)count : 0;
}

int main(int argc, char **argv)
{
    shmem_init();
    me = shmem_team_my_pe(SHMEM_TEAM_WORLD);
    n_pes = shmem_team_n_pes(SHMEM_TEAM_WORLD);

    size_t count = keys_per_pe(argc, argv);
    if (!count) {
        if (me == 0)
            fprintf(stderr, "usage: sample_sort [KEYS_PER_PE], from 1 to %d\n", MAX_KEYS_PER_PE);
        shmem_finalize();
        return 2;
    }
    struct keys input = random_keys(count);

    shmem_team_sync(SHMEM_TEAM_WORLD);
    double start = seconds();
    struct keys sorted = sample_sort(input);
    shmem_team_sync(SHMEM_TEAM_WORLD);
    double elapsed = seconds() - start;

    const char *fault = find_fault(input, sorted);
    if (me == 0 && fault) {
        fprintf(stderr, "sample_sort: wrong answer: %s\n", fault);
    } else if (me == 0) {
        size_t total = count * (size_t)n_pes;
        printf("Sorted %zu keys on %d PE%s in %.2f s: %.1f million keys/s.\n", total, n_pes,
               n_pes == 1 ? "" : "s", elapsed, (double)total / elapsed / 1e6);
        printf("Verified: order within and across PEs, count and checksum.\n");
    }

    shmem_free(sorted.at);
    free(input.at);
    shmem_finalize();
    return fault ? 1 : 0;
}
