/* Generated from src/ by `make headers`. Do not edit. */
#ifndef RUSHMEM_HOST_ROUTINES_H
#define RUSHMEM_HOST_ROUTINES_H

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Setup and queries ---- */

/* Starts the library on the calling thread's current GPU, under any launcher. Also starts MPI,
 * for a program that calls MPI and never MPI_Init. */
void rocshmem_init(void);

/* Makes an id that a job can start from. Works at any time. For a job on several hosts, this
 * process must live until every PE has started. */
int rocshmem_get_uniqueid(rocshmem_uniqueid_t *uid);

/* Fills in attr for ROCSHMEM_INIT_WITH_UNIQUEID. */
int rocshmem_set_attr_uniqueid_args(int rank, int nranks, const rocshmem_uniqueid_t *uid, rocshmem_init_attr_t *attr);

/* Like rocshmem_init, for the job that attr describes. In C++, with MPI's header at hand, it
 * also takes ROCSHMEM_INIT_WITH_MPI_COMM. */
int rocshmem_init_attr(unsigned int flags, const rocshmem_init_attr_t *attr);

/* Like rocshmem_init, for a job of the n_pes processes that allgather joins. */
int rocshmem_init_with_allgather(int pe, int n_pes, rocshmem_allgather_t allgather, void *argument);

/* Waits for the GPU, then as shmem_finalize. */
void rocshmem_finalize(void);

/* Ends every PE. */
RUSHMEM_NORETURN void rocshmem_global_exit(int status);

/* This PE's number. Before init it is the launcher's, by which a program may choose its GPU. */
int rocshmem_my_pe(void);
int rocshmem_ctx_my_pe(rocshmem_ctx_t ctx);

/* The number of PEs, likewise. */
int rocshmem_n_pes(void);
int rocshmem_ctx_n_pes(rocshmem_ctx_t ctx);

/* Always ROCSHMEM_THREAD_MULTIPLE. */
void rocshmem_query_thread(int *provided);

/* RO_BACKEND if kernels reach any PE through the proxy, or else IPC_BACKEND. */
rocshmem_backend_t rocshmem_query_backend_type(void);

/* The version of OpenSHMEM that rocSHMEM follows. */
void rocshmem_info_get_version(int *major, int *minor);

/* The version of rocSHMEM whose API this is. */
void rocshmem_vendor_get_version_info(int *major, int *minor, int *patch);

/* Copies "rushmem". */
void rocshmem_info_get_name(char *name);

/* Prints one line of this PE's counts since init or the last reset, on standard output. */
void rocshmem_dump_stats(void);

/* Sets those counts to zero. */
void rocshmem_reset_stats(void);

/* Prepares a module that the program loaded itself, for every stream. */
int rocshmem_hipmodule_init(void *module, void *stream);

/* For rocshmem.hpp, which calls it when a translation unit is loaded. */
void rocshmem_attach_unit(unsigned int layout_version, rocshmem_locate_t locate);

/* For rocshmem.hpp, which calls it when a translation unit is unloaded. */
void rocshmem_detach_unit(rocshmem_locate_t locate);

/* ---- Memory ---- */

/* Allocates symmetric GPU memory on every PE. Collective. If the sizes differ, all get the largest. */
void *rocshmem_malloc(size_t size);

/* Like rocshmem_malloc, for zeroed memory. */
void *rocshmem_calloc(size_t count, size_t size);

/* Like rocshmem_malloc, with an alignment that is a power of two. Any other gives null. */
void *rocshmem_align(size_t alignment, size_t size);

/* Not in rocSHMEM. Like rocshmem_malloc, but returns a DLManagedTensor of size unsigned bytes, or
 * null. Its deleter is not collective: the first allocation after every PE has called it frees the block. */
void *rocshmem_malloc_dlpack(size_t size);

/* Waits for the GPU, and frees a block. Collective. */
void rocshmem_free(void *ptr);

/* Notes a buffer for the local side of transfers, which any buffer may be. Returns nonzero if it
 * is null or empty, or overlaps a registered one. */
int rocshmem_buffer_register(void *addr, size_t length);

/* Returns nonzero unless a registered buffer starts at addr. */
int rocshmem_buffer_unregister(void *addr);

/* Forgets every registered buffer. */
void rocshmem_buffer_unregister_all(void);

/* An address for this PE's kernels' loads and stores to dest on pe, or null. */
void *rocshmem_ptr(const void *dest, int pe);

/* ---- Teams and contexts ---- */

/* Makes a context for the host's calls. Returns 0 on success. */
int rocshmem_ctx_create(int64_t options, rocshmem_ctx_t *ctx);

/* Destroys a context from rocshmem_ctx_create. */
void rocshmem_ctx_destroy(rocshmem_ctx_t ctx);

/* Deprecated. The default context's ctx_opaque. */
void *rocshmem_get_device_ctx(void);

/* This PE's number in a team, or -1. */
int rocshmem_team_my_pe(rocshmem_team_t team);

/* The size of a team, or -1. */
int rocshmem_team_n_pes(rocshmem_team_t team);

/* The number in dest_team of a PE of src_team, or -1. */
int rocshmem_team_translate_pe(rocshmem_team_t src_team, int src_pe, rocshmem_team_t dest_team);

/* Makes a team of evenly spaced PEs of the parent. Collective on the parent. Returns 0 on success. */
int rocshmem_team_split_strided(rocshmem_team_t parent_team, int start, int stride, int size, const rocshmem_team_config_t *config, long config_mask, rocshmem_team_t *new_team);

/* Makes teams of the rows and columns of a grid xrange wide. Collective on the parent. */
int rocshmem_team_split_2d(rocshmem_team_t parent_team, int xrange, const rocshmem_team_config_t *xaxis_config, long xaxis_mask, rocshmem_team_t *xaxis_team, const rocshmem_team_config_t *yaxis_config, long yaxis_mask, rocshmem_team_t *yaxis_team);

/* Destroys a team. No kernel may be using it. Does nothing for a predefined one. */
void rocshmem_team_destroy(rocshmem_team_t team);

/* ---- Remote memory access, atomics and ordering ---- */

/* Copies nelems elements, from host or GPU memory, to dest on pe. Complete on return. */
void rocshmem_float_put(float *dest, const float *source, size_t nelems, int pe);
void rocshmem_double_put(double *dest, const double *source, size_t nelems, int pe);
void rocshmem_char_put(char *dest, const char *source, size_t nelems, int pe);
void rocshmem_schar_put(signed char *dest, const signed char *source, size_t nelems, int pe);
void rocshmem_short_put(short *dest, const short *source, size_t nelems, int pe);
void rocshmem_int_put(int *dest, const int *source, size_t nelems, int pe);
void rocshmem_long_put(long *dest, const long *source, size_t nelems, int pe);
void rocshmem_longlong_put(long long *dest, const long long *source, size_t nelems, int pe);
void rocshmem_uchar_put(unsigned char *dest, const unsigned char *source, size_t nelems, int pe);
void rocshmem_ushort_put(unsigned short *dest, const unsigned short *source, size_t nelems, int pe);
void rocshmem_uint_put(unsigned int *dest, const unsigned int *source, size_t nelems, int pe);
void rocshmem_ulong_put(unsigned long *dest, const unsigned long *source, size_t nelems, int pe);
void rocshmem_ulonglong_put(unsigned long long *dest, const unsigned long long *source, size_t nelems, int pe);
void rocshmem_int8_put(int8_t *dest, const int8_t *source, size_t nelems, int pe);
void rocshmem_int16_put(int16_t *dest, const int16_t *source, size_t nelems, int pe);
void rocshmem_int32_put(int32_t *dest, const int32_t *source, size_t nelems, int pe);
void rocshmem_int64_put(int64_t *dest, const int64_t *source, size_t nelems, int pe);
void rocshmem_uint8_put(uint8_t *dest, const uint8_t *source, size_t nelems, int pe);
void rocshmem_uint16_put(uint16_t *dest, const uint16_t *source, size_t nelems, int pe);
void rocshmem_uint32_put(uint32_t *dest, const uint32_t *source, size_t nelems, int pe);
void rocshmem_uint64_put(uint64_t *dest, const uint64_t *source, size_t nelems, int pe);
void rocshmem_size_put(size_t *dest, const size_t *source, size_t nelems, int pe);
void rocshmem_ptrdiff_put(ptrdiff_t *dest, const ptrdiff_t *source, size_t nelems, int pe);
void rocshmem_ctx_float_put(rocshmem_ctx_t ctx, float *dest, const float *source, size_t nelems, int pe);
void rocshmem_ctx_double_put(rocshmem_ctx_t ctx, double *dest, const double *source, size_t nelems, int pe);
void rocshmem_ctx_char_put(rocshmem_ctx_t ctx, char *dest, const char *source, size_t nelems, int pe);
void rocshmem_ctx_schar_put(rocshmem_ctx_t ctx, signed char *dest, const signed char *source, size_t nelems, int pe);
void rocshmem_ctx_short_put(rocshmem_ctx_t ctx, short *dest, const short *source, size_t nelems, int pe);
void rocshmem_ctx_int_put(rocshmem_ctx_t ctx, int *dest, const int *source, size_t nelems, int pe);
void rocshmem_ctx_long_put(rocshmem_ctx_t ctx, long *dest, const long *source, size_t nelems, int pe);
void rocshmem_ctx_longlong_put(rocshmem_ctx_t ctx, long long *dest, const long long *source, size_t nelems, int pe);
void rocshmem_ctx_uchar_put(rocshmem_ctx_t ctx, unsigned char *dest, const unsigned char *source, size_t nelems, int pe);
void rocshmem_ctx_ushort_put(rocshmem_ctx_t ctx, unsigned short *dest, const unsigned short *source, size_t nelems, int pe);
void rocshmem_ctx_uint_put(rocshmem_ctx_t ctx, unsigned int *dest, const unsigned int *source, size_t nelems, int pe);
void rocshmem_ctx_ulong_put(rocshmem_ctx_t ctx, unsigned long *dest, const unsigned long *source, size_t nelems, int pe);
void rocshmem_ctx_ulonglong_put(rocshmem_ctx_t ctx, unsigned long long *dest, const unsigned long long *source, size_t nelems, int pe);
void rocshmem_ctx_int8_put(rocshmem_ctx_t ctx, int8_t *dest, const int8_t *source, size_t nelems, int pe);
void rocshmem_ctx_int16_put(rocshmem_ctx_t ctx, int16_t *dest, const int16_t *source, size_t nelems, int pe);
void rocshmem_ctx_int32_put(rocshmem_ctx_t ctx, int32_t *dest, const int32_t *source, size_t nelems, int pe);
void rocshmem_ctx_int64_put(rocshmem_ctx_t ctx, int64_t *dest, const int64_t *source, size_t nelems, int pe);
void rocshmem_ctx_uint8_put(rocshmem_ctx_t ctx, uint8_t *dest, const uint8_t *source, size_t nelems, int pe);
void rocshmem_ctx_uint16_put(rocshmem_ctx_t ctx, uint16_t *dest, const uint16_t *source, size_t nelems, int pe);
void rocshmem_ctx_uint32_put(rocshmem_ctx_t ctx, uint32_t *dest, const uint32_t *source, size_t nelems, int pe);
void rocshmem_ctx_uint64_put(rocshmem_ctx_t ctx, uint64_t *dest, const uint64_t *source, size_t nelems, int pe);
void rocshmem_ctx_size_put(rocshmem_ctx_t ctx, size_t *dest, const size_t *source, size_t nelems, int pe);
void rocshmem_ctx_ptrdiff_put(rocshmem_ctx_t ctx, ptrdiff_t *dest, const ptrdiff_t *source, size_t nelems, int pe);
void rocshmem_putmem(void *dest, const void *source, size_t nelems, int pe);
void rocshmem_ctx_putmem(rocshmem_ctx_t ctx, void *dest, const void *source, size_t nelems, int pe);
void rocshmem_float_put_nbi(float *dest, const float *source, size_t nelems, int pe);
void rocshmem_double_put_nbi(double *dest, const double *source, size_t nelems, int pe);
void rocshmem_char_put_nbi(char *dest, const char *source, size_t nelems, int pe);
void rocshmem_schar_put_nbi(signed char *dest, const signed char *source, size_t nelems, int pe);
void rocshmem_short_put_nbi(short *dest, const short *source, size_t nelems, int pe);
void rocshmem_int_put_nbi(int *dest, const int *source, size_t nelems, int pe);
void rocshmem_long_put_nbi(long *dest, const long *source, size_t nelems, int pe);
void rocshmem_longlong_put_nbi(long long *dest, const long long *source, size_t nelems, int pe);
void rocshmem_uchar_put_nbi(unsigned char *dest, const unsigned char *source, size_t nelems, int pe);
void rocshmem_ushort_put_nbi(unsigned short *dest, const unsigned short *source, size_t nelems, int pe);
void rocshmem_uint_put_nbi(unsigned int *dest, const unsigned int *source, size_t nelems, int pe);
void rocshmem_ulong_put_nbi(unsigned long *dest, const unsigned long *source, size_t nelems, int pe);
void rocshmem_ulonglong_put_nbi(unsigned long long *dest, const unsigned long long *source, size_t nelems, int pe);
void rocshmem_int8_put_nbi(int8_t *dest, const int8_t *source, size_t nelems, int pe);
void rocshmem_int16_put_nbi(int16_t *dest, const int16_t *source, size_t nelems, int pe);
void rocshmem_int32_put_nbi(int32_t *dest, const int32_t *source, size_t nelems, int pe);
void rocshmem_int64_put_nbi(int64_t *dest, const int64_t *source, size_t nelems, int pe);
void rocshmem_uint8_put_nbi(uint8_t *dest, const uint8_t *source, size_t nelems, int pe);
void rocshmem_uint16_put_nbi(uint16_t *dest, const uint16_t *source, size_t nelems, int pe);
void rocshmem_uint32_put_nbi(uint32_t *dest, const uint32_t *source, size_t nelems, int pe);
void rocshmem_uint64_put_nbi(uint64_t *dest, const uint64_t *source, size_t nelems, int pe);
void rocshmem_size_put_nbi(size_t *dest, const size_t *source, size_t nelems, int pe);
void rocshmem_ptrdiff_put_nbi(ptrdiff_t *dest, const ptrdiff_t *source, size_t nelems, int pe);
void rocshmem_ctx_float_put_nbi(rocshmem_ctx_t ctx, float *dest, const float *source, size_t nelems, int pe);
void rocshmem_ctx_double_put_nbi(rocshmem_ctx_t ctx, double *dest, const double *source, size_t nelems, int pe);
void rocshmem_ctx_char_put_nbi(rocshmem_ctx_t ctx, char *dest, const char *source, size_t nelems, int pe);
void rocshmem_ctx_schar_put_nbi(rocshmem_ctx_t ctx, signed char *dest, const signed char *source, size_t nelems, int pe);
void rocshmem_ctx_short_put_nbi(rocshmem_ctx_t ctx, short *dest, const short *source, size_t nelems, int pe);
void rocshmem_ctx_int_put_nbi(rocshmem_ctx_t ctx, int *dest, const int *source, size_t nelems, int pe);
void rocshmem_ctx_long_put_nbi(rocshmem_ctx_t ctx, long *dest, const long *source, size_t nelems, int pe);
void rocshmem_ctx_longlong_put_nbi(rocshmem_ctx_t ctx, long long *dest, const long long *source, size_t nelems, int pe);
void rocshmem_ctx_uchar_put_nbi(rocshmem_ctx_t ctx, unsigned char *dest, const unsigned char *source, size_t nelems, int pe);
void rocshmem_ctx_ushort_put_nbi(rocshmem_ctx_t ctx, unsigned short *dest, const unsigned short *source, size_t nelems, int pe);
void rocshmem_ctx_uint_put_nbi(rocshmem_ctx_t ctx, unsigned int *dest, const unsigned int *source, size_t nelems, int pe);
void rocshmem_ctx_ulong_put_nbi(rocshmem_ctx_t ctx, unsigned long *dest, const unsigned long *source, size_t nelems, int pe);
void rocshmem_ctx_ulonglong_put_nbi(rocshmem_ctx_t ctx, unsigned long long *dest, const unsigned long long *source, size_t nelems, int pe);
void rocshmem_ctx_int8_put_nbi(rocshmem_ctx_t ctx, int8_t *dest, const int8_t *source, size_t nelems, int pe);
void rocshmem_ctx_int16_put_nbi(rocshmem_ctx_t ctx, int16_t *dest, const int16_t *source, size_t nelems, int pe);
void rocshmem_ctx_int32_put_nbi(rocshmem_ctx_t ctx, int32_t *dest, const int32_t *source, size_t nelems, int pe);
void rocshmem_ctx_int64_put_nbi(rocshmem_ctx_t ctx, int64_t *dest, const int64_t *source, size_t nelems, int pe);
void rocshmem_ctx_uint8_put_nbi(rocshmem_ctx_t ctx, uint8_t *dest, const uint8_t *source, size_t nelems, int pe);
void rocshmem_ctx_uint16_put_nbi(rocshmem_ctx_t ctx, uint16_t *dest, const uint16_t *source, size_t nelems, int pe);
void rocshmem_ctx_uint32_put_nbi(rocshmem_ctx_t ctx, uint32_t *dest, const uint32_t *source, size_t nelems, int pe);
void rocshmem_ctx_uint64_put_nbi(rocshmem_ctx_t ctx, uint64_t *dest, const uint64_t *source, size_t nelems, int pe);
void rocshmem_ctx_size_put_nbi(rocshmem_ctx_t ctx, size_t *dest, const size_t *source, size_t nelems, int pe);
void rocshmem_ctx_ptrdiff_put_nbi(rocshmem_ctx_t ctx, ptrdiff_t *dest, const ptrdiff_t *source, size_t nelems, int pe);
void rocshmem_putmem_nbi(void *dest, const void *source, size_t nelems, int pe);
void rocshmem_ctx_putmem_nbi(rocshmem_ctx_t ctx, void *dest, const void *source, size_t nelems, int pe);

