// Cases and checks for the GPU tests. A program runs the cases that its arguments name, or else all
// whose names do not contain $SKIP_CASES.
#ifndef GPU_HARNESS_HPP
#define GPU_HARNESS_HPP

#include <hip/hip_runtime.h>

#include <rocshmem/rocshmem.hpp>
#include <type_traits>
#include <vector>

using namespace rocshmem;

// Compilers that only have to show that the tests link get one type of each kind.
#ifdef FEW_TYPES
#define EACH_TYPE(LIST, X) X(uint64, uint64_t)
#else
#define EACH_TYPE(LIST, X) RUSHMEM_##LIST##_TYPES(X)
#endif

// CMake finds these at the start of a line. A LONE_TEST ends its job, or needs one to itself.
bool register_case(const char *name, void (*body)(), bool runs_with_all);
#define DEFINE_CASE(name, runs_with_all)                                                            \
  static void case_##name();                                                                        \
  [[maybe_unused]] static const bool has_##name = register_case(#name, case_##name, runs_with_all); \
  static void case_##name()
#define TEST(name) DEFINE_CASE(name, true)
#define LONE_TEST(name) DEFINE_CASE(name, false)

[[noreturn]] void fail(const char *file, int line, const char *what);
#define CHECK(condition) ((condition) ? (void)0 : fail(__FILE__, __LINE__, #condition))
#define HIP(call) CHECK((call) == hipSuccess)

// In a kernel. The host reports the line once the kernel has ended.
static __device__ int failed_line;
#define EXPECT(condition) ((condition) ? (void)0 : (void)(failed_line = __LINE__))

template <typename T>
std::vector<T> download(const T *source, size_t count = 1) {
  std::vector<T> values(count);
  HIP(hipMemcpy(values.data(), source, count * sizeof(T), hipMemcpyDeviceToHost));
  return values;
}

[[maybe_unused]] static void await_kernels(const char *file) {
  void *address = nullptr;
  HIP(hipGetLastError());
  HIP(hipDeviceSynchronize());
  HIP(hipGetSymbolAddress(&address, HIP_SYMBOL(failed_line)));
  if (const int line = download(static_cast<int *>(address))[0]) fail(file, line, "a kernel's check");
}

#define START(kernel, blocks, threads, ...) \
  hipLaunchKernelGGL(kernel, dim3(blocks), dim3(threads), 0, 0, __VA_ARGS__)

// Runs a kernel on every PE.
#define RUN(...)             \
  do {                       \
    START(__VA_ARGS__);      \
    await_kernels(__FILE__); \
    rocshmem_barrier_all();  \
  } while (false)

// Zeroed symmetric memory.
template <typename T>
struct Symmetric {
  T *const data;
  explicit Symmetric(size_t count) : data(static_cast<T *>(rocshmem_calloc(count, sizeof(T)))) {
    CHECK(data);
  }
  Symmetric(const Symmetric &) = delete;
  ~Symmetric() { rocshmem_free(data); }
};

rocshmem_team_t split_world(int start, int stride, int size);

// A race's length: shorter where processes take turns on the GPU.
int race_length(int usual);

// Two waves and part of a third, or one and a part, in three dimensions.
#define ODD_BLOCK dim3(5, 7, 2)

#define ANYWHERE __host__ __device__ inline
ANYWHERE int me() { return rocshmem_my_pe(); }
ANYWHERE int n_pes() { return rocshmem_n_pes(); }
ANYWHERE int right() { return (me() + 1) % n_pes(); }
ANYWHERE int left() { return (me() + n_pes() - 1) % n_pes(); }

__device__ inline int thread() {
  return int(threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z));
}
__device__ inline int threads() { return int(blockDim.x * blockDim.y * blockDim.z); }
__device__ inline int grid_thread() { return int(blockIdx.x) * threads() + thread(); }
// The last wave, which is not full.
__device__ inline bool in_last_wave() { return thread() / warpSize == (threads() - 1) / warpSize; }
#define SHARE(index, count) for (int index = thread(); index < int(count); index += threads())

// Uses all of an integer's bits, and is exact in sums of floating values.
template <typename T>
ANYWHERE T sample(int pe, int index) {
  uint64_t bits = (uint64_t(pe) << 32 | uint32_t(index)) * 0x9e3779b97f4a7c15u + 0x632be59bd9b4e019u;
  bits = (bits ^ bits >> 29) * 0xbf58476d1ce4e5b9u;
  bits ^= bits >> 32;
  return std::is_floating_point<T>::value ? T(T(int(bits % 33) - 16) / 4) : T(bits);
}

#endif
