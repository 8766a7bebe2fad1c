/* Generated from src/ by `make headers`. Do not edit. */
#ifndef RUSHMEM_TYPE_TABLES_H
#define RUSHMEM_TYPE_TABLES_H

#define RMA_TYPES(X) \
  X(float, float) \
  X(double, double) \
  X(char, char) \
  X(schar, signed char) \
  X(short, short) \
  X(int, int) \
  X(long, long) \
  X(longlong, long long) \
  X(uchar, unsigned char) \
  X(ushort, unsigned short) \
  X(uint, unsigned int) \
  X(ulong, unsigned long) \
  X(ulonglong, unsigned long long) \
  X(int8, int8_t) \
  X(int16, int16_t) \
  X(int32, int32_t) \
  X(int64, int64_t) \
  X(uint8, uint8_t) \
  X(uint16, uint16_t) \
  X(uint32, uint32_t) \
  X(uint64, uint64_t) \
  X(size, size_t) \
  X(ptrdiff, ptrdiff_t) \
  X(longdouble, long double)

#define ELEMENT_SIZES(X) \
  X(8) \
  X(16) \
  X(32) \
  X(64) \
  X(128)

#define STANDARD_AMO_TYPES(X) \
  X(int, int) \
  X(long, long) \
  X(longlong, long long) \
  X(uint, unsigned int) \
  X(ulong, unsigned long) \
  X(ulonglong, unsigned long long) \
  X(int32, int32_t) \
  X(int64, int64_t) \
  X(uint32, uint32_t) \
  X(uint64, uint64_t) \
  X(size, size_t) \
  X(ptrdiff, ptrdiff_t)

#define EXTENDED_AMO_TYPES(X) \
  X(int, int) \
  X(long, long) \
  X(longlong, long long) \
  X(uint, unsigned int) \
  X(ulong, unsigned long) \
  X(ulonglong, unsigned long long) \
  X(int32, int32_t) \
  X(int64, int64_t) \
  X(uint32, uint32_t) \
  X(uint64, uint64_t) \
  X(size, size_t) \
  X(ptrdiff, ptrdiff_t) \
  X(float, float) \
  X(double, double)

#define BITWISE_AMO_TYPES(X) \
  X(uint, unsigned int) \
  X(ulong, unsigned long) \
  X(ulonglong, unsigned long long) \
  X(int32, int32_t) \
  X(int64, int64_t) \
  X(uint32, uint32_t) \
  X(uint64, uint64_t)

#define BITWISE_REDUCE_TYPES(X) \
  X(uchar, unsigned char) \
  X(ushort, unsigned short) \
  X(uint, unsigned int) \
  X(ulong, unsigned long) \
  X(ulonglong, unsigned long long) \
  X(int8, int8_t) \
  X(int16, int16_t) \
  X(int32, int32_t) \
  X(int64, int64_t) \
  X(uint8, uint8_t) \
  X(uint16, uint16_t) \
  X(uint32, uint32_t) \
  X(uint64, uint64_t) \
  X(size, size_t)

#define ARITHMETIC_REDUCE_TYPES(X) \
  X(float, float) \
  X(double, double) \
  X(char, char) \
  X(schar, signed char) \
  X(short, short) \
  X(int, int) \
  X(long, long) \
  X(longlong, long long) \
  X(uchar, unsigned char) \
  X(ushort, unsigned short) \
  X(uint, unsigned int) \
  X(ulong, unsigned long) \
  X(ulonglong, unsigned long long) \
  X(int8, int8_t) \
  X(int16, int16_t) \
  X(int32, int32_t) \
  X(int64, int64_t) \
  X(uint8, uint8_t) \
  X(uint16, uint16_t) \
  X(uint32, uint32_t) \
  X(uint64, uint64_t) \
  X(size, size_t) \
  X(ptrdiff, ptrdiff_t) \
  X(longdouble, long double) \
  X(complexf, float _Complex) \
  X(complexd, double _Complex)

#define SHORT_TYPES(X) \
  X(short, short) \
  X(ushort, unsigned short)

#define OLD_AMO_TYPES(X) \
  X(int, int) \
  X(long, long) \
  X(longlong, long long)

#define OLD_EXTENDED_AMO_TYPES(X) \
  X(int, int) \
  X(long, long) \
  X(longlong, long long) \
  X(float, float) \
  X(double, double)

#define OLD_INTEGER_TYPES(X) \
  X(int, int) \
  X(long, long) \
  X(longlong, long long) \
  X(short, short)

#define OLD_ORDERED_TYPES(X) \
  X(int, int) \
  X(long, long) \
  X(longlong, long long) \
  X(short, short) \
  X(float, float) \
  X(double, double) \
  X(longdouble, long double)

#define OLD_ARITHMETIC_TYPES(X) \
  X(int, int) \
  X(long, long) \
  X(longlong, long long) \
  X(short, short) \
  X(float, float) \
  X(double, double) \
  X(longdouble, long double) \
  X(complexf, float _Complex) \
  X(complexd, double _Complex)

#define WIDER_AMO_TYPES(X) \
  X(uint, unsigned int) \
  X(ulong, unsigned long) \
  X(ulonglong, unsigned long long) \
  X(int32, int32_t) \
  X(int64, int64_t) \
  X(uint32, uint32_t) \
  X(uint64, uint64_t) \
  X(size, size_t) \
  X(ptrdiff, ptrdiff_t)

#endif