/* Copies nelems elements from source on pe, to host or GPU memory. Complete on return. */
void rocshmem_float_get(float *dest, const float *source, size_t nelems, int pe);
void rocshmem_double_get(double *dest, const double *source, size_t nelems, int pe);
void rocshmem_char_get(char *dest, const char *source, size_t nelems, int pe);
void rocshmem_schar_get(signed char *dest, const signed char *source, size_t nelems, int pe);
void rocshmem_short_get(short *dest, const short *source, size_t nelems, int pe);
void rocshmem_int_get(int *dest, const int *source, size_t nelems, int pe);
void rocshmem_long_get(long *dest, const long *source, size_t nelems, int pe);
void rocshmem_longlong_get(long long *dest, const long long *source, size_t nelems, int pe);
void rocshmem_uchar_get(unsigned char *dest, const unsigned char *source, size_t nelems, int pe);
void rocshmem_ushort_get(unsigned short *dest, const unsigned short *source, size_t nelems, int pe);
void rocshmem_uint_get(unsigned int *dest, const unsigned int *source, size_t nelems, int pe);
void rocshmem_ulong_get(unsigned long *dest, const unsigned long *source, size_t nelems, int pe);
void rocshmem_ulonglong_get(unsigned long long *dest, const unsigned long long *source, size_t nelems, int pe);
void rocshmem_int8_get(int8_t *dest, const int8_t *source, size_t nelems, int pe);
void rocshmem_int16_get(int16_t *dest, const int16_t *source, size_t nelems, int pe);
void rocshmem_int32_get(int32_t *dest, const int32_t *source, size_t nelems, int pe);
void rocshmem_int64_get(int64_t *dest, const int64_t *source, size_t nelems, int pe);
void rocshmem_uint8_get(uint8_t *dest, const uint8_t *source, size_t nelems, int pe);
void rocshmem_uint16_get(uint16_t *dest, const uint16_t *source, size_t nelems, int pe);
void rocshmem_uint32_get(uint32_t *dest, const uint32_t *source, size_t nelems, int pe);
void rocshmem_uint64_get(uint64_t *dest, const uint64_t *source, size_t nelems, int pe);
void rocshmem_size_get(size_t *dest, const size_t *source, size_t nelems, int pe);
void rocshmem_ptrdiff_get(ptrdiff_t *dest, const ptrdiff_t *source, size_t nelems, int pe);
void rocshmem_ctx_float_get(rocshmem_ctx_t ctx, float *dest, const float *source, size_t nelems, int pe);
void rocshmem_ctx_double_get(rocshmem_ctx_t ctx, double *dest, const double *source, size_t nelems, int pe);
void rocshmem_ctx_char_get(rocshmem_ctx_t ctx, char *dest, const char *source, size_t nelems, int pe);
void rocshmem_ctx_schar_get(rocshmem_ctx_t ctx, signed char *dest, const signed char *source, size_t nelems, int pe);
void rocshmem_ctx_short_get(rocshmem_ctx_t ctx, short *dest, const short *source, size_t nelems, int pe);
void rocshmem_ctx_int_get(rocshmem_ctx_t ctx, int *dest, const int *source, size_t nelems, int pe);
void rocshmem_ctx_long_get(rocshmem_ctx_t ctx, long *dest, const long *source, size_t nelems, int pe);
void rocshmem_ctx_longlong_get(rocshmem_ctx_t ctx, long long *dest, const long long *source, size_t nelems, int pe);
void rocshmem_ctx_uchar_get(rocshmem_ctx_t ctx, unsigned char *dest, const unsigned char *source, size_t nelems, int pe);
void rocshmem_ctx_ushort_get(rocshmem_ctx_t ctx, unsigned short *dest, const unsigned short *source, size_t nelems, int pe);
void rocshmem_ctx_uint_get(rocshmem_ctx_t ctx, unsigned int *dest, const unsigned int *source, size_t nelems, int pe);
void rocshmem_ctx_ulong_get(rocshmem_ctx_t ctx, unsigned long *dest, const unsigned long *source, size_t nelems, int pe);
void rocshmem_ctx_ulonglong_get(rocshmem_ctx_t ctx, unsigned long long *dest, const unsigned long long *source, size_t nelems, int pe);
void rocshmem_ctx_int8_get(rocshmem_ctx_t ctx, int8_t *dest, const int8_t *source, size_t nelems, int pe);
void rocshmem_ctx_int16_get(rocshmem_ctx_t ctx, int16_t *dest, const int16_t *source, size_t nelems, int pe);
void rocshmem_ctx_int32_get(rocshmem_ctx_t ctx, int32_t *dest, const int32_t *source, size_t nelems, int pe);
void rocshmem_ctx_int64_get(rocshmem_ctx_t ctx, int64_t *dest, const int64_t *source, size_t nelems, int pe);
void rocshmem_ctx_uint8_get(rocshmem_ctx_t ctx, uint8_t *dest, const uint8_t *source, size_t nelems, int pe);
void rocshmem_ctx_uint16_get(rocshmem_ctx_t ctx, uint16_t *dest, const uint16_t *source, size_t nelems, int pe);
void rocshmem_ctx_uint32_get(rocshmem_ctx_t ctx, uint32_t *dest, const uint32_t *source, size_t nelems, int pe);
void rocshmem_ctx_uint64_get(rocshmem_ctx_t ctx, uint64_t *dest, const uint64_t *source, size_t nelems, int pe);
void rocshmem_ctx_size_get(rocshmem_ctx_t ctx, size_t *dest, const size_t *source, size_t nelems, int pe);
void rocshmem_ctx_ptrdiff_get(rocshmem_ctx_t ctx, ptrdiff_t *dest, const ptrdiff_t *source, size_t nelems, int pe);
void rocshmem_getmem(void *dest, const void *source, size_t nelems, int pe);
void rocshmem_ctx_getmem(rocshmem_ctx_t ctx, void *dest, const void *source, size_t nelems, int pe);
void rocshmem_float_get_nbi(float *dest, const float *source, size_t nelems, int pe);
void rocshmem_double_get_nbi(double *dest, const double *source, size_t nelems, int pe);
void rocshmem_char_get_nbi(char *dest, const char *source, size_t nelems, int pe);
void rocshmem_schar_get_nbi(signed char *dest, const signed char *source, size_t nelems, int pe);
void rocshmem_short_get_nbi(short *dest, const short *source, size_t nelems, int pe);
void rocshmem_int_get_nbi(int *dest, const int *source, size_t nelems, int pe);
void rocshmem_long_get_nbi(long *dest, const long *source, size_t nelems, int pe);
void rocshmem_longlong_get_nbi(long long *dest, const long long *source, size_t nelems, int pe);
void rocshmem_uchar_get_nbi(unsigned char *dest, const unsigned char *source, size_t nelems, int pe);
void rocshmem_ushort_get_nbi(unsigned short *dest, const unsigned short *source, size_t nelems, int pe);
void rocshmem_uint_get_nbi(unsigned int *dest, const unsigned int *source, size_t nelems, int pe);
void rocshmem_ulong_get_nbi(unsigned long *dest, const unsigned long *source, size_t nelems, int pe);
void rocshmem_ulonglong_get_nbi(unsigned long long *dest, const unsigned long long *source, size_t nelems, int pe);
void rocshmem_int8_get_nbi(int8_t *dest, const int8_t *source, size_t nelems, int pe);
void rocshmem_int16_get_nbi(int16_t *dest, const int16_t *source, size_t nelems, int pe);
void rocshmem_int32_get_nbi(int32_t *dest, const int32_t *source, size_t nelems, int pe);
void rocshmem_int64_get_nbi(int64_t *dest, const int64_t *source, size_t nelems, int pe);
void rocshmem_uint8_get_nbi(uint8_t *dest, const uint8_t *source, size_t nelems, int pe);
void rocshmem_uint16_get_nbi(uint16_t *dest, const uint16_t *source, size_t nelems, int pe);
void rocshmem_uint32_get_nbi(uint32_t *dest, const uint32_t *source, size_t nelems, int pe);
void rocshmem_uint64_get_nbi(uint64_t *dest, const uint64_t *source, size_t nelems, int pe);
void rocshmem_size_get_nbi(size_t *dest, const size_t *source, size_t nelems, int pe);
void rocshmem_ptrdiff_get_nbi(ptrdiff_t *dest, const ptrdiff_t *source, size_t nelems, int pe);
void rocshmem_ctx_float_get_nbi(rocshmem_ctx_t ctx, float *dest, const float *source, size_t nelems, int pe);
void rocshmem_ctx_double_get_nbi(rocshmem_ctx_t ctx, double *dest, const double *source, size_t nelems, int pe);
void rocshmem_ctx_char_get_nbi(rocshmem_ctx_t ctx, char *dest, const char *source, size_t nelems, int pe);
void rocshmem_ctx_schar_get_nbi(rocshmem_ctx_t ctx, signed char *dest, const signed char *source, size_t nelems, int pe);
void rocshmem_ctx_short_get_nbi(rocshmem_ctx_t ctx, short *dest, const short *source, size_t nelems, int pe);
void rocshmem_ctx_int_get_nbi(rocshmem_ctx_t ctx, int *dest, const int *source, size_t nelems, int pe);
void rocshmem_ctx_long_get_nbi(rocshmem_ctx_t ctx, long *dest, const long *source, size_t nelems, int pe);
void rocshmem_ctx_longlong_get_nbi(rocshmem_ctx_t ctx, long long *dest, const long long *source, size_t nelems, int pe);
void rocshmem_ctx_uchar_get_nbi(rocshmem_ctx_t ctx, unsigned char *dest, const unsigned char *source, size_t nelems, int pe);
void rocshmem_ctx_ushort_get_nbi(rocshmem_ctx_t ctx, unsigned short *dest, const unsigned short *source, size_t nelems, int pe);
void rocshmem_ctx_uint_get_nbi(rocshmem_ctx_t ctx, unsigned int *dest, const unsigned int *source, size_t nelems, int pe);
void rocshmem_ctx_ulong_get_nbi(rocshmem_ctx_t ctx, unsigned long *dest, const unsigned long *source, size_t nelems, int pe);
void rocshmem_ctx_ulonglong_get_nbi(rocshmem_ctx_t ctx, unsigned long long *dest, const unsigned long long *source, size_t nelems, int pe);
void rocshmem_ctx_int8_get_nbi(rocshmem_ctx_t ctx, int8_t *dest, const int8_t *source, size_t nelems, int pe);
void rocshmem_ctx_int16_get_nbi(rocshmem_ctx_t ctx, int16_t *dest, const int16_t *source, size_t nelems, int pe);
void rocshmem_ctx_int32_get_nbi(rocshmem_ctx_t ctx, int32_t *dest, const int32_t *source, size_t nelems, int pe);
void rocshmem_ctx_int64_get_nbi(rocshmem_ctx_t ctx, int64_t *dest, const int64_t *source, size_t nelems, int pe);
void rocshmem_ctx_uint8_get_nbi(rocshmem_ctx_t ctx, uint8_t *dest, const uint8_t *source, size_t nelems, int pe);
void rocshmem_ctx_uint16_get_nbi(rocshmem_ctx_t ctx, uint16_t *dest, const uint16_t *source, size_t nelems, int pe);
void rocshmem_ctx_uint32_get_nbi(rocshmem_ctx_t ctx, uint32_t *dest, const uint32_t *source, size_t nelems, int pe);
void rocshmem_ctx_uint64_get_nbi(rocshmem_ctx_t ctx, uint64_t *dest, const uint64_t *source, size_t nelems, int pe);
void rocshmem_ctx_size_get_nbi(rocshmem_ctx_t ctx, size_t *dest, const size_t *source, size_t nelems, int pe);
void rocshmem_ctx_ptrdiff_get_nbi(rocshmem_ctx_t ctx, ptrdiff_t *dest, const ptrdiff_t *source, size_t nelems, int pe);
void rocshmem_getmem_nbi(void *dest, const void *source, size_t nelems, int pe);
void rocshmem_ctx_getmem_nbi(rocshmem_ctx_t ctx, void *dest, const void *source, size_t nelems, int pe);

/* Stores one value on pe. */
void rocshmem_float_p(float *dest, float value, int pe);
void rocshmem_double_p(double *dest, double value, int pe);
void rocshmem_char_p(char *dest, char value, int pe);
void rocshmem_schar_p(signed char *dest, signed char value, int pe);
void rocshmem_short_p(short *dest, short value, int pe);
void rocshmem_int_p(int *dest, int value, int pe);
void rocshmem_long_p(long *dest, long value, int pe);
void rocshmem_longlong_p(long long *dest, long long value, int pe);
void rocshmem_uchar_p(unsigned char *dest, unsigned char value, int pe);
void rocshmem_ushort_p(unsigned short *dest, unsigned short value, int pe);
void rocshmem_uint_p(unsigned int *dest, unsigned int value, int pe);
void rocshmem_ulong_p(unsigned long *dest, unsigned long value, int pe);
void rocshmem_ulonglong_p(unsigned long long *dest, unsigned long long value, int pe);
void rocshmem_int8_p(int8_t *dest, int8_t value, int pe);
void rocshmem_int16_p(int16_t *dest, int16_t value, int pe);
void rocshmem_int32_p(int32_t *dest, int32_t value, int pe);
void rocshmem_int64_p(int64_t *dest, int64_t value, int pe);
void rocshmem_uint8_p(uint8_t *dest, uint8_t value, int pe);
void rocshmem_uint16_p(uint16_t *dest, uint16_t value, int pe);
void rocshmem_uint32_p(uint32_t *dest, uint32_t value, int pe);
void rocshmem_uint64_p(uint64_t *dest, uint64_t value, int pe);
void rocshmem_size_p(size_t *dest, size_t value, int pe);
void rocshmem_ptrdiff_p(ptrdiff_t *dest, ptrdiff_t value, int pe);
void rocshmem_ctx_float_p(rocshmem_ctx_t ctx, float *dest, float value, int pe);
void rocshmem_ctx_double_p(rocshmem_ctx_t ctx, double *dest, double value, int pe);
void rocshmem_ctx_char_p(rocshmem_ctx_t ctx, char *dest, char value, int pe);
void rocshmem_ctx_schar_p(rocshmem_ctx_t ctx, signed char *dest, signed char value, int pe);
void rocshmem_ctx_short_p(rocshmem_ctx_t ctx, short *dest, short value, int pe);
void rocshmem_ctx_int_p(rocshmem_ctx_t ctx, int *dest, int value, int pe);
void rocshmem_ctx_long_p(rocshmem_ctx_t ctx, long *dest, long value, int pe);
void rocshmem_ctx_longlong_p(rocshmem_ctx_t ctx, long long *dest, long long value, int pe);
void rocshmem_ctx_uchar_p(rocshmem_ctx_t ctx, unsigned char *dest, unsigned char value, int pe);
void rocshmem_ctx_ushort_p(rocshmem_ctx_t ctx, unsigned short *dest, unsigned short value, int pe);
void rocshmem_ctx_uint_p(rocshmem_ctx_t ctx, unsigned int *dest, unsigned int value, int pe);
void rocshmem_ctx_ulong_p(rocshmem_ctx_t ctx, unsigned long *dest, unsigned long value, int pe);
void rocshmem_ctx_ulonglong_p(rocshmem_ctx_t ctx, unsigned long long *dest, unsigned long long value, int pe);
void rocshmem_ctx_int8_p(rocshmem_ctx_t ctx, int8_t *dest, int8_t value, int pe);
void rocshmem_ctx_int16_p(rocshmem_ctx_t ctx, int16_t *dest, int16_t value, int pe);
void rocshmem_ctx_int32_p(rocshmem_ctx_t ctx, int32_t *dest, int32_t value, int pe);
void rocshmem_ctx_int64_p(rocshmem_ctx_t ctx, int64_t *dest, int64_t value, int pe);
void rocshmem_ctx_uint8_p(rocshmem_ctx_t ctx, uint8_t *dest, uint8_t value, int pe);
void rocshmem_ctx_uint16_p(rocshmem_ctx_t ctx, uint16_t *dest, uint16_t value, int pe);
void rocshmem_ctx_uint32_p(rocshmem_ctx_t ctx, uint32_t *dest, uint32_t value, int pe);
void rocshmem_ctx_uint64_p(rocshmem_ctx_t ctx, uint64_t *dest, uint64_t value, int pe);
void rocshmem_ctx_size_p(rocshmem_ctx_t ctx, size_t *dest, size_t value, int pe);
void rocshmem_ctx_ptrdiff_p(rocshmem_ctx_t ctx, ptrdiff_t *dest, ptrdiff_t value, int pe);

/* Loads one value from pe. */
float rocshmem_float_g(const float *source, int pe);
double rocshmem_double_g(const double *source, int pe);
char rocshmem_char_g(const char *source, int pe);
signed char rocshmem_schar_g(const signed char *source, int pe);
short rocshmem_short_g(const short *source, int pe);
int rocshmem_int_g(const int *source, int pe);
long rocshmem_long_g(const long *source, int pe);
long long rocshmem_longlong_g(const long long *source, int pe);
unsigned char rocshmem_uchar_g(const unsigned char *source, int pe);
unsigned short rocshmem_ushort_g(const unsigned short *source, int pe);
unsigned int rocshmem_uint_g(const unsigned int *source, int pe);
unsigned long rocshmem_ulong_g(const unsigned long *source, int pe);
unsigned long long rocshmem_ulonglong_g(const unsigned long long *source, int pe);
int8_t rocshmem_int8_g(const int8_t *source, int pe);
int16_t rocshmem_int16_g(const int16_t *source, int pe);
int32_t rocshmem_int32_g(const int32_t *source, int pe);
int64_t rocshmem_int64_g(const int64_t *source, int pe);
uint8_t rocshmem_uint8_g(const uint8_t *source, int pe);
uint16_t rocshmem_uint16_g(const uint16_t *source, int pe);
uint32_t rocshmem_uint32_g(const uint32_t *source, int pe);
uint64_t rocshmem_uint64_g(const uint64_t *source, int pe);
size_t rocshmem_size_g(const size_t *source, int pe);
ptrdiff_t rocshmem_ptrdiff_g(const ptrdiff_t *source, int pe);
float rocshmem_ctx_float_g(rocshmem_ctx_t ctx, const float *source, int pe);
double rocshmem_ctx_double_g(rocshmem_ctx_t ctx, const double *source, int pe);
char rocshmem_ctx_char_g(rocshmem_ctx_t ctx, const char *source, int pe);
signed char rocshmem_ctx_schar_g(rocshmem_ctx_t ctx, const signed char *source, int pe);
short rocshmem_ctx_short_g(rocshmem_ctx_t ctx, const short *source, int pe);
int rocshmem_ctx_int_g(rocshmem_ctx_t ctx, const int *source, int pe);
long rocshmem_ctx_long_g(rocshmem_ctx_t ctx, const long *source, int pe);
long long rocshmem_ctx_longlong_g(rocshmem_ctx_t ctx, const long long *source, int pe);
unsigned char rocshmem_ctx_uchar_g(rocshmem_ctx_t ctx, const unsigned char *source, int pe);
unsigned short rocshmem_ctx_ushort_g(rocshmem_ctx_t ctx, const unsigned short *source, int pe);
unsigned int rocshmem_ctx_uint_g(rocshmem_ctx_t ctx, const unsigned int *source, int pe);
unsigned long rocshmem_ctx_ulong_g(rocshmem_ctx_t ctx, const unsigned long *source, int pe);
unsigned long long rocshmem_ctx_ulonglong_g(rocshmem_ctx_t ctx, const unsigned long long *source, int pe);
int8_t rocshmem_ctx_int8_g(rocshmem_ctx_t ctx, const int8_t *source, int pe);
int16_t rocshmem_ctx_int16_g(rocshmem_ctx_t ctx, const int16_t *source, int pe);
int32_t rocshmem_ctx_int32_g(rocshmem_ctx_t ctx, const int32_t *source, int pe);
int64_t rocshmem_ctx_int64_g(rocshmem_ctx_t ctx, const int64_t *source, int pe);
uint8_t rocshmem_ctx_uint8_g(rocshmem_ctx_t ctx, const uint8_t *source, int pe);
uint16_t rocshmem_ctx_uint16_g(rocshmem_ctx_t ctx, const uint16_t *source, int pe);
uint32_t rocshmem_ctx_uint32_g(rocshmem_ctx_t ctx, const uint32_t *source, int pe);
uint64_t rocshmem_ctx_uint64_g(rocshmem_ctx_t ctx, const uint64_t *source, int pe);
size_t rocshmem_ctx_size_g(rocshmem_ctx_t ctx, const size_t *source, int pe);
ptrdiff_t rocshmem_ctx_ptrdiff_g(rocshmem_ctx_t ctx, const ptrdiff_t *source, int pe);

/* Reads source on pe. */
int rocshmem_int_atomic_fetch(const int *source, int pe);
long rocshmem_long_atomic_fetch(const long *source, int pe);
long long rocshmem_longlong_atomic_fetch(const long long *source, int pe);
unsigned int rocshmem_uint_atomic_fetch(const unsigned int *source, int pe);
unsigned long rocshmem_ulong_atomic_fetch(const unsigned long *source, int pe);
unsigned long long rocshmem_ulonglong_atomic_fetch(const unsigned long long *source, int pe);
int32_t rocshmem_int32_atomic_fetch(const int32_t *source, int pe);
int64_t rocshmem_int64_atomic_fetch(const int64_t *source, int pe);
uint32_t rocshmem_uint32_atomic_fetch(const uint32_t *source, int pe);
uint64_t rocshmem_uint64_atomic_fetch(const uint64_t *source, int pe);
size_t rocshmem_size_atomic_fetch(const size_t *source, int pe);
ptrdiff_t rocshmem_ptrdiff_atomic_fetch(const ptrdiff_t *source, int pe);
float rocshmem_float_atomic_fetch(const float *source, int pe);
double rocshmem_double_atomic_fetch(const double *source, int pe);
int rocshmem_ctx_int_atomic_fetch(rocshmem_ctx_t ctx, const int *source, int pe);
long rocshmem_ctx_long_atomic_fetch(rocshmem_ctx_t ctx, const long *source, int pe);
long long rocshmem_ctx_longlong_atomic_fetch(rocshmem_ctx_t ctx, const long long *source, int pe);
unsigned int rocshmem_ctx_uint_atomic_fetch(rocshmem_ctx_t ctx, const unsigned int *source, int pe);
unsigned long rocshmem_ctx_ulong_atomic_fetch(rocshmem_ctx_t ctx, const unsigned long *source, int pe);
unsigned long long rocshmem_ctx_ulonglong_atomic_fetch(rocshmem_ctx_t ctx, const unsigned long long *source, int pe);
int32_t rocshmem_ctx_int32_atomic_fetch(rocshmem_ctx_t ctx, const int32_t *source, int pe);
int64_t rocshmem_ctx_int64_atomic_fetch(rocshmem_ctx_t ctx, const int64_t *source, int pe);
uint32_t rocshmem_ctx_uint32_atomic_fetch(rocshmem_ctx_t ctx, const uint32_t *source, int pe);
uint64_t rocshmem_ctx_uint64_atomic_fetch(rocshmem_ctx_t ctx, const uint64_t *source, int pe);
size_t rocshmem_ctx_size_atomic_fetch(rocshmem_ctx_t ctx, const size_t *source, int pe);
ptrdiff_t rocshmem_ctx_ptrdiff_atomic_fetch(rocshmem_ctx_t ctx, const ptrdiff_t *source, int pe);
float rocshmem_ctx_float_atomic_fetch(rocshmem_ctx_t ctx, const float *source, int pe);
double rocshmem_ctx_double_atomic_fetch(rocshmem_ctx_t ctx, const double *source, int pe);

/* Writes dest on pe. */
void rocshmem_int_atomic_set(int *dest, int value, int pe);
void rocshmem_long_atomic_set(long *dest, long value, int pe);
void rocshmem_longlong_atomic_set(long long *dest, long long value, int pe);
void rocshmem_uint_atomic_set(unsigned int *dest, unsigned int value, int pe);
void rocshmem_ulong_atomic_set(unsigned long *dest, unsigned long value, int pe);
void rocshmem_ulonglong_atomic_set(unsigned long long *dest, unsigned long long value, int pe);
void rocshmem_int32_atomic_set(int32_t *dest, int32_t value, int pe);
void rocshmem_int64_atomic_set(int64_t *dest, int64_t value, int pe);
void rocshmem_uint32_atomic_set(uint32_t *dest, uint32_t value, int pe);
void rocshmem_uint64_atomic_set(uint64_t *dest, uint64_t value, int pe);
void rocshmem_size_atomic_set(size_t *dest, size_t value, int pe);
void rocshmem_ptrdiff_atomic_set(ptrdiff_t *dest, ptrdiff_t value, int pe);
void rocshmem_float_atomic_set(float *dest, float value, int pe);
void rocshmem_double_atomic_set(double *dest, double value, int pe);
void rocshmem_ctx_int_atomic_set(rocshmem_ctx_t ctx, int *dest, int value, int pe);
void rocshmem_ctx_long_atomic_set(rocshmem_ctx_t ctx, long *dest, long value, int pe);
void rocshmem_ctx_longlong_atomic_set(rocshmem_ctx_t ctx, long long *dest, long long value, int pe);
void rocshmem_ctx_uint_atomic_set(rocshmem_ctx_t ctx, unsigned int *dest, unsigned int value, int pe);
void rocshmem_ctx_ulong_atomic_set(rocshmem_ctx_t ctx, unsigned long *dest, unsigned long value, int pe);
void rocshmem_ctx_ulonglong_atomic_set(rocshmem_ctx_t ctx, unsigned long long *dest, unsigned long long value, int pe);
void rocshmem_ctx_int32_atomic_set(rocshmem_ctx_t ctx, int32_t *dest, int32_t value, int pe);
void rocshmem_ctx_int64_atomic_set(rocshmem_ctx_t ctx, int64_t *dest, int64_t value, int pe);
void rocshmem_ctx_uint32_atomic_set(rocshmem_ctx_t ctx, uint32_t *dest, uint32_t value, int pe);
void rocshmem_ctx_uint64_atomic_set(rocshmem_ctx_t ctx, uint64_t *dest, uint64_t value, int pe);
void rocshmem_ctx_size_atomic_set(rocshmem_ctx_t ctx, size_t *dest, size_t value, int pe);
void rocshmem_ctx_ptrdiff_atomic_set(rocshmem_ctx_t ctx, ptrdiff_t *dest, ptrdiff_t value, int pe);
void rocshmem_ctx_float_atomic_set(rocshmem_ctx_t ctx, float *dest, float value, int pe);
void rocshmem_ctx_double_atomic_set(rocshmem_ctx_t ctx, double *dest, double value, int pe);

/* Writes dest on pe, and returns what it held. */
int rocshmem_int_atomic_swap(int *dest, int value, int pe);
long rocshmem_long_atomic_swap(long *dest, long value, int pe);
long long rocshmem_longlong_atomic_swap(long long *dest, long long value, int pe);
unsigned int rocshmem_uint_atomic_swap(unsigned int *dest, unsigned int value, int pe);
unsigned long rocshmem_ulong_atomic_swap(unsigned long *dest, unsigned long value, int pe);
unsigned long long rocshmem_ulonglong_atomic_swap(unsigned long long *dest, unsigned long long value, int pe);
int32_t rocshmem_int32_atomic_swap(int32_t *dest, int32_t value, int pe);
int64_t rocshmem_int64_atomic_swap(int64_t *dest, int64_t value, int pe);
uint32_t rocshmem_uint32_atomic_swap(uint32_t *dest, uint32_t value, int pe);
uint64_t rocshmem_uint64_atomic_swap(uint64_t *dest, uint64_t value, int pe);
size_t rocshmem_size_atomic_swap(size_t *dest, size_t value, int pe);
ptrdiff_t rocshmem_ptrdiff_atomic_swap(ptrdiff_t *dest, ptrdiff_t value, int pe);
float rocshmem_float_atomic_swap(float *dest, float value, int pe);
double rocshmem_double_atomic_swap(double *dest, double value, int pe);
int rocshmem_ctx_int_atomic_swap(rocshmem_ctx_t ctx, int *dest, int value, int pe);
long rocshmem_ctx_long_atomic_swap(rocshmem_ctx_t ctx, long *dest, long value, int pe);
long long rocshmem_ctx_longlong_atomic_swap(rocshmem_ctx_t ctx, long long *dest, long long value, int pe);
unsigned int rocshmem_ctx_uint_atomic_swap(rocshmem_ctx_t ctx, unsigned int *dest, unsigned int value, int pe);
unsigned long rocshmem_ctx_ulong_atomic_swap(rocshmem_ctx_t ctx, unsigned long *dest, unsigned long value, int pe);
unsigned long long rocshmem_ctx_ulonglong_atomic_swap(rocshmem_ctx_t ctx, unsigned long long *dest, unsigned long long value, int pe);
int32_t rocshmem_ctx_int32_atomic_swap(rocshmem_ctx_t ctx, int32_t *dest, int32_t value, int pe);
int64_t rocshmem_ctx_int64_atomic_swap(rocshmem_ctx_t ctx, int64_t *dest, int64_t value, int pe);
uint32_t rocshmem_ctx_uint32_atomic_swap(rocshmem_ctx_t ctx, uint32_t *dest, uint32_t value, int pe);
uint64_t rocshmem_ctx_uint64_atomic_swap(rocshmem_ctx_t ctx, uint64_t *dest, uint64_t value, int pe);
size_t rocshmem_ctx_size_atomic_swap(rocshmem_ctx_t ctx, size_t *dest, size_t value, int pe);
ptrdiff_t rocshmem_ctx_ptrdiff_atomic_swap(rocshmem_ctx_t ctx, ptrdiff_t *dest, ptrdiff_t value, int pe);
float rocshmem_ctx_float_atomic_swap(rocshmem_ctx_t ctx, float *dest, float value, int pe);
double rocshmem_ctx_double_atomic_swap(rocshmem_ctx_t ctx, double *dest, double value, int pe);

