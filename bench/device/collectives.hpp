// Collectives in kernels and on streams, other calls on streams, and allocation.
#ifndef BENCH_COLLECTIVES_HPP
#define BENCH_COLLECTIVES_HPP

#include "harness.hpp"

enum Collective { BROADCAST, ALL_TO_ALL, SUM, STREAM_PUT, STREAM_GET };

// Exact in a sum of floats.
struct Term {
  int pe;
  __device__ float operator()(size_t at) const { return pattern(pe, at); }
};

// `count` is the floats for each PE in an all-to-all, and otherwise in all.
struct HasResult {
  Collective collective;
  const float *result;
  size_t count;
  int me, pes;

  __device__ bool operator()(size_t at) const {
    float sum = 0;
    for (int pe = 0; pe < pes; ++pe) sum += Term{pe}(at);
    switch (collective) {
      case SUM: return result[at] == sum;
      case ALL_TO_ALL: return result[at] == Term{int(at / count)}(size_t(me) * count + at % count);
      case BROADCAST: return result[at] == Term{0}(at);
      default: return me != (collective == STREAM_PUT ? 1 : 0) || result[at] == Term{1 - me}(at);
    }
  }
};

template <Collective COLLECTIVE>
__global__ void __launch_bounds__(512) in_block(float *to, const float *from, int count, int repeats) {
  while (repeats-- != 0) {
    if (COLLECTIVE == BROADCAST) BY_BLOCK(float_broadcast)(CONSTANT(TEAM_WORLD), to, from, count, 0);
    if (COLLECTIVE == ALL_TO_ALL) BY_BLOCK(float_alltoall)(CONSTANT(TEAM_WORLD), to, from, count);
    if (COLLECTIVE == SUM) BY_BLOCK(float_sum_reduce)(CONSTANT(TEAM_WORLD), to, from, count);
  }
}

inline void on_stream(Collective collective, float *to, const float *from, int count) {
  const size_t bytes = size_t(count) * sizeof(float);
  if (collective == BROADCAST) ON_STREAM(broadcastmem)(CONSTANT(TEAM_WORLD), to, from, bytes, 0, 0);
  if (collective == ALL_TO_ALL) ON_STREAM(alltoallmem)(CONSTANT(TEAM_WORLD), to, from, bytes, 0);
  if (collective == SUM) SUM_ON_STREAM(to, from, count, 0);
  if (collective == STREAM_PUT && me == 0) ON_STREAM(putmem)(to, from, bytes, 1, 0);
  if (collective == STREAM_GET && me == 0) ON_STREAM(getmem)(to, from, bytes, 1, 0);
}

// `bytes` is the size of each PE's source.
template <Collective COLLECTIVE>
void time_collective(const std::string &name, size_t bytes, bool is_on_stream) {
  const Row row{is_on_stream ? "streams" : "collectives",
                name + (is_on_stream ? " on a stream" : " by block"), bytes, ""};
  const size_t blocks = COLLECTIVE == ALL_TO_ALL ? size_t(pes) : 1, count = bytes / sizeof(float) / blocks;
  if (!row.is_wanted() || count == 0) return;
  float *const to = reinterpret_cast<float *>(dest), *const from = reinterpret_cast<float *>(source);
  const auto work = [&](int repeats) {
    if (!is_on_stream) LAUNCH(in_block<COLLECTIVE>, 1, 512, to, from, int(count), repeats);
    while (is_on_stream && repeats-- != 0) on_stream(COLLECTIVE, to, from, int(count));
  };
  fill(from, count * blocks, Term{me});
  clear(to, bytes);
  barrier();
  work(1);
  barrier();
  expect(row, count * blocks, HasResult{COLLECTIVE, to, count, me, pes});
  const int repeats = bytes <= 64 * KIB ? 100 : bytes <= MIB ? 20 : 3;
  time_together(row, repeats, work);
  if (COLLECTIVE < STREAM_PUT || !row.limit().is_wanted()) return;
  time_together(row.limit(), repeats, [&](int left) {
    while (me == 0 && left-- != 0) HIP(hipMemcpyAsync(on_pe(to, 1), from, bytes, hipMemcpyDeviceToDevice, 0));
  });
}

template <bool IS_BY_BLOCK>
__global__ void barriers(int repeats) {
  while (repeats-- != 0) IS_BY_BLOCK ? BY_BLOCK(barrier_all)() : CALL(barrier_all)();
}

template <typename Work>
void time_barrier(const Row &row, Work work) {
  if (row.is_wanted()) work(1), barrier(), time_together(row, 200, work);
}

inline void time_all_collectives() {
  time_barrier({"collectives", "barrier by thread", 0, ""},
               [](int repeats) { LAUNCH(barriers<false>, 1, 1, repeats); });
  time_barrier({"collectives", "barrier by block", 0, ""},
               [](int repeats) { LAUNCH(barriers<true>, 1, 256, repeats); });
  time_barrier({"streams", "barrier on a stream", 0, ""}, [](int repeats) {
    while (repeats-- != 0) ON_STREAM(barrier_all)(0);
  });
  for (const bool is_on_stream : {false, true}) {
    for (const size_t bytes : {size_t(16), KIB, 8 * KIB, 64 * KIB, MIB, 64 * MIB}) {
      if (bytes > MIB && !is_on_stream) continue;
      time_collective<BROADCAST>("broadcast", bytes, is_on_stream);
      time_collective<ALL_TO_ALL>("all-to-all", bytes, is_on_stream);
      time_collective<SUM>("sum", bytes, is_on_stream);
      if (is_on_stream)
        time_collective<STREAM_PUT>("put", bytes, true), time_collective<STREAM_GET>("get", bytes, true);
    }
  }
}

struct IsZero {
  const uint8_t *bytes;
  __device__ bool operator()(size_t at) const { return bytes[at] == 0; }
};

inline void time_allocation() {
  for (const size_t bytes : {KIB, BUFFER_BYTES}) {
    for (const bool zeroes : {false, true}) {
      const Row row{"memory", zeroes ? "calloc" : "malloc", bytes, ""}, freeing{"memory", "free", bytes, ""};
      for (int sample = -1; row.is_wanted() && sample < SAMPLES; ++sample) {
        void *block = nullptr;
        barrier();
        const double taken =
            time_on_host([&] { block = zeroes ? CALL(calloc)(bytes, 1) : CALL(malloc)(bytes); });
        CHECK(block);
        if (zeroes) expect(row, bytes, IsZero{static_cast<uint8_t *>(block)});
        fill(static_cast<uint8_t *>(block), bytes, Pattern{me});
        barrier();
        const double freed = time_on_host([&] { CALL(free)(block); });
        if (sample >= 0) row.print(taken);
        if (sample >= 0 && !zeroes) freeing.print(freed);
      }
    }
  }
}

#endif
