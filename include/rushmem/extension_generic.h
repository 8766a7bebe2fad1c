/* Generated from src/ by `make headers`. Do not edit. */
#ifndef RUSHMEM_EXTENSION_GENERIC_H
#define RUSHMEM_EXTENSION_GENERIC_H


#define shmemx_ibput(...) \
  RUSHMEM_IF_CTX( \
    _Generic(RUSHMEM_ARG1(__VA_ARGS__, 0), \
      float *: shmemx_ctx_float_ibput, volatile float *: shmemx_ctx_float_ibput, \
      double *: shmemx_ctx_double_ibput, volatile double *: shmemx_ctx_double_ibput, \
      char *: shmemx_ctx_char_ibput, volatile char *: shmemx_ctx_char_ibput, \
      signed char *: shmemx_ctx_schar_ibput, volatile signed char *: shmemx_ctx_schar_ibput, \
      short *: shmemx_ctx_short_ibput, volatile short *: shmemx_ctx_short_ibput, \
      int *: shmemx_ctx_int_ibput, volatile int *: shmemx_ctx_int_ibput, \
      long *: shmemx_ctx_long_ibput, volatile long *: shmemx_ctx_long_ibput, \
      long long *: shmemx_ctx_longlong_ibput, volatile long long *: shmemx_ctx_longlong_ibput, \
      unsigned char *: shmemx_ctx_uchar_ibput, volatile unsigned char *: shmemx_ctx_uchar_ibput, \
      unsigned short *: shmemx_ctx_ushort_ibput, volatile unsigned short *: shmemx_ctx_ushort_ibput, \
      unsigned int *: shmemx_ctx_uint_ibput, volatile unsigned int *: shmemx_ctx_uint_ibput, \
      unsigned long *: shmemx_ctx_ulong_ibput, volatile unsigned long *: shmemx_ctx_ulong_ibput, \
      unsigned long long *: shmemx_ctx_ulonglong_ibput, volatile unsigned long long *: shmemx_ctx_ulonglong_ibput, \
      long double *: shmemx_ctx_longdouble_ibput, volatile long double *: shmemx_ctx_longdouble_ibput, \
      default: RUSHMEM_UNSUPPORTED), \
    _Generic(RUSHMEM_ARG0(__VA_ARGS__, 0), \
      float *: shmemx_float_ibput, volatile float *: shmemx_float_ibput, \
      double *: shmemx_double_ibput, volatile double *: shmemx_double_ibput, \
      char *: shmemx_char_ibput, volatile char *: shmemx_char_ibput, \
      signed char *: shmemx_schar_ibput, volatile signed char *: shmemx_schar_ibput, \
      short *: shmemx_short_ibput, volatile short *: shmemx_short_ibput, \
      int *: shmemx_int_ibput, volatile int *: shmemx_int_ibput, \
      long *: shmemx_long_ibput, volatile long *: shmemx_long_ibput, \
      long long *: shmemx_longlong_ibput, volatile long long *: shmemx_longlong_ibput, \
      unsigned char *: shmemx_uchar_ibput, volatile unsigned char *: shmemx_uchar_ibput, \
      unsigned short *: shmemx_ushort_ibput, volatile unsigned short *: shmemx_ushort_ibput, \
      unsigned int *: shmemx_uint_ibput, volatile unsigned int *: shmemx_uint_ibput, \
      unsigned long *: shmemx_ulong_ibput, volatile unsigned long *: shmemx_ulong_ibput, \
      unsigned long long *: shmemx_ulonglong_ibput, volatile unsigned long long *: shmemx_ulonglong_ibput, \
      long double *: shmemx_longdouble_ibput, volatile long double *: shmemx_longdouble_ibput, \
      default: RUSHMEM_UNSUPPORTED), __VA_ARGS__)