/* Writes dest on pe if it equals cond, and returns what it held. */
int rocshmem_int_atomic_compare_swap(int *dest, int cond, int value, int pe);
long rocshmem_long_atomic_compare_swap(long *dest, long cond, long value, int pe);
long long rocshmem_longlong_atomic_compare_swap(long long *dest, long long cond, long long value, int pe);
unsigned int rocshmem_uint_atomic_compare_swap(unsigned int *dest, unsigned int cond, unsigned int value, int pe);
unsigned long rocshmem_ulong_atomic_compare_swap(unsigned long *dest, unsigned long cond, unsigned long value, int pe);
unsigned long long rocshmem_ulonglong_atomic_compare_swap(unsigned long long *dest, unsigned long long cond, unsigned long long value, int pe);
int32_t rocshmem_int32_atomic_compare_swap(int32_t *dest, int32_t cond, int32_t value, int pe);
int64_t rocshmem_int64_atomic_compare_swap(int64_t *dest, int64_t cond, int64_t value, int pe);
uint32_t rocshmem_uint32_atomic_compare_swap(uint32_t *dest, uint32_t cond, uint32_t value, int pe);
uint64_t rocshmem_uint64_atomic_compare_swap(uint64_t *dest, uint64_t cond, uint64_t value, int pe);
size_t rocshmem_size_atomic_compare_swap(size_t *dest, size_t cond, size_t value, int pe);
ptrdiff_t rocshmem_ptrdiff_atomic_compare_swap(ptrdiff_t *dest, ptrdiff_t cond, ptrdiff_t value, int pe);
int rocshmem_ctx_int_atomic_compare_swap(rocshmem_ctx_t ctx, int *dest, int cond, int value, int pe);
long rocshmem_ctx_long_atomic_compare_swap(rocshmem_ctx_t ctx, long *dest, long cond, long value, int pe);
long long rocshmem_ctx_longlong_atomic_compare_swap(rocshmem_ctx_t ctx, long long *dest, long long cond, long long value, int pe);
unsigned int rocshmem_ctx_uint_atomic_compare_swap(rocshmem_ctx_t ctx, unsigned int *dest, unsigned int cond, unsigned int value, int pe);
unsigned long rocshmem_ctx_ulong_atomic_compare_swap(rocshmem_ctx_t ctx, unsigned long *dest, unsigned long cond, unsigned long value, int pe);
unsigned long long rocshmem_ctx_ulonglong_atomic_compare_swap(rocshmem_ctx_t ctx, unsigned long long *dest, unsigned long long cond, unsigned long long value, int pe);
int32_t rocshmem_ctx_int32_atomic_compare_swap(rocshmem_ctx_t ctx, int32_t *dest, int32_t cond, int32_t value, int pe);
int64_t rocshmem_ctx_int64_atomic_compare_swap(rocshmem_ctx_t ctx, int64_t *dest, int64_t cond, int64_t value, int pe);
uint32_t rocshmem_ctx_uint32_atomic_compare_swap(rocshmem_ctx_t ctx, uint32_t *dest, uint32_t cond, uint32_t value, int pe);
uint64_t rocshmem_ctx_uint64_atomic_compare_swap(rocshmem_ctx_t ctx, uint64_t *dest, uint64_t cond, uint64_t value, int pe);
size_t rocshmem_ctx_size_atomic_compare_swap(rocshmem_ctx_t ctx, size_t *dest, size_t cond, size_t value, int pe);
ptrdiff_t rocshmem_ctx_ptrdiff_atomic_compare_swap(rocshmem_ctx_t ctx, ptrdiff_t *dest, ptrdiff_t cond, ptrdiff_t value, int pe);

/* Adds one to dest on pe. */
void rocshmem_int_atomic_inc(int *dest, int pe);
void rocshmem_long_atomic_inc(long *dest, int pe);
void rocshmem_longlong_atomic_inc(long long *dest, int pe);
void rocshmem_uint_atomic_inc(unsigned int *dest, int pe);
void rocshmem_ulong_atomic_inc(unsigned long *dest, int pe);
void rocshmem_ulonglong_atomic_inc(unsigned long long *dest, int pe);
void rocshmem_int32_atomic_inc(int32_t *dest, int pe);
void rocshmem_int64_atomic_inc(int64_t *dest, int pe);
void rocshmem_uint32_atomic_inc(uint32_t *dest, int pe);
void rocshmem_uint64_atomic_inc(uint64_t *dest, int pe);
void rocshmem_size_atomic_inc(size_t *dest, int pe);
void rocshmem_ptrdiff_atomic_inc(ptrdiff_t *dest, int pe);
void rocshmem_ctx_int_atomic_inc(rocshmem_ctx_t ctx, int *dest, int pe);
void rocshmem_ctx_long_atomic_inc(rocshmem_ctx_t ctx, long *dest, int pe);
void rocshmem_ctx_longlong_atomic_inc(rocshmem_ctx_t ctx, long long *dest, int pe);
void rocshmem_ctx_uint_atomic_inc(rocshmem_ctx_t ctx, unsigned int *dest, int pe);
void rocshmem_ctx_ulong_atomic_inc(rocshmem_ctx_t ctx, unsigned long *dest, int pe);
void rocshmem_ctx_ulonglong_atomic_inc(rocshmem_ctx_t ctx, unsigned long long *dest, int pe);
void rocshmem_ctx_int32_atomic_inc(rocshmem_ctx_t ctx, int32_t *dest, int pe);
void rocshmem_ctx_int64_atomic_inc(rocshmem_ctx_t ctx, int64_t *dest, int pe);
void rocshmem_ctx_uint32_atomic_inc(rocshmem_ctx_t ctx, uint32_t *dest, int pe);
void rocshmem_ctx_uint64_atomic_inc(rocshmem_ctx_t ctx, uint64_t *dest, int pe);
void rocshmem_ctx_size_atomic_inc(rocshmem_ctx_t ctx, size_t *dest, int pe);
void rocshmem_ctx_ptrdiff_atomic_inc(rocshmem_ctx_t ctx, ptrdiff_t *dest, int pe);

/* The same, returning what it held. */
int rocshmem_int_atomic_fetch_inc(int *dest, int pe);
long rocshmem_long_atomic_fetch_inc(long *dest, int pe);
long long rocshmem_longlong_atomic_fetch_inc(long long *dest, int pe);
unsigned int rocshmem_uint_atomic_fetch_inc(unsigned int *dest, int pe);
unsigned long rocshmem_ulong_atomic_fetch_inc(unsigned long *dest, int pe);
unsigned long long rocshmem_ulonglong_atomic_fetch_inc(unsigned long long *dest, int pe);
int32_t rocshmem_int32_atomic_fetch_inc(int32_t *dest, int pe);
int64_t rocshmem_int64_atomic_fetch_inc(int64_t *dest, int pe);
uint32_t rocshmem_uint32_atomic_fetch_inc(uint32_t *dest, int pe);
uint64_t rocshmem_uint64_atomic_fetch_inc(uint64_t *dest, int pe);
size_t rocshmem_size_atomic_fetch_inc(size_t *dest, int pe);
ptrdiff_t rocshmem_ptrdiff_atomic_fetch_inc(ptrdiff_t *dest, int pe);
int rocshmem_ctx_int_atomic_fetch_inc(rocshmem_ctx_t ctx, int *dest, int pe);
long rocshmem_ctx_long_atomic_fetch_inc(rocshmem_ctx_t ctx, long *dest, int pe);
long long rocshmem_ctx_longlong_atomic_fetch_inc(rocshmem_ctx_t ctx, long long *dest, int pe);
unsigned int rocshmem_ctx_uint_atomic_fetch_inc(rocshmem_ctx_t ctx, unsigned int *dest, int pe);
unsigned long rocshmem_ctx_ulong_atomic_fetch_inc(rocshmem_ctx_t ctx, unsigned long *dest, int pe);
unsigned long long rocshmem_ctx_ulonglong_atomic_fetch_inc(rocshmem_ctx_t ctx, unsigned long long *dest, int pe);
int32_t rocshmem_ctx_int32_atomic_fetch_inc(rocshmem_ctx_t ctx, int32_t *dest, int pe);
int64_t rocshmem_ctx_int64_atomic_fetch_inc(rocshmem_ctx_t ctx, int64_t *dest, int pe);
uint32_t rocshmem_ctx_uint32_atomic_fetch_inc(rocshmem_ctx_t ctx, uint32_t *dest, int pe);
uint64_t rocshmem_ctx_uint64_atomic_fetch_inc(rocshmem_ctx_t ctx, uint64_t *dest, int pe);
size_t rocshmem_ctx_size_atomic_fetch_inc(rocshmem_ctx_t ctx, size_t *dest, int pe);
ptrdiff_t rocshmem_ctx_ptrdiff_atomic_fetch_inc(rocshmem_ctx_t ctx, ptrdiff_t *dest, int pe);

/* Adds to dest on pe. */
void rocshmem_int_atomic_add(int *dest, int value, int pe);
void rocshmem_long_atomic_add(long *dest, long value, int pe);
void rocshmem_longlong_atomic_add(long long *dest, long long value, int pe);
void rocshmem_uint_atomic_add(unsigned int *dest, unsigned int value, int pe);
void rocshmem_ulong_atomic_add(unsigned long *dest, unsigned long value, int pe);
void rocshmem_ulonglong_atomic_add(unsigned long long *dest, unsigned long long value, int pe);
void rocshmem_int32_atomic_add(int32_t *dest, int32_t value, int pe);
void rocshmem_int64_atomic_add(int64_t *dest, int64_t value, int pe);
void rocshmem_uint32_atomic_add(uint32_t *dest, uint32_t value, int pe);
void rocshmem_uint64_atomic_add(uint64_t *dest, uint64_t value, int pe);
void rocshmem_size_atomic_add(size_t *dest, size_t value, int pe);
void rocshmem_ptrdiff_atomic_add(ptrdiff_t *dest, ptrdiff_t value, int pe);
void rocshmem_ctx_int_atomic_add(rocshmem_ctx_t ctx, int *dest, int value, int pe);
void rocshmem_ctx_long_atomic_add(rocshmem_ctx_t ctx, long *dest, long value, int pe);
void rocshmem_ctx_longlong_atomic_add(rocshmem_ctx_t ctx, long long *dest, long long value, int pe);
void rocshmem_ctx_uint_atomic_add(rocshmem_ctx_t ctx, unsigned int *dest, unsigned int value, int pe);
void rocshmem_ctx_ulong_atomic_add(rocshmem_ctx_t ctx, unsigned long *dest, unsigned long value, int pe);
void rocshmem_ctx_ulonglong_atomic_add(rocshmem_ctx_t ctx, unsigned long long *dest, unsigned long long value, int pe);
void rocshmem_ctx_int32_atomic_add(rocshmem_ctx_t ctx, int32_t *dest, int32_t value, int pe);
void rocshmem_ctx_int64_atomic_add(rocshmem_ctx_t ctx, int64_t *dest, int64_t value, int pe);
void rocshmem_ctx_uint32_atomic_add(rocshmem_ctx_t ctx, uint32_t *dest, uint32_t value, int pe);
void rocshmem_ctx_uint64_atomic_add(rocshmem_ctx_t ctx, uint64_t *dest, uint64_t value, int pe);
void rocshmem_ctx_size_atomic_add(rocshmem_ctx_t ctx, size_t *dest, size_t value, int pe);
void rocshmem_ctx_ptrdiff_atomic_add(rocshmem_ctx_t ctx, ptrdiff_t *dest, ptrdiff_t value, int pe);

/* The same, returning what it held. */
int rocshmem_int_atomic_fetch_add(int *dest, int value, int pe);
long rocshmem_long_atomic_fetch_add(long *dest, long value, int pe);
long long rocshmem_longlong_atomic_fetch_add(long long *dest, long long value, int pe);
unsigned int rocshmem_uint_atomic_fetch_add(unsigned int *dest, unsigned int value, int pe);
unsigned long rocshmem_ulong_atomic_fetch_add(unsigned long *dest, unsigned long value, int pe);
unsigned long long rocshmem_ulonglong_atomic_fetch_add(unsigned long long *dest, unsigned long long value, int pe);
int32_t rocshmem_int32_atomic_fetch_add(int32_t *dest, int32_t value, int pe);
int64_t rocshmem_int64_atomic_fetch_add(int64_t *dest, int64_t value, int pe);
uint32_t rocshmem_uint32_atomic_fetch_add(uint32_t *dest, uint32_t value, int pe);
uint64_t rocshmem_uint64_atomic_fetch_add(uint64_t *dest, uint64_t value, int pe);
size_t rocshmem_size_atomic_fetch_add(size_t *dest, size_t value, int pe);
ptrdiff_t rocshmem_ptrdiff_atomic_fetch_add(ptrdiff_t *dest, ptrdiff_t value, int pe);
int rocshmem_ctx_int_atomic_fetch_add(rocshmem_ctx_t ctx, int *dest, int value, int pe);
long rocshmem_ctx_long_atomic_fetch_add(rocshmem_ctx_t ctx, long *dest, long value, int pe);
long long rocshmem_ctx_longlong_atomic_fetch_add(rocshmem_ctx_t ctx, long long *dest, long long value, int pe);
unsigned int rocshmem_ctx_uint_atomic_fetch_add(rocshmem_ctx_t ctx, unsigned int *dest, unsigned int value, int pe);
unsigned long rocshmem_ctx_ulong_atomic_fetch_add(rocshmem_ctx_t ctx, unsigned long *dest, unsigned long value, int pe);
unsigned long long rocshmem_ctx_ulonglong_atomic_fetch_add(rocshmem_ctx_t ctx, unsigned long long *dest, unsigned long long value, int pe);
int32_t rocshmem_ctx_int32_atomic_fetch_add(rocshmem_ctx_t ctx, int32_t *dest, int32_t value, int pe);
int64_t rocshmem_ctx_int64_atomic_fetch_add(rocshmem_ctx_t ctx, int64_t *dest, int64_t value, int pe);
uint32_t rocshmem_ctx_uint32_atomic_fetch_add(rocshmem_ctx_t ctx, uint32_t *dest, uint32_t value, int pe);
uint64_t rocshmem_ctx_uint64_atomic_fetch_add(rocshmem_ctx_t ctx, uint64_t *dest, uint64_t value, int pe);
size_t rocshmem_ctx_size_atomic_fetch_add(rocshmem_ctx_t ctx, size_t *dest, size_t value, int pe);
ptrdiff_t rocshmem_ctx_ptrdiff_atomic_fetch_add(rocshmem_ctx_t ctx, ptrdiff_t *dest, ptrdiff_t value, int pe);

/* Bitwise and into dest on pe. */
void rocshmem_uint_atomic_and(unsigned int *dest, unsigned int value, int pe);
void rocshmem_ulong_atomic_and(unsigned long *dest, unsigned long value, int pe);
void rocshmem_ulonglong_atomic_and(unsigned long long *dest, unsigned long long value, int pe);
void rocshmem_int32_atomic_and(int32_t *dest, int32_t value, int pe);
void rocshmem_int64_atomic_and(int64_t *dest, int64_t value, int pe);
void rocshmem_uint32_atomic_and(uint32_t *dest, uint32_t value, int pe);
void rocshmem_uint64_atomic_and(uint64_t *dest, uint64_t value, int pe);
void rocshmem_ctx_uint_atomic_and(rocshmem_ctx_t ctx, unsigned int *dest, unsigned int value, int pe);
void rocshmem_ctx_ulong_atomic_and(rocshmem_ctx_t ctx, unsigned long *dest, unsigned long value, int pe);
void rocshmem_ctx_ulonglong_atomic_and(rocshmem_ctx_t ctx, unsigned long long *dest, unsigned long long value, int pe);
void rocshmem_ctx_int32_atomic_and(rocshmem_ctx_t ctx, int32_t *dest, int32_t value, int pe);
void rocshmem_ctx_int64_atomic_and(rocshmem_ctx_t ctx, int64_t *dest, int64_t value, int pe);
void rocshmem_ctx_uint32_atomic_and(rocshmem_ctx_t ctx, uint32_t *dest, uint32_t value, int pe);
void rocshmem_ctx_uint64_atomic_and(rocshmem_ctx_t ctx, uint64_t *dest, uint64_t value, int pe);

/* The same, returning what it held. */
unsigned int rocshmem_uint_atomic_fetch_and(unsigned int *dest, unsigned int value, int pe);
unsigned long rocshmem_ulong_atomic_fetch_and(unsigned long *dest, unsigned long value, int pe);
unsigned long long rocshmem_ulonglong_atomic_fetch_and(unsigned long long *dest, unsigned long long value, int pe);
int32_t rocshmem_int32_atomic_fetch_and(int32_t *dest, int32_t value, int pe);
int64_t rocshmem_int64_atomic_fetch_and(int64_t *dest, int64_t value, int pe);
uint32_t rocshmem_uint32_atomic_fetch_and(uint32_t *dest, uint32_t value, int pe);
uint64_t rocshmem_uint64_atomic_fetch_and(uint64_t *dest, uint64_t value, int pe);
unsigned int rocshmem_ctx_uint_atomic_fetch_and(rocshmem_ctx_t ctx, unsigned int *dest, unsigned int value, int pe);
unsigned long rocshmem_ctx_ulong_atomic_fetch_and(rocshmem_ctx_t ctx, unsigned long *dest, unsigned long value, int pe);
unsigned long long rocshmem_ctx_ulonglong_atomic_fetch_and(rocshmem_ctx_t ctx, unsigned long long *dest, unsigned long long value, int pe);
int32_t rocshmem_ctx_int32_atomic_fetch_and(rocshmem_ctx_t ctx, int32_t *dest, int32_t value, int pe);
int64_t rocshmem_ctx_int64_atomic_fetch_and(rocshmem_ctx_t ctx, int64_t *dest, int64_t value, int pe);
uint32_t rocshmem_ctx_uint32_atomic_fetch_and(rocshmem_ctx_t ctx, uint32_t *dest, uint32_t value, int pe);
uint64_t rocshmem_ctx_uint64_atomic_fetch_and(rocshmem_ctx_t ctx, uint64_t *dest, uint64_t value, int pe);

/* Bitwise or into dest on pe. */
void rocshmem_uint_atomic_or(unsigned int *dest, unsigned int value, int pe);
void rocshmem_ulong_atomic_or(unsigned long *dest, unsigned long value, int pe);
void rocshmem_ulonglong_atomic_or(unsigned long long *dest, unsigned long long value, int pe);
void rocshmem_int32_atomic_or(int32_t *dest, int32_t value, int pe);
void rocshmem_int64_atomic_or(int64_t *dest, int64_t value, int pe);
void rocshmem_uint32_atomic_or(uint32_t *dest, uint32_t value, int pe);
void rocshmem_uint64_atomic_or(uint64_t *dest, uint64_t value, int pe);
void rocshmem_ctx_uint_atomic_or(rocshmem_ctx_t ctx, unsigned int *dest, unsigned int value, int pe);
void rocshmem_ctx_ulong_atomic_or(rocshmem_ctx_t ctx, unsigned long *dest, unsigned long value, int pe);
void rocshmem_ctx_ulonglong_atomic_or(rocshmem_ctx_t ctx, unsigned long long *dest, unsigned long long value, int pe);
void rocshmem_ctx_int32_atomic_or(rocshmem_ctx_t ctx, int32_t *dest, int32_t value, int pe);
void rocshmem_ctx_int64_atomic_or(rocshmem_ctx_t ctx, int64_t *dest, int64_t value, int pe);
void rocshmem_ctx_uint32_atomic_or(rocshmem_ctx_t ctx, uint32_t *dest, uint32_t value, int pe);
void rocshmem_ctx_uint64_atomic_or(rocshmem_ctx_t ctx, uint64_t *dest, uint64_t value, int pe);

/* The same, returning what it held. */
unsigned int rocshmem_uint_atomic_fetch_or(unsigned int *dest, unsigned int value, int pe);
unsigned long rocshmem_ulong_atomic_fetch_or(unsigned long *dest, unsigned long value, int pe);
unsigned long long rocshmem_ulonglong_atomic_fetch_or(unsigned long long *dest, unsigned long long value, int pe);
int32_t rocshmem_int32_atomic_fetch_or(int32_t *dest, int32_t value, int pe);
int64_t rocshmem_int64_atomic_fetch_or(int64_t *dest, int64_t value, int pe);
uint32_t rocshmem_uint32_atomic_fetch_or(uint32_t *dest, uint32_t value, int pe);
uint64_t rocshmem_uint64_atomic_fetch_or(uint64_t *dest, uint64_t value, int pe);
unsigned int rocshmem_ctx_uint_atomic_fetch_or(rocshmem_ctx_t ctx, unsigned int *dest, unsigned int value, int pe);
unsigned long rocshmem_ctx_ulong_atomic_fetch_or(rocshmem_ctx_t ctx, unsigned long *dest, unsigned long value, int pe);
unsigned long long rocshmem_ctx_ulonglong_atomic_fetch_or(rocshmem_ctx_t ctx, unsigned long long *dest, unsigned long long value, int pe);
int32_t rocshmem_ctx_int32_atomic_fetch_or(rocshmem_ctx_t ctx, int32_t *dest, int32_t value, int pe);
int64_t rocshmem_ctx_int64_atomic_fetch_or(rocshmem_ctx_t ctx, int64_t *dest, int64_t value, int pe);
uint32_t rocshmem_ctx_uint32_atomic_fetch_or(rocshmem_ctx_t ctx, uint32_t *dest, uint32_t value, int pe);
uint64_t rocshmem_ctx_uint64_atomic_fetch_or(rocshmem_ctx_t ctx, uint64_t *dest, uint64_t value, int pe);

/* Bitwise xor into dest on pe. */
void rocshmem_uint_atomic_xor(unsigned int *dest, unsigned int value, int pe);
void rocshmem_ulong_atomic_xor(unsigned long *dest, unsigned long value, int pe);
void rocshmem_ulonglong_atomic_xor(unsigned long long *dest, unsigned long long value, int pe);
void rocshmem_int32_atomic_xor(int32_t *dest, int32_t value, int pe);
void rocshmem_int64_atomic_xor(int64_t *dest, int64_t value, int pe);
void rocshmem_uint32_atomic_xor(uint32_t *dest, uint32_t value, int pe);
void rocshmem_uint64_atomic_xor(uint64_t *dest, uint64_t value, int pe);
void rocshmem_ctx_uint_atomic_xor(rocshmem_ctx_t ctx, unsigned int *dest, unsigned int value, int pe);
void rocshmem_ctx_ulong_atomic_xor(rocshmem_ctx_t ctx, unsigned long *dest, unsigned long value, int pe);
void rocshmem_ctx_ulonglong_atomic_xor(rocshmem_ctx_t ctx, unsigned long long *dest, unsigned long long value, int pe);
void rocshmem_ctx_int32_atomic_xor(rocshmem_ctx_t ctx, int32_t *dest, int32_t value, int pe);
void rocshmem_ctx_int64_atomic_xor(rocshmem_ctx_t ctx, int64_t *dest, int64_t value, int pe);
void rocshmem_ctx_uint32_atomic_xor(rocshmem_ctx_t ctx, uint32_t *dest, uint32_t value, int pe);
void rocshmem_ctx_uint64_atomic_xor(rocshmem_ctx_t ctx, uint64_t *dest, uint64_t value, int pe);

