// NVIDIA GPUs from sm_70 on, for nvcc or clang. See target.hpp.
//
// All in PTX, because clang drops the scope of an atomic builtin.
#ifndef RUSHMEM_DEVICE_NVPTX_HPP
#define RUSHMEM_DEVICE_NVPTX_HPP

#ifdef __NVCC__
#define RUSHMEM_DEVICE __device__
#define RUSHMEM_CONSTANT __constant__
#define RUSHMEM_SHARED __shared__
#define RUSHMEM_NOINLINE __noinline__
#else
#define RUSHMEM_DEVICE __attribute__((device))
#define RUSHMEM_KERNEL_ENTRY __attribute__((global, launch_bounds(1024)))
#define RUSHMEM_CONSTANT __attribute__((constant))
#define RUSHMEM_SHARED __attribute__((shared))
#define RUSHMEM_NOINLINE __attribute__((noinline))
#endif
#define RUSHMEM_GET_SYMBOL_ADDRESS cudaGetSymbolAddress
#define RUSHMEM_GET_LAST_ERROR cudaGetLastError
#ifdef __CUDA_ARCH__
#define RUSHMEM_DEVICE_PASS
#endif

namespace rushmem::device::target {

#define RUSHMEM_REGISTER(function, name)          \
  RUSHMEM_GPU_INLINE unsigned function() {        \
    unsigned value;                               \
    asm("mov.u32 %0, %%" name ";" : "=r"(value)); \
    return value;                                 \
  }
RUSHMEM_REGISTER(thread_x, "tid.x")
RUSHMEM_REGISTER(thread_y, "tid.y")
RUSHMEM_REGISTER(thread_z, "tid.z")
RUSHMEM_REGISTER(extent_x, "ntid.x")
RUSHMEM_REGISTER(extent_y, "ntid.y")
RUSHMEM_REGISTER(extent_z, "ntid.z")
RUSHMEM_REGISTER(block_rank, "ctaid.x")
RUSHMEM_REGISTER(grid_size, "nctaid.x")
RUSHMEM_REGISTER(lower_lanes, "lanemask_lt")
#undef RUSHMEM_REGISTER

RUSHMEM_GPU_INLINE unsigned thread_rank() {
  return thread_x() + extent_x() * (thread_y() + extent_y() * thread_z());
}
RUSHMEM_GPU_INLINE unsigned block_size() { return extent_x() * extent_y() * extent_z(); }
RUSHMEM_GPU_INLINE unsigned wave_size() { return 32; }

// A mask that is not a constant takes many more instructions. Lanes that do not exist count as exited.
RUSHMEM_GPU_INLINE void sync_wave(unsigned) { asm volatile("bar.warp.sync 0xffffffff;" ::: "memory"); }

// Not the aligned form, since a wait may leave a warp's threads apart.
RUSHMEM_GPU_INLINE void sync_block() { asm volatile("barrier.sync 0;" ::: "memory"); }

#define RUSHMEM_ONLY_IF "{ .reg .pred wanted; setp.ne.u32 wanted, %2, 0; @wanted "
// Words of up to 32 bits travel in a 32-bit register.
#define RUSHMEM_ACCESSES(Word, Register, constraint, type)                                               \
  RUSHMEM_GPU_INLINE Word load(const Word *address) {                                                    \
    Register value;                                                                                      \
    asm volatile("ld.relaxed.sys." type " %0, [%1];" : "=" constraint(value) : "l"(address) : "memory"); \
    return Word(value);                                                                                  \
  }                                                                                                      \
  RUSHMEM_GPU_INLINE Word poll(const Word *address) {                                                    \
    Register value;                                                                                      \
    asm volatile("ld.acquire.sys." type " %0, [%1];" : "=" constraint(value) : "l"(address) : "memory"); \
    return Word(value);                                                                                  \
  }                                                                                                      \
  RUSHMEM_GPU_INLINE void store(Word *address, Word value) {                                             \
    asm volatile("st.relaxed.sys." type " [%0], %1;" ::"l"(address), constraint(Register(value))         \
                 : "memory");                                                                            \
  }                                                                                                      \
  RUSHMEM_GPU_INLINE Word load_if(bool is_wanted, const Word *address) {                                 \
    Register value;                                                                                      \
    asm volatile(RUSHMEM_ONLY_IF "ld.relaxed.sys." type " %0, [%1]; }"                                   \
                 : "=" constraint(value)                                                                 \
                 : "l"(address), "r"(int(is_wanted))                                                     \
                 : "memory");                                                                            \
    return Word(value);                                                                                  \
  }                                                                                                      \
  RUSHMEM_GPU_INLINE void store_if(bool is_wanted, Word *address, Word value) {                          \
    asm volatile(RUSHMEM_ONLY_IF "st.relaxed.sys." type " [%0], %1; }" ::"l"(address),                   \
                 constraint(Register(value)), "r"(int(is_wanted))                                        \
                 : "memory");                                                                            \
  }                                                                                                      \
  RUSHMEM_GPU_INLINE Word load_remote(const Word *address) { return load(address); }
RUSHMEM_ACCESSES(uint8_t, uint32_t, "r", "u8")
RUSHMEM_ACCESSES(uint16_t, uint32_t, "r", "u16")
RUSHMEM_ACCESSES(uint32_t, uint32_t, "r", "u32")
RUSHMEM_ACCESSES(uint64_t, uint64_t, "l", "u64")
#undef RUSHMEM_ACCESSES

RUSHMEM_GPU_INLINE Vector load_remote(const Vector *address) {
  Vector value;
  asm volatile("ld.relaxed.sys.v2.u64 {%0, %1}, [%2];"
               : "=l"(value.low), "=l"(value.high)
               : "l"(address)
               : "memory");
  return value;
}

RUSHMEM_GPU_INLINE Flags poll(const Flags *address) {
  Flags seen;
  asm volatile("ld.acquire.sys.v4.u32 {%0, %1, %2, %3}, [%4];"
               : "=r"(seen.words[0]), "=r"(seen.words[1]), "=r"(seen.words[2]), "=r"(seen.words[3])
               : "l"(address)
               : "memory");
  return seen;
}

// A GPU's caches never hold a store to another's memory, and its own L2 cache serves its peers.
template <typename Word>
RUSHMEM_GPU_INLINE void store_remote(Word *address, Word value) {
  *address = value;
}

#define RUSHMEM_ON_GLOBAL_WORD_IF "{ .reg .u64 word; cvta.to.global.u64 word, %1; " RUSHMEM_ONLY_IF
#define RUSHMEM_ATOM(constraint, instruction, operands)                                                  \
  asm volatile(RUSHMEM_ON_GLOBAL_WORD_IF "atom.relaxed.sys.global." instruction " %0, [word], " operands \
                                         "; } }"                                                         \
               : "=" constraint(before)                                                                  \
               : "l"(address), "r"(int(is_wanted)), constraint(operand), constraint(replacement)         \
               : "memory");                                                                              \
  return before
#define RUSHMEM_RED(constraint, instruction)                                       \
  asm volatile(RUSHMEM_ON_GLOBAL_WORD_IF "red.relaxed.sys.global." instruction     \
                                         " [word], %0; } }" ::constraint(operand), \
               "l"(address), "r"(int(is_wanted))                                   \
               : "memory");                                                        \
  return
#define RUSHMEM_ATOMS(Word, constraint, bits)                                                      \
  RUSHMEM_GPU_INLINE Word update(uint8_t operation, Word *address, Word operand, Word replacement, \
                                 bool is_wanted = true) {                                          \
    Word before;                                                                                   \
    switch (operation) {                                                                           \
      case AMO_SWAP: RUSHMEM_ATOM(constraint, "exch.b" bits, "%3");                                \
      case AMO_ADD: RUSHMEM_ATOM(constraint, "add.u" bits, "%3");                                  \
      case AMO_AND: RUSHMEM_ATOM(constraint, "and.b" bits, "%3");                                  \
      case AMO_OR: RUSHMEM_ATOM(constraint, "or.b" bits, "%3");                                    \
      case AMO_XOR: RUSHMEM_ATOM(constraint, "xor.b" bits, "%3");                                  \
      default: RUSHMEM_ATOM(constraint, "cas.b" bits, "%3, %4");                                   \
    }                                                                                              \
  }                                                                                                \
  RUSHMEM_GPU_INLINE void post_update(uint8_t operation, Word *address, Word operand,              \
                                      bool is_wanted = true) {                                     \
    switch (operation) {                                                                           \
      case AMO_ADD: RUSHMEM_RED(constraint, "add.u" bits);                                         \
      case AMO_AND: RUSHMEM_RED(constraint, "and.b" bits);                                         \
      case AMO_OR: RUSHMEM_RED(constraint, "or.b" bits);                                           \
      default: RUSHMEM_RED(constraint, "xor.b" bits);                                              \
    }                                                                                              \
  }
RUSHMEM_ATOMS(uint32_t, "r", "32")
RUSHMEM_ATOMS(uint64_t, "l", "64")
#undef RUSHMEM_ATOMS
#undef RUSHMEM_RED
#undef RUSHMEM_ATOM
#undef RUSHMEM_ON_GLOBAL_WORD_IF

RUSHMEM_GPU_INLINE void end_polling() {}
RUSHMEM_GPU_INLINE void begin_get() {}

// PTX orders stores to different addresses only by a fence, and a fence covers all of them.
RUSHMEM_GPU_INLINE void flush_stores() { asm volatile("fence.acq_rel.sys;" ::: "memory"); }
RUSHMEM_GPU_INLINE void order_operations() { flush_stores(); }
RUSHMEM_GPU_INLINE void complete(bool) { asm volatile("fence.sc.sys;" ::: "memory"); }

RUSHMEM_GPU_INLINE float from_half(uint16_t bits) {
  float value;
  asm("cvt.f32.f16 %0, %1;" : "=f"(value) : "h"(bits));
  return value;
}

RUSHMEM_GPU_INLINE uint16_t to_half(float value) {
  uint16_t bits;
  asm("cvt.rn.f16.f32 %0, %1;" : "=h"(bits) : "f"(value));
  return bits;
}

RUSHMEM_GPU_INLINE void pause(bool is_long_wait) {
  if (is_long_wait) asm volatile("nanosleep.u32 500;");
}

// Each thread of a warp makes progress by itself, so none has to stay in a loop for the others.
RUSHMEM_GPU_INLINE bool any_lane(bool condition) { return condition; }

RUSHMEM_GPU_INLINE uint32_t wave_leader(uint32_t value, unsigned) {
  asm volatile("shfl.sync.idx.b32 %0, %0, 0, 31, 0xffffffff;" : "+r"(value)::"memory");
  return value;
}

RUSHMEM_GPU_INLINE unsigned count_ones(uint32_t bits) {
  asm("popc.b32 %0, %0;" : "+r"(bits));
  return bits;
}

RUSHMEM_GPU_INLINE Lanes active_lanes() {
  uint32_t mask;
  asm volatile("activemask.b32 %0;" : "=r"(mask)::"memory");
  return {mask, count_ones(mask & lower_lanes()), count_ones(mask)};
}

RUSHMEM_GPU_INLINE uint32_t first_lane(Lanes lanes, uint32_t value) {
  asm volatile("shfl.sync.idx.b32 %0, %0, %1, 31, %2;"
               : "+r"(value)
               : "r"(count_ones(~lanes.mask & (lanes.mask - 1))), "r"(lanes.mask)
               : "memory");
  return value;
}

RUSHMEM_GPU_INLINE bool any_of(Lanes lanes, bool condition) {
  uint32_t vote = condition;
  asm volatile(
      "{ .reg .pred yes; setp.ne.u32 yes, %0, 0; vote.sync.any.pred yes, yes, %1; selp.u32 %0, 1, 0, yes; }"
      : "+r"(vote)
      : "r"(lanes.mask)
      : "memory");
  return vote;
}

RUSHMEM_GPU_INLINE void sync_lanes(Lanes lanes) {
  asm volatile("bar.warp.sync %0;" ::"r"(lanes.mask) : "memory");
}

RUSHMEM_GPU_INLINE uint32_t ticks() {
  uint32_t value;
  asm volatile("mov.u32 %0, %%clock;" : "=r"(value));
  return value;
}

// ptxas adds a known callee's registers to its callers', but lets an unknown one use theirs again.
template <typename Function, typename... Arguments>
RUSHMEM_GPU_INLINE auto call_rarely(Function *function, Arguments... arguments) {
  Function *const volatile unknown = function;
  return unknown(arguments...);
}

[[noreturn]] RUSHMEM_GPU_INLINE void end_thread() {
  asm volatile("exit;" ::: "memory");
  __builtin_unreachable();
}

[[noreturn]] RUSHMEM_GPU_INLINE void trap() {
  asm volatile("trap;" ::: "memory");
  __builtin_unreachable();
}

}  // namespace rushmem::device::target

#endif
