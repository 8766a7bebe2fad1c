// `half` and `bfloat16`, whose values are written here as bits.
#include "harness.hpp"

// After the library's header, which must do without them. HIP 5's do not compile with a new clang.
#if !defined(HIP_VERSION_MAJOR) || HIP_VERSION_MAJOR >= 6
#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>
#else
#include "cpu/hip/hip_bf16.h"
#include "cpu/hip/hip_fp16.h"
#endif

namespace {

constexpr int COUNT = 4;
using Bits = std::vector<uint16_t>;

// The first two PEs' terms are 1.5 and -2, 1 and half a unit in its last place, the next value and
// the same, and 3 and 0.25. So the middle two sums are ties.
struct Values {
  Bits first, second, sum, prod, max, min;
};
const Values of_half{{0x3e00, 0x3c00, 0x3c01, 0x4200}, {0xc000, 0x1000, 0x1000, 0x3400},
                     {0xb800, 0x3c00, 0x3c02, 0x4280}, {0xc200, 0x1000, 0x1001, 0x3a00},
                     {0x3e00, 0x3c00, 0x3c01, 0x4200}, {0xc000, 0x1000, 0x1000, 0x3400}};
const Values of_bfloat16{{0x3fc0, 0x3f80, 0x3f81, 0x4040}, {0xc000, 0x3b80, 0x3b80, 0x3e80},
                         {0xbf00, 0x3f80, 0x3f82, 0x4050}, {0xc040, 0x3b80, 0x3b81, 0x3f40},
                         {0x3fc0, 0x3f80, 0x3f81, 0x4040}, {0xc000, 0x3b80, 0x3b80, 0x3e80}};

void expect(rocshmem_team_t team, void *dest, const Bits &values) {
  await_kernels(__FILE__);
  rocshmem_quiet();
  rocshmem_team_sync(team);
  CHECK(download(static_cast<uint16_t *>(dest), COUNT) == values);
  rocshmem_putmem(dest, Bits(COUNT).data(), 2 * COUNT, me());
  rocshmem_team_sync(team);
}

#define AND_EXPECT(values) , expect(team, dest, values);
#define REDUCTION(NAME, values)                                                                     \
  rocshmem_##NAME##_reduce(team, dest, source, COUNT) AND_EXPECT(values)                            \
      rocshmem_ctx_##NAME##_reduce(ctx, team, dest, source, COUNT) AND_EXPECT(values)               \
          rocshmem_##NAME##_reduce_on_stream(team, dest, source, COUNT, nullptr) AND_EXPECT(values) \
              rocshmem_ctx_##NAME##_reduce_on_stream(ctx, team, dest, source, COUNT, nullptr)       \
                  AND_EXPECT(values)

#define CALLS(NAME, T)                                                                                     \
  __global__ void in_kernel_##NAME(int step, rocshmem_team_t team, T *dest, T *source) {                   \
    const int other = 1 - me();                                                                            \
    if (step == 0) rocshmem_##NAME##_put_wg(dest, source, COUNT, other);                                   \
    if (step == 1)                                                                                         \
      SHARE(at, COUNT) rocshmem_##NAME##_p(dest + at, rocshmem_##NAME##_g(source + at, other), me());      \
    if (step == 2) rocshmem_##NAME##_broadcast_wg(team, dest, source, COUNT, 1);                           \
    if (step == 3) rocshmem_##NAME##_sum_reduce_wg(team, dest, source, COUNT);                             \
  }                                                                                                        \
  void call_for_##NAME(rocshmem_team_t team, T *dest, T *source) {                                         \
    const rocshmem_ctx_t ctx = ROCSHMEM_CTX_DEFAULT;                                                       \
    const Values &values = of_##NAME;                                                                      \
    const Bits &mine = me() ? values.second : values.first, &theirs = me() ? values.first : values.second; \
    const Bits results[] = {theirs, theirs, values.second, values.sum};                                    \
    rocshmem_##NAME##_put(source, reinterpret_cast<const T *>(mine.data()), COUNT, me());                  \
    rocshmem_team_sync(team);                                                                              \
    rocshmem_##NAME##_get_nbi(dest, source, COUNT, 1 - me()) AND_EXPECT(theirs)                            \
        rocshmem_##NAME##_broadcast(team, dest, source, COUNT, 0) AND_EXPECT(values.first)                 \
            REDUCTION(NAME##_sum, values.sum) REDUCTION(NAME##_prod, values.prod)                          \
                REDUCTION(NAME##_max, values.max)                                                          \
                    REDUCTION(NAME##_min, values.min) for (int step = 0; step < 4; ++step) {               \
      START(in_kernel_##NAME, 1, 32, step, team, dest, source);                                            \
      expect(team, dest, results[step]);                                                                   \
    }                                                                                                      \
  }
CALLS(half, __half)
CALLS(bfloat16, __hip_bfloat16)

TEST(halves_move_and_round_alike_on_the_host_and_in_kernels) {
  if (n_pes() < 2) return;
  const Symmetric<__half> halves(2 * COUNT);
  const Symmetric<__hip_bfloat16> bfloats(2 * COUNT);
  const rocshmem_team_t pair = split_world(0, 1, 2);
  if (pair == ROCSHMEM_TEAM_INVALID) return;
  call_for_half(pair, halves.data, halves.data + COUNT);
  call_for_bfloat16(pair, bfloats.data, bfloats.data + COUNT);
  rocshmem_team_destroy(pair);
}

}  // namespace
