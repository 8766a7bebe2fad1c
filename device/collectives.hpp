// Broadcast, fcollect and all-to-all. A PE's `dest` is written only after that PE has entered the
// call, so back-to-back collectives need no barrier between them.
#ifndef RUSHMEM_DEVICE_COLLECTIVES_HPP
#define RUSHMEM_DEVICE_COLLECTIVES_HPP

#include "sync.hpp"

namespace rushmem::device {

template <typename Scope>
RUSHMEM_GPU_INLINE TeamView enter(Call call, rocshmem_team_t team) {
  call.check();
  Scope::sync();
  return view_of(call, team);
}

// The size of a buffer that has `bytes` for each member.
RUSHMEM_GPU_INLINE size_t for_all(Call call, const TeamView &view, size_t bytes) {
  if (bytes > job().heap_bytes) fail(call.routine, FAULT_COUNT, "the size in bytes", bytes, job().heap_bytes);
  return bytes * size_t(view.size);
}

enum Pattern { BROADCAST, BROADCAST_TO_OTHERS, FCOLLECT, ALL_TO_ALL };

// This PE's part in a broadcast, fcollect or all-to-all. It reads what it needs, and writes only its
// own `dest`.
struct Distribution {
  Pattern pattern;
  int root;
  uint8_t *dest;
  const uint8_t *source;
  size_t bytes;

  // How far apart the members' blocks lie in `source`.
  RUSHMEM_GPU_INLINE size_t step() const { return pattern == ALL_TO_ALL ? bytes : 0; }

  // Where this PE's block lies in every member's `source`.
  RUSHMEM_GPU_INLINE const uint8_t *block_for(const TeamView &view) const {
    return source + size_t(view.rank) * step();
  }

  // Where a member's block goes, or null if it has none to give.
  RUSHMEM_GPU_INLINE uint8_t *dest_for(int member) const {
    if (pattern > BROADCAST_TO_OTHERS) return dest + size_t(member) * bytes;
    return member == root ? dest : nullptr;
  }

  RUSHMEM_GPU_INLINE void copy_own(ThreadGroup group, const TeamView &view) const {
    uint8_t *const own = dest_for(view.rank);
    if (pattern != BROADCAST_TO_OTHERS && own && own != block_for(view))
      copy_quickly<false>(group, own, block_for(view), bytes);
  }

  // Reads the other members' blocks. `may_offload` must be true unless all are mapped.
  RUSHMEM_GPU_INLINE void gather(ThreadGroup group, const TeamView &view, bool may_offload) const {
    RUSHMEM_ROLLED
    for (int distance = 1; distance < view.size; ++distance) {
      const int member = view.after(distance), pe = view.pe(member);
      if (!dest_for(member)) continue;
      may_offload ? move<true>(group, block_for(view), dest_for(member), bytes, pe, NONBLOCKING)
                  : copy_quickly<true>(group, dest_for(member), on_pe(block_for(view), pe), bytes);
    }
  }
};

template <typename Scope>
RUSHMEM_GPU_OUTLINE void distribute(In<Call> call, rocshmem_team_t team, Pattern pattern, void *dest,
                                    const void *source, size_t bytes, int root = 0) {
  TeamView view = enter<Scope>(call, team);
  if (unsigned(root) >= unsigned(view.size))
    fail(call.routine, FAULT_RANK, "pe_root", uint64_t(root), uint64_t(view.size));
  check_symmetric(call, "dest", dest, pattern <= BROADCAST_TO_OTHERS ? bytes : for_all(call, view, bytes));
  check_symmetric(call, "source", source, pattern == ALL_TO_ALL ? for_all(call, view, bytes) : bytes);
  if (bytes == 0) return;
  const Distribution part{pattern, root, static_cast<uint8_t *>(dest), static_cast<const uint8_t *>(source),
                          bytes};
  if (LowLatency<Scope>::can_carry(view, bytes)) {
    const LowLatency<Scope> exchange(view, part.source, part.step(), bytes);
    part.copy_own(Scope::group(), view);
    exchange.receive(bytes, [&](int member) { return part.dest_for(member); });
    return exchange.finish();
  }
  sync<Scope>(view, [&] { part.copy_own(Scope::group(), view); });
  part.gather(Scope::group(), view, !view.is_mapped);
  finish_offloads<Scope>();
  sync<Scope>(view);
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
  TeamView view = enter<Scope>(call, team);
  const ThreadGroup group = Scope::group();
  if (view.size > MOST_MEMBERS)
    fail(call.routine, FAULT_COUNT, "the team's size", uint64_t(view.size), MOST_MEMBERS);
  Offer *const offers = reinterpret_cast<Offer *>(view.arena->scratch);
  RUSHMEM_ROLLED
  for (int member = int(group.rank); member < view.size; member += int(group.size)) {
    const uint8_t *const block = static_cast<const uint8_t *>(source) + source_starts[member] * element;
    check_symmetric(call, "source", block, source_counts[member] * element);
    store_on(&offers[view.rank].offset, uint64_t(offset_of(block)), view.pe(member));
    store_on(&offers[view.rank].bytes, uint64_t(source_counts[member] * element), view.pe(member));
  }
  finish_offloads<Scope>();
  sync<Scope>(view);
  RUSHMEM_ROLLED
  for (int distance = 0; distance < view.size; ++distance) {
    const int member = view.after(distance);
    const Offer offer = offers[member];
    if (offer.bytes > dest_counts[member] * element) {
      fail(call.routine, FAULT_COUNT, "a peer's source_nelems", offer.bytes / element, dest_counts[member]);
    }
    uint8_t *const block = static_cast<uint8_t *>(dest) + dest_starts[member] * element;
    move<true, false>(group, job().heap + offer.offset, block, offer.bytes, view.pe(member), NONBLOCKING);
  }
  finish_offloads<Scope>();
  sync<Scope>(view);
}

}  // namespace rushmem::device

#endif
