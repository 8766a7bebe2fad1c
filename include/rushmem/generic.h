/* Generated from src/ by `make headers`. Do not edit. */
#ifndef RUSHMEM_GENERIC_H
#define RUSHMEM_GENERIC_H

#define RUSHMEM_ARG0(a, ...) a
#define RUSHMEM_ARG1(a, b, ...) b
#define RUSHMEM_ARG2(a, b, c, ...) c

/* Both arms of a selection must compile, so each is given a value of a harmless type when the
 * other is the one in use. Calling that is an error: the argument's type is not supported. */
struct rushmem_unsupported_type;
#define RUSHMEM_UNSUPPORTED ((struct rushmem_unsupported_type *)0)
#define RUSHMEM_IF_CTX(with, without, ...) \
  _Generic(RUSHMEM_ARG0(__VA_ARGS__, 0), shmem_ctx_t: with, default: without)(__VA_ARGS__)

/* One argument is a team; four are the deprecated active set. */
#define RUSHMEM_ARG4(a, b, c, d, e, ...) e
#define shmem_sync(...) \
  RUSHMEM_ARG4(__VA_ARGS__, shmem_sync, shmem_sync, shmem_sync, shmem_team_sync, 0)(__VA_ARGS__)

#define shmem_put(...) \
  RUSHMEM_IF_CTX( \
    _Generic(RUSHMEM_ARG1(__VA_ARGS__, 0), \
      float *: shmem_ctx_float_put, volatile float *: shmem_ctx_float_put, \
      double *: shmem_ctx_double_put, volatile double *: shmem_ctx_double_put, \
      char *: shmem_ctx_char_put, volatile char *: shmem_ctx_char_put, \
      signed char *: shmem_ctx_schar_put, volatile signed char *: shmem_ctx_schar_put, \
      short *: shmem_ctx_short_put, volatile short *: shmem_ctx_short_put, \
      int *: shmem_ctx_int_put, volatile int *: shmem_ctx_int_put, \
      long *: shmem_ctx_long_put, volatile long *: shmem_ctx_long_put, \
      long long *: shmem_ctx_longlong_put, volatile long long *: shmem_ctx_longlong_put, \
      unsigned char *: shmem_ctx_uchar_put, volatile unsigned char *: shmem_ctx_uchar_put, \
      unsigned short *: shmem_ctx_ushort_put, volatile unsigned short *: shmem_ctx_ushort_put, \
      unsigned int *: shmem_ctx_uint_put, volatile unsigned int *: shmem_ctx_uint_put, \
      unsigned long *: shmem_ctx_ulong_put, volatile unsigned long *: shmem_ctx_ulong_put, \
      unsigned long long *: shmem_ctx_ulonglong_put, volatile unsigned long long *: shmem_ctx_ulonglong_put, \
      long double *: shmem_ctx_longdouble_put, volatile long double *: shmem_ctx_longdouble_put, \
      default: RUSHMEM_UNSUPPORTED), \
    _Generic(RUSHMEM_ARG0(__VA_ARGS__, 0), \
      float *: shmem_float_put, volatile float *: shmem_float_put, \
      double *: shmem_double_put, volatile double *: shmem_double_put, \
      char *: shmem_char_put, volatile char *: shmem_char_put, \
      signed char *: shmem_schar_put, volatile signed char *: shmem_schar_put, \
      short *: shmem_short_put, volatile short *: shmem_short_put, \
      int *: shmem_int_put, volatile int *: shmem_int_put, \
      long *: shmem_long_put, volatile long *: shmem_long_put, \
      long long *: shmem_longlong_put, volatile long long *: shmem_longlong_put, \
      unsigned char *: shmem_uchar_put, volatile unsigned char *: shmem_uchar_put, \
      unsigned short *: shmem_ushort_put, volatile unsigned short *: shmem_ushort_put, \
      unsigned int *: shmem_uint_put, volatile unsigned int *: shmem_uint_put, \
      unsigned long *: shmem_ulong_put, volatile unsigned long *: shmem_ulong_put, \
      unsigned long long *: shmem_ulonglong_put, volatile unsigned long long *: shmem_ulonglong_put, \
      long double *: shmem_longdouble_put, volatile long double *: shmem_longdouble_put, \
      default: RUSHMEM_UNSUPPORTED), __VA_ARGS__)

#define shmem_put_nbi(...) \
  RUSHMEM_IF_CTX( \
    _Generic(RUSHMEM_ARG1(__VA_ARGS__, 0), \
      float *: shmem_ctx_float_put_nbi, volatile float *: shmem_ctx_float_put_nbi, \
      double *: shmem_ctx_double_put_nbi, volatile double *: shmem_ctx_double_put_nbi, \
      char *: shmem_ctx_char_put_nbi, volatile char *: shmem_ctx_char_put_nbi, \
      signed char *: shmem_ctx_schar_put_nbi, volatile signed char *: shmem_ctx_schar_put_nbi, \
      short *: shmem_ctx_short_put_nbi, volatile short *: shmem_ctx_short_put_nbi, \
      int *: shmem_ctx_int_put_nbi, volatile int *: shmem_ctx_int_put_nbi, \
      long *: shmem_ctx_long_put_nbi, volatile long *: shmem_ctx_long_put_nbi, \
      long long *: shmem_ctx_longlong_put_nbi, volatile long long *: shmem_ctx_longlong_put_nbi, \
      unsigned char *: shmem_ctx_uchar_put_nbi, volatile unsigned char *: shmem_ctx_uchar_put_nbi, \
      unsigned short *: shmem_ctx_ushort_put_nbi, volatile unsigned short *: shmem_ctx_ushort_put_nbi, \
      unsigned int *: shmem_ctx_uint_put_nbi, volatile unsigned int *: shmem_ctx_uint_put_nbi, \
      unsigned long *: shmem_ctx_ulong_put_nbi, volatile unsigned long *: shmem_ctx_ulong_put_nbi, \
      unsigned long long *: shmem_ctx_ulonglong_put_nbi, volatile unsigned long long *: shmem_ctx_ulonglong_put_nbi, \
      long double *: shmem_ctx_longdouble_put_nbi, volatile long double *: shmem_ctx_longdouble_put_nbi, \
      default: RUSHMEM_UNSUPPORTED), \
    _Generic(RUSHMEM_ARG0(__VA_ARGS__, 0), \
      float *: shmem_float_put_nbi, volatile float *: shmem_float_put_nbi, \
      double *: shmem_double_put_nbi, volatile double *: shmem_double_put_nbi, \
      char *: shmem_char_put_nbi, volatile char *: shmem_char_put_nbi, \
      signed char *: shmem_schar_put_nbi, volatile signed char *: shmem_schar_put_nbi, \
      short *: shmem_short_put_nbi, volatile short *: shmem_short_put_nbi, \
      int *: shmem_int_put_nbi, volatile int *: shmem_int_put_nbi, \
      long *: shmem_long_put_nbi, volatile long *: shmem_long_put_nbi, \
      long long *: shmem_longlong_put_nbi, volatile long long *: shmem_longlong_put_nbi, \
      unsigned char *: shmem_uchar_put_nbi, volatile unsigned char *: shmem_uchar_put_nbi, \
      unsigned short *: shmem_ushort_put_nbi, volatile unsigned short *: shmem_ushort_put_nbi, \
      unsigned int *: shmem_uint_put_nbi, volatile unsigned int *: shmem_uint_put_nbi, \
      unsigned long *: shmem_ulong_put_nbi, volatile unsigned long *: shmem_ulong_put_nbi, \
      unsigned long long *: shmem_ulonglong_put_nbi, volatile unsigned long long *: shmem_ulonglong_put_nbi, \
      long double *: shmem_longdouble_put_nbi, volatile long double *: shmem_longdouble_put_nbi, \
      default: RUSHMEM_UNSUPPORTED), __VA_ARGS__)

#define shmem_get(...) \
  RUSHMEM_IF_CTX( \
    _Generic(RUSHMEM_ARG1(__VA_ARGS__, 0), \
      float *: shmem_ctx_float_get, volatile float *: shmem_ctx_float_get, \
      double *: shmem_ctx_double_get, volatile double *: shmem_ctx_double_get, \
      char *: shmem_ctx_char_get, volatile char *: shmem_ctx_char_get, \
      signed char *: shmem_ctx_schar_get, volatile signed char *: shmem_ctx_schar_get, \
      short *: shmem_ctx_short_get, volatile short *: shmem_ctx_short_get, \
      int *: shmem_ctx_int_get, volatile int *: shmem_ctx_int_get, \
      long *: shmem_ctx_long_get, volatile long *: shmem_ctx_long_get, \
      long long *: shmem_ctx_longlong_get, volatile long long *: shmem_ctx_longlong_get, \
      unsigned char *: shmem_ctx_uchar_get, volatile unsigned char *: shmem_ctx_uchar_get, \
      unsigned short *: shmem_ctx_ushort_get, volatile unsigned short *: shmem_ctx_ushort_get, \
      unsigned int *: shmem_ctx_uint_get, volatile unsigned int *: shmem_ctx_uint_get, \
      unsigned long *: shmem_ctx_ulong_get, volatile unsigned long *: shmem_ctx_ulong_get, \
      unsigned long long *: shmem_ctx_ulonglong_get, volatile unsigned long long *: shmem_ctx_ulonglong_get, \
      long double *: shmem_ctx_longdouble_get, volatile long double *: shmem_ctx_longdouble_get, \
      default: RUSHMEM_UNSUPPORTED), \
    _Generic(RUSHMEM_ARG0(__VA_ARGS__, 0), \
      float *: shmem_float_get, volatile float *: shmem_float_get, \
      double *: shmem_double_get, volatile double *: shmem_double_get, \
      char *: shmem_char_get, volatile char *: shmem_char_get, \
      signed char *: shmem_schar_get, volatile signed char *: shmem_schar_get, \
      short *: shmem_short_get, volatile short *: shmem_short_get, \
      int *: shmem_int_get, volatile int *: shmem_int_get, \
      long *: shmem_long_get, volatile long *: shmem_long_get, \
      long long *: shmem_longlong_get, volatile long long *: shmem_longlong_get, \
      unsigned char *: shmem_uchar_get, volatile unsigned char *: shmem_uchar_get, \
      unsigned short *: shmem_ushort_get, volatile unsigned short *: shmem_ushort_get, \
      unsigned int *: shmem_uint_get, volatile unsigned int *: shmem_uint_get, \
      unsigned long *: shmem_ulong_get, volatile unsigned long *: shmem_ulong_get, \
      unsigned long long *: shmem_ulonglong_get, volatile unsigned long long *: shmem_ulonglong_get, \
      long double *: shmem_longdouble_get, volatile long double *: shmem_longdouble_get, \
      default: RUSHMEM_UNSUPPORTED), __VA_ARGS__)

#define shmem_get_nbi(...) \
  RUSHMEM_IF_CTX( \
    _Generic(RUSHMEM_ARG1(__VA_ARGS__, 0), \
      float *: shmem_ctx_float_get_nbi, volatile float *: shmem_ctx_float_get_nbi, \
      double *: shmem_ctx_double_get_nbi, volatile double *: shmem_ctx_double_get_nbi, \
      char *: shmem_ctx_char_get_nbi, volatile char *: shmem_ctx_char_get_nbi, \
      signed char *: shmem_ctx_schar_get_nbi, volatile signed char *: shmem_ctx_schar_get_nbi, \
      short *: shmem_ctx_short_get_nbi, volatile short *: shmem_ctx_short_get_nbi, \
      int *: shmem_ctx_int_get_nbi, volatile int *: shmem_ctx_int_get_nbi, \
      long *: shmem_ctx_long_get_nbi, volatile long *: shmem_ctx_long_get_nbi, \
      long long *: shmem_ctx_longlong_get_nbi, volatile long long *: shmem_ctx_longlong_get_nbi, \
      unsigned char *: shmem_ctx_uchar_get_nbi, volatile unsigned char *: shmem_ctx_uchar_get_nbi, \
      unsigned short *: shmem_ctx_ushort_get_nbi, volatile unsigned short *: shmem_ctx_ushort_get_nbi, \
      unsigned int *: shmem_ctx_uint_get_nbi, volatile unsigned int *: shmem_ctx_uint_get_nbi, \
      unsigned long *: shmem_ctx_ulong_get_nbi, volatile unsigned long *: shmem_ctx_ulong_get_nbi, \
      unsigned long long *: shmem_ctx_ulonglong_get_nbi, volatile unsigned long long *: shmem_ctx_ulonglong_get_nbi, \
      long double *: shmem_ctx_longdouble_get_nbi, volatile long double *: shmem_ctx_longdouble_get_nbi, \
      default: RUSHMEM_UNSUPPORTED), \
    _Generic(RUSHMEM_ARG0(__VA_ARGS__, 0), \
      float *: shmem_float_get_nbi, volatile float *: shmem_float_get_nbi, \
      double *: shmem_double_get_nbi, volatile double *: shmem_double_get_nbi, \
      char *: shmem_char_get_nbi, volatile char *: shmem_char_get_nbi, \
      signed char *: shmem_schar_get_nbi, volatile signed char *: shmem_schar_get_nbi, \
      short *: shmem_short_get_nbi, volatile short *: shmem_short_get_nbi, \
      int *: shmem_int_get_nbi, volatile int *: shmem_int_get_nbi, \
      long *: shmem_long_get_nbi, volatile long *: shmem_long_get_nbi, \
      long long *: shmem_longlong_get_nbi, volatile long long *: shmem_longlong_get_nbi, \
      unsigned char *: shmem_uchar_get_nbi, volatile unsigned char *: shmem_uchar_get_nbi, \
      unsigned short *: shmem_ushort_get_nbi, volatile unsigned short *: shmem_ushort_get_nbi, \
      unsigned int *: shmem_uint_get_nbi, volatile unsigned int *: shmem_uint_get_nbi, \
      unsigned long *: shmem_ulong_get_nbi, volatile unsigned long *: shmem_ulong_get_nbi, \
      unsigned long long *: shmem_ulonglong_get_nbi, volatile unsigned long long *: shmem_ulonglong_get_nbi, \
      long double *: shmem_longdouble_get_nbi, volatile long double *: shmem_longdouble_get_nbi, \
      default: RUSHMEM_UNSUPPORTED), __VA_ARGS__)

#define shmem_p(...) \
  RUSHMEM_IF_CTX( \
    _Generic(RUSHMEM_ARG1(__VA_ARGS__, 0), \
      float *: shmem_ctx_float_p, volatile float *: shmem_ctx_float_p, \
      double *: shmem_ctx_double_p, volatile double *: shmem_ctx_double_p, \
      char *: shmem_ctx_char_p, volatile char *: shmem_ctx_char_p, \
      signed char *: shmem_ctx_schar_p, volatile signed char *: shmem_ctx_schar_p, \
      short *: shmem_ctx_short_p, volatile short *: shmem_ctx_short_p, \
      int *: shmem_ctx_int_p, volatile int *: shmem_ctx_int_p, \
      long *: shmem_ctx_long_p, volatile long *: shmem_ctx_long_p, \
      long long *: shmem_ctx_longlong_p, volatile long long *: shmem_ctx_longlong_p, \
      unsigned char *: shmem_ctx_uchar_p, volatile unsigned char *: shmem_ctx_uchar_p, \
      unsigned short *: shmem_ctx_ushort_p, volatile unsigned short *: shmem_ctx_ushort_p, \
      unsigned int *: shmem_ctx_uint_p, volatile unsigned int *: shmem_ctx_uint_p, \
      unsigned long *: shmem_ctx_ulong_p, volatile unsigned long *: shmem_ctx_ulong_p, \
      unsigned long long *: shmem_ctx_ulonglong_p, volatile unsigned long long *: shmem_ctx_ulonglong_p, \
      long double *: shmem_ctx_longdouble_p, volatile long double *: shmem_ctx_longdouble_p, \
      default: RUSHMEM_UNSUPPORTED), \
    _Generic(RUSHMEM_ARG0(__VA_ARGS__, 0), \
      float *: shmem_float_p, volatile float *: shmem_float_p, \
      double *: shmem_double_p, volatile double *: shmem_double_p, \
      char *: shmem_char_p, volatile char *: shmem_char_p, \
      signed char *: shmem_schar_p, volatile signed char *: shmem_schar_p, \
      short *: shmem_short_p, volatile short *: shmem_short_p, \
      int *: shmem_int_p, volatile int *: shmem_int_p, \
      long *: shmem_long_p, volatile long *: shmem_long_p, \
      long long *: shmem_longlong_p, volatile long long *: shmem_longlong_p, \
      unsigned char *: shmem_uchar_p, volatile unsigned char *: shmem_uchar_p, \
      unsigned short *: shmem_ushort_p, volatile unsigned short *: shmem_ushort_p, \
      unsigned int *: shmem_uint_p, volatile unsigned int *: shmem_uint_p, \
      unsigned long *: shmem_ulong_p, volatile unsigned long *: shmem_ulong_p, \
      unsigned long long *: shmem_ulonglong_p, volatile unsigned long long *: shmem_ulonglong_p, \
      long double *: shmem_longdouble_p, volatile long double *: shmem_longdouble_p, \
      default: RUSHMEM_UNSUPPORTED), __VA_ARGS__)

