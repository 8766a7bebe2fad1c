// Puts and gets by threads, waves and blocks, from PE 0 to PE 1.
#ifndef BENCH_TRANSFERS_HPP
#define BENCH_TRANSFERS_HPP

#include "harness.hpp"

enum Scope { THREAD, WAVE, BLOCK };
enum Transfer { PUT, GET, BARE };

// Each caller has a slot of `stride` bytes. Repeats move on to fresh slots, which the nearest cache lacks.
struct Slots {
  size_t bytes, stride, callers, span;
  // How far into its slot the destination starts.
  size_t skew;
};

template <Scope SCOPE, Transfer TRANSFER>
__global__ void __launch_bounds__(1024) transfer(uint8_t *to, const uint8_t *from, Slots slots, int repeats) {
  const unsigned size = SCOPE == THREAD ? 1 : SCOPE == WAVE ? warpSize : blockDim.x;
  const size_t first = grid_thread() / size * slots.stride, round = slots.callers * slots.stride;
  for (size_t at = first; repeats-- != 0; at = at + round < slots.span ? at + round : first) {
    uint8_t *const out = to + at + slots.skew;
    if (TRANSFER == PUT && SCOPE == THREAD) CALL(putmem)(out, from + at, slots.bytes, 1);
    if (TRANSFER == PUT && SCOPE == WAVE) BY_WAVE(putmem)(out, from + at, slots.bytes, 1);
    if (TRANSFER == PUT && SCOPE == BLOCK) BY_BLOCK(putmem)(out, from + at, slots.bytes, 1);
    if (TRANSFER == GET && SCOPE == THREAD) CALL(getmem)(out, from + at, slots.bytes, 1);
    if (TRANSFER == GET && SCOPE == WAVE) BY_WAVE(getmem)(out, from + at, slots.bytes, 1);
    if (TRANSFER == GET && SCOPE == BLOCK) BY_BLOCK(getmem)(out, from + at, slots.bytes, 1);
    if (TRANSFER == BARE) bare_copy(to + at, from + at, slots.bytes, threadIdx.x % size, size);
    if (TRANSFER == BARE && SCOPE == BLOCK) __syncthreads();
  }
}

struct HasSlots {
  const uint8_t *arrived;
  Slots slots;
  int from;

  __device__ bool operator()(size_t at) const {
    return arrived[at] == (at % slots.stride - slots.skew < slots.bytes ? pattern(from, at - slots.skew) : 0);
  }
};

template <Scope SCOPE, Transfer TRANSFER>
void time_transfer(size_t bytes, size_t callers, size_t skew, bool is_outside) {
  const std::string name = std::string(TRANSFER == PUT ? "put" : "get") + " by " +
                           (SCOPE == THREAD ? "thread"
                            : SCOPE == WAVE ? "wave"
                                            : "block");
  const Row row{
      "transfers", name, bytes,
      callers_text(callers) + (skew ? ", misaligned" : "") + (is_outside ? ", outside the heap" : "")};
  if (!row.is_wanted()) return;
  const size_t stride = (bytes + skew + 127) / 128 * 128, round = callers * stride;
  const Slots slots{bytes, stride, callers, std::max(8 * MIB / round, size_t(1)) * round, skew};
  const size_t block = bytes < MIB ? 256 : 1024;
  const size_t threads = callers * (SCOPE == THREAD ? 1 : SCOPE == WAVE ? size_t(wave_size) : block);
  uint8_t *const to = is_outside && TRANSFER == GET ? outside : dest;
  uint8_t *const from = is_outside && TRANSFER == PUT ? outside : source;
  const auto launch = [&](auto kernel, uint8_t *out, uint8_t *in, int repeats) {
    LAUNCH(kernel, (threads - 1) / block + 1, std::min(threads, block), out, in, slots, repeats);
  };
  const auto work = [&](int repeats) { launch(transfer<SCOPE, TRANSFER>, to, from, repeats); };

  clear(to, round);
  if (from == outside) fill(outside, round, Pattern{me});
  barrier();
  if (me == 0) work(1), ON_STREAM(quiet)(0);
  barrier();
  if (me == (TRANSFER == PUT ? 1 : 0)) expect(row, round, HasSlots{to, slots, 1 - me});
  barrier();
  time_alone(row, work);
  if (!row.limit().is_wanted()) return;
  uint8_t *const out = TRANSFER == PUT ? on_pe(to, 1) : to, *const in =
                                                                TRANSFER == GET ? on_pe(from, 1) : from;
  launch(transfer<SCOPE, BARE>, out, in, 0);
  time_alone(row.limit(), [&](int repeats) { launch(transfer<SCOPE, BARE>, out, in, repeats); });
}

template <Scope SCOPE>
void time_transfers(std::initializer_list<size_t> sizes, std::initializer_list<size_t> crowds) {
  for (const size_t bytes : sizes) {
    for (const size_t callers : crowds) {
      if (callers * (bytes + 128) > BUFFER_BYTES) continue;
      const auto time_both = [&](size_t skew, bool is_outside) {
        time_transfer<SCOPE, PUT>(bytes, callers, skew, is_outside);
        time_transfer<SCOPE, GET>(bytes, callers, skew, is_outside);
      };
      time_both(0, false);
      if (bytes > 1 && !is_offloading()) time_both(1, false);
      if (bytes > 8 && is_offloading()) time_both(0, true);
    }
  }
}

inline void time_all_transfers() {
  fill_source();
  time_transfers<THREAD>({1, 8, 64, 512, 4 * KIB}, {1, 32768});
  time_transfers<WAVE>({8, 64, 512, 4 * KIB, 14 * KIB, 256 * KIB}, {1, 64, 4096});
  time_transfers<BLOCK>({8, 512, 4 * KIB, 64 * KIB, MIB, 16 * MIB, 256 * MIB}, {1, 256});
}

#endif
