/* MPI and OpenSHMEM in one program. Each must work before, beside and after the other. */
#include "job_check.h"

#include <mpi.h>

static int rank, size;

static void use_mpi(void)
{
    /* Globals, since OpenSHMEM moves their pages; and large, so that MPI maps or pins them. */
    static char sent[MIB], received[MIB];
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    int from = (rank + size - 1) % size;
    fill_pattern(sent, MIB, rank);
    memset(received, 0, MIB);
    MPI_Sendrecv(sent, MIB, MPI_BYTE, (rank + 1) % size, 0, received, MIB, MPI_BYTE, from, 0,
                 MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    CHECK(has_pattern(received, MIB, from));
}

enum library { MPI, SHMEM };

static void run_both(enum library starts_first, enum library stops_first)
{
    if (starts_first == MPI) {
        MPI_Init(NULL, NULL);
        use_mpi();
        shmem_init();
    } else {
        shmem_init();
        check_job(shmem_my_pe(), shmem_n_pes());
        MPI_Init(NULL, NULL);
    }
    use_mpi();
    check_job(rank, size);
    if (stops_first == MPI) {
        MPI_Finalize();
        check_job(rank, size);
        shmem_finalize();
    } else {
        shmem_finalize();
        use_mpi();
        MPI_Finalize();
    }
}

RAW_TEST(mpi_around_shmem)
{
    run_both(MPI, SHMEM);
}

RAW_TEST(shmem_around_mpi)
{
    run_both(SHMEM, MPI);
}

RAW_TEST(mpi_starts_and_stops_first)
{
    run_both(MPI, MPI);
}

RAW_TEST(shmem_starts_and_stops_first)
{
    run_both(SHMEM, SHMEM);
}

RAW_TEST(shmem_is_left_to_finalize_at_exit)
{
    shmem_init();
    MPI_Init(NULL, NULL);
    use_mpi();
    check_job(rank, size);
    MPI_Finalize();
}

RAW_TEST(mpi_starts_after_shmem_has_stopped)
{
    shmem_init();
    check_job(shmem_my_pe(), shmem_n_pes());
    shmem_finalize();
    MPI_Init(NULL, NULL);
    use_mpi();
    CHECK(rank == me && size == npes);
    MPI_Finalize();
}
