/* The executable's globals are symmetric, and making them so loses nothing. */
#include "harness.h"

#include <locale.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>

long initialized = 42, zeroed;
const long constants[] = {11, 22, 33};
/* Under PIE this is relocated, then made read-only, and differs from PE to PE. */
const long *const pointers[] = {&constants[0], &constants[2]};

TEST(data_bss_and_local_statics_are_symmetric)
{
    static long local_static;
    long *words[] = {&initialized, &zeroed, &local_static};
    CHECK(initialized == 42 && zeroed == 0);
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        shmem_barrier_all();
        shmem_long_p(words[i], me, right);
        shmem_barrier_all();
        CHECK(shmem_long_atomic_fetch_add(words[i], 100, right) == me);
        shmem_barrier_all();
        long *theirs = shmem_ptr(words[i], right);
        CHECK(is_on_my_node(right) ? theirs != NULL && *theirs == me + 100 : theirs == NULL);
        if (theirs)
            *theirs += 100;
        else
            shmem_long_atomic_add(words[i], 100, right);
        shmem_barrier_all();
        CHECK(*words[i] == left + 200);
    }
}

TEST(const_globals_can_be_read)
{
    long copy[3];
    CHECK(shmem_addr_accessible(constants, right) == 1);
    CHECK(shmem_long_g(&constants[1], right) == 22);
    shmem_long_get(copy, constants, 3, right);
    CHECK(memcmp(copy, constants, sizeof copy) == 0);
    shmem_long_iget(copy, constants, 1, 2, 2, right);
    CHECK(copy[0] == 11 && copy[1] == 33);
}

TEST(const_table_of_pointers_gives_the_targets_values)
{
    static const long *published[2];
    const long *got[2], *want[2];
    memcpy(published, pointers, sizeof pointers);
    shmem_barrier_all();
    shmem_getmem(got, pointers, sizeof got, right);
    shmem_getmem(want, published, sizeof want, right);
    CHECK(got[0] == want[0] && got[1] == want[1]);
}

TEST(one_collective_may_mix_const_globals_and_heap)
{
    long *psync = new_psyncs(1), *gathered = shmem_malloc(npes * sizeof constants);
    shmem_fcollect64(gathered, constants, 3, 0, 0, npes, psync);
    for (int pe = 0; pe < npes; pe++)
        CHECK(memcmp(gathered + 3 * pe, constants, sizeof constants) == 0);
}

TEST(library_data_and_thread_locals_are_not_symmetric)
{
    static _Thread_local long per_thread;
    CHECK(shmem_addr_accessible(localeconv(), right) == 0);
    CHECK(shmem_addr_accessible(&per_thread, right) == 0);
}

enum { PAGES = 512, PAGE = 4096, WRITERS = 2 };
static char sparse[PAGES][PAGE];

/* One byte at the far end of a page must keep that page from being skipped as empty. */
RAW_TEST(stores_made_before_init_survive)
{
    for (int page = 0; page < PAGES; page += 3)
        sparse[page][(PAGE - 1 - page * 8) % PAGE] = 1;
    shmem_init();
    find_neighbours();
    for (int page = 0; page < PAGES; page++)
        CHECK(shmem_char_g(&sparse[page][(PAGE - 1 - page * 8) % PAGE], right) == (page % 3 == 0));
    shmem_finalize();
}

static volatile long counters[PAGES][PAGE / sizeof(long)];

/* On the stack, out of reach of the remapping under test. */
struct writer {
    pthread_t thread;
    int column, blocks_signals;
    atomic_int stop;
    atomic_long passes;
};

static void *keep_counting(void *argument)
{
    struct writer *writer = argument;
    sigset_t every_signal;
    sigfillset(&every_signal);
    if (writer->blocks_signals)
        CHECK(pthread_sigmask(SIG_BLOCK, &every_signal, NULL) == 0);
    while (!writer->stop) {
        for (int page = 0; page < PAGES; page++)
            counters[page][writer->column]++;
        writer->passes++;
    }
    return NULL;
}

static void init_while_threads_count(int blocks_signals)
{
    struct writer writers[WRITERS] = {{0}};
    for (int i = 0; i < WRITERS; i++) {
        writers[i].column = 64 * i;
        writers[i].blocks_signals = blocks_signals;
        CHECK(pthread_create(&writers[i].thread, NULL, keep_counting, &writers[i]) == 0);
        while (writers[i].passes == 0)
            nap_us(100);
    }
    shmem_init();
    find_neighbours();
    for (int i = 0; i < WRITERS; i++) {
        writers[i].stop = 1;
        CHECK(pthread_join(writers[i].thread, NULL) == 0);
        for (int page = 0; page < PAGES; page++)
            CHECK(counters[page][writers[i].column] == writers[i].passes);
    }
    shmem_long_p(&zeroed, writers[0].passes, right);
    shmem_barrier_all();
    CHECK(shmem_long_g((const long *)&counters[PAGES - 1][0], left) == zeroed);
    shmem_finalize();
}

RAW_TEST(stores_by_other_threads_during_init_survive)
{
    init_while_threads_count(0);
}

RAW_TEST(stores_by_threads_that_block_signals_survive)
{
    init_while_threads_count(1);
}