/* The same, returning what it held. */
unsigned int rocshmem_uint_atomic_fetch_xor(unsigned int *dest, unsigned int value, int pe);
unsigned long rocshmem_ulong_atomic_fetch_xor(unsigned long *dest, unsigned long value, int pe);
unsigned long long rocshmem_ulonglong_atomic_fetch_xor(unsigned long long *dest, unsigned long long value, int pe);
int32_t rocshmem_int32_atomic_fetch_xor(int32_t *dest, int32_t value, int pe);
int64_t rocshmem_int64_atomic_fetch_xor(int64_t *dest, int64_t value, int pe);
uint32_t rocshmem_uint32_atomic_fetch_xor(uint32_t *dest, uint32_t value, int pe);
uint64_t rocshmem_uint64_atomic_fetch_xor(uint64_t *dest, uint64_t value, int pe);
unsigned int rocshmem_ctx_uint_atomic_fetch_xor(rocshmem_ctx_t ctx, unsigned int *dest, unsigned int value, int pe);
unsigned long rocshmem_ctx_ulong_atomic_fetch_xor(rocshmem_ctx_t ctx, unsigned long *dest, unsigned long value, int pe);
unsigned long long rocshmem_ctx_ulonglong_atomic_fetch_xor(rocshmem_ctx_t ctx, unsigned long long *dest, unsigned long long value, int pe);
int32_t rocshmem_ctx_int32_atomic_fetch_xor(rocshmem_ctx_t ctx, int32_t *dest, int32_t value, int pe);
int64_t rocshmem_ctx_int64_atomic_fetch_xor(rocshmem_ctx_t ctx, int64_t *dest, int64_t value, int pe);
uint32_t rocshmem_ctx_uint32_atomic_fetch_xor(rocshmem_ctx_t ctx, uint32_t *dest, uint32_t value, int pe);
uint64_t rocshmem_ctx_uint64_atomic_fetch_xor(rocshmem_ctx_t ctx, uint64_t *dest, uint64_t value, int pe);

/* The host's own operations are always complete. This also completes what kernels have posted. */
void rocshmem_fence(void);
void rocshmem_ctx_fence(rocshmem_ctx_t ctx);
void rocshmem_quiet(void);
void rocshmem_ctx_quiet(rocshmem_ctx_t ctx);

/* ---- Waiting ---- */

/* Waits until ivar compares with val as cmp says. */
void rocshmem_float_wait_until(float *ivar, int cmp, float val);
void rocshmem_double_wait_until(double *ivar, int cmp, double val);
void rocshmem_char_wait_until(char *ivar, int cmp, char val);
void rocshmem_schar_wait_until(signed char *ivar, int cmp, signed char val);
void rocshmem_short_wait_until(short *ivar, int cmp, short val);
void rocshmem_int_wait_until(int *ivar, int cmp, int val);
void rocshmem_long_wait_until(long *ivar, int cmp, long val);
void rocshmem_longlong_wait_until(long long *ivar, int cmp, long long val);
void rocshmem_uchar_wait_until(unsigned char *ivar, int cmp, unsigned char val);
void rocshmem_ushort_wait_until(unsigned short *ivar, int cmp, unsigned short val);
void rocshmem_uint_wait_until(unsigned int *ivar, int cmp, unsigned int val);
void rocshmem_ulong_wait_until(unsigned long *ivar, int cmp, unsigned long val);
void rocshmem_ulonglong_wait_until(unsigned long long *ivar, int cmp, unsigned long long val);
void rocshmem_int8_wait_until(int8_t *ivar, int cmp, int8_t val);
void rocshmem_int16_wait_until(int16_t *ivar, int cmp, int16_t val);
void rocshmem_int32_wait_until(int32_t *ivar, int cmp, int32_t val);
void rocshmem_int64_wait_until(int64_t *ivar, int cmp, int64_t val);
void rocshmem_uint8_wait_until(uint8_t *ivar, int cmp, uint8_t val);
void rocshmem_uint16_wait_until(uint16_t *ivar, int cmp, uint16_t val);
void rocshmem_uint32_wait_until(uint32_t *ivar, int cmp, uint32_t val);
void rocshmem_uint64_wait_until(uint64_t *ivar, int cmp, uint64_t val);
void rocshmem_size_wait_until(size_t *ivar, int cmp, size_t val);
void rocshmem_ptrdiff_wait_until(ptrdiff_t *ivar, int cmp, ptrdiff_t val);

/* Whether ivar compares with val as cmp says. */
int rocshmem_float_test(float *ivar, int cmp, float val);
int rocshmem_double_test(double *ivar, int cmp, double val);
int rocshmem_char_test(char *ivar, int cmp, char val);
int rocshmem_schar_test(signed char *ivar, int cmp, signed char val);
int rocshmem_short_test(short *ivar, int cmp, short val);
int rocshmem_int_test(int *ivar, int cmp, int val);
int rocshmem_long_test(long *ivar, int cmp, long val);
int rocshmem_longlong_test(long long *ivar, int cmp, long long val);
int rocshmem_uchar_test(unsigned char *ivar, int cmp, unsigned char val);
int rocshmem_ushort_test(unsigned short *ivar, int cmp, unsigned short val);
int rocshmem_uint_test(unsigned int *ivar, int cmp, unsigned int val);
int rocshmem_ulong_test(unsigned long *ivar, int cmp, unsigned long val);
int rocshmem_ulonglong_test(unsigned long long *ivar, int cmp, unsigned long long val);
int rocshmem_int8_test(int8_t *ivar, int cmp, int8_t val);
int rocshmem_int16_test(int16_t *ivar, int cmp, int16_t val);
int rocshmem_int32_test(int32_t *ivar, int cmp, int32_t val);
int rocshmem_int64_test(int64_t *ivar, int cmp, int64_t val);
int rocshmem_uint8_test(uint8_t *ivar, int cmp, uint8_t val);
int rocshmem_uint16_test(uint16_t *ivar, int cmp, uint16_t val);
int rocshmem_uint32_test(uint32_t *ivar, int cmp, uint32_t val);
int rocshmem_uint64_test(uint64_t *ivar, int cmp, uint64_t val);
int rocshmem_size_test(size_t *ivar, int cmp, size_t val);
int rocshmem_ptrdiff_test(ptrdiff_t *ivar, int cmp, ptrdiff_t val);

/* Waits for each of ivars that a nonzero status entry does not exclude. */
void rocshmem_float_wait_until_all(float *ivars, size_t nelems, const int *status, int cmp, float val);
void rocshmem_double_wait_until_all(double *ivars, size_t nelems, const int *status, int cmp, double val);
void rocshmem_char_wait_until_all(char *ivars, size_t nelems, const int *status, int cmp, char val);
void rocshmem_schar_wait_until_all(signed char *ivars, size_t nelems, const int *status, int cmp, signed char val);
void rocshmem_short_wait_until_all(short *ivars, size_t nelems, const int *status, int cmp, short val);
void rocshmem_int_wait_until_all(int *ivars, size_t nelems, const int *status, int cmp, int val);
void rocshmem_long_wait_until_all(long *ivars, size_t nelems, const int *status, int cmp, long val);
void rocshmem_longlong_wait_until_all(long long *ivars, size_t nelems, const int *status, int cmp, long long val);
void rocshmem_uchar_wait_until_all(unsigned char *ivars, size_t nelems, const int *status, int cmp, unsigned char val);
void rocshmem_ushort_wait_until_all(unsigned short *ivars, size_t nelems, const int *status, int cmp, unsigned short val);
void rocshmem_uint_wait_until_all(unsigned int *ivars, size_t nelems, const int *status, int cmp, unsigned int val);
void rocshmem_ulong_wait_until_all(unsigned long *ivars, size_t nelems, const int *status, int cmp, unsigned long val);
void rocshmem_ulonglong_wait_until_all(unsigned long long *ivars, size_t nelems, const int *status, int cmp, unsigned long long val);
void rocshmem_int8_wait_until_all(int8_t *ivars, size_t nelems, const int *status, int cmp, int8_t val);
void rocshmem_int16_wait_until_all(int16_t *ivars, size_t nelems, const int *status, int cmp, int16_t val);
void rocshmem_int32_wait_until_all(int32_t *ivars, size_t nelems, const int *status, int cmp, int32_t val);
void rocshmem_int64_wait_until_all(int64_t *ivars, size_t nelems, const int *status, int cmp, int64_t val);
void rocshmem_uint8_wait_until_all(uint8_t *ivars, size_t nelems, const int *status, int cmp, uint8_t val);
void rocshmem_uint16_wait_until_all(uint16_t *ivars, size_t nelems, const int *status, int cmp, uint16_t val);
void rocshmem_uint32_wait_until_all(uint32_t *ivars, size_t nelems, const int *status, int cmp, uint32_t val);
void rocshmem_uint64_wait_until_all(uint64_t *ivars, size_t nelems, const int *status, int cmp, uint64_t val);
void rocshmem_size_wait_until_all(size_t *ivars, size_t nelems, const int *status, int cmp, size_t val);
void rocshmem_ptrdiff_wait_until_all(ptrdiff_t *ivars, size_t nelems, const int *status, int cmp, ptrdiff_t val);

/* The same, with a value for each variable. */
void rocshmem_float_wait_until_all_vector(float *ivars, size_t nelems, const int *status, int cmp, const float *vals);
void rocshmem_double_wait_until_all_vector(double *ivars, size_t nelems, const int *status, int cmp, const double *vals);
void rocshmem_char_wait_until_all_vector(char *ivars, size_t nelems, const int *status, int cmp, const char *vals);
void rocshmem_schar_wait_until_all_vector(signed char *ivars, size_t nelems, const int *status, int cmp, const signed char *vals);
void rocshmem_short_wait_until_all_vector(short *ivars, size_t nelems, const int *status, int cmp, const short *vals);
void rocshmem_int_wait_until_all_vector(int *ivars, size_t nelems, const int *status, int cmp, const int *vals);
void rocshmem_long_wait_until_all_vector(long *ivars, size_t nelems, const int *status, int cmp, const long *vals);
void rocshmem_longlong_wait_until_all_vector(long long *ivars, size_t nelems, const int *status, int cmp, const long long *vals);
void rocshmem_uchar_wait_until_all_vector(unsigned char *ivars, size_t nelems, const int *status, int cmp, const unsigned char *vals);
void rocshmem_ushort_wait_until_all_vector(unsigned short *ivars, size_t nelems, const int *status, int cmp, const unsigned short *vals);
void rocshmem_uint_wait_until_all_vector(unsigned int *ivars, size_t nelems, const int *status, int cmp, const unsigned int *vals);
void rocshmem_ulong_wait_until_all_vector(unsigned long *ivars, size_t nelems, const int *status, int cmp, const unsigned long *vals);
void rocshmem_ulonglong_wait_until_all_vector(unsigned long long *ivars, size_t nelems, const int *status, int cmp, const unsigned long long *vals);
void rocshmem_int8_wait_until_all_vector(int8_t *ivars, size_t nelems, const int *status, int cmp, const int8_t *vals);
void rocshmem_int16_wait_until_all_vector(int16_t *ivars, size_t nelems, const int *status, int cmp, const int16_t *vals);
void rocshmem_int32_wait_until_all_vector(int32_t *ivars, size_t nelems, const int *status, int cmp, const int32_t *vals);
void rocshmem_int64_wait_until_all_vector(int64_t *ivars, size_t nelems, const int *status, int cmp, const int64_t *vals);
void rocshmem_uint8_wait_until_all_vector(uint8_t *ivars, size_t nelems, const int *status, int cmp, const uint8_t *vals);
void rocshmem_uint16_wait_until_all_vector(uint16_t *ivars, size_t nelems, const int *status, int cmp, const uint16_t *vals);
void rocshmem_uint32_wait_until_all_vector(uint32_t *ivars, size_t nelems, const int *status, int cmp, const uint32_t *vals);
void rocshmem_uint64_wait_until_all_vector(uint64_t *ivars, size_t nelems, const int *status, int cmp, const uint64_t *vals);
void rocshmem_size_wait_until_all_vector(size_t *ivars, size_t nelems, const int *status, int cmp, const size_t *vals);
void rocshmem_ptrdiff_wait_until_all_vector(ptrdiff_t *ivars, size_t nelems, const int *status, int cmp, const ptrdiff_t *vals);

/* Waits for one of ivars and returns its index, or SIZE_MAX if all are excluded. */
size_t rocshmem_float_wait_until_any(float *ivars, size_t nelems, const int *status, int cmp, float val);
size_t rocshmem_double_wait_until_any(double *ivars, size_t nelems, const int *status, int cmp, double val);
size_t rocshmem_char_wait_until_any(char *ivars, size_t nelems, const int *status, int cmp, char val);
size_t rocshmem_schar_wait_until_any(signed char *ivars, size_t nelems, const int *status, int cmp, signed char val);
size_t rocshmem_short_wait_until_any(short *ivars, size_t nelems, const int *status, int cmp, short val);
size_t rocshmem_int_wait_until_any(int *ivars, size_t nelems, const int *status, int cmp, int val);
size_t rocshmem_long_wait_until_any(long *ivars, size_t nelems, const int *status, int cmp, long val);
size_t rocshmem_longlong_wait_until_any(long long *ivars, size_t nelems, const int *status, int cmp, long long val);
size_t rocshmem_uchar_wait_until_any(unsigned char *ivars, size_t nelems, const int *status, int cmp, unsigned char val);
size_t rocshmem_ushort_wait_until_any(unsigned short *ivars, size_t nelems, const int *status, int cmp, unsigned short val);
size_t rocshmem_uint_wait_until_any(unsigned int *ivars, size_t nelems, const int *status, int cmp, unsigned int val);
size_t rocshmem_ulong_wait_until_any(unsigned long *ivars, size_t nelems, const int *status, int cmp, unsigned long val);
size_t rocshmem_ulonglong_wait_until_any(unsigned long long *ivars, size_t nelems, const int *status, int cmp, unsigned long long val);
size_t rocshmem_int8_wait_until_any(int8_t *ivars, size_t nelems, const int *status, int cmp, int8_t val);
size_t rocshmem_int16_wait_until_any(int16_t *ivars, size_t nelems, const int *status, int cmp, int16_t val);
size_t rocshmem_int32_wait_until_any(int32_t *ivars, size_t nelems, const int *status, int cmp, int32_t val);
size_t rocshmem_int64_wait_until_any(int64_t *ivars, size_t nelems, const int *status, int cmp, int64_t val);
size_t rocshmem_uint8_wait_until_any(uint8_t *ivars, size_t nelems, const int *status, int cmp, uint8_t val);
size_t rocshmem_uint16_wait_until_any(uint16_t *ivars, size_t nelems, const int *status, int cmp, uint16_t val);
size_t rocshmem_uint32_wait_until_any(uint32_t *ivars, size_t nelems, const int *status, int cmp, uint32_t val);
size_t rocshmem_uint64_wait_until_any(uint64_t *ivars, size_t nelems, const int *status, int cmp, uint64_t val);
size_t rocshmem_size_wait_until_any(size_t *ivars, size_t nelems, const int *status, int cmp, size_t val);
size_t rocshmem_ptrdiff_wait_until_any(ptrdiff_t *ivars, size_t nelems, const int *status, int cmp, ptrdiff_t val);

/* The same, with a value for each variable. */
size_t rocshmem_float_wait_until_any_vector(float *ivars, size_t nelems, const int *status, int cmp, const float *vals);
size_t rocshmem_double_wait_until_any_vector(double *ivars, size_t nelems, const int *status, int cmp, const double *vals);
size_t rocshmem_char_wait_until_any_vector(char *ivars, size_t nelems, const int *status, int cmp, const char *vals);
size_t rocshmem_schar_wait_until_any_vector(signed char *ivars, size_t nelems, const int *status, int cmp, const signed char *vals);
size_t rocshmem_short_wait_until_any_vector(short *ivars, size_t nelems, const int *status, int cmp, const short *vals);
size_t rocshmem_int_wait_until_any_vector(int *ivars, size_t nelems, const int *status, int cmp, const int *vals);
size_t rocshmem_long_wait_until_any_vector(long *ivars, size_t nelems, const int *status, int cmp, const long *vals);
size_t rocshmem_longlong_wait_until_any_vector(long long *ivars, size_t nelems, const int *status, int cmp, const long long *vals);
size_t rocshmem_uchar_wait_until_any_vector(unsigned char *ivars, size_t nelems, const int *status, int cmp, const unsigned char *vals);
size_t rocshmem_ushort_wait_until_any_vector(unsigned short *ivars, size_t nelems, const int *status, int cmp, const unsigned short *vals);
size_t rocshmem_uint_wait_until_any_vector(unsigned int *ivars, size_t nelems, const int *status, int cmp, const unsigned int *vals);
size_t rocshmem_ulong_wait_until_any_vector(unsigned long *ivars, size_t nelems, const int *status, int cmp, const unsigned long *vals);
size_t rocshmem_ulonglong_wait_until_any_vector(unsigned long long *ivars, size_t nelems, const int *status, int cmp, const unsigned long long *vals);
size_t rocshmem_int8_wait_until_any_vector(int8_t *ivars, size_t nelems, const int *status, int cmp, const int8_t *vals);
size_t rocshmem_int16_wait_until_any_vector(int16_t *ivars, size_t nelems, const int *status, int cmp, const int16_t *vals);
size_t rocshmem_int32_wait_until_any_vector(int32_t *ivars, size_t nelems, const int *status, int cmp, const int32_t *vals);
size_t rocshmem_int64_wait_until_any_vector(int64_t *ivars, size_t nelems, const int *status, int cmp, const int64_t *vals);
size_t rocshmem_uint8_wait_until_any_vector(uint8_t *ivars, size_t nelems, const int *status, int cmp, const uint8_t *vals);
size_t rocshmem_uint16_wait_until_any_vector(uint16_t *ivars, size_t nelems, const int *status, int cmp, const uint16_t *vals);
size_t rocshmem_uint32_wait_until_any_vector(uint32_t *ivars, size_t nelems, const int *status, int cmp, const uint32_t *vals);
size_t rocshmem_uint64_wait_until_any_vector(uint64_t *ivars, size_t nelems, const int *status, int cmp, const uint64_t *vals);
size_t rocshmem_size_wait_until_any_vector(size_t *ivars, size_t nelems, const int *status, int cmp, const size_t *vals);
size_t rocshmem_ptrdiff_wait_until_any_vector(ptrdiff_t *ivars, size_t nelems, const int *status, int cmp, const ptrdiff_t *vals);

/* Waits for at least one of ivars, lists the satisfied ones in indices and counts them. */
size_t rocshmem_float_wait_until_some(float *ivars, size_t nelems, size_t *indices, const int *status, int cmp, float val);
size_t rocshmem_double_wait_until_some(double *ivars, size_t nelems, size_t *indices, const int *status, int cmp, double val);
size_t rocshmem_char_wait_until_some(char *ivars, size_t nelems, size_t *indices, const int *status, int cmp, char val);
size_t rocshmem_schar_wait_until_some(signed char *ivars, size_t nelems, size_t *indices, const int *status, int cmp, signed char val);
size_t rocshmem_short_wait_until_some(short *ivars, size_t nelems, size_t *indices, const int *status, int cmp, short val);
size_t rocshmem_int_wait_until_some(int *ivars, size_t nelems, size_t *indices, const int *status, int cmp, int val);
size_t rocshmem_long_wait_until_some(long *ivars, size_t nelems, size_t *indices, const int *status, int cmp, long val);
size_t rocshmem_longlong_wait_until_some(long long *ivars, size_t nelems, size_t *indices, const int *status, int cmp, long long val);
size_t rocshmem_uchar_wait_until_some(unsigned char *ivars, size_t nelems, size_t *indices, const int *status, int cmp, unsigned char val);
size_t rocshmem_ushort_wait_until_some(unsigned short *ivars, size_t nelems, size_t *indices, const int *status, int cmp, unsigned short val);
size_t rocshmem_uint_wait_until_some(unsigned int *ivars, size_t nelems, size_t *indices, const int *status, int cmp, unsigned int val);
size_t rocshmem_ulong_wait_until_some(unsigned long *ivars, size_t nelems, size_t *indices, const int *status, int cmp, unsigned long val);
size_t rocshmem_ulonglong_wait_until_some(unsigned long long *ivars, size_t nelems, size_t *indices, const int *status, int cmp, unsigned long long val);
size_t rocshmem_int8_wait_until_some(int8_t *ivars, size_t nelems, size_t *indices, const int *status, int cmp, int8_t val);
size_t rocshmem_int16_wait_until_some(int16_t *ivars, size_t nelems, size_t *indices, const int *status, int cmp, int16_t val);
size_t rocshmem_int32_wait_until_some(int32_t *ivars, size_t nelems, size_t *indices, const int *status, int cmp, int32_t val);
size_t rocshmem_int64_wait_until_some(int64_t *ivars, size_t nelems, size_t *indices, const int *status, int cmp, int64_t val);
size_t rocshmem_uint8_wait_until_some(uint8_t *ivars, size_t nelems, size_t *indices, const int *status, int cmp, uint8_t val);
size_t rocshmem_uint16_wait_until_some(uint16_t *ivars, size_t nelems, size_t *indices, const int *status, int cmp, uint16_t val);
size_t rocshmem_uint32_wait_until_some(uint32_t *ivars, size_t nelems, size_t *indices, const int *status, int cmp, uint32_t val);
size_t rocshmem_uint64_wait_until_some(uint64_t *ivars, size_t nelems, size_t *indices, const int *status, int cmp, uint64_t val);
size_t rocshmem_size_wait_until_some(size_t *ivars, size_t nelems, size_t *indices, const int *status, int cmp, size_t val);
size_t rocshmem_ptrdiff_wait_until_some(ptrdiff_t *ivars, size_t nelems, size_t *indices, const int *status, int cmp, ptrdiff_t val);

/* The same, with a value for each variable. */
size_t rocshmem_float_wait_until_some_vector(float *ivars, size_t nelems, size_t *indices, const int *status, int cmp, const float *vals);
size_t rocshmem_double_wait_until_some_vector(double *ivars, size_t nelems, size_t *indices, const int *status, int cmp, const double *vals);
size_t rocshmem_char_wait_until_some_vector(char *ivars, size_t nelems, size_t *indices, const int *status, int cmp, const char *vals);
size_t rocshmem_schar_wait_until_some_vector(signed char *ivars, size_t nelems, size_t *indices, const int *status, int cmp, const signed char *vals);
size_t rocshmem_short_wait_until_some_vector(short *ivars, size_t nelems, size_t *indices, const int *status, int cmp, const short *vals);
size_t rocshmem_int_wait_until_some_vector(int *ivars, size_t nelems, size_t *indices, const int *status, int cmp, const int *vals);
size_t rocshmem_long_wait_until_some_vector(long *ivars, size_t nelems, size_t *indices, const int *status, int cmp, const long *vals);
size_t rocshmem_longlong_wait_until_some_vector(long long *ivars, size_t nelems, size_t *indices, const int *status, int cmp, const long long *vals);
size_t rocshmem_uchar_wait_until_some_vector(unsigned char *ivars, size_t nelems, size_t *indices, const int *status, int cmp, const unsigned char *vals);
size_t rocshmem_ushort_wait_until_some_vector(unsigned short *ivars, size_t nelems, size_t *indices, const int *status, int cmp, const unsigned short *vals);
size_t rocshmem_uint_wait_until_some_vector(unsigned int *ivars, size_t nelems, size_t *indices, const int *status, int cmp, const unsigned int *vals);
size_t rocshmem_ulong_wait_until_some_vector(unsigned long *ivars, size_t nelems, size_t *indices, const int *status, int cmp, const unsigned long *vals);
size_t rocshmem_ulonglong_wait_until_some_vector(unsigned long long *ivars, size_t nelems, size_t *indices, const int *status, int cmp, const unsigned long long *vals);
size_t rocshmem_int8_wait_until_some_vector(int8_t *ivars, size_t nelems, size_t *indices, const int *status, int cmp, const int8_t *vals);
size_t rocshmem_int16_wait_until_some_vector(int16_t *ivars, size_t nelems, size_t *indices, const int *status, int cmp, const int16_t *vals);
size_t rocshmem_int32_wait_until_some_vector(int32_t *ivars, size_t nelems, size_t *indices, const int *status, int cmp, const int32_t *vals);
size_t rocshmem_int64_wait_until_some_vector(int64_t *ivars, size_t nelems, size_t *indices, const int *status, int cmp, const int64_t *vals);
size_t rocshmem_uint8_wait_until_some_vector(uint8_t *ivars, size_t nelems, size_t *indices, const int *status, int cmp, const uint8_t *vals);
size_t rocshmem_uint16_wait_until_some_vector(uint16_t *ivars, size_t nelems, size_t *indices, const int *status, int cmp, const uint16_t *vals);
size_t rocshmem_uint32_wait_until_some_vector(uint32_t *ivars, size_t nelems, size_t *indices, const int *status, int cmp, const uint32_t *vals);
size_t rocshmem_uint64_wait_until_some_vector(uint64_t *ivars, size_t nelems, size_t *indices, const int *status, int cmp, const uint64_t *vals);
size_t rocshmem_size_wait_until_some_vector(size_t *ivars, size_t nelems, size_t *indices, const int *status, int cmp, const size_t *vals);
size_t rocshmem_ptrdiff_wait_until_some_vector(ptrdiff_t *ivars, size_t nelems, size_t *indices, const int *status, int cmp, const ptrdiff_t *vals);