#define shmem_g(...) \
  RUSHMEM_IF_CTX( \
    _Generic(RUSHMEM_ARG1(__VA_ARGS__, 0), \
      float *: shmem_ctx_float_g, volatile float *: shmem_ctx_float_g, const float *: shmem_ctx_float_g, \
      double *: shmem_ctx_double_g, volatile double *: shmem_ctx_double_g, const double *: shmem_ctx_double_g, \
      char *: shmem_ctx_char_g, volatile char *: shmem_ctx_char_g, const char *: shmem_ctx_char_g, \
      signed char *: shmem_ctx_schar_g, volatile signed char *: shmem_ctx_schar_g, const signed char *: shmem_ctx_schar_g, \
      short *: shmem_ctx_short_g, volatile short *: shmem_ctx_short_g, const short *: shmem_ctx_short_g, \
      int *: shmem_ctx_int_g, volatile int *: shmem_ctx_int_g, const int *: shmem_ctx_int_g, \
      long *: shmem_ctx_long_g, volatile long *: shmem_ctx_long_g, const long *: shmem_ctx_long_g, \
      long long *: shmem_ctx_longlong_g, volatile long long *: shmem_ctx_longlong_g, const long long *: shmem_ctx_longlong_g, \
      unsigned char *: shmem_ctx_uchar_g, volatile unsigned char *: shmem_ctx_uchar_g, const unsigned char *: shmem_ctx_uchar_g, \
      unsigned short *: shmem_ctx_ushort_g, volatile unsigned short *: shmem_ctx_ushort_g, const unsigned short *: shmem_ctx_ushort_g, \
      unsigned int *: shmem_ctx_uint_g, volatile unsigned int *: shmem_ctx_uint_g, const unsigned int *: shmem_ctx_uint_g, \
      unsigned long *: shmem_ctx_ulong_g, volatile unsigned long *: shmem_ctx_ulong_g, const unsigned long *: shmem_ctx_ulong_g, \
      unsigned long long *: shmem_ctx_ulonglong_g, volatile unsigned long long *: shmem_ctx_ulonglong_g, const unsigned long long *: shmem_ctx_ulonglong_g, \
      long double *: shmem_ctx_longdouble_g, volatile long double *: shmem_ctx_longdouble_g, const long double *: shmem_ctx_longdouble_g, \
      default: RUSHMEM_UNSUPPORTED), \
    _Generic(RUSHMEM_ARG0(__VA_ARGS__, 0), \
      float *: shmem_float_g, volatile float *: shmem_float_g, const float *: shmem_float_g, \
      double *: shmem_double_g, volatile double *: shmem_double_g, const double *: shmem_double_g, \
      char *: shmem_char_g, volatile char *: shmem_char_g, const char *: shmem_char_g, \
      signed char *: shmem_schar_g, volatile signed char *: shmem_schar_g, const signed char *: shmem_schar_g, \
      short *: shmem_short_g, volatile short *: shmem_short_g, const short *: shmem_short_g, \
      int *: shmem_int_g, volatile int *: shmem_int_g, const int *: shmem_int_g, \
      long *: shmem_long_g, volatile long *: shmem_long_g, const long *: shmem_long_g, \
      long long *: shmem_longlong_g, volatile long long *: shmem_longlong_g, const long long *: shmem_longlong_g, \
      unsigned char *: shmem_uchar_g, volatile unsigned char *: shmem_uchar_g, const unsigned char *: shmem_uchar_g, \
      unsigned short *: shmem_ushort_g, volatile unsigned short *: shmem_ushort_g, const unsigned short *: shmem_ushort_g, \
      unsigned int *: shmem_uint_g, volatile unsigned int *: shmem_uint_g, const unsigned int *: shmem_uint_g, \
      unsigned long *: shmem_ulong_g, volatile unsigned long *: shmem_ulong_g, const unsigned long *: shmem_ulong_g, \
      unsigned long long *: shmem_ulonglong_g, volatile unsigned long long *: shmem_ulonglong_g, const unsigned long long *: shmem_ulonglong_g, \
      long double *: shmem_longdouble_g, volatile long double *: shmem_longdouble_g, const long double *: shmem_longdouble_g, \
      default: RUSHMEM_UNSUPPORTED), __VA_ARGS__)

#define shmem_iput(...) \
  RUSHMEM_IF_CTX( \
    _Generic(RUSHMEM_ARG1(__VA_ARGS__, 0), \
      float *: shmem_ctx_float_iput, volatile float *: shmem_ctx_float_iput, \
      double *: shmem_ctx_double_iput, volatile double *: shmem_ctx_double_iput, \
      char *: shmem_ctx_char_iput, volatile char *: shmem_ctx_char_iput, \
      signed char *: shmem_ctx_schar_iput, volatile signed char *: shmem_ctx_schar_iput, \
      short *: shmem_ctx_short_iput, volatile short *: shmem_ctx_short_iput, \
      int *: shmem_ctx_int_iput, volatile int *: shmem_ctx_int_iput, \
      long *: shmem_ctx_long_iput, volatile long *: shmem_ctx_long_iput, \
      long long *: shmem_ctx_longlong_iput, volatile long long *: shmem_ctx_longlong_iput, \
      unsigned char *: shmem_ctx_uchar_iput, volatile unsigned char *: shmem_ctx_uchar_iput, \
      unsigned short *: shmem_ctx_ushort_iput, volatile unsigned short *: shmem_ctx_ushort_iput, \
      unsigned int *: shmem_ctx_uint_iput, volatile unsigned int *: shmem_ctx_uint_iput, \
      unsigned long *: shmem_ctx_ulong_iput, volatile unsigned long *: shmem_ctx_ulong_iput, \
      unsigned long long *: shmem_ctx_ulonglong_iput, volatile unsigned long long *: shmem_ctx_ulonglong_iput, \
      long double *: shmem_ctx_longdouble_iput, volatile long double *: shmem_ctx_longdouble_iput, \
      default: RUSHMEM_UNSUPPORTED), \
    _Generic(RUSHMEM_ARG0(__VA_ARGS__, 0), \
      float *: shmem_float_iput, volatile float *: shmem_float_iput, \
      double *: shmem_double_iput, volatile double *: shmem_double_iput, \
      char *: shmem_char_iput, volatile char *: shmem_char_iput, \
      signed char *: shmem_schar_iput, volatile signed char *: shmem_schar_iput, \
      short *: shmem_short_iput, volatile short *: shmem_short_iput, \
      int *: shmem_int_iput, volatile int *: shmem_int_iput, \
      long *: shmem_long_iput, volatile long *: shmem_long_iput, \
      long long *: shmem_longlong_iput, volatile long long *: shmem_longlong_iput, \
      unsigned char *: shmem_uchar_iput, volatile unsigned char *: shmem_uchar_iput, \
      unsigned short *: shmem_ushort_iput, volatile unsigned short *: shmem_ushort_iput, \
      unsigned int *: shmem_uint_iput, volatile unsigned int *: shmem_uint_iput, \
      unsigned long *: shmem_ulong_iput, volatile unsigned long *: shmem_ulong_iput, \
      unsigned long long *: shmem_ulonglong_iput, volatile unsigned long long *: shmem_ulonglong_iput, \
      long double *: shmem_longdouble_iput, volatile long double *: shmem_longdouble_iput, \
      default: RUSHMEM_UNSUPPORTED), __VA_ARGS__)

#define shmem_iget(...) \
  RUSHMEM_IF_CTX( \
    _Generic(RUSHMEM_ARG1(__VA_ARGS__, 0), \
      float *: shmem_ctx_float_iget, volatile float *: shmem_ctx_float_iget, \
      double *: shmem_ctx_double_iget, volatile double *: shmem_ctx_double_iget, \
      char *: shmem_ctx_char_iget, volatile char *: shmem_ctx_char_iget, \
      signed char *: shmem_ctx_schar_iget, volatile signed char *: shmem_ctx_schar_iget, \
      short *: shmem_ctx_short_iget, volatile short *: shmem_ctx_short_iget, \
      int *: shmem_ctx_int_iget, volatile int *: shmem_ctx_int_iget, \
      long *: shmem_ctx_long_iget, volatile long *: shmem_ctx_long_iget, \
      long long *: shmem_ctx_longlong_iget, volatile long long *: shmem_ctx_longlong_iget, \
      unsigned char *: shmem_ctx_uchar_iget, volatile unsigned char *: shmem_ctx_uchar_iget, \
      unsigned short *: shmem_ctx_ushort_iget, volatile unsigned short *: shmem_ctx_ushort_iget, \
      unsigned int *: shmem_ctx_uint_iget, volatile unsigned int *: shmem_ctx_uint_iget, \
      unsigned long *: shmem_ctx_ulong_iget, volatile unsigned long *: shmem_ctx_ulong_iget, \
      unsigned long long *: shmem_ctx_ulonglong_iget, volatile unsigned long long *: shmem_ctx_ulonglong_iget, \
      long double *: shmem_ctx_longdouble_iget, volatile long double *: shmem_ctx_longdouble_iget, \
      default: RUSHMEM_UNSUPPORTED), \
    _Generic(RUSHMEM_ARG0(__VA_ARGS__, 0), \
      float *: shmem_float_iget, volatile float *: shmem_float_iget, \
      double *: shmem_double_iget, volatile double *: shmem_double_iget, \
      char *: shmem_char_iget, volatile char *: shmem_char_iget, \
      signed char *: shmem_schar_iget, volatile signed char *: shmem_schar_iget, \
      short *: shmem_short_iget, volatile short *: shmem_short_iget, \
      int *: shmem_int_iget, volatile int *: shmem_int_iget, \
      long *: shmem_long_iget, volatile long *: shmem_long_iget, \
      long long *: shmem_longlong_iget, volatile long long *: shmem_longlong_iget, \
      unsigned char *: shmem_uchar_iget, volatile unsigned char *: shmem_uchar_iget, \
      unsigned short *: shmem_ushort_iget, volatile unsigned short *: shmem_ushort_iget, \
      unsigned int *: shmem_uint_iget, volatile unsigned int *: shmem_uint_iget, \
      unsigned long *: shmem_ulong_iget, volatile unsigned long *: shmem_ulong_iget, \
      unsigned long long *: shmem_ulonglong_iget, volatile unsigned long long *: shmem_ulonglong_iget, \
      long double *: shmem_longdouble_iget, volatile long double *: shmem_longdouble_iget, \
      default: RUSHMEM_UNSUPPORTED), __VA_ARGS__)

#define shmem_ibput(...) \
  RUSHMEM_IF_CTX( \
    _Generic(RUSHMEM_ARG1(__VA_ARGS__, 0), \
      float *: shmem_ctx_float_ibput, volatile float *: shmem_ctx_float_ibput, \
      double *: shmem_ctx_double_ibput, volatile double *: shmem_ctx_double_ibput, \
      char *: shmem_ctx_char_ibput, volatile char *: shmem_ctx_char_ibput, \
      signed char *: shmem_ctx_schar_ibput, volatile signed char *: shmem_ctx_schar_ibput, \
      short *: shmem_ctx_short_ibput, volatile short *: shmem_ctx_short_ibput, \
      int *: shmem_ctx_int_ibput, volatile int *: shmem_ctx_int_ibput, \
      long *: shmem_ctx_long_ibput, volatile long *: shmem_ctx_long_ibput, \
      long long *: shmem_ctx_longlong_ibput, volatile long long *: shmem_ctx_longlong_ibput, \
      unsigned char *: shmem_ctx_uchar_ibput, volatile unsigned char *: shmem_ctx_uchar_ibput, \
      unsigned short *: shmem_ctx_ushort_ibput, volatile unsigned short *: shmem_ctx_ushort_ibput, \
      unsigned int *: shmem_ctx_uint_ibput, volatile unsigned int *: shmem_ctx_uint_ibput, \
      unsigned long *: shmem_ctx_ulong_ibput, volatile unsigned long *: shmem_ctx_ulong_ibput, \
      unsigned long long *: shmem_ctx_ulonglong_ibput, volatile unsigned long long *: shmem_ctx_ulonglong_ibput, \
      long double *: shmem_ctx_longdouble_ibput, volatile long double *: shmem_ctx_longdouble_ibput, \
      default: RUSHMEM_UNSUPPORTED), \
    _Generic(RUSHMEM_ARG0(__VA_ARGS__, 0), \
      float *: shmem_float_ibput, volatile float *: shmem_float_ibput, \
      double *: shmem_double_ibput, volatile double *: shmem_double_ibput, \
      char *: shmem_char_ibput, volatile char *: shmem_char_ibput, \
      signed char *: shmem_schar_ibput, volatile signed char *: shmem_schar_ibput, \
      short *: shmem_short_ibput, volatile short *: shmem_short_ibput, \
      int *: shmem_int_ibput, volatile int *: shmem_int_ibput, \
      long *: shmem_long_ibput, volatile long *: shmem_long_ibput, \
      long long *: shmem_longlong_ibput, volatile long long *: shmem_longlong_ibput, \
      unsigned char *: shmem_uchar_ibput, volatile unsigned char *: shmem_uchar_ibput, \
      unsigned short *: shmem_ushort_ibput, volatile unsigned short *: shmem_ushort_ibput, \
      unsigned int *: shmem_uint_ibput, volatile unsigned int *: shmem_uint_ibput, \
      unsigned long *: shmem_ulong_ibput, volatile unsigned long *: shmem_ulong_ibput, \
      unsigned long long *: shmem_ulonglong_ibput, volatile unsigned long long *: shmem_ulonglong_ibput, \
      long double *: shmem_longdouble_ibput, volatile long double *: shmem_longdouble_ibput, \
      default: RUSHMEM_UNSUPPORTED), __VA_ARGS__)

#define shmem_ibget(...) \
  RUSHMEM_IF_CTX( \
    _Generic(RUSHMEM_ARG1(__VA_ARGS__, 0), \
      float *: shmem_ctx_float_ibget, volatile float *: shmem_ctx_float_ibget, \
      double *: shmem_ctx_double_ibget, volatile double *: shmem_ctx_double_ibget, \
      char *: shmem_ctx_char_ibget, volatile char *: shmem_ctx_char_ibget, \
      signed char *: shmem_ctx_schar_ibget, volatile signed char *: shmem_ctx_schar_ibget, \
      short *: shmem_ctx_short_ibget, volatile short *: shmem_ctx_short_ibget, \
      int *: shmem_ctx_int_ibget, volatile int *: shmem_ctx_int_ibget, \
      long *: shmem_ctx_long_ibget, volatile long *: shmem_ctx_long_ibget, \
      long long *: shmem_ctx_longlong_ibget, volatile long long *: shmem_ctx_longlong_ibget, \
      unsigned char *: shmem_ctx_uchar_ibget, volatile unsigned char *: shmem_ctx_uchar_ibget, \
      unsigned short *: shmem_ctx_ushort_ibget, volatile unsigned short *: shmem_ctx_ushort_ibget, \
      unsigned int *: shmem_ctx_uint_ibget, volatile unsigned int *: shmem_ctx_uint_ibget, \
      unsigned long *: shmem_ctx_ulong_ibget, volatile unsigned long *: shmem_ctx_ulong_ibget, \
      unsigned long long *: shmem_ctx_ulonglong_ibget, volatile unsigned long long *: shmem_ctx_ulonglong_ibget, \
      long double *: shmem_ctx_longdouble_ibget, volatile long double *: shmem_ctx_longdouble_ibget, \
      default: RUSHMEM_UNSUPPORTED), \
    _Generic(RUSHMEM_ARG0(__VA_ARGS__, 0), \
      float *: shmem_float_ibget, volatile float *: shmem_float_ibget, \
      double *: shmem_double_ibget, volatile double *: shmem_double_ibget, \
      char *: shmem_char_ibget, volatile char *: shmem_char_ibget, \
      signed char *: shmem_schar_ibget, volatile signed char *: shmem_schar_ibget, \
      short *: shmem_short_ibget, volatile short *: shmem_short_ibget, \
      int *: shmem_int_ibget, volatile int *: shmem_int_ibget, \
      long *: shmem_long_ibget, volatile long *: shmem_long_ibget, \
      long long *: shmem_longlong_ibget, volatile long long *: shmem_longlong_ibget, \
      unsigned char *: shmem_uchar_ibget, volatile unsigned char *: shmem_uchar_ibget, \
      unsigned short *: shmem_ushort_ibget, volatile unsigned short *: shmem_ushort_ibget, \
      unsigned int *: shmem_uint_ibget, volatile unsigned int *: shmem_uint_ibget, \
      unsigned long *: shmem_ulong_ibget, volatile unsigned long *: shmem_ulong_ibget, \
      unsigned long long *: shmem_ulonglong_ibget, volatile unsigned long long *: shmem_ulonglong_ibget, \
      long double *: shmem_longdouble_ibget, volatile long double *: shmem_longdouble_ibget, \
      default: RUSHMEM_UNSUPPORTED), __VA_ARGS__)

