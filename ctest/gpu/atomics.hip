// Atomics: their results, and that they stay exact under contention from kernels, hosts and nodes.
#include "harness.hpp"

namespace {

// Each check runs on the host and in a kernel, with and without a context, on the right PE's word.
#define PLAIN(NAME, ...) rocshmem_##NAME(word, __VA_ARGS__)
#define ON_CTX(NAME, ...) rocshmem_ctx_##NAME(ROCSHMEM_CTX_DEFAULT, word, __VA_ARGS__)

#define EXTENDED(NAME, T, CALL)                  \
  CALL(NAME##_atomic_set, a, pe);                \
  rocshmem_fence();                              \
  holds &= CALL(NAME##_atomic_fetch, pe) == a;   \
  holds &= CALL(NAME##_atomic_swap, b, pe) == a; \
  holds &= CALL(NAME##_atomic_fetch, pe) == b;

#define STANDARD(NAME, T, CALL)                                    \
  CALL(NAME##_atomic_swap, a, pe);                                 \
  holds &= CALL(NAME##_atomic_compare_swap, b, Type(1), pe) == a;  \
  holds &= CALL(NAME##_atomic_compare_swap, a, Type(-2), pe) == a; \
  holds &= CALL(NAME##_atomic_fetch_inc, pe) == Type(-2);          \
  CALL(NAME##_atomic_inc, pe);                                     \
  CALL(NAME##_atomic_add, b, pe);                                  \
  rocshmem_fence();                                                \
  holds &= CALL(NAME##_atomic_fetch_add, a, pe) == b;              \
  holds &= CALL(NAME##_atomic_fetch, pe) == Type(uint64_t(a) + uint64_t(b));

#define BITWISE_STEP(NAME, CALL, OPERATION, RESULT)          \
  CALL(NAME##_atomic_swap, a, pe);                           \
  holds &= CALL(NAME##_atomic_fetch##OPERATION, b, pe) == a; \
  holds &= CALL(NAME##_atomic_swap, a, pe) == (RESULT);      \
  CALL(NAME##_atomic##OPERATION, b, pe);                     \
  rocshmem_fence();                                          \
  holds &= CALL(NAME##_atomic_fetch, pe) == (RESULT);
#define BITWISE(NAME, T, CALL)         \
  BITWISE_STEP(NAME, CALL, _and, a &b) \
  BITWISE_STEP(NAME, CALL, _or, a | b) BITWISE_STEP(NAME, CALL, _xor, a ^ b)

// The word's neighbours must stay zero.
#define DEFINE(KIND, NAME, T)                                                            \
  ANYWHERE bool KIND##_##NAME##_hold(T *words) {                                         \
    using Type = T;                                                                      \
    const T a = sample<T>(me(), 1),                                                      \
            b = sample<T>(me(), 1) == sample<T>(me(), 2) ? Type(9) : sample<T>(me(), 2); \
    const int pe = right();                                                              \
    T *const word = words + 1;                                                           \
    bool holds = true;                                                                   \
    KIND(NAME, T, PLAIN)                                                                 \
    KIND(NAME, T, ON_CTX)                                                                \
    return holds && rocshmem_##NAME##_g(words, pe) == Type(0) &&                         \
           rocshmem_##NAME##_g(words + 2, pe) == Type(0);                                \
  }                                                                                      \
  __global__ void KIND##_##NAME(T *words) { EXPECT(KIND##_##NAME##_hold(words)); }
#define DEFINE_EXTENDED(NAME, T) DEFINE(EXTENDED, NAME, T)
#define DEFINE_STANDARD(NAME, T) DEFINE(STANDARD, NAME, T)
#define DEFINE_BITWISE(NAME, T) DEFINE(BITWISE, NAME, T)
EACH_TYPE(EXTENDED_AMO, DEFINE_EXTENDED)
EACH_TYPE(STANDARD_AMO, DEFINE_STANDARD)
EACH_TYPE(BITWISE_AMO, DEFINE_BITWISE)

TEST(every_atomic_in_kernels_and_on_the_host){
#define TRY(KIND, NAME, T)                   \
  {                                          \
    const Symmetric<T> words(3);             \
    RUN(KIND##_##NAME, 1, 1, words.data);    \
    CHECK(KIND##_##NAME##_hold(words.data)); \
  }
#define TRY_EXTENDED(NAME, T) TRY(EXTENDED, NAME, T)
#define TRY_STANDARD(NAME, T) TRY(STANDARD, NAME, T)
#define TRY_BITWISE(NAME, T) TRY(BITWISE, NAME, T)
    EACH_TYPE(EXTENDED_AMO, TRY_EXTENDED) EACH_TYPE(STANDARD_AMO, TRY_STANDARD)
        EACH_TYPE(BITWISE_AMO, TRY_BITWISE)}

__global__ void draw_tickets(long *counter, int *drawn, int each) {
  for (int draw = 0; draw < each; ++draw)
    rocshmem_int_atomic_inc(drawn + rocshmem_long_atomic_fetch_inc(counter, 0), 0);
}

// PE 0's own kernel and host, its node's others and far PEs all hit one word. With the replies,
// each PE's requests go round the queue more than once.
TEST(every_ticket_is_drawn_once) {
  constexpr int THREADS = 256, EACH = 2, BY_HOST = 20;
  const int blocks = race_length(33);
  const size_t total = size_t(n_pes()) * size_t(blocks * THREADS * EACH + BY_HOST);
  const Symmetric<long> counter(1);
  const Symmetric<int> drawn(total);
  START(draw_tickets, unsigned(blocks), THREADS, counter.data, drawn.data, EACH);
  for (int draw = 0; draw < BY_HOST; ++draw) {
    rocshmem_int_atomic_inc(drawn.data + rocshmem_long_atomic_fetch_inc(counter.data, 0), 0);
  }
  await_kernels(__FILE__);
  rocshmem_barrier_all();
  CHECK(rocshmem_long_g(counter.data, 0) == long(total));
  for (const int times : download(drawn.data, total)) CHECK(times == (me() == 0));
}

__global__ void count_under_lock(int *lock, long *count, int turns) {
  for (int turn = 0; turn < turns; ++turn) {
    while (rocshmem_int_atomic_compare_swap(lock, 0, 1, 0) != 0) rocshmem_int_test(lock, ROCSHMEM_CMP_LT, 0);
    long pair[2];
    rocshmem_long_get(pair, count, 2, 0);
    EXPECT(pair[0] == pair[1]);
    pair[0] = ++pair[1];
    rocshmem_long_put(count, pair, 2, 0);
    rocshmem_fence();
    rocshmem_int_atomic_set(lock, 0, 0);
  }
}

TEST(a_lock_made_of_atomics_excludes) {
  const Symmetric<int> lock(1);
  const Symmetric<long> count(2);
  RUN(count_under_lock, 2, 1, lock.data, count.data, race_length(40));
  CHECK(rocshmem_long_g(count.data, 0) == 2 * race_length(40) * n_pes());
}

__global__ void __launch_bounds__(64) fill_card(long *counter, long awaited) {
  if (thread() == 0) {
    if (blockIdx.x == gridDim.x - 1) rocshmem_long_atomic_inc(counter + 1, me());
    rocshmem_long_wait_until(counter, ROCSHMEM_CMP_EQ, awaited);
  }
  __syncthreads();
}

// Every block that fits waits for atomics from other PEs' hosts. The kernel is followed by a copy,
// during which the driver serves no other thread.
LONE_TEST(remote_atomics_progress_on_a_full_card) {
  CHECK(rocshmem_query_backend_type() == RO_BACKEND);
  constexpr long EACH = 5;
  const Symmetric<long> counter(2);
  const int last = n_pes() - 1;
  if (me() == last) {
    int processors = 0, blocks = 0;
    HIP(hipDeviceGetAttribute(&processors, hipDeviceAttributeMultiprocessorCount, 0));
    HIP(hipOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, fill_card, 64, 0));
    START(fill_card, unsigned(processors * blocks), 64, counter.data, EACH * last);
    CHECK(download(counter.data)[0] == EACH * last);
    await_kernels(__FILE__);
    return;
  }
  while (rocshmem_long_atomic_fetch(counter.data + 1, last) == 0) continue;
  for (long step = 0; step < EACH; ++step) rocshmem_long_atomic_fetch_add(counter.data, 1, last);
}

// Each block adds to the counter by itself, and never waits inside the library.
__global__ void __launch_bounds__(64) fill_card_and_add(long *words, int others) {
  if (thread() == 0) {
    if (blockIdx.x == gridDim.x - 1) rocshmem_long_atomic_inc(words + 1, me());
    long added = 0;
    for (; !rocshmem_long_test(words + 2, ROCSHMEM_CMP_EQ, others); ++added)
      rocshmem_long_atomic_inc(words, me());
    rocshmem_long_atomic_add(words + 3, added, me());
  }
  __syncthreads();
}

// No thread of the GPU can run these atomics, so the host must, between the kernel's own.
LONE_TEST(atomics_by_dma_lose_none_of_a_kernels) {
  CHECK(rocshmem_query_backend_type() == RO_BACKEND);
  constexpr long STEP = 1l << 40, EACH = 20;
  const Symmetric<long> words(4);
  const int last = n_pes() - 1;
  if (me() == last) {
    int processors = 0, blocks = 0;
    HIP(hipDeviceGetAttribute(&processors, hipDeviceAttributeMultiprocessorCount, 0));
    HIP(hipOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, fill_card_and_add, 64, 0));
    START(fill_card_and_add, unsigned(processors * blocks), 64, words.data, last);
    const std::vector<long> seen = download(words.data, 4);
    CHECK(seen[0] == seen[3] + STEP * EACH * last);
    await_kernels(__FILE__);
    return;
  }
  while (rocshmem_long_atomic_fetch(words.data + 1, last) == 0) continue;
  for (long step = 0; step < EACH; ++step)
    CHECK(rocshmem_long_atomic_fetch_add(words.data, STEP, last) >= step * STEP);
  rocshmem_long_atomic_inc(words.data + 2, last);
}

__global__ void add_until_told(long *words) {
  while (!rocshmem_long_test(words + 1, ROCSHMEM_CMP_EQ, 1)) rocshmem_long_atomic_fetch_inc(words, right());
}

TEST(a_wait_for_the_gpu_returns_while_atomics_keep_arriving) {
  const Symmetric<long> words(2);
  if (n_pes() == 1) return;
  if (me() == 0) START(add_until_told, 1, 1, words.data);
  if (me() == 1) {
    rocshmem_long_wait_until(words.data, ROCSHMEM_CMP_GT, 3);
    for (int round = 0; round < 5; ++round) HIP(hipDeviceSynchronize());
    rocshmem_long_p(words.data + 1, 1, 0);
  }
  await_kernels(__FILE__);
}

}  // namespace
