/* A few declarations with another library's numbers and variables: Open MPI 5's if STAND_IN is 1,
 * and Sandia's if it is 2. */
#ifndef STAND_IN_H
#define STAND_IN_H

#include <stddef.h>
#include <stdint.h>

#if STAND_IN == 1
enum { SHMEM_CMP_EQ, SHMEM_CMP_NE, SHMEM_CMP_GT, SHMEM_CMP_LE, SHMEM_CMP_LT, SHMEM_CMP_GE };
#define SHMEM_SIGNAL_SET 1
#define SHMEM_SIGNAL_ADD 2
#define SHMEM_SYNC_VALUE (-1)
#define SHMEM_CTX_DEFAULT oshmem_ctx_default
#define SHMEM_TEAM_WORLD oshmem_team_world
#define SHMEM_TEAM_SHARED oshmem_team_shared
#else
enum { SHMEM_CMP_EQ = 1, SHMEM_CMP_NE, SHMEM_CMP_GT, SHMEM_CMP_GE, SHMEM_CMP_LT, SHMEM_CMP_LE };
#define SHMEM_SIGNAL_SET 0
#define SHMEM_SIGNAL_ADD 1
#define SHMEM_SYNC_VALUE 0
extern void *SHMEMX_TEAM_NODE;
#endif
/* The smallest that either library has. */
#define SHMEM_BCAST_SYNC_SIZE 1
#define SHMEM_MAX_NAME_LEN 256

extern void *SHMEM_CTX_DEFAULT, *SHMEM_TEAM_WORLD, *SHMEM_TEAM_SHARED;

void shmem_init(void);
void shmem_finalize(void);
int shmem_my_pe(void);
int shmem_n_pes(void);
void shmem_info_get_version(int *major, int *minor);
void shmem_info_get_name(char *name);
void *shmem_calloc(size_t count, size_t size);
void shmem_barrier_all(void);
int shmem_team_n_pes(void *team);
long shmem_ctx_long_g(void *ctx, const long *source, int pe);
int shmem_long_test(long *ivar, int cmp, long value);
void shmem_long_wait_until(long *ivar, int cmp, long value);
void shmem_putmem_signal(void *dest, const void *source, size_t size, uint64_t *signal,
                         uint64_t value, int op, int pe);
void shmem_broadcast64(void *dest, const void *source, size_t count, int root, int start,
                       int log_stride, int size, long *psync);

#endif
