/* Generated from src/abi by `make headers`. Do not edit. */
#ifndef RUSHMEM_EXTENSIONS_H
#define RUSHMEM_EXTENSIONS_H

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Memory ---- */

/* Like shmem_malloc. Every hint gives ordinary symmetric memory. */
void *shmemx_malloc_with_hint(size_t size, long hints);

/* ---- Remote memory access and signals ---- */

/* Stores one value on pe. */
void shmemx_int32_p(int32_t *dest, int32_t value, int pe);
void shmemx_int64_p(int64_t *dest, int64_t value, int pe);
void shmemx_int16_p(int16_t *dest, int16_t value, int pe);

/* Loads one value from pe. */
int32_t shmemx_int32_g(const int32_t *source, int pe);
int64_t shmemx_int64_g(const int64_t *source, int pe);
int16_t shmemx_int16_g(const int16_t *source, int pe);

/* ---- Atomics ---- */

/* Reads source on pe. */
int32_t shmemx_int32_fetch(const int32_t *source, int pe);
int64_t shmemx_int64_fetch(const int64_t *source, int pe);

/* Writes dest on pe. */
void shmemx_int32_set(int32_t *dest, int32_t value, int pe);
void shmemx_int64_set(int64_t *dest, int64_t value, int pe);

/* Writes dest on pe, and returns what it held. */
int32_t shmemx_int32_swap(int32_t *dest, int32_t value, int pe);
int64_t shmemx_int64_swap(int64_t *dest, int64_t value, int pe);

/* Writes dest on pe if it equals cond, and returns what it held. */
int32_t shmemx_int32_cswap(int32_t *dest, int32_t cond, int32_t value, int pe);
int64_t shmemx_int64_cswap(int64_t *dest, int64_t cond, int64_t value, int pe);

/* Adds one to dest on pe. */
void shmemx_int32_inc(int32_t *dest, int pe);
void shmemx_int64_inc(int64_t *dest, int pe);

/* The same, returning what it held. */
int32_t shmemx_int32_finc(int32_t *dest, int pe);
int64_t shmemx_int64_finc(int64_t *dest, int pe);

/* Adds to dest on pe. */
void shmemx_int32_add(int32_t *dest, int32_t value, int pe);
void shmemx_int64_add(int64_t *dest, int64_t value, int pe);

/* The same, returning what it held. */
int32_t shmemx_int32_fadd(int32_t *dest, int32_t value, int pe);
int64_t shmemx_int64_fadd(int64_t *dest, int64_t value, int pe);

/* Bitwise and into dest on pe. */
void shmemx_int32_atomic_and(int32_t *dest, int32_t value, int pe);
void shmemx_int64_atomic_and(int64_t *dest, int64_t value, int pe);
void shmemx_uint32_atomic_and(uint32_t *dest, uint32_t value, int pe);
void shmemx_uint64_atomic_and(uint64_t *dest, uint64_t value, int pe);

/* The same, returning what it held. */
int32_t shmemx_int32_atomic_fetch_and(int32_t *dest, int32_t value, int pe);
int64_t shmemx_int64_atomic_fetch_and(int64_t *dest, int64_t value, int pe);
uint32_t shmemx_uint32_atomic_fetch_and(uint32_t *dest, uint32_t value, int pe);
uint64_t shmemx_uint64_atomic_fetch_and(uint64_t *dest, uint64_t value, int pe);

/* Bitwise or into dest on pe. */
void shmemx_int32_atomic_or(int32_t *dest, int32_t value, int pe);
void shmemx_int64_atomic_or(int64_t *dest, int64_t value, int pe);
void shmemx_uint32_atomic_or(uint32_t *dest, uint32_t value, int pe);
void shmemx_uint64_atomic_or(uint64_t *dest, uint64_t value, int pe);

/* The same, returning what it held. */
int32_t shmemx_int32_atomic_fetch_or(int32_t *dest, int32_t value, int pe);
int64_t shmemx_int64_atomic_fetch_or(int64_t *dest, int64_t value, int pe);
uint32_t shmemx_uint32_atomic_fetch_or(uint32_t *dest, uint32_t value, int pe);
uint64_t shmemx_uint64_atomic_fetch_or(uint64_t *dest, uint64_t value, int pe);

