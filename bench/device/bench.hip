// Times kernels' calls, and checks what they moved. Built against rushmem, or with -DNVSHMEM
// against that. `bench PES [offload]` forks its own job, and prints a name, a unit and a median
// for each row.
#include <hip/hip_runtime.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <vector>

#ifdef NVSHMEM
#include <nvshmem.h>
#include <nvshmemx.h>
#define CALL(name) nvshmem_##name
#define BY_BLOCK(name) nvshmemx_##name##_block
#define WORLD NVSHMEM_TEAM_WORLD
using Id = nvshmemx_uniqueid_t;
static void make_id(Id *id) { *id = NVSHMEMX_UNIQUEID_INITIALIZER, nvshmemx_get_uniqueid(id); }
static void start(int pe, int pes, Id *id) {
  nvshmemx_init_attr_t attr = NVSHMEMX_INIT_ATTR_INITIALIZER;
  nvshmemx_set_attr_uniqueid_args(pe, pes, id, &attr);
  nvshmemx_init_attr(NVSHMEMX_INIT_WITH_UNIQUEID, &attr);
}
#else
#include <rocshmem/rocshmem.hpp>
using namespace rocshmem;
#define CALL(name) rocshmem_##name
#define BY_BLOCK(name) rocshmem_##name##_wg
#define WORLD ROCSHMEM_TEAM_WORLD
using Id = rocshmem_uniqueid_t;
static void make_id(Id *id) { rocshmem_get_uniqueid(id); }
static void start(int pe, int pes, Id *id) {
  rocshmem_init_attr_t attr;
  rocshmem_set_attr_uniqueid_args(pe, pes, id, &attr);
  rocshmem_init_attr(ROCSHMEM_INIT_WITH_UNIQUEID, &attr);
}
#endif

