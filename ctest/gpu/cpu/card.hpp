// What the parts of the stand-in for HIP share.
//
// It is as strict as AMD's runtime and driver wherever the library could be tempted to assume more.
// CPU_GPU_COUNT sets the number of GPUs, CPU_GPU_MODEL is 942, 1100 or 1201, and CPU_GPU_FAULT is:
//
//   no_device, no_export, no_peer_access, exclusive   the matching call fails
//   no_fine_grain    as without XGMI: asking for fine-grained memory gives incoherent memory
//   hidden_peers     a process cannot look up another's GPU
//   no_atomics       atomics on another GPU's memory do nothing, and the runtime says so
//   pcie             kernels' stores to another GPU's memory are lost, and the runtime says PCIe
//   broken_atomics, lost_stores   the same two, while the runtime promises better
//   stale_copies     a 16-byte copy from GPU memory gives zeros, as if it missed a network card's write
//   slow_copies      a copy pauses between its stores, so that a split word is seen
#ifndef CPU_CARD_HPP
#define CPU_CARD_HPP

#include <hip/hip_runtime.h>

namespace cpu {

bool has_fault(const char *name);
int setting(const char *name, int usual);
int &current_device();

// Keeps an error until hipGetLastError, as ROCm 7 does.
hipError_t fail(hipError_t error);

// Whether a call is refused because a graph is being captured. That also spoils the graph.
bool spoils_capture(bool is_allowed_if_relaxed);
void await_streams();
// Waits until no other thread is holding up the driver.
void await_driver();

// Runs the work at once if the stream is idle and `is_ready`, or else on the stream when it is.
void run_when(Stream *stream, bool (*is_ready)(), std::function<void()> work);

// Whether a kernel could start on every card whose memory this process serves.
bool has_room();
void set_full(bool is_full);

}  // namespace cpu

#endif
