/* Generated from src/ by `make headers`. Do not edit. */
#ifndef RUSHMEM_ENUMERATIONS_H
#define RUSHMEM_ENUMERATIONS_H

typedef enum {
  ROCSHMEM_SUCCESS,
  ROCSHMEM_ERROR,
} ROCSHMEM_STATUS;

typedef enum {
  ROCSHMEM_SUM,
  ROCSHMEM_MAX,
  ROCSHMEM_MIN,
  ROCSHMEM_PROD,
  ROCSHMEM_AND,
  ROCSHMEM_OR,
  ROCSHMEM_XOR,
  ROCSHMEM_REPLACE,
} ROCSHMEM_OP;

typedef enum {
  ROCSHMEM_SIGNAL_SET,
  ROCSHMEM_SIGNAL_ADD,
} ROCSHMEM_SIGNAL_OPS;

typedef enum {
  ROCSHMEM_CMP_EQ,
  ROCSHMEM_CMP_NE,
  ROCSHMEM_CMP_GT,
  ROCSHMEM_CMP_GE,
  ROCSHMEM_CMP_LT,
  ROCSHMEM_CMP_LE,
} rocshmem_cmps;

typedef enum {
  ROCSHMEM_THREAD_SINGLE,
  ROCSHMEM_THREAD_FUNNELED,
  ROCSHMEM_THREAD_WG_FUNNELED,
  ROCSHMEM_THREAD_SERIALIZED,
  ROCSHMEM_THREAD_MULTIPLE,
} rocshmem_thread_ops;

typedef enum {
  ROCSHMEM_TEAM_DEFAULT_CONFIGS,
  ROCSHMEM_TEAM_NUM_CONTEXTS,
} rocshmem_team_configs;

typedef enum {
  ROCSHMEM_CTX_ZERO = 0,
  /*
   Fence and quiet need not flush the caller's own stores.
   */
  ROCSHMEM_CTX_NOSTORE = 1,
  ROCSHMEM_CTX_SERIALIZED = 2,
  ROCSHMEM_CTX_WG_PRIVATE = 4,
  ROCSHMEM_CTX_SHARED = 8,
} rocshmem_ctx_options;

typedef enum {
  ROCSHMEM_INIT_WITH_MPI_COMM,
  ROCSHMEM_INIT_WITH_UNIQUEID,
} rocshmem_init_flags;

typedef enum {
  GDA_BACKEND,
  RO_BACKEND,
  IPC_BACKEND,
} rocshmem_backend_t;

/*
 A context. Both members are opaque.
 */
typedef struct {
  void *ctx_opaque;
  void *team_opaque;
} rocshmem_ctx_t;

typedef struct {
  int num_contexts;
} rocshmem_team_config_t;

#endif
