/* What must hold on a network, and comes for free in shared memory. */
#include "harness.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <time.h>

/* Waits as a computing program does: with no call to the library. */
static void compute_until(const long *flag, long value)
{
    while (__atomic_load_n(flag, __ATOMIC_ACQUIRE) < value)
        continue;
}

static double seconds(clockid_t clock)
{
    struct timespec now;
    CHECK(clock_gettime(clock, &now) == 0);
    return now.tv_sec + now.tv_nsec / 1e9;
}

/* The node is found without the library, so this also shows that the job does span nodes. */
TEST(shared_team_and_ptr_match_the_placement)
{
    static long node, nodes[MAX_PES], identity;
    struct stat network;
    CHECK(stat("/proc/self/ns/net", &network) == 0);
    node = getenv("RUSHMEM_CONDUIT") ? me : (long)network.st_ino;
    long *on_heap = shmem_malloc(sizeof *on_heap);
    identity = *on_heap = me;
    shmem_barrier_all();
    CHECK(shmem_long_fcollect(SHMEM_TEAM_WORLD, nodes, &node, 1) == 0);

    int members = 0;
    for (int pe = 0; pe < npes; pe++) {
        long *global = shmem_ptr(&identity, pe), *heap = shmem_ptr(on_heap, pe);
        int member = shmem_team_translate_pe(SHMEM_TEAM_WORLD, pe, SHMEM_TEAM_SHARED);
        if (nodes[pe] == node)
            CHECK(global && *global == pe && heap && *heap == pe && member == members++);
        else
            CHECK(!global && !heap && member == -1);
        CHECK(shmem_pe_accessible(pe) && shmem_addr_accessible(on_heap, pe));
    }
    CHECK(shmem_team_n_pes(SHMEM_TEAM_SHARED) == members && members < npes);
}

TEST(operations_complete_while_the_target_computes)
{
    static long word, released;
    const int target = npes - 1;
    char *block = shmem_malloc(4 * MIB), *copy = malloc(4 * MIB);
    if (me == target)
        compute_until(&released, 1);
    if (me != 0)
        return;
    /* By now the target has left the allocation's barrier. */
    nap_us(50000);
    for (long i = 0; i < 20; i++)
        CHECK(shmem_long_atomic_fetch_inc(&word, target) == i);
    for (size_t size = 8; size <= 4 * MIB; size *= 8) {
        fill_pattern(copy, size, size);
        shmem_putmem(block, copy, size, target);
        shmem_quiet();
        memset(copy, 0, size);
        shmem_getmem(copy, block, size, target);
        CHECK(has_pattern(copy, size, size));
    }
    shmem_long_atomic_set(&released, 1, target);
}

/* Neither side calls the library between its send and the answer. */
TEST(lone_operation_leaves_with_no_later_call)
{
    static long ball, one = 1;
    static uint64_t signal_word;
    const int last = npes - 1, other = last - me;
    for (long hop = 1; hop <= 24 && (me == 0 || me == last); hop++) {
        if ((hop % 2 == 1) != (me == 0)) {
            compute_until(&ball, hop);
            continue;
        }
        /* Each kind goes after a pause, and at the tail of a stream that may be held back. */
        if (hop <= 12)
            nap_us(5000);
        for (int i = 0; hop > 12 && i < 100; i++)
            shmem_long_p(&one, 1, other);
        if (hop % 3 == 0)
            shmem_long_p(&ball, hop, other);
        else if (hop % 3 == 1)
            shmem_long_atomic_add(&ball, hop == 1 ? 1 : 2, other);
        else
            shmem_long_put_signal(&ball, &hop, 1, &signal_word, 1, SHMEM_SIGNAL_ADD, other);
    }
}

