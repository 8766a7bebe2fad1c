/* Puts the library's kernels and helper program into librocshmem.a, which must be enough to link.
 * src/gpu/embedded.rs takes them from here. The assembler finds each file on its include path. */

void rushmem_gpu_embed(const char *name, const char *start, const char *end);

#define EMBED(symbol, file)                                                                   \
  __asm__(".pushsection .rodata\n" #symbol "_start: .incbin \"" file "\"\n" #symbol "_end:\n" \
          ".popsection");                                                                     \
  __attribute__((visibility("hidden"))) extern const char symbol##_start[], symbol##_end[];   \
  __attribute__((constructor(101))) static void embed_##symbol(void) {                        \
    rushmem_gpu_embed(file, symbol##_start, symbol##_end);                                    \
  }

EMBED(helper, "gpu_helper")
#ifdef HAS_AMD_KERNELS
EMBED(amd_kernels, "kernel.hipfb")
#endif
#ifdef HAS_NVIDIA_KERNELS
EMBED(nvidia_kernels, "kernel.ptx")
#endif
#ifdef HAS_NVIDIA_MACHINE_CODE
EMBED(nvidia_machine_code, "kernel.fatbin")
#endif
