// The library's own kernels: the calls on streams and the host's atomics, the host's copies, and the
// start-up test.
#define RUSHMEM_BUILDING_LIBRARY

#include "all.hpp"

using namespace rushmem::device;

namespace {

// Each block moves one share, and completes it.
template <bool IS_GET>
RUSHMEM_GPU_INLINE void move_share(Call call, const Command &command) {
  const size_t first = target::block_rank() * command.operands[0];
  if (first >= command.bytes) return;
  transfer<Block, IS_GET>(call, reinterpret_cast<void *>(command.dest + first),
                          reinterpret_cast<const void *>(command.source + first),
                          least(size_t(command.operands[0]), command.bytes - first), command.pe, BY_QUIET);
  if (Block::crew().rank == 0) quiet(call);
}

template <typename Word>
RUSHMEM_GPU_INLINE uint64_t update(Call call, Role role, const Command &command) {
  return atomic(call, role, command.operation, reinterpret_cast<Word *>(command.word), command.pe,
                Word(command.operands[0]), Word(command.operands[1]));
}

template <typename Word>
RUSHMEM_GPU_INLINE void reduce_as(Call call, const Command &command) {
  reduce_words<Block>(call, rocshmem_team_t(command.team), {command.element_kind, command.operation},
                      reinterpret_cast<Word *>(command.dest), reinterpret_cast<const Word *>(command.source),
                      command.bytes / sizeof(Word), false);
}

// Returns whether the atomics found what they should.
RUSHMEM_GPU_INLINE bool send_probe(ProbeSlot &slot, uint64_t nonce, bool tries_atomics) {
  const Vector data{nonce, ~nonce};
  copy<false>(Thread::crew(), reinterpret_cast<uint8_t *>(slot.data),
              reinterpret_cast<const uint8_t *>(&data), sizeof data);
  target::store(&slot.counter, nonce);
  target::order_operations();
  const bool is_right =
      !tries_atomics || (target::update(AMO_ADD, &slot.counter, uint64_t(1), nonce) == nonce &&
                         target::update(AMO_XOR, &slot.counter, nonce + 1, nonce) == nonce + 1);
  target::order_operations();
  target::store(&slot.flag, nonce);
  return is_right;
}

RUSHMEM_GPU_INLINE uint64_t receive_probe(const Probe &probe, const ProbeSlot &slot, uint64_t nonce) {
  // Some seconds, for a host that cannot stop the kernel because its launches block.
  constexpr unsigned MOST_POLLS = 1 << 22;
  RUSHMEM_ROLLED
  for (unsigned polls = 0; target::poll(&slot.flag) != nonce; ++polls) {
    if (polls == MOST_POLLS || target::load(&probe.must_stop)) return PROBE_LOST_PUT;
    target::pause(true);
  }
  target::end_polling();
  if (slot.data[0] != nonce || slot.data[1] != ~nonce) return PROBE_LOST_PUT;
  return slot.counter == (probe.tries_atomics ? 0 : nonce) ? PROBE_PASSED : PROBE_BAD_ATOMIC;
}

}  // namespace

// src/gpu/session/probe.rs describes the test. One thread runs it.
extern "C" RUSHMEM_KERNEL_ENTRY void rushmem_probe(Probe *probe) {
  const uint64_t nonce = probe->nonce, me = probe->rank, count = probe->count;
  uint64_t outcome = PROBE_PASSED;
  const auto note = [&](uint64_t result, uint64_t peer) {
    if (result > outcome) outcome = result, target::store(&probe->peer, peer);
  };
  target::store(&probe->outcome, PROBE_RUNNING);
  for (uint64_t peer = 0; peer < count; ++peer) {
    if (peer != me && !send_probe(probe->slots[peer][me], nonce, probe->tries_atomics))
      note(PROBE_BAD_ATOMIC, peer);
  }
  for (uint64_t peer = 0; peer < count && outcome != PROBE_LOST_PUT; ++peer) {
    if (peer != me) note(receive_probe(*probe, probe->slots[me][peer], nonce), peer);
  }
  target::flush_stores();
  target::store(&probe->outcome, outcome);
}

struct MoveOffer {
  MoveList *list;
  uint64_t number;
};

// Makes the host's copies in order, unless the host has taken them back; see src/gpu/claim.rs.
extern "C" RUSHMEM_KERNEL_ENTRY void rushmem_move(const MoveOffer offer) {
  MoveList &list = *offer.list;
  const Crew crew = Block::crew();
  uint64_t offered = 0;
  if (crew.rank == 0) {
    target::store(&list.started, offer.number);
    target::complete(true);
    offered = target::poll(&list.offered);
    target::end_polling();
  }
  if (from_first_thread(offered) != offer.number) return;
  const uint64_t count = list.count;
  RUSHMEM_ROLLED
  for (uint64_t index = 0; index < count; ++index) {
    const uint64_t *const move = list.moves[index];
    uint8_t *const in_heap = reinterpret_cast<uint8_t *>(move[0]), *const staged =
                                                                       reinterpret_cast<uint8_t *>(move[1]);
    move[3] ? copy<false>(crew, in_heap, staged, move[2]) : copy<true>(crew, staged, in_heap, move[2]);
    target::order_operations();
    Block::sync();
  }
  if (crew.rank == 0) target::store(&list.accepted, offer.number);
}

extern "C" RUSHMEM_KERNEL_ENTRY void rushmem_run(const Command command) {
  const Call call{"a call on a stream", rocshmem::rushmem_gpu_context(1)};
  const auto team = rocshmem_team_t(command.team);
  switch (command.kind) {
    case RUN_PUT: return move_share<false>(call, command);
    case RUN_GET: return move_share<true>(call, command);
    case RUN_SIGNAL: update<uint64_t>(call, SIGNAL, command); return quiet(call);
    case RUN_QUIET: return quiet(call);
    case RUN_SYNC:
    case RUN_BARRIER: return meet<Block>(call, team, command.kind == RUN_BARRIER);
    case RUN_ATOMIC:
      return target::store(&job().mailbox->fetched, command.element_bytes == 8
                                                        ? update<uint64_t>(call, FETCH, command)
                                                        : update<uint32_t>(call, FETCH, command));
    case RUN_WAIT:
      return void(wait_until(call, reinterpret_cast<uint64_t *>(command.word), command.operation,
                             command.operands[0]));
    case RUN_BROADCAST:
    case RUN_ALL_TO_ALL:
      return distribute<Block>(call, team, command.kind == RUN_BROADCAST ? BROADCAST : ALL_TO_ALL,
                               reinterpret_cast<void *>(command.dest),
                               reinterpret_cast<const void *>(command.source), command.bytes, command.pe);
  }
  switch (command.element_bytes) {
    case 1: return reduce_as<uint8_t>(call, command);
    case 2: return reduce_as<uint16_t>(call, command);
    case 4: return reduce_as<uint32_t>(call, command);
    default: return reduce_as<uint64_t>(call, command);
  }
}
