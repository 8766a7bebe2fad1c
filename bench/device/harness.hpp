// Timing a row, checking its data, and printing its samples.
#ifndef BENCH_HARNESS_HPP
#define BENCH_HARNESS_HPP

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <regex>
#include <string>

#include "api.hpp"

#define CHECK(condition) \
  ((condition) ? (void)0 \
               : (std::fprintf(stderr, "%s:%d: %s failed\n", __FILE__, __LINE__, #condition), std::exit(1)))
#define HIP(call) CHECK((call) == hipSuccess)
#define LAUNCH(kernel, blocks, threads, ...) \
  hipLaunchKernelGGL(kernel, dim3(unsigned(blocks)), dim3(unsigned(threads)), 0, 0, __VA_ARGS__)

constexpr size_t KIB = 1 << 10, MIB = 1 << 20, BUFFER_BYTES = 264 * MIB;
constexpr int SAMPLES = 3;

inline int me, pes, wave_size;
inline std::regex wanted;
// The first two are symmetric, and the last is other GPU memory.
inline uint8_t *source, *dest, *outside;

struct Row {
  const char *family;
  std::string operation;
  size_t size;
  std::string variant;
  bool is_limit = false;

  bool is_wanted() const {
    const std::string title =
        std::string(family) + " " + operation + " " + std::to_string(size) + " " + variant;
    return (!is_limit || times_limits()) && std::regex_search(title, wanted);
  }
  Row limit() const { return {family, operation, size, variant, true}; }
  void print(double nanoseconds) const {
    if (me != 0) return;
    std::printf("sample\t%s\t%s\t%zu\t%s\t%d\t%.6g\n", family, operation.c_str(), size, variant.c_str(),
                is_limit, nanoseconds);
  }
};

inline std::string callers_text(size_t callers) {
  return callers == 1 ? "1 caller" : std::to_string(callers) + " callers";
}

inline void barrier() {
  HIP(hipDeviceSynchronize());
  CALL(barrier_all)();
}

template <typename Work>
double time_on_host(Work work) {
  const auto began = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double, std::nano>(std::chrono::steady_clock::now() - began).count();
}

// Until what `work` puts on the stream is complete.
template <typename Work>
double time_on_gpu(Work work) {
  static hipEvent_t begin, end;
  static const bool completes_later = is_offloading();
  if (!begin) HIP(hipEventCreate(&begin)), HIP(hipEventCreate(&end));
  float milliseconds = 0;
  HIP(hipEventRecord(begin, 0));
  work();
  if (completes_later) ON_STREAM(quiet)(0);
  HIP(hipEventRecord(end, 0));
  HIP(hipEventSynchronize(end));
  HIP(hipEventElapsedTime(&milliseconds, begin, end));
  return 1e6 * milliseconds;
}

// Times `work(repeats)` on PE 0 alone, with enough repeats to hide the launch. It has run once before.
template <typename Work>
void time_alone(const Row &row, Work work) {
  constexpr double ENOUGH = 5e5;
  int repeats = 1;
  for (int sample = 0; me == 0 && sample < SAMPLES;) {
    const double taken = time_on_gpu([&] { work(repeats); });
    if (sample == 0 && taken < ENOUGH) {
      repeats = int(repeats * std::max(1.5 * ENOUGH / taken, 2.0));
    } else {
      row.print(taken / repeats), ++sample;
    }
  }
  barrier();
}

// Times `work(repeats)` on every PE at once.
template <typename Work>
void time_together(const Row &row, int repeats, Work work) {
  for (int sample = 0; sample < SAMPLES; ++sample) {
    ON_STREAM(barrier_all)(0);
    row.print(time_on_gpu([&] { work(repeats); }) / repeats);
  }
  barrier();
}

__device__ inline size_t grid_thread() { return size_t(blockIdx.x) * blockDim.x + threadIdx.x; }
__device__ inline size_t grid_threads() { return size_t(gridDim.x) * blockDim.x; }

// Never zero, and different on each PE.
__device__ inline uint8_t pattern(int pe, size_t at) {
  return uint8_t(1 + (uint32_t(at) * 0x9e3779b9u + uint32_t(pe) * 0x3c6ef372u) / (1u << 25));
}

template <typename T, typename Value>
__global__ void fill_kernel(T *items, size_t count, Value value) {
  for (size_t at = grid_thread(); at < count; at += grid_threads()) items[at] = T(value(at));
}

// Sets item `at` to `value(at)`.
template <typename T, typename Value>
void fill(T *items, size_t count, Value value) {
  LAUNCH(fill_kernel, 512, 256, items, count, value);
}

struct Pattern {
  int pe;
  __device__ uint8_t operator()(size_t at) const { return pattern(pe, at); }
};

inline void fill_source() { fill(source, BUFFER_BYTES, Pattern{me}); }
inline void clear(void *memory, size_t bytes) { HIP(hipMemsetAsync(memory, 0, bytes, 0)); }

template <typename Holds>
__global__ void check_kernel(size_t count, Holds holds, int *has_failed) {
  for (size_t at = grid_thread(); at < count; at += grid_threads()) {
    if (!holds(at)) *has_failed = 1;
  }
}

// Ends the program unless `holds(at)` for every `at` below `count`.
template <typename Holds>
void expect(const Row &row, size_t count, Holds holds) {
  static int *has_failed = nullptr;
  if (!has_failed)
    HIP(hipHostMalloc(reinterpret_cast<void **>(&has_failed), sizeof(int), 0)), *has_failed = 0;
  LAUNCH(check_kernel, 512, 256, count, holds, has_failed);
  HIP(hipDeviceSynchronize());
  if (!*has_failed) return;
  std::fprintf(stderr, "wrong data on PE %d: %s %zu %s\n", me, row.operation.c_str(), row.size,
               row.variant.c_str());
  std::exit(1);
}

template <typename T>
T *on_pe(T *symmetric, int pe) {
  return static_cast<T *>(CALL(ptr)(symmetric, pe));
}

// An aligned copy with no library, by `size` threads.
__device__ inline void bare_copy(uint8_t *to, const uint8_t *from, size_t bytes, unsigned rank,
                                 unsigned size) {
  if (bytes < sizeof(uint4)) {
    if (rank == 0) *reinterpret_cast<uint64_t *>(to) = *reinterpret_cast<const uint64_t *>(from);
    return;
  }
  uint4 *__restrict__ const out = reinterpret_cast<uint4 *>(to);
  const uint4 *__restrict__ const in = reinterpret_cast<const uint4 *>(from);
  const unsigned count = unsigned(bytes / sizeof(uint4));
  unsigned at = rank;
  for (; at + 3 * size < count; at += 4 * size) {
    const uint4 a = in[at], b = in[at + size], c = in[at + 2 * size], d = in[at + 3 * size];
    out[at] = a, out[at + size] = b, out[at + 2 * size] = c, out[at + 3 * size] = d;
  }
  for (; at < count; at += size) out[at] = in[at];
}

#endif
