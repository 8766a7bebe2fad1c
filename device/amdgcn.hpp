// AMD GPUs, with compiler builtins only. See target.hpp.
#ifndef RUSHMEM_DEVICE_AMDGCN_HPP
#define RUSHMEM_DEVICE_AMDGCN_HPP

#define RUSHMEM_DEVICE __attribute__((device))
#define RUSHMEM_KERNEL_ENTRY __attribute__((global))
#define RUSHMEM_CONSTANT __attribute__((constant))
#define RUSHMEM_SHARED __attribute__((shared))
#define RUSHMEM_NOINLINE __attribute__((noinline))
#define RUSHMEM_GET_SYMBOL_ADDRESS hipGetSymbolAddress
#define RUSHMEM_GET_LAST_ERROR hipGetLastError
#ifdef __HIP_DEVICE_COMPILE__
#define RUSHMEM_DEVICE_PASS
#endif

// Without this, new compilers assume that an atomic's memory is neither, and may pick an
// instruction that PCIe does not carry.
#if __has_extension(clang_atomic_attributes)
#define RUSHMEM_ANY_MEMORY [[clang::atomic(remote_memory, fine_grained_memory)]]
#else
#define RUSHMEM_ANY_MEMORY
#endif

namespace rushmem::device::target {

RUSHMEM_GPU_INLINE unsigned block_extent(int axis) {
#ifdef RUSHMEM_BUILDING_LIBRARY
  // The builtins below would tie the bitcode to one code object version.
  using Packet = const __attribute__((address_space(4))) uint16_t *;
  return ((Packet)__builtin_amdgcn_dispatch_ptr())[2 + axis];
#else
  return axis == 0   ? __builtin_amdgcn_workgroup_size_x()
         : axis == 1 ? __builtin_amdgcn_workgroup_size_y()
                     : __builtin_amdgcn_workgroup_size_z();
#endif
}

RUSHMEM_GPU_INLINE unsigned thread_rank() {
  const unsigned row = __builtin_amdgcn_workitem_id_y() + block_extent(1) * __builtin_amdgcn_workitem_id_z();
  return __builtin_amdgcn_workitem_id_x() + block_extent(0) * row;
}

RUSHMEM_GPU_INLINE unsigned block_size() { return block_extent(0) * block_extent(1) * block_extent(2); }
RUSHMEM_GPU_INLINE unsigned block_rank() { return __builtin_amdgcn_workgroup_id_x(); }
RUSHMEM_GPU_INLINE unsigned grid_size() {
  using Packet = const __attribute__((address_space(4))) uint32_t *;
  return ((Packet)__builtin_amdgcn_dispatch_ptr())[3] / block_extent(0);
}
RUSHMEM_GPU_INLINE unsigned wave_size() { return __builtin_amdgcn_wavefrontsize(); }

// LLVM 18 to 22 drop a release fence's own wait where they see no store outstanding.
RUSHMEM_GPU_INLINE void await_memory() {
#if defined(__GFX9__)
  asm volatile("s_waitcnt vmcnt(0) lgkmcnt(0)" ::: "memory");
#elif defined(__GFX10__) || defined(__GFX11__)
  asm volatile("s_waitcnt vmcnt(0) lgkmcnt(0)\n\ts_waitcnt_vscnt null, 0x0" ::: "memory");
#elif defined(__GFX12__)
  asm volatile("s_wait_loadcnt_dscnt 0x0\n\ts_wait_storecnt 0x0" ::: "memory");
#elif defined(RUSHMEM_DEVICE_PASS)
#error "rushmem does not know this AMD GPU; it needs gfx9, gfx10, gfx11 or gfx12"
#endif
}

RUSHMEM_GPU_INLINE void sync_wave(unsigned) {
  await_memory();
  __builtin_amdgcn_wave_barrier();
}

RUSHMEM_GPU_INLINE void sync_block() {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
  await_memory();
  __builtin_amdgcn_s_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
}

// Spares each access a test for private and shared memory.
template <typename Word>
RUSHMEM_GPU_INLINE auto global(Word *address) {
  return (__attribute__((address_space(1))) Word *)address;
}

template <typename Word>
RUSHMEM_GPU_INLINE Word load(const Word *address) {
  return __atomic_load_n(global(address), __ATOMIC_RELAXED);
}

template <typename Word>
RUSHMEM_GPU_INLINE void store(Word *address, Word value) {
  __atomic_store_n(global(address), value, __ATOMIC_RELAXED);
}

template <typename Word>
RUSHMEM_GPU_INLINE Word load_if(bool is_wanted, const Word *address) {
  return is_wanted ? load(address) : 0;
}

template <typename Word>
RUSHMEM_GPU_INLINE void store_if(bool is_wanted, Word *address, Word value) {
  if (is_wanted) store(address, value);
}

template <typename Word>
RUSHMEM_GPU_INLINE Word update(uint8_t operation, Word *address, Word operand, Word replacement,
                               bool is_wanted = true) {
  if (!is_wanted) return 0;
  RUSHMEM_ANY_MEMORY {
    const auto word = global(address);
    switch (operation) {
      case AMO_SWAP: return __atomic_exchange_n(word, operand, __ATOMIC_RELAXED);
      case AMO_ADD: return __atomic_fetch_add(word, operand, __ATOMIC_RELAXED);
      case AMO_AND: return __atomic_fetch_and(word, operand, __ATOMIC_RELAXED);
      case AMO_OR: return __atomic_fetch_or(word, operand, __ATOMIC_RELAXED);
      case AMO_XOR: return __atomic_fetch_xor(word, operand, __ATOMIC_RELAXED);
    }
    __atomic_compare_exchange_n(word, &operand, replacement, false, __ATOMIC_RELAXED, __ATOMIC_RELAXED);
    return operand;
  }
}

template <typename Word>
RUSHMEM_GPU_INLINE void post_update(uint8_t operation, Word *address, Word operand, bool is_wanted = true) {
  update(operation, address, operand, operand, is_wanted);
}

// Relaxed, since an acquire invalidates caches that the whole GPU shares.
template <typename Word>
RUSHMEM_GPU_INLINE Word poll(const Word *address) {
  return __atomic_load_n(address, __ATOMIC_RELAXED);
}

RUSHMEM_GPU_INLINE Flags poll(const Flags *address) {
  const uint32_t *const words = address->words;
  return {{load(words), load(words + 1), load(words + 2), load(words + 3)}};
}

RUSHMEM_GPU_INLINE void end_polling() { __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, ""); }
RUSHMEM_GPU_INLINE void begin_get() { end_polling(); }

