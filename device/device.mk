# Builds the device library with the first clang that can: ROCm's own if there is one, since
# bitcode does not load in an older LLVM.

AMD_GPUS ?= gfx90a gfx942 gfx950 gfx1100 gfx1201
NVIDIA_GPU ?= sm_75
CLANGS := $(or $(ROCM_PATH),/opt/rocm)/llvm/bin/clang++ amdclang++ $(foreach version,22 21 20 19 18,clang++-$(version)) clang++

# Whether a compiler knows a target and a processor.
knows = $(shell $(1) --target=$(2) $(3) -nogpulib -fsyntax-only -x c /dev/null 2>/dev/null && echo yes)
first_that_knows = $(if $(1),$(if $(call knows,$(firstword $(1)),$(2),$(3)),$(firstword $(1)),$(call first_that_knows,$(wordlist 2,99,$(1)),$(2),$(3))))
ifeq ($(origin DEVICE_CXX),undefined)
DEVICE_CXX := $(call first_that_knows,$(CLANGS),amdgcn-amd-amdhsa,-mcpu=gfx942)
endif
AMD := $(if $(DEVICE_CXX),$(foreach gpu,$(AMD_GPUS),$(if $(call knows,$(DEVICE_CXX),amdgcn-amd-amdhsa,-mcpu=$(gpu)),$(gpu))))
AMD := $(strip $(AMD))
NVIDIA := $(if $(DEVICE_CXX),$(if $(shell $(DEVICE_CXX) --print-targets 2>/dev/null | grep nvptx64),$(NVIDIA_GPU)))
LEFT_OUT := $(filter-out $(AMD) $(NVIDIA),$(AMD_GPUS) $(NVIDIA_GPU))

DEVICE := $(BUILD)/device
DEVICE_HEADERS := $(wildcard device/*.h device/*.hpp device/*.def)
DEVICE_INPUTS := $(DEVICE_HEADERS) include/rocshmem/types.h include/rocshmem/enumerations.h device/device.mk
DEVICE_FLAGS := -std=c++17 -O3 -Wall -Wextra $(if $(CI),-Werror) -Iinclude -nogpuinc -nogpulib
HIP_FLAGS := $(DEVICE_FLAGS) -x hip
CUDA_FLAGS := $(DEVICE_FLAGS) -x cuda --cuda-device-only --offload-arch=$(NVIDIA) --cuda-feature=+ptx70 \
  -Wno-unknown-cuda-version
# The program's own build optimizes the bitcode, once it has the caller's constants.
AS_BITCODE := -fgpu-rdc -Xclang -disable-llvm-passes
ANY_CODE_OBJECT := -Xclang -mcode-object-version=none

DEVICE_LIBRARIES := $(AMD:%=$(DEVICE)/librocshmem_device_%.bc) $(if $(AMD),$(DEVICE)/librocshmem.a) \
  $(NVIDIA:%=$(DEVICE)/librocshmem_device_%.bc)
DEVICE_KERNELS := $(if $(AMD),$(DEVICE)/kernel.hipfb) $(if $(NVIDIA),$(DEVICE)/kernel.ptx)

$(DEVICE_LIBRARIES) $(DEVICE_KERNELS): $(DEVICE_INPUTS) | $(DEVICE)

$(DEVICE):
	mkdir -p $@

$(DEVICE)/librocshmem_device_gfx%.bc: device/library.cpp
	$(DEVICE_CXX) $(HIP_FLAGS) $(AS_BITCODE) $(ANY_CODE_OBJECT) --offload-device-only --offload-arch=gfx$* \
	  -emit-llvm -c $< -o $@

$(DEVICE)/librocshmem_device_sm_%.bc: device/library.cpp
	$(DEVICE_CXX) $(CUDA_FLAGS) $(AS_BITCODE) -emit-llvm -c $< -o $@

$(DEVICE)/librocshmem.a: device/library.cpp
	$(DEVICE_CXX) $(HIP_FLAGS) $(AS_BITCODE) $(ANY_CODE_OBJECT) $(AMD:%=--offload-arch=%) -fPIC -c $< -o $(@:.a=.o)
	$(AR) rcs $@ $(@:.a=.o)

# Version 5 loads in every ROCm from 5.4 on.
$(DEVICE)/kernel.hipfb: device/kernel.cpp
	$(DEVICE_CXX) $(HIP_FLAGS) -mcode-object-version=5 --offload-device-only $(AMD:%=--offload-arch=%) -c $< -o $@

$(DEVICE)/kernel.ptx: device/kernel.cpp
	$(DEVICE_CXX) $(CUDA_FLAGS) -S $< -o $@

.PHONY: device install-device
device: $(DEVICE_LIBRARIES) $(DEVICE_KERNELS)

install-device: device $(RELEASE)/librushmem.a
	install -d "$$ROOT/include/rocshmem" "$$ROOT/include/rushmem_device/hip_on_cuda/hip" "$$ROOT/lib/rushmem"
	install -m 755 $(RELEASE)/courier "$$ROOT/lib/rushmem"
	install -p -m 644 include/rocshmem/* "$$ROOT/include/rocshmem"
	install -p -m 644 $(DEVICE_HEADERS) "$$ROOT/include/rushmem_device"
	install -p -m 644 device/hip_on_cuda/hip/* "$$ROOT/include/rushmem_device/hip_on_cuda/hip"
	$(if $(strip $(DEVICE_LIBRARIES)),install -p -m 644 $(DEVICE_LIBRARIES) "$$ROOT/lib")
	$(if $(strip $(DEVICE_KERNELS)),install -p -m 644 $(DEVICE_KERNELS) "$$ROOT/lib/rushmem")
	@[ -z "$(LEFT_OUT)" ] || echo "No clang here builds for $(LEFT_OUT), so their bitcode and calls on streams are left" \
	  "out. The host library and the headers are complete. For the rest, install ROCm or clang 20, or set DEVICE_CXX."
