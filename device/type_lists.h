/* Generated from src/ by `make headers`. Do not edit. */
#ifndef RUSHMEM_TYPE_LISTS_H
#define RUSHMEM_TYPE_LISTS_H

#define RUSHMEM_STANDARD_AMO_TYPES(X) \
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

#define RUSHMEM_EXTENDED_AMO_TYPES(X) \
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

#define RUSHMEM_BITWISE_AMO_TYPES(X) \
  X(uint, unsigned int) \
  X(ulong, unsigned long) \
  X(ulonglong, unsigned long long) \
  X(int32, int32_t) \
  X(int64, int64_t) \
  X(uint32, uint32_t) \
  X(uint64, uint64_t)

#define RUSHMEM_BY_VALUE_TYPES(X) \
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
  X(ptrdiff, ptrdiff_t)

#define RUSHMEM_GPU_BITWISE_TYPES(X) \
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
  X(short, short) \
  X(int, int) \
  X(long, long) \
  X(longlong, long long)

#endif
