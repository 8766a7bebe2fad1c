/* Starting a job from an MPI communicator. SPDX-License-Identifier: BSD-3-Clause
 *
 * This is compiled with the program's own mpi.h, so it suits any MPI. */
#ifndef RUSHMEM_SHMEMX_MPI_H
#define RUSHMEM_SHMEMX_MPI_H

#include <mpi.h>

#include "shmemx.h"

static inline int rushmem_mpi_allgather(const void *mine, void *all, size_t bytes, void *comm) {
  return MPI_Allgather(mine, (int)bytes, MPI_BYTE, all, (int)bytes, MPI_BYTE, *(MPI_Comm *)comm);
}

/* Like shmem_init, for a job of comm's processes, numbered by their ranks. Collective on comm. */
static inline int shmemx_init_with_mpi_comm(MPI_Comm comm) {
  int rank = 0, size = 0;
  MPI_Comm_rank(comm, &rank);
  MPI_Comm_size(comm, &size);
  return shmemx_init_with_allgather(rank, size, rushmem_mpi_allgather, &comm);
}

#endif
