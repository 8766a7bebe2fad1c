// Runs a kernel's blocks on threads, and each block's threads as coroutines.
#include <hip/hip_runtime.h>
#include <sched.h>
#include <sys/mman.h>
#include <ucontext.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <cstdlib>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

#include "card.hpp"

namespace cpu {
namespace {

constexpr size_t STACK_BYTES = 64 << 10;

struct Barrier {
  unsigned arrived = 0, openings = 0;
  uint32_t value = 0;
};

struct Lane {
  Place place;
  ucontext_t context;
  bool has_ended = false;
  const Barrier *awaited = nullptr;
  unsigned openings = 0;
};

struct Block {
  const std::function<void()> &kernel;
  std::vector<Lane> lanes;
  std::vector<Barrier> waves;
  Barrier barrier{};
  unsigned running = 0;
  bool has_paused = false;
  Lane *current = nullptr;
  ucontext_t scheduler{};
};

thread_local Block *block;

void change_over() { swapcontext(&block->current->context, &block->scheduler); }

void open_if_full(Barrier &barrier, unsigned size) {
  if (barrier.arrived >= size) barrier.arrived = 0, ++barrier.openings;
}

void arrive(Barrier &barrier, unsigned size) {
  block->current->awaited = &barrier;
  block->current->openings = barrier.openings;
  ++barrier.arrived;
  open_if_full(barrier, size);
  change_over();
}

void run_lane() {
  block->kernel();
  end_thread();
}

dim3 position(unsigned rank, dim3 extent) {
  return {rank % extent.x, rank / extent.x % extent.y, rank / extent.x / extent.y};
}

void run_block(Place place, const std::function<void()> &kernel, char *stacks) {
  const unsigned size = place.threads.x * place.threads.y * place.threads.z;
  Block state{kernel, std::vector<Lane>(size), std::vector<Barrier>(size / unsigned(wave_size()) + 1)};
  block = &state;
  for (Lane &lane : state.lanes) {
    lane.place = place;
    lane.place.rank = state.running++;
    lane.place.thread = position(lane.place.rank, place.threads);
    getcontext(&lane.context);
    lane.context.uc_stack = {stacks + lane.place.rank * STACK_BYTES, 0, STACK_BYTES};
    makecontext(&lane.context, run_lane, 0);
  }
  // Every other pass goes backwards, so that a missing sync shows whichever thread it favours.
  for (unsigned pass = 0, pauses = 0; state.running != 0; ++pass) {
    for (unsigned step = 0; step < size; ++step) {
      Lane &lane = state.lanes[pass % 2 ? size - 1 - step : step];
      if (lane.has_ended || (lane.awaited && lane.awaited->openings == lane.openings)) continue;
      lane.awaited = nullptr;
      state.current = &lane;
      swapcontext(&state.scheduler, &lane.context);
    }
    pauses = std::exchange(state.has_paused, false) ? pauses + 1 : 0;
    if (pauses > 8) {
      std::this_thread::sleep_for(std::chrono::microseconds(std::min(pauses * size / 8, 5000u)));
    } else if (pauses != 0) {
      sched_yield();
    }
  }
  block = nullptr;
}

// As on a GPU, a block starts only when there is room, and keeps that room while it waits.
class Residence {
  static inline std::mutex mutex;
  static inline std::condition_variable &vacancy = *new std::condition_variable;
  static inline int resident = 0;

 public:
  Residence() {
    std::unique_lock lock(mutex);
    vacancy.wait(lock, [] { return resident < RESIDENT_BLOCKS; });
    if (++resident == RESIDENT_BLOCKS) set_full(true);
  }
  ~Residence() {
    const std::lock_guard lock(mutex);
    if (resident-- == RESIDENT_BLOCKS) set_full(false);
    vacancy.notify_one();
  }
};

}  // namespace

void run_grid(dim3 blocks, dim3 threads, const std::function<void()> &kernel) {
  const unsigned count = blocks.x * blocks.y * blocks.z;
  const size_t bytes = threads.x * threads.y * threads.z * STACK_BYTES;
  std::atomic<unsigned> next{0};
  const auto work = [&] {
    const Residence residence;
    void *const stacks =
        mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    for (unsigned rank; (rank = next++) < count;) {
      run_block({{}, position(rank, blocks), threads, blocks, 0}, kernel, static_cast<char *>(stacks));
    }
    munmap(stacks, bytes);
  };
  std::vector<std::thread> helpers;
  while (helpers.size() + 1 < std::min(count, unsigned(RESIDENT_BLOCKS))) helpers.emplace_back(work);
  work();
  for (std::thread &helper : helpers) helper.join();
}

const Place &self() { return block->current->place; }
bool in_kernel() { return block != nullptr; }

int wave_size() {
  static const int size = setting("CPU_GPU_WAVE", 64);
  return size;
}

void sync_wave(unsigned lanes) { arrive(block->waves[self().rank / unsigned(wave_size())], lanes); }

uint32_t wave_leader(uint32_t value, unsigned lanes) {
  Barrier &wave = block->waves[self().rank / unsigned(wave_size())];
  if (self().rank % unsigned(wave_size()) == 0) wave.value = value;
  arrive(wave, lanes);
  value = wave.value;
  arrive(wave, lanes);
  return value;
}

void pause() {
  block->has_paused = true;
  change_over();
}

void end_thread() {
  block->current->has_ended = true;
  open_if_full(block->barrier, --block->running);
  change_over();
  std::abort();
}

}  // namespace cpu

void __syncthreads() { cpu::arrive(cpu::block->barrier, cpu::block->running); }
long long clock64() { return std::chrono::steady_clock::now().time_since_epoch().count(); }
