// The device library's target for the model check: every access is a call to loom. See device/target.hpp.
#define RUSHMEM_DEVICE
#define RUSHMEM_CONSTANT
#define RUSHMEM_SHARED
#define RUSHMEM_NOINLINE

// As `Step` in offload.rs.
enum class Step : uint32_t { LOAD, POLL, END_POLLING, STORE, ADD, SWAP, RELEASE, FENCE, PAUSE, USE_RESULT };
extern "C" uint64_t (*take_step)(Step step, const void *address, uint64_t value);

// Loom cannot schedule two threads that spin, so a wait ends after a few polls.
struct GivenUp {};

namespace rushmem::device::target {

template <typename Word>
Word load(const Word *address) {
  return Word(take_step(Step::LOAD, address, 0));
}
template <typename Word>
Word poll(const Word *address) {
  return Word(take_step(Step::POLL, address, 0));
}
template <typename Word>
void store(Word *address, Word value) {
  take_step(Step::STORE, address, value);
}
template <typename Word>
Word update(uint8_t operation, Word *address, Word operand, Word) {
  if (operation != AMO_ADD && operation != AMO_SWAP) __builtin_trap();
  return Word(take_step(operation == AMO_ADD ? Step::ADD : Step::SWAP, address, operand));
}
inline void post_update(uint8_t operation, uint64_t *address, uint64_t operand) {
  update(operation, address, operand, operand);
}
template <typename Word>
Word load_remote(const Word *address) {
  return load(address);
}
template <typename Word>
void store_remote(Word *address, Word value) {
  store(address, value);
}
inline Vector load_remote(const Vector *address) { return {load(&address->low), load(&address->high)}; }
inline void store_remote(Vector *address, Vector value) {
  store(&address->low, value.low), store(&address->high, value.high);
}

inline void end_polling() { take_step(Step::END_POLLING, nullptr, 0); }
inline void begin_get() { end_polling(); }
inline void flush_stores() { take_step(Step::RELEASE, nullptr, 0); }
inline void order_operations() { flush_stores(); }
inline void complete(bool) { take_step(Step::FENCE, nullptr, 0); }
inline void pause(bool) {
  if (take_step(Step::PAUSE, nullptr, 0)) throw GivenUp();
}

// Each thread is a block of its own.
inline unsigned thread_rank() { return 0; }
inline unsigned block_rank() { return 0; }
inline unsigned block_size() { return 1; }
inline unsigned wave_size() { return 1; }
inline void sync_wave(unsigned) {}
inline void sync_block() {}
inline bool any_lane(bool condition) { return condition; }
inline Lanes active_lanes() { return {1, 0, 1}; }
inline uint32_t first_lane(Lanes, uint32_t value) { return take_step(Step::USE_RESULT, nullptr, 0), value; }
inline bool any_of(Lanes lanes, bool condition) { return first_lane(lanes, condition); }
inline void sync_lanes(Lanes) {}
template <typename Function, typename... Arguments>
auto call_rarely(Function *function, Arguments... arguments) {
  return function(arguments...);
}
[[noreturn]] inline void end_thread() { __builtin_trap(); }
[[noreturn]] inline void trap() { __builtin_trap(); }

}  // namespace rushmem::device::target
