/* Uses everything that the libraries number differently. It is a program or a module for host.c.
 * With HANDLES it also uses its header's variables, which are a second clue to the ABI. */
#ifdef STAND_IN
#include "stand_in.h"
#else
#include <shmem.h>
#endif
#include <stdio.h>
#include <stdlib.h>

#define CHECK(condition) ((condition) ? (void)0 : fail(#condition))

static void fail(const char *what)
{
    fprintf(stderr, "CHECK FAILED: %s\n", what);
    _Exit(99);
}

void start(void)
{
    shmem_init();
}

void stop(void)
{
    shmem_finalize();
}

static void check_comparisons(void)
{
    long *zero = shmem_calloc(1, sizeof *zero);
    for (long value = -1; value <= 1; value++) {
        CHECK(shmem_long_test(zero, SHMEM_CMP_EQ, value) == (0 == value));
        CHECK(shmem_long_test(zero, SHMEM_CMP_NE, value) == (0 != value));
        CHECK(shmem_long_test(zero, SHMEM_CMP_GT, value) == (0 > value));
        CHECK(shmem_long_test(zero, SHMEM_CMP_GE, value) == (0 >= value));
        CHECK(shmem_long_test(zero, SHMEM_CMP_LT, value) == (0 < value));
        CHECK(shmem_long_test(zero, SHMEM_CMP_LE, value) == (0 <= value));
    }
}

static void check_signals(void)
{
#if defined(SHMEM_SIGNAL_SET) || SHMEM_MINOR_VERSION >= 5 || OSHMEM_MAJOR_VERSION >= 5
    uint64_t *words = shmem_calloc(2, sizeof *words), payload = 1;
    int right = (shmem_my_pe() + 1) % shmem_n_pes();
    const int ops[] = {SHMEM_SIGNAL_SET, SHMEM_SIGNAL_ADD, SHMEM_SIGNAL_SET};
    const uint64_t after[] = {5, 10, 5};
    for (int i = 0; i < 3; i++) {
        shmem_putmem_signal(&words[0], &payload, sizeof payload, &words[1], 5, ops[i], right);
        shmem_barrier_all();
        CHECK(words[0] == payload && words[1] == after[i]);
        shmem_barrier_all();
    }
#endif
}

static void check_psync(void)
{
    long *values = shmem_calloc(2, sizeof *values);
    long *psync = shmem_calloc(SHMEM_BCAST_SYNC_SIZE + 1, sizeof *psync);
    for (int i = 0; i < SHMEM_BCAST_SYNC_SIZE; i++)
        psync[i] = SHMEM_SYNC_VALUE;
    psync[SHMEM_BCAST_SYNC_SIZE] = 12345;
    values[0] = values[1] = shmem_my_pe() + 1;
    shmem_barrier_all();
    shmem_broadcast64(&values[0], &values[1], 1, 0, 0, 0, shmem_n_pes(), psync);
    shmem_barrier_all();
    CHECK(values[0] == 1 && psync[0] == SHMEM_SYNC_VALUE && psync[SHMEM_BCAST_SYNC_SIZE] == 12345);
#ifdef HANDLES
    CHECK(shmem_ctx_long_g(SHMEM_CTX_DEFAULT, &values[1], shmem_n_pes() - 1) == shmem_n_pes());
#endif
}

static void check_teams(void)
{
#if defined(HANDLES) && (STAND_IN || SHMEM_MINOR_VERSION >= 5 || OSHMEM_MAJOR_VERSION >= 5)
    CHECK(shmem_team_n_pes(SHMEM_TEAM_WORLD) == shmem_n_pes());
    CHECK(shmem_team_n_pes(SHMEM_TEAM_SHARED) == shmem_n_pes());
#endif
#if defined(HANDLES) && STAND_IN == 2
    CHECK(shmem_team_n_pes(SHMEMX_TEAM_NODE) == shmem_n_pes());
#endif
}

/* Prints, for example, "rushmem 1.4 on 3". */
void work(void)
{
    int major, minor;
    char name[SHMEM_MAX_NAME_LEN];
    check_comparisons();
    check_signals();
    check_psync();
    check_teams();
    shmem_info_get_version(&major, &minor);
    shmem_info_get_name(name);
    if (shmem_my_pe() == 0)
        printf("%.7s %d.%d on %d\n", name, major, minor, shmem_n_pes());
}

/* Over at once with the header's own numbers. With the other library's it never ends. */
void wait_for_zero(void)
{
    long *zero = shmem_calloc(1, sizeof *zero);
    shmem_long_wait_until(zero, SHMEM_CMP_NE, 1);
}

int main(void)
{
    start();
    work();
    stop();
    return 0;
}