#define shmem_put_signal(...) \
  RUSHMEM_IF_CTX( \
    _Generic(RUSHMEM_ARG1(__VA_ARGS__, 0), \
      float *: shmem_ctx_float_put_signal, volatile float *: shmem_ctx_float_put_signal, \
      double *: shmem_ctx_double_put_signal, volatile double *: shmem_ctx_double_put_signal, \
      char *: shmem_ctx_char_put_signal, volatile char *: shmem_ctx_char_put_signal, \
      signed char *: shmem_ctx_schar_put_signal, volatile signed char *: shmem_ctx_schar_put_signal, \
      short *: shmem_ctx_short_put_signal, volatile short *: shmem_ctx_short_put_signal, \
      int *: shmem_ctx_int_put_signal, volatile int *: shmem_ctx_int_put_signal, \
      long *: shmem_ctx_long_put_signal, volatile long *: shmem_ctx_long_put_signal, \
      long long *: shmem_ctx_longlong_put_signal, volatile long long *: shmem_ctx_longlong_put_signal, \
      unsigned char *: shmem_ctx_uchar_put_signal, volatile unsigned char *: shmem_ctx_uchar_put_signal, \
      unsigned short *: shmem_ctx_ushort_put_signal, volatile unsigned short *: shmem_ctx_ushort_put_signal, \
      unsigned int *: shmem_ctx_uint_put_signal, volatile unsigned int *: shmem_ctx_uint_put_signal, \
      unsigned long *: shmem_ctx_ulong_put_signal, volatile unsigned long *: shmem_ctx_ulong_put_signal, \
      unsigned long long *: shmem_ctx_ulonglong_put_signal, volatile unsigned long long *: shmem_ctx_ulonglong_put_signal, \
      long double *: shmem_ctx_longdouble_put_signal, volatile long double *: shmem_ctx_longdouble_put_signal, \
      default: RUSHMEM_UNSUPPORTED), \
    _Generic(RUSHMEM_ARG0(__VA_ARGS__, 0), \
      float *: shmem_float_put_signal, volatile float *: shmem_float_put_signal, \
      double *: shmem_double_put_signal, volatile double *: shmem_double_put_signal, \
      char *: shmem_char_put_signal, volatile char *: shmem_char_put_signal, \
      signed char *: shmem_schar_put_signal, volatile signed char *: shmem_schar_put_signal, \
      short *: shmem_short_put_signal, volatile short *: shmem_short_put_signal, \
      int *: shmem_int_put_signal, volatile int *: shmem_int_put_signal, \
      long *: shmem_long_put_signal, volatile long *: shmem_long_put_signal, \
      long long *: shmem_longlong_put_signal, volatile long long *: shmem_longlong_put_signal, \
      unsigned char *: shmem_uchar_put_signal, volatile unsigned char *: shmem_uchar_put_signal, \
      unsigned short *: shmem_ushort_put_signal, volatile unsigned short *: shmem_ushort_put_signal, \
      unsigned int *: shmem_uint_put_signal, volatile unsigned int *: shmem_uint_put_signal, \
      unsigned long *: shmem_ulong_put_signal, volatile unsigned long *: shmem_ulong_put_signal, \
      unsigned long long *: shmem_ulonglong_put_signal, volatile unsigned long long *: shmem_ulonglong_put_signal, \
      long double *: shmem_longdouble_put_signal, volatile long double *: shmem_longdouble_put_signal, \
      default: RUSHMEM_UNSUPPORTED), __VA_ARGS__)

#define shmem_put_signal_nbi(...) \
  RUSHMEM_IF_CTX( \
    _Generic(RUSHMEM_ARG1(__VA_ARGS__, 0), \
      float *: shmem_ctx_float_put_signal_nbi, volatile float *: shmem_ctx_float_put_signal_nbi, \
      double *: shmem_ctx_double_put_signal_nbi, volatile double *: shmem_ctx_double_put_signal_nbi, \
      char *: shmem_ctx_char_put_signal_nbi, volatile char *: shmem_ctx_char_put_signal_nbi, \
      signed char *: shmem_ctx_schar_put_signal_nbi, volatile signed char *: shmem_ctx_schar_put_signal_nbi, \
      short *: shmem_ctx_short_put_signal_nbi, volatile short *: shmem_ctx_short_put_signal_nbi, \
      int *: shmem_ctx_int_put_signal_nbi, volatile int *: shmem_ctx_int_put_signal_nbi, \
      long *: shmem_ctx_long_put_signal_nbi, volatile long *: shmem_ctx_long_put_signal_nbi, \
      long long *: shmem_ctx_longlong_put_signal_nbi, volatile long long *: shmem_ctx_longlong_put_signal_nbi, \
      unsigned char *: shmem_ctx_uchar_put_signal_nbi, volatile unsigned char *: shmem_ctx_uchar_put_signal_nbi, \
      unsigned short *: shmem_ctx_ushort_put_signal_nbi, volatile unsigned short *: shmem_ctx_ushort_put_signal_nbi, \
      unsigned int *: shmem_ctx_uint_put_signal_nbi, volatile unsigned int *: shmem_ctx_uint_put_signal_nbi, \
      unsigned long *: shmem_ctx_ulong_put_signal_nbi, volatile unsigned long *: shmem_ctx_ulong_put_signal_nbi, \
      unsigned long long *: shmem_ctx_ulonglong_put_signal_nbi, volatile unsigned long long *: shmem_ctx_ulonglong_put_signal_nbi, \
      long double *: shmem_ctx_longdouble_put_signal_nbi, volatile long double *: shmem_ctx_longdouble_put_signal_nbi, \
      default: RUSHMEM_UNSUPPORTED), \
    _Generic(RUSHMEM_ARG0(__VA_ARGS__, 0), \
      float *: shmem_float_put_signal_nbi, volatile float *: shmem_float_put_signal_nbi, \
      double *: shmem_double_put_signal_nbi, volatile double *: shmem_double_put_signal_nbi, \
      char *: shmem_char_put_signal_nbi, volatile char *: shmem_char_put_signal_nbi, \
      signed char *: shmem_schar_put_signal_nbi, volatile signed char *: shmem_schar_put_signal_nbi, \
      short *: shmem_short_put_signal_nbi, volatile short *: shmem_short_put_signal_nbi, \
      int *: shmem_int_put_signal_nbi, volatile int *: shmem_int_put_signal_nbi, \
      long *: shmem_long_put_signal_nbi, volatile long *: shmem_long_put_signal_nbi, \
      long long *: shmem_longlong_put_signal_nbi, volatile long long *: shmem_longlong_put_signal_nbi, \
      unsigned char *: shmem_uchar_put_signal_nbi, volatile unsigned char *: shmem_uchar_put_signal_nbi, \
      unsigned short *: shmem_ushort_put_signal_nbi, volatile unsigned short *: shmem_ushort_put_signal_nbi, \
      unsigned int *: shmem_uint_put_signal_nbi, volatile unsigned int *: shmem_uint_put_signal_nbi, \
      unsigned long *: shmem_ulong_put_signal_nbi, volatile unsigned long *: shmem_ulong_put_signal_nbi, \
      unsigned long long *: shmem_ulonglong_put_signal_nbi, volatile unsigned long long *: shmem_ulonglong_put_signal_nbi, \
      long double *: shmem_longdouble_put_signal_nbi, volatile long double *: shmem_longdouble_put_signal_nbi, \
      default: RUSHMEM_UNSUPPORTED), __VA_ARGS__)

#define shmem_signal_set(...) \
  RUSHMEM_IF_CTX( \
    shmem_ctx_signal_set, \
    shmem_signal_set, __VA_ARGS__)

#define shmem_signal_add(...) \
  RUSHMEM_IF_CTX( \
    shmem_ctx_signal_add, \
    shmem_signal_add, __VA_ARGS__)

#define shmem_atomic_fetch(...) \
  RUSHMEM_IF_CTX( \
    _Generic(RUSHMEM_ARG1(__VA_ARGS__, 0), \
      int *: shmem_ctx_int_atomic_fetch, volatile int *: shmem_ctx_int_atomic_fetch, const int *: shmem_ctx_int_atomic_fetch, \
      long *: shmem_ctx_long_atomic_fetch, volatile long *: shmem_ctx_long_atomic_fetch, const long *: shmem_ctx_long_atomic_fetch, \
      long long *: shmem_ctx_longlong_atomic_fetch, volatile long long *: shmem_ctx_longlong_atomic_fetch, const long long *: shmem_ctx_longlong_atomic_fetch, \
      unsigned int *: shmem_ctx_uint_atomic_fetch, volatile unsigned int *: shmem_ctx_uint_atomic_fetch, const unsigned int *: shmem_ctx_uint_atomic_fetch, \
      unsigned long *: shmem_ctx_ulong_atomic_fetch, volatile unsigned long *: shmem_ctx_ulong_atomic_fetch, const unsigned long *: shmem_ctx_ulong_atomic_fetch, \
      unsigned long long *: shmem_ctx_ulonglong_atomic_fetch, volatile unsigned long long *: shmem_ctx_ulonglong_atomic_fetch, const unsigned long long *: shmem_ctx_ulonglong_atomic_fetch, \
      float *: shmem_ctx_float_atomic_fetch, volatile float *: shmem_ctx_float_atomic_fetch, const float *: shmem_ctx_float_atomic_fetch, \
      double *: shmem_ctx_double_atomic_fetch, volatile double *: shmem_ctx_double_atomic_fetch, const double *: shmem_ctx_double_atomic_fetch, \
      default: RUSHMEM_UNSUPPORTED), \
    _Generic(RUSHMEM_ARG0(__VA_ARGS__, 0), \
      int *: shmem_int_atomic_fetch, volatile int *: shmem_int_atomic_fetch, const int *: shmem_int_atomic_fetch, \
      long *: shmem_long_atomic_fetch, volatile long *: shmem_long_atomic_fetch, const long *: shmem_long_atomic_fetch, \
      long long *: shmem_longlong_atomic_fetch, volatile long long *: shmem_longlong_atomic_fetch, const long long *: shmem_longlong_atomic_fetch, \
      unsigned int *: shmem_uint_atomic_fetch, volatile unsigned int *: shmem_uint_atomic_fetch, const unsigned int *: shmem_uint_atomic_fetch, \
      unsigned long *: shmem_ulong_atomic_fetch, volatile unsigned long *: shmem_ulong_atomic_fetch, const unsigned long *: shmem_ulong_atomic_fetch, \
      unsigned long long *: shmem_ulonglong_atomic_fetch, volatile unsigned long long *: shmem_ulonglong_atomic_fetch, const unsigned long long *: shmem_ulonglong_atomic_fetch, \
      float *: shmem_float_atomic_fetch, volatile float *: shmem_float_atomic_fetch, const float *: shmem_float_atomic_fetch, \
      double *: shmem_double_atomic_fetch, volatile double *: shmem_double_atomic_fetch, const double *: shmem_double_atomic_fetch, \
      default: RUSHMEM_UNSUPPORTED), __VA_ARGS__)

#define shmem_fetch(...) \
  _Generic(RUSHMEM_ARG0(__VA_ARGS__, 0), \
      int *: shmem_int_fetch, volatile int *: shmem_int_fetch, const int *: shmem_int_fetch, \
      long *: shmem_long_fetch, volatile long *: shmem_long_fetch, const long *: shmem_long_fetch, \
      long long *: shmem_longlong_fetch, volatile long long *: shmem_longlong_fetch, const long long *: shmem_longlong_fetch, \
      float *: shmem_float_fetch, volatile float *: shmem_float_fetch, const float *: shmem_float_fetch, \
      double *: shmem_double_fetch, volatile double *: shmem_double_fetch, const double *: shmem_double_fetch, \
      unsigned int *: shmem_uint_fetch, volatile unsigned int *: shmem_uint_fetch, const unsigned int *: shmem_uint_fetch, \
      unsigned long *: shmem_ulong_fetch, volatile unsigned long *: shmem_ulong_fetch, const unsigned long *: shmem_ulong_fetch, \
      unsigned long long *: shmem_ulonglong_fetch, volatile unsigned long long *: shmem_ulonglong_fetch, const unsigned long long *: shmem_ulonglong_fetch, \
      default: RUSHMEM_UNSUPPORTED)(__VA_ARGS__)

#define shmem_atomic_fetch_nbi(...) \
  RUSHMEM_IF_CTX( \
    _Generic(RUSHMEM_ARG1(__VA_ARGS__, 0), \
      int *: shmem_ctx_int_atomic_fetch_nbi, volatile int *: shmem_ctx_int_atomic_fetch_nbi, \
      long *: shmem_ctx_long_atomic_fetch_nbi, volatile long *: shmem_ctx_long_atomic_fetch_nbi, \
      long long *: shmem_ctx_longlong_atomic_fetch_nbi, volatile long long *: shmem_ctx_longlong_atomic_fetch_nbi, \
      unsigned int *: shmem_ctx_uint_atomic_fetch_nbi, volatile unsigned int *: shmem_ctx_uint_atomic_fetch_nbi, \
      unsigned long *: shmem_ctx_ulong_atomic_fetch_nbi, volatile unsigned long *: shmem_ctx_ulong_atomic_fetch_nbi, \
      unsigned long long *: shmem_ctx_ulonglong_atomic_fetch_nbi, volatile unsigned long long *: shmem_ctx_ulonglong_atomic_fetch_nbi, \
      float *: shmem_ctx_float_atomic_fetch_nbi, volatile float *: shmem_ctx_float_atomic_fetch_nbi, \
      double *: shmem_ctx_double_atomic_fetch_nbi, volatile double *: shmem_ctx_double_atomic_fetch_nbi, \
      default: RUSHMEM_UNSUPPORTED), \
    _Generic(RUSHMEM_ARG0(__VA_ARGS__, 0), \
      int *: shmem_int_atomic_fetch_nbi, volatile int *: shmem_int_atomic_fetch_nbi, \
      long *: shmem_long_atomic_fetch_nbi, volatile long *: shmem_long_atomic_fetch_nbi, \
      long long *: shmem_longlong_atomic_fetch_nbi, volatile long long *: shmem_longlong_atomic_fetch_nbi, \
      unsigned int *: shmem_uint_atomic_fetch_nbi, volatile unsigned int *: shmem_uint_atomic_fetch_nbi, \
      unsigned long *: shmem_ulong_atomic_fetch_nbi, volatile unsigned long *: shmem_ulong_atomic_fetch_nbi, \
      unsigned long long *: shmem_ulonglong_atomic_fetch_nbi, volatile unsigned long long *: shmem_ulonglong_atomic_fetch_nbi, \
      float *: shmem_float_atomic_fetch_nbi, volatile float *: shmem_float_atomic_fetch_nbi, \
      double *: shmem_double_atomic_fetch_nbi, volatile double *: shmem_double_atomic_fetch_nbi, \
      default: RUSHMEM_UNSUPPORTED), __VA_ARGS__)

#define shmem_atomic_set(...) \
  RUSHMEM_IF_CTX( \
    _Generic(RUSHMEM_ARG1(__VA_ARGS__, 0), \
      int *: shmem_ctx_int_atomic_set, volatile int *: shmem_ctx_int_atomic_set, \
      long *: shmem_ctx_long_atomic_set, volatile long *: shmem_ctx_long_atomic_set, \
      long long *: shmem_ctx_longlong_atomic_set, volatile long long *: shmem_ctx_longlong_atomic_set, \
      unsigned int *: shmem_ctx_uint_atomic_set, volatile unsigned int *: shmem_ctx_uint_atomic_set, \
      unsigned long *: shmem_ctx_ulong_atomic_set, volatile unsigned long *: shmem_ctx_ulong_atomic_set, \
      unsigned long long *: shmem_ctx_ulonglong_atomic_set, volatile unsigned long long *: shmem_ctx_ulonglong_atomic_set, \
      float *: shmem_ctx_float_atomic_set, volatile float *: shmem_ctx_float_atomic_set, \
      double *: shmem_ctx_double_atomic_set, volatile double *: shmem_ctx_double_atomic_set, \
      default: RUSHMEM_UNSUPPORTED), \
    _Generic(RUSHMEM_ARG0(__VA_ARGS__, 0), \
      int *: shmem_int_atomic_set, volatile int *: shmem_int_atomic_set, \
      long *: shmem_long_atomic_set, volatile long *: shmem_long_atomic_set, \
      long long *: shmem_longlong_atomic_set, volatile long long *: shmem_longlong_atomic_set, \
      unsigned int *: shmem_uint_atomic_set, volatile unsigned int *: shmem_uint_atomic_set, \
      unsigned long *: shmem_ulong_atomic_set, volatile unsigned long *: shmem_ulong_atomic_set, \
      unsigned long long *: shmem_ulonglong_atomic_set, volatile unsigned long long *: shmem_ulonglong_atomic_set, \
      float *: shmem_float_atomic_set, volatile float *: shmem_float_atomic_set, \
      double *: shmem_double_atomic_set, volatile double *: shmem_double_atomic_set, \
      default: RUSHMEM_UNSUPPORTED), __VA_ARGS__)

