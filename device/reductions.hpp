// Reductions. Values are combined in rank order, so every member gets the same bits.
#ifndef RUSHMEM_DEVICE_REDUCTIONS_HPP
#define RUSHMEM_DEVICE_REDUCTIONS_HPP

#include "collectives.hpp"
#include "half_types.hpp"

namespace rushmem::device {

template <typename T>
inline constexpr bool IS_FLOATING = false;
template <>
inline constexpr bool IS_FLOATING<float> = true;
template <>
inline constexpr bool IS_FLOATING<double> = true;

template <typename T>
RUSHMEM_GPU_INLINE Bits<T> combine(uint8_t operation, Bits<T> left, Bits<T> right) {
  const T a = bit_cast<T>(left), b = bit_cast<T>(right);
  if (operation == REDUCE_MAX) return b > a ? right : left;
  if (operation == REDUCE_MIN) return b < a ? right : left;
  if constexpr (IS_FLOATING<T>) {
    return bit_cast<Bits<T>>(operation == REDUCE_SUM ? a + b : a * b);
  } else {
    // Unsigned, so that an overflow wraps.
    const uint64_t wide = left;
    switch (operation) {
      case REDUCE_SUM: return Bits<T>(wide + right);
      case REDUCE_PROD: return Bits<T>(wide * right);
      case REDUCE_AND: return left & right;
      case REDUCE_OR: return left | right;
      default: return left ^ right;
    }
  }
}

RUSHMEM_GPU_INLINE uint32_t widen(uint8_t kind, uint16_t bits) {
  return kind == BFLOAT ? uint32_t(bits) << 16 : bit_cast<uint32_t>(target::from_half(bits));
}

// Rounds to the nearest, and a tie to the even one.
RUSHMEM_GPU_INLINE uint16_t narrow(uint8_t kind, uint32_t bits) {
  if (kind != BFLOAT) return target::to_half(bit_cast<float>(bits));
  const bool is_nan = (bits & 0x7fffffff) > 0x7f800000;
  return uint16_t((is_nan ? bits | 0x400000 : bits + 0x7fff + (bits >> 16 & 1)) >> 16);
}

template <typename T>
struct Element {
  using Word = Bits<T>;
  static constexpr uint8_t KIND = IS_FLOATING<T> ? FLOATING : T(-1) < T(1) ? SIGNED : UNSIGNED;
};
template <>
struct Element<::__half> {
  using Word = uint16_t;
  static constexpr uint8_t KIND = FLOATING;
};
template <>
struct Element<::RUSHMEM_BFLOAT16> {
  using Word = uint16_t;
  static constexpr uint8_t KIND = BFLOAT;
};

// An element's kind and an operation, which are known only at run time. One copy of the code then
// serves every type of a size, and the time goes into memory anyway.
struct Arithmetic {
  uint8_t kind, operation;

