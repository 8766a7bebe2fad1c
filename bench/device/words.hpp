// Operations on single words, from one thread to a million, on PE 0.
#ifndef BENCH_WORDS_HPP
#define BENCH_WORDS_HPP

#include "harness.hpp"

enum WordCall { P, G, ADD, FETCH_ADD, P_AND_QUIET, PUT_SIGNAL };
enum Spread { ADJACENT, SCATTERED, ONE_WORD };
constexpr size_t WORDS = 256 * MIB / sizeof(long);

// No two steps below `WORDS` share a word, unless all do.
__device__ inline size_t word_of(Spread spread, size_t step) {
  return spread == ONE_WORD ? 0 : step * (spread == SCATTERED ? 0x9e3779b1u : 1) % WORDS;
}

// Each call uses the last one's result. With `IS_BARE`, `words` is the target's own address.
template <WordCall WORD_CALL, bool IS_BARE>
__global__ void use_words(long *words, long *results, Spread spread, int pe, int repeats) {
  long seen = 0;
  for (size_t step = grid_thread(); repeats-- != 0; step += grid_threads()) {
    long *const word = words + word_of(spread, step + (seen < 0));
    const auto bare = reinterpret_cast<unsigned long long *>(word);
    if (WORD_CALL == P || WORD_CALL == P_AND_QUIET)
      IS_BARE ? void(*static_cast<volatile long *>(word) = 1) : CALL(long_p)(word, 1, pe);
    if (WORD_CALL == P_AND_QUIET) IS_BARE ? __threadfence_system() : CALL(quiet)();
    if (WORD_CALL == G) seen = IS_BARE ? *static_cast<volatile long *>(word) : CALL(long_g)(word, pe);
    if (WORD_CALL == ADD) IS_BARE ? void(atomicAdd_system(bare, 1)) : CALL(long_atomic_add)(word, 1, pe);
    if (WORD_CALL == FETCH_ADD)
      seen = IS_BARE ? long(atomicAdd_system(bare, 1)) : CALL(long_atomic_fetch_add)(word, 1, pe);
    if (WORD_CALL == PUT_SIGNAL && IS_BARE)
      word[WORDS / 32] = seen, __threadfence_system(), atomicAdd_system(bare, 1);
    if (WORD_CALL == PUT_SIGNAL && !IS_BARE) {
      const long value = 0;
      CALL(putmem_signal)(word + WORDS / 32, &value, sizeof value, reinterpret_cast<uint64_t *>(word), 1,
                          CONSTANT(SIGNAL_ADD), pe);
    }
  }
  if (WORD_CALL == G || WORD_CALL == FETCH_ADD) results[grid_thread()] = seen;
}

struct Counts {
  const long *words;
  Spread spread;
  long expected;
  __device__ bool operator()(size_t step) const { return words[word_of(spread, step)] == expected; }
};

struct Seven {
  __device__ long operator()(size_t) const { return 7; }
};

template <WordCall WORD_CALL>
void time_word_call(const char *name, size_t callers, Spread spread, int pe = 1) {
  const char *const spreads[] = {", adjacent", ", scattered", ", one word"};
  const Row row{"words", name, 8, callers_text(callers) + spreads[spread] + (pe == 0 ? ", own PE" : "")};
  if (!row.is_wanted()) return;
  long *const words = reinterpret_cast<long *>(dest), *const results = reinterpret_cast<long *>(outside);
  const auto launch = [&](auto kernel, long *target, int repeats) {
    LAUNCH(kernel, (callers - 1) / 256 + 1, std::min(callers, size_t(256)), target, results, spread, pe,
           repeats);
  };
  const auto work = [&](int repeats) { launch(use_words<WORD_CALL, false>, words, repeats); };

  WORD_CALL == G ? fill(words, WORDS, Seven{}) : clear(words, WORDS * sizeof(long));
  barrier();
  if (me == 0) work(1), ON_STREAM(quiet)(0);
  barrier();
  if (WORD_CALL == G && me == 0) expect(row, callers, Counts{results, ADJACENT, 7});
  if (WORD_CALL != G && me == pe)
    expect(row, callers, Counts{words, spread, spread == ONE_WORD ? long(callers) : 1});
  barrier();
  time_alone(row, work);
  if (!row.limit().is_wanted()) return;
  launch(use_words<WORD_CALL, true>, words, 0);
  time_alone(row.limit(),
             [&](int repeats) { launch(use_words<WORD_CALL, true>, on_pe(words, pe), repeats); });
}

inline void time_all_words() {
  for (const size_t callers : {size_t(1), size_t(64), size_t(4096), MIB}) {
    for (const Spread spread : {ADJACENT, SCATTERED}) {
      if (spread == ADJACENT && callers < 4096) continue;
      time_word_call<P>("p", callers, spread);
      time_word_call<G>("g", callers, spread);
      time_word_call<ADD>("atomic add", callers, spread);
      time_word_call<FETCH_ADD>("fetch-add", callers, spread);
    }
    if (callers > 1) time_word_call<FETCH_ADD>("fetch-add", callers, ONE_WORD);
    time_word_call<FETCH_ADD>("fetch-add", callers, SCATTERED, 0);
    time_word_call<ADD>("atomic add", callers, SCATTERED, 0);
    if (callers == MIB) continue;
    time_word_call<P_AND_QUIET>("p + quiet", callers, ADJACENT);
    for (const int pe : {1, 0}) time_word_call<PUT_SIGNAL>("put with signal", callers, ADJACENT, pe);
  }
}

#endif
