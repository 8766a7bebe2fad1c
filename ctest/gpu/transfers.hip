// Puts, gets, signals and waits, in every form and type.
#include "harness.hpp"

namespace {

constexpr int COUNT = 45, FORMS = 12;

// The routine in each scope, with and without a context. Its arguments may use `row`.
#define EACH_SCOPE(NAME, ...)                                       \
  if (thread() == 3) rocshmem_##NAME(__VA_ARGS__);                  \
  ++row;                                                            \
  if (thread() == 4) rocshmem_ctx_##NAME(ctx, __VA_ARGS__);         \
  ++row;                                                            \
  if (thread() < warpSize) rocshmem_##NAME##_wave(__VA_ARGS__);     \
  ++row;                                                            \
  if (in_last_wave()) rocshmem_ctx_##NAME##_wave(ctx, __VA_ARGS__); \
  ++row;                                                            \
  rocshmem_##NAME##_wg(__VA_ARGS__);                                \
  ++row;                                                            \
  rocshmem_ctx_##NAME##_wg(ctx, __VA_ARGS__);                       \
  ++row;

// Each row ends with an element that nothing may write.
template <typename T>
struct Rows {
  T source[COUNT], put[FORMS][COUNT + 1], signalled[FORMS][COUNT + 1], got[FORMS][COUNT + 1];
  uint64_t signals[FORMS];
};

template <typename T>
__device__ void expect_rows(const T (*rows)[COUNT + 1], int pe) {
  SHARE(at, FORMS * (COUNT + 1)) {
    const int index = at % (COUNT + 1);
    EXPECT(rows[at / (COUNT + 1)][index] == (index < COUNT ? sample<T>(pe, index) : T(0)));
  }
}

#define TRANSFERS(KERNEL, PUT, GET, T)                                                                    \
  __global__ void KERNEL(Rows<T> *rows) {                                                                 \
    __shared__ rocshmem_ctx_t ctx;                                                                        \
    EXPECT(rocshmem_wg_ctx_create(0, &ctx) == 0);                                                         \
    SHARE(at, COUNT) rows->source[at] = sample<T>(me(), at);                                              \
    rocshmem_barrier_all_wg();                                                                            \
    int row = 0;                                                                                          \
    EACH_SCOPE(PUT##_signal, rows->signalled[row], rows->source, COUNT, rows->signals + row, 7,           \
               ROCSHMEM_SIGNAL_SET, right())                                                              \
    EACH_SCOPE(PUT##_signal_nbi, rows->signalled[row], rows->source, COUNT, rows->signals + row, 7,       \
               ROCSHMEM_SIGNAL_ADD, right())                                                              \
    SHARE(form, FORMS) EXPECT(rocshmem_signal_wait_until(rows->signals + form, ROCSHMEM_CMP_NE, 0) == 7); \
    __syncthreads();                                                                                      \
    expect_rows(rows->signalled, left());                                                                 \
    row = 0;                                                                                              \
    EACH_SCOPE(PUT, rows->put[row], rows->source, COUNT, right())                                         \
    EACH_SCOPE(PUT##_nbi, rows->put[row], rows->source, COUNT, right())                                   \
    row = 0;                                                                                              \
    EACH_SCOPE(GET, rows->got[row], rows->source, COUNT, right())                                         \
    EXPECT(rows->got[row - 1][COUNT - 1] == sample<T>(right(), COUNT - 1));                               \
    EACH_SCOPE(GET##_nbi, rows->got[row], rows->source, COUNT, right())                                   \
    rocshmem_wg_ctx_destroy(&ctx);                                                                        \
    expect_rows(rows->got, right());                                                                      \
    rocshmem_barrier_all_wg();                                                                            \
    expect_rows(rows->put, left());                                                                       \
  }
#define TYPED_TRANSFERS(NAME, T) TRANSFERS(transfer_##NAME, NAME##_put, NAME##_get, T)
EACH_TYPE(BY_VALUE, TYPED_TRANSFERS)
TRANSFERS(transfer_mem, putmem, getmem, uint8_t)

TEST(every_transfer) {
#define RUN_TRANSFERS(NAME, T) RUN(transfer_##NAME, 1, ODD_BLOCK, Symmetric<Rows<T>>(1).data);
  EACH_TYPE(BY_VALUE, RUN_TRANSFERS)
  RUN_TRANSFERS(mem, uint8_t)
}

// One thread. The variables start as zeros, and the left PE sets two of them.
#define VALUES_AND_WAITS(NAME, T)                                                                           \
  __global__ void values_##NAME(T *vars) {                                                                  \
    using Type = T;                                                                                         \
    const T big = sample<T>(1, 1) == Type(0) ? Type(1) : sample<T>(1, 1),                                   \
            wanted[4] = {Type(1), Type(5), big, Type(1)};                                                   \
    const int only_set[4] = {1, 0, 0, 1}, not_second[4] = {0, 1, 0, 0}, none[4] = {1, 1, 1, 1};             \
    size_t found[4] = {};                                                                                   \
    rocshmem_##NAME##_p(vars + 1, Type(5), right());                                                        \
    rocshmem_ctx_##NAME##_p(ROCSHMEM_CTX_DEFAULT, vars + 2, big, right());                                  \
    rocshmem_##NAME##_wait_until(vars + 1, ROCSHMEM_CMP_GT, Type(4));                                       \
    rocshmem_##NAME##_wait_until_all(vars, 4, only_set, ROCSHMEM_CMP_NE, Type(0));                          \
    EXPECT(vars[2] == big);                                                                                 \
    rocshmem_##NAME##_wait_until_all_vector(vars, 4, only_set, ROCSHMEM_CMP_EQ, wanted);                    \
    EXPECT(rocshmem_##NAME##_wait_until_any(vars, 4, not_second, ROCSHMEM_CMP_NE, Type(0)) == 2);           \
    EXPECT(rocshmem_##NAME##_wait_until_any_vector(vars, 4, not_second, ROCSHMEM_CMP_EQ, wanted) == 2);     \
    EXPECT(rocshmem_##NAME##_wait_until_any(vars, 4, none, ROCSHMEM_CMP_EQ, Type(0)) == SIZE_MAX);          \
    EXPECT(rocshmem_##NAME##_wait_until_some(vars, 4, found, nullptr, ROCSHMEM_CMP_EQ, Type(0)) == 2);      \
    EXPECT(found[0] == 0 && found[1] == 3);                                                                 \
    EXPECT(rocshmem_##NAME##_wait_until_some_vector(vars, 4, found, not_second, ROCSHMEM_CMP_EQ, wanted) == \
           1);                                                                                              \
    EXPECT(found[0] == 2 &&                                                                                 \
           rocshmem_##NAME##_wait_until_some(vars, 0, found, nullptr, ROCSHMEM_CMP_EQ, Type(0)) == 0);      \
    /* A bit for each comparison, from EQ to LE, of 5 with 4, 5 and 6. */                                   \
    const int truths[3] = {0b001110, 0b101001, 0b110010};                                                   \
    for (int at = 0; at < 18; ++at) {                                                                       \
      EXPECT(rocshmem_##NAME##_test(vars + 1, at % 6, Type(4 + at / 6)) == (truths[at / 6] >> at % 6 & 1)); \
    }                                                                                                       \
    EXPECT(rocshmem_##NAME##_test(vars + 1, ROCSHMEM_CMP_GT, Type(-1)) == std::is_signed<T>::value);        \
    rocshmem_barrier_all();                                                                                 \
    EXPECT(rocshmem_##NAME##_g(vars + 2, left()) == big);                                                   \
    EXPECT(rocshmem_ctx_##NAME##_g(ROCSHMEM_CTX_DEFAULT, vars + 1, left()) == Type(5));                     \
  }
EACH_TYPE(BY_VALUE, VALUES_AND_WAITS)

TEST(every_value_and_wait) {
#define RUN_VALUES(NAME, T) RUN(values_##NAME, 1, 1, Symmetric<T>(4).data);
  EACH_TYPE(BY_VALUE, RUN_VALUES)
}

constexpr int LONGEST = 2100;

__device__ void expect_span(const uint8_t *buffer, int start, int length, int pe, int from) {
  SHARE(at, start + length + 20) {
    EXPECT(buffer[at] == (at >= start && at < start + length ? sample<uint8_t>(pe, at - start + from) : 0));
  }
  __syncthreads();
}

// `local` is in the heap, in other GPU memory, or null for the block's shared memory.
__global__ void move_spans(uint8_t *source, uint8_t *dest, uint8_t *local, int rounds) {
  __shared__ uint8_t shared[LONGEST + 64];
  local = local ? local : shared;
  SHARE(at, LONGEST + 64) source[at] = sample<uint8_t>(me(), at);
  for (int round = 0; round < rounds; ++round) {
    const auto pick = [=](int salt, unsigned count) { return int(sample<unsigned>(salt, round) % count); };
    const int unit = 1 << pick(0, 5), from = pick(1, 32) / unit * unit, to = pick(2, 32) / unit * unit;
    const int length = round < 10 ? round : pick(3, round % 2 ? 80 : LONGEST);
    SHARE(at, LONGEST + 64) dest[at] = local[at] = 0;
    rocshmem_barrier_all_wg();
#define IN_SOME_SCOPE(NAME, ...)                                  \
  if (round % 3 == 0 && thread() == 9) NAME(__VA_ARGS__);         \
  if (round % 3 == 1 && in_last_wave()) NAME##_wave(__VA_ARGS__); \
  if (round % 3 == 2) NAME##_wg(__VA_ARGS__);                     \
  __syncthreads()
    IN_SOME_SCOPE(rocshmem_getmem, local + to, source + from, size_t(length), left());
    expect_span(local, to, length, left(), from);
    IN_SOME_SCOPE(rocshmem_putmem, dest + from, local + to, size_t(length), left());
    SHARE(at, LONGEST + 64) local[at] = 0xff;
    rocshmem_barrier_all_wg();
    expect_span(dest, from, length, me(), from);
  }
}

TEST(any_alignment_and_any_local_memory) {
  const Symmetric<uint8_t> source(LONGEST + 64), dest(LONGEST + 64), local(LONGEST + 64);
  void *plain = nullptr;
  HIP(hipMalloc(&plain, LONGEST + 64));
  for (void *memory : {static_cast<void *>(local.data), plain, static_cast<void *>(nullptr)}) {
    RUN(move_spans, 1, ODD_BLOCK, source.data, dest.data, static_cast<uint8_t *>(memory), race_length(180));
  }
  HIP(hipFree(plain));
}

__global__ void move_much(uint64_t *source, uint64_t *dest, int count) {
  SHARE(at, count) source[at] = sample<uint64_t>(me(), at);
  rocshmem_uint64_put_nbi_wg(dest, source, size_t(count), right());
  rocshmem_barrier_all_wg();
  SHARE(at, count) EXPECT(dest[at] == sample<uint64_t>(left(), at));
  rocshmem_uint64_get_wg(source, dest, size_t(count), left());
  SHARE(at, count) EXPECT(source[at] == sample<uint64_t>((left() + n_pes() - 1) % n_pes(), at));
}

// More than the proxy keeps on the network at once.
TEST(long_transfers_by_the_largest_block) {
  constexpr int WORDS = (18 << 17) + 3;
  const Symmetric<uint64_t> source(WORDS), dest(WORDS);
  RUN(move_much, 1, 1024, source.data, dest.data, WORDS);
}

// Every wave has its own part of `outside`, and uses it again as soon as its put has returned.
__global__ void bounce(uint8_t *dest, uint8_t *outside, int bytes) {
  const int lane = thread() % warpSize, first = grid_thread() / warpSize * bytes;
  for (int at = lane; at < bytes; at += warpSize) outside[first + at] = sample<uint8_t>(me(), first + at);
  rocshmem_putmem_wave(dest + first + 3, outside + first, size_t(bytes), right());
  for (int at = lane; at < bytes; at += warpSize) outside[first + at] = 0;
  rocshmem_quiet();
  rocshmem_getmem_wave(outside + first, dest + first + 3, size_t(bytes), right());
  for (int at = lane; at < bytes; at += warpSize)
    EXPECT(outside[first + at] == sample<uint8_t>(me(), first + at));
}

// More waves than there are large bounce buffers, and then transfers of several pieces.
TEST(long_transfers_from_outside_the_heap) {
  constexpr int BYTES = 4 << 20;
  const Symmetric<uint8_t> dest(BYTES);
  void *outside = nullptr;
  HIP(hipMalloc(&outside, BYTES));
  RUN(bounce, 40, 128, dest.data, static_cast<uint8_t *>(outside), 17001);
  RUN(bounce, 1, 64, dest.data, static_cast<uint8_t *>(outside), 600001);
  HIP(hipFree(outside));
}

__global__ void use_signals(uint64_t *signals) {
  constexpr uint64_t WIDE = 0x8000000100000002;
  if (thread() == 0) {
    rocshmem_signal_set(signals, WIDE, right());
    rocshmem_ctx_signal_set(ROCSHMEM_CTX_DEFAULT, signals + 1, 3, right());
  }
  rocshmem_signal_add(signals + 2, 1, right());
  rocshmem_ctx_signal_add(ROCSHMEM_CTX_DEFAULT, signals + 2, 1ull << 32, right());
  rocshmem_barrier_all_wg();
  EXPECT(rocshmem_signal_fetch(signals + 1) == 3);
  EXPECT(rocshmem_signal_fetch_wave(signals) == WIDE);
  EXPECT(rocshmem_signal_fetch_wg(signals + 2) == uint64_t(threads()) * 0x100000001);
  bool was_chosen[2] = {};
  while (thread() == 0 && !(was_chosen[0] && was_chosen[1])) {
    was_chosen[rocshmem_uint64_wait_until_any(signals, 2, nullptr, ROCSHMEM_CMP_NE, 0)] = true;
  }
}

TEST(signals) { RUN(use_signals, 1, ODD_BLOCK, Symmetric<uint64_t>(3).data); }

__global__ void use_pointers(int *slots, int *reached) {
  int local = 0, level = -1;
  for (int pe = 0; pe < n_pes(); ++pe) {
    int *const slot = static_cast<int *>(rocshmem_ptr(slots + me(), pe));
    slot ? void(*slot = me() + 1) : rocshmem_int_p(slots + me(), me() + 1, pe);
    reached[pe] = slot != nullptr;
  }
  rocshmem_barrier_all();
  for (int pe = 0; pe < n_pes(); ++pe) EXPECT(slots[pe] == pe + 1);
  EXPECT(rocshmem_ptr(slots, me()) == slots);
  EXPECT(!rocshmem_ptr(&local, me()) && !rocshmem_ptr(slots, n_pes()) && !rocshmem_ptr(slots, -1));
  rocshmem_query_thread(&level);
  EXPECT(level == ROCSHMEM_THREAD_MULTIPLE);
}

TEST(pointers_reach_exactly_the_direct_pes) {
  const Symmetric<int> slots{size_t(n_pes())}, reached{size_t(n_pes())};
  RUN(use_pointers, 1, 1, slots.data, reached.data);
  const char *const backend = getenv("ROCSHMEM_BACKEND");
  const bool is_forced = backend && backend[0] == 'r';
  const std::vector<int> in_kernel = download(reached.data, size_t(n_pes()));
  for (int pe = 0; pe < n_pes(); ++pe) {
    const bool is_on_node = rocshmem_team_translate_pe(ROCSHMEM_TEAM_WORLD, pe, ROCSHMEM_TEAM_SHARED) >= 0;
    const bool is_direct = pe == me() || (is_on_node && !is_forced);
    CHECK(in_kernel[size_t(pe)] == is_direct && (rocshmem_ptr(slots.data, pe) != nullptr) == is_direct);
  }
  const bool is_one_node = rocshmem_team_n_pes(ROCSHMEM_TEAM_SHARED) == n_pes();
  CHECK(rocshmem_query_backend_type() == (is_one_node && !is_forced ? IPC_BACKEND : RO_BACKEND));
}

__global__ void flood(long *slots, int puts) {
  for (int put = 0; put < puts; ++put) {
    const int at = put * int(gridDim.x) * threads() + grid_thread();
    rocshmem_long_p(slots + at, sample<long>(me(), at), right());
  }
}

// Many times what the queue to the proxy holds. The host's barrier completes them.
TEST(a_hundred_thousand_threads_post_at_once) {
  constexpr int BLOCKS = 100, PUTS = 2, SLOTS = BLOCKS * 1024 * PUTS;
  const Symmetric<long> slots(SLOTS);
  RUN(flood, BLOCKS, 1024, slots.data, PUTS);
  const std::vector<long> arrived = download(slots.data, SLOTS);
  for (int at = 0; at < SLOTS; ++at) CHECK(arrived[size_t(at)] == sample<long>(left(), at));
}

}  // namespace
