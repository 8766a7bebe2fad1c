// Running the host's jobs on this PE's heap: lists of copies and atomics in pinned memory.
// src/gpu/jobs/offer.rs describes how a job is offered and accepted.
//
// An accepted job's lists run one after another. `Service::cursor` holds the open list's end and its
// next operation. Any lanes claim some operations by adding to it, and count them in `completed`
// when they are done. Whoever completes a list opens the next, and whoever opens a list stays until
// it is all claimed. So a job needs no particular thread, and no thread waits for another.
//
// Every kernel that waits has this code in it, in the form `IS_FRUGAL`, which needs few registers.
#ifndef RUSHMEM_DEVICE_SERVICE_HPP
#define RUSHMEM_DEVICE_SERVICE_HPP

#include "copy.hpp"

namespace rushmem::device::service {

// The cursor has the next operation in its low half, then the list's end, and on top the list's number
// and whether lanes share each of its operations.
constexpr unsigned END_SHIFT = 32, KIND_SHIFT = 56, SHARED = 8;
RUSHMEM_GPU_INLINE uint64_t cursor_of(unsigned kind, uint32_t next, uint32_t end) {
  return uint64_t(kind) << KIND_SHIFT | uint64_t(end) << END_SHIFT | next;
}
RUSHMEM_GPU_INLINE uint32_t end_of(uint64_t cursor) { return uint32_t(cursor >> END_SHIFT) & 0xffffff; }
RUSHMEM_GPU_INLINE unsigned kind_of(uint64_t cursor) { return unsigned(cursor >> KIND_SHIFT); }
RUSHMEM_GPU_INLINE bool has_work(uint64_t cursor) { return uint32_t(cursor) < end_of(cursor); }

// Opens the list that starts at operation `first`, or tells the host that the job is finished.
RUSHMEM_GPU_INLINE void advance(const Server *server, uint32_t first) {
  Service &service = *server->service;
  uint64_t cursor = 0;
  for (unsigned list = LISTS; list-- != 0;) {
    const uint64_t end = target::load(&service.job[JOB_ENDS + list]);
    if (uint32_t(end) > first)
      cursor = cursor_of(list + (end & LONG_COPIES ? SHARED : 0), first, uint32_t(end));
  }
  const uint64_t number = target::load(&service.number);
  target::flush_stores();
  if (cursor != 0) return target::store(&service.cursor, cursor);
  target::store(&server->offer->finished, number);
  target::store(&service.is_locked, 0u);
}

// Accepts the job on offer, if it is new and its urgency is at least `urgency`. One thread calls it.
template <bool IS_FRUGAL>
RUSHMEM_GPU_INLINE void accept(const Server *server, uint64_t urgency) {
  Service &service = *server->service;
  Offer &offer = *server->offer;
  if (!try_lock(&service.is_locked)) return;
  acquire(&service.is_locked);
  const uint64_t offered = acquire(&offer.offered), number = offered / URGENCIES;
  if (number > target::load(&service.number) && offered % URGENCIES >= urgency) {
    target::store(&offer.accepted, number * URGENCIES + urgency);
    constexpr unsigned AT_ONCE = IS_FRUGAL ? 2 : JOB_WORDS;
    RUSHMEM_ROLLED
    for (unsigned first = 0; first < JOB_WORDS; first += AT_ONCE) {
      uint64_t words[AT_ONCE];
      for (unsigned at = 0; at < AT_ONCE; ++at) words[at] = target::load(&offer.job[first + at]);
      for (unsigned at = 0; at < AT_ONCE; ++at) target::store(&service.job[first + at], words[at]);
    }
    target::complete(true);
    if (target::load(&offer.offered) / URGENCIES == number) {
      target::store(&service.number, number);
      target::store(&service.completed, 0u);
      return advance(server, 0);
    }
    target::store(&offer.accepted, uint64_t(0));
    target::flush_stores();
  }
  target::store(&service.is_locked, 0u);
}

// Applies an operation on one word, and stores what it held at `result` unless that is null.
template <typename Word>
RUSHMEM_GPU_INLINE void run_on_word(uint8_t code, uint8_t *word, Vector operands, uint8_t *result) {
  const Word before = apply(code, reinterpret_cast<Word *>(word), Word(operands.low), Word(operands.high));
  if (result) target::store(reinterpret_cast<uint64_t *>(result), uint64_t(before));
}

// Runs operation `index`. Only a copy may have a group of several threads.
template <bool IS_FRUGAL>
RUSHMEM_GPU_INLINE void run(const Server *server, ThreadGroup group, unsigned list, uint32_t index) {
  const uint64_t *const job = server->service->job;
  const Vector *const operation = reinterpret_cast<const Vector *>(
      server->staging + target::load(job + JOB_OPERATIONS) + index * sizeof(Operation));
  const Vector front = target::load_remote(operation), operands = target::load_remote(operation + 1);
  uint8_t *const in_heap = server->heap + target::load(job + JOB_HEAP) + front.low;
  uint8_t *const staged = server->staging + target::load(job + JOB_DATA) + uint32_t(front.high);
  const unsigned bytes = uint16_t(front.high >> 32);
  if constexpr (IS_FRUGAL) {
    if (list == WRITES || list == READS)
      return copy_frugally(group, list == WRITES ? in_heap : staged, list == WRITES ? staged : in_heap,
                           bytes);
  } else {
    if (list == WRITES) return copy_in_line<false, true>(group, in_heap, staged, bytes);
    if (list == READS) return copy_in_line<true, true>(group, staged, in_heap, bytes);
  }
  const uint8_t code = uint8_t(front.high >> 48);
  uint8_t *const result = list == FETCHES ? staged : nullptr;
  with_word_of(bytes, [&](auto word) { run_on_word<decltype(word)>(code, in_heap, operands, result); });
}

// Claims and runs operations until none is left to claim.
template <bool IS_FRUGAL>
RUSHMEM_GPU_INLINE void work(const Server *server, Lanes lanes) {
  Service &service = *server->service;
  // The operations that these lanes have run and not yet counted. Until then their list stays open.
  unsigned done = 0, list = 0;
  RUSHMEM_ROLLED
  for (;;) {
    uint64_t cursor = 0;
    if (lanes.rank == 0 && has_work(cursor = target::load(&service.cursor))) {
      // If the list has changed since that look, the claim may be of the other size. Both work.
      const unsigned wanted = kind_of(cursor) & SHARED ? 1 : lanes.size;
      cursor = fetch_add(&service.cursor, int(wanted));
      cursor = cursor_of(kind_of(cursor), uint32_t(cursor), least(end_of(cursor), uint32_t(cursor) + wanted));
    }
    cursor = from_first_lane(lanes, cursor);
    if (has_work(cursor)) {
      if (done == 0) acquire(&service.cursor);
      const bool is_shared = kind_of(cursor) & SHARED;
      list = kind_of(cursor) % SHARED, done += end_of(cursor) - uint32_t(cursor);
      RUSHMEM_ROLLED
      for (uint32_t index = uint32_t(cursor) + (is_shared ? 0 : lanes.rank); index < end_of(cursor);
           index += is_shared ? 1 : lanes.size) {
        run<IS_FRUGAL>(server, is_shared ? ThreadGroup{lanes.rank, lanes.size} : Thread::group(), list,
                       index);
      }
      continue;
    }
    if (done == 0) return;
    target::sync_lanes(lanes);
    if (lanes.rank == 0) {
      const uint32_t end = uint32_t(target::load(&service.job[JOB_ENDS + list]));
      target::flush_stores();
      if (fetch_add(&service.completed, int(done)) + done == end)
        acquire(&service.completed), advance(server, end);
    }
    done = 0;
  }
}

// One turn for the lanes that are here together: accept a job if they may, and work on the open one.
template <bool IS_FRUGAL>
RUSHMEM_GPU_INLINE void serve(const Server *server, bool accepts, uint64_t urgency) {
  const Lanes lanes = target::active_lanes();
  if (accepts && lanes.rank == 0) accept<IS_FRUGAL>(server, urgency);
  work<IS_FRUGAL>(server, lanes);
}

}  // namespace rushmem::device::service

#endif
