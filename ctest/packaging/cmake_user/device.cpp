// The host's half of a GPU program, with a call that needs no GPU.
#include <cstdio>
#include <rocshmem/rocshmem.hpp>

static_assert(__cplusplus >= 201703L, "kernels need C++17");

int main() {
  rocshmem::rocshmem_uniqueid_t id;
  std::printf("%d\n", rocshmem::rocshmem_get_uniqueid(&id));
}
