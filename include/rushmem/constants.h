/* Generated from src/ by `make headers`. Do not edit. */
#ifndef RUSHMEM_CONSTANTS_H
#define RUSHMEM_CONSTANTS_H

#ifdef __cplusplus
extern "C" {
#endif

#define SHMEM_MAJOR_VERSION 1

#define SHMEM_MINOR_VERSION 6

#define SHMEM_MAX_NAME_LEN 256

/*
 Thread levels, in ascending order.
 */
#define SHMEM_THREAD_SINGLE 0

#define SHMEM_THREAD_FUNNELED 1

#define SHMEM_THREAD_SERIALIZED 2

#define SHMEM_THREAD_MULTIPLE 3

/*
 Comparisons for waits and tests. No other library's header has these numbers, nor the next two.
 */
#define SHMEM_CMP_EQ 21

#define SHMEM_CMP_NE 22

#define SHMEM_CMP_GT 23

#define SHMEM_CMP_GE 24

#define SHMEM_CMP_LT 25

#define SHMEM_CMP_LE 26

/*
 Signal updates.
 */
#define SHMEM_SIGNAL_SET 30

#define SHMEM_SIGNAL_ADD 31

/*
 Context options.
 */
#define SHMEM_CTX_PRIVATE 1

#define SHMEM_CTX_SERIALIZED 2

#define SHMEM_CTX_NOSTORE 4

/*
 A session option.
 */
#define SHMEM_CTX_SESSION_BATCH 1

/*
 Selects `total_ops` in a session's configuration.
 */
#define SHMEM_CTX_SESSION_TOTAL_OPS 1

/*
 Selects `num_contexts` in a team's configuration.
 */
#define SHMEM_TEAM_NUM_CONTEXTS 1

/*
 Allocation hints.
 */
#define SHMEM_MALLOC_ATOMICS_REMOTE 1

#define SHMEM_MALLOC_SIGNAL_REMOTE 2

/*
 For the deprecated active-set collectives, which never touch `pSync` or `pWrk` here.
 */
#define SHMEM_SYNC_VALUE 0

#define SHMEM_SYNC_SIZE 35

#define SHMEM_BARRIER_SYNC_SIZE 16

#define SHMEM_BCAST_SYNC_SIZE 1

#define SHMEM_COLLECT_SYNC_SIZE 18

#define SHMEM_REDUCE_SYNC_SIZE 35

#define SHMEM_ALLTOALL_SYNC_SIZE 16

#define SHMEM_ALLTOALLS_SYNC_SIZE 16

#define SHMEM_REDUCE_MIN_WRKDATA_SIZE 1

typedef struct {
  int num_contexts;
} shmem_team_config_t;

typedef struct {
  size_t total_ops;
} shmem_ctx_session_config_t;

#ifdef __cplusplus
}
#endif

#endif
