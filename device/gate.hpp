// The GPU's own atomics in a job that uses reverse offload.
//
// When the GPU runs none of a PE's jobs, the host makes their atomics by DMA, and must keep the
// GPUs' out meanwhile. A gate counts the waves that have entered an atomic, and those that have left it.
// The first count shares a word with a flag, which the host writes to close the gate. A wave that finds
// the flag set as it enters leaves again. The host then reads the two counts, the second one first, until
// they are equal. src/gpu/jobs/dma.rs is its side.
#ifndef RUSHMEM_DEVICE_GATE_HPP
#define RUSHMEM_DEVICE_GATE_HPP

#include "spinning.hpp"

namespace rushmem::device {

// Returns the flag.
RUSHMEM_GPU_INLINE uint32_t try_to_enter(Gate *gate) {
  return uint32_t(target::update(AMO_ADD, &gate->entries, ONE_WAVE, uint64_t(0)));
}

RUSHMEM_GPU_OUTLINE void wait_at_gate(Gate *gate) {
  do {
    target::post_update(AMO_ADD, &gate->exits, ONE_WAVE);
    await([=] { return uint32_t(target::poll(&gate->entries)) == 0; });
  } while (try_to_enter(gate) != 0);
}

// The order of the three steps comes from each using the result of the one before. Fences would
// take several times as long as the atomic.
template <typename Word>
RUSHMEM_GPU_INLINE Word apply_behind_gate(uint8_t operation, Word *word, Word operand, Word replacement) {
  if (operation == AMO_FETCH) return target::load(word);
  const Lanes lanes = target::active_lanes();
  Gate *const gate = job().control->gates + target::block_rank() % GATES;
  const uint32_t is_closed = lanes.rank == 0 ? try_to_enter(gate) : 0;
  if (is_closed) target::call_rarely(wait_at_gate, gate);
  // Always zero, which the compiler cannot know.
  const uint32_t zero = target::first_lane(lanes, is_closed / 2);
  const Word before =
      target::update(operation == AMO_SET ? AMO_SWAP : operation, word + zero, operand, replacement);
  const bool never = target::any_of(lanes, uint32_t(before) & zero);
  if (lanes.rank == 0) target::post_update(AMO_ADD, &gate->exits, ONE_WAVE + never);
  return before;
}

}  // namespace rushmem::device

#endif