#define shmemx_ibget(...) \
  RUSHMEM_IF_CTX( \
    _Generic(RUSHMEM_ARG1(__VA_ARGS__, 0), \
      float *: shmemx_ctx_float_ibget, volatile float *: shmemx_ctx_float_ibget, \
      double *: shmemx_ctx_double_ibget, volatile double *: shmemx_ctx_double_ibget, \
      char *: shmemx_ctx_char_ibget, volatile char *: shmemx_ctx_char_ibget, \
      signed char *: shmemx_ctx_schar_ibget, volatile signed char *: shmemx_ctx_schar_ibget, \
      short *: shmemx_ctx_short_ibget, volatile short *: shmemx_ctx_short_ibget, \
      int *: shmemx_ctx_int_ibget, volatile int *: shmemx_ctx_int_ibget, \
      long *: shmemx_ctx_long_ibget, volatile long *: shmemx_ctx_long_ibget, \
      long long *: shmemx_ctx_longlong_ibget, volatile long long *: shmemx_ctx_longlong_ibget, \
      unsigned char *: shmemx_ctx_uchar_ibget, volatile unsigned char *: shmemx_ctx_uchar_ibget, \
      unsigned short *: shmemx_ctx_ushort_ibget, volatile unsigned short *: shmemx_ctx_ushort_ibget, \
      unsigned int *: shmemx_ctx_uint_ibget, volatile unsigned int *: shmemx_ctx_uint_ibget, \
      unsigned long *: shmemx_ctx_ulong_ibget, volatile unsigned long *: shmemx_ctx_ulong_ibget, \
      unsigned long long *: shmemx_ctx_ulonglong_ibget, volatile unsigned long long *: shmemx_ctx_ulonglong_ibget, \
      long double *: shmemx_ctx_longdouble_ibget, volatile long double *: shmemx_ctx_longdouble_ibget, \
      default: RUSHMEM_UNSUPPORTED), \
    _Generic(RUSHMEM_ARG0(__VA_ARGS__, 0), \
      float *: shmemx_float_ibget, volatile float *: shmemx_float_ibget, \
      double *: shmemx_double_ibget, volatile double *: shmemx_double_ibget, \
      char *: shmemx_char_ibget, volatile char *: shmemx_char_ibget, \
      signed char *: shmemx_schar_ibget, volatile signed char *: shmemx_schar_ibget, \
      short *: shmemx_short_ibget, volatile short *: shmemx_short_ibget, \
      int *: shmemx_int_ibget, volatile int *: shmemx_int_ibget, \
      long *: shmemx_long_ibget, volatile long *: shmemx_long_ibget, \
      long long *: shmemx_longlong_ibget, volatile long long *: shmemx_longlong_ibget, \
      unsigned char *: shmemx_uchar_ibget, volatile unsigned char *: shmemx_uchar_ibget, \
      unsigned short *: shmemx_ushort_ibget, volatile unsigned short *: shmemx_ushort_ibget, \
      unsigned int *: shmemx_uint_ibget, volatile unsigned int *: shmemx_uint_ibget, \
      unsigned long *: shmemx_ulong_ibget, volatile unsigned long *: shmemx_ulong_ibget, \
      unsigned long long *: shmemx_ulonglong_ibget, volatile unsigned long long *: shmemx_ulonglong_ibget, \
      long double *: shmemx_longdouble_ibget, volatile long double *: shmemx_longdouble_ibget, \
      default: RUSHMEM_UNSUPPORTED), __VA_ARGS__)

#define shmemx_signal_set(...) \
  RUSHMEM_IF_CTX( \
    shmemx_ctx_signal_set, \
    shmemx_signal_set, __VA_ARGS__)

#define shmemx_signal_add(...) \
  RUSHMEM_IF_CTX( \
    shmemx_ctx_signal_add, \
    shmemx_signal_add, __VA_ARGS__)

