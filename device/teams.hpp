// Teams, which the host makes, and contexts, which blocks make.
#ifndef RUSHMEM_DEVICE_TEAMS_HPP
#define RUSHMEM_DEVICE_TEAMS_HPP

#include "ordering.hpp"

namespace rushmem::device {

// A team as it was when a routine began, and its arena.
struct TeamView : Team {
  Arena *arena;

  RUSHMEM_GPU_INLINE int pe(int member) const {
    const int position = start + member * stride;
    return is_listed ? job().node_pes[position] : position;
  }

  // The member `distance` places after this one, where that is less than the size.
  RUSHMEM_GPU_INLINE int after(int distance) const {
    return rank + distance - (rank + distance < size ? 0 : size);
  }
};

RUSHMEM_GPU_INLINE TeamView view_of(Call call, rocshmem_team_t team) {
  const uint64_t handle = uint64_t(team), number = (handle - 1) % TEAM_SERIAL;
  if (number >= job().arena_count) fail(call.routine, FAULT_TEAM, "team", handle, 0);
  const TeamView view{job().arenas[number].team, job().arenas + number};
  if (view.handle != handle) fail(call.routine, FAULT_TEAM, "team", handle, 0);
  return view;
}

// The rank of a PE of the world among `size` evenly spaced positions, or -1.
RUSHMEM_GPU_INLINE int rank_among(int start, int stride, int size, bool is_listed, int pe) {
  RUSHMEM_ROLLED
  for (int rank = 0; is_listed && rank < size; ++rank) {
    if (job().node_pes[start + rank * stride] == pe) return rank;
  }
  const int rank = (pe - start) / stride;
  return !is_listed && rank >= 0 && rank < size && start + rank * stride == pe ? rank : -1;
}

RUSHMEM_GPU_INLINE int translate_pe(Call call, rocshmem_team_t from, int member, rocshmem_team_t to) {
  if (!from || !to) return -1;
  const TeamView source = view_of(call, from), dest = view_of(call, to);
  if (unsigned(member) >= unsigned(source.size)) return -1;
  return rank_among(dest.start, dest.stride, dest.size, dest.is_listed, source.pe(member));
}

RUSHMEM_GPU_INLINE int my_pe(Call call) {
  call.check();
  if (!call.context.team_opaque) return job().my_pe;
  return rank_among(call.start(), call.stride(), call.n_pes(), call.bits() & IS_LISTED, job().my_pe);
}

// Every thread of the block calls it. `context` may be the block's, or each thread's own.
RUSHMEM_GPU_INLINE int create_context(Call call, rocshmem_team_t team, int64_t options,
                                      rocshmem_ctx_t *context) {
  if (!context) fail(call.routine, FAULT_NULL, "ctx", 0, 0);
  if (!job().control) target::trap();
  uint64_t bits = MADE_BY_KERNEL | (options & rocshmem::ROCSHMEM_CTX_NOSTORE ? NO_STORE : 0), numbering = 0;
  if (team && uint64_t(team) != WORLD_TEAM) {
    const TeamView view = view_of(call, team);
    bits |= (view.is_listed ? IS_LISTED : 0) | uint64_t(view.size) << 32;
    numbering = team_bits(view);
  }
  uint64_t made = 0;
  if (Block::group().rank == 0 && team) {
    Control &control = *job().control;
    if (fetch_add(&control.live_contexts, 1) < job().most_contexts) {
      made = bits | fetch_add(&control.context_serial, 1);
    } else {
      fetch_add(&control.live_contexts, -1);
    }
  }
  made = from_first_thread(made);
  *context = {reinterpret_cast<void *>(made), reinterpret_cast<void *>(made ? numbering : 0)};
  Block::sync();
  return made ? rocshmem::ROCSHMEM_SUCCESS : rocshmem::ROCSHMEM_ERROR;
}

// Completes the context's operations. Does nothing else for one that no kernel made.
RUSHMEM_GPU_INLINE void destroy_context(Call call, rocshmem_ctx_t *context) {
  if (!context) fail(call.routine, FAULT_NULL, "ctx", 0, 0);
  call.context = *context;
  Block::sync();
  if (Block::group().rank == 0 && call.bits()) quiet(call);
  if (call.bits() & MADE_BY_KERNEL) {
    if (Block::group().rank == 0 && !fetch_add(&job().control->live_contexts, -1)) {
      fail(call.routine, FAULT_CONTEXT, "ctx", 0, 0);
    }
    *context = rocshmem::rushmem_gpu_context(0);
  }
  Block::sync();
}

}  // namespace rushmem::device

#endif
