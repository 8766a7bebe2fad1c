/* Outside OpenSHMEM, a collective on the active set of all PEs is the one on the world team. */
#define shmem_fcollect64(dest, source, count, ...) shmem_fcollectmem(0, dest, source, 8 * (count))
#define shmem_collect64(dest, source, count, ...) shmem_collectmem(0, dest, source, 8 * (count))
#define shmem_alltoall64(dest, source, count, ...) shmem_alltoallmem(0, dest, source, 8 * (count))
#define shmem_long_sum_to_all(dest, source, count, ...) shmem_long_sum_reduce(0, dest, source, count)
#define shmem_double_sum_to_all(dest, source, count, ...) shmem_double_sum_reduce(0, dest, source, count)
#define shmem_int_max_to_all(dest, source, count, ...) shmem_int_max_reduce(0, dest, source, count)