/* The owner and its node keep going until the others are done, so the three kinds do overlap. */
TEST(atomics_from_owner_node_and_network_lose_nothing)
{
    static long counter, finished, added, total;
    static unsigned narrow;
    const long rounds = 300;
    long last_seen = -1;
    int is_done = 0;
    for (long round = 0; !is_done || (shmem_ptr(&finished, 0) &&
                                      shmem_long_atomic_fetch(&finished, 0) < npes); round++) {
        for (int i = 0; i < 50; i++) {
            shmem_long_atomic_add(&counter, 1, 0);
            shmem_uint_atomic_inc(&narrow, 0);
        }
        long seen = shmem_long_atomic_fetch_inc(&counter, 0);
        CHECK(seen > last_seen);
        last_seen = seen;
        int swapped = shmem_long_atomic_compare_swap(&counter, seen + 1, seen + 2, 0) == seen + 1;
        shmem_uint_atomic_add(&narrow, 1 + swapped, 0);
        added += 51 + swapped;
        if (round == rounds) {
            shmem_long_atomic_inc(&finished, 0);
            is_done = 1;
        }
    }
    shmem_barrier_all();
    CHECK(shmem_long_sum_reduce(SHMEM_TEAM_WORLD, &total, &added, 1) == 0);
    CHECK(me != 0 || (counter == total && narrow == (unsigned)total));
}

/* Sizes on both sides of every likely change of protocol. */
static const size_t sizes[] = {8, 56, 264, 4 * KIB, 8 * KIB + 8, 64 * KIB, 300 * KIB, 2 * MIB};

/* Small operations may be held back and large ones split, so either could overtake the other. */
TEST(fence_orders_operations_of_any_two_sizes)
{
    static long flag;
    char *block = shmem_malloc(2 * MIB), *first = malloc(2 * MIB), *second = malloc(2 * MIB);
    long round = 0;
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        for (size_t j = 0; j < COUNT_OF(sizes); j++) {
            round++;
            memset(first, (int)round, sizes[i]);
            memset(second, (int)round + 100, sizes[j]);
            shmem_putmem_nbi(block, first, sizes[i], right);
            shmem_fence();
            shmem_putmem_nbi(block, second, sizes[j], right);
            shmem_fence();
            if (round % 2)
                shmem_long_p(&flag, round, right);
            else
                shmem_long_atomic_inc(&flag, right);
            shmem_long_wait_until(&flag, SHMEM_CMP_EQ, round);
            CHECK(sizes[i] <= sizes[j] || block[sizes[i] - 1] == round);
            CHECK(all_bytes_are(block, sizes[j], (int)round + 100));
            shmem_barrier_all();
        }
    }
}

TEST(signal_never_overtakes_its_data)
{
    static uint64_t arrived;
    char *block = shmem_malloc(2 * MIB), *sent = malloc(2 * MIB);
    for (uint64_t round = 1; round <= 4 * COUNT_OF(sizes); round++) {
        size_t size = sizes[(round - 1) / 4];
        int op = round % 2 ? SHMEM_SIGNAL_SET : SHMEM_SIGNAL_ADD;
        uint64_t value = round % 2 ? round : 1;
        memset(sent, (int)round, size);
        if (round % 4 < 2)
            shmem_putmem_signal(block, sent, size, &arrived, value, op, right);
        else
            shmem_putmem_signal_nbi(block, sent, size, &arrived, value, op, right);
        shmem_signal_wait_until(&arrived, SHMEM_CMP_EQ, round);
        CHECK(block[size - 1] == (char)round && all_bytes_are(block, size, (int)round));
        shmem_barrier_all();
    }
}

/* All send before any waits, and more than the sockets hold. */
TEST(floods_in_both_directions_arrive_whole)
{
    enum { WORDS = 200000 };
    long *slots = shmem_calloc((size_t)npes * WORDS, sizeof *slots);
    for (long i = 0; i < WORDS; i++)
        for (int pe = 0; pe < npes; pe++)
            shmem_long_p(&slots[me * WORDS + i], me * WORDS + i + 1, pe);
    shmem_barrier_all();
    for (long i = 0; i < npes * WORDS; i++)
        CHECK(slots[i] == i + 1);
}

TEST(new_heap_is_reachable_as_soon_as_malloc_returns)
{
    const int far = npes - 1 - me;
    char *copy = malloc(MIB);
    for (size_t size = MIB; size <= GIB; size *= 4) {
        char *block = shmem_malloc(size + sizeof(long));
        CHECK(block != NULL);
        shmem_long_atomic_set((long *)(block + size), (long)size + me, far);
        fill_pattern(copy, MIB, size + me);
        shmem_putmem(block + size - MIB, copy, MIB, far);
        shmem_barrier_all();
        CHECK(*(long *)(block + size) == (long)size + far);
        CHECK(has_pattern(block + size - MIB, MIB, size + far));
        memset(copy, 0, MIB);
        shmem_getmem(copy, block + size - MIB, MIB, far);
        CHECK(has_pattern(copy, MIB, size + me));
    }
}

