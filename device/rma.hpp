// Puts, gets, atomics and their ordering. Each has a short path for a near PE, and one call for
// the rest.
#ifndef RUSHMEM_DEVICE_RMA_HPP
#define RUSHMEM_DEVICE_RMA_HPP

#include "copy.hpp"
#include "offload.hpp"

namespace rushmem::device {

enum Completion : bool { BY_QUIET, NOW };

// Between `local` and a checked symmetric address on a PE of the world.
template <bool IS_GET>
RUSHMEM_GPU_OUTLINE void move(Crew crew, const void *symmetric, const void *local, size_t bytes, int pe,
                 Completion completion) {
  uint8_t *const there = static_cast<uint8_t *>(const_cast<void *>(symmetric));
  uint8_t *const here = static_cast<uint8_t *>(const_cast<void *>(local));
  if (bytes == 0) return;
  if (uint8_t *const mapped = on_pe(there, pe)) {
    return copy<IS_GET>(crew, IS_GET ? here : mapped, IS_GET ? mapped : here, bytes);
  }
  offload::transfer(crew, !IS_GET, there, here, bytes, pe, completion == NOW);
}

[[noreturn]] RUSHMEM_GPU_OUTLINE void refuse_transfer(Call call, bool is_get, const void *symmetric, size_t bytes) {
  check_symmetric(call, is_get ? "source" : "dest", symmetric, bytes);
  fail(call.routine, FAULT_NULL, is_get ? "dest" : "source", 0, 0);
}

template <bool IS_GET>
RUSHMEM_GPU_OUTLINE void transfer_far(Call call, Crew crew, const void *symmetric, const void *local, size_t bytes, int pe,
                         Completion completion) {
  pe = call.world_pe("pe", pe);
  if (bytes && !(local && is_in_heap(symmetric, bytes))) refuse_transfer(call, IS_GET, symmetric, bytes);
  move<IS_GET>(crew, symmetric, local, bytes, pe, completion);
}

// The scope's threads meet before, so that any of them may have filled the source, and after, so
// that any of them may use the result or order the whole transfer.
template <typename Scope, bool IS_GET>
RUSHMEM_GPU_INLINE void transfer(Call call, void *dest, const void *source, size_t bytes, int pe, Completion completion) {
  const Crew crew = Scope::crew();
  const void *const symmetric = IS_GET ? source : dest, *const local = IS_GET ? dest : source;
  const unsigned index = near_index(call, pe);
  Scope::sync();
  if (RUSHMEM_USUALLY(index < job().near_pes && bytes != 0)) {
    if (!(local && is_in_heap(symmetric, bytes))) refuse_transfer(call, IS_GET, symmetric, bytes);
    uint8_t *const to = static_cast<uint8_t *>(IS_GET ? dest : on_near_pe(dest, index));
    const uint8_t *const from = static_cast<const uint8_t *>(IS_GET ? on_near_pe(source, index) : source);
    if (!copy_one<IS_GET, uint64_t>(crew, to, from, bytes) &&
        !copy_one<IS_GET, uint32_t>(crew, to, from, bytes)) {
      copy<IS_GET>(crew, to, from, bytes);
    }
  } else {
    transfer_far<IS_GET>(call, crew, symmetric, local, bytes, pe, completion);
  }
  Scope::sync();
}

template <typename Scope>
RUSHMEM_GPU_INLINE void put(Call call, void *dest, const void *source, size_t bytes, int pe, Completion completion) {
  transfer<Scope, false>(call, dest, source, bytes, pe, completion);
}

template <typename Scope>
RUSHMEM_GPU_INLINE void get(Call call, void *dest, const void *source, size_t bytes, int pe, Completion completion) {
  transfer<Scope, true>(call, dest, source, bytes, pe, completion);
}

[[noreturn]] RUSHMEM_GPU_OUTLINE void refuse_word(const char *routine, const char *argument, const void *address,
                                    size_t bytes) {
  fail(routine, is_in_heap(address, bytes) ? FAULT_ALIGNMENT : FAULT_ADDRESS, argument, uint64_t(address),
       bytes);
}

// The heap is whole pages, so an aligned word that starts in it ends in it.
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
  mapped ? target::store(mapped, value) : offload::put_word(dest, value, sizeof(Word), pe);
}

template <typename Word>
RUSHMEM_GPU_OUTLINE void put_word_far(Call call, Word *dest, Word value, int pe) {
  store_on(checked(call, "dest", dest), value, call.world_pe("pe", pe));
}

template <typename Word>
RUSHMEM_GPU_OUTLINE Word get_word_far(Call call, const Word *source, int pe) {
  pe = call.world_pe("pe", pe);
  const Word *const mapped = on_pe(checked(call, "source", source), pe);
  return mapped ? target::load(mapped) : Word(offload::get_word(source, sizeof(Word), pe));
}

// The access comes before the one branch, which a load then hides.
template <typename T>
RUSHMEM_GPU_INLINE void put_value(Call call, T *dest, T value, int pe) {
  Bits<T> *const word = reinterpret_cast<Bits<T> *>(dest);
  const unsigned index = near_index(call, pe);
  const bool is_fast = int(index < job().near_pes) & int(is_symmetric_word(word));
  target::store_if(is_fast, on_near_pe(word, index % NEAR_PES), bit_cast<Bits<T>>(value));
  if (!RUSHMEM_USUALLY(is_fast)) put_word_far(call, word, bit_cast<Bits<T>>(value), pe);
}

