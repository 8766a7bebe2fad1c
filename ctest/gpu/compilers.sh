#!/usr/bin/env bash
# Compiles and links for real GPUs, and reads the machine code. Nothing here is run on one.
# ROCM_DEVICE_LIBS names the folder of ROCm's device libraries, which programs' kernels need.
source "$(dirname "$0")/../support/script.sh"
gpus=(gfx90a gfx942 gfx950 gfx1100 gfx1201)
cd "$scratch" || exit

# compile_for GPU ARGUMENT...
compile_for() {
    local wave=64
    need clang++-22 'clang-22, clang-tools-22, lld-22 and llvm-22'
    [[ -e /usr/include/hip/hip_runtime.h ]] || impossible "HIP's headers are missing. Install libamdhip64-dev."
    [[ -e ${ROCM_DEVICE_LIBS:-}/oclc_isa_version_950.bc ]] ||
        impossible 'set ROCM_DEVICE_LIBS to the bitcode folder of rocm-device-libs 6.4 or later.'
    [[ $1 != gfx1* ]] || wave=32
    # Debian's HIP headers are older than its clang.
    OSHCC_HIPCC="clang++-22 --rocm-path=/usr --rocm-device-lib-path=$ROCM_DEVICE_LIBS -D__AMDGCN_WAVEFRONT_SIZE=$wave" \
        run "$PREFIX/bin/oshhipcc" "--offload-arch=$1" -O2 -Wall -Wextra -Werror \
        -Xarch_device "-include$here/old_hip.hpp" "${@:2}"
    expect_silent_success
}

# Leaves the disassembly of a file's GPU code in `code`.
disassemble() {
    rm -f -- "$1".*amdgcn*
    llvm-objdump-22 --offloading "$1" >/dev/null
    llvm-objdump-22 -d --no-show-raw-insn "$1".*amdgcn* >code
}

# expect_sound_code GPU
expect_sound_code() {
    local write_backs='[1-9][0-9]*'
    [[ $1 != gfx11* ]] || write_backs=0
    run awk -v "gpu=$1" -f "$here/isa.awk" code
    expect_matches 1 '' "$stdout"
    expect_mention "^checked $write_backs write-backs and [1-9][0-9]* atomics" "$stdout"
}

link_the_tests_for() {
    compile_for "$1" -DFEW_TYPES "$here"/{transfers,atomics,ordering,collectives,host,words,dropin,halves,faults,main}.hip -o tests
    disassemble tests
    expect_sound_code "$1"
}

test_the_tests_link_for_gfx90a() { link_the_tests_for gfx90a; }
test_the_tests_link_for_gfx942() { link_the_tests_for gfx942; }
test_the_tests_link_for_gfx950() { link_the_tests_for gfx950; }
test_the_tests_link_for_gfx1100() { link_the_tests_for gfx1100; }

test_the_code_check_can_fail() {
    printf '%s\n' '0 <f>:' 'buffer_wbl2 sc1' 'buffer_wbl2 sc0 sc1' 'global_store_dword v0' 'global_atomic_add v0 sc0' >code
    run awk -v gpu=gfx942 -f "$here/isa.awk" code
    expect_matches 3 'is not (system-wide|waited for)' "$stdout"
}

test_plain_names_link_from_the_bitcode_and_the_archive() {
    local gpu
    for gpu in "${gpus[@]}"; do
        compile_for "$gpu" -DMODULE -DPLAIN_NAMES "$here/module.hip" --offload-device-only --no-gpu-bundle-output -c -o module \
            -Xclang -mlink-builtin-bitcode -Xclang "$PREFIX/lib/librocshmem_device_$gpu.bc"
        llvm-objdump-22 -d --no-show-raw-insn module >code
        expect_sound_code "$gpu"
        expect_mention ' rushmem_device_state$' "$(llvm-nm-22 -D --defined-only module)"
        # Where the instruction does not show it, the scope is the one in the bitcode. System has no name.
        llvm-dis-22 "$PREFIX/lib/librocshmem_device_$gpu.bc" -o - | grep -E 'atomicrmw|cmpxchg |(load|store) atomic' >atomics
        expect_matches 0 'syncscope|amdgpu.no.(remote|fine)' "$(<atomics)"
    done
    compile_for gfx942 --genco --no-gpu-bundle-output -DMODULE "$here/module.hip" -o module
    expect_mention ' _ZL20rushmem_device_state$' "$(llvm-nm-22 -D --defined-only module)"
    compile_for gfx942 -fgpu-rdc -DMODULE -DPLAIN_NAMES -c "$here/module.hip" -o module.o
    compile_for gfx942 -fgpu-rdc -c "$here/../../examples/stencil.hip" -o stencil.o
    compile_for gfx942 -fgpu-rdc module.o stencil.o -o both
    disassemble both
    expect_sound_code gfx942
    expect_mention '<greet>:' "$(<code)"
}

