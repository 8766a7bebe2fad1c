// A C++ program for a plain compiler that starts from a communicator with its ranks reversed.
#include <cstdio>
#include <rocshmem/rocshmem.hpp>

int main(int argc, char **argv) {
  int rank = 0, provided = 0;
  MPI_Comm reversed;
  MPI_Init(&argc, &argv);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_split(MPI_COMM_WORLD, 0, -rank, &reversed);
  for (int way = 0; way < 2; ++way) {
    const rocshmem::rocshmem_init_attr_t attr{0, 0, {}, &reversed};
    way == 0 ? rocshmem::rocshmem_init_attr(rocshmem::ROCSHMEM_INIT_WITH_MPI_COMM, &attr)
             : rocshmem::rocshmem_init_thread(rocshmem::ROCSHMEM_THREAD_SINGLE, &provided, reversed);
    int *const word = static_cast<int *>(rocshmem::rocshmem_malloc(sizeof(int)));
    rocshmem::rocshmem_int_p(word, rank, rocshmem::rocshmem_my_pe());
    rocshmem::rocshmem_barrier_all();
    std::printf("way %d: rank %d sees rank %d as PE 0\n", way, rank, rocshmem::rocshmem_int_g(word, 0));
    rocshmem::rocshmem_finalize();
  }
  MPI_Finalize();
  return provided != rocshmem::ROCSHMEM_THREAD_MULTIPLE;
}
