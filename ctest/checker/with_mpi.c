/* Orders two accesses by MPI alone. With an argument, the quiet is missing. */
#include <mpi.h>
#include <shmem.h>

int main(int argc, char **argv)
{
    static long data;
    MPI_Init(&argc, &argv);
    shmem_init();
    if (shmem_my_pe() == 0) {
        shmem_long_p(&data, 7, 2);
        if (argc == 1)
            shmem_quiet();
    }
    MPI_Barrier(MPI_COMM_WORLD);
    if (shmem_my_pe() == 1)
        shmem_long_g(&data, 2);
    shmem_finalize();
    return MPI_Finalize();
}
