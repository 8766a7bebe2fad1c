// The two steps that collectives are made of: a sync, and a low-latency exchange of short messages.
// Both use only stores to words that have one writer, so they need no atomics.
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
// begun. So up to RADIX members need one round. The scope's threads must have synced just before.
// They all call `meanwhile` once, while the first flags are on their way.
template <typename Scope, typename Work>
RUSHMEM_GPU_INLINE void sync(TeamView &view, Work meanwhile) {
  const ThreadGroup group = Scope::group();
  const uint32_t count = uint32_t(++view.syncs);
  uint32_t *flags = view.arena->flags[0];
  int distance = 1;
  do {
    const unsigned peers = least(unsigned(RADIX) - 1, unsigned(view.size - 1) / unsigned(distance));
    if (group.rank == 0 || group.rank < peers) target::flush_stores();
    RUSHMEM_ROLLED
    for (unsigned index = group.rank; index < peers; index += group.size) {
      store_on(flags + index, count, view.pe(view.after(int(index + 1) * distance)));
    }
    if (distance == 1) meanwhile();
    RUSHMEM_ROLLED
    for (unsigned first = 4 * group.rank; first < peers; first += 4 * group.size) {
      await_four(flags + first, peers - first, count);
    }
    Scope::sync();
    flags += RADIX;
    distance *= int(RADIX);
  } while (distance < view.size);
  if (group.rank == 0) view.arena->team.syncs = view.syncs;
  Scope::sync();
}

template <typename Scope>
RUSHMEM_GPU_INLINE void sync(TeamView &view) {
  sync<Scope>(view, [] {});
}

// Completes what the scope's threads have posted, and lets all of them see what has arrived.
template <typename Scope>
RUSHMEM_GPU_INLINE void finish_offloads() {
  Scope::sync();
  if (job().is_offloading) {
    if (Scope::group().rank == 0) offload::quiet();
    Scope::sync();
  }
}

// A barrier, or a sync unless `completes_operations`. The sync's own release completes direct puts.
template <typename Scope>
RUSHMEM_GPU_OUTLINE void barrier(In<Call> call, rocshmem_team_t team, bool completes_operations) {
  call.check();
  completes_operations ? finish_offloads<Scope>() : Scope::sync();
  TeamView view = view_of(call, team);
  sync<Scope>(view);
}

// One exchange among all members, in the manner of NCCL's LL protocol. Each word holds four bytes and
// the exchange's number as a tag, so it needs no fence and takes one trip. Two sets of messages are
// enough: whoever starts exchange n + 2 has had everyone's messages of n + 1, which they send only
// after reading those of n.
template <typename Scope>
struct LowLatency {
  // Beyond this, two syncs and wide copies are faster.
  static constexpr size_t MOST_BYTES_SENT = 3072;

  const TeamView &view;
  uint32_t tag;

  static RUSHMEM_GPU_INLINE bool can_carry(const TeamView &view, size_t bytes) {
    return view.is_mapped && view.size <= int(RADIX) && bytes <= 4 * MESSAGE_WORDS &&
           bytes * size_t(view.size - 1) <= MOST_BYTES_SENT;
  }

  // Sends each other member the `bytes` that lie `step` times its rank into `source`.
  RUSHMEM_GPU_INLINE LowLatency(TeamView &view, const uint8_t *source, size_t step, size_t bytes)
      : view(view) {
    const ThreadGroup group = Scope::group();
    while ((tag = uint32_t(++view.exchanges)) == 0) forget_old_tags(view);
    const unsigned words = unsigned(bytes + 3) / 4;
    RUSHMEM_ROLLED
    for (unsigned item = group.rank; item < words * unsigned(view.size - 1); item += group.size) {
      const int member = view.after(int(1 + item / words));
      const size_t at = 4 * (item % words);
      const uint8_t *const from = source + size_t(member) * step + at;
      uint64_t word = uint64_t(tag) << 32;
      for (size_t byte = 0; byte < 4; ++byte)
        word |= at + byte < bytes ? uint64_t(from[byte]) << 8 * byte : 0;
      target::store(on_pe(message(view.rank) + at / 4, view.pe(member)), word);
    }
    Scope::sync();
  }

  RUSHMEM_GPU_INLINE uint64_t *message(int member) const { return view.arena->messages[tag % 2][member]; }

  // The `size` bytes at `at` of another member's message, which are aligned and at most 8.
  RUSHMEM_GPU_INLINE uint64_t read(int member, size_t at, size_t size) const {
    const uint64_t *const words = message(member) + at / 4;
    RUSHMEM_ROLLED
    for (unsigned spins = 1;; ++spins) {
      const uint64_t low = target::load(words), high = size > 4 ? target::load(words + 1) : low;
      if (low >> 32 == tag && high >> 32 == tag) return (high << 32 | uint32_t(low)) >> 8 * (at % 4);
      idle(spins);
    }
  }

  // Reads every other member's message, and copies those that `dest_for` gives an address for.
  template <typename Dest>
  RUSHMEM_GPU_INLINE void receive(size_t bytes, Dest dest_for) const {
    const ThreadGroup group = Scope::group();
    const unsigned words = unsigned(bytes + 3) / 4;
    RUSHMEM_ROLLED
    for (unsigned item = group.rank; item < words * unsigned(view.size - 1); item += group.size) {
      const int member = view.after(int(1 + item / words));
      const size_t at = 4 * (item % words);
      const uint64_t word = read(member, at, 4);
      uint8_t *const dest = dest_for(member);
      RUSHMEM_ROLLED
      for (size_t byte = 0; dest && byte < least(size_t(4), bytes - at); ++byte)
        dest[at + byte] = uint8_t(word >> 8 * byte);
    }
  }

  RUSHMEM_GPU_INLINE void finish() const {
    if (Scope::group().rank == 0) view.arena->team.exchanges = view.exchanges;
    Scope::sync();
  }

  // When the tags wrap around, a word that no recent exchange has reached could pass for new.
  static RUSHMEM_GPU_INLINE void forget_old_tags(TeamView &view) {
    const ThreadGroup group = Scope::group();
    sync<Scope>(view);
    uint64_t *const words = &view.arena->messages[0][0][0];
    RUSHMEM_ROLLED
    for (size_t at = group.rank; at < 2 * RADIX * MESSAGE_WORDS; at += group.size)
      target::store(words + at, uint64_t(0));
    Scope::sync();
    sync<Scope>(view);
  }
};

}  // namespace rushmem::device

#endif
