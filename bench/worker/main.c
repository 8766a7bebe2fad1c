/* worker SOCKET LARGEST single|threads CPU...
 *
 * Every PE connects to sweep.py and sleeps until it is sent a line that describes a batch. It runs
 * the batch and answers with its nanoseconds, or "wrong", or "none" if this library lacks the
 * operation. So the jobs of all libraries can stay up, and take turns at each case.
 * LARGEST is the most bytes that a buffer needs. Threads are bound to the CPUs, in order. */
#define _GNU_SOURCE
#include "../timing.h"
#include "worker.h"

#include <pthread.h>
#include <sched.h>
#include <stdio.h>
#include <sys/socket.h>
#include <sys/un.h>

/* A multiple of any page size. A buffer has this much to spare, for its offsets. */
#define SPARE ((size_t)64 << 10)
/* As LARGEST_GLOBAL and MOST_THREADS in cases.py. */
#define LARGEST_GLOBAL ((size_t)1 << 20)
#define MOST_THREADS 8
#define MOST_OPERATIONS 256

/* An arena holds the words, a source and two dests. */
#define ARENA_BYTES(largest) (SPARE + 3 * ((largest) + SPARE))

int me, n_pes;

static struct operation {
    const char *name, *form;
    operation_fn *run;
} operations[MOST_OPERATIONS];
static size_t operation_count;

static struct batch {
    char name[64], form[16], memory[16];
    size_t bytes, source_offset, dest_offset;
    int threads; /* 0 for the main thread alone */
    long repeats, sample;
} batch;

static char *heap_arena, **cpus;
static size_t heap_largest;
static long *psyncs;
static pthread_barrier_t threads_ready;

static void require(bool condition, const char *what)
{
    if (!condition) {
        fprintf(stderr, "bench: PE %d cannot %s\n", me, what);
        exit(1);
    }
}

void add_operation(const char *name, const char *form, operation_fn *run)
{
    require(operation_count < MOST_OPERATIONS, "list so many operations");
    operations[operation_count++] = (struct operation){name, form, run};
}

void start_clock(struct work *work)
{
    if (batch.threads)
        pthread_barrier_wait(&threads_ready);
    else
        shmem_barrier_all();
    work->stopped = work->started = now_ns();
}

void stop_clock(struct work *work) { work->stopped = now_ns(); }

#define PSYNC_LONGS ((SHMEM_SYNC_SIZE + LINE) / LINE * LINE)

long *psync(long repeat) { return psyncs + repeat % WINDOW * PSYNC_LONGS; }

static struct work work_in(char *arena, size_t largest, long repeats)
{
    static long runs;
    /* How far a cache line travels depends on its physical address, so the samples use different ones. */
    arena += batch.sample % 8 * 4096;
    char *buffers = arena + SPARE;
    size_t stride = largest + SPARE;
    int pairs = n_pes / 2, gap = n_pes - pairs;
    memset(arena, 0, WORDS * sizeof(long));
    return (struct work){
        .repeats = repeats,
        .bytes = batch.bytes,
        .source = buffers + batch.source_offset,
        .dest = {buffers + stride + batch.dest_offset, buffers + 2 * stride + batch.dest_offset},
        .words = (long *)arena,
        .salt = ++runs % 4096 * 101,
        .partner = me < pairs ? me + gap : me >= gap ? me - gap : -1,
        .is_origin = me < pairs,
    };
}

/* Each of these returns the nanoseconds, or one of these. */
enum { WRONG = -1, NONE = -2 };

#ifdef ON_SHMEM
struct thread {
    pthread_t id;
    int cpu;
    operation_fn *run;
    struct work work;
    bool is_right;
};

static bool run_on_context(operation_fn *run, struct work *work)
{
    shmem_ctx_t context;
    if (strcmp(batch.form, "context") != 0)
        return run(work);
    require(shmem_ctx_create(SHMEM_CTX_PRIVATE, &context) == 0, "create a context");
    work->context = (void *)context;
    bool is_right = run(work);
    shmem_ctx_destroy(context);
    return is_right;
}

