// HIP's devices, streams and modules on CPU threads. The library loads them as it would the real ones.
#include <unistd.h>

#include <atomic>
#include <condition_variable>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <mutex>
#include <set>
#include <thread>
#include <utility>

#include "card.hpp"

// The library's own kernels, and their copy of the state, stand in for every module.
#include "../../../device/kernel.cpp"

struct cpu::Stream {
  std::deque<std::function<void()>> work;
};

using cpu::has_fault, cpu::setting;

namespace {

// Never destroyed, since kernels may be running at exit.
struct Card {
  std::mutex mutex;
  std::condition_variable changed;
  cpu::Stream null_stream;
  std::set<cpu::Stream *> busy;
  std::atomic<bool> is_capturing{false}, is_capture_spoilt{false};
} &card = *new Card;

thread_local hipError_t last_error = hipSuccess;
thread_local int capture_mode = hipStreamCaptureModeGlobal;

const char *const KERNELS[] = {"rushmem_run", "rushmem_copy", "rushmem_collective", "rushmem_serve",
                               "rushmem_probe"};

cpu::Stream *named(cpu::Stream *stream) { return stream ? stream : &card.null_stream; }

void drain(cpu::Stream *stream) {
  std::unique_lock lock(card.mutex);
  while (!stream->work.empty()) {
    const auto work = std::move(stream->work.front());
    stream->work.pop_front();
    lock.unlock();
    work();
    lock.lock();
  }
  card.busy.erase(stream);
  card.changed.notify_all();
}

bool is_busy(cpu::Stream *stream) {
  const std::lock_guard lock(card.mutex);
  return card.busy.count(named(stream));
}

}  // namespace

bool cpu::has_fault(const char *name) {
  return std::getenv("CPU_GPU_FAULT") && !std::strcmp(std::getenv("CPU_GPU_FAULT"), name);
}

int cpu::setting(const char *name, int usual) {
  return std::getenv(name) ? std::atoi(std::getenv(name)) : usual;
}

int &cpu::current_device() {
  static thread_local int device = 0;
  return device;
}

hipError_t cpu::fail(hipError_t error) { return last_error = error; }

bool cpu::spoils_capture(bool is_allowed_if_relaxed) {
  const bool spoils =
      card.is_capturing && !(is_allowed_if_relaxed && capture_mode == hipStreamCaptureModeRelaxed);
  if (spoils) card.is_capture_spoilt = true;
  return spoils;
}

void cpu::await_streams() {
  std::unique_lock lock(card.mutex);
  card.changed.wait(lock, [] { return card.busy.empty(); });
}

void cpu::enqueue(Stream *stream, std::function<void()> work) {
  const std::lock_guard lock(card.mutex);
  named(stream)->work.push_back(std::move(work));
  if (card.busy.insert(named(stream)).second) std::thread(drain, named(stream)).detach();
}

void cpu::run_when(Stream *stream, bool (*is_ready)(), std::function<void()> work) {
  if (!is_busy(stream) && is_ready()) return work();
  enqueue(stream, [=] {
    while (!is_ready()) usleep(200);
    work();
  });
}