#define shmemx_sum_inscan(...) \
  _Generic(RUSHMEM_ARG1(__VA_ARGS__, 0), \
      float *: shmemx_float_sum_inscan, volatile float *: shmemx_float_sum_inscan, \
      double *: shmemx_double_sum_inscan, volatile double *: shmemx_double_sum_inscan, \
      char *: shmemx_char_sum_inscan, volatile char *: shmemx_char_sum_inscan, \
      signed char *: shmemx_schar_sum_inscan, volatile signed char *: shmemx_schar_sum_inscan, \
      short *: shmemx_short_sum_inscan, volatile short *: shmemx_short_sum_inscan, \
      int *: shmemx_int_sum_inscan, volatile int *: shmemx_int_sum_inscan, \
      long *: shmemx_long_sum_inscan, volatile long *: shmemx_long_sum_inscan, \
      long long *: shmemx_longlong_sum_inscan, volatile long long *: shmemx_longlong_sum_inscan, \
      unsigned char *: shmemx_uchar_sum_inscan, volatile unsigned char *: shmemx_uchar_sum_inscan, \
      unsigned short *: shmemx_ushort_sum_inscan, volatile unsigned short *: shmemx_ushort_sum_inscan, \
      unsigned int *: shmemx_uint_sum_inscan, volatile unsigned int *: shmemx_uint_sum_inscan, \
      unsigned long *: shmemx_ulong_sum_inscan, volatile unsigned long *: shmemx_ulong_sum_inscan, \
      unsigned long long *: shmemx_ulonglong_sum_inscan, volatile unsigned long long *: shmemx_ulonglong_sum_inscan, \
      long double *: shmemx_longdouble_sum_inscan, volatile long double *: shmemx_longdouble_sum_inscan, \
      float _Complex *: shmemx_complexf_sum_inscan, volatile float _Complex *: shmemx_complexf_sum_inscan, \
      double _Complex *: shmemx_complexd_sum_inscan, volatile double _Complex *: shmemx_complexd_sum_inscan, \
      default: RUSHMEM_UNSUPPORTED)(__VA_ARGS__)

#define shmemx_sum_exscan(...) \
  _Generic(RUSHMEM_ARG1(__VA_ARGS__, 0), \
      float *: shmemx_float_sum_exscan, volatile float *: shmemx_float_sum_exscan, \
      double *: shmemx_double_sum_exscan, volatile double *: shmemx_double_sum_exscan, \
      char *: shmemx_char_sum_exscan, volatile char *: shmemx_char_sum_exscan, \
      signed char *: shmemx_schar_sum_exscan, volatile signed char *: shmemx_schar_sum_exscan, \
      short *: shmemx_short_sum_exscan, volatile short *: shmemx_short_sum_exscan, \
      int *: shmemx_int_sum_exscan, volatile int *: shmemx_int_sum_exscan, \
      long *: shmemx_long_sum_exscan, volatile long *: shmemx_long_sum_exscan, \
      long long *: shmemx_longlong_sum_exscan, volatile long long *: shmemx_longlong_sum_exscan, \
      unsigned char *: shmemx_uchar_sum_exscan, volatile unsigned char *: shmemx_uchar_sum_exscan, \
      unsigned short *: shmemx_ushort_sum_exscan, volatile unsigned short *: shmemx_ushort_sum_exscan, \
      unsigned int *: shmemx_uint_sum_exscan, volatile unsigned int *: shmemx_uint_sum_exscan, \
      unsigned long *: shmemx_ulong_sum_exscan, volatile unsigned long *: shmemx_ulong_sum_exscan, \
      unsigned long long *: shmemx_ulonglong_sum_exscan, volatile unsigned long long *: shmemx_ulonglong_sum_exscan, \
      long double *: shmemx_longdouble_sum_exscan, volatile long double *: shmemx_longdouble_sum_exscan, \
      float _Complex *: shmemx_complexf_sum_exscan, volatile float _Complex *: shmemx_complexf_sum_exscan, \
      double _Complex *: shmemx_complexd_sum_exscan, volatile double _Complex *: shmemx_complexd_sum_exscan, \
      default: RUSHMEM_UNSUPPORTED)(__VA_ARGS__)

#endif
