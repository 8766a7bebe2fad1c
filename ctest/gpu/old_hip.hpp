// HIP 5's __syncthreads calls a function that ROCm 6's device libraries no longer have.
#include <hip/hip_runtime.h>

#if HIP_VERSION_MAJOR < 6
extern "C" __device__ __attribute__((weak)) void __atomic_work_item_fence(__cl_mem_fence_flags,
                                                                          __memory_order, __memory_scope) {
  __builtin_amdgcn_fence(__ATOMIC_ACQ_REL, "workgroup");
}
#endif
