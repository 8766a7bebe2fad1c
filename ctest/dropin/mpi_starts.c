/* Jobs that an MPI program starts among some of its ranks. */
#include "job_check.h"

#include <shmemx_mpi.h>

static void start_from_communicator(MPI_Comm comm, int rank, int size)
{
    (void)rank, (void)size;
    CHECK(shmemx_init_with_mpi_comm(comm) == 0);
}

static void start_from_id(MPI_Comm comm, int rank, int size)
{
    shmemx_uniqueid_t id;
    if (rank == 0)
        CHECK(shmemx_get_uniqueid(&id) == 0);
    MPI_Bcast(&id, sizeof id, MPI_BYTE, 0, comm);
    CHECK(shmemx_init_with_uniqueid(&id, rank, size) == 0);
}

/* The groups run their jobs at the same time, and are numbered against the world's order. */
static void split_every_way(void (*start)(MPI_Comm, int, int))
{
    int world_rank, world_size, rank, size;
    MPI_Init(NULL, NULL);
    MPI_Comm_rank(MPI_COMM_WORLD, &world_rank);
    MPI_Comm_size(MPI_COMM_WORLD, &world_size);
    for (int most = 1; most <= world_size; most++) {
        MPI_Comm comm;
        MPI_Comm_split(MPI_COMM_WORLD, world_rank / most, -world_rank, &comm);
        MPI_Comm_rank(comm, &rank);
        MPI_Comm_size(comm, &size);
        start(comm, rank, size);
        MPI_Comm_free(&comm);
        check_job(rank, size);
        shmem_finalize();
    }
    shmem_init();
    check_job(world_rank, world_size);
    shmem_finalize();
    MPI_Finalize();
}

RAW_TEST(from_split_communicators)
{
    split_every_way(start_from_communicator);
}

RAW_TEST(from_unique_ids)
{
    split_every_way(start_from_id);
}
