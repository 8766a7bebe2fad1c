// Puts, gets, atomics and their ordering. Each has a short path for a near PE, and one call for
// everything else: far PEs, the proxy and errors.
#ifndef RUSHMEM_DEVICE_RMA_HPP
#define RUSHMEM_DEVICE_RMA_HPP

#include "copy.hpp"
#include "offload.hpp"

namespace rushmem::device {

enum Completion : bool { BY_QUIET, NOW };

// Between `local` and a checked symmetric address on a PE of the world.
template <bool IS_GET>
RUSHMEM_OUTLINE void move(Crew crew, const void *symmetric, const void *local, size_t bytes, int pe,
                         Completion completion) {
  uint8_t *const there = static_cast<uint8_t *>(const_cast<void *>(symmetric));
  uint8_t *const here = static_cast<uint8_t *>(const_cast<void *>(local));
  if (bytes == 0) return;
  if (uint8_t *const mapped = on_pe(there, pe)) {
    return copy<IS_GET>(crew, IS_GET ? here : mapped, IS_GET ? mapped : here, bytes);
  }
  offload::transfer(crew, !IS_GET, there, here, bytes, pe, completion == NOW);
}

template <bool IS_GET>
RUSHMEM_OUTLINE void transfer_slowly(Call call, Crew crew, const void *symmetric, const void *local, size_t bytes,
                                     int pe, Completion completion) {
  pe = call.world_pe("pe", pe);
  check_symmetric(call, IS_GET ? "source" : "dest", symmetric, bytes);
  if (bytes && !local) fail(call.routine, FAULT_NULL, IS_GET ? "dest" : "source", 0, 0);
  move<IS_GET>(crew, symmetric, local, bytes, pe, completion);
}

// The scope's threads meet before, so that any of them may have filled the source, and after, so
// that any of them may use the result or order the whole transfer.
template <typename Scope, bool IS_GET>
RUSHMEM_INLINE void transfer(Call call, void *dest, const void *source, size_t bytes, int pe, Completion completion) {
  const Crew crew = Scope::crew();
  uint8_t *to = static_cast<uint8_t *>(dest);
  const uint8_t *from = static_cast<const uint8_t *>(source);
  const void *const local = IS_GET ? dest : source;
  Scope::sync();
  if (!local || !(IS_GET ? find_near(call, from, bytes, pe, job().near_pes)
                         : find_near(call, to, bytes, pe, job().near_pes))) {
    transfer_slowly<IS_GET>(call, crew, IS_GET ? source : dest, local, bytes, pe, completion);
  } else if (!copy_one<IS_GET, uint64_t>(crew, to, from, bytes) && !copy_one<IS_GET, uint32_t>(crew, to, from, bytes)) {
    copy<IS_GET>(crew, to, from, bytes);
  }
  Scope::sync();
}

template <typename Scope>
RUSHMEM_INLINE void put(Call call, void *dest, const void *source, size_t bytes, int pe, Completion completion) {
  transfer<Scope, false>(call, dest, source, bytes, pe, completion);
}

template <typename Scope>
RUSHMEM_INLINE void get(Call call, void *dest, const void *source, size_t bytes, int pe, Completion completion) {
  transfer<Scope, true>(call, dest, source, bytes, pe, completion);
}

template <typename Word>
RUSHMEM_INLINE bool is_aligned(const Word *address) {
  return uintptr_t(address) % sizeof(Word) == 0;
}

// Returns the PE's number in the world.
template <typename Word>
RUSHMEM_INLINE int check_word(Call call, const char *argument, const Word *address, int pe) {
  pe = call.world_pe("pe", pe);
  check_symmetric(call, argument, address, sizeof(Word));
  if (!is_aligned(address)) fail(call.routine, FAULT_ALIGNMENT, argument, uint64_t(address), sizeof(Word));
  return pe;
}

// To a checked address on a PE of the world.
template <typename Word>
RUSHMEM_INLINE void store_on(Word *dest, Word value, int pe) {
  Word *const mapped = on_pe(dest, pe);
  mapped ? target::store(mapped, value) : offload::put_word(dest, value, sizeof(Word), pe);
}

template <typename Word>
RUSHMEM_OUTLINE void put_word_slowly(Call call, Word *dest, Word value, int pe) {
  store_on(dest, value, check_word(call, "dest", dest, pe));
}

template <typename Word>
RUSHMEM_OUTLINE Word get_word_slowly(Call call, const Word *source, int pe) {
  pe = check_word(call, "source", source, pe);
  const Word *const mapped = on_pe(source, pe);
  return mapped ? target::load(mapped) : Word(offload::get_word(source, sizeof(Word), pe));
}

template <typename T>
RUSHMEM_INLINE void put_value(Call call, T *dest, T value, int pe) {
  Bits<T> *word = reinterpret_cast<Bits<T> *>(dest);
  if (is_aligned(word) && find_near(call, word, sizeof(T), pe, job().near_pes)) {
    return target::store(word, bit_cast<Bits<T>>(value));
  }
  put_word_slowly(call, word, bit_cast<Bits<T>>(value), pe);
}

template <typename T>
RUSHMEM_INLINE T get_value(Call call, const T *source, int pe) {
  const Bits<T> *word = reinterpret_cast<const Bits<T> *>(source);
  const bool is_near = is_aligned(word) && find_near(call, word, sizeof(T), pe, job().near_pes);
  return bit_cast<T>(is_near ? target::load(word) : get_word_slowly(call, word, pe));
}

template <typename Word>
RUSHMEM_INLINE Word apply(uint8_t operation, Word *word, Word operand, Word replacement) {
  if (operation == AMO_FETCH) return target::load(word);
  if (operation != AMO_SET) return target::update(operation, word, operand, replacement);
  target::store(word, operand);
  return operand;
}

// What an atomic operation is for.
enum Role : uint8_t { UPDATE, FETCH, SIGNAL };

template <typename Word>
RUSHMEM_OUTLINE Word atomic_slowly(Call call, Role role, uint8_t operation, Word *word, Word operand,
                                   Word replacement, int pe) {
  pe = check_word(call, role == SIGNAL ? "sig_addr" : operation == AMO_FETCH ? "source" : "dest", word, pe);
  if (!job().is_offloading) return apply(operation, on_pe(word, pe), operand, replacement);
  return Word(offload::atomic(word, sizeof(Word), pe, operation, operand, replacement, role == FETCH));
}

// For a compare-and-swap, `operand` is the expected value.
template <typename T>
RUSHMEM_INLINE T atomic(Call call, Role role, uint8_t operation, const T *address, int pe, T operand = {},
                        T replacement = {}) {
  Bits<T> *word = reinterpret_cast<Bits<T> *>(const_cast<T *>(address));
  const auto first = bit_cast<Bits<T>>(operand), second = bit_cast<Bits<T>>(replacement);
  const bool is_near = is_aligned(word) && find_near(call, word, sizeof(T), pe, job().atomic_pes);
  return bit_cast<T>(is_near ? apply(operation, word, first, second)
                             : atomic_slowly(call, role, operation, word, first, second, pe));
}

// The proxy, too, does an atomic after the puts that it was given before.
RUSHMEM_INLINE void signal(Call call, uint64_t *address, uint64_t value, int sig_op, int pe) {
  using namespace rocshmem;
  if (sig_op != ROCSHMEM_SIGNAL_SET && sig_op != ROCSHMEM_SIGNAL_ADD) {
    fail(call.routine, FAULT_CODE, "sig_op", uint64_t(sig_op), 0);
  }
  target::order_operations();
  atomic(call, SIGNAL, sig_op == ROCSHMEM_SIGNAL_SET ? AMO_SET : AMO_ADD, address, pe, value);
}

template <typename Scope>
RUSHMEM_INLINE void put_signal(Call call, void *dest, const void *source, size_t bytes, uint64_t *address,
                               uint64_t value, int sig_op, int pe, Completion completion) {
  put<Scope>(call, dest, source, bytes, pe, completion);
  if (Scope::crew().rank == 0) signal(call, address, value, sig_op, pe);
}

RUSHMEM_INLINE void order(Call call) {
  call.check();
  call.flushes_stores() ? target::flush_stores() : target::order_operations();
}

RUSHMEM_INLINE void fence(Call call) {
  order(call);
  if (job().is_offloading) offload::fence(true, true);
}

RUSHMEM_INLINE void fence(Call call, int pe) {
  pe = call.world_pe("pe", pe);
  order(call);
  if (job().is_offloading) {
    const bool is_direct = on_pe(job().heap, pe) != nullptr;
    offload::fence(!is_direct, is_direct);
  }
}

RUSHMEM_INLINE void quiet(Call call) {
  call.check();
  target::complete(call.flushes_stores());
  if (job().is_offloading) offload::quiet();
}

RUSHMEM_OUTLINE void await_pes(Call call, const int *pes, size_t count) {
  if (count && !pes) fail(call.routine, FAULT_NULL, "target_pes", 0, 0);
  const uint64_t end = job().is_offloading ? offload::tail() : 0;
  RUSHMEM_ROLLED for (size_t index = 0; index < count; ++index) {
    const int pe = call.world_pe("target_pes entry", pes[index]);
    if (end != 0) offload::await_pe(pe, end);
  }
}

RUSHMEM_INLINE void quiet_pes(Call call, const int *pes, size_t count) {
  call.check();
  target::complete(call.flushes_stores());
  await_pes(call, pes, count);
}

RUSHMEM_INLINE void *pointer(const void *address, int pe) {
  const bool is_valid = unsigned(pe) < unsigned(job().n_pes) && is_in_heap(address, 1);
  return is_valid ? on_pe(const_cast<void *>(address), pe) : nullptr;
}

}  // namespace rushmem::device

#endif
