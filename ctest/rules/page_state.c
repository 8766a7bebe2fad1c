/* Whatever the program or the kernel attaches to the address of a global outlasts init. */
#include "harness.h"

#include <fcntl.h>
#include <linux/futex.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <ucontext.h>
#include <unistd.h>

#define PAGE (64 * KIB)

static _Alignas(PAGE) char pages[16][PAGE];
static atomic_int stop;

static void start(void)
{
    static long word;
    int provided;
    CHECK(shmem_init_thread(SHMEM_THREAD_MULTIPLE, &provided) == 0);
    find_neighbours();
    shmem_long_p(&word, me + 1, right);
    shmem_barrier_all();
    CHECK(word == left + 1);
}

/* Runs `body` on another thread from before init until `after` has run. */
static void start_beside(void *(*body)(void *), const pthread_attr_t *attributes, void (*after)(void))
{
    pthread_t thread;
    CHECK(pthread_create(&thread, attributes, body, NULL) == 0);
    nap_us(20000);
    start();
    stop = 1;
    if (after)
        after();
    CHECK(pthread_join(thread, NULL) == 0);
    shmem_finalize();
}

/* Not FUTEX_PRIVATE_FLAG, so the kernel knows the waiter by its page. */
static void *wait_on_futex(void *unused)
{
    while (!stop)
        syscall(SYS_futex, &stop, FUTEX_WAIT, 0, NULL);
    return unused;
}

static void wake_futex(void) { syscall(SYS_futex, &stop, FUTEX_WAKE, 1); }

RAW_TEST(a_futex_waiter_is_woken) { start_beside(wait_on_futex, NULL, wake_futex); }

static int sockets[2];

/* A datagram is lost if its buffer cannot be written at that moment. */
static void *echo_through_a_global(void *unused)
{
    for (long sent = 0; !stop; sent++) {
        CHECK(send(sockets[0], &sent, sizeof sent, 0) == sizeof sent);
        CHECK(recv(sockets[1], pages[0], sizeof sent, 0) == sizeof sent);
        CHECK(memcmp(pages[0], &sent, sizeof sent) == 0);
        /* Any signal would cut this short. */
        CHECK(sent % 64 || usleep(50) == 0);
    }
    return unused;
}

static void *echo_and_report(void *unused)
{
    CHECK(socketpair(AF_UNIX, SOCK_SEQPACKET, 0, sockets) == 0);
    return echo_through_a_global(unused);
}

RAW_TEST(system_calls_are_neither_failed_nor_interrupted_by_init)
{
    start_beside(echo_and_report, NULL, NULL);
}

THREADED_TEST(nor_by_fork)
{
    pthread_t thread;
    memset(pages, 1, sizeof pages);
    CHECK(pthread_create(&thread, NULL, echo_and_report, NULL) == 0);
    for (int round = 0; round < 20; round++) {
        pid_t child = fork();
        if (child == 0)
            _exit(0);
        CHECK(status_of(child) == 0);
    }
    stop = 1;
    CHECK(pthread_join(thread, NULL) == 0);
}

/* As in asynchronous I/O, the kernel holds the page itself and reads it later. */
RAW_TEST(a_page_that_the_kernel_holds_is_still_the_programs)
{
    int ends[2];
    char byte = 0;
    pages[0][0] = 1;
    CHECK(pipe(ends) == 0 && vmsplice(ends[1], &(struct iovec){pages[0], 1}, 1, 0) == 1);
    start();
    *(volatile char *)pages[0] = 2;
    CHECK(read(ends[0], &byte, 1) == 1 && byte == 2);
    shmem_finalize();
}

static void *count_with_signals_blocked(void *unused)
{
    static volatile long count;
    sigset_t all;
    sigfillset(&all);
    for (long steps = 0; !stop; steps++) {
        CHECK(pthread_sigmask(steps % 2 ? SIG_BLOCK : SIG_UNBLOCK, &all, NULL) == 0);
        CHECK(count++ == steps);
    }
    return unused;
}

