// Operations on the PEs that kernels reach through the proxy.
#ifndef RUSHMEM_DEVICE_OFFLOAD_HPP
#define RUSHMEM_DEVICE_OFFLOAD_HPP

#include "call.hpp"
#include "queue.hpp"

namespace rushmem::device::offload {

RUSHMEM_GPU_INLINE Request request(uint8_t kind, const void *address, size_t bytes, int pe) {
  return {kind, 0, uint16_t(bytes), uint32_t(pe), offset_of(address), {}};
}

RUSHMEM_GPU_OUTLINE void quiet() { await_completed(tail()); }

// A PE runs its batches in order, so later requests need only miss the batches of earlier ones. If
// kernels also store to the PE directly, the earlier ones must be complete, as `issued` then says.
RUSHMEM_GPU_OUTLINE void fence(bool covers_far_pes, bool covers_direct_pes) {
  if (covers_direct_pes && target::load(&job().control->has_mixed_paths)) return await_issued(tail());
  if (covers_far_pes) await_batched(tail());
}

RUSHMEM_GPU_OUTLINE void put_word(void *dest, uint64_t value, size_t bytes, int pe) {
  Request put = request(PUT_INLINE, dest, bytes, pe);
  put.words[0] = value;
  post(put);
}

RUSHMEM_GPU_INLINE uint64_t get_word(const void *source, size_t bytes, int pe) {
  Request get = request(GET_INLINE, source, bytes, pe);
  post(get);
  return get.words[0];
}

RUSHMEM_GPU_INLINE uint64_t atomic(void *word, size_t bytes, int pe, uint8_t operation, uint64_t operand,
                                   uint64_t replacement, bool fetches) {
  if (on_pe(word, pe) && !target::load(&job().control->has_mixed_paths)) {
    target::store(&job().control->has_mixed_paths, 1u);
  }
  Request atomic = request(fetches ? FETCHING_ATOMIC : ATOMIC, word, bytes, pe);
  atomic.operation = operation;
  atomic.words[0] = operand;
  atomic.words[1] = replacement;
  post(atomic);
  return atomic.words[0];
}

// The data travels in the request or its reply.
RUSHMEM_GPU_INLINE void transfer_inline(bool is_put, uint8_t *remote, uint8_t *local, unsigned bytes,
                                        int pe) {
  Request whole = request(is_put ? PUT_INLINE : GET_INLINE, remote, bytes, pe);
  uint8_t *const data = reinterpret_cast<uint8_t *>(whole.words);
  RUSHMEM_ROLLED
  for (unsigned at = 0; is_put && at < bytes; ++at) data[at] = local[at];
  post(whole);
  RUSHMEM_ROLLED
  for (unsigned at = 0; !is_put && at < bytes; ++at) local[at] = data[at];
}

// Has the proxy copy to or from `local`, which is in this PE's allocation. Returns the ticket.
RUSHMEM_GPU_INLINE uint64_t post_copy(bool is_put, uint8_t *remote, uint8_t *local, size_t bytes, int pe) {
  Request whole = request(is_put ? PUT_FROM_HEAP : GET_INTO_HEAP, remote, 0, pe);
  whole.words[0] = offset_of(local);
  whole.words[1] = bytes;
  return post(whole);
}

// `Control::bounce_states` holds this for a buffer that threads are using.
constexpr uint64_t BOUNCE_IN_USE = ~uint64_t(0);

// A transfer through bounce buffers, as one thread or one whole wave sees it. It stays in memory, so
// that the program's kernel needs no registers for it.
struct Bouncing {
  ThreadGroup group;
  bool is_put;
  int pe;
  // Of the whole transfer, from the aligned vector in which its local buffer starts.
  uint8_t *remote, *local;
  size_t lead, end;
  // The caller's current piece, and how far its next one is.
  size_t first, piece, step;
  // The piece's buffer, once it has one.
  unsigned buffer;
  uint8_t *staged;