/* Bitwise xor into dest on pe. */
void shmemx_int32_atomic_xor(int32_t *dest, int32_t value, int pe);
void shmemx_int64_atomic_xor(int64_t *dest, int64_t value, int pe);
void shmemx_uint32_atomic_xor(uint32_t *dest, uint32_t value, int pe);
void shmemx_uint64_atomic_xor(uint64_t *dest, uint64_t value, int pe);

/* The same, returning what it held. */
int32_t shmemx_int32_atomic_fetch_xor(int32_t *dest, int32_t value, int pe);
int64_t shmemx_int64_atomic_fetch_xor(int64_t *dest, int64_t value, int pe);
uint32_t shmemx_uint32_atomic_fetch_xor(uint32_t *dest, uint32_t value, int pe);
uint64_t shmemx_uint64_atomic_fetch_xor(uint64_t *dest, uint64_t value, int pe);

/* ---- Collectives ---- */

/* An all-to-all of size bytes that waits for nobody. Each PE adds one to counter on every
 * target once its bytes are there, so a target waits for the number of PEs. */
void shmemx_alltoall_global_nb(void *dest, const void *source, size_t size, long *counter);

/* ---- Reductions and scans ---- */

/* Deprecated. The same over an active set. */
void shmemx_int32_and_to_all(int32_t *dest, const int32_t *source, int nreduce, int PE_start, int logPE_stride, int PE_size, int32_t *pWrk, long *pSync);
void shmemx_int64_and_to_all(int64_t *dest, const int64_t *source, int nreduce, int PE_start, int logPE_stride, int PE_size, int64_t *pWrk, long *pSync);
void shmemx_int16_and_to_all(int16_t *dest, const int16_t *source, int nreduce, int PE_start, int logPE_stride, int PE_size, int16_t *pWrk, long *pSync);

/* Deprecated. The same over an active set. */
void shmemx_int32_or_to_all(int32_t *dest, const int32_t *source, int nreduce, int PE_start, int logPE_stride, int PE_size, int32_t *pWrk, long *pSync);
void shmemx_int64_or_to_all(int64_t *dest, const int64_t *source, int nreduce, int PE_start, int logPE_stride, int PE_size, int64_t *pWrk, long *pSync);
void shmemx_int16_or_to_all(int16_t *dest, const int16_t *source, int nreduce, int PE_start, int logPE_stride, int PE_size, int16_t *pWrk, long *pSync);

/* Deprecated. The same over an active set. */
void shmemx_int32_xor_to_all(int32_t *dest, const int32_t *source, int nreduce, int PE_start, int logPE_stride, int PE_size, int32_t *pWrk, long *pSync);
void shmemx_int64_xor_to_all(int64_t *dest, const int64_t *source, int nreduce, int PE_start, int logPE_stride, int PE_size, int64_t *pWrk, long *pSync);
void shmemx_int16_xor_to_all(int16_t *dest, const int16_t *source, int nreduce, int PE_start, int logPE_stride, int PE_size, int16_t *pWrk, long *pSync);

/* Deprecated. The same over an active set. */
void shmemx_int32_max_to_all(int32_t *dest, const int32_t *source, int nreduce, int PE_start, int logPE_stride, int PE_size, int32_t *pWrk, long *pSync);
void shmemx_int64_max_to_all(int64_t *dest, const int64_t *source, int nreduce, int PE_start, int logPE_stride, int PE_size, int64_t *pWrk, long *pSync);
void shmemx_int16_max_to_all(int16_t *dest, const int16_t *source, int nreduce, int PE_start, int logPE_stride, int PE_size, int16_t *pWrk, long *pSync);

/* Deprecated. The same over an active set. */
void shmemx_int32_min_to_all(int32_t *dest, const int32_t *source, int nreduce, int PE_start, int logPE_stride, int PE_size, int32_t *pWrk, long *pSync);
void shmemx_int64_min_to_all(int64_t *dest, const int64_t *source, int nreduce, int PE_start, int logPE_stride, int PE_size, int64_t *pWrk, long *pSync);
void shmemx_int16_min_to_all(int16_t *dest, const int16_t *source, int nreduce, int PE_start, int logPE_stride, int PE_size, int16_t *pWrk, long *pSync);

