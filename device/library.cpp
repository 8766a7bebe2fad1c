// The bitcode library: the default context's routines under plain C names, for code that cannot
// include a C++ header, such as Triton's.
#define RUSHMEM_BUILDING_LIBRARY

#include "all.hpp"
#include "type_lists.h"

using namespace rushmem::device;

#define RUSHMEM_KERNEL(Result, name, parameters, ...)                                          \
  extern "C" RUSHMEM_DEVICE __attribute__((always_inline)) Result rocshmem_##name parameters { \
    [[maybe_unused]] const Call call{"rocshmem_" #name, rocshmem::ROCSHMEM_CTX_DEFAULT};       \
    return __VA_ARGS__;                                                                        \
  }
#define RUSHMEM_BOTH(Result, name, parameters, arguments, ...) \
  RUSHMEM_KERNEL(Result, name, parameters, __VA_ARGS__)
#define RUSHMEM_KERNEL_TWINS RUSHMEM_KERNEL
#define RUSHMEM_BOTH_TWINS RUSHMEM_BOTH

#include "routines.def"

RUSHMEM_KERNEL(void, fence_pe, (int pe), fence(call, pe))

// For code that reads the predefined handles from variables.
#undef ROCSHMEM_CTX_DEFAULT
#undef ROCSHMEM_TEAM_WORLD
#undef ROCSHMEM_TEAM_SHARED
extern "C" {
RUSHMEM_DEVICE uint64_t ROCSHMEM_CTX_DEFAULT[2] = {1, 0};
RUSHMEM_DEVICE uint64_t ROCSHMEM_TEAM_WORLD = WORLD_TEAM;
RUSHMEM_DEVICE uint64_t ROCSHMEM_TEAM_SHARED = SHARED_TEAM;
}
