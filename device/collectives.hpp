// Broadcast, fcollect, all-to-all and reductions. A PE's `dest` is written only after that PE has
// entered the call, so back-to-back collectives need no barrier between them.
#ifndef RUSHMEM_DEVICE_COLLECTIVES_HPP
#define RUSHMEM_DEVICE_COLLECTIVES_HPP

#include "sync.hpp"

namespace rushmem::device {

template <typename Scope>
RUSHMEM_GPU_INLINE Party enter(Call call, rocshmem_team_t team) {
  call.check();
  Scope::sync();
  return party_of(call, team);
}

// The bytes in one block for each member.
RUSHMEM_GPU_INLINE size_t for_all(Call call, const Party &party, size_t bytes) {
  if (bytes > job().heap_bytes) fail(call.routine, FAULT_COUNT, "the size in bytes", bytes, job().heap_bytes);
  return bytes * size_t(party.size);
}

enum Pattern { BROADCAST, FCOLLECT, ALL_TO_ALL };

// Each member reads what it needs, and writes only its own `dest`.
template <typename Scope>
RUSHMEM_GPU_OUTLINE void distribute(Call call, rocshmem_team_t team, Pattern pattern, void *dest, const void *source,
                       size_t bytes, int root = 0) {
  Party party = enter<Scope>(call, team);
  const Crew crew = Scope::crew();
  if (unsigned(root) >= unsigned(party.size))
    fail(call.routine, FAULT_RANK, "pe_root", uint64_t(root), uint64_t(party.size));
  check_symmetric(call, "dest", dest, pattern == BROADCAST ? bytes : for_all(call, party, bytes));
  check_symmetric(call, "source", source, pattern == ALL_TO_ALL ? for_all(call, party, bytes) : bytes);
  if (bytes == 0) return;
  const size_t step = pattern == ALL_TO_ALL ? bytes : 0;
  const uint8_t *const blocks = static_cast<const uint8_t *>(source), *const mine =
                                                                          blocks + size_t(party.rank) * step;
  const auto dest_for = [=](int member) -> uint8_t * {
    if (pattern != BROADCAST) return static_cast<uint8_t *>(dest) + size_t(member) * bytes;
    return member == root ? static_cast<uint8_t *>(dest) : nullptr;
  };
  const auto copy_own = [&] {
    if (dest_for(party.rank) && dest_for(party.rank) != mine)
      copy<false>(crew, dest_for(party.rank), mine, bytes);
  };

  if (Notes<Scope>::can_carry(party, bytes)) {
    const Notes<Scope> notes(party, blocks, step, bytes);
    copy_own();
    notes.receive(bytes, dest_for);
    return notes.finish();
  }
  sync<Scope>(party);
  RUSHMEM_ROLLED for (int distance = 1; distance < party.size; ++distance) {
    const int member = party.after(distance);
    if (dest_for(member)) move<true>(crew, mine, dest_for(member), bytes, party.pe(member), BY_QUIET);
  }
  copy_own();
  finish_offloads<Scope>();
  sync<Scope>(party);
}

// Counts and displacements are in elements. Each member first tells each other where its block is.
template <typename Scope>
RUSHMEM_GPU_OUTLINE void all_to_all_v(Call call, rocshmem_team_t team, size_t element, void *dest, const size_t *dest_counts,
                                  const size_t *dest_starts, const void *source, const size_t *source_counts,
                                  const size_t *source_starts) {
  struct Offer {
    uint64_t offset, bytes;
  };
  constexpr int MOST_MEMBERS = SCRATCH_BYTES / sizeof(Offer);
  Party party = enter<Scope>(call, team);
  const Crew crew = Scope::crew();
  if (party.size > MOST_MEMBERS) fail(call.routine, FAULT_COUNT, "the team's size", uint64_t(party.size), MOST_MEMBERS);
  Offer *const offers = reinterpret_cast<Offer *>(party.arena->scratch);
  RUSHMEM_ROLLED for (int member = int(crew.rank); member < party.size; member += int(crew.size)) {
    const uint8_t *const block = static_cast<const uint8_t *>(source) + source_starts[member] * element;
    check_symmetric(call, "source", block, source_counts[member] * element);
    store_on(&offers[party.rank].offset, uint64_t(offset_of(block)), party.pe(member));
    store_on(&offers[party.rank].bytes, uint64_t(source_counts[member] * element), party.pe(member));
  }
  finish_offloads<Scope>();
  sync<Scope>(party);
  RUSHMEM_ROLLED for (int distance = 0; distance < party.size; ++distance) {
    const int member = party.after(distance);
    const Offer offer = offers[member];
    if (offer.bytes > dest_counts[member] * element) {
      fail(call.routine, FAULT_COUNT, "a peer's source_nelems", offer.bytes / element, dest_counts[member]);
    }
    uint8_t *const block = static_cast<uint8_t *>(dest) + dest_starts[member] * element;
    move<true>(crew, job().heap + offer.offset, block, offer.bytes, party.pe(member), BY_QUIET);
  }
  finish_offloads<Scope>();
  sync<Scope>(party);
}

template <typename T> inline constexpr bool IS_FLOATING = false;
template <> inline constexpr bool IS_FLOATING<float> = true;
template <> inline constexpr bool IS_FLOATING<double> = true;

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
  RUSHMEM_GPU_INLINE uint16_t operator()(uint16_t a, uint16_t b) const { return as<int16_t, int16_t>(a, b); }
  RUSHMEM_GPU_INLINE uint32_t operator()(uint32_t a, uint32_t b) const { return as<int32_t, float>(a, b); }
  RUSHMEM_GPU_INLINE uint64_t operator()(uint64_t a, uint64_t b) const { return as<int64_t, double>(a, b); }
};