/* Deprecated. The same over an active set. */
void shmemx_int32_sum_to_all(int32_t *dest, const int32_t *source, int nreduce, int PE_start, int logPE_stride, int PE_size, int32_t *pWrk, long *pSync);
void shmemx_int64_sum_to_all(int64_t *dest, const int64_t *source, int nreduce, int PE_start, int logPE_stride, int PE_size, int64_t *pWrk, long *pSync);
void shmemx_int16_sum_to_all(int16_t *dest, const int16_t *source, int nreduce, int PE_start, int logPE_stride, int PE_size, int16_t *pWrk, long *pSync);

/* Deprecated. The same over an active set. */
void shmemx_int32_prod_to_all(int32_t *dest, const int32_t *source, int nreduce, int PE_start, int logPE_stride, int PE_size, int32_t *pWrk, long *pSync);
void shmemx_int64_prod_to_all(int64_t *dest, const int64_t *source, int nreduce, int PE_start, int logPE_stride, int PE_size, int64_t *pWrk, long *pSync);
void shmemx_int16_prod_to_all(int16_t *dest, const int16_t *source, int nreduce, int PE_start, int logPE_stride, int PE_size, int16_t *pWrk, long *pSync);

/* ---- Waiting, ordering and locks ---- */

/* Waits until the comparison of ivar with cmp_value holds. */
void shmemx_int32_wait_until(int32_t *ivar, int cmp, int32_t cmp_value);
void shmemx_int64_wait_until(int64_t *ivar, int cmp, int64_t cmp_value);

/* Deprecated. Waits until ivar differs from cmp_value. */
void shmemx_int32_wait(int32_t *ivar, int32_t cmp_value);
void shmemx_int64_wait(int64_t *ivar, int64_t cmp_value);

#ifdef __cplusplus
}
#endif

/* Old spellings. */
#define shmem_int32_fetch shmemx_int32_fetch
#define shmem_int64_fetch shmemx_int64_fetch
#define shmem_int32_set shmemx_int32_set
#define shmem_int64_set shmemx_int64_set
#define shmem_int32_swap shmemx_int32_swap
#define shmem_int64_swap shmemx_int64_swap
#define shmem_int32_cswap shmemx_int32_cswap
#define shmem_int64_cswap shmemx_int64_cswap
#define shmem_int32_inc shmemx_int32_inc
#define shmem_int64_inc shmemx_int64_inc
#define shmem_int32_finc shmemx_int32_finc
#define shmem_int64_finc shmemx_int64_finc
#define shmem_int32_add shmemx_int32_add
#define shmem_int64_add shmemx_int64_add
#define shmem_int32_fadd shmemx_int32_fadd
#define shmem_int64_fadd shmemx_int64_fadd
#define shmem_int32_and_to_all shmemx_int32_and_to_all
#define shmem_int64_and_to_all shmemx_int64_and_to_all
#define shmem_int16_and_to_all shmemx_int16_and_to_all
#define shmem_int32_or_to_all shmemx_int32_or_to_all
#define shmem_int64_or_to_all shmemx_int64_or_to_all
#define shmem_int16_or_to_all shmemx_int16_or_to_all
#define shmem_int32_xor_to_all shmemx_int32_xor_to_all
#define shmem_int64_xor_to_all shmemx_int64_xor_to_all
#define shmem_int16_xor_to_all shmemx_int16_xor_to_all
#define shmem_int32_max_to_all shmemx_int32_max_to_all
#define shmem_int64_max_to_all shmemx_int64_max_to_all
#define shmem_int16_max_to_all shmemx_int16_max_to_all
#define shmem_int32_min_to_all shmemx_int32_min_to_all
#define shmem_int64_min_to_all shmemx_int64_min_to_all
#define shmem_int16_min_to_all shmemx_int16_min_to_all
#define shmem_int32_sum_to_all shmemx_int32_sum_to_all
#define shmem_int64_sum_to_all shmemx_int64_sum_to_all
#define shmem_int16_sum_to_all shmemx_int16_sum_to_all
#define shmem_int32_prod_to_all shmemx_int32_prod_to_all
#define shmem_int64_prod_to_all shmemx_int64_prod_to_all
#define shmem_int16_prod_to_all shmemx_int16_prod_to_all
#define shmem_int32_wait shmemx_int32_wait
#define shmem_int64_wait shmemx_int64_wait

#endif
