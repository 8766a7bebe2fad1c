// The host's calls on GPU memory, directly and on streams, and OpenSHMEM's beside them.
#include <rocshmem/rocshmem.h>
#include <shmemx.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <cstring>

#include "expected.hpp"

namespace {

constexpr int COUNT = 5;

template <typename T>
std::vector<T> terms(int rank, size_t count = COUNT) {
  std::vector<T> values(count);
  for (size_t at = 0; at < count; ++at) values[at] = term<T>(rank, int(at));
  return values;
}

// Leaves this PE's terms in `source`, and zeros in `dest`, on every PE.
template <typename T>
struct Pair {
  const size_t count;
  const Symmetric<T> dest_block{count}, source_block{count};
  T *const dest = dest_block.data, *const source = source_block.data;

  explicit Pair(size_t count = COUNT) : count(count) {
    rocshmem_putmem(source, terms<T>(me(), count).data(), count * sizeof(T), me());
    rocshmem_barrier_all();
  }

  void expect(const std::vector<T> &values) const {
    HIP(hipDeviceSynchronize());
    rocshmem_barrier_all();
    CHECK(download(dest, count) == values);
    rocshmem_putmem(dest, std::vector<T>(count).data(), count * sizeof(T), me());
    rocshmem_sync_all();
  }

