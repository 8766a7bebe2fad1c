/* Jobs whose profiles are known in advance. */
#include <pthread.h>
#include <shmem.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static char inbox[4096], outbox[4096];
static long word;
static int me, n_pes;

/* Each PE puts 40 KiB to the next and gets 640 bytes from the second next. PE 2 is slow. */
static void ring(void)
{
    char copy[64];
    for (int step = 0; step < 10; step++) {
        if (me == 2)
            usleep(30000);
        shmem_putmem(inbox, outbox, sizeof outbox, (me + 1) % n_pes); // the put
        shmem_getmem(copy, outbox, sizeof copy, (me + 2) % n_pes);
        shmem_barrier_all();
    }
}

/* Only the ring is profiled, and on PE 0 one barrier before it, where PE 0 waits for nobody. */
static void controlled(void)
{
    shmem_pcontrol(0);
    for (int step = 0; step < 5; step++) {
        shmem_long_p(&word, step, me);
        usleep(me == 1 ? 100000 : 0);
        shmem_barrier_all();
    }
    shmem_pcontrol(me == 0);
    shmem_barrier_all();
    shmem_pcontrol(1);
    ring();
    shmem_pcontrol(-1);
    shmem_long_p(&word, 0, me);
}

/* Dies before the profiler would next save by itself. */
static void flushed(void)
{
    shmem_long_p(&word, 0, me);
    shmem_pcontrol(2, "an argument for some other profiler");
    raise(SIGKILL);
}

/* PE 1 is slow, and the others wait for its flag. */
static void flags(void)
{
    if (me == 1) {
        usleep(400000);
        for (int pe = 0; pe < n_pes; pe++)
            shmem_long_atomic_set(&word, 1, pe);
    }
    shmem_long_wait_until(&word, SHMEM_CMP_EQ, 1);
}

static void *add(void *unused)
{
    for (int i = 0; i < 1000; i++)
        shmem_long_atomic_inc(&word, 0);
    for (int i = 0; i < 500; i++)
        shmem_long_atomic_inc(&word, 0);
    return unused;
}

static void threads(void)
{
    pthread_t running[4];
    for (int wave = 0; wave < 5; wave++) {
        for (int i = 0; i < 4; i++)
            pthread_create(&running[i], NULL, add, NULL);
        for (int i = 0; i < 4; i++)
            pthread_join(running[i], NULL);
    }
}

static void long_run(void)
{
    for (int step = 0; step < 50000; step++) {
        for (int i = 0; i < 40; i++)
            shmem_long_p(&word, i, me);
        shmem_barrier_all();
    }
}

static void die(const char *how)
{
    ring();
    if (me == 1) {
        /* A PE that is killed has only what it saved beforehand. */
        usleep(strcmp(how, "kill") == 0 ? 1000000 : 100000);
        if (strcmp(how, "kill") == 0)
            raise(SIGKILL);
        if (strcmp(how, "abort") == 0)
            abort();
        shmem_long_p(&word, 0, -1);
    }
    shmem_sync_all();
}

static void oddly_named(void);

int main(int argc, char **argv)
{
    shmem_init();
    me = shmem_my_pe();
    n_pes = shmem_n_pes();
    const char *job = argc > 1 ? argv[1] : "ring";
    if (chdir("/") != 0)
        return 2;
    if (strcmp(job, "ring") == 0)
        ring();
    else if (strcmp(job, "flags") == 0)
        flags();
    else if (strcmp(job, "threads") == 0)
        threads();
    else if (strcmp(job, "controlled") == 0)
        controlled();
    else if (strcmp(job, "flushed") == 0)
        flushed();
    else if (strcmp(job, "long") == 0)
        long_run();
    else if (strcmp(job, "names") == 0)
        oddly_named();
    else
        die(job);
    shmem_finalize();
    return 0;
}

#line 1 "<img src=x onerror=alert(1)><!--<script>\033[31m&amp;'\".c"
static void oddly_named(void)
{
    shmem_long_p(&word, 1, me);
}
