/* When the inline routines work in place, and when they call the library. */

/* Hides the wrappers below from the library, which would otherwise have every call reach them. */
#define RUSHMEM_NOTE(name) ""
#include "harness.h"

#include <unistd.h>

static int calls;

long __real_shmem_long_atomic_fetch_add(long *dest, long value, int pe);
long __wrap_shmem_long_atomic_fetch_add(long *dest, long value, int pe)
{
    calls++;
    return __real_shmem_long_atomic_fetch_add(dest, value, pe);
}

#define COUNTED(name, parameters, arguments) \
    void __real_##name parameters;           \
    void __wrap_##name parameters { calls++, __real_##name arguments; }
COUNTED(shmem_long_p, (long *dest, long value, int pe), (dest, value, pe))
COUNTED(shmem_putmem, (void *dest, const void *source, size_t bytes, int pe), (dest, source, bytes, pe))
COUNTED(shmem_quiet, (void), ())

int __real_shmem_pe_accessible(int pe), __real_shmem_long_test(long *ivar, int cmp, long value);
int __wrap_shmem_pe_accessible(int pe) { return calls++, __real_shmem_pe_accessible(pe); }
int __wrap_shmem_long_test(long *ivar, int cmp, long value) { return calls++, __real_shmem_long_test(ivar, cmp, value); }

enum { CALLS = 4 };

/* Returns how many of its CALLS reached the library. */
__attribute__((flatten)) static int exercise(long *words)
{
    long value = 20 + me;
    words[0] = words[1] = words[2] = 0;
    shmem_barrier_all();
    calls = 0;
    shmem_long_p(&words[0], 10 + me, right);
    shmem_putmem(&words[1], &value, sizeof value, right);
    CHECK(shmem_long_atomic_fetch_add(&words[2], 30 + me, right) == 0);
    shmem_quiet();
    int reached = calls;
    shmem_sync_all();
    CHECK(words[0] == 10 + left && words[1] == 20 + left && words[2] == 30 + left);
    return reached;
}

static long global_words[3];

TEST(only_this_node_is_inline)
{
    int expected = (is_on_my_node(right) ? 0 : CALLS - 1) + (count_on_my_node(npes) < npes);
    CHECK(exercise(global_words) == expected);
    CHECK(exercise(shmem_malloc(sizeof global_words)) == expected);
    /* The heap has grown. */
    CHECK(exercise((long *)shmem_malloc(64 * MIB) + 8 * MIB - 3) == expected);
}

TEST(every_pe_of_this_node_is_inline)
{
    static long words[MAX_PES];
    for (int pe = 0; pe < npes; pe++) {
        calls = 0;
        shmem_long_p(&words[me], 100 * me + pe, pe);
        CHECK(calls == !is_on_my_node(pe));
    }
    shmem_barrier_all();
    for (int pe = 0; pe < npes; pe++)
        CHECK(words[pe] == 100 * pe + me);
}

/* Where PEs share cores, a test that fails must give up the core. Each PE here may have a core or not. */
TEST(a_query_and_a_test_are_inline)
{
    static long word;
    calls = 0;
    CHECK(shmem_pe_accessible(me) && calls == 0);
    CHECK(!shmem_long_test(&word, SHMEM_CMP_GT, 0) && calls == !rushmem_inline_v1.is_polling_free);
    CHECK(npes > 1 || calls == 0);
    memset(&rushmem_inline_v1, 0, sizeof rushmem_inline_v1);
    calls = 0;
    CHECK(shmem_pe_accessible(me) && !shmem_long_test(&word, SHMEM_CMP_GT, 0) && calls == 2);
}

/* This is all that a library with another layout will give today's programs. */
TEST(a_zeroed_table_means_call_the_function)
{
    long *heap_words = shmem_malloc(sizeof global_words);
    memset(&rushmem_inline_v1, 0, sizeof rushmem_inline_v1);
    CHECK(exercise(global_words) == CALLS);
    CHECK(exercise(heap_words) == CALLS);
}

static int is_open(void)
{
    const struct rushmem_table_v1 *table = &rushmem_inline_v1;
    return table->n_pes || table->has_no_network || table->is_polling_free || table->my_pe_plus_1 ||
           table->world_size || table->spaced_pes;
}

RAW_TEST(the_table_is_open_only_in_a_running_pe)
{
    for (int round = 0; round < 2; round++) {
        CHECK(!is_open());
        shmem_init();
        find_neighbours();
        pid_t child = fork();
        if (child == 0)
            _exit(is_open());
        CHECK(status_of(child) == 0);
        CHECK(exercise(global_words) == 0);
        shmem_finalize();
    }
    CHECK(!is_open());
}

TEST(an_address_is_the_librarys_function)
{
    static long word;
    void (*volatile put)(long *, long, int) = &shmem_long_p;
    put(&word, 1 + me, right);
    shmem_barrier_all();
    CHECK(calls == 1 && word == 1 + left);
}

TEST(polling_with_g_ends)
{
    static long flag;
    if (me == 0) {
        nap_us(20000);
        shmem_long_atomic_set(&flag, 7, 0);
    }
    long seen;
    while (!(seen = shmem_long_g(&flag, 0)))
        continue;
    CHECK(seen == 7);
}

/* A PE's own variable is reached through another mapping, of which the compiler knows nothing. */
TEST(the_compiler_keeps_no_stale_copy)
{
    static double own;
    own = 1.5;
    CHECK(shmem_double_g(&own, me) == 1.5);
    own = 2.5;
    shmem_double_p(&own, 3.5, me);
    shmem_quiet();
    CHECK(own == 3.5);
}
