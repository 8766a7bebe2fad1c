/* Lets waits, tests and locks take volatile objects. SPDX-License-Identifier: BSD-3-Clause
 *
 * Open MPI's prototypes have that qualifier and the standard's do not. Programs pass both kinds, and
 * profiling tools define the routines as the standard has them, so neither prototype alone will do.
 * RUSHMEM_FLAG64(long) means `long *`, and so on. */
#ifndef RUSHMEM_VOLATILE_H
#define RUSHMEM_VOLATILE_H

#if defined(__cplusplus)
/* A template loses to the routine itself wherever both fit. */
#define RUSHMEM_VOLATILE_FORM template <class rushmem_flag> inline
#define RUSHMEM_VOLATILE(T, name) volatile rushmem_flag *name
#define RUSHMEM_PLAIN(T, name) static_cast<T *>(const_cast<rushmem_flag *>(name))

#elif defined(__clang__)
/* A function that is passed an object's size has no address, so the name's address stays the routine's. */
#define RUSHMEM_VOLATILE_FORM static __inline__ __attribute__((__overloadable__, __always_inline__, __unused__))
#define RUSHMEM_VOLATILE(T, name) volatile T *const name __attribute__((__pass_object_size__(0)))
#define RUSHMEM_PLAIN(T, name) (T *)name

/* The last is cgo, which would make its bindings take the unions. */
#elif defined(__GNUC__) && !defined(__INTEL_COMPILER) && !defined(__NVCOMPILER) && !defined(GO_CGO_GOSTRING_TYPEDEF)
/* Such a union is passed as a pointer, and stands for any of its members in a call or a definition. */
#define RUSHMEM_POINTERS(T, name) \
    T *name; \
    unsigned T *unsigned_##name; \
    volatile T *volatile_##name; \
    volatile unsigned T *volatile_unsigned_##name;
typedef union { RUSHMEM_POINTERS(short, pointer) } __attribute__((__transparent_union__)) rushmem_pointer_to_16_bits;
typedef union { RUSHMEM_POINTERS(int, pointer) } __attribute__((__transparent_union__)) rushmem_pointer_to_32_bits;
__extension__ typedef union {
    RUSHMEM_POINTERS(long, pointer)
    RUSHMEM_POINTERS(long long, long_long_pointer)
} __attribute__((__transparent_union__)) rushmem_pointer_to_64_bits;
#define RUSHMEM_FLAG16(T) rushmem_pointer_to_16_bits
#define RUSHMEM_FLAG32(T) rushmem_pointer_to_32_bits
#define RUSHMEM_FLAG64(T) rushmem_pointer_to_64_bits
#define RUSHMEM_FLAG_ADDRESS(T, flag) (T *)(flag).pointer
#endif

#ifndef RUSHMEM_FLAG64
#define RUSHMEM_FLAG16(T) T *
#define RUSHMEM_FLAG32(T) T *
#define RUSHMEM_FLAG64(T) T *
#define RUSHMEM_FLAG_ADDRESS(T, flag) (flag)
#endif

#endif
