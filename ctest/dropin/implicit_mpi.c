/* Leaves to Open MPI's shmem_init what INIT and FINALIZE do not ask for. Prints the ranks' sum. */
#include <mpi.h>
#include <shmem.h>
#include <stdio.h>

int main(void)
{
    int rank, sum;
#ifdef INIT
    MPI_Init(NULL, NULL);
#endif
    shmem_init();
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Allreduce(&rank, &sum, 1, MPI_INT, MPI_SUM, MPI_COMM_WORLD);
    printf("%d\n", rank == shmem_my_pe() ? sum : -1);
#ifndef RETURN
    shmem_finalize();
#endif
#ifdef FINALIZE
    MPI_Finalize();
#endif
    return 0;
}
