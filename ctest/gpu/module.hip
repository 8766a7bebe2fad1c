// With -DMODULE, a kernel to be loaded at run time. Without, a program that loads the file named
// by its argument and runs that kernel.
#include <hip/hip_runtime.h>

#ifdef PLAIN_NAMES
// As a JIT compiler declares them, to be linked with the bitcode.
extern "C" __device__ int rocshmem_my_pe(), rocshmem_n_pes();
extern "C" __device__ void rocshmem_long_p(long *, long, int), rocshmem_fence_pe(int),
    rocshmem_barrier_all_wg();
#else
#include <rocshmem/rocshmem.hpp>
using namespace rocshmem;
#define rocshmem_fence_pe rocshmem_fence
#endif

#ifdef MODULE
extern "C" __global__ void greet(long *word) {
  const int right = (rocshmem_my_pe() + 1) % rocshmem_n_pes();
  rocshmem_long_p(word, -1, right);
  rocshmem_fence_pe(right);
  rocshmem_long_p(word, 100 + right, right);
  rocshmem_barrier_all_wg();
}
#else
#include <dlfcn.h>

#include <cstdio>

template <typename... Arguments>
int call(const char *hip_name, const char *cuda_name, Arguments... arguments) {
  void *const found = dlsym(RTLD_DEFAULT, hip_name);
  return reinterpret_cast<int (*)(Arguments...)>(found ? found
                                                       : dlsym(RTLD_DEFAULT, cuda_name))(arguments...);
}

#define CHECK(condition) \
  if (!(condition)) return std::fprintf(stderr, "CHECK FAILED: %s\n", #condition), 1

int main(int, char **argv) {
  void *module = nullptr, *kernel = nullptr;
  CHECK(hipSetDevice(0) == hipSuccess);
  rocshmem_init();
  long *word = static_cast<long *>(rocshmem_calloc(1, sizeof(long)));
  void *arguments[] = {&word};
  CHECK(!call("hipModuleLoad", "cuModuleLoad", &module, argv[1]));
  CHECK(!call("hipModuleGetFunction", "cuModuleGetFunction", &kernel, module, "greet"));
  CHECK(rocshmem_hipmodule_init(module) == ROCSHMEM_SUCCESS);
  CHECK(!call("hipModuleLaunchKernel", "cuLaunchKernel", kernel, 1, 1, 1, 1, 1, 1, 0, nullptr, arguments,
              nullptr));
  CHECK(hipDeviceSynchronize() == hipSuccess);
  CHECK(rocshmem_long_g(word, rocshmem_my_pe()) == 100 + rocshmem_my_pe());
  if (rocshmem_my_pe() == 0) std::printf("passed %s\n", argv[1]);
  rocshmem_finalize();
}
#endif