test_the_librarys_kernel_is_sound() {
    local gpu
    need clang-offload-bundler-22 clang-tools-22
    for gpu in "${gpus[@]}"; do
        clang-offload-bundler-22 --type=o --unbundle "--input=$PREFIX/lib/rushmem/kernel.hipfb" \
            "--targets=hipv4-amdgcn-amd-amdhsa--$gpu" --output=kernel
        llvm-objdump-22 -d --no-show-raw-insn kernel >code
        expect_sound_code "$gpu"
    done
}

routine_in() {
    sed -n "/<$1>:/,/^$/p" code
}

# A put has the cache policy that rocSHMEM gives it on each model, at every width.
expect_puts_to_write_through() {
    local gpu=$1 puts
    local -A policy=([gfx90a]='glc slc' [gfx942]='sc0 sc1' [gfx950]='sc0 sc1' [gfx1100]='glc slc' [gfx1201]=scope:SCOPE_SYS)
    puts=$(routine_in '_ZN7rushmem6deviceL4copyILb0E.*' | grep -E '(flat|global)_store')
    ran="$gpu: $puts"
    expect_mention '_store_(dwordx4|b128)' "$puts"
    expect_mention '_store_(byte|b8)' "$puts"
    expect_matches "$(wc -l <<<"$puts")" " ${policy[$gpu]}" "$puts"
}

# HIP up to 6.2 aborts before main if a variable is registered twice, and later ones keep the first.
test_separately_compiled_units_start() {
    compile_for gfx90a -fgpu-rdc -fPIC -shared -DLIBRARY "$here/linked.hip" -o libunit.so
    compile_for gfx90a -fgpu-rdc -DMODULE "$here"/{linked,module}.hip "$PWD/libunit.so" -o units
    run ./units only-start
    expect_silent_success
    expect_matches 0 rushmem_device_state "$(llvm-nm-22 units libunit.so)"
    disassemble units
    expect_matches 1 ' rushmem_device_state$' "$(llvm-nm-22 -D --defined-only units.*amdgcn*)"
}

# As docs/gpus.md says: NOSTORE drops the write-back, and gfx1100 has none.
test_stores_and_flushes_are_the_documented_ones() {
    local gpu form
    local -A flushing=([gfx90a]=1 [gfx942]=1 [gfx950]=1 [gfx1100]=0 [gfx1201]=1)
    local -A wait=([gfx90a]='vmcnt\(0\) lgkmcnt\(0\)' [gfx1100]='s_waitcnt_vscnt null, 0x0' [gfx1201]='s_wait_storecnt 0x0')
    for gpu in "${gpus[@]}"; do
        compile_for "$gpu" -c "$here/probes.hip" -o probes
        disassemble probes
        expect_puts_to_write_through "$gpu"
        for form in fence fence_pe quiet pe_quiet; do
            ran="$gpu $form"
            expect_matches "${flushing[$gpu]}" 'buffer_wbl2|global_wb' "$(routine_in "probe_flushing_$form")"
            expect_matches 0 'buffer_wbl2|global_wb' "$(routine_in "probe_nostore_$form")"
            expect_mention "${wait[$gpu]:-${wait[gfx90a]}}" "$(routine_in "probe_nostore_$form")"
        done
        [[ $gpu != gfx9[45]* ]] || expect_matches 2 'global_(load|store)_dwordx2.* sc0 sc1' "$(routine_in probe_word)"
    done
}

