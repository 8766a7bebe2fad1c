# Builds the device library and rocSHMEM's files. It uses up to three compilers:
#
#   DEVICE_CXX   makes the library's own kernels, and must know the GPUs: ROCm's clang, or the newest.
#   BITCODE_CXX  makes the bitcode, which loads in no older LLVM: the oldest clang from 18 on.
#   PTXAS        makes machine code of those kernels for NVIDIA_GPUS, or else the driver does at first use.

AMD_GPUS ?= gfx90a gfx942 gfx950 gfx1100 gfx1201 gfx1250
NVIDIA_GPU ?= sm_75
# Each also serves the later GPUs of its major version.
NVIDIA_GPUS ?= sm_75 sm_80 sm_90 sm_100 sm_120
CLANGS := $(or $(ROCM_PATH),/opt/rocm)/llvm/bin/clang++ amdclang++ $(foreach version,22 21 20 19 18,clang++-$(version)) clang++

# Whether a compiler knows an AMD GPU, and whether it has a back end.
knows = $(shell $(1) --target=amdgcn-amd-amdhsa -mcpu=$(2) -nogpulib -fsyntax-only -x c /dev/null 2>/dev/null && echo yes)
has_back_end = $(if $(1),$(shell $(1) --print-targets 2>/dev/null | grep -w $(2)))
# Each usable compiler, as VERSION:NAME.
USABLE_CLANGS := $(shell for clang in $(CLANGS); do version=$$($$clang -dumpversion 2>/dev/null) && \
  [ "$${version%%.*}" -ge 18 ] && echo "$${version%%.*}:$$clang"; done)
name_in = $(word 2,$(subst :, ,$(firstword $(1))))
ifeq ($(origin DEVICE_CXX),undefined)
DEVICE_CXX := $(call name_in,$(USABLE_CLANGS))
BITCODE_CXX ?= $(call name_in,$(sort $(USABLE_CLANGS)))
endif
BITCODE_CXX ?= $(DEVICE_CXX)

AMD := $(strip $(if $(DEVICE_CXX),$(foreach gpu,$(AMD_GPUS),$(if $(call knows,$(DEVICE_CXX),$(gpu)),$(gpu)))))
NVIDIA := $(if $(call has_back_end,$(DEVICE_CXX),nvptx64),$(NVIDIA_GPU))
PTXAS ?= $(firstword $(shell command -v ptxas) $(wildcard $(or $(CUDA_PATH),/usr/local/cuda)/bin/ptxas))
FATBINARY ?= $(wildcard $(dir $(PTXAS))fatbinary)
CUBINS := $(if $(and $(NVIDIA),$(PTXAS),$(FATBINARY)),$(filter $(NVIDIA_GPUS),$(shell $(PTXAS) --help | grep -ow 'sm_[0-9]*' | sort -u)))
LEFT_OUT := $(filter-out $(AMD) $(NVIDIA),$(AMD_GPUS) $(NVIDIA_GPU))