  template <typename Signed, typename Floating, typename Word>
  RUSHMEM_GPU_INLINE Word as(Word left, Word right) const {
    if (kind == FLOATING) return combine<Floating>(operation, left, right);
    return kind == SIGNED ? combine<Signed>(operation, left, right) : combine<Word>(operation, left, right);
  }
  RUSHMEM_GPU_INLINE uint8_t operator()(uint8_t a, uint8_t b) const { return as<int8_t, int8_t>(a, b); }
  RUSHMEM_GPU_INLINE uint16_t operator()(uint16_t a, uint16_t b) const {
    if (kind < FLOATING) return as<int16_t, int16_t>(a, b);
    return narrow(kind, combine<float>(operation, widen(kind, a), widen(kind, b)));
  }
  RUSHMEM_GPU_INLINE uint32_t operator()(uint32_t a, uint32_t b) const { return as<int32_t, float>(a, b); }
  RUSHMEM_GPU_INLINE uint64_t operator()(uint64_t a, uint64_t b) const { return as<int64_t, double>(a, b); }
};

// Combines `count` elements at `source` on every member, in rank order, into `dest` on every
// member, or on this one alone.
template <typename Scope, typename Word>
RUSHMEM_GPU_INLINE void reduce_slice(const Party &party, Arithmetic arithmetic, Word *dest,
                                     const Word *source, size_t count, bool is_for_all) {
  const Crew crew = Scope::crew();
  const int receivers = is_for_all ? party.size : 1;
  if (party.is_mapped) {
    RUSHMEM_ROLLED
    for (size_t at = crew.rank; at < count; at += crew.size) {
      Word total = target::load_remote(on_pe(source + at, party.pe(0)));
      RUSHMEM_ROLLED
      for (int member = 1; member < party.size; ++member)
        total = arithmetic(total, target::load_remote(on_pe(source + at, party.pe(member))));
      RUSHMEM_ROLLED
      for (int distance = 0; distance < receivers; ++distance)
        target::store_remote(on_pe(dest + at, party.pe(party.after(distance))), total);
    }
    return;
  }
  // The scratch memory holds a piece's total, and as many members' terms as fit.
  constexpr size_t HALF = SCRATCH_BYTES / 2 / sizeof(Word);
  Word *const totals = reinterpret_cast<Word *>(party.arena->scratch), *const terms = totals + HALF;
  RUSHMEM_ROLLED
  for (size_t done = 0; done < count; done += HALF) {
    const size_t piece = least(HALF, count - done), bytes = piece * sizeof(Word);
    const int batch = int(HALF / piece);
    RUSHMEM_ROLLED
    for (int first = 0; first < party.size; first += batch) {
      const int members = least(batch, party.size - first);
      RUSHMEM_ROLLED
      for (int index = 0; index < members; ++index) {
        move<true>(crew, source + done, terms + size_t(index) * piece, bytes, party.pe(first + index),
                   BY_QUIET);
      }
      finish_offloads<Scope>();
      RUSHMEM_ROLLED
      for (size_t at = crew.rank; at < piece; at += crew.size) {
        Word total = first == 0 ? terms[at] : arithmetic(totals[at], terms[at]);
        RUSHMEM_ROLLED
        for (int index = 1; index < members; ++index)
          total = arithmetic(total, terms[size_t(index) * piece + at]);
        totals[at] = total;
      }
      Scope::sync();
    }
    RUSHMEM_ROLLED
    for (int distance = 0; distance < receivers; ++distance) {
      move<false>(crew, dest + done, totals, bytes, party.pe(party.after(distance)), BY_QUIET);
    }
    finish_offloads<Scope>();
  }
}

// With `scatters`, the source holds `count` elements for each member, who gets only their result.
template <typename Scope, typename Word>
RUSHMEM_GPU_OUTLINE void reduce_words(In<Call> call, rocshmem_team_t team, In<Arithmetic> arithmetic,
                                      Word *dest, const Word *source, size_t count, bool scatters) {
  Party party = enter<Scope>(call, team);
  const Crew crew = Scope::crew();
  const size_t bytes = call.bytes<Word>(count);
  check_symmetric(call, "dest", dest, bytes);
  check_symmetric(call, "source", source, scatters ? for_all(call, party, bytes) : bytes);
  if (bytes == 0) return;
  const bool is_apart =
      dest + count <= source || source + (scatters ? count * size_t(party.size) : count) <= dest;
  if (!is_apart && (scatters || dest != source)) fail(call.routine, FAULT_OVERLAP, "dest and source", 0, 0);
  const Word *const mine = source + (scatters ? size_t(party.rank) * count : 0);

  if (Notes<Scope>::can_carry(party, bytes)) {
    const Notes<Scope> notes(party, reinterpret_cast<const uint8_t *>(source), scatters ? bytes : 0, bytes);
    RUSHMEM_ROLLED
    for (size_t at = crew.rank; at < count; at += crew.size) {
      const Word own = mine[at];
      Word total = 0;
      RUSHMEM_ROLLED
      for (int member = 0; member < party.size; ++member) {
        const Word term =
            member == party.rank ? own : Word(notes.read(member, at * sizeof(Word), sizeof(Word)));
        total = member == 0 ? term : arithmetic(total, term);
      }
      dest[at] = total;
    }
    return notes.finish();
  }
  // Nobody else touches a member's slice of any buffer, which is what lets `dest` be `source`.
  const size_t slice = scatters ? count : (count + size_t(party.size) - 1) / size_t(party.size);
  const size_t first = scatters ? 0 : least(count, slice * size_t(party.rank));
  sync<Scope>(party);
  reduce_slice<Scope>(party, arithmetic, dest + first, mine + first, least(slice, count - first), !scatters);
  Scope::sync();
  sync<Scope>(party);
}

template <typename Scope, typename T>
RUSHMEM_GPU_INLINE int reduce(Call call, rocshmem_team_t team, uint8_t operation, T *dest, const T *source,
                              int count, bool scatters) {
  using Word = typename Element<T>::Word;
  reduce_words<Scope>(call, team, {Element<T>::KIND, operation}, reinterpret_cast<Word *>(dest),
                      reinterpret_cast<const Word *>(source), size_t(count), scatters);
  return rocshmem::ROCSHMEM_SUCCESS;
}

}  // namespace rushmem::device

#endif