#pragma GCC visibility push(default)
extern "C" {

const char *hipGetErrorString(hipError_t error) {
  return error == hipErrorNoDevice                   ? "no device"
         : error == hipErrorOutOfMemory              ? "out of memory"
         : error == hipErrorStreamCaptureUnsupported ? "not permitted while a stream is capturing"
                                                     : "invalid value";
}

hipError_t hipInit(unsigned) { return has_fault("no_device") ? cpu::fail(hipErrorNoDevice) : hipSuccess; }
hipError_t hipGetLastError() { return std::exchange(last_error, hipSuccess); }
hipError_t hipGetDeviceCount(int *count) { return *count = setting("CPU_GPU_COUNT", 1), hipSuccess; }
hipError_t hipGetDevice(int *device) { return *device = cpu::current_device(), hipSuccess; }
hipError_t hipSetDevice(int device) {
  if (device >= setting("CPU_GPU_COUNT", 1)) return cpu::fail(hipErrorInvalidValue);
  return cpu::current_device() = device, hipSuccess;
}

hipError_t hipDeviceGetAttribute(int *value, int attribute, int) {
  const int model = setting("CPU_GPU_MODEL", 942);
  switch (attribute) {
    case hipDeviceAttributeMultiprocessorCount: return *value = cpu::RESIDENT_BLOCKS, hipSuccess;
    case hipDeviceAttributeComputeCapabilityMajor: return *value = model / 100, hipSuccess;
    case hipDeviceAttributeComputeCapabilityMinor: return *value = model / 10 % 10, hipSuccess;
    case hipDeviceAttributeFineGrainSupport: return *value = !has_fault("no_fine_grain"), hipSuccess;
    default: return cpu::fail(hipErrorInvalidValue);
  }
}

hipError_t hipDeviceGetPCIBusId(char *text, int bytes, int device) {
  if (device >= setting("CPU_GPU_COUNT", 1)) return cpu::fail(hipErrorInvalidValue);
  return std::snprintf(text, size_t(bytes), "0000:%02x:00.0", device), hipSuccess;
}
hipError_t hipDeviceGetByPCIBusId(int *device, const char *text) {
  *device = int(std::strtol(text + 5, nullptr, 16));
  return has_fault("hidden_peers") ? cpu::fail(hipErrorInvalidValue) : hipSuccess;
}
hipError_t hipExtGetLinkTypeAndHopCount(int from, int to, uint32_t *link, uint32_t *hops) {
  *link = has_fault("pcie") ? 2 : 4, *hops = 1;
  return from == to ? cpu::fail(hipErrorInvalidValue) : hipSuccess;
}
hipError_t hipDeviceGetP2PAttribute(int *value, int attribute, int from, int to) {
  *value = !has_fault("no_atomics");
  return attribute != 2 || from == to ? cpu::fail(hipErrorInvalidValue) : hipSuccess;
}

// A capture records nothing here. It only refuses what a real one refuses.
hipError_t hipStreamBeginCapture(hipStream_t, int) {
  return card.is_capture_spoilt = false, card.is_capturing = true, hipSuccess;
}
hipError_t hipStreamEndCapture(hipStream_t, hipGraph_t *graph) {
  *graph = nullptr, card.is_capturing = false;
  return card.is_capture_spoilt ? cpu::fail(hipErrorStreamCaptureUnsupported) : hipSuccess;
}
hipError_t hipGraphDestroy(hipGraph_t) { return hipSuccess; }
hipError_t hipThreadExchangeStreamCaptureMode(int *mode) {
  return std::swap(*mode, capture_mode), hipSuccess;
}

hipError_t hipDeviceSynchronize() {
  if (cpu::spoils_capture(false)) return cpu::fail(hipErrorStreamCaptureUnsupported);
  return cpu::await_streams(), hipSuccess;
}

hipError_t hipStreamSynchronize(hipStream_t stream) {
  if (cpu::spoils_capture(true)) return cpu::fail(hipErrorStreamCaptureUnsupported);
  std::unique_lock lock(card.mutex);
  card.changed.wait(lock, [=] { return !card.busy.count(named(stream)); });
  return hipSuccess;
}

hipError_t hipStreamCreateWithFlags(hipStream_t *stream, unsigned) {
  return *stream = new cpu::Stream, hipSuccess;
}
hipError_t hipStreamCreateWithPriority(hipStream_t *stream, unsigned flags, int) {
  return hipStreamCreateWithFlags(stream, flags);
}
hipError_t hipStreamDestroy(hipStream_t stream) {
  return hipStreamSynchronize(stream), delete stream, hipSuccess;
}

hipError_t hipModuleLoad(void **module, const char *path) {
  *module = &card;
  return access(path, R_OK) == 0 ? hipSuccess : cpu::fail(hipErrorInvalidValue);
}
hipError_t hipModuleUnload(void *) { return hipSuccess; }

hipError_t hipModuleGetFunction(const void **kernel, void *, const char *name) {
  for (const char *const &known : KERNELS) {
    if (!std::strcmp(name, known)) return *kernel = &known, hipSuccess;
  }
  return cpu::fail(hipErrorInvalidValue);
}

// As in a module that is one translation unit, the plain name is not found.
hipError_t hipModuleGetGlobal(void **address, size_t *bytes, void *module, const char *name) {
  *address = &rushmem_device_state;
  *bytes = sizeof rushmem_device_state;
  const bool is_found = module == &card && !std::strcmp(name, "_ZL20rushmem_device_state");
  return is_found ? hipSuccess : cpu::fail(hipErrorInvalidValue);
}

hipError_t hipModuleLaunchKernel(const char *const *kernel, unsigned blocks, unsigned, unsigned,
                                 unsigned threads, unsigned, unsigned, unsigned, hipStream_t stream,
                                 void **arguments, void **) {
  void (*const on_streams[])(Command) = {rushmem_run, rushmem_copy, rushmem_collective};
  if (kernel < &KERNELS[3]) {
    // These work with a grid of any size, and a small one is faster here.
    cpu::launch(on_streams[kernel - KERNELS], least(blocks, 5u), least(threads, 70u), 0, stream,
                *static_cast<Command *>(arguments[0]));
  } else if (kernel == &KERNELS[3]) {
    // At once where there is room, so that a busy machine does not pass for a full card.
    const ServeLaunch launch = *static_cast<ServeLaunch *>(arguments[0]);
    cpu::await_driver();
    cpu::run_when(stream, cpu::has_room, [=] { cpu::run_grid(1, 2, [=] { rushmem_serve(launch); }); });
  } else {
    cpu::launch(rushmem_probe, blocks, threads, 0, stream, *static_cast<Probe **>(arguments[0]));
  }
  return hipSuccess;
}
}
#pragma GCC visibility pop