#define CHECK(condition) \
  ((condition) ? (void)0 : (std::fprintf(stderr, "line %d: %s failed\n", __LINE__, #condition), std::exit(1)))
#define HIP(call) CHECK((call) == hipSuccess)
#define LAUNCH(kernel, blocks, threads, ...) \
  [&] { hipLaunchKernelGGL(kernel, dim3(blocks), dim3(threads), 0, 0, __VA_ARGS__); }

constexpr long WORDS = 32 << 20, SAMPLES = 7;
constexpr double BYTES = WORDS * sizeof(long);

__global__ void fill(long *words, long count, long first, long step) {
  for (long at = blockIdx.x * blockDim.x + threadIdx.x; at < count; at += gridDim.x * blockDim.x)
    words[at] = first + step * at;
}

__global__ void stream_values(long *dest, int count, int pe) {
  for (int at = 0; at < count; ++at) CALL(long_p)(dest + (at & 1023), at, pe);
}

// An atomic's time depends on which half of the cache holds its word, so many words take turns.
constexpr int SPREAD = 256, SPACING = 1040;

__global__ void fetch_and_add(long *dest, long *last, int count, int pe) {
  long seen = 0;
  for (int at = 0; at < count; ++at)
    seen = CALL(long_atomic_fetch_add)(dest + at % SPREAD * SPACING, 1 + (seen < 0), pe);
  *last = seen;
}

// Each word holds the index of the next, on a new line.
__global__ void chase(const long *source, long *last, int count, int pe) {
  long at = 0;
  for (int step = 0; step < count; ++step) at = CALL(long_g)(source + at, pe);
  *last = at;
}

// From a variable, or else from GPU memory, which the last fence has dropped from the nearest cache.
template <bool IS_FROM_MEMORY>
__global__ void put_and_quiet(long *dest, const long *source, int count, int pe) {
  for (int at = 0; at < count; ++at) {
    const long value = 100 + (at & 7);
    CALL(putmem)(dest, IS_FROM_MEMORY ? source + (at & 7) : &value, sizeof(long), pe);
    CALL(quiet)();
  }
}

__global__ void store_and_fence(volatile long *dest, int count) {
  for (int at = 0; at < count; ++at) *dest = at, __threadfence_system();
}

__global__ void __launch_bounds__(1024) put_shares(long *dest, const long *source, int pe) {
  const size_t share = WORDS / gridDim.x, first = blockIdx.x * share;
  BY_BLOCK(putmem)(dest + first, source + first, share * sizeof(long), pe);
}

__global__ void put_from_each_thread(long *dest, int stride, int pe) {
  const long at = blockIdx.x * blockDim.x + threadIdx.x;
  CALL(long_p)(dest + at * stride, at, pe);
}

__global__ void barriers(int count) {
  for (int at = 0; at < count; ++at) CALL(barrier_all)();
}

__global__ void sums(long *dest, const long *source, int count) {
  for (int at = 0; at < count; ++at) BY_BLOCK(long_sum_reduce)(WORLD, dest, source + (at & 1), 1);
}

__global__ void all_to_alls(long *dest, const long *source, int words, int count) {
  for (int at = 0; at < count; ++at) BY_BLOCK(long_alltoall)(WORLD, dest, source, words);
}

__global__ void ask_the_host(volatile long *question, volatile long *answer, long first, int count) {
  for (long round = first; round < first + count; ++round) {
    __threadfence_system();
    *question = round;
    for (const long long start = clock64(); *answer != round;) {
      if (clock64() - start > 4000000000) return;
    }
    __threadfence_system();
  }
}

static int me, pes;

// The median time in nanoseconds. Only PE 0 works, unless `is_collective`.
template <typename Work>
static double measure(Work work, bool is_collective = false) {
  hipEvent_t begin, end;
  HIP(hipEventCreate(&begin));
  HIP(hipEventCreate(&end));
  std::vector<float> times(SAMPLES);
  HIP(hipDeviceSynchronize());
  CALL(barrier_all)();
  for (float &milliseconds : times) {
    HIP(hipEventRecord(begin, 0));
    if (me == 0 || is_collective) work();
    HIP(hipEventRecord(end, 0));
    HIP(hipEventSynchronize(end));
    HIP(hipEventElapsedTime(&milliseconds, begin, end));
  }
  CALL(barrier_all)();
  std::sort(times.begin(), times.end());
  return 1e6 * times[SAMPLES / 2];
}

static void report(const char *name, const char *unit, double value) {
  if (me == 0) std::printf("%s\t%s\t%.4g\n", name, unit, value);
}

// Checks on one PE that the words at each `stride` count up.
static void expect(int pe, const long *words, long count, long first, long step = 1, long stride = 1) {
  std::vector<long> seen(me == pe ? size_t(count * stride) : 0);
  HIP(hipMemcpy(seen.data(), words, seen.size() * sizeof(long), hipMemcpyDeviceToHost));
  for (long at = 0; me == pe && at < count; ++at) CHECK(seen[size_t(at * stride)] == first + step * at);
}

static void set(long *words, long count, long first, long step) {
  LAUNCH(fill, 256, 256, words, count, first, step)();
}

template <bool IS_FROM_MEMORY>
static void time_put_and_quiet(const char *name, long *dest, long *source, int count) {
  set(source, 8, 100, 1);
  report(name, "ns", measure(LAUNCH(put_and_quiet<IS_FROM_MEMORY>, 1, 1, dest, source, count, 1)) / count);
  expect(1, dest, 1, 100 + (count - 1) % 8);
}

static void time_one_sided(long *dest, long *source) {
  constexpr int MANY = 1 << 17, SOME = 1 << 14;
  report("long_p, issue cost", "ns", measure(LAUNCH(stream_values, 1, 1, dest, MANY, 1)) / MANY);
  expect(1, dest, 1024, MANY - 1024);
  set(dest, SPREAD * SPACING, 0, 0);
  report("fetch-add", "ns", measure(LAUNCH(fetch_and_add, 1, 1, dest, source, SOME, 1)) / SOME);
  expect(0, source, 1, SAMPLES * SOME / SPREAD - 1);
  set(source, 32 * SOME, 32, 1);
  report("uncached long_g", "ns", measure(LAUNCH(chase, 1, 1, source, dest, SOME, 1)) / SOME);
  expect(0, dest, 1, 32 * SOME);
  time_put_and_quiet<false>("8-byte put + quiet", dest, source, SOME);
  time_put_and_quiet<true>("the same, from GPU memory", dest, source, SOME);
  report("a bare store and fence", "ns", measure(LAUNCH(store_and_fence, 1, 1, dest, SOME)) / SOME);
  expect(0, dest, 1, SOME - 1);
  for (const unsigned blocks : {1u, 4096u}) {
    set(source, WORDS, blocks, 1);
    report(blocks == 1 ? "putmem_wg, 256 MiB, one block" : "putmem_wg, 256 MiB, whole grid", "GB/s",
           BYTES / measure(LAUNCH(put_shares, blocks, 1024, dest, source, 1)));
    expect(1, dest, WORDS, blocks);
  }
  report("the vendor's copy, 256 MiB", "GB/s",
         BYTES / measure([&] {
           HIP(hipMemcpyAsync(dest, source, WORDS * sizeof(long), hipMemcpyDeviceToDevice, 0));
         }));
  expect(0, dest, WORDS, 4096);
}

static void time_collectives(long *dest, long *source) {
  constexpr int ROUNDS = 2000;
  char name[80];
  const auto named = [&](const char *what) {
    return std::snprintf(name, sizeof name, "%s, %d PEs", what, pes), name;
  };
  report(named("barrier_all"), "ns", measure(LAUNCH(barriers, 1, 1, ROUNDS), true) / ROUNDS);
  report(named("a bare store and fence on all"), "ns",
         measure(LAUNCH(store_and_fence, 1, 1, dest, ROUNDS), true) / ROUNDS);
  if (pes > 2) return;
  set(source, 128 * pes, 1000 * me, 1);
  report(named("sum of one long"), "ns", measure(LAUNCH(sums, 1, 256, dest, source, ROUNDS), true) / ROUNDS);
  expect(me, dest, 1, 500 * pes * (pes - 1) + pes);
  for (const int words : {1, 128}) {
    report(named(words == 1 ? "all-to-all, 8 bytes each" : "all-to-all, 1 KiB each"), "ns",
           measure(LAUNCH(all_to_alls, 1, 256, dest, source, words, ROUNDS), true) / ROUNDS);
    for (int pe = 0; pe < pes; ++pe) expect(me, dest + pe * words, words, 1000 * pe + me * words);
  }
}

// A kernel's round trip to a host thread that makes one small copy, with no library.
static void time_bare_proxy(long *dest) {
  constexpr int ROUNDS = 1000;
  long *pinned = nullptr, round = 1;
  hipStream_t stream;
  HIP(hipHostMalloc(reinterpret_cast<void **>(&pinned), 4096, hipHostMallocDefault));
  HIP(hipStreamCreateWithFlags(&stream, hipStreamNonBlocking));
  volatile long *const question = pinned, *const answer = pinned + 64;
  *question = *answer = 0;
  const auto serve = [&] {
    LAUNCH(ask_the_host, 1, 1, question, answer, round, ROUNDS)();
    for (const long end = round + ROUNDS; round < end; *answer = round++) {
      while (*question != round) continue;
      HIP(hipMemcpyAsync(dest, pinned, sizeof(long), hipMemcpyHostToDevice, stream));
      HIP(hipStreamSynchronize(stream));
    }
  };
  report("bare round trip and one copy", "ns", measure(serve) / ROUNDS);
  expect(0, dest, 1, SAMPLES * ROUNDS);
}

static void time_offload(long *dest, long *source) {
  time_bare_proxy(dest);
  time_put_and_quiet<false>("reverse offload, 8-byte put + quiet", dest, source, 1000);
  for (const int stride : {1, 8}) {
    const unsigned blocks = stride == 1 ? 4096 : 256;
    const auto post_and_complete = [&] {
      LAUNCH(put_from_each_thread, blocks, 256, dest, stride, 1)();
      LAUNCH(put_and_quiet<false>, 1, 1, source, source, 1, 0)();
    };
    report(stride == 1 ? "reverse offload, streamed 8-byte puts" : "reverse offload, scattered 8-byte puts",
           "M/s", 1e3 * blocks * 256 / measure(post_and_complete));
    expect(1, dest, blocks * 256, 0, 1, stride);
  }
}

int main(int argc, char **argv) {
  struct Meeting {
    Id id;
    std::atomic<bool> has_id;
  } *const meeting = static_cast<Meeting *>(
      mmap(nullptr, sizeof(Meeting), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0));
  pes = argc > 1 ? std::atoi(argv[1]) : 2;
  CHECK(pes >= 2 && meeting != MAP_FAILED);
  for (int pe = 1; pe < pes && me == 0; ++pe) me = fork() == 0 ? pe : 0;
  std::setvbuf(stdout, nullptr, _IOLBF, 0);
  int gpus = 0;
  HIP(hipGetDeviceCount(&gpus));
  HIP(hipSetDevice(me % gpus));
  if (me == 0) make_id(&meeting->id), meeting->has_id = true;
  while (!meeting->has_id) usleep(1000);
  start(me, pes, &meeting->id);

  long *const dest = static_cast<long *>(CALL(malloc)(WORDS * sizeof(long)));
  long *const source = static_cast<long *>(CALL(malloc)(WORDS * sizeof(long)));
  CHECK(dest && source);
  if (argc > 2) time_offload(dest, source);
  if (argc <= 2 && pes == 2) time_one_sided(dest, source);
  if (argc <= 2) time_collectives(dest, source);
  CALL(finalize)();
  for (int status = 0; me == 0 && wait(&status) > 0;) CHECK(status == 0);
}
