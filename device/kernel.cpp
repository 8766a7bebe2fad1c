// The library's own kernels: the calls on streams, the one that runs the host's jobs, and the
// start-up test.
#define RUSHMEM_BUILDING_LIBRARY

#include "all.hpp"

using namespace rushmem::device;

namespace {

RUSHMEM_GPU_INLINE ThreadGroup whole_grid() {
  const ThreadGroup block = Block::group();
  return {target::block_rank() * block.size + block.rank, target::grid_size() * block.size};
}

RUSHMEM_GPU_INLINE Call on_stream() { return {"a call on a stream", rocshmem::rushmem_gpu_context(1)}; }

template <typename Word>
RUSHMEM_GPU_INLINE Word *as(Word, size_t address) {
  return reinterpret_cast<Word *>(address);
}

RUSHMEM_GPU_INLINE Distribution distribution(const Command &command) {
  return {command.kind == RUN_BROADCAST ? BROADCAST : ALL_TO_ALL, command.pe,
          reinterpret_cast<uint8_t *>(command.dest), reinterpret_cast<const uint8_t *>(command.source),
          command.bytes};
}

// The first block to start syncs with the team, and the others wait for it.
RUSHMEM_GPU_INLINE void enter_as_grid(TeamView &view) {
  GridSync &grid = view.arena->grid;
  const bool is_leader = Block::group().rank == 0;
  if (from_first_thread(is_leader ? fetch_add(&grid.started, 1) : 0) == 0) {
    sync<Block>(view);
    if (is_leader) target::flush_stores(), target::store(&grid.has_entered, 1u);
  } else {
    if (is_leader) await([&] { return target::poll(&grid.has_entered) != 0; });
    Block::sync();
  }
}

// The last block to finish syncs with the team, and leaves the counters as zeros.
RUSHMEM_GPU_INLINE void leave_as_grid(TeamView &view) {
  GridSync &grid = view.arena->grid;
  uint64_t syncs = 0;
  Block::sync();
  if (Block::group().rank == 0) {
    target::flush_stores();
    if (fetch_add(&grid.finished, 1) + 1 == target::grid_size()) {
      acquire(&grid.finished);
      syncs = target::load(&view.arena->team.syncs);
      grid = {};
    }
  }
  view.syncs = from_first_thread(syncs);
  if (view.syncs != 0) sync<Block>(view);
}

// Returns whether the atomics found what they should.
RUSHMEM_GPU_INLINE bool send_probe(ProbeSlot &slot, uint64_t nonce, bool tries_atomics) {
  const Vector data{nonce, ~nonce};
  copy<false>(Thread::group(), reinterpret_cast<uint8_t *>(slot.data),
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
  const auto record = [&](uint64_t result, uint64_t peer) {
    if (result > outcome) outcome = result, target::store(&probe->peer, peer);
  };
  target::store(&probe->outcome, PROBE_RUNNING);
  for (uint64_t peer = 0; peer < count; ++peer) {
    if (peer != me && !send_probe(probe->slots[peer][me], nonce, probe->tries_atomics))
      record(PROBE_BAD_ATOMIC, peer);
  }
  for (uint64_t peer = 0; peer < count && outcome != PROBE_LOST_PUT; ++peer) {
    if (peer != me) record(receive_probe(*probe, probe->slots[me][peer], nonce), peer);
  }
  target::flush_stores();
  target::store(&probe->outcome, outcome);
}

// Runs the host's jobs; see service.hpp. The first wave accepts them, and the others help. It ends when
// no job has come for a while, or after so many that a wait for the whole GPU could be starved.
extern "C" RUSHMEM_KERNEL_ENTRY void rushmem_serve(const ServeLaunch launch) {
  constexpr unsigned MOST_JOBS = 256, POLLS_FOR_A_LATE_FIRST_WAVE = 16;
  const Server server = launch.server;
  Service &service = *server.service;
  const ThreadGroup wave = Wave::group();
  const bool is_first = whole_grid().rank < target::wave_size();
  if (is_first && wave.rank == 0) fetch_add(&service.kernels, 1);
  uint64_t latest = 0;
  RUSHMEM_ROLLED
  for (unsigned jobs = 0, polls = 0, goes_on = true; goes_on;
       goes_on = target::wave_leader(goes_on, wave.size)) {
    Wave::sync();
    service::serve<false>(&server, is_first, FOR_OWN_KERNEL);
    if (wave.rank == 0 && is_first) {
      const uint64_t number = target::load(&service.number);
      polls = number != latest ? 0 : polls + !target::load(&service.is_locked);
      jobs += number != latest, latest = number;
      goes_on = polls < launch.idle_polls && jobs < MOST_JOBS;
    } else if (wave.rank == 0) {
      goes_on = target::load(&service.kernels) || ++polls < POLLS_FOR_A_LATE_FIRST_WAVE;
    }
    if (polls != 0) target::pause(false);
  }
  if (is_first && wave.rank == 0) fetch_add(&service.kernels, -1);
}

// A put or get on a stream, between addresses that the host has translated. The kernel's end completes it.
extern "C" RUSHMEM_KERNEL_ENTRY void rushmem_copy(const Command command) {
  uint8_t *const dest = reinterpret_cast<uint8_t *>(command.dest);
  const uint8_t *const source = reinterpret_cast<const uint8_t *>(command.source);
  command.kind == RUN_GET ? copy_quickly<true>(whole_grid(), dest, source, command.bytes)
                          : copy_quickly<false>(whole_grid(), dest, source, command.bytes);
}

// A collective by a whole grid, for a team whose members map each other's heaps. No block needs
// another to be resident unless that one has started.
extern "C" RUSHMEM_KERNEL_ENTRY void rushmem_collective(const Command command) {
  TeamView view = view_of(on_stream(), rocshmem_team_t(command.team));
  if (!command.has_synced) enter_as_grid(view);
  if (command.kind == RUN_REDUCE) {
    with_word_of(command.element_bytes, [&](auto word) {
      const Slice slice = own_slice<decltype(word)>(view, command.bytes / sizeof word);
      reduce_mapped(whole_grid(), view, {command.element_kind, command.operation},
                    as(word, command.dest) + slice.first, as(word, command.source) + slice.first, slice.count,
                    view.size);
    });
  } else {
    distribution(command).gather(whole_grid(), view, false);
    distribution(command).copy_own(whole_grid(), view);
  }
  if (!command.has_synced) leave_as_grid(view);
}

// Any other call on a stream, by one block.
extern "C" RUSHMEM_KERNEL_ENTRY void rushmem_run(const Command command) {
  const Call call = on_stream();
  const auto team = rocshmem_team_t(command.team);
  uint64_t *const signal = reinterpret_cast<uint64_t *>(command.signal);
  const Distribution part = distribution(command);
  switch (command.kind) {
    case RUN_PUT: put<Block>(call, part.dest, part.source, part.bytes, command.pe, NONBLOCKING); break;
    case RUN_GET: get<Block>(call, part.dest, part.source, part.bytes, command.pe, NONBLOCKING); break;
    case RUN_QUIET: break;
    case RUN_SYNC:
    case RUN_BARRIER: return barrier<Block>(call, team, command.kind == RUN_BARRIER);
    case RUN_WAIT: return void(wait_until(call, signal, command.operation, command.value));
    case RUN_BROADCAST:
    case RUN_ALL_TO_ALL:
      return distribute<Block>(call, team, part.pattern, part.dest, part.source, part.bytes, part.root);
    default:
      return with_word_of(command.element_bytes, [&](auto word) {
        reduce_words<Block>(call, team, {command.element_kind, command.operation}, as(word, command.dest),
                            as(word, command.source), command.bytes / sizeof word, false);
      });
  }
  if (Block::group().rank != 0) return;
  if (signal) rushmem::device::signal(call, signal, command.value, command.operation, command.pe);
  if (job().is_offloading) quiet(call);
}