/* ---- Collectives ---- */

/* Completes this PE's operations, and waits for every PE. */
void rocshmem_barrier_all(void);

/* Waits for every PE. */
void rocshmem_sync_all(void);

/* Waits for every PE of a team. Does nothing for ROCSHMEM_TEAM_INVALID. */
void rocshmem_team_sync(rocshmem_team_t team);

/* Copies source on the team's pe_root to dest on every member. */
void rocshmem_float_broadcast(rocshmem_team_t team, float *dest, const float *source, int nelems, int pe_root);
void rocshmem_double_broadcast(rocshmem_team_t team, double *dest, const double *source, int nelems, int pe_root);
void rocshmem_char_broadcast(rocshmem_team_t team, char *dest, const char *source, int nelems, int pe_root);
void rocshmem_schar_broadcast(rocshmem_team_t team, signed char *dest, const signed char *source, int nelems, int pe_root);
void rocshmem_short_broadcast(rocshmem_team_t team, short *dest, const short *source, int nelems, int pe_root);
void rocshmem_int_broadcast(rocshmem_team_t team, int *dest, const int *source, int nelems, int pe_root);
void rocshmem_long_broadcast(rocshmem_team_t team, long *dest, const long *source, int nelems, int pe_root);
void rocshmem_longlong_broadcast(rocshmem_team_t team, long long *dest, const long long *source, int nelems, int pe_root);
void rocshmem_uchar_broadcast(rocshmem_team_t team, unsigned char *dest, const unsigned char *source, int nelems, int pe_root);
void rocshmem_ushort_broadcast(rocshmem_team_t team, unsigned short *dest, const unsigned short *source, int nelems, int pe_root);
void rocshmem_uint_broadcast(rocshmem_team_t team, unsigned int *dest, const unsigned int *source, int nelems, int pe_root);
void rocshmem_ulong_broadcast(rocshmem_team_t team, unsigned long *dest, const unsigned long *source, int nelems, int pe_root);
void rocshmem_ulonglong_broadcast(rocshmem_team_t team, unsigned long long *dest, const unsigned long long *source, int nelems, int pe_root);
void rocshmem_int8_broadcast(rocshmem_team_t team, int8_t *dest, const int8_t *source, int nelems, int pe_root);
void rocshmem_int16_broadcast(rocshmem_team_t team, int16_t *dest, const int16_t *source, int nelems, int pe_root);
void rocshmem_int32_broadcast(rocshmem_team_t team, int32_t *dest, const int32_t *source, int nelems, int pe_root);
void rocshmem_int64_broadcast(rocshmem_team_t team, int64_t *dest, const int64_t *source, int nelems, int pe_root);
void rocshmem_uint8_broadcast(rocshmem_team_t team, uint8_t *dest, const uint8_t *source, int nelems, int pe_root);
void rocshmem_uint16_broadcast(rocshmem_team_t team, uint16_t *dest, const uint16_t *source, int nelems, int pe_root);
void rocshmem_uint32_broadcast(rocshmem_team_t team, uint32_t *dest, const uint32_t *source, int nelems, int pe_root);
void rocshmem_uint64_broadcast(rocshmem_team_t team, uint64_t *dest, const uint64_t *source, int nelems, int pe_root);
void rocshmem_size_broadcast(rocshmem_team_t team, size_t *dest, const size_t *source, int nelems, int pe_root);
void rocshmem_ptrdiff_broadcast(rocshmem_team_t team, ptrdiff_t *dest, const ptrdiff_t *source, int nelems, int pe_root);
void rocshmem_ctx_float_broadcast(rocshmem_ctx_t ctx, rocshmem_team_t team, float *dest, const float *source, int nelems, int pe_root);
void rocshmem_ctx_double_broadcast(rocshmem_ctx_t ctx, rocshmem_team_t team, double *dest, const double *source, int nelems, int pe_root);
void rocshmem_ctx_char_broadcast(rocshmem_ctx_t ctx, rocshmem_team_t team, char *dest, const char *source, int nelems, int pe_root);
void rocshmem_ctx_schar_broadcast(rocshmem_ctx_t ctx, rocshmem_team_t team, signed char *dest, const signed char *source, int nelems, int pe_root);
void rocshmem_ctx_short_broadcast(rocshmem_ctx_t ctx, rocshmem_team_t team, short *dest, const short *source, int nelems, int pe_root);
void rocshmem_ctx_int_broadcast(rocshmem_ctx_t ctx, rocshmem_team_t team, int *dest, const int *source, int nelems, int pe_root);
void rocshmem_ctx_long_broadcast(rocshmem_ctx_t ctx, rocshmem_team_t team, long *dest, const long *source, int nelems, int pe_root);
void rocshmem_ctx_longlong_broadcast(rocshmem_ctx_t ctx, rocshmem_team_t team, long long *dest, const long long *source, int nelems, int pe_root);
void rocshmem_ctx_uchar_broadcast(rocshmem_ctx_t ctx, rocshmem_team_t team, unsigned char *dest, const unsigned char *source, int nelems, int pe_root);
void rocshmem_ctx_ushort_broadcast(rocshmem_ctx_t ctx, rocshmem_team_t team, unsigned short *dest, const unsigned short *source, int nelems, int pe_root);
void rocshmem_ctx_uint_broadcast(rocshmem_ctx_t ctx, rocshmem_team_t team, unsigned int *dest, const unsigned int *source, int nelems, int pe_root);
void rocshmem_ctx_ulong_broadcast(rocshmem_ctx_t ctx, rocshmem_team_t team, unsigned long *dest, const unsigned long *source, int nelems, int pe_root);
void rocshmem_ctx_ulonglong_broadcast(rocshmem_ctx_t ctx, rocshmem_team_t team, unsigned long long *dest, const unsigned long long *source, int nelems, int pe_root);
void rocshmem_ctx_int8_broadcast(rocshmem_ctx_t ctx, rocshmem_team_t team, int8_t *dest, const int8_t *source, int nelems, int pe_root);
void rocshmem_ctx_int16_broadcast(rocshmem_ctx_t ctx, rocshmem_team_t team, int16_t *dest, const int16_t *source, int nelems, int pe_root);
void rocshmem_ctx_int32_broadcast(rocshmem_ctx_t ctx, rocshmem_team_t team, int32_t *dest, const int32_t *source, int nelems, int pe_root);
void rocshmem_ctx_int64_broadcast(rocshmem_ctx_t ctx, rocshmem_team_t team, int64_t *dest, const int64_t *source, int nelems, int pe_root);
void rocshmem_ctx_uint8_broadcast(rocshmem_ctx_t ctx, rocshmem_team_t team, uint8_t *dest, const uint8_t *source, int nelems, int pe_root);
void rocshmem_ctx_uint16_broadcast(rocshmem_ctx_t ctx, rocshmem_team_t team, uint16_t *dest, const uint16_t *source, int nelems, int pe_root);
void rocshmem_ctx_uint32_broadcast(rocshmem_ctx_t ctx, rocshmem_team_t team, uint32_t *dest, const uint32_t *source, int nelems, int pe_root);
void rocshmem_ctx_uint64_broadcast(rocshmem_ctx_t ctx, rocshmem_team_t team, uint64_t *dest, const uint64_t *source, int nelems, int pe_root);
void rocshmem_ctx_size_broadcast(rocshmem_ctx_t ctx, rocshmem_team_t team, size_t *dest, const size_t *source, int nelems, int pe_root);
void rocshmem_ctx_ptrdiff_broadcast(rocshmem_ctx_t ctx, rocshmem_team_t team, ptrdiff_t *dest, const ptrdiff_t *source, int nelems, int pe_root);

/* Deprecated. The same over an active set, leaving the root's dest alone. In C++ it is
 * also an overload of the name above. */
void rocshmem_float_broadcast_on_set(float *dest, const float *source, int nelems, int pe_root, int pe_start, int log_pe_stride, int pe_size, long *p_sync);
void rocshmem_double_broadcast_on_set(double *dest, const double *source, int nelems, int pe_root, int pe_start, int log_pe_stride, int pe_size, long *p_sync);
void rocshmem_char_broadcast_on_set(char *dest, const char *source, int nelems, int pe_root, int pe_start, int log_pe_stride, int pe_size, long *p_sync);
void rocshmem_schar_broadcast_on_set(signed char *dest, const signed char *source, int nelems, int pe_root, int pe_start, int log_pe_stride, int pe_size, long *p_sync);
void rocshmem_short_broadcast_on_set(short *dest, const short *source, int nelems, int pe_root, int pe_start, int log_pe_stride, int pe_size, long *p_sync);
void rocshmem_int_broadcast_on_set(int *dest, const int *source, int nelems, int pe_root, int pe_start, int log_pe_stride, int pe_size, long *p_sync);
void rocshmem_long_broadcast_on_set(long *dest, const long *source, int nelems, int pe_root, int pe_start, int log_pe_stride, int pe_size, long *p_sync);
void rocshmem_longlong_broadcast_on_set(long long *dest, const long long *source, int nelems, int pe_root, int pe_start, int log_pe_stride, int pe_size, long *p_sync);
void rocshmem_uchar_broadcast_on_set(unsigned char *dest, const unsigned char *source, int nelems, int pe_root, int pe_start, int log_pe_stride, int pe_size, long *p_sync);
void rocshmem_ushort_broadcast_on_set(unsigned short *dest, const unsigned short *source, int nelems, int pe_root, int pe_start, int log_pe_stride, int pe_size, long *p_sync);
void rocshmem_uint_broadcast_on_set(unsigned int *dest, const unsigned int *source, int nelems, int pe_root, int pe_start, int log_pe_stride, int pe_size, long *p_sync);
void rocshmem_ulong_broadcast_on_set(unsigned long *dest, const unsigned long *source, int nelems, int pe_root, int pe_start, int log_pe_stride, int pe_size, long *p_sync);
void rocshmem_ulonglong_broadcast_on_set(unsigned long long *dest, const unsigned long long *source, int nelems, int pe_root, int pe_start, int log_pe_stride, int pe_size, long *p_sync);
void rocshmem_int8_broadcast_on_set(int8_t *dest, const int8_t *source, int nelems, int pe_root, int pe_start, int log_pe_stride, int pe_size, long *p_sync);
void rocshmem_int16_broadcast_on_set(int16_t *dest, const int16_t *source, int nelems, int pe_root, int pe_start, int log_pe_stride, int pe_size, long *p_sync);
void rocshmem_int32_broadcast_on_set(int32_t *dest, const int32_t *source, int nelems, int pe_root, int pe_start, int log_pe_stride, int pe_size, long *p_sync);
void rocshmem_int64_broadcast_on_set(int64_t *dest, const int64_t *source, int nelems, int pe_root, int pe_start, int log_pe_stride, int pe_size, long *p_sync);
void rocshmem_uint8_broadcast_on_set(uint8_t *dest, const uint8_t *source, int nelems, int pe_root, int pe_start, int log_pe_stride, int pe_size, long *p_sync);
void rocshmem_uint16_broadcast_on_set(uint16_t *dest, const uint16_t *source, int nelems, int pe_root, int pe_start, int log_pe_stride, int pe_size, long *p_sync);
void rocshmem_uint32_broadcast_on_set(uint32_t *dest, const uint32_t *source, int nelems, int pe_root, int pe_start, int log_pe_stride, int pe_size, long *p_sync);
void rocshmem_uint64_broadcast_on_set(uint64_t *dest, const uint64_t *source, int nelems, int pe_root, int pe_start, int log_pe_stride, int pe_size, long *p_sync);
void rocshmem_size_broadcast_on_set(size_t *dest, const size_t *source, int nelems, int pe_root, int pe_start, int log_pe_stride, int pe_size, long *p_sync);
void rocshmem_ptrdiff_broadcast_on_set(ptrdiff_t *dest, const ptrdiff_t *source, int nelems, int pe_root, int pe_start, int log_pe_stride, int pe_size, long *p_sync);
void rocshmem_ctx_float_broadcast_on_set(rocshmem_ctx_t ctx, float *dest, const float *source, int nelems, int pe_root, int pe_start, int log_pe_stride, int pe_size, long *p_sync);
void rocshmem_ctx_double_broadcast_on_set(rocshmem_ctx_t ctx, double *dest, const double *source, int nelems, int pe_root, int pe_start, int log_pe_stride, int pe_size, long *p_sync);
void rocshmem_ctx_char_broadcast_on_set(rocshmem_ctx_t ctx, char *dest, const char *source, int nelems, int pe_root, int pe_start, int log_pe_stride, int pe_size, long *p_sync);
void rocshmem_ctx_schar_broadcast_on_set(rocshmem_ctx_t ctx, signed char *dest, const signed char *source, int nelems, int pe_root, int pe_start, int log_pe_stride, int pe_size, long *p_sync);
void rocshmem_ctx_short_broadcast_on_set(rocshmem_ctx_t ctx, short *dest, const short *source, int nelems, int pe_root, int pe_start, int log_pe_stride, int pe_size, long *p_sync);
void rocshmem_ctx_int_broadcast_on_set(rocshmem_ctx_t ctx, int *dest, const int *source, int nelems, int pe_root, int pe_start, int log_pe_stride, int pe_size, long *p_sync);
void rocshmem_ctx_long_broadcast_on_set(rocshmem_ctx_t ctx, long *dest, const long *source, int nelems, int pe_root, int pe_start, int log_pe_stride, int pe_size, long *p_sync);
void rocshmem_ctx_longlong_broadcast_on_set(rocshmem_ctx_t ctx, long long *dest, const long long *source, int nelems, int pe_root, int pe_start, int log_pe_stride, int pe_size, long *p_sync);
void rocshmem_ctx_uchar_broadcast_on_set(rocshmem_ctx_t ctx, unsigned char *dest, const unsigned char *source, int nelems, int pe_root, int pe_start, int log_pe_stride, int pe_size, long *p_sync);
void rocshmem_ctx_ushort_broadcast_on_set(rocshmem_ctx_t ctx, unsigned short *dest, const unsigned short *source, int nelems, int pe_root, int pe_start, int log_pe_stride, int pe_size, long *p_sync);
void rocshmem_ctx_uint_broadcast_on_set(rocshmem_ctx_t ctx, unsigned int *dest, const unsigned int *source, int nelems, int pe_root, int pe_start, int log_pe_stride, int pe_size, long *p_sync);
void rocshmem_ctx_ulong_broadcast_on_set(rocshmem_ctx_t ctx, unsigned long *dest, const unsigned long *source, int nelems, int pe_root, int pe_start, int log_pe_stride, int pe_size, long *p_sync);
void rocshmem_ctx_ulonglong_broadcast_on_set(rocshmem_ctx_t ctx, unsigned long long *dest, const unsigned long long *source, int nelems, int pe_root, int pe_start, int log_pe_stride, int pe_size, long *p_sync);
void rocshmem_ctx_int8_broadcast_on_set(rocshmem_ctx_t ctx, int8_t *dest, const int8_t *source, int nelems, int pe_root, int pe_start, int log_pe_stride, int pe_size, long *p_sync);
void rocshmem_ctx_int16_broadcast_on_set(rocshmem_ctx_t ctx, int16_t *dest, const int16_t *source, int nelems, int pe_root, int pe_start, int log_pe_stride, int pe_size, long *p_sync);
void rocshmem_ctx_int32_broadcast_on_set(rocshmem_ctx_t ctx, int32_t *dest, const int32_t *source, int nelems, int pe_root, int pe_start, int log_pe_stride, int pe_size, long *p_sync);
void rocshmem_ctx_int64_broadcast_on_set(rocshmem_ctx_t ctx, int64_t *dest, const int64_t *source, int nelems, int pe_root, int pe_start, int log_pe_stride, int pe_size, long *p_sync);
void rocshmem_ctx_uint8_broadcast_on_set(rocshmem_ctx_t ctx, uint8_t *dest, const uint8_t *source, int nelems, int pe_root, int pe_start, int log_pe_stride, int pe_size, long *p_sync);
void rocshmem_ctx_uint16_broadcast_on_set(rocshmem_ctx_t ctx, uint16_t *dest, const uint16_t *source, int nelems, int pe_root, int pe_start, int log_pe_stride, int pe_size, long *p_sync);
void rocshmem_ctx_uint32_broadcast_on_set(rocshmem_ctx_t ctx, uint32_t *dest, const uint32_t *source, int nelems, int pe_root, int pe_start, int log_pe_stride, int pe_size, long *p_sync);
void rocshmem_ctx_uint64_broadcast_on_set(rocshmem_ctx_t ctx, uint64_t *dest, const uint64_t *source, int nelems, int pe_root, int pe_start, int log_pe_stride, int pe_size, long *p_sync);
void rocshmem_ctx_size_broadcast_on_set(rocshmem_ctx_t ctx, size_t *dest, const size_t *source, int nelems, int pe_root, int pe_start, int log_pe_stride, int pe_size, long *p_sync);
void rocshmem_ctx_ptrdiff_broadcast_on_set(rocshmem_ctx_t ctx, ptrdiff_t *dest, const ptrdiff_t *source, int nelems, int pe_root, int pe_start, int log_pe_stride, int pe_size, long *p_sync);

/* The sum over a team. */
int rocshmem_float_sum_reduce(rocshmem_team_t team, float *dest, const float *source, int nreduce);
int rocshmem_double_sum_reduce(rocshmem_team_t team, double *dest, const double *source, int nreduce);
int rocshmem_char_sum_reduce(rocshmem_team_t team, char *dest, const char *source, int nreduce);
int rocshmem_schar_sum_reduce(rocshmem_team_t team, signed char *dest, const signed char *source, int nreduce);
int rocshmem_short_sum_reduce(rocshmem_team_t team, short *dest, const short *source, int nreduce);
int rocshmem_int_sum_reduce(rocshmem_team_t team, int *dest, const int *source, int nreduce);
int rocshmem_long_sum_reduce(rocshmem_team_t team, long *dest, const long *source, int nreduce);
int rocshmem_longlong_sum_reduce(rocshmem_team_t team, long long *dest, const long long *source, int nreduce);
int rocshmem_uchar_sum_reduce(rocshmem_team_t team, unsigned char *dest, const unsigned char *source, int nreduce);
int rocshmem_ushort_sum_reduce(rocshmem_team_t team, unsigned short *dest, const unsigned short *source, int nreduce);
int rocshmem_uint_sum_reduce(rocshmem_team_t team, unsigned int *dest, const unsigned int *source, int nreduce);
int rocshmem_ulong_sum_reduce(rocshmem_team_t team, unsigned long *dest, const unsigned long *source, int nreduce);
int rocshmem_ulonglong_sum_reduce(rocshmem_team_t team, unsigned long long *dest, const unsigned long long *source, int nreduce);
int rocshmem_int8_sum_reduce(rocshmem_team_t team, int8_t *dest, const int8_t *source, int nreduce);
int rocshmem_int16_sum_reduce(rocshmem_team_t team, int16_t *dest, const int16_t *source, int nreduce);
int rocshmem_int32_sum_reduce(rocshmem_team_t team, int32_t *dest, const int32_t *source, int nreduce);
int rocshmem_int64_sum_reduce(rocshmem_team_t team, int64_t *dest, const int64_t *source, int nreduce);
int rocshmem_uint8_sum_reduce(rocshmem_team_t team, uint8_t *dest, const uint8_t *source, int nreduce);
int rocshmem_uint16_sum_reduce(rocshmem_team_t team, uint16_t *dest, const uint16_t *source, int nreduce);
int rocshmem_uint32_sum_reduce(rocshmem_team_t team, uint32_t *dest, const uint32_t *source, int nreduce);
int rocshmem_uint64_sum_reduce(rocshmem_team_t team, uint64_t *dest, const uint64_t *source, int nreduce);
int rocshmem_size_sum_reduce(rocshmem_team_t team, size_t *dest, const size_t *source, int nreduce);
int rocshmem_ptrdiff_sum_reduce(rocshmem_team_t team, ptrdiff_t *dest, const ptrdiff_t *source, int nreduce);
int rocshmem_ctx_float_sum_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, float *dest, const float *source, int nreduce);
int rocshmem_ctx_double_sum_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, double *dest, const double *source, int nreduce);
int rocshmem_ctx_char_sum_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, char *dest, const char *source, int nreduce);
int rocshmem_ctx_schar_sum_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, signed char *dest, const signed char *source, int nreduce);
int rocshmem_ctx_short_sum_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, short *dest, const short *source, int nreduce);
int rocshmem_ctx_int_sum_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, int *dest, const int *source, int nreduce);
int rocshmem_ctx_long_sum_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, long *dest, const long *source, int nreduce);
int rocshmem_ctx_longlong_sum_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, long long *dest, const long long *source, int nreduce);
int rocshmem_ctx_uchar_sum_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, unsigned char *dest, const unsigned char *source, int nreduce);
int rocshmem_ctx_ushort_sum_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, unsigned short *dest, const unsigned short *source, int nreduce);
int rocshmem_ctx_uint_sum_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, unsigned int *dest, const unsigned int *source, int nreduce);
int rocshmem_ctx_ulong_sum_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, unsigned long *dest, const unsigned long *source, int nreduce);
int rocshmem_ctx_ulonglong_sum_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, unsigned long long *dest, const unsigned long long *source, int nreduce);
int rocshmem_ctx_int8_sum_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, int8_t *dest, const int8_t *source, int nreduce);
int rocshmem_ctx_int16_sum_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, int16_t *dest, const int16_t *source, int nreduce);
int rocshmem_ctx_int32_sum_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, int32_t *dest, const int32_t *source, int nreduce);
int rocshmem_ctx_int64_sum_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, int64_t *dest, const int64_t *source, int nreduce);
int rocshmem_ctx_uint8_sum_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, uint8_t *dest, const uint8_t *source, int nreduce);
int rocshmem_ctx_uint16_sum_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, uint16_t *dest, const uint16_t *source, int nreduce);
int rocshmem_ctx_uint32_sum_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, uint32_t *dest, const uint32_t *source, int nreduce);
int rocshmem_ctx_uint64_sum_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, uint64_t *dest, const uint64_t *source, int nreduce);
int rocshmem_ctx_size_sum_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, size_t *dest, const size_t *source, int nreduce);
int rocshmem_ctx_ptrdiff_sum_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, ptrdiff_t *dest, const ptrdiff_t *source, int nreduce);

