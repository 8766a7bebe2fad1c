// Atomic operations and signals.
#ifndef RUSHMEM_DEVICE_ATOMICS_HPP
#define RUSHMEM_DEVICE_ATOMICS_HPP

#include "gate.hpp"
#include "ordering.hpp"
#include "rma.hpp"

namespace rushmem::device {

// What an atomic operation is for.
enum Role : uint8_t { UPDATE, FETCH, SIGNAL };

template <typename Word>
RUSHMEM_GPU_OUTLINE Word atomic_far(In<Call> call, Role role, uint8_t operation, Word *word, Word operand,
                                    Word replacement, int pe) {
  checked(call, role == SIGNAL ? "sig_addr" : operation == AMO_FETCH ? "source" : "dest", word);
  pe = call.world_pe("pe", pe);
  Word *const mapped = on_pe(word, pe);
  if (!job().is_offloading) return apply(operation, mapped, operand, replacement);
  if (mapped && job().native_atomics >= (pe == job().my_pe ? ON_OWN_HEAP : ON_MAPPED_HEAPS))
    return apply_behind_gate(operation, mapped, operand, replacement);
  return Word(offload::atomic(word, sizeof(Word), pe, operation, operand, replacement, role == FETCH));
}

// For a compare-and-swap, `operand` is the expected value.
template <typename T>
RUSHMEM_GPU_INLINE T atomic(Call call, Role role, uint8_t operation, const T *address, int pe, T operand = {},
                            T replacement = {}) {
  Bits<T> *const word = reinterpret_cast<Bits<T> *>(const_cast<T *>(address));
  const auto first = bit_cast<Bits<T>>(operand), second = bit_cast<Bits<T>>(replacement);
  const unsigned index = near_index(call, pe);
  const bool is_fast = int(index < job().atomic_pes) & int(is_symmetric_word(word));
  Bits<T> *const mapped = on_near_pe(word, index % NEAR_PES), before = first;
  // As in `put_value`, the access comes before the only branch.
  if (operation == AMO_FETCH) {
    before = target::load_if(is_fast, mapped);
  } else if (operation == AMO_SET) {
    target::store_if(is_fast, mapped, first);
  } else if (role == FETCH) {
    before = target::update(operation, mapped, first, second, is_fast);
  } else {
    target::post_update(operation, mapped, first, is_fast);
  }
  if (RUSHMEM_USUALLY(is_fast)) return bit_cast<T>(before);
  if (int(index < job().gated_pes) & int(is_symmetric_word(word)))
    return bit_cast<T>(apply_behind_gate(operation, mapped, first, second));
  return bit_cast<T>(
      target::call_rarely(atomic_far<Bits<T>>, call, role, operation, word, first, second, pe));
}

// An offloaded signal needs no fence, since a batch's atomics run after its puts.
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
  if (Scope::group().rank == 0) signal(call, address, value, sig_op, pe);
}

}  // namespace rushmem::device

#endif
