// The device library's target for the tests: CPU threads. See device/target.hpp.
#ifndef CPU_TARGET_HPP
#define CPU_TARGET_HPP

#include <hip/hip_runtime.h>

#define RUSHMEM_DEVICE
#define RUSHMEM_KERNEL_ENTRY
#define RUSHMEM_CONSTANT
#define RUSHMEM_SHARED thread_local
#define RUSHMEM_NOINLINE __attribute__((noinline))
#define RUSHMEM_GET_SYMBOL_ADDRESS hipGetSymbolAddress
#define RUSHMEM_GET_LAST_ERROR hipGetLastError
#define RUSHMEM_EITHER(on_host, ...)     \
  if (!cpu::in_kernel()) return on_host; \
  __VA_ARGS__

namespace rushmem::device::target {

inline unsigned thread_rank() { return cpu::self().rank; }
inline unsigned block_size() { return blockDim.x * blockDim.y * blockDim.z; }
inline unsigned block_rank() { return blockIdx.x; }
inline unsigned grid_size() { return gridDim.x; }
inline unsigned wave_size() { return unsigned(warpSize); }
inline void sync_wave(unsigned lanes) { cpu::sync_wave(lanes); }
inline void sync_block() { __syncthreads(); }

template <typename Word>
Word *system_wide(Word *address) {
  return static_cast<Word *>(cpu::at_system_scope(address));
}

template <typename Word>
Word load(const Word *address) {
  return __atomic_load_n(system_wide(address), __ATOMIC_RELAXED);
}

template <typename Word>
void store(Word *address, Word value) {
  __atomic_store_n(system_wide(address), value, __ATOMIC_RELAXED);
}

template <typename Word>
Word load_if(bool is_wanted, const Word *address) {
  return is_wanted ? load(address) : 0;
}

template <typename Word>
void store_if(bool is_wanted, Word *address, Word value) {
  if (is_wanted) store(address, value);
}

template <typename Word>
Word update(uint8_t operation, Word *word, Word operand, Word replacement, bool is_wanted = true) {
  if (!is_wanted) return 0;
  if (!cpu::has_atomics(word)) return load(word);
  for (Word before = load(word);;) {
    const Word after = operation == AMO_SWAP  ? operand
                       : operation == AMO_ADD ? before + operand
                       : operation == AMO_AND ? before & operand
                       : operation == AMO_OR  ? before | operand
                       : operation == AMO_XOR ? before ^ operand
                       : before == operand    ? replacement
                                              : before;
    if (__atomic_compare_exchange_n(system_wide(word), &before, after, true, __ATOMIC_RELAXED,
                                    __ATOMIC_RELAXED))
      return before;
  }
}

template <typename Word>
void post_update(uint8_t operation, Word *address, Word operand, bool is_wanted = true) {
  update(operation, address, operand, operand, is_wanted);
}

template <typename Word>
Word poll(const Word *address) {
  return load(address);
}

template <typename Word>
Word load_remote(const Word *address) {
  return *system_wide(address);
}

template <typename Word>
void store_remote(Word *address, Word value) {
  *system_wide(address) = value;
}

inline Flags poll(const Flags *address) {
  const uint32_t *const words = address->words;
  return {{load(words), load(words + 1), load(words + 2), load(words + 3)}};
}

inline void end_polling() { __atomic_thread_fence(__ATOMIC_ACQUIRE); }
inline void begin_get() { end_polling(); }
inline void flush_stores() { __atomic_thread_fence(__ATOMIC_RELEASE); }
inline void order_operations() { flush_stores(); }
inline void complete(bool) { __atomic_thread_fence(__ATOMIC_SEQ_CST); }
inline float from_half(uint16_t bits) { return __builtin_bit_cast(_Float16, bits); }
inline uint16_t to_half(float value) { return __builtin_bit_cast(uint16_t, _Float16(value)); }
inline void pause(bool) { cpu::pause(); }
inline bool any_lane(bool condition) { return condition; }
inline uint32_t wave_leader(uint32_t value, unsigned lanes) { return cpu::wave_leader(value, lanes); }
// Threads take turns here, so each is alone at a call.
inline Lanes active_lanes() { return {1, 0, 1}; }
inline uint32_t first_lane(Lanes, uint32_t value) { return value; }
inline bool any_of(Lanes, bool condition) { return condition; }
inline void sync_lanes(Lanes) {}
inline uint32_t ticks() { return uint32_t(clock64()); }
template <typename Function, typename... Arguments>
inline auto call_rarely(Function *function, Arguments... arguments) {
  return function(arguments...);
}

[[noreturn]] inline void end_thread() { cpu::end_thread(); }
[[noreturn]] inline void trap() { __builtin_trap(); }

}  // namespace rushmem::device::target

#endif