#define shmem_set(...) \
  _Generic(RUSHMEM_ARG0(__VA_ARGS__, 0), \
      int *: shmem_int_set, volatile int *: shmem_int_set, \
      long *: shmem_long_set, volatile long *: shmem_long_set, \
      long long *: shmem_longlong_set, volatile long long *: shmem_longlong_set, \
      float *: shmem_float_set, volatile float *: shmem_float_set, \
      double *: shmem_double_set, volatile double *: shmem_double_set, \
      unsigned int *: shmem_uint_set, volatile unsigned int *: shmem_uint_set, \
      unsigned long *: shmem_ulong_set, volatile unsigned long *: shmem_ulong_set, \
      unsigned long long *: shmem_ulonglong_set, volatile unsigned long long *: shmem_ulonglong_set, \
      default: RUSHMEM_UNSUPPORTED)(__VA_ARGS__)

#define shmem_atomic_swap(...) \
  RUSHMEM_IF_CTX( \
    _Generic(RUSHMEM_ARG1(__VA_ARGS__, 0), \
      int *: shmem_ctx_int_atomic_swap, volatile int *: shmem_ctx_int_atomic_swap, \
      long *: shmem_ctx_long_atomic_swap, volatile long *: shmem_ctx_long_atomic_swap, \
      long long *: shmem_ctx_longlong_atomic_swap, volatile long long *: shmem_ctx_longlong_atomic_swap, \
      unsigned int *: shmem_ctx_uint_atomic_swap, volatile unsigned int *: shmem_ctx_uint_atomic_swap, \
      unsigned long *: shmem_ctx_ulong_atomic_swap, volatile unsigned long *: shmem_ctx_ulong_atomic_swap, \
      unsigned long long *: shmem_ctx_ulonglong_atomic_swap, volatile unsigned long long *: shmem_ctx_ulonglong_atomic_swap, \
      float *: shmem_ctx_float_atomic_swap, volatile float *: shmem_ctx_float_atomic_swap, \
      double *: shmem_ctx_double_atomic_swap, volatile double *: shmem_ctx_double_atomic_swap, \
      default: RUSHMEM_UNSUPPORTED), \
    _Generic(RUSHMEM_ARG0(__VA_ARGS__, 0), \
      int *: shmem_int_atomic_swap, volatile int *: shmem_int_atomic_swap, \
      long *: shmem_long_atomic_swap, volatile long *: shmem_long_atomic_swap, \
      long long *: shmem_longlong_atomic_swap, volatile long long *: shmem_longlong_atomic_swap, \
      unsigned int *: shmem_uint_atomic_swap, volatile unsigned int *: shmem_uint_atomic_swap, \
      unsigned long *: shmem_ulong_atomic_swap, volatile unsigned long *: shmem_ulong_atomic_swap, \
      unsigned long long *: shmem_ulonglong_atomic_swap, volatile unsigned long long *: shmem_ulonglong_atomic_swap, \
      float *: shmem_float_atomic_swap, volatile float *: shmem_float_atomic_swap, \
      double *: shmem_double_atomic_swap, volatile double *: shmem_double_atomic_swap, \
      default: RUSHMEM_UNSUPPORTED), __VA_ARGS__)

#define shmem_swap(...) \
  _Generic(RUSHMEM_ARG0(__VA_ARGS__, 0), \
      int *: shmem_int_swap, volatile int *: shmem_int_swap, \
      long *: shmem_long_swap, volatile long *: shmem_long_swap, \
      long long *: shmem_longlong_swap, volatile long long *: shmem_longlong_swap, \
      float *: shmem_float_swap, volatile float *: shmem_float_swap, \
      double *: shmem_double_swap, volatile double *: shmem_double_swap, \
      unsigned int *: shmem_uint_swap, volatile unsigned int *: shmem_uint_swap, \
      unsigned long *: shmem_ulong_swap, volatile unsigned long *: shmem_ulong_swap, \
      unsigned long long *: shmem_ulonglong_swap, volatile unsigned long long *: shmem_ulonglong_swap, \
      default: RUSHMEM_UNSUPPORTED)(__VA_ARGS__)

#define shmem_atomic_swap_nbi(...) \
  RUSHMEM_IF_CTX( \
    _Generic(RUSHMEM_ARG1(__VA_ARGS__, 0), \
      int *: shmem_ctx_int_atomic_swap_nbi, volatile int *: shmem_ctx_int_atomic_swap_nbi, \
      long *: shmem_ctx_long_atomic_swap_nbi, volatile long *: shmem_ctx_long_atomic_swap_nbi, \
      long long *: shmem_ctx_longlong_atomic_swap_nbi, volatile long long *: shmem_ctx_longlong_atomic_swap_nbi, \
      unsigned int *: shmem_ctx_uint_atomic_swap_nbi, volatile unsigned int *: shmem_ctx_uint_atomic_swap_nbi, \
      unsigned long *: shmem_ctx_ulong_atomic_swap_nbi, volatile unsigned long *: shmem_ctx_ulong_atomic_swap_nbi, \
      unsigned long long *: shmem_ctx_ulonglong_atomic_swap_nbi, volatile unsigned long long *: shmem_ctx_ulonglong_atomic_swap_nbi, \
      float *: shmem_ctx_float_atomic_swap_nbi, volatile float *: shmem_ctx_float_atomic_swap_nbi, \
      double *: shmem_ctx_double_atomic_swap_nbi, volatile double *: shmem_ctx_double_atomic_swap_nbi, \
      default: RUSHMEM_UNSUPPORTED), \
    _Generic(RUSHMEM_ARG0(__VA_ARGS__, 0), \
      int *: shmem_int_atomic_swap_nbi, volatile int *: shmem_int_atomic_swap_nbi, \
      long *: shmem_long_atomic_swap_nbi, volatile long *: shmem_long_atomic_swap_nbi, \
      long long *: shmem_longlong_atomic_swap_nbi, volatile long long *: shmem_longlong_atomic_swap_nbi, \
      unsigned int *: shmem_uint_atomic_swap_nbi, volatile unsigned int *: shmem_uint_atomic_swap_nbi, \
      unsigned long *: shmem_ulong_atomic_swap_nbi, volatile unsigned long *: shmem_ulong_atomic_swap_nbi, \
      unsigned long long *: shmem_ulonglong_atomic_swap_nbi, volatile unsigned long long *: shmem_ulonglong_atomic_swap_nbi, \
      float *: shmem_float_atomic_swap_nbi, volatile float *: shmem_float_atomic_swap_nbi, \
      double *: shmem_double_atomic_swap_nbi, volatile double *: shmem_double_atomic_swap_nbi, \
      default: RUSHMEM_UNSUPPORTED), __VA_ARGS__)

#define shmem_atomic_compare_swap(...) \
  RUSHMEM_IF_CTX( \
    _Generic(RUSHMEM_ARG1(__VA_ARGS__, 0), \
      int *: shmem_ctx_int_atomic_compare_swap, volatile int *: shmem_ctx_int_atomic_compare_swap, \
      long *: shmem_ctx_long_atomic_compare_swap, volatile long *: shmem_ctx_long_atomic_compare_swap, \
      long long *: shmem_ctx_longlong_atomic_compare_swap, volatile long long *: shmem_ctx_longlong_atomic_compare_swap, \
      unsigned int *: shmem_ctx_uint_atomic_compare_swap, volatile unsigned int *: shmem_ctx_uint_atomic_compare_swap, \
      unsigned long *: shmem_ctx_ulong_atomic_compare_swap, volatile unsigned long *: shmem_ctx_ulong_atomic_compare_swap, \
      unsigned long long *: shmem_ctx_ulonglong_atomic_compare_swap, volatile unsigned long long *: shmem_ctx_ulonglong_atomic_compare_swap, \
      default: RUSHMEM_UNSUPPORTED), \
    _Generic(RUSHMEM_ARG0(__VA_ARGS__, 0), \
      int *: shmem_int_atomic_compare_swap, volatile int *: shmem_int_atomic_compare_swap, \
      long *: shmem_long_atomic_compare_swap, volatile long *: shmem_long_atomic_compare_swap, \
      long long *: shmem_longlong_atomic_compare_swap, volatile long long *: shmem_longlong_atomic_compare_swap, \
      unsigned int *: shmem_uint_atomic_compare_swap, volatile unsigned int *: shmem_uint_atomic_compare_swap, \
      unsigned long *: shmem_ulong_atomic_compare_swap, volatile unsigned long *: shmem_ulong_atomic_compare_swap, \
      unsigned long long *: shmem_ulonglong_atomic_compare_swap, volatile unsigned long long *: shmem_ulonglong_atomic_compare_swap, \
      default: RUSHMEM_UNSUPPORTED), __VA_ARGS__)

#define shmem_cswap(...) \
  _Generic(RUSHMEM_ARG0(__VA_ARGS__, 0), \
      int *: shmem_int_cswap, volatile int *: shmem_int_cswap, \
      long *: shmem_long_cswap, volatile long *: shmem_long_cswap, \
      long long *: shmem_longlong_cswap, volatile long long *: shmem_longlong_cswap, \
      unsigned int *: shmem_uint_cswap, volatile unsigned int *: shmem_uint_cswap, \
      unsigned long *: shmem_ulong_cswap, volatile unsigned long *: shmem_ulong_cswap, \
      unsigned long long *: shmem_ulonglong_cswap, volatile unsigned long long *: shmem_ulonglong_cswap, \
      default: RUSHMEM_UNSUPPORTED)(__VA_ARGS__)

#define shmem_atomic_compare_swap_nbi(...) \
  RUSHMEM_IF_CTX( \
    _Generic(RUSHMEM_ARG1(__VA_ARGS__, 0), \
      int *: shmem_ctx_int_atomic_compare_swap_nbi, volatile int *: shmem_ctx_int_atomic_compare_swap_nbi, \
      long *: shmem_ctx_long_atomic_compare_swap_nbi, volatile long *: shmem_ctx_long_atomic_compare_swap_nbi, \
      long long *: shmem_ctx_longlong_atomic_compare_swap_nbi, volatile long long *: shmem_ctx_longlong_atomic_compare_swap_nbi, \
      unsigned int *: shmem_ctx_uint_atomic_compare_swap_nbi, volatile unsigned int *: shmem_ctx_uint_atomic_compare_swap_nbi, \
      unsigned long *: shmem_ctx_ulong_atomic_compare_swap_nbi, volatile unsigned long *: shmem_ctx_ulong_atomic_compare_swap_nbi, \
      unsigned long long *: shmem_ctx_ulonglong_atomic_compare_swap_nbi, volatile unsigned long long *: shmem_ctx_ulonglong_atomic_compare_swap_nbi, \
      default: RUSHMEM_UNSUPPORTED), \
    _Generic(RUSHMEM_ARG0(__VA_ARGS__, 0), \
      int *: shmem_int_atomic_compare_swap_nbi, volatile int *: shmem_int_atomic_compare_swap_nbi, \
      long *: shmem_long_atomic_compare_swap_nbi, volatile long *: shmem_long_atomic_compare_swap_nbi, \
      long long *: shmem_longlong_atomic_compare_swap_nbi, volatile long long *: shmem_longlong_atomic_compare_swap_nbi, \
      unsigned int *: shmem_uint_atomic_compare_swap_nbi, volatile unsigned int *: shmem_uint_atomic_compare_swap_nbi, \
      unsigned long *: shmem_ulong_atomic_compare_swap_nbi, volatile unsigned long *: shmem_ulong_atomic_compare_swap_nbi, \
      unsigned long long *: shmem_ulonglong_atomic_compare_swap_nbi, volatile unsigned long long *: shmem_ulonglong_atomic_compare_swap_nbi, \
      default: RUSHMEM_UNSUPPORTED), __VA_ARGS__)

#define shmem_atomic_inc(...) \
  RUSHMEM_IF_CTX( \
    _Generic(RUSHMEM_ARG1(__VA_ARGS__, 0), \
      int *: shmem_ctx_int_atomic_inc, volatile int *: shmem_ctx_int_atomic_inc, \
      long *: shmem_ctx_long_atomic_inc, volatile long *: shmem_ctx_long_atomic_inc, \
      long long *: shmem_ctx_longlong_atomic_inc, volatile long long *: shmem_ctx_longlong_atomic_inc, \
      unsigned int *: shmem_ctx_uint_atomic_inc, volatile unsigned int *: shmem_ctx_uint_atomic_inc, \
      unsigned long *: shmem_ctx_ulong_atomic_inc, volatile unsigned long *: shmem_ctx_ulong_atomic_inc, \
      unsigned long long *: shmem_ctx_ulonglong_atomic_inc, volatile unsigned long long *: shmem_ctx_ulonglong_atomic_inc, \
      default: RUSHMEM_UNSUPPORTED), \
    _Generic(RUSHMEM_ARG0(__VA_ARGS__, 0), \
      int *: shmem_int_atomic_inc, volatile int *: shmem_int_atomic_inc, \
      long *: shmem_long_atomic_inc, volatile long *: shmem_long_atomic_inc, \
      long long *: shmem_longlong_atomic_inc, volatile long long *: shmem_longlong_atomic_inc, \
      unsigned int *: shmem_uint_atomic_inc, volatile unsigned int *: shmem_uint_atomic_inc, \
      unsigned long *: shmem_ulong_atomic_inc, volatile unsigned long *: shmem_ulong_atomic_inc, \
      unsigned long long *: shmem_ulonglong_atomic_inc, volatile unsigned long long *: shmem_ulonglong_atomic_inc, \
      default: RUSHMEM_UNSUPPORTED), __VA_ARGS__)

#define shmem_inc(...) \
  _Generic(RUSHMEM_ARG0(__VA_ARGS__, 0), \
      int *: shmem_int_inc, volatile int *: shmem_int_inc, \
      long *: shmem_long_inc, volatile long *: shmem_long_inc, \
      long long *: shmem_longlong_inc, volatile long long *: shmem_longlong_inc, \
      unsigned int *: shmem_uint_inc, volatile unsigned int *: shmem_uint_inc, \
      unsigned long *: shmem_ulong_inc, volatile unsigned long *: shmem_ulong_inc, \
      unsigned long long *: shmem_ulonglong_inc, volatile unsigned long long *: shmem_ulonglong_inc, \
      default: RUSHMEM_UNSUPPORTED)(__VA_ARGS__)

#define shmem_atomic_fetch_inc(...) \
  RUSHMEM_IF_CTX( \
    _Generic(RUSHMEM_ARG1(__VA_ARGS__, 0), \
      int *: shmem_ctx_int_atomic_fetch_inc, volatile int *: shmem_ctx_int_atomic_fetch_inc, \
      long *: shmem_ctx_long_atomic_fetch_inc, volatile long *: shmem_ctx_long_atomic_fetch_inc, \
      long long *: shmem_ctx_longlong_atomic_fetch_inc, volatile long long *: shmem_ctx_longlong_atomic_fetch_inc, \
      unsigned int *: shmem_ctx_uint_atomic_fetch_inc, volatile unsigned int *: shmem_ctx_uint_atomic_fetch_inc, \
      unsigned long *: shmem_ctx_ulong_atomic_fetch_inc, volatile unsigned long *: shmem_ctx_ulong_atomic_fetch_inc, \
      unsigned long long *: shmem_ctx_ulonglong_atomic_fetch_inc, volatile unsigned long long *: shmem_ctx_ulonglong_atomic_fetch_inc, \
      default: RUSHMEM_UNSUPPORTED), \
    _Generic(RUSHMEM_ARG0(__VA_ARGS__, 0), \
      int *: shmem_int_atomic_fetch_inc, volatile int *: shmem_int_atomic_fetch_inc, \
      long *: shmem_long_atomic_fetch_inc, volatile long *: shmem_long_atomic_fetch_inc, \
      long long *: shmem_longlong_atomic_fetch_inc, volatile long long *: shmem_longlong_atomic_fetch_inc, \
      unsigned int *: shmem_uint_atomic_fetch_inc, volatile unsigned int *: shmem_uint_atomic_fetch_inc, \
      unsigned long *: shmem_ulong_atomic_fetch_inc, volatile unsigned long *: shmem_ulong_atomic_fetch_inc, \
      unsigned long long *: shmem_ulonglong_atomic_fetch_inc, volatile unsigned long long *: shmem_ulonglong_atomic_fetch_inc, \
      default: RUSHMEM_UNSUPPORTED), __VA_ARGS__)

