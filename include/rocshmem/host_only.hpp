// The part of namespace rocshmem that kernels do not have. Include rocshmem.hpp instead.
// SPDX-License-Identifier: BSD-3-Clause

using c_api::rocshmem_align, c_api::rocshmem_calloc, c_api::rocshmem_free, c_api::rocshmem_malloc;
using c_api::rocshmem_alltoallmem_on_stream, c_api::rocshmem_broadcastmem_on_stream;
using c_api::rocshmem_barrier_all_on_stream, c_api::rocshmem_barrier_on_stream;
using c_api::rocshmem_buffer_register, c_api::rocshmem_buffer_unregister,
    c_api::rocshmem_buffer_unregister_all;
using c_api::rocshmem_ctx_create, c_api::rocshmem_ctx_destroy, c_api::rocshmem_get_device_ctx;
using c_api::rocshmem_dump_stats, c_api::rocshmem_reset_stats;
using c_api::rocshmem_finalize, c_api::rocshmem_init, c_api::rocshmem_init_with_allgather;
using c_api::rocshmem_get_uniqueid, c_api::rocshmem_set_attr_uniqueid_args;
using c_api::rocshmem_getmem_on_stream, c_api::rocshmem_putmem_on_stream, c_api::rocshmem_quiet_on_stream;
using c_api::rocshmem_info_get_name, c_api::rocshmem_info_get_version;
using c_api::rocshmem_malloc_dlpack;
using c_api::rocshmem_putmem_signal_on_stream, c_api::rocshmem_signal_wait_until_on_stream;
using c_api::rocshmem_query_backend_type, c_api::rocshmem_vendor_get_version_info;
using c_api::rocshmem_sync_all_on_stream, c_api::rocshmem_team_sync_on_stream;
using c_api::rocshmem_team_destroy, c_api::rocshmem_team_sync;
using c_api::rocshmem_team_split_2d, c_api::rocshmem_team_split_strided;

inline int rocshmem_hipmodule_init(void *module, void *stream = nullptr) {
  return c_api::rocshmem_hipmodule_init(module, stream);
}

// Every request is given ROCSHMEM_THREAD_MULTIPLE.
inline int rocshmem_init_thread(int, int *provided) {
  rocshmem_init();
  c_api::rocshmem_query_thread(provided);
  return ROCSHMEM_SUCCESS;
}

#ifdef MPI_VERSION
using c_api::rocshmem_init_with_mpi_comm;

static inline void rocshmem_init(MPI_Comm comm) {
  int is_started = 0, provided = 0;
  MPI_Initialized(&is_started);
  if (!is_started) MPI_Init_thread(nullptr, nullptr, MPI_THREAD_MULTIPLE, &provided);
  rocshmem_init_with_mpi_comm(comm);
}

static inline int rocshmem_init_thread(int, int *provided, MPI_Comm comm) {
  rocshmem_init(comm);
  c_api::rocshmem_query_thread(provided);
  return ROCSHMEM_SUCCESS;
}

static inline int rocshmem_init_attr(unsigned flags, const rocshmem_init_attr_t *attr) {
  if (flags != ROCSHMEM_INIT_WITH_MPI_COMM || !attr || !attr->mpi_comm)
    return c_api::rocshmem_init_attr(flags, attr);
  return rocshmem_init_with_mpi_comm(*static_cast<MPI_Comm *>(attr->mpi_comm));
}
#else
using c_api::rocshmem_init_attr;
#endif

#define RUSHMEM_HOST_REDUCTION(NAME)                                          \
  using c_api::rocshmem_##NAME##_reduce, c_api::rocshmem_ctx_##NAME##_reduce; \
  using c_api::rocshmem_##NAME##_reduce_on_stream, c_api::rocshmem_ctx_##NAME##_reduce_on_stream;

#define RUSHMEM_HOST_REDUCTIONS(NAME) \
  RUSHMEM_HOST_REDUCTION(NAME##_sum)  \
  RUSHMEM_HOST_REDUCTION(NAME##_prod) \
  RUSHMEM_HOST_REDUCTION(NAME##_max)  \
  RUSHMEM_HOST_REDUCTION(NAME##_min)

#define RUSHMEM_HOST_COLLECTIVES(NAME, T)                                                                \
  using c_api::rocshmem_##NAME##_broadcast, c_api::rocshmem_ctx_##NAME##_broadcast;                      \
  using c_api::rocshmem_##NAME##_broadcast_on_set, c_api::rocshmem_ctx_##NAME##_broadcast_on_set;        \
  inline void rocshmem_ctx_##NAME##_broadcast(rocshmem_ctx_t ctx, T *dest, const T *source, int nelems,  \
                                              int pe_root, int pe_start, int log_pe_stride, int pe_size, \
                                              long *p_sync) {                                            \
    rocshmem_ctx_##NAME##_broadcast_on_set(ctx, dest, source, nelems, pe_root, pe_start, log_pe_stride,  \
                                           pe_size, p_sync);                                             \
  }                                                                                                      \
  RUSHMEM_HOST_REDUCTIONS(NAME)

#define RUSHMEM_HOST_BITWISE_REDUCTIONS(NAME, T) \
  RUSHMEM_HOST_REDUCTION(NAME##_and)             \
  RUSHMEM_HOST_REDUCTION(NAME##_or)              \
  RUSHMEM_HOST_REDUCTION(NAME##_xor)

RUSHMEM_BY_VALUE_TYPES(RUSHMEM_HOST_COLLECTIVES)
RUSHMEM_GPU_BITWISE_TYPES(RUSHMEM_HOST_BITWISE_REDUCTIONS)