DEVICE := $(BUILD)/device
DEVICE_HEADERS := $(wildcard device/*.h device/*.hpp device/*.def)
DEVICE_INPUTS := $(DEVICE_HEADERS) $(addprefix include/rocshmem/,types.h enumerations.h rocshmem_config.h) device/device.mk
DEVICE_FLAGS := -std=c++17 -O3 -Wall -Wextra $(if $(CI),-Werror) -Iinclude -nogpuinc -nogpulib
HIP_FLAGS := $(DEVICE_FLAGS) -x hip --offload-device-only
CUDA_FLAGS := $(DEVICE_FLAGS) -x cuda --cuda-device-only --offload-arch=$(NVIDIA) --cuda-feature=+ptx70 \
  -Wno-unknown-cuda-version
# The program's own build optimizes the bitcode, once it has the caller's constants.
AS_BITCODE := -fgpu-rdc -Xclang -disable-llvm-passes -emit-llvm
# Names no processor and no code object version, so an old clang serves a GPU that it does not know.
# The source learns the model from macros, as in gfx942 and GFX9.
for_model = --offload-arch=gfx900 -Xclang -target-cpu -Xclang '' -Xclang -mcode-object-version=none \
  -D__gfx$(1)__ -D__GFX$(shell echo $(1) | sed 's/..$$//')__

AMD_BITCODE := $(AMD:%=$(DEVICE)/librocshmem_device_%.bc)
DEVICE_LIBRARIES := $(AMD_BITCODE) $(if $(AMD),$(DEVICE)/librocshmem_device.a) $(NVIDIA:%=$(DEVICE)/librocshmem_device_%.bc)
DEVICE_KERNELS := $(if $(AMD),$(DEVICE)/kernel.hipfb) $(if $(NVIDIA),$(DEVICE)/kernel.ptx) \
  $(if $(CUBINS),$(DEVICE)/kernel.fatbin)

$(DEVICE_LIBRARIES) $(DEVICE_KERNELS): $(DEVICE_INPUTS) | $(DEVICE)

$(DEVICE):
	mkdir -p $@

$(DEVICE)/librocshmem_device_gfx%.bc: device/library.cpp
	$(BITCODE_CXX) $(HIP_FLAGS) $(AS_BITCODE) $(call for_model,$*) -c $< -o $@

# Triton refuses to link a module whose flag for subnormal numbers differs from its own. The library
# never reads that flag.
$(DEVICE)/librocshmem_device_sm_%.bc: device/library.cpp
	$(BITCODE_CXX) $(CUDA_FLAGS) $(AS_BITCODE) -S $< -o $(@:.bc=.ll)
	sed -i 's/"nvvm-reflect-ftz"/"rushmem-unused"/' $(@:.bc=.ll)
	$(BITCODE_CXX) --target=nvptx64-nvidia-cuda -march=$(NVIDIA) -nogpulib -w $(AS_BITCODE) -c $(@:.bc=.ll) -o $@

# The same bitcode, as -fgpu-rdc --hip-link takes it.
$(DEVICE)/librocshmem_device.a: $(AMD_BITCODE)
	$(DEVICE_CXX) $(TARGET:%=--target=%) -x c -c /dev/null -o $(DEVICE)/empty.o
	$$($(DEVICE_CXX) -print-prog-name=clang-offload-bundler) --type=o --output=$(@:.a=.o) \
	  --targets=host-$(or $(TARGET),$$($(DEVICE_CXX) -dumpmachine)) --input=$(DEVICE)/empty.o \
	  $(AMD:%=--targets=hip-amdgcn-amd-amdhsa--%) $(AMD_BITCODE:%=--input=%)
	$(AR) rcs $@ $(@:.a=.o)

# Version 5 loads in every ROCm from 5.4 on.
$(DEVICE)/kernel.hipfb: device/kernel.cpp
	$(DEVICE_CXX) $(HIP_FLAGS) -mcode-object-version=5 $(AMD:%=--offload-arch=%) -c $< -o $@

$(DEVICE)/kernel.ptx: device/kernel.cpp
	$(DEVICE_CXX) $(CUDA_FLAGS) -S $< -o $@

$(DEVICE)/kernel.%.cubin: $(DEVICE)/kernel.ptx
	$(PTXAS) -arch=$* $< -o $@

$(DEVICE)/kernel.fatbin: $(CUBINS:%=$(DEVICE)/kernel.%.cubin)
	$(FATBINARY) --64 --compress-all --create=$@ $(foreach gpu,$(CUBINS),--image3=kind=elf,sm=$(gpu:sm_%=%),file=$(DEVICE)/kernel.$(gpu).cubin)

# The whole host library as one object, with the files that the shared one finds beside itself.
$(DEVICE)/librocshmem.a: device/embedded.c $(RELEASE)/librushmem.a $(DEVICE_KERNELS) | $(DEVICE)
	$(CC) -Wall -Wextra $(if $(CI),-Werror) -fPIC $(if $(AMD),-DHAS_AMD_KERNELS) $(if $(NVIDIA),-DHAS_NVIDIA_KERNELS) \
	  $(if $(CUBINS),-DHAS_NVIDIA_MACHINE_CODE) -Wa,-I$(DEVICE),-I$(RELEASE) -r -nostdlib -Wl,-u,pshmem_init,-u,pshmem_longdouble_p,--strip-debug,-z,noexecstack \
	  $< $(RELEASE)/librushmem.a -o $(DEVICE)/host.o
	$(OBJCOPY) --remove-section=.llvmbc --remove-section=.llvmcmd $(DEVICE)/host.o
	$(RM) $@ && $(AR) rcs $@ $(DEVICE)/host.o

# rocSHMEM's other public headers. Each only includes rocshmem.hpp.
ROCSHMEM_PARTS := common RMA RMA_X AMO SIG_OP COLL P2P_SYNC debug device mpi

.PHONY: device install-device wheel
device: $(DEVICE_LIBRARIES) $(DEVICE_KERNELS) $(DEVICE)/librocshmem.a

install-device: device $(RELEASE)/librushmem.a
	install -d "$$ROOT/include/rocshmem" "$$ROOT/include/rushmem_device/hip_on_cuda/hip" "$$ROOT/lib/rushmem" \
	  "$$ROOT/lib/cmake/rocshmem" "$$ROOT/bin" "$$ROOT/share/man/man1"
	install -m 755 $(RELEASE)/gpu_helper "$$ROOT/lib/rushmem"
	install -m 755 $(RELEASE)/rocshmem_info "$$ROOT/bin"
	$(FILL_IN) device/rocshmem_info.1 > "$$ROOT/share/man/man1/rocshmem_info.1"
	install -p -m 644 include/rocshmem/* "$$ROOT/include/rocshmem"
	for part in $(ROCSHMEM_PARTS); do header="$$ROOT/include/rocshmem/rocshmem_$$part.hpp"; \
	  [ -e "$$header" ] || echo '#include "rocshmem.hpp"' > "$$header" || exit; done
	install -p -m 644 $(DEVICE_HEADERS) "$$ROOT/include/rushmem_device"
	install -p -m 644 device/hip_on_cuda/hip/* "$$ROOT/include/rushmem_device/hip_on_cuda/hip"
	install -p -m 644 packaging/cmake/rocshmem-* "$$ROOT/lib/cmake/rocshmem"
	install -p -m 644 $(DEVICE_LIBRARIES) $(DEVICE)/librocshmem.a "$$ROOT/lib"
	$(if $(strip $(DEVICE_KERNELS)),install -p -m 644 $(DEVICE_KERNELS) "$$ROOT/lib/rushmem")
	@[ -z "$(LEFT_OUT)" ] || echo "No clang here builds for $(LEFT_OUT), so their bitcode and the library's kernels are left" \
	  "out. The host library and the headers are complete. For the rest, install ROCm or clang 22, or set DEVICE_CXX."

PYTHON ?= python3
# Unless the formats were chosen, or there is no Python.
dist: $(if $(filter file,$(origin FORMATS)),$(if $(shell command -v $(PYTHON)),wheel))

wheel: export DESTINATION = $(DIST)
wheel: all
	@$(call with_tree,wheel.sh) $(VERSION) "$$DESTINATION" "$(PYTHON)"