#define shmem_finc(...) \
  _Generic(RUSHMEM_ARG0(__VA_ARGS__, 0), \
      int *: shmem_int_finc, volatile int *: shmem_int_finc, \
      long *: shmem_long_finc, volatile long *: shmem_long_finc, \
      long long *: shmem_longlong_finc, volatile long long *: shmem_longlong_finc, \
      unsigned int *: shmem_uint_finc, volatile unsigned int *: shmem_uint_finc, \
      unsigned long *: shmem_ulong_finc, volatile unsigned long *: shmem_ulong_finc, \
      unsigned long long *: shmem_ulonglong_finc, volatile unsigned long long *: shmem_ulonglong_finc, \
      default: RUSHMEM_UNSUPPORTED)(__VA_ARGS__)

#define shmem_atomic_fetch_inc_nbi(...) \
  RUSHMEM_IF_CTX( \
    _Generic(RUSHMEM_ARG1(__VA_ARGS__, 0), \
      int *: shmem_ctx_int_atomic_fetch_inc_nbi, volatile int *: shmem_ctx_int_atomic_fetch_inc_nbi, \
      long *: shmem_ctx_long_atomic_fetch_inc_nbi, volatile long *: shmem_ctx_long_atomic_fetch_inc_nbi, \
      long long *: shmem_ctx_longlong_atomic_fetch_inc_nbi, volatile long long *: shmem_ctx_longlong_atomic_fetch_inc_nbi, \
      unsigned int *: shmem_ctx_uint_atomic_fetch_inc_nbi, volatile unsigned int *: shmem_ctx_uint_atomic_fetch_inc_nbi, \
      unsigned long *: shmem_ctx_ulong_atomic_fetch_inc_nbi, volatile unsigned long *: shmem_ctx_ulong_atomic_fetch_inc_nbi, \
      unsigned long long *: shmem_ctx_ulonglong_atomic_fetch_inc_nbi, volatile unsigned long long *: shmem_ctx_ulonglong_atomic_fetch_inc_nbi, \
      default: RUSHMEM_UNSUPPORTED), \
    _Generic(RUSHMEM_ARG0(__VA_ARGS__, 0), \
      int *: shmem_int_atomic_fetch_inc_nbi, volatile int *: shmem_int_atomic_fetch_inc_nbi, \
      long *: shmem_long_atomic_fetch_inc_nbi, volatile long *: shmem_long_atomic_fetch_inc_nbi, \
      long long *: shmem_longlong_atomic_fetch_inc_nbi, volatile long long *: shmem_longlong_atomic_fetch_inc_nbi, \
      unsigned int *: shmem_uint_atomic_fetch_inc_nbi, volatile unsigned int *: shmem_uint_atomic_fetch_inc_nbi, \
      unsigned long *: shmem_ulong_atomic_fetch_inc_nbi, volatile unsigned long *: shmem_ulong_atomic_fetch_inc_nbi, \
      unsigned long long *: shmem_ulonglong_atomic_fetch_inc_nbi, volatile unsigned long long *: shmem_ulonglong_atomic_fetch_inc_nbi, \
      default: RUSHMEM_UNSUPPORTED), __VA_ARGS__)

#define shmem_atomic_add(...) \
  RUSHMEM_IF_CTX( \
    _Generic(RUSHMEM_ARG1(__VA_ARGS__, 0), \
      int *: shmem_ctx_int_atomic_add, volatile int *: shmem_ctx_int_atomic_add, \
      long *: shmem_ctx_long_atomic_add, volatile long *: shmem_ctx_long_atomic_add, \
      long long *: shmem_ctx_longlong_atomic_add, volatile long long *: shmem_ctx_longlong_atomic_add, \
      unsigned int *: shmem_ctx_uint_atomic_add, volatile unsigned int *: shmem_ctx_uint_atomic_add, \
      unsigned long *: shmem_ctx_ulong_atomic_add, volatile unsigned long *: shmem_ctx_ulong_atomic_add, \
      unsigned long long *: shmem_ctx_ulonglong_atomic_add, volatile unsigned long long *: shmem_ctx_ulonglong_atomic_add, \
      default: RUSHMEM_UNSUPPORTED), \
    _Generic(RUSHMEM_ARG0(__VA_ARGS__, 0), \
      int *: shmem_int_atomic_add, volatile int *: shmem_int_atomic_add, \
      long *: shmem_long_atomic_add, volatile long *: shmem_long_atomic_add, \
      long long *: shmem_longlong_atomic_add, volatile long long *: shmem_longlong_atomic_add, \
      unsigned int *: shmem_uint_atomic_add, volatile unsigned int *: shmem_uint_atomic_add, \
      unsigned long *: shmem_ulong_atomic_add, volatile unsigned long *: shmem_ulong_atomic_add, \
      unsigned long long *: shmem_ulonglong_atomic_add, volatile unsigned long long *: shmem_ulonglong_atomic_add, \
      default: RUSHMEM_UNSUPPORTED), __VA_ARGS__)

#define shmem_add(...) \
  _Generic(RUSHMEM_ARG0(__VA_ARGS__, 0), \
      int *: shmem_int_add, volatile int *: shmem_int_add, \
      long *: shmem_long_add, volatile long *: shmem_long_add, \
      long long *: shmem_longlong_add, volatile long long *: shmem_longlong_add, \
      unsigned int *: shmem_uint_add, volatile unsigned int *: shmem_uint_add, \
      unsigned long *: shmem_ulong_add, volatile unsigned long *: shmem_ulong_add, \
      unsigned long long *: shmem_ulonglong_add, volatile unsigned long long *: shmem_ulonglong_add, \
      default: RUSHMEM_UNSUPPORTED)(__VA_ARGS__)

#define shmem_atomic_fetch_add(...) \
  RUSHMEM_IF_CTX( \
    _Generic(RUSHMEM_ARG1(__VA_ARGS__, 0), \
      int *: shmem_ctx_int_atomic_fetch_add, volatile int *: shmem_ctx_int_atomic_fetch_add, \
      long *: shmem_ctx_long_atomic_fetch_add, volatile long *: shmem_ctx_long_atomic_fetch_add, \
      long long *: shmem_ctx_longlong_atomic_fetch_add, volatile long long *: shmem_ctx_longlong_atomic_fetch_add, \
      unsigned int *: shmem_ctx_uint_atomic_fetch_add, volatile unsigned int *: shmem_ctx_uint_atomic_fetch_add, \
      unsigned long *: shmem_ctx_ulong_atomic_fetch_add, volatile unsigned long *: shmem_ctx_ulong_atomic_fetch_add, \
      unsigned long long *: shmem_ctx_ulonglong_atomic_fetch_add, volatile unsigned long long *: shmem_ctx_ulonglong_atomic_fetch_add, \
      default: RUSHMEM_UNSUPPORTED), \
    _Generic(RUSHMEM_ARG0(__VA_ARGS__, 0), \
      int *: shmem_int_atomic_fetch_add, volatile int *: shmem_int_atomic_fetch_add, \
      long *: shmem_long_atomic_fetch_add, volatile long *: shmem_long_atomic_fetch_add, \
      long long *: shmem_longlong_atomic_fetch_add, volatile long long *: shmem_longlong_atomic_fetch_add, \
      unsigned int *: shmem_uint_atomic_fetch_add, volatile unsigned int *: shmem_uint_atomic_fetch_add, \
      unsigned long *: shmem_ulong_atomic_fetch_add, volatile unsigned long *: shmem_ulong_atomic_fetch_add, \
      unsigned long long *: shmem_ulonglong_atomic_fetch_add, volatile unsigned long long *: shmem_ulonglong_atomic_fetch_add, \
      default: RUSHMEM_UNSUPPORTED), __VA_ARGS__)

#define shmem_fadd(...) \
  _Generic(RUSHMEM_ARG0(__VA_ARGS__, 0), \
      int *: shmem_int_fadd, volatile int *: shmem_int_fadd, \
      long *: shmem_long_fadd, volatile long *: shmem_long_fadd, \
      long long *: shmem_longlong_fadd, volatile long long *: shmem_longlong_fadd, \
      unsigned int *: shmem_uint_fadd, volatile unsigned int *: shmem_uint_fadd, \
      unsigned long *: shmem_ulong_fadd, volatile unsigned long *: shmem_ulong_fadd, \
      unsigned long long *: shmem_ulonglong_fadd, volatile unsigned long long *: shmem_ulonglong_fadd, \
      default: RUSHMEM_UNSUPPORTED)(__VA_ARGS__)

#define shmem_atomic_fetch_add_nbi(...) \
  RUSHMEM_IF_CTX( \
    _Generic(RUSHMEM_ARG1(__VA_ARGS__, 0), \
      int *: shmem_ctx_int_atomic_fetch_add_nbi, volatile int *: shmem_ctx_int_atomic_fetch_add_nbi, \
      long *: shmem_ctx_long_atomic_fetch_add_nbi, volatile long *: shmem_ctx_long_atomic_fetch_add_nbi, \
      long long *: shmem_ctx_longlong_atomic_fetch_add_nbi, volatile long long *: shmem_ctx_longlong_atomic_fetch_add_nbi, \
      unsigned int *: shmem_ctx_uint_atomic_fetch_add_nbi, volatile unsigned int *: shmem_ctx_uint_atomic_fetch_add_nbi, \
      unsigned long *: shmem_ctx_ulong_atomic_fetch_add_nbi, volatile unsigned long *: shmem_ctx_ulong_atomic_fetch_add_nbi, \
      unsigned long long *: shmem_ctx_ulonglong_atomic_fetch_add_nbi, volatile unsigned long long *: shmem_ctx_ulonglong_atomic_fetch_add_nbi, \
      default: RUSHMEM_UNSUPPORTED), \
    _Generic(RUSHMEM_ARG0(__VA_ARGS__, 0), \
      int *: shmem_int_atomic_fetch_add_nbi, volatile int *: shmem_int_atomic_fetch_add_nbi, \
      long *: shmem_long_atomic_fetch_add_nbi, volatile long *: shmem_long_atomic_fetch_add_nbi, \
      long long *: shmem_longlong_atomic_fetch_add_nbi, volatile long long *: shmem_longlong_atomic_fetch_add_nbi, \
      unsigned int *: shmem_uint_atomic_fetch_add_nbi, volatile unsigned int *: shmem_uint_atomic_fetch_add_nbi, \
      unsigned long *: shmem_ulong_atomic_fetch_add_nbi, volatile unsigned long *: shmem_ulong_atomic_fetch_add_nbi, \
      unsigned long long *: shmem_ulonglong_atomic_fetch_add_nbi, volatile unsigned long long *: shmem_ulonglong_atomic_fetch_add_nbi, \
      default: RUSHMEM_UNSUPPORTED), __VA_ARGS__)

#define shmem_atomic_and(...) \
  RUSHMEM_IF_CTX( \
    _Generic(RUSHMEM_ARG1(__VA_ARGS__, 0), \
      unsigned int *: shmem_ctx_uint_atomic_and, volatile unsigned int *: shmem_ctx_uint_atomic_and, \
      unsigned long *: shmem_ctx_ulong_atomic_and, volatile unsigned long *: shmem_ctx_ulong_atomic_and, \
      unsigned long long *: shmem_ctx_ulonglong_atomic_and, volatile unsigned long long *: shmem_ctx_ulonglong_atomic_and, \
      int *: shmem_ctx_int32_atomic_and, volatile int *: shmem_ctx_int32_atomic_and, \
      long *: shmem_ctx_int64_atomic_and, volatile long *: shmem_ctx_int64_atomic_and, \
      long long *: shmem_ctx_longlong_atomic_and, volatile long long *: shmem_ctx_longlong_atomic_and, \
      default: RUSHMEM_UNSUPPORTED), \
    _Generic(RUSHMEM_ARG0(__VA_ARGS__, 0), \
      unsigned int *: shmem_uint_atomic_and, volatile unsigned int *: shmem_uint_atomic_and, \
      unsigned long *: shmem_ulong_atomic_and, volatile unsigned long *: shmem_ulong_atomic_and, \
      unsigned long long *: shmem_ulonglong_atomic_and, volatile unsigned long long *: shmem_ulonglong_atomic_and, \
      int *: shmem_int32_atomic_and, volatile int *: shmem_int32_atomic_and, \
      long *: shmem_int64_atomic_and, volatile long *: shmem_int64_atomic_and, \
      long long *: shmem_longlong_atomic_and, volatile long long *: shmem_longlong_atomic_and, \
      default: RUSHMEM_UNSUPPORTED), __VA_ARGS__)

#define shmem_atomic_fetch_and(...) \
  RUSHMEM_IF_CTX( \
    _Generic(RUSHMEM_ARG1(__VA_ARGS__, 0), \
      unsigned int *: shmem_ctx_uint_atomic_fetch_and, volatile unsigned int *: shmem_ctx_uint_atomic_fetch_and, \
      unsigned long *: shmem_ctx_ulong_atomic_fetch_and, volatile unsigned long *: shmem_ctx_ulong_atomic_fetch_and, \
      unsigned long long *: shmem_ctx_ulonglong_atomic_fetch_and, volatile unsigned long long *: shmem_ctx_ulonglong_atomic_fetch_and, \
      int *: shmem_ctx_int32_atomic_fetch_and, volatile int *: shmem_ctx_int32_atomic_fetch_and, \
      long *: shmem_ctx_int64_atomic_fetch_and, volatile long *: shmem_ctx_int64_atomic_fetch_and, \
      long long *: shmem_ctx_longlong_atomic_fetch_and, volatile long long *: shmem_ctx_longlong_atomic_fetch_and, \
      default: RUSHMEM_UNSUPPORTED), \
    _Generic(RUSHMEM_ARG0(__VA_ARGS__, 0), \
      unsigned int *: shmem_uint_atomic_fetch_and, volatile unsigned int *: shmem_uint_atomic_fetch_and, \
      unsigned long *: shmem_ulong_atomic_fetch_and, volatile unsigned long *: shmem_ulong_atomic_fetch_and, \
      unsigned long long *: shmem_ulonglong_atomic_fetch_and, volatile unsigned long long *: shmem_ulonglong_atomic_fetch_and, \
      int *: shmem_int32_atomic_fetch_and, volatile int *: shmem_int32_atomic_fetch_and, \
      long *: shmem_int64_atomic_fetch_and, volatile long *: shmem_int64_atomic_fetch_and, \
      long long *: shmem_longlong_atomic_fetch_and, volatile long long *: shmem_longlong_atomic_fetch_and, \
      default: RUSHMEM_UNSUPPORTED), __VA_ARGS__)

#define shmem_atomic_fetch_and_nbi(...) \
  RUSHMEM_IF_CTX( \
    _Generic(RUSHMEM_ARG1(__VA_ARGS__, 0), \
      unsigned int *: shmem_ctx_uint_atomic_fetch_and_nbi, volatile unsigned int *: shmem_ctx_uint_atomic_fetch_and_nbi, \
      unsigned long *: shmem_ctx_ulong_atomic_fetch_and_nbi, volatile unsigned long *: shmem_ctx_ulong_atomic_fetch_and_nbi, \
      unsigned long long *: shmem_ctx_ulonglong_atomic_fetch_and_nbi, volatile unsigned long long *: shmem_ctx_ulonglong_atomic_fetch_and_nbi, \
      int *: shmem_ctx_int32_atomic_fetch_and_nbi, volatile int *: shmem_ctx_int32_atomic_fetch_and_nbi, \
      long *: shmem_ctx_int64_atomic_fetch_and_nbi, volatile long *: shmem_ctx_int64_atomic_fetch_and_nbi, \
      default: RUSHMEM_UNSUPPORTED), \
    _Generic(RUSHMEM_ARG0(__VA_ARGS__, 0), \
      unsigned int *: shmem_uint_atomic_fetch_and_nbi, volatile unsigned int *: shmem_uint_atomic_fetch_and_nbi, \
      unsigned long *: shmem_ulong_atomic_fetch_and_nbi, volatile unsigned long *: shmem_ulong_atomic_fetch_and_nbi, \
      unsigned long long *: shmem_ulonglong_atomic_fetch_and_nbi, volatile unsigned long long *: shmem_ulonglong_atomic_fetch_and_nbi, \
      int *: shmem_int32_atomic_fetch_and_nbi, volatile int *: shmem_int32_atomic_fetch_and_nbi, \
      long *: shmem_int64_atomic_fetch_and_nbi, volatile long *: shmem_int64_atomic_fetch_and_nbi, \
      default: RUSHMEM_UNSUPPORTED), __VA_ARGS__)

