/* Generated from src/ by `make headers`. Do not edit. */
#ifndef RUSHMEM_EXTENSION_TYPES_H
#define RUSHMEM_EXTENSION_TYPES_H

#ifdef __cplusplus
extern "C" {
#endif

/*
 A hint for shmem_malloc_with_hints: the caller will synchronize before the block is used.
 */
#define SHMEMX_MALLOC_NO_BARRIER 4

/*
 Device types for shmemx_heap_create.
 */
#define SHMEMX_EXTERNAL_HEAP_ZE 0

#define SHMEMX_EXTERNAL_HEAP_CUDA 1

/*
 What shmemx_init_with_uniqueid starts a job from. Copy it as bytes.
 */
typedef struct {
  uint8_t opaque[128];
} shmemx_uniqueid_t;

/*
 Gives every process the `bytes` at `mine` of each, in PE order, in `all`. Returns 0 on success.
 */
typedef int (*shmemx_allgather_t)(const void *mine, void *all, size_t bytes, void *argument);

/*
 A counting event, from shmemx_ct_create.
 */
typedef char *shmemx_ct_t;

/*
 Gives the calling thread's id.
 */
typedef uint64_t (*shmemx_gettid_t)(void);

/*
 The performance counters. The first two count operations issued.
 */
typedef struct {
  uint64_t pending_put;
  uint64_t pending_get;
  uint64_t completed_put;
  uint64_t completed_get;
  uint64_t target;
} shmemx_pcntr_t;

#ifdef __cplusplus
}
#endif

#endif