// Combines `count` elements at `source` on every member, in rank order, into `dest` on every
// member, or on this one alone.
template <typename Scope, typename Word>
RUSHMEM_GPU_INLINE void reduce_slice(const Party &party, Arithmetic arithmetic, Word *dest, const Word *source,
                                 size_t count, bool is_for_all) {
  const Crew crew = Scope::crew();
  const int receivers = is_for_all ? party.size : 1;
  if (party.is_mapped) {
    RUSHMEM_ROLLED for (size_t at = crew.rank; at < count; at += crew.size) {
      Word total = *on_pe(source + at, party.pe(0));
      RUSHMEM_ROLLED for (int member = 1; member < party.size; ++member) total = arithmetic(total, *on_pe(source + at, party.pe(member)));
      RUSHMEM_ROLLED for (int distance = 0; distance < receivers; ++distance) *on_pe(dest + at, party.pe(party.after(distance))) = total;
    }
    return;
  }
  // The scratch memory holds a piece's total, and as many members' terms as fit.
  constexpr size_t HALF = SCRATCH_BYTES / 2 / sizeof(Word);
  Word *const totals = reinterpret_cast<Word *>(party.arena->scratch), *const terms = totals + HALF;
  RUSHMEM_ROLLED for (size_t done = 0; done < count; done += HALF) {
    const size_t piece = least(HALF, count - done), bytes = piece * sizeof(Word);
    const int batch = int(HALF / piece);
    RUSHMEM_ROLLED for (int first = 0; first < party.size; first += batch) {
      const int members = least(batch, party.size - first);
      RUSHMEM_ROLLED for (int index = 0; index < members; ++index) {
        move<true>(crew, source + done, terms + size_t(index) * piece, bytes, party.pe(first + index), BY_QUIET);
      }
      finish_offloads<Scope>();
      RUSHMEM_ROLLED for (size_t at = crew.rank; at < piece; at += crew.size) {
        Word total = first == 0 ? terms[at] : arithmetic(totals[at], terms[at]);
        RUSHMEM_ROLLED for (int index = 1; index < members; ++index) total = arithmetic(total, terms[size_t(index) * piece + at]);
        totals[at] = total;
      }
      Scope::sync();
    }
    RUSHMEM_ROLLED for (int distance = 0; distance < receivers; ++distance) {
      move<false>(crew, dest + done, totals, bytes, party.pe(party.after(distance)), BY_QUIET);
    }
    finish_offloads<Scope>();
  }
}

// With `scatters`, the source holds `count` elements for each member, who gets only their result.
template <typename Scope, typename Word>
RUSHMEM_GPU_OUTLINE void reduce_words(Call call, rocshmem_team_t team, Arithmetic arithmetic, Word *dest,
                                  const Word *source, size_t count, bool scatters) {
  Party party = enter<Scope>(call, team);
  const Crew crew = Scope::crew();
  const size_t bytes = call.bytes<Word>(count);
  check_symmetric(call, "dest", dest, bytes);
  check_symmetric(call, "source", source, scatters ? for_all(call, party, bytes) : bytes);
  if (bytes == 0) return;
  const bool is_apart = dest + count <= source || source + (scatters ? count * size_t(party.size) : count) <= dest;
  if (!is_apart && (scatters || dest != source)) fail(call.routine, FAULT_OVERLAP, "dest and source", 0, 0);
  const Word *const mine = source + (scatters ? size_t(party.rank) * count : 0);

  if (Notes<Scope>::can_carry(party, bytes)) {
    const Notes<Scope> notes(party, reinterpret_cast<const uint8_t *>(source), scatters ? bytes : 0, bytes);
    RUSHMEM_ROLLED for (size_t at = crew.rank; at < count; at += crew.size) {
      const Word own = mine[at];
      Word total = 0;
      RUSHMEM_ROLLED for (int member = 0; member < party.size; ++member) {
        const Word term = member == party.rank ? own : Word(notes.read(member, at * sizeof(Word), sizeof(Word)));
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
RUSHMEM_GPU_INLINE int reduce(Call call, rocshmem_team_t team, uint8_t operation, T *dest, const T *source, int count,
                          bool scatters) {
  constexpr uint8_t kind = IS_FLOATING<T> ? FLOATING : T(-1) < T(1) ? SIGNED : UNSIGNED;
  reduce_words<Scope>(call, team, {kind, operation}, reinterpret_cast<Bits<T> *>(dest),
                      reinterpret_cast<const Bits<T> *>(source), size_t(count), scatters);
  return rocshmem::ROCSHMEM_SUCCESS;
}

}  // namespace rushmem::device

#endif
