/* The bodies of the routines in inline.h. SPDX-License-Identifier: BSD-3-Clause
 *
 * Each makes the checks that the library would, and on a PE of this node does the work in place.
 * In every other case it calls the library, which also reports any mistake. */
#ifndef RUSHMEM_INLINE_PATHS_H
#define RUSHMEM_INLINE_PATHS_H

/* A program's own choice of warnings must not find fault with code that it did not write. */
#pragma GCC system_header

#ifdef __cplusplus
extern "C" {
#endif

struct rushmem_span {
    uintptr_t start, len, on_first_pe;
};

/* Written by src/segment/address.rs. All zeros means "call the function". Programs hold this
 * layout, and may hold a copy of its 128 bytes. So fields are added only at the end and within those,
 * and any other change takes a new name, while the library goes on exporting this one as zeros. */
extern struct rushmem_table_v1 {
    uint32_t first_pe, n_pes;
    uintptr_t stride;
    struct rushmem_span heap, globals;
    uint32_t has_no_network, is_polling_free, my_pe_plus_1, world_size;
    uint32_t padding, spaced_pes, spacing_inverse, spacing_shift;
    uintptr_t first_slot, device_start, device_len;
} rushmem_inline_v1 __attribute__((__visibility__("default")));

/* Used only for inlining: the address is the library's, and a tool may define the name again. */
#define RUSHMEM_ROUTINE extern __inline__ __attribute__((__gnu_inline__, __artificial__))
#define RUSHMEM_HELPER RUSHMEM_ROUTINE __attribute__((__always_inline__))
#define RUSHMEM_LIKELY(condition) __builtin_expect(!!(condition), 1)

/* As across a call, the compiler may neither move an access nor remember a value. */
#define RUSHMEM_OPAQUE() __asm__ __volatile__("" ::: "memory")

/* An ELF note with the routine's name, and the way to a word that holds its address as this file was
 * linked. From those src/sys/elf/imports.rs sees a tool that uses --wrap, even in a stripped program. */
#ifndef RUSHMEM_NOTE
#define RUSHMEM_NOTE(name) \
    ".ifndef .Lrushmem_" name "\n" \
    ".pushsection .data.rel.ro.rushmem, \"aw\"\n" \
    ".balign 8\n" \
    ".Lrushmem_" name ": .quad " name "\n" \
    ".popsection\n" \
    ".pushsection .note.rushmem, \"a\", \"note\"\n" \
    ".balign 4\n" \
    ".long 8, .Lrushmem_end_" name " - .Lrushmem_start_" name ", 1\n" \
    ".asciz \"rushmem\"\n" \
    ".Lrushmem_start_" name ": .long .Lrushmem_" name " - .\n" \
    ".asciz \"" name "\"\n" \
    ".Lrushmem_end_" name ": .balign 4\n" \
    ".popsection\n" \
    ".endif"
#endif

/* Otherwise GCC would count each line of the note as code, and inline less. */
#if __GNUC__ >= 9
#define RUSHMEM_SHORT_ASM __asm__ __inline__
#else
#define RUSHMEM_SHORT_ASM __asm__
#endif

/* The routine's symbol, hidden from the compiler, which would take the call for recursion. Its
 * type is spelled out, since in C++ the name may be overloaded. */
#define RUSHMEM_CALL(result, routine, parameters) \
    ({ \
        result(*rushmem_symbol) parameters = routine; \
        RUSHMEM_SHORT_ASM(RUSHMEM_NOTE(#routine) : "+r"(rushmem_symbol)); \
        rushmem_symbol; \
    })

/* Whether the bytes at address are symmetric. If so, says where they are on the table's first PE. */
RUSHMEM_HELPER int rushmem_on_first_pe(uintptr_t *target, const void *address, size_t bytes)
{
    const struct rushmem_table_v1 *table = &rushmem_inline_v1;
    uintptr_t end, offset = (uintptr_t)address - table->heap.start;
    /* An object whose size the compiler knows is not from shmem_malloc. */
    if (__builtin_object_size(address, 0) == (size_t)-1 &&
        RUSHMEM_LIKELY(!__builtin_add_overflow(offset, bytes, &end) && end <= table->heap.len)) {
        *target = offset + table->heap.on_first_pe;
        return 1;
    }
    offset = (uintptr_t)address - table->globals.start;
    *target = offset + table->globals.on_first_pe;
    return !__builtin_add_overflow(offset, bytes, &end) && end <= table->globals.len;
}

/* Whether the bytes at address are symmetric and mapped on pe. If so, says where. The local buffer is
 * null for an operation that has none, and must not be in a GPU's heap. */
RUSHMEM_HELPER int rushmem_find(uintptr_t *target, const void *local, const void *address, size_t bytes, int pe)
{
    const struct rushmem_table_v1 *table = &rushmem_inline_v1;
    uint32_t index = (uint32_t)pe - table->first_pe;
    if (!RUSHMEM_LIKELY(index < table->n_pes)) {
        /* This divides a multiple of the PEs' spacing exactly, and makes any other number too large. */
        index *= table->spacing_inverse;
        index = index >> (table->spacing_shift & 31) | index << (-table->spacing_shift & 31);
        if (index >= table->spaced_pes || (local && (uintptr_t)local - table->device_start < table->device_len))
            return 0;
    }
    if (!rushmem_on_first_pe(target, address, bytes))
        return 0;
    *target += index * table->stride;
    RUSHMEM_OPAQUE();
    return 1;
}

/* An object of any alignment and type, reached in exactly one access. */
#define RUSHMEM_AT(T, address) \
    (*({ typedef T __attribute__((__may_alias__, __aligned__(1))) rushmem_any; (volatile rushmem_any *)(address); }))

/* A lone word is stored once: a second store could set a flag that its owner had cleared. */
RUSHMEM_HELPER void rushmem_copy(void *to, const void *from, size_t bytes)
{
    if (bytes == 8)
        RUSHMEM_AT(uint64_t, to) = RUSHMEM_AT(uint64_t, from);
    else if (bytes == 4)
        RUSHMEM_AT(uint32_t, to) = RUSHMEM_AT(uint32_t, from);
    else if (bytes == 2)
        RUSHMEM_AT(uint16_t, to) = RUSHMEM_AT(uint16_t, from);
    else
        __builtin_memmove(to, from, bytes);
}

/* x86 commits stores in order, and on Intel's cores scattered ones otherwise wait for their lines in turn. */
RUSHMEM_HELPER void rushmem_prepare_store(uintptr_t target)
{
#ifdef __x86_64__
    __asm__ __volatile__("prefetchw {(%0)|[%0]}" ::"r"(target));
#else
    (void)target;
#endif
}

RUSHMEM_HELPER void rushmem_full_fence(void)
{
#ifdef __x86_64__
    /* Some compilers would choose mfence, which takes several times as long. */
    __asm__ __volatile__("lock; {orl $0, -64(%%rsp)|or dword ptr [rsp - 64], 0}" ::: "memory", "cc");
#else
    __atomic_thread_fence(__ATOMIC_SEQ_CST);
#endif
}

/* The macros below are whole bodies, and use their routine's parameters by name. */

#define RUSHMEM_IF_MAPPED(local, is_eligible, address, bytes) \
    uintptr_t target; \
    if (RUSHMEM_LIKELY((is_eligible) && rushmem_find(&target, local, address, bytes, pe)))

#define RUSHMEM_P(T, call) \
    RUSHMEM_IF_MAPPED(NULL, 1, dest, sizeof(T)) { \
        rushmem_prepare_store(target); \
        RUSHMEM_AT(T, target) = value; \
        RUSHMEM_OPAQUE(); \
    } else \
        call;

#define RUSHMEM_G(T, call) \
    RUSHMEM_IF_MAPPED(NULL, 1, source, sizeof(T)) { \
        T found = RUSHMEM_AT(T, target); \
        __atomic_thread_fence(__ATOMIC_ACQUIRE); \
        return found; \
    } \
    return call;

/* Only a short copy of a known length gains from being inline. */
#define RUSHMEM_IS_SHORT(size) (__builtin_constant_p(nelems) && nelems - 1 < 64 / (size))

#define RUSHMEM_PUT(size, call) \
    RUSHMEM_IF_MAPPED(source, RUSHMEM_IS_SHORT(size) && source, dest, nelems * (size)) { \
        rushmem_prepare_store(target); \
        rushmem_copy((void *)target, source, nelems * (size)); \
        RUSHMEM_OPAQUE(); \
    } else \
        call;

#define RUSHMEM_GET(size, call) \
    RUSHMEM_IF_MAPPED(dest, RUSHMEM_IS_SHORT(size) && dest, source, nelems * (size)) { \
        rushmem_copy(dest, (void *)target, nelems * (size)); \
        __atomic_thread_fence(__ATOMIC_ACQUIRE); \
    } else \
        call;

#define RUSHMEM_IF_ATOMIC(T, address) \
    RUSHMEM_IF_MAPPED(NULL, (uintptr_t)address % sizeof(T) == 0, address, sizeof(T))

#define RUSHMEM_FETCH(T, call) \
    RUSHMEM_IF_ATOMIC(T, source) { \
        T found; \
        __atomic_load((T *)target, &found, __ATOMIC_ACQUIRE); \
        return found; \
    } \
    return call;

#define RUSHMEM_SET(T, call) \
    RUSHMEM_IF_ATOMIC(T, dest) { \
        rushmem_prepare_store(target); \
        __atomic_store((T *)target, &value, __ATOMIC_RELEASE); \
        RUSHMEM_OPAQUE(); \
    } else \
        call;

#define RUSHMEM_SWAP(T, call) \
    RUSHMEM_IF_ATOMIC(T, dest) { \
        T found; \
        __atomic_exchange((T *)target, &value, &found, __ATOMIC_ACQ_REL); \
        return found; \
    } \
    return call;

#define RUSHMEM_COMPARE_SWAP(T, call) \
    RUSHMEM_IF_ATOMIC(T, dest) { \
        T found = cond; \
        __atomic_compare_exchange_n((T *)target, &found, value, 0, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE); \
        return found; \
    } \
    return call;

#define RUSHMEM_UPDATE(T, builtin, operand, call) \
    RUSHMEM_IF_ATOMIC(T, dest) \
        builtin((T *)target, operand, __ATOMIC_ACQ_REL); \
    else \
        call;

#define RUSHMEM_FETCH_UPDATE(T, builtin, operand, call) \
    RUSHMEM_IF_ATOMIC(T, dest) \
        return builtin((T *)target, operand, __ATOMIC_ACQ_REL); \
    return call;

#define RUSHMEM_ORDER(fence, call) \
    if (RUSHMEM_LIKELY(rushmem_inline_v1.has_no_network)) { \
        fence; \
        RUSHMEM_OPAQUE(); \
    } else \
        call;

/* The field is 0 while the table is closed, and otherwise the answer plus the excess. */
#define RUSHMEM_QUERY(is_eligible, field, excess, call) \
    uint32_t rushmem_answer = rushmem_inline_v1.field; \
    if (RUSHMEM_LIKELY((is_eligible) && rushmem_answer)) \
        return (int)(rushmem_answer - excess); \
    return call;

#define RUSHMEM_ACCESSIBLE(condition, call) \
    if (RUSHMEM_LIKELY((uint32_t)pe < rushmem_inline_v1.world_size && (condition))) \
        return 1; \
    return call;

RUSHMEM_HELPER int rushmem_is_symmetric(const void *address, size_t bytes)
{
    uintptr_t target;
    return rushmem_on_first_pe(&target, address, bytes);
}

#define RUSHMEM_PTR(call) \
    uint32_t rushmem_own = rushmem_inline_v1.my_pe_plus_1; \
    RUSHMEM_IF_MAPPED(NULL, rushmem_own, dest, 1) \
        return (uint32_t)pe + 1 == rushmem_own ? (void *)dest : (void *)target; \
    return call;

/* Reads the variable into `seen` if the table's field is set. The argument may be a transparent union. */
#define RUSHMEM_IF_READ(T, argument, is_eligible, field) \
    T *variable, seen; \
    __builtin_memcpy(&variable, &argument, sizeof variable); \
    RUSHMEM_OPAQUE(); \
    if (RUSHMEM_LIKELY((is_eligible) && rushmem_inline_v1.field && (uintptr_t)variable % sizeof(T) == 0 && \
                       rushmem_is_symmetric(variable, sizeof(T))) && \
        (seen = __atomic_load_n(variable, __ATOMIC_ACQUIRE), 1))

#define RUSHMEM_IS_COMPARISON (__builtin_constant_p(cmp) && cmp >= SHMEM_CMP_EQ && cmp <= SHMEM_CMP_LE)

#define RUSHMEM_HOLDS \
    (cmp == SHMEM_CMP_EQ   ? seen == cmp_value \
     : cmp == SHMEM_CMP_NE ? seen != cmp_value \
     : cmp == SHMEM_CMP_GT ? seen > cmp_value \
     : cmp == SHMEM_CMP_GE ? seen >= cmp_value \
     : cmp == SHMEM_CMP_LT ? seen < cmp_value \
                           : seen <= cmp_value)

#define RUSHMEM_TEST(T, call) \
    RUSHMEM_IF_READ(T, ivar, RUSHMEM_IS_COMPARISON, is_polling_free) \
        return RUSHMEM_HOLDS; \
    return call;

/* Only a wait that is already over ends in place. */
#define RUSHMEM_WAIT(T, call) \
    RUSHMEM_IF_READ(T, ivar, RUSHMEM_IS_COMPARISON, world_size) \
        if (RUSHMEM_HOLDS) \
            return; \
    call;

#define RUSHMEM_SIGNAL_WAIT(call) \
    RUSHMEM_IF_READ(uint64_t, sig_addr, RUSHMEM_IS_COMPARISON, world_size) \
        if (RUSHMEM_HOLDS) \
            return seen; \
    return call;

#define RUSHMEM_SIGNAL_FETCH(call) \
    RUSHMEM_IF_READ(uint64_t, sig_addr, 1, is_polling_free) \
        return seen; \
    return call;

#ifdef __cplusplus
}
#endif

#endif
