/* Generated from src/ by `make headers`. Do not edit. */
#ifndef RUSHMEM_INLINE_H
#define RUSHMEM_INLINE_H

#pragma GCC system_header

#include "inline_paths.h"

RUSHMEM_ROUTINE int shmem_my_pe(void)
{ RUSHMEM_QUERY(1, my_pe_plus_1, 1, RUSHMEM_CALL(int, shmem_my_pe, (void))()) }
RUSHMEM_ROUTINE int _my_pe(void)
{ RUSHMEM_QUERY(1, my_pe_plus_1, 1, RUSHMEM_CALL(int, _my_pe, (void))()) }
RUSHMEM_ROUTINE int shmem_n_pes(void)
{ RUSHMEM_QUERY(1, world_size, 0, RUSHMEM_CALL(int, shmem_n_pes, (void))()) }
RUSHMEM_ROUTINE int _num_pes(void)
{ RUSHMEM_QUERY(1, world_size, 0, RUSHMEM_CALL(int, _num_pes, (void))()) }
RUSHMEM_ROUTINE int shmem_pe_accessible(int pe)
{ RUSHMEM_ACCESSIBLE(1, RUSHMEM_CALL(int, shmem_pe_accessible, (int))(pe)) }
RUSHMEM_ROUTINE int shmem_addr_accessible(const void *addr, int pe)
{ RUSHMEM_ACCESSIBLE(rushmem_is_symmetric(addr, 1), RUSHMEM_CALL(int, shmem_addr_accessible, (const void *, int))(addr, pe)) }
RUSHMEM_ROUTINE void *shmem_ptr(const void *dest, int pe)
{ RUSHMEM_PTR(RUSHMEM_CALL(void *, shmem_ptr, (const void *, int))(dest, pe)) }
RUSHMEM_ROUTINE int shmem_team_my_pe(shmem_team_t team)
{ RUSHMEM_QUERY(team == SHMEM_TEAM_WORLD, my_pe_plus_1, 1, RUSHMEM_CALL(int, shmem_team_my_pe, (shmem_team_t))(team)) }
RUSHMEM_ROUTINE int shmem_team_n_pes(shmem_team_t team)
{ RUSHMEM_QUERY(team == SHMEM_TEAM_WORLD, world_size, 0, RUSHMEM_CALL(int, shmem_team_n_pes, (shmem_team_t))(team)) }
RUSHMEM_ROUTINE void shmem_float_put(float *dest, const float *source, size_t nelems, int pe)
{ RUSHMEM_PUT(sizeof(float), RUSHMEM_CALL(void, shmem_float_put, (float *, const float *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_double_put(double *dest, const double *source, size_t nelems, int pe)
{ RUSHMEM_PUT(sizeof(double), RUSHMEM_CALL(void, shmem_double_put, (double *, const double *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_char_put(char *dest, const char *source, size_t nelems, int pe)
{ RUSHMEM_PUT(sizeof(char), RUSHMEM_CALL(void, shmem_char_put, (char *, const char *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_schar_put(signed char *dest, const signed char *source, size_t nelems, int pe)
{ RUSHMEM_PUT(sizeof(signed char), RUSHMEM_CALL(void, shmem_schar_put, (signed char *, const signed char *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_short_put(short *dest, const short *source, size_t nelems, int pe)
{ RUSHMEM_PUT(sizeof(short), RUSHMEM_CALL(void, shmem_short_put, (short *, const short *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_int_put(int *dest, const int *source, size_t nelems, int pe)
{ RUSHMEM_PUT(sizeof(int), RUSHMEM_CALL(void, shmem_int_put, (int *, const int *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_long_put(long *dest, const long *source, size_t nelems, int pe)
{ RUSHMEM_PUT(sizeof(long), RUSHMEM_CALL(void, shmem_long_put, (long *, const long *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_longlong_put(long long *dest, const long long *source, size_t nelems, int pe)
{ RUSHMEM_PUT(sizeof(long long), RUSHMEM_CALL(void, shmem_longlong_put, (long long *, const long long *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_uchar_put(unsigned char *dest, const unsigned char *source, size_t nelems, int pe)
{ RUSHMEM_PUT(sizeof(unsigned char), RUSHMEM_CALL(void, shmem_uchar_put, (unsigned char *, const unsigned char *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_ushort_put(unsigned short *dest, const unsigned short *source, size_t nelems, int pe)
{ RUSHMEM_PUT(sizeof(unsigned short), RUSHMEM_CALL(void, shmem_ushort_put, (unsigned short *, const unsigned short *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_uint_put(unsigned int *dest, const unsigned int *source, size_t nelems, int pe)
{ RUSHMEM_PUT(sizeof(unsigned int), RUSHMEM_CALL(void, shmem_uint_put, (unsigned int *, const unsigned int *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_ulong_put(unsigned long *dest, const unsigned long *source, size_t nelems, int pe)
{ RUSHMEM_PUT(sizeof(unsigned long), RUSHMEM_CALL(void, shmem_ulong_put, (unsigned long *, const unsigned long *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_ulonglong_put(unsigned long long *dest, const unsigned long long *source, size_t nelems, int pe)
{ RUSHMEM_PUT(sizeof(unsigned long long), RUSHMEM_CALL(void, shmem_ulonglong_put, (unsigned long long *, const unsigned long long *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_int8_put(int8_t *dest, const int8_t *source, size_t nelems, int pe)
{ RUSHMEM_PUT(sizeof(int8_t), RUSHMEM_CALL(void, shmem_int8_put, (int8_t *, const int8_t *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_int16_put(int16_t *dest, const int16_t *source, size_t nelems, int pe)
{ RUSHMEM_PUT(sizeof(int16_t), RUSHMEM_CALL(void, shmem_int16_put, (int16_t *, const int16_t *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_int32_put(int32_t *dest, const int32_t *source, size_t nelems, int pe)
{ RUSHMEM_PUT(sizeof(int32_t), RUSHMEM_CALL(void, shmem_int32_put, (int32_t *, const int32_t *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_int64_put(int64_t *dest, const int64_t *source, size_t nelems, int pe)
{ RUSHMEM_PUT(sizeof(int64_t), RUSHMEM_CALL(void, shmem_int64_put, (int64_t *, const int64_t *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_uint8_put(uint8_t *dest, const uint8_t *source, size_t nelems, int pe)
{ RUSHMEM_PUT(sizeof(uint8_t), RUSHMEM_CALL(void, shmem_uint8_put, (uint8_t *, const uint8_t *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_uint16_put(uint16_t *dest, const uint16_t *source, size_t nelems, int pe)
{ RUSHMEM_PUT(sizeof(uint16_t), RUSHMEM_CALL(void, shmem_uint16_put, (uint16_t *, const uint16_t *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_uint32_put(uint32_t *dest, const uint32_t *source, size_t nelems, int pe)
{ RUSHMEM_PUT(sizeof(uint32_t), RUSHMEM_CALL(void, shmem_uint32_put, (uint32_t *, const uint32_t *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_uint64_put(uint64_t *dest, const uint64_t *source, size_t nelems, int pe)
{ RUSHMEM_PUT(sizeof(uint64_t), RUSHMEM_CALL(void, shmem_uint64_put, (uint64_t *, const uint64_t *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_size_put(size_t *dest, const size_t *source, size_t nelems, int pe)
{ RUSHMEM_PUT(sizeof(size_t), RUSHMEM_CALL(void, shmem_size_put, (size_t *, const size_t *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_ptrdiff_put(ptrdiff_t *dest, const ptrdiff_t *source, size_t nelems, int pe)
{ RUSHMEM_PUT(sizeof(ptrdiff_t), RUSHMEM_CALL(void, shmem_ptrdiff_put, (ptrdiff_t *, const ptrdiff_t *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_put8(void *dest, const void *source, size_t nelems, int pe)
{ RUSHMEM_PUT(1, RUSHMEM_CALL(void, shmem_put8, (void *, const void *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_put16(void *dest, const void *source, size_t nelems, int pe)
{ RUSHMEM_PUT(2, RUSHMEM_CALL(void, shmem_put16, (void *, const void *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_put32(void *dest, const void *source, size_t nelems, int pe)
{ RUSHMEM_PUT(4, RUSHMEM_CALL(void, shmem_put32, (void *, const void *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_put64(void *dest, const void *source, size_t nelems, int pe)
{ RUSHMEM_PUT(8, RUSHMEM_CALL(void, shmem_put64, (void *, const void *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_put128(void *dest, const void *source, size_t nelems, int pe)
{ RUSHMEM_PUT(16, RUSHMEM_CALL(void, shmem_put128, (void *, const void *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_putmem(void *dest, const void *source, size_t nelems, int pe)
{ RUSHMEM_PUT(1, RUSHMEM_CALL(void, shmem_putmem, (void *, const void *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_float_put_nbi(float *dest, const float *source, size_t nelems, int pe)
{ RUSHMEM_PUT(sizeof(float), RUSHMEM_CALL(void, shmem_float_put_nbi, (float *, const float *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_double_put_nbi(double *dest, const double *source, size_t nelems, int pe)
{ RUSHMEM_PUT(sizeof(double), RUSHMEM_CALL(void, shmem_double_put_nbi, (double *, const double *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_char_put_nbi(char *dest, const char *source, size_t nelems, int pe)
{ RUSHMEM_PUT(sizeof(char), RUSHMEM_CALL(void, shmem_char_put_nbi, (char *, const char *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_schar_put_nbi(signed char *dest, const signed char *source, size_t nelems, int pe)
{ RUSHMEM_PUT(sizeof(signed char), RUSHMEM_CALL(void, shmem_schar_put_nbi, (signed char *, const signed char *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_short_put_nbi(short *dest, const short *source, size_t nelems, int pe)
{ RUSHMEM_PUT(sizeof(short), RUSHMEM_CALL(void, shmem_short_put_nbi, (short *, const short *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_int_put_nbi(int *dest, const int *source, size_t nelems, int pe)
{ RUSHMEM_PUT(sizeof(int), RUSHMEM_CALL(void, shmem_int_put_nbi, (int *, const int *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_long_put_nbi(long *dest, const long *source, size_t nelems, int pe)
{ RUSHMEM_PUT(sizeof(long), RUSHMEM_CALL(void, shmem_long_put_nbi, (long *, const long *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_longlong_put_nbi(long long *dest, const long long *source, size_t nelems, int pe)
{ RUSHMEM_PUT(sizeof(long long), RUSHMEM_CALL(void, shmem_longlong_put_nbi, (long long *, const long long *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_uchar_put_nbi(unsigned char *dest, const unsigned char *source, size_t nelems, int pe)
{ RUSHMEM_PUT(sizeof(unsigned char), RUSHMEM_CALL(void, shmem_uchar_put_nbi, (unsigned char *, const unsigned char *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_ushort_put_nbi(unsigned short *dest, const unsigned short *source, size_t nelems, int pe)
{ RUSHMEM_PUT(sizeof(unsigned short), RUSHMEM_CALL(void, shmem_ushort_put_nbi, (unsigned short *, const unsigned short *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_uint_put_nbi(unsigned int *dest, const unsigned int *source, size_t nelems, int pe)
{ RUSHMEM_PUT(sizeof(unsigned int), RUSHMEM_CALL(void, shmem_uint_put_nbi, (unsigned int *, const unsigned int *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_ulong_put_nbi(unsigned long *dest, const unsigned long *source, size_t nelems, int pe)
{ RUSHMEM_PUT(sizeof(unsigned long), RUSHMEM_CALL(void, shmem_ulong_put_nbi, (unsigned long *, const unsigned long *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_ulonglong_put_nbi(unsigned long long *dest, const unsigned long long *source, size_t nelems, int pe)
{ RUSHMEM_PUT(sizeof(unsigned long long), RUSHMEM_CALL(void, shmem_ulonglong_put_nbi, (unsigned long long *, const unsigned long long *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_int8_put_nbi(int8_t *dest, const int8_t *source, size_t nelems, int pe)
{ RUSHMEM_PUT(sizeof(int8_t), RUSHMEM_CALL(void, shmem_int8_put_nbi, (int8_t *, const int8_t *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_int16_put_nbi(int16_t *dest, const int16_t *source, size_t nelems, int pe)
{ RUSHMEM_PUT(sizeof(int16_t), RUSHMEM_CALL(void, shmem_int16_put_nbi, (int16_t *, const int16_t *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_int32_put_nbi(int32_t *dest, const int32_t *source, size_t nelems, int pe)
{ RUSHMEM_PUT(sizeof(int32_t), RUSHMEM_CALL(void, shmem_int32_put_nbi, (int32_t *, const int32_t *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_int64_put_nbi(int64_t *dest, const int64_t *source, size_t nelems, int pe)
{ RUSHMEM_PUT(sizeof(int64_t), RUSHMEM_CALL(void, shmem_int64_put_nbi, (int64_t *, const int64_t *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_uint8_put_nbi(uint8_t *dest, const uint8_t *source, size_t nelems, int pe)
{ RUSHMEM_PUT(sizeof(uint8_t), RUSHMEM_CALL(void, shmem_uint8_put_nbi, (uint8_t *, const uint8_t *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_uint16_put_nbi(uint16_t *dest, const uint16_t *source, size_t nelems, int pe)
{ RUSHMEM_PUT(sizeof(uint16_t), RUSHMEM_CALL(void, shmem_uint16_put_nbi, (uint16_t *, const uint16_t *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_uint32_put_nbi(uint32_t *dest, const uint32_t *source, size_t nelems, int pe)
{ RUSHMEM_PUT(sizeof(uint32_t), RUSHMEM_CALL(void, shmem_uint32_put_nbi, (uint32_t *, const uint32_t *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_uint64_put_nbi(uint64_t *dest, const uint64_t *source, size_t nelems, int pe)
{ RUSHMEM_PUT(sizeof(uint64_t), RUSHMEM_CALL(void, shmem_uint64_put_nbi, (uint64_t *, const uint64_t *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_size_put_nbi(size_t *dest, const size_t *source, size_t nelems, int pe)
{ RUSHMEM_PUT(sizeof(size_t), RUSHMEM_CALL(void, shmem_size_put_nbi, (size_t *, const size_t *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_ptrdiff_put_nbi(ptrdiff_t *dest, const ptrdiff_t *source, size_t nelems, int pe)
{ RUSHMEM_PUT(sizeof(ptrdiff_t), RUSHMEM_CALL(void, shmem_ptrdiff_put_nbi, (ptrdiff_t *, const ptrdiff_t *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_put8_nbi(void *dest, const void *source, size_t nelems, int pe)
{ RUSHMEM_PUT(1, RUSHMEM_CALL(void, shmem_put8_nbi, (void *, const void *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_put16_nbi(void *dest, const void *source, size_t nelems, int pe)
{ RUSHMEM_PUT(2, RUSHMEM_CALL(void, shmem_put16_nbi, (void *, const void *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_put32_nbi(void *dest, const void *source, size_t nelems, int pe)
{ RUSHMEM_PUT(4, RUSHMEM_CALL(void, shmem_put32_nbi, (void *, const void *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_put64_nbi(void *dest, const void *source, size_t nelems, int pe)
{ RUSHMEM_PUT(8, RUSHMEM_CALL(void, shmem_put64_nbi, (void *, const void *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_put128_nbi(void *dest, const void *source, size_t nelems, int pe)
{ RUSHMEM_PUT(16, RUSHMEM_CALL(void, shmem_put128_nbi, (void *, const void *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_putmem_nbi(void *dest, const void *source, size_t nelems, int pe)
{ RUSHMEM_PUT(1, RUSHMEM_CALL(void, shmem_putmem_nbi, (void *, const void *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_float_get(float *dest, const float *source, size_t nelems, int pe)
{ RUSHMEM_GET(sizeof(float), RUSHMEM_CALL(void, shmem_float_get, (float *, const float *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_double_get(double *dest, const double *source, size_t nelems, int pe)
{ RUSHMEM_GET(sizeof(double), RUSHMEM_CALL(void, shmem_double_get, (double *, const double *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_char_get(char *dest, const char *source, size_t nelems, int pe)
{ RUSHMEM_GET(sizeof(char), RUSHMEM_CALL(void, shmem_char_get, (char *, const char *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_schar_get(signed char *dest, const signed char *source, size_t nelems, int pe)
{ RUSHMEM_GET(sizeof(signed char), RUSHMEM_CALL(void, shmem_schar_get, (signed char *, const signed char *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_short_get(short *dest, const short *source, size_t nelems, int pe)
{ RUSHMEM_GET(sizeof(short), RUSHMEM_CALL(void, shmem_short_get, (short *, const short *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_int_get(int *dest, const int *source, size_t nelems, int pe)
{ RUSHMEM_GET(sizeof(int), RUSHMEM_CALL(void, shmem_int_get, (int *, const int *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_long_get(long *dest, const long *source, size_t nelems, int pe)
{ RUSHMEM_GET(sizeof(long), RUSHMEM_CALL(void, shmem_long_get, (long *, const long *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_longlong_get(long long *dest, const long long *source, size_t nelems, int pe)
{ RUSHMEM_GET(sizeof(long long), RUSHMEM_CALL(void, shmem_longlong_get, (long long *, const long long *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_uchar_get(unsigned char *dest, const unsigned char *source, size_t nelems, int pe)
{ RUSHMEM_GET(sizeof(unsigned char), RUSHMEM_CALL(void, shmem_uchar_get, (unsigned char *, const unsigned char *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_ushort_get(unsigned short *dest, const unsigned short *source, size_t nelems, int pe)
{ RUSHMEM_GET(sizeof(unsigned short), RUSHMEM_CALL(void, shmem_ushort_get, (unsigned short *, const unsigned short *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_uint_get(unsigned int *dest, const unsigned int *source, size_t nelems, int pe)
{ RUSHMEM_GET(sizeof(unsigned int), RUSHMEM_CALL(void, shmem_uint_get, (unsigned int *, const unsigned int *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_ulong_get(unsigned long *dest, const unsigned long *source, size_t nelems, int pe)
{ RUSHMEM_GET(sizeof(unsigned long), RUSHMEM_CALL(void, shmem_ulong_get, (unsigned long *, const unsigned long *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_ulonglong_get(unsigned long long *dest, const unsigned long long *source, size_t nelems, int pe)
{ RUSHMEM_GET(sizeof(unsigned long long), RUSHMEM_CALL(void, shmem_ulonglong_get, (unsigned long long *, const unsigned long long *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_int8_get(int8_t *dest, const int8_t *source, size_t nelems, int pe)
{ RUSHMEM_GET(sizeof(int8_t), RUSHMEM_CALL(void, shmem_int8_get, (int8_t *, const int8_t *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_int16_get(int16_t *dest, const int16_t *source, size_t nelems, int pe)
{ RUSHMEM_GET(sizeof(int16_t), RUSHMEM_CALL(void, shmem_int16_get, (int16_t *, const int16_t *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_int32_get(int32_t *dest, const int32_t *source, size_t nelems, int pe)
{ RUSHMEM_GET(sizeof(int32_t), RUSHMEM_CALL(void, shmem_int32_get, (int32_t *, const int32_t *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_int64_get(int64_t *dest, const int64_t *source, size_t nelems, int pe)
{ RUSHMEM_GET(sizeof(int64_t), RUSHMEM_CALL(void, shmem_int64_get, (int64_t *, const int64_t *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_uint8_get(uint8_t *dest, const uint8_t *source, size_t nelems, int pe)
{ RUSHMEM_GET(sizeof(uint8_t), RUSHMEM_CALL(void, shmem_uint8_get, (uint8_t *, const uint8_t *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_uint16_get(uint16_t *dest, const uint16_t *source, size_t nelems, int pe)
{ RUSHMEM_GET(sizeof(uint16_t), RUSHMEM_CALL(void, shmem_uint16_get, (uint16_t *, const uint16_t *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_uint32_get(uint32_t *dest, const uint32_t *source, size_t nelems, int pe)
{ RUSHMEM_GET(sizeof(uint32_t), RUSHMEM_CALL(void, shmem_uint32_get, (uint32_t *, const uint32_t *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_uint64_get(uint64_t *dest, const uint64_t *source, size_t nelems, int pe)
{ RUSHMEM_GET(sizeof(uint64_t), RUSHMEM_CALL(void, shmem_uint64_get, (uint64_t *, const uint64_t *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_size_get(size_t *dest, const size_t *source, size_t nelems, int pe)
{ RUSHMEM_GET(sizeof(size_t), RUSHMEM_CALL(void, shmem_size_get, (size_t *, const size_t *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_ptrdiff_get(ptrdiff_t *dest, const ptrdiff_t *source, size_t nelems, int pe)
{ RUSHMEM_GET(sizeof(ptrdiff_t), RUSHMEM_CALL(void, shmem_ptrdiff_get, (ptrdiff_t *, const ptrdiff_t *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_get8(void *dest, const void *source, size_t nelems, int pe)
{ RUSHMEM_GET(1, RUSHMEM_CALL(void, shmem_get8, (void *, const void *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_get16(void *dest, const void *source, size_t nelems, int pe)
{ RUSHMEM_GET(2, RUSHMEM_CALL(void, shmem_get16, (void *, const void *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_get32(void *dest, const void *source, size_t nelems, int pe)
{ RUSHMEM_GET(4, RUSHMEM_CALL(void, shmem_get32, (void *, const void *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_get64(void *dest, const void *source, size_t nelems, int pe)
{ RUSHMEM_GET(8, RUSHMEM_CALL(void, shmem_get64, (void *, const void *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_get128(void *dest, const void *source, size_t nelems, int pe)
{ RUSHMEM_GET(16, RUSHMEM_CALL(void, shmem_get128, (void *, const void *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_getmem(void *dest, const void *source, size_t nelems, int pe)
{ RUSHMEM_GET(1, RUSHMEM_CALL(void, shmem_getmem, (void *, const void *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_float_get_nbi(float *dest, const float *source, size_t nelems, int pe)
{ RUSHMEM_GET(sizeof(float), RUSHMEM_CALL(void, shmem_float_get_nbi, (float *, const float *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_double_get_nbi(double *dest, const double *source, size_t nelems, int pe)
{ RUSHMEM_GET(sizeof(double), RUSHMEM_CALL(void, shmem_double_get_nbi, (double *, const double *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_char_get_nbi(char *dest, const char *source, size_t nelems, int pe)
{ RUSHMEM_GET(sizeof(char), RUSHMEM_CALL(void, shmem_char_get_nbi, (char *, const char *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_schar_get_nbi(signed char *dest, const signed char *source, size_t nelems, int pe)
{ RUSHMEM_GET(sizeof(signed char), RUSHMEM_CALL(void, shmem_schar_get_nbi, (signed char *, const signed char *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_short_get_nbi(short *dest, const short *source, size_t nelems, int pe)
{ RUSHMEM_GET(sizeof(short), RUSHMEM_CALL(void, shmem_short_get_nbi, (short *, const short *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_int_get_nbi(int *dest, const int *source, size_t nelems, int pe)
{ RUSHMEM_GET(sizeof(int), RUSHMEM_CALL(void, shmem_int_get_nbi, (int *, const int *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_long_get_nbi(long *dest, const long *source, size_t nelems, int pe)
{ RUSHMEM_GET(sizeof(long), RUSHMEM_CALL(void, shmem_long_get_nbi, (long *, const long *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_longlong_get_nbi(long long *dest, const long long *source, size_t nelems, int pe)
{ RUSHMEM_GET(sizeof(long long), RUSHMEM_CALL(void, shmem_longlong_get_nbi, (long long *, const long long *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_uchar_get_nbi(unsigned char *dest, const unsigned char *source, size_t nelems, int pe)
{ RUSHMEM_GET(sizeof(unsigned char), RUSHMEM_CALL(void, shmem_uchar_get_nbi, (unsigned char *, const unsigned char *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_ushort_get_nbi(unsigned short *dest, const unsigned short *source, size_t nelems, int pe)
{ RUSHMEM_GET(sizeof(unsigned short), RUSHMEM_CALL(void, shmem_ushort_get_nbi, (unsigned short *, const unsigned short *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_uint_get_nbi(unsigned int *dest, const unsigned int *source, size_t nelems, int pe)
{ RUSHMEM_GET(sizeof(unsigned int), RUSHMEM_CALL(void, shmem_uint_get_nbi, (unsigned int *, const unsigned int *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_ulong_get_nbi(unsigned long *dest, const unsigned long *source, size_t nelems, int pe)
{ RUSHMEM_GET(sizeof(unsigned long), RUSHMEM_CALL(void, shmem_ulong_get_nbi, (unsigned long *, const unsigned long *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_ulonglong_get_nbi(unsigned long long *dest, const unsigned long long *source, size_t nelems, int pe)
{ RUSHMEM_GET(sizeof(unsigned long long), RUSHMEM_CALL(void, shmem_ulonglong_get_nbi, (unsigned long long *, const unsigned long long *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_int8_get_nbi(int8_t *dest, const int8_t *source, size_t nelems, int pe)
{ RUSHMEM_GET(sizeof(int8_t), RUSHMEM_CALL(void, shmem_int8_get_nbi, (int8_t *, const int8_t *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_int16_get_nbi(int16_t *dest, const int16_t *source, size_t nelems, int pe)
{ RUSHMEM_GET(sizeof(int16_t), RUSHMEM_CALL(void, shmem_int16_get_nbi, (int16_t *, const int16_t *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_int32_get_nbi(int32_t *dest, const int32_t *source, size_t nelems, int pe)
{ RUSHMEM_GET(sizeof(int32_t), RUSHMEM_CALL(void, shmem_int32_get_nbi, (int32_t *, const int32_t *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_int64_get_nbi(int64_t *dest, const int64_t *source, size_t nelems, int pe)
{ RUSHMEM_GET(sizeof(int64_t), RUSHMEM_CALL(void, shmem_int64_get_nbi, (int64_t *, const int64_t *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_uint8_get_nbi(uint8_t *dest, const uint8_t *source, size_t nelems, int pe)
{ RUSHMEM_GET(sizeof(uint8_t), RUSHMEM_CALL(void, shmem_uint8_get_nbi, (uint8_t *, const uint8_t *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_uint16_get_nbi(uint16_t *dest, const uint16_t *source, size_t nelems, int pe)
{ RUSHMEM_GET(sizeof(uint16_t), RUSHMEM_CALL(void, shmem_uint16_get_nbi, (uint16_t *, const uint16_t *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_uint32_get_nbi(uint32_t *dest, const uint32_t *source, size_t nelems, int pe)
{ RUSHMEM_GET(sizeof(uint32_t), RUSHMEM_CALL(void, shmem_uint32_get_nbi, (uint32_t *, const uint32_t *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_uint64_get_nbi(uint64_t *dest, const uint64_t *source, size_t nelems, int pe)
{ RUSHMEM_GET(sizeof(uint64_t), RUSHMEM_CALL(void, shmem_uint64_get_nbi, (uint64_t *, const uint64_t *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_size_get_nbi(size_t *dest, const size_t *source, size_t nelems, int pe)
{ RUSHMEM_GET(sizeof(size_t), RUSHMEM_CALL(void, shmem_size_get_nbi, (size_t *, const size_t *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_ptrdiff_get_nbi(ptrdiff_t *dest, const ptrdiff_t *source, size_t nelems, int pe)
{ RUSHMEM_GET(sizeof(ptrdiff_t), RUSHMEM_CALL(void, shmem_ptrdiff_get_nbi, (ptrdiff_t *, const ptrdiff_t *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_get8_nbi(void *dest, const void *source, size_t nelems, int pe)
{ RUSHMEM_GET(1, RUSHMEM_CALL(void, shmem_get8_nbi, (void *, const void *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_get16_nbi(void *dest, const void *source, size_t nelems, int pe)
{ RUSHMEM_GET(2, RUSHMEM_CALL(void, shmem_get16_nbi, (void *, const void *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_get32_nbi(void *dest, const void *source, size_t nelems, int pe)
{ RUSHMEM_GET(4, RUSHMEM_CALL(void, shmem_get32_nbi, (void *, const void *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_get64_nbi(void *dest, const void *source, size_t nelems, int pe)
{ RUSHMEM_GET(8, RUSHMEM_CALL(void, shmem_get64_nbi, (void *, const void *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_get128_nbi(void *dest, const void *source, size_t nelems, int pe)
{ RUSHMEM_GET(16, RUSHMEM_CALL(void, shmem_get128_nbi, (void *, const void *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_getmem_nbi(void *dest, const void *source, size_t nelems, int pe)
{ RUSHMEM_GET(1, RUSHMEM_CALL(void, shmem_getmem_nbi, (void *, const void *, size_t, int))(dest, source, nelems, pe)) }
RUSHMEM_ROUTINE void shmem_float_p(float *dest, float value, int pe)
{ RUSHMEM_P(float, RUSHMEM_CALL(void, shmem_float_p, (float *, float, int))(dest, value, pe)) }
RUSHMEM_ROUTINE void shmem_double_p(double *dest, double value, int pe)
{ RUSHMEM_P(double, RUSHMEM_CALL(void, shmem_double_p, (double *, double, int))(dest, value, pe)) }
RUSHMEM_ROUTINE void shmem_char_p(char *dest, char value, int pe)
{ RUSHMEM_P(char, RUSHMEM_CALL(void, shmem_char_p, (char *, char, int))(dest, value, pe)) }
RUSHMEM_ROUTINE void shmem_schar_p(signed char *dest, signed char value, int pe)
{ RUSHMEM_P(signed char, RUSHMEM_CALL(void, shmem_schar_p, (signed char *, signed char, int))(dest, value, pe)) }
RUSHMEM_ROUTINE void shmem_short_p(short *dest, short value, int pe)
{ RUSHMEM_P(short, RUSHMEM_CALL(void, shmem_short_p, (short *, short, int))(dest, value, pe)) }
RUSHMEM_ROUTINE void shmem_int_p(int *dest, int value, int pe)
{ RUSHMEM_P(int, RUSHMEM_CALL(void, shmem_int_p, (int *, int, int))(dest, value, pe)) }
RUSHMEM_ROUTINE void shmem_long_p(long *dest, long value, int pe)
{ RUSHMEM_P(long, RUSHMEM_CALL(void, shmem_long_p, (long *, long, int))(dest, value, pe)) }
RUSHMEM_ROUTINE void shmem_longlong_p(long long *dest, long long value, int pe)
{ RUSHMEM_P(long long, RUSHMEM_CALL(void, shmem_longlong_p, (long long *, long long, int))(dest, value, pe)) }
RUSHMEM_ROUTINE void shmem_uchar_p(unsigned char *dest, unsigned char value, int pe)
{ RUSHMEM_P(unsigned char, RUSHMEM_CALL(void, shmem_uchar_p, (unsigned char *, unsigned char, int))(dest, value, pe)) }
RUSHMEM_ROUTINE void shmem_ushort_p(unsigned short *dest, unsigned short value, int pe)
{ RUSHMEM_P(unsigned short, RUSHMEM_CALL(void, shmem_ushort_p, (unsigned short *, unsigned short, int))(dest, value, pe)) }
RUSHMEM_ROUTINE void shmem_uint_p(unsigned int *dest, unsigned int value, int pe)
{ RUSHMEM_P(unsigned int, RUSHMEM_CALL(void, shmem_uint_p, (unsigned int *, unsigned int, int))(dest, value, pe)) }
RUSHMEM_ROUTINE void shmem_ulong_p(unsigned long *dest, unsigned long value, int pe)
{ RUSHMEM_P(unsigned long, RUSHMEM_CALL(void, shmem_ulong_p, (unsigned long *, unsigned long, int))(dest, value, pe)) }
RUSHMEM_ROUTINE void shmem_ulonglong_p(unsigned long long *dest, unsigned long long value, int pe)
{ RUSHMEM_P(unsigned long long, RUSHMEM_CALL(void, shmem_ulonglong_p, (unsigned long long *, unsigned long long, int))(dest, value, pe)) }
RUSHMEM_ROUTINE void shmem_int8_p(int8_t *dest, int8_t value, int pe)
{ RUSHMEM_P(int8_t, RUSHMEM_CALL(void, shmem_int8_p, (int8_t *, int8_t, int))(dest, value, pe)) }
RUSHMEM_ROUTINE void shmem_int16_p(int16_t *dest, int16_t value, int pe)
{ RUSHMEM_P(int16_t, RUSHMEM_CALL(void, shmem_int16_p, (int16_t *, int16_t, int))(dest, value, pe)) }
RUSHMEM_ROUTINE void shmem_int32_p(int32_t *dest, int32_t value, int pe)
{ RUSHMEM_P(int32_t, RUSHMEM_CALL(void, shmem_int32_p, (int32_t *, int32_t, int))(dest, value, pe)) }
RUSHMEM_ROUTINE void shmem_int64_p(int64_t *dest, int64_t value, int pe)
{ RUSHMEM_P(int64_t, RUSHMEM_CALL(void, shmem_int64_p, (int64_t *, int64_t, int))(dest, value, pe)) }
RUSHMEM_ROUTINE void shmem_uint8_p(uint8_t *dest, uint8_t value, int pe)
{ RUSHMEM_P(uint8_t, RUSHMEM_CALL(void, shmem_uint8_p, (uint8_t *, uint8_t, int))(dest, value, pe)) }
RUSHMEM_ROUTINE void shmem_uint16_p(uint16_t *dest, uint16_t value, int pe)
{ RUSHMEM_P(uint16_t, RUSHMEM_CALL(void, shmem_uint16_p, (uint16_t *, uint16_t, int))(dest, value, pe)) }
RUSHMEM_ROUTINE void shmem_uint32_p(uint32_t *dest, uint32_t value, int pe)
{ RUSHMEM_P(uint32_t, RUSHMEM_CALL(void, shmem_uint32_p, (uint32_t *, uint32_t, int))(dest, value, pe)) }
RUSHMEM_ROUTINE void shmem_uint64_p(uint64_t *dest, uint64_t value, int pe)
{ RUSHMEM_P(uint64_t, RUSHMEM_CALL(void, shmem_uint64_p, (uint64_t *, uint64_t, int))(dest, value, pe)) }
RUSHMEM_ROUTINE void shmem_size_p(size_t *dest, size_t value, int pe)
{ RUSHMEM_P(size_t, RUSHMEM_CALL(void, shmem_size_p, (size_t *, size_t, int))(dest, value, pe)) }
RUSHMEM_ROUTINE void shmem_ptrdiff_p(ptrdiff_t *dest, ptrdiff_t value, int pe)
{ RUSHMEM_P(ptrdiff_t, RUSHMEM_CALL(void, shmem_ptrdiff_p, (ptrdiff_t *, ptrdiff_t, int))(dest, value, pe)) }
RUSHMEM_ROUTINE float shmem_float_g(const float *source, int pe)
{ RUSHMEM_G(float, RUSHMEM_CALL(float, shmem_float_g, (const float *, int))(source, pe)) }
RUSHMEM_ROUTINE double shmem_double_g(const double *source, int pe)
{ RUSHMEM_G(double, RUSHMEM_CALL(double, shmem_double_g, (const double *, int))(source, pe)) }
RUSHMEM_ROUTINE char shmem_char_g(const char *source, int pe)
{ RUSHMEM_G(char, RUSHMEM_CALL(char, shmem_char_g, (const char *, int))(source, pe)) }
RUSHMEM_ROUTINE signed char shmem_schar_g(const signed char *source, int pe)
{ RUSHMEM_G(signed char, RUSHMEM_CALL(signed char, shmem_schar_g, (const signed char *, int))(source, pe)) }
RUSHMEM_ROUTINE short shmem_short_g(const short *source, int pe)
{ RUSHMEM_G(short, RUSHMEM_CALL(short, shmem_short_g, (const short *, int))(source, pe)) }
RUSHMEM_ROUTINE int shmem_int_g(const int *source, int pe)
{ RUSHMEM_G(int, RUSHMEM_CALL(int, shmem_int_g, (const int *, int))(source, pe)) }
RUSHMEM_ROUTINE long shmem_long_g(const long *source, int pe)
{ RUSHMEM_G(long, RUSHMEM_CALL(long, shmem_long_g, (const long *, int))(source, pe)) }
RUSHMEM_ROUTINE long long shmem_longlong_g(const long long *source, int pe)
{ RUSHMEM_G(long long, RUSHMEM_CALL(long long, shmem_longlong_g, (const long long *, int))(source, pe)) }
RUSHMEM_ROUTINE unsigned char shmem_uchar_g(const unsigned char *source, int pe)
{ RUSHMEM_G(unsigned char, RUSHMEM_CALL(unsigned char, shmem_uchar_g, (const unsigned char *, int))(source, pe)) }
RUSHMEM_ROUTINE unsigned short shmem_ushort_g(const unsigned short *source, int pe)
{ RUSHMEM_G(unsigned short, RUSHMEM_CALL(unsigned short, shmem_ushort_g, (const unsigned short *, int))(source, pe)) }
RUSHMEM_ROUTINE unsigned int shmem_uint_g(const unsigned int *source, int pe)
{ RUSHMEM_G(unsigned int, RUSHMEM_CALL(unsigned int, shmem_uint_g, (const unsigned int *, int))(source, pe)) }
RUSHMEM_ROUTINE unsigned long shmem_ulong_g(const unsigned long *source, int pe)
{ RUSHMEM_G(unsigned long, RUSHMEM_CALL(unsigned long, shmem_ulong_g, (const unsigned long *, int))(source, pe)) }
RUSHMEM_ROUTINE unsigned long long shmem_ulonglong_g(const unsigned long long *source, int pe)
{ RUSHMEM_G(unsigned long long, RUSHMEM_CALL(unsigned long long, shmem_ulonglong_g, (const unsigned long long *, int))(source, pe)) }
RUSHMEM_ROUTINE int8_t shmem_int8_g(const int8_t *source, int pe)
{ RUSHMEM_G(int8_t, RUSHMEM_CALL(int8_t, shmem_int8_g, (const int8_t *, int))(source, pe)) }
RUSHMEM_ROUTINE int16_t shmem_int16_g(const int16_t *source, int pe)
{ RUSHMEM_G(int16_t, RUSHMEM_CALL(int16_t, shmem_int16_g, (const int16_t *, int))(source, pe)) }
RUSHMEM_ROUTINE int32_t shmem_int32_g(const int32_t *source, int pe)
{ RUSHMEM_G(int32_t, RUSHMEM_CALL(int32_t, shmem_int32_g, (const int32_t *, int))(source, pe)) }
RUSHMEM_ROUTINE int64_t shmem_int64_g(const int64_t *source, int pe)
{ RUSHMEM_G(int64_t, RUSHMEM_CALL(int64_t, shmem_int64_g, (const int64_t *, int))(source, pe)) }
RUSHMEM_ROUTINE uint8_t shmem_uint8_g(const uint8_t *source, int pe)
{ RUSHMEM_G(uint8_t, RUSHMEM_CALL(uint8_t, shmem_uint8_g, (const uint8_t *, int))(source, pe)) }
RUSHMEM_ROUTINE uint16_t shmem_uint16_g(const uint16_t *source, int pe)
{ RUSHMEM_G(uint16_t, RUSHMEM_CALL(uint16_t, shmem_uint16_g, (const uint16_t *, int))(source, pe)) }
RUSHMEM_ROUTINE uint32_t shmem_uint32_g(const uint32_t *source, int pe)
{ RUSHMEM_G(uint32_t, RUSHMEM_CALL(uint32_t, shmem_uint32_g, (const uint32_t *, int))(source, pe)) }
RUSHMEM_ROUTINE uint64_t shmem_uint64_g(const uint64_t *source, int pe)
{ RUSHMEM_G(uint64_t, RUSHMEM_CALL(uint64_t, shmem_uint64_g, (const uint64_t *, int))(source, pe)) }
RUSHMEM_ROUTINE size_t shmem_size_g(const size_t *source, int pe)
{ RUSHMEM_G(size_t, RUSHMEM_CALL(size_t, shmem_size_g, (const size_t *, int))(source, pe)) }
RUSHMEM_ROUTINE ptrdiff_t shmem_ptrdiff_g(const ptrdiff_t *source, int pe)
{ RUSHMEM_G(ptrdiff_t, RUSHMEM_CALL(ptrdiff_t, shmem_ptrdiff_g, (const ptrdiff_t *, int))(source, pe)) }
RUSHMEM_ROUTINE uint64_t shmem_signal_fetch(const uint64_t *sig_addr)
{ RUSHMEM_SIGNAL_FETCH(RUSHMEM_CALL(uint64_t, shmem_signal_fetch, (const uint64_t *))(sig_addr)) }
RUSHMEM_ROUTINE int shmem_int_atomic_fetch(const int *source, int pe)
{ RUSHMEM_FETCH(int, RUSHMEM_CALL(int, shmem_int_atomic_fetch, (const int *, int))(source, pe)) }
RUSHMEM_ROUTINE long shmem_long_atomic_fetch(const long *source, int pe)
{ RUSHMEM_FETCH(long, RUSHMEM_CALL(long, shmem_long_atomic_fetch, (const long *, int))(source, pe)) }
RUSHMEM_ROUTINE long long shmem_longlong_atomic_fetch(const long long *source, int pe)
{ RUSHMEM_FETCH(long long, RUSHMEM_CALL(long long, shmem_longlong_atomic_fetch, (const long long *, int))(source, pe)) }
RUSHMEM_ROUTINE unsigned int shmem_uint_atomic_fetch(const unsigned int *source, int pe)
{ RUSHMEM_FETCH(unsigned int, RUSHMEM_CALL(unsigned int, shmem_uint_atomic_fetch, (const unsigned int *, int))(source, pe)) }
RUSHMEM_ROUTINE unsigned long shmem_ulong_atomic_fetch(const unsigned long *source, int pe)
{ RUSHMEM_FETCH(unsigned long, RUSHMEM_CALL(unsigned long, shmem_ulong_atomic_fetch, (const unsigned long *, int))(source, pe)) }
RUSHMEM_ROUTINE unsigned long long shmem_ulonglong_atomic_fetch(const unsigned long long *source, int pe)
{ RUSHMEM_FETCH(unsigned long long, RUSHMEM_CALL(unsigned long long, shmem_ulonglong_atomic_fetch, (const unsigned long long *, int))(source, pe)) }
RUSHMEM_ROUTINE int32_t shmem_int32_atomic_fetch(const int32_t *source, int pe)
{ RUSHMEM_FETCH(int32_t, RUSHMEM_CALL(int32_t, shmem_int32_atomic_fetch, (const int32_t *, int))(source, pe)) }
RUSHMEM_ROUTINE int64_t shmem_int64_atomic_fetch(const int64_t *source, int pe)
{ RUSHMEM_FETCH(int64_t, RUSHMEM_CALL(int64_t, shmem_int64_atomic_fetch, (const int64_t *, int))(source, pe)) }
RUSHMEM_ROUTINE uint32_t shmem_uint32_atomic_fetch(const uint32_t *source, int pe)
{ RUSHMEM_FETCH(uint32_t, RUSHMEM_CALL(uint32_t, shmem_uint32_atomic_fetch, (const uint32_t *, int))(source, pe)) }
RUSHMEM_ROUTINE uint64_t shmem_uint64_atomic_fetch(const uint64_t *source, int pe)
{ RUSHMEM_FETCH(uint64_t, RUSHMEM_CALL(uint64_t, shmem_uint64_atomic_fetch, (const uint64_t *, int))(source, pe)) }
RUSHMEM_ROUTINE size_t shmem_size_atomic_fetch(const size_t *source, int pe)
{ RUSHMEM_FETCH(size_t, RUSHMEM_CALL(size_t, shmem_size_atomic_fetch, (const size_t *, int))(source, pe)) }
RUSHMEM_ROUTINE ptrdiff_t shmem_ptrdiff_atomic_fetch(const ptrdiff_t *source, int pe)
{ RUSHMEM_FETCH(ptrdiff_t, RUSHMEM_CALL(ptrdiff_t, shmem_ptrdiff_atomic_fetch, (const ptrdiff_t *, int))(source, pe)) }
RUSHMEM_ROUTINE float shmem_float_atomic_fetch(const float *source, int pe)
{ RUSHMEM_FETCH(float, RUSHMEM_CALL(float, shmem_float_atomic_fetch, (const float *, int))(source, pe)) }
RUSHMEM_ROUTINE double shmem_double_atomic_fetch(const double *source, int pe)
{ RUSHMEM_FETCH(double, RUSHMEM_CALL(double, shmem_double_atomic_fetch, (const double *, int))(source, pe)) }
RUSHMEM_ROUTINE int shmem_int_fetch(const int *source, int pe)
{ RUSHMEM_FETCH(int, RUSHMEM_CALL(int, shmem_int_fetch, (const int *, int))(source, pe)) }
RUSHMEM_ROUTINE long shmem_long_fetch(const long *source, int pe)
{ RUSHMEM_FETCH(long, RUSHMEM_CALL(long, shmem_long_fetch, (const long *, int))(source, pe)) }
RUSHMEM_ROUTINE long long shmem_longlong_fetch(const long long *source, int pe)
{ RUSHMEM_FETCH(long long, RUSHMEM_CALL(long long, shmem_longlong_fetch, (const long long *, int))(source, pe)) }
RUSHMEM_ROUTINE float shmem_float_fetch(const float *source, int pe)
{ RUSHMEM_FETCH(float, RUSHMEM_CALL(float, shmem_float_fetch, (const float *, int))(source, pe)) }
RUSHMEM_ROUTINE double shmem_double_fetch(const double *source, int pe)
{ RUSHMEM_FETCH(double, RUSHMEM_CALL(double, shmem_double_fetch, (const double *, int))(source, pe)) }
RUSHMEM_ROUTINE void shmem_int_atomic_set(int *dest, int value, int pe)
{ RUSHMEM_SET(int, RUSHMEM_CALL(void, shmem_int_atomic_set, (int *, int, int))(dest, value, pe)) }
RUSHMEM_ROUTINE void shmem_long_atomic_set(long *dest, long value, int pe)
{ RUSHMEM_SET(long, RUSHMEM_CALL(void, shmem_long_atomic_set, (long *, long, int))(dest, value, pe)) }
RUSHMEM_ROUTINE void shmem_longlong_atomic_set(long long *dest, long long value, int pe)
{ RUSHMEM_SET(long long, RUSHMEM_CALL(void, shmem_longlong_atomic_set, (long long *, long long, int))(dest, value, pe)) }
RUSHMEM_ROUTINE void shmem_uint_atomic_set(unsigned int *dest, unsigned int value, int pe)
{ RUSHMEM_SET(unsigned int, RUSHMEM_CALL(void, shmem_uint_atomic_set, (unsigned int *, unsigned int, int))(dest, value, pe)) }
RUSHMEM_ROUTINE void shmem_ulong_atomic_set(unsigned long *dest, unsigned long value, int pe)
{ RUSHMEM_SET(unsigned long, RUSHMEM_CALL(void, shmem_ulong_atomic_set, (unsigned long *, unsigned long, int))(dest, value, pe)) }
RUSHMEM_ROUTINE void shmem_ulonglong_atomic_set(unsigned long long *dest, unsigned long long value, int pe)
{ RUSHMEM_SET(unsigned long long, RUSHMEM_CALL(void, shmem_ulonglong_atomic_set, (unsigned long long *, unsigned long long, int))(dest, value, pe)) }
RUSHMEM_ROUTINE void shmem_int32_atomic_set(int32_t *dest, int32_t value, int pe)
{ RUSHMEM_SET(int32_t, RUSHMEM_CALL(void, shmem_int32_atomic_set, (int32_t *, int32_t, int))(dest, value, pe)) }
RUSHMEM_ROUTINE void shmem_int64_atomic_set(int64_t *dest, int64_t value, int pe)
{ RUSHMEM_SET(int64_t, RUSHMEM_CALL(void, shmem_int64_atomic_set, (int64_t *, int64_t, int))(dest, value, pe)) }
RUSHMEM_ROUTINE void shmem_uint32_atomic_set(uint32_t *dest, uint32_t value, int pe)
{ RUSHMEM_SET(uint32_t, RUSHMEM_CALL(void, shmem_uint32_atomic_set, (uint32_t *, uint32_t, int))(dest, value, pe)) }
RUSHMEM_ROUTINE void shmem_uint64_atomic_set(uint64_t *dest, uint64_t value, int pe)
{ RUSHMEM_SET(uint64_t, RUSHMEM_CALL(void, shmem_uint64_atomic_set, (uint64_t *, uint64_t, int))(dest, value, pe)) }
RUSHMEM_ROUTINE void shmem_size_atomic_set(size_t *dest, size_t value, int pe)
{ RUSHMEM_SET(size_t, RUSHMEM_CALL(void, shmem_size_atomic_set, (size_t *, size_t, int))(dest, value, pe)) }
RUSHMEM_ROUTINE void shmem_ptrdiff_atomic_set(ptrdiff_t *dest, ptrdiff_t value, int pe)
{ RUSHMEM_SET(ptrdiff_t, RUSHMEM_CALL(void, shmem_ptrdiff_atomic_set, (ptrdiff_t *, ptrdiff_t, int))(dest, value, pe)) }
RUSHMEM_ROUTINE void shmem_float_atomic_set(float *dest, float value, int pe)
{ RUSHMEM_SET(float, RUSHMEM_CALL(void, shmem_float_atomic_set, (float *, float, int))(dest, value, pe)) }
RUSHMEM_ROUTINE void shmem_double_atomic_set(double *dest, double value, int pe)
{ RUSHMEM_SET(double, RUSHMEM_CALL(void, shmem_double_atomic_set, (double *, double, int))(dest, value, pe)) }
RUSHMEM_ROUTINE void shmem_int_set(int *dest, int value, int pe)
{ RUSHMEM_SET(int, RUSHMEM_CALL(void, shmem_int_set, (int *, int, int))(dest, value, pe)) }
RUSHMEM_ROUTINE void shmem_long_set(long *dest, long value, int pe)
{ RUSHMEM_SET(long, RUSHMEM_CALL(void, shmem_long_set, (long *, long, int))(dest, value, pe)) }
RUSHMEM_ROUTINE void shmem_longlong_set(long long *dest, long long value, int pe)
{ RUSHMEM_SET(long long, RUSHMEM_CALL(void, shmem_longlong_set, (long long *, long long, int))(dest, value, pe)) }
RUSHMEM_ROUTINE void shmem_float_set(float *dest, float value, int pe)
{ RUSHMEM_SET(float, RUSHMEM_CALL(void, shmem_float_set, (float *, float, int))(dest, value, pe)) }
RUSHMEM_ROUTINE void shmem_double_set(double *dest, double value, int pe)
{ RUSHMEM_SET(double, RUSHMEM_CALL(void, shmem_double_set, (double *, double, int))(dest, value, pe)) }
RUSHMEM_ROUTINE int shmem_int_atomic_swap(int *dest, int value, int pe)
{ RUSHMEM_SWAP(int, RUSHMEM_CALL(int, shmem_int_atomic_swap, (int *, int, int))(dest, value, pe)) }
RUSHMEM_ROUTINE long shmem_long_atomic_swap(long *dest, long value, int pe)
{ RUSHMEM_SWAP(long, RUSHMEM_CALL(long, shmem_long_atomic_swap, (long *, long, int))(dest, value, pe)) }
RUSHMEM_ROUTINE long long shmem_longlong_atomic_swap(long long *dest, long long value, int pe)
{ RUSHMEM_SWAP(long long, RUSHMEM_CALL(long long, shmem_longlong_atomic_swap, (long long *, long long, int))(dest, value, pe)) }
RUSHMEM_ROUTINE unsigned int shmem_uint_atomic_swap(unsigned int *dest, unsigned int value, int pe)
{ RUSHMEM_SWAP(unsigned int, RUSHMEM_CALL(unsigned int, shmem_uint_atomic_swap, (unsigned int *, unsigned int, int))(dest, value, pe)) }
RUSHMEM_ROUTINE unsigned long shmem_ulong_atomic_swap(unsigned long *dest, unsigned long value, int pe)
{ RUSHMEM_SWAP(unsigned long, RUSHMEM_CALL(unsigned long, shmem_ulong_atomic_swap, (unsigned long *, unsigned long, int))(dest, value, pe)) }
RUSHMEM_ROUTINE unsigned long long shmem_ulonglong_atomic_swap(unsigned long long *dest, unsigned long long value, int pe)
{ RUSHMEM_SWAP(unsigned long long, RUSHMEM_CALL(unsigned long long, shmem_ulonglong_atomic_swap, (unsigned long long *, unsigned long long, int))(dest, value, pe)) }
RUSHMEM_ROUTINE int32_t shmem_int32_atomic_swap(int32_t *dest, int32_t value, int pe)
{ RUSHMEM_SWAP(int32_t, RUSHMEM_CALL(int32_t, shmem_int32_atomic_swap, (int32_t *, int32_t, int))(dest, value, pe)) }
RUSHMEM_ROUTINE int64_t shmem_int64_atomic_swap(int64_t *dest, int64_t value, int pe)
{ RUSHMEM_SWAP(int64_t, RUSHMEM_CALL(int64_t, shmem_int64_atomic_swap, (int64_t *, int64_t, int))(dest, value, pe)) }
RUSHMEM_ROUTINE uint32_t shmem_uint32_atomic_swap(uint32_t *dest, uint32_t value, int pe)
{ RUSHMEM_SWAP(uint32_t, RUSHMEM_CALL(uint32_t, shmem_uint32_atomic_swap, (uint32_t *, uint32_t, int))(dest, value, pe)) }
RUSHMEM_ROUTINE uint64_t shmem_uint64_atomic_swap(uint64_t *dest, uint64_t value, int pe)
{ RUSHMEM_SWAP(uint64_t, RUSHMEM_CALL(uint64_t, shmem_uint64_atomic_swap, (uint64_t *, uint64_t, int))(dest, value, pe)) }
RUSHMEM_ROUTINE size_t shmem_size_atomic_swap(size_t *dest, size_t value, int pe)
{ RUSHMEM_SWAP(size_t, RUSHMEM_CALL(size_t, shmem_size_atomic_swap, (size_t *, size_t, int))(dest, value, pe)) }
RUSHMEM_ROUTINE ptrdiff_t shmem_ptrdiff_atomic_swap(ptrdiff_t *dest, ptrdiff_t value, int pe)
{ RUSHMEM_SWAP(ptrdiff_t, RUSHMEM_CALL(ptrdiff_t, shmem_ptrdiff_atomic_swap, (ptrdiff_t *, ptrdiff_t, int))(dest, value, pe)) }
RUSHMEM_ROUTINE float shmem_float_atomic_swap(float *dest, float value, int pe)
{ RUSHMEM_SWAP(float, RUSHMEM_CALL(float, shmem_float_atomic_swap, (float *, float, int))(dest, value, pe)) }
RUSHMEM_ROUTINE double shmem_double_atomic_swap(double *dest, double value, int pe)
{ RUSHMEM_SWAP(double, RUSHMEM_CALL(double, shmem_double_atomic_swap, (double *, double, int))(dest, value, pe)) }
RUSHMEM_ROUTINE int shmem_int_swap(int *dest, int value, int pe)
{ RUSHMEM_SWAP(int, RUSHMEM_CALL(int, shmem_int_swap, (int *, int, int))(dest, value, pe)) }
RUSHMEM_ROUTINE long shmem_long_swap(long *dest, long value, int pe)
{ RUSHMEM_SWAP(long, RUSHMEM_CALL(long, shmem_long_swap, (long *, long, int))(dest, value, pe)) }
RUSHMEM_ROUTINE long long shmem_longlong_swap(long long *dest, long long value, int pe)
{ RUSHMEM_SWAP(long long, RUSHMEM_CALL(long long, shmem_longlong_swap, (long long *, long long, int))(dest, value, pe)) }
RUSHMEM_ROUTINE float shmem_float_swap(float *dest, float value, int pe)
{ RUSHMEM_SWAP(float, RUSHMEM_CALL(float, shmem_float_swap, (float *, float, int))(dest, value, pe)) }
RUSHMEM_ROUTINE double shmem_double_swap(double *dest, double value, int pe)
{ RUSHMEM_SWAP(double, RUSHMEM_CALL(double, shmem_double_swap, (double *, double, int))(dest, value, pe)) }
RUSHMEM_ROUTINE int shmem_int_atomic_compare_swap(int *dest, int cond, int value, int pe)
{ RUSHMEM_COMPARE_SWAP(int, RUSHMEM_CALL(int, shmem_int_atomic_compare_swap, (int *, int, int, int))(dest, cond, value, pe)) }
RUSHMEM_ROUTINE long shmem_long_atomic_compare_swap(long *dest, long cond, long value, int pe)
{ RUSHMEM_COMPARE_SWAP(long, RUSHMEM_CALL(long, shmem_long_atomic_compare_swap, (long *, long, long, int))(dest, cond, value, pe)) }
RUSHMEM_ROUTINE long long shmem_longlong_atomic_compare_swap(long long *dest, long long cond, long long value, int pe)
{ RUSHMEM_COMPARE_SWAP(long long, RUSHMEM_CALL(long long, shmem_longlong_atomic_compare_swap, (long long *, long long, long long, int))(dest, cond, value, pe)) }
RUSHMEM_ROUTINE unsigned int shmem_uint_atomic_compare_swap(unsigned int *dest, unsigned int cond, unsigned int value, int pe)
{ RUSHMEM_COMPARE_SWAP(unsigned int, RUSHMEM_CALL(unsigned int, shmem_uint_atomic_compare_swap, (unsigned int *, unsigned int, unsigned int, int))(dest, cond, value, pe)) }
RUSHMEM_ROUTINE unsigned long shmem_ulong_atomic_compare_swap(unsigned long *dest, unsigned long cond, unsigned long value, int pe)
{ RUSHMEM_COMPARE_SWAP(unsigned long, RUSHMEM_CALL(unsigned long, shmem_ulong_atomic_compare_swap, (unsigned long *, unsigned long, unsigned long, int))(dest, cond, value, pe)) }
RUSHMEM_ROUTINE unsigned long long shmem_ulonglong_atomic_compare_swap(unsigned long long *dest, unsigned long long cond, unsigned long long value, int pe)
{ RUSHMEM_COMPARE_SWAP(unsigned long long, RUSHMEM_CALL(unsigned long long, shmem_ulonglong_atomic_compare_swap, (unsigned long long *, unsigned long long, unsigned long long, int))(dest, cond, value, pe)) }
RUSHMEM_ROUTINE int32_t shmem_int32_atomic_compare_swap(int32_t *dest, int32_t cond, int32_t value, int pe)
{ RUSHMEM_COMPARE_SWAP(int32_t, RUSHMEM_CALL(int32_t, shmem_int32_atomic_compare_swap, (int32_t *, int32_t, int32_t, int))(dest, cond, value, pe)) }
RUSHMEM_ROUTINE int64_t shmem_int64_atomic_compare_swap(int64_t *dest, int64_t cond, int64_t value, int pe)
{ RUSHMEM_COMPARE_SWAP(int64_t, RUSHMEM_CALL(int64_t, shmem_int64_atomic_compare_swap, (int64_t *, int64_t, int64_t, int))(dest, cond, value, pe)) }
RUSHMEM_ROUTINE uint32_t shmem_uint32_atomic_compare_swap(uint32_t *dest, uint32_t cond, uint32_t value, int pe)
{ RUSHMEM_COMPARE_SWAP(uint32_t, RUSHMEM_CALL(uint32_t, shmem_uint32_atomic_compare_swap, (uint32_t *, uint32_t, uint32_t, int))(dest, cond, value, pe)) }
RUSHMEM_ROUTINE uint64_t shmem_uint64_atomic_compare_swap(uint64_t *dest, uint64_t cond, uint64_t value, int pe)
{ RUSHMEM_COMPARE_SWAP(uint64_t, RUSHMEM_CALL(uint64_t, shmem_uint64_atomic_compare_swap, (uint64_t *, uint64_t, uint64_t, int))(dest, cond, value, pe)) }
RUSHMEM_ROUTINE size_t shmem_size_atomic_compare_swap(size_t *dest, size_t cond, size_t value, int pe)
{ RUSHMEM_COMPARE_SWAP(size_t, RUSHMEM_CALL(size_t, shmem_size_atomic_compare_swap, (size_t *, size_t, size_t, int))(dest, cond, value, pe)) }
RUSHMEM_ROUTINE ptrdiff_t shmem_ptrdiff_atomic_compare_swap(ptrdiff_t *dest, ptrdiff_t cond, ptrdiff_t value, int pe)
{ RUSHMEM_COMPARE_SWAP(ptrdiff_t, RUSHMEM_CALL(ptrdiff_t, shmem_ptrdiff_atomic_compare_swap, (ptrdiff_t *, ptrdiff_t, ptrdiff_t, int))(dest, cond, value, pe)) }
RUSHMEM_ROUTINE int shmem_int_cswap(int *dest, int cond, int value, int pe)
{ RUSHMEM_COMPARE_SWAP(int, RUSHMEM_CALL(int, shmem_int_cswap, (int *, int, int, int))(dest, cond, value, pe)) }
RUSHMEM_ROUTINE long shmem_long_cswap(long *dest, long cond, long value, int pe)
{ RUSHMEM_COMPARE_SWAP(long, RUSHMEM_CALL(long, shmem_long_cswap, (long *, long, long, int))(dest, cond, value, pe)) }
RUSHMEM_ROUTINE long long shmem_longlong_cswap(long long *dest, long long cond, long long value, int pe)
{ RUSHMEM_COMPARE_SWAP(long long, RUSHMEM_CALL(long long, shmem_longlong_cswap, (long long *, long long, long long, int))(dest, cond, value, pe)) }
RUSHMEM_ROUTINE void shmem_int_atomic_inc(int *dest, int pe)
{ RUSHMEM_UPDATE(int, __atomic_fetch_add, 1, RUSHMEM_CALL(void, shmem_int_atomic_inc, (int *, int))(dest, pe)) }
RUSHMEM_ROUTINE void shmem_long_atomic_inc(long *dest, int pe)
{ RUSHMEM_UPDATE(long, __atomic_fetch_add, 1, RUSHMEM_CALL(void, shmem_long_atomic_inc, (long *, int))(dest, pe)) }
RUSHMEM_ROUTINE void shmem_longlong_atomic_inc(long long *dest, int pe)
{ RUSHMEM_UPDATE(long long, __atomic_fetch_add, 1, RUSHMEM_CALL(void, shmem_longlong_atomic_inc, (long long *, int))(dest, pe)) }
RUSHMEM_ROUTINE void shmem_uint_atomic_inc(unsigned int *dest, int pe)
{ RUSHMEM_UPDATE(unsigned int, __atomic_fetch_add, 1, RUSHMEM_CALL(void, shmem_uint_atomic_inc, (unsigned int *, int))(dest, pe)) }
RUSHMEM_ROUTINE void shmem_ulong_atomic_inc(unsigned long *dest, int pe)
{ RUSHMEM_UPDATE(unsigned long, __atomic_fetch_add, 1, RUSHMEM_CALL(void, shmem_ulong_atomic_inc, (unsigned long *, int))(dest, pe)) }
RUSHMEM_ROUTINE void shmem_ulonglong_atomic_inc(unsigned long long *dest, int pe)
{ RUSHMEM_UPDATE(unsigned long long, __atomic_fetch_add, 1, RUSHMEM_CALL(void, shmem_ulonglong_atomic_inc, (unsigned long long *, int))(dest, pe)) }
RUSHMEM_ROUTINE void shmem_int32_atomic_inc(int32_t *dest, int pe)
{ RUSHMEM_UPDATE(int32_t, __atomic_fetch_add, 1, RUSHMEM_CALL(void, shmem_int32_atomic_inc, (int32_t *, int))(dest, pe)) }
RUSHMEM_ROUTINE void shmem_int64_atomic_inc(int64_t *dest, int pe)
{ RUSHMEM_UPDATE(int64_t, __atomic_fetch_add, 1, RUSHMEM_CALL(void, shmem_int64_atomic_inc, (int64_t *, int))(dest, pe)) }
RUSHMEM_ROUTINE void shmem_uint32_atomic_inc(uint32_t *dest, int pe)
{ RUSHMEM_UPDATE(uint32_t, __atomic_fetch_add, 1, RUSHMEM_CALL(void, shmem_uint32_atomic_inc, (uint32_t *, int))(dest, pe)) }
RUSHMEM_ROUTINE void shmem_uint64_atomic_inc(uint64_t *dest, int pe)
{ RUSHMEM_UPDATE(uint64_t, __atomic_fetch_add, 1, RUSHMEM_CALL(void, shmem_uint64_atomic_inc, (uint64_t *, int))(dest, pe)) }
RUSHMEM_ROUTINE void shmem_size_atomic_inc(size_t *dest, int pe)
{ RUSHMEM_UPDATE(size_t, __atomic_fetch_add, 1, RUSHMEM_CALL(void, shmem_size_atomic_inc, (size_t *, int))(dest, pe)) }
RUSHMEM_ROUTINE void shmem_ptrdiff_atomic_inc(ptrdiff_t *dest, int pe)
{ RUSHMEM_UPDATE(ptrdiff_t, __atomic_fetch_add, 1, RUSHMEM_CALL(void, shmem_ptrdiff_atomic_inc, (ptrdiff_t *, int))(dest, pe)) }
RUSHMEM_ROUTINE void shmem_int_inc(int *dest, int pe)
{ RUSHMEM_UPDATE(int, __atomic_fetch_add, 1, RUSHMEM_CALL(void, shmem_int_inc, (int *, int))(dest, pe)) }
RUSHMEM_ROUTINE void shmem_long_inc(long *dest, int pe)
{ RUSHMEM_UPDATE(long, __atomic_fetch_add, 1, RUSHMEM_CALL(void, shmem_long_inc, (long *, int))(dest, pe)) }
RUSHMEM_ROUTINE void shmem_longlong_inc(long long *dest, int pe)
{ RUSHMEM_UPDATE(long long, __atomic_fetch_add, 1, RUSHMEM_CALL(void, shmem_longlong_inc, (long long *, int))(dest, pe)) }
RUSHMEM_ROUTINE int shmem_int_atomic_fetch_inc(int *dest, int pe)
{ RUSHMEM_FETCH_UPDATE(int, __atomic_fetch_add, 1, RUSHMEM_CALL(int, shmem_int_atomic_fetch_inc, (int *, int))(dest, pe)) }
RUSHMEM_ROUTINE long shmem_long_atomic_fetch_inc(long *dest, int pe)
{ RUSHMEM_FETCH_UPDATE(long, __atomic_fetch_add, 1, RUSHMEM_CALL(long, shmem_long_atomic_fetch_inc, (long *, int))(dest, pe)) }
RUSHMEM_ROUTINE long long shmem_longlong_atomic_fetch_inc(long long *dest, int pe)
{ RUSHMEM_FETCH_UPDATE(long long, __atomic_fetch_add, 1, RUSHMEM_CALL(long long, shmem_longlong_atomic_fetch_inc, (long long *, int))(dest, pe)) }
RUSHMEM_ROUTINE unsigned int shmem_uint_atomic_fetch_inc(unsigned int *dest, int pe)
{ RUSHMEM_FETCH_UPDATE(unsigned int, __atomic_fetch_add, 1, RUSHMEM_CALL(unsigned int, shmem_uint_atomic_fetch_inc, (unsigned int *, int))(dest, pe)) }
RUSHMEM_ROUTINE unsigned long shmem_ulong_atomic_fetch_inc(unsigned long *dest, int pe)
{ RUSHMEM_FETCH_UPDATE(unsigned long, __atomic_fetch_add, 1, RUSHMEM_CALL(unsigned long, shmem_ulong_atomic_fetch_inc, (unsigned long *, int))(dest, pe)) }
RUSHMEM_ROUTINE unsigned long long shmem_ulonglong_atomic_fetch_inc(unsigned long long *dest, int pe)
{ RUSHMEM_FETCH_UPDATE(unsigned long long, __atomic_fetch_add, 1, RUSHMEM_CALL(unsigned long long, shmem_ulonglong_atomic_fetch_inc, (unsigned long long *, int))(dest, pe)) }
RUSHMEM_ROUTINE int32_t shmem_int32_atomic_fetch_inc(int32_t *dest, int pe)
{ RUSHMEM_FETCH_UPDATE(int32_t, __atomic_fetch_add, 1, RUSHMEM_CALL(int32_t, shmem_int32_atomic_fetch_inc, (int32_t *, int))(dest, pe)) }
RUSHMEM_ROUTINE int64_t shmem_int64_atomic_fetch_inc(int64_t *dest, int pe)
{ RUSHMEM_FETCH_UPDATE(int64_t, __atomic_fetch_add, 1, RUSHMEM_CALL(int64_t, shmem_int64_atomic_fetch_inc, (int64_t *, int))(dest, pe)) }
RUSHMEM_ROUTINE uint32_t shmem_uint32_atomic_fetch_inc(uint32_t *dest, int pe)
{ RUSHMEM_FETCH_UPDATE(uint32_t, __atomic_fetch_add, 1, RUSHMEM_CALL(uint32_t, shmem_uint32_atomic_fetch_inc, (uint32_t *, int))(dest, pe)) }
RUSHMEM_ROUTINE uint64_t shmem_uint64_atomic_fetch_inc(uint64_t *dest, int pe)
{ RUSHMEM_FETCH_UPDATE(uint64_t, __atomic_fetch_add, 1, RUSHMEM_CALL(uint64_t, shmem_uint64_atomic_fetch_inc, (uint64_t *, int))(dest, pe)) }
RUSHMEM_ROUTINE size_t shmem_size_atomic_fetch_inc(size_t *dest, int pe)
{ RUSHMEM_FETCH_UPDATE(size_t, __atomic_fetch_add, 1, RUSHMEM_CALL(size_t, shmem_size_atomic_fetch_inc, (size_t *, int))(dest, pe)) }
RUSHMEM_ROUTINE ptrdiff_t shmem_ptrdiff_atomic_fetch_inc(ptrdiff_t *dest, int pe)
{ RUSHMEM_FETCH_UPDATE(ptrdiff_t, __atomic_fetch_add, 1, RUSHMEM_CALL(ptrdiff_t, shmem_ptrdiff_atomic_fetch_inc, (ptrdiff_t *, int))(dest, pe)) }
RUSHMEM_ROUTINE int shmem_int_finc(int *dest, int pe)
{ RUSHMEM_FETCH_UPDATE(int, __atomic_fetch_add, 1, RUSHMEM_CALL(int, shmem_int_finc, (int *, int))(dest, pe)) }
RUSHMEM_ROUTINE long shmem_long_finc(long *dest, int pe)
{ RUSHMEM_FETCH_UPDATE(long, __atomic_fetch_add, 1, RUSHMEM_CALL(long, shmem_long_finc, (long *, int))(dest, pe)) }
RUSHMEM_ROUTINE long long shmem_longlong_finc(long long *dest, int pe)
{ RUSHMEM_FETCH_UPDATE(long long, __atomic_fetch_add, 1, RUSHMEM_CALL(long long, shmem_longlong_finc, (long long *, int))(dest, pe)) }
RUSHMEM_ROUTINE void shmem_int_atomic_add(int *dest, int value, int pe)
{ RUSHMEM_UPDATE(int, __atomic_fetch_add, value, RUSHMEM_CALL(void, shmem_int_atomic_add, (int *, int, int))(dest, value, pe)) }
RUSHMEM_ROUTINE void shmem_long_atomic_add(long *dest, long value, int pe)
{ RUSHMEM_UPDATE(long, __atomic_fetch_add, value, RUSHMEM_CALL(void, shmem_long_atomic_add, (long *, long, int))(dest, value, pe)) }
RUSHMEM_ROUTINE void shmem_longlong_atomic_add(long long *dest, long long value, int pe)
{ RUSHMEM_UPDATE(long long, __atomic_fetch_add, value, RUSHMEM_CALL(void, shmem_longlong_atomic_add, (long long *, long long, int))(dest, value, pe)) }
RUSHMEM_ROUTINE void shmem_uint_atomic_add(unsigned int *dest, unsigned int value, int pe)
{ RUSHMEM_UPDATE(unsigned int, __atomic_fetch_add, value, RUSHMEM_CALL(void, shmem_uint_atomic_add, (unsigned int *, unsigned int, int))(dest, value, pe)) }
RUSHMEM_ROUTINE void shmem_ulong_atomic_add(unsigned long *dest, unsigned long value, int pe)
{ RUSHMEM_UPDATE(unsigned long, __atomic_fetch_add, value, RUSHMEM_CALL(void, shmem_ulong_atomic_add, (unsigned long *, unsigned long, int))(dest, value, pe)) }
RUSHMEM_ROUTINE void shmem_ulonglong_atomic_add(unsigned long long *dest, unsigned long long value, int pe)
{ RUSHMEM_UPDATE(unsigned long long, __atomic_fetch_add, value, RUSHMEM_CALL(void, shmem_ulonglong_atomic_add, (unsigned long long *, unsigned long long, int))(dest, value, pe)) }
RUSHMEM_ROUTINE void shmem_int32_atomic_add(int32_t *dest, int32_t value, int pe)
{ RUSHMEM_UPDATE(int32_t, __atomic_fetch_add, value, RUSHMEM_CALL(void, shmem_int32_atomic_add, (int32_t *, int32_t, int))(dest, value, pe)) }
RUSHMEM_ROUTINE void shmem_int64_atomic_add(int64_t *dest, int64_t value, int pe)
{ RUSHMEM_UPDATE(int64_t, __atomic_fetch_add, value, RUSHMEM_CALL(void, shmem_int64_atomic_add, (int64_t *, int64_t, int))(dest, value, pe)) }
RUSHMEM_ROUTINE void shmem_uint32_atomic_add(uint32_t *dest, uint32_t value, int pe)
{ RUSHMEM_UPDATE(uint32_t, __atomic_fetch_add, value, RUSHMEM_CALL(void, shmem_uint32_atomic_add, (uint32_t *, uint32_t, int))(dest, value, pe)) }
RUSHMEM_ROUTINE void shmem_uint64_atomic_add(uint64_t *dest, uint64_t value, int pe)
{ RUSHMEM_UPDATE(uint64_t, __atomic_fetch_add, value, RUSHMEM_CALL(void, shmem_uint64_atomic_add, (uint64_t *, uint64_t, int))(dest, value, pe)) }
RUSHMEM_ROUTINE void shmem_size_atomic_add(size_t *dest, size_t value, int pe)
{ RUSHMEM_UPDATE(size_t, __atomic_fetch_add, value, RUSHMEM_CALL(void, shmem_size_atomic_add, (size_t *, size_t, int))(dest, value, pe)) }
RUSHMEM_ROUTINE void shmem_ptrdiff_atomic_add(ptrdiff_t *dest, ptrdiff_t value, int pe)
{ RUSHMEM_UPDATE(ptrdiff_t, __atomic_fetch_add, value, RUSHMEM_CALL(void, shmem_ptrdiff_atomic_add, (ptrdiff_t *, ptrdiff_t, int))(dest, value, pe)) }
RUSHMEM_ROUTINE void shmem_int_add(int *dest, int value, int pe)
{ RUSHMEM_UPDATE(int, __atomic_fetch_add, value, RUSHMEM_CALL(void, shmem_int_add, (int *, int, int))(dest, value, pe)) }
RUSHMEM_ROUTINE void shmem_long_add(long *dest, long value, int pe)
{ RUSHMEM_UPDATE(long, __atomic_fetch_add, value, RUSHMEM_CALL(void, shmem_long_add, (long *, long, int))(dest, value, pe)) }
RUSHMEM_ROUTINE void shmem_longlong_add(long long *dest, long long value, int pe)
{ RUSHMEM_UPDATE(long long, __atomic_fetch_add, value, RUSHMEM_CALL(void, shmem_longlong_add, (long long *, long long, int))(dest, value, pe)) }
RUSHMEM_ROUTINE int shmem_int_atomic_fetch_add(int *dest, int value, int pe)
{ RUSHMEM_FETCH_UPDATE(int, __atomic_fetch_add, value, RUSHMEM_CALL(int, shmem_int_atomic_fetch_add, (int *, int, int))(dest, value, pe)) }
RUSHMEM_ROUTINE long shmem_long_atomic_fetch_add(long *dest, long value, int pe)
{ RUSHMEM_FETCH_UPDATE(long, __atomic_fetch_add, value, RUSHMEM_CALL(long, shmem_long_atomic_fetch_add, (long *, long, int))(dest, value, pe)) }
RUSHMEM_ROUTINE long long shmem_longlong_atomic_fetch_add(long long *dest, long long value, int pe)
{ RUSHMEM_FETCH_UPDATE(long long, __atomic_fetch_add, value, RUSHMEM_CALL(long long, shmem_longlong_atomic_fetch_add, (long long *, long long, int))(dest, value, pe)) }
RUSHMEM_ROUTINE unsigned int shmem_uint_atomic_fetch_add(unsigned int *dest, unsigned int value, int pe)
{ RUSHMEM_FETCH_UPDATE(unsigned int, __atomic_fetch_add, value, RUSHMEM_CALL(unsigned int, shmem_uint_atomic_fetch_add, (unsigned int *, unsigned int, int))(dest, value, pe)) }
RUSHMEM_ROUTINE unsigned long shmem_ulong_atomic_fetch_add(unsigned long *dest, unsigned long value, int pe)
{ RUSHMEM_FETCH_UPDATE(unsigned long, __atomic_fetch_add, value, RUSHMEM_CALL(unsigned long, shmem_ulong_atomic_fetch_add, (unsigned long *, unsigned long, int))(dest, value, pe)) }
RUSHMEM_ROUTINE unsigned long long shmem_ulonglong_atomic_fetch_add(unsigned long long *dest, unsigned long long value, int pe)
{ RUSHMEM_FETCH_UPDATE(unsigned long long, __atomic_fetch_add, value, RUSHMEM_CALL(unsigned long long, shmem_ulonglong_atomic_fetch_add, (unsigned long long *, unsigned long long, int))(dest, value, pe)) }
RUSHMEM_ROUTINE int32_t shmem_int32_atomic_fetch_add(int32_t *dest, int32_t value, int pe)
{ RUSHMEM_FETCH_UPDATE(int32_t, __atomic_fetch_add, value, RUSHMEM_CALL(int32_t, shmem_int32_atomic_fetch_add, (int32_t *, int32_t, int))(dest, value, pe)) }
RUSHMEM_ROUTINE int64_t shmem_int64_atomic_fetch_add(int64_t *dest, int64_t value, int pe)
{ RUSHMEM_FETCH_UPDATE(int64_t, __atomic_fetch_add, value, RUSHMEM_CALL(int64_t, shmem_int64_atomic_fetch_add, (int64_t *, int64_t, int))(dest, value, pe)) }
RUSHMEM_ROUTINE uint32_t shmem_uint32_atomic_fetch_add(uint32_t *dest, uint32_t value, int pe)
{ RUSHMEM_FETCH_UPDATE(uint32_t, __atomic_fetch_add, value, RUSHMEM_CALL(uint32_t, shmem_uint32_atomic_fetch_add, (uint32_t *, uint32_t, int))(dest, value, pe)) }
RUSHMEM_ROUTINE uint64_t shmem_uint64_atomic_fetch_add(uint64_t *dest, uint64_t value, int pe)
{ RUSHMEM_FETCH_UPDATE(uint64_t, __atomic_fetch_add, value, RUSHMEM_CALL(uint64_t, shmem_uint64_atomic_fetch_add, (uint64_t *, uint64_t, int))(dest, value, pe)) }
RUSHMEM_ROUTINE size_t shmem_size_atomic_fetch_add(size_t *dest, size_t value, int pe)
{ RUSHMEM_FETCH_UPDATE(size_t, __atomic_fetch_add, value, RUSHMEM_CALL(size_t, shmem_size_atomic_fetch_add, (size_t *, size_t, int))(dest, value, pe)) }
RUSHMEM_ROUTINE ptrdiff_t shmem_ptrdiff_atomic_fetch_add(ptrdiff_t *dest, ptrdiff_t value, int pe)
{ RUSHMEM_FETCH_UPDATE(ptrdiff_t, __atomic_fetch_add, value, RUSHMEM_CALL(ptrdiff_t, shmem_ptrdiff_atomic_fetch_add, (ptrdiff_t *, ptrdiff_t, int))(dest, value, pe)) }
RUSHMEM_ROUTINE int shmem_int_fadd(int *dest, int value, int pe)
{ RUSHMEM_FETCH_UPDATE(int, __atomic_fetch_add, value, RUSHMEM_CALL(int, shmem_int_fadd, (int *, int, int))(dest, value, pe)) }
RUSHMEM_ROUTINE long shmem_long_fadd(long *dest, long value, int pe)
{ RUSHMEM_FETCH_UPDATE(long, __atomic_fetch_add, value, RUSHMEM_CALL(long, shmem_long_fadd, (long *, long, int))(dest, value, pe)) }
RUSHMEM_ROUTINE long long shmem_longlong_fadd(long long *dest, long long value, int pe)
{ RUSHMEM_FETCH_UPDATE(long long, __atomic_fetch_add, value, RUSHMEM_CALL(long long, shmem_longlong_fadd, (long long *, long long, int))(dest, value, pe)) }
RUSHMEM_ROUTINE void shmem_uint_atomic_and(unsigned int *dest, unsigned int value, int pe)
{ RUSHMEM_UPDATE(unsigned int, __atomic_fetch_and, value, RUSHMEM_CALL(void, shmem_uint_atomic_and, (unsigned int *, unsigned int, int))(dest, value, pe)) }
RUSHMEM_ROUTINE void shmem_ulong_atomic_and(unsigned long *dest, unsigned long value, int pe)
{ RUSHMEM_UPDATE(unsigned long, __atomic_fetch_and, value, RUSHMEM_CALL(void, shmem_ulong_atomic_and, (unsigned long *, unsigned long, int))(dest, value, pe)) }
RUSHMEM_ROUTINE void shmem_ulonglong_atomic_and(unsigned long long *dest, unsigned long long value, int pe)
{ RUSHMEM_UPDATE(unsigned long long, __atomic_fetch_and, value, RUSHMEM_CALL(void, shmem_ulonglong_atomic_and, (unsigned long long *, unsigned long long, int))(dest, value, pe)) }
RUSHMEM_ROUTINE void shmem_int32_atomic_and(int32_t *dest, int32_t value, int pe)
{ RUSHMEM_UPDATE(int32_t, __atomic_fetch_and, value, RUSHMEM_CALL(void, shmem_int32_atomic_and, (int32_t *, int32_t, int))(dest, value, pe)) }
RUSHMEM_ROUTINE void shmem_int64_atomic_and(int64_t *dest, int64_t value, int pe)
{ RUSHMEM_UPDATE(int64_t, __atomic_fetch_and, value, RUSHMEM_CALL(void, shmem_int64_atomic_and, (int64_t *, int64_t, int))(dest, value, pe)) }
RUSHMEM_ROUTINE void shmem_uint32_atomic_and(uint32_t *dest, uint32_t value, int pe)
{ RUSHMEM_UPDATE(uint32_t, __atomic_fetch_and, value, RUSHMEM_CALL(void, shmem_uint32_atomic_and, (uint32_t *, uint32_t, int))(dest, value, pe)) }
RUSHMEM_ROUTINE void shmem_uint64_atomic_and(uint64_t *dest, uint64_t value, int pe)
{ RUSHMEM_UPDATE(uint64_t, __atomic_fetch_and, value, RUSHMEM_CALL(void, shmem_uint64_atomic_and, (uint64_t *, uint64_t, int))(dest, value, pe)) }
RUSHMEM_ROUTINE unsigned int shmem_uint_atomic_fetch_and(unsigned int *dest, unsigned int value, int pe)
{ RUSHMEM_FETCH_UPDATE(unsigned int, __atomic_fetch_and, value, RUSHMEM_CALL(unsigned int, shmem_uint_atomic_fetch_and, (unsigned int *, unsigned int, int))(dest, value, pe)) }
RUSHMEM_ROUTINE unsigned long shmem_ulong_atomic_fetch_and(unsigned long *dest, unsigned long value, int pe)
{ RUSHMEM_FETCH_UPDATE(unsigned long, __atomic_fetch_and, value, RUSHMEM_CALL(unsigned long, shmem_ulong_atomic_fetch_and, (unsigned long *, unsigned long, int))(dest, value, pe)) }
RUSHMEM_ROUTINE unsigned long long shmem_ulonglong_atomic_fetch_and(unsigned long long *dest, unsigned long long value, int pe)
{ RUSHMEM_FETCH_UPDATE(unsigned long long, __atomic_fetch_and, value, RUSHMEM_CALL(unsigned long long, shmem_ulonglong_atomic_fetch_and, (unsigned long long *, unsigned long long, int))(dest, value, pe)) }
RUSHMEM_ROUTINE int32_t shmem_int32_atomic_fetch_and(int32_t *dest, int32_t value, int pe)
{ RUSHMEM_FETCH_UPDATE(int32_t, __atomic_fetch_and, value, RUSHMEM_CALL(int32_t, shmem_int32_atomic_fetch_and, (int32_t *, int32_t, int))(dest, value, pe)) }
RUSHMEM_ROUTINE int64_t shmem_int64_atomic_fetch_and(int64_t *dest, int64_t value, int pe)
{ RUSHMEM_FETCH_UPDATE(int64_t, __atomic_fetch_and, value, RUSHMEM_CALL(int64_t, shmem_int64_atomic_fetch_and, (int64_t *, int64_t, int))(dest, value, pe)) }
RUSHMEM_ROUTINE uint32_t shmem_uint32_atomic_fetch_and(uint32_t *dest, uint32_t value, int pe)
{ RUSHMEM_FETCH_UPDATE(uint32_t, __atomic_fetch_and, value, RUSHMEM_CALL(uint32_t, shmem_uint32_atomic_fetch_and, (uint32_t *, uint32_t, int))(dest, value, pe)) }
RUSHMEM_ROUTINE uint64_t shmem_uint64_atomic_fetch_and(uint64_t *dest, uint64_t value, int pe)
{ RUSHMEM_FETCH_UPDATE(uint64_t, __atomic_fetch_and, value, RUSHMEM_CALL(uint64_t, shmem_uint64_atomic_fetch_and, (uint64_t *, uint64_t, int))(dest, value, pe)) }
RUSHMEM_ROUTINE void shmem_uint_atomic_or(unsigned int *dest, unsigned int value, int pe)
{ RUSHMEM_UPDATE(unsigned int, __atomic_fetch_or, value, RUSHMEM_CALL(void, shmem_uint_atomic_or, (unsigned int *, unsigned int, int))(dest, value, pe)) }
RUSHMEM_ROUTINE void shmem_ulong_atomic_or(unsigned long *dest, unsigned long value, int pe)
{ RUSHMEM_UPDATE(unsigned long, __atomic_fetch_or, value, RUSHMEM_CALL(void, shmem_ulong_atomic_or, (unsigned long *, unsigned long, int))(dest, value, pe)) }
RUSHMEM_ROUTINE void shmem_ulonglong_atomic_or(unsigned long long *dest, unsigned long long value, int pe)
{ RUSHMEM_UPDATE(unsigned long long, __atomic_fetch_or, value, RUSHMEM_CALL(void, shmem_ulonglong_atomic_or, (unsigned long long *, unsigned long long, int))(dest, value, pe)) }
RUSHMEM_ROUTINE void shmem_int32_atomic_or(int32_t *dest, int32_t value, int pe)
{ RUSHMEM_UPDATE(int32_t, __atomic_fetch_or, value, RUSHMEM_CALL(void, shmem_int32_atomic_or, (int32_t *, int32_t, int))(dest, value, pe)) }
RUSHMEM_ROUTINE void shmem_int64_atomic_or(int64_t *dest, int64_t value, int pe)
{ RUSHMEM_UPDATE(int64_t, __atomic_fetch_or, value, RUSHMEM_CALL(void, shmem_int64_atomic_or, (int64_t *, int64_t, int))(dest, value, pe)) }
RUSHMEM_ROUTINE void shmem_uint32_atomic_or(uint32_t *dest, uint32_t value, int pe)
{ RUSHMEM_UPDATE(uint32_t, __atomic_fetch_or, value, RUSHMEM_CALL(void, shmem_uint32_atomic_or, (uint32_t *, uint32_t, int))(dest, value, pe)) }
RUSHMEM_ROUTINE void shmem_uint64_atomic_or(uint64_t *dest, uint64_t value, int pe)
{ RUSHMEM_UPDATE(uint64_t, __atomic_fetch_or, value, RUSHMEM_CALL(void, shmem_uint64_atomic_or, (uint64_t *, uint64_t, int))(dest, value, pe)) }
RUSHMEM_ROUTINE unsigned int shmem_uint_atomic_fetch_or(unsigned int *dest, unsigned int value, int pe)
{ RUSHMEM_FETCH_UPDATE(unsigned int, __atomic_fetch_or, value, RUSHMEM_CALL(unsigned int, shmem_uint_atomic_fetch_or, (unsigned int *, unsigned int, int))(dest, value, pe)) }
RUSHMEM_ROUTINE unsigned long shmem_ulong_atomic_fetch_or(unsigned long *dest, unsigned long value, int pe)
{ RUSHMEM_FETCH_UPDATE(unsigned long, __atomic_fetch_or, value, RUSHMEM_CALL(unsigned long, shmem_ulong_atomic_fetch_or, (unsigned long *, unsigned long, int))(dest, value, pe)) }
RUSHMEM_ROUTINE unsigned long long shmem_ulonglong_atomic_fetch_or(unsigned long long *dest, unsigned long long value, int pe)
{ RUSHMEM_FETCH_UPDATE(unsigned long long, __atomic_fetch_or, value, RUSHMEM_CALL(unsigned long long, shmem_ulonglong_atomic_fetch_or, (unsigned long long *, unsigned long long, int))(dest, value, pe)) }
RUSHMEM_ROUTINE int32_t shmem_int32_atomic_fetch_or(int32_t *dest, int32_t value, int pe)
{ RUSHMEM_FETCH_UPDATE(int32_t, __atomic_fetch_or, value, RUSHMEM_CALL(int32_t, shmem_int32_atomic_fetch_or, (int32_t *, int32_t, int))(dest, value, pe)) }
RUSHMEM_ROUTINE int64_t shmem_int64_atomic_fetch_or(int64_t *dest, int64_t value, int pe)
{ RUSHMEM_FETCH_UPDATE(int64_t, __atomic_fetch_or, value, RUSHMEM_CALL(int64_t, shmem_int64_atomic_fetch_or, (int64_t *, int64_t, int))(dest, value, pe)) }
RUSHMEM_ROUTINE uint32_t shmem_uint32_atomic_fetch_or(uint32_t *dest, uint32_t value, int pe)
{ RUSHMEM_FETCH_UPDATE(uint32_t, __atomic_fetch_or, value, RUSHMEM_CALL(uint32_t, shmem_uint32_atomic_fetch_or, (uint32_t *, uint32_t, int))(dest, value, pe)) }
RUSHMEM_ROUTINE uint64_t shmem_uint64_atomic_fetch_or(uint64_t *dest, uint64_t value, int pe)
{ RUSHMEM_FETCH_UPDATE(uint64_t, __atomic_fetch_or, value, RUSHMEM_CALL(uint64_t, shmem_uint64_atomic_fetch_or, (uint64_t *, uint64_t, int))(dest, value, pe)) }
RUSHMEM_ROUTINE void shmem_uint_atomic_xor(unsigned int *dest, unsigned int value, int pe)
{ RUSHMEM_UPDATE(unsigned int, __atomic_fetch_xor, value, RUSHMEM_CALL(void, shmem_uint_atomic_xor, (unsigned int *, unsigned int, int))(dest, value, pe)) }
RUSHMEM_ROUTINE void shmem_ulong_atomic_xor(unsigned long *dest, unsigned long value, int pe)
{ RUSHMEM_UPDATE(unsigned long, __atomic_fetch_xor, value, RUSHMEM_CALL(void, shmem_ulong_atomic_xor, (unsigned long *, unsigned long, int))(dest, value, pe)) }
RUSHMEM_ROUTINE void shmem_ulonglong_atomic_xor(unsigned long long *dest, unsigned long long value, int pe)
{ RUSHMEM_UPDATE(unsigned long long, __atomic_fetch_xor, value, RUSHMEM_CALL(void, shmem_ulonglong_atomic_xor, (unsigned long long *, unsigned long long, int))(dest, value, pe)) }
RUSHMEM_ROUTINE void shmem_int32_atomic_xor(int32_t *dest, int32_t value, int pe)
{ RUSHMEM_UPDATE(int32_t, __atomic_fetch_xor, value, RUSHMEM_CALL(void, shmem_int32_atomic_xor, (int32_t *, int32_t, int))(dest, value, pe)) }
RUSHMEM_ROUTINE void shmem_int64_atomic_xor(int64_t *dest, int64_t value, int pe)
{ RUSHMEM_UPDATE(int64_t, __atomic_fetch_xor, value, RUSHMEM_CALL(void, shmem_int64_atomic_xor, (int64_t *, int64_t, int))(dest, value, pe)) }
RUSHMEM_ROUTINE void shmem_uint32_atomic_xor(uint32_t *dest, uint32_t value, int pe)
{ RUSHMEM_UPDATE(uint32_t, __atomic_fetch_xor, value, RUSHMEM_CALL(void, shmem_uint32_atomic_xor, (uint32_t *, uint32_t, int))(dest, value, pe)) }
RUSHMEM_ROUTINE void shmem_uint64_atomic_xor(uint64_t *dest, uint64_t value, int pe)
{ RUSHMEM_UPDATE(uint64_t, __atomic_fetch_xor, value, RUSHMEM_CALL(void, shmem_uint64_atomic_xor, (uint64_t *, uint64_t, int))(dest, value, pe)) }
RUSHMEM_ROUTINE unsigned int shmem_uint_atomic_fetch_xor(unsigned int *dest, unsigned int value, int pe)
{ RUSHMEM_FETCH_UPDATE(unsigned int, __atomic_fetch_xor, value, RUSHMEM_CALL(unsigned int, shmem_uint_atomic_fetch_xor, (unsigned int *, unsigned int, int))(dest, value, pe)) }
RUSHMEM_ROUTINE unsigned long shmem_ulong_atomic_fetch_xor(unsigned long *dest, unsigned long value, int pe)
{ RUSHMEM_FETCH_UPDATE(unsigned long, __atomic_fetch_xor, value, RUSHMEM_CALL(unsigned long, shmem_ulong_atomic_fetch_xor, (unsigned long *, unsigned long, int))(dest, value, pe)) }
RUSHMEM_ROUTINE unsigned long long shmem_ulonglong_atomic_fetch_xor(unsigned long long *dest, unsigned long long value, int pe)
{ RUSHMEM_FETCH_UPDATE(unsigned long long, __atomic_fetch_xor, value, RUSHMEM_CALL(unsigned long long, shmem_ulonglong_atomic_fetch_xor, (unsigned long long *, unsigned long long, int))(dest, value, pe)) }
RUSHMEM_ROUTINE int32_t shmem_int32_atomic_fetch_xor(int32_t *dest, int32_t value, int pe)
{ RUSHMEM_FETCH_UPDATE(int32_t, __atomic_fetch_xor, value, RUSHMEM_CALL(int32_t, shmem_int32_atomic_fetch_xor, (int32_t *, int32_t, int))(dest, value, pe)) }
RUSHMEM_ROUTINE int64_t shmem_int64_atomic_fetch_xor(int64_t *dest, int64_t value, int pe)
{ RUSHMEM_FETCH_UPDATE(int64_t, __atomic_fetch_xor, value, RUSHMEM_CALL(int64_t, shmem_int64_atomic_fetch_xor, (int64_t *, int64_t, int))(dest, value, pe)) }
RUSHMEM_ROUTINE uint32_t shmem_uint32_atomic_fetch_xor(uint32_t *dest, uint32_t value, int pe)
{ RUSHMEM_FETCH_UPDATE(uint32_t, __atomic_fetch_xor, value, RUSHMEM_CALL(uint32_t, shmem_uint32_atomic_fetch_xor, (uint32_t *, uint32_t, int))(dest, value, pe)) }
RUSHMEM_ROUTINE uint64_t shmem_uint64_atomic_fetch_xor(uint64_t *dest, uint64_t value, int pe)
{ RUSHMEM_FETCH_UPDATE(uint64_t, __atomic_fetch_xor, value, RUSHMEM_CALL(uint64_t, shmem_uint64_atomic_fetch_xor, (uint64_t *, uint64_t, int))(dest, value, pe)) }
RUSHMEM_ROUTINE void shmem_int_wait_until(RUSHMEM_FLAG32(int) rushmem_flag, int cmp, int cmp_value)
{ int *ivar = RUSHMEM_FLAG_ADDRESS(int, rushmem_flag); RUSHMEM_WAIT(int, RUSHMEM_CALL(void, shmem_int_wait_until, (int *, int, int))(ivar, cmp, cmp_value)) }
RUSHMEM_ROUTINE void shmem_long_wait_until(RUSHMEM_FLAG64(long) rushmem_flag, int cmp, long cmp_value)
{ long *ivar = RUSHMEM_FLAG_ADDRESS(long, rushmem_flag); RUSHMEM_WAIT(long, RUSHMEM_CALL(void, shmem_long_wait_until, (long *, int, long))(ivar, cmp, cmp_value)) }
RUSHMEM_ROUTINE void shmem_longlong_wait_until(RUSHMEM_FLAG64(long long) rushmem_flag, int cmp, long long cmp_value)
{ long long *ivar = RUSHMEM_FLAG_ADDRESS(long long, rushmem_flag); RUSHMEM_WAIT(long long, RUSHMEM_CALL(void, shmem_longlong_wait_until, (long long *, int, long long))(ivar, cmp, cmp_value)) }
RUSHMEM_ROUTINE void shmem_uint_wait_until(RUSHMEM_FLAG32(unsigned int) rushmem_flag, int cmp, unsigned int cmp_value)
{ unsigned int *ivar = RUSHMEM_FLAG_ADDRESS(unsigned int, rushmem_flag); RUSHMEM_WAIT(unsigned int, RUSHMEM_CALL(void, shmem_uint_wait_until, (unsigned int *, int, unsigned int))(ivar, cmp, cmp_value)) }
RUSHMEM_ROUTINE void shmem_ulong_wait_until(RUSHMEM_FLAG64(unsigned long) rushmem_flag, int cmp, unsigned long cmp_value)
{ unsigned long *ivar = RUSHMEM_FLAG_ADDRESS(unsigned long, rushmem_flag); RUSHMEM_WAIT(unsigned long, RUSHMEM_CALL(void, shmem_ulong_wait_until, (unsigned long *, int, unsigned long))(ivar, cmp, cmp_value)) }
RUSHMEM_ROUTINE void shmem_ulonglong_wait_until(RUSHMEM_FLAG64(unsigned long long) rushmem_flag, int cmp, unsigned long long cmp_value)
{ unsigned long long *ivar = RUSHMEM_FLAG_ADDRESS(unsigned long long, rushmem_flag); RUSHMEM_WAIT(unsigned long long, RUSHMEM_CALL(void, shmem_ulonglong_wait_until, (unsigned long long *, int, unsigned long long))(ivar, cmp, cmp_value)) }
RUSHMEM_ROUTINE void shmem_int32_wait_until(RUSHMEM_FLAG32(int32_t) rushmem_flag, int cmp, int32_t cmp_value)
{ int32_t *ivar = RUSHMEM_FLAG_ADDRESS(int32_t, rushmem_flag); RUSHMEM_WAIT(int32_t, RUSHMEM_CALL(void, shmem_int32_wait_until, (int32_t *, int, int32_t))(ivar, cmp, cmp_value)) }
RUSHMEM_ROUTINE void shmem_int64_wait_until(RUSHMEM_FLAG64(int64_t) rushmem_flag, int cmp, int64_t cmp_value)
{ int64_t *ivar = RUSHMEM_FLAG_ADDRESS(int64_t, rushmem_flag); RUSHMEM_WAIT(int64_t, RUSHMEM_CALL(void, shmem_int64_wait_until, (int64_t *, int, int64_t))(ivar, cmp, cmp_value)) }
RUSHMEM_ROUTINE void shmem_uint32_wait_until(RUSHMEM_FLAG32(uint32_t) rushmem_flag, int cmp, uint32_t cmp_value)
{ uint32_t *ivar = RUSHMEM_FLAG_ADDRESS(uint32_t, rushmem_flag); RUSHMEM_WAIT(uint32_t, RUSHMEM_CALL(void, shmem_uint32_wait_until, (uint32_t *, int, uint32_t))(ivar, cmp, cmp_value)) }
RUSHMEM_ROUTINE void shmem_uint64_wait_until(RUSHMEM_FLAG64(uint64_t) rushmem_flag, int cmp, uint64_t cmp_value)
{ uint64_t *ivar = RUSHMEM_FLAG_ADDRESS(uint64_t, rushmem_flag); RUSHMEM_WAIT(uint64_t, RUSHMEM_CALL(void, shmem_uint64_wait_until, (uint64_t *, int, uint64_t))(ivar, cmp, cmp_value)) }
RUSHMEM_ROUTINE void shmem_size_wait_until(RUSHMEM_FLAG64(size_t) rushmem_flag, int cmp, size_t cmp_value)
{ size_t *ivar = RUSHMEM_FLAG_ADDRESS(size_t, rushmem_flag); RUSHMEM_WAIT(size_t, RUSHMEM_CALL(void, shmem_size_wait_until, (size_t *, int, size_t))(ivar, cmp, cmp_value)) }
RUSHMEM_ROUTINE void shmem_ptrdiff_wait_until(RUSHMEM_FLAG64(ptrdiff_t) rushmem_flag, int cmp, ptrdiff_t cmp_value)
{ ptrdiff_t *ivar = RUSHMEM_FLAG_ADDRESS(ptrdiff_t, rushmem_flag); RUSHMEM_WAIT(ptrdiff_t, RUSHMEM_CALL(void, shmem_ptrdiff_wait_until, (ptrdiff_t *, int, ptrdiff_t))(ivar, cmp, cmp_value)) }
RUSHMEM_ROUTINE void shmem_short_wait_until(RUSHMEM_FLAG16(short) rushmem_flag, int cmp, short cmp_value)
{ short *ivar = RUSHMEM_FLAG_ADDRESS(short, rushmem_flag); RUSHMEM_WAIT(short, RUSHMEM_CALL(void, shmem_short_wait_until, (short *, int, short))(ivar, cmp, cmp_value)) }
RUSHMEM_ROUTINE void shmem_ushort_wait_until(RUSHMEM_FLAG16(unsigned short) rushmem_flag, int cmp, unsigned short cmp_value)
{ unsigned short *ivar = RUSHMEM_FLAG_ADDRESS(unsigned short, rushmem_flag); RUSHMEM_WAIT(unsigned short, RUSHMEM_CALL(void, shmem_ushort_wait_until, (unsigned short *, int, unsigned short))(ivar, cmp, cmp_value)) }
RUSHMEM_ROUTINE int shmem_int_test(RUSHMEM_FLAG32(int) rushmem_flag, int cmp, int cmp_value)
{ int *ivar = RUSHMEM_FLAG_ADDRESS(int, rushmem_flag); RUSHMEM_TEST(int, RUSHMEM_CALL(int, shmem_int_test, (int *, int, int))(ivar, cmp, cmp_value)) }
RUSHMEM_ROUTINE int shmem_long_test(RUSHMEM_FLAG64(long) rushmem_flag, int cmp, long cmp_value)
{ long *ivar = RUSHMEM_FLAG_ADDRESS(long, rushmem_flag); RUSHMEM_TEST(long, RUSHMEM_CALL(int, shmem_long_test, (long *, int, long))(ivar, cmp, cmp_value)) }
RUSHMEM_ROUTINE int shmem_longlong_test(RUSHMEM_FLAG64(long long) rushmem_flag, int cmp, long long cmp_value)
{ long long *ivar = RUSHMEM_FLAG_ADDRESS(long long, rushmem_flag); RUSHMEM_TEST(long long, RUSHMEM_CALL(int, shmem_longlong_test, (long long *, int, long long))(ivar, cmp, cmp_value)) }
RUSHMEM_ROUTINE int shmem_uint_test(RUSHMEM_FLAG32(unsigned int) rushmem_flag, int cmp, unsigned int cmp_value)
{ unsigned int *ivar = RUSHMEM_FLAG_ADDRESS(unsigned int, rushmem_flag); RUSHMEM_TEST(unsigned int, RUSHMEM_CALL(int, shmem_uint_test, (unsigned int *, int, unsigned int))(ivar, cmp, cmp_value)) }
RUSHMEM_ROUTINE int shmem_ulong_test(RUSHMEM_FLAG64(unsigned long) rushmem_flag, int cmp, unsigned long cmp_value)
{ unsigned long *ivar = RUSHMEM_FLAG_ADDRESS(unsigned long, rushmem_flag); RUSHMEM_TEST(unsigned long, RUSHMEM_CALL(int, shmem_ulong_test, (unsigned long *, int, unsigned long))(ivar, cmp, cmp_value)) }
RUSHMEM_ROUTINE int shmem_ulonglong_test(RUSHMEM_FLAG64(unsigned long long) rushmem_flag, int cmp, unsigned long long cmp_value)
{ unsigned long long *ivar = RUSHMEM_FLAG_ADDRESS(unsigned long long, rushmem_flag); RUSHMEM_TEST(unsigned long long, RUSHMEM_CALL(int, shmem_ulonglong_test, (unsigned long long *, int, unsigned long long))(ivar, cmp, cmp_value)) }
RUSHMEM_ROUTINE int shmem_int32_test(RUSHMEM_FLAG32(int32_t) rushmem_flag, int cmp, int32_t cmp_value)
{ int32_t *ivar = RUSHMEM_FLAG_ADDRESS(int32_t, rushmem_flag); RUSHMEM_TEST(int32_t, RUSHMEM_CALL(int, shmem_int32_test, (int32_t *, int, int32_t))(ivar, cmp, cmp_value)) }
RUSHMEM_ROUTINE int shmem_int64_test(RUSHMEM_FLAG64(int64_t) rushmem_flag, int cmp, int64_t cmp_value)
{ int64_t *ivar = RUSHMEM_FLAG_ADDRESS(int64_t, rushmem_flag); RUSHMEM_TEST(int64_t, RUSHMEM_CALL(int, shmem_int64_test, (int64_t *, int, int64_t))(ivar, cmp, cmp_value)) }
RUSHMEM_ROUTINE int shmem_uint32_test(RUSHMEM_FLAG32(uint32_t) rushmem_flag, int cmp, uint32_t cmp_value)
{ uint32_t *ivar = RUSHMEM_FLAG_ADDRESS(uint32_t, rushmem_flag); RUSHMEM_TEST(uint32_t, RUSHMEM_CALL(int, shmem_uint32_test, (uint32_t *, int, uint32_t))(ivar, cmp, cmp_value)) }
RUSHMEM_ROUTINE int shmem_uint64_test(RUSHMEM_FLAG64(uint64_t) rushmem_flag, int cmp, uint64_t cmp_value)
{ uint64_t *ivar = RUSHMEM_FLAG_ADDRESS(uint64_t, rushmem_flag); RUSHMEM_TEST(uint64_t, RUSHMEM_CALL(int, shmem_uint64_test, (uint64_t *, int, uint64_t))(ivar, cmp, cmp_value)) }
RUSHMEM_ROUTINE int shmem_size_test(RUSHMEM_FLAG64(size_t) rushmem_flag, int cmp, size_t cmp_value)
{ size_t *ivar = RUSHMEM_FLAG_ADDRESS(size_t, rushmem_flag); RUSHMEM_TEST(size_t, RUSHMEM_CALL(int, shmem_size_test, (size_t *, int, size_t))(ivar, cmp, cmp_value)) }
RUSHMEM_ROUTINE int shmem_ptrdiff_test(RUSHMEM_FLAG64(ptrdiff_t) rushmem_flag, int cmp, ptrdiff_t cmp_value)
{ ptrdiff_t *ivar = RUSHMEM_FLAG_ADDRESS(ptrdiff_t, rushmem_flag); RUSHMEM_TEST(ptrdiff_t, RUSHMEM_CALL(int, shmem_ptrdiff_test, (ptrdiff_t *, int, ptrdiff_t))(ivar, cmp, cmp_value)) }
RUSHMEM_ROUTINE int shmem_short_test(RUSHMEM_FLAG16(short) rushmem_flag, int cmp, short cmp_value)
{ short *ivar = RUSHMEM_FLAG_ADDRESS(short, rushmem_flag); RUSHMEM_TEST(short, RUSHMEM_CALL(int, shmem_short_test, (short *, int, short))(ivar, cmp, cmp_value)) }
RUSHMEM_ROUTINE int shmem_ushort_test(RUSHMEM_FLAG16(unsigned short) rushmem_flag, int cmp, unsigned short cmp_value)
{ unsigned short *ivar = RUSHMEM_FLAG_ADDRESS(unsigned short, rushmem_flag); RUSHMEM_TEST(unsigned short, RUSHMEM_CALL(int, shmem_ushort_test, (unsigned short *, int, unsigned short))(ivar, cmp, cmp_value)) }
RUSHMEM_ROUTINE uint64_t shmem_signal_wait_until(RUSHMEM_FLAG64(uint64_t) rushmem_flag, int cmp, uint64_t cmp_value)
{ uint64_t *sig_addr = RUSHMEM_FLAG_ADDRESS(uint64_t, rushmem_flag); RUSHMEM_SIGNAL_WAIT(RUSHMEM_CALL(uint64_t, shmem_signal_wait_until, (uint64_t *, int, uint64_t))(sig_addr, cmp, cmp_value)) }
RUSHMEM_ROUTINE void shmem_fence(void)
{ RUSHMEM_ORDER(__atomic_thread_fence(__ATOMIC_RELEASE), RUSHMEM_CALL(void, shmem_fence, (void))()) }
RUSHMEM_ROUTINE void shmem_quiet(void)
{ RUSHMEM_ORDER(rushmem_full_fence(), RUSHMEM_CALL(void, shmem_quiet, (void))()) }

#endif
