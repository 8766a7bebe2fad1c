#include "harness.h"

#include <errno.h>
#include <pthread.h>
#include <stdbool.h>
#include <sys/wait.h>
#include <time.h>

enum { MAX_CASES = 64, MAX_THREADS = 16, SKIPPED = 77 };

int me = -1, npes, left, right;

static struct test_case {
    const char *name;
    void (*body)(void);
    enum startup startup;
} cases[MAX_CASES];
static int case_count;

void register_case(const char *name, void (*body)(void), enum startup startup)
{
    CHECK(case_count < MAX_CASES);
    cases[case_count++] = (struct test_case){name, body, startup};
}

void fail(const char *where, int line, const char *what)
{
    fprintf(stderr, "CHECK FAILED on PE %d: %s, line %d: %s\n", me, where, line, what);
    /* Not exit: a failing test should not depend on the library's exit handler. */
    _Exit(99);
}

void find_neighbours(void)
{
    me = shmem_my_pe();
    npes = shmem_n_pes();
    CHECK(0 <= me && me < npes && npes <= MAX_PES);
    left = (me + npes - 1) % npes;
    right = (me + 1) % npes;
}

int is_on_my_node(int pe)
{
#if SHMEM_MINOR_VERSION >= 5
    return shmem_team_translate_pe(SHMEM_TEAM_WORLD, pe, SHMEM_TEAM_SHARED) >= 0;
#else
    /* Programs with older headers are run on one node only. */
    return pe < npes;
#endif
}

int count_on_my_node(int end)
{
    int count = 0;
    for (int pe = 0; pe < end; pe++)
        count += is_on_my_node(pe);
    return count;
}

int race_length(int on_one_node)
{
    static int global;
    bool is_mapped = count_on_my_node(npes) == npes && shmem_ptr(&global, (me + 1) % npes);
    return is_mapped ? on_one_node : on_one_node / 10;
}

static uint64_t mix(uint64_t key)
{
    uint64_t bits = (key + 1) * 0x9e3779b97f4a7c15u;
    bits = (bits ^ bits >> 32) * 0xd6e8feb86659fd93u;
    return bits ^ bits >> 29;
}

int64_t sample(uint64_t key)
{
    const uint64_t top_bits = 0x8000000080008080u;
    return (int64_t)(key % 2 ? mix(key) | top_bits : mix(key) & ~top_bits);
}

static uint64_t pattern_word(uint64_t key, size_t offset)
{
    return mix(mix(key) + offset);
}

void fill_pattern(void *bytes, size_t size, uint64_t key)
{
    unsigned char *byte = bytes;
    size_t at = 0;
    for (; at + 8 <= size; at += 8) {
        uint64_t word = pattern_word(key, at);
        memcpy(byte + at, &word, 8);
    }
    uint64_t tail = pattern_word(key, at);
    memcpy(byte + at, &tail, size - at);
}

int has_pattern(const void *bytes, size_t size, uint64_t key)
{
    const unsigned char *byte = bytes;
    size_t at = 0;
    for (; at + 8 <= size; at += 8) {
        uint64_t word = pattern_word(key, at);
        if (memcmp(byte + at, &word, 8) != 0)
            return 0;
    }
    uint64_t tail = pattern_word(key, at);
    return memcmp(byte + at, &tail, size - at) == 0;
}

int all_bytes_are(const void *bytes, size_t size, int value)
{
    const unsigned char *byte = bytes;
    return size == 0 || (byte[0] == value && memcmp(byte, byte + 1, size - 1) == 0);
}

void nap_us(long microseconds)
{
    struct timespec rest = {microseconds / 1000000, microseconds % 1000000 * 1000};
    while (nanosleep(&rest, &rest) != 0)
        CHECK(errno == EINTR);
}

struct worker {
    pthread_t thread;
    void (*body)(int);
    int index;
};

static void *run_worker(void *argument)
{
    struct worker *worker = argument;
    worker->body(worker->index);
    return NULL;
}

void run_threads(int count, void (*body)(int))
{
    struct worker workers[MAX_THREADS];
    CHECK(count <= MAX_THREADS);
    for (int i = 0; i < count; i++) {
        workers[i].body = body;
        workers[i].index = i;
        CHECK(pthread_create(&workers[i].thread, NULL, run_worker, &workers[i]) == 0);
    }
    for (int i = 0; i < count; i++)
        CHECK(pthread_join(workers[i].thread, NULL) == 0);
}

int status_of(pid_t child)
{
    int status;
    CHECK(child > 0 && waitpid(child, &status, 0) == child && WIFEXITED(status));
    return WEXITSTATUS(status);
}

long number_in(const char *variable)
{
    CHECK(getenv(variable) != NULL);
    return atol(getenv(variable));
}

long *new_psyncs(int count)
{
    long *psyncs = shmem_malloc(count * SHMEM_SYNC_SIZE * sizeof *psyncs);
    CHECK(psyncs != NULL);
    for (int i = 0; i < count * SHMEM_SYNC_SIZE; i++)
        psyncs[i] = SHMEM_SYNC_VALUE;
    shmem_barrier_all();
    return psyncs;
}

int is_symmetric(void *block, size_t size)
{
    CHECK(block != NULL);
    char *last = (char *)block + size - 1;
    /* Reused memory may still hold the answer to an earlier call. */
    *last = 0;
    shmem_barrier_all();
    shmem_char_p(last, (char)(me + 1), right);
    shmem_barrier_all();
    return *last == left + 1;
}

size_t memory_status(const char *field)
{
    FILE *status = fopen("/proc/self/status", "r");
    CHECK(status != NULL);
    char line[256];
    do
        CHECK(fgets(line, sizeof line, status) != NULL);
    while (strncmp(line, field, strlen(field)) != 0);
    fclose(status);
    return strtoul(line + strlen(field) + 1, NULL, 10) * KIB;
}

static void run_case(const struct test_case *test)
{
    if (test->startup == START_NOTHING) {
        test->body();
        return;
    }
    if (test->startup == START_THREADED) {
        int provided = -1;
        CHECK(shmem_init_thread(SHMEM_THREAD_MULTIPLE, &provided) == 0);
        CHECK(provided == SHMEM_THREAD_MULTIPLE);
    } else {
        shmem_init();
    }
    find_neighbours();
    test->body();
    shmem_finalize();
}

int main(int argc, char **argv)
{
    for (int i = 0; i < case_count; i++) {
        if (argc == 2 && strcmp(argv[1], cases[i].name) == 0) {
            run_case(&cases[i]);
            return 0;
        }
    }
    fprintf(stderr, "usage: %s CASE\nBuilt for OpenSHMEM 1.%d, it has these cases:\n", argv[0],
            SHMEM_MINOR_VERSION);
    for (int i = 0; i < case_count; i++)
        fprintf(stderr, "  %s\n", cases[i].name);
    /* An older header compiles out the cases that it cannot serve. */
    return SHMEM_MINOR_VERSION < 6 ? SKIPPED : 2;
}
