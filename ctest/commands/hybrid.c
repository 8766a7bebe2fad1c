/* Uses MPI too, and prints its place in both jobs. */
#include <mpi.h>
#include <shmem.h>
#include <stdio.h>

int main(int argc, char **argv)
{
    int rank, size, *program, is_known;
    MPI_Init(&argc, &argv);
    shmem_init();
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    MPI_Comm_get_attr(MPI_COMM_WORLD, MPI_APPNUM, &program, &is_known);
    printf("PE %d of %d, rank %d of %d, program %d\n", shmem_my_pe(), shmem_n_pes(), rank, size,
           is_known ? *program : 0);
    shmem_finalize();
    MPI_Finalize();
    return 0;
}
