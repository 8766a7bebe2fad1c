/* Where RDMA differs from a copy: it reaches the pages that were registered, whatever is mapped
 * there now, and it does not queue behind the messages that carry small operations.
 *
 * The owner checks each put with plain loads and prepares each get with plain stores. A put checked
 * by a get would pass even if both went to the wrong pages. */
#include "../network/stopped.h"

#include <netinet/in.h>
#include <sys/mman.h>
#include <unistd.h>

/* Transfers of up to THRESHOLD bytes go through a bounce buffer. */
enum { THRESHOLD = 8 * KIB, LARGE = 256 * KIB, MARGIN = 64, ROOM = LARGE + 4 * MARGIN };
enum { ROUNDS = 20 };

static const size_t sizes[] = {1, 8, 100, 4097, THRESHOLD - 1, THRESHOLD, THRESHOLD + 1, LARGE + 5};
static char in_bss[ROOM], in_data[ROOM] = {1};
static long flag;

/* Differs between PEs and between calls, so that stale bytes never pass for fresh ones. */
static uint64_t next_key(void)
{
    static uint64_t key;
    return key += MAX_PES;
}

static int is_framed_pattern(const char *room, size_t at, size_t size, uint64_t key)
{
    return all_bytes_are(room, at, GUARD) && has_pattern(room + at, size, key) &&
           all_bytes_are(room + at + size, MARGIN, GUARD);
}

/* Collective: puts the whole of a symmetric range from `local`, then gets other bytes back. */
static void put_and_get_through(char *local, char *remote, size_t size)
{
    uint64_t put = next_key(), got = next_key();
    fill_pattern(local, size, put + me);
    shmem_barrier_all();
    shmem_putmem(remote, local, size, right);
    shmem_barrier_all();
    CHECK(has_pattern(remote, size, put + left));
    fill_pattern(remote, size, got + me);
    shmem_barrier_all();
    shmem_getmem(local, remote, size, right);
    CHECK(has_pattern(local, size, got + right));
    shmem_barrier_all();
}

/* The halves take turns as the local buffer, so that both are tested as registered memory. */
static void put_and_get(char *block, size_t size)
{
    CHECK(block != NULL);
    put_and_get_through(block, block + size / 2, size / 2);
    put_and_get_through(block + size / 2, block, size / 2);
}

/* Each kind of symmetric memory, with a private local buffer and with a symmetric one. */
static void for_every_transfer(void (*body)(char *remote, char *local, size_t size, int blocking))
{
    char on_stack[ROOM], *on_heap = shmem_malloc(ROOM);
    char *pairs[][2] = {{on_heap, on_stack}, {in_bss, on_heap}, {in_data, in_bss}};
    for (size_t pair = 0; pair < COUNT_OF(pairs); pair++)
        for (size_t i = 0; i < COUNT_OF(sizes); i++)
            for (int blocking = 0; blocking <= 1; blocking++)
                body(pairs[pair][0], pairs[pair][1] + i % 3, sizes[i], blocking);
}

static void check_put(char *remote, char *local, size_t size, int blocking)
{
    uint64_t key = next_key();
    size_t at = MARGIN + size % 7;
    memset(remote, GUARD, at + size + MARGIN);
    fill_pattern(local, size, key + me);
    shmem_barrier_all();
    if (blocking) {
        shmem_putmem(remote + at, local, size, right);
    } else {
        shmem_putmem_nbi(remote + at, local, size, right);
        shmem_quiet();
    }
    /* The source is the caller's again. */
    memset(local, 0, size);
    shmem_barrier_all();
    CHECK(is_framed_pattern(remote, at, size, key + left));
}

TEST(puts_of_every_size_reach_heap_and_globals)
{
    for_every_transfer(check_put);
}

static void check_get(char *remote, char *local, size_t size, int blocking)
{
    uint64_t key = next_key();
    size_t at = size % 7;
    fill_pattern(remote + at, size, key + me);
    shmem_barrier_all();
    /* A get takes another path while a message is outstanding. */
    for (int pending = 0; pending <= 1; pending++) {
        memset(local, GUARD, size + 2 * MARGIN);
        if (pending)
            shmem_long_atomic_inc(&flag, right);
        if (blocking) {
            shmem_getmem(local + MARGIN, remote + at, size, right);
        } else {
            shmem_getmem_nbi(local + MARGIN, remote + at, size, right);
            shmem_quiet();
        }
        CHECK(is_framed_pattern(local, MARGIN, size, key + right));
    }
    shmem_barrier_all();
}

TEST(gets_of_every_size_read_heap_and_globals)
{
    for_every_transfer(check_get);
}

/* Verbs refuses to register read-only pages for writing. */
TEST(constants_serve_as_sources)
{
    static const char constant[LARGE] = {[0] = 1, [THRESHOLD] = 2, [LARGE - 1] = 3};
    memset(in_bss, GUARD, LARGE);
    shmem_getmem(in_bss, constant, LARGE, right);
    CHECK(memcmp(in_bss, constant, LARGE) == 0 && shmem_char_g(&constant[THRESHOLD], right) == 2);
    shmem_putmem(in_data, constant, LARGE, right);
    shmem_barrier_all();
    CHECK(memcmp(in_data, constant, LARGE) == 0);
}

