// The bitcode library: the routines under plain C names, for code that cannot include a C++ header,
// such as Triton's.
#define RUSHMEM_BUILDING_LIBRARY
#define RUSHMEM_BUILDING_BITCODE

#include "all.hpp"
#include "type_lists.h"

using namespace rushmem::device;

#define RUSHMEM_DEFINE(Result, name, context, parameters, ...)                                 \
  extern "C" RUSHMEM_DEVICE __attribute__((always_inline)) Result rocshmem_##name parameters { \
    [[maybe_unused]] const Call call{"rocshmem_" #name, context};                              \
    return __VA_ARGS__;                                                                        \
  }
#define RUSHMEM_LIST(...) __VA_ARGS__
#define RUSHMEM_KERNEL(Result, name, ...) \
  RUSHMEM_DEFINE(Result, name, rocshmem::rushmem_gpu_context(1), __VA_ARGS__)
#define RUSHMEM_KERNEL_CTX(Result, name, ...) RUSHMEM_DEFINE(Result, ctx_##name, ctx, __VA_ARGS__)
#define RUSHMEM_KERNEL_TWINS(Result, name, parameters, ...) \
  RUSHMEM_KERNEL(Result, name, parameters, __VA_ARGS__)     \
  RUSHMEM_KERNEL_CTX(Result, name, (rocshmem_ctx_t ctx, RUSHMEM_LIST parameters), __VA_ARGS__)
#define RUSHMEM_BOTH(Result, name, parameters, arguments, ...) \
  RUSHMEM_KERNEL(Result, name, parameters, __VA_ARGS__)
#define RUSHMEM_BOTH_CTX(Result, name, parameters, arguments, ...) \
  RUSHMEM_KERNEL_CTX(Result, name, parameters, __VA_ARGS__)
#define RUSHMEM_BOTH_TWINS(Result, name, parameters, arguments, ...) \
  RUSHMEM_KERNEL_TWINS(Result, name, parameters, __VA_ARGS__)

// As in rocSHMEM's bitcode, a collective without a context takes its team as an int, and 0 is the world.
#define RUSHMEM_COLLECTIVE(Result, name, parameters, ...)                                               \
  RUSHMEM_KERNEL_CTX(Result, name, (rocshmem_ctx_t ctx, rocshmem_team_t team, RUSHMEM_LIST parameters), \
                     __VA_ARGS__)                                                                       \
  RUSHMEM_KERNEL(Result, name, (int number, RUSHMEM_LIST parameters), [&](rocshmem_team_t team) {       \
    return __VA_ARGS__;                                                                                 \
  }(rocshmem_team_t(number ? uint64_t(number) : WORLD_TEAM)))

// clang-format off
#include "routines.def"
#include "team_routines.def"
// clang-format on

RUSHMEM_KERNEL_TWINS(void, fence_pe, (int pe), fence(call, pe))

// A single 16-bit floating value travels as its bits.
RUSHMEM_RMA(half, uint16_t)
RUSHMEM_RMA(bfloat16, uint16_t)
RUSHMEM_SIZED_COLLECTIVES(half, __half, uint16_t)
RUSHMEM_SIZED_COLLECTIVES(bfloat16, RUSHMEM_BFLOAT16, uint16_t)

// For code that reads the predefined handles from variables, in rocSHMEM's address spaces.
extern "C" {
RUSHMEM_DEVICE uint64_t ROCSHMEM_CTX_DEFAULT[2] = {1, 0};
RUSHMEM_CONSTANT uint64_t ROCSHMEM_TEAM_WORLD = WORLD_TEAM;
RUSHMEM_CONSTANT uint64_t ROCSHMEM_TEAM_SHARED = SHARED_TEAM;
}