  void expect(ROCSHMEM_OP operation) const {
    std::vector<T> values(count);
    for (size_t at = 0; at < count; ++at) values[at] = reduced<T>(operation, n_pes(), int(at));
    expect(values);
  }
};

#define BOTH_FORMS(NAME, expected, ...)                \
  rocshmem_##NAME(__VA_ARGS__), pair.expect(expected); \
  rocshmem_ctx_##NAME(ctx, __VA_ARGS__), pair.expect(expected);

#define TRANSFERS(PUT, GET, T)                                                              \
  BOTH_FORMS(PUT, terms<T>(left()), pair.dest, pair.source, COUNT, right())                 \
  BOTH_FORMS(PUT##_nbi, terms<T>(left()), pair.dest, terms<T>(me()).data(), COUNT, right()) \
  BOTH_FORMS(GET, terms<T>(right()), pair.dest, pair.source, COUNT, right())                \
  BOTH_FORMS(GET##_nbi, terms<T>(right()), pair.dest, pair.source, COUNT, right())

#define REDUCTION(NAME, OPERATION)                                                         \
  BOTH_FORMS(NAME##_reduce, OPERATION, ROCSHMEM_TEAM_WORLD, pair.dest, pair.source, COUNT) \
  BOTH_FORMS(NAME##_reduce_on_stream, OPERATION, ROCSHMEM_TEAM_WORLD, pair.dest, pair.source, COUNT, 0)

#define TYPED_CALLS(NAME, T)                                                                                \
  void call_for_##NAME(rocshmem_ctx_t ctx, long *sync) {                                                    \
    const Pair<T> pair;                                                                                     \
    const int root = n_pes() - 1, excluded[COUNT] = {1, 0, 0, 1, 1};                                        \
    const std::vector<T> but_on_root = me() == root ? std::vector<T>(COUNT) : terms<T>(root),               \
                         wanted{9, 5, 6, 9, 9};                                                             \
    size_t found[COUNT];                                                                                    \
    TRANSFERS(NAME##_put, NAME##_get, T)                                                                    \
    BOTH_FORMS(NAME##_broadcast, terms<T>(root), ROCSHMEM_TEAM_WORLD, pair.dest, pair.source, COUNT, root)  \
    BOTH_FORMS(NAME##_broadcast_on_set, but_on_root, pair.dest, pair.source, COUNT, root, 0, 0, n_pes(),    \
               sync)                                                                                        \
    REDUCTION(NAME##_sum, ROCSHMEM_SUM)                                                                     \
    REDUCTION(NAME##_prod, ROCSHMEM_PROD)                                                                   \
    REDUCTION(NAME##_max, ROCSHMEM_MAX)                                                                     \
    REDUCTION(NAME##_min, ROCSHMEM_MIN)                                                                     \
    CHECK(rocshmem_##NAME##_g(pair.source + 1, left()) == term<T>(left(), 1));                              \
    CHECK(rocshmem_ctx_##NAME##_g(ctx, pair.source + 2, left()) == term<T>(left(), 2));                     \
    rocshmem_##NAME##_p(pair.dest + 1, 5, right());                                                         \
    rocshmem_ctx_##NAME##_p(ctx, pair.dest + 2, 6, right());                                                \
    rocshmem_##NAME##_wait_until(pair.dest + 1, ROCSHMEM_CMP_GE, 5);                                        \
    rocshmem_##NAME##_wait_until_all(pair.dest, COUNT, excluded, ROCSHMEM_CMP_GT, 4);                       \
    CHECK(rocshmem_##NAME##_test(pair.dest + 2, ROCSHMEM_CMP_EQ, 6));                                       \
    CHECK(!rocshmem_##NAME##_test(pair.dest + 2, ROCSHMEM_CMP_LE, 5));                                      \
    rocshmem_##NAME##_wait_until_all_vector(pair.dest, COUNT, excluded, ROCSHMEM_CMP_EQ, wanted.data());    \
    CHECK(rocshmem_##NAME##_wait_until_any(pair.dest, COUNT, excluded, ROCSHMEM_CMP_LT, 6) == 1);           \
    CHECK(rocshmem_##NAME##_wait_until_any_vector(pair.dest, 2, nullptr, ROCSHMEM_CMP_EQ, wanted.data()) == \
          1);                                                                                               \
    CHECK(rocshmem_##NAME##_wait_until_some(pair.dest, COUNT, found, excluded, ROCSHMEM_CMP_NE, 5) == 1 &&  \
          found[0] == 2);                                                                                   \
    CHECK(rocshmem_##NAME##_wait_until_some_vector(pair.dest, COUNT, found, nullptr, ROCSHMEM_CMP_EQ,       \
                                                   wanted.data()) == 2);                                    \
  }
#define BITWISE_CALLS(NAME, T)                       \
  void call_bitwise_for_##NAME(rocshmem_ctx_t ctx) { \
    const Pair<T> pair;                              \
    REDUCTION(NAME##_and, ROCSHMEM_AND)              \
    REDUCTION(NAME##_or, ROCSHMEM_OR)                \
    REDUCTION(NAME##_xor, ROCSHMEM_XOR)              \
  }
EACH_TYPE(BY_VALUE, TYPED_CALLS)
EACH_TYPE(GPU_BITWISE, BITWISE_CALLS)

TEST(every_typed_host_call) {
  const Symmetric<long> sync(ROCSHMEM_BCAST_SYNC_SIZE);
  rocshmem_ctx_t ctx;
  CHECK(rocshmem_ctx_create(0, &ctx) == 0 && ctx != ROCSHMEM_CTX_DEFAULT);
  CHECK(rocshmem_ctx_my_pe(ctx) == me() && rocshmem_ctx_n_pes(ctx) == n_pes());
#define CALL_TYPED(NAME, T) call_for_##NAME(ctx, sync.data);
#define CALL_BITWISE(NAME, T) call_bitwise_for_##NAME(ctx);
  EACH_TYPE(BY_VALUE, CALL_TYPED)
  EACH_TYPE(GPU_BITWISE, CALL_BITWISE)
  const Pair<uint8_t> pair;
  TRANSFERS(putmem, getmem, uint8_t)
  rocshmem_ctx_uint8_broadcast(ctx, pair.dest, pair.source, COUNT, 0, 0, 0, n_pes(), sync.data);
  pair.expect(me() == 0 ? std::vector<uint8_t>(COUNT) : terms<uint8_t>(0));
  rocshmem_ctx_fence(ctx);
  rocshmem_ctx_quiet(ctx);
  rocshmem_ctx_destroy(ctx);
}

constexpr size_t LONG = 700001;

TEST(long_host_transfers_and_reductions) {
  const Pair<int> pair(LONG);
  std::vector<int> got(LONG);
  rocshmem_int_put(pair.dest, pair.source, LONG, right());
  pair.expect(terms<int>(left(), LONG));
  rocshmem_int_get(got.data(), pair.source, LONG, right());
  CHECK(got == terms<int>(right(), LONG));
  rocshmem_int_sum_reduce(ROCSHMEM_TEAM_WORLD, pair.dest, pair.source, int(LONG));
  pair.expect(ROCSHMEM_SUM);
}

__global__ void expect_terms(const int *values, int count, int rank) {
  SHARE(at, count) EXPECT(values[at] == term<int>(rank, at));
}

__global__ void put_late(int *dest, int value) {
  for (const long long start = clock64(); clock64() - start < 3000000 * (me() % 2);) continue;
  rocshmem_int_p(dest, value, right());
}

// Nothing but the stream orders these.
TEST(calls_on_a_stream) {
  const Pair<int> pair(LONG);
  const Symmetric<uint64_t> signal(1);
  const rocshmem_team_t team = split_world(0, 1, n_pes());
  hipStream_t stream;
  HIP(hipStreamCreateWithFlags(&stream, hipStreamNonBlocking));
  const auto expect = [&](const int *values, int count, int rank) {
    hipLaunchKernelGGL(expect_terms, dim3(1), dim3(256), 0, stream, values, count, rank);
    rocshmem_barrier_all_on_stream(stream);
  };
  rocshmem_putmem_signal_on_stream(pair.dest, pair.source, LONG * sizeof(int), signal.data, 3,
                                   ROCSHMEM_SIGNAL_ADD, right(), stream);
  rocshmem_signal_wait_until_on_stream(signal.data, ROCSHMEM_CMP_GE, 3, stream);
  expect(pair.dest, LONG, left());
  rocshmem_getmem_on_stream(pair.dest, pair.source, LONG * sizeof(int), right(), stream);
  expect(pair.dest, LONG, right());
  rocshmem_putmem_on_stream(pair.dest, pair.source, 9 * sizeof(int), right(), stream);
  rocshmem_sync_all_on_stream(stream);
  expect(pair.dest, 9, left());
  rocshmem_broadcastmem_on_stream(team, pair.dest, pair.source, 999 * sizeof(int), n_pes() - 1, stream);
  expect(pair.dest, 999, n_pes() - 1);
  hipLaunchKernelGGL(put_late, dim3(1), dim3(1), 0, stream, pair.dest, term<int>(77, 0));
  rocshmem_barrier_on_stream(team, stream);
  expect(pair.dest, 1, 77);
  hipLaunchKernelGGL(put_late, dim3(1), dim3(1), 0, stream, pair.dest, term<int>(78, 0));
  rocshmem_quiet_on_stream(stream);
  rocshmem_team_sync_on_stream(team, stream);
  expect(pair.dest, 1, 78);
  rocshmem_barrier_on_stream(ROCSHMEM_TEAM_INVALID, stream);
  rocshmem_alltoallmem_on_stream(team, pair.dest, pair.source, 100 * sizeof(int), stream);
  await_kernels(__FILE__);
  const std::vector<int> blocks = download(pair.dest, 100 * size_t(n_pes()));
  for (int at = 0; at < 100 * n_pes(); ++at)
    CHECK(blocks[size_t(at)] == term<int>(at / 100, 100 * me() + at % 100));
  HIP(hipStreamDestroy(stream));
  rocshmem_team_sync(team);
  rocshmem_team_destroy(team);
}

// Sizes that take one block, one launch of several, and a launch between two syncs.
TEST(collectives_on_a_stream_use_the_grid) {
  for (const int count : {1001, 50001, 300001}) {
    const size_t each = size_t(count), all = each * size_t(n_pes());
    const Pair<int> pair(all + 1);
    const int *const source = pair.source;
    std::vector<int> expected(all + 1);
    const auto expect = [&](size_t items, auto value) {
      for (size_t at = 0; at < items; ++at) expected[at] = value(int(at));
      CHECK(download(pair.dest, all + 1) == expected);
      rocshmem_barrier_all();
    };
    rocshmem_broadcastmem_on_stream(ROCSHMEM_TEAM_WORLD, pair.dest, source + 1, each * sizeof(int),
                                    n_pes() - 1, nullptr);
    expect(each, [](int at) { return term<int>(n_pes() - 1, at + 1); });
    rocshmem_int_max_reduce_on_stream(ROCSHMEM_TEAM_WORLD, pair.dest, source, count, nullptr);
    expect(each, [](int at) {
      int most = term<int>(0, at);
      for (int pe = 1; pe < n_pes(); ++pe) most = std::max(most, term<int>(pe, at));
      return most;
    });
    rocshmem_alltoallmem_on_stream(ROCSHMEM_TEAM_WORLD, pair.dest, source, each * sizeof(int), nullptr);
    expect(all, [=](int at) { return term<int>(at / count, me() * count + at % count); });
  }
}

#ifndef RUSHMEM_TARGET_HEADER
TEST(a_graph_captures_calls_on_a_stream) {
  const Pair<int> pair;
  hipStream_t stream;
  hipGraph_t graph;
  hipGraphExec_t ready;
  HIP(hipStreamCreateWithFlags(&stream, hipStreamNonBlocking));
  HIP(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
  rocshmem_putmem_on_stream(pair.dest, pair.source, COUNT * sizeof(int), right(), stream);
  rocshmem_barrier_all_on_stream(stream);
  HIP(hipStreamEndCapture(stream, &graph));
  HIP(hipGraphInstantiate(&ready, graph, nullptr, nullptr, 0));
  pair.expect(std::vector<int>(COUNT));
  for (int replay = 0; replay < 3; ++replay) {
    HIP(hipGraphLaunch(ready, stream));
    pair.expect(terms<int>(left()));
  }
  HIP(hipGraphExecDestroy(ready));
  HIP(hipGraphDestroy(graph));
  HIP(hipStreamDestroy(stream));
}
#endif

__global__ void store_late(int *word) {
  for (const long long start = clock64(); clock64() - start < 100000000;) continue;
  *word = 7;
}

// The free still waits for the kernel, or its store would land in the next block.
TEST(the_heap_works_during_a_capture) {
  hipStream_t busy, captured;
  hipGraph_t graph;
  HIP(hipStreamCreateWithFlags(&busy, hipStreamNonBlocking));
  HIP(hipStreamCreateWithFlags(&captured, hipStreamNonBlocking));
  int *const word = static_cast<int *>(rocshmem_malloc(sizeof(int)));
  hipLaunchKernelGGL(store_late, dim3(1), dim3(1), 0, busy, word);
  HIP(hipStreamBeginCapture(captured, hipStreamCaptureModeGlobal));
  rocshmem_free(word);
  CHECK(rocshmem_calloc(1, sizeof(int)) == word);
  HIP(hipStreamEndCapture(captured, &graph));
  HIP(hipDeviceSynchronize());
  CHECK(download(word)[0] == 0);
  rocshmem_free(word);
  HIP(hipGraphDestroy(graph));
  HIP(hipStreamDestroy(busy));
  HIP(hipStreamDestroy(captured));
}

TEST(openshmem_moves_gpu_memory) {
  shmem_init();
  const Pair<int> pair(LONG);
  const size_t bytes = LONG * sizeof(int);
  int *const hinted = static_cast<int *>(shmemx_malloc_with_hint(bytes, SHMEM_HINT_DEVICE_GPU_MEM));
  int *const on_host = static_cast<int *>(shmem_malloc(bytes));
  CHECK(shmem_my_pe() == me() && rocshmem_ptr(hinted, me()) == hinted);
  shmem_putmem(hinted, terms<int>(me(), LONG).data(), bytes, right());
  shmem_int_put_nbi(on_host, pair.source, LONG, right());
  shmem_barrier_all();
  RUN(expect_terms, 1, 256, hinted, int(LONG), left());
  CHECK(std::equal(on_host, on_host + LONG, terms<int>(left(), LONG).begin()));
  shmem_getmem(pair.dest, on_host, bytes, right());
  pair.expect(terms<int>(me(), LONG));
  shmem_getmem(on_host, hinted, bytes, right());
  CHECK(std::equal(on_host, on_host + LONG, terms<int>(me(), LONG).begin()));
  shmem_free(on_host);
  shmem_free(hinted);
  shmem_finalize();
}

TEST(the_heap_aligns_zeroes_and_is_reused) {
  char *const first = static_cast<char *>(rocshmem_malloc(3));
  void *const aligned = rocshmem_align(4096, 100);
  CHECK(uintptr_t(first) % 256 == 0 && uintptr_t(aligned) % 4096 == 0 && !rocshmem_malloc(0));
  rocshmem_putmem(first, "abc", 3, right());
  rocshmem_quiet();
  rocshmem_free(first);
  rocshmem_free(nullptr);
  CHECK(rocshmem_calloc(3, 1) == first && download(first, 3) == std::vector<char>(3));
  rocshmem_free(first);
  rocshmem_free(aligned);
}

TEST(versions) {
  int major = 0, minor = 0, patch = -1, level = -1;
  char name[ROCSHMEM_MAX_NAME_LEN];
  rocshmem_info_get_version(&major, &minor);
  CHECK(major == ROCSHMEM_MAJOR_VERSION && minor == ROCSHMEM_MINOR_VERSION);
  rocshmem_vendor_get_version_info(&major, &minor, &patch);
  CHECK(major == ROCSHMEM_VENDOR_MAJOR_VERSION && minor == ROCSHMEM_VENDOR_MINOR_VERSION &&
        patch == ROCSHMEM_VENDOR_PATCH_VERSION);
  CHECK(rocshmem::VERSION[0] - '0' == major && rocshmem::VERSION[2] - '0' == minor);
  rocshmem_info_get_name(name);
  rocshmem_query_thread(&level);
  CHECK(!std::strcmp(name, ROCSHMEM_VENDOR_STRING) && level == ROCSHMEM_THREAD_MULTIPLE);
  CHECK(rocshmem_get_device_ctx() == rocshmem::ROCSHMEM_CTX_DEFAULT.ctx_opaque);
}

double processor_seconds() {
  rusage used;
  getrusage(RUSAGE_SELF, &used);
  return double(used.ru_utime.tv_sec + used.ru_stime.tv_sec) +
         1e-6 * double(used.ru_utime.tv_usec + used.ru_stime.tv_usec);
}

// Processor time, which a busy machine does not raise.
TEST(an_idle_proxy_sleeps) {
  const double before = processor_seconds();
  usleep(300000);
  CHECK(processor_seconds() - before < 0.1);
}

}  // namespace
