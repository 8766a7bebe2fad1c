// The one wait loop, and ending the job from a kernel.
#ifndef RUSHMEM_DEVICE_SPINNING_HPP
#define RUSHMEM_DEVICE_SPINNING_HPP

#include "service.hpp"

namespace rushmem::device {

// Whether a counter in host memory is seen to have reached `value`. Reads of one line there are
// served in turn, so a whole grid that polled it would hold each other up: a few look at a time.
RUSHMEM_GPU_INLINE bool host_has_reached(const uint64_t *counter, uint64_t value) {
  constexpr uint32_t MOST_READERS = 32;
  uint32_t *const readers = &job().control->host_readers;
  if (target::load(readers) >= MOST_READERS) return false;
  const bool has_reached = fetch_add(readers, 1) < MOST_READERS && target::poll(counter) >= value;
  fetch_add(readers, -1);
  return has_reached;
}

// Ends the thread if the process is ending. Under reverse offload it also runs the host's jobs while
// the library's own kernel is not running, since the caller's kernel may be leaving that no room.
RUSHMEM_GPU_OUTLINE void make_progress(unsigned spins) {
  Control *const control = job().control;
  if (!control) return;
  if (job().is_offloading && !target::load(&control->service.kernels))
    service::serve<true>(&control->server, true, FOR_WAITING_THREADS);
  if (spins % 512 != 0) return;
  if (target::load(&control->is_ending) || host_has_reached(&job().mailbox->is_ending, 1)) {
    target::store(&control->is_ending, 1u);
    target::end_thread();
  }
}

// Passes the time after a wait's `spins`th miss.
RUSHMEM_GPU_INLINE void idle(unsigned spins) {
  target::pause(spins > 256);
  if (spins % 16 == 0 && (job().is_offloading || spins % 512 == 0)) target::call_rarely(make_progress, spins);
}

template <typename Condition>
RUSHMEM_GPU_INLINE void await(Condition is_met) {
  RUSHMEM_ROLLED
  for (unsigned spins = 1; !is_met(); ++spins) idle(spins);
  target::end_polling();
}

// Has the host end the job. The thread waits for that, so the program never sees a half-run kernel
// succeed. Before init and after finalize there is no host to tell.
[[noreturn]] RUSHMEM_GPU_OUTLINE void fail(const char *routine, uint32_t kind, const char *argument,
                                           uint64_t value, uint64_t detail) {
  if (!job().mailbox) target::trap();
  if (!target::update(AMO_SWAP, &job().control->has_faulted, 1u, 0u)) {
    Fault &fault = job().mailbox->fault;
    fault.kind = kind;
    fault.value = value;
    fault.detail = detail;
    RUSHMEM_ROLLED
    for (size_t at = 0; at < NAME_BYTES - 1 && routine[at]; ++at) fault.routine[at] = uint8_t(routine[at]);
    RUSHMEM_ROLLED
    for (size_t at = 0; at < NAME_BYTES - 1 && argument[at]; ++at) fault.argument[at] = uint8_t(argument[at]);
    target::flush_stores();
    target::store(&job().mailbox->has_fault, uint64_t(1));
  }
  RUSHMEM_ROLLED
  for (unsigned spins = 1;; ++spins) idle(spins);
}

}  // namespace rushmem::device

#endif
