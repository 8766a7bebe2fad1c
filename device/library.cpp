// The bitcode library: the routines under plain C names, for code that cannot include a C++ header,
// such as Triton's.
#define RUSHMEM_BUILDING_LIBRARY
#define RUSHMEM_BUILDING_BITCODE

#include "all.hpp"
#include "type_lists.h"

using namespace rushmem::device;

#define RUSHMEM_KERNEL(Result, name, context, parameters, ...)                                 \
  extern "C" RUSHMEM_DEVICE __attribute__((always_inline)) Result rocshmem_##name parameters { \
    [[maybe_unused]] const Call call{"rocshmem_" #name, context};                              \
    return __VA_ARGS__;                                                                        \
  }
#define RUSHMEM_BOTH(Result, name, context, parameters, arguments, ...) \
  RUSHMEM_KERNEL(Result, name, context, parameters, __VA_ARGS__)

// As in rocSHMEM's bitcode, a collective without a context takes its team as an int, and 0 is the world.
#define RUSHMEM_WITH_NUMBER(...) (int number, __VA_ARGS__)
#define RUSHMEM_ON_TEAM(Result, name, context, parameters, ...)                                     \
  RUSHMEM_KERNEL(Result, name, context, RUSHMEM_WITH_NUMBER parameters, [&](rocshmem_team_t team) { \
    return __VA_ARGS__;                                                                             \
  }(rocshmem_team_t(number ? uint64_t(number) : WORLD_TEAM)))

#include "routines.def"

// A single 16-bit floating value travels as its bits.
#define RUSHMEM_HALF(TYPE, T)                   \
  RUSHMEM_TRANSFERS(TYPE, , uint16_t, uint16_t) \
  RUSHMEM_VALUES(TYPE, , uint16_t, uint16_t)    \
  RUSHMEM_MOVEMENTS(TYPE, , T, uint16_t)        \
  RUSHMEM_TYPED_COLLECTIVES(TYPE, , T, uint16_t)
RUSHMEM_HALF(half_, __half)
RUSHMEM_HALF(bfloat16_, RUSHMEM_BFLOAT16)

// For code that reads the predefined handles from variables, in rocSHMEM's address spaces.
extern "C" {
RUSHMEM_DEVICE uint64_t ROCSHMEM_CTX_DEFAULT[2] = {1, 0};
RUSHMEM_CONSTANT uint64_t ROCSHMEM_TEAM_WORLD = WORLD_TEAM;
RUSHMEM_CONSTANT uint64_t ROCSHMEM_TEAM_SHARED = SHARED_TEAM;
}
