// HIP's runtime calls on CPU threads, which the library loads as it would the real ones.
// CPU_GPU_FAULT=no_device, no_peer_access or exclusive makes the matching call fail.
#include <fcntl.h>
#include <hip/hip_runtime.h>
#include <sys/mman.h>
#include <unistd.h>

#include <condition_variable>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <map>
#include <mutex>
#include <set>
#include <string>
#include <thread>

// The library's own kernel, and its copy of the state, stand in for every module.
#include "../../../device/kernel.cpp"

struct cpu::Stream {
  std::deque<std::function<void()>> work;
};

namespace {

constexpr size_t CARD_BYTES = size_t(8) << 30;

struct Allocation {
  pid_t process;
  int file;
  size_t bytes;
  char padding[48];
};

// Never destroyed, since kernels may be running at exit.
struct Card {
  // As in CUDA, a thread that waits in hipMemcpy or hipFree holds up every copy of its process.
  std::recursive_mutex driver;
  std::mutex mutex;
  std::condition_variable changed;
  cpu::Stream null_stream;
  std::set<cpu::Stream *> busy;
  std::map<void *, Allocation> allocations;
} &card = *new Card;

bool has_fault(const char *name) {
  return std::getenv("CPU_GPU_FAULT") && !std::strcmp(std::getenv("CPU_GPU_FAULT"), name);
}

hipError_t map(void **address, Allocation allocation) {
  *address = mmap(nullptr, allocation.bytes, PROT_READ | PROT_WRITE, MAP_SHARED, allocation.file, 0);
  const std::lock_guard lock(card.mutex);
  card.allocations[*address] = allocation;
  return *address == MAP_FAILED ? hipErrorOutOfMemory : hipSuccess;
}

hipError_t unmap(void *address) {
  const std::lock_guard lock(card.mutex);
  const auto found = card.allocations.extract(address);
  if (!found) return hipErrorInvalidValue;
  munmap(address, found.mapped().bytes);
  close(found.mapped().file);
  return hipSuccess;
}

// From the top down, since a copy engine promises no order, and without splitting a word.
template <typename Word>
bool copy_as(void *dest, const void *source, size_t bytes) {
  if ((uintptr_t(dest) | uintptr_t(source) | bytes) % sizeof(Word) != 0) return false;
  for (size_t at = bytes / sizeof(Word); at-- > 0;) {
    static_cast<volatile Word *>(dest)[at] = static_cast<const volatile Word *>(source)[at];
  }
  return true;
}

void copy_now(void *dest, const void *source, size_t bytes) {
  if (!copy_as<uint64_t>(dest, source, bytes) && !copy_as<uint32_t>(dest, source, bytes))
    std::memmove(dest, source, bytes);
  __atomic_thread_fence(__ATOMIC_SEQ_CST);
}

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

}  // namespace

void cpu::enqueue(Stream *stream, std::function<void()> work) {
  const std::lock_guard lock(card.mutex);
  named(stream)->work.push_back(std::move(work));
  if (card.busy.insert(named(stream)).second) std::thread(drain, named(stream)).detach();
}