static void *run_thread(void *argument)
{
    struct thread *thread = argument;
    cpu_set_t own;
    CPU_ZERO(&own);
    CPU_SET(thread->cpu, &own);
    require(sched_setaffinity(0, sizeof own, &own) == 0, "bind a thread");
    thread->is_right = run_on_context(thread->run, &thread->work);
    return NULL;
}

/* The threads of PE 0 each work in a part of the arena. The time is from the first start to the last stop. */
static long run_threads(operation_fn *run, long repeats)
{
    struct thread threads[MOST_THREADS];
    size_t largest = (heap_largest / MOST_THREADS / SPARE - 2) * SPARE;
    for (int i = 0; i < batch.threads; i++) {
        char *part = heap_arena + (size_t)i * ARENA_BYTES(largest);
        threads[i] = (struct thread){.cpu = atoi(cpus[i]), .run = run, .work = work_in(part, largest, repeats)};
    }
    shmem_barrier_all();
    if (me != 0)
        return 0;
    pthread_barrier_init(&threads_ready, NULL, (unsigned)batch.threads);
    for (int i = 0; i < batch.threads; i++)
        require(pthread_create(&threads[i].id, NULL, run_thread, &threads[i]) == 0, "start a thread");
    long first = INT64_MAX, last = 0;
    bool is_right = true;
    for (struct thread *thread = threads; thread < threads + batch.threads; thread++) {
        pthread_join(thread->id, NULL);
        first = thread->work.started < first ? thread->work.started : first;
        last = thread->work.stopped > last ? thread->work.stopped : last;
        is_right &= thread->is_right;
    }
    pthread_barrier_destroy(&threads_ready);
    return is_right ? last - first : WRONG;
}

char *bare_flags;
ptrdiff_t *bare_offsets, *bare_flag_offsets;

/* Notes how far each PE's copy of `object` is from this PE's. Collective. Fails everywhere unless all are mapped. */
static bool map_all(char *object, ptrdiff_t *offsets)
{
    static long missing;
    missing = 0;
    shmem_barrier_all();
    for (int pe = 0; pe < n_pes; pe++) {
        char *copy = shmem_ptr(object, pe);
        offsets[pe] = (ptrdiff_t)((uintptr_t)copy - (uintptr_t)object);
        if (!copy)
            shmem_long_p(&missing, 1, 0);
    }
    shmem_barrier_all();
    bool is_mapped = !shmem_long_g(&missing, 0);
    shmem_barrier_all();
    return is_mapped;
}

static long run_once(operation_fn *run, long repeats)
{
    static _Alignas(4096) char global_arena[ARENA_BYTES(LARGEST_GLOBAL)];
    if (batch.threads)
        return run_threads(run, repeats);
    bool on_heap = strcmp(batch.memory, "heap") == 0;
    char *arena = on_heap ? heap_arena : global_arena;
    if (strcmp(batch.form, "limit") == 0 && !(map_all(arena, bare_offsets) && map_all(bare_flags, bare_flag_offsets)))
        return NONE;
    struct work work = work_in(arena, on_heap ? heap_largest : LARGEST_GLOBAL, repeats);
    shmem_barrier_all();
    return run_on_context(run, &work) ? work.stopped - work.started : WRONG;
}

