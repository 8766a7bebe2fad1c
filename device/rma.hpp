// Puts and gets. Each has a short path for a near PE, and one call for the rest.
#ifndef RUSHMEM_DEVICE_RMA_HPP
#define RUSHMEM_DEVICE_RMA_HPP

#include "copy.hpp"
#include "offload.hpp"

namespace rushmem::device {

enum Completion : bool { NONBLOCKING, BLOCKING };

// Between `local` and a checked symmetric address on a PE of the world. Knowing that `local` is in the
// heap spares the caller's kernel the code for bounce buffers.
template <bool IS_GET, bool IS_LOCAL_IN_HEAP = true>
RUSHMEM_GPU_OUTLINE void move(In<ThreadGroup> group, const void *symmetric, const void *local, size_t bytes,
                              int pe, Completion completion) {
  uint8_t *const there = static_cast<uint8_t *>(const_cast<void *>(symmetric));
  uint8_t *const here = static_cast<uint8_t *>(const_cast<void *>(local));
  if (bytes == 0) return;
  if (uint8_t *const mapped = on_pe(there, pe)) {
    return copy<IS_GET>(group, IS_GET ? here : mapped, IS_GET ? mapped : here, bytes);
  }
  offload::transfer<IS_LOCAL_IN_HEAP>(group, !IS_GET, there, here, bytes, pe, completion == BLOCKING);
}

// Any transfer, or else what is wrong with the call.
RUSHMEM_GPU_OUTLINE void transfer_far(In<Call> call, In<ThreadGroup> group, bool is_get, void *symmetric,
                                      void *local, size_t bytes, int pe, Completion completion) {
  pe = call.world_pe("pe", pe);
  if (bytes == 0) return;
  check_symmetric(call, is_get ? "source" : "dest", symmetric, bytes);
  if (!local) fail(call.routine, FAULT_NULL, is_get ? "dest" : "source", 0, 0);
  uint8_t *const there = static_cast<uint8_t *>(symmetric), *const here = static_cast<uint8_t *>(local);
  if (uint8_t *const mapped = on_pe(there, pe))
    return is_get ? copy<true, false, true>(group, here, mapped, bytes)
                  : copy<false, false, true>(group, mapped, here, bytes);
  offload::transfer<false>(group, !is_get, there, here, bytes, pe, completion == BLOCKING);
}

// The scope's threads sync before, so that any of them may have filled the source, and after, so
// that any of them may use the result or order the whole transfer.
template <typename Scope, bool IS_GET>
RUSHMEM_GPU_INLINE void transfer(Call call, void *dest, const void *source, size_t bytes, int pe,
                                 Completion completion) {
  const ThreadGroup group = Scope::group();
  void *const symmetric = IS_GET ? const_cast<void *>(source) : dest;
  void *const local = IS_GET ? dest : const_cast<void *>(source);
  const unsigned index = near_index(call, pe);
  const bool is_near =
      int(index < job().near_pes) & int(local != nullptr) & int(is_in_heap(symmetric, bytes));
  void *const mapped = on_near_pe(symmetric, index % NEAR_PES);
  Scope::sync();
  if (RUSHMEM_USUALLY(is_near)) {
    copy_quickly<IS_GET, Scope::IS_ALONE>(group, static_cast<uint8_t *>(IS_GET ? local : mapped),
                                          static_cast<uint8_t *>(IS_GET ? mapped : local), bytes);
  } else {
    target::call_rarely(transfer_far, call, group, IS_GET, symmetric, local, bytes, pe, completion);
  }
  Scope::sync();
}

template <typename Scope>
RUSHMEM_GPU_INLINE void put(Call call, void *dest, const void *source, size_t bytes, int pe,
                            Completion completion) {
  transfer<Scope, false>(call, dest, source, bytes, pe, completion);
}

template <typename Scope>
RUSHMEM_GPU_INLINE void get(Call call, void *dest, const void *source, size_t bytes, int pe,
                            Completion completion) {
  transfer<Scope, true>(call, dest, source, bytes, pe, completion);
}

[[noreturn]] RUSHMEM_GPU_OUTLINE void refuse_word(const char *routine, const char *argument,
                                                  const void *address, size_t bytes) {
  fail(routine, is_in_heap(address, bytes) ? FAULT_ALIGNMENT : FAULT_ADDRESS, argument, uint64_t(address),
       bytes);
}

// The heap's size is a multiple of any word's, so an aligned word that starts in it ends in it.
template <typename Word>
RUSHMEM_GPU_INLINE bool is_symmetric_word(Word *address) {
  return int(offset_of(address) < job().heap_bytes) & int(uintptr_t(address) % sizeof(Word) == 0);
}

template <typename Word>
RUSHMEM_GPU_INLINE Word *checked(Call call, const char *argument, Word *address) {
  if (!RUSHMEM_USUALLY(is_symmetric_word(address)))
    refuse_word(call.routine, argument, address, sizeof(Word));
  return address;
}

// To a checked address on a PE of the world.
template <typename Word>
RUSHMEM_GPU_INLINE void store_on(Word *dest, Word value, int pe) {
  Word *const mapped = on_pe(dest, pe);
  mapped ? target::store(mapped, value)
         : target::call_rarely(offload::put_word, dest, value, sizeof(Word), pe);
}

template <typename Word>
RUSHMEM_GPU_OUTLINE void put_word_far(In<Call> call, Word *dest, Word value, int pe) {
  store_on(checked(call, "dest", dest), value, call.world_pe("pe", pe));
}

template <typename Word>
RUSHMEM_GPU_OUTLINE Word get_word_far(In<Call> call, const Word *source, int pe) {
  pe = call.world_pe("pe", pe);
  const Word *const mapped = on_pe(checked(call, "source", source), pe);
  return mapped ? target::load(mapped) : Word(offload::get_word(source, sizeof(Word), pe));
}

// The access is predicated and comes before the only branch, so the two overlap.
template <typename T>
RUSHMEM_GPU_INLINE void put_value(Call call, T *dest, T value, int pe) {
  Bits<T> *const word = reinterpret_cast<Bits<T> *>(dest);
  const unsigned index = near_index(call, pe);
  const bool is_fast = int(index < job().near_pes) & int(is_symmetric_word(word));
  target::store_if(is_fast, on_near_pe(word, index % NEAR_PES), bit_cast<Bits<T>>(value));
  if (!RUSHMEM_USUALLY(is_fast))
    target::call_rarely(put_word_far<Bits<T>>, call, word, bit_cast<Bits<T>>(value), pe);
}

template <typename T>
RUSHMEM_GPU_INLINE T get_value(Call call, const T *source, int pe) {
  const Bits<T> *const word = reinterpret_cast<const Bits<T> *>(source);
  const unsigned index = near_index(call, pe);
  const bool is_fast = int(index < job().near_pes) & int(is_symmetric_word(word));
  const Bits<T> seen = target::load_if(is_fast, on_near_pe(word, index % NEAR_PES));
  return bit_cast<T>(RUSHMEM_USUALLY(is_fast) ? seen
                                              : target::call_rarely(get_word_far<Bits<T>>, call, word, pe));
}

RUSHMEM_GPU_INLINE void *pointer(const void *address, int pe) {
  const bool is_valid = unsigned(pe) < unsigned(job().n_pes) && is_in_heap(address, 1);
  return is_valid ? on_pe(const_cast<void *>(address), pe) : nullptr;
}

}  // namespace rushmem::device

#endif
