// Whole kernels: a mixture-of-experts layer's communication, a stencil and a hash table.
#ifndef BENCH_PROGRAMS_HPP
#define BENCH_PROGRAMS_HPP

#include "harness.hpp"

constexpr int MOST_PES = 8;

// With no library a program has each PE's address of `dest`.
struct Peers {
  int me, pes;
  uint8_t *dests[MOST_PES];
};

inline Peers peers() {
  Peers all{me, pes, {}};
  for (int pe = 0; pe < pes; ++pe) all.dests[pe] = pe == me ? dest : on_pe(dest, pe);
  return all;
}

__device__ inline uint64_t mix(uint64_t bits) {
  bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9u;
  return (bits ^ bits >> 27) * 0x94d049bb133111ebu;
}

// 128 tokens of 7,168 16-bit values each go to 8 experts, come back, and are summed.
constexpr size_t TOKENS = 128, TOP = 8, ROUTES = TOKENS * TOP, HIDDEN = 7168, TOKEN_BYTES = 2 * HIDDEN;

struct alignas(128) Experts {
  uint64_t dispatched[MOST_PES][ROUTES], returned[ROUTES];
  uint8_t inputs[MOST_PES][ROUTES][TOKEN_BYTES], outputs[ROUTES][TOKEN_BYTES];
  uint32_t sums[TOKENS][HIDDEN / 2];
};

__device__ inline int expert_pe(Peers all, int from, size_t route) {
  return int(mix(size_t(from) * ROUTES + route + 1) >> 33) % all.pes;
}

template <bool IS_BARE>
__device__ void send_token(const Peers &all, uint8_t *to, const uint8_t *from, uint64_t *signal,
                           uint64_t round, int pe) {
  if (!IS_BARE)
    return BY_WAVE(putmem_signal_nbi)(to, from, TOKEN_BYTES, signal, round, CONSTANT(SIGNAL_SET), pe);
  const ptrdiff_t distance = all.dests[pe] - all.dests[all.me];
  bare_copy(to + distance, from, TOKEN_BYTES, threadIdx.x, blockDim.x);
  __syncthreads();
  if (threadIdx.x == 0)
    __threadfence_system(), static_cast<volatile uint64_t *>(signal)[distance / 8] = round;
}

template <bool IS_BARE>
__device__ void await_signal(uint64_t *signal, uint64_t round) {
  if (IS_BARE) {
    const long long start = clock64();
    while (*static_cast<volatile uint64_t *>(signal) < round && clock64() - start < 4000000000) continue;
    __threadfence_system();
  } else {
    CALL(signal_wait_until)(signal, CONSTANT(CMP_GE), round);
  }
}

// In this kernel and the next, a block is one wave and has one route.
template <bool IS_BARE>
__global__ void dispatch(Peers all, Experts *experts, const uint8_t *tokens, uint64_t round) {
  const size_t route = blockIdx.x;
  send_token<IS_BARE>(all, experts->inputs[all.me][route], tokens + route / TOP * TOKEN_BYTES,
                      &experts->dispatched[all.me][route], round, expert_pe(all, all.me, route));
}

template <bool IS_BARE>
__global__ void send_back(Peers all, Experts *experts, uint64_t round) {
  const size_t route = blockIdx.x;
  for (int from = 0; from < all.pes; ++from) {
    if (expert_pe(all, from, route) != all.me) continue;
    if (threadIdx.x == 0) await_signal<IS_BARE>(&experts->dispatched[from][route], round);
    __syncthreads();
    send_token<IS_BARE>(all, experts->outputs[route], experts->inputs[from][route], &experts->returned[route],
                        round, from);
  }
}

template <bool IS_BARE>
__global__ void combine(Experts *experts, uint64_t round) {
  const size_t token = blockIdx.x;
  if (threadIdx.x < TOP) await_signal<IS_BARE>(&experts->returned[token * TOP + threadIdx.x], round);
  __syncthreads();
  for (size_t at = threadIdx.x; at < TOKEN_BYTES / sizeof(uint4); at += blockDim.x) {
    uint4 sum{};
    for (size_t choice = 0; choice < TOP; ++choice) {
      const uint4 term = reinterpret_cast<const uint4 *>(experts->outputs[token * TOP + choice])[at];
      sum.x += term.x, sum.y += term.y, sum.z += term.z, sum.w += term.w;
    }
    reinterpret_cast<uint4 *>(experts->sums[token])[at] = sum;
  }
}

struct HasSums {
  const uint32_t *sums, *tokens;
  __device__ bool operator()(size_t at) const { return sums[at] == uint32_t(TOP) * tokens[at]; }
};