#define shmem_atomic_or(...) \
  RUSHMEM_IF_CTX( \
    _Generic(RUSHMEM_ARG1(__VA_ARGS__, 0), \
      unsigned int *: shmem_ctx_uint_atomic_or, volatile unsigned int *: shmem_ctx_uint_atomic_or, \
      unsigned long *: shmem_ctx_ulong_atomic_or, volatile unsigned long *: shmem_ctx_ulong_atomic_or, \
      unsigned long long *: shmem_ctx_ulonglong_atomic_or, volatile unsigned long long *: shmem_ctx_ulonglong_atomic_or, \
      int *: shmem_ctx_int32_atomic_or, volatile int *: shmem_ctx_int32_atomic_or, \
      long *: shmem_ctx_int64_atomic_or, volatile long *: shmem_ctx_int64_atomic_or, \
      long long *: shmem_ctx_longlong_atomic_or, volatile long long *: shmem_ctx_longlong_atomic_or, \
      default: RUSHMEM_UNSUPPORTED), \
    _Generic(RUSHMEM_ARG0(__VA_ARGS__, 0), \
      unsigned int *: shmem_uint_atomic_or, volatile unsigned int *: shmem_uint_atomic_or, \
      unsigned long *: shmem_ulong_atomic_or, volatile unsigned long *: shmem_ulong_atomic_or, \
      unsigned long long *: shmem_ulonglong_atomic_or, volatile unsigned long long *: shmem_ulonglong_atomic_or, \
      int *: shmem_int32_atomic_or, volatile int *: shmem_int32_atomic_or, \
      long *: shmem_int64_atomic_or, volatile long *: shmem_int64_atomic_or, \
      long long *: shmem_longlong_atomic_or, volatile long long *: shmem_longlong_atomic_or, \
      default: RUSHMEM_UNSUPPORTED), __VA_ARGS__)

#define shmem_atomic_fetch_or(...) \
  RUSHMEM_IF_CTX( \
    _Generic(RUSHMEM_ARG1(__VA_ARGS__, 0), \
      unsigned int *: shmem_ctx_uint_atomic_fetch_or, volatile unsigned int *: shmem_ctx_uint_atomic_fetch_or, \
      unsigned long *: shmem_ctx_ulong_atomic_fetch_or, volatile unsigned long *: shmem_ctx_ulong_atomic_fetch_or, \
      unsigned long long *: shmem_ctx_ulonglong_atomic_fetch_or, volatile unsigned long long *: shmem_ctx_ulonglong_atomic_fetch_or, \
      int *: shmem_ctx_int32_atomic_fetch_or, volatile int *: shmem_ctx_int32_atomic_fetch_or, \
      long *: shmem_ctx_int64_atomic_fetch_or, volatile long *: shmem_ctx_int64_atomic_fetch_or, \
      long long *: shmem_ctx_longlong_atomic_fetch_or, volatile long long *: shmem_ctx_longlong_atomic_fetch_or, \
      default: RUSHMEM_UNSUPPORTED), \
    _Generic(RUSHMEM_ARG0(__VA_ARGS__, 0), \
      unsigned int *: shmem_uint_atomic_fetch_or, volatile unsigned int *: shmem_uint_atomic_fetch_or, \
      unsigned long *: shmem_ulong_atomic_fetch_or, volatile unsigned long *: shmem_ulong_atomic_fetch_or, \
      unsigned long long *: shmem_ulonglong_atomic_fetch_or, volatile unsigned long long *: shmem_ulonglong_atomic_fetch_or, \
      int *: shmem_int32_atomic_fetch_or, volatile int *: shmem_int32_atomic_fetch_or, \
      long *: shmem_int64_atomic_fetch_or, volatile long *: shmem_int64_atomic_fetch_or, \
      long long *: shmem_longlong_atomic_fetch_or, volatile long long *: shmem_longlong_atomic_fetch_or, \
      default: RUSHMEM_UNSUPPORTED), __VA_ARGS__)

#define shmem_atomic_fetch_or_nbi(...) \
  RUSHMEM_IF_CTX( \
    _Generic(RUSHMEM_ARG1(__VA_ARGS__, 0), \
      unsigned int *: shmem_ctx_uint_atomic_fetch_or_nbi, volatile unsigned int *: shmem_ctx_uint_atomic_fetch_or_nbi, \
      unsigned long *: shmem_ctx_ulong_atomic_fetch_or_nbi, volatile unsigned long *: shmem_ctx_ulong_atomic_fetch_or_nbi, \
      unsigned long long *: shmem_ctx_ulonglong_atomic_fetch_or_nbi, volatile unsigned long long *: shmem_ctx_ulonglong_atomic_fetch_or_nbi, \
      int *: shmem_ctx_int32_atomic_fetch_or_nbi, volatile int *: shmem_ctx_int32_atomic_fetch_or_nbi, \
      long *: shmem_ctx_int64_atomic_fetch_or_nbi, volatile long *: shmem_ctx_int64_atomic_fetch_or_nbi, \
      default: RUSHMEM_UNSUPPORTED), \
    _Generic(RUSHMEM_ARG0(__VA_ARGS__, 0), \
      unsigned int *: shmem_uint_atomic_fetch_or_nbi, volatile unsigned int *: shmem_uint_atomic_fetch_or_nbi, \
      unsigned long *: shmem_ulong_atomic_fetch_or_nbi, volatile unsigned long *: shmem_ulong_atomic_fetch_or_nbi, \
      unsigned long long *: shmem_ulonglong_atomic_fetch_or_nbi, volatile unsigned long long *: shmem_ulonglong_atomic_fetch_or_nbi, \
      int *: shmem_int32_atomic_fetch_or_nbi, volatile int *: shmem_int32_atomic_fetch_or_nbi, \
      long *: shmem_int64_atomic_fetch_or_nbi, volatile long *: shmem_int64_atomic_fetch_or_nbi, \
      default: RUSHMEM_UNSUPPORTED), __VA_ARGS__)

#define shmem_atomic_xor(...) \
  RUSHMEM_IF_CTX( \
    _Generic(RUSHMEM_ARG1(__VA_ARGS__, 0), \
      unsigned int *: shmem_ctx_uint_atomic_xor, volatile unsigned int *: shmem_ctx_uint_atomic_xor, \
      unsigned long *: shmem_ctx_ulong_atomic_xor, volatile unsigned long *: shmem_ctx_ulong_atomic_xor, \
      unsigned long long *: shmem_ctx_ulonglong_atomic_xor, volatile unsigned long long *: shmem_ctx_ulonglong_atomic_xor, \
      int *: shmem_ctx_int32_atomic_xor, volatile int *: shmem_ctx_int32_atomic_xor, \
      long *: shmem_ctx_int64_atomic_xor, volatile long *: shmem_ctx_int64_atomic_xor, \
      long long *: shmem_ctx_longlong_atomic_xor, volatile long long *: shmem_ctx_longlong_atomic_xor, \
      default: RUSHMEM_UNSUPPORTED), \
    _Generic(RUSHMEM_ARG0(__VA_ARGS__, 0), \
      unsigned int *: shmem_uint_atomic_xor, volatile unsigned int *: shmem_uint_atomic_xor, \
      unsigned long *: shmem_ulong_atomic_xor, volatile unsigned long *: shmem_ulong_atomic_xor, \
      unsigned long long *: shmem_ulonglong_atomic_xor, volatile unsigned long long *: shmem_ulonglong_atomic_xor, \
      int *: shmem_int32_atomic_xor, volatile int *: shmem_int32_atomic_xor, \
      long *: shmem_int64_atomic_xor, volatile long *: shmem_int64_atomic_xor, \
      long long *: shmem_longlong_atomic_xor, volatile long long *: shmem_longlong_atomic_xor, \
      default: RUSHMEM_UNSUPPORTED), __VA_ARGS__)

#define shmem_atomic_fetch_xor(...) \
  RUSHMEM_IF_CTX( \
    _Generic(RUSHMEM_ARG1(__VA_ARGS__, 0), \
      unsigned int *: shmem_ctx_uint_atomic_fetch_xor, volatile unsigned int *: shmem_ctx_uint_atomic_fetch_xor, \
      unsigned long *: shmem_ctx_ulong_atomic_fetch_xor, volatile unsigned long *: shmem_ctx_ulong_atomic_fetch_xor, \
      unsigned long long *: shmem_ctx_ulonglong_atomic_fetch_xor, volatile unsigned long long *: shmem_ctx_ulonglong_atomic_fetch_xor, \
      int *: shmem_ctx_int32_atomic_fetch_xor, volatile int *: shmem_ctx_int32_atomic_fetch_xor, \
      long *: shmem_ctx_int64_atomic_fetch_xor, volatile long *: shmem_ctx_int64_atomic_fetch_xor, \
      long long *: shmem_ctx_longlong_atomic_fetch_xor, volatile long long *: shmem_ctx_longlong_atomic_fetch_xor, \
      default: RUSHMEM_UNSUPPORTED), \
    _Generic(RUSHMEM_ARG0(__VA_ARGS__, 0), \
      unsigned int *: shmem_uint_atomic_fetch_xor, volatile unsigned int *: shmem_uint_atomic_fetch_xor, \
      unsigned long *: shmem_ulong_atomic_fetch_xor, volatile unsigned long *: shmem_ulong_atomic_fetch_xor, \
      unsigned long long *: shmem_ulonglong_atomic_fetch_xor, volatile unsigned long long *: shmem_ulonglong_atomic_fetch_xor, \
      int *: shmem_int32_atomic_fetch_xor, volatile int *: shmem_int32_atomic_fetch_xor, \
      long *: shmem_int64_atomic_fetch_xor, volatile long *: shmem_int64_atomic_fetch_xor, \
      long long *: shmem_longlong_atomic_fetch_xor, volatile long long *: shmem_longlong_atomic_fetch_xor, \
      default: RUSHMEM_UNSUPPORTED), __VA_ARGS__)

#define shmem_atomic_fetch_xor_nbi(...) \
  RUSHMEM_IF_CTX( \
    _Generic(RUSHMEM_ARG1(__VA_ARGS__, 0), \
      unsigned int *: shmem_ctx_uint_atomic_fetch_xor_nbi, volatile unsigned int *: shmem_ctx_uint_atomic_fetch_xor_nbi, \
      unsigned long *: shmem_ctx_ulong_atomic_fetch_xor_nbi, volatile unsigned long *: shmem_ctx_ulong_atomic_fetch_xor_nbi, \
      unsigned long long *: shmem_ctx_ulonglong_atomic_fetch_xor_nbi, volatile unsigned long long *: shmem_ctx_ulonglong_atomic_fetch_xor_nbi, \
      int *: shmem_ctx_int32_atomic_fetch_xor_nbi, volatile int *: shmem_ctx_int32_atomic_fetch_xor_nbi, \
      long *: shmem_ctx_int64_atomic_fetch_xor_nbi, volatile long *: shmem_ctx_int64_atomic_fetch_xor_nbi, \
      default: RUSHMEM_UNSUPPORTED), \
    _Generic(RUSHMEM_ARG0(__VA_ARGS__, 0), \
      unsigned int *: shmem_uint_atomic_fetch_xor_nbi, volatile unsigned int *: shmem_uint_atomic_fetch_xor_nbi, \
      unsigned long *: shmem_ulong_atomic_fetch_xor_nbi, volatile unsigned long *: shmem_ulong_atomic_fetch_xor_nbi, \
      unsigned long long *: shmem_ulonglong_atomic_fetch_xor_nbi, volatile unsigned long long *: shmem_ulonglong_atomic_fetch_xor_nbi, \
      int *: shmem_int32_atomic_fetch_xor_nbi, volatile int *: shmem_int32_atomic_fetch_xor_nbi, \
      long *: shmem_int64_atomic_fetch_xor_nbi, volatile long *: shmem_int64_atomic_fetch_xor_nbi, \
      default: RUSHMEM_UNSUPPORTED), __VA_ARGS__)

#define shmem_broadcast(...) \
  _Generic(RUSHMEM_ARG1(__VA_ARGS__, 0), \
      float *: shmem_float_broadcast, volatile float *: shmem_float_broadcast, \
      double *: shmem_double_broadcast, volatile double *: shmem_double_broadcast, \
      char *: shmem_char_broadcast, volatile char *: shmem_char_broadcast, \
      signed char *: shmem_schar_broadcast, volatile signed char *: shmem_schar_broadcast, \
      short *: shmem_short_broadcast, volatile short *: shmem_short_broadcast, \
      int *: shmem_int_broadcast, volatile int *: shmem_int_broadcast, \
      long *: shmem_long_broadcast, volatile long *: shmem_long_broadcast, \
      long long *: shmem_longlong_broadcast, volatile long long *: shmem_longlong_broadcast, \
      unsigned char *: shmem_uchar_broadcast, volatile unsigned char *: shmem_uchar_broadcast, \
      unsigned short *: shmem_ushort_broadcast, volatile unsigned short *: shmem_ushort_broadcast, \
      unsigned int *: shmem_uint_broadcast, volatile unsigned int *: shmem_uint_broadcast, \
      unsigned long *: shmem_ulong_broadcast, volatile unsigned long *: shmem_ulong_broadcast, \
      unsigned long long *: shmem_ulonglong_broadcast, volatile unsigned long long *: shmem_ulonglong_broadcast, \
      long double *: shmem_longdouble_broadcast, volatile long double *: shmem_longdouble_broadcast, \
      default: RUSHMEM_UNSUPPORTED)(__VA_ARGS__)

#define shmem_collect(...) \
  _Generic(RUSHMEM_ARG1(__VA_ARGS__, 0), \
      float *: shmem_float_collect, volatile float *: shmem_float_collect, \
      double *: shmem_double_collect, volatile double *: shmem_double_collect, \
      char *: shmem_char_collect, volatile char *: shmem_char_collect, \
      signed char *: shmem_schar_collect, volatile signed char *: shmem_schar_collect, \
      short *: shmem_short_collect, volatile short *: shmem_short_collect, \
      int *: shmem_int_collect, volatile int *: shmem_int_collect, \
      long *: shmem_long_collect, volatile long *: shmem_long_collect, \
      long long *: shmem_longlong_collect, volatile long long *: shmem_longlong_collect, \
      unsigned char *: shmem_uchar_collect, volatile unsigned char *: shmem_uchar_collect, \
      unsigned short *: shmem_ushort_collect, volatile unsigned short *: shmem_ushort_collect, \
      unsigned int *: shmem_uint_collect, volatile unsigned int *: shmem_uint_collect, \
      unsigned long *: shmem_ulong_collect, volatile unsigned long *: shmem_ulong_collect, \
      unsigned long long *: shmem_ulonglong_collect, volatile unsigned long long *: shmem_ulonglong_collect, \
      long double *: shmem_longdouble_collect, volatile long double *: shmem_longdouble_collect, \
      default: RUSHMEM_UNSUPPORTED)(__VA_ARGS__)

#define shmem_fcollect(...) \
  _Generic(RUSHMEM_ARG1(__VA_ARGS__, 0), \
      float *: shmem_float_fcollect, volatile float *: shmem_float_fcollect, \
      double *: shmem_double_fcollect, volatile double *: shmem_double_fcollect, \
      char *: shmem_char_fcollect, volatile char *: shmem_char_fcollect, \
      signed char *: shmem_schar_fcollect, volatile signed char *: shmem_schar_fcollect, \
      short *: shmem_short_fcollect, volatile short *: shmem_short_fcollect, \
      int *: shmem_int_fcollect, volatile int *: shmem_int_fcollect, \
      long *: shmem_long_fcollect, volatile long *: shmem_long_fcollect, \
      long long *: shmem_longlong_fcollect, volatile long long *: shmem_longlong_fcollect, \
      unsigned char *: shmem_uchar_fcollect, volatile unsigned char *: shmem_uchar_fcollect, \
      unsigned short *: shmem_ushort_fcollect, volatile unsigned short *: shmem_ushort_fcollect, \
      unsigned int *: shmem_uint_fcollect, volatile unsigned int *: shmem_uint_fcollect, \
      unsigned long *: shmem_ulong_fcollect, volatile unsigned long *: shmem_ulong_fcollect, \
      unsigned long long *: shmem_ulonglong_fcollect, volatile unsigned long long *: shmem_ulonglong_fcollect, \
      long double *: shmem_longdouble_fcollect, volatile long double *: shmem_longdouble_fcollect, \
      default: RUSHMEM_UNSUPPORTED)(__VA_ARGS__)

