// The two steps that collectives are made of: a sync, and a swap of short notes. Both use only
// stores to words that have one writer, so they need no atomics and work through the proxy.
#ifndef RUSHMEM_DEVICE_SYNC_HPP
#define RUSHMEM_DEVICE_SYNC_HPP

#include "rma.hpp"
#include "teams.hpp"

namespace rushmem::device {

// Waits for up to four flags with one load at a time. The count may wrap.
RUSHMEM_GPU_INLINE void await_four(const uint32_t *flags, unsigned wanted, uint32_t count) {
  await([=] {
    const Flags seen = target::poll(reinterpret_cast<const Flags *>(flags));
    const auto is_late = [=](unsigned index) {
      return int(index < wanted && int32_t(seen.words[index] - count) < 0);
    };
    return !(is_late(0) | is_late(1) | is_late(2) | is_late(3));
  });
}

// In each round a member tells the next RADIX - 1, at growing distances, how many syncs it has
// begun. So up to RADIX members need one round. The scope's threads must have met just before.
template <typename Scope>
RUSHMEM_GPU_INLINE void sync(Party &party) {
  const Crew crew = Scope::crew();
  const uint32_t count = uint32_t(++party.syncs);
  uint32_t *flags = party.arena->flags[0];
  int distance = 1;
  do {
    const unsigned peers = least(unsigned(RADIX) - 1, unsigned(party.size - 1) / unsigned(distance));
    if (crew.rank == 0 || crew.rank < peers) target::flush_stores();
    RUSHMEM_ROLLED
    for (unsigned index = crew.rank; index < peers; index += crew.size) {
      store_on(flags + index, count, party.pe(party.after(int(index + 1) * distance)));
    }
    RUSHMEM_ROLLED
    for (unsigned first = 4 * crew.rank; first < peers; first += 4 * crew.size) {
      await_four(flags + first, peers - first, count);
    }
    Scope::sync();
    flags += RADIX;
    distance *= int(RADIX);
  } while (distance < party.size);
  if (crew.rank == 0) party.arena->team.syncs = party.syncs;
  Scope::sync();
}

// Completes what the scope's threads have posted, and lets all of them see what has arrived.
template <typename Scope>
RUSHMEM_GPU_INLINE void finish_offloads() {
  Scope::sync();
  if (job().is_offloading) {
    if (Scope::crew().rank == 0) offload::quiet();
    Scope::sync();
  }
}

// A sync's own release is all that a direct put needs to complete.
template <typename Scope>
RUSHMEM_GPU_OUTLINE void meet(In<Call> call, rocshmem_team_t team, bool completes_operations) {
  call.check();
  completes_operations ? finish_offloads<Scope>() : Scope::sync();
  Party party = party_of(call, team);
  sync<Scope>(party);
}

// One swap among all members. Each word holds four bytes and the swap's number, so it needs no
// fence, and the swap takes one trip. Two sets of notes are enough: whoever starts swap n + 2 has
// had everyone's notes of n + 1, which they send only after reading those of n.
template <typename Scope>
struct Notes {
  // Beyond this, two syncs and wide copies are faster.
  static constexpr size_t MOST_BYTES_SENT = 3072;

  const Party &party;
  uint32_t tag;

  static RUSHMEM_GPU_INLINE bool can_carry(const Party &party, size_t bytes) {
    return party.is_mapped && party.size <= int(RADIX) && bytes <= 4 * NOTE_WORDS &&
           bytes * size_t(party.size - 1) <= MOST_BYTES_SENT;
  }

  // Sends each other member the `bytes` that lie `step` times its rank into `source`.
  RUSHMEM_GPU_INLINE Notes(Party &party, const uint8_t *source, size_t step, size_t bytes) : party(party) {
    const Crew crew = Scope::crew();
    while ((tag = uint32_t(++party.exchanges)) == 0) forget_old_tags(party);
    const unsigned words = unsigned(bytes + 3) / 4;
    RUSHMEM_ROLLED
    for (unsigned item = crew.rank; item < words * unsigned(party.size - 1); item += crew.size) {
      const int member = party.after(int(1 + item / words));
      const size_t at = 4 * (item % words);
      const uint8_t *const from = source + size_t(member) * step + at;
      uint64_t word = uint64_t(tag) << 32;
      for (size_t byte = 0; byte < 4; ++byte)
        word |= at + byte < bytes ? uint64_t(from[byte]) << 8 * byte : 0;
      target::store(on_pe(note(party.rank) + at / 4, party.pe(member)), word);
    }
    Scope::sync();
  }

  RUSHMEM_GPU_INLINE uint64_t *note(int member) const { return party.arena->notes[tag % 2][member]; }

  // The `size` bytes at `at` of another member's note, which are aligned and at most 8.
  RUSHMEM_GPU_INLINE uint64_t read(int member, size_t at, size_t size) const {
    const uint64_t *const words = note(member) + at / 4;
    RUSHMEM_ROLLED
    for (unsigned spins = 1;; ++spins) {
      const uint64_t low = target::load(words), high = size > 4 ? target::load(words + 1) : low;
      if (low >> 32 == tag && high >> 32 == tag) return (high << 32 | uint32_t(low)) >> 8 * (at % 4);
      idle(spins);
    }
  }

  // Reads every other member's note, and copies those that `dest_for` gives an address for.
  template <typename Dest>
  RUSHMEM_GPU_INLINE void receive(size_t bytes, Dest dest_for) const {
    const Crew crew = Scope::crew();
    const unsigned words = unsigned(bytes + 3) / 4;
    RUSHMEM_ROLLED
    for (unsigned item = crew.rank; item < words * unsigned(party.size - 1); item += crew.size) {
      const int member = party.after(int(1 + item / words));
      const size_t at = 4 * (item % words);
      const uint64_t word = read(member, at, 4);
      uint8_t *const dest = dest_for(member);
      RUSHMEM_ROLLED
      for (size_t byte = 0; dest && byte < least(size_t(4), bytes - at); ++byte)
        dest[at + byte] = uint8_t(word >> 8 * byte);
    }
  }

  RUSHMEM_GPU_INLINE void finish() const {
    if (Scope::crew().rank == 0) party.arena->team.exchanges = party.exchanges;
    Scope::sync();
  }

  // When the tags wrap round, a word that no recent swap has reached could pass for new.
  static RUSHMEM_GPU_INLINE void forget_old_tags(Party &party) {
    const Crew crew = Scope::crew();
    sync<Scope>(party);
    uint64_t *const words = &party.arena->notes[0][0][0];
    RUSHMEM_ROLLED
    for (size_t at = crew.rank; at < 2 * RADIX * NOTE_WORDS; at += crew.size)
      target::store(words + at, uint64_t(0));
    Scope::sync();
    sync<Scope>(party);
  }
};

}  // namespace rushmem::device

#endif
