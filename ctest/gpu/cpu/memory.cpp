// HIP's memory and copies. GPU memory is a memory file, which peers map.
#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cstring>
#include <map>
#include <mutex>
#include <string>

#include "card.hpp"

using namespace cpu;

namespace {

constexpr size_t CARD_BYTES = size_t(8) << 30;
enum : unsigned { FINE_GRAINED = 1, UNCACHED = 3 };

// Also the IPC handle.
struct Allocation {
  pid_t process;
  int file;
  size_t bytes;
  unsigned flags;
  int device, fullness_file;
  char padding[36];
};

// A peer's memory that some accesses do not reach. The process is given a private view, in which
// plain stores stay as they may in a GPU's cache.
struct Import {
  char *view, *memory;
  size_t bytes;
  bool is_coherent, has_atomics;
};

// Never destroyed, since kernels may be running at exit.
struct Memory {
  // As in CUDA, a thread that waits in hipMemcpy or hipFree holds up every copy and launch of its process.
  std::recursive_mutex driver;
  std::mutex mutex;
  std::map<void *, Allocation> allocations;
  Import imports[64];
  std::atomic<int> import_count{0};
  // A helper process owns no heap, and shares the cards of the PEs whose heaps it maps.
  bool owns_heap = false;
  const int fullness_file = memfd_create("GPU fullness", MFD_CLOEXEC);
  std::map<void *, int> owners_fullness;
} &memory = *new Memory;

void *map_file(int file, size_t bytes, int sharing) {
  return mmap(nullptr, bytes, PROT_READ | PROT_WRITE, sharing, file, 0);
}

hipError_t map(void **address, Allocation allocation, int sharing) {
  *address = map_file(allocation.file, allocation.bytes, sharing);
  const std::lock_guard lock(memory.mutex);
  memory.allocations[*address] = allocation;
  return *address == MAP_FAILED ? fail(hipErrorOutOfMemory) : hipSuccess;
}

hipError_t unmap(void *address) {
  const std::lock_guard lock(memory.mutex);
  const auto found = memory.allocations.extract(address);
  if (!found) return fail(hipErrorInvalidValue);
  for (Import &import : memory.imports) import.bytes = import.view == address ? 0 : import.bytes;
  munmap(address, found.mapped().bytes);
  close(found.mapped().file);
  return hipSuccess;
}

// The end of new memory is not zero, as a GPU's need not be. The library keeps its own data there.
hipError_t allocate(void **address, size_t bytes, unsigned flags) {
  if (spoils_capture(true)) return fail(hipErrorStreamCaptureUnsupported);
  if (bytes == 0) return *address = nullptr, hipSuccess;
  if (bytes > CARD_BYTES) return fail(hipErrorOutOfMemory);
  const int file = memfd_create("GPU memory", MFD_CLOEXEC);
  const Allocation allocation{getpid(), file, bytes, flags, current_device(), memory.fullness_file, {}};
  if (ftruncate(file, off_t(bytes)) != 0 || map(address, allocation, MAP_SHARED))
    return fail(hipErrorOutOfMemory);
  const size_t soiled = std::min(bytes, size_t(4) << 20);
  std::memset(static_cast<char *>(*address) + bytes - soiled, 0xa5, soiled);
  return hipSuccess;
}

int open_from(pid_t process, int file) {
  const std::string path = "/proc/" + std::to_string(process) + "/fd/" + std::to_string(file);
  return open(path.c_str(), O_RDWR | O_CLOEXEC);
}

const Import *import_at(const void *address) {
  for (int index = 0; index < memory.import_count; ++index) {
    const Import &import = memory.imports[index];
    if (uintptr_t(address) - uintptr_t(import.view) < import.bytes) return &import;
  }
  return nullptr;
}

char *behind_view(const void *address) {
  const Import *const import = import_at(address);
  char *const bytes = static_cast<char *>(const_cast<void *>(address));
  return import ? import->memory + (bytes - import->view) : bytes;
}

bool is_allocated(char *address) {
  const std::lock_guard lock(memory.mutex);
  return std::any_of(memory.allocations.begin(), memory.allocations.end(), [=](const auto &one) {
    return uintptr_t(address) - uintptr_t(one.first) < one.second.bytes;
  });
}

// From the top down, since a copy promises no order.
template <typename Word>
void copy_as(char *dest, const char *source, size_t bytes) {
  static const bool is_slow = has_fault("slow_copies");
  for (size_t at = bytes; at != 0; at -= sizeof(Word)) {
    std::memcpy(dest + at - sizeof(Word), source + at - sizeof(Word), sizeof(Word));
    if (is_slow && bytes <= 16) usleep(200);
  }
}

// HIP's shader stores its last bytes one at a time, and nothing promises more than four from DMA.
void copy_now(char *dest, const char *source, size_t bytes, bool is_shader) {
  const size_t tail = bytes % (is_shader && (uintptr_t(dest) | uintptr_t(source)) % 16 == 0 ? 16 : 4);
  copy_as<uint8_t>(dest + bytes - tail, source + bytes - tail, tail);
  copy_as<uint32_t>(dest, source, bytes - tail);
  if (bytes == 16 && has_fault("stale_copies") && !is_allocated(dest)) std::memset(dest, 0, bytes);
  __atomic_thread_fence(__ATOMIC_SEQ_CST);
}

bool is_full(int file) {
  bool value = false;
  return pread(file, &value, 1, 0) == 1 && value;
}

}  // namespace