/* The heap is registered in steps, each with its own key. Its only block grows over several. */
TEST(transfers_span_growth_steps)
{
    const size_t stride = 256 * KIB, largest = 18 * MIB;
    char *block = NULL, seen[16];
    for (size_t size = largest / 256; size <= largest; size *= 4)
        put_and_get(block = shmem_realloc(block, size), size);

    /* Small transfers across every place where a step is likely to end. */
    char *first = block + stride - (uintptr_t)block % stride - sizeof seen / 2;
    char *end = block + largest - sizeof seen;
    for (char *at = first; at < end; at += stride) {
        fill_pattern(seen, sizeof seen, at - first + me);
        shmem_putmem(at, seen, sizeof seen, right);
    }
    shmem_barrier_all();
    for (char *at = first; at < end; at += stride) {
        CHECK(has_pattern(at, sizeof seen, at - first + left));
        shmem_getmem(seen, at, sizeof seen, right);
        CHECK(has_pattern(seen, sizeof seen, at - first + me));
    }

    /* Both ends of this one span steps, at different offsets. */
    shmem_barrier_all();
    put_and_get_through(block + 1, block + largest / 2 + 3, largest / 3);
}

/* Giving pages back, to free or to clear them, would leave the device with the old ones. */
TEST(freed_blocks_are_cleared_and_reached_again)
{
    const size_t size = 5 * MIB;
    char *block = shmem_malloc(size);
    for (int round = 0; round < 2; round++) {
        put_and_get(block, size);
        shmem_free(block);
        block = shmem_calloc(size, 1);
        memset(in_bss, GUARD, LARGE);
        shmem_getmem(in_bss, block + size / 2, LARGE, right);
        CHECK(all_bytes_are(block, size, 0) && all_bytes_are(in_bss, LARGE, 0));
        shmem_barrier_all();
        put_and_get(block, size);
        shmem_free(block);
        block = shmem_malloc(size);
    }
}

/* A private buffer's registration must not outlive its pages. */
TEST(local_buffer_may_be_mapped_anew)
{
    const int access = PROT_READ | PROT_WRITE, flags = MAP_PRIVATE | MAP_ANONYMOUS;
    char *remote = shmem_malloc(MIB), *local = mmap(NULL, MIB, access, flags, -1, 0);
    CHECK(local != MAP_FAILED);
    put_and_get_through(local, remote, MIB);
    CHECK(mmap(local, MIB, access, flags | MAP_FIXED, -1, 0) == local);
    put_and_get_through(local, remote, MIB);
    CHECK(madvise(local, MIB, MADV_DONTNEED) == 0);
    put_and_get_through(local, remote, MIB);
    CHECK(munmap(local, MIB) == 0);
}

TEST(fence_orders_small_and_large)
{
    long *block = shmem_malloc(LARGE), *last = block + LARGE / sizeof *block - 1;
    for (long round = 1; round <= ROUNDS; round++) {
        /* The large put overwrites both words, and the put after it overwrites its last. */
        fill_pattern(in_bss, LARGE, round);
        shmem_long_p(block, -1, right);
        shmem_long_atomic_set(block + 1, -1, right);
        shmem_fence();
        if (round % 2)
            shmem_putmem(block, in_bss, LARGE, right);
        else
            shmem_putmem_nbi(block, in_bss, LARGE, right);
        shmem_fence();
        shmem_long_p(last, round, right);
        shmem_fence();
        shmem_long_atomic_set(&flag, round, right);

        shmem_long_wait_until(&flag, SHMEM_CMP_EQ, round);
        CHECK(*last == round && has_pattern(block, LARGE - sizeof *last, round));
        shmem_barrier_all();
        CHECK(*last == round && has_pattern(block, LARGE - sizeof *last, round));
        shmem_barrier_all();
    }
}

TEST(signal_follows_small_and_large)
{
    static uint64_t signal;
    char *block = shmem_malloc(ROOM);
    for (uint64_t round = 1; round <= 4 * COUNT_OF(sizes); round++) {
        /* Each size under the signal, fenced behind a put from the other end of the list. */
        size_t i = round / 4 % COUNT_OF(sizes);
        size_t size = sizes[i], earlier = sizes[COUNT_OF(sizes) - 1 - i];
        uint64_t value = round & 1 ? round : 1;
        int operation = round & 1 ? SHMEM_SIGNAL_SET : SHMEM_SIGNAL_ADD;
        memset(in_bss, (int)round, ROOM);
        shmem_putmem_nbi(in_data, in_bss, earlier, right);
        shmem_fence();
        if (round & 2)
            shmem_putmem_signal(block, in_bss, size, &signal, value, operation, right);
        else
            shmem_putmem_signal_nbi(block, in_bss, size, &signal, value, operation, right);

        shmem_signal_wait_until(&signal, SHMEM_CMP_EQ, round);
        /* The last byte arrives last. */
        CHECK(block[size - 1] == (char)round && in_data[earlier - 1] == (char)round);
        CHECK(all_bytes_are(block, size, (int)round));
        CHECK(all_bytes_are(in_data, earlier, (int)round));
        shmem_barrier_all();
    }
}

