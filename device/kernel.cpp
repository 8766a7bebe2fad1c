// The library's own kernel, which runs the calls on streams and the host's atomics.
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

}  // namespace

extern "C" RUSHMEM_KERNEL_ENTRY void rushmem_run(const Command command) {
  const Call call{"a call on a stream", rocshmem::ROCSHMEM_CTX_DEFAULT};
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