/* The same, on a stream. */
int rocshmem_float_sum_reduce_on_stream(rocshmem_team_t team, float *dest, const float *source, int nreduce, void *stream);
int rocshmem_double_sum_reduce_on_stream(rocshmem_team_t team, double *dest, const double *source, int nreduce, void *stream);
int rocshmem_char_sum_reduce_on_stream(rocshmem_team_t team, char *dest, const char *source, int nreduce, void *stream);
int rocshmem_schar_sum_reduce_on_stream(rocshmem_team_t team, signed char *dest, const signed char *source, int nreduce, void *stream);
int rocshmem_short_sum_reduce_on_stream(rocshmem_team_t team, short *dest, const short *source, int nreduce, void *stream);
int rocshmem_int_sum_reduce_on_stream(rocshmem_team_t team, int *dest, const int *source, int nreduce, void *stream);
int rocshmem_long_sum_reduce_on_stream(rocshmem_team_t team, long *dest, const long *source, int nreduce, void *stream);
int rocshmem_longlong_sum_reduce_on_stream(rocshmem_team_t team, long long *dest, const long long *source, int nreduce, void *stream);
int rocshmem_uchar_sum_reduce_on_stream(rocshmem_team_t team, unsigned char *dest, const unsigned char *source, int nreduce, void *stream);
int rocshmem_ushort_sum_reduce_on_stream(rocshmem_team_t team, unsigned short *dest, const unsigned short *source, int nreduce, void *stream);
int rocshmem_uint_sum_reduce_on_stream(rocshmem_team_t team, unsigned int *dest, const unsigned int *source, int nreduce, void *stream);
int rocshmem_ulong_sum_reduce_on_stream(rocshmem_team_t team, unsigned long *dest, const unsigned long *source, int nreduce, void *stream);
int rocshmem_ulonglong_sum_reduce_on_stream(rocshmem_team_t team, unsigned long long *dest, const unsigned long long *source, int nreduce, void *stream);
int rocshmem_int8_sum_reduce_on_stream(rocshmem_team_t team, int8_t *dest, const int8_t *source, int nreduce, void *stream);
int rocshmem_int16_sum_reduce_on_stream(rocshmem_team_t team, int16_t *dest, const int16_t *source, int nreduce, void *stream);
int rocshmem_int32_sum_reduce_on_stream(rocshmem_team_t team, int32_t *dest, const int32_t *source, int nreduce, void *stream);
int rocshmem_int64_sum_reduce_on_stream(rocshmem_team_t team, int64_t *dest, const int64_t *source, int nreduce, void *stream);
int rocshmem_uint8_sum_reduce_on_stream(rocshmem_team_t team, uint8_t *dest, const uint8_t *source, int nreduce, void *stream);
int rocshmem_uint16_sum_reduce_on_stream(rocshmem_team_t team, uint16_t *dest, const uint16_t *source, int nreduce, void *stream);
int rocshmem_uint32_sum_reduce_on_stream(rocshmem_team_t team, uint32_t *dest, const uint32_t *source, int nreduce, void *stream);
int rocshmem_uint64_sum_reduce_on_stream(rocshmem_team_t team, uint64_t *dest, const uint64_t *source, int nreduce, void *stream);
int rocshmem_size_sum_reduce_on_stream(rocshmem_team_t team, size_t *dest, const size_t *source, int nreduce, void *stream);
int rocshmem_ptrdiff_sum_reduce_on_stream(rocshmem_team_t team, ptrdiff_t *dest, const ptrdiff_t *source, int nreduce, void *stream);
int rocshmem_ctx_float_sum_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, float *dest, const float *source, int nreduce, void *stream);
int rocshmem_ctx_double_sum_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, double *dest, const double *source, int nreduce, void *stream);
int rocshmem_ctx_char_sum_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, char *dest, const char *source, int nreduce, void *stream);
int rocshmem_ctx_schar_sum_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, signed char *dest, const signed char *source, int nreduce, void *stream);
int rocshmem_ctx_short_sum_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, short *dest, const short *source, int nreduce, void *stream);
int rocshmem_ctx_int_sum_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, int *dest, const int *source, int nreduce, void *stream);
int rocshmem_ctx_long_sum_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, long *dest, const long *source, int nreduce, void *stream);
int rocshmem_ctx_longlong_sum_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, long long *dest, const long long *source, int nreduce, void *stream);
int rocshmem_ctx_uchar_sum_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, unsigned char *dest, const unsigned char *source, int nreduce, void *stream);
int rocshmem_ctx_ushort_sum_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, unsigned short *dest, const unsigned short *source, int nreduce, void *stream);
int rocshmem_ctx_uint_sum_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, unsigned int *dest, const unsigned int *source, int nreduce, void *stream);
int rocshmem_ctx_ulong_sum_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, unsigned long *dest, const unsigned long *source, int nreduce, void *stream);
int rocshmem_ctx_ulonglong_sum_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, unsigned long long *dest, const unsigned long long *source, int nreduce, void *stream);
int rocshmem_ctx_int8_sum_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, int8_t *dest, const int8_t *source, int nreduce, void *stream);
int rocshmem_ctx_int16_sum_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, int16_t *dest, const int16_t *source, int nreduce, void *stream);
int rocshmem_ctx_int32_sum_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, int32_t *dest, const int32_t *source, int nreduce, void *stream);
int rocshmem_ctx_int64_sum_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, int64_t *dest, const int64_t *source, int nreduce, void *stream);
int rocshmem_ctx_uint8_sum_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, uint8_t *dest, const uint8_t *source, int nreduce, void *stream);
int rocshmem_ctx_uint16_sum_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, uint16_t *dest, const uint16_t *source, int nreduce, void *stream);
int rocshmem_ctx_uint32_sum_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, uint32_t *dest, const uint32_t *source, int nreduce, void *stream);
int rocshmem_ctx_uint64_sum_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, uint64_t *dest, const uint64_t *source, int nreduce, void *stream);
int rocshmem_ctx_size_sum_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, size_t *dest, const size_t *source, int nreduce, void *stream);
int rocshmem_ctx_ptrdiff_sum_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, ptrdiff_t *dest, const ptrdiff_t *source, int nreduce, void *stream);

/* The product over a team. */
int rocshmem_float_prod_reduce(rocshmem_team_t team, float *dest, const float *source, int nreduce);
int rocshmem_double_prod_reduce(rocshmem_team_t team, double *dest, const double *source, int nreduce);
int rocshmem_char_prod_reduce(rocshmem_team_t team, char *dest, const char *source, int nreduce);
int rocshmem_schar_prod_reduce(rocshmem_team_t team, signed char *dest, const signed char *source, int nreduce);
int rocshmem_short_prod_reduce(rocshmem_team_t team, short *dest, const short *source, int nreduce);
int rocshmem_int_prod_reduce(rocshmem_team_t team, int *dest, const int *source, int nreduce);
int rocshmem_long_prod_reduce(rocshmem_team_t team, long *dest, const long *source, int nreduce);
int rocshmem_longlong_prod_reduce(rocshmem_team_t team, long long *dest, const long long *source, int nreduce);
int rocshmem_uchar_prod_reduce(rocshmem_team_t team, unsigned char *dest, const unsigned char *source, int nreduce);
int rocshmem_ushort_prod_reduce(rocshmem_team_t team, unsigned short *dest, const unsigned short *source, int nreduce);
int rocshmem_uint_prod_reduce(rocshmem_team_t team, unsigned int *dest, const unsigned int *source, int nreduce);
int rocshmem_ulong_prod_reduce(rocshmem_team_t team, unsigned long *dest, const unsigned long *source, int nreduce);
int rocshmem_ulonglong_prod_reduce(rocshmem_team_t team, unsigned long long *dest, const unsigned long long *source, int nreduce);
int rocshmem_int8_prod_reduce(rocshmem_team_t team, int8_t *dest, const int8_t *source, int nreduce);
int rocshmem_int16_prod_reduce(rocshmem_team_t team, int16_t *dest, const int16_t *source, int nreduce);
int rocshmem_int32_prod_reduce(rocshmem_team_t team, int32_t *dest, const int32_t *source, int nreduce);
int rocshmem_int64_prod_reduce(rocshmem_team_t team, int64_t *dest, const int64_t *source, int nreduce);
int rocshmem_uint8_prod_reduce(rocshmem_team_t team, uint8_t *dest, const uint8_t *source, int nreduce);
int rocshmem_uint16_prod_reduce(rocshmem_team_t team, uint16_t *dest, const uint16_t *source, int nreduce);
int rocshmem_uint32_prod_reduce(rocshmem_team_t team, uint32_t *dest, const uint32_t *source, int nreduce);
int rocshmem_uint64_prod_reduce(rocshmem_team_t team, uint64_t *dest, const uint64_t *source, int nreduce);
int rocshmem_size_prod_reduce(rocshmem_team_t team, size_t *dest, const size_t *source, int nreduce);
int rocshmem_ptrdiff_prod_reduce(rocshmem_team_t team, ptrdiff_t *dest, const ptrdiff_t *source, int nreduce);
int rocshmem_ctx_float_prod_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, float *dest, const float *source, int nreduce);
int rocshmem_ctx_double_prod_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, double *dest, const double *source, int nreduce);
int rocshmem_ctx_char_prod_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, char *dest, const char *source, int nreduce);
int rocshmem_ctx_schar_prod_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, signed char *dest, const signed char *source, int nreduce);
int rocshmem_ctx_short_prod_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, short *dest, const short *source, int nreduce);
int rocshmem_ctx_int_prod_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, int *dest, const int *source, int nreduce);
int rocshmem_ctx_long_prod_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, long *dest, const long *source, int nreduce);
int rocshmem_ctx_longlong_prod_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, long long *dest, const long long *source, int nreduce);
int rocshmem_ctx_uchar_prod_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, unsigned char *dest, const unsigned char *source, int nreduce);
int rocshmem_ctx_ushort_prod_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, unsigned short *dest, const unsigned short *source, int nreduce);
int rocshmem_ctx_uint_prod_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, unsigned int *dest, const unsigned int *source, int nreduce);
int rocshmem_ctx_ulong_prod_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, unsigned long *dest, const unsigned long *source, int nreduce);
int rocshmem_ctx_ulonglong_prod_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, unsigned long long *dest, const unsigned long long *source, int nreduce);
int rocshmem_ctx_int8_prod_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, int8_t *dest, const int8_t *source, int nreduce);
int rocshmem_ctx_int16_prod_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, int16_t *dest, const int16_t *source, int nreduce);
int rocshmem_ctx_int32_prod_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, int32_t *dest, const int32_t *source, int nreduce);
int rocshmem_ctx_int64_prod_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, int64_t *dest, const int64_t *source, int nreduce);
int rocshmem_ctx_uint8_prod_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, uint8_t *dest, const uint8_t *source, int nreduce);
int rocshmem_ctx_uint16_prod_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, uint16_t *dest, const uint16_t *source, int nreduce);
int rocshmem_ctx_uint32_prod_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, uint32_t *dest, const uint32_t *source, int nreduce);
int rocshmem_ctx_uint64_prod_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, uint64_t *dest, const uint64_t *source, int nreduce);
int rocshmem_ctx_size_prod_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, size_t *dest, const size_t *source, int nreduce);
int rocshmem_ctx_ptrdiff_prod_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, ptrdiff_t *dest, const ptrdiff_t *source, int nreduce);

/* The same, on a stream. */
int rocshmem_float_prod_reduce_on_stream(rocshmem_team_t team, float *dest, const float *source, int nreduce, void *stream);
int rocshmem_double_prod_reduce_on_stream(rocshmem_team_t team, double *dest, const double *source, int nreduce, void *stream);
int rocshmem_char_prod_reduce_on_stream(rocshmem_team_t team, char *dest, const char *source, int nreduce, void *stream);
int rocshmem_schar_prod_reduce_on_stream(rocshmem_team_t team, signed char *dest, const signed char *source, int nreduce, void *stream);
int rocshmem_short_prod_reduce_on_stream(rocshmem_team_t team, short *dest, const short *source, int nreduce, void *stream);
int rocshmem_int_prod_reduce_on_stream(rocshmem_team_t team, int *dest, const int *source, int nreduce, void *stream);
int rocshmem_long_prod_reduce_on_stream(rocshmem_team_t team, long *dest, const long *source, int nreduce, void *stream);
int rocshmem_longlong_prod_reduce_on_stream(rocshmem_team_t team, long long *dest, const long long *source, int nreduce, void *stream);
int rocshmem_uchar_prod_reduce_on_stream(rocshmem_team_t team, unsigned char *dest, const unsigned char *source, int nreduce, void *stream);
int rocshmem_ushort_prod_reduce_on_stream(rocshmem_team_t team, unsigned short *dest, const unsigned short *source, int nreduce, void *stream);
int rocshmem_uint_prod_reduce_on_stream(rocshmem_team_t team, unsigned int *dest, const unsigned int *source, int nreduce, void *stream);
int rocshmem_ulong_prod_reduce_on_stream(rocshmem_team_t team, unsigned long *dest, const unsigned long *source, int nreduce, void *stream);
int rocshmem_ulonglong_prod_reduce_on_stream(rocshmem_team_t team, unsigned long long *dest, const unsigned long long *source, int nreduce, void *stream);
int rocshmem_int8_prod_reduce_on_stream(rocshmem_team_t team, int8_t *dest, const int8_t *source, int nreduce, void *stream);
int rocshmem_int16_prod_reduce_on_stream(rocshmem_team_t team, int16_t *dest, const int16_t *source, int nreduce, void *stream);
int rocshmem_int32_prod_reduce_on_stream(rocshmem_team_t team, int32_t *dest, const int32_t *source, int nreduce, void *stream);
int rocshmem_int64_prod_reduce_on_stream(rocshmem_team_t team, int64_t *dest, const int64_t *source, int nreduce, void *stream);
int rocshmem_uint8_prod_reduce_on_stream(rocshmem_team_t team, uint8_t *dest, const uint8_t *source, int nreduce, void *stream);
int rocshmem_uint16_prod_reduce_on_stream(rocshmem_team_t team, uint16_t *dest, const uint16_t *source, int nreduce, void *stream);
int rocshmem_uint32_prod_reduce_on_stream(rocshmem_team_t team, uint32_t *dest, const uint32_t *source, int nreduce, void *stream);
int rocshmem_uint64_prod_reduce_on_stream(rocshmem_team_t team, uint64_t *dest, const uint64_t *source, int nreduce, void *stream);
int rocshmem_size_prod_reduce_on_stream(rocshmem_team_t team, size_t *dest, const size_t *source, int nreduce, void *stream);
int rocshmem_ptrdiff_prod_reduce_on_stream(rocshmem_team_t team, ptrdiff_t *dest, const ptrdiff_t *source, int nreduce, void *stream);
int rocshmem_ctx_float_prod_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, float *dest, const float *source, int nreduce, void *stream);
int rocshmem_ctx_double_prod_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, double *dest, const double *source, int nreduce, void *stream);
int rocshmem_ctx_char_prod_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, char *dest, const char *source, int nreduce, void *stream);
int rocshmem_ctx_schar_prod_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, signed char *dest, const signed char *source, int nreduce, void *stream);
int rocshmem_ctx_short_prod_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, short *dest, const short *source, int nreduce, void *stream);
int rocshmem_ctx_int_prod_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, int *dest, const int *source, int nreduce, void *stream);
int rocshmem_ctx_long_prod_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, long *dest, const long *source, int nreduce, void *stream);
int rocshmem_ctx_longlong_prod_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, long long *dest, const long long *source, int nreduce, void *stream);
int rocshmem_ctx_uchar_prod_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, unsigned char *dest, const unsigned char *source, int nreduce, void *stream);
int rocshmem_ctx_ushort_prod_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, unsigned short *dest, const unsigned short *source, int nreduce, void *stream);
int rocshmem_ctx_uint_prod_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, unsigned int *dest, const unsigned int *source, int nreduce, void *stream);
int rocshmem_ctx_ulong_prod_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, unsigned long *dest, const unsigned long *source, int nreduce, void *stream);
int rocshmem_ctx_ulonglong_prod_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, unsigned long long *dest, const unsigned long long *source, int nreduce, void *stream);
int rocshmem_ctx_int8_prod_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, int8_t *dest, const int8_t *source, int nreduce, void *stream);
int rocshmem_ctx_int16_prod_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, int16_t *dest, const int16_t *source, int nreduce, void *stream);
int rocshmem_ctx_int32_prod_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, int32_t *dest, const int32_t *source, int nreduce, void *stream);
int rocshmem_ctx_int64_prod_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, int64_t *dest, const int64_t *source, int nreduce, void *stream);
int rocshmem_ctx_uint8_prod_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, uint8_t *dest, const uint8_t *source, int nreduce, void *stream);
int rocshmem_ctx_uint16_prod_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, uint16_t *dest, const uint16_t *source, int nreduce, void *stream);
int rocshmem_ctx_uint32_prod_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, uint32_t *dest, const uint32_t *source, int nreduce, void *stream);
int rocshmem_ctx_uint64_prod_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, uint64_t *dest, const uint64_t *source, int nreduce, void *stream);
int rocshmem_ctx_size_prod_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, size_t *dest, const size_t *source, int nreduce, void *stream);
int rocshmem_ctx_ptrdiff_prod_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, ptrdiff_t *dest, const ptrdiff_t *source, int nreduce, void *stream);

/* The maximum over a team. */
int rocshmem_float_max_reduce(rocshmem_team_t team, float *dest, const float *source, int nreduce);
int rocshmem_double_max_reduce(rocshmem_team_t team, double *dest, const double *source, int nreduce);
int rocshmem_char_max_reduce(rocshmem_team_t team, char *dest, const char *source, int nreduce);
int rocshmem_schar_max_reduce(rocshmem_team_t team, signed char *dest, const signed char *source, int nreduce);
int rocshmem_short_max_reduce(rocshmem_team_t team, short *dest, const short *source, int nreduce);
int rocshmem_int_max_reduce(rocshmem_team_t team, int *dest, const int *source, int nreduce);
int rocshmem_long_max_reduce(rocshmem_team_t team, long *dest, const long *source, int nreduce);
int rocshmem_longlong_max_reduce(rocshmem_team_t team, long long *dest, const long long *source, int nreduce);
int rocshmem_uchar_max_reduce(rocshmem_team_t team, unsigned char *dest, const unsigned char *source, int nreduce);
int rocshmem_ushort_max_reduce(rocshmem_team_t team, unsigned short *dest, const unsigned short *source, int nreduce);
int rocshmem_uint_max_reduce(rocshmem_team_t team, unsigned int *dest, const unsigned int *source, int nreduce);
int rocshmem_ulong_max_reduce(rocshmem_team_t team, unsigned long *dest, const unsigned long *source, int nreduce);
int rocshmem_ulonglong_max_reduce(rocshmem_team_t team, unsigned long long *dest, const unsigned long long *source, int nreduce);
int rocshmem_int8_max_reduce(rocshmem_team_t team, int8_t *dest, const int8_t *source, int nreduce);
int rocshmem_int16_max_reduce(rocshmem_team_t team, int16_t *dest, const int16_t *source, int nreduce);
int rocshmem_int32_max_reduce(rocshmem_team_t team, int32_t *dest, const int32_t *source, int nreduce);
int rocshmem_int64_max_reduce(rocshmem_team_t team, int64_t *dest, const int64_t *source, int nreduce);
int rocshmem_uint8_max_reduce(rocshmem_team_t team, uint8_t *dest, const uint8_t *source, int nreduce);
int rocshmem_uint16_max_reduce(rocshmem_team_t team, uint16_t *dest, const uint16_t *source, int nreduce);
int rocshmem_uint32_max_reduce(rocshmem_team_t team, uint32_t *dest, const uint32_t *source, int nreduce);
int rocshmem_uint64_max_reduce(rocshmem_team_t team, uint64_t *dest, const uint64_t *source, int nreduce);
int rocshmem_size_max_reduce(rocshmem_team_t team, size_t *dest, const size_t *source, int nreduce);
int rocshmem_ptrdiff_max_reduce(rocshmem_team_t team, ptrdiff_t *dest, const ptrdiff_t *source, int nreduce);
int rocshmem_ctx_float_max_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, float *dest, const float *source, int nreduce);
int rocshmem_ctx_double_max_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, double *dest, const double *source, int nreduce);
int rocshmem_ctx_char_max_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, char *dest, const char *source, int nreduce);
int rocshmem_ctx_schar_max_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, signed char *dest, const signed char *source, int nreduce);
int rocshmem_ctx_short_max_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, short *dest, const short *source, int nreduce);
int rocshmem_ctx_int_max_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, int *dest, const int *source, int nreduce);
int rocshmem_ctx_long_max_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, long *dest, const long *source, int nreduce);
int rocshmem_ctx_longlong_max_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, long long *dest, const long long *source, int nreduce);
int rocshmem_ctx_uchar_max_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, unsigned char *dest, const unsigned char *source, int nreduce);
int rocshmem_ctx_ushort_max_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, unsigned short *dest, const unsigned short *source, int nreduce);
int rocshmem_ctx_uint_max_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, unsigned int *dest, const unsigned int *source, int nreduce);
int rocshmem_ctx_ulong_max_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, unsigned long *dest, const unsigned long *source, int nreduce);
int rocshmem_ctx_ulonglong_max_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, unsigned long long *dest, const unsigned long long *source, int nreduce);
int rocshmem_ctx_int8_max_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, int8_t *dest, const int8_t *source, int nreduce);
int rocshmem_ctx_int16_max_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, int16_t *dest, const int16_t *source, int nreduce);
int rocshmem_ctx_int32_max_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, int32_t *dest, const int32_t *source, int nreduce);
int rocshmem_ctx_int64_max_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, int64_t *dest, const int64_t *source, int nreduce);
int rocshmem_ctx_uint8_max_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, uint8_t *dest, const uint8_t *source, int nreduce);
int rocshmem_ctx_uint16_max_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, uint16_t *dest, const uint16_t *source, int nreduce);
int rocshmem_ctx_uint32_max_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, uint32_t *dest, const uint32_t *source, int nreduce);
int rocshmem_ctx_uint64_max_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, uint64_t *dest, const uint64_t *source, int nreduce);
int rocshmem_ctx_size_max_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, size_t *dest, const size_t *source, int nreduce);
int rocshmem_ctx_ptrdiff_max_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, ptrdiff_t *dest, const ptrdiff_t *source, int nreduce);

