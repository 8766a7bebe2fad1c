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

// Combines the words of two vectors in pairs.
template <typename Word>
RUSHMEM_GPU_INLINE Vector combine_vectors(Arithmetic arithmetic, Vector left, Vector right) {
  constexpr unsigned BITS = 8 * sizeof(Word);
  Vector total{};
  for (unsigned shift = 0; shift < 64; shift += BITS) {
    total.low |= uint64_t(arithmetic(Word(left.low >> shift), Word(right.low >> shift))) << shift;
    total.high |= uint64_t(arithmetic(Word(left.high >> shift), Word(right.high >> shift))) << shift;
  }
  return total;
}

// Combines `count` elements of each of `members` arrays, in that order. `term` gives a member's array,
// and each total goes to `deliver` with its place in `dest`. The arrays must be aligned alike.
template <typename Word, typename Term, typename Deliver>
RUSHMEM_GPU_INLINE void combine_arrays(ThreadGroup group, Arithmetic arithmetic, Word *dest, size_t count,
                                       int members, Term term, Deliver deliver) {
  const auto combine_units = [&](auto unit, size_t first, size_t end, auto combine) {
    using Unit = decltype(unit);
    const auto load = [&](int member, size_t at) {
      return target::load_remote(reinterpret_cast<const Unit *>(term(member)) + at);
    };
    RUSHMEM_ROLLED
    for (size_t at = first + group.rank; at < end; at += group.size) {
      Unit total = load(0, at);
      RUSHMEM_ROLLED
      for (int member = 1; member < members; ++member) total = combine(total, load(member, at));
      deliver(reinterpret_cast<Unit *>(dest) + at, total);
    }
  };
  constexpr size_t WORDS = sizeof(Vector) / sizeof(Word);
  // Vectors pay once single words would take each thread several trips.
  const bool uses_vectors =
      (uintptr_t(dest) | uintptr_t(term(0))) % sizeof(Vector) == 0 && count > group.size;
  const size_t vectors = uses_vectors ? count / WORDS : 0;
  combine_units(Vector{}, 0, vectors,
                [=](Vector left, Vector right) { return combine_vectors<Word>(arithmetic, left, right); });
  combine_units(Word{}, vectors * WORDS, count, arithmetic);
}

// Combines `count` elements at `source` on every member, in rank order, into `dest` on this member
// and the `receivers - 1` after it. The members must map each other's heaps.
template <typename Word>
RUSHMEM_GPU_INLINE void reduce_mapped(ThreadGroup group, const TeamView &view, Arithmetic arithmetic,
                                      Word *dest, const Word *source, size_t count, int receivers) {
  combine_arrays(
      group, arithmetic, dest, count, view.size, [&](int member) { return on_pe(source, view.pe(member)); },
      [&](auto *place, auto total) {
        RUSHMEM_ROLLED
        for (int distance = 0; distance < receivers; ++distance)
          target::store_remote(on_pe(place, view.pe(view.after(distance))), total);
      });
}

// The elements that one member works out for all: whole vectors, but for the last.
struct Slice {
  size_t first, count;
};

template <typename Word>
RUSHMEM_GPU_INLINE Slice own_slice(const TeamView &view, size_t count) {
  constexpr size_t WORDS = sizeof(Vector) / sizeof(Word);
  const size_t each = ((count - 1) / (WORDS * size_t(view.size)) + 1) * WORDS;
  const size_t first = least(count, each * size_t(view.rank));
  return {first, least(each, count - first)};
}