  RUSHMEM_GPU_INLINE size_t skipped() const { return first == 0 ? lead : 0; }
  RUSHMEM_GPU_INLINE size_t bytes() const { return least(piece, end - first) - skipped(); }
  RUSHMEM_GPU_INLINE void sync() const {
    if (group.size > 1) Wave::sync();
  }
};

RUSHMEM_GPU_OUTLINE bool try_to_take_buffer(Bouncing &transfer, unsigned spins) {
  constexpr unsigned NONE = ~0u;
  Control &control = *job().control;
  unsigned buffer = NONE;
  if (transfer.group.rank == 0) {
    const unsigned choice = transfer.buffer =
        spins == 1 ? fetch_add(&control.next_bounce, 1) : transfer.buffer + 1;
    const bool is_small = transfer.skipped() + transfer.bytes() <= SMALL_BOUNCE_BYTES;
    const unsigned wanted = is_small ? LARGE_BOUNCES + choice % SMALL_BOUNCES : choice % LARGE_BOUNCES;
    uint64_t *const state = control.bounce_states + wanted;
    const uint64_t end = target::load(state);
    if (end != BOUNCE_IN_USE && has_reached(control.issued, &job().mailbox->issued, end, spins) &&
        target::update(AMO_COMPARE_SWAP, state, end, BOUNCE_IN_USE) == end) {
      acquire(state), buffer = wanted;
    }
  }
  transfer.sync();
  if (transfer.group.size > 1) buffer = target::wave_leader(buffer, transfer.group.size);
  if (buffer == NONE) return false;
  const unsigned large = least(buffer, LARGE_BOUNCES);
  transfer.buffer = buffer;
  transfer.staged = reinterpret_cast<uint8_t *>(job().arenas + job().arena_count) +
                    large * LARGE_BOUNCE_BYTES + (buffer - large) * SMALL_BOUNCE_BYTES + transfer.skipped();
  return true;
}

// Copies between two addresses that are aligned alike.
template <bool IS_GET>
RUSHMEM_GPU_OUTLINE void copy_alike(In<ThreadGroup> group, uint8_t *dest, const uint8_t *source,
                                    size_t bytes) {
  if (IS_GET) target::begin_get();
  RUSHMEM_ROLLED
  for (unsigned left = unsigned(bytes), run; left != 0; left -= run, dest += run, source += run) {
    const unsigned head = least(left, unsigned(0 - uintptr_t(dest)) % unsigned(sizeof(Vector)));
    const unsigned count = head != 0 ? 0 : left / unsigned(sizeof(Vector));
    run = count != 0 ? count * unsigned(sizeof(Vector)) : head != 0 ? head : left;
    count != 0 ? copy_vectors<IS_GET, true>(group, dest, source, count)
               : copy_frugally<IS_GET, !IS_GET>(group, dest, source, run);
  }
}

// Moves the current piece, and frees its buffer for when the proxy is done with it.
RUSHMEM_GPU_INLINE void move_piece(Bouncing &transfer) {
  const auto start = [&] { return transfer.first + transfer.skipped(); };
  if (transfer.is_put)
    copy_alike<false>(transfer.group, transfer.staged, transfer.local + start(), transfer.bytes());
  transfer.sync();
  uint64_t ticket = 0;
  if (transfer.group.rank == 0) {
    ticket =
        post_copy(transfer.is_put, transfer.remote + start(), transfer.staged, transfer.bytes(), transfer.pe);
    if (!transfer.is_put) await_answer(transfer.pe, ticket);
  }
  transfer.sync();
  if (!transfer.is_put)
    copy_alike<true>(transfer.group, transfer.local + start(), transfer.staged, transfer.bytes());
  transfer.sync();
  if (transfer.group.rank != 0) return;
  target::order_operations();
  target::store(job().control->bounce_states + transfer.buffer, transfer.is_put ? ticket + 1 : 0);
}

// The proxy may not reach a buffer outside the heap, such as one in shared memory. So each wave of
// the group moves its pieces through bounce buffers. No piece ends inside an aligned word.
//
// One loop does every step, so that a lane which holds a buffer never waits for another lane.
RUSHMEM_GPU_OUTLINE void transfer_bounced(In<ThreadGroup> group, bool is_put, uint8_t *remote, uint8_t *local,
                                          size_t bytes, int pe) {
  const unsigned waves = (group.size - 1) / target::wave_size() + 1;
  const size_t lead = uintptr_t(local) % sizeof(Vector);
  const size_t piece = bytes <= waves * SMALL_BOUNCE_BYTES ? SMALL_BOUNCE_BYTES : LARGE_BOUNCE_BYTES;
  Bouncing transfer{group.size == 1 ? Thread::group() : Wave::group(),
                    is_put,
                    pe,
                    remote - lead,
                    local - lead,
                    lead,
                    lead + bytes,
                    group.rank / target::wave_size() * piece,
                    piece,
                    waves * piece,
                    0,
                    nullptr};
  RUSHMEM_ROLLED
  for (unsigned spins = 1; target::any_lane(transfer.first < transfer.end); ++spins) {
    if (transfer.first >= transfer.end) continue;
    if (try_to_take_buffer(transfer, spins)) {
      move_piece(transfer);
      transfer.first += transfer.step, spins = 0;
    } else {
      idle(spins + 256);
    }
  }
}

// `group` is a thread, a wave or a block. Its threads must sync before and after.
template <bool IS_LOCAL_IN_HEAP>
RUSHMEM_GPU_INLINE void transfer(ThreadGroup group, bool is_put, uint8_t *remote, uint8_t *local,
                                 size_t bytes, int pe, bool is_blocking) {
  const bool is_reachable =
      IS_LOCAL_IN_HEAP || offset_of(local) < offset_of(job().arenas + job().arena_count);
  if (bytes > INLINE_BYTES && !is_reachable) return transfer_bounced(group, is_put, remote, local, bytes, pe);
  if (group.rank != 0) return;
  if (bytes <= INLINE_BYTES && (is_put || is_blocking || !is_reachable))
    return transfer_inline(is_put, remote, local, unsigned(bytes), pe);
  const uint64_t ticket = post_copy(is_put, remote, local, bytes, pe);
  if (is_blocking) is_put ? await_issued(ticket + 1) : await_answer(pe, ticket);
}

}  // namespace rushmem::device::offload

#endif