void *cpu::at_system_scope(const void *address) {
  const Import *const import = import_at(address);
  return import && import->is_coherent ? behind_view(address) : const_cast<void *>(address);
}

bool cpu::has_atomics(const void *address) {
  const Import *const import = import_at(address);
  return !import || import->has_atomics;
}

void cpu::await_driver() { const std::lock_guard in_driver(memory.driver); }

void cpu::set_full(bool is_full) {
  if (pwrite(memory.fullness_file, &is_full, 1, 0) != 1) std::abort();
}

bool cpu::has_room() {
  const std::lock_guard lock(memory.mutex);
  const auto &owners = memory.owners_fullness;
  return !is_full(memory.fullness_file) &&
         std::none_of(owners.begin(), owners.end(), [](const auto &owner) { return is_full(owner.second); });
}

#pragma GCC visibility push(default)
extern "C" {

hipError_t hipMalloc(void **address, size_t bytes) { return allocate(address, bytes, 0); }
hipError_t hipHostMalloc(void **address, size_t bytes, unsigned) { return hipMalloc(address, bytes); }
hipError_t hipExtMallocWithFlags(void **address, size_t bytes, unsigned flags) {
  memory.owns_heap = true;
  return allocate(address, bytes, flags);
}

hipError_t hipHostRegister(void *, size_t, unsigned) {
  return has_fault("exclusive") && !memory.owns_heap ? fail(hipErrorInvalidValue) : hipSuccess;
}
hipError_t hipHostUnregister(void *) { return hipSuccess; }
hipError_t hipHostGetDevicePointer(void **on_gpu, void *address, unsigned) {
  return *on_gpu = address, hipSuccess;
}

hipError_t hipFree(void *address) {
  if (spoils_capture(true)) return fail(hipErrorStreamCaptureUnsupported);
  const std::lock_guard in_driver(memory.driver);
  return await_streams(), unmap(address);
}
hipError_t hipHostFree(void *address) { return hipFree(address); }
hipError_t hipIpcCloseMemHandle(void *address) { return unmap(address); }

hipError_t hipIpcGetMemHandle(Allocation *handle, void *address) {
  if (has_fault("no_export")) return fail(hipErrorInvalidValue);
  const std::lock_guard lock(memory.mutex);
  return *handle = memory.allocations.at(address), hipSuccess;
}

hipError_t hipIpcOpenMemHandle(void **address, Allocation handle, unsigned) {
  if (has_fault("no_peer_access")) return fail(hipErrorInvalidValue);
  const int model = setting("CPU_GPU_MODEL", 942);
  const bool is_far = handle.device != current_device();
  const bool has_pool = handle.flags == UNCACHED ? model != 1201 : handle.flags == FINE_GRAINED;
  const bool is_coherent = has_pool && !(handle.flags == FINE_GRAINED && has_fault("no_fine_grain")) &&
                           !(is_far && (has_fault("pcie") || has_fault("lost_stores")));
  const bool is_cached = !is_coherent || (handle.flags == FINE_GRAINED && model == 942);
  const bool has_atomics = !(is_far && (has_fault("no_atomics") || has_fault("broken_atomics")));
  handle.file = open_from(handle.process, handle.file);
  if (const hipError_t error = map(address, handle, is_cached ? MAP_PRIVATE : MAP_SHARED)) return error;
  const std::lock_guard lock(memory.mutex);
  if (!memory.owns_heap) memory.owners_fullness[*address] = open_from(handle.process, handle.fullness_file);
  if (is_cached || !has_atomics) {
    char *const shared = static_cast<char *>(map_file(handle.file, handle.bytes, MAP_SHARED));
    memory.imports[memory.import_count] = {static_cast<char *>(*address), shared, handle.bytes, is_coherent,
                                           has_atomics};
    ++memory.import_count;
  }
  return hipSuccess;
}

// As from ROCm 6.4 on, a short copy is a shader, which needs room on the card.
hipError_t hipMemcpyAsync(void *dest, const void *source, size_t bytes, hipMemcpyKind, hipStream_t stream) {
  static const size_t most_by_shader = size_t(setting("GPU_FORCE_BLIT_COPY_SIZE", 16)) << 10;
  const bool is_shader = bytes <= most_by_shader;
  const std::lock_guard in_driver(memory.driver);
  run_when(
      stream, is_shader ? has_room : +[] { return true; },
      [=] { copy_now(behind_view(dest), behind_view(source), bytes, is_shader); });
  return hipSuccess;
}

hipError_t hipMemsetD8Async(void *dest, unsigned char value, size_t bytes, hipStream_t stream) {
  run_when(stream, has_room, [=] { std::memset(dest, value, bytes); });
  return hipSuccess;
}

hipError_t hipMemcpy(void *dest, const void *source, size_t bytes, hipMemcpyKind kind) {
  const std::lock_guard in_driver(memory.driver);
  hipStreamSynchronize(nullptr);
  hipMemcpyAsync(dest, source, bytes, kind, nullptr);
  return hipStreamSynchronize(nullptr);
}
}
#pragma GCC visibility pop
