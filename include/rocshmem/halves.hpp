// `half` and `bfloat16` in namespace rocshmem. Include rocshmem.hpp instead.
// SPDX-License-Identifier: BSD-3-Clause
//
// The types may still be incomplete here, so what takes one by value is a template.

template <typename T>
struct Same {
  using Type = T;
};

// The host moves them as integers.
#define RUSHMEM_AS_INTEGERS(NAME, T, CALL)                                                           \
  inline void rocshmem_ctx_##NAME##CALL(rocshmem_ctx_t ctx, T *dest, const T *source, size_t nelems, \
                                        int pe) {                                                    \
    c_api::rocshmem_ctx_uint16##CALL(ctx, reinterpret_cast<uint16_t *>(dest),                        \
                                     reinterpret_cast<const uint16_t *>(source), nelems, pe);        \
  }                                                                                                  \
  inline void rocshmem_##NAME##CALL(T *dest, const T *source, size_t nelems, int pe) {               \
    rocshmem_ctx_##NAME##CALL(rushmem_gpu_context(1), dest, source, nelems, pe);                     \
  }

#define RUSHMEM_HALF(NAME, T)                                                                         \
  namespace c_api {                                                                                   \
  RUSHMEM_AS_INTEGERS(NAME, T, _put)                                                                  \
  RUSHMEM_AS_INTEGERS(NAME, T, _get)                                                                  \
  RUSHMEM_AS_INTEGERS(NAME, T, _put_nbi)                                                              \
  RUSHMEM_AS_INTEGERS(NAME, T, _get_nbi)                                                              \
  }                                                                                                   \
  RUSHMEM_TRANSFERS(NAME##_, , T, uint16_t)                                                           \
  RUSHMEM_MOVEMENTS(NAME##_, , T, uint16_t)                                                           \
  RUSHMEM_TYPED_COLLECTIVES(NAME##_, , T, uint16_t)                                                   \
  RUSHMEM_HOST_REDUCTIONS(NAME)                                                                       \
  inline void rocshmem_ctx_##NAME##_broadcast(rocshmem_ctx_t ctx, rocshmem_team_t team, T *dest,      \
                                              const T *source, int nelems, int pe_root) {             \
    rocshmem_ctx_uint16_broadcast(ctx, team, reinterpret_cast<uint16_t *>(dest),                      \
                                  reinterpret_cast<const uint16_t *>(source), nelems, pe_root);       \
  }                                                                                                   \
  inline void rocshmem_##NAME##_broadcast(rocshmem_team_t team, T *dest, const T *source, int nelems, \
                                          int pe_root) {                                              \
    rocshmem_ctx_##NAME##_broadcast(rushmem_gpu_context(1), team, dest, source, nelems, pe_root);     \
  }                                                                                                   \
  template <typename Half = T>                                                                        \
  RUSHMEM_ANYWHERE void rocshmem_ctx_##NAME##_p(rocshmem_ctx_t ctx, T *dest,                          \
                                                typename Same<Half>::Type value, int pe) {            \
    uint16_t bits;                                                                                    \
    __builtin_memcpy(&bits, &value, sizeof bits);                                                     \
    rocshmem_ctx_uint16_p(ctx, reinterpret_cast<uint16_t *>(dest), bits, pe);                         \
  }                                                                                                   \
  template <typename Half = T>                                                                        \
  RUSHMEM_ANYWHERE Half rocshmem_ctx_##NAME##_g(rocshmem_ctx_t ctx, const T *source, int pe) {        \
    const uint16_t bits = rocshmem_ctx_uint16_g(ctx, reinterpret_cast<const uint16_t *>(source), pe); \
    Half value;                                                                                       \
    __builtin_memcpy(static_cast<void *>(&value), &bits, sizeof bits);                                \
    return value;                                                                                     \
  }                                                                                                   \
  template <typename Half = T>                                                                        \
  RUSHMEM_ANYWHERE void rocshmem_##NAME##_p(T *dest, typename Same<Half>::Type value, int pe) {       \
    rocshmem_ctx_##NAME##_p<Half>(rushmem_gpu_context(1), dest, value, pe);                           \
  }                                                                                                   \
  template <typename Half = T>                                                                        \
  RUSHMEM_ANYWHERE Half rocshmem_##NAME##_g(const T *source, int pe) {                                \
    return rocshmem_ctx_##NAME##_g<Half>(rushmem_gpu_context(1), source, pe);                         \
  }

RUSHMEM_HALF(half, ::__half)
RUSHMEM_HALF(bfloat16, ::RUSHMEM_BFLOAT16)
