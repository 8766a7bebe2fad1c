// Broadcast, fcollect and all-to-all. A PE's `dest` is written only after that PE has entered the
// call, so back-to-back collectives need no barrier between them.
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

enum Pattern { BROADCAST, BROADCAST_TO_OTHERS, FCOLLECT, ALL_TO_ALL };

// Each member reads what it needs, and writes only its own `dest`.
template <typename Scope>
RUSHMEM_GPU_OUTLINE void distribute(In<Call> call, rocshmem_team_t team, Pattern pattern, void *dest,
                                    const void *source, size_t bytes, int root = 0) {
  Party party = enter<Scope>(call, team);
  const Crew crew = Scope::crew();
  if (unsigned(root) >= unsigned(party.size))
    fail(call.routine, FAULT_RANK, "pe_root", uint64_t(root), uint64_t(party.size));
  const bool is_broadcast = pattern <= BROADCAST_TO_OTHERS;
  check_symmetric(call, "dest", dest, is_broadcast ? bytes : for_all(call, party, bytes));
  check_symmetric(call, "source", source, pattern == ALL_TO_ALL ? for_all(call, party, bytes) : bytes);
  if (bytes == 0) return;
  const size_t step = pattern == ALL_TO_ALL ? bytes : 0;
  const uint8_t *const blocks = static_cast<const uint8_t *>(source), *const mine =
                                                                          blocks + size_t(party.rank) * step;
  const auto dest_for = [=](int member) -> uint8_t * {
    if (!is_broadcast) return static_cast<uint8_t *>(dest) + size_t(member) * bytes;
    return member == root ? static_cast<uint8_t *>(dest) : nullptr;
  };
  const auto copy_own = [&] {
    if (pattern != BROADCAST_TO_OTHERS && dest_for(party.rank) && dest_for(party.rank) != mine)
      copy<false>(crew, dest_for(party.rank), mine, bytes);
  };

  if (Notes<Scope>::can_carry(party, bytes)) {
    const Notes<Scope> notes(party, blocks, step, bytes);
    copy_own();
    notes.receive(bytes, dest_for);
    return notes.finish();
  }
  sync<Scope>(party);
  RUSHMEM_ROLLED
  for (int distance = 1; distance < party.size; ++distance) {
    const int member = party.after(distance);
    if (dest_for(member)) move<true>(crew, mine, dest_for(member), bytes, party.pe(member), BY_QUIET);
  }
  copy_own();
  finish_offloads<Scope>();
  sync<Scope>(party);
}

// Counts and displacements are in elements. Each member first tells each other where its block is.
template <typename Scope>
RUSHMEM_GPU_OUTLINE void all_to_all_v(In<Call> call, rocshmem_team_t team, size_t element, void *dest,
                                      const size_t *dest_counts, const size_t *dest_starts,
                                      const void *source, const size_t *source_counts,
                                      const size_t *source_starts) {
  struct Offer {
    uint64_t offset, bytes;
  };
  constexpr int MOST_MEMBERS = SCRATCH_BYTES / sizeof(Offer);
  Party party = enter<Scope>(call, team);
  const Crew crew = Scope::crew();
  if (party.size > MOST_MEMBERS)
    fail(call.routine, FAULT_COUNT, "the team's size", uint64_t(party.size), MOST_MEMBERS);
  Offer *const offers = reinterpret_cast<Offer *>(party.arena->scratch);
  RUSHMEM_ROLLED
  for (int member = int(crew.rank); member < party.size; member += int(crew.size)) {
    const uint8_t *const block = static_cast<const uint8_t *>(source) + source_starts[member] * element;
    check_symmetric(call, "source", block, source_counts[member] * element);
    store_on(&offers[party.rank].offset, uint64_t(offset_of(block)), party.pe(member));
    store_on(&offers[party.rank].bytes, uint64_t(source_counts[member] * element), party.pe(member));
  }
  finish_offloads<Scope>();
  sync<Scope>(party);
  RUSHMEM_ROLLED
  for (int distance = 0; distance < party.size; ++distance) {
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

}  // namespace rushmem::device

#endif
