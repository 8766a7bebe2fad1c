// A program and, with -DLIBRARY, a shared library. Each is a link of its own, and needs its own state.
#include <cstdio>
#include <rocshmem/rocshmem.hpp>

using namespace rocshmem;

#ifdef LIBRARY
#define add add_in_library
#endif

__global__ void add(long *word) { rocshmem_long_atomic_inc(word, (rocshmem_my_pe() + 1) % rocshmem_n_pes()); }

#ifdef LIBRARY
void launch_in_library(long *word) { add<<<1, 1>>>(word); }
#else
void launch_in_library(long *word);

// With an argument it only starts, which needs no GPU.
int main(int argc, char **) {
  if (argc > 1) return 0;
  rocshmem_init();
  long *const word = static_cast<long *>(rocshmem_calloc(1, sizeof(long)));
  add<<<1, 1>>>(word);
  launch_in_library(word);
  const bool has_run = hipDeviceSynchronize() == hipSuccess;
  rocshmem_barrier_all();
  if (!has_run || rocshmem_long_g(word, rocshmem_my_pe()) != 2) return 1;
  if (rocshmem_my_pe() == 0) std::puts("passed a program and a shared library");
  rocshmem_finalize();
}
#endif
