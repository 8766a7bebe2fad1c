// One spelling for the calls of rocSHMEM and, with -DNVSHMEM, of NVSHMEM.
#ifndef BENCH_API_HPP
#define BENCH_API_HPP

#include <hip/hip_runtime.h>

#ifdef NVSHMEM
#include <nvshmem.h>
#include <nvshmemx.h>
#define CALL(name) nvshmem_##name
#define BY_WAVE(name) nvshmemx_##name##_warp
#define BY_BLOCK(name) nvshmemx_##name##_block
#define ON_STREAM(name) nvshmemx_##name##_on_stream
#define CONSTANT(name) NVSHMEM_##name
#define SUM_ON_STREAM(...) nvshmemx_float_sum_reduce_on_stream(NVSHMEM_TEAM_WORLD, __VA_ARGS__)

using Id = nvshmemx_uniqueid_t;
inline void make_id(Id *id) { *id = NVSHMEMX_UNIQUEID_INITIALIZER, nvshmemx_get_uniqueid(id); }
inline void start(int pe, int pes, Id *id) {
  nvshmemx_init_attr_t attr = NVSHMEMX_INIT_ATTR_INITIALIZER;
  nvshmemx_set_attr_uniqueid_args(pe, pes, id, &attr);
  nvshmemx_init_attr(NVSHMEMX_INIT_WITH_UNIQUEID, &attr);
}
inline bool is_offloading() { return false; }
inline bool times_limits() { return false; }
#else
#include <rocshmem/rocshmem.hpp>
using namespace rocshmem;
#define CALL(name) rocshmem_##name
#define BY_WAVE(name) rocshmem_##name##_wave
#define BY_BLOCK(name) rocshmem_##name##_wg
#define ON_STREAM(name) rocshmem_##name##_on_stream
#define CONSTANT(name) ROCSHMEM_##name
#define SUM_ON_STREAM(...) rocshmem_float_sum_reduce_on_stream(ROCSHMEM_TEAM_WORLD, __VA_ARGS__)

using Id = rocshmem_uniqueid_t;
inline void make_id(Id *id) { rocshmem_get_uniqueid(id); }
inline void start(int pe, int pes, Id *id) {
  rocshmem_init_attr_t attr;
  rocshmem_set_attr_uniqueid_args(pe, pes, id, &attr);
  rocshmem_init_attr(ROCSHMEM_INIT_WITH_UNIQUEID, &attr);
}
inline bool is_offloading() { return rocshmem_query_backend_type() == RO_BACKEND; }
// The same work with no library, through pointers to the peer's heap.
inline bool times_limits() { return !is_offloading(); }
#endif

#endif
