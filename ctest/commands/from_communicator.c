/* Forms its job from MPI's, and so never joins the launcher's. */
#include <shmemx_mpi.h>
#include <stdio.h>

int main(int argc, char **argv)
{
    MPI_Init(&argc, &argv);
    shmemx_init_with_mpi_comm(MPI_COMM_WORLD);
    printf("%d of %d\n", shmem_my_pe(), shmem_n_pes());
    shmem_finalize();
    MPI_Finalize();
    return 0;
}
