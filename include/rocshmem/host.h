/* rocSHMEM's host calls. Include rocshmem.h or rocshmem.hpp instead.
 * SPDX-License-Identifier: BSD-3-Clause */
#ifndef RUSHMEM_ROCSHMEM_HOST_H
#define RUSHMEM_ROCSHMEM_HOST_H

#include "types.h"

#ifndef RUSHMEM_NORETURN
#define RUSHMEM_NORETURN __attribute__((__noreturn__))
#endif

#ifdef __cplusplus
#include <array>
namespace rocshmem {
using rocshmem_uniqueid_t = std::array<uint8_t, ROCSHMEM_UNIQUE_ID_BYTES>;
#else
typedef struct {
  uint8_t opaque[ROCSHMEM_UNIQUE_ID_BYTES];
} rocshmem_uniqueid_t;
#endif

typedef struct {
  int32_t rank;
  int32_t nranks;
  rocshmem_uniqueid_t uid;
  /* The address of an MPI_Comm. */
  void *mpi_comm;
} rocshmem_init_attr_t;

/* C++ programs reach these through rocshmem.hpp, where many names also serve kernels. */
#ifdef __cplusplus
namespace c_api {
#endif

#include "host_routines.h"

/* Compiled with the program's own mpi.h, so it suits any MPI. */
#ifdef MPI_VERSION
static inline int rushmem_gpu_mpi_allgather(const void *mine, void *all, size_t bytes, void *comm) {
  return MPI_Allgather(mine, (int)bytes, MPI_BYTE, all, (int)bytes, MPI_BYTE, *(MPI_Comm *)comm);
}

/* Like rocshmem_init, for a job of comm's processes, numbered by their ranks. Collective on comm. */
static inline int rocshmem_init_with_mpi_comm(MPI_Comm comm) {
  int rank = 0, size = 0;
  MPI_Comm_rank(comm, &rank);
  MPI_Comm_size(comm, &size);
  return rocshmem_init_with_allgather(rank, size, rushmem_gpu_mpi_allgather, &comm);
}
#endif

#ifdef __cplusplus
}
}
#endif

#endif
