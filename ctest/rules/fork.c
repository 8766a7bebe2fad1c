/* A child process gets its own copy of the globals and takes no part in the job. */
#include "harness.h"

#include <pthread.h>
#include <stdatomic.h>
#include <sys/wait.h>
#include <unistd.h>

static volatile long initialized = 42, zeroed[4096];

static void check_globals_are_still_symmetric(void)
{
    static long word, counter;
    shmem_long_p(&word, me + 1, right);
    shmem_long_atomic_inc(&counter, 0);
    shmem_barrier_all();
    CHECK(word == left + 1 && shmem_long_g(&counter, 0) == npes);
}

TEST(stores_in_a_child_stay_there)
{
    zeroed[1000] = me + 1;
    pid_t child = fork();
    if (child == 0) {
        int inherited = initialized == 42 && zeroed[1000] == me + 1;
        initialized = zeroed[1000] = zeroed[4000] = -1;
        _exit(inherited ? 0 : 1);
    }
    CHECK(status_of(child) == 0);
    CHECK(initialized == 42 && zeroed[1000] == me + 1 && zeroed[4000] == 0);
    check_globals_are_still_symmetric();
}

TEST(child_sees_the_globals_as_of_the_fork)
{
    for (long round = 0; round < 10; round++) {
        int changed[2];
        char byte;
        CHECK(pipe(changed) == 0);
        initialized = round;
        pid_t child = fork();
        if (child == 0) {
            close(changed[1]);
            _exit(read(changed[0], &byte, 1) == 0 && initialized == round ? 0 : 1);
        }
        initialized = -1;
        close(changed[0]);
        close(changed[1]);
        CHECK(status_of(child) == 0);
    }
}

/* With exit, not _exit: the library's exit handler runs in the child and must do nothing. */
TEST(child_exit_neither_finalizes_nor_ends_the_job)
{
    for (int status = 0; status <= 3 && me == 0; status += 3) {
        pid_t child = fork();
        if (child == 0)
            exit(status);
        CHECK(status_of(child) == status);
    }
    check_globals_are_still_symmetric();
}

TEST(system_and_popen_leave_the_parent_alone)
{
    char line[16];
    int status = system("exit 5");
    CHECK(WIFEXITED(status) && WEXITSTATUS(status) == 5);
    FILE *output = popen("echo hello", "r");
    CHECK(output && fgets(line, sizeof line, output) && strcmp(line, "hello\n") == 0);
    CHECK(pclose(output) == 0 && initialized == 42);
    check_globals_are_still_symmetric();
}

TEST(puts_that_arrive_during_a_fork_are_kept)
{
    static long received;
    long sent = 0;
    for (int round = 0; round < 10; round++) {
        pid_t child = fork();
        if (child == 0)
            _exit(0);
        for (int i = 0; i < 200; i++, sent++)
            shmem_long_atomic_inc(&received, right);
        CHECK(status_of(child) == 0);
    }
    shmem_barrier_all();
    CHECK(received == sent);
}

RAW_TEST(fork_after_finalize_is_private_too)
{
    shmem_init();
    shmem_finalize();
    pid_t child = fork();
    if (child == 0) {
        initialized = -1;
        exit(0);
    }
    CHECK(status_of(child) == 0 && initialized == 42);
}

static pthread_mutex_t pair_lock = PTHREAD_MUTEX_INITIALIZER;
static volatile long pair[2][1024];
static long increments;
static atomic_int forks_are_over;

static void lock_pair(void)
{
    pthread_mutex_lock(&pair_lock);
}

static void unlock_pair(void)
{
    pthread_mutex_unlock(&pair_lock);
}

/* One thread forks, one keeps two pages equal under a lock, and one communicates. */
static void fork_or_work(int role)
{
    long done = 0;
    for (int round = 0; role == 0 && round < 10; round++) {
        pid_t child = fork();
        if (child == 0) {
            int is_whole = pair[0][0] == pair[1][0];
            pair[0][0] = increments = -1;
            free(malloc(100000));
            _exit(is_whole ? 0 : 1);
        }
        CHECK(status_of(child) == 0);
    }
    for (; role != 0 && !forks_are_over; done++, nap_us(20)) {
        if (role == 1) {
            lock_pair();
            pair[0][0]++, pair[1][0]++;
            unlock_pair();
        } else {
            CHECK(shmem_long_atomic_fetch_inc(&increments, right) == done);
        }
    }
    forks_are_over = 1;
    CHECK(role != 1 || (pair[0][0] == done && pair[1][0] == done));
}