/* PE 0 writes to PE 1 and tells PE 2, whose reads share no connection with the writes. */
TEST(quiet_completes_before_a_third_pe_looks)
{
    static long word;
    char *block = shmem_malloc(LARGE);
    for (long round = 1; round <= ROUNDS; round++) {
        if (me == 0) {
            fill_pattern(in_bss, LARGE, round);
            shmem_putmem_nbi(block, in_bss, LARGE, 1);
            shmem_long_p(&word, round, 1);
            shmem_quiet();
            shmem_long_atomic_set(&flag, round, 2);
        } else if (me == 2) {
            shmem_long_wait_until(&flag, SHMEM_CMP_EQ, round);
            CHECK(shmem_long_g(&word, 1) == round);
            shmem_getmem(in_bss, block, LARGE, 1);
            CHECK(has_pattern(in_bss, LARGE, round));
        }
        shmem_barrier_all();
    }
}

/* PE 1 makes no call until PE 0 has finished, and races it on one word with the processor. */
TEST(computing_target_serves_everything)
{
    enum { UPDATES = 200 };
    static long contended;
    static int narrow;
    long own_updates = 0;
    unsigned long *bits = shmem_calloc(1, sizeof *bits);
    if (me == 0) {
        for (int i = 0; i < UPDATES; i++) {
            CHECK(shmem_long_atomic_fetch_inc(&contended, 1) >= 2 * i);
            shmem_long_atomic_inc(&contended, 1);
        }
        CHECK(shmem_int_atomic_swap(&narrow, -3, 1) == 0);
        CHECK(shmem_int_atomic_compare_swap(&narrow, -3, 4, 1) == -3);
        CHECK(shmem_ulong_atomic_fetch_or(bits, 6ul << 40, 1) == 0);
        CHECK(shmem_ulong_atomic_fetch_xor(bits, 3ul << 40, 1) == 6ul << 40);
        for (size_t i = 0; i < COUNT_OF(sizes); i++) {
            fill_pattern(in_bss, sizes[i], i);
            shmem_putmem(in_data, in_bss, sizes[i], 1);
            shmem_quiet();
            shmem_getmem(in_data, in_data, sizes[i], 1);
            CHECK(has_pattern(in_data, sizes[i], i));
        }
        shmem_long_atomic_set(&flag, 1, 1);
    } else if (me == 1) {
        for (; !__atomic_load_n(&flag, __ATOMIC_ACQUIRE); own_updates++)
            __atomic_fetch_add(&contended, 1, __ATOMIC_RELAXED);
        CHECK(contended == own_updates + 2 * UPDATES && narrow == 4 && *bits == 5ul << 40);
    }
}

static void put_and_get_every_size(void)
{
    char *private = malloc(ROOM);
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        fill_pattern(private, sizes[i], i);
        shmem_putmem(in_data, private, sizes[i], 1);
        shmem_quiet();
        shmem_getmem(in_bss, in_data, sizes[i], 1);
        CHECK(has_pattern(in_bss, sizes[i], i));
    }
    free(private);
}

/* No software at the target can be answering these, neither ours nor UCX's. */
TEST(stopped_target_is_read_and_written)
{
    if (me == 0)
        put_and_get_every_size();
    while_pe_1_is_stopped(put_and_get_every_size);
}

TEST(no_socket_accepts_tcp)
{
    put_and_get(in_bss, LARGE);
    for (int fd = 0; fd < 1024; fd++) {
        int protocol;
        socklen_t length = sizeof protocol;
        CHECK(getsockopt(fd, SOL_SOCKET, SO_PROTOCOL, &protocol, &length) != 0 || protocol != IPPROTO_TCP);
    }
}

RAW_TEST(init_after_finalize_registers_afresh)
{
    for (int round = 1; round <= 3; round++) {
        shmem_init();
        find_neighbours();
        put_and_get(shmem_malloc(round * MIB), round * MIB);
        put_and_get(in_bss, LARGE);
        shmem_long_atomic_inc(&flag, right);
        shmem_finalize();
        CHECK(flag == round);
    }
}

/* If copy-on-write gave the parent new pages, the device would go on using the child's. */
TEST(fork_leaves_registered_memory_with_the_parent)
{
    char *block = shmem_malloc(LARGE), *local = in_bss, byte;
    int finished[2];
    put_and_get_through(local, in_data, LARGE);
    fill_pattern(in_data, LARGE, 1);
    fill_pattern(local, LARGE, 2);
    CHECK(pipe(finished) == 0);
    pid_t child = fork();
    if (child == 0) {
        close(finished[1]);
        CHECK(read(finished[0], &byte, 1) == 0);
        CHECK(has_pattern(in_data, LARGE, 1) && has_pattern(local, LARGE, 2));
        exit(0);
    }
    put_and_get_through(local, in_data, LARGE);
    put_and_get_through(local, block, LARGE);
    close(finished[1]);
    CHECK(status_of(child) == 0);
    put_and_get_through(local, in_data, LARGE);
}