#define shmem_alltoall(...) \
  _Generic(RUSHMEM_ARG1(__VA_ARGS__, 0), \
      float *: shmem_float_alltoall, volatile float *: shmem_float_alltoall, \
      double *: shmem_double_alltoall, volatile double *: shmem_double_alltoall, \
      char *: shmem_char_alltoall, volatile char *: shmem_char_alltoall, \
      signed char *: shmem_schar_alltoall, volatile signed char *: shmem_schar_alltoall, \
      short *: shmem_short_alltoall, volatile short *: shmem_short_alltoall, \
      int *: shmem_int_alltoall, volatile int *: shmem_int_alltoall, \
      long *: shmem_long_alltoall, volatile long *: shmem_long_alltoall, \
      long long *: shmem_longlong_alltoall, volatile long long *: shmem_longlong_alltoall, \
      unsigned char *: shmem_uchar_alltoall, volatile unsigned char *: shmem_uchar_alltoall, \
      unsigned short *: shmem_ushort_alltoall, volatile unsigned short *: shmem_ushort_alltoall, \
      unsigned int *: shmem_uint_alltoall, volatile unsigned int *: shmem_uint_alltoall, \
      unsigned long *: shmem_ulong_alltoall, volatile unsigned long *: shmem_ulong_alltoall, \
      unsigned long long *: shmem_ulonglong_alltoall, volatile unsigned long long *: shmem_ulonglong_alltoall, \
      long double *: shmem_longdouble_alltoall, volatile long double *: shmem_longdouble_alltoall, \
      default: RUSHMEM_UNSUPPORTED)(__VA_ARGS__)

#define shmem_alltoalls(...) \
  _Generic(RUSHMEM_ARG1(__VA_ARGS__, 0), \
      float *: shmem_float_alltoalls, volatile float *: shmem_float_alltoalls, \
      double *: shmem_double_alltoalls, volatile double *: shmem_double_alltoalls, \
      char *: shmem_char_alltoalls, volatile char *: shmem_char_alltoalls, \
      signed char *: shmem_schar_alltoalls, volatile signed char *: shmem_schar_alltoalls, \
      short *: shmem_short_alltoalls, volatile short *: shmem_short_alltoalls, \
      int *: shmem_int_alltoalls, volatile int *: shmem_int_alltoalls, \
      long *: shmem_long_alltoalls, volatile long *: shmem_long_alltoalls, \
      long long *: shmem_longlong_alltoalls, volatile long long *: shmem_longlong_alltoalls, \
      unsigned char *: shmem_uchar_alltoalls, volatile unsigned char *: shmem_uchar_alltoalls, \
      unsigned short *: shmem_ushort_alltoalls, volatile unsigned short *: shmem_ushort_alltoalls, \
      unsigned int *: shmem_uint_alltoalls, volatile unsigned int *: shmem_uint_alltoalls, \
      unsigned long *: shmem_ulong_alltoalls, volatile unsigned long *: shmem_ulong_alltoalls, \
      unsigned long long *: shmem_ulonglong_alltoalls, volatile unsigned long long *: shmem_ulonglong_alltoalls, \
      long double *: shmem_longdouble_alltoalls, volatile long double *: shmem_longdouble_alltoalls, \
      default: RUSHMEM_UNSUPPORTED)(__VA_ARGS__)

#define shmem_and_reduce(...) \
  _Generic(RUSHMEM_ARG1(__VA_ARGS__, 0), \
      unsigned char *: shmem_uchar_and_reduce, volatile unsigned char *: shmem_uchar_and_reduce, \
      unsigned short *: shmem_ushort_and_reduce, volatile unsigned short *: shmem_ushort_and_reduce, \
      unsigned int *: shmem_uint_and_reduce, volatile unsigned int *: shmem_uint_and_reduce, \
      unsigned long *: shmem_ulong_and_reduce, volatile unsigned long *: shmem_ulong_and_reduce, \
      unsigned long long *: shmem_ulonglong_and_reduce, volatile unsigned long long *: shmem_ulonglong_and_reduce, \
      signed char *: shmem_int8_and_reduce, volatile signed char *: shmem_int8_and_reduce, \
      short *: shmem_int16_and_reduce, volatile short *: shmem_int16_and_reduce, \
      int *: shmem_int32_and_reduce, volatile int *: shmem_int32_and_reduce, \
      long *: shmem_int64_and_reduce, volatile long *: shmem_int64_and_reduce, \
      long long *: shmem_longlong_and_reduce, volatile long long *: shmem_longlong_and_reduce, \
      default: RUSHMEM_UNSUPPORTED)(__VA_ARGS__)

#define shmem_or_reduce(...) \
  _Generic(RUSHMEM_ARG1(__VA_ARGS__, 0), \
      unsigned char *: shmem_uchar_or_reduce, volatile unsigned char *: shmem_uchar_or_reduce, \
      unsigned short *: shmem_ushort_or_reduce, volatile unsigned short *: shmem_ushort_or_reduce, \
      unsigned int *: shmem_uint_or_reduce, volatile unsigned int *: shmem_uint_or_reduce, \
      unsigned long *: shmem_ulong_or_reduce, volatile unsigned long *: shmem_ulong_or_reduce, \
      unsigned long long *: shmem_ulonglong_or_reduce, volatile unsigned long long *: shmem_ulonglong_or_reduce, \
      signed char *: shmem_int8_or_reduce, volatile signed char *: shmem_int8_or_reduce, \
      short *: shmem_int16_or_reduce, volatile short *: shmem_int16_or_reduce, \
      int *: shmem_int32_or_reduce, volatile int *: shmem_int32_or_reduce, \
      long *: shmem_int64_or_reduce, volatile long *: shmem_int64_or_reduce, \
      long long *: shmem_longlong_or_reduce, volatile long long *: shmem_longlong_or_reduce, \
      default: RUSHMEM_UNSUPPORTED)(__VA_ARGS__)

#define shmem_xor_reduce(...) \
  _Generic(RUSHMEM_ARG1(__VA_ARGS__, 0), \
      unsigned char *: shmem_uchar_xor_reduce, volatile unsigned char *: shmem_uchar_xor_reduce, \
      unsigned short *: shmem_ushort_xor_reduce, volatile unsigned short *: shmem_ushort_xor_reduce, \
      unsigned int *: shmem_uint_xor_reduce, volatile unsigned int *: shmem_uint_xor_reduce, \
      unsigned long *: shmem_ulong_xor_reduce, volatile unsigned long *: shmem_ulong_xor_reduce, \
      unsigned long long *: shmem_ulonglong_xor_reduce, volatile unsigned long long *: shmem_ulonglong_xor_reduce, \
      signed char *: shmem_int8_xor_reduce, volatile signed char *: shmem_int8_xor_reduce, \
      short *: shmem_int16_xor_reduce, volatile short *: shmem_int16_xor_reduce, \
      int *: shmem_int32_xor_reduce, volatile int *: shmem_int32_xor_reduce, \
      long *: shmem_int64_xor_reduce, volatile long *: shmem_int64_xor_reduce, \
      long long *: shmem_longlong_xor_reduce, volatile long long *: shmem_longlong_xor_reduce, \
      default: RUSHMEM_UNSUPPORTED)(__VA_ARGS__)

#define shmem_max_reduce(...) \
  _Generic(RUSHMEM_ARG1(__VA_ARGS__, 0), \
      float *: shmem_float_max_reduce, volatile float *: shmem_float_max_reduce, \
      double *: shmem_double_max_reduce, volatile double *: shmem_double_max_reduce, \
      char *: shmem_char_max_reduce, volatile char *: shmem_char_max_reduce, \
      signed char *: shmem_schar_max_reduce, volatile signed char *: shmem_schar_max_reduce, \
      short *: shmem_short_max_reduce, volatile short *: shmem_short_max_reduce, \
      int *: shmem_int_max_reduce, volatile int *: shmem_int_max_reduce, \
      long *: shmem_long_max_reduce, volatile long *: shmem_long_max_reduce, \
      long long *: shmem_longlong_max_reduce, volatile long long *: shmem_longlong_max_reduce, \
      unsigned char *: shmem_uchar_max_reduce, volatile unsigned char *: shmem_uchar_max_reduce, \
      unsigned short *: shmem_ushort_max_reduce, volatile unsigned short *: shmem_ushort_max_reduce, \
      unsigned int *: shmem_uint_max_reduce, volatile unsigned int *: shmem_uint_max_reduce, \
      unsigned long *: shmem_ulong_max_reduce, volatile unsigned long *: shmem_ulong_max_reduce, \
      unsigned long long *: shmem_ulonglong_max_reduce, volatile unsigned long long *: shmem_ulonglong_max_reduce, \
      long double *: shmem_longdouble_max_reduce, volatile long double *: shmem_longdouble_max_reduce, \
      default: RUSHMEM_UNSUPPORTED)(__VA_ARGS__)

#define shmem_min_reduce(...) \
  _Generic(RUSHMEM_ARG1(__VA_ARGS__, 0), \
      float *: shmem_float_min_reduce, volatile float *: shmem_float_min_reduce, \
      double *: shmem_double_min_reduce, volatile double *: shmem_double_min_reduce, \
      char *: shmem_char_min_reduce, volatile char *: shmem_char_min_reduce, \
      signed char *: shmem_schar_min_reduce, volatile signed char *: shmem_schar_min_reduce, \
      short *: shmem_short_min_reduce, volatile short *: shmem_short_min_reduce, \
      int *: shmem_int_min_reduce, volatile int *: shmem_int_min_reduce, \
      long *: shmem_long_min_reduce, volatile long *: shmem_long_min_reduce, \
      long long *: shmem_longlong_min_reduce, volatile long long *: shmem_longlong_min_reduce, \
      unsigned char *: shmem_uchar_min_reduce, volatile unsigned char *: shmem_uchar_min_reduce, \
      unsigned short *: shmem_ushort_min_reduce, volatile unsigned short *: shmem_ushort_min_reduce, \
      unsigned int *: shmem_uint_min_reduce, volatile unsigned int *: shmem_uint_min_reduce, \
      unsigned long *: shmem_ulong_min_reduce, volatile unsigned long *: shmem_ulong_min_reduce, \
      unsigned long long *: shmem_ulonglong_min_reduce, volatile unsigned long long *: shmem_ulonglong_min_reduce, \
      long double *: shmem_longdouble_min_reduce, volatile long double *: shmem_longdouble_min_reduce, \
      default: RUSHMEM_UNSUPPORTED)(__VA_ARGS__)

#define shmem_sum_reduce(...) \
  _Generic(RUSHMEM_ARG1(__VA_ARGS__, 0), \
      float *: shmem_float_sum_reduce, volatile float *: shmem_float_sum_reduce, \
      double *: shmem_double_sum_reduce, volatile double *: shmem_double_sum_reduce, \
      char *: shmem_char_sum_reduce, volatile char *: shmem_char_sum_reduce, \
      signed char *: shmem_schar_sum_reduce, volatile signed char *: shmem_schar_sum_reduce, \
      short *: shmem_short_sum_reduce, volatile short *: shmem_short_sum_reduce, \
      int *: shmem_int_sum_reduce, volatile int *: shmem_int_sum_reduce, \
      long *: shmem_long_sum_reduce, volatile long *: shmem_long_sum_reduce, \
      long long *: shmem_longlong_sum_reduce, volatile long long *: shmem_longlong_sum_reduce, \
      unsigned char *: shmem_uchar_sum_reduce, volatile unsigned char *: shmem_uchar_sum_reduce, \
      unsigned short *: shmem_ushort_sum_reduce, volatile unsigned short *: shmem_ushort_sum_reduce, \
      unsigned int *: shmem_uint_sum_reduce, volatile unsigned int *: shmem_uint_sum_reduce, \
      unsigned long *: shmem_ulong_sum_reduce, volatile unsigned long *: shmem_ulong_sum_reduce, \
      unsigned long long *: shmem_ulonglong_sum_reduce, volatile unsigned long long *: shmem_ulonglong_sum_reduce, \
      long double *: shmem_longdouble_sum_reduce, volatile long double *: shmem_longdouble_sum_reduce, \
      float _Complex *: shmem_complexf_sum_reduce, volatile float _Complex *: shmem_complexf_sum_reduce, \
      double _Complex *: shmem_complexd_sum_reduce, volatile double _Complex *: shmem_complexd_sum_reduce, \
      default: RUSHMEM_UNSUPPORTED)(__VA_ARGS__)

#define shmem_prod_reduce(...) \
  _Generic(RUSHMEM_ARG1(__VA_ARGS__, 0), \
      float *: shmem_float_prod_reduce, volatile float *: shmem_float_prod_reduce, \
      double *: shmem_double_prod_reduce, volatile double *: shmem_double_prod_reduce, \
      char *: shmem_char_prod_reduce, volatile char *: shmem_char_prod_reduce, \
      signed char *: shmem_schar_prod_reduce, volatile signed char *: shmem_schar_prod_reduce, \
      short *: shmem_short_prod_reduce, volatile short *: shmem_short_prod_reduce, \
      int *: shmem_int_prod_reduce, volatile int *: shmem_int_prod_reduce, \
      long *: shmem_long_prod_reduce, volatile long *: shmem_long_prod_reduce, \
      long long *: shmem_longlong_prod_reduce, volatile long long *: shmem_longlong_prod_reduce, \
      unsigned char *: shmem_uchar_prod_reduce, volatile unsigned char *: shmem_uchar_prod_reduce, \
      unsigned short *: shmem_ushort_prod_reduce, volatile unsigned short *: shmem_ushort_prod_reduce, \
      unsigned int *: shmem_uint_prod_reduce, volatile unsigned int *: shmem_uint_prod_reduce, \
      unsigned long *: shmem_ulong_prod_reduce, volatile unsigned long *: shmem_ulong_prod_reduce, \
      unsigned long long *: shmem_ulonglong_prod_reduce, volatile unsigned long long *: shmem_ulonglong_prod_reduce, \
      long double *: shmem_longdouble_prod_reduce, volatile long double *: shmem_longdouble_prod_reduce, \
      float _Complex *: shmem_complexf_prod_reduce, volatile float _Complex *: shmem_complexf_prod_reduce, \
      double _Complex *: shmem_complexd_prod_reduce, volatile double _Complex *: shmem_complexd_prod_reduce, \
      default: RUSHMEM_UNSUPPORTED)(__VA_ARGS__)

#define shmem_sum_inscan(...) \
  _Generic(RUSHMEM_ARG1(__VA_ARGS__, 0), \
      float *: shmem_float_sum_inscan, volatile float *: shmem_float_sum_inscan, \
      double *: shmem_double_sum_inscan, volatile double *: shmem_double_sum_inscan, \
      char *: shmem_char_sum_inscan, volatile char *: shmem_char_sum_inscan, \
      signed char *: shmem_schar_sum_inscan, volatile signed char *: shmem_schar_sum_inscan, \
      short *: shmem_short_sum_inscan, volatile short *: shmem_short_sum_inscan, \
      int *: shmem_int_sum_inscan, volatile int *: shmem_int_sum_inscan, \
      long *: shmem_long_sum_inscan, volatile long *: shmem_long_sum_inscan, \
      long long *: shmem_longlong_sum_inscan, volatile long long *: shmem_longlong_sum_inscan, \
      unsigned char *: shmem_uchar_sum_inscan, volatile unsigned char *: shmem_uchar_sum_inscan, \
      unsigned short *: shmem_ushort_sum_inscan, volatile unsigned short *: shmem_ushort_sum_inscan, \
      unsigned int *: shmem_uint_sum_inscan, volatile unsigned int *: shmem_uint_sum_inscan, \
      unsigned long *: shmem_ulong_sum_inscan, volatile unsigned long *: shmem_ulong_sum_inscan, \
      unsigned long long *: shmem_ulonglong_sum_inscan, volatile unsigned long long *: shmem_ulonglong_sum_inscan, \
      long double *: shmem_longdouble_sum_inscan, volatile long double *: shmem_longdouble_sum_inscan, \
      float _Complex *: shmem_complexf_sum_inscan, volatile float _Complex *: shmem_complexf_sum_inscan, \
      double _Complex *: shmem_complexd_sum_inscan, volatile double _Complex *: shmem_complexd_sum_inscan, \
      default: RUSHMEM_UNSUPPORTED)(__VA_ARGS__)

