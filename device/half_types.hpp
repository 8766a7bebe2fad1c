// The vendors' 16-bit floating types, by name alone. Their headers are slow to compile, and define
// short names that a program may have its own use for.
#ifndef RUSHMEM_DEVICE_HALF_TYPES_HPP
#define RUSHMEM_DEVICE_HALF_TYPES_HPP

struct __half;

#if defined(__CUDACC__) || defined(__HIP_PLATFORM_NVIDIA__)
#define RUSHMEM_BFLOAT16 __nv_bfloat16
#else
#define RUSHMEM_BFLOAT16 __hip_bfloat16
#endif
struct RUSHMEM_BFLOAT16;

#endif
