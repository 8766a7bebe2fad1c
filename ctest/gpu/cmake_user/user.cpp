// Like rocSHMEM's own tests, it calls MPI and leaves starting it to rocshmem_init.
#include <cstdio>
#include <rocshmem/rocshmem.hpp>

int main() {
  const int pe = rocshmem::rocshmem_my_pe();
  int rank = -1, size = 0;
  rocshmem::rocshmem_init();
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &size);
  std::printf("PE %d is rank %d of %d\n", pe, rank, size);
  rocshmem::rocshmem_finalize();
}
