// A kernel's end of the queue to the proxy. src/gpu/offload/queue.rs describes the protocol.
#ifndef RUSHMEM_DEVICE_QUEUE_HPP
#define RUSHMEM_DEVICE_QUEUE_HPP

#include "spinning.hpp"

namespace rushmem::device::offload {

// Whether a growing counter in host memory is seen to have reached `value`. Threads poll its copy in
// GPU memory, and one at a time refreshes that, so the bus carries the same load for any number of them.
RUSHMEM_GPU_INLINE bool has_reached(Mirror &mirror, const uint64_t *counter, uint64_t value, unsigned spins) {
  const uint64_t known = target::poll(&mirror.value);
  if (known >= value) return true;
  const Lanes lanes = target::active_lanes();
  if (lanes.rank != spins % lanes.size || !try_lock(&mirror.is_locked)) return false;
  const uint64_t seen = target::poll(counter);
  if (seen > known) {
    target::complete(false);
    target::store(&mirror.value, seen);
  }
  target::store(&mirror.is_locked, 0u);
  return seen >= value;
}

RUSHMEM_GPU_OUTLINE void await_counter(Mirror *mirror, const uint64_t *counter, uint64_t value) {
  unsigned spins = 0;
  await([&] { return has_reached(*mirror, counter, value, ++spins); });
}

// Each waits until the tickets below `end` have got as far as the mailbox's field of that name says.
RUSHMEM_GPU_INLINE void await_batched(uint64_t end) {
  await_counter(&job().control->batched, &job().mailbox->batched, end);
}
RUSHMEM_GPU_INLINE void await_issued(uint64_t end) {
  await_counter(&job().control->issued, &job().mailbox->issued, end);
}
RUSHMEM_GPU_INLINE void await_completed(uint64_t end) {
  await_counter(&job().control->completed, &job().mailbox->completed, end);
}

// For each PE, one more than the latest ticket that is complete there. They complete in order.
RUSHMEM_GPU_INLINE const uint64_t *answered(unsigned pe) { return job().oldest + unsigned(job().n_pes) + pe; }

// Waits for one request of the caller's own.
RUSHMEM_GPU_INLINE void await_answer(int pe, uint64_t ticket) {
  await_counter(job().control->answered + pe, answered(unsigned(pe)), ticket + 1);
}

// Waits until the tickets below `end` that are for `pe` are complete.
RUSHMEM_GPU_INLINE void await_pe(int pe, uint64_t end) {
  await_issued(end);
  await([=] { return host_has_reached(&job().oldest[pe], end); });
}

RUSHMEM_GPU_INLINE uint64_t tail() { return target::load(&job().control->tail); }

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
  const uint64_t ticket = fetch_add(&control.tail, 1);
  const bool has_reply = request.kind == GET_INLINE || request.kind == FETCHING_ATOMIC;
  bool is_posted = false, is_done = false;
  RUSHMEM_ROLLED
  for (unsigned spins = 1; target::any_lane(!is_done); ++spins) {
    if (is_done) continue;
    if (!is_posted && owns_line(ticket)) {
      Line &line = job().mailbox->requests[ticket % QUEUE_LINES];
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
    } else if (is_posted &&
               has_reached(control.answered[request.pe], answered(request.pe), ticket + 1, spins)) {
      target::end_polling();
      const Line &reply = job().mailbox->replies[ticket % QUEUE_LINES];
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

}  // namespace rushmem::device::offload

#endif
