// Copying by a crew of threads, in the widest words that the addresses allow.
#ifndef RUSHMEM_DEVICE_COPY_HPP
#define RUSHMEM_DEVICE_COPY_HPP

#include "scopes.hpp"

namespace rushmem::device {

template <bool IS_GET, typename Word>
RUSHMEM_GPU_INLINE Word read(const Word *source) {
  if constexpr (IS_GET) {
    return target::load_remote(source);
  } else {
    return *source;
  }
}

template <bool IS_GET, typename Word>
RUSHMEM_GPU_INLINE void write(Word *dest, Word value) {
  if constexpr (IS_GET) {
    *dest = value;
  } else {
    target::store_remote(dest, value);
  }
}

// Each thread has several loads under way at once, which is what sets one block's bandwidth.
template <bool IS_GET, typename Word, unsigned DEPTH>
RUSHMEM_GPU_INLINE void copy_words(Crew crew, uint8_t *dest, const uint8_t *source, size_t bytes) {
  Word *to = reinterpret_cast<Word *>(dest) + crew.rank;
  const Word *from = reinterpret_cast<const Word *>(source) + crew.rank;
  const Word *const end = reinterpret_cast<const Word *>(source + bytes);
  if constexpr (DEPTH > 1) {
    RUSHMEM_ROLLED
    for (; from + (DEPTH - 1) * crew.size < end; from += DEPTH * crew.size, to += DEPTH * crew.size) {
      Word words[DEPTH];
      for (unsigned at = 0; at < DEPTH; ++at) words[at] = read<IS_GET>(from + at * crew.size);
      for (unsigned at = 0; at < DEPTH; ++at) write<IS_GET>(to + at * crew.size, words[at]);
    }
  }
  RUSHMEM_ROLLED
  for (; from < end; from += crew.size, to += crew.size) write<IS_GET>(to, read<IS_GET>(from));
}

// The largest power of two, up to a vector, that divides `bits`.
RUSHMEM_GPU_INLINE size_t width_of(size_t bits) {
  bits |= sizeof(Vector);
  return bits & (~bits + 1);
}

// No aligned word of up to 8 bytes is split, so a PE that polls one never sees half of it.
template <bool IS_GET>
RUSHMEM_GPU_OUTLINE void copy(In<Crew> crew, uint8_t *dest, const uint8_t *source, size_t bytes) {
  if (IS_GET) target::begin_get();
  const size_t widest = width_of(uintptr_t(dest) ^ uintptr_t(source));
  while (bytes != 0) {
    size_t width = least(widest, width_of(uintptr_t(dest)));
    while (width > bytes) width /= 2;
    const size_t run = width == widest ? bytes & ~(width - 1) : width;
    switch (width) {
      case 16: copy_words<IS_GET, Vector, 4>(crew, dest, source, run); break;
      case 8: copy_words<IS_GET, uint64_t, 4>(crew, dest, source, run); break;
      case 4: copy_words<IS_GET, uint32_t, 4>(crew, dest, source, run); break;
      case 2: copy_words<IS_GET, uint16_t, 1>(crew, dest, source, run); break;
      default: copy_words<IS_GET, uint8_t, 1>(crew, dest, source, run);
    }
    dest += run, source += run, bytes -= run;
  }
}

// One word needs no call.
template <bool IS_GET, typename Word>
RUSHMEM_GPU_INLINE bool copy_one(Crew crew, uint8_t *dest, const uint8_t *source, size_t bytes) {
  if (bytes != sizeof(Word) || (uintptr_t(dest) | uintptr_t(source)) % sizeof(Word) != 0) return false;
  Word *const to = reinterpret_cast<Word *>(dest);
  const Word *const from = reinterpret_cast<const Word *>(source);
  if (crew.rank == 0) IS_GET ? void(*to = target::load(from)) : target::store(to, *from);
  return true;
}

}  // namespace rushmem::device

#endif
