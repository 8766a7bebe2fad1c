/* Point-to-point transfers: lengths, strides, ordering, signals and contention. */
#include "harness.h"

#include <shmemx.h>

enum { ROUNDS = 100, PAYLOAD = 5000 };

TEST(zero_length_accepts_null_pointers)
{
    shmem_putmem(NULL, NULL, 0, right);
    shmem_getmem(NULL, NULL, 0, right);
    shmem_long_put_nbi(NULL, NULL, 0, right);
    shmem_long_get_nbi(NULL, NULL, 0, right);
    shmem_int_iput(NULL, NULL, 2, 2, 0, right);
    shmem_iget128(NULL, NULL, 2, 2, 0, right);
#if SHMEM_MINOR_VERSION >= 6
    shmem_int_ibput(NULL, NULL, 2, 2, 2, 0, right);
    shmem_int_ibget(NULL, NULL, 2, 2, 0, 2, right);
#endif
    static char word = 1;
    shmem_putmem(&word, "\2", 0, right);
    shmem_barrier_all();
    CHECK(word == 1);
}

/* A copy routine usually changes method with the length and the alignment. */
TEST(every_length_and_alignment_is_copied_exactly)
{
    const size_t large[] = {255, 256, 257, 4095, 4096, 4097, 65539, MIB + 1, 9 * MIB + 5};
    const size_t small = 140, margin = 64, room = 10 * MIB;
    char *remote = shmem_malloc(room), *sent = malloc(room), *seen = malloc(room);
    for (size_t i = 0; i < small + COUNT_OF(large); i++) {
        size_t size = i < small ? i : large[i - small], at = margin + i % 17, skew = i % 5;
        size_t window = at + size + margin;
        memset(seen, GUARD, window);
        shmem_putmem(remote, seen, window, right);
        shmem_fence();
        fill_pattern(sent + skew, size, i);
        shmem_putmem(remote + at, sent + skew, size, right);
        shmem_quiet();
        shmem_getmem(seen, remote, window, right);
        CHECK(all_bytes_are(seen, at, GUARD) && has_pattern(seen + at, size, i));
        CHECK(all_bytes_are(seen + at + size, margin, GUARD));

        memset(seen, GUARD, window);
        shmem_getmem(seen + 1, remote + at, size, right);
        CHECK(has_pattern(seen + 1, size, i) && all_bytes_are(seen + 1 + size, margin, GUARD));
    }
    free(sent);
    free(seen);
}

TEST(counts_and_strides_are_in_elements)
{
    static int32_t sized[4], strided[6];
    const int32_t values[] = {1, 2, 3, 4, 5, 6, 7, 8};
    shmem_put32(sized, values, 3, right);
    shmem_iput32(strided, values, 2, 3, 3, right);
    shmem_barrier_all();
    CHECK(memcmp(sized, (int32_t[]){1, 2, 3, 0}, sizeof sized) == 0);
    CHECK(memcmp(strided, (int32_t[]){1, 0, 4, 0, 7, 0}, sizeof strided) == 0);
#if SHMEM_MINOR_VERSION >= 6
    static int32_t blocks[6];
    shmem_ibput32(blocks, values, 3, 2, 2, 2, right);
    shmem_barrier_all();
    CHECK(memcmp(blocks, (int32_t[]){1, 2, 0, 3, 4, 0}, sizeof blocks) == 0);
#endif
}

static char payload[PAYLOAD];
static long flag;

TEST(fence_orders_puts_and_plain_stores_to_one_target)
{
    char sent[PAYLOAD];
    for (long round = 1; round <= ROUNDS; round++) {
        fill_pattern(sent, PAYLOAD, round);
        if (round % 2 || !is_on_my_node(right))
            shmem_putmem_nbi(payload, sent, PAYLOAD, right);
        else
            memcpy(shmem_ptr(payload, right), sent, PAYLOAD);
        shmem_fence();
        shmem_long_atomic_set(&flag, round, right);
        shmem_long_wait_until(&flag, SHMEM_CMP_EQ, round);
        CHECK(has_pattern(payload, PAYLOAD, round));
        shmem_barrier_all();
    }
}