template <bool IS_BARE>
void time_experts() {
  const Row row{"programs", "expert dispatch and combine", 0, "", IS_BARE};
  if (!row.is_wanted()) return;
  Experts *const experts = reinterpret_cast<Experts *>(dest);
  const Peers all = peers();
  uint64_t round = 0;
  const auto work = [&](int repeats) {
    while (repeats-- != 0) {
      // The rounds take turns with two sets of tokens, so that a stale one shows.
      ++round;
      LAUNCH(dispatch<IS_BARE>, ROUTES, wave_size, all, experts, source + round % 2 * 8 * MIB, round);
      LAUNCH(send_back<IS_BARE>, ROUTES, wave_size, all, experts, round);
      LAUNCH(combine<IS_BARE>, TOKENS, 448, experts, round);
    }
  };
  fill_source();
  clear(experts, sizeof(Experts));
  barrier();
  work(1);
  time_together(row, 20, work);
  expect(row, TOKENS * HIDDEN / 2,
         HasSums{experts->sums[0], reinterpret_cast<const uint32_t *>(source + round % 2 * 8 * MIB)});
  barrier();
}

// Each PE has a strip of a ring of rows. A cell becomes its two neighbours less itself, plus one.
constexpr size_t ROWS = 512, COLUMNS = 4096;

struct Strip {
  int cells[2][ROWS + 2][COLUMNS];
  uint64_t arrived[2];
};

__global__ void step_strip(Peers all, Strip *strip, uint64_t step) {
  const size_t row = blockIdx.x == 1 ? ROWS : blockIdx.x == 0 ? 1 : blockIdx.x;
  const int (*const before)[COLUMNS] = strip->cells[step % 2];
  int (*const after)[COLUMNS] = strip->cells[1 - step % 2];
  const bool is_edge = blockIdx.x < 2, is_top = blockIdx.x == 0;
  if (is_edge && threadIdx.x == 0) await_signal<false>(&strip->arrived[is_top], step);
  __syncthreads();
  for (size_t at = threadIdx.x; at < COLUMNS; at += blockDim.x)
    after[row][at] = before[row - 1][at] + before[row + 1][at] - before[row][at] + 1;
  __syncthreads();
  if (!is_edge) return;
  BY_BLOCK(putmem_signal_nbi)(after[is_top ? ROWS + 1 : 0], after[row], sizeof after[row],
                              &strip->arrived[!is_top], step + 1, CONSTANT(SIGNAL_SET),
                              (all.me + (is_top ? all.pes - 1 : 1)) % all.pes);
}

struct HasStepped {
  const int *cells;
  int steps;
  __device__ bool operator()(size_t at) const { return cells[at] == steps; }
};

inline void time_stencil() {
  const Row row{"programs", "stencil step", 0, ""};
  if (!row.is_wanted()) return;
  Strip *const strip = reinterpret_cast<Strip *>(dest);
  const Peers all = peers();
  uint64_t step = 0;
  const auto work = [&](int repeats) {
    while (repeats-- != 0) LAUNCH(step_strip, ROWS, 256, all, strip, step++);
  };
  clear(strip, sizeof(Strip));
  barrier();
  work(1);
  time_together(row, 50, work);
  expect(row, ROWS * COLUMNS, HasStepped{strip->cells[step % 2][1], int(step)});
  barrier();
}

// Open addressing, a quarter full.
constexpr size_t KEYS = 1 << 17, BUCKETS = 4 * KEYS;

// Inserts the thread's key unless it is there. Says in `found` which it was.
__global__ void insert_keys(Peers all, unsigned long long *buckets, uint8_t *found) {
  const unsigned long long key = size_t(all.me) * KEYS + grid_thread() + 1;
  for (uint64_t at = mix(key) >> 8;; ++at) {
    const unsigned long long held =
        CALL(ulonglong_atomic_compare_swap)(buckets + at % BUCKETS, 0, key, int(mix(key) >> 48) % all.pes);
    if (held == 0 || held == key) return void(found[grid_thread()] = held == key);
  }
}

struct AllAre {
  const uint8_t *flags;
  uint8_t value;
  __device__ bool operator()(size_t at) const { return flags[at] == value; }
};

inline void time_hash_table() {
  const Row row{"programs", "hash table inserts", 0, callers_text(KEYS)};
  if (!row.is_wanted()) return;
  const Peers all = peers();
  unsigned long long *buckets = reinterpret_cast<unsigned long long *>(dest);
  const auto insert = [&] { LAUNCH(insert_keys, KEYS / 256, 256, all, buckets, outside); };
  const auto work = [&](int repeats) {
    while (repeats-- != 0) buckets += BUCKETS, insert();
  };
  clear(dest, BUFFER_BYTES);
  barrier();
  work(1);
  time_together(row, 4, work);
  expect(row, KEYS, AllAre{outside, false});
  insert();
  expect(row, KEYS, AllAre{outside, true});
  barrier();
}

inline void time_all_programs() {
  time_experts<false>();
  time_experts<true>();
  time_stencil();
  time_hash_table();
}

#endif