// Like `reduce_mapped`, for any team.
template <typename Scope, typename Word>
RUSHMEM_GPU_INLINE void reduce_slice(const TeamView &view, Arithmetic arithmetic, Word *dest,
                                     const Word *source, size_t count, int receivers) {
  const ThreadGroup group = Scope::group();
  if (view.is_mapped) return reduce_mapped(group, view, arithmetic, dest, source, count, receivers);
  // The scratch memory holds a piece's total, and as many members' terms as fit.
  constexpr size_t HALF = SCRATCH_BYTES / 2 / sizeof(Word);
  Word *const totals = reinterpret_cast<Word *>(view.arena->scratch), *const terms = totals + HALF;
  RUSHMEM_ROLLED
  for (size_t done = 0; done < count; done += HALF) {
    const size_t piece = least(HALF, count - done), bytes = piece * sizeof(Word);
    const int batch = int(HALF / piece);
    RUSHMEM_ROLLED
    for (int first = 0; first < view.size; first += batch) {
      const int members = least(batch, view.size - first);
      RUSHMEM_ROLLED
      for (int index = 0; index < members; ++index) {
        move<true>(group, source + done, terms + size_t(index) * piece, bytes, view.pe(first + index),
                   NONBLOCKING);
      }
      finish_offloads<Scope>();
      RUSHMEM_ROLLED
      for (size_t at = group.rank; at < piece; at += group.size) {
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
      move<false>(group, dest + done, totals, bytes, view.pe(view.after(distance)), NONBLOCKING);
    }
    finish_offloads<Scope>();
  }
}

// Reduces `each` elements for every member, a whole number of vectors, in two long transfers with each
// peer. The terms of a member's slice are gathered in its `dest`, so that must not be `source`. Peers read
// `dest` until the team's next sync.
template <typename Scope, typename Word>
RUSHMEM_GPU_INLINE void reduce_through_dest(TeamView &view, Arithmetic arithmetic, Word *dest,
                                            const Word *source, size_t each) {
  const ThreadGroup group = Scope::group();
  const auto slice = [=](int member) { return dest + size_t(member) * each; };
  const Distribution terms{ALL_TO_ALL, 0, reinterpret_cast<uint8_t *>(dest),
                           reinterpret_cast<const uint8_t *>(source), each * sizeof(Word)};
  sync<Scope>(view);
  terms.gather(group, view, true);
  terms.copy_own(group, view);
  finish_offloads<Scope>();
  combine_arrays(group, arithmetic, slice(view.rank), each, view.size, slice,
                 [](auto *place, auto total) { target::store_remote(place, total); });
  Scope::sync();
  sync<Scope>(view);
  RUSHMEM_ROLLED
  for (int distance = 1; distance < view.size; ++distance) {
    const int member = view.after(distance);
    move<true>(group, slice(member), slice(member), terms.bytes, view.pe(member), NONBLOCKING);
  }
  finish_offloads<Scope>();
}

// With `scatters`, the source holds `count` elements for each member, who gets only their result.
template <typename Scope, typename Word>
RUSHMEM_GPU_OUTLINE void reduce_words(In<Call> call, rocshmem_team_t team, In<Arithmetic> arithmetic,
                                      Word *dest, const Word *source, size_t count, bool scatters) {
  TeamView view = enter<Scope>(call, team);
  const ThreadGroup group = Scope::group();
  const size_t bytes = call.bytes<Word>(count);
  check_symmetric(call, "dest", dest, bytes);
  check_symmetric(call, "source", source, scatters ? for_all(call, view, bytes) : bytes);
  if (bytes == 0) return;
  const bool is_apart =
      dest + count <= source || source + (scatters ? count * size_t(view.size) : count) <= dest;
  if (!is_apart && (scatters || dest != source)) fail(call.routine, FAULT_OVERLAP, "dest and source", 0, 0);
  const Word *const mine = source + (scatters ? size_t(view.rank) * count : 0);

  if (LowLatency<Scope>::can_carry(view, bytes)) {
    const LowLatency<Scope> exchange(view, reinterpret_cast<const uint8_t *>(source), scatters ? bytes : 0,
                                     bytes);
    RUSHMEM_ROLLED
    for (size_t at = group.rank; at < count; at += group.size) {
      const Word own = mine[at];
      Word total = 0;
      RUSHMEM_ROLLED
      for (int member = 0; member < view.size; ++member) {
        const Word term =
            member == view.rank ? own : Word(exchange.read(member, at * sizeof(Word), sizeof(Word)));
        total = member == 0 ? term : arithmetic(total, term);
      }
      dest[at] = total;
    }
    return exchange.finish();
  }
  // Through the proxy, the scratch memory would take two round trips for each of its pieces.
  constexpr size_t WORDS = sizeof(Vector) / sizeof(Word);
  const size_t each = count / (WORDS * size_t(view.size)) * WORDS;
  size_t done = 0;
  if (!view.is_mapped && is_apart && !scatters &&
      each * sizeof(Word) * size_t(view.size) > 2 * SCRATCH_BYTES) {
    reduce_through_dest<Scope>(view, arithmetic, dest, source, each);
    done = each * size_t(view.size);
    if (done == count) return sync<Scope>(view);
  }
  // Nobody else touches a member's slice of any buffer, which is what lets `dest` be `source`.
  const Slice slice = scatters ? Slice{0, count} : own_slice<Word>(view, count - done);
  sync<Scope>(view);
  reduce_slice<Scope>(view, arithmetic, dest + done + slice.first, mine + done + slice.first, slice.count,
                      scatters ? 1 : view.size);
  Scope::sync();
  sync<Scope>(view);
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
