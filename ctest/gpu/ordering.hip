// Litmus tests for each form of fence and quiet, and what sync and barrier each promise.
#include <signal.h>
#include <unistd.h>

#include "harness.hpp"

namespace {

enum Form { FENCE, FENCE_PE, CTX_FENCE, CTX_FENCE_PE, QUIET, CTX_QUIET, PE_QUIET, CTX_PE_QUIET, FORMS };
enum Carrier { VALUES, BLOCK_PUT, ATOMICS, OWN_STORES, CARRIERS };
constexpr int WORDS = 6;

__device__ void order(int form, rocshmem_ctx_t ctx, int pe) {
  switch (form) {
    case FENCE: return rocshmem_fence();
    case FENCE_PE: return rocshmem_fence(pe);
    case CTX_FENCE: return rocshmem_ctx_fence(ctx);
    case CTX_FENCE_PE: return rocshmem_ctx_fence(ctx, pe);
    case QUIET: return rocshmem_quiet();
    case CTX_QUIET: return rocshmem_ctx_quiet(ctx);
    case PE_QUIET: return rocshmem_pe_quiet(&pe, 1);
    default: return rocshmem_ctx_pe_quiet(ctx, &pe, 1);
  }
}

__device__ bool takes_context(int form) {
  return form == CTX_FENCE || form == CTX_FENCE_PE || form == CTX_QUIET || form == CTX_PE_QUIET;
}

// A flag on either side of the data, since a copy may go either way.
struct Channel {
  long flag_below, data[WORDS], flag_above, staged[WORDS], answer;
};

// Block 0 sends to the right and block 1 receives from the left, for each form and carrier in turn.
__global__ void pass_messages(Channel *channel, long options, int rounds) {
  rocshmem_ctx_t made;
  EXPECT(rocshmem_wg_ctx_create(options, &made) == 0);
  for (long round = 1; round <= rounds * FORMS * CARRIERS; ++round) {
    const int form = int(round % FORMS), carrier = int(round / FORMS % CARRIERS);
    const rocshmem_ctx_t ctx = takes_context(form) ? made : ROCSHMEM_CTX_DEFAULT;
    if (carrier == OWN_STORES && takes_context(form) && options == ROCSHMEM_CTX_NOSTORE) continue;
    long *const flag = round / (FORMS * CARRIERS) % 2 ? &channel->flag_below : &channel->flag_above;
    if (blockIdx.x == 1) {
      rocshmem_long_wait_until(flag, ROCSHMEM_CMP_EQ, round);
      for (int at = WORDS - 1; at >= 0; --at) {
        EXPECT((carrier == OWN_STORES ? rocshmem_long_g(channel->staged + at, left()) : channel->data[at]) ==
               round + at);
      }
      rocshmem_long_p(&channel->answer, round, left());
      continue;
    }
    for (int at = 0; at < WORDS; ++at) {
      channel->staged[at] = round + at;
      if (carrier == VALUES) rocshmem_ctx_long_p(ctx, channel->data + at, round + at, right());
      if (carrier == ATOMICS) rocshmem_ctx_long_atomic_set(ctx, channel->data + at, round + at, right());
    }
    if (carrier == BLOCK_PUT) rocshmem_ctx_long_put_nbi(ctx, channel->data, channel->staged, WORDS, right());
    order(form, ctx, right());
    rocshmem_ctx_long_p(ctx, flag, round, right());
    rocshmem_long_wait_until(&channel->answer, ROCSHMEM_CMP_EQ, round);
  }
  rocshmem_wg_ctx_destroy(&made);
}

TEST(a_flag_never_passes_its_data) {
  for (const long options : {long(ROCSHMEM_CTX_ZERO), long(ROC_SHMEM_CTX_NOSTORE)}) {
    RUN(pass_messages, 2, 1, Symmetric<Channel>(1).data, options, race_length(10) + 1);
  }
}

// Each PE tells its left neighbour that data is on its right one, which only completion makes true.
__global__ void tell_a_third(long *words, long options, int rounds) {
  rocshmem_ctx_t ctx;
  EXPECT(rocshmem_wg_ctx_create(options, &ctx) == 0);
  for (long round = 1; round <= 4 * rounds; ++round) {
    const int form = QUIET + int(round % 4);
    rocshmem_ctx_long_p(takes_context(form) ? ctx : ROCSHMEM_CTX_DEFAULT, words, round, right());
    order(form, ctx, right());
    rocshmem_long_p(words + 1, round, left());
    rocshmem_long_wait_until(words + 1, ROCSHMEM_CMP_GE, round);
    EXPECT(rocshmem_long_g(words, (me() + 2) % n_pes()) >= round);
  }
  rocshmem_wg_ctx_destroy(&ctx);
}

TEST(quiet_completes_for_every_observer) {
  for (const long options : {long(ROCSHMEM_CTX_ZERO), long(ROCSHMEM_CTX_NOSTORE)}) {
    RUN(tell_a_third, 1, 1, Symmetric<long>(2).data, options, race_length(40));
  }
}

// With no fence, so that the proxy finds many of them at once.
__global__ void overwrite(uint64_t *words, int rounds) {
  uint64_t *const own = words + 8 * thread();
  for (uint64_t round = 1; round <= uint64_t(rounds); ++round) {
    const uint64_t three[3] = {round, round, round};
    rocshmem_uint64_p(own, round, right());
    rocshmem_uint64_put(own + 1, three, 3, right());
    rocshmem_signal_set(own + 4, round, right());
    if (round % 7 == 0) rocshmem_uint64_atomic_set(own + 5, 0, right());
    rocshmem_uint64_atomic_add(own + 5, 1, right());
  }
  EXPECT(rocshmem_uint64_atomic_fetch_add(own + 5, 0, right()) == uint64_t(rounds % 7 + 1));
  for (int at = 0; at < 5; ++at) EXPECT(rocshmem_uint64_g(own + at, right()) == uint64_t(rounds));
}

TEST(a_threads_operations_on_one_word_keep_their_order) {
  RUN(overwrite, 1, 3, Symmetric<uint64_t>(24).data, 100);
}

constexpr int BULK = 1 << 14;

// A short put, a long one over it, and a flag, each fenced from the last. Odd rounds use a signal instead.
__global__ void pass_long_messages(long *dest, long *source, uint64_t *flags, int rounds) {
  for (long round = 1; round <= rounds; ++round) {
    SHARE(at, BULK) source[at] = round;
    if (thread() == 0) rocshmem_long_p(dest + BULK - 1, -1, right()), rocshmem_fence();
    if (round % 2)
      rocshmem_long_put_signal_nbi_wg(dest, source, BULK, flags, uint64_t(round), ROCSHMEM_SIGNAL_SET,
                                      right());
    if (round % 2 == 0) rocshmem_long_put_nbi_wg(dest, source, BULK, right());
    if (round % 2 == 0 && thread() == 0) rocshmem_fence(), rocshmem_uint64_p(flags, uint64_t(round), right());
    if (thread() == 0) rocshmem_signal_wait_until(flags, ROCSHMEM_CMP_EQ, uint64_t(round));
    __syncthreads();
    SHARE(at, BULK) EXPECT(dest[at] == round);
    rocshmem_barrier_all_wg();
  }
}

TEST(a_flag_never_passes_a_long_put) {
  const Symmetric<long> dest(BULK), source(BULK);
  RUN(pass_long_messages, 1, ODD_BLOCK, dest.data, source.data, Symmetric<uint64_t>(1).data,
      race_length(40) + 6);
}

// The four forms in each scope. After a sync a peer can read this PE's own stores; after a barrier
// it also has this PE's puts.
__global__ void sync_in_every_way(long *own, long *sent, rocshmem_team_t team, int rounds) {
  const rocshmem_ctx_t ctx = ROCSHMEM_CTX_DEFAULT;
  constexpr int WAYS = 15;
  for (int round = 0; round < rounds * WAYS; ++round) {
    const int way = round % WAYS / 3, scope = round % 3;
    SHARE(at, BULK) own[at] = round;
    rocshmem_long_put_nbi_wg(sent, own, BULK, right());
#define IN_SCOPE(NAME, ...)                                   \
  if (scope == 0 && thread() == 5) NAME(__VA_ARGS__);         \
  if (scope == 1 && in_last_wave()) NAME##_wave(__VA_ARGS__); \
  if (scope == 2) NAME##_wg(__VA_ARGS__);                     \
  break
    switch (way) {
      case 0: IN_SCOPE(rocshmem_sync_all, );
      case 1: IN_SCOPE(rocshmem_ctx_sync, ctx, team);
      case 2: IN_SCOPE(rocshmem_barrier_all, );
      case 3: IN_SCOPE(rocshmem_barrier, );
      default: IN_SCOPE(rocshmem_ctx_barrier, ctx, team);
    }
    __syncthreads();
    if (way >= 2) SHARE(at, BULK) EXPECT(sent[at] == round);
    if (thread() == 0) EXPECT(rocshmem_long_g(own + BULK - 1, left()) == round);
    rocshmem_barrier_all_wg();
  }
}

TEST(syncs_and_barriers) {
  const Symmetric<long> own(BULK), sent(BULK);
  const rocshmem_team_t team = split_world(0, 1, n_pes());
  RUN(sync_in_every_way, 1, ODD_BLOCK, own.data, sent.data, team, race_length(3));
  rocshmem_team_destroy(team);
}

__global__ void enter_barrier_late(int *) {
  for (const long long start = clock64(); clock64() - start < 20000000;) continue;
  rocshmem_barrier_all();
}

__global__ void launched_only_once(int *word) { *word = 1; }

// Each of these may wait for the kernel with the driver locked.
TEST(kernels_communicate_while_the_host_is_in_the_driver) {
  const Symmetric<int> word(1);
  void *memory = nullptr;
  HIP(hipMalloc(&memory, 1 << 22));
  START(enter_barrier_late, 1, 1, word.data);
  START(launched_only_once, 1, 1, word.data);
  START(enter_barrier_late, 1, 1, word.data);
  CHECK(download(word.data)[0] == 1);
  START(enter_barrier_late, 1, 1, word.data);
  HIP(hipFree(memory));
}

// Even PEs start with one and odd PEs with the other, in two blocks.
__global__ void barriers_on_world_and_all(int *has_begun) {
  if (int(blockIdx.x) != me() % 2) rocshmem_int_wait_until(has_begun, ROCSHMEM_CMP_EQ, 1);
  if (int(blockIdx.x) == me() % 2) rocshmem_int_p(has_begun, 1, me());
  for (int round = 0; round < 20; ++round) blockIdx.x == 0 ? rocshmem_barrier_all() : rocshmem_barrier();
}

TEST(barrier_all_runs_beside_the_world_teams_barrier) {
  RUN(barriers_on_world_and_all, 2, 1, Symmetric<int>(1).data);
}

constexpr int COPIES = 40;
struct Teams {
  rocshmem_team_t of[COPIES];
};

// On PE 0 each block first waits for the next one's barrier, so every other PE has all 40 open.
__global__ void barriers_in_all_copies(Teams teams, long *words, int rounds) {
  __shared__ rocshmem_ctx_t ctx;
  const int copy = int(blockIdx.x);
  long *const passed = words + COPIES;
  EXPECT(rocshmem_wg_team_create_ctx(teams.of[copy], ROCSHMEM_CTX_WG_PRIVATE, &ctx) == 0);
  if (me() == 0 && copy + 1 < COPIES && thread() == 0)
    rocshmem_long_wait_until(passed + copy + 1, ROCSHMEM_CMP_NE, 0);
  for (long round = 1; round <= rounds; ++round) {
    if (thread() == 1) rocshmem_ctx_long_p(ctx, words + copy, round, right());
    rocshmem_ctx_barrier_wg(ctx, teams.of[copy]);
    EXPECT(words[copy] == round);
    if (thread() == 0) rocshmem_long_p(passed + copy, 1, me());
    rocshmem_ctx_sync_wg(ctx, teams.of[copy]);
  }
  rocshmem_wg_ctx_destroy(&ctx);
}

TEST(forty_teams_are_in_barriers_at_once) {
  Teams teams;
  for (rocshmem_team_t &team : teams.of) team = split_world(0, 1, n_pes());
  rocshmem_team_t one_more = ROCSHMEM_TEAM_WORLD;
  CHECK(rocshmem_team_split_strided(ROCSHMEM_TEAM_WORLD, 0, 1, 1, nullptr, 0, &one_more) != 0);
  CHECK(one_more == ROCSHMEM_TEAM_INVALID);
  RUN(barriers_in_all_copies, COPIES, 64, teams, Symmetric<long>(2 * COPIES).data, race_length(10));
  for (const rocshmem_team_t team : teams.of) rocshmem_team_destroy(team);
}

__global__ void ignore_a_stopped_pe(long *words, rocshmem_team_t pair) {
  const int other = 1 - me();
  rocshmem_long_p(words, 1, 2);
  rocshmem_long_p(words + 1, 1, other);
  rocshmem_fence(other);
  rocshmem_pe_quiet(&other, 1);
  rocshmem_ctx_sync(ROCSHMEM_CTX_DEFAULT, pair);
  EXPECT(words[1] == 1);
}

// For three PEs on three nodes. A put to the stopped one cannot complete.
LONE_TEST(only_the_named_pes_are_waited_for) {
  const Symmetric<long> words(3);
  const rocshmem_team_t pair = split_world(0, 1, 2);
  rocshmem_long_p(words.data + 2, getpid(), me());
  rocshmem_barrier_all();
  const pid_t third = pid_t(rocshmem_long_g(words.data + 2, 2));
  rocshmem_barrier_all();
  if (me() == 2) {
    rocshmem_long_wait_until(words.data, ROCSHMEM_CMP_EQ, 1);
    return;
  }
  // The other one may still need a message of the barrier from the third.
  rocshmem_team_sync(pair);
  CHECK(kill(third, SIGSTOP) == 0);
  usleep(100000);
  START(ignore_a_stopped_pe, 1, 1, words.data, pair);
  await_kernels(__FILE__);
  rocshmem_team_sync(pair);
  CHECK(kill(third, SIGCONT) == 0);
}

}  // namespace
