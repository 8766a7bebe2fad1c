// As much of HIP as the tests use, on CPU threads. A block is a thread, and its GPU threads take
// turns on it, changing over when one waits.
#ifndef CPU_HIP_RUNTIME_H
#define CPU_HIP_RUNTIME_H

#include <cstddef>
#include <cstdint>
#include <functional>

#define __global__
#define __device__
#define __host__
#define __shared__ static thread_local
#define __launch_bounds__(...)
#define HIP_SYMBOL(name) name

struct dim3 {
  unsigned x, y, z;
  dim3(unsigned x = 1, unsigned y = 1, unsigned z = 1) : x(x), y(y), z(z) {}
};

#pragma GCC visibility push(default)
namespace cpu {

struct Stream;
struct Place {
  dim3 thread, block, threads, blocks;
  unsigned rank;
};

// How many blocks can run at once, over all streams.
constexpr int RESIDENT_BLOCKS = 48;

const Place &self();
bool in_kernel();
int wave_size();
void sync_wave(unsigned lanes);
uint32_t wave_leader(uint32_t value, unsigned lanes);
void pause();
// Where an access of system scope lands. A plain one may stay in a cache.
void *at_system_scope(const void *address);
bool has_atomics(const void *address);
[[noreturn]] void end_thread();
void run_grid(dim3 blocks, dim3 threads, const std::function<void()> &kernel);
void enqueue(Stream *stream, std::function<void()> work);

template <typename... Parameters, typename... Arguments>
void launch(void (*kernel)(Parameters...), dim3 blocks, dim3 threads, size_t, Stream *stream,
            Arguments... arguments) {
  enqueue(stream, [=] { run_grid(blocks, threads, [&] { kernel(arguments...); }); });
}

}  // namespace cpu

#define hipLaunchKernelGGL cpu::launch
#define threadIdx cpu::self().thread
#define blockIdx cpu::self().block
#define blockDim cpu::self().threads
#define gridDim cpu::self().blocks
#define warpSize cpu::wave_size()

void __syncthreads();
long long clock64();

enum hipError_t {
  hipSuccess,
  hipErrorInvalidValue,
  hipErrorOutOfMemory,
  hipErrorNoDevice = 100,
  hipErrorStreamCaptureUnsupported = 900
};
enum hipMemcpyKind {
  hipMemcpyHostToDevice = 1,
  hipMemcpyDeviceToHost,
  hipMemcpyDeviceToDevice,
  hipMemcpyDefault
};
enum { hipStreamNonBlocking = 1, hipStreamCaptureModeGlobal = 0, hipStreamCaptureModeRelaxed = 2 };
enum {
  hipDeviceAttributeComputeCapabilityMajor = 23,
  hipDeviceAttributeComputeCapabilityMinor = 61,
  hipDeviceAttributeMultiprocessorCount = 63,
  hipDeviceAttributeFineGrainSupport = 10016
};
using hipGraph_t = void *;
using hipStream_t = cpu::Stream *;

extern "C" {
const char *hipGetErrorString(hipError_t error);
hipError_t hipGetLastError();
hipError_t hipGetDeviceCount(int *count);
hipError_t hipSetDevice(int device);
hipError_t hipDeviceGetAttribute(int *value, int attribute, int device);
hipError_t hipDeviceSynchronize();
hipError_t hipMalloc(void **address, size_t bytes);
hipError_t hipFree(void *address);
hipError_t hipMemcpy(void *dest, const void *source, size_t bytes, hipMemcpyKind);
hipError_t hipMemcpyAsync(void *dest, const void *source, size_t bytes, hipMemcpyKind, hipStream_t stream);
hipError_t hipStreamCreateWithFlags(hipStream_t *stream, unsigned flags);
hipError_t hipStreamSynchronize(hipStream_t stream);
hipError_t hipStreamDestroy(hipStream_t stream);
hipError_t hipStreamBeginCapture(hipStream_t stream, int mode);
hipError_t hipStreamEndCapture(hipStream_t stream, hipGraph_t *graph);
hipError_t hipGraphDestroy(hipGraph_t graph);
}
#pragma GCC visibility pop

template <typename T>
hipError_t hipGetSymbolAddress(void **address, T &symbol) {
  *address = &symbol;
  return hipSuccess;
}

template <typename Kernel>
hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessor(int *blocks, Kernel, int, size_t) {
  *blocks = 1;
  return hipSuccess;
}

#endif