/* The flag goes to a third PE, on another context, so only completion can order the two. */
static void complete_then_tell(void (*complete)(shmem_ctx_t))
{
    char bytes[PAYLOAD];
    int second_left = (left + npes - 1) % npes;
    for (long round = 1; round <= ROUNDS; round++) {
        shmem_ctx_t ctx;
        CHECK(shmem_ctx_create(0, &ctx) == 0);
        fill_pattern(bytes, PAYLOAD, round);
        shmem_ctx_putmem_nbi(ctx, payload, bytes, PAYLOAD, left);
        complete(ctx);
        shmem_long_atomic_set(&flag, round, right);
        shmem_long_wait_until(&flag, SHMEM_CMP_EQ, round);
        memset(bytes, 0, PAYLOAD);
        shmem_getmem(bytes, payload, PAYLOAD, second_left);
        CHECK(has_pattern(bytes, PAYLOAD, round));
        shmem_barrier_all();
        if (complete != shmem_ctx_destroy)
            shmem_ctx_destroy(ctx);
    }
}

TEST(quiet_completes_its_context)
{
    complete_then_tell(shmem_ctx_quiet);
}

TEST(destroying_a_context_completes_it)
{
    complete_then_tell(shmem_ctx_destroy);
}

/* Store buffering: each of a pair writes its word and reads the other's. Unless quiet drains the
 * processor's store buffer, both can read the old value. */
TEST(quiet_keeps_a_later_get_behind_a_put)
{
    enum { TRIALS = 50000 };
    static int words[2][TRIALS];
    static char saw_other[TRIALS], peer_saw[TRIALS];
    const int trials = race_length(TRIALS);
    for (int i = 0; i < trials; i++) {
        if (i % 500 == 0)
            shmem_barrier_all();
        if (me > 1)
            continue;
        shmem_int_p(&words[me][i], 1, 0);
        shmem_quiet();
        saw_other[i] = (char)shmem_int_g(&words[1 - me][i], 0);
    }
    shmem_barrier_all();
    if (me == 1) {
        shmem_getmem(peer_saw, saw_other, TRIALS, 0);
        for (int i = 0; i < trials; i++)
            CHECK(saw_other[i] || peer_saw[i]);
    }
}

TEST(barrier_completes_puts_and_sync_publishes_stores)
{
    char bytes[PAYLOAD];
    for (int round = 0; round < ROUNDS; round++) {
        fill_pattern(bytes, PAYLOAD, round);
        shmem_putmem_nbi(payload, bytes, PAYLOAD, right);
        shmem_barrier_all();
        CHECK(has_pattern(payload, PAYLOAD, round));
        flag = round;
        shmem_sync_all();
        CHECK(shmem_long_g(&flag, right) == round);
    }
}

TEST(contended_atomics_lose_no_update)
{
    const int updates = race_length(20000);
    static long added, swapped, ticket_sum;
    unsigned long *toggled = shmem_calloc(1, sizeof *toggled);
    long tickets = 0, total = (long)npes * updates;
    for (int i = 0; i < updates; i++) {
        tickets += shmem_long_atomic_fetch_inc(&added, 0);
        CHECK((shmem_ulong_atomic_fetch_xor(toggled, 1ul << me, 0) >> me & 1) == (i & 1ul));
        long seen = 0, guess;
        do
            guess = seen;
        while ((seen = shmem_long_atomic_compare_swap(&swapped, guess, guess + 1, 0)) != guess);
    }
    shmem_long_atomic_add(&ticket_sum, tickets, 0);
    shmem_barrier_all();
    if (me == 0)
        CHECK(added == total && swapped == total && ticket_sum == total * (total - 1) / 2);
}