template <typename Word>
RUSHMEM_GPU_INLINE Word load_remote(const Word *address) {
  return *address;
}

// These have the cache policy that rocSHMEM's puts have on each model. Where an instruction can name
// a scope, only a system-wide one writes through the L2 cache, and the compiler gives that to no
// store of more than 8 bytes. Its check for overwritten operands does not see inside `asm`.
#if defined(__gfx940__) || defined(__gfx941__) || defined(__gfx942__) || defined(__gfx950__) || \
    defined(__gfx9_4_generic__)
#define RUSHMEM_SYSTEM_STORE "global_store_dwordx4 %0, %1, off sc0 sc1\n\ts_nop 1"
#elif defined(__GFX12__)
#define RUSHMEM_SYSTEM_STORE "global_store_b128 %0, %1, off scope:SCOPE_SYS"
#endif

template <typename Word>
RUSHMEM_GPU_INLINE void store_remote(Word *address, Word value) {
#ifdef RUSHMEM_SYSTEM_STORE
  store(address, value);
#else
  __builtin_nontemporal_store(value, global(address));
#endif
}

RUSHMEM_GPU_INLINE void store_remote(Vector *address, Vector value) {
  using Wide = uint64_t __attribute__((ext_vector_type(2)));
  const Wide wide = {value.low, value.high};
#ifdef RUSHMEM_SYSTEM_STORE
  asm volatile(RUSHMEM_SYSTEM_STORE ::"v"(uint64_t(address)), "v"(wide) : "memory");
#else
  __builtin_nontemporal_store(wide, global(reinterpret_cast<Wide *>(address)));
#endif
}

RUSHMEM_GPU_INLINE void flush_stores() {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "");
  await_memory();
}

// The library's own stores leave no dirty line to write back.
RUSHMEM_GPU_INLINE void order_operations() { await_memory(); }

RUSHMEM_GPU_INLINE void complete(bool own_stores_too) {
  own_stores_too ? flush_stores() : order_operations();
  end_polling();
}

RUSHMEM_GPU_INLINE float from_half(uint16_t bits) { return __builtin_bit_cast(_Float16, bits); }
RUSHMEM_GPU_INLINE uint16_t to_half(float value) { return __builtin_bit_cast(uint16_t, _Float16(value)); }

RUSHMEM_GPU_INLINE void pause(bool is_long_wait) {
  is_long_wait ? __builtin_amdgcn_s_sleep(16) : __builtin_amdgcn_s_sleep(1);
}

// Lanes run in lockstep, so one that leaves a loop early would wait there for the others.
RUSHMEM_GPU_INLINE bool any_lane(bool condition) {
  constexpr int NOT_EQUAL = 33;
  return __builtin_amdgcn_uicmp(condition, 0, NOT_EQUAL) != 0;
}

RUSHMEM_GPU_INLINE uint32_t wave_leader(uint32_t value, unsigned) {
  return uint32_t(__builtin_amdgcn_readfirstlane(int(value)));
}

// The hardware keeps the mask: lanes that are together stay in lockstep.
RUSHMEM_GPU_INLINE Lanes active_lanes() {
  constexpr int NOT_EQUAL = 33;
  const uint64_t mask = __builtin_amdgcn_uicmp(1, 0, NOT_EQUAL);
  const unsigned rank =
      __builtin_amdgcn_mbcnt_hi(uint32_t(mask >> 32), __builtin_amdgcn_mbcnt_lo(uint32_t(mask), 0));
  return {0, rank, unsigned(__builtin_popcountll(mask))};
}
RUSHMEM_GPU_INLINE uint32_t first_lane(Lanes lanes, uint32_t value) { return wave_leader(value, lanes.size); }
RUSHMEM_GPU_INLINE bool any_of(Lanes, bool condition) { return any_lane(condition); }
RUSHMEM_GPU_INLINE void sync_lanes(Lanes lanes) { sync_wave(lanes.size); }

RUSHMEM_GPU_INLINE uint32_t ticks() { return uint32_t(__builtin_readcyclecounter()); }

template <typename Function, typename... Arguments>
RUSHMEM_GPU_INLINE auto call_rarely(Function *function, Arguments... arguments) {
  return function(arguments...);
}

[[noreturn]] RUSHMEM_GPU_INLINE void end_thread() { __builtin_amdgcn_endpgm(); }
[[noreturn]] RUSHMEM_GPU_INLINE void trap() { __builtin_trap(); }

}  // namespace rushmem::device::target

#endif
