// Fences and quiets.
#ifndef RUSHMEM_DEVICE_ORDERING_HPP
#define RUSHMEM_DEVICE_ORDERING_HPP

#include "offload.hpp"

namespace rushmem::device {

RUSHMEM_GPU_INLINE void order(Call call) {
  call.check();
  call.flushes_stores() ? target::flush_stores() : target::order_operations();
}

RUSHMEM_GPU_INLINE void fence(Call call) {
  order(call);
  if (job().is_offloading) offload::fence(true, true);
}

RUSHMEM_GPU_INLINE void fence(Call call, int pe) {
  pe = call.world_pe("pe", pe);
  order(call);
  if (job().is_offloading) {
    const bool is_direct = on_pe(job().heap, pe) != nullptr;
    offload::fence(!is_direct, is_direct);
  }
}

RUSHMEM_GPU_INLINE void quiet(Call call) {
  call.check();
  target::complete(call.flushes_stores());
  if (job().is_offloading) offload::quiet();
}

RUSHMEM_GPU_OUTLINE void await_pes(In<Call> call, const int *pes, size_t count) {
  if (count && !pes) fail(call.routine, FAULT_NULL, "target_pes", 0, 0);
  const uint64_t end = job().is_offloading ? offload::tail() : 0;
  RUSHMEM_ROLLED
  for (size_t index = 0; index < count; ++index) {
    const int pe = call.world_pe("target_pes entry", pes[index]);
    if (end != 0) offload::await_pe(pe, end);
  }
}

RUSHMEM_GPU_INLINE void quiet_pes(Call call, const int *pes, size_t count) {
  call.check();
  target::complete(call.flushes_stores());
  await_pes(call, pes, count);
}

}  // namespace rushmem::device

#endif