#if HAS_OPEN_MPI_EXTENSIONS
/* The others call only after PE 0's call has returned, so that call cannot wait for them. */
TEST(alltoall_global_nb_returns_at_once_and_counts_deliveries)
{
    const size_t sizes[] = {1, 57, 4097, 300000};
    static long counter;
    char *dest = shmem_malloc(npes * sizes[3]), *source = shmem_malloc(npes * sizes[3]);
    for (long round = 1; round <= (long)COUNT_OF(sizes); round++) {
        size_t size = sizes[round - 1];
        for (int pe = 0; pe < npes; pe++)
            fill_pattern(source + pe * size, size, me * MAX_PES + pe);
        if (me != 0)
            shmem_long_wait_until(&flag, SHMEM_CMP_EQ, round);
        shmemx_alltoall_global_nb(dest, source, size, &counter);
        for (int pe = 1; pe < npes && me == 0; pe++)
            shmem_long_atomic_set(&flag, round, pe);
        shmem_long_wait_until(&counter, SHMEM_CMP_GE, round * npes);
        for (int pe = 0; pe < npes; pe++)
            CHECK(has_pattern(dest + pe * size, size, pe * MAX_PES + me));
        CHECK(counter == round * npes);
        shmem_barrier_all();
    }
}
#endif

#if SHMEM_MINOR_VERSION >= 5
static uint64_t signal_word;

TEST(empty_put_still_delivers_its_signal)
{
    shmem_putmem_signal(NULL, NULL, 0, &signal_word, 5, SHMEM_SIGNAL_SET, right);
    shmem_fence();
    shmem_long_put_signal_nbi(NULL, NULL, 0, &signal_word, 2, SHMEM_SIGNAL_ADD, right);
    shmem_barrier_all();
    CHECK(shmem_signal_fetch(&signal_word) == 7);
}

TEST(signal_proves_its_own_payload)
{
    const size_t size = 256 * KIB;
    char *dest = shmem_malloc(size), *sent = malloc(size);
    for (uint64_t round = 1; round <= ROUNDS; round++) {
        memset(sent, (int)round, size);
        shmem_putmem_signal(dest, sent, size, &signal_word, round, SHMEM_SIGNAL_SET, right);
        shmem_signal_wait_until(&signal_word, SHMEM_CMP_EQ, round);
        CHECK(dest[size - 1] == (char)round && all_bytes_are(dest, size, (int)round));
        shmem_barrier_all();
    }
    free(sent);
}

TEST(contended_signal_adds_lose_no_update)
{
    static int slots[MAX_PES];
    for (int i = 1; i <= 20000; i++)
        shmem_int_put_signal(&slots[me], &i, 1, &signal_word, 1, SHMEM_SIGNAL_ADD, 0);
    shmem_barrier_all();
    CHECK(shmem_signal_fetch(&signal_word) == (me == 0 ? 20000u * npes : 0));
}
#endif

#if SHMEM_MINOR_VERSION >= 6
TEST(invalid_context_and_empty_pe_list_do_nothing)
{
    shmem_team_t team = SHMEM_TEAM_WORLD;
    const int no_such_pe = -5;
    shmem_ctx_fence(SHMEM_CTX_INVALID);
    shmem_ctx_quiet(SHMEM_CTX_INVALID);
    shmem_ctx_session_start(SHMEM_CTX_INVALID, 0, NULL, 0);
    shmem_ctx_destroy(SHMEM_CTX_INVALID);
    shmem_pe_quiet(NULL, 0);
    shmem_ctx_pe_quiet(SHMEM_CTX_DEFAULT, &no_such_pe, 0);
    CHECK(shmem_ctx_get_team(SHMEM_CTX_INVALID, &team) != 0 && team == SHMEM_TEAM_INVALID);
}

TEST(sessions_change_no_result)
{
    shmem_ctx_session_config_t too_few = {.total_ops = 1};
    shmem_ctx_t ctx;
    CHECK(shmem_ctx_create(0, &ctx) == 0);
    shmem_ctx_session_start(ctx, SHMEM_CTX_SESSION_BATCH, &too_few, SHMEM_CTX_SESSION_TOTAL_OPS);
    shmem_ctx_session_start(ctx, 0, NULL, 0);
    for (int i = 0; i < ROUNDS; i++)
        shmem_ctx_long_atomic_inc(ctx, &flag, right);
    shmem_ctx_session_stop(ctx);
    shmem_ctx_session_stop(ctx);
    shmem_ctx_quiet(ctx);
    CHECK(shmem_long_atomic_fetch(&flag, right) == ROUNDS);
}
#endif