enum { THREADS = 4, THREAD_ROUNDS = 50 };
static long tally;
static char mailboxes[MAX_PES][THREADS][16 * KIB];

/* The threads also race to make each first connection. */
static void talk_to_everyone(int thread)
{
    shmem_ctx_t ctx = SHMEM_CTX_DEFAULT;
    char bytes[16 * KIB];
    CHECK(thread % 2 || shmem_ctx_create(SHMEM_CTX_PRIVATE, &ctx) == 0);
    for (int round = 0; round < THREAD_ROUNDS; round++) {
        for (int pe = 0; pe < npes; pe++) {
            size_t size = (size_t)8 << round % 12;
            uint64_t key = (uint64_t)round * THREADS + thread;
            fill_pattern(bytes, size, key);
            shmem_ctx_putmem(ctx, mailboxes[me][thread], bytes, size, pe);
            shmem_ctx_long_atomic_inc(ctx, &tally, pe);
            shmem_ctx_quiet(ctx);
            memset(bytes, 0, size);
            shmem_ctx_getmem(ctx, bytes, mailboxes[me][thread], size, pe);
            CHECK(has_pattern(bytes, size, key));
        }
    }
    if (ctx != SHMEM_CTX_DEFAULT)
        shmem_ctx_destroy(ctx);
}

THREADED_TEST(threads_get_their_own_answers)
{
    run_threads(THREADS, talk_to_everyone);
    shmem_barrier_all();
    CHECK(tally == npes * THREADS * THREAD_ROUNDS);
}

TEST(idle_pe_sleeps)
{
    static long word;
    struct rusage before, after;
    for (int pe = 0; pe < npes; pe++)
        shmem_long_atomic_inc(&word, pe);
    shmem_barrier_all();
    nap_us(100000);
    double used = -seconds(CLOCK_PROCESS_CPUTIME_ID);
    CHECK(getrusage(RUSAGE_SELF, &before) == 0);
    nap_us(1000000);
    CHECK(getrusage(RUSAGE_SELF, &after) == 0);
    used += seconds(CLOCK_PROCESS_CPUTIME_ID);
    long wakings = after.ru_nvcsw - before.ru_nvcsw;
    printf("PE %d: %.1f ms of processor and %ld wakings in a second\n", me, used * 1e3, wakings);
    CHECK(used < 0.02 && wakings < 100);
}

/* TESTED_UCX, if set, is the folder that it must come from. */
static int has_loaded_fabric(void)
{
    const char *folder = getenv("TESTED_UCX"), *fabric = getenv("RUSHMEM_FABRIC");
    const char *library = fabric && strcmp(fabric, "ofi") == 0 ? "/libfabric.so" : "/libucp.so";
    FILE *maps = fopen("/proc/self/maps", "r");
    char line[4096];
    int found = 0;
    CHECK(maps != NULL);
    while (fgets(line, sizeof line, maps))
        found |= strstr(line, library) && (!folder || strstr(line, folder));
    fclose(maps);
    return found;
}

static void handle(int number)
{
    (void)number;
}

RAW_TEST(loading_the_fabric_leaves_signals_alone)
{
    struct sigaction before[32], after;
    sigset_t mask_before, mask_after;
    CHECK(signal(SIGFPE, handle) != SIG_ERR && signal(SIGSEGV, handle) != SIG_ERR);
    for (int number = 1; number < 32; number++)
        CHECK(sigaction(number, NULL, &before[number]) == 0);
    CHECK(sigprocmask(SIG_BLOCK, NULL, &mask_before) == 0 && !has_loaded_fabric());
    shmem_init();
    shmem_barrier_all();
    CHECK(sigprocmask(SIG_BLOCK, NULL, &mask_after) == 0 && has_loaded_fabric());
    for (int number = 1; number < 32; number++) {
        CHECK(sigaction(number, NULL, &after) == 0 && after.sa_handler == before[number].sa_handler);
        CHECK(sigismember(&mask_after, number) == sigismember(&mask_before, number));
    }
    shmem_finalize();
}