static void start_job(bool has_threads)
{
    int level = SHMEM_THREAD_MULTIPLE;
    if (has_threads)
        shmem_init_thread(SHMEM_THREAD_MULTIPLE, &level);
    else
        shmem_init();
    me = shmem_my_pe();
    n_pes = shmem_n_pes();
    require(level == SHMEM_THREAD_MULTIPLE, "use threads");
    heap_arena = shmem_align(4096, ARENA_BYTES(heap_largest));
    psyncs = shmem_align(4096, WINDOW * PSYNC_LONGS * sizeof *psyncs);
    bare_flags = shmem_calloc(1, SPARE);
    bare_offsets = calloc((size_t)n_pes, sizeof *bare_offsets);
    bare_flag_offsets = calloc((size_t)n_pes, sizeof *bare_flag_offsets);
    require(heap_arena && psyncs && bare_flags && bare_offsets && bare_flag_offsets, "allocate its buffers");
    for (size_t i = 0; i < WINDOW * PSYNC_LONGS; i++)
        psyncs[i] = SHMEM_SYNC_VALUE;
}
#else
MPI_Win window;
char *window_base;

static long run_once(operation_fn *run, long repeats)
{
    struct work work = work_in(heap_arena, heap_largest, repeats);
    shmem_barrier_all();
    return run(&work) ? work.stopped - work.started : WRONG;
}

static void start_job(bool has_threads)
{
    require(!has_threads, "time MPI from threads");
    MPI_Init(NULL, NULL);
    MPI_Comm_rank(MPI_COMM_WORLD, &me);
    MPI_Comm_size(MPI_COMM_WORLD, &n_pes);
    MPI_Win_allocate((MPI_Aint)(ARENA_BYTES(heap_largest) + SPARE), 1, MPI_INFO_NULL, MPI_COMM_WORLD, &window_base,
                     &window);
    MPI_Win_lock_all(MPI_MODE_NOCHECK, window);
    /* Every rank must skip the same bytes, so the others follow rank 0. */
    unsigned long skipped = -(uintptr_t)window_base % 4096;
    MPI_Bcast(&skipped, 1, MPI_UNSIGNED_LONG, 0, MPI_COMM_WORLD);
    heap_arena = window_base + skipped;
    psyncs = calloc(WINDOW * PSYNC_LONGS, sizeof *psyncs);
}
#endif

/* A short untimed run comes first, since the caches hold another library's job. */
static long run_batch(void)
{
    for (struct operation *operation = operations; operation < operations + operation_count; operation++) {
        if (strcmp(operation->name, batch.name) != 0 || strcmp(operation->form, batch.form) != 0)
            continue;
        long warm = batch.repeats < 2 ? 0 : run_once(operation->run, batch.repeats / 8 + 2);
        shmem_barrier_all();
        long timed = run_once(operation->run, batch.repeats);
        shmem_barrier_all();
        return warm < 0 ? warm : timed;
    }
    return NONE;
}

int main(int argc, char **argv)
{
    require(argc == 4 + MOST_THREADS, "be run by hand: use sweep.py");
    heap_largest = (strtoul(argv[2], NULL, 10) + SPARE - 1) / SPARE * SPARE;
    cpus = argv + 4;
    start_job(strcmp(argv[3], "threads") == 0);
    memset(heap_arena, 1, ARENA_BYTES(heap_largest));
    shmem_barrier_all();

    struct sockaddr_un address = {.sun_family = AF_UNIX};
    snprintf(address.sun_path, sizeof address.sun_path, "%s", argv[1]);
    int driver = socket(AF_UNIX, SOCK_STREAM, 0);
    require(connect(driver, (struct sockaddr *)&address, sizeof address) == 0, "reach sweep.py");
    FILE *requests = fdopen(driver, "r");
    dprintf(driver, "%d\n", n_pes);
    while (fscanf(requests, "%63s %15s %15s %zu %zu %zu %d %ld %ld", batch.name, batch.form, batch.memory, &batch.bytes,
                  &batch.source_offset, &batch.dest_offset, &batch.threads, &batch.repeats, &batch.sample) == 9) {
        long ns = run_batch();
        if (ns < 0)
            dprintf(driver, "%s\n", ns == WRONG ? "wrong" : "none");
        else
            dprintf(driver, "%ld\n", ns);
    }
    shmem_finalize();
    return 0;
}
