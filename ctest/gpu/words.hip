// A word that one side polls while the other changes it is never seen half-written.
#include "harness.hpp"

namespace {

constexpr uint64_t ONES = ~uint64_t(0);
enum { WORD, IS_WATCHING, IS_DONE, WORDS };

__global__ void watch(uint64_t *words) {
  rocshmem_uint64_p(words + IS_WATCHING, 1, left());
  while (rocshmem_signal_fetch(words + IS_DONE) == 0) {
    const uint64_t seen = rocshmem_signal_fetch(words + WORD);
    EXPECT(seen == 0 || seen == ONES);
  }
}

__global__ void flip_in_every_way(uint64_t *words, uint64_t *values, int rounds) {
  for (int round = 0; round < rounds; ++round) {
    rocshmem_uint64_p(words, ONES, right()), rocshmem_quiet();
    rocshmem_uint64_atomic_add(words, 1, right()), rocshmem_quiet();
    rocshmem_signal_set(words, ONES, right()), rocshmem_quiet();
    rocshmem_uint64_put(words, values, 1, right()), rocshmem_quiet();
  }
}

TEST(a_kernel_never_sees_half_of_a_word) {
  const Symmetric<uint64_t> words(WORDS), zero(1);
  const int rounds = race_length(20);
  hipStream_t stream;
  HIP(hipStreamCreateWithFlags(&stream, hipStreamNonBlocking));
  // A first launch may wait for every running kernel.
  RUN(flip_in_every_way, 1, 1, words.data, zero.data, 1);
  START(watch, 1, 1, words.data);
  rocshmem_uint64_wait_until(words.data + IS_WATCHING, ROCSHMEM_CMP_EQ, 1);
  for (int round = 0; round < rounds; ++round) {
    rocshmem_uint64_p(words.data, ONES, right());
    rocshmem_uint64_put(words.data, zero.data, 1, right());
    rocshmem_uint64_atomic_set(words.data, ONES, right());
    CHECK(rocshmem_uint64_atomic_fetch_inc(words.data, right()) == ONES);
  }
  hipLaunchKernelGGL(flip_in_every_way, dim3(1), dim3(1), 0, stream, words.data, zero.data, rounds);
  HIP(hipStreamSynchronize(stream));
  rocshmem_uint64_p(words.data + IS_DONE, 1, right());
  await_kernels(__FILE__);
  HIP(hipStreamDestroy(stream));
}

__global__ void flip_until_done(uint64_t *words) {
  for (uint64_t value = ONES; rocshmem_signal_fetch(words + IS_DONE) == 0; value = ~value)
    rocshmem_uint64_p(words + WORD, value, me());
}

TEST(the_host_never_sees_half_of_a_word) {
  const Symmetric<uint64_t> words(WORDS);
  START(flip_until_done, 1, 1, words.data);
  for (int round = 0; round < race_length(40); ++round) {
    for (const uint64_t seen :
         {rocshmem_uint64_g(words.data, me()), rocshmem_uint64_atomic_fetch(words.data, me())})
      CHECK(seen == 0 || seen == ONES);
  }
  rocshmem_uint64_p(words.data + IS_DONE, 1, me());
  await_kernels(__FILE__);
}

}  // namespace