THREADED_TEST(fork_among_threads_loses_nothing)
{
    CHECK(pthread_atfork(lock_pair, unlock_pair, unlock_pair) == 0);
    run_threads(3, fork_or_work);
    check_globals_are_still_symmetric();
}

static void *fork_until_stopped(void *stop)
{
    while (!*(atomic_int *)stop) {
        pid_t child = fork();
        if (child == 0) {
            initialized = -1;
            _exit(0);
        }
        CHECK(status_of(child) == 0);
    }
    return NULL;
}

RAW_TEST(fork_during_another_threads_init_is_private)
{
    atomic_int stop = 0;
    pthread_t threads[3];
    for (size_t i = 0; i < COUNT_OF(threads); i++)
        CHECK(pthread_create(&threads[i], NULL, fork_until_stopped, &stop) == 0);
    nap_us(2000);
    shmem_init();
    stop = 1;
    for (size_t i = 0; i < COUNT_OF(threads); i++)
        CHECK(pthread_join(threads[i], NULL) == 0);
    CHECK(initialized == 42);
    shmem_finalize();
}

RAW_TEST(fork_before_init_is_private_and_either_process_may_go_on)
{
    zeroed[1000] = 5;
    pid_t child = fork();
    if (child == 0) {
        int inherited = initialized == 42 && zeroed[1000] == 5;
        initialized = -1;
        pid_t grandchild = fork();
        if (grandchild == 0)
            _exit(initialized-- == -1 ? 0 : 1);
        _exit(inherited && status_of(grandchild) == 0 && initialized == -1 ? 0 : 1);
    }
    CHECK(status_of(child) == 0 && initialized == 42);

    /* As behind a wrapper that forks. */
    if ((child = fork()) != 0)
        _exit(status_of(child));
    shmem_init();
    find_neighbours();
    CHECK(zeroed[1000] == 5);
    check_globals_are_still_symmetric();
    shmem_finalize();
}

/* Far apart, and with one flag on each side, so that no order of copying hides a tear. */
static struct {
    atomic_long flag_before;
    char gap[MIB];
    atomic_long data;
    char other_gap[MIB];
    atomic_long flag_after;
} stores;

static void fork_or_store(int role)
{
    for (int round = 0; role == 0 && round < 20; round++) {
        pid_t child = fork();
        if (child == 0)
            _exit(stores.data - stores.flag_before > 1 || stores.flag_before < stores.flag_after ||
                  stores.data < stores.flag_before || stores.data - stores.flag_after > 1);
        CHECK(status_of(child) == 0);
    }
    for (long value = 1; role == 1 && !forks_are_over; value++) {
        stores.data = value;
        stores.flag_before = value;
        stores.flag_after = value;
    }
    forks_are_over = 1;
}

THREADED_TEST(child_sees_one_moment_of_another_threads_stores)
{
    memset(stores.gap, 1, MIB);
    memset(stores.other_gap, 1, MIB);
    run_threads(2, fork_or_store);
}

RAW_TEST(child_keeps_the_heap_through_finalize_and_another_init)
{
    int done[2];
    char byte;
    shmem_init();
    char *block = shmem_malloc(8 * MIB);
    fill_pattern(block, 8 * MIB, 1);
    CHECK(pipe(done) == 0);
    pid_t child = fork();
    if (child == 0) {
        close(done[1]);
        _exit(read(done[0], &byte, 1) == 0 && has_pattern(block, 8 * MIB, 1) ? 0 : 1);
    }
    shmem_finalize();
    shmem_init();
    memset(shmem_malloc(8 * MIB), 0, 8 * MIB);
    close(done[1]);
    CHECK(status_of(child) == 0);
    shmem_finalize();
}