/* The same, on a stream. */
int rocshmem_float_max_reduce_on_stream(rocshmem_team_t team, float *dest, const float *source, int nreduce, void *stream);
int rocshmem_double_max_reduce_on_stream(rocshmem_team_t team, double *dest, const double *source, int nreduce, void *stream);
int rocshmem_char_max_reduce_on_stream(rocshmem_team_t team, char *dest, const char *source, int nreduce, void *stream);
int rocshmem_schar_max_reduce_on_stream(rocshmem_team_t team, signed char *dest, const signed char *source, int nreduce, void *stream);
int rocshmem_short_max_reduce_on_stream(rocshmem_team_t team, short *dest, const short *source, int nreduce, void *stream);
int rocshmem_int_max_reduce_on_stream(rocshmem_team_t team, int *dest, const int *source, int nreduce, void *stream);
int rocshmem_long_max_reduce_on_stream(rocshmem_team_t team, long *dest, const long *source, int nreduce, void *stream);
int rocshmem_longlong_max_reduce_on_stream(rocshmem_team_t team, long long *dest, const long long *source, int nreduce, void *stream);
int rocshmem_uchar_max_reduce_on_stream(rocshmem_team_t team, unsigned char *dest, const unsigned char *source, int nreduce, void *stream);
int rocshmem_ushort_max_reduce_on_stream(rocshmem_team_t team, unsigned short *dest, const unsigned short *source, int nreduce, void *stream);
int rocshmem_uint_max_reduce_on_stream(rocshmem_team_t team, unsigned int *dest, const unsigned int *source, int nreduce, void *stream);
int rocshmem_ulong_max_reduce_on_stream(rocshmem_team_t team, unsigned long *dest, const unsigned long *source, int nreduce, void *stream);
int rocshmem_ulonglong_max_reduce_on_stream(rocshmem_team_t team, unsigned long long *dest, const unsigned long long *source, int nreduce, void *stream);
int rocshmem_int8_max_reduce_on_stream(rocshmem_team_t team, int8_t *dest, const int8_t *source, int nreduce, void *stream);
int rocshmem_int16_max_reduce_on_stream(rocshmem_team_t team, int16_t *dest, const int16_t *source, int nreduce, void *stream);
int rocshmem_int32_max_reduce_on_stream(rocshmem_team_t team, int32_t *dest, const int32_t *source, int nreduce, void *stream);
int rocshmem_int64_max_reduce_on_stream(rocshmem_team_t team, int64_t *dest, const int64_t *source, int nreduce, void *stream);
int rocshmem_uint8_max_reduce_on_stream(rocshmem_team_t team, uint8_t *dest, const uint8_t *source, int nreduce, void *stream);
int rocshmem_uint16_max_reduce_on_stream(rocshmem_team_t team, uint16_t *dest, const uint16_t *source, int nreduce, void *stream);
int rocshmem_uint32_max_reduce_on_stream(rocshmem_team_t team, uint32_t *dest, const uint32_t *source, int nreduce, void *stream);
int rocshmem_uint64_max_reduce_on_stream(rocshmem_team_t team, uint64_t *dest, const uint64_t *source, int nreduce, void *stream);
int rocshmem_size_max_reduce_on_stream(rocshmem_team_t team, size_t *dest, const size_t *source, int nreduce, void *stream);
int rocshmem_ptrdiff_max_reduce_on_stream(rocshmem_team_t team, ptrdiff_t *dest, const ptrdiff_t *source, int nreduce, void *stream);
int rocshmem_ctx_float_max_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, float *dest, const float *source, int nreduce, void *stream);
int rocshmem_ctx_double_max_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, double *dest, const double *source, int nreduce, void *stream);
int rocshmem_ctx_char_max_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, char *dest, const char *source, int nreduce, void *stream);
int rocshmem_ctx_schar_max_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, signed char *dest, const signed char *source, int nreduce, void *stream);
int rocshmem_ctx_short_max_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, short *dest, const short *source, int nreduce, void *stream);
int rocshmem_ctx_int_max_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, int *dest, const int *source, int nreduce, void *stream);
int rocshmem_ctx_long_max_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, long *dest, const long *source, int nreduce, void *stream);
int rocshmem_ctx_longlong_max_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, long long *dest, const long long *source, int nreduce, void *stream);
int rocshmem_ctx_uchar_max_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, unsigned char *dest, const unsigned char *source, int nreduce, void *stream);
int rocshmem_ctx_ushort_max_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, unsigned short *dest, const unsigned short *source, int nreduce, void *stream);
int rocshmem_ctx_uint_max_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, unsigned int *dest, const unsigned int *source, int nreduce, void *stream);
int rocshmem_ctx_ulong_max_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, unsigned long *dest, const unsigned long *source, int nreduce, void *stream);
int rocshmem_ctx_ulonglong_max_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, unsigned long long *dest, const unsigned long long *source, int nreduce, void *stream);
int rocshmem_ctx_int8_max_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, int8_t *dest, const int8_t *source, int nreduce, void *stream);
int rocshmem_ctx_int16_max_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, int16_t *dest, const int16_t *source, int nreduce, void *stream);
int rocshmem_ctx_int32_max_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, int32_t *dest, const int32_t *source, int nreduce, void *stream);
int rocshmem_ctx_int64_max_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, int64_t *dest, const int64_t *source, int nreduce, void *stream);
int rocshmem_ctx_uint8_max_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, uint8_t *dest, const uint8_t *source, int nreduce, void *stream);
int rocshmem_ctx_uint16_max_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, uint16_t *dest, const uint16_t *source, int nreduce, void *stream);
int rocshmem_ctx_uint32_max_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, uint32_t *dest, const uint32_t *source, int nreduce, void *stream);
int rocshmem_ctx_uint64_max_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, uint64_t *dest, const uint64_t *source, int nreduce, void *stream);
int rocshmem_ctx_size_max_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, size_t *dest, const size_t *source, int nreduce, void *stream);
int rocshmem_ctx_ptrdiff_max_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, ptrdiff_t *dest, const ptrdiff_t *source, int nreduce, void *stream);

/* The minimum over a team. */
int rocshmem_float_min_reduce(rocshmem_team_t team, float *dest, const float *source, int nreduce);
int rocshmem_double_min_reduce(rocshmem_team_t team, double *dest, const double *source, int nreduce);
int rocshmem_char_min_reduce(rocshmem_team_t team, char *dest, const char *source, int nreduce);
int rocshmem_schar_min_reduce(rocshmem_team_t team, signed char *dest, const signed char *source, int nreduce);
int rocshmem_short_min_reduce(rocshmem_team_t team, short *dest, const short *source, int nreduce);
int rocshmem_int_min_reduce(rocshmem_team_t team, int *dest, const int *source, int nreduce);
int rocshmem_long_min_reduce(rocshmem_team_t team, long *dest, const long *source, int nreduce);
int rocshmem_longlong_min_reduce(rocshmem_team_t team, long long *dest, const long long *source, int nreduce);
int rocshmem_uchar_min_reduce(rocshmem_team_t team, unsigned char *dest, const unsigned char *source, int nreduce);
int rocshmem_ushort_min_reduce(rocshmem_team_t team, unsigned short *dest, const unsigned short *source, int nreduce);
int rocshmem_uint_min_reduce(rocshmem_team_t team, unsigned int *dest, const unsigned int *source, int nreduce);
int rocshmem_ulong_min_reduce(rocshmem_team_t team, unsigned long *dest, const unsigned long *source, int nreduce);
int rocshmem_ulonglong_min_reduce(rocshmem_team_t team, unsigned long long *dest, const unsigned long long *source, int nreduce);
int rocshmem_int8_min_reduce(rocshmem_team_t team, int8_t *dest, const int8_t *source, int nreduce);
int rocshmem_int16_min_reduce(rocshmem_team_t team, int16_t *dest, const int16_t *source, int nreduce);
int rocshmem_int32_min_reduce(rocshmem_team_t team, int32_t *dest, const int32_t *source, int nreduce);
int rocshmem_int64_min_reduce(rocshmem_team_t team, int64_t *dest, const int64_t *source, int nreduce);
int rocshmem_uint8_min_reduce(rocshmem_team_t team, uint8_t *dest, const uint8_t *source, int nreduce);
int rocshmem_uint16_min_reduce(rocshmem_team_t team, uint16_t *dest, const uint16_t *source, int nreduce);
int rocshmem_uint32_min_reduce(rocshmem_team_t team, uint32_t *dest, const uint32_t *source, int nreduce);
int rocshmem_uint64_min_reduce(rocshmem_team_t team, uint64_t *dest, const uint64_t *source, int nreduce);
int rocshmem_size_min_reduce(rocshmem_team_t team, size_t *dest, const size_t *source, int nreduce);
int rocshmem_ptrdiff_min_reduce(rocshmem_team_t team, ptrdiff_t *dest, const ptrdiff_t *source, int nreduce);
int rocshmem_ctx_float_min_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, float *dest, const float *source, int nreduce);
int rocshmem_ctx_double_min_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, double *dest, const double *source, int nreduce);
int rocshmem_ctx_char_min_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, char *dest, const char *source, int nreduce);
int rocshmem_ctx_schar_min_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, signed char *dest, const signed char *source, int nreduce);
int rocshmem_ctx_short_min_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, short *dest, const short *source, int nreduce);
int rocshmem_ctx_int_min_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, int *dest, const int *source, int nreduce);
int rocshmem_ctx_long_min_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, long *dest, const long *source, int nreduce);
int rocshmem_ctx_longlong_min_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, long long *dest, const long long *source, int nreduce);
int rocshmem_ctx_uchar_min_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, unsigned char *dest, const unsigned char *source, int nreduce);
int rocshmem_ctx_ushort_min_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, unsigned short *dest, const unsigned short *source, int nreduce);
int rocshmem_ctx_uint_min_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, unsigned int *dest, const unsigned int *source, int nreduce);
int rocshmem_ctx_ulong_min_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, unsigned long *dest, const unsigned long *source, int nreduce);
int rocshmem_ctx_ulonglong_min_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, unsigned long long *dest, const unsigned long long *source, int nreduce);
int rocshmem_ctx_int8_min_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, int8_t *dest, const int8_t *source, int nreduce);
int rocshmem_ctx_int16_min_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, int16_t *dest, const int16_t *source, int nreduce);
int rocshmem_ctx_int32_min_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, int32_t *dest, const int32_t *source, int nreduce);
int rocshmem_ctx_int64_min_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, int64_t *dest, const int64_t *source, int nreduce);
int rocshmem_ctx_uint8_min_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, uint8_t *dest, const uint8_t *source, int nreduce);
int rocshmem_ctx_uint16_min_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, uint16_t *dest, const uint16_t *source, int nreduce);
int rocshmem_ctx_uint32_min_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, uint32_t *dest, const uint32_t *source, int nreduce);
int rocshmem_ctx_uint64_min_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, uint64_t *dest, const uint64_t *source, int nreduce);
int rocshmem_ctx_size_min_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, size_t *dest, const size_t *source, int nreduce);
int rocshmem_ctx_ptrdiff_min_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, ptrdiff_t *dest, const ptrdiff_t *source, int nreduce);

/* The same, on a stream. */
int rocshmem_float_min_reduce_on_stream(rocshmem_team_t team, float *dest, const float *source, int nreduce, void *stream);
int rocshmem_double_min_reduce_on_stream(rocshmem_team_t team, double *dest, const double *source, int nreduce, void *stream);
int rocshmem_char_min_reduce_on_stream(rocshmem_team_t team, char *dest, const char *source, int nreduce, void *stream);
int rocshmem_schar_min_reduce_on_stream(rocshmem_team_t team, signed char *dest, const signed char *source, int nreduce, void *stream);
int rocshmem_short_min_reduce_on_stream(rocshmem_team_t team, short *dest, const short *source, int nreduce, void *stream);
int rocshmem_int_min_reduce_on_stream(rocshmem_team_t team, int *dest, const int *source, int nreduce, void *stream);
int rocshmem_long_min_reduce_on_stream(rocshmem_team_t team, long *dest, const long *source, int nreduce, void *stream);
int rocshmem_longlong_min_reduce_on_stream(rocshmem_team_t team, long long *dest, const long long *source, int nreduce, void *stream);
int rocshmem_uchar_min_reduce_on_stream(rocshmem_team_t team, unsigned char *dest, const unsigned char *source, int nreduce, void *stream);
int rocshmem_ushort_min_reduce_on_stream(rocshmem_team_t team, unsigned short *dest, const unsigned short *source, int nreduce, void *stream);
int rocshmem_uint_min_reduce_on_stream(rocshmem_team_t team, unsigned int *dest, const unsigned int *source, int nreduce, void *stream);
int rocshmem_ulong_min_reduce_on_stream(rocshmem_team_t team, unsigned long *dest, const unsigned long *source, int nreduce, void *stream);
int rocshmem_ulonglong_min_reduce_on_stream(rocshmem_team_t team, unsigned long long *dest, const unsigned long long *source, int nreduce, void *stream);
int rocshmem_int8_min_reduce_on_stream(rocshmem_team_t team, int8_t *dest, const int8_t *source, int nreduce, void *stream);
int rocshmem_int16_min_reduce_on_stream(rocshmem_team_t team, int16_t *dest, const int16_t *source, int nreduce, void *stream);
int rocshmem_int32_min_reduce_on_stream(rocshmem_team_t team, int32_t *dest, const int32_t *source, int nreduce, void *stream);
int rocshmem_int64_min_reduce_on_stream(rocshmem_team_t team, int64_t *dest, const int64_t *source, int nreduce, void *stream);
int rocshmem_uint8_min_reduce_on_stream(rocshmem_team_t team, uint8_t *dest, const uint8_t *source, int nreduce, void *stream);
int rocshmem_uint16_min_reduce_on_stream(rocshmem_team_t team, uint16_t *dest, const uint16_t *source, int nreduce, void *stream);
int rocshmem_uint32_min_reduce_on_stream(rocshmem_team_t team, uint32_t *dest, const uint32_t *source, int nreduce, void *stream);
int rocshmem_uint64_min_reduce_on_stream(rocshmem_team_t team, uint64_t *dest, const uint64_t *source, int nreduce, void *stream);
int rocshmem_size_min_reduce_on_stream(rocshmem_team_t team, size_t *dest, const size_t *source, int nreduce, void *stream);
int rocshmem_ptrdiff_min_reduce_on_stream(rocshmem_team_t team, ptrdiff_t *dest, const ptrdiff_t *source, int nreduce, void *stream);
int rocshmem_ctx_float_min_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, float *dest, const float *source, int nreduce, void *stream);
int rocshmem_ctx_double_min_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, double *dest, const double *source, int nreduce, void *stream);
int rocshmem_ctx_char_min_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, char *dest, const char *source, int nreduce, void *stream);
int rocshmem_ctx_schar_min_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, signed char *dest, const signed char *source, int nreduce, void *stream);
int rocshmem_ctx_short_min_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, short *dest, const short *source, int nreduce, void *stream);
int rocshmem_ctx_int_min_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, int *dest, const int *source, int nreduce, void *stream);
int rocshmem_ctx_long_min_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, long *dest, const long *source, int nreduce, void *stream);
int rocshmem_ctx_longlong_min_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, long long *dest, const long long *source, int nreduce, void *stream);
int rocshmem_ctx_uchar_min_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, unsigned char *dest, const unsigned char *source, int nreduce, void *stream);
int rocshmem_ctx_ushort_min_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, unsigned short *dest, const unsigned short *source, int nreduce, void *stream);
int rocshmem_ctx_uint_min_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, unsigned int *dest, const unsigned int *source, int nreduce, void *stream);
int rocshmem_ctx_ulong_min_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, unsigned long *dest, const unsigned long *source, int nreduce, void *stream);
int rocshmem_ctx_ulonglong_min_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, unsigned long long *dest, const unsigned long long *source, int nreduce, void *stream);
int rocshmem_ctx_int8_min_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, int8_t *dest, const int8_t *source, int nreduce, void *stream);
int rocshmem_ctx_int16_min_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, int16_t *dest, const int16_t *source, int nreduce, void *stream);
int rocshmem_ctx_int32_min_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, int32_t *dest, const int32_t *source, int nreduce, void *stream);
int rocshmem_ctx_int64_min_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, int64_t *dest, const int64_t *source, int nreduce, void *stream);
int rocshmem_ctx_uint8_min_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, uint8_t *dest, const uint8_t *source, int nreduce, void *stream);
int rocshmem_ctx_uint16_min_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, uint16_t *dest, const uint16_t *source, int nreduce, void *stream);
int rocshmem_ctx_uint32_min_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, uint32_t *dest, const uint32_t *source, int nreduce, void *stream);
int rocshmem_ctx_uint64_min_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, uint64_t *dest, const uint64_t *source, int nreduce, void *stream);
int rocshmem_ctx_size_min_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, size_t *dest, const size_t *source, int nreduce, void *stream);
int rocshmem_ctx_ptrdiff_min_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, ptrdiff_t *dest, const ptrdiff_t *source, int nreduce, void *stream);

/* Bitwise and over a team. */
int rocshmem_uchar_and_reduce(rocshmem_team_t team, unsigned char *dest, const unsigned char *source, int nreduce);
int rocshmem_ushort_and_reduce(rocshmem_team_t team, unsigned short *dest, const unsigned short *source, int nreduce);
int rocshmem_uint_and_reduce(rocshmem_team_t team, unsigned int *dest, const unsigned int *source, int nreduce);
int rocshmem_ulong_and_reduce(rocshmem_team_t team, unsigned long *dest, const unsigned long *source, int nreduce);
int rocshmem_ulonglong_and_reduce(rocshmem_team_t team, unsigned long long *dest, const unsigned long long *source, int nreduce);
int rocshmem_int8_and_reduce(rocshmem_team_t team, int8_t *dest, const int8_t *source, int nreduce);
int rocshmem_int16_and_reduce(rocshmem_team_t team, int16_t *dest, const int16_t *source, int nreduce);
int rocshmem_int32_and_reduce(rocshmem_team_t team, int32_t *dest, const int32_t *source, int nreduce);
int rocshmem_int64_and_reduce(rocshmem_team_t team, int64_t *dest, const int64_t *source, int nreduce);
int rocshmem_uint8_and_reduce(rocshmem_team_t team, uint8_t *dest, const uint8_t *source, int nreduce);
int rocshmem_uint16_and_reduce(rocshmem_team_t team, uint16_t *dest, const uint16_t *source, int nreduce);
int rocshmem_uint32_and_reduce(rocshmem_team_t team, uint32_t *dest, const uint32_t *source, int nreduce);
int rocshmem_uint64_and_reduce(rocshmem_team_t team, uint64_t *dest, const uint64_t *source, int nreduce);
int rocshmem_size_and_reduce(rocshmem_team_t team, size_t *dest, const size_t *source, int nreduce);
int rocshmem_short_and_reduce(rocshmem_team_t team, short *dest, const short *source, int nreduce);
int rocshmem_int_and_reduce(rocshmem_team_t team, int *dest, const int *source, int nreduce);
int rocshmem_long_and_reduce(rocshmem_team_t team, long *dest, const long *source, int nreduce);
int rocshmem_longlong_and_reduce(rocshmem_team_t team, long long *dest, const long long *source, int nreduce);
int rocshmem_ctx_uchar_and_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, unsigned char *dest, const unsigned char *source, int nreduce);
int rocshmem_ctx_ushort_and_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, unsigned short *dest, const unsigned short *source, int nreduce);
int rocshmem_ctx_uint_and_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, unsigned int *dest, const unsigned int *source, int nreduce);
int rocshmem_ctx_ulong_and_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, unsigned long *dest, const unsigned long *source, int nreduce);
int rocshmem_ctx_ulonglong_and_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, unsigned long long *dest, const unsigned long long *source, int nreduce);
int rocshmem_ctx_int8_and_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, int8_t *dest, const int8_t *source, int nreduce);
int rocshmem_ctx_int16_and_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, int16_t *dest, const int16_t *source, int nreduce);
int rocshmem_ctx_int32_and_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, int32_t *dest, const int32_t *source, int nreduce);
int rocshmem_ctx_int64_and_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, int64_t *dest, const int64_t *source, int nreduce);
int rocshmem_ctx_uint8_and_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, uint8_t *dest, const uint8_t *source, int nreduce);
int rocshmem_ctx_uint16_and_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, uint16_t *dest, const uint16_t *source, int nreduce);
int rocshmem_ctx_uint32_and_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, uint32_t *dest, const uint32_t *source, int nreduce);
int rocshmem_ctx_uint64_and_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, uint64_t *dest, const uint64_t *source, int nreduce);
int rocshmem_ctx_size_and_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, size_t *dest, const size_t *source, int nreduce);
int rocshmem_ctx_short_and_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, short *dest, const short *source, int nreduce);
int rocshmem_ctx_int_and_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, int *dest, const int *source, int nreduce);
int rocshmem_ctx_long_and_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, long *dest, const long *source, int nreduce);
int rocshmem_ctx_longlong_and_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, long long *dest, const long long *source, int nreduce);

/* The same, on a stream. */
int rocshmem_uchar_and_reduce_on_stream(rocshmem_team_t team, unsigned char *dest, const unsigned char *source, int nreduce, void *stream);
int rocshmem_ushort_and_reduce_on_stream(rocshmem_team_t team, unsigned short *dest, const unsigned short *source, int nreduce, void *stream);
int rocshmem_uint_and_reduce_on_stream(rocshmem_team_t team, unsigned int *dest, const unsigned int *source, int nreduce, void *stream);
int rocshmem_ulong_and_reduce_on_stream(rocshmem_team_t team, unsigned long *dest, const unsigned long *source, int nreduce, void *stream);
int rocshmem_ulonglong_and_reduce_on_stream(rocshmem_team_t team, unsigned long long *dest, const unsigned long long *source, int nreduce, void *stream);
int rocshmem_int8_and_reduce_on_stream(rocshmem_team_t team, int8_t *dest, const int8_t *source, int nreduce, void *stream);
int rocshmem_int16_and_reduce_on_stream(rocshmem_team_t team, int16_t *dest, const int16_t *source, int nreduce, void *stream);
int rocshmem_int32_and_reduce_on_stream(rocshmem_team_t team, int32_t *dest, const int32_t *source, int nreduce, void *stream);
int rocshmem_int64_and_reduce_on_stream(rocshmem_team_t team, int64_t *dest, const int64_t *source, int nreduce, void *stream);
int rocshmem_uint8_and_reduce_on_stream(rocshmem_team_t team, uint8_t *dest, const uint8_t *source, int nreduce, void *stream);
int rocshmem_uint16_and_reduce_on_stream(rocshmem_team_t team, uint16_t *dest, const uint16_t *source, int nreduce, void *stream);
int rocshmem_uint32_and_reduce_on_stream(rocshmem_team_t team, uint32_t *dest, const uint32_t *source, int nreduce, void *stream);
int rocshmem_uint64_and_reduce_on_stream(rocshmem_team_t team, uint64_t *dest, const uint64_t *source, int nreduce, void *stream);
int rocshmem_size_and_reduce_on_stream(rocshmem_team_t team, size_t *dest, const size_t *source, int nreduce, void *stream);
int rocshmem_short_and_reduce_on_stream(rocshmem_team_t team, short *dest, const short *source, int nreduce, void *stream);
int rocshmem_int_and_reduce_on_stream(rocshmem_team_t team, int *dest, const int *source, int nreduce, void *stream);
int rocshmem_long_and_reduce_on_stream(rocshmem_team_t team, long *dest, const long *source, int nreduce, void *stream);
int rocshmem_longlong_and_reduce_on_stream(rocshmem_team_t team, long long *dest, const long long *source, int nreduce, void *stream);
int rocshmem_ctx_uchar_and_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, unsigned char *dest, const unsigned char *source, int nreduce, void *stream);
int rocshmem_ctx_ushort_and_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, unsigned short *dest, const unsigned short *source, int nreduce, void *stream);
int rocshmem_ctx_uint_and_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, unsigned int *dest, const unsigned int *source, int nreduce, void *stream);
int rocshmem_ctx_ulong_and_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, unsigned long *dest, const unsigned long *source, int nreduce, void *stream);
int rocshmem_ctx_ulonglong_and_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, unsigned long long *dest, const unsigned long long *source, int nreduce, void *stream);
int rocshmem_ctx_int8_and_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, int8_t *dest, const int8_t *source, int nreduce, void *stream);
int rocshmem_ctx_int16_and_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, int16_t *dest, const int16_t *source, int nreduce, void *stream);
int rocshmem_ctx_int32_and_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, int32_t *dest, const int32_t *source, int nreduce, void *stream);
int rocshmem_ctx_int64_and_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, int64_t *dest, const int64_t *source, int nreduce, void *stream);
int rocshmem_ctx_uint8_and_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, uint8_t *dest, const uint8_t *source, int nreduce, void *stream);
int rocshmem_ctx_uint16_and_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, uint16_t *dest, const uint16_t *source, int nreduce, void *stream);
int rocshmem_ctx_uint32_and_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, uint32_t *dest, const uint32_t *source, int nreduce, void *stream);
int rocshmem_ctx_uint64_and_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, uint64_t *dest, const uint64_t *source, int nreduce, void *stream);
int rocshmem_ctx_size_and_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, size_t *dest, const size_t *source, int nreduce, void *stream);
int rocshmem_ctx_short_and_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, short *dest, const short *source, int nreduce, void *stream);
int rocshmem_ctx_int_and_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, int *dest, const int *source, int nreduce, void *stream);
int rocshmem_ctx_long_and_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, long *dest, const long *source, int nreduce, void *stream);
int rocshmem_ctx_longlong_and_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, long long *dest, const long long *source, int nreduce, void *stream);