test_nvidias_form_has_system_scope() {
    local file ordered='(^|\s)(atom|red|fence|membar)\.|\b(ld|st)\.(relaxed|acquire|release|volatile)'
    need llc-22 llvm-22
    opt-22 -passes=internalize,globaldce "$PREFIX"/lib/librocshmem_device_sm_*.bc \
        -internalize-public-api-list='rocshmem_uint64_*,rocshmem_quiet,rocshmem_barrier_all' | llc-22 -O0 -o library.ptx
    for file in library.ptx "$PREFIX/lib/rushmem/kernel.ptx"; do
        run grep -E "$ordered" "$file"
        expect_mention 'atom.relaxed.sys.global.add.u64' "$stdout"
        expect_mention 'fence.sc.sys' "$stdout"
        # A barrier polls its flags at the size that they are stored with.
        expect_mention 'ld.acquire.sys.v4.u32' "$stdout"
        # The only volatile is a function's address on the stack.
        stdout=$(grep -Ev '\.sys\b|volatile.*\[%SP' <<<"$stdout" || true)
        expect_stdout ''
    done
}

test_amds_own_llvm_compiles_the_bitcode() {
    local pair gpu library
    for pair in 6.4.0:{gfx90a,gfx942,gfx1201} 7.2.2:{gfx950,gfx1100,gfx1250}; do
        gpu=${pair#*:}
        library=${GPU_TEST_PACKAGES:-}/rocm-${pair%:*}/rocm/llvm/librocmllvm.so
        [[ -e $library ]] || impossible 'set GPU_TEST_PACKAGES to a folder that ctest/gpu/get_packages.sh has filled.'
        run python3 "$here/python/load_bitcode.py" "$library" "$gpu" "$PREFIX/lib/librocshmem_device_$gpu.bc" code
        expect_silent_success
        expect_sound_code "$gpu"
    done
}

test_unreadable_bitcode_breaks_no_link_that_does_without_it() {
    cp -a "$PREFIX" tree
    local PREFIX=$PWD/tree file
    for file in tree/lib/librocshmem_device*; do truncate -s 100000 "$file"; done
    compile_for gfx90a -fgpu-rdc "$here/../../examples/stencil.hip" -o stencil
}

test_oshhipcc_speaks_to_nvcc() {
    OSHCC_HIPCC=nvcc run "$PREFIX/bin/oshhipcc" --showme -x hip app.cpp -lamdhip64
    expect_mention ' -forward-unknown-to-host-compiler .* -x cu app.cpp -L' "$stdout"
    OSHCC_HIPCC=/nowhere/nvcc run "$PREFIX/bin/oshhipcc" --showme --offload-arch=sm_90 -fgpu-rdc -Wall app.hip other.o -o app.o
    expect_mention '^/nowhere/nvcc .*hip_on_cuda -x cu -maxrregcount=64 -arch=sm_90 -rdc=true -Xcompiler -Wall app.hip -Xlinker other.o -o app.o .*-lrushmem' "$stdout"
    local release options
    for release in 12.2:-maxrregcount=64 '12.10:-Xptxas --maxntid=1024' '13.0:-Xptxas --maxntid=1024'; do
        IFS=: read -r release options <<<"$release"
        printf '#!/bin/sh\necho "Cuda compilation tools, release %s, V%s.1"\n' "$release" "$release" >nvcc
        chmod +x nvcc
        OSHCC_HIPCC=./nvcc run "$PREFIX/bin/oshhipcc" --showme app.hip
        expect_mention " $options app.hip" "$stdout"
    done
    OSHCC_HIPCC=./nvcc run "$PREFIX/bin/oshhipcc" --showme -fgpu-rdc app.hip
    expect_mention ' --maxntid=1024,--device-function-maxrregcount=64 ' "$stdout"
    OSHCC_HIPCC=/nowhere/hipcc run "$PREFIX/bin/oshhipcc" app.hip
    expect_status 127
    expect_mention 'set OSHCC_HIPCC to a compiler' "$stderr"
}

run_case "$@"
