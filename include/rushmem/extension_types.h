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
 Hints for shmemx_malloc_with_hint.
 */
typedef enum {
  SHMEM_HINT_NONE = 0,
  SHMEM_HINT_LOW_LAT_MEM = (1 << 0),
  SHMEM_HINT_HIGH_BW_MEM = (1 << 1),
  SHMEM_HINT_NEAR_NIC_MEM = (1 << 2),
  SHMEM_HINT_DEVICE_GPU_MEM = (1 << 3),
  SHMEM_HINT_DEVICE_NIC_MEM = (1 << 4),
  SHMEM_HINT_PSYNC = (1 << 16),
  SHMEM_HINT_PWORK = (1 << 17),
  SHMEM_HINT_ATOMICS = (1 << 18)
} rushmem_hint_t;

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
