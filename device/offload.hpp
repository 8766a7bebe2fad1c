// A kernel's end of the queue to the proxy. src/gpu/queue.rs describes the protocol.
#ifndef RUSHMEM_DEVICE_OFFLOAD_HPP
#define RUSHMEM_DEVICE_OFFLOAD_HPP

#include "call.hpp"

namespace rushmem::device::offload {

RUSHMEM_GPU_INLINE bool owns_line(uint64_t ticket) {
  Control &control = *job().control;
  const uint64_t first_blocked = target::poll(&control.known_issued) + QUEUE_LINES;
  // Only the first thread that lacks room asks the host, and it leaves the answer for the others.
  if (ticket == first_blocked) {
    const uint64_t issued = target::poll(&job().mailbox->issued);
    if (issued + QUEUE_LINES <= ticket) return false;
    target::complete(false);
    target::store(&control.known_issued, issued);
  } else if (ticket > first_blocked) {
    return false;
  }
  if (target::poll(&control.turns[ticket % QUEUE_LINES]) != uint32_t(ticket / QUEUE_LINES)) return false;
  target::end_polling();
  return true;
}

// Returns the request's ticket. A reply replaces its words.
//
// One loop does every step, so that a lane which holds a line never waits for another lane.
RUSHMEM_GPU_OUTLINE uint64_t post(Request &request) {
  Control &control = *job().control;
  const uint64_t ticket = target::update(AMO_ADD, &control.tail, uint64_t(1), uint64_t(0));
  Line &line = job().mailbox->requests[ticket % QUEUE_LINES];
  const Line &reply = job().mailbox->replies[ticket % QUEUE_LINES];
  const bool has_reply = request.kind == GET_INLINE || request.kind == FETCHING_ATOMIC;
  bool is_posted = false, is_done = false;
  RUSHMEM_ROLLED
  for (unsigned spins = 1; target::any_lane(!is_done); ++spins) {
    if (is_done) continue;
    if (!is_posted && owns_line(ticket)) {
      Vector *const body = reinterpret_cast<Vector *>(line.body);
      const uint64_t front = request.kind | request.operation << 8 | uint64_t(request.bytes) << 16;
      target::store_remote(body, Vector{front | uint64_t(request.pe) << 32, request.offset});
      target::store_remote(body + 1, Vector{request.words[0], request.words[1]});
      if (request.bytes > sizeof(Vector))
        target::store_remote(body + 2, Vector{request.words[2], request.words[3]});
      // The proxy will touch a buffer that the program's plain stores may have left in a cache.
      request.kind == PUT_FROM_HEAP || request.kind == GET_INTO_HEAP ? target::flush_stores()
                                                                     : target::order_operations();
      target::store(&line.stamp, ticket + 1);
      is_posted = true;
      is_done = !has_reply;
    } else if (is_posted && target::poll(&reply.stamp) == ticket + 1) {
      target::end_polling();
      for (unsigned at = 0; at < 4; ++at) {
        if (8 * at < request.bytes) request.words[at] = target::load(&reply.body[at]);
      }
      target::order_operations();
      is_done = true;
    }
    if (is_done) {
      target::store(&control.turns[ticket % QUEUE_LINES], uint32_t(ticket / QUEUE_LINES + 1));
    } else {
      // A full queue takes long to drain.
      idle(is_posted ? spins : spins + 256);
    }
  }
  return ticket;
}

RUSHMEM_GPU_INLINE Request request(uint8_t kind, const void *address, size_t bytes, int pe) {
  return {kind, 0, uint16_t(bytes), uint32_t(pe), offset_of(address), {}};
}

RUSHMEM_GPU_INLINE uint64_t tail() { return target::load(&job().control->tail); }

RUSHMEM_GPU_OUTLINE void await_host(const uint64_t *counter, uint64_t value) {
  await([=] { return host_has_reached(counter, value); });
}

// Waits until the tickets below `end` that are for `pe` are complete.
RUSHMEM_GPU_INLINE void await_pe(int pe, uint64_t end) {
  await_host(&job().mailbox->issued, end);
  await_host(&job().oldest[pe], end);
}

RUSHMEM_GPU_OUTLINE void quiet() { await_host(&job().mailbox->completed, tail()); }

// The proxy keeps the order of what it is given. A PE that kernels also store to directly can
// only be waited for, and all such PEs are on this node.
RUSHMEM_GPU_OUTLINE void fence(bool covers_far_pes, bool covers_direct_pes) {
  if (covers_direct_pes && target::load(&job().control->has_mixed_paths)) {
    await_host(&job().mailbox->issued, tail());
  }
  if (covers_far_pes) {
    Request fence = request(FENCE, job().heap, 0, 0);
    post(fence);
  }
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

// The proxy copies a buffer in the heap by itself. Any other may be out of its reach, as shared
// memory is, and travels through the queue in pieces.
RUSHMEM_GPU_OUTLINE void transfer(In<Crew> crew, bool is_put, uint8_t *remote, uint8_t *local, size_t bytes,
                                  int pe, bool is_blocking) {
  const size_t symmetric_bytes = offset_of(job().arenas + job().arena_count);
  if (offset_of(local) < symmetric_bytes && (bytes > INLINE_BYTES || (!is_put && !is_blocking))) {
    if (crew.rank != 0) return;
    Request whole = request(is_put ? PUT_FROM_HEAP : GET_INTO_HEAP, remote, 0, pe);
    whole.words[0] = offset_of(local);
    whole.words[1] = bytes;
    const uint64_t end = post(whole) + 1;
    if (is_blocking) is_put ? await_host(&job().mailbox->issued, end) : await_pe(pe, end);
    return;
  }
  RUSHMEM_ROLLED
  for (size_t done = crew.rank * INLINE_BYTES; done < bytes; done += crew.size * INLINE_BYTES) {
    const size_t length = least(INLINE_BYTES, bytes - done);
    Request piece = request(is_put ? PUT_INLINE : GET_INLINE, remote + done, length, pe);
    uint8_t *const data = reinterpret_cast<uint8_t *>(piece.words);
    RUSHMEM_ROLLED
    for (size_t at = 0; is_put && at < length; ++at) data[at] = local[done + at];
    post(piece);
    RUSHMEM_ROLLED
    for (size_t at = 0; !is_put && at < length; ++at) local[done + at] = data[at];
  }
}

}  // namespace rushmem::device::offload

#endif