template <typename T>
RUSHMEM_GPU_INLINE T get_value(Call call, const T *source, int pe) {
  const Bits<T> *const word = reinterpret_cast<const Bits<T> *>(source);
  const unsigned index = near_index(call, pe);
  const bool is_fast = int(index < job().near_pes) & int(is_symmetric_word(word));
  const Bits<T> seen = target::load_if(is_fast, on_near_pe(word, index % NEAR_PES));
  return bit_cast<T>(RUSHMEM_USUALLY(is_fast) ? seen : get_word_far(call, word, pe));
}

template <typename Word>
RUSHMEM_GPU_INLINE Word apply(uint8_t operation, Word *word, Word operand, Word replacement) {
  if (operation == AMO_FETCH) return target::load(word);
  if (operation != AMO_SET) return target::update(operation, word, operand, replacement);
  target::store(word, operand);
  return operand;
}

// What an atomic operation is for.
enum Role : uint8_t { UPDATE, FETCH, SIGNAL };

template <typename Word>
RUSHMEM_GPU_OUTLINE Word atomic_far(Call call, Role role, uint8_t operation, Word *word, Word operand, Word replacement,
                       int pe) {
  pe = call.world_pe("pe", pe);
  if (!job().is_offloading) return apply(operation, on_pe(word, pe), operand, replacement);
  return Word(offload::atomic(word, sizeof(Word), pe, operation, operand, replacement, role == FETCH));
}

// For a compare-and-swap, `operand` is the expected value.
template <typename T>
RUSHMEM_GPU_INLINE T atomic(Call call, Role role, uint8_t operation, const T *address, int pe, T operand = {},
                T replacement = {}) {
  const char *const argument = role == SIGNAL ? "sig_addr" : operation == AMO_FETCH ? "source" : "dest";
  Bits<T> *const word = checked(call, argument, reinterpret_cast<Bits<T> *>(const_cast<T *>(address)));
  const auto first = bit_cast<Bits<T>>(operand), second = bit_cast<Bits<T>>(replacement);
  const unsigned index = near_index(call, pe);
  return bit_cast<T>(RUSHMEM_USUALLY(index < job().atomic_pes)
                         ? apply(operation, on_near_pe(word, index), first, second)
                         : atomic_far(call, role, operation, word, first, second, pe));
}

// The proxy, too, does an atomic after the puts that it was given before.
RUSHMEM_GPU_INLINE void signal(Call call, uint64_t *address, uint64_t value, int sig_op, int pe) {
  using namespace rocshmem;
  if (sig_op != ROCSHMEM_SIGNAL_SET && sig_op != ROCSHMEM_SIGNAL_ADD) {
    fail(call.routine, FAULT_CODE, "sig_op", uint64_t(sig_op), 0);
  }
  target::order_operations();
  atomic(call, SIGNAL, sig_op == ROCSHMEM_SIGNAL_SET ? AMO_SET : AMO_ADD, address, pe, value);
}

template <typename Scope>
RUSHMEM_GPU_INLINE void put_signal(Call call, void *dest, const void *source, size_t bytes, uint64_t *address,
                       uint64_t value, int sig_op, int pe, Completion completion) {
  put<Scope>(call, dest, source, bytes, pe, completion);
  if (Scope::crew().rank == 0) signal(call, address, value, sig_op, pe);
}

RUSHMEM_GPU_INLINE void order(Call call) {
  call.check();
  call.flushes_stores() ? target::flush_stores() : target::order_operations();
}

RUSHMEM_GPU_INLINE void fence(Call call) {
  order(call);
  if (job().is_offloading) offload::fence(true, true);
}

RUSHMEM_GPU_INLINE void fence(Call call, int pe) {
  pe = call.world_pe("pe", pe);
  order(call);
  if (job().is_offloading) {
    const bool is_direct = on_pe(job().heap, pe) != nullptr;
    offload::fence(!is_direct, is_direct);
  }
}

RUSHMEM_GPU_INLINE void quiet(Call call) {
  call.check();
  target::complete(call.flushes_stores());
  if (job().is_offloading) offload::quiet();
}

RUSHMEM_GPU_OUTLINE void await_pes(Call call, const int *pes, size_t count) {
  if (count && !pes) fail(call.routine, FAULT_NULL, "target_pes", 0, 0);
  const uint64_t end = job().is_offloading ? offload::tail() : 0;
  RUSHMEM_ROLLED for (size_t index = 0; index < count; ++index) {
    const int pe = call.world_pe("target_pes entry", pes[index]);
    if (end != 0) offload::await_pe(pe, end);
  }
}

RUSHMEM_GPU_INLINE void quiet_pes(Call call, const int *pes, size_t count) {
  call.check();
  target::complete(call.flushes_stores());
  await_pes(call, pes, count);
}

RUSHMEM_GPU_INLINE void *pointer(const void *address, int pe) {
  const bool is_valid = unsigned(pe) < unsigned(job().n_pes) && is_in_heap(address, 1);
  return is_valid ? on_pe(const_cast<void *>(address), pe) : nullptr;
}

}  // namespace rushmem::device

#endif