RAW_TEST(a_thread_may_run_on_a_global_with_any_signal_mask)
{
    pthread_attr_t attributes;
    CHECK(pthread_attr_init(&attributes) == 0 && pthread_attr_setstack(&attributes, pages, sizeof pages) == 0);
    start_beside(count_with_signals_blocked, &attributes, NULL);
}

static void start_in_handler(int signal)
{
    (void)signal;
    start();
}

RAW_TEST(init_may_run_on_a_global_signal_stack)
{
    struct sigaction action = {.sa_handler = start_in_handler, .sa_flags = SA_ONSTACK};
    sigfillset(&action.sa_mask);
    CHECK(sigaltstack(&(stack_t){.ss_sp = pages, .ss_size = sizeof pages}, NULL) == 0);
    CHECK(sigaction(SIGUSR1, &action, NULL) == 0 && raise(SIGUSR1) == 0 && npes > 0);
    shmem_finalize();
}

RAW_TEST(init_may_run_on_a_global_coroutine_stack)
{
    static ucontext_t caller, coroutine;
    CHECK(getcontext(&coroutine) == 0);
    coroutine.uc_stack = (stack_t){.ss_sp = pages, .ss_size = sizeof pages};
    coroutine.uc_link = &caller;
    makecontext(&coroutine, start, 0);
    CHECK(swapcontext(&caller, &coroutine) == 0 && npes > 0);
    shmem_finalize();
}

/* The permissions of the mapping that holds `address`, such as "r-x", or "" if there is none. */
static const char *permissions_at(const void *address)
{
    static char permissions[4];
    char line[512];
    size_t start, end;
    FILE *maps = fopen("/proc/self/maps", "r");
    int found = 0;
    while (!found && fgets(line, sizeof line, maps))
        found = sscanf(line, "%zx-%zx %3c", &start, &end, permissions) == 3 && start <= (size_t)address &&
                (size_t)address < end;
    fclose(maps);
    return found ? permissions : "";
}

static int has_kept_protections(void)
{
    return strcmp(permissions_at(pages[1]), "---") == 0 && strcmp(permissions_at(pages[2]), "rwx") == 0 &&
           strcmp(permissions_at(pages[3]), "r--") == 0 && mprotect(pages[1], PAGE, PROT_READ) == 0 &&
           pages[1][0] == 7;
}

RAW_TEST(protections_and_advice_stay_in_the_pe_and_in_its_child)
{
    memset(pages, 7, sizeof pages);
    CHECK(mprotect(pages[1], PAGE, PROT_NONE) == 0 && mprotect(pages[3], PAGE, PROT_READ) == 0);
    CHECK(mprotect(pages[2], PAGE, PROT_READ | PROT_WRITE | PROT_EXEC) == 0);
    CHECK(madvise(pages[4], PAGE, MADV_DONTFORK) == 0);
    start();
    pid_t child = fork();
    if (child == 0)
        _exit(has_kept_protections() && *permissions_at(pages[4]) == 0 ? 0 : 1);
    CHECK(status_of(child) == 0 && has_kept_protections());
    shmem_finalize();
}

RAW_TEST(a_file_mapped_over_a_global_is_what_peers_reach)
{
    int file = fileno(tmpfile());
    char byte;
    CHECK(ftruncate(file, PAGE) == 0 && pwrite(file, "f", 1, 0) == 1);
    CHECK(mmap(pages[1], PAGE, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_FIXED, file, 0) == pages[1]);
    start();
    CHECK(shmem_char_g(pages[1], right) == 'f');
    shmem_char_p(&pages[1][1], 'p', right);
    shmem_barrier_all();
    CHECK(pread(file, &byte, 1, 1) == 1 && byte == 'p');
    pid_t child = fork();
    if (child == 0)
        _exit(!(pages[0][0] = pages[1][2] = 'c'));
    CHECK(status_of(child) == 0 && pages[0][0] == 0 && pages[1][2] == 'c');
    shmem_finalize();
}
