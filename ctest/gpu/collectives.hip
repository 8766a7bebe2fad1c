// Collectives, teams and contexts in kernels.
#include "expected.hpp"

namespace {

// Counts that take one word of a low-latency exchange, several, and more than it can carry.
__device__ inline int count_for(int step) { return step == 0 ? 1 : step == 1 ? 7 : 1031; }
constexpr int STEPS = 3, ROOM = 1031 * MOST_PES + 1;

template <typename T>
__device__ void prepare(rocshmem_team_t team, T *dest, T *source, int count) {
  __syncthreads();
  SHARE(at, count * rocshmem_team_n_pes(team) + 1)
  dest[at] = T(0), source[at] = term<T>(rocshmem_team_my_pe(team), at);
  __syncthreads();
}

// Each of the four forms in turn, at each count. `after` is what dest[at] must then be.
#define EACH_FORM(NAME, LENGTH, after, ...)                                                            \
  for (int turn = 0; turn < 4 * STEPS; ++turn) {                                                       \
    const int count = count_for(turn / 4), form = turn % 4;                                            \
    prepare(team, dest, source, count);                                                                \
    if (form == 0) rocshmem_##NAME##_wg(team, dest, source, __VA_ARGS__);                              \
    if (form == 1) rocshmem_ctx_##NAME##_wg(ctx, team, dest, source, __VA_ARGS__);                     \
    if (form == 2 && thread() < warpSize) rocshmem_##NAME##_wave(team, dest, source, __VA_ARGS__);     \
    if (form == 3 && in_last_wave()) rocshmem_ctx_##NAME##_wave(ctx, team, dest, source, __VA_ARGS__); \
    __syncthreads();                                                                                   \
    SHARE(at, (LENGTH) + 1) EXPECT(dest[at] == (at < (LENGTH) ? (after) : 0));                         \
  }

#define KERNEL(NAME, T, ...)                                                                       \
  __global__ void NAME(rocshmem_team_t team, T *dest, T *source) {                                 \
    [[maybe_unused]] const int rank = rocshmem_team_my_pe(team), size = rocshmem_team_n_pes(team); \
    const rocshmem_ctx_t ctx = ROCSHMEM_CTX_DEFAULT;                                               \
    __VA_ARGS__                                                                                    \
  }

#define MOVEMENTS(BEFORE, AFTER, T)                                                        \
  EACH_FORM(BEFORE##broadcast##AFTER, count, term<T>(turn % size, at), count, turn % size) \
  EACH_FORM(BEFORE##fcollect##AFTER, count *size, term<T>(at / count, at % count), count)  \
  EACH_FORM(BEFORE##alltoall##AFTER, count *size, term<T>(at / count, rank * count + at % count), count)

#define REDUCTION(NAME, T, OPERATION)                                     \
  EACH_FORM(NAME##_reduce, count, reduced<T>(OPERATION, size, at), count) \
  EACH_FORM(NAME##_reduce_scatter, count, reduced<T>(OPERATION, size, rank * count + at), count)

// Member m sends (m + n) % 3 elements to member n, and the blocks land in reverse order.
#define VARIED(NAME, T)                                                                                \
  size_t counts[MOST_PES], dest_starts[MOST_PES], source_starts[MOST_PES];                             \
  for (int other = 0; other < size; ++other) {                                                         \
    counts[other] = size_t(rank + other) % 3;                                                          \
    source_starts[other] = size_t(5 * other + rank);                                                   \
    dest_starts[other] = size_t(3 * (size - 1 - other));                                               \
  }                                                                                                    \
  prepare(team, dest, source, 7);                                                                      \
  rocshmem_##NAME##_alltoallv_wg(team, dest, counts, dest_starts, source, counts, source_starts);      \
  SHARE(at, 3 * size) {                                                                                \
    const int other = size - 1 - at / 3;                                                               \
    EXPECT(dest[at] == (at % 3 < (rank + other) % 3 ? term<T>(other, 5 * rank + other + at % 3) : 0)); \
  }

#define ARITHMETIC(NAME, T)                                                                  \
  KERNEL(arithmetic_##NAME, T,                                                               \
         MOVEMENTS(NAME##_, , T) VARIED(NAME, T) REDUCTION(NAME##_sum, T, ROCSHMEM_SUM)      \
             REDUCTION(NAME##_prod, T, ROCSHMEM_PROD) REDUCTION(NAME##_max, T, ROCSHMEM_MAX) \
                 REDUCTION(NAME##_min, T, ROCSHMEM_MIN))
#define BITWISE(NAME, T)                                                             \
  KERNEL(bitwise_##NAME, T,                                                          \
         REDUCTION(NAME##_and, T, ROCSHMEM_AND) REDUCTION(NAME##_or, T, ROCSHMEM_OR) \
             REDUCTION(NAME##_xor, T, ROCSHMEM_XOR))
EACH_TYPE(BY_VALUE, ARITHMETIC)
EACH_TYPE(GPU_BITWISE, BITWISE)
KERNEL(move_bytes, uint8_t, MOVEMENTS(, mem, uint8_t))

// A PE outside the team only allocates.
template <typename T>
void run_on(rocshmem_team_t team, void (*kernel)(rocshmem_team_t, T *, T *)) {
  const Symmetric<T> dest(ROOM), source(ROOM);
  CHECK(n_pes() <= MOST_PES);
  if (team != ROCSHMEM_TEAM_INVALID) START(kernel, 1, ODD_BLOCK, team, dest.data, source.data);
  await_kernels(__FILE__);
}

TEST(every_collective) {
#define RUN_ARITHMETIC(NAME, T) run_on(ROCSHMEM_TEAM_WORLD, arithmetic_##NAME);
#define RUN_BITWISE(NAME, T) run_on(ROCSHMEM_TEAM_WORLD, bitwise_##NAME);
  EACH_TYPE(BY_VALUE, RUN_ARITHMETIC)
  EACH_TYPE(GPU_BITWISE, RUN_BITWISE)
}

TEST(collectives_on_any_team) {
  const rocshmem_team_t backwards = split_world(n_pes() - 1, -1, n_pes()),
                        even = split_world(0, 2, (n_pes() + 1) / 2);
  for (const rocshmem_team_t team : {backwards, even, ROCSHMEM_TEAM_SHARED}) {
    run_on(team, move_bytes);
    if (team != ROCSHMEM_TEAM_SHARED) run_on(team, arithmetic_uint64);
  }
  rocshmem_team_destroy(backwards);
  rocshmem_team_destroy(even);
}

__global__ void sum_in_place(double *values, int count) {
  SHARE(at, count) values[at] = term<double>(me(), at);
  EXPECT(rocshmem_ctx_double_sum_reduce_wg(ROCSHMEM_CTX_DEFAULT, ROCSHMEM_TEAM_WORLD, values, values,
                                           count) == 0);
  SHARE(at, count) EXPECT(values[at] == reduced<double>(ROCSHMEM_SUM, n_pes(), at));
}

TEST(reductions_in_place_by_the_largest_block) {
  const Symmetric<double> values(40001);
  for (const int count : {0, 1, 128, 129, 40001}) RUN(sum_in_place, 1, 1024, values.data, count);
}

__global__ void sum_and_broadcast(float *dest, float *source, int count) {
  prepare(ROCSHMEM_TEAM_WORLD, dest, source, count / n_pes() + 1);
  rocshmem_float_sum_reduce_wg(ROCSHMEM_TEAM_WORLD, dest, source, count);
  SHARE(at, count + 1) EXPECT(dest[at] == (at < count ? reduced<float>(ROCSHMEM_SUM, n_pes(), at) : 0));
  __syncthreads();
  rocshmem_float_broadcast_wg(ROCSHMEM_TEAM_WORLD, dest, source, count, n_pes() - 1);
  SHARE(at, count + 1) EXPECT(dest[at] == (at < count ? term<float>(n_pes() - 1, at) : 0));
}

// On either side of the most that one exchange carries, and long with and without a remainder.
TEST(long_collectives_by_a_block) {
  const int most = 256, even = 4 * n_pes() * (9000 / n_pes());
  const Symmetric<float> dest(even + 32), source(even + 32);
  for (const int count : {most, most + 1, even, even + 3}) {
    for (const int skew : {0, 1}) RUN(sum_and_broadcast, 1, ODD_BLOCK, dest.data + skew, source.data, count);
  }
}

// The count of exchanges is moved to where its tag wraps, so that an early long message could pass for new.
__global__ void wrap_the_tags(rocshmem_team_t team, long *values) {
  for (long round = 0; round < 6; ++round) {
    const int count = round == 0 || round >= 3 ? 32 : 1;
    if (me() == 0 && round >= 3)
      for (const long long start = clock64(); clock64() - start < 2000000;) continue;
    SHARE(at, count) values[at] = round;
    rocshmem_long_sum_reduce_wg(team, values, values, count);
    SHARE(at, count) EXPECT(values[at] == round * n_pes());
    if (round == 1 && thread() == 0)
      rushmem::device::view_of({}, team).arena->team.exchanges = (1ull << 32) - 2;
  }
}

TEST(short_collectives_outlast_their_tags) {
  const rocshmem_team_t team = split_world(0, 1, n_pes());
  RUN(wrap_the_tags, 1, 64, team, Symmetric<long>(32).data);
  rocshmem_team_destroy(team);
}

// `pes` lists the team's members, as the host translates them.
__global__ void use_team(rocshmem_team_t team, int rank, int size, int *pes) {
  rocshmem_ctx_t ctx, other;
  rocshmem_wg_init();
  EXPECT(rocshmem_team_my_pe(team) == rank && rocshmem_team_n_pes(team) == size);
  EXPECT(rocshmem_team_translate_pe(ROCSHMEM_TEAM_WORLD, me(), team) == rank);
  EXPECT(rocshmem_team_translate_pe(team, size, ROCSHMEM_TEAM_WORLD) == -1);
  if (rocshmem_wg_team_create_ctx(team, 0, &ctx) != 0) {
    EXPECT(rank == -1 && ctx == ROCSHMEM_CTX_INVALID);
    return;
  }
  EXPECT(rocshmem_wg_ctx_create(&other) == 0 && other != ctx && other != ROCSHMEM_CTX_DEFAULT);
  EXPECT(rocshmem_ctx_my_pe(ctx) == rank && rocshmem_ctx_n_pes(ctx) == size);
  EXPECT(rocshmem_ctx_my_pe(other) == me() && rocshmem_ctx_n_pes(other) == n_pes());
  SHARE(member, size) {
    EXPECT(rocshmem_team_translate_pe(team, member, ROCSHMEM_TEAM_WORLD) == pes[member]);
    EXPECT(rocshmem_ctx_int_g(ctx, pes + MOST_PES, member) == pes[member]);
  }
  rocshmem_wg_ctx_destroy(&other);
  rocshmem_wg_ctx_destroy(&ctx);
  rocshmem_wg_finalize();
}

TEST(teams_number_pes_alike_on_the_host_and_in_kernels) {
  const Symmetric<int> pes(MOST_PES + 1);
  rocshmem_team_t row, column, nested;
  CHECK(rocshmem_team_split_2d(ROCSHMEM_TEAM_WORLD, 2, nullptr, 0, &row, nullptr, 0, &column) == 0);
  CHECK(rocshmem_team_my_pe(row) == me() % 2 && rocshmem_team_my_pe(column) == me() / 2);
  const int on_node = rocshmem_team_n_pes(ROCSHMEM_TEAM_SHARED);
  CHECK(rocshmem_team_split_strided(ROCSHMEM_TEAM_SHARED, on_node - 1, -1, on_node, nullptr, 0, &nested) ==
        0);
  const rocshmem_team_t last = split_world(n_pes() - 1, 1, 1);
  rocshmem_int_p(pes.data + MOST_PES, me(), me());
  for (const rocshmem_team_t team : {ROCSHMEM_TEAM_WORLD, ROCSHMEM_TEAM_SHARED, row, column, nested, last}) {
    const int size = rocshmem_team_n_pes(team);
    for (int member = 0; member < size; ++member) {
      rocshmem_int_p(pes.data + member, rocshmem_team_translate_pe(team, member, ROCSHMEM_TEAM_WORLD), me());
    }
    rocshmem_barrier_all();
    RUN(use_team, 1, ODD_BLOCK, team, rocshmem_team_my_pe(team), size, pes.data);
  }
  for (const rocshmem_team_t team : {row, column, nested, last}) rocshmem_team_destroy(team);
}

__global__ void meet_once(rocshmem_team_t team, long *word, long round) {
  rocshmem_long_p(word, round, right());
  rocshmem_ctx_barrier(ROCSHMEM_CTX_DEFAULT, team);
  EXPECT(*word == round);
}

TEST(a_destroyed_teams_place_is_as_new) {
  const Symmetric<long> word(1);
  for (long round = 1; round <= 45; ++round) {
    const rocshmem_team_t team = split_world(0, 1, n_pes());
    RUN(meet_once, 1, 1, team, word.data, round);
    rocshmem_team_destroy(team);
  }
}

}  // namespace