#define shmem_sum_exscan(...) \
  _Generic(RUSHMEM_ARG1(__VA_ARGS__, 0), \
      float *: shmem_float_sum_exscan, volatile float *: shmem_float_sum_exscan, \
      double *: shmem_double_sum_exscan, volatile double *: shmem_double_sum_exscan, \
      char *: shmem_char_sum_exscan, volatile char *: shmem_char_sum_exscan, \
      signed char *: shmem_schar_sum_exscan, volatile signed char *: shmem_schar_sum_exscan, \
      short *: shmem_short_sum_exscan, volatile short *: shmem_short_sum_exscan, \
      int *: shmem_int_sum_exscan, volatile int *: shmem_int_sum_exscan, \
      long *: shmem_long_sum_exscan, volatile long *: shmem_long_sum_exscan, \
      long long *: shmem_longlong_sum_exscan, volatile long long *: shmem_longlong_sum_exscan, \
      unsigned char *: shmem_uchar_sum_exscan, volatile unsigned char *: shmem_uchar_sum_exscan, \
      unsigned short *: shmem_ushort_sum_exscan, volatile unsigned short *: shmem_ushort_sum_exscan, \
      unsigned int *: shmem_uint_sum_exscan, volatile unsigned int *: shmem_uint_sum_exscan, \
      unsigned long *: shmem_ulong_sum_exscan, volatile unsigned long *: shmem_ulong_sum_exscan, \
      unsigned long long *: shmem_ulonglong_sum_exscan, volatile unsigned long long *: shmem_ulonglong_sum_exscan, \
      long double *: shmem_longdouble_sum_exscan, volatile long double *: shmem_longdouble_sum_exscan, \
      float _Complex *: shmem_complexf_sum_exscan, volatile float _Complex *: shmem_complexf_sum_exscan, \
      double _Complex *: shmem_complexd_sum_exscan, volatile double _Complex *: shmem_complexd_sum_exscan, \
      default: RUSHMEM_UNSUPPORTED)(__VA_ARGS__)

#define shmem_wait_until(...) \
  _Generic(RUSHMEM_ARG0(__VA_ARGS__, 0), \
      int *: shmem_int_wait_until, volatile int *: shmem_int_wait_until, \
      long *: shmem_long_wait_until, volatile long *: shmem_long_wait_until, \
      long long *: shmem_longlong_wait_until, volatile long long *: shmem_longlong_wait_until, \
      unsigned int *: shmem_uint_wait_until, volatile unsigned int *: shmem_uint_wait_until, \
      unsigned long *: shmem_ulong_wait_until, volatile unsigned long *: shmem_ulong_wait_until, \
      unsigned long long *: shmem_ulonglong_wait_until, volatile unsigned long long *: shmem_ulonglong_wait_until, \
      short *: shmem_short_wait_until, volatile short *: shmem_short_wait_until, \
      unsigned short *: shmem_ushort_wait_until, volatile unsigned short *: shmem_ushort_wait_until, \
      default: RUSHMEM_UNSUPPORTED)(__VA_ARGS__)

#define shmem_test(...) \
  _Generic(RUSHMEM_ARG0(__VA_ARGS__, 0), \
      int *: shmem_int_test, volatile int *: shmem_int_test, \
      long *: shmem_long_test, volatile long *: shmem_long_test, \
      long long *: shmem_longlong_test, volatile long long *: shmem_longlong_test, \
      unsigned int *: shmem_uint_test, volatile unsigned int *: shmem_uint_test, \
      unsigned long *: shmem_ulong_test, volatile unsigned long *: shmem_ulong_test, \
      unsigned long long *: shmem_ulonglong_test, volatile unsigned long long *: shmem_ulonglong_test, \
      short *: shmem_short_test, volatile short *: shmem_short_test, \
      unsigned short *: shmem_ushort_test, volatile unsigned short *: shmem_ushort_test, \
      default: RUSHMEM_UNSUPPORTED)(__VA_ARGS__)

#define shmem_wait_until_all(...) \
  _Generic(RUSHMEM_ARG0(__VA_ARGS__, 0), \
      int *: shmem_int_wait_until_all, volatile int *: shmem_int_wait_until_all, \
      long *: shmem_long_wait_until_all, volatile long *: shmem_long_wait_until_all, \
      long long *: shmem_longlong_wait_until_all, volatile long long *: shmem_longlong_wait_until_all, \
      unsigned int *: shmem_uint_wait_until_all, volatile unsigned int *: shmem_uint_wait_until_all, \
      unsigned long *: shmem_ulong_wait_until_all, volatile unsigned long *: shmem_ulong_wait_until_all, \
      unsigned long long *: shmem_ulonglong_wait_until_all, volatile unsigned long long *: shmem_ulonglong_wait_until_all, \
      short *: shmem_short_wait_until_all, volatile short *: shmem_short_wait_until_all, \
      unsigned short *: shmem_ushort_wait_until_all, volatile unsigned short *: shmem_ushort_wait_until_all, \
      default: RUSHMEM_UNSUPPORTED)(__VA_ARGS__)

#define shmem_wait_until_all_vector(...) \
  _Generic(RUSHMEM_ARG0(__VA_ARGS__, 0), \
      int *: shmem_int_wait_until_all_vector, volatile int *: shmem_int_wait_until_all_vector, \
      long *: shmem_long_wait_until_all_vector, volatile long *: shmem_long_wait_until_all_vector, \
      long long *: shmem_longlong_wait_until_all_vector, volatile long long *: shmem_longlong_wait_until_all_vector, \
      unsigned int *: shmem_uint_wait_until_all_vector, volatile unsigned int *: shmem_uint_wait_until_all_vector, \
      unsigned long *: shmem_ulong_wait_until_all_vector, volatile unsigned long *: shmem_ulong_wait_until_all_vector, \
      unsigned long long *: shmem_ulonglong_wait_until_all_vector, volatile unsigned long long *: shmem_ulonglong_wait_until_all_vector, \
      short *: shmem_short_wait_until_all_vector, volatile short *: shmem_short_wait_until_all_vector, \
      unsigned short *: shmem_ushort_wait_until_all_vector, volatile unsigned short *: shmem_ushort_wait_until_all_vector, \
      default: RUSHMEM_UNSUPPORTED)(__VA_ARGS__)

#define shmem_wait_until_any(...) \
  _Generic(RUSHMEM_ARG0(__VA_ARGS__, 0), \
      int *: shmem_int_wait_until_any, volatile int *: shmem_int_wait_until_any, \
      long *: shmem_long_wait_until_any, volatile long *: shmem_long_wait_until_any, \
      long long *: shmem_longlong_wait_until_any, volatile long long *: shmem_longlong_wait_until_any, \
      unsigned int *: shmem_uint_wait_until_any, volatile unsigned int *: shmem_uint_wait_until_any, \
      unsigned long *: shmem_ulong_wait_until_any, volatile unsigned long *: shmem_ulong_wait_until_any, \
      unsigned long long *: shmem_ulonglong_wait_until_any, volatile unsigned long long *: shmem_ulonglong_wait_until_any, \
      short *: shmem_short_wait_until_any, volatile short *: shmem_short_wait_until_any, \
      unsigned short *: shmem_ushort_wait_until_any, volatile unsigned short *: shmem_ushort_wait_until_any, \
      default: RUSHMEM_UNSUPPORTED)(__VA_ARGS__)

#define shmem_wait_until_any_vector(...) \
  _Generic(RUSHMEM_ARG0(__VA_ARGS__, 0), \
      int *: shmem_int_wait_until_any_vector, volatile int *: shmem_int_wait_until_any_vector, \
      long *: shmem_long_wait_until_any_vector, volatile long *: shmem_long_wait_until_any_vector, \
      long long *: shmem_longlong_wait_until_any_vector, volatile long long *: shmem_longlong_wait_until_any_vector, \
      unsigned int *: shmem_uint_wait_until_any_vector, volatile unsigned int *: shmem_uint_wait_until_any_vector, \
      unsigned long *: shmem_ulong_wait_until_any_vector, volatile unsigned long *: shmem_ulong_wait_until_any_vector, \
      unsigned long long *: shmem_ulonglong_wait_until_any_vector, volatile unsigned long long *: shmem_ulonglong_wait_until_any_vector, \
      short *: shmem_short_wait_until_any_vector, volatile short *: shmem_short_wait_until_any_vector, \
      unsigned short *: shmem_ushort_wait_until_any_vector, volatile unsigned short *: shmem_ushort_wait_until_any_vector, \
      default: RUSHMEM_UNSUPPORTED)(__VA_ARGS__)

#define shmem_wait_until_some(...) \
  _Generic(RUSHMEM_ARG0(__VA_ARGS__, 0), \
      int *: shmem_int_wait_until_some, volatile int *: shmem_int_wait_until_some, \
      long *: shmem_long_wait_until_some, volatile long *: shmem_long_wait_until_some, \
      long long *: shmem_longlong_wait_until_some, volatile long long *: shmem_longlong_wait_until_some, \
      unsigned int *: shmem_uint_wait_until_some, volatile unsigned int *: shmem_uint_wait_until_some, \
      unsigned long *: shmem_ulong_wait_until_some, volatile unsigned long *: shmem_ulong_wait_until_some, \
      unsigned long long *: shmem_ulonglong_wait_until_some, volatile unsigned long long *: shmem_ulonglong_wait_until_some, \
      short *: shmem_short_wait_until_some, volatile short *: shmem_short_wait_until_some, \
      unsigned short *: shmem_ushort_wait_until_some, volatile unsigned short *: shmem_ushort_wait_until_some, \
      default: RUSHMEM_UNSUPPORTED)(__VA_ARGS__)

#define shmem_wait_until_some_vector(...) \
  _Generic(RUSHMEM_ARG0(__VA_ARGS__, 0), \
      int *: shmem_int_wait_until_some_vector, volatile int *: shmem_int_wait_until_some_vector, \
      long *: shmem_long_wait_until_some_vector, volatile long *: shmem_long_wait_until_some_vector, \
      long long *: shmem_longlong_wait_until_some_vector, volatile long long *: shmem_longlong_wait_until_some_vector, \
      unsigned int *: shmem_uint_wait_until_some_vector, volatile unsigned int *: shmem_uint_wait_until_some_vector, \
      unsigned long *: shmem_ulong_wait_until_some_vector, volatile unsigned long *: shmem_ulong_wait_until_some_vector, \
      unsigned long long *: shmem_ulonglong_wait_until_some_vector, volatile unsigned long long *: shmem_ulonglong_wait_until_some_vector, \
      short *: shmem_short_wait_until_some_vector, volatile short *: shmem_short_wait_until_some_vector, \
      unsigned short *: shmem_ushort_wait_until_some_vector, volatile unsigned short *: shmem_ushort_wait_until_some_vector, \
      default: RUSHMEM_UNSUPPORTED)(__VA_ARGS__)

#define shmem_test_all(...) \
  _Generic(RUSHMEM_ARG0(__VA_ARGS__, 0), \
      int *: shmem_int_test_all, volatile int *: shmem_int_test_all, \
      long *: shmem_long_test_all, volatile long *: shmem_long_test_all, \
      long long *: shmem_longlong_test_all, volatile long long *: shmem_longlong_test_all, \
      unsigned int *: shmem_uint_test_all, volatile unsigned int *: shmem_uint_test_all, \
      unsigned long *: shmem_ulong_test_all, volatile unsigned long *: shmem_ulong_test_all, \
      unsigned long long *: shmem_ulonglong_test_all, volatile unsigned long long *: shmem_ulonglong_test_all, \
      short *: shmem_short_test_all, volatile short *: shmem_short_test_all, \
      unsigned short *: shmem_ushort_test_all, volatile unsigned short *: shmem_ushort_test_all, \
      default: RUSHMEM_UNSUPPORTED)(__VA_ARGS__)

#define shmem_test_all_vector(...) \
  _Generic(RUSHMEM_ARG0(__VA_ARGS__, 0), \
      int *: shmem_int_test_all_vector, volatile int *: shmem_int_test_all_vector, \
      long *: shmem_long_test_all_vector, volatile long *: shmem_long_test_all_vector, \
      long long *: shmem_longlong_test_all_vector, volatile long long *: shmem_longlong_test_all_vector, \
      unsigned int *: shmem_uint_test_all_vector, volatile unsigned int *: shmem_uint_test_all_vector, \
      unsigned long *: shmem_ulong_test_all_vector, volatile unsigned long *: shmem_ulong_test_all_vector, \
      unsigned long long *: shmem_ulonglong_test_all_vector, volatile unsigned long long *: shmem_ulonglong_test_all_vector, \
      short *: shmem_short_test_all_vector, volatile short *: shmem_short_test_all_vector, \
      unsigned short *: shmem_ushort_test_all_vector, volatile unsigned short *: shmem_ushort_test_all_vector, \
      default: RUSHMEM_UNSUPPORTED)(__VA_ARGS__)

#define shmem_test_any(...) \
  _Generic(RUSHMEM_ARG0(__VA_ARGS__, 0), \
      int *: shmem_int_test_any, volatile int *: shmem_int_test_any, \
      long *: shmem_long_test_any, volatile long *: shmem_long_test_any, \
      long long *: shmem_longlong_test_any, volatile long long *: shmem_longlong_test_any, \
      unsigned int *: shmem_uint_test_any, volatile unsigned int *: shmem_uint_test_any, \
      unsigned long *: shmem_ulong_test_any, volatile unsigned long *: shmem_ulong_test_any, \
      unsigned long long *: shmem_ulonglong_test_any, volatile unsigned long long *: shmem_ulonglong_test_any, \
      short *: shmem_short_test_any, volatile short *: shmem_short_test_any, \
      unsigned short *: shmem_ushort_test_any, volatile unsigned short *: shmem_ushort_test_any, \
      default: RUSHMEM_UNSUPPORTED)(__VA_ARGS__)

#define shmem_test_any_vector(...) \
  _Generic(RUSHMEM_ARG0(__VA_ARGS__, 0), \
      int *: shmem_int_test_any_vector, volatile int *: shmem_int_test_any_vector, \
      long *: shmem_long_test_any_vector, volatile long *: shmem_long_test_any_vector, \
      long long *: shmem_longlong_test_any_vector, volatile long long *: shmem_longlong_test_any_vector, \
      unsigned int *: shmem_uint_test_any_vector, volatile unsigned int *: shmem_uint_test_any_vector, \
      unsigned long *: shmem_ulong_test_any_vector, volatile unsigned long *: shmem_ulong_test_any_vector, \
      unsigned long long *: shmem_ulonglong_test_any_vector, volatile unsigned long long *: shmem_ulonglong_test_any_vector, \
      short *: shmem_short_test_any_vector, volatile short *: shmem_short_test_any_vector, \
      unsigned short *: shmem_ushort_test_any_vector, volatile unsigned short *: shmem_ushort_test_any_vector, \
      default: RUSHMEM_UNSUPPORTED)(__VA_ARGS__)

#define shmem_test_some(...) \
  _Generic(RUSHMEM_ARG0(__VA_ARGS__, 0), \
      int *: shmem_int_test_some, volatile int *: shmem_int_test_some, \
      long *: shmem_long_test_some, volatile long *: shmem_long_test_some, \
      long long *: shmem_longlong_test_some, volatile long long *: shmem_longlong_test_some, \
      unsigned int *: shmem_uint_test_some, volatile unsigned int *: shmem_uint_test_some, \
      unsigned long *: shmem_ulong_test_some, volatile unsigned long *: shmem_ulong_test_some, \
      unsigned long long *: shmem_ulonglong_test_some, volatile unsigned long long *: shmem_ulonglong_test_some, \
      short *: shmem_short_test_some, volatile short *: shmem_short_test_some, \
      unsigned short *: shmem_ushort_test_some, volatile unsigned short *: shmem_ushort_test_some, \
      default: RUSHMEM_UNSUPPORTED)(__VA_ARGS__)

#define shmem_test_some_vector(...) \
  _Generic(RUSHMEM_ARG0(__VA_ARGS__, 0), \
      int *: shmem_int_test_some_vector, volatile int *: shmem_int_test_some_vector, \
      long *: shmem_long_test_some_vector, volatile long *: shmem_long_test_some_vector, \
      long long *: shmem_longlong_test_some_vector, volatile long long *: shmem_longlong_test_some_vector, \
      unsigned int *: shmem_uint_test_some_vector, volatile unsigned int *: shmem_uint_test_some_vector, \
      unsigned long *: shmem_ulong_test_some_vector, volatile unsigned long *: shmem_ulong_test_some_vector, \
      unsigned long long *: shmem_ulonglong_test_some_vector, volatile unsigned long long *: shmem_ulonglong_test_some_vector, \
      short *: shmem_short_test_some_vector, volatile short *: shmem_short_test_some_vector, \
      unsigned short *: shmem_ushort_test_some_vector, volatile unsigned short *: shmem_ushort_test_some_vector, \
      default: RUSHMEM_UNSUPPORTED)(__VA_ARGS__)

#endif
