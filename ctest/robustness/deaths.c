/* One PE, VICTIM, ends in the way DEATH, with the status or signal WITH. deaths.sh checks the result. */
#include "outcome.h"

#include <pthread.h>
#include <signal.h>
#include <sys/resource.h>

static long never_set, victims_lock, others_lock;

static void start(void)
{
    sign_in();
    shmem_init();
    find_neighbours();
    /* Fully buffered, and never closed. */
    fprintf(open_in_outcome("buffered"), "PE %d\n", me);
    printf("[PE %d]", me);
}

static void block_reading_a_stream(void)
{
    int ends[2];
    CHECK(pipe(ends) == 0);
    fgetc(fdopen(ends[0], "r"));
}

/* Returns in the victim, once the others are each busy in another way. */
static void occupy_the_others(void)
{
    int victim = number_in("VICTIM");
    if (me == victim)
        shmem_set_lock(&victims_lock);
    shmem_barrier_all();
    if (me == victim) {
        nap_us(30000);
        note_event(0);
        return;
    }
    switch ((me + npes - victim) % npes) {
    case 1:
        shmem_long_wait_until(&never_set, SHMEM_CMP_NE, 0);
        break;
    case 2:
        shmem_set_lock(&victims_lock);
        break;
    case 3:
        shmem_set_lock(&others_lock);
        while (!__atomic_load_n(&never_set, __ATOMIC_RELAXED))
            continue;
        break;
    case 4:
        block_reading_a_stream();
        break;
    default:
        shmem_barrier_all();
    }
    CHECK(!"the job has ended");
}

/* DEATH is a way to stop. */
static void meet_death(void)
{
    const char *death = getenv("DEATH");
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    if (strcmp(death, "global_exit") == 0)
        shmem_global_exit(number_in("WITH"));
    if (strcmp(death, "exit") == 0)
        exit(number_in("WITH"));
    if (strcmp(death, "_exit") == 0)
        _exit(number_in("WITH"));
    raise(number_in("WITH"));
    CHECK(!"the signal was fatal");
}

RAW_TEST(among_busy_peers)
{
    start();
    occupy_the_others();
    meet_death();
}

static void barrier_and_finalize(void)
{
    shmem_barrier_all();
    shmem_finalize();
}

RAW_TEST(with_a_handler_that_synchronizes)
{
    start();
    CHECK(atexit(barrier_and_finalize) == 0);
    shmem_barrier_all();
    if (me != number_in("VICTIM")) {
        shmem_barrier_all();
        CHECK(!"no barrier completes");
    }
    note_event(0);
    meet_death();
}

RAW_TEST(before_init)
{
    sign_in();
    await_launch_of_every_pe();
    if (launched_as() == number_in("VICTIM")) {
        note_event(0);
        meet_death();
    }
    /* The launcher cannot yet tell that this is a parallel job. */
    nap_us(getenv("INIT_DELAY_US") ? number_in("INIT_DELAY_US") : 50000);
    shmem_init();
    CHECK(!"the job has ended");
}

/* The victim is killed WITH microseconds after it starts: in init, at work, or in finalize. */
RAW_TEST(at_any_moment)
{
    static long word, sum;
    long delay = number_in("WITH");
    sign_in();
    await_launch_of_every_pe();
    if (launched_as() == number_in("VICTIM")) {
        timer_t timer;
        struct sigevent kill = {.sigev_notify = SIGEV_SIGNAL, .sigev_signo = SIGKILL};
        struct itimerspec due = {.it_value = {delay / 1000000, delay % 1000000 * 1000 + 1}};
        note_event(delay);
        CHECK(timer_create(CLOCK_MONOTONIC, &kill, &timer) == 0);
        CHECK(timer_settime(timer, 0, &due, NULL) == 0);
    }
    for (;;) {
        shmem_init();
        find_neighbours();
        for (int round = 0; round < 4; round++) {
            char *block = shmem_malloc(128 * KIB);
            shmem_putmem_nbi(block, block + 64 * KIB, 64 * KIB, right);
            shmem_set_lock(&others_lock);
            shmem_long_atomic_fetch_inc(&word, left);
            shmem_clear_lock(&others_lock);
            shmem_free(block);
            shmem_long_sum_reduce(SHMEM_TEAM_WORLD, &sum, &word, 1);
        }
        shmem_finalize();
    }
}

RAW_TEST(waits_for_the_script)
{
    start();
    occupy_the_others();
    for (;;)
        pause();
}

RAW_TEST(returns_from_main)
{
    start();
}

RAW_TEST(returns_from_main_after_start_pes)
{
    sign_in();
    start_pes(0);
    find_neighbours();
    fprintf(open_in_outcome("buffered"), "PE %d\n", me);
    printf("[PE %d]", me);
}

static void *outlive_main(void *unused)
{
    sigset_t every_signal;
    sigfillset(&every_signal);
    CHECK(pthread_sigmask(SIG_BLOCK, &every_signal, NULL) == 0);
    nap_us(150000);
    shmem_barrier_all();
    if (me % 2)
        shmem_finalize();
    return unused;
}

RAW_TEST(last_thread_ends)
{
    pthread_t thread;
    start();
    CHECK(pthread_create(&thread, NULL, outlive_main, NULL) == 0);
    pthread_exit(NULL);
}

/* The others still have work to do when the victim has gone. */
RAW_TEST(after_finalize)
{
    start();
    shmem_finalize();
    if (me == number_in("VICTIM"))
        meet_death();
    nap_us(50000);
}