/* Bitwise or over a team. */
int rocshmem_uchar_or_reduce(rocshmem_team_t team, unsigned char *dest, const unsigned char *source, int nreduce);
int rocshmem_ushort_or_reduce(rocshmem_team_t team, unsigned short *dest, const unsigned short *source, int nreduce);
int rocshmem_uint_or_reduce(rocshmem_team_t team, unsigned int *dest, const unsigned int *source, int nreduce);
int rocshmem_ulong_or_reduce(rocshmem_team_t team, unsigned long *dest, const unsigned long *source, int nreduce);
int rocshmem_ulonglong_or_reduce(rocshmem_team_t team, unsigned long long *dest, const unsigned long long *source, int nreduce);
int rocshmem_int8_or_reduce(rocshmem_team_t team, int8_t *dest, const int8_t *source, int nreduce);
int rocshmem_int16_or_reduce(rocshmem_team_t team, int16_t *dest, const int16_t *source, int nreduce);
int rocshmem_int32_or_reduce(rocshmem_team_t team, int32_t *dest, const int32_t *source, int nreduce);
int rocshmem_int64_or_reduce(rocshmem_team_t team, int64_t *dest, const int64_t *source, int nreduce);
int rocshmem_uint8_or_reduce(rocshmem_team_t team, uint8_t *dest, const uint8_t *source, int nreduce);
int rocshmem_uint16_or_reduce(rocshmem_team_t team, uint16_t *dest, const uint16_t *source, int nreduce);
int rocshmem_uint32_or_reduce(rocshmem_team_t team, uint32_t *dest, const uint32_t *source, int nreduce);
int rocshmem_uint64_or_reduce(rocshmem_team_t team, uint64_t *dest, const uint64_t *source, int nreduce);
int rocshmem_size_or_reduce(rocshmem_team_t team, size_t *dest, const size_t *source, int nreduce);
int rocshmem_short_or_reduce(rocshmem_team_t team, short *dest, const short *source, int nreduce);
int rocshmem_int_or_reduce(rocshmem_team_t team, int *dest, const int *source, int nreduce);
int rocshmem_long_or_reduce(rocshmem_team_t team, long *dest, const long *source, int nreduce);
int rocshmem_longlong_or_reduce(rocshmem_team_t team, long long *dest, const long long *source, int nreduce);
int rocshmem_ctx_uchar_or_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, unsigned char *dest, const unsigned char *source, int nreduce);
int rocshmem_ctx_ushort_or_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, unsigned short *dest, const unsigned short *source, int nreduce);
int rocshmem_ctx_uint_or_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, unsigned int *dest, const unsigned int *source, int nreduce);
int rocshmem_ctx_ulong_or_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, unsigned long *dest, const unsigned long *source, int nreduce);
int rocshmem_ctx_ulonglong_or_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, unsigned long long *dest, const unsigned long long *source, int nreduce);
int rocshmem_ctx_int8_or_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, int8_t *dest, const int8_t *source, int nreduce);
int rocshmem_ctx_int16_or_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, int16_t *dest, const int16_t *source, int nreduce);
int rocshmem_ctx_int32_or_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, int32_t *dest, const int32_t *source, int nreduce);
int rocshmem_ctx_int64_or_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, int64_t *dest, const int64_t *source, int nreduce);
int rocshmem_ctx_uint8_or_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, uint8_t *dest, const uint8_t *source, int nreduce);
int rocshmem_ctx_uint16_or_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, uint16_t *dest, const uint16_t *source, int nreduce);
int rocshmem_ctx_uint32_or_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, uint32_t *dest, const uint32_t *source, int nreduce);
int rocshmem_ctx_uint64_or_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, uint64_t *dest, const uint64_t *source, int nreduce);
int rocshmem_ctx_size_or_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, size_t *dest, const size_t *source, int nreduce);
int rocshmem_ctx_short_or_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, short *dest, const short *source, int nreduce);
int rocshmem_ctx_int_or_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, int *dest, const int *source, int nreduce);
int rocshmem_ctx_long_or_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, long *dest, const long *source, int nreduce);
int rocshmem_ctx_longlong_or_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, long long *dest, const long long *source, int nreduce);

/* The same, on a stream. */
int rocshmem_uchar_or_reduce_on_stream(rocshmem_team_t team, unsigned char *dest, const unsigned char *source, int nreduce, void *stream);
int rocshmem_ushort_or_reduce_on_stream(rocshmem_team_t team, unsigned short *dest, const unsigned short *source, int nreduce, void *stream);
int rocshmem_uint_or_reduce_on_stream(rocshmem_team_t team, unsigned int *dest, const unsigned int *source, int nreduce, void *stream);
int rocshmem_ulong_or_reduce_on_stream(rocshmem_team_t team, unsigned long *dest, const unsigned long *source, int nreduce, void *stream);
int rocshmem_ulonglong_or_reduce_on_stream(rocshmem_team_t team, unsigned long long *dest, const unsigned long long *source, int nreduce, void *stream);
int rocshmem_int8_or_reduce_on_stream(rocshmem_team_t team, int8_t *dest, const int8_t *source, int nreduce, void *stream);
int rocshmem_int16_or_reduce_on_stream(rocshmem_team_t team, int16_t *dest, const int16_t *source, int nreduce, void *stream);
int rocshmem_int32_or_reduce_on_stream(rocshmem_team_t team, int32_t *dest, const int32_t *source, int nreduce, void *stream);
int rocshmem_int64_or_reduce_on_stream(rocshmem_team_t team, int64_t *dest, const int64_t *source, int nreduce, void *stream);
int rocshmem_uint8_or_reduce_on_stream(rocshmem_team_t team, uint8_t *dest, const uint8_t *source, int nreduce, void *stream);
int rocshmem_uint16_or_reduce_on_stream(rocshmem_team_t team, uint16_t *dest, const uint16_t *source, int nreduce, void *stream);
int rocshmem_uint32_or_reduce_on_stream(rocshmem_team_t team, uint32_t *dest, const uint32_t *source, int nreduce, void *stream);
int rocshmem_uint64_or_reduce_on_stream(rocshmem_team_t team, uint64_t *dest, const uint64_t *source, int nreduce, void *stream);
int rocshmem_size_or_reduce_on_stream(rocshmem_team_t team, size_t *dest, const size_t *source, int nreduce, void *stream);
int rocshmem_short_or_reduce_on_stream(rocshmem_team_t team, short *dest, const short *source, int nreduce, void *stream);
int rocshmem_int_or_reduce_on_stream(rocshmem_team_t team, int *dest, const int *source, int nreduce, void *stream);
int rocshmem_long_or_reduce_on_stream(rocshmem_team_t team, long *dest, const long *source, int nreduce, void *stream);
int rocshmem_longlong_or_reduce_on_stream(rocshmem_team_t team, long long *dest, const long long *source, int nreduce, void *stream);
int rocshmem_ctx_uchar_or_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, unsigned char *dest, const unsigned char *source, int nreduce, void *stream);
int rocshmem_ctx_ushort_or_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, unsigned short *dest, const unsigned short *source, int nreduce, void *stream);
int rocshmem_ctx_uint_or_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, unsigned int *dest, const unsigned int *source, int nreduce, void *stream);
int rocshmem_ctx_ulong_or_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, unsigned long *dest, const unsigned long *source, int nreduce, void *stream);
int rocshmem_ctx_ulonglong_or_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, unsigned long long *dest, const unsigned long long *source, int nreduce, void *stream);
int rocshmem_ctx_int8_or_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, int8_t *dest, const int8_t *source, int nreduce, void *stream);
int rocshmem_ctx_int16_or_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, int16_t *dest, const int16_t *source, int nreduce, void *stream);
int rocshmem_ctx_int32_or_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, int32_t *dest, const int32_t *source, int nreduce, void *stream);
int rocshmem_ctx_int64_or_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, int64_t *dest, const int64_t *source, int nreduce, void *stream);
int rocshmem_ctx_uint8_or_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, uint8_t *dest, const uint8_t *source, int nreduce, void *stream);
int rocshmem_ctx_uint16_or_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, uint16_t *dest, const uint16_t *source, int nreduce, void *stream);
int rocshmem_ctx_uint32_or_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, uint32_t *dest, const uint32_t *source, int nreduce, void *stream);
int rocshmem_ctx_uint64_or_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, uint64_t *dest, const uint64_t *source, int nreduce, void *stream);
int rocshmem_ctx_size_or_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, size_t *dest, const size_t *source, int nreduce, void *stream);
int rocshmem_ctx_short_or_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, short *dest, const short *source, int nreduce, void *stream);
int rocshmem_ctx_int_or_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, int *dest, const int *source, int nreduce, void *stream);
int rocshmem_ctx_long_or_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, long *dest, const long *source, int nreduce, void *stream);
int rocshmem_ctx_longlong_or_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, long long *dest, const long long *source, int nreduce, void *stream);

/* Bitwise xor over a team. */
int rocshmem_uchar_xor_reduce(rocshmem_team_t team, unsigned char *dest, const unsigned char *source, int nreduce);
int rocshmem_ushort_xor_reduce(rocshmem_team_t team, unsigned short *dest, const unsigned short *source, int nreduce);
int rocshmem_uint_xor_reduce(rocshmem_team_t team, unsigned int *dest, const unsigned int *source, int nreduce);
int rocshmem_ulong_xor_reduce(rocshmem_team_t team, unsigned long *dest, const unsigned long *source, int nreduce);
int rocshmem_ulonglong_xor_reduce(rocshmem_team_t team, unsigned long long *dest, const unsigned long long *source, int nreduce);
int rocshmem_int8_xor_reduce(rocshmem_team_t team, int8_t *dest, const int8_t *source, int nreduce);
int rocshmem_int16_xor_reduce(rocshmem_team_t team, int16_t *dest, const int16_t *source, int nreduce);
int rocshmem_int32_xor_reduce(rocshmem_team_t team, int32_t *dest, const int32_t *source, int nreduce);
int rocshmem_int64_xor_reduce(rocshmem_team_t team, int64_t *dest, const int64_t *source, int nreduce);
int rocshmem_uint8_xor_reduce(rocshmem_team_t team, uint8_t *dest, const uint8_t *source, int nreduce);
int rocshmem_uint16_xor_reduce(rocshmem_team_t team, uint16_t *dest, const uint16_t *source, int nreduce);
int rocshmem_uint32_xor_reduce(rocshmem_team_t team, uint32_t *dest, const uint32_t *source, int nreduce);
int rocshmem_uint64_xor_reduce(rocshmem_team_t team, uint64_t *dest, const uint64_t *source, int nreduce);
int rocshmem_size_xor_reduce(rocshmem_team_t team, size_t *dest, const size_t *source, int nreduce);
int rocshmem_short_xor_reduce(rocshmem_team_t team, short *dest, const short *source, int nreduce);
int rocshmem_int_xor_reduce(rocshmem_team_t team, int *dest, const int *source, int nreduce);
int rocshmem_long_xor_reduce(rocshmem_team_t team, long *dest, const long *source, int nreduce);
int rocshmem_longlong_xor_reduce(rocshmem_team_t team, long long *dest, const long long *source, int nreduce);
int rocshmem_ctx_uchar_xor_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, unsigned char *dest, const unsigned char *source, int nreduce);
int rocshmem_ctx_ushort_xor_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, unsigned short *dest, const unsigned short *source, int nreduce);
int rocshmem_ctx_uint_xor_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, unsigned int *dest, const unsigned int *source, int nreduce);
int rocshmem_ctx_ulong_xor_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, unsigned long *dest, const unsigned long *source, int nreduce);
int rocshmem_ctx_ulonglong_xor_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, unsigned long long *dest, const unsigned long long *source, int nreduce);
int rocshmem_ctx_int8_xor_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, int8_t *dest, const int8_t *source, int nreduce);
int rocshmem_ctx_int16_xor_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, int16_t *dest, const int16_t *source, int nreduce);
int rocshmem_ctx_int32_xor_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, int32_t *dest, const int32_t *source, int nreduce);
int rocshmem_ctx_int64_xor_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, int64_t *dest, const int64_t *source, int nreduce);
int rocshmem_ctx_uint8_xor_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, uint8_t *dest, const uint8_t *source, int nreduce);
int rocshmem_ctx_uint16_xor_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, uint16_t *dest, const uint16_t *source, int nreduce);
int rocshmem_ctx_uint32_xor_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, uint32_t *dest, const uint32_t *source, int nreduce);
int rocshmem_ctx_uint64_xor_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, uint64_t *dest, const uint64_t *source, int nreduce);
int rocshmem_ctx_size_xor_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, size_t *dest, const size_t *source, int nreduce);
int rocshmem_ctx_short_xor_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, short *dest, const short *source, int nreduce);
int rocshmem_ctx_int_xor_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, int *dest, const int *source, int nreduce);
int rocshmem_ctx_long_xor_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, long *dest, const long *source, int nreduce);
int rocshmem_ctx_longlong_xor_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, long long *dest, const long long *source, int nreduce);

/* The same, on a stream. */
int rocshmem_uchar_xor_reduce_on_stream(rocshmem_team_t team, unsigned char *dest, const unsigned char *source, int nreduce, void *stream);
int rocshmem_ushort_xor_reduce_on_stream(rocshmem_team_t team, unsigned short *dest, const unsigned short *source, int nreduce, void *stream);
int rocshmem_uint_xor_reduce_on_stream(rocshmem_team_t team, unsigned int *dest, const unsigned int *source, int nreduce, void *stream);
int rocshmem_ulong_xor_reduce_on_stream(rocshmem_team_t team, unsigned long *dest, const unsigned long *source, int nreduce, void *stream);
int rocshmem_ulonglong_xor_reduce_on_stream(rocshmem_team_t team, unsigned long long *dest, const unsigned long long *source, int nreduce, void *stream);
int rocshmem_int8_xor_reduce_on_stream(rocshmem_team_t team, int8_t *dest, const int8_t *source, int nreduce, void *stream);
int rocshmem_int16_xor_reduce_on_stream(rocshmem_team_t team, int16_t *dest, const int16_t *source, int nreduce, void *stream);
int rocshmem_int32_xor_reduce_on_stream(rocshmem_team_t team, int32_t *dest, const int32_t *source, int nreduce, void *stream);
int rocshmem_int64_xor_reduce_on_stream(rocshmem_team_t team, int64_t *dest, const int64_t *source, int nreduce, void *stream);
int rocshmem_uint8_xor_reduce_on_stream(rocshmem_team_t team, uint8_t *dest, const uint8_t *source, int nreduce, void *stream);
int rocshmem_uint16_xor_reduce_on_stream(rocshmem_team_t team, uint16_t *dest, const uint16_t *source, int nreduce, void *stream);
int rocshmem_uint32_xor_reduce_on_stream(rocshmem_team_t team, uint32_t *dest, const uint32_t *source, int nreduce, void *stream);
int rocshmem_uint64_xor_reduce_on_stream(rocshmem_team_t team, uint64_t *dest, const uint64_t *source, int nreduce, void *stream);
int rocshmem_size_xor_reduce_on_stream(rocshmem_team_t team, size_t *dest, const size_t *source, int nreduce, void *stream);
int rocshmem_short_xor_reduce_on_stream(rocshmem_team_t team, short *dest, const short *source, int nreduce, void *stream);
int rocshmem_int_xor_reduce_on_stream(rocshmem_team_t team, int *dest, const int *source, int nreduce, void *stream);
int rocshmem_long_xor_reduce_on_stream(rocshmem_team_t team, long *dest, const long *source, int nreduce, void *stream);
int rocshmem_longlong_xor_reduce_on_stream(rocshmem_team_t team, long long *dest, const long long *source, int nreduce, void *stream);
int rocshmem_ctx_uchar_xor_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, unsigned char *dest, const unsigned char *source, int nreduce, void *stream);
int rocshmem_ctx_ushort_xor_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, unsigned short *dest, const unsigned short *source, int nreduce, void *stream);
int rocshmem_ctx_uint_xor_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, unsigned int *dest, const unsigned int *source, int nreduce, void *stream);
int rocshmem_ctx_ulong_xor_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, unsigned long *dest, const unsigned long *source, int nreduce, void *stream);
int rocshmem_ctx_ulonglong_xor_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, unsigned long long *dest, const unsigned long long *source, int nreduce, void *stream);
int rocshmem_ctx_int8_xor_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, int8_t *dest, const int8_t *source, int nreduce, void *stream);
int rocshmem_ctx_int16_xor_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, int16_t *dest, const int16_t *source, int nreduce, void *stream);
int rocshmem_ctx_int32_xor_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, int32_t *dest, const int32_t *source, int nreduce, void *stream);
int rocshmem_ctx_int64_xor_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, int64_t *dest, const int64_t *source, int nreduce, void *stream);
int rocshmem_ctx_uint8_xor_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, uint8_t *dest, const uint8_t *source, int nreduce, void *stream);
int rocshmem_ctx_uint16_xor_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, uint16_t *dest, const uint16_t *source, int nreduce, void *stream);
int rocshmem_ctx_uint32_xor_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, uint32_t *dest, const uint32_t *source, int nreduce, void *stream);
int rocshmem_ctx_uint64_xor_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, uint64_t *dest, const uint64_t *source, int nreduce, void *stream);
int rocshmem_ctx_size_xor_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, size_t *dest, const size_t *source, int nreduce, void *stream);
int rocshmem_ctx_short_xor_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, short *dest, const short *source, int nreduce, void *stream);
int rocshmem_ctx_int_xor_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, int *dest, const int *source, int nreduce, void *stream);
int rocshmem_ctx_long_xor_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, long *dest, const long *source, int nreduce, void *stream);
int rocshmem_ctx_longlong_xor_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, long long *dest, const long long *source, int nreduce, void *stream);

/* ---- Reductions of 16-bit floating types ---- */

/* As for the other types. */
int rocshmem_half_sum_reduce(rocshmem_team_t team, void *dest, const void *source, int nreduce);
int rocshmem_ctx_half_sum_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, void *dest, const void *source, int nreduce);

/* The same, on a stream. */
int rocshmem_half_sum_reduce_on_stream(rocshmem_team_t team, void *dest, const void *source, int nreduce, void *stream);
int rocshmem_ctx_half_sum_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, void *dest, const void *source, int nreduce, void *stream);

/* As for the other types. */
int rocshmem_half_prod_reduce(rocshmem_team_t team, void *dest, const void *source, int nreduce);
int rocshmem_ctx_half_prod_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, void *dest, const void *source, int nreduce);

/* The same, on a stream. */
int rocshmem_half_prod_reduce_on_stream(rocshmem_team_t team, void *dest, const void *source, int nreduce, void *stream);
int rocshmem_ctx_half_prod_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, void *dest, const void *source, int nreduce, void *stream);

/* As for the other types. */
int rocshmem_half_max_reduce(rocshmem_team_t team, void *dest, const void *source, int nreduce);
int rocshmem_ctx_half_max_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, void *dest, const void *source, int nreduce);

/* The same, on a stream. */
int rocshmem_half_max_reduce_on_stream(rocshmem_team_t team, void *dest, const void *source, int nreduce, void *stream);
int rocshmem_ctx_half_max_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, void *dest, const void *source, int nreduce, void *stream);

/* As for the other types. */
int rocshmem_half_min_reduce(rocshmem_team_t team, void *dest, const void *source, int nreduce);
int rocshmem_ctx_half_min_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, void *dest, const void *source, int nreduce);

/* The same, on a stream. */
int rocshmem_half_min_reduce_on_stream(rocshmem_team_t team, void *dest, const void *source, int nreduce, void *stream);
int rocshmem_ctx_half_min_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, void *dest, const void *source, int nreduce, void *stream);

/* As for the other types. */
int rocshmem_bfloat16_sum_reduce(rocshmem_team_t team, void *dest, const void *source, int nreduce);
int rocshmem_ctx_bfloat16_sum_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, void *dest, const void *source, int nreduce);

/* The same, on a stream. */
int rocshmem_bfloat16_sum_reduce_on_stream(rocshmem_team_t team, void *dest, const void *source, int nreduce, void *stream);
int rocshmem_ctx_bfloat16_sum_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, void *dest, const void *source, int nreduce, void *stream);

/* As for the other types. */
int rocshmem_bfloat16_prod_reduce(rocshmem_team_t team, void *dest, const void *source, int nreduce);
int rocshmem_ctx_bfloat16_prod_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, void *dest, const void *source, int nreduce);

/* The same, on a stream. */
int rocshmem_bfloat16_prod_reduce_on_stream(rocshmem_team_t team, void *dest, const void *source, int nreduce, void *stream);
int rocshmem_ctx_bfloat16_prod_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, void *dest, const void *source, int nreduce, void *stream);

/* As for the other types. */
int rocshmem_bfloat16_max_reduce(rocshmem_team_t team, void *dest, const void *source, int nreduce);
int rocshmem_ctx_bfloat16_max_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, void *dest, const void *source, int nreduce);

/* The same, on a stream. */
int rocshmem_bfloat16_max_reduce_on_stream(rocshmem_team_t team, void *dest, const void *source, int nreduce, void *stream);
int rocshmem_ctx_bfloat16_max_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, void *dest, const void *source, int nreduce, void *stream);

/* As for the other types. */
int rocshmem_bfloat16_min_reduce(rocshmem_team_t team, void *dest, const void *source, int nreduce);
int rocshmem_ctx_bfloat16_min_reduce(rocshmem_ctx_t ctx, rocshmem_team_t team, void *dest, const void *source, int nreduce);

/* The same, on a stream. */
int rocshmem_bfloat16_min_reduce_on_stream(rocshmem_team_t team, void *dest, const void *source, int nreduce, void *stream);
int rocshmem_ctx_bfloat16_min_reduce_on_stream(rocshmem_ctx_t ctx, rocshmem_team_t team, void *dest, const void *source, int nreduce, void *stream);

/* ---- Calls on streams ---- */

/* A put from memory that a kernel can read. */
void rocshmem_putmem_on_stream(void *dest, const void *source, size_t nelems, int pe, void *stream);

/* A get into memory that a kernel can write. */
void rocshmem_getmem_on_stream(void *dest, const void *source, size_t nelems, int pe, void *stream);

/* A put, and then a signal on the same PE. */
void rocshmem_putmem_signal_on_stream(void *dest, const void *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, void *stream);

/* Holds the stream until a signal of this PE compares with cmp_value as cmp says. */
void rocshmem_signal_wait_until_on_stream(uint64_t *sig_addr, int cmp, uint64_t cmp_value, void *stream);

/* Completes what earlier kernels have posted. */
void rocshmem_quiet_on_stream(void *stream);

/* As a kernel's rocshmem_barrier_all. */
void rocshmem_barrier_all_on_stream(void *stream);

/* As a kernel's rocshmem_sync_all. */
void rocshmem_sync_all_on_stream(void *stream);

/* A team's barrier. Does nothing for ROCSHMEM_TEAM_INVALID. */
void rocshmem_barrier_on_stream(rocshmem_team_t team, void *stream);

/* A team's sync. Does nothing for ROCSHMEM_TEAM_INVALID. */
void rocshmem_team_sync_on_stream(rocshmem_team_t team, void *stream);

/* Copies source on the team's pe_root to dest on every member. */
void rocshmem_broadcastmem_on_stream(rocshmem_team_t team, void *dest, const void *source, size_t nelems, int pe_root, void *stream);

/* Sends size bytes to each member of a team. */
void rocshmem_alltoallmem_on_stream(rocshmem_team_t team, void *dest, const void *source, size_t size, void *stream);

#ifdef __cplusplus
}
#endif

#endif
