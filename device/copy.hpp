// Copying by a group of threads, in 16-byte vectors at any alignment.
//
// A kernel needs as many registers as the greediest routine that it may call, and more than 32 cost it
// some of the card's threads. `ptxas -v` shows whether a change here keeps the benchmark's kernels at that.
#ifndef RUSHMEM_DEVICE_COPY_HPP
#define RUSHMEM_DEVICE_COPY_HPP

#include "scopes.hpp"

namespace rushmem::device {

template <bool IS_GET, typename Word>
RUSHMEM_GPU_INLINE Word read(const void *source) {
  const Word *const word = static_cast<const Word *>(source);
  if constexpr (IS_GET) {
    return target::load_remote(word);
  } else {
    return *word;
  }
}

template <bool IS_GET, typename Word>
RUSHMEM_GPU_INLINE void write(void *dest, Word value) {
  if constexpr (IS_GET) {
    *static_cast<Word *>(dest) = value;
  } else {
    target::store_remote(static_cast<Word *>(dest), value);
  }
}

// How many threads copy one tile, unless the group has fewer.
constexpr unsigned TILE_THREADS = 32;

// Copies `count` aligned vectors. How many loads each thread has under way sets a block's bandwidth.
// Each `THREADS` threads take whole tiles, so that a thread's vectors are a constant distance apart and
// need only one address in registers.
template <bool IS_GET, unsigned THREADS>
RUSHMEM_GPU_INLINE void copy_tiles(ThreadGroup group, uint8_t *dest, const uint8_t *source, size_t count) {
  constexpr unsigned LOADS_IN_FLIGHT = 4, TILE = THREADS * LOADS_IN_FLIGHT;
  const unsigned first = group.rank / THREADS * TILE + group.rank % THREADS,
                 step = group.size / THREADS * TILE;
  if (first >= step) return;
  Vector *to = reinterpret_cast<Vector *>(dest) + first;
  const Vector *from = reinterpret_cast<const Vector *>(source) + first;
  RUSHMEM_ROLLED
  for (ptrdiff_t left = ptrdiff_t(count - first); left > 0; left -= step, to += step, from += step) {
    const unsigned some = unsigned(least(left, ptrdiff_t(TILE)));
    Vector vectors[LOADS_IN_FLIGHT] = {};
    for (unsigned at = 0; at < LOADS_IN_FLIGHT; ++at) {
      if (at == 0 || at * THREADS < some) vectors[at] = read<IS_GET, Vector>(from + at * THREADS);
    }
    for (unsigned at = 0; at < LOADS_IN_FLIGHT; ++at) {
      if (at == 0 || at * THREADS < some) write<IS_GET>(to + at * THREADS, vectors[at]);
    }
  }
}

// `IS_RARE` gives what `call_rarely` reaches an instance of its own. That one must save the registers that
// it uses, which would take longer than a short copy.
template <bool IS_GET, bool IS_RARE>
RUSHMEM_GPU_OUTLINE void copy_vectors(In<ThreadGroup> group, uint8_t *dest, const uint8_t *source,
                                      size_t count) {
  group.size >= TILE_THREADS ? copy_tiles<IS_GET, TILE_THREADS>(group, dest, source, count)
                             : copy_tiles<IS_GET, 1>(group, dest, source, count);
}

// The vector that starts `shift` bytes into `first` and ends in `second`.
RUSHMEM_GPU_INLINE Vector straddle(Vector first, Vector second, unsigned shift) {
  if (shift >= 8) first = {first.high, second.low}, second.low = second.high;
  const unsigned bits = 8 * (shift % 8);
  return {first.low >> bits | first.high << 1 << (63 - bits),
          first.high >> bits | second.low << 1 << (63 - bits)};
}

// Writes `count` aligned vectors from a source that is not aligned. Each thread reads the three
// aligned vectors that hold its next two.
template <bool IS_GET>
RUSHMEM_GPU_INLINE void copy_shifted(ThreadGroup group, uint8_t *dest, const uint8_t *source, size_t count) {
  const unsigned shift = unsigned(uintptr_t(source) % sizeof(Vector));
  const Vector *const from = reinterpret_cast<const Vector *>(source - shift);
  Vector *const to = reinterpret_cast<Vector *>(dest);
  RUSHMEM_ROLLED
  for (size_t at = 2 * group.rank; at < count; at += 2 * group.size) {
    const bool has_two = at + 1 < count;
    const Vector first = read<IS_GET, Vector>(from + at), second = read<IS_GET, Vector>(from + at + 1);
    const Vector third = read<IS_GET, Vector>(from + at + 1 + has_two);
    write<IS_GET>(to + at, straddle(first, second, shift));
    if (has_two) write<IS_GET>(to + at + 1, straddle(second, third, shift));
  }
}

// Calls `work` with a word of `width` bytes, which is a power of two up to 8.
template <typename Work>
RUSHMEM_GPU_INLINE void with_word_of(unsigned width, Work work) {
  width == 1   ? work(uint8_t{})
  : width == 4 ? work(uint32_t{})
  : width == 8 ? work(uint64_t{})
               : work(uint16_t{});
}

// The largest power of two, up to `most`, that divides `bits`.
RUSHMEM_GPU_INLINE unsigned alignment_of(size_t bits, unsigned most) {
  const unsigned low = unsigned(bits) | most;
  return low & (0 - low);
}

// Copies the `edges` bytes that lie before and after the vectors, which take `body` bytes from `head`.
template <bool IS_GET, typename Word, unsigned LOADS_IN_FLIGHT>
RUSHMEM_GPU_INLINE void copy_edges(ThreadGroup group, uint8_t *dest, const uint8_t *source, unsigned head,
                                   size_t body, unsigned edges) {
  const unsigned step = group.size * unsigned(sizeof(Word));
  const auto place = [=](unsigned index) { return index + (index < head ? 0 : body); };
  RUSHMEM_ROLLED
  for (unsigned first = group.rank * unsigned(sizeof(Word)); first < edges; first += LOADS_IN_FLIGHT * step) {
    Word words[LOADS_IN_FLIGHT] = {};
    for (unsigned at = 0; at < LOADS_IN_FLIGHT; ++at) {
      if (first + at * step < edges) words[at] = read<IS_GET, Word>(source + place(first + at * step));
    }
    for (unsigned at = 0; at < LOADS_IN_FLIGHT; ++at) {
      if (first + at * step < edges) write<IS_GET>(dest + place(first + at * step), words[at]);
    }
  }
}

// Touches no byte outside the two ranges. It splits no word of up to 8 bytes that is aligned in
// both, so a PE that polls one never sees half of it. `IS_ALONE` spends more registers on the
// edges, for a group that may be one thread. A wave covers them in one trip anyway.
template <bool IS_GET, bool IS_ALONE, bool IS_RARE = false>
RUSHMEM_GPU_INLINE void copy_in_line(ThreadGroup group, uint8_t *dest, const uint8_t *source, size_t bytes) {
  constexpr unsigned VECTOR = sizeof(Vector);
  if (IS_GET) target::begin_get();
  const unsigned width = alignment_of(uintptr_t(dest) ^ uintptr_t(source), 8);
  // The last threads have the fewest vectors, so they take the rest.
  const ThreadGroup reversed{group.size - 1 - group.rank, group.size};
  RUSHMEM_ROLLED
  while (bytes != 0 && (uintptr_t(dest) | bytes) & (width - 1)) {
    // One narrower word, from whichever end is not aligned.
    const bool is_at_start = uintptr_t(dest) & (width - 1);
    unsigned narrow = alignment_of(is_at_start ? uintptr_t(dest) : bytes, 4);
    while (narrow > bytes) narrow /= 2;
    bytes -= narrow;
    const size_t at = is_at_start ? 0 : bytes;
    if (reversed.rank == 0)
      with_word_of(narrow,
                   [=](auto word) { write<IS_GET>(dest + at, read<IS_GET, decltype(word)>(source + at)); });
    if (is_at_start) dest += narrow, source += narrow;
  }
  unsigned head = unsigned(0 - uintptr_t(dest)) % VECTOR;
  const unsigned shift = (unsigned(uintptr_t(source)) + head) % VECTOR, overhang = (VECTOR - shift) % VECTOR;
  if (head < shift) head += VECTOR;
  // Vectors do not pay while single words take each thread one trip.
  const bool uses_vectors =
      bytes > head + overhang && bytes > (IS_ALONE ? 4 : 2) * width * least(group.size, 1024u);
  const size_t count = uses_vectors ? (bytes - head - overhang) / VECTOR : 0, body = count * VECTOR;
  with_word_of(width, [=](auto word) {
    constexpr unsigned LOADS_IN_FLIGHT = !IS_ALONE ? 2 : sizeof word == 1 ? 8 : 4;
    copy_edges<IS_GET, decltype(word), LOADS_IN_FLIGHT>(reversed, dest, source, head, body,
                                                        unsigned(bytes - body));
  });
  if (count == 0) return;
  shift == 0 ? copy_vectors<IS_GET, IS_RARE>(group, dest + head, source + head, count)
             : copy_shifted<IS_GET>(group, dest + head, source + head, count);
}

template <bool IS_GET, bool IS_ALONE = false, bool IS_RARE = false>
RUSHMEM_GPU_OUTLINE void copy(In<ThreadGroup> group, uint8_t *dest, const uint8_t *source, size_t bytes) {
  copy_in_line<IS_GET, IS_ALONE, IS_RARE>(IS_ALONE ? Thread::group() : group, dest, source, bytes);
}

// Copies with few registers, one word at a time, in the widest words that both addresses allow.
template <bool READS_REMOTE = true, bool WRITES_REMOTE = true>
RUSHMEM_GPU_INLINE void copy_frugally(ThreadGroup group, uint8_t *dest, const uint8_t *source,
                                      unsigned bytes) {
  const unsigned widest = alignment_of(uintptr_t(dest) ^ uintptr_t(source), sizeof(Vector));
  const auto copy_word = [&](auto word, unsigned at) {
    write<!WRITES_REMOTE>(dest + at, read<READS_REMOTE, decltype(word)>(source + at));
  };
  RUSHMEM_ROLLED
  while (bytes != 0) {
    unsigned width = widest;
    while (width > bytes || uintptr_t(dest) & (width - 1)) width /= 2;
    const unsigned run = width == widest ? bytes & (0 - width) : width;
    RUSHMEM_ROLLED
    for (unsigned at = group.rank * width; at < run; at += group.size * width) {
      width == sizeof(Vector) ? copy_word(Vector{}, at)
                              : with_word_of(width, [&](auto word) { copy_word(word, at); });
    }
    dest += run, source += run, bytes -= run;
  }
}

// Copies one word for each thread, if that is all there is and it splits no wider word. Returns
// whether it did.
template <bool IS_GET, typename Word>
RUSHMEM_GPU_INLINE bool copy_one_word_each(ThreadGroup group, uint8_t *dest, const uint8_t *source,
                                           size_t bytes) {
  const unsigned at = group.rank * unsigned(sizeof(Word));
  const bool is_widest =
      sizeof(Word) == 8 || bytes == sizeof(Word) || (uintptr_t(dest) ^ uintptr_t(source)) & sizeof(Word);
  if (bytes > group.size * sizeof(Word) ||
      (uintptr_t(dest) | uintptr_t(source) | bytes) % sizeof(Word) != 0 || !is_widest)
    return false;
  Word *const to = reinterpret_cast<Word *>(dest + at);
  const Word *const from = reinterpret_cast<const Word *>(source + at);
  if (at < unsigned(bytes)) IS_GET ? void(*to = target::load(from)) : target::store(to, *from);
  return true;
}

// Like `copy`, with no call for the usual cases, in which that would take as long as the copy.
template <bool IS_GET, bool IS_ALONE = false>
RUSHMEM_GPU_INLINE void copy_quickly(ThreadGroup group, uint8_t *dest, const uint8_t *source, size_t bytes) {
  constexpr unsigned THREADS = IS_ALONE ? 1 : TILE_THREADS;
  if ((uintptr_t(dest) | uintptr_t(source) | bytes) % sizeof(Vector) == 0) {
    if (IS_GET) target::begin_get();
    const unsigned at = group.rank * unsigned(sizeof(Vector));
    if (bytes <= group.size * sizeof(Vector)) {
      if (at < unsigned(bytes)) write<IS_GET>(dest + at, read<IS_GET, Vector>(source + at));
      return;
    }
    if (group.size >= THREADS)
      return copy_tiles<IS_GET, THREADS>(group, dest, source, bytes / sizeof(Vector));
  } else if (copy_one_word_each<IS_GET, uint64_t>(group, dest, source, bytes)) {
    return;
  } else if (((uintptr_t(dest) ^ uintptr_t(source)) % 2 != 0 || bytes == 1) && bytes <= 8 * group.size) {
    if (IS_GET) target::begin_get();
    return copy_edges<IS_GET, uint8_t, IS_ALONE ? 8 : 2>(group, dest, source, 0, 0, unsigned(bytes));
  } else if (copy_one_word_each<IS_GET, uint32_t>(group, dest, source, bytes)) {
    return;
  }
  copy<IS_GET, IS_ALONE>(group, dest, source, bytes);
}

}  // namespace rushmem::device

#endif
