// One small kernel for each ordering routine, whose machine code compilers.sh reads.
#include <rocshmem/rocshmem.hpp>

using namespace rocshmem;

// The context is a constant, so that the compiler keeps only its own path.
#define PROBE(NAME, ...)                                                                                     \
  extern "C" __global__ void probe_flushing_##NAME(long *words, const int *pes) {                            \
    const rocshmem_ctx_t ctx = ROCSHMEM_CTX_DEFAULT;                                                         \
    rocshmem_ctx_long_p(ctx, words, 1, pes[0]), __VA_ARGS__, rocshmem_ctx_long_p(ctx, words + 1, 1, pes[0]); \
  }                                                                                                          \
  extern "C" __global__ void probe_nostore_##NAME(long *words, const int *pes) {                             \
    const rocshmem_ctx_t ctx =                                                                               \
        rushmem_gpu_context(rushmem::device::MADE_BY_KERNEL | rushmem::device::NO_STORE);                    \
    rocshmem_ctx_long_p(ctx, words, 1, pes[0]), __VA_ARGS__, rocshmem_ctx_long_p(ctx, words + 1, 1, pes[0]); \
  }

PROBE(fence, rocshmem_ctx_fence(ctx))
PROBE(fence_pe, rocshmem_ctx_fence(ctx, pes[0]))
PROBE(quiet, rocshmem_ctx_quiet(ctx))
PROBE(pe_quiet, rocshmem_ctx_pe_quiet(ctx, pes, 1))

extern "C" __global__ void probe_put(char *dest, const char *source, size_t bytes, int pe) {
  rocshmem_putmem_wg(dest, source, bytes, pe);
}

extern "C" __global__ void probe_word(long *words, int pe) {
  rocshmem_long_p(words, rocshmem_long_g(words + 1, pe), pe);
}