#pragma GCC visibility push(default)
extern "C" {

const char *hipGetErrorString(hipError_t error) {
  return error == hipErrorNoDevice      ? "no device"
         : error == hipErrorOutOfMemory ? "out of memory"
                                        : "invalid value";
}

hipError_t hipInit(unsigned) { return has_fault("no_device") ? hipErrorNoDevice : hipSuccess; }
hipError_t hipGetLastError() { return hipSuccess; }
hipError_t hipGetDeviceCount(int *count) { return *count = 1, hipSuccess; }
hipError_t hipGetDevice(int *device) { return *device = 0, hipSuccess; }
hipError_t hipSetDevice(int device) { return device == 0 ? hipSuccess : hipErrorInvalidValue; }
hipError_t hipDeviceGetAttribute(int *value, int, int) { return *value = cpu::RESIDENT_BLOCKS, hipSuccess; }
hipError_t hipThreadExchangeStreamCaptureMode(int *) { return hipSuccess; }

hipError_t hipDeviceSynchronize() {
  std::unique_lock lock(card.mutex);
  card.changed.wait(lock, [] { return card.busy.empty(); });
  return hipSuccess;
}

hipError_t hipStreamSynchronize(hipStream_t stream) {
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

// The end of new memory is not zero, as a GPU's need not be. The library keeps its own data there.
hipError_t hipMalloc(void **address, size_t bytes) {
  if (bytes > CARD_BYTES) return hipErrorOutOfMemory;
  const int file = memfd_create("GPU memory", MFD_CLOEXEC);
  if (ftruncate(file, off_t(bytes)) != 0 || map(address, {getpid(), file, bytes, {}}))
    return hipErrorOutOfMemory;
  const size_t soiled = least(bytes, size_t(4) << 20);
  std::memset(static_cast<char *>(*address) + bytes - soiled, 0xa5, soiled);
  return hipSuccess;
}

hipError_t hipExtMallocWithFlags(void **address, size_t bytes, unsigned) { return hipMalloc(address, bytes); }
hipError_t hipHostMalloc(void **address, size_t bytes, unsigned) { return hipMalloc(address, bytes); }
hipError_t hipHostRegister(void *, size_t, unsigned) {
  return has_fault("exclusive") ? hipErrorInvalidValue : hipSuccess;
}
hipError_t hipFree(void *address) {
  const std::lock_guard in_driver(card.driver);
  return hipDeviceSynchronize(), unmap(address);
}
hipError_t hipHostFree(void *address) { return hipFree(address); }
hipError_t hipIpcCloseMemHandle(void *address) { return unmap(address); }

hipError_t hipIpcGetMemHandle(Allocation *handle, void *address) {
  const std::lock_guard lock(card.mutex);
  return *handle = card.allocations.at(address), hipSuccess;
}

hipError_t hipIpcOpenMemHandle(void **address, Allocation handle, unsigned) {
  if (has_fault("no_peer_access")) return hipErrorInvalidValue;
  const std::string path = "/proc/" + std::to_string(handle.process) + "/fd/" + std::to_string(handle.file);
  handle.file = open(path.c_str(), O_RDWR | O_CLOEXEC);
  return map(address, handle);
}

hipError_t hipMemcpyAsync(void *dest, const void *source, size_t bytes, hipMemcpyKind, hipStream_t stream) {
  const std::lock_guard in_driver(card.driver);
  if (std::unique_lock lock(card.mutex); card.busy.count(named(stream))) {
    lock.unlock();
    cpu::enqueue(stream, [=] { copy_now(dest, source, bytes); });
  } else {
    lock.unlock();
    copy_now(dest, source, bytes);
  }
  return hipSuccess;
}

hipError_t hipMemcpy(void *dest, const void *source, size_t bytes, hipMemcpyKind kind) {
  const std::lock_guard in_driver(card.driver);
  hipStreamSynchronize(nullptr);
  return hipMemcpyAsync(dest, source, bytes, kind, nullptr);
}

hipError_t hipModuleLoad(void **module, const char *) { return *module = &card, hipSuccess; }
hipError_t hipModuleUnload(void *) { return hipSuccess; }
hipError_t hipModuleGetFunction(void **kernel, void *, const char *) { return *kernel = &card, hipSuccess; }

hipError_t hipModuleGetGlobal(void **address, size_t *bytes, void *module, const char *name) {
  *address = &rushmem_device_state;
  *bytes = sizeof rushmem_device_state;
  return module == &card && !std::strcmp(name, "rushmem_device_state") ? hipSuccess : hipErrorInvalidValue;
}

hipError_t hipModuleLaunchKernel(void *, unsigned blocks, unsigned, unsigned, unsigned threads, unsigned,
                                 unsigned, unsigned, hipStream_t stream, void **arguments, void **) {
  cpu::launch(rushmem_run, blocks, threads, 0, stream, *static_cast<Command *>(arguments[0]));
  return hipSuccess;
}
}
#pragma GCC visibility pop
