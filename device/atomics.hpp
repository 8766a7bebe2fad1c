// Atomic operations and signals.
#ifndef RUSHMEM_DEVICE_ATOMICS_HPP
#define RUSHMEM_DEVICE_ATOMICS_HPP

#include "ordering.hpp"
#include "rma.hpp"

namespace rushmem::device {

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
RUSHMEM_GPU_OUTLINE Word atomic_far(In<Call> call, Role role, uint8_t operation, Word *word, Word operand,
                                    Word replacement, int pe) {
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
  order(call);
  atomic(call, SIGNAL, sig_op == ROCSHMEM_SIGNAL_SET ? AMO_SET : AMO_ADD, address, pe, value);
}

template <typename Scope>
RUSHMEM_GPU_INLINE void put_signal(Call call, void *dest, const void *source, size_t bytes, uint64_t *address,
                                   uint64_t value, int sig_op, int pe, Completion completion) {
  put<Scope>(call, dest, source, bytes, pe, completion);
  if (Scope::crew().rank == 0) signal(call, address, value, sig_op, pe);
}

}  // namespace rushmem::device

#endif
